"""The modules in site/js, bundled by esbuild for the oldest supported browsers."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from nextmove.publish import fetch
from nextmove.publish.cache import BuildError, cached, digest
from nextmove.site_files import SITE

_BUNDLER = Path(__file__).with_name("run_esbuild.js")
_PROGRAMS = ("page/main.js", "runtime/worker.js", "hosts/service_worker.js", "hosts/embed.js", "lab/frame.js")
_EDITOR = "lab/editor.js"
# Filled in after bundling, so that a new lesson or course needs no new bundle.
_GIVEN = "GIVEN_BY_THE_BUILD"


def script(path: str, **given: object) -> str:
    """A classic script that calls the `main` of one of the programs, with `given` as its argument."""
    return _bundles()[path].replace(_GIVEN, htmlsafe_json_dumps(given))


def components() -> dict[str, str]:
    """Each as one module, by its path, since Panel gives a component nowhere to import from."""
    return {path: bundle for path, bundle in _bundles().items() if path not in _PROGRAMS}


def editor() -> str:
    """The lab's editor, as a classic script. It is bundled apart, since CodeMirror takes seconds."""

    def modules() -> dict[str, str]:
        folders = {name: fetch.npm_package(name, pin) for name, pin in fetch.PINS["editor"].items()}
        libraries = {
            name: next(folder.iterdir()).read_text(encoding="utf-8") for name, folder in folders.items()
        }
        return {_EDITOR: source, **libraries}

    source = sources()[_EDITOR]
    entry = {"contents": f'import "./{_EDITOR}";', "format": "iife", "minify": True}
    return _bundled({_EDITOR: entry}, modules, (source, fetch.PINS["editor"]))[_EDITOR]


def inline(source: str) -> Markup:
    """esbuild escapes `</script` where it can. After `<!--`, a browser may miss the script's real end."""
    if found := re.search("</script|<!--", source, re.IGNORECASE):
        raise BuildError(f"A script inside the page cannot hold {found[0]}. Write its < as \\x3c.")
    return Markup(source)


def sources() -> dict[str, str]:
    paths = sorted((SITE / "js").rglob("*.js"))
    return {path.relative_to(SITE / "js").as_posix(): path.read_text(encoding="utf-8") for path in paths}


def _bundles() -> dict[str, str]:
    modules = sources()
    entries = {
        path: {"contents": f'import {{ main }} from "./{path}"; main({_GIVEN});', "format": "iife"}
        if path in _PROGRAMS
        else {"contents": f'export * from "./{path}";', "format": "esm"}
        for path in modules
        if path in _PROGRAMS or path.startswith("components/")
    }
    return _bundled(entries, lambda: modules, modules)


def _bundled(
    entries: Mapping[str, object], modules: Callable[[], Mapping[str, str]], depends_on: object
) -> dict[str, str]:
    target = [f"{browser.lower()}{version}" for browser, version in fetch.PINS["browsers"].items()]
    job = {"entries": entries, "target": target}

    def bundle(folder: Path) -> None:
        esbuild = fetch.npm_package("esbuild-wasm", fetch.PINS["esbuild"])
        (folder / "bundles.json").write_bytes(
            fetch.deno_job(_BUNDLER, {**job, "sources": modules(), "folder": str(esbuild)})
        )

    key = digest(repr((job, depends_on, fetch.PINS["esbuild"])).encode(), _BUNDLER.read_bytes())
    bundles = cached("scripts", key, "Bundling scripts", bundle) / "bundles.json"
    return dict(json.loads(bundles.read_bytes()))
