"""What every section is given: the options, a browser and a scratch folder."""

import os
import platform
import tempfile
from argparse import Namespace
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.bench import in_pyodide
from tools.chromium import launch_options
from tools.server import serving
from tools.site import DIST


@dataclass
class Bench:
    options: Namespace
    browser: Browser
    scratch: Path
    # The address of the bare page that `in_pyodide` drives.
    harness: str
    # The built site's folder, and its address.
    built: Path
    site: str

    def wants(self, kind):
        return not self.options.kind or kind in self.options.kind

    def pyodide(self):
        """A context manager for a freshly started worker."""
        return in_pyodide.worker(self.browser, self.harness)

    def describe(self):
        return (
            f"Pyodide {in_pyodide.version()} in Chromium {self.browser.version}; "
            f"CPython {platform.python_version()}; "
            f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores."
        )


@contextmanager
def open_bench(options):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        built = Path(os.environ.get("CLOCKMAZE_SITE", DIST))
        with (
            serving(in_pyodide.lay_out(scratch / "harness")) as harness,
            serving(built) as site,
            playwright.chromium.launch(**launch_options()) as browser,
        ):
            yield Bench(options, browser, scratch, harness, built, site)
