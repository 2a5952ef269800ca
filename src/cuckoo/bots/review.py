"""Hints and the review of a game. A move is judged only on what its player knew at the time."""

from msgspec import Struct

from cuckoo.bots.expert import find_leaf, move_for, odds
from cuckoo.bots.shelf import Shelf
from cuckoo.bots.table import round_rules
from cuckoo.engine.errors import spelled
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.hands import first_card, is_fixed, rank, second_card
from cuckoo.engine.record import Record
from cuckoo.engine.rules import read_rules
from cuckoo.engine.view import View
from cuckoo.text import fill, words

MISTAKE = 0.03
"""The least cost that counts as a mistake. Closer calls are within a table's sampling error."""


class Decision(Struct, frozen=True):
    round: int  # From 1.
    seat: int
    hand: str
    move: str
    losses: dict[str, float]  # The expected lives lost by each move.
    best: str
    cost: float
    mistake: bool
    says: str


def advise(view: View, shelf: Shelf) -> dict[str, float] | None:
    """The expected lives lost by each move. None with no table, or with no choice to make."""
    return _look_up(view, shelf)[0] or None


def _look_up(view: View, shelf: Shelf) -> tuple[dict[str, float], set[str]]:
    """Each move's loss, and the moves that the expert would sometimes make."""
    rules, public = view.rules, view.public
    table = shelf.find(rules, public.players)
    if table is None or not view.moves or is_fixed(rules, view.private.hand):
        return {}, set()
    leaf = find_leaf(rules, public, view.private, table.tree)
    losses = table.losses(public.players, leaf)
    moves = [move_for(public, choice).name.lower() for choice in range(len(losses))]
    played = {move for choice, move in enumerate(moves) if odds(table.tree[leaf], choice)}
    return {move: round(loss, 4) for move, loss in zip(moves, losses, strict=True)}, played


def hint(view: View, shelf: Shelf) -> str | None:
    """The best move and the reason for it, in a sentence."""
    if (losses := advise(view, shelf)) is None:
        return None
    best = _best(losses)
    said = words("strategy")["review"]
    reason = _compare(view, losses, best)
    return fill(said["hint"], move=said["do"][best], reason=reason[0].upper() + reason[1:])


def review(record: Record, shelf: Shelf) -> list[Decision] | None:
    """Every choice made in a game, forced moves aside. None if no table covers the game."""
    players = len(record.players) - (record.lives or []).count(0)
    if not shelf.covers(read_rules(record.rules), players):
        return None
    decisions = []

    def judge(game: Game, typed: str) -> None:
        move = spelled(typed)
        if game.turn is None or move not in game.moves:  # A tie-break, or about to be refused.
            return
        view = game.view(game.turn)
        losses, played = _look_up(view, shelf)
        if not losses:
            return
        made, best = "keep" if move == "timeout" else move, _best(losses)
        cost = round(losses[made] - losses[best], 4)
        decision = Decision(
            round=len(game.history) + 1,
            seat=game.turn,
            hand=view.hand,
            move=move,
            losses=losses,
            best=best,
            cost=cost,
            mistake=cost >= MISTAKE and made not in played,
            says=_compare(view, losses, made),
        )
        decisions.append(decision)

    record.replay(judge)
    return decisions


def _best(losses: dict[str, float]) -> str:
    return min(losses, key=losses.__getitem__)


def _compare(view: View, losses: dict[str, float], first: str) -> str:
    """As in "keeping the 4 loses 41% of the time, swapping 29%"."""
    said, ranks = words("strategy")["review"], words("strategy")["ranks"]
    cards = first_card(view.private.hand), second_card(view.private.hand)
    hand = said["and"].join(ranks["long"][rank(card) - 1] for card in cards if card)
    unit = said["lives" if round_rules(view.rules).ace_cost > 1 else "chance"]
    lead = fill(unit["first"], doing=fill(said["doing_with"][first], hand=hand), loss=losses[first])
    return lead + "".join(
        fill(unit["other"], doing=said["doing"][move], loss=loss)
        for move, loss in losses.items()
        if move != first
    )
