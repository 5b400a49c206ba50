"""The one owner of a scope's saved work: answers, places, own models, and who is signed in."""

from collections.abc import Callable
from typing import NamedTuple

from nextmove.activities.assignments.learners import Learner
from nextmove.activities.saved.record import Record
from nextmove.core.phrases import Phrase

ASSIGNMENT = "assignment/"
PLACE = "/place"
HISTORY = "history"
MAX_HISTORY = 250

_CLEARED = "cleared/"


class Scope(NamedTuple):
    """Whose work it is. Nothing passes from one scope to another, except by an import."""

    course: str = ""
    learner: str = ""
    """Known only in a course system. Elsewhere each assignment asks, and its topic says."""
    embed: str = ""
    attempt: str = ""
    """The token of a course system's attempt."""


class Topic(NamedTuple):
    name: str
    """An activity with its model, a lesson's place, or an assignment."""
    learner: str = ""

    @property
    def is_assignment(self) -> bool:
        return self.name.startswith(ASSIGNMENT)

    @property
    def is_place(self) -> bool:
        return self.name.endswith(PLACE) and "?" not in self.name


class Unreadable(NamedTuple):
    text: str
    cause: Phrase | str


SEAT, LAUNCH = Topic("seats"), Topic("launch")
CODE = Topic("lab/code" + PLACE)
"""A version of the lab's code for each sitting, named by its step and a token."""
MAX_VERSIONS = 6
MYSTERIES = Topic("drift-mysteries")
"""The hidden opponents that were named in the sandbox."""


class SavedWork:
    def __init__(self, scope: Scope = Scope()) -> None:  # noqa: B008
        self.scope = scope
        self.records: dict[Topic, Record] = {}
        self.unreadable: dict[str, Unreadable] = {}
        """Stored entries that are damaged or from a newer version, by key. They are never written to."""
        self.followers: list[Callable[[Topic], object]] = []
        """Each is told of every topic that changes."""

    def __getitem__(self, topic: Topic) -> Record:
        return self.records.get(topic, Record())

    def claim(self, topic: Topic) -> Topic | None:
        """Where a topic from elsewhere goes. A course system's learner takes in nobody else's."""
        if not self.scope.learner:
            return topic
        if topic.learner not in ("", self.scope.learner):
            return None
        return topic if topic.is_assignment else Topic(topic.name)

    def edition(self, topic: Topic) -> object:
        """Changes whenever a topic's questions are to be asked afresh."""
        return self, topic, self[topic].reset_at

    def change(self, topic: Topic, record: Record) -> None:
        if topic.is_place or topic in (SEAT, LAUNCH):
            record = record.trimmed(lambda name: MAX_HISTORY if name.startswith(HISTORY) else 1)
        if topic == CODE:
            record = record.newest(MAX_VERSIONS, lambda name: name.split()[0])
        if record != self[topic]:
            self.records[topic] = record
            for follower in self.followers:
                follower(topic)

    def add(self, topic: Topic, question: str, *typed: str) -> None:
        self.change(topic, self[topic].add(question, *typed))

    def merge(self, topic: Topic, other: Record) -> None:
        self.change(topic, self[topic].merge(other))

    def restore(self, topic: Topic, other: Record) -> None:
        self.change(topic, self[topic].restore(other))

    def reset(self, topic: Topic) -> None:
        """Nothing gives an assignment's tries back, and in a course system what is cleared stays marked."""
        if topic.is_assignment:
            return
        if self.scope.attempt and not topic.is_place:
            self.merge(_cleared(topic), self[topic].portable)
        self.change(topic, self[topic].reset())

    def for_marks(self, topic: Topic) -> Record:
        """Every answer that was ever given, whether or not a reset has cleared it."""
        return self[_cleared(topic)].merge(self[topic].portable)

    def merge_for_marks(self, topic: Topic, other: Record) -> None:
        self.merge(topic, other)
        if self[topic].reset_at:
            self.merge(_cleared(topic), other)

    @property
    def seated(self) -> Learner | None:
        """Who signed in to an assignment last, unless they have signed out."""
        entries = [attempts[-1] for attempts in self[SEAT].attempts.values()]
        return Learner.read(max(entries).typed) if entries and max(entries).typed else None

    def seat(self, learner: Learner | None) -> None:
        """None signs out. The answers stay saved under the learner's ID."""
        if learner != self.seated:
            self.add(SEAT, "who", learner.id if learner else "")

    @property
    def own(self) -> dict[Topic, Record]:
        """What the person at this browser may list, export and reset."""
        seated = self.seated
        learners = ("", self.scope.learner or (seated and seated.key))
        return {
            topic: record
            for topic, record in self.records.items()
            if record.attempts and topic.learner in learners and is_work(topic)
        }


def is_work(topic: Topic) -> bool:
    """Rather than this browser's own bookkeeping."""
    return topic not in (SEAT, LAUNCH) and not topic.name.startswith(_CLEARED)


def _cleared(topic: Topic) -> Topic:
    return topic._replace(name=_CLEARED + topic.name)
