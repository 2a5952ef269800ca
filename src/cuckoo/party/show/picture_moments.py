"""The moments that picture cards make, beyond saying no."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from cuckoo.engine.view import Fact
from cuckoo.party.protocol.story import Comment
from cuckoo.party.show.played_round import REFUSALS, PlayedRound

PAYMENTS = ("pay_alone", "pay_sunk")


def of_the_pictures(round: PlayedRound) -> Iterator[Comment]:
    reveal = round.reveal
    for at, fact in enumerate(reveal.facts, start=1):
        if fact.kind in REFUSALS or fact.kind == "draw_void":
            steps = takewhile(lambda it: it.kind in ("strike", "undo"), reveal.facts[at:])
            yield from _of_an_answer(fact, [*steps])
        elif fact.kind == "strike" and fact.seat in reveal.beaten:
            yield Comment("struck_and_beaten", fact.seat)
        elif fact.kind in PAYMENTS:
            yield Comment(fact.kind, fact.seat, card=fact.cards)
        elif fact.kind == "rise" and {*fact.seats}.isdisjoint(reveal.losers):
            yield Comment("twins", seats=fact.seats, card=fact.cards, is_rare=True)
    for seat, count in Counter(round.seats_of("pass")).items():
        if count > 1:
            yield Comment("passed_on", seat, count=count, is_rare=count > 2)


def _of_an_answer(answer: Fact, steps: list[Fact]) -> Iterator[Comment]:
    asker, card = answer.seat, answer.cards
    for struck in (step.seat for step in steps if step.kind == "strike"):
        if struck != asker:
            yield Comment("struck_from_afar", struck, asker, card=card)
        elif answer.other is None:
            yield Comment("drew_a_strike", asker, card=card)
        else:
            yield Comment("struck", asker, answer.other, card=card)
    if (undone := sum(step.kind == "undo" for step in steps)) > 1:
        yield Comment("undone", card=card, count=undone, is_rare=undone > 2)
