"""What every kind gets from its rules: search, replay, play, check, generate and explain."""
