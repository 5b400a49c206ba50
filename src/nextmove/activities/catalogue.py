"""Which activities there are. This is the one place that names them: the rest is found by the name."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NamedTuple

from nextmove.activities.links import Link
from nextmove.activities.saved.record import Record
from nextmove.core.phrases import Phrase
from nextmove.questions.marking import Question
from nextmove.questions.tries import mark_alone

LESSONS = ("worlds", "slots", "counts", "drift")
WITH_PLACES = (*LESSONS, "sandbox", "lab")
"""Those that have a `LessonPlan`, and keep the learner's step and model. Only lessons are scored."""
ACTIVITIES = {**dict.fromkeys(WITH_PLACES, "path"), "practice": "path", "teach": "header", "saved": "footer"}
"""In order, with where each is offered: on the numbered path, in the header alone, or in the footer."""


@dataclass(frozen=True)
class LessonPlan:
    """What activities/NAME/lesson.py declares as LESSON."""

    steps: Callable[[], Mapping[str, Sequence[Question]]]
    """The questions of each step that has any. They make up the lesson's score."""
    settings: Collection[str] = ()
    """Those of its link that a course file may give."""
    read: Callable[[Link], object] = lambda link: None
    """Refuses settings that the lesson could not show."""
    played: Callable[[Record], Sequence[str]] = lambda record: ()
    """The steps without questions that a learner has done."""
    to_play: Collection[str] = ()
    """Those of them without which it is not complete."""


class Ticks(NamedTuple):
    done: Sequence[str] = ()
    complete: bool = False


def lesson(name: str) -> LessonPlan:
    """Imported only when it is needed, so that start-up waits for one lesson alone."""
    declared: LessonPlan = import_module(f"{__package__}.{name}.lesson").LESSON
    return declared


def label(activity: str) -> Phrase:
    return Phrase(f"{activity}.label")


@cache
def questions_of(name: str) -> Mapping[str, Sequence[Question]]:
    """By step."""
    return lesson(name).steps()


def ticks(name: str, record: Record) -> Ticks:
    if not record.attempts:
        return Ticks()
    steps = questions_of(name)
    done = [step for step in steps if all(mark_alone(asked, record.attempts).closed for asked in steps[step])]
    done += lesson(name).played(record)
    return Ticks(done, complete={*steps, *lesson(name).to_play} <= set(done))
