"""What the page loads to run Python, as named parts. `documents.packages` says how they travel."""

import gzip
import json
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import nextmove
from nextmove.activities.lab import targets
from nextmove.publish import fetch, scripts
from nextmove.publish.bytecode import compiled, unzipped, zipped
from nextmove.publish.cache import cached, digest
from nextmove.site_files import SITE

_PACKAGE = Path(nextmove.__file__).parent
_NOT_IN_THE_BROWSER = ("nextmove/publish/*", "nextmove/commands/*", "nextmove/site/*", "*/__pycache__/*")
_COMPILER = (_PACKAGE / "publish/compile_archive.py", _PACKAGE / "publish/run_in_pyodide.js")
_DECIDES_TARGETS = (
    "core/*.py",
    "activities/chance.py",
    "activities/drift/*.py",
    "activities/lab/games.py",
    "activities/lab/targets.py",
)
_SITE_FILES_FOR_PYTHON = ("languages", "css", "templates", "lab")

EDITOR = "editor"
"""The one part that the page asks for only when the lab opens."""
PARTS = ("loader", "engine", "wasm", "stdlib", "packages", "app", "scripts", EDITOR)
"""In the order in which the page needs them."""


def parts(*, bytecode: bool = True) -> dict[str, bytes]:
    """Each part, gzipped. Without `bytecode`, Python ships as source: the benchmark's baseline."""
    recipe = [path.read_bytes() for path in (Path(__file__), *_COMPILER)]
    key = digest(repr((fetch.PINS, bytecode)).encode(), *recipe)
    runtime = cached(
        "runtime", key, "Preparing the runtime (once)", lambda folder: _runtime(folder, bytecode)
    )
    own = {"app": _app(bytecode), EDITOR: scripts.editor().encode()}
    return {name: _gzip(own[name]) if name in own else (runtime / name).read_bytes() for name in PARTS}


def _runtime(folder: Path, bytecode: bool) -> None:
    pyodide, wheels, leave_out = fetch.pyodide(), fetch.packages(), fetch.PINS["leave_out"]
    packages = _files(wheels, leave_out["packages"])
    stdlib = (pyodide / "python_stdlib.zip").read_bytes()
    if bytecode:
        modules = unzipped(pyodide / "python_stdlib.zip")
        kept = {name: modules[name] for name in _without(modules, leave_out["standard_library"])}
        packages = compiled(_emptied(packages, leave_out["contents"]))
        stdlib = zipped(compiled(kept))
    contents = {
        "loader": (pyodide / "pyodide.mjs").read_bytes(),
        "engine": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": stdlib,
        "packages": _tree(packages),
        "scripts": b"\0".join((wheels / script).read_bytes() for script in fetch.PINS["page"]["scripts"]),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(_gzip(content))


def _app(bytecode: bool) -> bytes:
    code = _files(_PACKAGE, _NOT_IN_THE_BROWSER, under="nextmove/")
    if bytecode:
        source = code

        def compile_into(folder: Path) -> None:
            (folder / "code.zip").write_bytes(zipped(compiled(source)))

        key = digest(zipped(source), repr(fetch.PINS["pyodide"]).encode(), *map(Path.read_bytes, _COMPILER))
        code = unzipped(cached("code", key, "Compiling Next Move", compile_into) / "code.zip")
    for name in _SITE_FILES_FOR_PYTHON:
        code |= _files(
            SITE / name, ["*/lessons/*", "*/ruff.toml", "*/.ruff_cache/*"], under=f"nextmove/site/{name}/"
        )
    code |= {f"nextmove/site/js/{path}": bundle.encode() for path, bundle in scripts.components().items()}
    return _tree(code | {f"nextmove/site/{targets.SHIPPED}": lab_targets()})


def lab_targets() -> bytes:
    def work_out(folder: Path) -> None:
        (folder / "targets.json").write_text(json.dumps(targets.targets()), encoding="utf-8")

    key = digest(
        *(path.read_bytes() for pattern in _DECIDES_TARGETS for path in sorted(_PACKAGE.glob(pattern)))
    )
    return (
        cached("targets", key, "Racing the built-in beliefs for the lab", work_out) / "targets.json"
    ).read_bytes()


def _files(folder: Path, leave_out: Iterable[str], under: str = "") -> dict[str, bytes]:
    paths = {
        under + path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()
    }
    return {name: paths[name].read_bytes() for name in _without(paths, leave_out)}


def _without(names: Iterable[str], patterns: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not any(fnmatchcase(name, pattern) for pattern in patterns))


def _emptied(files: Mapping[str, bytes], patterns: Iterable[str]) -> dict[str, bytes]:
    """An empty extension module would not load, so it becomes an empty Python one."""
    whole = {name: files[name] for name in _without(files, patterns)}
    empty = {re.sub(r"\.cpython-.*\.so$", ".py", name): b"" for name in files if name not in whole}
    return whole | empty


def _tree(files: Mapping[str, bytes]) -> bytes:
    """A line that lists names and sizes, then the contents: the worker mounts them without copying."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
