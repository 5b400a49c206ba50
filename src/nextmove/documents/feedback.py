"""What is said about an answer, as one block."""

from markupsafe import Markup

from nextmove.activities.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.prose import html, plain


def feedback(outcome: str, echo: Phrase | None, *remarks: object) -> Markup:
    """`outcome` is a key under [outcome] in marking.toml, and sets the block's look."""
    opening = tag(
        "p", tag("b", html(Phrase(f"marking.outcome.{outcome}")), class_="outcome"), " ", html(_briefly(echo))
    )
    return tag(
        "div", opening, [tag("p", html(remark)) for remark in remarks if remark], class_=f"feedback {outcome}"
    )


def _briefly(echo: Phrase | None) -> Phrase | None:
    """A number that was typed just as it would be printed is not said twice."""
    if echo and echo.key == "marking.read_as" and echo.values["typed"] == plain(echo.values["value"]):
        return Phrase("marking.typed", **echo.values)
    return echo
