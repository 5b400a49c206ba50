"""Runs every benchmark, or those named on the command line."""

import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Browser

from nextmove.publish.site import build
from tests.benchmarks.tools import STOPWATCH
from tests.support.browsers import chromium, serving
from tests.support.learner import Learner

BENCHMARKS = ("start", "clicks", "controls", "library", "drift", "sandbox", "lab", "teach")


@dataclass
class Bench:
    browser: Browser
    folder: Path
    address: str

    @contextmanager
    def visit(self, fragment, **options):
        """A learner in an empty profile, with the stopwatch running."""
        with self.browser.new_context(service_workers="block", **options) as profile:
            profile.add_init_script(STOPWATCH)
            page = profile.new_page()
            page.goto(f"{self.address}index.html{fragment}")
            yield Learner(page).wait()


with tempfile.TemporaryDirectory() as scratch:
    site = Path(scratch, "site")
    build(site)
    with serving(site) as address, chromium() as browser:
        print(f"Chromium {browser.version}")
        for name in sys.argv[1:] or BENCHMARKS:
            benchmark = import_module(f"tests.benchmarks.{name}")
            print(f"\n{benchmark.__doc__.splitlines()[0]}")
            benchmark.run(Bench(browser, site, address))
