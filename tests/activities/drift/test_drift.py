import csv
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import islice
from math import inf, log2

import pytest
from scipy.optimize import brentq
from scipy.stats import beta

from nextmove import Dirichlet, HiddenType, InputError, Payoffs, Race, Round, Strategy, opponents, race
from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.lesson import lesson_questions
from nextmove.activities.drift.repeats import Repeats
from nextmove.activities.drift.roster import BELIEFS, CONTEXTS, band, ledger, lineup
from nextmove.activities.drift.setup import OPPONENTS, Setup
from nextmove.activities.drift.trials import Trial
from nextmove.activities.sandbox.by_hand import Mirror, Mystery
from nextmove.core.belief import shares
from nextmove.core.changepoint import Changepoint
from nextmove.documents.prose import html
from nextmove.documents.runs import as_csv
from nextmove.questions.marking import Outcome
from nextmove.text.plain import plain

RPS = ("rock", "paper", "scissors")
GAME, EVEN = Payoffs.cycle(RPS), Dirichlet(dict.fromkeys(RPS, 1))
HABIT = dict(zip(RPS, ("0.7", "0.2", "0.1"), strict=True))
MIRRORED = dict(zip(RPS, ("0.1", "0.2", "0.7"), strict=True))


def played(names=(), **settings):
    run, work = Setup(settings).start(names)
    list(work)
    return run


def rates(opponent, *yours):
    return shares(list(opponent.odds([Round("rock", action) for action in yours]).values()))


def tenths(*parts):
    return [Fraction(part, 10) for part in parts]


def test_importing_the_library_loads_no_numpy():
    subprocess.run(
        [sys.executable, "-c", "import nextmove, sys; assert 'numpy' not in sys.modules"], check=True
    )


def test_each_opponents_true_rates():
    switch, gradual = opponents.Switch(HABIT, MIRRORED, at=2), opponents.Gradual(HABIT, MIRRORED, over=3)
    steps = [["rock"] * count for count in range(4)]
    assert [rates(switch, *yours)[0] for yours in steps] == tenths(7, 7, 1, 1)
    assert [rates(gradual, *yours)[0] for yours in steps] == tenths(7, 4, 1, 1)
    pattern = opponents.Pattern(RPS, ["rock", "rock", "paper"], strength="0.7")
    assert [rates(pattern, *yours)[0] for yours in steps] == tenths(8, 8, 1, 8)
    reactive = opponents.Reactive(GAME, strength="0.7")
    assert rates(reactive) == [Fraction(1, 3)] * 3
    assert rates(reactive, "paper", "rock") == tenths(1, 8, 1)


def test_the_adaptive_opponent_minds_only_being_exploited():
    adaptive = opponents.Adaptive(HABIT, GAME, strength="0.7")
    assert rates(adaptive, *["paper"] * 15) == rates(adaptive, *["scissors"] * 20) == tenths(7, 2, 1)
    assert rates(adaptive, *["paper"] * 20, *["rock"] * 4) == tenths(1, 1, 8)
    assert rates(adaptive, *["paper"] * 20, *["rock"] * 5) == tenths(7, 2, 1)


def test_a_seed_is_one_game_everywhere():
    rounds = race({}, opponents.Fixed(HABIT), rounds=20, seed=1).rounds
    assert "".join(one.theirs[0] for one in rounds) == "ssrrpprrrrrrrrpssrrr"
    assert "".join(one.yours[0] for one in rounds) == "rpppprrsrrspspprpsps"


def test_their_draws_follow_their_rates_whatever_you_play():
    opponent = opponents.Fixed({"rock": "3/4", "paper": 0, "scissors": "1/4"})
    theirs = [one.theirs for one in race({}, opponent, 4_000).rounds]
    assert (theirs.count("rock"), theirs.count("paper")) == (pytest.approx(3_000, abs=90), 0)
    exploited = race({"it": EVEN}, opponent, 50, strategy=Strategy(GAME, "it"))
    assert [one.theirs for one in exploited.rounds] == theirs[:50]


