"""The sandbox's settings. They are kept as typed, which is also how a link carries them."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

from nextmove.activities.drift import opponents
from nextmove.activities.drift.acting import Match, Strategy
from nextmove.activities.drift.drawing import Drawing
from nextmove.activities.drift.roster import CONTEXTS, MAX_ROUNDS, SETTINGS, Roster, coarse, lineup
from nextmove.activities.drift.scoring import Round
from nextmove.activities.links import MAX_LENGTH, Link
from nextmove.activities.logs.moves import USUAL_ACTIONS, read_actions, read_moves
from nextmove.core.belief import over_common_denominator
from nextmove.core.decisions import Payoffs
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.errors import quoted, refusal
from nextmove.core.numbers import Number, read_number, read_whole
from nextmove.core.phrases import Phrase
from nextmove.tables.number_lists import split_numbers
from nextmove.text.plain import plain

if TYPE_CHECKING:
    from nextmove.activities.drift.runs import Run

OPPONENTS = {
    "fixed": ("rates",),
    "switch": ("rates", "after", "at"),
    "gradual": ("rates", "after"),
    "pattern": ("pattern", "strength"),
    "reactive": ("strength",),
    "adaptive": ("rates", "strength"),
}
"""Each ready-made kind of opponent, and the settings that are its own."""
DRAWN = "drawn"
"""The kind that `path` describes."""

MAX_SEED = 10**9
MAX_SIZE = 10**6
_LONGEST_LINK = MAX_LENGTH - 600
"""It leaves room for the games played by hand, and for the page's own settings."""
_BY_ACTION = ("rates", "after", "pattern", "prior", "payoffs")


