import csv
import re
from fractions import Fraction
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from nextmove.activities.drift.experiments import EXPERIMENTS
from nextmove.activities.drift.lesson import lesson_questions
from nextmove.activities.drift.setup import Setup
from nextmove.activities.sandbox.by_hand import Mystery
from nextmove.text.plain import plain, say
from tests.support.keyboard import Keyboard

LOGS = Path(__file__).parents[1] / "fixtures" / "logs"
PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}

# Playback does not wait for the test, so this keeps everything that a pane goes on to show.
RECORD_TEXT = """(part) => {
    const pane = part.getRootNode(), texts = [];
    new MutationObserver(() => pane.host.checkVisibility() && texts.push(pane.textContent))
        .observe(pane, { subtree: true, childList: true, characterData: true });
    return texts;
}"""


def sees(me, text):
    """Runs stream in after the click that began them has been answered."""
    expect(me.page.get_by_text(text).filter(visible=True).first).to_be_visible()


def plots_the_truth(me):
    sees(me, "Predicted chance of")
    return "Truth" in me.screen


def select(me, label, option):
    me.control("combobox", label).select_option(label=option)
    me.wait()


def native(**settings):
    run, work = Setup(settings).start()
    list(work)
    return run


def check_usable(me):
    assert me.accessibility_faults() == []
    assert not me.scrolls_sideways()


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
    sees(me, "Simulated on seed 2. They play rock, paper, scissors at rates 7/10, 1/5, 1/10 throughout")
    sees(me, "After 300 rounds")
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


def test_the_sandbox(visit):
    me, run = visit("#drift?seed=3"), native(seed="3")
    sees(me, f"Change-point {run.excess('changepoint')[-1]:.1f}")
    assert "Raw frequency (∞ from round" in me.screen

    me.control("slider", "Round").fill("160")
    me.wait().press("Step on").press("Step on").press("Step back").press("Show the exact ledger")
    assert f"Round 161: they played {run.rounds[160].theirs}" in me.screen
    for name in run.beliefs:
        select(me, "Belief in focus", say(f"drift.beliefs.{name}"))
        sees(me, f"{say(f'drift.beliefs.{name}')}, before round 161")
        copied = me.control("textbox", "The prediction in full").input_value().splitlines()
        exact = {action: Fraction(value) for action, value in (line.split(": ") for line in copied)}
        assert exact == run.belief_in(name, 161).predict()
        assert ("digits)" in me.screen) == (name in ("decayed", "changepoint"))
    assert "Watching one more action" in me.press("Show the decision").screen
    select(me.press("Choose what is plotted"), "Rounds plotted", "40 around the marker")
    sees(me, "In round 181,")
    caption = me.page.get_by_text("Round 161: they").evaluate_handle(RECORD_TEXT)
    me.press("Play / pause")
    me.page.wait_for_function(r"(texts) => /Round 1(6[4-9]|[7-9]\d): they/.test(texts)", arg=caption)
    me.press("Play / pause").press("Show the numbers")
    legend = me.visible(".legend").first
    expect(legend).not_to_contain_text("Windowed")
    me.control("checkbox", "Windowed").check()
    expect(legend).to_contain_text("Windowed")

    with me.page.expect_download() as download:
        me.press("Download CSV")
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert [row["their_move"] for row in rows] == [played.theirs for played in run.rounds]

    me.press("Change the model").press("Change how you play").fill("Their rates, in that order", "1, 1, 1")
    assert "sum to 3" in me.press("Run").feedback
    check_usable(me)
    me.fill("Their rates, in that order", "1 0 0").fill("paper v rock", "2,5").choose("Fixed")
    sees(me, "Your score after 300 rounds is 750.")
    me.reload()
    sees(me, "Your score after 300 rounds is 750.")

    me.press("Change the model").fill("Actions (2 to 8)", "a b c d e f g <i>h").fill(
        "Rounds (up to 1,000)", "40"
    )
    for kind in ("Gradual", "Repeating", "Counters", "Adapts"):
        me.choose(kind)
        sees(me, "After 40 rounds")
    assert "<i>h" in me.screen
    me.fill("Actions (2 to 8)", "left, right").press("Run")
    sees(me, "Predicted chance of left")
    assert "simplex" not in me.screen

    me.go("#drift?rounds=5000")
    sees(me, "from 2 to 1,000")


