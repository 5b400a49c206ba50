"""The lab, used as a learner uses it."""

from playwright.sync_api import expect


def editor(me):
    return me.control("textbox", "Your Python code")


def code_in(me):
    return "\n".join(editor(me).locator(".cm-line").all_text_contents())


def write(me, code):
    """In place of what is there, as a paste would put it."""
    editor(me).press("ControlOrMeta+A")
    editor(me).evaluate(
        """(box, code) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", code);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        code,
    )
    return me.wait()


def outcome(me):
    expect(me.visible(".feedback .outcome")).to_be_visible()
    return me.wait().feedback


def run(me, code=None):
    """Returns the verdict."""
    return outcome((me if code is None else write(me, code)).press("Run"))
