"""A plot answers the pointer at any moment, even before it has painted its latest lines."""

from playwright.sync_api import expect

# Plots paint in animation frames, so this stretches the moment between a patch and its paint.
HOLD_FRAMES = """() => {
    const request = requestAnimationFrame, held = [];
    window.requestAnimationFrame = (paint) => held.push(paint);
    window.releaseFrames = () => {
        window.requestAnimationFrame = request;
        held.forEach((paint) => requestAnimationFrame(paint));
    };
}"""


def test_pointing_at_a_line_that_is_not_yet_painted(visit):
    learner = visit("#sandbox?step=log").press("Try a simulated log")
    expect(learner.control("button", "Download CSV")).to_be_visible()
    expect(learner.visible(".legend").first).to_contain_text("90% band")
    learner.press("Choose what is plotted")
    plot, tip = learner.visible(".bk-events").first, learner.visible(".bk-tooltip-content")
    plot.hover()
    expect(tip).to_contain_text("Counts")
    expect(tip).not_to_contain_text("Windowed")

    learner.page.evaluate(HOLD_FRAMES)
    learner.control("checkbox", "Windowed").check()
    expect(learner.visible(".legend").first).to_contain_text("Windowed")
    plot.hover()
    expect(tip).to_contain_text("Windowed")

    learner.page.evaluate("releaseFrames()")
    learner.wait()
