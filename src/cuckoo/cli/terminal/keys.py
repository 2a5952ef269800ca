"""Single key presses with a time limit. A whole line would be echoed, and outlast the clock."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def listening() -> Iterator[None]:
        yield

    def _read(seconds: float) -> str | None:
        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit():
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.01)
        key = msvcrt.getwch()
        return key + msvcrt.getwch() if key in "\x00\xe0" else key

else:
    import select
    import signal
    import termios
    import tty

    @contextmanager
    def listening() -> Iterator[None]:
        """Keys arrive at once and unechoed, and Ctrl-C still interrupts."""
        before = termios.tcgetattr(sys.stdin)
        # After Ctrl-Z and `fg`, the shell hands the terminal back waiting for whole lines.
        on_resuming = signal.signal(
            signal.SIGCONT, lambda *_: tty.setcbreak(sys.stdin, termios.TCSANOW)
        )
        try:
            tty.setcbreak(sys.stdin)
            yield
        finally:
            signal.signal(signal.SIGCONT, on_resuming)
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def _read(seconds: float) -> str | None:
        ready, _, _ = select.select([sys.stdin], [], [], seconds)
        return os.read(sys.stdin.fileno(), 1024).decode(errors="replace") if ready else None


def read_key(seconds: float) -> str | None:
    """The next key, if one is pressed in time. Enter counts as Space."""
    pressed = _read(seconds)
    if pressed is None:
        return None
    # An arrow arrives as a prefix and a letter, which must not be taken for a move.
    key = pressed[:1].lower()
    if key in ("", "\x04", "\x1a"):  # A lost terminal, Ctrl-D, and Ctrl-Z on Windows.
        raise EOFError
    return " " if key.isspace() else key