@pytest.mark.parametrize(("share", "paper"), [(1, 1), ("1/2", 2 / 3), (0, 1 / 3)])
def test_the_best_response_is_played_in_the_chosen_share(share, paper):
    strategy = Strategy(GAME, "it", share)
    rounds = race(
        {"it": EVEN}, opponents.Fixed({"rock": 1, "paper": 0, "scissors": 0}), 2_000, 1, strategy
    ).rounds
    yours = [one.yours for one in rounds]
    assert yours.count("paper") / 2_000 == pytest.approx(paper, abs=0.03)
    assert strategy.scores(rounds)[-1] == yours.count("paper") - yours.count("scissors")


def test_excess_is_loss_beyond_the_truths_and_may_be_infinite():
    run = played(rounds="40")
    theirs = [one.theirs for one in run.rounds]
    truth = opponents.Switch(HABIT, MIRRORED, 20)
    known = sum(log2(rates(truth, *theirs[:at])[RPS.index(action)]) for at, action in enumerate(theirs))
    assert run.excess("counts")[-1] == pytest.approx(known - log2(EVEN.probability(*theirs)))
    assert run.excess("frequency")[-1] == inf


def test_a_refused_round_leaves_the_race_whole():
    scored = Race({"counts": EVEN, "sure": HiddenType({"only": {"rock": 1, "paper": 0, "scissors": 0}})})
    with pytest.raises(InputError, match="impossible"):
        scored.add(Round("paper"))
    assert (scored.rounds, scored.losses["counts"], scored.beliefs["counts"]) == ([], [], EVEN)


@pytest.mark.parametrize("kind", OPPONENTS)
@pytest.mark.parametrize("actions", ["a b", "a b c d e f g h"])
def test_every_opponent_plays_with_few_actions_and_many(kind, actions):
    run = played(opponent=kind, actions=actions, rounds="30")
    assert [sum(truth) for truth in run.truths] == pytest.approx([1] * 30)
    assert run.loss("counts") < inf


@pytest.mark.parametrize("name", lineup(*CONTEXTS))
def test_a_ledger_gives_the_prediction_that_was_scored(name):
    run = played([name, "counts"], rounds="40", share="0", prior="2, 1/2, 1")
    for number in (1, 2, 16, 17, 18, 40):
        shown = ledger(run, name, number)
        assert list(map(float, shown.prediction.values())) == run.predictions[name][number - 1]
        *rows, last = [row[1:] for row in shown.rows]
        if name in ("changepoint", "kinds"):
            assert tuple(sum(row[0] * row[at] for row in rows) for at in (1, 2, 3)) == last[1:]
            assert sum(row[0] for row in rows) == 1
        else:
            assert all((prior + seen) == chance * sum(last[:2]) for prior, seen, chance in rows)
        assert all(map(html, (shown.rule, shown.header, *shown.rows)))


def test_the_belief_about_when_the_change_came():
    run = played(rounds="60", prior="1/3")
    exact = run.beliefs["changepoint"].weights.values()
    assert run.changes[-1].weights == pytest.approx(list(map(float, exact)), abs=1e-12)


def test_bands_agree_with_scipy_and_rules_have_none():
    run = played(rounds="50")
    seen = [one.theirs for one in run.rounds[:-1]]

    def marginal(ledger):
        return beta(float(ledger.alpha["paper"]), float(ledger.total - ledger.alpha["paper"]))

    def mixture(weights, ledgers):
        parts = [(float(weight), marginal(one)) for weight, one in zip(weights, ledgers, strict=True)]
        return [
            brentq(lambda x, p: sum(w * part.cdf(x) for w, part in parts) - p, 0, 1, (p,))
            for p in (0.05, 0.95)
        ]

    kinds, runs = (run.priors[name].observe(*seen) for name in ("kinds", "changepoint"))
    expected = {
        "counts": mixture([1], [EVEN.observe(*seen)]),
        "their_last": mixture([1], [run.priors["their_last"].observe(*seen).current]),
        "kinds": mixture(kinds.weights.values(), kinds.kinds.values()),
        "changepoint": mixture(runs.weights.values(), [EVEN.observe(*seen[at:]) for at in range(50)]),
    }
    for name in run.beliefs:
        ends = list(band(run, name, "paper"))
        assert len(ends) == (50 if name in expected else 0)
        assert not ends or ends[-1] == pytest.approx(expected[name], abs=0.002)


