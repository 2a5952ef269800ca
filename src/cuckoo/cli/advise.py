"""`cuckoo advise`: the best move in a position that is described in flags."""

import json
from typing import Annotated

import typer

from cuckoo.bots import Shelf
from cuckoo.bots.coach.reasons import name, recommend
from cuckoo.bots.review import advice_for
from cuckoo.cli.options import DEFAULT_DATA, DataFolder, with_rules
from cuckoo.cli.position import described
from cuckoo.cli.speech import LanguageCode, spoken
from cuckoo.engine.rules import Rules
from cuckoo.text.phrase import phrase


@with_rules
def advise(
    rules: Rules,
    cards: Annotated[
        list[str], typer.Argument(metavar="CARD", help="What you hold now, such as 7, Qh or fool.")
    ],
    seat: Annotated[
        int, typer.Option(metavar="N", help="Your turn: 1 moves first, and the last seat deals.")
    ] = 1,
    players: Annotated[int, typer.Option(metavar="N", help="How many are dealt in.")] = 6,
    gave: Annotated[
        str,
        typer.Option(metavar="CARD", help="What you were swapped out of; if twice, both in order."),
    ] = "",
    moves: Annotated[
        str,
        typer.Option(
            metavar="MOVE,...",
            help="What each seat before you did: keep, swap, swap_back or refused. If unsaid,"
            " they kept, but for the swap that --gave implies.",
        ),
    ] = "",
    lives_left: Annotated[
        str, typer.Option(metavar="N,...", help="Each seat's lives, if they are not all in hand.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    data: DataFolder = DEFAULT_DATA,
    language: LanguageCode = None,
) -> None:
    """Say what to do with a card, and why.

    For a 7 in seat 3 of 6, just swapped out of a 9: cuckoo advise 7 --seat 3 --gave 9
    """
    view = described(rules, " ".join(cards), seat, players, gave, moves, lives_left)
    advice = advice_for(view, Shelf(data))
    says = spoken(language).say(recommend(view, advice) if advice else phrase("coach.no_choice"))
    if not as_json:
        print(says)
        return
    answer = {
        "best": name(advice.best) if advice else "keep",
        "losses": advice.losses if advice else {},
        "estimate": bool(advice and advice.is_estimate),
        "says": says,
    }
    print(json.dumps(answer))
