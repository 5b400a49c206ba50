"""Every step of every activity: accessible, no wider than a phone, and sound under random use."""

import random

import pytest
from playwright.sync_api import Error

from nextmove.activities.catalogue import ACTIVITIES

LOOKS = {
    "light": {"color_scheme": "light", "viewport": {"width": 1280, "height": 900}},
    "dark": {"color_scheme": "dark", "viewport": {"width": 360, "height": 700}},
}
TYPED = [
    "1/2",
    "3",
    "0",
    "1",
    "0,3",
    "-1",
    "",
    "<b>x</b>",
    "rock paper rock",
    "1e999",
    "a, b",
    "300",
    "=1+1",
    "٣",
    "1, 2, 3",
]
CONTROLS = ".screen :is(button, input:not([type=file]), select, textarea:not([readonly])), [data-say]"


def provoke_feedback(learner):
    if learner.control("textbox", "Your answer").count():
        learner.answer("1/997")
    elif learner.control("button", "Check").count():
        learner.press("Check")


@pytest.mark.parametrize("look", LOOKS)
def test_every_screen_is_accessible_and_fits(visit, look):
    learner = visit("#home", **LOOKS[look])
    learner.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    faults = {}
    for link in ["#home", *(link for activity in ACTIVITIES for link in learner.steps_of(activity))]:
        provoke_feedback(learner.go(link))
        if found := learner.accessibility_faults() + ["scrolls sideways"] * learner.scrolls_sideways():
            faults[link] = found
    assert faults == {}


def act_at_random(learner, chance):
    controls = learner.visible(CONTROLS).element_handles()
    if not controls:
        return
    control = chance.choice(controls)
    kind = control.evaluate("(control) => control.type")
    # Forced, since waiting for a control that has just been hidden could end only by the clock.
    try:
        if kind in ("text", "textarea"):
            assert control.is_editable()
            control.fill(chance.choice(TYPED), force=True)
            control.press("Enter")
        elif kind == "select-one":
            assert control.is_enabled()
            options = control.evaluate("(menu) => menu.length")
            control.select_option(index=chance.randrange(options or 1), force=True)
        elif kind == "range":
            control.press(chance.choice(["Home", "End", "ArrowLeft", "PageDown"]))
        else:
            control.dispatch_event("click")
    except Error:
        assert not control.is_visible()  # Work in the background may have replaced it.


def saved_attempts(learner):
    return learner.page.evaluate(
        """Object.entries(localStorage)
            .filter(([key]) => key.startsWith("nextmove.work:") && !key.includes("/place"))
            .flatMap(([key, text]) => Object.values(JSON.parse(text).attempts).flat().map((a) => key + a))"""
    )


@pytest.mark.parametrize("activity", [name for name in ACTIVITIES if name != "saved"])
def test_random_use_raises_nothing_and_loses_nothing(visit, activity, pytestconfig):
    chance = random.Random(f"{activity} {pytestconfig.getoption('walk_seed')}")
    learner = visit(f"#{activity}")
    kept = set()
    for link in learner.steps_of(activity):
        learner.go(link)
        for _ in range(pytestconfig.getoption("walk_length")):
            act_at_random(learner, chance)
            learner.wait()
        assert kept <= (kept := set(saved_attempts(learner)))
    assert not learner.visible("#trouble").count()
    assert kept or activity in ("sandbox", "lab", "practice", "teach")
    assert set(saved_attempts(learner.reload())) >= kept
