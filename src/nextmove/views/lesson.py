"""A lesson: its steps, and the view on the stage beside each one's text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar, cast

from panel.viewable import Viewable

from nextmove.activities.links import Link
from nextmove.activities.marking import Question
from nextmove.activities.progress import Topic
from nextmove.views.activity import Activity
from nextmove.views.page import Page
from nextmove.views.quiz import Quiz, standing_on


class Stage(ABC):
    """A view that is made once, and may serve several steps."""

    layout: Viewable

    def __init__(self, lesson: "Lesson") -> None:
        self._lesson, self._page = lesson, lesson.page

    @abstractmethod
    def display(self, link: Link) -> None:
        """Bring the layout up to date."""

    def advance(self) -> bool:
        """On a projector, reveal the next thing. False when there is nothing left."""
        return False

    def pause(self) -> None:  # noqa: B027
        """The step is being left, so stop whatever is playing."""


class QuestionStage(Stage):
    """The step's own questions."""

    def __init__(self, lesson: "Lesson") -> None:
        super().__init__(lesson)
        self._quiz = Quiz(self._page, self._changed)
        self.layout = self._quiz.layout

    def display(self, link: Link) -> None:
        self._quiz.ask(self._lesson.topic, self._lesson.questions()[link.settings["step"]])

    def advance(self) -> bool:
        return self._quiz.advance()

    def _changed(self) -> None:
        self._lesson.tick_steps()


SomeStage = TypeVar("SomeStage", bound=Stage)


class Lesson(Activity):
    name: ClassVar[str]
    stages: ClassVar[Mapping[str, type[Stage]]]
    """By step, for the steps that are more than text and questions."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._made: dict[type[Stage], Stage] = {}
        self._shown: Stage | None = None

    @abstractmethod
    def questions(self) -> Mapping[str, Sequence[Question]]:
        """By step. The lesson is complete when all of them are settled."""

    @property
    def topic(self) -> Topic:
        return self.page.topic(self.name)

    def display(self, link: Link) -> Viewable | None:
        self.leave()
        self.tick_steps()
        self._shown = self._stage_of(link.settings["step"])
        if self._shown is None:
            return None
        self._shown.display(link)
        return self._shown.layout

    def prepare(self, step: str) -> Viewable | None:
        stage = self._stage_of(step)
        return stage.layout if stage else None

    def advance(self) -> bool:
        return self._shown is not None and self._shown.advance()

    def leave(self) -> None:
        if self._shown:
            self._shown.pause()

    def done_steps(self) -> list[str]:
        return [
            step
            for step, questions in self.questions().items()
            if all(standing_on(self.page, self.topic, question).settled for question in questions)
        ]

    def tick_steps(self) -> None:
        done = self.done_steps()
        self.page.tick_steps(self.name, done, complete=all(step in done for step in self.questions()))

    def stage(self, kind: type[SomeStage]) -> SomeStage:
        if kind not in self._made:
            self._made[kind] = kind(self)
        return cast(SomeStage, self._made[kind])

    def _stage_of(self, step: str) -> Stage | None:
        kind = self.stages.get(step, QuestionStage if step in self.questions() else None)
        return self.stage(kind) if kind else None
