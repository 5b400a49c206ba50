"""#drift: what to believe when the opponent changes."""

from collections.abc import Mapping
from typing import ClassVar

from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.views.drift.experiment import ExperimentView
from nextmove.views.lesson import Lesson, Stage


class DriftLesson(Lesson):
    stages: ClassVar[Mapping[str, type[Stage]]] = dict.fromkeys(EXPERIMENTS, ExperimentView)


ACTIVITY = DriftLesson
