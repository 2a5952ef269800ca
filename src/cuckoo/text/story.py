"""A whole game, told line by line."""

from collections.abc import Iterator

from cuckoo.engine.game import Game
from cuckoo.engine.rules import Sips
from cuckoo.engine.view import Showdown
from cuckoo.text import fill, words
from cuckoo.text.captions import Narrator, listed
from cuckoo.text.explain import title


def story(game: Game, narrator: Narrator) -> Iterator[str]:
    say = words("terminal")["story"]
    yield from opening(game, narrator.names)
    for number, showdown in enumerate(game.showdowns, start=1):
        yield ""
        yield fill(say["round"], number=number)
        yield from ("  " + line for line in _round(showdown, narrator))
        if not game.rules.endless:
            yield "  " + fill(say["lives"], counts=narrator.counts(showdown.lives))
    yield ""
    yield from ending(game, narrator)
    if game.rules.sips != Sips.OFF:
        yield fill(say["sips"], counts=narrator.counts(game.sips))


def opening(game: Game, players: list[str]) -> Iterator[str]:
    say = words("terminal")["story"]
    yield fill(say["players"], names=listed(players))
    yield fill(say["rules"], rules=title(game.rules))
    if game.pot:
        yield fill(say["pot"], count=game.pot)


def ending(game: Game, narrator: Narrator) -> Iterator[str]:
    """What the last round's captions leave unsaid."""
    say = words("terminal")["story"]
    if not game.over:
        yield fill(say["unfinished"], count=len(game.showdowns))
    if game.rules.endless:
        yield fill(say["losses"], counts=narrator.counts(game.losses))
    if game.winners and game.carried:
        yield fill(say["carried"], count=game.carried)


def _round(showdown: Showdown, narrator: Narrator) -> Iterator[str]:
    say = words("terminal")["story"]
    for fact in showdown.facts:
        yield narrator.caption(fact)
        if fact.kind == "deal":
            yield fill(say["dealt"], hands=narrator.hands(showdown.dealt))
        elif fact.kind == "draw":
            yield fill(say["drawn"], cards=narrator.cards(showdown.drawn))
        elif fact.kind == "showdown":
            yield fill(say["hands"], hands=narrator.hands(showdown.hands))
