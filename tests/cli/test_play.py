"""`cuckoo play` with piped input."""

import re
import signal
from itertools import count

import pytest
from hypothesis import given

from cuckoo import PRESETS, Game, Record, preset
from cuckoo.cli.options import flag_name
from cuckoo.engine.rules import write_rules
from cuckoo.text import language
from tests.cli.commands import cuckoo, seed_dealing
from tests.strategies import examples, rule_sets, seeds

ANY_MOVE = "keep\nswap\nswap_back\ntimeout\nhigh_card\n"


@pytest.fixture
def play(tmp_path_factory):
    """Play with the given lines of input. Gives what was printed, and the game as it was saved."""

    def play(args, typed, **options):
        folder = tmp_path_factory.mktemp("play")
        file = folder / "game.json"
        status, out, err = cuckoo(
            "play", *args.split(), "--save", file, "--data", folder, typed=typed, **options
        )
        assert (status, err) == (0, "")
        return out, Record.from_json(file.read_bytes()).replay()

    return play


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_played_to_its_winner(play, name):
    out, game = play(f"Ada --preset {name} --bots 2 --seed 1", ANY_MOVE * 99)
    assert game.rules == preset(name)
    assert f"The game goes to {game.players[game.winners[0]]}" in out


def test_a_pack_is_explained_once_and_its_cards_have_articles(play):
    out, _ = play("Ada --preset gnav --bots 2 --seed 1", ANY_MOVE * 99)
    assert out.count("Dragoon: Whoever asks for it") == 1
    assert set(re.findall(r"(?:You|now) hold (\w+)", out)) == {"the"}


@examples(25)
@given(rule_sets, seeds)
def test_any_rules_can_be_played_round_one_keyboard(rules, seed):
    flags = [
        f"{flag_name(name)}={value}".removesuffix("=True")
        for name, value in write_rules(rules).items()
        if value is not False
    ]
    status, out, err = cuckoo(
        "play", "Ada", "Bo", "--bots=random", f"--seed={seed}", *flags, typed=ANY_MOVE * 2
    )
    assert (status, err) == (0, "")
    assert "Cards up!" in out


def test_a_seed_repeats_the_game(play):
    first, again, other = (
        play(f"--bots random --seed {seed}", "k\n" * 99)[1].history for seed in (1, 1, 2)
    )
    assert first == again != other


def test_lines_are_read_loosely_and_a_bad_one_is_asked_again(play):
    out, game = play(f"Ada Bo --seed {seed_dealing('5')}", "\ufeff Swap \r\nfold\nD\n")
    assert "'fold' is not one of: keep, draw, quit." in out
    assert game.history[0][1] == ["swap", "draw"]


def test_input_that_never_makes_a_move_is_given_up_on():
    status, _, err = cuckoo("play", "Ada", "Bo", typed="y\n" * 99)
    assert (status, err.count("\n")) == (1, 1)


def test_the_end_of_input_stops_the_game_and_keeps_the_whole_rounds(play):
    out, game = play("Ada Bo --seed 1", "k\n" * 5)
    assert len(game.history) == 2
    assert "The game stops after 2 rounds." in out


def test_ctrl_c_in_the_middle_of_a_move_still_saves_the_whole_rounds(tmp_path, monkeypatch):
    moves, play = count(1), Game.play

    def interrupted(game, move):
        facts = play(game, move)
        if next(moves) == 4:  # The last of the second round, before the table has noted it.
            signal.raise_signal(signal.SIGINT)
        return facts

    monkeypatch.setattr(Game, "play", interrupted)
    file = tmp_path / "game.json"
    status, _, _ = cuckoo("play", "Ada", "Bo", "--seed=1", "--save", file, typed="k\n" * 9)
    assert (status, len(Record.from_json(file.read_bytes()).rounds)) == (130, 2)


def test_a_seed_deals_what_the_library_deals(play):
    game = Game("AB", seed=7)
    game.deal()
    assert game.deck.startswith(play("Ada Bo --seed 7", "k\nk\n")[1].history[0][0])


