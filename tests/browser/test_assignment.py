import csv
import io
import zipfile
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from nextmove.activities.assignments.assignment import Assignment
from nextmove.activities.assignments.learners import Learner
from nextmove.activities.assignments.submissions import in_text
from nextmove.activities.links import Link
from nextmove.documents import worksheets
from nextmove.questions.marking import ChoiceQuestion
from nextmove.text.plain import plain
from tests.support.classes import HOMEWORK, hand_in
from tests.support.keyboard import Keyboard

S1001 = Learner.read("s1001")
FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def downloaded(me, button):
    with me.page.expect_download() as download:
        me.press(button)
    return Path(download.value.path()).read_bytes()


def copyable(me, label):
    return me.control("textbox", label).input_value()


def drop(me, label, **files):
    named = [
        {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": content}
        for name, content in files.items()
    ]
    me.page.get_by_label(label).filter(visible=True).set_input_files(named)


def sign_in(me, student_id):
    return me.fill("Student ID", student_id).press("Continue").press("Yes, I am")


def test_from_link_to_answers_to_results_to_gradebook(visit):
    teacher = visit("#teach")
    for title in ("Weights after evidence", "Two actions together", "Two steps from counts"):
        teacher.control("checkbox", title).uncheck()
    teacher.control("checkbox", "Diagnosing a run").check()
    assert "Which fits the plot best?" in teacher.wait().screen
    teacher.control("combobox", "See an example").select_option(label="Counts: Habit or chance?")
    assert "probability of exactly that run? Answer: 1/" in teacher.wait().screen
    assert teacher.control("group", "Slots").get_by_role("checkbox").count() == 3
    teacher.press("Ask more than one of a kind").control("textbox", "The ledger").fill("31")
    assert "“The ledger” questions" in teacher.wait().feedback
    teacher.control("textbox", "The ledger").fill("2")
    expect(teacher.control("checkbox", "The ledger × 2")).to_be_checked()
    assert "will not open on a learner’s device" in teacher.screen
    teacher.control("textbox", "The ledger").fill("1")
    teacher.fill("Title", "Week <3>").fill("Pass mark, in %", "50").control(
        "combobox", "Attempts"
    ).select_option("2")
    theirs, own = (copyable(teacher.wait(), label) for label in ("The learners’ link", "Your own link"))
    assignment = Assignment.from_link(Link.read(own))
    assert assignment.families == ["next_action", "ledger", "diagnose_run"]
    assert (assignment.attempts, assignment.pass_mark, assignment.title) == (2, 50, "Week <3>")
    assert teacher.accessibility_faults() == []

    # The learner uses the keyboard alone.
    me = visit(str(Link.read(theirs)))
    keyboard = Keyboard(me, patience=12)
    assert "Assignment: Week <3>" in me.screen
    assert "three significant digits" in me.screen
    keyboard.activate("Skip to the lesson")
    keyboard.enter("Student ID", "S 1001")
    keyboard.activate("Yes, I am S 1001")
    (weight, prediction), (posterior, _), (diagnosis,) = (one.parts for one in assignment.variant(S1001))
    assert "did not cost a try" in keyboard.give("0.5").feedback
    feedback = keyboard.give(str(weight.mistakes[0].value)).feedback
    assert "Giving a type’s rate as its weight" in feedback
    assert "Tries left: 1" in keyboard.activate("Your answer").feedback
    assert me.control("button", "solution").count() == 0
    assert me.accessibility_faults() == []
    keyboard.activate("Go on with this answer")
    carried = prediction.carry(weight.mistakes[0].value).value
    assert keyboard.give(str(carried)).feedback.startswith("Right.")
    keyboard.activate("Next question")
    keyboard.give(posterior.right_answer)
    keyboard.activate("Next part")
    for wrong in ("1/97", "2/97"):
        keyboard.give(wrong)
    assert me.feedback.startswith("Not right.")
    assert "last try" in me.feedback
    keyboard.activate("Next question")
    assert isinstance(diagnosis, ChoiceQuestion)
    keyboard.give([plain(diagnosis.options[diagnosis.right].label)])
    assert "not handed in yet" in keyboard.activate("See your results").screen
    assert "You have 66.6%" in me.screen
    assert me.accessibility_faults() == []
    results = downloaded(me, "Download your results")
    assert results.decode() == copyable(me, "as text to paste")

    # The instructor comes back another day, with only their own link.
    teacher.go("#home").reload().go(str(Link.read(own))).follow("Next: Print worksheets")
    assert "Give each answer" not in teacher.screen
    assert "class list first" in teacher.press("Print the worksheets").feedback
    assert "with the IDs A, B, C, …" in teacher.press("Use versions A to D").screen
    drop(teacher, "open the class list", class_csv="ID;Name\ns1001;王芳\ns1002;=A1\ns1003;Ж".encode("utf-16"))
    expect(teacher.visible(".screen >> text=with the IDs s1001, s1002, s1003")).to_be_visible()
    for button, sheet in (("worksheets", worksheets.worksheet), ("key", worksheets.key_sheet)):
        page = downloaded(teacher, f"Download the {button}").decode()
        assert sheet(assignment, Learner.read("s1001", "王芳")) in page
    teacher.press("Print the key")
    expect(teacher.page.frame_locator("#printer").locator("article")).to_have_count(3)
    assert teacher.accessibility_faults() == []

    teacher.follow("Next: Mark the results")
    export = io.BytesIO()
    with zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("王芳_1_file/results.txt", results)
        archive.writestr("cut.txt", results[:150])
    drop(teacher, "Drop results", export_zip=export.getvalue(), other_txt=hand_in("s1003").encode())
    expect(teacher.visible(".screen >> text=Marked: 1")).to_be_visible()
    pasted = results.decode() + hand_in("s1002", wrong={2}, assignment=assignment)
    teacher.press("Paste results as text").control("textbox", "One or many results").fill(pasted)
    teacher.wait().press("Mark the pasted results")
    expect(teacher.visible(".screen >> text=Marked: 2")).to_be_visible()
    for note in ("cut.txt was not marked", "another assignment", "is a duplicate", "handed in (1): s1003"):
        assert note in teacher.screen
    assert "Giving a type’s rate as its weight 1" in teacher.screen
    assert list(csv.reader(downloaded(teacher, "Download the gradebook").decode("utf-8-sig").splitlines()))[
        1:
    ] == [
        ["s1001", "王芳", "passed", "66.6", "2", "0.5", "0.5", "1"],
        ["s1002", "'=A1", "passed", "83.3", "2.5", "1", "0.5", "1"],
        ["s1003", "Ж", "missing", "", "", "", "", ""],
    ]
    teacher.control("combobox", "Open one learner").select_option(index=1)
    assert "Typed “2/97”, read as 2/97" in teacher.wait().screen
    assert "Q2. The ledger: 0.5 of 1" in teacher.screen
    teacher.page.emulate_media(color_scheme="dark")
    teacher.page.set_viewport_size({"width": 360, "height": 740})
    assert teacher.wait().accessibility_faults() == []
    assert not teacher.scrolls_sideways()


def test_a_shared_computer_with_two_tabs(visit, new_profile):
    profile, link = new_profile(), str(HOMEWORK.learners_link)
    first = visit(link, profile)
    assert "ID is empty" in first.press("Continue").feedback
    sign_in(first, "s1001").answer("1/97")
    second = visit(f"{link}&present=1", profile)
    assert "Who is continuing?" in second.screen
    second.press("Yes, I am s1001").control("combobox", "Go to").select_option(index=0)
    second.wait().answer("2/97")
    first.page.bring_to_front()
    expect(first.visible(".screen >> text=Tries left: 1").first).to_be_visible()

    assert downloaded(first, "Download, then sign out").startswith(b"[nextmove results 1]")
    assert "signed out" in first.screen
    expect(second.control("textbox", "Student ID")).to_be_visible()
    second.page.close()
    assert "Tries left: 3" in sign_in(first, "s1002").screen
    sign_in(first.reload().press("Use another ID"), " S1001").control("combobox", "Go to").select_option(
        index=0
    )
    assert "last try" in first.wait().answer("3/97")

    first.go(link[:-3])
    assert "incomplete" in first.page.locator("#notices").text_content()


def test_with_storage_full_an_assignment_still_gives_its_results_and_may_show_solutions(visit, new_profile):
    profile, lenient = new_profile(), replace(HOMEWORK, attempts=1, solutions=True)
    profile.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    me = sign_in(visit(str(lenient.learners_link), profile), "s1001")
    assert "Counting surviving worlds gives the same" in me.answer("1/97")
    assert "not saving your work" in me.page.locator("#notices").text_content()
    (submission,) = in_text("pasted", copyable(me.press("Finish"), "as text to paste"))
    assert submission.content.record.typed("1/weight") == ["1/97"]


def test_results_of_version_1_keep_their_marks_in_the_page_and_need_no_key(visit):
    teacher = visit("#teach?step=mark")
    drop(teacher, "Drop results", results_txt=(FORMATS / "results-1.txt").read_bytes())
    expect(teacher.visible(".screen >> text=belong to another assignment: Every family")).to_be_visible()
    assert "was not marked" not in teacher.screen
    teacher.press("Mark that assignment instead")
    expect(teacher.visible(".screen >> text=Mean: 82.5%")).to_be_visible()
    assert teacher.follow("Back").control("button", "Print the key").count() == 0
    teacher.press("Open an assignment from its link")
    own = (FORMATS / "links-1.txt").read_text().split()[1]
    teacher.control("textbox", "Your link").fill(f"https://example.org/{own}")
    teacher.control("textbox", "Your link").press("Enter")
    expect(teacher.control("button", "Print the key")).to_be_visible()
    teacher.follow("Back").control("checkbox", "Choosing a response").uncheck()
    assert "now a different assignment" in teacher.wait().feedback
    assert copyable(teacher.follow("Go back to the earlier one"), "Your own link").endswith(own)

    # A link's own order of questions survives a change of title.
    unordered = Assignment.compose({"ledger": 2, "weights": 1}, key="k")
    teacher.go(str(unordered.instructors_link)).fill("Title", "Again")
    assert Assignment.from_link(Link.read(copyable(teacher, "Your own link"))).id == unordered.id
