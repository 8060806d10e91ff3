"""Finding the bug in someone's program, and showing it on the smallest board."""
