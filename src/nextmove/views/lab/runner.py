"""The page's side of the lab's own Python, which site/js/lab/runner.js keeps."""

from collections.abc import Callable
from typing import NamedTuple

from nextmove.activities.lab import limits
from nextmove.activities.lab.report import Report
from nextmove.text.plain import say
from nextmove.views.page import Page


class News(NamedTuple):
    printed: str
    games: int
    report: Report | None
    """None while the code is running."""


class Runner:
    def __init__(self, page: Page, heard: Callable[[News], object]) -> None:
        self._page, self._heard = page, heard
        self._number, self.is_running = 0, False
        page.param.watch(lambda event: self._hear(**event.new), "lab_news")

    def run(self, code: str, step: str) -> None:
        """In place of any run that is under way."""
        self._number, self.is_running = self._number + 1, True
        self._page.send("run_in_lab", number=self._number, job={"code": code, "step": step})

    def stop(self) -> None:
        self._page.send("stop_lab")

    def abandon(self) -> None:
        """Stop, and hear no more of it."""
        self._number, self.is_running = self._number + 1, False
        self.stop()

    def _hear(self, number: int, printed: str, games: int, report: str | None, ended: str | None) -> None:
        if number != self._number:
            return
        result = Report.from_json(report) if report else None
        if ended:
            result = Report("failed", [say("lab.faults.ended", case=ended, seconds=limits.MAX_SECONDS)])
        self.is_running = result is None
        self._heard(News(printed, games, result))
