"""Places, models and ticks: the second time, in a second tab, on a second device and as a second person."""

import json

from playwright.sync_api import expect

from nextmove.publish.course import Course
from nextmove.publish.site import build
from tests.support.browsers import serving
from tests.support.classes import HOMEWORK, hand_in
from tests.support.hosts import QUESTION, course_page, frame_of
from tests.support.learner import Learner

LEDGER = "#counts?step=explore"


def stored(me):
    return me.page.evaluate("({ ...localStorage })")


def counts(me):
    return [
        int(seen) for seen in me.visible("table").first.locator("tbody td:nth-child(3)").all_text_contents()
    ][:-1]


def step(me):
    return me.visible(".step").get_attribute("data-step")


def ticked(me):
    return me.page.locator(".lessons [data-complete] b").all_text_contents()


def exported(me):
    return (
        me.follow("Saved work").press("Export as text").control("textbox", "Your work, as text").input_value()
    )


def sign_in(me, student_id):
    return me.fill("Student ID", student_id).press("Continue").press("Yes, I am")


def test_a_ledger_outlasts_bookmarks_links_and_the_back_button(visit):
    me = visit("#home").follow("Counts").follow("The shape of a belief").press("+ rock")
    me.follow("Slots").follow("Counts").press("+ rock").press("+ paper")
    for _ in range(2):
        me.page.go_back()
        me.wait()
    assert (step(me), counts(me)) == ("explore", [2, 1, 0])

    saved = stored(me)
    other = visit("#counts", me.page.context)
    assert (step(other), counts(other)) == ("explore", [2, 1, 0])
    assert counts(other.go("#counts?counts=9,9,9").reload()) == [9, 9, 9]
    assert stored(other) == saved
    assert other.accessibility_faults() == []
    assert counts(other.follow("Open your own")) == [2, 1, 0]

    # Changing a link's ledger makes it your own, and the old one is two steps back.
    assert counts(other.go("#counts?counts=9,9,9").press("+ rock")) == [10, 9, 9]
    expect(me.visible("table").first).to_contain_text("28")
    assert counts(other.press("Undo").press("Undo")) == [2, 1, 0]


def test_play_under_a_link_leaves_the_other_steps_own_and_becomes_the_place(visit):
    me = visit("#sandbox?step=mirror").press("Rock").press("Paper")
    assert me.go("#sandbox?step=diagnose&hidden=5").control("link", "Open your own").count() == 1
    assert me.press("Rock").control("link", "Open your own").count() == 0
    assert step(me.follow("Worlds").follow("Sandbox")) == "diagnose"
    assert all(setting in me.fragment for setting in ("moves=rp", "hidden=5", "played=r"))


def test_a_copied_link_shows_the_usual_model_to_someone_with_their_own(visit):
    me = visit(LEDGER)
    link = me.press("Copy link").control("textbox", "Link to this screen").input_value()
    assert counts(me.press("+ rock").go("#" + link.partition("#")[2])) == [0, 0, 0]


def test_undo_goes_one_move_at_a_time_through_a_reload_and_has_a_redo(visit):
    me = visit(LEDGER).press("Paste moves").fill("Moves: names, initials or numbers", "r r p s r p r")
    assert counts(me.press("Add these moves").press("Undo")) == [3, 2, 1]
    assert counts(me.reload().press("Undo")) == [3, 1, 1]
    assert counts(me.reload().press("Redo").press("Redo")) == [4, 2, 1]
    assert "nothing to redo" in me.press("Redo").feedback
    assert counts(me.press("Reset").press("Undo")) == [4, 2, 1]

    me.press("Change the model").fill("Actions (2 to 8, with commas between them)", "stone, paper, scissors")
    assert "rock (4) now belongs to stone" in me.press("Use this model").feedback
    assert "stone 50 4 54" in me.choose("50, 1, 1").screen

    me.go("#slots?seen=SSF").press("Undo").reload().press("Undo")
    assert "seen=S&" in me.fragment + "&"
    assert "seen=SSF" in me.press("Redo").press("Redo").fragment


def test_ticks_places_and_models_follow_a_reload_an_import_and_a_reset(visit):
    me = visit("#worlds?step=worlds")
    for answer in ("4", "1/2", {0, 4, 5, 6}, "1", "3", "3/4", "5/12", {0, 6, 7, 8, 9}, "4/5"):
        assert me.give(answer).startswith("Right.")
        me.visible(".screen .primary").locator("button").click()
        me.wait()
    me.choose("Three types").follow("Counts").follow("The shape of a belief").press("+ paper")
    assert ticked(me.follow("Next Move").reload()) == ["Worlds"]

    phone = visit("#saved").press("Import pasted text")
    phone.control("textbox", "Exported work").fill(exported(me))
    assert "Worlds 9 Your place and model" in phone.wait().press("Import this text").screen
    assert ticked(phone) == ["Worlds"]
    assert counts(phone.follow("Counts")) == [0, 1, 0]
    assert "Middle" in phone.follow("Worlds").screen

    assert ticked(phone.follow("Saved work").press("Reset").press("Clear them")) == []
    assert step(phone.follow("Counts")) == "tally"
    assert counts(phone.follow("The shape of a belief")) == [0, 0, 0]


