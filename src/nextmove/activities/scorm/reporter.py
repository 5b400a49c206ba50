"""One launch from a course system: take in what it kept, and tell it what is new."""

import re
import time
from typing import TypedDict

from nextmove.activities.marking import Outcome
from nextmove.activities.progress import Progress, Record
from nextmove.activities.scores import percent
from nextmove.activities.scorm import suspend_data
from nextmove.activities.scorm.coursework import Answer, Coursework

_MAX_RESPONSE = 255


class Report(TypedDict):
    values: dict[str, str]
    interactions: list[dict[str, str]]


class Reporter:
    def __init__(self, work: Coursework, progress: Progress, suspended: str) -> None:
        """Merges `suspended` into `progress`, or raises `InputError` if it cannot be read."""
        self._work, self._progress = work, progress
        self._records: list[Record] = []
        self._reported_until: dict[str, int] = {}
        for key, attempts in suspend_data.read(work.id, suspended).items():
            if key in work.places:
                topic, name, _ = work.places[key]
                progress.merge(topic, Record({name: tuple(attempts)}))
                self._reported_until[key] = attempts[-1].at
        self._reported: set[tuple[str, int]] = set()

    def news(self) -> Report | None:
        """None if nothing has changed since the last call, or nothing has been answered yet."""
        records = [
            self._progress[topic] for topic in {place.topic: None for place in self._work.places.values()}
        ]
        if records == self._records:
            return None
        self._records = records
        grade = self._work.grade(self._progress)
        if not any(grade.answers.values()):
            return None
        attempts = {key: [answer.attempt for answer in answers] for key, answers in grade.answers.items()}
        state = suspend_data.write(self._work.id, attempts)
        if len(state) > suspend_data.MAX_LENGTH:
            state = suspend_data.write(self._work.id, self._work.abridged(self._progress))
        new = {
            (key, answer.attempt.at): answer
            for key, answers in grade.answers.items()
            for answer in answers
            if answer.attempt.at > self._reported_until.get(key, 0)
            and (key, answer.attempt.at) not in self._reported
        }
        self._reported.update(new)
        values = {
            "cmi.suspend_data": state,
            "cmi.core.score.min": "0",
            "cmi.core.score.max": "100",
            "cmi.core.score.raw": percent(grade.score),
            "cmi.core.lesson_status": grade.status,
        }
        in_order = sorted(new, key=lambda which: which[1])
        return Report(
            values=values,
            interactions=[_interaction(self._work.places[key].label, new[key, at]) for key, at in in_order],
        )


def _interaction(label: str, answer: Answer) -> dict[str, str]:
    """The right answer is left out, since some course systems show learners this report."""
    attempt, verdict = answer
    return {
        "id": re.sub(r"[^A-Za-z0-9]+", "_", label),
        "type": "fill-in",
        "student_response": " ".join(attempt.typed.split())[:_MAX_RESPONSE],
        "result": "neutral"
        if verdict is None
        else "correct"
        if verdict.outcome is Outcome.RIGHT
        else "wrong",
        "time": time.strftime("%H:%M:%S", time.localtime(attempt.at // 1000)),
    }
