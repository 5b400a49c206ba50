"""Where a learner is in a lesson, what they changed there, and the history that Undo and Redo walk."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias
from urllib.parse import parse_qsl, urlencode

from nextmove.activities import moved
from nextmove.activities.links import Link
from nextmove.activities.saved.record import Record
from nextmove.activities.saved.work import HISTORY, PLACE, SavedWork, Topic
from nextmove.questions.attempts import Attempt

Settings: TypeAlias = Mapping[str, str | None]
"""Link settings. None drops one."""

_STEP, _CHANGES = "step", "changes"


class Place:
    def __init__(self, work: SavedWork, lesson: str, opening: str = "") -> None:
        """`opening` is the link settings that the course or the embed starts with. Each has its own place."""
        self._work, self._topic = work, Topic(lesson + PLACE)
        self.opening = Link(lesson, dict(parse_qsl(opening))).model
        self._of_opening = f"?{opening}"
        self._step, self._history = _STEP + self._of_opening, HISTORY + self._of_opening

    @property
    def step(self) -> str | None:
        return next(reversed([*self._inherited.typed(self._step), *self._record.typed(self._step)]), None)

    @property
    def settings(self) -> dict[str, str]:
        """The opening, with what the learner changed."""
        groups = [*self._groups(self._inherited), *self._groups(self._record)]
        changes = {name: value for group in groups for name, value in _read(group.typed).items()}
        return {name: value for name, value in {**self.opening, **changes, **self.model}.items() if value}

    @property
    def is_changed(self) -> bool:
        return self.settings != self.opening

    @property
    def model(self) -> Settings:
        """The settings that Undo and Redo change, or none before the first such change."""
        return _read(done[-1].typed) if (done := self._done) else {}

    def hidden_by(self, link: Link) -> bool:
        """Whether the link shows something else in place of what the learner changed."""
        changed = self.settings.items() - self.opening.items()
        return not changed <= link.model.items()

    def move_to(self, step: str) -> None:
        if step != self.step:
            self._work.add(self._topic, self._step, step)

    def keep(self, changes: Settings) -> None:
        """Settings that belong together. Other steps' are untouched, and the model is kept by `push`."""
        if not changes.keys() <= self.model.keys():
            self._work.add(self._topic, f"{_CHANGES} {min(changes)}{self._of_opening}", _written(changes))

    def push(self, *models: Settings) -> None:
        self._work.add(self._topic, self._history, *map(_written, models))

    def take_over(self, lead_up: Sequence[Settings], *, is_own: bool) -> None:
        """Put a model that came from a link or a course in the history, after the learner's own."""
        if not self._done and self.is_changed and not is_own:
            own = self.settings
            self.push({name: own.get(name) for name in lead_up[-1]})
        self.push(*lead_up)

    def undo(self) -> bool:
        done = self._done
        if can_undo := len(done) > 1:
            self._toggle(done[-1])
        return can_undo

    def redo(self) -> bool:
        now = max((attempt.at for attempt in self._done), default=0)
        undone = [attempt for attempt in self._record.attempts.get(self._history, ()) if attempt.at > now]
        if undone:
            self._toggle(max(undone, key=lambda attempt: attempt.changed_at))
        return bool(undone)

    def inherit(self, query: str) -> None:
        """From release 0.1.0, or a course system's bookmark. Only once, since neither names its opening."""
        if self._record != Record():
            return
        settings = dict(parse_qsl(query))
        step = settings.pop(_STEP, None)
        # It holds all its settings or none.
        changes = {**dict.fromkeys(self.opening), **settings} if settings else {}
        parts = {self._step: step, _CHANGES + self._of_opening: _written(changes)}
        self._work.merge(
            self._topic, Record({key: (Attempt(1, text),) for key, text in parts.items() if text})
        )

    @property
    def _record(self) -> Record:
        return self._work[self._topic]

    @property
    def _inherited(self) -> Record:
        """The sandbox's part of a place in Drift. Read where it lies, it comes with an old export too."""
        if self._topic.name != moved.TO + PLACE:
            return Record()
        attempts = self._work[Topic(moved.FROM + PLACE)].attempts
        ours = {
            name: kept
            for name, kept in attempts.items()
            if (name.startswith(_CHANGES) and " trial?" not in name) or kept[-1].typed in moved.STEPS
        }
        return Record(reset_at=self._record.reset_at).merge(Record(ours))

    @property
    def _done(self) -> list[Attempt]:
        return [attempt for attempt in self._record.attempts.get(self._history, ()) if not attempt.undone]

    def _groups(self, record: Record) -> list[Attempt]:
        """The latest of each group of changes to this opening, oldest first."""
        return sorted(
            attempts[-1]
            for name, attempts in record.attempts.items()
            if name.startswith(_CHANGES) and "?" + name.partition("?")[2] == self._of_opening
        )

    def _toggle(self, attempt: Attempt) -> None:
        self._work.change(self._topic, self._record.toggle(self._history, attempt))


def holds_a_model(record: Record) -> bool:
    """Whether a place's record has more in it than a step."""
    return any(not name.startswith(_STEP) for name in record.attempts)


def _written(settings: Settings) -> str:
    return urlencode({name: value or "" for name, value in settings.items()}, safe="/,:")


def _read(text: str) -> Settings:
    return {name: value or None for name, value in parse_qsl(text, keep_blank_values=True)}
