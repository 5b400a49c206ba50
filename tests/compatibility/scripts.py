"""The syntax, built-ins and browser interfaces that scripts use, against the oldest supported browsers.

The linters for this know no types, so they miss members such as `size` on a URLSearchParams.
"""

import json
import re
from collections import defaultdict
from functools import cache
from itertools import takewhile
from pathlib import Path

from nextmove.publish import fetch
from tests.compatibility.data import Fault, features, lacking, package

# The syntax that each edition of the language added, or was the last to reach a browser.
_EDITIONS = {
    2021: ["operators.nullish_coalescing_assignment", "regular_expressions.lookbehind_assertion"],
    2022: [
        "classes.static.initialization_blocks",
        "classes.private_class_fields_in",
        "operators.await.top_level",
    ],
    2023: ["grammar.hashbang_comments"],
    2024: ["builtins.RegExp.unicodeSets"],
    2025: ["statements.import.import_attributes", "regular_expressions.modifier"],
}
_FOR_ANY_BROWSER = "fallback.js"

# MDN's names for some of TypeScript's types.
_RENAMED = {r"\w+\d+(Clamped)?Array": "TypedArray", "IteratorObject": "Iterator", "Readonly": ""}
# What a value of unknown type is taken to be.
_EVERYDAY = re.compile(
    r"javascript\.builtins\.(?!Temporal)\w+|api\.(\w*Element|\w*Event|Node|Document|ShadowRoot|Window|Navigator"
    r"|Blob|File|Request|Response|URL|URLSearchParams|\w*Stream|CSSStyleDeclaration|Storage|ServiceWorkerContainer)"
)


def faults_in(paths):
    found = _read({path.as_posix(): 5 if path.name == _FOR_ANY_BROWSER else edition() for path in paths})
    faults = [Fault(Path(it["file"]).name, it["line"], it["message"]) for it in found["unparsed"]]
    for use in found["uses"]:
        keys = [] if use["isGuarded"] else _keys(use, found["ownNames"])
        faults += [Fault(Path(use["file"]).name, use["line"], key) for key in keys if lacking(key)]
    return faults


def edition():
    """The newest edition whose syntax every supported browser can parse."""

    def is_parsed(year):
        keys = [f"javascript.{name}" for name in _EDITIONS[year]]
        assert set(keys) <= features().keys()
        return not any(map(lacking, keys))

    return max(takewhile(is_parsed, _EDITIONS))


def _read(editions):
    job = {
        "editions": editions,
        "typescript": str(package("typescript") / "typescript.js"),
        "acorn": str(package("acorn") / "acorn.mjs"),
    }
    return json.loads(fetch.deno_job(Path(__file__).with_name("read_scripts.js"), job))


def _keys(use, own_names):
    """The feature that is used, and those of its constructor and options."""
    name = use["name"]
    key = next((key for key in _candidates(use) if key in features()), None)
    if key is None:
        # Of unknown type, it is at fault only if nothing of that name would do.
        is_ours = use.get("isGlobal") or (name in own_names and not use["isCalled"])
        namesakes = [] if is_ours else _everyday_members()[_as_event(name)]
        return namesakes[:1] if all(map(lacking, namesakes)) else []
    called = f"{key}.{name}" if use["isConstructed"] else key
    forms = ("options_{}_parameter", "{}_parameter", "{}_option")
    options = [f"{called}.{form.format(option)}" for option in use["options"] for form in forms]
    return dict.fromkeys([key, called, *options])


def _candidates(use):
    name = use["name"]
    if use.get("isGlobal"):
        yield from (f"javascript.builtins.{name}", f"api.{name}")
    if holder := use.get("staticOf"):
        area = "webassembly.api" if holder == "WebAssembly" else f"api.{holder}"
        yield from (f"{area}.{name}_static", f"{area}.{name}", f"javascript.builtins.{holder}.{name}")
    for owner in use.get("owners", ["Window", "ServiceWorkerGlobalScope", "DedicatedWorkerGlobalScope"]):
        yield from (
            f"api.{owner}.{name}",
            f"api.{owner}.{_as_event(name)}",
            f"javascript.builtins.{owner}.{name}",
            f"webassembly.api.{owner}.{name}",
        )
        for pattern, renamed in _RENAMED.items():
            yield f"javascript.builtins.{re.sub(pattern, renamed, owner)}.{name}"


def _as_event(name):
    return f"{name[2:]}_event" if re.fullmatch("on[a-z]+", name) else name


@cache
def _everyday_members():
    members = defaultdict(list)
    for key in sorted(features()):
        owner, _, name = key.rpartition(".")
        if _EVERYDAY.fullmatch(owner):
            members[name].append(key)
    return members
