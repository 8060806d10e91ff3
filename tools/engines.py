"""Finds Firefox and WebKit for tests. Run as a module, it installs them if it can."""

import sys
from typing import NamedTuple

from tools.environment import SetupError, find_program, install_from_debian


class Program(NamedTuple):
    setting: str
    names: tuple[str, ...]
    debian_package: str

    def find(self) -> str | None:
        return find_program(self.setting, self.names)

    def path(self) -> str:
        if path := self.find():
            return path
        raise SetupError(
            f"No {self.names[0]} was found. Set {self.setting} to it, or on Debian run: "
            f"sudo apt-get install {self.debian_package}"
        )


FIREFOX = Program("CLOCKMAZE_FIREFOX", ("firefox", "firefox-esr"), "firefox-esr")
WEBKIT_DRIVER = Program("CLOCKMAZE_WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver")
# WebKitGTK has no headless mode.
XVFB = Program("CLOCKMAZE_XVFB", ("Xvfb",), "xvfb")


def require_engines() -> None:
    programs = (FIREFOX, WEBKIT_DRIVER, XVFB)
    if missing := [program.debian_package for program in programs if not program.find()]:
        install_from_debian(*missing)
    for program in programs:
        program.path()


if __name__ == "__main__":
    try:
        require_engines()
    except SetupError as error:
        sys.exit(str(error))
