"""What build.py runs: setting up, building, serving and testing."""
