"""The moments in a round that are worth a remark. All are found in what the reveal makes public.

Each kind has its wordings in `text/en/commentary.toml`, which says what each may claim.
"""

from collections.abc import Iterator

from msgspec import Struct

from cuckoo.engine.cards import lowest
from cuckoo.engine.kernel.deck import WORST, deck_of
from cuckoo.engine.paths import Arrival, Origin
from cuckoo.party.protocol.story import Comment
from cuckoo.party.show.award_counts import AwardCounts
from cuckoo.party.show.picture_moments import PAYMENTS, of_the_pictures
from cuckoo.party.show.played_round import EXTREME, REFUSALS, PlayedRound

_ABOUT_A_CHOICE = {
    *("fatal_draw", "gave_it_back", "escape", "drew_the_worst", "drew_in_vain", "drew_trouble"),
    *("revenge", "bully", "screwed", "turned_away", "sat_on_it", "stood_firm"),
    *("same_again", "gave_away_the_best", "swapped_into_the_worst", "swapped_down"),
    *("struck", "drew_a_strike"),
}
"""These credit or blame their `seat` for its move."""
_ABOUT_THE_NEXT_ROUND = {"last_life", "first_out", "no_loser"}


class Past(Struct, omit_defaults=True):
    """What the commentator remembers of a game, by seat."""

    losing_streaks: dict[int, int] = {}
    on_the_brink: list[int] = []  # Those who have been on their last life while a rival had more.
    has_lost: list[int] = []  # Even in a final tie, which costs no life but may cost a sip.

    def add(self, round: PlayedRound) -> None:
        streaks, lives = self.losing_streaks, round.reveal.lives
        self.losing_streaks = {seat: streaks.get(seat, 0) + 1 for seat in round.losers}
        self.has_lost += [seat for seat in round.reveal.losers if seat not in self.has_lost]
        if 1 in lives and max(lives) > 1:
            brink = (seat for seat, left in enumerate(lives) if left == 1)
            self.on_the_brink = sorted({*self.on_the_brink, *brink})


