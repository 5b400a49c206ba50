"""The site's HTML: the workshop's one page, and the manual."""

import json
import re
from collections.abc import Mapping, Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from nextmove.activities import moved
from nextmove.activities.lab import limits
from nextmove.activities.links import PAGE_FLAGS
from nextmove.documents.styles import styles
from nextmove.publish.course import Course
from nextmove.publish.fetch import PINS, pyodide
from nextmove.publish.lessons import read_lesson, rendered
from nextmove.publish.scripts import inline, script
from nextmove.site_files import SITE
from nextmove.text.language import ENGLISH, SPOKEN

_TEMPLATES = Environment(
    loader=FileSystemLoader(SITE / "templates"), autoescape=True, undefined=StrictUndefined
)

_PAGE_STYLES = ("palette", "text", "controls", "page", "screens", "modes")


def workshop(payload: Sequence[Mapping[str, object]], course: Course) -> str:
    """index.html, which holds every lesson's text, and the script that loads `payload`."""
    text = SPOKEN["page"] | {"title": course.title, "language": SPOKEN.code, "script": SPOKEN["script"]}
    settings = {
        "payload": payload,
        "flags": PAGE_FLAGS,
        "moved": {"from": moved.FROM, "to": moved.TO, "steps": moved.STEPS},
        "worker": script("runtime/worker.js"),
        "lab": {"frame": script("lab/frame.js"), "limits": limits.FOR_THE_PAGE},
        "pyodide": json.loads((pyodide() / "pyodide-lock.json").read_bytes())["info"],
        "text": text["script"]
        | {"title": course.title, "between": SPOKEN.rules["lists"]["plain"]["between"]},
        "course": course.for_page,
    }
    return _TEMPLATES.get_template("index.html").render(
        text=text,
        home=rendered((SPOKEN.folder / "lessons/home.md").read_text(encoding="utf-8")),
        lessons=[read_lesson(name) for name in course.activities],
        styles=Markup(styles(*_PAGE_STYLES)),
        settings=settings,
        oldest=PINS["browsers"],
        fallback=inline((SITE / "js/page/fallback.js").read_text(encoding="utf-8")),
        script=inline(script("page/main.js")),
    )


def manual() -> dict[str, str]:
    """Each page of the manual, by its path in the site."""
    pages = {}
    for path in sorted((SITE / "docs").glob("*.md")):
        markdown = path.read_text(encoding="utf-8")
        pages[f"docs/{path.stem}.html"] = _TEMPLATES.get_template("manual.html").render(
            text=SPOKEN["page"] | {"language": ENGLISH.code},
            title=markdown.partition("\n")[0].lstrip("# "),
            body=Markup(re.sub(r'(href="[\w-]+)\.md\b', r"\1.html", rendered(markdown, anchors=True))),
            styles=Markup(styles(*_PAGE_STYLES, "manual")),
        )
    return pages
