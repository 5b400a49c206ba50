import csv
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from nextmove import Changepoint, Decayed, Dirichlet, Windowed, alarm_ratio, opponents, race
from nextmove.activities.drift.setup import Setup
from nextmove.activities.links import Link
from nextmove.text.plain import say
from tests.support.instrument import LAPTOP, drag, hold, middle, on_plot, on_slider, ranks
from tests.support.keyboard import Keyboard
from tests.support.runs import select

SLIDERS = ("Decayed: keep", "Windowed: size", "Change-point: hazard", "Prior: strength")
PANELS = ("Triangle", "Alarm", "Last change", "Score", "Ledger", "Settings", "Opponent")

# The lines of the main plot, faintest first.
LINES = """() => {
    const sources = Bokeh.documents.flatMap((one) => [...one.all_models]).filter(({ data }) => data?.alpha);
    const { label, alpha, ys } = sources.find(({ data }) => data.label.includes("Truth")).data;
    return label.map((name, at) => ({ name, isGhost: alpha[at] < 1, ys: [...ys[at]] }));
}"""
AT_ONCE = """(handle, keys) => {
    const root = handle.getRootNode();
    handle.focus();
    for (const key of keys) for (const type of ["keydown", "keyup"]) {
        const event = new KeyboardEvent(type, { key, bubbles: true, cancelable: true });
        root.activeElement.dispatchEvent(event);
    }
}"""


def settings(me):
    return Link.read(me.fragment).model


def whole_run(given):
    run, rounds = Setup(given).start()
    list(rounds)
    return run


def agrees_with_its_link(me):
    run = whole_run(settings(me))
    figures = {name: say("drift.tenths", value=run.excess(name)[-1]) for name in run.ranking()}
    ranks(me, {say(f"drift.beliefs.{name}"): figure for name, figure in figures.items()})
    return run


def line(me, name, *, is_ghost=False):
    return [one["ys"] for one in me.page.evaluate(LINES) if (one["name"], one["isGhost"]) == (name, is_ghost)]


def enter(me, label, text):
    me.page.get_by_label(label, exact=True).filter(visible=True).select_text()
    me.page.keyboard.type(f"{text}\n")
    return me.wait()


def test_two_switches_are_drawn_a_slider_is_dragged_and_the_figures_are_the_librarys(visit):
    me = visit("#home", **LAPTOP).follow("Sandbox")
    usual = agrees_with_its_link(me).predictions["decayed"]
    assert me.page.evaluate("document.documentElement.scrollHeight") == 768
    plot = me.visible(".handle-area").bounding_box()
    assert (
        me.visible(".overlaid").first.evaluate("(plot) => plot.offsetWidth * plot.offsetHeight")
        > 1366 * 768 / 5
    )
    assert plot["y"] + plot["height"] < 768
    assert me.visible(".end-label").all_inner_texts() == ["Truth", "Change-point", "Decayed", "Counts"]
    assert me.control("button", "Show the numbers").count() == 1

    drag(me, middle(me.control("slider", "Handle 2")), on_plot(me, 101, 0.1))
    drag(me, on_plot(me, 230, 0.5), on_plot(me, 201, 0.82))
    assert me.wait().control("combobox", "Opponent").input_value() == "Your drawing"
    path = "7/10,1/5,1/10|jump,101,1/10,1/5,7/10|jump,201,41/50,1/25,7/50"
    assert settings(me) == {"path": path}
    agrees_with_its_link(me)
    (before,) = line(me, "Decayed")
    assert before != [chances[0] for chances in usual]

    keep = me.control("slider", "Decayed: keep")
    hold(me, on_slider(keep, 9), on_slider(keep, 6), on_slider(keep, 3))
    prior = Dirichlet({"rock": 1, "paper": 1, "scissors": 1})
    start, low, high = (dict(zip(prior.actions, row.split(",")[-3:], strict=True)) for row in path.split("|"))
    beliefs = {
        "Counts": prior,
        "Decayed": Decayed(prior, "4/5"),
        "Windowed": Windowed(prior, 20),
        "Change-point": Changepoint(prior, "1/100"),
    }
    scored = race(beliefs, opponents.Drawn(start, [("jump", 101, low), ("jump", 201, high)]))
    # The hand has not let go yet.
    for name in beliefs:
        expect(me.visible(".ranked label").filter(has_text=name)).to_have_text(
            f"{name}{scored.excess(name)[-1]:.1f}"
        )
    assert line(me, "Decayed") == [pytest.approx([chances[0] for chances in scored.predictions["Decayed"]])]
    assert (line(me, "Decayed", is_ghost=True), line(me, "Counts", is_ghost=True)) == ([before], [])
    me.page.mouse.up()
    assert settings(me.wait()) == {"path": path, "keep": "4/5"}
    assert line(me, "Decayed", is_ghost=True) == [before]

    assert (
        settings(me.reload())
        == settings(me.follow("Worlds").follow("Sandbox"))
        == {"path": path, "keep": "4/5"}
    )
    assert settings(select(select(me, "Opponent", "Fixed"), "Opponent", "Your drawing"))["path"] == path
    agrees_with_its_link(me)
    assert me.accessibility_faults() == []


