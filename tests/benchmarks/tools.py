"""Timing and reporting. Sides alternate within one run, so that a busy moment costs each the same."""

import time
from statistics import median, quantiles

READING_MS = 1500
"""A learner reads for at least this long before moving to another screen."""

# From the input event to the first frame after Python's answer, with the main thread's stalls alongside.
STOPWATCH = """
globalThis.answers = [];
globalThis.stalls = [];
(() => {
    let began = 0;
    for (const type of ["click", "keyup", "input", "hashchange"]) {
        addEventListener(type, (event) => (began = event.timeStamp), true);
    }
    new MutationObserver(() => {
        const root = document.documentElement, from = began;
        if (!from || "busy" in root.dataset || root.dataset.state !== "ready") return;
        began = 0;
        requestAnimationFrame(() => setTimeout(() => answers.push(performance.now() - from)));
    }).observe(document, { subtree: true, attributeFilter: ["data-busy", "data-state"] });
    new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
})();
"""


def alternate(runs, **sides):
    """The median of what each side's function returns."""
    results = {name: [] for name in sides}
    for _ in range(runs):
        for name, side in sides.items():
            results[name].append(side())
    return {name: median(values) for name, values in results.items()}


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def answer_ms(learner, act):
    """How long the page took to paint its answer to the last input in `act`. Needs STOPWATCH."""
    learner.page.evaluate("answers.length = 0")
    act()
    learner.wait()
    return learner.page.evaluate("new Promise((done) => setTimeout(() => done(answers.at(-1) ?? 0), 40))")


def longest_stall(learner):
    """Since the last call, in milliseconds. The browser reports none under 50."""
    return max(learner.page.evaluate("stalls.splice(0)"), default=0)


def percentile_95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def report(measure, figure, target=""):
    print(f"  {measure:<66} {figure:>30}   {target}", flush=True)


def report_stall(measure, milliseconds):
    report(measure, f"{milliseconds:.0f} ms" if milliseconds else "under 50 ms", "required 100, goal 50")