def test_an_endless_game_is_ended_with_its_tally(play):
    out, game = play("Ada Bo --endless --seed 1", "k\n" * 6 + "quit\nk\nk\n")
    assert "after 3 rounds.\nLosses: Ada {}, Bo {}\n".format(*game.losses) in out
    assert game.winners and "with the fewest losses!" in out


def test_a_king_is_offered_the_swap_and_keeps(play):
    out, game = play(f"Ada Bo --seed {seed_dealing('K')}", "swap\nkeep\n")
    assert "[s] Swap with Bo" in out
    assert game.history[0][1] == ["keep", "keep"]


def test_a_bot_shows_no_card_before_the_showdown(play):
    seed = seed_dealing("5")
    out, game = play(f"Ada --bots 1 --seed {seed}", "keep\n")
    shown = set(re.findall(r"(\w+)[♣♦♥♠]", out[: out.index("Cards up!")]))
    assert shown == {"5"} != {game.showdowns[0].dealt[1][0]}


def test_past_a_dozen_sips_a_person_gets_water_and_a_bot_never_drinks(play):
    out, game = play("Ada --bots 1 --preset speed --endless --seed 1", "timeout\n" * 20)
    assert game.sips[0] > 20 and game.sips[1] > 0
    assert out.count("takes a sip") == out.count("Ada takes a sip") == 12
    assert out.count("Ada has some water") == game.sips[0] - 12


def test_hints_and_the_review_are_for_one_person_against_bots(play):
    seed = seed_dealing("A")
    alone, _ = play(f"Ada --bots 1 --seed {seed}", "hint\nkeep\n")
    assert "Swapping the Ace" in alone
    assert "Round 1, a mistake: You kept. Your Ace is certain to lose" in alone
    together, _ = play(f"Ada Bo --seed {seed}", "hint\nkeep\nkeep\n")
    assert "'hint' is not one of" in together
    assert "Review" not in together


def test_a_full_table_is_drawn_in_a_windows_code_page(play):
    out, game = play("wren --bots 25 --seed 1", "keep\n", encoding="cp1252")
    assert len({name.lower() for name in game.players}) == 26
    assert "?" not in out


def test_markup_in_a_name_stays_text(play):
    assert "[red]:smile: keeps." in play("[red]:smile: Bo", "k\nk\n")[0]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--bots 0", "seat 2 to 26 players, not 1"),
        ("--bots 26", "seat 2 to 26 players, not 27"),
        ("Ada ada", "ada"),
        ("--save precious.json", "precious.json already exists"),
        ("--save nowhere/game.json", "there is no folder"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_before_the_deal(
    args, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "precious.json").write_text("mine")
    status, out, err = cuckoo("play", *args.split(), "--data", ".", typed="k\n" * 99)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert (tmp_path / "precious.json").read_text() == "mine"


def test_names_may_have_commas_between_them():
    assert "Players: Ada, Bo, Cy and Di\n" in cuckoo("play", "Ada,Bo,", "Cy", "Di").out


def test_on_a_narrow_screen_the_words_go_under_the_cards(monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    assert "\nAda, your turn\n" in cuckoo("play", "Ada", "--hand=2", "--seed=1").out


def test_the_cuckoo_has_its_say_after_a_round(play):
    out, _ = play(f"Ada Bo --lives 2 --seed {seed_dealing('95A')}", "keep\ndraw\n")
    (said,) = re.findall("Bo loses a life.\nThe cuckoo says: (.*)", out)
    wordings = language().topic("commentary")["drew_the_worst"].values()
    assert said in [it.replace("{card:the}", "the Ace").format(seat="Bo") for it in wordings]


def test_the_review_keeps_its_indent_when_it_wraps(play):
    out, _ = play("Ada --bots 1 --lives 1 --seed 1", ANY_MOVE * 9)
    review = out.partition("\nReview\n")[2].partition("Saved")[0].splitlines()
    assert len(review) > 4 and all(line.startswith("  ") for line in review)
