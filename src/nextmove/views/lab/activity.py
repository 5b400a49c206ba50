"""#lab: write a belief in Python, and race it."""

from collections.abc import Mapping
from typing import ClassVar

from nextmove.activities.lab.challenges import CHALLENGES
from nextmove.views.lab.bench import Bench
from nextmove.views.lesson import Lesson, Stage


class Lab(Lesson):
    stages: ClassVar[Mapping[str, type[Stage]]] = dict.fromkeys(CHALLENGES, Bench)

    def leave(self) -> None:
        self.stage(Bench).leave()


ACTIVITY = Lab
