import json
import subprocess
import sys
from statistics import fmean

import pytest

from nextmove import ByContext, Decayed, Dirichlet, opponents, race
from nextmove.activities.drift.setup import OPPONENTS, Setup
from nextmove.activities.lab import challenges
from nextmove.activities.lab.drafts import Drafts, solution
from nextmove.activities.lab.lesson import STEPS
from nextmove.activities.lab.report import Report
from nextmove.activities.lab.running import as_file, run
from nextmove.activities.saved.work import SavedWork
from nextmove.publish import payload
from tests.support.lab_code import NEAR_MISSES, changed

PRIOR = Dirichlet({"rock": 1, "paper": 1, "scissors": 1})
LIBRARY = "from nextmove import *\nprior = Dirichlet({'scissors': 1, 'rock': 1, 'paper': 1})\n"


@pytest.fixture(autouse=True)
def built_targets(monkeypatch):
    """The build's own copy, which spares working them out again."""
    monkeypatch.setattr(challenges.targets, "targets", lambda: json.loads(payload.lab_targets()))


@pytest.mark.parametrize("step", STEPS)
def test_the_solution_passes_and_neither_the_starter_nor_a_near_miss_does(step):
    code, told = NEAR_MISSES[step]
    reports = [run(one, step) for one in (solution(step), Drafts(SavedWork(), step).starter, code)]
    assert [report.outcome for report in reports] == ["passed", "missed", "missed"]
    assert told in str(reports[-1])
    assert str(Report.from_json(reports[0].to_json())) == str(reports[0])


def test_the_targets_are_the_librarys_figures():
    targets = json.loads(payload.lab_targets())
    assert all(list(by_opponent) == list(OPPONENTS) for by_opponent in targets.values())
    for name, belief, kind in (
        ("decayed", Decayed(PRIOR, "19/20"), "gradual"),
        ("your_last", ByContext(PRIOR, "yours"), "reactive"),
    ):
        races = (race({name: belief}, Setup({"opponent": kind}).opponent, seed=seed) for seed in range(1, 21))
        assert targets[name][kind] == pytest.approx(fmean(scored.excess(name)[-1] for scored in races))


@pytest.mark.parametrize(
    ("code", "history", "slip"),
    [
        (changed("count", "sum(counts.values())", "len(seen) or 3"), "['rock']", "left out of the total"),
        (
            changed("count", "sum(counts.values())", "len(seen) + 1"),
            "With nothing seen",
            "only one prior count",
        ),
        (changed("count", "sum(counts.values())", "3"), "['rock']", "the prior’s alone"),
        (
            changed("count", "(counts[a])", "(counts[a] - bool(seen))"),
            "['rock']",
            "not in each action’s count",
        ),
        (changed("count", "in seen:", "in seen[:-1]:"), "['rock']", "last action in seen is not"),
        (changed("count", "in seen:", "in seen[1:]:"), "['rock']", "first action in seen is not"),
        (changed("count", "in seen:", "in seen[-1:]:"), "['rock', 'rock']", "Only the last"),
        (changed("count", " / total", ""), "With nothing seen", "Divide each by their total"),
        (changed("count", "]) / total", "] / total)"), "With nothing seen", "was rounded on the way"),
        (changed("count", "/ total", "// total"), "round 1", "has // rounded"),
        (changed("count", "+= 1", "= 2"), "['rock', 'rock']", "counts once"),
        (changed("count", "dict(PRIOR)", "PRIOR"), "same history", "Copy the prior"),
        (changed("count", "in seen:", "in seen[-40:]:"), "length 41", "forgetting"),
        (
            changed("count", "Fraction(counts[a]) / total", "seen.count(a) / len(seen) if seen else 1 / 3"),
            "['rock']",
            "raw frequencies",
        ),
        (changed("count", "sum(counts.values())", "len(seen)"), "round 1", "prior left out of the total"),
        (changed("count", "Fraction(counts[a]) / total", "seen.count(a)"), "round 1", "prior left out"),
    ],
)
def test_a_miss_shows_the_shortest_history_and_names_the_slip(code, history, slip):
    said = " ".join(run(code, "count").said)
    assert history in said
    assert slip in said


