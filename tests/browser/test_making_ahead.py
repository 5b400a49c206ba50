"""Screens and folds that were made ahead, with defaults, while the learner read."""

import pytest
from playwright.sync_api import expect

from tests.support.learner import comes_true

LONG_SILENCE_MS = 3000
"""More than the page waits before it makes anything ahead."""

WATCH_PYTHON = """() => {
    const { documentElement: root } = document, python = { wasAsked: "busy" in root.dataset };
    new MutationObserver((_, self) => ((python.wasAsked = true), self.disconnect()))
        .observe(root, { attributeFilter: ["data-busy"] });
    return python;
}"""


@pytest.fixture
def visit_with_clock(visit, new_profile):
    profile = new_profile()
    profile.clock.install()
    return lambda fragment: visit(fragment, profile)


def until_all_is_made(learner):
    """That is when a long silence on the page's clock asks nothing more of Python."""

    def asks_nothing():
        python = learner.wait().page.evaluate_handle(WATCH_PYTHON)
        learner.page.clock.fast_forward(LONG_SILENCE_MS)
        return not python.json_value()["wasAsked"]

    assert comes_true(learner.page, asks_nothing)


def field(learner, label):
    return learner.page.get_by_label(label, exact=True).filter(visible=True)


def read_a_while(learner, fragment):
    until_all_is_made(learner.go(fragment))


def test_a_link_wins_over_what_was_made_ahead(visit_with_clock):
    learner = visit_with_clock("#sandbox?step=mirror")
    until_all_is_made(learner)
    assert learner.page.get_by_label("Rounds (up to 1,000)").count() == 1
    assert learner.visible("canvas").count() == 0
    assert not learner.scrolls_sideways()
    learner.go("#sandbox?opponent=fixed&actions=left,right&rates=1/4,3/4&rounds=20")
    expect(field(learner, "Handle 1: left")).to_have_value("1/4")
    expect(field(learner.choose("Settings"), "left v right")).to_be_visible()
    assert "rounds=20" in learner.press("Try another seed").fragment

    read_a_while(learner, "#counts")
    learner.go("#counts?actions=up,down&prior=3,5&counts=1,0").press("Change the model")
    assert "The dot is your prediction" not in learner.screen
    assert [box.input_value() for box in learner.visible("input[type=text]").all()] == ["up, down", "3, 5"]

    read_a_while(learner, "#slots")
    learner.go("#slots?rates=1/5,1/2&seen=S").press("Change the model").press("Check it by simulation")
    assert {"1/5", "1/2"} <= {box.input_value() for box in learner.visible("input[type=text]").all()}
    # The weights are 2/7 and 5/7, and two successes have chances 1/25 and 1/4.
    assert "The exact value is 19/100" in learner.screen


def test_making_ahead_leaves_the_shown_screen_alone(visit_with_clock):
    learner = visit_with_clock("#counts?step=explore").press("Undo")
    until_all_is_made(learner)
    assert "nothing to undo" in learner.feedback
    learner.control("button", "Show the numbers").last.click()
    table = learner.wait().visible("table").last
    assert table.locator("thead th").all_text_contents() == ["rate", "rock", "paper", "scissors"]
    rates = table.locator("tbody th").all_text_contents()
    assert len(set(rates)) == len(rates) > 10


# The first few times that Python sets to work by itself, the learner presses something.
INTERRUPT = """(times) => new Promise((done) => {
    const { documentElement: root } = document;
    new MutationObserver(([{ oldValue }], self) => {
        if (oldValue !== null || !("busy" in root.dataset)) return;
        const step = --times ? "again" : "explore";
        document.querySelector(`[data-activity="worlds"] .steps [data-to="${step}"]`).click();
        if (!times) done(self.disconnect());
    }).observe(root, { attributeFilter: ["data-busy"], attributeOldValue: true });
})"""


@pytest.mark.parametrize("times", [3, 5])
def test_what_gave_way_to_a_click_is_whole_when_it_is_shown(visit, times):
    learner = visit("#home")
    learner.go("#worlds?step=again").page.evaluate(INTERRUPT, times)
    learner.wait().press("See a success").press("Change the model")
    assert "you predict a success with probability 0.625" in learner.screen
    assert learner.visible("canvas").count() > 0
    assert "3/4" in [box.input_value() for box in learner.visible("input[type=text]").all()]


def test_a_plot_is_made_ahead_at_the_width_of_its_step(visit_with_clock):
    learner = visit_with_clock("#worlds?step=again")
    until_all_is_made(learner)
    canvas = learner.page.locator("canvas").first
    ahead = canvas.get_attribute("width")
    learner.go("#worlds?step=explore").press("See a success")
    assert canvas.is_visible()
    assert canvas.get_attribute("width") == ahead


def test_the_same_types_in_another_order_are_drawn_anew(visit):
    learner = visit("#worlds?step=explore").go("#worlds?names=High,Low&rates=3/4,1/4")
    assert learner.visible(".legend span").all_text_contents()[:2] == ["weight of High", "weight of Low"]


def test_the_preview_of_an_embed_runs_only_while_it_is_shown(visit_with_clock):
    learner = visit_with_clock("#teach?step=mark")
    until_all_is_made(learner)
    frames = learner.page.locator(".screen iframe")
    assert (learner.page.get_by_text("Your own model, address").count(), frames.count()) == (1, 0)
    learner.go("#teach?step=embed").control("combobox", "Activity").select_option(label="Counts")
    for elsewhere in (["#teach?step=package"], ["#teach?step=package", "#teach?step=paper"], ["#home"]):
        for fragment in elsewhere:
            assert learner.go(fragment).page.frames == [learner.page.main_frame]
        learner.go("#teach?step=embed")
        assert "#counts" in frames.get_attribute("src")
        expect(frames.content_frame.locator("html")).to_have_attribute("data-state", "ready")


def test_a_table_head_asks_no_media_query(visit):
    """Chromium's own rule does, and leaks a copy of the query for every table that is drawn."""
    head = visit("#worlds?step=explore").visible("thead").first
    assert head.evaluate("(head) => getComputedStyle(head).breakInside") == "avoid"


def test_a_game_that_was_played_ahead_is_revealed_at_once_with_its_own_plot(visit_with_clock):
    learner = visit_with_clock("#drift?step=fixed&present=1")
    summary = learner.page.get_by_text("Counts gave rock about").filter(visible=True)
    for step, chance in {"fixed": "0.70", "switch": "0.39"}.items():
        read_a_while(learner, f"#drift?step={step}&present=1")
        learner.page.keyboard.press("PageDown")
        assert "This game says" in learner.wait().feedback
        learner.page.wait_for_function("scrollY > 0")
        assert chance in summary.inner_text()
