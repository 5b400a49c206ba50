import json

import pytest
from playwright.sync_api import expect

from nextmove.activities.assignments.assignment import Assignment
from nextmove.activities.assignments.learners import Learner
from tests.support.browsers import serving
from tests.support.hosts import QUESTION, answers_a_question, course_page, frame_of, on_another_site

ASSIGNMENT = Assignment.compose({"weights": 1}, key="a secret")

LISTEN = """<script>
  raised = [];
  for (const kind of ["ready", "answer", "complete"]) {
    addEventListener(`nextmove-${kind}`, (event) => raised.push([kind, event.target.id, event.detail]));
  }
</script>"""


@pytest.fixture
def host(new_profile, tmp_path):
    """Opens a course page with this body, on another site than the workshop's."""
    with serving(tmp_path) as served:

        def open_page(body, **options):
            address = on_another_site(served)
            page = new_profile(address, **options).new_page()
            page.goto(address + course_page(tmp_path, body))
            return page

        yield open_page


def fits(page, element, me):
    height = me.page.evaluate("Math.ceil(document.body.getBoundingClientRect().height)")
    expect(page.locator(element)).to_have_css("height", f"{height}px")
    return height


def test_a_sandboxed_frame_stands_alone_without_storage_or_clipboard(host, site):
    source = f"{site}index.html{QUESTION}&embed=1&text=0"
    page = host(f'<iframe sandbox="allow-scripts" width="360" height="600" src="{source}"></iframe>')
    me = frame_of(page.locator("iframe"))
    assert me.visible("header, .step p").count() == 0
    assert not answers_a_question(me).scrolls_sideways()
    assert me.accessibility_faults() == []
    # No host has said that it fits the frame, so it must still scroll.
    assert me.page.evaluate("getComputedStyle(document.documentElement).overflowY") != "hidden"
    page.wait_for_function(
        "heard.some((message) => message.subject === 'lti.frameResize' && message.height > 600)"
    )

    assert me.press("Copy link").control("textbox", "Link to").input_value() == f"{site}index.html{QUESTION}"
    history = page.evaluate("history.length")
    me.follow("Saved work").press("as text")
    assert me.visible("textarea").first.input_value().startswith("[nextmove progress")
    assert me.follow("Back to the activity").feedback.startswith("Right.")
    assert page.evaluate("history.length") == history


def test_elements_start_when_near_fit_follow_the_theme_and_keep_apart(host, site):
    settings = str(ASSIGNMENT.learners_link).partition("?")[2]
    page = host(
        f"""{LISTEN}<script src="{site}embed.js"></script>
        <next-move activity="worlds" settings="step=weight"></next-move><div style="height: 4000px"></div>
        <next-move activity="worlds" settings="step=weight" theme="light" class="second"></next-move>
        <div style="height: 4000px"></div>
        <next-move id="work" activity="practice" settings="{settings}"></next-move>"""
    )
    top = "next-move:first-of-type"
    first = frame_of(page.locator(f"{top} iframe"))
    assert page.locator(".second iframe").get_attribute("src") is None
    before = fits(page, top, first)
    first.answer("2")
    assert fits(page, top, first) > before
    answers_a_question(first)
    tall = fits(page, top, first)
    assert fits(page, top, first.follow("Guess their move")) < tall

    page.locator(".second").scroll_into_view_if_needed()
    second = frame_of(page.locator(".second iframe"))
    assert second.feedback == ""
    page.evaluate("document.body.style.color = 'oklch(95% 0 0)'")
    page.locator(top).scroll_into_view_if_needed()
    expect(first.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(second.page.locator("html")).to_have_attribute("data-theme", "light")
    page.locator(".second").evaluate("(element) => element.setAttribute('theme', 'dark')")
    expect(second.page.locator("html")).to_have_attribute("data-theme", "dark")

    page.locator("#work").scroll_into_view_if_needed()
    work = frame_of(page.locator("#work iframe"))
    work.control("textbox", "student ID").fill("s1001")
    work.control("textbox", "student ID").press("Enter")
    right = ASSIGNMENT.variant(Learner.read("s1001"))[0].parts[0].right_answer
    work.wait().press("s1001").answer(right)

    # A message from anywhere but the element's own frame is not its business.
    page.evaluate("postMessage({ subject: 'nextmove.complete', activity: 'worlds' }, '*')")
    page.wait_for_function("heard.filter((message) => message.subject === 'nextmove.complete').length === 2")
    raised = page.evaluate("raised")
    assert [kind for kind, _, _ in raised].count("ready") == 3
    answers = [(name, told["answer"], told["outcome"]) for kind, name, told in raised if kind == "answer"]
    assert answers == [
        ("", "2", "wrong"),
        ("", "3", "right"),
        ("", "0.75", "right"),
        ("work", right, "right"),
    ]
    completed = [event[1:] for event in raised if event[0] == "complete"]
    assert completed == [["work", {"activity": "practice", "score": 100, "passed": True}]]
    assert "s1001" not in json.dumps(page.evaluate("heard"))


def test_the_snippet_from_teach_works_on_another_site_and_tells_of_completion(visit, host, site):
    teacher = visit(f"{ASSIGNMENT.instructors_link}&step=embed", viewport={"width": 360, "height": 740})
    preview = frame_of(teacher.page.locator(".screen iframe"))
    teacher.press("Your own model")
    assert (
        "names no lesson"
        in teacher.fill("A link from “Copy link”, with the model and evidence to open", "#x").screen
    )
    teacher.fill(
        "A link from “Copy link”, with the model and evidence to open", "#slots?rates=1/6,2/3&step=two"
    )
    expect(preview.page.locator("html")).to_have_attribute("data-shown", "slots")
    assert "rates=1/6,2/3" in teacher.visible("textarea").last.input_value()
    teacher.control("combobox", "Activity").select_option(label="Your assignment")
    snippets = [area.input_value() for area in teacher.wait().visible("textarea").all()]
    assert all(ASSIGNMENT.seal in snippet and "secret" not in snippet for snippet in snippets)
    teacher.control("combobox", "Activity").select_option(label="Worlds")
    teacher.wait().control("combobox", "Opens at").select_option(index=1)
    expect(preview.control("heading", "Eight possible worlds")).to_be_visible()
    teacher.follow("Set an assignment").follow("Embed an activity")
    expect(frame_of(teacher.visible("iframe")).control("heading", "Eight possible worlds")).to_be_visible()
    assert not teacher.wait().scrolls_sideways()
    snippet = teacher.visible("textarea").first.input_value()
    teacher.page.close()

    page = host(snippet)
    me = frame_of(page.locator("iframe"))
    for answer in ("4", "1/2", {0, 4, 5, 6}, "1", "3", "3/4", "5/12", {0, 6, 7, 8, 9}, "4/5"):
        assert page.evaluate("heard.filter((message) => message.subject === 'nextmove.complete')") == []
        assert (me.pick(answer) if isinstance(answer, set) else me.answer(answer)).startswith("Right.")
        if answer != "4/5":
            me.visible(".screen .primary").locator("button").click()
            me.wait()
    page.wait_for_function("heard.some((message) => message.subject === 'nextmove.complete')")
    assert me.follow("What to keep").control("link", "Next lesson").count() == 0
