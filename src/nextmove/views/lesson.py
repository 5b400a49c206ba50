"""A lesson: its steps, and the view on the stage beside each one's text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, TypeVar, cast

from panel.viewable import Viewable

from nextmove.activities.catalogue import questions_of
from nextmove.activities.links import Link
from nextmove.activities.saved.work import Topic
from nextmove.views.activity import Activity
from nextmove.views.kit.quiz import Quiz
from nextmove.views.page import Page


class Stage(ABC):
    """A view that is made once, and may serve several steps."""

    layout: Viewable
    shows_model: ClassVar[bool] = True
    """Whether it depends on the link's settings."""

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

    shows_model = False

    def __init__(self, lesson: "Lesson") -> None:
        super().__init__(lesson)
        self._quiz = Quiz(self._page, self._changed)
        self.layout = self._quiz.layout

    def display(self, link: Link) -> None:
        self._quiz.ask(self._lesson.topic, questions_of(self._lesson.name)[link.settings["step"]])

    def advance(self) -> bool:
        return self._quiz.advance()

    def _changed(self) -> None:
        """After each answer, and each move between questions."""


SomeStage = TypeVar("SomeStage", bound=Stage)


class Lesson(Activity):
    stages: ClassVar[Mapping[str, type[Stage]]] = {}
    """By step, for the steps that are more than text and questions."""

    def __init__(self, name: str, page: Page) -> None:
        super().__init__(name, page)
        self._made: dict[type[Stage], Stage] = {}
        self._shown: Stage | None = None

    @property
    def topic(self) -> Topic:
        return Topic(self.name)

    def display(self, link: Link) -> Viewable | None:
        self._pause()
        self._shown = self._stage_of(link.settings["step"])
        if self._shown is None:
            return None
        self.page.shows_model = self._shown.shows_model
        self._shown.display(link)
        return self._shown.layout

    def prepare(self, step: str) -> Viewable | None:
        stage = self._stage_of(step)
        return stage.layout if stage else None

    def advance(self) -> bool:
        return self._shown is not None and self._shown.advance()

    def leave(self) -> None:
        self._pause()

    def _pause(self) -> None:
        if self._shown:
            self._shown.pause()

    def stage(self, kind: type[SomeStage]) -> SomeStage:
        if kind not in self._made:
            self._made[kind] = kind(self)
        return cast(SomeStage, self._made[kind])

    def _stage_of(self, step: str) -> Stage | None:
        kind = self.stages.get(step, QuestionStage if step in questions_of(self.name) else None)
        return self.stage(kind) if kind else None


def view_of(activity: str) -> type[Activity]:
    """ACTIVITY in views/NAME/activity.py. A lesson of text and questions alone needs no such folder."""
    folder = f"{__package__}.{activity}"
    view: type[Activity] = import_module(f"{folder}.activity").ACTIVITY if find_spec(folder) else Lesson
    return view
