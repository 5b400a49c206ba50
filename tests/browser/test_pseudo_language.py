"""Built in a made-up language, no screen shows an English word or an English decimal."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from nextmove.activities.assignments.assignment import Assignment
from nextmove.activities.catalogue import ACTIVITIES
from nextmove.activities.links import Link
from tests.support.browsers import serving
from tests.support.copies import Copy
from tests.support.learner import Learner
from tests.support.pseudo import accented, write_language

# Everything that is read or heard: text, labels, hints, and what is drawn on a plot's canvas.
GATHER = """() => {
    const found = [document.title];
    const attributes = ["aria-label", "aria-description", "title", "placeholder", "alt", "label"];
    // A lesson's formulas and code are in its own file, though the made-up language spares some of them.
    const skipped = `script, style, noscript, :is(.step, .after) :is(math, pre), .cm-line, pre > *,
        :is([data-activity], .step)[hidden]`;
    const walk = (node) => {
        if (node.nodeType === Node.TEXT_NODE) return found.push(node.data);
        if (node.matches?.(skipped)) return;
        found.push(...attributes.map((name) => node.getAttribute?.(name) ?? ""));
        if (node.matches?.("input[type=text]:not([readonly])")) found.push(node.value);
        for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) walk(child);
    };
    walk(document.body);
    return [...found, ...globalThis.drawn.splice(0).filter((text) => /[a-z]/i.test(text))];
}"""
WATCH_CANVAS = """{
    globalThis.drawn = [];
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) { drawn.push(text); fillText.call(this, text, ...place); };
}"""
CONTROLS = ".screen :is(button, input:is([type=radio], [type=checkbox])):not(.cards *, .grid *), [data-say]"
PRESS = """(control) => {
    const name = control.labels?.[0]?.textContent ?? control.textContent;
    const isNew = !(globalThis.pressed ??= new Set()).has(location.hash.match(/step=\\w+/) + name);
    pressed.add(location.hash.match(/step=\\w+/) + name);
    if (isNew) control.click();
    return isNew;
}"""
# Student IDs, the numbers and files of assignments, addresses, exponents, and lists in code.
NOT_LANGUAGE = re.compile(r"\bs100\d\b|\S*[0-9a-f]{12}\S*|http\S+|\de-\d|\['.*'\]")


def is_english(text):
    return re.search(r"[A-Za-z]{2}|\d\.\d", NOT_LANGUAGE.sub("", text))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = Copy(tmp_path_factory.mktemp("project"))
    write_language(copy.folder / "site/languages/pseudo")
    copy.replace("src/nextmove/text/language.py", "SPOKEN = ENGLISH", 'SPOKEN = Language("pseudo")')
    copy.nextmove("build")
    return copy


class Reader(Learner):
    """Notes what is not in the made-up language, whenever the page has answered."""

    def __init__(self, page):
        super().__init__(page)
        self.english = {}

    def wait(self):
        super().wait()
        for text in self.page.evaluate(GATHER):
            if is_english(text):
                self.english.setdefault(text.strip(), self.fragment)
        return self

    def control(self, role, name):
        return super().control(role, accented(name))

    def fill(self, label, text):
        return super().fill(accented(label), text)

    def try_everything(self, link):
        """Bad text in every field, and then each control once, those that appear on the way included."""
        self.go(link)
        for field in self.visible(".screen input[type=text]:not([readonly])").element_handles():
            if field.is_visible():
                before = field.input_value()
                for text in ("§", before or "1/997"):
                    field.fill(text)
                    field.press("Enter")
                    self.wait()
        while any(control.evaluate(PRESS) for control in self.visible(CONTROLS).element_handles()):
            self.wait()
            here, wanted = Link.read(self.fragment), Link.read(link)
            if here.activity != wanted.activity or here.settings.get("step") not in (
                None,
                wanted.settings["step"],
            ):
                self.go(link)


@pytest.fixture
def reader(project, new_profile):
    with serving(project.folder / "dist") as address:
        page = new_profile(address).new_page()
        page.add_init_script(WATCH_CANVAS)
        page.goto(address)
        yield Reader(page).wait()


def test_the_reader_notices_english(reader):
    reader.go("#counts?step=explore&actions=left,right")
    assert {"left", "right"} <= reader.english.keys()


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_every_screen(reader, activity):
    if activity == "saved":
        reader.go("#worlds").press("Success")
    for link in reader.steps_of(activity):
        reader.try_everything(link)
    assert reader.english == {}


def test_an_assignment_from_signing_in_to_its_gradebook(reader):
    assignment = Assignment.compose({"weights": 1, "ledger": 2}, key="a phrase", solutions=True)
    reader.go(str(assignment.learners_link)).fill("Student ID", "s1001").press("Continue").press("Yes, I am")
    for typed in ("0,5", "1/997", "2/997", "3/997"):
        reader.answer(typed)
    results = reader.press("Finish").control("textbox", "The same results").input_value()
    reader.go(str(assignment.instructors_link.changed({"step": "mark"}))).fill("Class list", "s1001\ns1002")
    reader.press("Paste results").fill("One or many results, with any text around them", results * 2)
    reader.press("Mark the pasted").control("combobox", "Open one learner").select_option(index=1)
    assert accented("Wrong.") in reader.wait().screen
    assert reader.english == {}


def test_every_question_and_every_sheet(project):
    """Using the screens reaches only some of the questions."""
    html = project.python("from tests.support.all_questions import as_html; print(as_html())")
    texts = re.findall(r'aria-label="([^"]*)"|>([^<]+)<', unescape(html))
    assert len(texts) > 5_000
    assert {text for pair in texts for text in pair if is_english(text)} == set()


def test_every_verdict_in_the_lab(project):
    said = project.python(
        """
import json
from nextmove.activities.lab import drafts, running, targets
from nextmove.publish.payload import lab_targets
from tests.support.lab_code import NEAR_MISSES

shipped = json.loads(lab_targets())
targets.targets = lambda: shipped
for step, (code, _) in NEAR_MISSES.items():
    print(running.run(code, step), running.run(drafts.solution(step), step))
"""
    )
    assert said.count(accented("Passed.")) == 6
    assert list(filter(is_english, said.splitlines())) == []


def test_what_is_shown_once_long_work_has_finished(reader):
    reader.go("#sandbox?rounds=20&opponent=adaptive").press("Show the numbers").press("Repeat on 20 seeds")
    expect(reader.page.locator("#announcer")).to_contain_text(accented("on seeds 1 to 20"))
    expect(reader.visible(".bead")).to_have_count(5)
    reader.go("#sandbox?step=log").press("Try a simulated log").press("Compare all")
    expect(reader.page.get_by_role("rowheader", name="s1003")).to_be_visible()
    expect(reader.control("button", "Download CSV")).to_be_visible()
    assert reader.wait().english == {}
