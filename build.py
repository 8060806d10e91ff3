"""Build, serve, test or benchmark Clockmaze. Each command installs what it needs."""

import sys

# Before any other import, and in syntax that an old Python can still read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Clockmaze needs Python 3.11 or later: get it from python.org.")

from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main())
