"""A game's review, as lines to print."""

from collections.abc import Iterator, Mapping

from cuckoo.bots.review import Decision
from cuckoo.text import fill, words


def verdict(decisions: list[Decision] | None, names: Mapping[int, str]) -> Iterator[str]:
    """The decisions of each seat that is named."""
    say = words("terminal")["review"]
    if decisions is None:
        yield say["missing"]
        return
    yield say["title"]
    for seat, name in names.items():
        own = [each for each in decisions if each.seat == seat]
        costs = [each.cost for each in own if each.mistake]
        made = fill(say["decisions"], count=len(own))
        mistakes = fill(say["mistakes"], count=len(costs), cost=sum(costs))
        yield "  " + fill(say["player"], name=name, decisions=made, mistakes=mistakes)
        for each in own:
            line = say["mistake" if each.mistake else "sound"]
            yield "    " + fill(line, number=each.round, says=each.says)
