"""What #drift asks. A question with an exact answer comes before the experiment that relies on it."""

from collections.abc import Mapping, Sequence

from nextmove.activities.catalogue import LessonPlan
from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.logs.moves import PAPER, ROCK, SCISSORS, USUAL_ACTIONS
from nextmove.core.changepoint import Changepoint
from nextmove.core.decisions import Payoffs
from nextmove.core.dirichlet import Dirichlet
from nextmove.core.forgetting import Decayed, Windowed
from nextmove.core.working import difference, product, quotient, total
from nextmove.questions.answers.counts import ledger, ledger_of_counts, prediction
from nextmove.questions.answers.decisions import after_watching, outcomes, outlook
from nextmove.questions.marking import Mistake, Question, ask


def steps() -> Mapping[str, Sequence[Question]]:
    guesses = {name: [experiment.question] for name, experiment in EXPERIMENTS.items()}
    return {**guesses, **lesson_questions()}


def lesson_questions() -> dict[str, list[Question]]:
    """Those with exact answers."""
    return {"remedies": _remedies(), "acting": _acting()}


LESSON = LessonPlan(steps)


def _remedies() -> list[Question]:
    prior, seen = Dirichlet({ROCK: 1, PAPER: 1}), (ROCK,) * 4 + (PAPER,) * 4
    decayed, windowed = Decayed(prior, "1/2"), Windowed(prior, 3)
    changepoint = Changepoint(prior, "1/10")
    faded, short = decayed.observe(ROCK, ROCK, PAPER).counts, (ROCK, ROCK, PAPER)
    stays, changes = changepoint.observe(ROCK).weights.values()
    kept, fresh = prior.observe(ROCK).probability(ROCK), prior.probability(ROCK)
    named = {"counts": prior, "decayed": decayed, "windowed": windowed, "changepoint": changepoint}
    return [
        ask(
            "drift_questions.windowed",
            prediction(prior, windowed.observe(*seen).window, PAPER),
            Mistake("never_forgot", prediction(prior, seen, PAPER)),
            Mistake("raw_frequency", quotient(windowed.size, windowed.size)),
            Mistake("forgot_the_newest", prediction(prior, seen[: windowed.size], PAPER)),
            counting=ledger_of_counts(prior, windowed.observe(*seen).counts.values(), "window"),
        ),
        ask(
            "drift_questions.decayed",
            quotient(total(prior.alpha[PAPER], faded[PAPER]), total(prior.total, *faded.values())),
            Mistake("never_forgot", prediction(prior, short, PAPER)),
            Mistake("raw_frequency", quotient(faded[PAPER], total(*faded.values()))),
            counting=ledger_of_counts(prior, faded.values(), "decayed"),
        ),
        ask(
            "drift_questions.changepoint",
            total(product(stays, kept), product(changes, fresh)),
            Mistake("never_forgot", kept),
            Mistake("hazard_reversed", total(product(changes, kept), product(stays, fresh))),
            counting=ledger(prior, [ROCK]),
            values={name: float(one.probability(*seen)) for name, one in named.items()},
        ),
    ]


def _acting() -> list[Question]:
    game, wide, narrow = Payoffs.cycle(USUAL_ACTIONS), _counts(2, 1, 1), _counts(20, 10, 10)

    def watching(name: str, belief: Dirichlet) -> Question:
        after = after_watching(game, belief)
        worth = difference(after, game.expected(belief)[PAPER])
        return ask(
            f"drift_questions.{name}",
            worth,
            Mistake("payoff_as_gain", after),
            asks_for="number",
            given=outlook(game, belief),
        )

    wins, loses = wide.probability(ROCK), wide.probability(SCISSORS)
    return [
        ask(
            "drift_questions.expected",
            difference(wins, loses),
            Mistake("ignored_losses", wins),
            Mistake("swapped_sides", difference(loses, wins)),
            asks_for="number",
            counting=outcomes(game, wide, PAPER),
        ),
        watching("watch_wide", wide),
        watching("watch_narrow", narrow),
    ]


def _counts(*alpha: int) -> Dirichlet:
    return Dirichlet(dict(zip(USUAL_ACTIONS, alpha, strict=True)))