@pytest.mark.parametrize(
    ("name", "outcome"),
    {
        "fixed": "close",
        "switch": "between",
        "forgetting": "counts",
        "sudden": "changepoint",
        "gradual": "decayed",
        "alarm": "later",
        "reactive": "more",
        "kinds": "some",
        "exploit": "half",
    }.items(),
)
def test_each_experiment_makes_its_point_on_the_opening_seed(name, outcome):
    experiment = EXPERIMENTS[name]
    runs = [played(experiment.names, **setup.settings) for setup in experiment.setups(1).values()]
    for guess in experiment.guesses:
        verdict, why = experiment.explanation(guess, runs)
        assert plain(verdict).startswith("As you guessed") == (guess == outcome)
        assert "{" not in html(why)


def test_a_kept_band_grows_with_its_run():
    run, rounds = Setup({"rounds": "9"}).start()
    for number, _ in enumerate(rounds, 1):
        next(band(run, "counts", "rock"))
        assert len(list(band(run, "counts", "rock"))) == number
    assert list(band(run, "counts", "rock")) == list(band(played(rounds="9"), "counts", "rock"))
    assert list(band(run, "counts", "paper")) != list(band(run, "counts", "rock"))


@pytest.mark.parametrize("ahead", [0, 55, 1_000])
def test_a_trial_is_the_same_however_much_was_played_ahead(ahead):
    experiment = EXPERIMENTS["kinds"]
    trial = Trial(experiment, 6).following
    progress = [*islice(trial.work, ahead), *trial.work]
    assert (progress == sorted(progress), progress[-1]) == (True, 1)
    for name, setup in experiment.setups(7).items():
        assert trial.runs[name].predictions == played(experiment.names, **setup.settings).predictions


def test_repeats_are_the_single_runs_of_their_seeds():
    repeats = Repeats(Setup({"rounds": "60", "seed": "5"}), seeds=3)
    progress = list(repeats.work())
    assert (progress == sorted(progress), progress[-1]) == (True, 1)
    runs = [played(rounds="60", seed=seed) for seed in "567"]
    assert repeats.excesses["decayed"] == [run.excess("decayed")[-1] for run in runs]
    assert repeats.alarms == [run.rang_at for run in runs if run.rang_at]
    assert plain(repeats.table().rows[-1]) == "Raw frequency, ∞, ∞, ∞, 0"


def test_a_long_game_is_repeated_in_300_rounds_with_its_switch_in_proportion():
    shortened = Repeats(Setup({"rounds": "1000", "at": "800"})).setup
    assert (shortened.rounds, shortened.opponent.at) == (300, 240)


@pytest.mark.parametrize(
    "typed", ["0.5,0.25,0.25", "1/2 1/4 1 / 4", "0,5; 0,25; 0,25", "50 %, 25 %, 25 %", "(.5, .25, .25)"]
)
def test_rates_as_people_type_them(typed):
    assert rates(Setup({"rates": typed}).opponent) == [Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)]


def test_settings_follow_a_change_of_actions_or_context():
    setup = Setup({"rates": "1,0,0", "keep": "1/2", "respond": "their_last", "seed": "1"})
    assert setup.changed(actions="a,b").settings == {"actions": "a,b", "keep": "1/2", "respond": "their_last"}
    assert setup.changed(actions="a,b,c").typed["rates"] == "1,0,0"
    assert setup.changed(context="both_last").strategy.respond_to == "both_last"
    assert setup.changed(opponent="reactive").strategy.respond_to == "their_last"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rounds": "1001"}, "from 2 to 1,000"),
        ({"rates": "1/2, 1/2"}, "Give 3 rates"),
        ({"after": "1/2, 1/2, 1/2"}, "sum to 3/2"),
        ({"at": "300"}, "from 1 to 299"),
        ({"opponent": "sly"}, "not an opponent"),
        ({"opponent": "pattern", "pattern": "rock lizard"}, "“lizard” is in the pattern"),
        ({"prior": "0"}, "must be above 0"),
        ({"prior": "1e400"}, "at most"),
        ({"hazard": "1/99999"}, "too fine"),
        ({"payoffs": "1,2,3|4,5,6"}, "3 rows"),
        ({"payoffs": "1e400,2,3|4,5,6|7,8,9"}, "Keep payoffs"),
        ({"respond": "oracle"}, "not a belief"),
    ],
)
def test_bad_settings_name_their_cause(settings, cause):
    with pytest.raises(InputError, match=cause):
        Setup(settings)


