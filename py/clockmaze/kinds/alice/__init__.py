"""Alice Madness Return: two mirrored pawns dodge a knight."""
