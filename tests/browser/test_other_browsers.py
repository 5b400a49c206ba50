"""The site, a frame on another site, and the single file, in Firefox and WebKit."""

import pytest

from tests.support import other_browsers
from tests.support.browsers import serving
from tests.support.hosts import QUESTION, StrictHost, course_page, on_another_site


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class does this.
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_site_the_frame_and_the_single_file(name, request, tmp_path):
    if not request.config.getoption("--all-browsers"):
        pytest.skip("needs --all-browsers")
    site_folder = request.getfixturevalue("site_folder")
    with (
        serving(site_folder.parent, StrictHost) as strict,
        serving(tmp_path) as host,
        getattr(other_browsers, name)() as driver,
    ):
        me, site = other_browsers.Visitor(driver), request.getfixturevalue("site")
        driver.get(f"{strict}workshop/{QUESTION}")
        assert me.wait().answer("3").startswith("Right.")
        driver.execute_script("location.hash = '#worlds?seen=SS'")
        me.find("canvas")
        # WebKit would leave blank any canvas that came from offstage.
        offstage = me.wait().until("return getComputedStyle(document.body).getPropertyValue('--offstage')")
        assert (offstage == "none") == (name == "webkit")

        source = f"{site}{QUESTION}&embed=1"
        frame = f'<iframe sandbox="allow-scripts" width="950" height="650" src="{source}"></iframe>'
        driver.get(on_another_site(host) + course_page(tmp_path, frame))
        driver.switch_to.frame(me.find("iframe"))
        assert me.wait().answer("3").startswith("Right.")
        driver.switch_to.default_content()
        me.until("return heard.some((message) => message.outcome === 'right')")

        element = (
            f'<script src="{site}embed.js"></script><next-move activity="worlds" settings="step=weight">'
        )
        driver.get(on_another_site(host) + course_page(tmp_path, element, "element.html"))
        me.until("return heard.some((message) => message.subject === 'nextmove.ready')")
        height = "heard.findLast((message) => message.subject === 'nextmove.resize').height"
        me.until(f"return document.querySelector('next-move').offsetHeight === {height}")

        driver.get((site_folder / "downloads/nextmove.html").as_uri() + QUESTION)
        assert me.wait().answer("3").startswith("Right.")
        me.wait()
        driver.refresh()
        assert "Question 2 of 2" in me.wait().find(".position").get_property("textContent")
        driver.execute_script("location.hash = '#lab?step=free'")
        assert me.run("print('begun')\nwhile True: pass").startswith("begun")
        assert me.reaches_nothing_from_the_lab(site)
