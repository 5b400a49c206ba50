"""What came of running a learner's code. It is plain text and numbers, since it leaves that code's Python."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from nextmove.text.plain import say


class Line(NamedTuple):
    label: str
    style: int | None
    values: Sequence[float]


class Plot(NamedTuple):
    title: str
    summary: str
    first_round: int
    lines: Sequence[Line]


class Figures(NamedTuple):
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Fault(NamedTuple):
    message: str
    lines: Sequence[tuple[int, str]]
    """The learner's own that led to it, by number. The last is where it happened."""


@dataclass(frozen=True)
class Report:
    outcome: str
    """One of "passed" and "missed", or "failed" if the code broke off, or "ran" where nothing is checked."""
    said: Sequence[str] = ()
    figures: Figures | None = None
    plots: Sequence[Plot] = ()
    fault: Fault | None = None

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Report":
        given = json.loads(text)
        plots = [Plot(*plot)._replace(lines=[Line(*line) for line in plot[3]]) for plot in given["plots"]]
        figures, fault = given["figures"], given["fault"]
        return cls(
            given["outcome"], given["said"], figures and Figures(*figures), plots, fault and Fault(*fault)
        )

    def __str__(self) -> str:
        said = [say("lab.outcome", case=self.outcome)]
        if self.fault:
            said += [self.fault.message, *(f"{number:>5}  {line}" for number, line in self.fault.lines)]
        said += [*self.said, *(f"{plot.title}: {plot.summary}" for plot in self.plots)]
        if self.figures:
            rows = [self.figures.header, *self.figures.rows]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            said += [
                "",
                self.figures.caption,
                *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows),
            ]
        return "\n".join(said)
