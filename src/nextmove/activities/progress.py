"""Saved answers. An attempt is only ever added, so any two copies merge and neither loses one."""

import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from nextmove.core.errors import InputError

VERSION = 1


class Attempt(NamedTuple):
    at: int
    """Milliseconds since 1970, which orders attempts and tells two equal answers apart."""
    typed: str
    abridged: bool = False
    """Whether `typed` is a course system's short stand-in, which gives way to its original."""

    def abridged_to(self, typed: str) -> "Attempt":
        return self if typed == self.typed else Attempt(self.at, typed, abridged=True)


class Topic(NamedTuple):
    """Whose answers, and to what."""

    name: str
    """An activity with its model, or an assignment."""
    learner: str = ""
    embed: str = ""


@dataclass(frozen=True)
class Record:
    """The attempts at each question of one topic."""

    attempts: Mapping[str, tuple[Attempt, ...]] = field(default_factory=dict)
    reset_at: int = 0
    """Attempts up to this time were cleared on purpose, so no older copy brings them back."""

    @property
    def size(self) -> int:
        """How many attempts it holds."""
        return sum(map(len, self.attempts.values()))

    def typed(self, question: str) -> list[str]:
        return [attempt.typed for attempt in self.attempts.get(question, ())]

    def add(self, question: str, typed: str) -> "Record":
        attempt = Attempt(self._next_moment(), typed)
        return Record({**self.attempts, question: (*self.attempts.get(question, ()), attempt)}, self.reset_at)

    def reset(self) -> "Record":
        return Record(reset_at=self._next_moment())

    def merge(self, other: "Record") -> "Record":
        reset_at = max(self.reset_at, other.reset_at)
        attempts = {}
        for question in {**self.attempts, **other.attempts}:
            both = {*self.attempts.get(question, ()), *other.attempts.get(question, ())}
            if kept := _each_once(attempt for attempt in both if attempt.at > reset_at):
                attempts[question] = kept
        return Record(attempts, reset_at)

    def restore(self, other: "Record") -> "Record":
        """Like `merge`, for a copy that was imported on purpose: a reset on either side clears none of it."""
        moments = sorted({attempt.at for attempts in other.attempts.values() for attempt in attempts})
        cleared = [at for at in moments if at <= self.reset_at]
        moved = {at: self.reset_at + rank for rank, at in enumerate(cleared, 1)}
        attempts = {
            question: tuple(old._replace(at=moved.get(old.at, old.at)) for old in attempts)
            for question, attempts in other.attempts.items()
        }
        return self.merge(Record(attempts))

    def _next_moment(self) -> int:
        # Later than everything held, even if the clock was set back.
        latest = max([self.reset_at, *(attempts[-1].at for attempts in self.attempts.values())])
        return max(time.time_ns() // 1_000_000, latest + 1)

    def to_plain(self) -> dict[str, object]:
        attempts = {
            question: [attempt if attempt.abridged else attempt[:2] for attempt in attempts]
            for question, attempts in self.attempts.items()
        }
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
                raise InputError("It was saved by a newer version of Next Move.")
            case {"version": 1, "reset_at": int(reset_at), "attempts": dict(attempts)}:
                return cls({question: _attempts(rows) for question, rows in attempts.items()}, reset_at)
        raise InputError("It is damaged.")


def _each_once(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    """In order, without the stand-ins for attempts that are there already."""
    kept: list[Attempt] = []
    for attempt in sorted(attempts, key=lambda attempt: (attempt.at, attempt.abridged, attempt.typed)):
        if not (attempt.abridged and kept and kept[-1].at == attempt.at):
            kept.append(attempt)
    return tuple(kept)


def _attempts(rows: object) -> tuple[Attempt, ...]:
    if isinstance(rows, list) and rows and all(_is_attempt(row) for row in rows):
        return tuple(sorted(Attempt(*row) for row in rows))
    raise InputError("It is damaged.")


def _is_attempt(row: object) -> bool:
    return isinstance(row, list) and [type(part) for part in row] in ([int, str], [int, str, bool])


class Progress:
    """Every record in this browser. `on_change` hears of each one that needs saving."""

    def __init__(self, on_change: Callable[[Topic, Record], None] = lambda topic, record: None) -> None:
        self.records: dict[Topic, Record] = {}
        self._on_change = on_change

    def __getitem__(self, topic: Topic) -> Record:
        return self.records.get(topic, Record())

    def add(self, topic: Topic, question: str, typed: str) -> None:
        self._keep(topic, self[topic].add(question, typed))

    def merge(self, topic: Topic, other: Record) -> None:
        self._keep(topic, self[topic].merge(other))

    def restore(self, topic: Topic, other: Record) -> None:
        self._keep(topic, self[topic].restore(other))

    def reset(self, topic: Topic) -> None:
        self._keep(topic, self[topic].reset())

    def _keep(self, topic: Topic, record: Record) -> None:
        if record != self[topic]:
            self.records[topic] = record
            self._on_change(topic, record)
