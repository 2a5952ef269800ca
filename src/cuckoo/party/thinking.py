"""The slow thinking of a turn, which the table hands to its home: a hint, or an expert's move.

An expert moves when its time is up and never sooner or later, with the answer or without it.
So neither how hard its hand is nor how busy the home is can show.
"""

from functools import partial

from cuckoo import bots
from cuckoo.bots.review import hint
from cuckoo.party.audience import encode
from cuckoo.party.protocol.events import Answered, Connection, Letter, Thought
from cuckoo.party.protocol.updates import News, Update
from cuckoo.party.state.gathering import Gathering
from cuckoo.text.phrase import Phrase, phrase


class Thinking:
    """At most one thought a turn, however often a hint is asked for."""

    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._turn: int | None = None
        self._askers: list[Connection] = []
        self._hint: Phrase | None = None
        self._is_out = False  # The home has been handed this turn's thought.

    def ask_for_hint(self, connection: Connection) -> Update | None:
        """Returns the answer, if it takes no thought."""
        self._catch_up()
        if (match := self._gathering.match) and match.game.is_fixed:
            return Update(news=[News("hint", phrase=phrase("screens.hand.no_choice"))])
        if connection not in self._askers:
            self._askers.append(connection)
        return None

    def wanted(self) -> Thought | None:
        """Whatever the home should now start on."""
        gathering = self._gathering
        match, mover = gathering.match, gathering.mover
        if (
            gathering.fast_forward
            or match is None
            or mover is None
            or not (self._askers or mover.bot)
        ):
            return None
        self._catch_up()
        if self._is_out or not (self._askers or gathering.must_think(mover, match)):
            return None
        self._is_out, view = True, match.game.view(match.game.turn)
        if mover.bot:
            work = partial(bots.choose, mover.bot, view, shelf=gathering.supplies.shelf)
            return Thought(match.turn, work)
        with_decimals = gathering.state.practice
        return Thought(match.turn, partial(hint, view, gathering.supplies.shelf, with_decimals))

    def hear(self, answered: Answered) -> list[Letter]:
        gathering = self._gathering
        self._catch_up()
        if answered.turn != self._turn:
            return []
        if isinstance(answered.answer, str):
            gathering.planned = answered.turn, answered.answer
        elif answered.answer:
            self._hint = answered.answer
        elif self._askers:
            self._is_out = False  # Asking again will try again.
            return self._tell(phrase("screens.hand.no_hint"))
        return []

    def hints(self) -> list[Letter]:
        """For whoever is waiting, once there is one."""
        if self._askers:
            self._catch_up()
        return self._tell(self._hint) if self._askers and self._hint else []

    def _tell(self, said: Phrase) -> list[Letter]:
        gathering, mover = self._gathering, self._gathering.mover
        callers = gathering.presence.callers
        # The seat may have changed phones meanwhile, and a hint names its card.
        askers = (each for each in self._askers if each in callers)
        to = [each for each in askers if mover and callers[each].phone == mover.phone]
        text = gathering.supplies.english.say(said) if said is self._hint else ""
        self._askers = []
        return [Letter(to, encode(Update(news=[News("hint", text=text, phrase=said)])))]

    def _catch_up(self) -> None:
        turn = self._gathering.match.turn if self._gathering.match else None
        if turn != self._turn:
            self._turn, self._askers, self._hint, self._is_out = turn, [], None, False
