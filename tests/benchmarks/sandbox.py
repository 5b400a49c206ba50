"""The sandbox: how soon the plot follows the hand."""

from itertools import cycle, islice, pairwise
from statistics import median

from tests.benchmarks.tools import answer_ms, longest_stall, measured, report, report_stall, spread
from tests.support.instrument import LAPTOP, middle, on_plot, on_slider

SAMPLES = 40
QUICK, SLOW = "required 100, goal 50", "required 300, goal 150"
SLIDERS = {
    "Decayed: keep": QUICK,
    "Windowed: size": QUICK,
    "Change-point: hazard": SLOW,
    "Prior: strength": SLOW,
}
UNTUNED = "#sandbox?actions=a,b,c,d,e,f,g,h&opponent=gradual&seed=77&prior=1/3&hazard=7/1000"

# The bars and the lines arrive in one patch. A redraw is the first stroke on the main plot after it, once no
# belief is still being worked out.
WATCH_REDRAWS = """(bars) => {
    let isDue = false;
    globalThis.redraws = [];
    addEventListener("pointermove", (event) => (globalThis.movedAt = event.timeStamp), true);
    addEventListener("pointerup", (event) => (globalThis.movedAt = event.timeStamp), true);
    const figures = () => bars.innerHTML;
    let before = figures();
    new MutationObserver(() => {
        isDue ||= figures() !== before && !bars.textContent.includes("…");
        before = figures();
    }).observe(bars, { subtree: true, childList: true });
    const { prototype } = CanvasRenderingContext2D, { stroke } = prototype;
    prototype.stroke = function (...path) {
        if (isDue && this.canvas.width > 700 && this.canvas.height > 250) {
            isDue = false;
            setTimeout(() => {
                redraws.push(performance.now());
                dispatchEvent(new Event("redrawn"));
            });
        }
        stroke.apply(this, path);
    };
}"""
NEXT_REDRAW = """(seen) => new Promise((done) => {
    const check = () => redraws.length > seen && done(redraws[seen] - movedAt);
    addEventListener("redrawn", check);
    setTimeout(done, 30_000, null);
    check();
})"""
UNTIL_A_CURVE = """(box, dots) => new Promise((done) => {
    const began = performance.now();
    let wasEmpty = false;
    new MutationObserver(() => {
        if (!dots.querySelector(".bead:not(.still)")) wasEmpty = true;
        else if (wasEmpty) requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    }).observe(dots, { childList: true });
    box.blur();
})"""


def run(bench):
    for fragment, how in (("#sandbox", ""), (UNTUNED, ", 8 actions")):
        with bench.visit(fragment, **LAPTOP) as me:
            watch(me)
            for name, target in SLIDERS.items():
                report(f"{name}{how}: median, 95th", spread(stepping(me, stops_of(me, name))), target)
            report(f"A handle{how}: median, 95th", spread(stepping(me, handle_places(me))), SLOW)
            if not how:
                sweeping(me, "keep", stops_of(me, "Decayed: keep"))
                sweeping(me, "a handle", handle_places(me))
                report_stall("Longest stall", longest_stall(me))
    with bench.visit("#sandbox", **LAPTOP) as me:
        trade_off(me)
        scrubbing(me, 300)
    with bench.visit("#sandbox?rounds=1000", **LAPTOP) as me:
        watch(me)
        report(
            "Decayed: keep, 1,000 rounds: median, 95th", spread(stepping(me, stops_of(me, "Decayed: keep")))
        )
        report("A handle, 1,000 rounds: median, 95th", spread(stepping(me, handle_places(me)[:4])))
        scrubbing(me, 1_000)
    with bench.visit("#sandbox?step=mirror") as me:
        me.press("Rock")
        moves = [
            answer_ms(me, me.control("button", move).click) for move in ["Paper", "Rock", "Scissors"] * 10
        ]
        report("A move by hand: median, 95th percentile", spread(moves), "at most 50 ms")


def watch(me):
    me.visible(".bead:not(.still)").first.wait_for(timeout=120_000)
    me.visible(".ranked").evaluate(WATCH_REDRAWS)
    longest_stall(me)


def stops_of(me, name):
    """From the thumb up to the end of the slider, down to its start, and so on."""
    slider = me.control("slider", name)
    at, last = int(slider.input_value()), int(slider.get_attribute("max"))
    there_and_back = cycle([*range(last), *range(last, 0, -1)])
    return [on_slider(slider, stop) for stop in islice(there_and_back, at, at + SAMPLES + 1)]


def handle_places(me):
    places = [on_plot(me, 290 - 5 * step, 0.15 + step % 8 / 10) for step in range(SAMPLES)]
    return [middle(me.control("slider", "Handle 2")), *places]


def stepping(me, places):
    """One drag, which waits at each place until the plot has followed."""
    page, times = me.page, []
    page.mouse.move(*places[0])
    page.mouse.down()
    for place in places[1:]:
        seen = page.evaluate("redraws.length")
        page.mouse.move(*place)
        times.append(measured(page.evaluate(NEXT_REDRAW, seen), "A redraw"))
    page.mouse.up()
    me.wait()
    return times


def sweeping(me, what, places):
    """One drag that never waits."""
    page = me.page
    page.mouse.move(*places[0])
    page.mouse.down()
    page.evaluate("redraws.length = 0")
    for place in places[1:]:
        page.mouse.move(*place, steps=3)
    gaps = [later - earlier for earlier, later in pairwise(page.evaluate("redraws"))]
    page.mouse.up()
    me.wait()
    report(f"Between redraws, sweeping {what}: median, 95th", spread(gaps))


def trade_off(me):
    """Each new rate is an opponent whom no game has been played against."""
    dots, times = me.visible(".bead-area").element_handle(), []
    for rate in range(50, 57):
        me.visible(".bead:not(.still)").first.wait_for()
        box = me.control("textbox", "Handle 1: rock")
        box.fill(f"{rate}%")
        times.append(box.evaluate(UNTIL_A_CURVE, dots))
    report(
        "From a new opponent to the first curve: median, slowest",
        f"{median(times):.0f} ms, {max(times):.0f} ms",
        "at most 1 s",
    )
    began = me.page.evaluate("performance.now()")
    me.page.get_by_text("Simulated: means").wait_for(timeout=120_000)
    report(
        "From there to the whole trade-off", f"{(me.page.evaluate('performance.now()') - began) / 1000:.1f} s"
    )


def scrubbing(me, rounds):
    slider, stops = me.control("slider", "Round"), range(rounds // 30, rounds, rounds // 30)
    for panel, target in (("Triangle", "at most 50 ms"), ("Ledger", "")):
        me.choose(panel).control("combobox", "Belief in focus").select_option(label="Change-point")
        me.page.get_by_text("Simulated: means").wait_for(timeout=120_000)
        steps = [answer_ms(me, lambda stop=stop: slider.fill(str(stop))) for stop in stops]
        report(f"Scrubbing {rounds:,} rounds, {panel.lower()} open: median, 95th", spread(steps), target)
