import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from nextmove.activities.lab.drafts import solution
from nextmove.activities.lab.lesson import STEPS
from nextmove.activities.lab.limits import MAX_PRINTED, MAX_SECONDS
from nextmove.publish.server import SiteHandler
from tests.support.browsers import serving
from tests.support.hosts import StrictHost, course_page, frame_of, on_another_site
from tests.support.instrument import LAPTOP
from tests.support.keyboard import Keyboard
from tests.support.lab import REACHED_NOTHING, REACHING_OUT, code_in, editor, outcome, run, write
from tests.support.lab_code import NEAR_MISSES
from tests.support.learner import Learner, comes_true
from tests.support.runs import PHONE, check_usable


def printed(me):
    return me.visible(".console").inner_text()


def test_each_challenge_fails_a_near_miss_passes_its_solution_and_downloads(visit, new_profile):
    profile, asked = new_profile(**LAPTOP), []
    profile.on("request", lambda request: asked.append(request.url))
    me = visit("#counts?step=code", profile)
    assert not any("editor" in url for url in asked if url.startswith("http"))
    me.follow("Write it in the lab")
    for step in STEPS:
        code, told = NEAR_MISSES[step]
        assert run(me, code).startswith("Not yet.")
        assert told in me.feedback
        me.press("Show a worked solution").press("Put it in the editor")
        assert run(me).startswith("Passed.")
        if step in ("forget", "fool"):
            with me.page.expect_download() as download:
                me.press("Download")
            command = [sys.executable, "-X", "utf8", download.value.path()]
            lines = subprocess.check_output(command, encoding="utf-8").splitlines()
            assert len(lines) >= 5
            assert [
                line for line in lines if " ".join(line.rpartition(": ")[2].split()) not in me.screen
            ] == []
            check_usable(me)
        me.press("Next challenge")
    assert run(me) == "Your code ran."
    assert "Counts 91.6" in me.screen
    assert "Fraction(3, 5)" in printed(me)
    assert me.go("#home").reload().visible(".lessons [data-complete] b").all_inner_texts() == ["Lab"]


def test_every_runaway_is_ended_and_the_page_and_the_code_survive(visit, new_profile):
    profile = new_profile()
    profile.clock.install()
    me = visit("#lab?step=free", profile)

    def begin(code):
        write(me, f"print('<b>begun</b>')\n{code}").press("Run")
        expect(me.visible(".console")).to_contain_text("<b>begun</b>")

    begin("while True: print('again')")
    expect(me.page.get_by_text("Only the first 10,000 characters")).to_be_visible()
    assert len(printed(me)) <= MAX_PRINTED
    assert "You stopped it" in outcome(me.press("Stop"))
    assert code_in(me).endswith("while True: print('again')")

    begin("9**9**9")
    me.page.clock.fast_forward(1000 * MAX_SECONDS)
    assert f"It ran for {MAX_SECONDS} seconds" in outcome(me)

    assert "Line 2 while True: x.append(bytes(10**6)) MemoryError" in run(
        me, "x = []\nwhile True: x.append(bytes(10**6))"
    )
    assert me.visible(".faulty").inner_text().startswith("while True")
    assert "MemoryError" in run(
        me, "def predict(seen, memory):\n  while True: memory[len(memory)] = [0] * 50"
    )
    assert "EOFError" in run(me, "input()")
    assert run(me, "print(len(bytes(10**8)))").startswith("Your code ran")

    begin("while True: pass")
    assert me.go("#home").go("#lab?step=free").control("button", "Stop").count() == 0
    assert me.go("#lab?step=count").feedback == ""
    assert run(me, solution("count")).startswith("Passed.")
    assert code_in(me.reload().go("#lab?step=free")).endswith("while True: pass")


