"""From a user's text to boards: repairs, detection and the default reader."""
