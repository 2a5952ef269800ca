"""A whole game, told round by round."""

from collections.abc import Iterator

from cuckoo.engine.game import Game
from cuckoo.engine.rules import Rules, Sips
from cuckoo.engine.view import Showdown
from cuckoo.text.captions import Narrator
from cuckoo.text.explain import title
from cuckoo.text.phrase import Item


def chronicle(game: Game, narrator: Narrator) -> Iterator[str]:
    """Passages to print: the opening, each round and the ending."""
    text = narrator.language.text
    yield "\n".join(opening(game.rules, game.pot, [*narrator.names], narrator))
    for number, showdown in enumerate(game.showdowns, start=1):
        lines = [text("terminal.chronicle.round", number=number), *_round(showdown, narrator)]
        if not game.rules.endless:
            lines.append(text("terminal.chronicle.lives", counts=narrator.counts(showdown.lives)))
        yield "\n" + "\n  ".join(lines)
    lines = ["", *closing(game, narrator)]
    if game.rules.sips != Sips.OFF:
        lines.append(text("terminal.chronicle.sips", counts=narrator.counts(game.sips)))
    yield "\n".join(lines)


def opening(rules: Rules, pot: int, players: list[Item], narrator: Narrator) -> Iterator[str]:
    text = narrator.language.text
    yield text("terminal.chronicle.players", names=players)
    yield text("terminal.chronicle.rules", rules=title(rules))
    if pot:
        yield text("terminal.chronicle.pot", count=pot)


def closing(game: Game, narrator: Narrator) -> Iterator[str]:
    """What the last round's captions leave unsaid."""
    text = narrator.language.text
    if game.rules.endless or not game.over:
        yield text("terminal.chronicle.stopped", count=len(game.showdowns))
    if game.rules.endless:
        yield text("terminal.chronicle.losses", counts=narrator.counts(game.losses))
        if winners := narrator.named(game.winners):
            yield text("terminal.chronicle.fewest_losses", names=winners, count=len(winners))
    if game.winners and game.carried:
        yield text("terminal.chronicle.carried", count=game.carried)


def _round(showdown: Showdown, narrator: Narrator) -> Iterator[str]:
    text = narrator.language.text
    for fact in showdown.facts:
        yield narrator.caption(fact)
        if fact.kind == "deal":
            yield text("terminal.chronicle.dealt", hands=narrator.hands(showdown.dealt))
        elif fact.kind == "draw":
            yield text("terminal.chronicle.drawn", cards=narrator.cards(showdown.drawn))
        elif fact.kind == "showdown":
            yield text("terminal.chronicle.hands", hands=narrator.hands(showdown.hands))
