"""Your own function as a bot: found, compiled, called from the simulator, and blamed clearly.

It is compiled afresh for each run and called by its address. So an edit always counts, and the
simulator's own compiled code, which is slow to make, stays on disk whatever the bot.
"""

import dis
import inspect
import re
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CellType, CodeType, FunctionType
from typing import Any

import numpy as np
from llvmlite import ir
from numba import carray, cfunc, from_dtype, njit, types
from numba.extending import intrinsic, is_jitted

from cuckoo.engine.errors import CuckooError, quoted
from cuckoo.engine.kernel.hands import is_fixed
from cuckoo.engine.kernel.state import Move, Score
from cuckoo.engine.kernel.trading import is_offered
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import inlined, uniform
from cuckoo.lab.seat import SEAT, Seat, show

Play = Callable[[Seat], int]

PATIENCE = 10
"""The seconds that a bot may take over one move."""

_RAISED = -(2**63)
_WHY_NOT = {
    Move.SWAP.value: "SWAP, but the dealer can only DRAW",
    Move.DRAW.value: "DRAW, but only the dealer draws",
    Move.SWAP_BACK.value: "SWAP_BACK, but both_ways is off",
}


class NoMoveError(Exception):
    """From compiled code, with what the bot answered."""


def is_own(bot: object) -> bool:
    return callable(bot) or (isinstance(bot, str) and ":" in bot)


class OwnBot:
    """From a function, or from `FILE:FUNCTION`. Its `address` is good for as long as it lives."""

    def __init__(self, bot: Play | str) -> None:
        self._play = _load(bot) if isinstance(bot, str) else bot
        self.name = bot if isinstance(bot, str) else getattr(bot, "__name__", quoted(bot))
        try:
            self._compiled = _compile(self._play)
        except Exception as error:  # numba refuses code with errors of many kinds.
            raise CuckooError(f"the bot {self.name} cannot be compiled: {_cause(error)}") from None
        self.address: int = self._compiled.address

    def blame(self, shown: Any, answer: int) -> CuckooError:
        """Why it made no legal move with what it was shown: an array of one `SEAT`."""
        where = _where(shown)
        if answer != _RAISED:
            move = _WHY_NOT.get(answer, f"{answer}, which is not KEEP, SWAP, DRAW or SWAP_BACK")
            return CuckooError(f"the bot {self.name} made an illegal move {where}: {move}")
        cause = "it raised an exception"
        try:  # Compiled code cannot say what it caught, so the plain function is asked.
            with np.errstate(all="raise"):
                _plain(self._play)(shown.view(np.recarray)[0])
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
        return CuckooError(f"the bot {self.name} failed {where}: {cause}")

    def blame_silence(self, shown: Any) -> CuckooError:
        return CuckooError(
            f"the bot {self.name} made no move in {PATIENCE} seconds {_where(shown)}: "
            "it may be in a loop that never ends"
        )


def _where(shown: Any) -> str:
    seat = shown.view(np.recarray)[0]
    return f"with card {seat.card} in position {seat.position} of {seat.players}"


def _load(bot: str) -> Any:
    path, _, name = bot.rpartition(":")
    file = Path(path).expanduser()
    if not file.is_file():
        raise CuckooError(f"the bot {bot} is not FILE:FUNCTION: there is no file {quoted(path)}")
    try:
        names = runpy.run_path(str(file))  # Unlike an import, it keeps no bytecode to go stale.
    except (Exception, SystemExit) as error:
        raise CuckooError(f"cannot load {path}: {type(error).__name__}: {error}") from None
    if name not in names:
        raise CuckooError(f"{path} has no function {quoted(name)}")
    return names[name]


def _plain(function: Any) -> Any:
    return function.py_func if is_jitted(function) else function


def _compile(play: Any) -> Any:
    if not inspect.isfunction(_plain(play)) or _plain(play).__code__.co_argcount != 1:
        raise TypeError("it must be a plain function of one argument, the seat")
    checked = _with_helpers(_plain(play), ())
    try:
        checked.compile((from_dtype(SEAT),))
    except KeyError as error:
        raise TypeError(f"neither a Seat nor its rules have {error}") from None
    if not isinstance(answer := checked.nopython_signatures[0].return_type, types.Integer):
        raise TypeError(f"it must always return KEEP, SWAP, DRAW or SWAP_BACK, not {answer}")

    def call(seats: Any) -> Any:
        try:
            return np.int64(checked(carray(seats, 1)[0]))
        except Exception:
            return _RAISED

    return cfunc(types.int64(types.CPointer(from_dtype(SEAT))))(call)


def _with_helpers(function: Any, callers: tuple[Any, ...]) -> Any:
    """Compile a function and those that it calls, so that a bad index is an error and no crash."""
    if function in callers:
        raise TypeError(f"{function.__name__} calls itself: use a loop")

    def compiled(value: Any) -> Any:
        helper = _plain(value)
        if inspect.isfunction(helper) and (
            is_jitted(value) or helper.__module__ == function.__module__
        ):
            return _with_helpers(helper, (*callers, function))
        return value

    code, known = function.__code__, function.__globals__
    names = known | {name: compiled(known[name]) for name in known.keys() & _globals_in(code)}
    cells = tuple(CellType(compiled(cell.cell_contents)) for cell in function.__closure__ or ())
    twin = FunctionType(code, names, function.__name__, function.__defaults__, cells)
    return njit(twin, boundscheck=True)


def _globals_in(code: CodeType) -> Iterator[str]:
    """`inspect.getclosurevars` misses those in a comprehension, and counts attributes too."""
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _globals_in(instruction.argval)


def _cause(error: Exception) -> str:
    """One line of numba's many: what went wrong, and where."""
    text = re.sub(r"\x1b\[\d+m", "", str(error))
    lines = [line.strip() for line in text.splitlines()]
    what = next((line for line in lines if line and not line.startswith("Failed in")), repr(error))
    what = re.sub(r"Record\(.*\)", "Seat", what)[:200]
    where = re.search(r'File "(.*)", line (\d+)', text)
    return f"{what} ({Path(where[1]).name}, line {where[2]})" if where else what


@intrinsic
def _call(typing_context, address, seat):  # type: ignore[no-untyped-def]
    def call(context, builder, signature, args):  # type: ignore[no-untyped-def]
        kind = ir.FunctionType(ir.IntType(64), [args[1].type])
        return builder.call(builder.inttoptr(args[0], kind.as_pointer()), [args[1]])

    return types.int64(address, seat), call


@inlined
def ask(address: int, seat: Seat, rules: Rules, round: Any, score: Score) -> Any:
    """The move of the bot at an address. It is spared the hands that can only be kept."""
    public = round.public
    mine = round.private[public.turn]
    if is_fixed(rules, mine.hand):
        return Move.KEEP
    show(seat, rules, public, mine, score, uniform(round.rng))
    answer = _call(address, seat)
    for move in (Move.KEEP, Move.SWAP, Move.DRAW, Move.SWAP_BACK):
        if answer == move and is_offered(rules, public, move):
            return move
    raise NoMoveError(answer)