def test_all_of_it_by_keyboard_alone(visit):
    me = visit("#sandbox?rounds=60", **LAPTOP)
    keyboard = Keyboard(me)

    def on(name, *keys):
        keyboard.reach(lambda focused: focused["name"] == name)
        for key in keys:
            keyboard.press(key)

    on("Handle 2", "Shift+ArrowLeft", "ArrowRight", "Shift+ArrowUp", "Enter")
    assert settings(me)["path"] == "7/10,1/5,1/10|slide,22,1/5,9/50,31/50"
    expect(me.control("slider", "Handle 2")).to_have_attribute(
        "aria-valuetext", "rock slides to 1/5 by round 22"
    )
    on("Round60", "Home", "End")
    for name in SLIDERS:
        on(name, "ArrowLeft", "ArrowLeft", "ArrowRight")
    keyboard.enter("Prior: strength, typed", "2, 1, 1")
    assert [settings(me)[name] for name in ("keep", "size", "hazard", "prior")] == [
        "14/15",
        "15",
        "1/200",
        "2, 1, 1",
    ]
    keyboard.reach(lambda focused: focused["name"].startswith("Kinds of player"))
    keyboard.press("Space")
    assert line(me, "Kinds of player")

    keyboard.activate("Add a handle")
    for label, text in (("In round", "50"), ("rock", "1/3"), ("paper", "1/3")):
        keyboard.reach(
            lambda focused, label=label: focused["name"] == f"Handle 3: {label}",
            "Shift+Tab" if label == "In round" else "Tab",
        )
        keyboard.enter(f"Handle 3: {label}", text)
    assert settings(me)["path"].endswith("|jump,50,1/3,1/3,1/3")
    keyboard.reach(lambda focused: focused["name"] == "Handle 2", "Shift+Tab")
    keyboard.press("Delete")
    assert settings(me)["path"] == "7/10,1/5,1/10|jump,50,1/3,1/3,1/3"
    agrees_with_its_link(me)

    for panel in PANELS:
        keyboard.choose(panel)
        assert me.accessibility_faults() == []
    assert "Round 60: they played" in keyboard.activate("Show the numbers").screen
    assert me.accessibility_faults() == []


def test_the_trade_off_streams_stops_goes_on_and_its_dots_move_the_settings(visit):
    me = visit("#sandbox", **LAPTOP)
    dot = me.visible(".bead.colour-1")
    expect(dot).to_be_visible()
    assert "Stopped at" in me.press("Stop").screen
    expect(me.control("button", "Go on")).to_be_focused()
    # It stays stopped through a change, and shows nothing of the game before.
    enter(me.choose("Settings"), "Rounds (up to 1,000)", "40")
    expect(me.page.get_by_text("Stopped at 0%")).to_be_visible()
    expect(dot).to_be_hidden()
    me.press("Go on")
    expect(me.page.get_by_text("means of 5 games of length 40")).to_be_visible()

    area = me.visible(".bead-area").bounding_box()
    window = me.visible(".bead.colour-2")
    drag(me, middle(window), (area["x"] + area["width"] + 99, area["y"]))
    size = settings(me)["size"]
    assert int(size) < 5
    expect(me.control("textbox", "Windowed: size")).to_have_value(size)
    agrees_with_its_link(me)
    assert line(me, "Windowed") != line(me, "Windowed", is_ghost=True) != []
    runs = [whole_run({**settings(me), "seed": str(seed)}) for seed in range(1, 6)]
    mean = sum(run.excess("windowed")[-1] for run in runs) / 5
    assert re.search(rf"Windowed {size} \S+ {mean:.1f} 5", me.press("Show the numbers").screen)


