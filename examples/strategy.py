"""A bot of your own: cuckoo simulate --bots examples/strategy.py:play,expert,expert"""

from cuckoo.lab.seat import DRAW, KEEP, SWAP, Seat


def play(seat: Seat) -> int:
    if 0 < seat.gave < seat.card:
        return KEEP  # Somebody now holds a lower card than mine.
    if seat.card > 2 + 14 // seat.players:
        return KEEP  # The more players there are, the lower a card can be and still be safe.
    return DRAW if seat.is_dealer else SWAP
