"""Starting Chromium, and serving a folder."""

import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from nextmove.publish.server import SiteHandler, local_server

# A test seldom lasts long enough to repay optimising Python's WebAssembly, which is a sixth of each start.
_UNOPTIMISED = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


def system_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium(*, light=False):
    """The system's Chromium if there is one, or else Playwright's own. A `light` one starts sooner."""
    shell = shutil.which("chromium-headless-shell") if light else None
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shell or system_chromium(), args=[_UNOPTIMISED] * light
        )
        yield browser
        browser.close()


@contextmanager
def serving(folder, handler=SiteHandler):
    """Yields the folder's address, with a final slash."""
    with local_server(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
