"""Attempts in the 4,096 characters that a course system keeps. site/docs/scorm.md describes the format.

It is plain text rather than compressed, so that the largest assignment is certain to fit.
"""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote_plus, unquote_plus

from numpy import base_repr

from nextmove.activities.progress import Attempt
from nextmove.core.errors import InputError

VERSION = 1
MAX_LENGTH = 4_096
SHORT = 11
"""With answers no longer than this, the most tries that an assignment may have are within the limit."""

_ATTEMPT = r"[0-9A-Z]{1,10}[:~][^|;:]*"
_WHOLE = re.compile(rf"1\|(\w+)\|([0-9A-Z]{{1,10}})\|((?:\w+={_ATTEMPT}(?:;{_ATTEMPT})*\|)*)")


def write(work: str, attempts: Mapping[str, Sequence[Attempt]]) -> str:
    """
    >>> write("lessons", {"a": [Attempt(1000, "1/2"), Attempt(1036, "62,5 %")]})
    '1|lessons|RS|a=0:1/2;10:62,5+%25|'
    """
    origin = min((attempt.at for tries in attempts.values() for attempt in tries), default=0)
    questions = [
        f"{key}=" + ";".join(_written(attempt, origin) for attempt in tries)
        for key, tries in attempts.items()
        if tries
    ]
    return "|".join([str(VERSION), work, base_repr(origin, 36), *questions, ""])


def read(work: str, text: str) -> dict[str, list[Attempt]]:
    """Nothing, if the text is empty or belongs to other work, as when an instructor swaps the package."""
    if not text.strip():
        return {}
    if (version := re.match(r"([0-9]{1,6})\|", text)) and int(version[1]) > VERSION:
        raise InputError("They were saved by a newer version of Next Move.")
    if not (whole := _WHOLE.fullmatch(text.strip())):
        raise InputError("They are damaged.")
    owner, origin, questions = whole.groups()
    attempts = {}
    for question in questions.split("|")[:-1] if owner == work else ():
        key, _, tries = question.partition("=")
        attempts[key] = [_read(attempt, int(origin, 36)) for attempt in tries.split(";")]
    return attempts


def is_short(typed: str) -> bool:
    return len(_escaped(typed)) <= SHORT


def _written(attempt: Attempt, origin: int) -> str:
    return f"{base_repr(attempt.at - origin, 36)}{'~' if attempt.abridged else ':'}{_escaped(attempt.typed)}"


def _read(text: str, origin: int) -> Attempt:
    at, sign, typed = re.split("([:~])", text, maxsplit=1)
    return Attempt(origin + int(at, 36), unquote_plus(typed), abridged=sign == "~")


def _escaped(typed: str) -> str:
    # Course systems differ in what they do to quotes, backslashes, angle brackets and anything beyond ASCII.
    return quote_plus(typed, safe="/*^(),")
