"""Games of rock, paper, scissors that the learner plays. A link carries their moves as initials."""

from math import log2
from random import Random

from nextmove.activities.chance import pick, shuffled
from nextmove.activities.drift.acting import Match
from nextmove.activities.drift.roster import REMEDIES, lineup, title
from nextmove.activities.drift.runs import Run
from nextmove.activities.drift.scoring import Round
from nextmove.activities.drift.setup import OPPONENTS, Setup
from nextmove.activities.logs.moves import USUAL_ACTIONS, read_moves
from nextmove.core.errors import refusal
from nextmove.core.phrases import Name, Phrase
from nextmove.questions.marking import ChoiceQuestion, Option
from nextmove.questions.pictures import Table
from nextmove.text.plain import say

_STRIP = 8


class Mystery:
    """A hidden opponent, whose kind the learner must work out by playing it."""

    ROUNDS = 100

    def __init__(self, number: int, initials: str = "") -> None:
        """Each six numbers in a row, from 1, hide the six kinds in an order of their own."""
        deal, place = divmod(number - 1, len(OPPONENTS))
        kind, dice = shuffled(Random(deal), list(OPPONENTS))[place], Random(number)
        rates = shuffled(dice, ["4/5", "1/10", "1/10"])
        self.number = number
        self.setup = Setup(
            {
                "opponent": kind,
                "rounds": str(self.ROUNDS),
                "rates": ",".join(rates),
                "after": ",".join([*rates[1:], rates[0]]),
                "at": str(35 + pick(dice, [1] * 26)),
                "pattern": ",".join(shuffled(dice, USUAL_ACTIONS)),
                "strength": "9/10",
            }
        )
        self.run = Run(self.setup.roster.beliefs((*REMEDIES, "their_last", "your_last")))
        self._match = Match(self.run, self.setup.opponent, number)
        for yours in _spelt(initials, self.ROUNDS):
            self._match.play(yours)

    def play(self, yours: str | None, times: int = 1) -> None:
        """With None, you play at random."""
        times = min(times, self.ROUNDS - len(self.run.rounds))
        if yours is None:
            list(self._match.play_out(times))
        else:
            for _ in range(times):
                self._match.play(yours)

    @property
    def initials(self) -> str:
        return "".join(str(played.yours)[0] for played in self.run.rounds)

    @property
    def favourite(self) -> str:
        """What they played most in the opening rounds, which is the action whose fate tells most."""
        return max(USUAL_ACTIONS, key=[played.theirs for played in self.run.rounds[:20]].count)

    @property
    def standing(self) -> list[Phrase]:
        if not (rounds := self.run.rounds):
            return [Phrase("drift_play.unstarted", number=self.number, most=self.ROUNDS)]
        score, last = self.setup.strategy.scores(rounds)[-1], rounds[-1]
        return _standing(
            "standing", len(rounds), self.ROUNDS, theirs=last.theirs, yours=last.yours, score=score
        )

    @property
    def strip(self) -> Table | None:
        if not (latest := self.run.rounds[-_STRIP:]):
            return None
        theirs, yours = ([say(f"drift_play.initials.{played[side]}") for played in latest] for side in (0, 1))
        numbers = range(len(self.run.rounds) - len(latest) + 1, len(self.run.rounds) + 1)
        rows = (Phrase("drift_play.they"), *theirs), (Phrase("drift_play.you"), *yours)
        return Table(Phrase("drift_play.strip"), ("", *numbers), rows)

    @property
    def question(self) -> ChoiceQuestion:
        return ChoiceQuestion(
            id=f"mystery-{self.number}",
            prompt=Phrase("drift_play.diagnose"),
            options={
                kind: Option(Phrase(f"drift.opponents.{kind}"), Phrase(f"drift_play.signs.{kind}"))
                for kind in OPPONENTS
            },
            right=self.setup.kind,
            hint=Phrase("drift_play.hint"),
            solution=Phrase(f"drift_play.remedies.{self.setup.kind}"),
        )


class Mirror:
    """The learner is the opponent, and every belief tries to predict them."""

    ROUNDS = 300

    def __init__(self, initials: str = "") -> None:
        self.run = Run(Setup({}).roster.beliefs(lineup("their_last")))
        self.run.add(*map(Round, _spelt(initials, self.ROUNDS)))

    def play(self, action: str) -> None:
        if len(self.run.rounds) < self.ROUNDS:
            self.run.add(Round(action))

    @property
    def initials(self) -> str:
        return "".join(played.theirs[0] for played in self.run.rounds)

    @property
    def standing(self) -> list[Phrase]:
        if not (rounds := self.run.rounds):
            return [Phrase("drift_play.mirror_unstarted")]
        best = self.run.leaders()
        tie = "level" if len(best) == len(self.run.beliefs) else "some_lead"
        figures = {
            "case": "one_leads" if len(best) == 1 else tie,
            "beliefs": tuple(map(title, best)),
            "bits": self.run.loss(best[0]) / len(rounds),
            "even": log2(len(USUAL_ACTIONS)),
        }
        return _standing("mirror_standing", len(rounds), self.ROUNDS, theirs=rounds[-1].theirs, **figures)


def _standing(key: str, number: int, most: int, **figures: object) -> list[Phrase]:
    said = Phrase(f"drift_play.{key}", round=number, most=most, **figures)
    return [said, Phrase("drift_play.over")] if number == most else [said]


def _spelt(initials: str, most: int) -> tuple[str, ...]:
    read = read_moves(initials, list(map(str, USUAL_ACTIONS)))  # By identifier, whatever the language.
    if read.skipped or len(read.moves) > most:
        raise refusal("drift.errors.moves", most=most)
    return tuple(map(Name, read.moves))
