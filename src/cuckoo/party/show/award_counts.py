"""What players did in a round that is worth counting."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct, field

from cuckoo.engine.cards import strength, worth
from cuckoo.engine.kernel.deck import WORST, deck_of
from cuckoo.engine.rules import Rules
from cuckoo.party.show.played_round import EXTREME, REFUSALS, PlayedRound

_BY_THE_MOVER = {"swap": "trader", "keep": "rock", "draw": "gambler"} | dict.fromkeys(
    REFUSALS, "unlucky"
)
_BY_THE_ASKED = {"swap": "popular"} | dict.fromkeys(REFUSALS, "wall")
_CONFIDENT = ("smirk", "smug", "calm")


class AwardCounts(Struct):
    """How often each seat has done each thing that has an award."""

    by_kind: dict[str, dict[int, int]] = field(default_factory=dict, name="counts")
    screwed: dict[int, dict[int, int]] = {}  # By seat: the losing hands forced on each other seat.

    def add(self, round: PlayedRound, players: list[int]) -> None:
        for kind, seat in _deeds(round, players):
            by_seat = self.by_kind.setdefault(kind, {})
            by_seat[seat] = by_seat.get(seat, 0) + 1
        self.add_screwed(round)

    def add_screwed(self, round: PlayedRound) -> None:
        for giver, loser, is_last in _hand_offs(round):
            if is_last and giver not in round.losers:
                victims = self.screwed.setdefault(giver, {})
                victims[loser] = victims.get(loser, 0) + 1


def is_bluff(rules: Rules, show: str, hand: str, is_face_up: bool) -> bool:
    """Confidence over a low card, or any show of misery over a high one."""
    value = worth(rules, hand, was_swapped=is_face_up)  # Only a swap shows a card that sinks.
    return value <= EXTREME if show in _CONFIDENT else value > deck_of(rules).best - EXTREME


def _hand_offs(round: PlayedRound) -> Iterator[tuple[int, int, bool]]:
    """Each seat that chose a swap which moved a losing hand, whom that hand sank in the end,
    and whether it was the hand's last move. A swap from before an undoing sank nobody.
    """
    for loser in round.beaten:
        swaps = takewhile(lambda it: it.fact.kind == "swap", reversed(round.journey(loser)))
        for step, (swap, _, giver, _, _) in enumerate(swaps):
            asker = swap.seat
            if asker is not None and asker not in round.unchosen and (asker == giver or step == 0):
                yield asker, loser, step == 0


def _deeds(round: PlayedRound, players: list[int]) -> Iterator[tuple[str, int]]:
    reveal, losers, unchosen = round.reveal, round.losers, round.unchosen
    for fact in reveal.facts:
        if fact.kind in _BY_THE_MOVER and fact.seat is not None and fact.seat not in unchosen:
            yield _BY_THE_MOVER[fact.kind], fact.seat
        if fact.kind in _BY_THE_ASKED and fact.other is not None:
            yield _BY_THE_ASKED[fact.kind], fact.other
    for draw in round.moved:
        is_safe_draw = draw.giver is None and draw.seat not in (*reveal.losers, *unchosen)
        if is_safe_draw and round.was_in_trouble(draw):
            yield "escape", draw.seat
    for asker, loser, is_last in _hand_offs(round):
        if asker not in losers:
            yield "assassin", asker
        if is_last:
            yield "own_goal" if asker == loser else "victim", loser
    extremes = {WORST: "magnet", deck_of(round.rules).best: "royal"}
    for seat in round.order:
        if seat not in losers:
            yield "survivor", seat
        if (dealt := strength(round.rules, reveal.dealt[seat])) in extremes:
            yield extremes[dealt], seat
    for bluff in reveal.bluffs:
        yield "bluffer", bluff.seat
    for call in reveal.predictions:
        if call.seat in losers and call.player in players:
            yield "oracle", players.index(call.player)
