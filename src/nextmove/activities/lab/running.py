"""Running a learner's code, in the lab's worker or from a downloaded file, and saying what went wrong."""

import linecache
import traceback
from collections.abc import Callable
from dataclasses import FrozenInstanceError
from typing import Any

from nextmove.activities.lab.challenges import CHALLENGES
from nextmove.activities.lab.games import Track
from nextmove.activities.lab.limits import MAX_MEGABYTES
from nextmove.activities.lab.report import Fault, Report
from nextmove.core.errors import InputError, quoted, refusal
from nextmove.core.phrases import Phrase
from nextmove.text.plain import plain

FILE = "lab.py"

_LONGEST_MESSAGE = 600
_MOST_LINES = 4
_SPARE_BYTES = 4_000_000
"""Held back, so that there is room to report code that has used up all the rest."""
_FOOT = """

if __name__ == "__main__":
    from nextmove.activities.lab.running import judge

    print(judge(globals(), "{step}"))
"""


def as_file(code: str, step: str) -> str:
    """With the library installed, it prints the figures that the page shows."""
    return f"{code.rstrip()}\n{_FOOT.format(step=step)}"


def judge(names: dict[str, Any], step: str) -> Report:
    """Put what some code has defined through one of the lab's steps."""
    if step not in CHALLENGES:
        raise refusal("lab.errors.step", given=quoted(step), known=list(CHALLENGES))
    return _reported(lambda: None, names, step, Track(lambda games: None))


def run(code: str, step: str, finished_game: Callable[[int], object] = lambda games: None) -> Report:
    names = {"__name__": "__main__", "__file__": FILE}
    linecache.cache[FILE] = len(code), None, code.splitlines(keepends=True), FILE
    return _reported(lambda: exec(compile(code, FILE, "exec"), names), names, step, Track(finished_game))


def _reported(define: Callable[[], None], names: dict[str, Any], step: str, track: Track) -> Report:
    file, spare = names.get("__file__", FILE), bytearray(_SPARE_BYTES)
    try:
        define()
        return CHALLENGES[step].judge(names, track)
    except BaseException as error:  # Even exit() is only a mistake here.
        del spare
        return _failed(error, file, step, track)


def _failed(error: BaseException, file: str, step: str, track: Track) -> Report:
    details = traceback.TracebackException.from_exception(error)
    lines = [(frame.lineno or 0, frame.line or "") for frame in details.stack if frame.filename == file]
    message = "".join(details.format_exception_only()).strip()
    if isinstance(error, SyntaxError) and error.filename == file:
        lines, message = [(error.lineno or 1, (error.text or "").strip())], message.splitlines()[-1]
    elif isinstance(error, InputError):
        message = plain(error)
    said = [track.place, _advice(error, is_first_count=step == "count" and track.round == 1)]
    fault = Fault(message[:_LONGEST_MESSAGE], list(dict.fromkeys(reversed(lines)))[:_MOST_LINES][::-1])
    return Report("failed", [plain(phrase) for phrase in said if phrase], fault=fault)


def _advice(error: BaseException, *, is_first_count: bool) -> Phrase | None:
    match error:
        case MemoryError():
            return Phrase("lab.faults.memory", most=MAX_MEGABYTES)
        case FrozenInstanceError():
            return Phrase("lab.faults.frozen")
        case ZeroDivisionError() if is_first_count:
            return Phrase("lab.count.slips.empty_total")
        case InputError(message=Phrase(values={"case": "all_zero"})) if is_first_count:
            return Phrase("lab.count.slips.all_zero")
    return None
