"""One short round for each of a Cup's twists, cut down to the moves that show it."""

from functools import lru_cache

from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.rules import Rules
from cuckoo.engine.view import Fact
from cuckoo.party.show.interlude import Interlude, cues_of, plain_cards, rehearsal, stack

_PACK = "low striker good worst good", {0: "swap"}
_SCRIPTS: dict[str | None, tuple[str, dict[int, str]]] = {
    None: ("good fair worst low good", {2: "swap", 3: "draw"}),
    "two_cards": ("good fair low fair worst", {2: "swap", 3: "draw"}),
    "both_ways": ("good worst fair low good", {1: "swap_back"}),
    "costly_ace": ("good fair good low worst", {3: "draw"}),
    "clock": ("good worst fair low good", {1: "timeout"}),
    "cucco": _PACK,
    "gnav": _PACK,
    "kille": _PACK,
    "ordinary_cards": ("worst best good fair good", {0: "swap"}),
    "pairs_are_safe": ("good low worst worst good", {2: "swap"}),
    "kings_stop": ("low best worst fair good", {0: "swap"}),
    "queens_deflect": ("fair worst Q good good", {1: "swap"}),
    "queens_skip": ("fair worst Q good good", {1: "swap"}),
    "fatal_king": ("worst fair good low best", {3: "draw"}),
    "announce": ("low worst good fair good", {0: "swap"}),
}
"""The hands in turn order and the top of the stock, and who does anything but keep."""


@lru_cache(64)
def example(rules: Rules, twist: str | None) -> Interlude:
    """For rules that have the twist in them already."""
    rules = rules._replace(lives=3)  # Nobody goes out, which is another story.
    faces, plain = [face for face in pack_of(rules).faces if face.copies], plain_cards(rules)
    parts = {"worst": plain[0], "low": plain[2], "fair": plain[-2], "good": plain[-1]}
    for face in faces:
        if face.is_picture:
            parts["best"] = face.name
        if face.asked[:2] == (Step.REFUSE, Step.STRIKE):
            parts["striker"] = face.name
    plot, moves = _SCRIPTS[twist]
    game = rehearsal(rules)
    facts = game.deal(stack(rules, [parts.get(part, part) for part in plot.split()]))
    script = {game.order[place]: move for place, move in moves.items()}
    while (seat := game.turn) is not None:
        if seat in script:
            facts.append(Fact("peek", seat, cards=game.held(seat)[-1]))
        facts += game.play(script.get(seat, "keep"))
    shown = [fact for fact in facts if fact.kind != "keep"]
    return Interlude([cues_of(game, shown, script)], [])
