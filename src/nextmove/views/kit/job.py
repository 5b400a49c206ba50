"""Long work, done in slices, so that the page answers input meanwhile."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.text.plain import say
from nextmove.views.kit.widgets import Button, Line, Text
from nextmove.views.page import Page

_SLICE_SECONDS = 0.014
_PAUSE_SECONDS = 0.0025
"""Pyodide makes any shorter sleep without a timer, and the page's messages then wait behind the work."""
_SECONDS_BETWEEN_REPORTS = 0.35


class Job:
    """One piece of work at a time. Work that was cancelled can be started again from where it was."""

    def __init__(self, page: Page, beat: float = 0, slice_seconds: float = _SLICE_SECONDS) -> None:
        """With a `beat`, it waits that many seconds after every step, for work that is to be watched."""
        self._page, self._beat, self._slice_seconds = page, beat, slice_seconds
        self._task: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(
        self,
        steps: Iterable[object],
        done: Callable[[], object] = lambda: None,
        report: Callable[[Any], object] = lambda step: None,
    ) -> None:
        """Go through the steps, and then call `done`. Now and then `report` gets the latest."""
        self.cancel()
        self._task = self._page.run(self._carry_on(steps, done, report))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _carry_on(
        self, steps: Iterable[object], done: Callable[[], object], report: Callable[[Any], object]
    ) -> None:
        paused = reported = time.monotonic()
        for step in steps:
            if (now := time.monotonic()) - paused > self._slice_seconds or self._beat:
                if now - reported > _SECONDS_BETWEEN_REPORTS:
                    reported = now
                    report(step)
                await asyncio.sleep(self._beat or _PAUSE_SECONDS)
                paused = time.monotonic()
        self._task = None
        done()


def counted(steps: Iterable[object], total: int) -> Iterator[float]:
    """The share that is done, after each step."""
    return (done / total for done, _ in enumerate(steps, 1))


class Progress:
    """A job's progress bar and Stop button. Work that is over quickly never shows them."""

    def __init__(self, page: Page) -> None:
        self._page, self.job = page, Job(page)
        self._paint: Callable[[], object] = lambda: None
        self._share = 0.0
        self._bar = Text(css_classes=["prose", "field"], visible=True)
        self._stop = Button(say("drift.work.stop"), self._stopped)
        self.layout = Line(self._bar, self._stop, visible=False, styles={"align-items": "center"})

    def start(
        self, shares: Iterator[float], paint: Callable[[], object], done: Callable[[], object] | None = None
    ) -> None:
        """`paint` shows what there is so far. At the end comes `done`, or `paint` once more."""

        def work() -> Iterator[None]:
            for share in shares:
                self._share = share
                yield
            self.layout.visible = False

        self._paint, self.layout.visible = paint, False
        self.job.start(work(), done or paint, lambda step: self._show())

    def cancel(self) -> None:
        self.job.cancel()
        self.layout.visible = False

    def _show(self) -> None:
        label = say("drift.work.progress")
        self._bar.display(tag("progress", value=f"{self._share:.2f}", aria_label=label, style="width:100%"))
        self._stop.visible = self.layout.visible = True
        self._paint()

    def _stopped(self) -> None:
        if self.job.is_busy:
            self.job.cancel()
            self._stop.visible = False
            said = Phrase("drift.work.stopped", percent=int(100 * self._share))
            self._bar.display(said)
            self._page.announce(said)
            self._paint()
