"""The sandbox was part of Drift in release 0.1.0. Links, saved work and course files may still say so."""

from nextmove.activities.links import Link

FROM, TO = "drift", "sandbox"
STEPS = ("sandbox", "diagnose", "mirror", "log")


def forwarded(link: Link) -> Link:
    """site/js/page/links.js does this for the page's own address, since it cannot wait for Python.

    >>> str(forwarded(Link.read("#drift?keep=1/2"))), str(forwarded(Link.read("#drift?step=alarm")))
    ('#sandbox?keep=1/2', '#drift?step=alarm')
    """
    has_moved = link.settings["step"] in STEPS if "step" in link.settings else bool(link.model)
    return Link(TO, link.settings) if link.activity == FROM and has_moved else link