@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        (changed("count", "Fraction(counts[a]) / total", "counts[a] / total"), "passed"),
        (changed("count", "Fraction(counts[a]) / total", "counts[a]"), "passed"),
        (changed("count", "Fraction(counts[a]) / total", "round(counts[a] / total, 6)"), "missed"),
        (changed("count", "predict(seen)", "predict(seen, own=2)"), "passed"),
        (Drafts(SavedWork(), "gauntlet").starter, "passed"),
        (f"{LIBRARY}belief = prior", "passed"),
    ],
)
def test_counting_may_be_written_in_any_numbers_and_any_form(code, outcome):
    assert run(code, "count").outcome == outcome


def test_counting_in_floats_does_not_beat_counts():
    assert (
        run(changed("count", "Fraction(counts[a]) / total", "counts[a] / total"), "forget").outcome
        == "missed"
    )


@pytest.mark.parametrize(
    ("code", "step", "outcome", "said"),
    [
        (changed("count", ": 1", ": 10"), "forget", "missed", "has not let go"),
        (changed("forget", "= 25", "= 150"), "forget", "passed", "On the switch"),
        (
            changed(
                "count",
                "        counts[action] += 1",
                "        counts = {a: 1 + 0.9 * (n - 1) + (a == action) for a, n in counts.items()}",
            ),
            "forget",
            "passed",
            "a price",
        ),
        (changed("forget", ": 1", ": 0") + "\nPRIOR['rock'] = 1", "forget", "missed", "a weight of 0"),
        ("def predict(seen): return [1, 0, 0]", "switch", "missed", "a weight of 0"),
    ],
)
def test_only_forgetting_passes_for_it_and_an_infinite_loss_is_explained(code, step, outcome, said):
    report = run(code, step)
    assert (report.outcome, said in str(report)) == (outcome, True)


def test_a_guess_that_ignores_the_game_does_not_pass_for_using_the_last_round():
    assert run("def predict(seen): return [1, 1, 1]", "react").outcome == "missed"


def test_code_is_given_only_the_past_and_cannot_spoil_it():
    code = """
calls = []
def predict(seen, yours, memory):
    calls.append((list(seen), list(yours), len(memory)))
    memory[len(memory)] = seen.clear(), yours.clear()
    return [1, 1, 1]
"""
    names = {}
    exec(code, names)
    challenges.CHALLENGES["switch"].judge(names, challenges.Track(lambda games: None))
    rounds = race({}, Setup({}).opponent).rounds
    past = [
        ([one.theirs for one in rounds[:at]], [one.yours for one in rounds[:at]], at) for at in range(300)
    ]
    assert names["calls"][300:] == past


def test_subclasses_race_as_in_the_library_with_floats_and_a_fresh_start_each_game():
    code = f"""{LIBRARY}
class Cycle(opponents.Opponent):
    actions, played = ("rock", "paper", "scissors"), 0
    def odds(self, history):
        self.played += 1
        return {{a: 0.5 if self.played % 3 == i else 0.25 for i, a in enumerate(self.actions)}}
belief, opponent, victim = ByContext(prior, "yours"), Cycle(), "counts"
"""

    class Cycle(opponents.Opponent):
        actions = PRIOR.actions

        def odds(self, history):
            return {one: 1 + ((len(history) + 1) % 3 == at) for at, one in enumerate(self.actions)}

    scored = race({"yours": ByContext(PRIOR, "yours"), "counts": PRIOR}, Cycle())
    figures = f"Yours {scored.excess('yours')[-1]:.1f}, Counts {scored.excess('counts')[-1]:.1f}."
    assert run(code, "free").plots[-1].summary.endswith(figures)
    assert run(code, "fool").outcome == "passed"