class Moments:
    """Those of one round. `past` and `counts` cover the rounds before it."""

    def __init__(self, round: PlayedRound, past: Past, counts: AwardCounts) -> None:
        self._round, self._past, self._grudges = round, past, counts.screwed
        self._rules, self._reveal, self._order = round.rules, round.reveal, round.order
        self._values = {seat: round.worth(hand) for seat, hand in round.held.items()}
        self._last = round.last

    def __iter__(self) -> Iterator[Comment]:
        yield from self._of_the_game()
        if "final_tie" in self._last:  # No hand has lost, and the captions have enough to say.
            return
        winners = self._last["win"].seats if "win" in self._last else ()
        for comment in self._of_the_round():
            is_unfair = comment.kind in _ABOUT_A_CHOICE and comment.seat in self._round.unchosen
            if not is_unfair and not (winners and comment.kind in _ABOUT_THE_NEXT_ROUND):
                yield comment

    def _of_the_round(self) -> Iterator[Comment]:
        if doom := self._last.get("draw_loses"):
            yield Comment("fatal_draw", doom.seat, card=doom.cards, is_rare=True)
            return
        yield from of_the_pictures(self._round)
        yield from self._of_the_stock()
        for loser in self._reveal.losers:
            if loser in self._reveal.beaten:
                yield from self._of_the_losing_hand(loser)
            yield from self._of_the_loser(loser)
        yield from self._of_the_table()

    def _of_the_game(self) -> Iterator[Comment]:
        past, reveal = self._past, self._reveal
        if (win := self._last.get("win")) and len(win.seats) == 1:
            (winner,) = win.seats
            if winner in past.on_the_brink:
                yield Comment("comeback", winner, is_rare=True)
            elif winner not in (*past.has_lost, *reveal.losers) and reveal.round >= 3:
                yield Comment("flawless", winner, count=reveal.round, is_rare=True)

    def _of_the_stock(self) -> Iterator[Comment]:
        void = self._last.get("draw_void")
        if void and void.seat in {*self._reveal.beaten} - {*self._round.seats_of("strike")}:
            yield Comment("gave_it_back", void.seat, card=void.cards)
        for draw in self._round.moved:
            if draw.giver is None:
                yield from self._of_a_draw(draw)

    def _of_a_draw(self, draw: Arrival) -> Iterator[Comment]:
        seat, was_sunk = draw.seat, self._round.was_in_trouble(draw)
        if seat not in self._reveal.losers:
            if was_sunk:
                yield Comment("escape", seat, card=self._card(seat))
        elif self._values[seat] == WORST:
            yield Comment("drew_the_worst", seat, card=self._card(seat), is_rare=True)
        else:
            yield Comment(
                "drew_in_vain" if was_sunk else "drew_trouble", seat, card=self._card(seat)
            )

    def _of_the_losing_hand(self, loser: int) -> Iterator[Comment]:
        reveal, card = self._reveal, self._card(loser)
        trades = self._round.journey(loser)
        if not trades or (giver := (last := trades[-1]).giver) is None:
            return
        holders = {loser, *(trade.giver for trade in trades)}
        if len(holders) == len(self._order) >= 4:
            yield Comment("all_the_way_round", loser, card=card, is_rare=True)
        if last.hand == loser:
            yield Comment("boomerang", loser, card=card)
        elif len(holders) >= 3:
            yield Comment("hot_potato", loser, card=card, count=len(holders))
        if last.fact.kind != "swap":  # Nobody chose to move it.
            return
        if last.fact.seat == loser:
            yield from self._of_an_own_goal(loser, giver, last.replaced)
        elif giver not in reveal.losers:
            if self._grudges.get(loser, {}).get(giver):
                yield Comment("revenge", giver, loser, card=card)
            if times := self._grudges.get(giver, {}).get(loser):
                yield Comment("bully", giver, loser, count=times + 1)
            yield Comment("screwed", giver, loser, card=card)

    def _of_an_own_goal(self, loser: int, asked: int, given: Origin) -> Iterator[Comment]:
        """The loser asked for the very hand that lost."""
        card, gave = self._card(loser), self._round.worth(given)
        if gave == self._values[loser]:
            yield Comment("same_again", loser, asked, card=card)
        elif (
            gave == max(self._values.values()) and len(self._order) > 2 and "rise" not in self._last
        ):
            best = lowest(self._rules, self._reveal.hand(given))
            yield Comment("gave_away_the_best", loser, asked, card=best)
        if self._values[loser] == WORST:
            yield Comment("swapped_into_the_worst", loser, asked, card=card)
        elif gave > self._values[loser]:
            yield Comment("swapped_down", loser, asked, card=card)

    def _of_the_loser(self, seat: int) -> Iterator[Comment]:
        reveal, card = self._reveal, self._card(seat)
        own = {fact.kind: fact for fact in reveal.facts if fact.seat == seat}
        if (streak := self._past.losing_streaks.get(seat, 0) + 1) >= 3:
            yield Comment("losing_streak", seat, count=streak, is_rare=streak > 3)
        is_beaten = seat in reveal.beaten
        if is_beaten and self._values[seat] >= deck_of(self._rules).best - EXTREME:
            yield Comment("high_card_loses", seat, card=card, is_rare=len(self._order) > 3)
        if reveal.faces and reveal.faces[seat] == "smug":
            yield Comment("smug_loser", seat)
        if is_beaten and not self._round.journey(seat):  # It was theirs all round.
            if refusal := next((own[kind] for kind in REFUSALS if kind in own), None):
                yield Comment("turned_away", seat, refusal.other, card=card)
            elif "timeout" in own:
                yield Comment("dozed_off", seat, card=card)
            elif "keep" in own:
                yield Comment(
                    "sat_on_it" if self._values[seat] <= EXTREME else "stood_firm", seat, card=card
                )
        if "out" in own and len(self._order) == len(reveal.lives) == 1 + sum(
            map(bool, reveal.lives)
        ):
            yield Comment("first_out", seat)
        elif "lose" in own and "free_ride" not in own and reveal.lives[seat] == 1:
            yield Comment("last_life", seat)

    def _of_the_table(self) -> Iterator[Comment]:
        reveal, order, losers = self._reveal, self._order, self._reveal.losers
        is_outranked = reveal.beaten and not self._round.seats_of(*PAYMENTS)
        if not losers:
            yield Comment("no_loser", is_rare=True)
        elif len(losers) > 1:
            yield Comment("company", seats=tuple(losers), count=len(losers))
        elif is_outranked and "tie_safe" in self._last:
            yield Comment("pairs_are_safe", losers[0], card=self._card(losers[0]))
        elif is_outranked:
            near = [seat for seat in order if self._values[seat] == self._values[losers[0]] + 1]
            if len(near) == 1:
                yield Comment("close_shave", near[0], losers[0], card=self._card(near[0]))
        kinds = [fact.kind for fact in reveal.facts]
        if kinds.count("keep") == len(order) >= 3 and not {*losers} & {*self._round.unchosen}:
            yield Comment("all_kept")
        elif kinds.count("swap") >= max(len(order) - 1, 3):
            yield Comment("all_change", count=kinds.count("swap"))

    def _card(self, seat: int) -> str:
        return lowest(self._rules, self._reveal.hands[seat])
