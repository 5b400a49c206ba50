"""#counts: prior + counts = posterior."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from nextmove.activities import counts_lesson
from nextmove.activities.marking import Question
from nextmove.views.counts.cases import Stubborn, WideAndNarrow
from nextmove.views.counts.explorer import CountsExplorer
from nextmove.views.lesson import Lesson, Stage


class CountsLesson(Lesson):
    name = "counts"
    stages: ClassVar[Mapping[str, type[Stage]]] = {
        "explore": CountsExplorer,
        "width": WideAndNarrow,
        "stubborn": Stubborn,
    }

    def questions(self) -> Mapping[str, Sequence[Question]]:
        return counts_lesson.steps()
