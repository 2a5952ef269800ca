"""`cuckoo advise`: the best move in a position that is described in flags."""

import json
from itertools import product
from typing import Annotated

import typer

from cuckoo.bots import Shelf
from cuckoo.bots.coach.reasons import name, recommend
from cuckoo.bots.review import advice_for
from cuckoo.cli.options import DEFAULT_DATA, DataFolder, with_rules
from cuckoo.cli.position import described
from cuckoo.cli.speech import LanguageCode, spoken
from cuckoo.engine.rules import Rules
from cuckoo.text import Language, words
from cuckoo.text.captions import Narrator
from cuckoo.text.explain import faces
from cuckoo.text.offered import ENGLISH, best_for
from cuckoo.text.phrase import phrase

_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii"


@with_rules
def advise(
    rules: Rules,
    cards: Annotated[
        list[str],
        typer.Argument(metavar="CARD", help="What you hold now: 7, Qh or, with --pack gnav, fool."),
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
    speech = spoken(language)
    hand, gave = (_written(rules, typed, speech) for typed in (" ".join(cards), gave))
    view = described(rules, hand, seat, players, gave, moves, lives_left)
    advice = advice_for(view, Shelf(data))
    says = speech.say(recommend(view, advice) if advice else phrase("coach.no_choice"))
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


def _written(rules: Rules, typed: str, speech: Language) -> str:
    """A card may go by what the speaker's language calls it, or by what is printed on it."""
    names, languages = {}, [spoken(ENGLISH), speech]
    if cries := words("cries").get(rules.pack.name.lower()):
        names = {numeral: str(number) for number, numeral in enumerate(_NUMERALS.split(), 1)}
        languages.append(spoken(best_for([cries["language"]]) or ENGLISH))
    for each, face in product(languages, faces(rules)):
        narrator = Narrator([], language=each)
        names[narrator.letter(face).lower()] = names[narrator.definite(face).lower()] = face
    return ",".join(names.get(card.strip().lower(), card) for card in typed.split(","))
