from itertools import takewhile
from statistics import fmean

import pytest

from nextmove import Changepoint, Decayed, Dirichlet, Windowed, opponents, race
from nextmove.activities.drift.setup import Setup
from nextmove.activities.sandbox.trade_off import SEEDS, TradeOff

PRIOR = Dirichlet({"rock": 1, "paper": 1, "scissors": 1})
REMEDIES = {"decayed": Decayed, "windowed": Windowed, "changepoint": Changepoint}


def finished(setup):
    trade_off = TradeOff(setup)
    list(trade_off.work())
    assert trade_off.is_finished
    return trade_off


@pytest.mark.parametrize(("kind", "opening"), [("switch", ("0.7", "0.2", "0.1")), ("reactive", ["1/3"] * 3)])
def test_each_point_is_the_librarys_mean_over_the_seeds(kind, opening):
    setup = Setup({"opponent": kind, "rounds": "20", "seed": "4", "keep": "0.93"})
    sides = opponents.Fixed(dict(zip(PRIOR.actions, opening, strict=True))), setup.opponent

    def mean(belief, opponent):
        races = (
            race({"it": belief, "counts": PRIOR}, opponent, 20, seed, setup.strategy)
            for seed in range(4, 4 + SEEDS)
        )
        return fmean(scored.excess("it")[-1] for scored in races)

    traces = finished(setup).traces()
    assert [trace.dot.value for trace in traces.values()] == ["", "93/100", "20", "1/100"]
    for name, trace in traces.items():
        for point in (*trace.curve[::4], trace.dot):
            belief = REMEDIES[name](PRIOR, point.value) if name in REMEDIES else PRIOR
            assert point[1:] == pytest.approx([mean(belief, opponent) for opponent in sides])


def test_decayed_traces_a_u_against_the_usual_switch():
    trade_off = TradeOff(Setup({}))
    list(
        takewhile(
            lambda step: trade_off.percent < 33,
            (step for at, step in enumerate(trade_off.work()) if not at % 300),
        )
    )
    trace = trade_off.traces()["decayed"]
    points = {point.value: point for point in trace.curve}
    short, middling, long = points["4/5"], points["14/15"], points["99/100"]
    assert trace.seeds == SEEDS
    assert short.current > middling.current < long.current
    assert short.fixed > middling.fixed > long.fixed


def test_what_is_known_is_not_played_again_and_another_prior_is():
    setup = Setup({"rounds": "12"})
    before = finished(setup).traces()
    assert TradeOff(setup.changed(keep="1/2", size="3")).is_finished
    assert len(list(TradeOff(setup.changed(size="4")).work())) == 12 * 2 * SEEDS
    assert TradeOff(setup.changed(prior="1/2")).traces() == {}
    assert finished(setup.changed(prior="1/2")).traces() != before == TradeOff(setup).traces()
