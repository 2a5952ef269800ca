"""Game after game at the keyboard: following the table, then the review and saving."""

import textwrap
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cuckoo.bots import Shelf
from cuckoo.bots.review import reports
from cuckoo.cli.terminal.home import HOST, Home
from cuckoo.cli.terminal.saving import save
from cuckoo.cli.terminal.screen import QuitError, Screen
from cuckoo.cli.terminal.storyteller import Storyteller
from cuckoo.cli.terminal.turns import Turns
from cuckoo.cli.terminal.verdict import verdict
from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import read_rules
from cuckoo.party.protocol import messages
from cuckoo.party.protocol.updates import GameView
from cuckoo.text.captions import Narrator, inert
from cuckoo.text.chronicle import closing, opening
from cuckoo.text.phrase import Item, phrase

DEFAULT_FILE = Path("cuckoo-game.json")


@dataclass
class Games:
    home: Home
    screen: Screen
    narrator: Narrator
    shelf: Shelf

    def play(self, file: Path | None) -> None:
        """Play until the players leave or the input ends. With a `file`, every game is saved."""
        home = self.home
        with suppress(EOFError):
            while True:
                home.catch_up()
                home.send(HOST, messages.Start())
                try:
                    with suppress(QuitError):
                        self._follow()
                finally:
                    home.send(HOST, messages.End())  # Harmless if the game is over.
                    # Saved first, in case the screen is gone.
                    saved = save(home.record, file, self.narrator.language) if file else None
                    self._close(saved)
                if not self._wants_another(saved):
                    return

    def _follow(self) -> None:
        home = self.home
        storyteller = Storyteller(home, self.screen, self.narrator)
        turns = Turns(home, self.screen, self.narrator)
        self._open()
        while game := home.game:
            storyteller.catch_up(game)
            if game.phase == "reveal":
                storyteller.comment()
                self._go_on(game)
            elif game.seat is None:
                turns.settle_tie(game)
            elif game.seat not in home.people:
                storyteller.pause(game, home.patience or 0)
                home.run_out_the_clock()
            elif len(home.people) == 1:
                turns.take_alone(game, game.seat)
            else:
                turns.take_in_private(game, game.seat)

    def _go_on(self, game: GameView) -> None:
        home, screen = self.home, self.screen
        if not game.is_last_reveal and any(game.lives[seat] for seat in home.people):
            choices = [screen.choice("next"), screen.choice("quit")]
            while screen.offer(choices, otherwise="next") == "quit":
                screen.quit_if_sure()
        home.catch_up()
        home.send(HOST, messages.Skip(game.turn))

    def _open(self) -> None:
        table, game = self.home.table, self.home.game
        players: list[Item] = [
            phrase(f"terminal.bots.{player.bot}", name=name) if player.bot else name
            for player, name in zip(table.players, self.narrator.names, strict=True)
        ]
        lines = opening(read_rules(table.rules), game.pot if game else 0, players, self.narrator)
        powers = (self.narrator.language.say(it) for it in table.phrases if it.key == "packs.card")
        self.screen.say("\n".join(["", *lines, *powers]))

    def _close(self, saved: Path | None) -> None:
        record, people = self.home.record, self.home.people
        lines = list(closing(record.replay(), self.narrator))
        if len(people) == 1 and record.rounds:
            lines += ["", *verdict(reports(record, self.shelf, people), self.narrator)]
        self.screen.say("\n".join(map(self._wrapped, lines)))
        if saved:
            self._say_saved(saved)

    def _wrapped(self, line: str) -> str:
        """The console's own wrapping would lose the indent."""
        indent = " " * (len(line) - len(line.lstrip()))
        return textwrap.fill(line, self.screen.console.width, subsequent_indent=indent)

    def _wants_another(self, saved: Path | None) -> bool:
        while True:
            names = ["again", "leave"] if saved else ["again", "save", "leave"]
            answer = self.screen.offer(list(map(self.screen.choice, names)), otherwise="leave")
            if answer != "save":
                return answer == "again"
            try:
                saved = save(self.home.record, DEFAULT_FILE, self.narrator.language)
                self._say_saved(saved)
            except CuckooError as error:
                self.screen.say(inert(error), "red")

    def _say_saved(self, file: Path) -> None:
        self.screen.say(self.narrator.language.text("terminal.play.saved", file=inert(file)))
