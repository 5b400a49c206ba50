from itertools import islice

import pytest

from nextmove.activities.drift.roster import ledger
from nextmove.activities.drift.setup import Setup
from nextmove.activities.sandbox.dials import DIALS, dial
from nextmove.activities.sandbox.replay import Replay
from nextmove.documents.runs import as_csv

ROUNDS = 40
CHANGES = [
    {},
    {"keep": "1/2"},
    {"hazard": "1/5"},
    {"prior": "2, 1/2, 1"},
    {"path": "1,0,0|slide,30,0,1/2,1/2"},
    {"respond": "decayed", "context": "both_last"},
    {"keep": "2/3"},
    {"opponent": "reactive"},
    {"keep": "9/10"},
    {"share": "1/2"},
    {"seed": "9"},
    {"respond": "changepoint"},
    {"actions": "x, y, z"},
    {"payoffs": "1,0,0|0,1,0|0,0,1"},
    {"rounds": "25"},
]


@pytest.mark.parametrize("interrupted", [0, 50])
def test_after_any_change_it_is_the_run_that_one_race_gives(interrupted):
    setup, replay = Setup({"rounds": str(ROUNDS)}), Replay()
    for change in CHANGES:
        setup = setup.changed(**change)
        for dropped in (setup.changed(size="3"), setup):
            list(islice(replay.work(dropped), interrupted))
        list(replay.work(setup))
        (whole, rounds), run = setup.start(), replay.run
        list(rounds)
        assert as_csv(run, setup.strategy.payoffs) == as_csv(whole, setup.strategy.payoffs)
        assert (run.beliefs, run.rang_at) == (whole.beliefs, whole.rang_at)
        assert [ledger(run, name, 20) for name in run.beliefs] == [
            ledger(whole, name, 20) for name in whole.beliefs
        ]


@pytest.mark.parametrize(
    ("change", "beliefs"),
    [({}, 0), ({"keep": "1/2"}, 1), ({"hazard": "1/2"}, 1), ({"share": "0"}, 1), ({"prior": "2"}, 5)],
)
def test_only_what_changed_is_played_again(change, beliefs):
    setup, replay = Setup({"rounds": str(ROUNDS)}), Replay()
    list(replay.work(setup))
    assert len(list(replay.work(setup.changed(**change)))) == beliefs * ROUNDS


def test_the_slow_belief_comes_last():
    setup, replay = Setup({"rounds": str(ROUNDS)}), Replay()
    list(islice(replay.work(setup), ROUNDS * len(setup.names) - 1))
    assert set(setup.names) - replay.run.beliefs.keys() == {"changepoint"}


@pytest.mark.parametrize("name", DIALS)
def test_every_stop_of_a_slider_is_a_setting_that_stands_on_it(name):
    stops = dial(Setup({}), name).stops
    assert [dial(Setup({name: stop}), name) for stop in stops] == [
        (stops, *stop) for stop in enumerate(stops)
    ]


def test_a_typed_value_is_a_stop_and_an_uneven_prior_keeps_its_shape():
    stops, at, text = dial(Setup({"keep": "0.93"}), "keep")
    assert (stops[at - 1 : at + 2], text) == (["11/12", "93/100", "14/15"], "0.93")
    stops, at, _ = dial(Setup({"prior": "4, 2, 2"}), "prior")
    assert stops[at - 1 : at + 2] == ["2, 1, 1", "4, 2, 2", "6, 3, 3"]
