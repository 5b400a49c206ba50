"""Every button, option and fold of every screen, pressed for the first time."""

from statistics import median

from nextmove.activities.catalogue import ACTIVITIES
from tests.benchmarks.tools import READING_MS, answer_ms, longest_stall, percentile_95, report, report_stall

MOST_ON_A_SCREEN = 40
SLOWEST_SHOWN = 5
UNFOLDING_MS = 400
"""How long to wait for more controls, which a run may still add."""

CONTROLS = ".screen :is(button:not([data-cell]), [type=radio], [type=checkbox])"

# A control that is drawn anew still counts as pressed, since it is known by its name and its place.
FIRST_NOT_PRESSED = """([controls, pressed]) => {
    const seen = {};
    const names = controls.map((control) => {
        const name = (control.labels[0] ?? control).textContent.trim().slice(0, 30);
        return `${name} (${(seen[name] = (seen[name] ?? 0) + 1)})`;
    });
    const at = names.findIndex((name) => !pressed.includes(name));
    return at < 0 ? null : [at, names[at]];
}"""

# Python never hears of these, so they have no answer to time. Any other press must have one.
STAYS_IN_THE_PAGE = "(control) => control.matches('[type=radio]:checked, .copyable button, [data-copy]')"


def run(bench):
    for pace, reading_ms in (("Reading each step first", READING_MS), ("Never pausing", 0)):
        times, stalls, openings = [], [], []
        for activity in ACTIVITIES:
            with bench.visit("#home") as learner:
                longest_stall(learner)
                learner.page.wait_for_timeout(reading_ms)
                inputs = (
                    (ms, longest_stall(learner), f"{link} {name}")
                    for link in learner.steps_of(activity)
                    for ms, name in use_screen(learner, link, reading_ms)
                )
                for number, (ms, stall, where) in enumerate(inputs):
                    (times if number else openings).append((ms, where))
                    stalls.append((stall, where))
        every = [ms for ms, _ in times]
        figures = f"{median(every):.0f} ms, {percentile_95(every):.0f} ms"
        report(f"{pace}, {len(every)} inputs: median, 95th percentile", figures, "required 50, goal 16")
        for ms, where in sorted(times, reverse=True)[:SLOWEST_SHOWN]:
            report(f"  {where}"[:66], f"{ms:.0f} ms")
        report(
            "  Slowest first opening of an activity", f"{max(openings)[0]:.0f} ms", "required 300, goal 100"
        )
        stall, where = max(stalls)
        report_stall(f"  Longest stall{f': {where}' if stall else ''}"[:66], stall)


def not_pressed(controls, pressed):
    """The control itself, since a plot that appears meanwhile would shift its place among the others."""
    for patience_ms in (0, UNFOLDING_MS):
        controls.page.wait_for_timeout(patience_ms)
        handles = controls.element_handles()
        if found := controls.page.evaluate(FIRST_NOT_PRESSED, [handles, pressed]):
            at, name = found
            return handles[at], name
    return None


def use_screen(learner, link, reading_ms):
    yield answer_ms(learner, lambda: learner.go(link)), "(opening)"
    learner.page.wait_for_timeout(reading_ms)
    pressed, controls, heading = [], learner.visible(CONTROLS), learner.page.title()
    while len(pressed) < MOST_ON_A_SCREEN and (found := not_pressed(controls, pressed)):
        control, name = found
        pressed.append(name)
        if name.startswith(("Continue", "Open in the sandbox", "Next challenge", "Stop")) or control.evaluate(
            STAYS_IN_THE_PAGE
        ):
            continue
        yield answer_ms(learner, control.click), name
        if learner.page.title() != heading:
            return
