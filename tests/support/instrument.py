"""The sandbox's instrument, worked by a pointer and read off the screen."""

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
THUMB_WIDTH = 16
FRAME_MARGIN = 1 / 40
"""Of the range from 0 to 1, above it and below."""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_slider(slider, stop):
    box, last = slider.bounding_box(), int(slider.get_attribute("max"))
    return box["x"] + THUMB_WIDTH / 2 + (box["width"] - THUMB_WIDTH) * stop / last, middle(slider)[1]


def on_plot(me, number, rate, rounds=300):
    box = me.visible(".handle-area").bounding_box()
    height = (rate + FRAME_MARGIN) / (1 + 2 * FRAME_MARGIN)
    return box["x"] + box["width"] * number / rounds, box["y"] + box["height"] * (1 - height)


def hold(me, start, *through):
    me.page.mouse.move(*start)
    me.page.mouse.down()
    for place in through:
        me.page.mouse.move(*place, steps=3)


def drag(me, start, *through):
    hold(me, start, *through)
    me.page.mouse.up()
    return me.wait()


def ranks(me, figures):
    """Waits until the bars are these, in this order: a figure for each belief's label."""
    expect(me.visible(".ranked label")).to_have_text([label + figure for label, figure in figures.items()])
