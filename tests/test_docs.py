"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path
from typing import get_args

import pytest

from cuckoo.engine.game import MOVES, TIE_BREAKS
from cuckoo.engine.view import Changes
from cuckoo.party.actions.access import May
from cuckoo.party.protocol import messages, updates
from cuckoo.party.protocol.story import Ending
from cuckoo.server.limits import Limits
from cuckoo.text import language

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```python" in text])
def test_python_examples_run_and_print_what_they_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL):
        exec(example, names)
        printed = capsys.readouterr().out
        for promised in re.findall(r"print\(.*\)  # prints: (.*)", example):
            assert promised in printed


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', PAGES[page]):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_limit_and_message_is_documented():
    for name, default in Limits()._asdict().items():
        assert f"| `{name}` | {default} |" in PAGES["docs/internet.md"]
    for kind in messages.KINDS:
        assert f"`{kind.__struct_config__.tag}`" in PAGES["docs/protocol.md"]


def test_every_error_code_move_and_field_is_documented():
    wordings = {"bad_setting", "name_kept", "name_moved"}  # Of `bad_value` and `name_taken`.
    codes = set(language().topic("refusals")) - wordings
    views = [updates.Update, updates.TableView, updates.GameView, updates.You, Changes, Ending]
    views += [updates.Access]
    fields = [field for view in views for field in view.__struct_fields__]
    for name in [
        *codes,
        *MOVES,
        *TIE_BREAKS,
        *fields,
        *(~May(0)).names,
        *get_args(updates.NewsKind),
    ]:
        assert f"`{name}`" in PAGES["docs/protocol.md"]
