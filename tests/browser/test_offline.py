import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nextmove.activities.assignments.assignment import Assignment
from nextmove.activities.assignments.learners import Learner as Student
from nextmove.publish import offline
from nextmove.publish.course import read_course
from nextmove.publish.server import SiteHandler
from nextmove.publish.site import build
from tests.support.browsers import serving
from tests.support.hosts import QUESTION, answers_a_question
from tests.support.learner import Learner

COURSE = Path(__file__).parents[1] / "fixtures/formats/course-1.toml"
ASSIGNMENT = Assignment.compose({"weights": 1}, key="my-own-secret", title="</script> & $1 \\1")

CACHES = "caches.keys()"
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
}"""
ACTIVATED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const newest = registration.waiting ?? registration.active;
    while (newest.state !== "activated") await new Promise((changed) => (newest.onstatechange = changed));
}"""


def opened(profile, address):
    page = profile.new_page()
    page.goto(address)
    return Learner(page).wait()


def saved_download(me, button, folder):
    with me.page.expect_download() as download:
        me.press(button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_the_single_file_is_the_whole_workshop_and_packs_an_assignment(new_profile, site_folder, tmp_path):
    alone = Path(shutil.copy(site_folder / "downloads/nextmove.html", tmp_path))
    profile = new_profile(offline=True)
    me = answers_a_question(opened(profile, alone.as_uri() + QUESTION))
    assert me.reload().feedback.startswith("Right.")
    for fragment in ("#sandbox?rounds=20", "#practice", f"{ASSIGNMENT.instructors_link}&step=package"):
        assert me.go(fragment).screen
    assert me.visible(".if-hosted").count() == 0
    dangling = 'a[href]:not([href^="#"], [href^="https:"], .if-hosted, .if-hosted a)'
    assert me.page.locator(dangling).all_text_contents() == []
    assert me.accessibility_faults() == []
    me.page.locator("#licences summary").click()
    expect(me.page.locator("#licences pre")).to_contain_text("Mozilla Public License")

    packed = saved_download(me, "single file", tmp_path)
    assert b"my-own-secret" not in packed.read_bytes()
    assert abs(packed.stat().st_size - alone.stat().st_size) < 20_000
    learner = opened(profile, packed.as_uri())
    assert ASSIGNMENT.title in learner.screen
    learner.control("textbox", "student ID").fill("s1001")
    learner.control("textbox", "student ID").press("Enter")
    right = ASSIGNMENT.variant(Student.read("s1001"))[0].parts[0].right_answer
    assert learner.wait().press("s1001").answer(right).startswith("Right.")
    results = saved_download(learner.press("Finish"), "Download", tmp_path)
    learner.page.close()

    me.page.locator('[data-activity="teach"] .steps [data-to="mark"]').click()
    me.wait().visible('input[type="file"]').first.set_input_files(results)
    expect(me.visible(".screen").get_by_text("Passed: 1")).to_be_visible()


def test_one_visit_is_enough_and_an_update_replaces_the_cache_whole(new_profile, site_folder, tmp_path):
    sent = []

    class Counting(SiteHandler):
        def send_response(self, code, message=None):
            sent.append((self.path, code))
            super().send_response(code, message)

    folder = shutil.copytree(site_folder, tmp_path / "workshop", ignore=shutil.ignore_patterns("downloads"))
    with serving(tmp_path, Counting) as served:
        address = f"{served}workshop/"
        profile = new_profile(address, service_workers="allow")
        me = opened(profile, address + QUESTION)
        expect(me.page.locator("#offline")).to_be_visible()
        runtime = [path for path, _ in sent if "/runtime/" in path]
        assert len(runtime) == len(set(runtime)), "filling the cache downloaded the runtime again"
        tools = profile.new_cdp_session(me.page)
        problems = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [problem for problem in problems if problem["errorId"] != "in-incognito"] == []
        (old_cache,) = me.page.evaluate(CACHES)

        sent.clear()
        me.reload()
        assert {code for _, code in sent} <= {304}

        # An update arrives in the middle of an exercise, at first with a file missing.
        me.answer("3")
        build(folder, read_course(COURSE))
        held_back = (folder / "icon-512.png").rename(tmp_path / "icon.png")
        assert (me.page.evaluate(UPDATE), me.page.evaluate(CACHES)) == ("redundant", [old_cache])
        profile.faults.clear()
        held_back.rename(folder / "icon-512.png")
        assert me.page.evaluate(UPDATE) == "installed"
        assert me.press("Next question").answer("3/4").startswith("Right.")
        # What is kept is no longer what this tab shows.
        expect(me.page.locator("#offline")).to_be_hidden()
        me.page.evaluate(ACTIVATED)
        (new_cache,) = me.page.evaluate(CACHES)
        assert new_cache != old_cache

    # The server has gone, and so has the browser's ordinary cache.
    tools.send("Network.clearBrowserCache")
    me = opened(profile, f"{address}#worlds?step=worlds")
    assert me.page.title().endswith("Games, week 3")
    assert me.answer("4").startswith("Right.")
    assert me.go(QUESTION).feedback.startswith("Right.")

    # The new build is the course file's.
    assert me.page.locator("header nav a").all_text_contents() == ["Worlds", "Counts", "Assignment"]
    assert "Cautious" in me.follow("Free play").screen
    assert me.follow("What to keep").control("link", "Next lesson").count() == 0
    assert "Homework 3" in me.follow("Assignment").screen
    me.page.goto(f"{address}docs/publishing.html")
    expect(me.control("heading", "Publishing")).to_be_visible()


class Host(SiteHandler):
    """Drops every request while it is down, and has nothing at a path that is withheld."""

    is_down, withheld = False, None

    def do_GET(self):  # noqa: N802
        if self.path == self.withheld:
            self.send_error(404)
        elif not self.is_down:
            # Two builds within one second would look alike by their dates.
            del self.headers["If-Modified-Since"]
            super().do_GET()


def as_released(worker, version, files):
    """Release 0.1.0 put these constants above its worker."""
    return f'const VERSION = "{version}", FILES = {json.dumps(files)};\n{worker.read_text(encoding="utf-8")}'


@pytest.fixture
def kept_once(new_profile, tmp_path, monkeypatch):
    """Publishes the whole workshop, and returns a learner whose browser has kept it, and the host."""
    host = type("OwnHost", (Host,), {})
    with serving(tmp_path / "site", host) as address:

        def visit(worker=None):
            with monkeypatch.context() as patch:
                if worker:
                    patch.setattr(offline, "script", lambda path, **build: as_released(worker, **build))
                build(tmp_path / "site")
            me = opened(new_profile(address, service_workers="allow"), address)
            me.page.evaluate(ACTIVATED)
            return me, host

        yield visit


def has_the_new_assignment(me):
    return me.page.title().endswith("Games, week 3") and "Homework 3" in me.go("#practice").screen


def reloaded_with_no_network(me, host):
    host.is_down = True
    me.page.context.new_cdp_session(me.page).send("Network.clearBrowserCache")
    return me.reload()


@pytest.mark.parametrize("worker", [None, COURSE.with_name("service-worker-1.js")], ids=["current", "0.1.0"])
def test_the_kept_copy_is_the_newest_that_was_used(worker, kept_once, tmp_path):
    me, host = kept_once(worker)
    other_tab = opened(me.page.context, me.page.url)
    build(tmp_path / "site", read_course(COURSE))
    assert has_the_new_assignment(me.reload())
    expect(me.page.locator("#offline")).to_be_visible()

    assert has_the_new_assignment(reloaded_with_no_network(me, host))
    expect(me.page.locator("#offline")).to_be_visible()
    assert me.page.locator("#notices").text_content() == ""
    expect(other_tab.page.locator("#offline")).to_be_hidden()
    answers_a_question(other_tab.go(QUESTION))


def test_an_update_that_could_not_be_kept_is_owned_up_to_and_tried_again(kept_once, tmp_path):
    me, host = kept_once()
    build(tmp_path / "site", read_course(COURSE))
    host.withheld = "/icon-512.png"
    assert has_the_new_assignment(me.reload())
    assert me.page.evaluate(UPDATE) == "redundant"
    expect(me.page.locator("#offline")).to_be_hidden()

    assert not has_the_new_assignment(reloaded_with_no_network(me, host))
    expect(me.page.locator("#notices")).to_contain_text("This is an older copy")

    host.is_down, host.withheld = False, None
    assert has_the_new_assignment(me.go("#home").reload())
    expect(me.page.locator("#offline")).to_be_visible()
    assert me.page.locator("#notices").text_content() == ""
    faults = me.page.context.faults
    faults[:] = [fault for fault in faults if not fault.endswith("icon-512.png")]


def test_a_cache_that_was_emptied_is_filled_again_before_it_is_called_ready(kept_once):
    me, host = kept_once()
    me.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    expect(me.reload().page.locator("#offline")).to_be_visible()
    answers_a_question(reloaded_with_no_network(me, host).go(QUESTION))
