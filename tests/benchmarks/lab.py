"""The lab: how soon a run is answered."""

from statistics import median

from nextmove.activities.lab.drafts import solution
from nextmove.activities.lab.lesson import STEPS
from tests.benchmarks.tools import READING_MS, report
from tests.support.instrument import LAPTOP
from tests.support.lab import write

RUNS = 5

# It presses Run as soon as there is such a button, and stops the clock at the frame after the verdict.
UNTIL_VERDICT = """async (fragment) => {
    const within = (node) => [...node.querySelectorAll("*")]
        .flatMap((child) => (child.shadowRoot ? within(child.shadowRoot) : [child]));
    const shown = (selector) => [...document.querySelectorAll("[data-activity=lab] .screen:not([hidden])")]
        .flatMap(within).find((node) => node.matches(selector) && node.checkVisibility());
    const until = async (condition) => {
        while (!condition()) await new Promise((done) => setTimeout(done, 25));
    };
    const began = performance.now(), before = shown(".outcome");
    if (fragment) location.hash = fragment;
    await until(() => shown(".bk-btn"));
    shown(".bk-btn").click();
    await until(() => shown(".outcome") && shown(".outcome") !== before);
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def run(bench):
    firsts = []
    for _ in range(RUNS):
        with bench.visit("#counts?step=code", **LAPTOP) as me:
            me.page.wait_for_timeout(READING_MS)
            firsts.append(me.page.evaluate(UNTIL_VERDICT, "#lab"))
    report("From opening the lab to the first verdict: median, slowest", seconds(firsts), "at most 2 s")
    with bench.visit("#lab", **LAPTOP) as me:
        me.page.evaluate(UNTIL_VERDICT, None)
        for step in STEPS:
            write(me.go(f"#lab?step={step}"), solution(step))
            times = [me.page.evaluate(UNTIL_VERDICT, None) for _ in range(RUNS)]
            assert me.feedback.startswith("Passed.")
            target = "at most 10 s" if step == "gauntlet" else "at most 0.5 s"
            report(f"The worked solution of {step}: median, slowest", seconds(times), target)


def seconds(milliseconds):
    return f"{median(milliseconds) / 1000:.2f} s, {max(milliseconds) / 1000:.2f} s"