def test_code_reaches_no_network_and_no_saved_work(visit, new_profile, tmp_path):
    heard = []

    class Listener(SiteHandler):
        def do_GET(self):  # noqa: N802
            heard.append(self.path)
            super().do_GET()

    with serving(tmp_path, Listener) as address:
        profile = new_profile(address)
        me = visit("#lab?step=free", profile)
        write(me, REACHING_OUT.replace("ADDRESS", address))
        assert comes_true(me.page, lambda: run(me) and "waiting" not in printed(me))
        assert printed(me) == REACHED_NOTHING
        assert "No module named 'panel'" in run(me, "import panel")
    assert heard == []
    assert all("Content Security Policy" in fault for fault in profile.faults)
    profile.faults.clear()


def test_code_is_typed_saved_exported_and_never_run_or_linked_by_itself(visit):
    me = visit("#lab?step=switch", **PHONE)
    assert "learned nothing" in run(me)
    keyboard = Keyboard(me.go("#lab?step=count"))
    keyboard.reach(lambda focused: focused["name"] == "Your Python code")
    keyboard.press("ControlOrMeta+A")
    me.page.keyboard.type("def predict(seen):\ncounts = dict(rock=1, paper=1, scissors=1)\n")
    me.page.keyboard.type("for a in seen:\ncounts[a] += 1\n")
    keyboard.press("Backspace")
    me.page.keyboard.type("return counts")
    keyboard.press("Control+Enter")
    assert outcome(me).startswith("Passed.")
    keyboard.press("Tab")
    assert keyboard.focused["name"] == "Run"
    check_usable(me)
    mine = code_in(me)
    assert "    for a in seen:\n        counts[a] += 1" in mine
    assert "seen" not in me.press("Copy link").control("textbox", "Link to this screen").input_value()
    assert code_in(me.reload().go("#lab?step=switch&code=print(1)")) == mine

    exported = me.go("#saved").press("Export as text").control("textbox", "Your work, as text").input_value()
    assert "Lab 1 Your place and code" in me.screen
    other = write(visit("#lab?step=count"), "theirs = 1")
    assert "not saved or run" in write(other, "#" * 20_001).press("Run").feedback
    write(other, "theirs = 1")
    other.go("#saved").press("Import pasted").fill("Exported work", exported).press("Import this text")
    assert (code_in(other.go("#lab?step=count")), other.feedback) == ("theirs = 1", "")
    other.press("Start again, or go back").press("Put this in the editor")
    assert (code_in(other), other.feedback) == (mine, "")
    other.go("#saved").press("Reset").press("Clear them")
    assert "for a in seen" not in code_in(other.go("#lab?step=count"))


def test_an_editor_that_did_not_arrive_is_asked_for_again(visit, new_profile):
    profile = new_profile()
    profile.route("**/editor-*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    me = visit("#lab", profile)
    expect(me.page.locator("#notices")).to_contain_text("editor did not arrive")
    me.go("#teach?step=package").press("Download the SCORM")
    expect(me.visible(".feedback")).to_contain_text("nothing was packed")
    profile.unroute("**/editor-*")
    expect(editor(me.go("#home").go("#lab"))).to_be_visible()
    expect(me.page.locator("#notices")).to_be_empty()


def test_it_works_in_a_sandboxed_frame_under_a_strict_policy_and_in_the_single_file(
    new_profile, site_folder, tmp_path
):
    with serving(site_folder.parent, StrictHost) as strict, serving(tmp_path) as served:
        frame = (
            f'<iframe sandbox="allow-scripts" width="900" height="900" src="{strict}workshop/#lab?embed=1">'
        )
        page = new_profile(strict, host := on_another_site(served)).new_page()
        page.goto(host + course_page(tmp_path, f"{frame}</iframe>"))
        assert run(frame_of(page.locator("iframe")), solution("count")).startswith("Passed.")
    page = new_profile(offline=True).new_page()
    page.goto(Path(shutil.copy(site_folder / "downloads/nextmove.html", tmp_path)).as_uri() + "#lab")
    assert run(Learner(page).wait(), solution("count")).startswith("Passed.")
