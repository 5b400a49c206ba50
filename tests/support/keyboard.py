"""The workshop driven by keys alone."""


class Keyboard:
    """A learner with no pointer. Focus must be on something visible after every key."""

    FOCUSED = """() => {
        let node = document.activeElement;
        while (node.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
        const name = node.ariaLabel ?? node.labels?.[0]?.textContent
            ?? (node.matches("a, button") ? node.textContent : "");
        return { name: name.trim(), cell: node.dataset.cell, tag: node.localName, type: node.type,
                 inGrid: !!node.closest(".cards, .grid"), visible: node.checkVisibility() };
    }"""

    def __init__(self, learner, patience=60):
        """`patience` is the most keys that reaching a control may take."""
        self.learner, self.patience = learner, patience

    @property
    def focused(self):
        return self.learner.page.evaluate(self.FOCUSED)

    def press(self, key):
        self.learner.page.keyboard.press(key)
        self.learner.wait()
        assert self.focused["visible"]
        assert self.focused["tag"] != "body"

    def reach(self, wanted, key="Tab"):
        for _ in range(self.patience):
            if wanted(self.focused):
                return
            self.learner.page.keyboard.press(key)
        raise AssertionError("It cannot be reached by keyboard.")

    def activate(self, name):
        self.reach(lambda focused: focused["name"].startswith(name))
        self.press("Enter")
        return self.learner

    def enter(self, label, text):
        """Type over whatever the field holds, and press Enter."""
        self.reach(lambda focused: focused["name"] == label)
        self.learner.page.keyboard.press("ControlOrMeta+A")
        self.learner.page.keyboard.type(text)
        self.press("Enter")
        return self.learner

    def choose(self, label):
        self.reach(lambda focused: focused["type"] == "radio")
        self.reach(lambda focused: focused["name"] == label, "ArrowDown")
        self.press("Space")

    def give(self, right):
        if isinstance(right, str):
            return self.enter("Your answer", right)
        if isinstance(right, list):
            self.choose(right[0])
        else:
            self.reach(lambda focused: focused["inGrid"])
            for cell in sorted(right):
                self.reach(lambda focused, cell=cell: focused["cell"] == str(cell), "ArrowRight")
                self.learner.page.keyboard.press("Space")
        return self.activate("Check")