def test_long_work_streams_and_can_be_stopped(visit):
    me = visit("#drift?rounds=1000")
    me.press("Stop")
    sees(me, "Stopped at")
    assert "After 1000 rounds" not in me.screen
    me.press("Try another seed")
    sees(me, re.compile("In round 1000, .* with a 90% band"))
    select(me, "Belief in focus", "Change-point")
    me.press("Show the exact ledger").press("Show the decision")
    sees(me, "Change-point, before round 1000")
    assert len(me.control("textbox", "The prediction in full").input_value()) > 6 * 4_300
    me.press("Repeat on 20 seeds")
    sees(me, re.compile("in 300 rounds, on seeds 2 to"))
    me.press("Stop")
    assert "The alarm rang in" in me.screen


def test_playing_by_hand(visit):
    me, mystery = visit("#drift?step=diagnose", **PHONE), Mystery(1)
    me.press("Rock").choose("10").press("At random").press("Paper")
    assert "Round 21 of 100" in me.reload().screen
    assert not plots_the_truth(me)
    wrong = "fixed" if mystery.setup.kind != "fixed" else "switch"
    assert (
        say(f"drift_play.signs.{wrong}") in me.choose(say(f"drift.opponents.{wrong}")).press("Check").feedback
    )
    assert (
        me.choose(say(f"drift.opponents.{mystery.setup.kind}")).press("Check").feedback.startswith("Right.")
    )
    sees(me, "the truth was")
    assert plots_the_truth(me)
    check_usable(me)
    assert not plots_the_truth(me.press("Another opponent").press("Rock"))

    me.go("#drift?step=mirror")
    for action in ["Rock", "Paper", "Scissors"] * 4:
        me.press(action)
    assert "Round 12 of 300: you played scissors. By their last action predicts you best" in me.screen
    assert "moves=rpsrpsrpsrps" in me.fragment
    check_usable(me)
    assert "Predicted chance" not in me.press("Start again").screen


def test_your_own_log(visit, tmp_path):
    me = visit("#drift?step=log", **PHONE)

    def open_file(path):
        me.page.locator('input[type="file"]').set_input_files(path)
        sees(me, path.name)

    assert "The log is empty" in me.press("Analyse").feedback
    for path in sorted(LOGS.glob("[!.]*")):
        open_file(path)
        sees(me, "Moves: 6 (paper 1, rock 4, scissors 1).")
        assert ("Skipped: 1 (empty 1)" in me.screen) == ("gaps" in path.name)
    assert not plots_the_truth(me)

    me.fill(
        "Paste moves, or a table", "mine\ttheirs\tstreet\n" + "a\t<b>x\tflop\nb\ty\tturn\na\toops\tturn\n" * 9
    )
    assert "“mine”, “theirs” or “street”. Choose the column" in me.press("Analyse").feedback
    select(me, "Moves are in", "theirs")
    select(me, "Context is in", "street")
    me.fill("Valid actions (optional)", "<b>x, y").press("Analyse")
    sees(me, "Moves: 18 (<b>x 9, y 9).")
    assert "By context column" in me.screen
    assert "oops" not in me.fragment

    me.page.locator('input[type="file"]').set_input_files(
        {"name": "a.xlsx", "mimeType": "", "buffer": b"PK\x03\x04"}
    )
    sees(me, "Save the sheet as CSV")

    (tmp_path / "long.txt").write_text("\n".join(Random(1).choices(["<b>x", "y"], k=10_000)))
    open_file(tmp_path / "long.txt")
    sees(me, "are left out, because this game has more than 1000 moves")
    assert "drift alarm’s ratio" not in me.screen

    me.press("Try a simulated log").press("Compare all the games")
    sees(me, "The drift alarm rang at move")
    expect(me.page.get_by_role("row", name="s1003")).to_contain_text("did not ring")
    select(me, "Game shown", "s1002")
    sees(me, "Best predictor: By their last action.")
    check_usable(me)
