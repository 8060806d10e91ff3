"""The `stress` command: building a program, running it, and printing the report."""
