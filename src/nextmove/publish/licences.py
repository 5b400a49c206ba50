"""The notices of everything that the site ships, read from the packages themselves wherever they hold one."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path

from nextmove.publish import fetch
from nextmove.publish.cache import BuildError, cached, digest
from nextmove.site_files import SITE

_NOTICE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
# Bokeh's bundler heads each module with its path, which starts with its package's name.
_MODULE = re.compile(r"/\* ((?:@[^/\s]+/)?[^/\s]+)/\S+ \*/ function _\(")
# A block comment, or a run of line comments.
_COMMENT = re.compile(r"^ */\*(?s:.*?)\*/|(?:^ *//.*\n)+", re.MULTILINE)


def licences() -> str:
    """licences.txt. Packages whose notices are the same word for word share one copy."""
    key = digest(repr(fetch.PINS).encode(), Path(__file__).read_bytes())
    gathered = cached("licences", key, "Gathering licences (once)", _gather) / "licences.txt"
    opening = (SITE / "templates/licences.txt").read_text(encoding="utf-8").format(**fetch.PINS["pyodide"])
    return opening + gathered.read_text(encoding="utf-8")


def bundled_versions() -> dict[str, str]:
    """The npm packages inside the page's scripts, the editor and Pyodide. Panel's lock covers BokehJS's."""
    pins = fetch.PINS["bundled"]
    locked = json.loads((fetch.packages() / "panel/package-lock.json").read_bytes())["packages"]
    found = {name for source in _readable_scripts().values() for name in _MODULE.findall(source)}
    names = sorted((found - set(pins["own_folders"])) | set(pins["nested"]))
    if unknown := [name for name in names if f"node_modules/{name}" not in locked]:
        raise BuildError(f"Panel's lock file lacks {', '.join(unknown)}. See [bundled] in runtime.toml.")
    editors = {name: pin["version"] for name, pin in fetch.PINS["editor"].items()}
    return (
        {name: locked[f"node_modules/{name}"]["version"] for name in names} | dict(pins["others"]) | editors
    )


def _gather(folder: Path) -> None:
    headings: dict[str, list[str]] = {}
    for heading, notice in (*_of_wheels(), *_of_npm_packages(bundled_versions()), *_in_comments()):
        headings.setdefault(notice.strip("\n"), []).append(heading)
    sections = [
        "\n".join(["", "=" * 78, *dict.fromkeys(shared), "", notice, ""])
        for notice, shared in headings.items()
    ]
    (folder / "licences.txt").write_text("".join(sections), encoding="utf-8")


def _of_wheels() -> Iterator[tuple[str, str]]:
    for package in sorted(fetch.packages().glob("*.dist-info")):
        for path in sorted(package.rglob("*")):
            if path.is_file() and _NOTICE_FILE.search(path.relative_to(package).as_posix()):
                yield f"{package.stem}: {path.name}", path.read_text(encoding="utf-8")


def _of_npm_packages(versions: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    with fetch.npm_installed(versions) as modules:
        for name, version in versions.items():
            files = [path for path in sorted((modules / name).iterdir()) if path.is_file()]
            notices = [path for path in files if _NOTICE_FILE.search(path.name)]
            for path in notices:
                yield f"{name} {version}: {path.name}", path.read_text(encoding="utf-8")
            if not notices:
                yield f"{name} {version}: package.json", _declared(modules / name)


def _declared(package: Path) -> str:
    """For a package with no licence file, what it says of itself."""
    facts = json.loads((package / "package.json").read_bytes())
    wanted = ("license", "licenses", "author", "repository")
    return "\n".join(f"{key}: {json.dumps(facts[key], ensure_ascii=False)}" for key in wanted if key in facts)


def _in_comments() -> Iterator[tuple[str, str]]:
    """Code that was copied into a script has its notice in a comment, which minifying may drop."""
    for name, source in _readable_scripts().items():
        for comment in _COMMENT.findall(source):
            if "copyright" in comment.lower():
                yield f"A comment in {name}", textwrap.dedent(comment)


def _readable_scripts() -> dict[str, str]:
    """The wheels hold each of the page's scripts as it was before it was minified."""
    paths = [fetch.packages() / script.replace(".min.js", ".js") for script in fetch.PINS["page"]["scripts"]]
    return {path.name: path.read_text(encoding="utf-8") for path in paths}
