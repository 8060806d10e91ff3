import sys

from clockmaze.cli import main

sys.exit(main())
