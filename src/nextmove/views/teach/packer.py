"""The SCORM package and the single file, with the instructor's own assignment in them."""

from collections.abc import Callable
from typing import Any

from nextmove.core.phrases import Phrase
from nextmove.documents.markup import tag
from nextmove.documents.packages import Workshop, scorm_package, single_file
from nextmove.text.plain import say
from nextmove.views.kit.widgets import Button, Stack, Text, rule
from nextmove.views.teach.desk import Desk, assignment_line


class Packer:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._page, self._status = desk, desk.page, Text()
        self.layout = Stack(
            assignment_line(desk),
            self._offer("scorm", lambda: self._pack(scorm_package, "-scorm.zip", "application/zip")),
            rule(),
            self._offer("file", lambda: self._pack(single_file, ".html", "text/html")),
            self._status,
        )

    def _offer(self, kind: str, pack: Callable[[], object]) -> Stack:
        about = Text(tag("p", say(f"sharing.packages.about_{kind}"), class_="note"))
        return Stack(
            Button(say(f"sharing.packages.{kind}"), pack, "primary"), about, styles={"gap": "0.4rem"}
        )

    def _pack(self, make: Callable[[Workshop], bytes], ending: str, media_type: str) -> None:
        assignment = self._desk.assignment

        def download(page: str | None, pieces: Any) -> None:
            if page is None:
                self._status.complain(Phrase("sharing.packages.incomplete"))
                return
            name = f"nextmove-{assignment.id}{ending}"
            content = make(Workshop.from_page(page, pieces).with_assignment(assignment))
            self._page.download(name, content, media_type)
            self._tell(Phrase("sharing.packages.packed", name=name, size=round(len(content) / 10**6)))

        self._tell(Phrase("sharing.packages.packing"))
        self._page.with_workshop(download)

    def _tell(self, status: Phrase) -> None:
        self._status.display(status)
        self._page.announce(status)
