"""What a learner did in one topic. Copies merge in any order, and any number of times, to the same result."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nextmove.core.errors import refusal
from nextmove.questions.attempts import Attempt

VERSION = 2


@dataclass(frozen=True)
class Record:
    """The attempts at each question of one topic, oldest first."""

    attempts: Mapping[str, tuple[Attempt, ...]] = field(default_factory=dict)
    reset_at: int = 0
    """Attempts up to this time were cleared on purpose, so no older copy brings them back."""

    @property
    def size(self) -> int:
        """How many attempts it holds."""
        return sum(map(len, self.attempts.values()))

    @property
    def portable(self) -> "Record":
        """The attempts that stand, without the resets and undoing, which would clear another copy's."""
        standing = {
            question: tuple(one._replace(changed_at=0) for one in attempts if not one.undone)
            for question, attempts in self.attempts.items()
        }
        return Record({question: attempts for question, attempts in standing.items() if attempts})

    def typed(self, question: str) -> list[str]:
        return [attempt.typed for attempt in self.attempts.get(question, ())]

    def add(self, question: str, *typed: str) -> "Record":
        added = (Attempt(at, text) for at, text in enumerate(typed, self._next_moment()))
        return self._with(question, (*self.attempts.get(question, ()), *added))

    def toggle(self, question: str, attempt: Attempt) -> "Record":
        """Undo an attempt, or redo it."""
        changed = attempt._replace(undone=not attempt.undone, changed_at=self._next_moment())
        return self._with(question, (changed if old == attempt else old for old in self.attempts[question]))

    def reset(self) -> "Record":
        return Record(reset_at=self._next_moment())

    def merge(self, other: "Record") -> "Record":
        reset_at = max(self.reset_at, other.reset_at)
        attempts = {}
        for question in {**self.attempts, **other.attempts}:
            both = {*self.attempts.get(question, ()), *other.attempts.get(question, ())}
            if kept := _each_once(attempt for attempt in both if attempt.moment > reset_at):
                attempts[question] = kept
        return Record(attempts, reset_at)

    def restore(self, other: "Record") -> "Record":
        """Like `merge`, for a copy that was imported on purpose: a reset on either side clears none of it."""
        revived = {}
        for question, given in other.portable.attempts.items():
            held = self.attempts.get(question, ())
            latest = max((one.at for one in held if not one.undone), default=0)
            # What was undone and then passed by is as far out of reach as what was cleared.
            gone = {one.at: one.changed_at for one in held if one.undone and one.at < latest}
            gone |= {one.at: self.reset_at for one in given if one.at <= self.reset_at and one.at not in gone}
            revived[question] = tuple(
                one._replace(changed_at=gone[one.at] + 1) if one.at in gone else one for one in given
            )
        return self.merge(Record(revived))

    def trimmed(self, most: Callable[[str], int]) -> "Record":
        """With only so many of each question's attempts: those that changed last."""
        record = self
        for question, attempts in self.attempts.items():
            if len(attempts) > most(question):
                by_change = sorted(attempts, key=lambda attempt: (attempt.moment, attempt))
                record = record._with(question, sorted(by_change[-most(question) :]))
        return record

    def newest(self, most: int, group: Callable[[str], str]) -> "Record":
        """With only so many questions of each group: those answered last, and each answer once."""
        answers: dict[str, set[str]] = defaultdict(set)
        kept = {}
        for question in sorted(self.attempts, key=lambda name: (self.attempts[name][-1], name), reverse=True):
            held, typed = answers[group(question)], self.attempts[question][-1].typed
            if len(held) < most and typed not in held:
                held.add(typed)
                kept[question] = self.attempts[question]
        return Record(kept, self.reset_at)

    def _with(self, question: str, attempts: Iterable[Attempt]) -> "Record":
        return Record({**self.attempts, question: tuple(attempts)}, self.reset_at)

    def _next_moment(self) -> int:
        # Later than everything held, even if the clock was set back.
        moments = (attempt.moment for attempts in self.attempts.values() for attempt in attempts)
        return max(time.time_ns() // 1_000_000, max(moments, default=self.reset_at) + 1)

    def to_plain(self) -> dict[str, object]:
        attempts = {question: list(map(_to_row, attempts)) for question, attempts in self.attempts.items()}
        return {"version": VERSION, "reset_at": self.reset_at, "attempts": attempts}

    def to_text(self) -> str:
        return json.dumps(self.to_plain(), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Record":
        try:
            saved = json.loads(text)
        except (ValueError, RecursionError):
            saved = None
        return cls.from_plain(saved)

    @classmethod
    def from_plain(cls, saved: object) -> "Record":
        match saved:
            case {"version": int(version)} if version > VERSION:
                raise refusal("saved.errors.newer")
            case {"version": 1 | 2 as version, "reset_at": int(reset_at), "attempts": dict(attempts)}:
                return cls({name: _from_rows(rows, version) for name, rows in attempts.items()}, reset_at)
        raise refusal("saved.errors.damaged")


def _each_once(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """In order, each as it was last changed, and without the stand-ins for those that are there already."""
    latest = {attempt[:3]: attempt for attempt in sorted(attempts)}
    kept: list[Attempt] = []
    for attempt in sorted(latest.values(), key=lambda attempt: (attempt.at, attempt.abridged, attempt.typed)):
        if not (attempt.abridged and kept and kept[-1].at == attempt.at):
            kept.append(attempt)
    return tuple(kept)


def _to_row(attempt: Attempt) -> tuple[object, ...]:
    if not any(attempt[2:]):
        return attempt[:2]
    notes = zip(Attempt._fields[2:], attempt[2:], strict=True)
    return *attempt[:2], {name: value for name, value in notes if value}


def _from_rows(rows: object, version: int) -> tuple[Attempt, ...]:
    if not isinstance(rows, list) or not rows:
        raise refusal("saved.errors.damaged")
    return tuple(sorted(_from_row(row, version) for row in rows))


def _from_row(row: Any, version: int) -> Attempt:
    match version, row:
        case 1, [int(), str()] | [int(), str(), bool()]:
            return Attempt.of_version_1(*row)
        case 2, [int(at), str(typed)]:
            return Attempt(at, typed)
        case 2, [int(at), str(typed), dict(notes)] if all(
            type(value) is type(Attempt._field_defaults.get(name, ...)) for name, value in notes.items()
        ):
            return Attempt(at, typed, **notes)
    raise refusal("saved.errors.damaged")
