"""A report from the lab, and code, as HTML. Everything in them is shown as text."""

from markupsafe import Markup

from nextmove.activities.lab.limits import MAX_PRINTED
from nextmove.activities.lab.report import Fault, Report
from nextmove.documents.markup import join, tag
from nextmove.text.plain import say

_TONES = {"passed": "right", "missed": "wrong", "failed": "wrong", "ran": ""}


def listing(code: str) -> Markup:
    return tag("pre", tag("code", code), tabindex=0)


def verdict(report: Report) -> Markup:
    outcome = tag("p", tag("strong", say("lab.outcome", case=report.outcome), class_="outcome"))
    said = [tag("p", sentence) for sentence in report.said]
    return tag(
        "div",
        outcome,
        report.fault and _fault(report.fault),
        said,
        class_=f"feedback {_TONES[report.outcome]}",
    )


def console(printed: str) -> Markup:
    label = say("lab.controls.console")
    text = tag(
        "pre",
        tag("samp", printed[:MAX_PRINTED]),
        class_="console",
        tabindex=0,
        role="group",
        aria_label=label,
    )
    cut = len(printed) > MAX_PRINTED and tag("p", say("lab.controls.cut", most=MAX_PRINTED), class_="note")
    return join(tag("p", label, class_="chart-title"), text, cut or None)


def _fault(fault: Fault) -> Markup:
    lines = [
        tag(
            "p",
            tag("b", say("lab.faults.line", number=str(number))),
            " ",
            tag("code", line),
        )
        for number, line in fault.lines
    ]
    return join(lines, tag("p", tag("samp", fault.message)))
