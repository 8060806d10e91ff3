"""Finds a Chromium for tests and benchmarks. Run as a module, it installs one if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from tools.environment import VENV_PYTHON, SetupError

SETTING = "CLOCKMAZE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def _chosen() -> str | None:
    if setting := os.environ.get(SETTING):
        if path := shutil.which(setting):
            return path
        raise SetupError(f"{SETTING} is {setting}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_options() -> dict[str, Any]:
    """Arguments for Playwright's `chromium.launch`. With no path, it uses its own browser."""
    return {"executable_path": _chosen()}


def _playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install_from_debian(*packages: str) -> bool:
    """Whether the packages were installed, which takes root on a system with apt."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    print(f"Installing {', '.join(packages)}...", file=sys.stderr)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=quiet)
    install = ["apt-get", "install", "-y", "-qq", *packages]
    return subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


def require_chromium() -> None:
    if not (_chosen() or _playwright_has_one() or install_from_debian("chromium")):
        raise SetupError(
            f"No Chromium was found. Set {SETTING} to one, or run: "
            f"{VENV_PYTHON} -m playwright install chromium"
        )


if __name__ == "__main__":
    try:
        require_chromium()
    except SetupError as error:
        sys.exit(str(error))
