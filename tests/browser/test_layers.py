"""Each of the client's folders uses only those before it."""

import re
from pathlib import Path

WEB = Path(__file__).parents[2] / "src/cuckoo/web"
LAYERS = [
    *("shared", "art", "widgets"),
    *("table", "rules", "invite", "seating", "interlude", "solo", "history", "menu"),
    *("play", "lobby", "ending", "cup", "home"),
    "site",
]
# A module or a type, as in "../table/ring.js", or a style sheet, as in "table/ring".
MENTION = re.compile(rf'"(?:\.\./)?({"|".join(LAYERS)})/[\w.-]+"')


def test_every_folder_is_a_layer():
    assert {path.name for path in WEB.iterdir() if path.is_dir()} == set(LAYERS)


def test_no_layer_uses_a_later_one_or_the_modules_that_start_the_page():
    for place, layer in enumerate(LAYERS):
        for script in (WEB / layer).rglob("*.js"):
            source = script.read_text("utf-8")
            assert set(MENTION.findall(source)) <= set(LAYERS[: place + 1]), script
            assert not re.findall(r'"\.\./[\w-]+\.js"', source), script
