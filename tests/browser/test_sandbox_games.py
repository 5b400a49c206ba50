"""Playing by hand, and your own log."""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

from nextmove.activities.sandbox.by_hand import Mystery
from nextmove.text.plain import say
from tests.support.runs import PHONE, check_usable, sees, select

LOGS = Path(__file__).parents[1] / "fixtures" / "logs"


def plots_the_truth(me):
    sees(me, "Predicted chance of")
    return "Truth" in me.screen


def test_playing_by_hand(visit):
    me, mystery = visit("#sandbox?step=diagnose", **PHONE), Mystery(1)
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

    me.go("#sandbox?step=mirror")
    assert "No belief leads yet" in me.press("Rock").screen
    sees(me, "After 1 round,")
    for action in ["Paper", "Scissors", *["Rock", "Paper", "Scissors"] * 3]:
        me.press(action)
    assert "Round 12 of 300: you played scissors. By their last action predicts you best" in me.screen
    sees(me, "Round 12: the move was")
    assert "By their last action, before round 12" in me.press("Show the exact ledger").screen
    assert "moves=rpsrpsrpsrps" in me.fragment
    check_usable(me)
    assert "Predicted chance" not in me.press("Start again").screen


def test_your_own_log(visit, tmp_path):
    me = visit("#sandbox?step=log", **PHONE)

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
