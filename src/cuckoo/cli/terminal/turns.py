"""Asking the people at the keyboard for their moves."""

import math
import time
from dataclasses import dataclass
from itertools import takewhile

from rich.console import RenderableType
from rich.text import Text

from cuckoo.cli.terminal.drawing import Painter
from cuckoo.cli.terminal.home import HOST, Home
from cuckoo.cli.terminal.screen import Choice, Screen
from cuckoo.cli.terminal.storyteller import holding
from cuckoo.party.protocol import messages
from cuckoo.party.protocol.updates import GameView
from cuckoo.text.captions import Narrator
from cuckoo.text.explain import value_label
from cuckoo.text.phrase import Phrase, phrase

_RECENT = 4  # Captions repeated beside a hand, on a screen that hides the story.


@dataclass
class Turns:
    home: Home
    screen: Screen
    narrator: Narrator

    def take_alone(self, game: GameView, seat: int) -> None:
        move = self._decide(game, seat)
        if note := self._send(game, seat, move):
            self.screen.say(self.narrator.language.say(note), "bold")

    def take_in_private(self, game: GameView, seat: int) -> None:
        """To an onlooker every turn is the same screens and keys, even with a fixed hand."""
        screen, name = self.screen, self.narrator.names[seat]
        pass_on = self.narrator.language.text("terminal.play.pass_to", name=name)
        screen.wait_for(Text(pass_on, "bold"), screen.choice("look"))
        with screen.private():
            move = self._decide(game, seat)
            note = self._send(game, seat, move)
            if move:
                screen.wait_for(self._hand(seat, note), screen.choice("hide"))

    def settle_tie(self, game: GameView) -> None:
        language = self.narrator.language
        ways = [
            Choice(way, str(key), language.say(value_label("final_tie", way)))
            for key, way in enumerate(game.moves, start=1)
        ]
        question = Text(language.text("terminal.play.tie"), "bold")
        self._send(game, HOST, self._ask(question, ways, self._deadline()))

    def _decide(self, game: GameView, seat: int) -> str | None:
        choices = [
            self.screen.choice(move, name="" if asked is None else self.narrator.names[asked])
            for move, asked in game.moves.items()
        ]
        if len(self.home.people) == 1:
            choices.append(self.screen.choice("hint"))
        deadline, note = self._deadline(), None
        while (wish := self._ask(self._hand(seat, note), choices, deadline)) == "hint":
            (hint,) = self.home.send(seat, messages.Hint(game.turn))
            note = hint.phrase
        return wish

    def _deadline(self) -> float:
        patience = self.home.patience
        return math.inf if patience is None else time.monotonic() + round(patience, 2)

    def _ask(self, above: RenderableType, choices: list[Choice], deadline: float) -> str | None:
        screen, choices = self.screen, [*choices, self.screen.choice("quit")]
        while (answer := screen.ask(above, choices, deadline)) == "quit":
            screen.quit_if_sure()
        return answer

    def _send(self, game: GameView, seat: int, move: str | None) -> Phrase | None:
        """With no move, time has run out. Returns anything that the mover alone is told."""
        if move is None:
            self.home.run_out_the_clock()
            return None
        news = self.home.send(seat, messages.Move(game.turn, move))
        return phrase("terminal.play.stays") if any(it.kind == "stays" for it in news) else None

    def _hand(self, seat: int, note: Phrase | None) -> RenderableType:
        home, narrator, language = self.home, self.narrator, self.narrator.language
        lines = [Text(language.text("terminal.play.turn", name=narrator.names[seat]), "bold")]
        if len(home.people) > 1:
            trading = takewhile(lambda fact: fact.kind != "showdown", home.facts)
            story = [narrator.caption(fact) for fact in trading if fact.kind != "sip"]
            lines += [Text(caption, "dim") for caption in story[-_RECENT:]]
        if home.game and (face_up := narrator.hands(home.game.face_up)):
            lines.append(Text(language.text("terminal.play.face_up", hands=face_up)))
        you = home.people[seat]
        lines.append(Text(holding(you, narrator)))
        lines += [Text(language.say(power)) for power in home.table.powers.get(you.held[-1], ())]
        order = (said for said in home.table.phrases if said.key == "packs.order")
        lines += [Text(language.say(said), "dim") for said in order]
        lines.append(Text(language.say(note) if note else "", "yellow"))
        return Painter(narrator).hand(
            you.held[-1], Text("\n").join(lines), self.screen.console.width
        )
