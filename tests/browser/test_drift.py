import re

from playwright.sync_api import expect

from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.lesson import lesson_questions
from nextmove.text.plain import plain
from tests.support.keyboard import Keyboard
from tests.support.runs import PHONE, check_usable, sees


def required_steps(me):
    steps = me.page.locator('[data-activity="drift"] .step')
    names = steps.evaluate_all("(all) => all.map((step) => step.dataset.step)")
    return [name for name in names if name in EXPERIMENTS or name in lesson_questions()]


def test_the_whole_lesson_on_a_phone(visit):
    me = visit("#drift", **PHONE)
    assert "Choose one of the options" in me.press("Run the game").feedback
    assert "90% band of" not in me.screen
    for step in required_steps(me):
        if step in EXPERIMENTS:
            me.choose(plain(next(iter(EXPERIMENTS[step].guesses.values())))).press("Run the game")
            sees(me, "on seed 1")
            assert re.search("As you guessed|This game says", me.feedback)
        for number, question in enumerate(lesson_questions().get(step, [])):
            if number:
                me.press("Next question")
            assert me.answer(question.right_answer).startswith("Right.")
        if step == "switch":
            assert "Narrow, and around neither rate" in me.feedback
            sees(me, "with a 90% band of 0.35 to 0.44; the truth was 0.10")
        if step == "alarm":
            sees(me, "The alarm rang in round 167.")
            me.choose("Never changes")
            sees(me, "The alarm did not ring")
        if step in ("alarm", "acting"):
            check_usable(me)
        me.press("Continue")
    expect(me.page.locator('[data-activity="drift"][data-complete]')).to_be_visible()

    me.go("#drift?step=forgetting").press("Try another seed")
    sees(me, "on seed 2")
    me.press("Repeat on 20 seeds")
    sees(me, "on seeds 2 to 21")
    me.press("Open in the sandbox")
    sees(me, "Extra bits lost by round 300")
    assert me.fragment == "#sandbox?opponent=fixed&seed=2&step=sandbox"
    check_usable(me)


def test_the_whole_lesson_by_keyboard_alone(visit):
    me = visit("#drift")
    keyboard = Keyboard(me)
    for step in required_steps(me):
        expect(me.page.locator(f'[data-activity="drift"] .step[data-step="{step}"]')).to_be_visible()
        if step in EXPERIMENTS:
            keyboard.choose(plain(list(EXPERIMENTS[step].guesses.values())[-1]))
            keyboard.activate("Run the game")
            sees(me, "on seed 1")
            assert re.search("As you guessed|This game says", me.wait().feedback)
            keyboard.activate("Continue")
        for question in lesson_questions().get(step, []):
            assert keyboard.give(question.right_answer).feedback.startswith("Right.")
            assert keyboard.focused["name"] in ("Next question", "Continue")
            keyboard.press("Enter")
    expect(me.page.locator('[data-activity="drift"][data-complete]')).to_be_visible()
