"""The language files: their format, their rules, and that the code holds no sentence of its own."""

import ast
import pickle
import re
from fractions import Fraction
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale
from babel.lists import format_list

import nextmove
from nextmove import Dirichlet, InputError, read_number
from nextmove.activities.counts.ledger import Ledger
from nextmove.activities.drift.setup import Setup
from nextmove.activities.links import Link
from nextmove.activities.logs.moves import USUAL_ACTIONS
from nextmove.activities.practice.settings import GAMES, SETTINGS
from nextmove.activities.sandbox.by_hand import Mirror
from nextmove.core.phrases import Name, Phrase
from nextmove.documents.prose import html
from nextmove.site_files import SITE
from nextmove.text.language import ENGLISH, Language
from nextmove.text.plain import plain, say
from tests.support.pseudo import accented, opened, write_language

FILES = sorted(ENGLISH.folder.glob("text/*.toml"))
CODES = [folder.name for folder in (SITE / "languages").iterdir()]
IN_THE_PAGE = [
    path
    for path in Path(nextmove.__file__).parent.rglob("*.py")
    if path.parent.name not in ("publish", "commands")
]


def messages(language, key):
    """Each one under the key. A message with plurals is a table of its forms."""
    found = language[key]
    if isinstance(found, str) or "other" in found:
        return {key: found}
    return {inner: text for name in found for inner, text in messages(language, f"{key}.{name}").items()}


def forms(message):
    return [message] if isinstance(message, str) else list(message.values())


def calls(*functions):
    for path in IN_THE_PAGE:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in functions:
                yield path, node


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    language = Language("pseudo")
    language.folder = tmp_path_factory.mktemp("languages") / "pseudo"
    write_language(language.folder)
    return language


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_translators_tool_offers_every_message_and_what_it_saves_is_read(path, pseudo):
    english = messages(ENGLISH, path.stem)
    assert len(opened(path).units) == len(english)
    translated = {key: list(map(accented, forms(message))) for key, message in english.items()}
    assert {key: forms(message) for key, message in messages(pseudo, path.stem).items()} == translated


@pytest.mark.parametrize("code", CODES)
def test_the_rules_of_a_language_are_those_of_cldr(code):
    language, cldr = Language(code), Locale.parse(code)
    assert [language.plural_form(Fraction(n)) for n in range(300)] == list(map(cldr.plural_form, range(300)))
    signs = cldr.number_symbols["latn"]
    assert language.rules["numbers"] == {"decimal": signs["decimal"], "group": signs["group"]}
    for style, name in {"and": "standard", "or": "or"}.items():
        assert plain(["a", "b"], style, language) == format_list(["a", "b"], name, cldr)


def test_a_language_with_more_forms_needs_only_its_gettext_formula():
    polish = Language("pl")
    rule = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
    polish.rules = {"plurals": {"rule": rule, "forms": ["one", "few", "many"]}}
    expected = list(map(Locale("pl").plural_form, range(300)))
    assert [polish.plural_form(Fraction(n)) for n in range(300)] == expected


def test_every_plural_marks_one_blank_and_no_english_message_is_joined_to_another():
    for key, message in (item for path in FILES for item in messages(ENGLISH, path.stem).items()):
        styles = [style for _, _, style, _ in Formatter().parse(forms(message)[-1]) if style]
        assert sum(style.startswith("#") for style in styles) == isinstance(message, dict), key
        assert not any(re.match(r"[ ,;]", text) or text.endswith(" ") for text in forms(message)), key


def test_the_marked_blank_picks_the_plural():
    one, two = (say("drift.plots.score_summary", rounds=rounds, score=1) for rounds in (1, 2))
    assert (one, two) == ("Your score after 1 round is 1.", "Your score after 2 rounds is 1.")
    assert "rests on 3/2 counts" in say("counts.plots.simplex_summary", total=Fraction(3, 2))


def test_lists_and_decimals_follow_the_language(pseudo):
    assert plain((Name("rock"), "rock", 0.25), "or", pseudo) == "ŕóçķ, rock óŕ 0,25"
    assert plain(1_000_000, ",", pseudo) == "1’000’000"
    assert html(("<a>", "b"), "quoted_then") == "“&lt;a&gt;”, then “b”"


def test_no_error_that_the_page_can_raise_is_worded_in_python():
    worded = [f"{path.name}:{call.lineno}" for path, call in calls("InputError") if path.name != "errors.py"]
    assert worded == []


def test_every_key_in_the_code_has_a_message_and_the_values_for_its_blanks():
    keyed = [call for _, call in calls("Phrase", "say", "refusal") if isinstance(call.args[0], ast.Constant)]
    assert len(keyed) > 400
    for call in keyed:
        key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
        texts = [text for message in messages(ENGLISH, key).values() for text in forms(message)]
        blanks = {blank for text in texts for _, blank, _, _ in Formatter().parse(text) if blank}
        assert None in given or blanks <= given, key


def test_an_error_reads_in_english_and_is_shown_in_the_pages_language(pseudo):
    with pytest.raises(InputError) as raised:
        read_number("1/0")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert error.args == ("Could not read “1/0”. It divides by zero.",)
        assert plain(error, language=pseudo) == accented(str(error))
    assert plain(InputError("A program's own words."), language=pseudo) == "A program's own words."


def test_the_librarys_names_are_never_translated(pseudo):
    with pytest.raises(InputError) as raised:
        Dirichlet({"rock": -1})
    assert " rock " in plain(raised.value, language=pseudo)


@pytest.mark.parametrize("actions", [(True, False), (("a", "b"), None), (-1, 12345)])
def test_an_error_repeats_any_name_as_python_writes_it(actions):
    with pytest.raises(InputError, match=re.escape(f"actions: {actions[0]}, {actions[1]}.")):
        Dirichlet(dict.fromkeys(actions, 1)).observe("x")
    with pytest.raises(InputError, match=re.escape(f"count of {actions[0]} cannot")):
        Dirichlet(dict.fromkeys(actions, -1))


def test_a_program_raises_the_error_as_it_would_a_value_error():
    assert (InputError().args, InputError("a", 2).args, InputError("a").message) == ((), ("a", 2), "a")


def test_every_built_in_name_has_a_label():
    in_practice = [name for setting in SETTINGS.values() for group in setting for name in group]
    in_lessons = [*USUAL_ACTIONS, "success", "failure", "Low", "Middle", "High"]
    assert {*in_practice, *in_lessons, *sum(GAMES.values(), ())} == ENGLISH["names"].keys()


def test_an_action_is_typed_by_its_label_and_linked_by_its_identifier(monkeypatch):
    labels = {"rock": "Stein", "paper": "Papier", "scissors": "Schere"}
    monkeypatch.setattr(ENGLISH, "_found", {"names": labels})
    ledger = Ledger.of(actions=["Stein", "Papier", "Echse"])
    assert ledger.settings["actions"] == "rock,paper,Echse"
    assert plain(Ledger.from_link(Link("counts").changed(ledger.settings)).actions) == "Stein, Papier, Echse"
    assert Setup({}).shown["actions"] == "Stein, Papier, Schere"
    assert Setup({"opponent": "pattern", "pattern": "stein p"}).opponent.cycle == ("rock", "paper")
    assert Mirror("rs").initials == "rs"
    assert plain(Phrase("counts.explore.add", action=Mirror("s").run.rounds[0].theirs)) == "+ Schere"
