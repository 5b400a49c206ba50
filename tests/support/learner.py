"""The workshop in a browser, driven as a learner drives it."""

import time
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PATIENCE_MS = 90_000
"""Every wait is for a state. This limit only ends a test whose state will never come."""

expect.set_options(timeout=PATIENCE_MS)

# It waits without polling, which would compete with the page that a benchmark is timing.
SETTLED = """async (patience) => {
    const { dataset } = document.documentElement;
    const isSettled = () => dataset.state === "failed" || (dataset.state === "ready" && !("busy" in dataset));
    const deadline = new Promise((_, fail) => setTimeout(fail, patience, new Error("It never settled.")));
    deadline.catch(() => {}); // It is no fault if it passes once nobody is waiting.
    const change = (done) => new MutationObserver((_, self) => done(self.disconnect()))
        .observe(document.documentElement, { attributes: true });
    do {
        while (!isSettled()) await Promise.race([new Promise(change), deadline]);
        // A frame that is out of view may never be painted.
        const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        await Promise.race([painted, deadline]);
    } while (!isSettled());
    return dataset.state;
}"""


def comes_true(page, condition):
    """Waits for a state outside the page. Polling through the page lets Playwright serve its routes."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        if time.monotonic() > deadline:
            return False
        page.wait_for_timeout(20)
    return True


def watch_for_faults(context, *allowed_addresses):
    """A list that gains every console error, exception, missing file and request to another origin."""
    faults, origins = [], {urlsplit(address).netloc for address in allowed_addresses}

    def check_origin(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc not in origins:
            faults.append(f"request to another origin: {request.url}")

    context.on("request", check_origin)
    context.on(
        "response", lambda response: response.status >= 400 and faults.append(f"missing: {response.url}")
    )
    context.on(
        "console", lambda message: message.type == "error" and faults.append(f"console: {message.text}")
    )
    context.on("weberror", lambda error: faults.append(f"exception: {error.error}"))
    return faults


class Learner:
    """`page` is a Playwright page, or a frame. Each action waits until Python has answered it."""

    def __init__(self, page):
        self.page = page

    def wait(self):
        assert self.page.evaluate(SETTLED, PATIENCE_MS) == "ready", self.trouble
        return self

    @property
    def trouble(self):
        return self.page.locator("#trouble").text_content()

    @property
    def fragment(self):
        return self.page.evaluate("location.hash")

    def go(self, fragment):
        """Type another fragment into the address bar."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
                if (location.hash === hash) return done();
                addEventListener("hashchange", done, { once: true });
                location.hash = hash;
            })""",
            fragment,
        )
        return self.wait()

    def steps_of(self, activity):
        """A fragment for each."""
        steps = self.page.locator(f'[data-activity="{activity}"] .step')
        names = steps.evaluate_all("(all) => all.map((step) => step.dataset.step)")
        return [f"#{activity}?step={name}" for name in names]

    def reload(self):
        self.page.reload()
        return self.wait()

    def visible(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def control(self, role, name):
        return self.page.get_by_role(role, name=name).filter(visible=True)

    def press(self, name):
        self.control("button", name).first.click()
        return self.wait()

    def follow(self, name):
        self.control("link", name).first.click()
        return self.wait()

    def choose(self, name):
        self.control("radio", name).first.check()
        return self.wait()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).filter(visible=True).fill(text)
        return self.wait()

    def answer(self, text):
        """Type an answer and press Enter at once. Returns the feedback."""
        field = self.control("textbox", "Your answer")
        field.fill(text)
        field.press("Enter")
        return self.wait().feedback

    def pick(self, cells):
        """Select exactly these cells of the picture, and check. Returns the feedback."""
        on = self.visible('[data-cell][aria-pressed="true"]').evaluate_all(
            "(all) => all.map((c) => +c.dataset.cell)"
        )
        for cell in set(cells) ^ set(on):
            self.visible(f'[data-cell="{cell}"]').dispatch_event("click")
        return self.wait().press("Check").feedback

    def give(self, answer):
        """Text to type, a set of cells to select, or a list with an option's label. Returns the feedback."""
        if isinstance(answer, list):
            return self.choose(answer[0]).press("Check").feedback
        return self.pick(answer) if isinstance(answer, set) else self.answer(answer)

    @property
    def feedback(self):
        return self._read(self.visible(".feedback"))

    @property
    def screen(self):
        """All the prose, pictures and tables on the stage, with fractions written as 5/8."""
        return self._read(self.visible(".screen .prose > div"))

    def accessibility_faults(self):
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
        if not self.page.evaluate("'axe' in globalThis"):
            self.page.evaluate(Axe().axe_script)
        # The rest of the report is long, and slow to pass out of the page.
        violations = self.page.evaluate(
            "async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations", tags
        )
        return [f"{fault['id']}: {node['html'][:160]}" for fault in violations for node in fault["nodes"]]

    def scrolls_sideways(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth > document.documentElement.clientWidth"
        )

    @staticmethod
    def _read(locator):
        return locator.evaluate_all(
            """(all) => {
                const gap = (node) => (/^(p|t[dh]|div|caption)$/.test(node.localName) ? " " : "");
                const read = (node) =>
                    node.nodeType === Node.TEXT_NODE ? node.data
                    : node.localName === "mfrac" ? [...node.children].map(read).join("/")
                    : [...node.childNodes].map(read).join("") + gap(node);
                return all.map(read).join(" ").replace(/\\s+/g, " ").trim();
            }"""
        )