def test_each_panel_follows_the_scrubber_and_the_alarm_gives_its_ratio(visit):
    me = visit("#sandbox?seed=3&rounds=40&rates=1,0,0&after=0,0,1", **LAPTOP)
    run = agrees_with_its_link(me)
    me.control("slider", "Round").fill("30")
    me.wait().press("Step on").press("Step on").press("Step back").choose("Ledger")
    expect(me.visible(".ranked label").filter(has_text="Counts")).to_contain_text(
        f"{run.excess('counts')[30]:.1f}"
    )
    for name in run.beliefs:
        select(me, "Belief in focus", label := say(f"drift.beliefs.{name}"))
        expect(me.page.get_by_text(f"{label}, before round 31")).to_be_visible()
        copied = me.control("textbox", "The prediction in full").input_value().splitlines()
        exact = {action: Fraction(value) for action, value in (row.split(": ") for row in copied)}
        assert exact == run.belief_in(name, 31).predict()
    assert "in round 31, Raw frequency predicted" in me.choose("Triangle").screen
    assert "The likeliest start is round 21" in me.choose("Last change").screen
    assert "Your score after 40 rounds is" in me.choose("Score").screen

    ratio = float(alarm_ratio(run.belief_in("changepoint", run.rang_at + 1)))
    assert 20 < ratio < 10_000
    numbers = me.choose("Alarm").press("Show the numbers").screen
    assert f" {run.rang_at} {ratio:.4g} 20 " in numbers
    assert "Watching one more action" in numbers
    alarm = me.visible(".panel .bk-events")
    alarm.scroll_into_view_if_needed()
    box, tip = alarm.bounding_box(), me.visible(".bk-tooltip-content")
    for share in range(60, 80):
        me.page.mouse.move(box["x"] + box["width"] * share / 100, box["y"] + box["height"] / 2)
        me.wait()
        if any(f"at {run.rang_at}" in text for text in tip.all_inner_texts()):
            break
    expect(tip.filter(has_text="Ratio")).to_contain_text(
        f"Ratio ≈ {float(f'{ratio:.3g}'):g} at {run.rang_at}"
    )

    with me.page.expect_download() as download:
        me.press("Download CSV")
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert [row["their_move"] for row in rows] == [played.theirs for played in run.rounds]
    me.press("Repeat on 20 seeds")
    expect(me.page.get_by_text("on seeds 3 to 22").first).to_be_visible()
    me.press("Play / pause")
    expect(me.control("slider", "Round")).to_have_value("40")


def test_link_controls_and_plot_agree_whatever_is_refused_or_cut_short(visit):
    me = visit("#sandbox?rounds=1000", **LAPTOP).press("Try another seed").press("Try another seed")
    enter(me.choose("Settings"), "Rounds (up to 1,000)", "30")
    assert settings(me) == {"rounds": "30", "seed": "3"}
    agrees_with_its_link(me)

    assert "Seed was not changed" in enter(me, "Seed", "x").feedback
    assert "Handle 1: rock was not changed" in enter(me.choose("Opponent"), "Handle 1: rock", "7").feedback
    assert "must lie between 0 and 1" in enter(me, "Decayed: keep, typed", "3/2").feedback
    assert me.control("textbox", "Decayed: keep").input_value() == "3/2"
    assert settings(me) == {"rounds": "30", "seed": "3"}
    assert me.visible("input.unanswered").count() == 2
    assert select(me, "Opponent", "Gradual drift").feedback == ""
    assert [me.control("textbox", box).input_value() for box in ("Decayed: keep", "Handle 1: rock")] == [
        "19/20",
        "7/10",
    ]
    assert me.choose("Settings").control("textbox", "Seed").input_value() == "3"
    agrees_with_its_link(me)

    enter(enter(me, "paper v rock", "2,5"), "In this share of rounds", "1/2")
    assert settings(me)["payoffs"] == "0, -1, 1 | 5/2, 0, -1 | -1, 1, 0"
    enter(me, "Actions (2 to 8)", "a b c d e f g <i>h").choose("Opponent")
    assert me.control("textbox", "Handle 2: <i>h").input_value() == "7/10"
    me.page.mouse.click(*on_plot(select(me, "Chance of", "<i>h"), 15, 1, rounds=30))
    assert "|slide,15,0,0,0,0,0,0,0,1|" in settings(me.wait())["path"]
    for kind in ("Repeating pattern", "Counters your last action", "Adapts when exploited"):
        assert "no line to draw" in select(me, "Opponent", kind).screen
        assert me.visible(".handle").count() == 0
        agrees_with_its_link(me)
    enter(me.choose("Settings"), "Actions (2 to 8)", "left, right")
    expect(me.choose("Triangle").page.get_by_text("needs three actions")).to_be_visible()
    expect(me.go("#sandbox?rounds=5000").page.locator("#notices")).to_contain_text("from 2 to 1,000")