def test_a_question_is_empty_after_present_and_after_a_reset(visit):
    me = visit(QUESTION)
    me.answer("2")
    assert "before" in me.answer("2.0")
    field = me.control("textbox", "Your answer")
    assert (me.press("Present").feedback, field.input_value()) == ("", "")
    me.press("Stop presenting").answer("1")
    me.follow("Saved work").press("Reset").press("Clear them").go(QUESTION)
    assert (me.feedback, field.input_value()) == ("", "")


def test_each_course_and_each_of_its_models_has_its_own_place(new_profile, tmp_path):
    def course(prior):
        return Course(models={"counts": {"prior": prior}})

    for folder, prior in (("a", "3,3,3"), ("b", "3,3,3")):
        build(tmp_path / folder, course(prior))
    with serving(tmp_path) as address:
        page = new_profile(address).new_page()

        def open_course(folder):
            page.goto(f"{address}{folder}/")
            page.reload()
            return Learner(page).wait().follow("Counts")

        me = open_course("a").follow("The shape of a belief")
        assert "3,3,3" not in str([json.loads(entry)["attempts"].values() for entry in stored(me).values()])
        me.press("+ rock").go("#counts?step=stubborn").answer("50")
        assert "no saved work" in open_course("b").follow("Saved work").screen
        build(tmp_path / "a", course("7,7,7"))
        me = open_course("a")
        assert step(me) == "tally"
        assert "rock 7 0 7" in me.follow("The shape of a belief").screen
        assert "Counts 1" in me.follow("Saved work").screen


def test_embeds_keep_their_work_through_a_reload_and_a_new_neighbour(new_profile, site, tmp_path):
    settings = str(HOMEWORK.learners_link).partition("?")[2]
    script = f'<script src="{site}embed.js"></script>'
    worlds = '<next-move class="w" activity="worlds" settings="step=weight"></next-move>'
    work = f'<next-move class="a" activity="practice" settings="{settings}"></next-move>'
    with serving(tmp_path) as address:
        page = new_profile(address, viewport={"width": 1280, "height": 3000}).new_page()

        def embed(name):
            return frame_of(page.locator(f"{name} iframe"))

        page.goto(address + course_page(tmp_path, script + worlds + work))
        embed(".w").follow("Free play")
        other_tab = page.context.new_page()
        other_tab.goto(page.url)
        frame_of(other_tab.locator(".w iframe")).choose("Three types")
        other_tab.close()
        expect(embed(".w").control("radio", "Three types")).to_be_checked()
        embed(".w").press("See a success")
        screen = embed(".w").screen
        sign_in(embed(".a"), "s1001").answer("1/97")
        page.reload()
        assert embed(".w").screen == screen

        practice = '<next-move activity="practice"></next-move>'
        page.goto(address + course_page(tmp_path, script + practice + work, "edited.html"))
        me = embed(".a").press("Yes, I am s1001")
        me.control("combobox", "Go to").select_option(index=0)
        assert "Tries left: 2" in me.wait().screen


def test_whoever_comes_back_to_an_assignment_is_asked_and_sees_only_their_own(visit):
    link = str(HOMEWORK.learners_link)
    me = sign_in(visit(link), "s1001")
    me.answer("1/97")
    assert "Who is continuing?" in me.follow("Next Move").go(link).screen
    assert "Tries left: 2" in me.press("Yes, I am s1001").screen

    me.follow("Worlds").follow("What is left?").reload()
    assert me.accessibility_faults() == []
    me.follow("Back to the assignment").press("Yes, I am s1001")
    expect(me.page.locator("#notices")).to_be_empty()
    with me.page.expect_download():
        me.press("Download, then sign out")
    assert "s1001" not in me.follow("Saved work").screen
    assert me.control("link", "Back to the assignment").count() == 0
    sign_in(me.go(link), "s1002").answer("1/97")
    screen = me.follow("Saved work").screen
    assert ("by s1002 1" in screen, "s1001" in screen) == (True, False)


def test_marked_work_asks_for_lasting_storage_and_is_otherwise_offered_as_a_file(visit, new_profile):
    for granted in (False, True):
        profile = new_profile()
        persist = f"async () => (self.asked = true) && {json.dumps(granted)}"
        profile.add_init_script(f"if (isSecureContext) StorageManager.prototype.persist = {persist}")
        me = sign_in(visit(str(HOMEWORK.learners_link), profile), "s1001")
        me.answer("1/97")
        assert me.page.evaluate("asked")
        assert me.control("button", "Download a copy").count() == (not granted)
        if not granted:
            with me.page.expect_download() as download:
                me.press("Download a copy")
            assert download.value.path().read_text().startswith(hand_in("s1001")[:20])


def test_what_release_1_left_in_the_browser_opens(visit, new_profile):
    left = {
        'nextmove:["worlds","",""]': '{"version":1,"reset_at":0,"attempts":{"opening.weight":[[5,"3/4"]]}}',
        "nextmove-places": '{"counts":"step=explore&prior=2%2C1%2C1&counts=4%2C1%2C1"}',
    }
    profile = new_profile()
    profile.add_init_script(f"if (location.host && !localStorage.length) Object.assign(localStorage, {left})")
    me = visit("#saved", profile)
    assert "Counts 0 Your place and model Worlds 1" in me.screen
    assert counts(me.follow("Counts")) == [4, 1, 1]
    assert counts(me.press("+ rock").reload().press("Undo")) == [4, 1, 1]
    assert left.items() <= stored(me).items()
