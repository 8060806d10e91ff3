"""The way in for the page."""
