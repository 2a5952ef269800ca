"""Hears what the kernel tells, and puts it in seats and written cards."""

from functools import lru_cache
from typing import TypeAlias

from cuckoo.engine.cards import write_hand
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.facts import PRIVATE_KINDS, Kind
from cuckoo.engine.kernel.groups import Group, are_several, members
from cuckoo.engine.kernel.hands import Hand
from cuckoo.engine.kernel.state import NOBODY, STOCK, Round, Score
from cuckoo.engine.rules import Rules
from cuckoo.engine.view import Changes, Fact

_PUBLIC_KINDS: dict[int, str] = {
    kind: kind.name.lower() for kind in Kind if kind not in PRIVATE_KINDS
}
# The same few facts come up again and again, and a server keeps thousands of rounds of them.
_shared_fact = lru_cache(4096)(Fact)

_Look: TypeAlias = tuple[
    list[int], list[int], list[Hand], list[Hand], list[int], Group, Group, Group
]
"""All that the table shows, in the kernel's terms and the order of `Changes`' fields."""


def seats_in(group: Group, order: list[int]) -> list[int]:
    if not are_several(group):
        return [order[group.bit_length() - 1]] if group else []
    return sorted([order[position] for position in members(group)])


class Witness:
    """One round's facts. What each leaves is whatever has changed since the one before it."""

    __slots__ = ("_last_look", "_rules", "_score", "facts", "held", "new_hands")

    def __init__(self, score: Score, rules: Rules) -> None:
        self.facts: list[Fact] = []
        self.held: list[list[str]] = [[] for _ in range(score.seats)]
        self.new_hands: list[int] = []
        self._score, self._rules = score, rules
        self._last_look: _Look | None = None

    def hear(
        self, round: Round, kind: int, who: int, other: int, cards: Hand, count: int, group: Group
    ) -> None:
        order = self._score.order
        written = self.write(cards) if cards else ""
        if (name := _PUBLIC_KINDS.get(kind)) is None:
            self.held[order[who]].append(written)
            self.new_hands.append(order[who])
            return
        seat = None if who == NOBODY else order[who]
        asked = None if other == NOBODY else order[other]
        seats = tuple(seats_in(group, order)) if group else ()
        if (leaves := self._leaves(round)) is None:
            self.facts.append(_shared_fact(name, seat, asked, written, count, seats))
        else:
            self.facts.append(Fact(name, seat, asked, written, count, seats, leaves))

    def write(self, hand: Hand) -> str:
        return write_hand(hand, pack_of(self._rules))

    def by_seat(self, hands: list[Hand]) -> list[str]:
        """Hands or cards that the kernel keeps by position, of those who were dealt in."""
        written = [""] * self._score.seats
        if any(hands):
            order, pack = self._score.order, pack_of(self._rules)
            for position, hand in enumerate(hands):
                if hand:
                    written[order[position]] = write_hand(hand, pack)
        return written

    def _leaves(self, round: Round) -> Changes | None:
        score, public, last = self._score, round.public, self._last_look
        lives, losses, players = (
            score.lives,
            score.losses if self._rules.endless else [],
            public.players,
        )
        face_up = (round.hands if round.cards_up else public.face_up)[:players]
        extras, origins = round.extras, public.origins
        danger = round.in_danger | public.struck | round.beaten
        losers, winners = round.losers & ~score.winners, score.winners
        if (lives, losses, face_up, extras, origins, danger, losers, winners) == last:
            return None
        self._last_look = (
            lives[:],
            losses[:],
            face_up,
            extras[:],
            origins[:],
            danger,
            losers,
            winners,
        )

        order = score.order
        if last is None:
            return Changes(tuple(order[:players]), tuple(lives), tuple(losses) or None)
        old_lives, old_losses, old_face_up, old_extras, old_origins = last[:5]
        old_danger, old_losers, old_winners = last[5:]
        return Changes(
            lives=None if lives == old_lives else tuple(lives),
            losses=None if losses == old_losses else tuple(losses),
            face_up=None if face_up == old_face_up else tuple(self.by_seat(face_up)),
            extras=None if extras == old_extras else tuple(self.by_seat(extras[:players])),
            origins=None if origins == old_origins else self._origins_by_seat(origins[:players]),
            in_danger=None if danger == old_danger else tuple(seats_in(danger, order)),
            losers=None if losers == old_losers else tuple(seats_in(losers, order)),
            winners=None if winners == old_winners else tuple(seats_in(winners, order)),
        )

    def _origins_by_seat(self, origins: list[int]) -> tuple[int | None, ...]:
        order, by_seat = self._score.order, list[int | None](range(self._score.seats))
        for position, origin in enumerate(origins):
            by_seat[order[position]] = None if origin == STOCK else order[origin]
        return tuple(by_seat)
