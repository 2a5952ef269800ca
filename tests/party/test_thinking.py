"""What a table hands to its home, and what it does with answers that are late or never come."""

import pickle
import re

from cuckoo.party.protocol import events
from tests.party.evening import Evening


def slow_home(*decks, bot="steady", **settings):
    """Ada moves first, and then a bot. Thoughts pile up unanswered."""
    evening, thoughts = Evening(pace=1, **settings), []
    evening.think = thoughts.append
    evening.say("Ada", "add_bot", bot=bot)
    return evening.start(*decks), thoughts


def answer(evening, thought):
    evening.take(events.Answered(thought.turn, pickle.loads(pickle.dumps(thought.work))()))


def hints(evening):
    return [news for news in evening["Ada"].all("news") if news["kind"] == "hint"]


def test_a_hint_is_worked_out_once_a_turn():
    evening, thoughts = slow_home("2c 9h", kings="stop")
    for _ in range(3):
        evening.say("Ada", "hint", turn=evening.match.turn)
    [thought] = thoughts
    answer(evening, thought)
    [hint] = hints(evening)
    assert hint["text"].endswith("Swap!")
    assert evening.say("Ada", "hint", turn=evening.match.turn) == hint
    assert len(thoughts) == 1


def test_a_late_hint_is_dropped():
    evening, thoughts = slow_home("2c 9h")
    evening.say("Ada", "hint", turn=evening.match.turn)
    evening.play("keep")
    answer(evening, thoughts[0])
    assert not hints(evening)


def test_a_hint_that_the_home_had_no_time_for_can_be_asked_again():
    evening, thoughts = slow_home("2c 9h")
    evening.say("Ada", "hint", turn=evening.match.turn)
    evening.take(events.Answered(thoughts[0].turn, None))
    assert hints(evening)[0]["phrase"]["key"] == "screens.hand.no_hint"
    evening.say("Ada", "hint", turn=evening.match.turn)
    assert len(thoughts) == 2


def test_an_expert_moves_at_the_same_moment_whatever_it_holds_and_however_late_its_thought():
    moments = set()
    for card, is_answered in [("Kh", True), ("2h", True), ("2h", False)]:
        evening, thoughts = slow_home(f"9c {card}", bot="expert", kings="stop")
        evening.play("keep")
        [thought] = thoughts
        if is_answered:
            answer(evening, thought)
        assert evening.match.phase == "turn"
        evening.step()
        assert evening.match.phase == "reveal"
        moments.add(evening.now)
    assert len(moments) == 1


def test_an_expert_makes_the_move_that_it_thought_of():
    evening, thoughts = slow_home("9c Qh", bot="expert", kings="stop")
    evening.play("keep")
    evening.take(events.Answered(thoughts[0].turn, "draw"))
    evening.step()
    assert evening["Ada"]["reveal"]["drawn"]


def test_an_expert_with_a_playbook_needs_no_thought():
    evening, thoughts = slow_home("9c 2h", bot="expert")
    evening.play("keep")
    assert not thoughts


def test_a_hint_at_a_party_has_no_decimals():
    evening = Evening("Ada", "Bo", ace_cost=2)
    evening.say("Ada", "help", player=evening.id("Ada"), hints=True)
    hint = evening.start("2c 9h").say("Ada", "hint", turn=evening.match.turn)
    assert hint["text"].endswith("Swap!") and not re.search(r"\d\.\d", hint["text"])
