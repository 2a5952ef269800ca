import json

import pytest

from tests.cli.commands import cuckoo


def advise(line):
    return cuckoo("advise", *line.split(), "--data", "missing")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("7 --seat 3 --players 6 --gave 9", "Keep!"),
        ("9 --seat 3 --gave 7", "You just handed over the 7, so your 9 cannot lose."),
        ("5 --seat 2 --players 2 --gave 5 --lives-left 1,2", "certain to win you the game"),
        ("a --seat 4 --players 4 --moves swap,refused,keep --direction counterclockwise", "Draw!"),
        ("10h q --hand 2 --players 2", "Keeping the 10 and Queen"),
        ("Q --language fr", "en gardant"),
        ("7 --seat 3 --players 3 --both-ways --moves swap_back,swap --gave 4,9", "7 cannot lose"),
        ("7 --seat 3 --players 3 --both-ways --moves swap_back,swap --gave 8,9", "keeping 100%"),
        ("2 --seat 4 --moves refused,keep,keep --kings stop --jacks block", "Swap!"),
        ("2 --seat 4 --moves refused,swap,keep --jacks block", "Swap!"),
        ("2s --seat 2 --gave 2c --ties suit", "2 cannot lose"),
        ("K", "nothing to decide"),
        ("5c --seat 2 --players 2 --gave 5 --lives-left 1,2", "certain to win you the game"),
        ("Queen --seat 3 --gave ace", "You just handed over the Ace, so your Queen cannot lose."),
        ("HARLEQUIN --preset kille --seat 6", "As long as you hold your Harlequin"),
        ("Fool --pack cucco --hand 2 --ties suit --seat 6 --gave fool", "your Fool is a high card"),
        ("10 --preset gnav --seat 6 --gave Owl", "the Owl, so your 10 cannot lose"),
        ("0 --preset gnav --seat 6 --moves keep,keep,swap,refused,keep", "Drawing on the 0"),
        ("Gjøken --preset gnav --language nb", "Gjøken"),
        ("Katze --preset gnav --language de", "Katze"),
        ("matto --preset cucco --seat 6", "your Fool"),
        ("the hussar --preset kille --seat 6 --gave Blompottan", "the Vase, so your Hussar"),
        ("VII --preset gnav --seat 6 --gave vase", "the Vase, so your 7"),
        ("3 --preset gnav --seat 3 --moves refused", "already tried to get rid of a card"),
    ],
)
def test_it_answers_a_described_position(line, says):
    assert says in advise(line).out


def test_it_speaks_json():
    answer = json.loads(advise("2 --players 3 --kings stop --json").out)
    assert (answer["best"], answer["estimate"]) == ("swap", True)
    assert answer["losses"]["swap"] < answer["losses"]["keep"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("seven", "unknown card 'seven'; write a card as 7"),
        ("9 --deck 40", "the 40-card deck has no 9\n"),
        ("7 --seat 2 --moves swap_back", "needs --both-ways"),
        ("7 8", "a hand is one card"),
        ("7 --seat 7", "from 1 to 6"),
        ("7 --gave 9", "moves first"),
        ("7c --seat 2 --gave 7c", "repeated"),
        ("7 --seat 2 --gave K", "cannot leave you"),
        ("7 --seat 3 --moves keep", "2 for --seat 3, not 1"),
        ("7 --seat 3 --players 3 --both-ways --moves swap_back,swap --gave 9", "both hands"),
        ("7 --seat 4 --moves refused,swap,keep", "cannot leave you"),
        ("7 --seat 3 --moves refused,keep --kings normal", "no card is left"),
        ("7 --seat 2 --gave 7 --ties suit", "suits settle ties"),
        ("7 --seat 2 --moves swap", "--gave is needed"),
        ("7 --seat 2 --moves refused", "cannot leave you"),
        ("fool --preset cucu", "--pack or --preset: cucco, gnav, kille"),
        ("11 --preset cucco", "no card '11'; its cards are fool, lion, mask, bucket, 0, 1"),
        ("Qh --preset gnav", "no card 'Qh'; its cards are fool, owl, pot, 0, 1"),
        ("7 --preset gnav --seat 2 --gave cat", "cannot leave you"),
        ("7 --lives-left 1,2", "each of 6 seats"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(line, cause):
    status, out, err = advise(line)
    assert status and not out and cause in err
