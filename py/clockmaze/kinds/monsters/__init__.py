"""Monsters, CSES 1194. Fire, in the folder above, is the same puzzle for another judge."""
