"""The lab's worker, which holds a learner's code and the library, and nothing of the page."""

import gc
import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

from nextmove.activities.lab.limits import MAX_PRINTED
from nextmove.activities.lab.running import run


class Console(io.TextIOBase):
    """It passes text on at once, since the code may never end. One character too many marks the cut."""

    def __init__(self, printed: Callable[[str], object]) -> None:
        self._printed, self._room = printed, MAX_PRINTED + 1

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            self._printed(text[: self._room])
            self._room -= len(text)
        return len(text)


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    """As `start.start`, for site/js/lab/runner.js."""

    sys.stdin = io.StringIO()  # So input() finds its end, where Pyodide would look for a prompt.

    def tell(kind: str, **details: object) -> None:
        post(json.dumps([{"kind": kind, **details}]))

    def receive(text: str) -> None:
        job, console = json.loads(text), Console(lambda printed: tell("printed", text=printed))
        with redirect_stdout(console), redirect_stderr(console):
            report = run(job["code"], job["step"], lambda games: tell("played", games=games))
        gc.collect()  # A function and its module hold each other, and so hold whatever the code piled up.
        tell("report", report=report.to_json())

    return receive