def test_six_mysteries_hide_the_six_kinds():
    mysteries = [Mystery(number) for number in range(7, 13)]
    assert {mystery.setup.kind for mystery in mysteries} == set(OPPONENTS)
    for mystery in mysteries:
        mystery.play("paper", 95)
        mystery.play(None, 10)
        assert len(mystery.run.rounds) == 100
        assert Mystery(mystery.number, mystery.initials).run.rounds == mystery.run.rounds
        right = [kind for kind in OPPONENTS if mystery.question.mark(kind).outcome is Outcome.RIGHT]
        assert right == [mystery.setup.kind]


def test_a_cycling_learner_is_caught_by_context():
    mirror = Mirror("rps" * 100)
    mirror.play("rock")
    assert plain(mirror.standing, "sentences").startswith(
        "Round 300 of 300: you played scissors. By their last action"
    )
    with pytest.raises(InputError, match="letters r, p and s"):
        Mirror("rpx")


@pytest.mark.parametrize(
    ("moves", "said"),
    [("r", "No belief leads yet"), ("rp", "By their last action predicts"), ("rr", "Raw frequency predicts")],
)
def test_a_leader_is_named_only_once_one_leads(moves, said):
    assert said in plain(Mirror(moves).standing)


def test_the_lessons_exact_answers():
    questions = [question for step in lesson_questions().values() for question in step]
    assert [q.right_answer for q in questions] == [
        "4/5",
        "8/15",
        "13/20",
        "1/4",
        "1/20",
        "0",
    ]
    for question in questions:
        assert html((question.prompt, question.hint, question.solution))
        for mistake in question.mistakes:
            assert mistake.name in question.mark(str(mistake.value)).mistakes


def test_a_run_as_csv_keeps_text_as_text():
    setup = Setup({"actions": "=1+1, b", "rounds": "9", "share": "0"})
    run = played(**setup.settings)
    rows = list(csv.DictReader(as_csv(run, setup.strategy.payoffs).removeprefix("\ufeff").splitlines()))
    assert {row["their_move"] for row in rows} == {"'=1+1", "b"}
    assert sum(float(row["payoff"]) for row in rows) == setup.strategy.scores(run.rounds)[-1]
    assert sum(float(row["counts_bits"]) for row in rows) == pytest.approx(run.loss("counts"))
    assert (rows[0]["truth_p_b"], rows[0]["changepoint_p_b"]) == ("0.3", "0.5")


def test_past_three_actions_the_rest_share_a_corner():
    run, work = Setup({"opponent": "fixed", "actions": "a b c d", "rates": "0 0 1 0", "rounds": "5"}).start()
    list(work)
    corners, shares = run.in_three("b", [[0.125, 0.5, 0.25, 0.125]])
    assert (corners, shares.tolist()) == (("b", "c"), [[0.5, 0.25, 0.25]])


def test_a_second_change_point_model_has_its_own_ledger_and_band(monkeypatch):
    monkeypatch.setitem(
        BELIEFS,
        "jumpy",
        replace(BELIEFS["changepoint"], make=partial(Changepoint, hazard="1/2"), settings={}),
    )
    second, first = (
        Setup({"rounds": "20", "respond": "changepoint", "share": "0"}).start(names)
        for names in (["changepoint", "jumpy"], ["jumpy", "changepoint"])
    )
    list(second[1]), list(first[1])
    assert ledger(second[0], "jumpy", 20).prediction == second[0].belief_in("jumpy", 20).predict()
    assert list(band(second[0], "jumpy", "rock")) == list(band(first[0], "jumpy", "rock"))
