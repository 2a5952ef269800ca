"""What fills the wait between games: rounds for the birds to act, and tips that fit the rules."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from cuckoo.engine.cards import face_of
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.deck import pack_of, round_rules
from cuckoo.engine.kernel.packs import Face, Step
from cuckoo.engine.rules import PRESETS, Aces, Direction, Rules, Ties
from cuckoo.engine.view import Fact

_ACTORS = 4
_LOW_RANKS = 3  # An actor gets rid of these, and keeps the rest.
_ONE_WAY = {"cuckoo", "drinking", "pay_the_ace", "ranter", "double_screw", "le_her"}
_TIPS = {
    "knock": _ONE_WAY | {"cucco", "gnav", "kille"},
    "best_seat": _ONE_WAY | {"cucu", "cucco", "gnav", "kille"},
    "dealer_draws": {"cuckoo", "drinking", "pay_the_ace", "ranter"},
    "count_kings": None,
    "gave_lower": _ONE_WAY | {"cucu", "kille"},
    "le_her": {"le_her"},
    "no_pause": None,
    "fake_misery": None,
}
"""The presets whose playbooks bear each verdict out, or None if it holds under any rules."""


class Cue(Struct, frozen=True, omit_defaults=True):
    """A fact of an acted round. A `peek` is one too, since the audience may see every card."""

    fact: Fact
    hands: list[str]  # By seat, after the fact.
    is_dismayed: bool = False  # By what the peek showed.


class Interlude(Struct, frozen=True):
    rounds: list[list[Cue]]
    tips: list[str]


@lru_cache(64)
def interlude(rules: Rules) -> Interlude:
    """A plot is what each actor is dealt, in turn order, and then the top of the stock."""
    faces = [face for face in pack_of(rules).faces if face.copies]
    plain = plain_cards(rules)
    worst, low, (fair, good) = plain[0], plain[_LOW_RANKS - 1], plain[-2:]
    best = next(face.name for face in reversed(faces) if face.is_picture)
    plots = [(worst, good, fair, low, good)]
    for face in reversed(faces):
        star = face.name
        if face.asked in ((Step.DEFLECT,), (Step.PASS,)):
            plots.append((fair, worst, star, good, fair))
        elif star == best or face.asked[1:]:  # It has a swap to undo.
            plots.append((worst, fair, star, low, good))
        elif face.asked:
            plots.append((worst, star, good, fair, good))
        elif face.swapped:  # Its twin is drawn, and so is not swapped.
            plots.append((worst, star, good, fair, star))
        elif face.compared:  # The dealer gets rid of it, only to draw its twin.
            plots.append((good, fair, star, good, star))
        if Step.RISE in face.compared:
            plots.append((good, fair, star, star, good))
    if rules.ties != Ties.ALL:
        plots.append((worst, worst, best, fair, good))
    plots.append((good, fair, good, low, worst))
    decks = [stack(rules, plot) for plot in plots]
    names = [face.name for face in faces]
    unwanted = {face.name: face for face in faces[: names.index(low) + 1]}
    return Interlude([_act(rules, deck, unwanted) for deck in decks], _tips(rules))


def _tips(rules: Rules) -> list[str]:
    solved = [name for name, it in PRESETS.items() if round_rules(it.rules) == round_rules(rules)]
    # With Aces high the round is the same, but each number is a rank lower.
    misnamed = ("dealer_draws", "le_her") if rules.aces == Aces.HIGH else ()
    return [
        tip
        for tip, presets in _TIPS.items()
        if tip not in misnamed and (presets is None or presets.intersection(solved))
    ]


def plain_cards(rules: Rules) -> list[str]:
    """The numbers that have no power, from low to high."""
    faces = (face for face in pack_of(rules).faces if face.copies)
    return [it.name for it in takewhile(lambda it: not it.is_picture, faces) if not it.steps]


def rehearsal(rules: Rules) -> Game:
    # The dealer sits at the end of the row, so that no swap goes off one side and on at the other.
    dealer = _ACTORS - 1 if rules.direction == Direction.CLOCKWISE else 0
    return Game([""] * _ACTORS, rules, seed=0, dealer=dealer)


def _act(rules: Rules, deck: str, unwanted: dict[str, Face]) -> list[Cue]:
    game = rehearsal(rules)
    facts, dismayed = game.deal(deck), set()
    while (seat := game.turn) is not None:
        *given, hand = game.held(seat)
        low = [unwanted[name] for name in map(face_of, hand.split()) if name in unwanted]
        if low and not (hand in given and Step.RISE in low[0].compared):
            dismayed.add(seat)
        onward = [move for move in ("swap", "draw") if seat in dismayed and move in game.moves]
        facts += [Fact("peek", seat, cards=hand), *game.play([*onward, "keep"][0])]
    return cues_of(game, facts, dismayed)


def cues_of(game: Game, facts: list[Fact], dismayed: Collection[int]) -> list[Cue]:
    showdown = game.showdown
    assert showdown is not None
    cues, hands = [], showdown.dealt
    for fact in facts:
        if fact.leaves and (origins := fact.leaves.origins):
            hands = [showdown.drawn if it is None else showdown.dealt[it] for it in origins]
        if fact.kind != "sip":  # Birds do not drink.
            cues.append(Cue(fact, hands, fact.kind == "peek" and fact.seat in dismayed))
    return cues


def stack(rules: Rules, plot: Sequence[str]) -> str:
    """The top of the deck. A hand's second card is a high one with no power."""
    left = list(pack_of(rules).names.values())

    def take(among: Sequence[str]) -> str:
        card = next(card for card in reversed(left) if face_of(card) in among)
        left.remove(card)
        return card

    *dealt, drawn = [take([face]) for face in plot]
    *seconds, second_drawn = [take(plain_cards(rules)) for _ in plot]
    return " ".join([*dealt, *seconds, drawn, second_drawn] if rules.hand > 1 else [*dealt, drawn])
