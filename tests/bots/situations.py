"""Named cards for the expert's tests."""

from cuckoo import Game, preset


def after(top, moves="", rules="cuckoo", players=None, **settings):
    """A round with the last seat dealing, and the view of whoever is to move."""
    seats = players or len(top.split())
    game = Game("ABCDEFGHIJKLMNOP"[:seats], preset(rules, **settings), dealer=seats - 1, seed=0)
    game.deal(top)
    for move in moves.split():
        game.play(move)
    return game.view(game.turn)
