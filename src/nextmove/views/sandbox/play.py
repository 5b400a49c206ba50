"""Playing by hand: against a hidden opponent, and as the opponent."""

from collections.abc import Callable
from functools import partial

from nextmove.activities.drift.setup import MAX_SEED
from nextmove.activities.links import Link
from nextmove.activities.logs.moves import ROCK, USUAL_ACTIONS
from nextmove.activities.sandbox.by_hand import Mirror, Mystery
from nextmove.activities.saved.work import MYSTERIES
from nextmove.core.numbers import read_whole
from nextmove.core.phrases import Phrase
from nextmove.text.plain import say
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.run import RunStage
from nextmove.views.kit.controls import Choice
from nextmove.views.kit.quiz import Quiz
from nextmove.views.kit.widgets import Button, Line, Stack, Text
from nextmove.views.lesson import Lesson


class MysteryView(RunStage):
    parts = ("predictions", "loss")

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._mystery = Mystery(1)
        self._standing, self._quiz = Text(), Quiz(self._page, self._draw)
        self._times = Choice(say("drift_play.times"), {"1": 1, "10": 10}, chosen=["1"])
        self.layout = Stack(
            Line(*_buttons(self._play), Button(say("drift_play.random"), partial(self._play, None))),
            self._times,
            self._standing,
            self._run.layout,
            self._quiz,
            Line(Button(say("drift_play.another"), self._another)),
        )

    def display(self, link: Link) -> None:
        number = read_whole(link.settings.get("hidden", 1), Phrase("fields.hidden"), 1, MAX_SEED)
        if (number, link.settings.get("played", "")) != (self._mystery.number, self._mystery.initials):
            self._mystery = Mystery(number, link.settings.get("played", ""))
        self._quiz.ask(MYSTERIES, [self._mystery.question], continues=False)
        self._draw()

    def advance(self) -> bool:
        return self._quiz.advance()

    def _play(self, yours: str | None) -> None:
        self._mystery.play(yours, int(self._times.value))
        self._page.update_link(hidden=str(self._mystery.number), played=self._mystery.initials)
        self._draw()
        self._page.announce(*self._mystery.standing)

    def _another(self) -> None:
        self._page.update_link(hidden=str(self._mystery.number % MAX_SEED + 1), played=None)
        self.display(self._page.link)
        self._page.announce(*self._mystery.standing)

    def _draw(self) -> None:
        mystery, run = self._mystery, self._mystery.run
        self._standing.display(*mystery.standing, mystery.strip)
        scene = Scene(run, mystery.ROUNDS, "changepoint", mystery.favourite)
        scene.truth = self._quiz.is_finished
        self._run.display(scene, self.parts if run.rounds else ())


class MirrorView(RunStage):
    parts = ("predictions", "loss", "details")

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._mirror = Mirror()
        self._standing = Text()
        again = Button(say("drift_play.again"), self._again, "quiet")
        self.layout = Stack(Line(*_buttons(self._play), again), self._standing, self._run.layout)

    def display(self, link: Link) -> None:
        if link.settings.get("moves", "") != self._mirror.initials:
            self._mirror = Mirror(link.settings.get("moves", ""))
        self._draw()

    def _play(self, action: str) -> None:
        self._mirror.play(action)
        self._changed()

    def _again(self) -> None:
        self._mirror = Mirror()
        self._changed()

    def _changed(self) -> None:
        self._page.update_link(moves=self._mirror.initials)
        self._draw()
        self._page.announce(*self._mirror.standing)

    def _draw(self) -> None:
        run = self._mirror.run
        self._standing.display(*self._mirror.standing)
        scene = Scene(run, max(len(run.rounds), 20), run.ranking()[0], ROCK)
        self._run.display(scene, self.parts if run.rounds else ())


def _buttons(play: Callable[[str], object]) -> list[Button]:
    return [Button(say(f"drift_play.buttons.{one}"), partial(play, one), "primary") for one in USUAL_ACTIONS]