def test_edits_that_overtake_their_answers_go_to_the_right_handle_and_can_be_undone(visit):
    path = "1,0,0|jump,10,0,1,0|jump,20,0,0,1|jump,30,1,0,0"
    me = visit("#worlds", **LAPTOP).follow("Sandbox").go(f"#sandbox?rounds=40&path={path}")
    for number, keys in ((4, ["Delete", "Enter"]), (2, ["Delete", "ArrowRight"])):
        me.control("slider", f"Handle {number}").evaluate(AT_ONCE, keys)
        me.wait()
    assert settings(me)["path"] == "1,0,0|slide,21,0,0,1"
    me.fill("Handle 2: In round", "30").page.mouse.click(*on_plot(me, 10, 1, rounds=40))
    path = settings(me.wait())["path"]
    assert path == "1,0,0|slide,10,1,0,0|slide,30,0,0,1"

    select(me, "Opponent", "Fixed").page.mouse.click(*on_plot(me, 20, 0, rounds=40))
    assert settings(me.wait())["path"] != path
    assert settings(me.press("Undo").reload().press("Undo")) == {"rounds": "40", "path": path}
    agrees_with_its_link(me)
    assert settings(me.press("Reset")) == {}

    keep = me.control("slider", "Decayed: keep")
    hold(me, on_slider(keep, 9), on_slider(keep, 2))
    me.go("#worlds").page.mouse.up()
    assert settings(me.wait()) == settings(me.follow("Sandbox")) == {}
    expect(me.control("textbox", "Decayed: keep")).to_have_value("19/20")


def test_on_a_phone_the_plot_stays_in_view_and_a_tap_adds_a_handle(visit):
    me = visit(
        "#sandbox?rounds=50", viewport={"width": 390, "height": 844}, has_touch=True, color_scheme="dark"
    )
    agrees_with_its_link(me)
    me.page.touchscreen.tap(*on_plot(me, 40, 0.5, rounds=50))
    expect(me.control("combobox", "Handle 3: Arrives by")).to_be_visible()
    for control in (
        me.control("slider", "Prior"),
        me.visible(".bead-area"),
        me.control("button", "Add a handle"),
    ):
        control.scroll_into_view_if_needed()
        expect(me.visible(".handle-area")).to_be_in_viewport(ratio=1)
    assert settings(select(me, "Handle 3: Arrives by", "a slide"))["path"].endswith(
        "|slide,40,1/2,11/100,39/100"
    )
    assert not me.scrolls_sideways()
    assert me.accessibility_faults() == []


def test_links_into_drift_open_what_they_did(visit):
    me = visit("#drift?opponent=gradual&keep=9/10&seed=4&rounds=30")
    assert (me.fragment.partition("?")[0], settings(me)["keep"]) == ("#sandbox", "9/10")
    agrees_with_its_link(me)
    assert settings(me.go("#drift?step=sandbox&rounds=20&at=3")) == {"rounds": "20", "at": "3"}
    expect(me.control("textbox", "Handle 2: In round")).to_have_value("4")
    assert "Round 2 of 100" in me.go("#drift?step=diagnose&hidden=5&played=rp").screen
    assert "Round 3 of 300" in me.go("#drift?step=mirror&moves=rps").screen
    assert me.go("#drift?step=log").control("button", "Analyse").count() == 1
    assert me.go("#drift?step=alarm&keep=1/2").fragment.startswith("#drift?step=alarm")
    me.go("#teach?step=embed").press("Your own model").page.get_by_label("A link from").filter(
        visible=True
    ).first.fill("#drift?step=mirror&moves=rr")
    assert (
        "#sandbox?step=mirror&amp;moves=rr"
        in me.wait().control("textbox", "paste as HTML").first.input_value()
    )
