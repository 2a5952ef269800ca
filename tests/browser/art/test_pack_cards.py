"""The cards of the game's own packs as the client draws them, under Node."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest

from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.packs import Face, Faces, Step
from cuckoo.engine.rules import PackName, Rules

ART = Path(__file__).parents[3] / "src/cuckoo/web/art"
OWN_PACKS = [pack for pack in PackName if pack != PackName.STANDARD]
DRAW = """
globalThis.document = { createElementNS: () => ({ setAttribute() {} }) };
const [art, pack, ...names] = process.argv.slice(1);
const { cardBack, cardFace, loadPack } = await import(`${art}/cards.js`);
const { MARKS } = await import(`${art}/pack-marks.js`);
await loadPack(pack);
const faces = (options) => names.map((name) => cardFace(name, { pack, ...options }).innerHTML);
console.log(JSON.stringify({
  large: faces({}),
  small: faces({ small: true }),
  sunk: faces({ sunk: true }),
  backs: [false, true].map((small) => cardBack({ pack, small }).innerHTML),
  marks: MARKS,
}));
"""
MARKS = {
    Step.PASS: "pass",
    Step.STOP: "stop",
    Step.STRIKE: "strike",
    Step.RETURN: "undo",
    Step.RESET: "undo",
    Step.SINK: "fall",
}


def faces_of(pack: PackName) -> Faces:
    return pack_of(Rules(pack=pack)).faces


@cache
def drawn(pack: PackName) -> Any:
    names = [face.name for face in faces_of(pack)]
    command = ["node", "--input-type=module", "-e", DRAW, ART.as_uri(), pack.name.lower(), *names]
    return json.loads(subprocess.check_output(command))


def marks_of(face: Face) -> set[str]:
    if face.asked == (Step.REFUSE,):
        return {"refuse"}
    return {MARKS[step] for step in face.asked + face.swapped if step in MARKS}


@pytest.mark.parametrize("pack", OWN_PACKS)
def test_every_card_is_drawn_with_no_font_and_differs_without_colour(pack):
    cards = drawn(pack)
    drawings = cards["large"] + cards["small"] + cards["backs"]
    assert len({re.sub(r"#\w+", "", drawing) for drawing in drawings}) == len(drawings)
    for drawing in drawings:
        ElementTree.fromstring(drawing)
        assert not re.search('undefined|NaN|Infinity|<text| d=""', drawing)


def test_each_pack_has_its_own_back_and_numerals():
    sevens = {drawn(p)["large"][[face.name for face in faces_of(p)].index("7")] for p in OWN_PACKS}
    assert len(sevens) == len({drawn(pack)["backs"][0] for pack in OWN_PACKS}) == len(OWN_PACKS)


@pytest.mark.parametrize("pack", OWN_PACKS)
def test_a_card_has_the_marks_of_what_it_does_and_no_others(pack):
    cards = drawn(pack)
    for face, drawing, sunk in zip(faces_of(pack), cards["large"], cards["sunk"], strict=True):
        shown = {name for name, mark in cards["marks"].items() if mark in drawing}
        assert shown == marks_of(face), face.name
        assert sunk != drawing or not face.swapped