@pytest.mark.parametrize(
    ("code", "step", "lines", "said"),
    [
        ("x = 1\ndef predict(seen)\n  pass", "count", [2], "SyntaxError: expected ':'"),
        ("def predict(seen):\nreturn 1", "count", [2], "IndentationError"),
        ("x = '\0'", "free", [], "null bytes"),
        (
            "def f(s):\n  return 1 / (7 - len(s))\ndef predict(s):\n  return [f(s), 1, 1]",
            "count",
            [4, 2],
            "round 8",
        ),
        (f"{LIBRARY}\nprior.observe('lizard')", "free", [4], "“lizard” is not one of the actions"),
        ("def f(): f()\n\nf()", "free", [3, 1], "RecursionError"),
        ("raise SystemExit", "free", [1], "SystemExit"),
        ("raise ValueError('x' * 10**6)", "free", [1], "ValueError: xxx"),
        ("def predict(seen): pass", "forget", [], "Is its return missing?"),
        (
            "def predict(seen): return 'rock'",
            "forget",
            [],
            "returned 'rock'. Expected a weight for each action",
        ),
        ("def predict(seen): return [1, 1]", "forget", [], "Expected a weight for each action"),
        ("def predict(seen): return {'rock': 1}", "forget", [], "no weight for 'paper'"),
        (
            "def predict(s): return dict(rock=1, paper=1, scissors=1, well=1)",
            "forget",
            [],
            "'well' is not an",
        ),
        ("def predict(seen): return ['1', 1, 1]", "forget", [], "an integer, a Fraction or a finite float"),
        ("def predict(seen): return [1e999, 1, 1]", "forget", [], "finite float"),
        ("def predict(seen): return [5 - len(seen), 1, 1]", "forget", [], "round 7"),
        ("def predict(): pass", "forget", [], "must be a function of (seen)"),
        ("def predict(prior, seen): pass", "forget", [], "by those names"),
        ("predict = 3", "forget", [], "must be a function of (seen)"),
        ("", "count", [], "Define a function called predict"),
        (f"{LIBRARY}belief = Dirichlet", "forget", [], "make a Belief and call it belief"),
        (f"{LIBRARY}belief = Dirichlet(dict(a=1, b=1))", "free", [], "must be those three"),
        (
            f"{LIBRARY}class B(Dirichlet):\n  def learn(s, i): pass\nbelief = B(prior.alpha)",
            "free",
            [],
            "learn must return",
        ),
        ("victim = 'Count'\ndef play(seen): return 'rock'", "fool", [], 'one of "counts", "decayed"'),
        ("victim = 'counts'", "fool", [], "Define a function called play"),
        ("victim = 'counts'\ndef play(seen): return 'Rock'", "fool", [], 'Expected "rock", "paper"'),
        (
            f"{LIBRARY}class B(Belief):\n  def __init__(s): s.n = 0\n  odds = learn = id\nB()",
            "free",
            [6, 4],
            "frozen dataclass",
        ),
    ],
)
def test_a_mistake_shows_only_the_learners_lines(code, step, lines, said):
    report = run(code, step)
    assert (report.outcome, [number for number, _ in report.fault.lines]) == ("failed", lines)
    assert said in str(report)
    assert ".py" not in str(report)
    assert len(str(report)) < 1_000


def test_a_belief_that_rules_an_action_out_loses_infinitely():
    report = run("def predict(seen): return [1, 1, 0]", "gauntlet")
    assert "Yours averages ∞" in str(Report.from_json(report.to_json()))
    assert run("victim = 'frequency'\ndef play(seen): return [1, 1, 1]", "fool").outcome == "passed"


@pytest.mark.parametrize(
    "code",
    [
        "import random\ndef predict(seen): return [random.random() for _ in 'rps']",
        "def predict(seen):\n  return 1 / 0",
    ],
)
def test_a_downloaded_file_says_the_same_without_numpy(code, tmp_path):
    (tmp_path / "mine.py").write_text(as_file(code, "forget"), encoding="utf-8")
    (tmp_path / "numpy.py").write_text("raise ImportError", encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "-X", "utf8", tmp_path / "mine.py"], encoding="utf-8")
    assert printed == f"{run(code, 'forget')}\n"
