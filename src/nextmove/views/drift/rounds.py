"""Going through a run one round at a time: the controls, and the exact arithmetic of the round shown."""

from collections.abc import Callable, Iterator
from math import ceil

from nextmove.activities.drift.roster import ledger, title
from nextmove.activities.drift.rounds import scoreboard
from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.questions.pictures import Table
from nextmove.text.numerals import in_full
from nextmove.text.plain import plain, say
from nextmove.views.drift.charts import Scene
from nextmove.views.kit.controls import Copyable, Slider
from nextmove.views.kit.job import Job
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import Button, Line, Region, Text, View, tight
from nextmove.views.page import Page

_SECONDS_A_FRAME = 0.08
_MOST_FRAMES = 300


class Scrubber(View):
    def __init__(self, page: Page, moved: Callable[[int], object]) -> None:
        super().__init__()
        self._page, self._moved = page, moved
        self._playing = Job(page, _SECONDS_A_FRAME)
        self._slider = Slider(
            label=say("drift.rounds.slider"),
            start=1,
            end=1,
            value=1,
            changed=self._dragged,
            css_classes=["prose", "long"],
        )
        # One label serves for both, since changing it would drop the keyboard's focus.
        play = Button(say("drift.rounds.play"), self._toggle)
        back = Button(say("drift.rounds.back"), lambda: self._step(-1))
        on = Button(say("drift.rounds.on"), lambda: self._step(1))
        self.layout = Line(self._slider, play, back, on)

    def display(self, scene: Scene) -> None:
        self._slider.param.update(end=len(scene.run.rounds), value=scene.round)

    def pause(self) -> None:
        self._playing.cancel()

    def _dragged(self) -> None:
        self.pause()
        self._moved(min(self._slider.value, self._slider.end))

    def _step(self, by: int) -> None:
        self.pause()
        self._go(self._slider.value + by)
        self._announce()

    def _announce(self) -> None:
        self._page.announce(Phrase("drift.rounds.at", round=self._slider.value))

    def _go(self, number: int) -> None:
        self._slider.value = max(min(number, self._slider.end), 1)
        self._moved(self._slider.value)

    def _toggle(self) -> None:
        if self._playing.is_busy:
            self.pause()
            self._announce()
            return
        if self._slider.value == self._slider.end:
            self._go(1)
        self._playing.start(self._play_on())

    def _play_on(self) -> Iterator[None]:
        while self._slider.value < self._slider.end:
            yield
            self._go(self._slider.value + ceil(self._slider.end / _MOST_FRAMES))


class LedgerView(View):
    """The exact arithmetic of the belief in focus."""

    def __init__(self, *, is_inset: bool = False) -> None:
        super().__init__()
        self._table, self._rule = Text(css_classes=["prose", "figure"]), Text()
        self._in_full = Copyable(label=say("drift.rounds.in_full"), rows=3)
        self.layout = Region("inset" if is_inset else "stack", self._table, self._rule, self._in_full)

    def display(self, scene: Scene) -> None:
        exact = ledger(scene.run, scene.focus, scene.round)
        caption = Phrase("drift.ledger.caption", belief=title(scene.focus), round=scene.round)
        self._table.display(Table(caption, exact.header, exact.rows))
        self._rule.display(tag("p", html(exact.rule), class_="note"))
        self._in_full.value = "\n".join(
            f"{plain(name)}: {in_full(one)}" for name, one in exact.prediction.items()
        )


class Details(View):
    """The ledger is worked out only while it is open."""

    def __init__(self) -> None:
        super().__init__()
        self._scene: Scene | None = None
        self._scoreboard, self._ledger = Text(visible=True), LedgerView()
        self._fold = Fold(say("drift.rounds.ledger"), lambda: self._ledger, self._show_ledger)
        self.layout = tight(self._scoreboard, self._fold)

    def display(self, scene: Scene) -> None:
        self._scene = scene
        self._scoreboard.display(scoreboard(scene.run, scene.round))
        self._show_ledger()

    def _show_ledger(self) -> None:
        if self._scene and self._fold.is_open:
            self._ledger.display(self._scene)
