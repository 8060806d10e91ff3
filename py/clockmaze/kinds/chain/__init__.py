"""Chain Reaction: one press sets off a cascade of turning buttons."""