class Setup:
    """An opponent, the beliefs that predict it and your way of responding.

    >>> Setup({"opponent": "gradual", "actions": "left, right"}).typed["after"]
    '3/10, 7/10'
    """

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.actions = read_actions(settings.get("actions") or USUAL_ACTIONS, USUAL_ACTIONS)
        self.rounds = _read_rounds(settings)
        path = settings.get("path", "").strip()
        self.own_drawing = Drawing.read(path, self.actions, self.rounds) if path else None
        """It is kept while a ready-made opponent plays."""
        self.kinds = (*OPPONENTS, DRAWN) if path else tuple(OPPONENTS)
        self.kind = _one_of(settings.get("opponent") or self._usual_kind, self.kinds, "opponent")
        defaults = self._defaults()
        self.settings = {
            name: text
            for name in defaults
            if (text := settings.get(name, "").strip()) and text != defaults[name]
        }
        """What a link must carry."""
        self.typed = typed = defaults | self.settings
        self.seed = read_whole(typed["seed"], Phrase("fields.seed"), 0, MAX_SEED)
        self.names = lineup(_one_of(typed["context"], CONTEXTS, "context"))
        self.roster = Roster(self._prior(), typed)
        responding = _one_of(typed["respond"], self.names, "respondent")
        self.strategy = Strategy(self._payoffs(), responding, typed["share"])
        self.opponent = self._opponent()

    @property
    def shown(self) -> dict[str, str]:
        """As typed, but with labels for the actions that the learner has not named."""
        labelled = {name: ", ".join(map(plain, self.actions)) for name in ("actions", "pattern")}
        return self.typed | labelled | self.settings

    @property
    def drawing(self) -> Drawing | None:
        """The handles of the opponent who plays, unless they follow a rule."""
        opponent = self.opponent
        return (
            Drawing(self.actions, self.rounds, opponent.handles)
            if isinstance(opponent, opponents.Drawn)
            else None
        )

    @cached_property
    def game(self) -> Hashable:
        """Equal for two setups whose rounds are the same on any one seed."""
        unheeded = ("seed", "prior", "context", *SETTINGS)
        responding = self.roster.beliefs([self.strategy.respond_to]).values()
        return *responding, *(text for name, text in self.typed.items() if name not in unheeded)

    def start(self, names: Sequence[str] = ()) -> tuple["Run", Iterator[Round]]:
        """An empty run, and the work that fills it a round at a time."""
        from nextmove.activities.drift.runs import Run  # It needs NumPy, which the lab's Python lacks.

        run = Run(self.roster.beliefs(names or self.names))
        return run, Match(run, self.opponent, self.seed).play_out(self.rounds, self.strategy)

    def changed(self, **changes: str) -> "Setup":
        """With these settings changed, and those that no longer fit put back to their defaults."""
        settings = self.settings | changes
        stale: list[str] = []
        if (actions := read_actions(settings.get("actions") or USUAL_ACTIONS, USUAL_ACTIONS)) != self.actions:
            stale += _BY_ACTION if len(actions) != len(self.actions) else ["pattern"]
        rounds = _read_rounds(settings)
        if "at" in self.settings and "at" not in changes and rounds != self.rounds:
            settings["at"] = str(max(self._at() * rounds // self.rounds, 1)) if self.kind == "switch" else ""
        if self.own_drawing and "path" not in changes:
            settings["path"] = self.own_drawing.stretched(rounds).recast(actions).text
        if settings.get("respond") in CONTEXTS:
            settings["context"] = settings["respond"] = changes.get("context") or settings["respond"]
        return Setup({name: text for name, text in settings.items() if name in changes or name not in stale})

    def shortened(self, rounds: int) -> "Setup":
        """The same story in at most this many rounds."""
        return self if self.rounds <= rounds else self.changed(rounds=str(rounds))

    def redrawn(self, edit: Callable[[Drawing], Drawing]) -> "Setup":
        """An edit that changes nothing leaves a ready-made opponent as they are."""
        if (drawing := self.drawing) is None or (edited := edit(drawing)) == drawing:
            return self
        setup = self.changed(opponent=DRAWN, path=edited.text)
        if len(str(Link("", setup.settings))) > _LONGEST_LINK:
            raise refusal("drift.errors.long_path")
        return setup

    @property
    def _usual_kind(self) -> str:
        return DRAWN if self.own_drawing else "switch"

    def _defaults(self) -> dict[str, str]:
        others = range(len(self.actions) - 1, 0, -1)
        rates = ["7/10", *(str(Fraction(3 * part, 10 * sum(others))) for part in others)]
        payoffs = Payoffs.cycle(self.actions).table.values()
        return {
            "opponent": self._usual_kind,
            "actions": ", ".join(USUAL_ACTIONS),
            "rounds": "300",
            "seed": "1",
            "rates": ", ".join(rates),
            "after": ", ".join(reversed(rates)),
            "at": str(self.rounds // 2),
            "path": "",
            "pattern": ", ".join(self.actions),
            "strength": "4/5",
            "prior": "1",
            **{name: setting.default for name, setting in SETTINGS.items()},
            "context": "your_last" if self.kind in ("reactive", "adaptive") else "their_last",
            "respond": "counts",
            "share": "1",
            "payoffs": payoffs_as_text(row.values() for row in payoffs),
        }

    def _opponent(self) -> opponents.Opponent:
        if self.own_drawing and self.kind == DRAWN:
            return self.own_drawing.opponent
        rates, strength, payoffs = self._rates, self.typed["strength"], self.strategy.payoffs
        builders: dict[str, Callable[[], opponents.Opponent]] = {
            "fixed": lambda: opponents.Fixed(rates("rates")),
            "switch": lambda: opponents.Switch(rates("rates"), rates("after"), self._at()),
            "gradual": lambda: opponents.Gradual(rates("rates"), rates("after"), self.rounds),
            "pattern": lambda: opponents.Pattern(self.actions, self._cycle(), strength),
            "reactive": lambda: opponents.Reactive(payoffs, strength),
            "adaptive": lambda: opponents.Adaptive(rates("rates"), payoffs, strength),
        }
        return builders[self.kind]()

    def _at(self) -> int:
        return read_whole(self.typed["at"], Phrase("fields.at"), 1, self.rounds - 1)

    def _rates(self, name: str) -> dict[str, str]:
        return self._by_action(split_numbers(self.typed[name], len(self.actions)), "rates")

    def _cycle(self) -> Sequence[str]:
        read = read_moves(self.typed["pattern"], self.actions)
        return [*read.moves, *filter(None, read.skipped)]

    def _prior(self) -> Dirichlet:
        counts = split_numbers(self.typed["prior"], len(self.actions))
        prior = Dirichlet(
            self._by_action(counts * len(self.actions) if len(counts) == 1 else counts, "counts")
        )
        coarse(Fraction(1, prior.unit), Phrase("fields.prior"))
        if prior.total > MAX_SIZE:
            raise refusal("drift.errors.large_prior", most=MAX_SIZE)
        return prior

    def _payoffs(self) -> Payoffs:
        lines = [line for line in re.split(r"[|\n]", self.typed["payoffs"]) if line.strip()]
        rows = self._by_action(lines, "rows")
        table = {
            yours: self._by_action(split_numbers(row, len(self.actions)), "payoffs")
            for yours, row in rows.items()
        }
        values = [read_number(cell) for row in table.values() for cell in row.values()]
        if max(map(abs, values)) > MAX_SIZE or over_common_denominator(values)[1] > MAX_SIZE:
            raise refusal("drift.errors.large_payoffs", most=MAX_SIZE)
        return Payoffs(table)

    def _by_action(self, items: Sequence[str], what: str) -> dict[str, str]:
        if len(items) != len(self.actions):
            key = f"drift.errors.unmatched_{what}"
            raise refusal(key, wanted=len(self.actions), actions=self.actions, count=len(items))
        return dict(zip(self.actions, items, strict=True))


def payoffs_as_text(rows: Iterable[Iterable[Number]]) -> str:
    return " | ".join(", ".join(str(read_number(cell)) for cell in row) for row in rows)


def _read_rounds(settings: Mapping[str, str]) -> int:
    return read_whole(settings.get("rounds") or 300, Phrase("fields.rounds"), 2, MAX_ROUNDS)


def _one_of(typed: str, known: Collection[str], what: str) -> str:
    if typed.lower() not in known:
        raise refusal(f"drift.errors.unknown_{what}", typed=quoted(typed), known=list(known))
    return typed.lower()
