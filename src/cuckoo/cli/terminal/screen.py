"""Where the game is shown and its questions are put: a live terminal, or a pipe."""

import math
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.text import Text

from cuckoo.cli.terminal import keys
from cuckoo.engine.errors import CuckooError, quoted, spelled
from cuckoo.text import Language
from cuckoo.text.phrase import Item

_DOUBLE_TAP = 0.3  # Seconds.
_PATIENCE = 20  # Unusable lines in a row, after which a script is taken to be stuck.


class QuitError(Exception):
    """The players end the game early."""


class Choice(NamedTuple):
    name: str
    key: str
    label: str
    also: Sequence[str] = ()  # Other ways to write it in piped input.


class Screen(ABC):
    def __init__(self, console: Console, language: Language) -> None:
        self.console = console
        self._language = language

    def choice(self, kind: str, /, name: str = "") -> Choice:
        """`name` is for the choices that ask another player."""
        entry = self._language.topic("terminal")["choices"][kind]
        label = self._language.text(f"terminal.choices.{kind}.label", name=name)
        return Choice(kind, entry["key"], label, entry.get("also", ()))

    def say(self, line: str, style: str = "") -> None:
        self.console.print(Text(line, style))

    def quit_if_sure(self) -> None:
        """On a French keyboard, the key that ends the game is next to the one that swaps."""
        warning = Text(self._language.text("hosting.menu.end_means"), "bold")
        if self.offer([self.choice("end"), self.choice("play_on")], "end", warning) == "end":
            raise QuitError

    @abstractmethod
    def ask(
        self, above: RenderableType, choices: Sequence[Choice], deadline: float = math.inf
    ) -> str | None:
        """The name of the choice made, or None if time ran out. Raises EOFError with the input."""

    @abstractmethod
    def offer(
        self, choices: Sequence[Choice], otherwise: str, above: RenderableType = ""
    ) -> str | None:
        """Ask a question that is no part of the game, and which a script is spared."""

    @abstractmethod
    def wait_for(self, above: RenderableType, go_on: Choice) -> None:
        """Hold something on screen until the player is ready."""

    @abstractmethod
    def pause(self, seconds: float) -> None: ...

    @abstractmethod
    def private(self) -> AbstractContextManager[object]:
        """Nothing shown within this is left on the screen or in its scrollback."""

    def _prompt(self, choices: Sequence[Choice], left: float = math.inf) -> RenderableType:
        text, parts = self._language.text, []
        for each in choices:
            key = text("terminal.play.space") if each.key == " " else each.key
            parts.append(Text.assemble((f"[{key}]", "bold cyan"), f" {each.label}"))
        if left < math.inf:
            parts.append(Text(text("terminal.play.seconds", count=math.ceil(left)), "bold yellow"))
        return Columns(parts, padding=(0, 3))


class LiveScreen(Screen):
    """One key a move. A question is wiped once it is answered, so only the story stays."""

    def ask(
        self, above: RenderableType, choices: Sequence[Choice], deadline: float = math.inf
    ) -> str | None:
        _await_quiet(0)  # A key pressed before the question was put is no answer to it.
        names = {each.key: each.name for each in choices}
        with self._showing() as live:
            while (left := deadline - time.monotonic()) > 0:
                live.update(Group(above, self._prompt(choices, left)), refresh=True)
                key = keys.read_key(60 if left == math.inf else left % 1)
                if key in names:
                    return names[key]
        return None

    def offer(
        self, choices: Sequence[Choice], otherwise: str, above: RenderableType = ""
    ) -> str | None:
        return self.ask(above, choices)

    def wait_for(self, above: RenderableType, go_on: Choice) -> None:
        with self._showing() as live:
            live.update(Group(above, self._prompt([go_on])), refresh=True)
            _await_quiet(_DOUBLE_TAP)  # Or a double tap would show the next player's hand.
            while keys.read_key(1) != go_on.key:
                pass

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def private(self) -> AbstractContextManager[object]:
        return self.console.screen()

    @contextmanager
    def _showing(self) -> Iterator[Live]:
        with Live(console=self.console, transient=True, auto_refresh=False) as live:
            try:
                yield live
            finally:
                live.update("")  # Its last frame is not cropped, and could scroll out of reach.


class PipedScreen(Screen):
    """One line a move, for scripts: no pauses, nothing to hide, and no clock but `timeout`."""

    def ask(
        self, above: RenderableType, choices: Sequence[Choice], deadline: float = math.inf
    ) -> str | None:
        names: dict[str, str | None] = {
            form: each.name for each in choices for form in (each.name, each.key, *each.also)
        }
        if deadline < math.inf:
            names["timeout"] = None
        text = self._language.text
        wanted: list[Item] = [each.name for each in choices]
        self.console.print(above, self._prompt(choices))
        for _ in range(_PATIENCE):
            line = _next_line()
            if spelled(line) in names:
                return names[spelled(line)]
            self.say(text("terminal.play.choose_from", typed=quoted(line), choices=wanted))
        if deadline < math.inf:
            return None
        raise CuckooError(text("terminal.play.no_answer", count=_PATIENCE, choices=wanted))

    def offer(
        self, choices: Sequence[Choice], otherwise: str, above: RenderableType = ""
    ) -> str | None:
        return otherwise

    def wait_for(self, above: RenderableType, go_on: Choice) -> None:
        pass

    def pause(self, seconds: float) -> None:
        pass

    def private(self) -> AbstractContextManager[object]:
        return nullcontext()


@contextmanager
def open_screen(language: Language, shared: bool) -> Iterator[Screen]:
    console = Console(markup=False, emoji=False, highlight=False)
    if not (sys.stdin.isatty() and console.is_interactive):
        if shared and sys.stdin.isatty():
            raise CuckooError(language.text("terminal.play.cannot_hide"))
        yield PipedScreen(console, language)
        return
    with keys.listening():
        yield LiveScreen(console, language)


def _await_quiet(seconds: float) -> None:
    while keys.read_key(seconds) is not None:
        pass


def _next_line() -> str:
    line = sys.stdin.readline(200)
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")  # PowerShell starts a pipe with a byte order mark.
