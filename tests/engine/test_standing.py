"""Places, ending a game early, and resuming one from its position."""

import msgspec
import pytest
from hypothesis import given

from cuckoo import CuckooError, Game, Position, Record, preset
from cuckoo.engine.kernel.state import Score
from tests.engine.test_stories import ADA, BO, CY, table
from tests.strategies import examples, games, played, rngs


def standing(game):
    ending = game.over, game.winners, game.payout, game.carried, game.stakes_waived
    return game.rounds, game.lives, game.losses, game.sips, game.places, ending


def test_those_who_are_out_are_placed_by_the_rounds_they_lasted():
    game = table(5, "2c 9c 8c 7c", "keep keep keep keep", at=[1, 1, 0, 3, 2])
    assert game.places == [4, 3, 5, 1, 2]
    game.deal("2c 9c 8c")  # Bo deals, so Di is first.
    for _ in range(3):
        game.play("keep")
    assert (game.lives, game.places) == ([0, 1, 0, 2, 2], [4, 3, 5, 1, 1])


def test_joint_winners_share_first_place_whatever_their_lives():
    game = table(2, "Ac Ad", "keep keep", at=[1, 2], ace_cost=2, final_tie="joint")
    assert game.places == [1, 1]


def test_an_endless_game_is_won_by_the_fewest_losses_and_replays_so():
    game = table(3, "9c 2c 8c", "keep keep keep", endless=True)
    assert Record.of(game).replay().winners == [] and "ended" not in Record.of(game).to_json()
    game.deal("3c 4c 5c")
    game.end()
    assert (game.over, game.winners, game.places) == (True, [ADA, CY], [1, 3, 1])
    assert standing(Record.from_json(Record.of(game).to_json()).replay()) == standing(game)


def test_an_endless_game_with_no_whole_round_has_no_winner():
    game = table(3, "9c 2c 8c", endless=True)
    game.end()
    assert (game.over, game.winners, game.rounds) == (False, [], 0)


def test_ending_in_a_final_tie_drops_all_that_the_round_has_charged():
    game = table(2, "5c 5d", "keep keep", lives=1, final_tie="ask", sips="on_loss")
    assert (game.phase, game.sips) == ("tie", [1, 1])
    game.end()
    assert standing(game) == standing(Game("AB", game.rules))
    assert (game.facts, game.held(ADA), game.deck) == ([], [], "")


@examples(100)
@given(games(), rngs)
def test_a_game_resumed_at_any_round_goes_on_the_same(game, rng):
    played(game, rng, rounds=rng.randrange(6))
    if game.over:
        return
    stored, skipped = msgspec.json.encode(game.position), game.rounds
    twin = Game.resumed(
        game.players, game.rules, game.pot, msgspec.json.decode(stored, type=Position)
    )
    assert standing(twin) == standing(game)
    for deck, moves in played(game, rng).history[skipped:]:
        twin.deal(deck)
        for move in moves:
            twin.play(move)
    game.end()
    twin.end()
    assert (twin.showdowns, standing(twin)) == (game.showdowns[skipped:], standing(game))


def test_a_resumed_game_makes_no_record_that_lacks_its_earlier_rounds():
    game = table(3, "9c 2c 8c", "keep keep keep")
    with pytest.raises(CuckooError, match="earlier rounds"):
        Record.of(Game.resumed(game.players, preset(), 9, game.position))


def test_only_a_face_up_king_changes_who_is_up_next():
    assert table(3, "2c Kh 8c").up_next == BO
    assert table(3, "2c Kh 8c", face_up=True).up_next == CY
    assert table(3, "2c 3h 8c", "keep keep").up_next is None


def test_a_position_holds_all_of_the_score_that_lasts():
    set_afresh = {"seats", "pot", "order", "over", "winners", "share", "stakes_waived"}
    score = Score(**{name: [name] for name in Score.__slots__})
    lasting = {name: [name] for name in Score.__slots__ if name not in set_afresh}
    assert msgspec.structs.asdict(Position.of(score)) == lasting
