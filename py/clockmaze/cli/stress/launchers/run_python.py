"""Runs a Python program as `python` would, but also shows where it exits or is interrupted.

    python run_python.py PROGRAM [ARGUMENT...]

This runs on the user's own Python, so it imports nothing of Clockmaze, and little else.
"""

import faulthandler
import os
import signal
import sys


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)  # noqa: PTH120
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = path
    faulthandler.enable()
    if sys.platform != "win32":
        # Unlike KeyboardInterrupt, this sees every thread, and no bare `except` can swallow it.
        faulthandler.register(signal.SIGINT, chain=True)
    with open(path, "rb") as file:  # noqa: PTH123
        code = compile(file.read(), path, "exec")
    try:
        exec(code, vars(program))
    except SystemExit as stop:
        if stop.code not in (None, 0):
            _show(stop)
        raise
    except Exception as error:
        _show(error)
        sys.exit(1)


def _show(error: BaseException) -> None:
    """Print the traceback without this file's frame."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)


if __name__ == "__main__":
    main()
