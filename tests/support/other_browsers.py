"""Firefox and WebKit, through Selenium, for `--all-browsers`. .ci/run shows how to install them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.lab import REACHED_NOTHING, REACHING_OUT
from tests.support.learner import PATIENCE_MS

# Selenium's selectors stop at a shadow root.
FIND = """
    const within = (root) => [...root.querySelectorAll("*")].flatMap(
        (element) => [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
    return within(document).find((element) => element.matches(arguments[0]) && element.offsetHeight);
"""
PASTE = """
    const { view } = arguments[0].cmTile.root;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: arguments[1] } });
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"--all-browsers needs {names[0]} on the PATH."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    # It has no headless mode. Xvfb picks a free display, and prints its number.
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1).until(
            lambda driver: driver.execute_script(script, *arguments)
        )

    def find(self, selector):
        return self.until(FIND, selector)

    def wait(self):
        self.find('html[data-state="ready"]:not([data-busy]), html[data-state="failed"]')
        assert self.until("return [document.querySelector('#trouble:not([hidden])')?.textContent]") == [None]
        return self

    def answer(self, text):
        # WebKit's driver cannot click inside a shadow root, and a frame takes no focus until it is clicked.
        self.find(".step h2").click()
        self.driver.execute_script("arguments[0].focus()", self.find(".bk-input"))
        webdriver.ActionChains(self.driver).send_keys(text, Keys.ENTER).perform()
        return self.feedback

    @property
    def feedback(self):
        return self.find(".feedback").get_property("textContent")

    def run(self, code):
        """Returns the first that it prints."""
        self.driver.execute_script(PASTE, self.wait().find(".cm-content"), code)
        self.driver.execute_script("arguments[0].click()", self.wait().find(".bk-btn"))
        return self.wait().text_of(".console")

    def reaches_nothing_from_the_lab(self, address):
        code = REACHING_OUT.replace("ADDRESS", address)
        while "waiting" in (printed := self.run(code)):
            pass
        return printed.strip() == REACHED_NOTHING.strip()

    def text_of(self, selector):
        """In one step, since the element may be replaced at any moment."""
        return self.until(f"{FIND.rstrip().removesuffix(';')}?.textContent", selector)
