"""The lab's one screen: the editor beside what its code did."""

from nextmove.activities.lab import plots
from nextmove.activities.lab.challenges import CHALLENGES, SEEDS
from nextmove.activities.lab.games import game
from nextmove.activities.lab.lesson import PASSED
from nextmove.activities.lab.running import as_file
from nextmove.activities.links import Link
from nextmove.core.phrases import Phrase
from nextmove.documents.lab import console
from nextmove.documents.markup import tag
from nextmove.text.plain import say
from nextmove.views.kit.widgets import Button, Line, Region, Stack, Text
from nextmove.views.lab.desk import Desk
from nextmove.views.lab.results import Results
from nextmove.views.lab.runner import News, Runner
from nextmove.views.lesson import Lesson, Stage


class Bench(Stage):
    shows_model = False

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        page, self._step, self._running = self._page, "", ""
        self._runner, self._desk, self._results = (
            Runner(page, self._heard),
            Desk(page, self._run),
            Results(page),
        )
        self._progress, self._console = Text(css_classes=["prose", "narrow"]), Text()
        self._stop = Button(say("lab.controls.stop"), self._runner.stop, visible=False)
        self._next = Button(say("lab.controls.next"), page.next_step, visible=False)
        run = Button(say("lab.controls.run"), self._run, "primary")
        download = Button(say("lab.controls.download"), self._download)
        buttons = Line(run, download, self._stop, self._next, self._progress, css_classes=["line", "level"])
        self.layout = Region(
            "bench",
            Stack(self._desk.editor, buttons, self._console),
            Region("results", self._results.verdict, self._results.plots, self._results.table),
            self._desk.folds,
        )

    def display(self, link: Link) -> None:
        self._step = link.settings["step"]
        if self._desk.display(self._step):
            self._abandon()
            against = CHALLENGES[self._step].against
            self._results.clear([plots.of_chances(kind, game(kind, SEEDS[0]), {}) for kind in against])

    def leave(self) -> None:
        if self._runner.is_running:
            self._abandon()

    def _abandon(self) -> None:
        self._runner.abandon()
        self._show(News("", 0, None))

    def _run(self) -> None:
        with self._desk.complaint.complaining():
            self._desk.require_saved()
            self._running = self._desk.code
            self._runner.run(self._desk.code, self._step)
            self._show(News("", 0, None))

    def _heard(self, news: News) -> None:
        self._show(news)
        if report := news.report:
            self._results.display(report)
            self._page.announce(
                Phrase("lab.outcome", case=report.outcome),
                report.fault and report.fault.message,
                *report.said,
            )
            self._page.scroll_to(self._results.verdict)
            topic = self._lesson.topic
            if report.outcome == PASSED and not self._page.work[topic].typed(self._step):
                self._page.work.add(topic, self._step, PASSED)

    def _show(self, news: News) -> None:
        report, games = news.report, CHALLENGES[self._step].games
        bar = tag(
            "progress",
            value=news.games if games else None,
            max=games or None,
            aria_label=say("lab.controls.running"),
            style="width:100%",
        )
        self._stop.visible = self._runner.is_running
        self._progress.display(self._runner.is_running and bar)
        self._console.display(news.printed and console(news.printed))
        self._next.visible = report is not None and report.outcome == PASSED
        lines = report.fault.lines if report and report.fault and self._desk.code == self._running else ()
        self._desk.box.flagged = lines[-1][0] if lines else 0
        if report is None:
            self._results.verdict.display()

    def _download(self) -> None:
        text = as_file(self._desk.code, self._step)
        self._page.download(f"nextmove_{self._step}.py", text.encode(), "text/x-python")
