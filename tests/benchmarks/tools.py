"""Timing and reporting. Sides alternate within one run, so that a busy moment costs each the same."""

import time
from statistics import median, quantiles

READING_MS = 1500
"""A learner reads for at least this long before moving to another screen."""

# From the input event to the first frame after Python's answer, with the main thread's stalls alongside.
STOPWATCH = """
globalThis.stopwatch = (() => {
    let began = null, answer = null;
    for (const type of ["click", "keyup", "input", "hashchange"]) {
        addEventListener(type, (event) => ([began, answer] = [event.timeStamp, null]), true);
    }
    new MutationObserver(() => {
        const root = document.documentElement, from = began;
        if (from === null || "busy" in root.dataset || root.dataset.state !== "ready") return;
        began = null;
        const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        answer = painted.then(() => performance.now() - from);
    }).observe(document, { subtree: true, attributeFilter: ["data-busy", "data-state"] });

    const tasks = [], observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return {
        reset: () => (began = answer = null),
        answer: () => answer,
        stalls: () => PerformanceObserver.supportedEntryTypes.includes("longtask")
            ? [...tasks.splice(0), ...observer.takeRecords()].map((task) => task.duration)
            : null,
    };
})();
"""


class MissedSampleError(Exception):
    """Something was not measured, so no figure that would include it can be trusted."""


def measured(sample, what):
    if sample is None:
        raise MissedSampleError(f"{what} was not measured.")
    return sample


def alternate(runs, **sides):
    """The median of what each side's function returns."""
    results = {name: [] for name in sides}
    for _ in range(runs):
        for name, side in sides.items():
            results[name].append(measured(side(), name))
    return {name: median(values) for name, values in results.items()}


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def answer_ms(learner, act):
    """How long the page took to paint its answer to the last input in `act`. Needs STOPWATCH."""
    learner.page.evaluate("stopwatch.reset()")
    act()
    learner.wait()
    return measured(learner.page.evaluate("stopwatch.answer()"), f"The answer at {learner.page.url}")


def longest_stall(learner):
    """Since the last call, in milliseconds. The browser reports none under 50."""
    return max(measured(learner.page.evaluate("stopwatch.stalls()"), "The main thread"), default=0)


def percentile_95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def report(measure, figure, target=""):
    print(f"  {measure:<66} {figure:>30}   {target}", flush=True)


def report_stall(measure, milliseconds):
    report(measure, f"{milliseconds:.0f} ms" if milliseconds else "under 50 ms", "required 100, goal 50")


def spread(milliseconds):
    return f"{median(milliseconds):.0f} ms, {percentile_95(milliseconds):.0f} ms"
