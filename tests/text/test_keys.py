"""Each key that the source names has a template and gets its blanks, and each template is used."""

import ast
import re
from functools import cache

import pytest

from cuckoo import preset
from cuckoo.text import language
from cuckoo.text.browser import PARTS, words_for
from cuckoo.text.explain import named_cards
from cuckoo.text.templates import BLANK, blanks_of
from tests.text.templates import SOURCE, TEMPLATES, keys_like, styles_of

TOPICS = {key.split(".")[0] for key in TEMPLATES}
SCREENS = set(language().topic("screens"))
SENT = {topic for part in PARTS for topic in words_for(language(), part)}
LONG_KEY = re.compile(rf"({'|'.join(TOPICS)})(\.\w+){{2,}}")
READ_WHOLE = re.compile(
    r"(language|cards\.letters|(cards|packs)\.forms|cries|strategy\.ranks|preview)\."
)
PICKED_BY_NAME = re.compile(r"refusals\.|simulator\.|strategy\.|.*\.(part|key)$")
JS_STRING = r'"[^"\n]*"|`[^`\n]*`'


def patterns(node):
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.JoinedStr(parts):
            return [
                "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
            ]
        case ast.IfExp(_, one, another):
            return patterns(one) + patterns(another)
    return []


def python_uses(source):
    """Each key or pattern, with the blanks that it is given, or None if those cannot be seen."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    with_cards = [call.args[1] for call in calls if ast.unparse(call.func) == "under"]
    for node in nodes:
        if isinstance(node, ast.Call) and node.args:
            called = ast.unparse(node.func).split(".")[-1]
            prefix = {"phrase": "", "text": "", "RefusalError": "refusals."}.get(called)
            blanks = {keyword.arg for keyword in node.keywords}
            if node in with_cards:
                blanks |= set(named_cards(preset()))
            for pattern in patterns(node.args[0]) if prefix is not None else []:
                if prefix or "." in pattern:
                    yield prefix + pattern, None if None in blanks else blanks
        elif isinstance(node, ast.Constant) and LONG_KEY.fullmatch(str(node.value)):
            yield node.value, None


def split_list(source):
    """What stands between the commas, up to the bracket that closes the list."""
    items, depth = [""], 0
    for token in re.finditer(rf"{JS_STRING}|.", source, re.DOTALL):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if depth < 0:
            break
        if token[0] == "," and depth == 0:
            items.append("")
        else:
            items[-1] += token[0]
    return [item.strip() for item in items if item.strip()]


def client_keys(source):
    for literal in re.findall(JS_STRING, source):
        pattern = re.sub(r"\$\{.*?\}", "*", literal[1:-1])
        if re.fullmatch(r"\w+(\.[\w*]+)+", pattern) and not pattern.endswith((".json", ".js")):
            if pattern.split(".")[0] in SCREENS:
                yield f"screens.{pattern}"
            elif pattern.split(".")[0] in SENT:
                yield pattern


def client_uses(source):
    yield from ((key, None) for key in client_keys(source))
    for call in re.finditer(r"(?<![\w.])(?:say|text)\(", source):
        key, given, *_ = *split_list(source[call.end() :]), "{}", "{}"
        names = {re.split(r"\s*:", item)[0] for item in split_list(given[1:])}
        blanks = names if given[0] == "{" and not any("..." in name for name in names) else None
        yield from ((each, blanks) for each in client_keys(key))
        if re.fullmatch(r'"[\w.]+"', key) and not any(client_keys(key)):
            yield f"screens.{key[1:-1]}", blanks


READERS = {"*.py": python_uses, "*.js": client_uses}


def sources(files):
    return [path.read_text("utf-8") for path in SOURCE.rglob(files)]


@cache
def uses_of(files):
    return [use for source in sources(files) for use in READERS[files](source)]


def faults(uses):
    """Of the keys that fit a pattern, one at least must have all of its blanks."""
    for pattern, given in uses:
        needs = [blanks_of(TEMPLATES[key]) for key in keys_like(pattern)]
        if not needs:
            yield f"there is no {pattern}"
        elif given is not None and not any(needed <= given for needed in needs):
            yield f"{pattern} lacks {', '.join(sorted(needs[0] - given))}"


def unused(keys):
    """Those that no use fits. A line that is picked out of its table must be named in quotes."""
    patterns = {pattern for files in READERS for pattern, _ in uses_of(files)} - {"refusals.*"}
    used = {key for pattern in patterns for key in keys_like(pattern)}
    source = "".join(source for files in READERS for source in sources(files))
    quoted = set(re.findall(r"""["'](\w+)["']""", source))
    return [
        key
        for key in keys
        if key not in used and key not in source and not READ_WHOLE.match(key)
        if not (PICKED_BY_NAME.match(key) and key.split(".")[-1] in quoted)
    ]


@pytest.mark.parametrize("files", READERS)
def test_each_key_exists_and_gets_its_blanks(files):
    assert len(uses_of(files)) > 50
    assert sorted(set(faults(uses_of(files)))) == []


def test_each_template_is_used():
    spare = ["refusals.spare_line", "screens.home.title_", "simulator.spare_line"]
    assert unused([*TEMPLATES, *spare]) == spare


@pytest.mark.parametrize(
    ("uses_in", "source", "fault"),
    [
        (python_uses, 'phrase("cards.nmae")', "there is no cards.nmae"),
        (python_uses, 'words.text("cards.name", rank=1)', "cards.name lacks suit"),
        (python_uses, 'phrase(f"cards.colours.{x}")', "there is no cards.colours.*"),
        (python_uses, 'RefusalError("name_taken")', "refusals.name_taken lacks name"),
        (client_uses, 'say("hoem.join")', "there is no screens.hoem.join"),
        (client_uses, 'field("home.nmae")', "there is no screens.home.nmae"),
        (client_uses, 'say("cards.name", { rank: f(a, suit) })', "cards.name lacks suit"),
    ],
)
def test_a_wrong_use_would_be_noticed(uses_in, source, fault):
    assert list(faults(uses_in(source))) == [fault]


def test_every_template_keeps_to_the_grammar():
    styles = {None, *styles_of(language())}
    for key, template in TEMPLATES.items():
        forms = {"other": template} if isinstance(template, str) else template
        plurals = {"zero", "one", "two", "few", "many", "other"}
        assert set(forms) <= plurals, key
        for form in forms.values():
            assert not re.search("[{}]", BLANK.sub("", form)), key
            assert {blank["style"] for blank in BLANK.finditer(form)} <= styles, key
