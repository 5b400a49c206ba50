"""Your own log: pasted or opened, and never sent anywhere."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from nextmove.activities.drift.runs import Run
from nextmove.activities.drift.watching import WatchedRace
from nextmove.activities.links import Link
from nextmove.activities.logs.analysis import Findings, contenders, example, rounds_of
from nextmove.activities.logs.columns import read_columns
from nextmove.activities.logs.log import Log, read_log
from nextmove.core.errors import InputError, quoted
from nextmove.core.phrases import Phrase, phrases_under
from nextmove.documents import findings as report
from nextmove.documents.markup import tag
from nextmove.documents.prose import html
from nextmove.tables.sheets import MAX_BYTES, decode
from nextmove.text.plain import plain
from nextmove.views.drift.charts import Scene
from nextmove.views.drift.run import RunStage
from nextmove.views.kit.controls import FileDrop
from nextmove.views.kit.job import Progress, counted
from nextmove.views.kit.lazy import Fold
from nextmove.views.kit.widgets import Button, Field, Line, Menu, Stack, Text, TextArea, columns
from nextmove.views.lesson import Lesson

_say = phrases_under("logs.page")
_GAMES_LISTED = 500
_ROLES = {"column": "automatic", "game": "unused", "context": "unused"}


class LogView(RunStage):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._text = self._pasted = ""
        self._log: Log | None = None
        self._paste = TextArea(plain(_say("paste")), placeholder=plain(_say("placeholder")))
        self._source, self._complaint, self._findings, self._overview = Text(), Text(), Text(), Text()
        drop = FileDrop(plain(_say("file")), self._opened, self._complaint.complain, max_bytes=MAX_BYTES)
        self._roles = {
            role: Menu(plain(_say(role)), [], changed=self._read, visible=False) for role in _ROLES
        }
        self._actions = Field(plain(_say("actions")), self._analyse)
        self._game = Menu(plain(_say("shown")), [], changed=self._show_game)
        self._comparing = Progress(self._page)
        self._compare = Fold(
            plain(_say("compare")), lambda: Stack(self._comparing.layout, self._overview), self._compare_games
        )
        self._games = Stack(self._compare, Line(self._game), visible=False)
        buttons = (
            Button(plain(_say("analyse")), self._analyse, "primary"),
            Button(plain(_say("example")), self._example),
        )
        self.layout = Stack(
            columns(self._paste, drop),
            Line(*self._roles.values(), self._actions),
            Line(*buttons),
            self._source,
            self._complaint,
            self._games,
            self._findings,
            self._run.layout,
        )

    def display(self, link: Link) -> None:
        """A log is never in the link."""

    def _opened(self, files: list[tuple[str, bytes]]) -> None:
        name, content = files[0]
        self._take(decode(content), _say("from_file", name=quoted(name)))

    def _example(self) -> None:
        self._actions.fill("")
        self._take(example(), _say("from_example"), game=plain(Phrase("logs.example.player")))

    def _analyse(self) -> None:
        pasted = self._paste.text
        if pasted.strip() and pasted != self._pasted:
            self._take(pasted, _say("from_paste"))
        else:
            self._read()

    def _take(self, text: str, source: Phrase, **chosen: str) -> None:
        """A new log keeps the columns chosen for the last one, if it has them too."""
        self._text, self._pasted = text, self._paste.text
        self._source.display(tag("p", html(source), class_="note"))
        headings: Sequence[str] = ()
        with suppress(InputError):
            headings = list(read_columns(text).cells)
        for role, menu in self._roles.items():
            options = {plain(_say(_ROLES[role])): "", **{_column_label(name): name for name in headings}}
            value = chosen.get(role, menu.value if menu.value in headings and len(headings) > 1 else "")
            menu.param.update(options=options, value=value, visible=len(headings) > 1)
        self._read()

    def _read(self) -> None:
        self._comparing.cancel()
        self._overview.display()
        chosen = {role: menu.value or "" for role, menu in self._roles.items()}
        try:
            self._log = log = read_log(self._text, actions=self._actions.text.strip(), **chosen)
        except InputError as cause:
            self._complaint.complain(cause)
            self._log, self._games.visible = None, False
            self._findings.display()
            self._run.hide()
            return
        listed = len(log.games) > _GAMES_LISTED and _say(
            "many_games", games=len(log.games), most=_GAMES_LISTED
        )
        self._complaint.display(listed)
        games = {game.name or "–": str(at) for at, game in enumerate(log.games[:_GAMES_LISTED])}
        self._game.param.update(options=games, value="0")
        self._games.visible = len(log.games) > 1
        self._show_game()
        if self._compare.is_open:
            self._compare_games()

    def _show_game(self) -> None:
        if (log := self._log) is None:
            return
        game = log.games[int(self._game.value)]
        run = Run(contenders(game, log.actions))

        def conclude() -> None:
            findings = Findings.of(game, run)
            self._findings.display(*report.remarks(findings), findings.best and report.table(findings))
            self._page.announce(*report.remarks(findings))

        self._findings.display()
        scene = Scene(run, len(game.moves), "counts", max(log.actions, key=game.moves.count))
        self._run.display(
            scene,
            self.parts if game.moves else (),
            counted(map(run.add, rounds_of(game)), len(game.moves)),
            conclude,
        )

    def _compare_games(self) -> None:
        if (log := self._log) is None or len(log.games) == 1:
            return
        games = log.games[:_GAMES_LISTED]
        found: list[Findings] = []

        def work() -> Iterator[None]:
            for game in games:
                scored = WatchedRace(contenders(game, log.actions))
                yield from map(scored.add, rounds_of(game))
                found.append(Findings.of(game, scored))

        steps = counted(work(), sum(len(game.moves) for game in games))
        self._comparing.start(steps, lambda: self._overview.display(found and report.overview(found)))


def _column_label(heading: str) -> str:
    return plain(Phrase("logs.numbered", number=heading)) if heading.isdigit() else heading
