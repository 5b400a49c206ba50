"""Screens whose runs stream in."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}


def sees(me, text):
    """Runs stream in after the click that began them has been answered."""
    expect(me.page.get_by_text(text).filter(visible=True).first).to_be_visible()


def check_usable(me):
    faults = me.accessibility_faults()
    assert faults == [], faults
    assert not me.scrolls_sideways()


def select(me, label, option):
    me.control("combobox", label).select_option(label=option)
    return me.wait()
