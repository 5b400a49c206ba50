"""The site on awkward hosts. Every test here is also under a sub-path, or has no server at all."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsers import serving
from tests.support.hosts import QUESTION, StrictHost, answers_a_question, frame_of
from tests.support.learner import Learner

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); } })"""


def test_the_manuals_security_policy_and_unknown_types_as_octet_stream(new_profile, site_folder):
    with serving(site_folder.parent, StrictHost) as address:
        profile = new_profile(address, service_workers="allow")
        page = profile.new_page()
        page.goto(f"{address}workshop/{QUESTION}")
        me = answers_a_question(Learner(page).wait())
        expect(page.locator("#offline")).to_be_visible()
        assert "9/10" in me.go("#worlds?seen=SS").screen
        for fragment in (
            "#slots?step=two",
            "#counts?counts=4,1,1",
            "#sandbox?rounds=20",
            "#practice",
            "#saved",
        ):
            me.go(fragment)
        me.go("#teach?step=embed")
        frame_of(page.locator(".screen iframe"))
        page.goto(f"{address}workshop/docs/publishing.html")
        assert profile.cookies() == []


def test_blocked_storage_changes_nothing_but_a_notice(new_profile, visit):
    profile = new_profile()
    profile.add_init_script(BLOCK_STORAGE)
    me = answers_a_question(visit(QUESTION, profile))
    assert "not saving your work" in me.page.locator("#notices").text_content()
    assert me.follow("Slots").follow("Worlds").fragment == QUESTION
    assert me.feedback.startswith("Right.")


def test_a_damaged_runtime_is_named_and_a_retry_mends_it(new_profile, site_folder, tmp_path):
    copy = shutil.copytree(site_folder, tmp_path / "site", ignore=shutil.ignore_patterns("downloads"))
    wasm = max(copy.glob("runtime/wasm-*.js"))
    whole = wasm.read_bytes()
    with serving(copy) as address:
        profile = new_profile(address)
        page = profile.new_page()
        me = Learner(page)

        wasm.unlink()
        page.goto(address + QUESTION)
        expect(page.locator("html")).to_have_attribute("data-state", "failed")
        assert f"missing or cut short: runtime/{wasm.name}" in me.trouble
        assert "Check your connection" in me.trouble
        expect(me.control("heading", "What is left?")).to_be_visible()

        # The host lets the browser keep this broken copy for a year.
        wasm.write_bytes(whole[: len(whole) // 2])
        with page.expect_navigation():
            me.control("button", "Try again").click()
        expect(page.locator("html")).to_have_attribute("data-state", "failed")
        assert wasm.name in me.trouble

        wasm.write_bytes(whole)
        with page.expect_navigation():
            me.control("button", "Try again").click()
        profile.faults.clear()
        answers_a_question(me.wait())


def test_the_built_folder_works_from_a_memory_stick(new_profile, site_folder):
    page = new_profile(offline=True).new_page()
    page.goto((site_folder / "index.html").as_uri() + QUESTION)
    answers_a_question(Learner(page).wait()).control("link", "Licences").click()
    assert "Mozilla Public License" in page.content()


def with_zeros(whole, at):
    return whole[:at] + b"A" * 4000 + whole[at + 4000 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[: whole.index(b"function openPlace")],
        lambda whole: whole[: whole.index(b'<section data-activity="slots"')],
        lambda whole: with_zeros(whole, whole.index(b'nextmovePiece("wasm",1,') + 100),
    ],
    ids=["cut in the runtime", "cut in the script", "cut in the lessons", "a stretch is blank"],
)
def test_a_damaged_single_file_says_so(damage, new_profile, site_folder, tmp_path):
    (tmp_path / "copy.html").write_bytes(damage((site_folder / "downloads/nextmove.html").read_bytes()))
    page = new_profile(offline=True).new_page()
    page.goto((tmp_path / "copy.html").as_uri() + QUESTION)
    me = Learner(page)
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(me.visible("#trouble")).to_contain_text("damaged or incomplete")
    assert "connection" not in me.trouble
    expect(me.control("heading", "What is left?")).to_be_visible()
    expect(page.locator("#starting")).to_be_hidden()
