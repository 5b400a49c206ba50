"""The lab, used as a learner uses it."""

from playwright.sync_api import expect

# Python can always get at the worker's JavaScript, so it is the browser that must refuse.
REACHING_OUT = """
from pyodide.code import run_js
run_js('''globalThis.outcomes ??= [
    () => import("ADDRESSembed.js"),
    () => WorkerGlobalScope.prototype.fetch.call(self, "ADDRESSindex.html", { mode: "no-cors" }),
    () => indexedDB.open("work"),
    () => localStorage.length + parent.API,
].map((reach, at) => (Promise.resolve().then(reach).then(() => "reached", () => "refused")
    .then((outcome) => (outcomes[at] = outcome)), "waiting"))''')
print(run_js("origin + ' ' + outcomes.join(' ')"))
"""
"""Running it again tells what came of it."""
REACHED_NOTHING = "null refused refused refused refused\n"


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
