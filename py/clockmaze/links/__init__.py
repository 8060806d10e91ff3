"""The format of share links."""
