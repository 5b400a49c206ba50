"""The worker's way into Python."""

import gc
from collections.abc import Callable


def start(post: Callable[..., None]) -> Callable[[str], None]:
    """`post` sends the page text, and any files to download. The function returned takes text from it."""
    # What the imports make lives for ever, so no collection, now or during a later click, need look at it.
    gc.disable()
    from nextmove.browser.session import Session

    gc.freeze()
    gc.enable()
    return Session(post).receive
