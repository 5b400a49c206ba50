"""A learner's code for each step: what it starts from, and its saved versions."""

import secrets

from nextmove.activities.lab.limits import MAX_LENGTH
from nextmove.activities.saved.work import CODE, SavedWork
from nextmove.core.errors import refusal
from nextmove.site_files import SITE

_CARRIED = {"switch": "count", "forget": "switch"}
"""These steps start from the learner's code for the step before."""
_SOLVED_BY = {"switch": "count"}


def solution(step: str) -> str:
    return _read("solutions", _SOLVED_BY.get(step, step))


def _require_short(code: str) -> str:
    if len(code) > MAX_LENGTH:
        raise refusal("lab.errors.too_long", length=len(code), most=MAX_LENGTH)
    return code


class Drafts:
    """Each of these writes a version of its own, so another tab, device or import overwrites nothing."""

    def __init__(self, work: SavedWork, step: str) -> None:
        self._work, self._step = work, step
        self._name = f"{step} {secrets.token_hex(4)}"

    @property
    def versions(self) -> list[str]:
        """The newest first."""
        held = self._work[CODE].attempts
        ours = [attempts[-1] for name, attempts in held.items() if name.split()[0] == self._step]
        return [attempt.typed for attempt in sorted(ours, reverse=True)]

    @property
    def starter(self) -> str:
        before = _CARRIED.get(self._step)
        return Drafts(self._work, before).latest if before else _read("starters", self._step)

    @property
    def latest(self) -> str:
        return (self.versions or [self.starter])[0]

    def save(self, code: str) -> None:
        if self.versions[:1] != [_require_short(code)]:
            self._work.add(CODE, self._name, code)


def _read(folder: str, step: str) -> str:
    return (SITE / "lab" / folder / f"{step}.py").read_text(encoding="utf-8")
