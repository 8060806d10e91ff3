"""The vocabulary: boards, rules, kinds, results and errors."""
