"""Whole Cups, played by people who take a few seconds over each move."""

from random import Random

from cuckoo.bots import choose
from cuckoo.party.state import pacing
from tests.party.evening import Evening

NAMES = "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"


def cup_of(people, **options):
    evening = Evening(*NAMES[:people], **options)
    evening.say("Ada", "start", cup=True)
    return evening


def play_game(evening, seconds=pacing.TURN - 0.7):
    """A turn is the time to decide, and then the time to show the move."""
    while match := evening.match:
        if (mover := evening.mover) and evening.gathering.presence.is_here(mover):
            evening.now = max(evening.now, evening.gathering.shown_at) + seconds
            evening.play(choose("steady", match.game.view(match.game.turn), Random(0)))
        else:
            evening.step()
    return evening


def play_to_the_final(evening):
    while not play_game(evening).gathering.cup.is_final:
        evening.step()
    return evening


def play_cup(evening):
    play_to_the_final(evening).step()
    return play_game(evening)
