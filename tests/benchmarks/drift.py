"""Drift: the table of losses, the exact change-point model, and the experiments in the browser."""

from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from math import inf
from random import Random
from statistics import fmean, median, stdev

from nextmove import Changepoint, Dirichlet
from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.repeats import Repeats
from nextmove.activities.drift.roster import REMEDIES
from nextmove.activities.drift.setup import Setup
from tests.benchmarks.tools import READING_MS, alternate, report, seconds
from tests.support.plain_changepoint import plain_predictions

RUNS = 200

# Bits lost by each of REMEDIES, as means of 200 runs that were made independently of this code.
EXPECTED = {
    "fixed": (6.2, 11.8, 18.7, 9.5),
    "switch": (115.1, 26.8, 28.1, 18.0),
    "gradual": (41.3, 13.0, 19.6, 15.8),
}

UNTIL_PLOTTED = """async (button, [screen, plots]) => {
    const within = (node) => [...(node.shadowRoot ?? node).querySelectorAll("*")]
        .flatMap((child) => (child.shadowRoot ? within(child) : [child]));
    const isShownTitle = (node) => node.matches(".chart-title") && node.checkVisibility();
    if (within(screen).filter(isShownTitle).length >= plots) throw new Error("There is no plot to wait for.");
    const began = performance.now();
    button.click();
    while (within(screen).filter(isShownTitle).length < plots) await new Promise(requestAnimationFrame);
    await new Promise(setTimeout);
    return performance.now() - began;
}"""


def run(bench):
    table_of_losses()
    against_plain_fractions()
    experiments(bench)


def experiments(bench):
    times = []
    with bench.visit("#drift") as me:
        for name, experiment in EXPERIMENTS.items():
            me.go(f"#drift?step={name}").page.wait_for_timeout(READING_MS)
            me.visible("[type=radio]").first.check()
            plots = len(set(experiment.plots) - {"rounds"})
            screen = me.wait().visible(".screen").element_handle()
            times.append(me.control("button", "Run the game").evaluate(UNTIL_PLOTTED, [screen, plots]))
    report("An experiment, to its last plot: median, slowest", f"{median(times):.0f} ms, {max(times):.0f} ms")


def table_of_losses():
    with ProcessPoolExecutor() as pool:
        results = dict(zip(EXPECTED, pool.map(repeated, EXPECTED), strict=True))
    for kind, (excesses, _) in results.items():
        for name, expected in zip(REMEDIES, EXPECTED[kind], strict=True):
            # Both this mean and the expected one carry sampling error.
            mean, error = fmean(excesses[name]), stdev(excesses[name]) * (2 / RUNS) ** 0.5
            verdict = "agrees" if abs(mean - expected) <= 3 * error else "DISAGREES"
            report(f"Bits lost, {kind}, {name}", f"{mean:.1f} ± {error:.1f}", f"{expected}: {verdict}")
    report(f"False alarms in {RUNS} runs", str(len(results["fixed"][1])), "0")
    rang = results["switch"][1]
    silent = [inf] * (RUNS - len(rang))
    report("Median delay of the alarm, in rounds", f"{median(rang + silent) - 150:g}", "13")


def repeated(kind):
    repeats = Repeats(Setup({"opponent": kind}), REMEDIES, RUNS)
    for _ in repeats.work():
        pass
    return repeats.excesses, repeats.alarms


def against_plain_fractions():
    indices = Random(1).choices(range(3), (7, 2, 1), k=300)

    def exact():
        belief = Changepoint(Dirichlet({"a": 1, "b": 1, "c": 1}), "1/100")
        for index in indices:
            belief.odds()
            belief = belief.learn(index)

    def plain():
        list(plain_predictions((1, 1, 1), Fraction(1, 100), indices))

    taken = alternate(3, exact=lambda: seconds(exact), plain=lambda: seconds(plain))
    figure = f"{taken['plain'] / taken['exact']:.0f} × faster ({taken['exact'] * 1000:.0f} ms)"
    report("Change-point over 300 rounds, against plain fractions", figure, "at least 20 ×")
