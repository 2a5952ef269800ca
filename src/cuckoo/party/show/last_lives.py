"""A showdown with a last life at stake is turned one card at a time.

Whether it is, and in what order, follows from what everyone knew before it, so neither is a tell.
"""

from collections.abc import Sequence

from cuckoo.engine.game import Game
from cuckoo.engine.view import Changes, Fact

MOST_SINGLED_OUT = 3  # Late in a game this is most rounds, so it has to be brisk.


def at_stake(game: Game) -> set[int]:
    """Between rounds, the seats that any loss would put out."""
    rules, lives = game.rules, game.lives
    if rules.endless or (rules.free_ride and all(lives) and not game.position.had_ride):
        return set()
    return {seat for seat, left in enumerate(lives) if left == 1}


def one_by_one(
    game: Game, seats: set[int], trading: Sequence[Fact], hands: list[str]
) -> list[Fact]:
    """The facts that turn all the cards but one, which is left for the showdown's own."""
    face_up = [""] * len(hands)
    for fact in trading:
        if fact.kind == "draw_loses":  # The round is already decided.
            return []
        if fact.leaves and fact.leaves.face_up:
            face_up = list(fact.leaves.face_up)
    struck = {fact.seat for fact in trading if fact.kind == "strike"}
    hidden = [seat for seat in game.order if len(face_up[seat].split()) < game.rules.hand]
    waiting = tuple(seat for seat in hidden if seat in seats - struck)
    if not waiting:
        return []
    last = waiting[-MOST_SINGLED_OUT:]

    def all_but(down: Sequence[int]) -> Changes:
        cards = (face_up[seat] if seat in down else hand for seat, hand in enumerate(hands))
        return Changes(face_up=tuple(cards))

    named = len(waiting) if waiting == last else 0
    return [
        Fact("last_life", count=named, seats=last, leaves=all_but(last)),
        *(
            Fact("turn_up", seat, cards=hands[seat], leaves=all_but(last[turned:]))
            for turned, seat in enumerate(last[:-1], 1)
        ),
    ]
