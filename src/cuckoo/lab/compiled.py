"""The kernel and the bots, made callable from numba. Nothing here states a rule.

Importing this module registers the very functions that a live table runs. Their state becomes
numpy records with the same field names, narration is dropped, and the deck is shuffled lazily:

    @compiled
    def first_hand(rules, round):
        trading.deal(rules, round, 6)  # Every deal is from a fresh shuffle.
        return round.hands[0] if uniform(round.rng) < 0.5 else 0

    first_hand(flattened(rules), new_round(rules, seed=1))
"""

import dataclasses
import inspect
import pkgutil
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
from numba import carray, njit, types
from numba.core import cgutils
from numba.extending import intrinsic, overload, overload_method, register_jitable

from cuckoo import bots
from cuckoo.engine import kernel
from cuckoo.engine.kernel import facts, trading
from cuckoo.engine.kernel.deck import deck_of, pack_of
from cuckoo.engine.kernel.showdown import most_cost
from cuckoo.engine.kernel.state import Index, Round, Score
from cuckoo.engine.rules import FinalTie, Rules
from cuckoo.lab.cache import caching

Function = TypeVar("Function", bound=Callable[..., Any])

# Without checks for division by zero, an inlined rule is a few instructions.
_INLINED = {"forceinline": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """An entry point: compiled on its first call, kept on disk, and run without the GIL."""
    with caching() as is_kept:
        return cast(Function, njit(function, cache=is_kept, nogil=True, error_model="numpy"))


def inlined(function: Function) -> Function:
    """Let compiled code call a plain function."""
    return cast(Function, register_jitable(**_INLINED)(function))


def spliced(function: Function) -> Function:
    """Like `inlined`, for a short function above much code, and sooner compiled.

    numba optimises each function together with all that it calls, so every level of calls costs
    seconds. This one is copied into its caller before that, and is no level.
    """
    return cast(Function, njit(function, inline="always"))


def _inline_package(package: ModuleType) -> None:
    """Let compiled code call any function in a package. Only those that it calls get compiled."""
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for _, function in inspect.getmembers(import_module(found.name), inspect.isfunction):
            is_replaced = function in (facts.tell, trading.take_card)
            if function.__module__ == found.name and not is_replaced:
                inlined(function)


@intrinsic
def _pointer(typing_context, array, address):  # type: ignore[no-untyped-def]
    def cast_address(context, builder, signature, args):  # type: ignore[no-untyped-def]
        return builder.inttoptr(args[1], context.get_value_type(signature.return_type))

    return types.CPointer(array.dtype)(array, address), cast_address


@inlined
def borrowed(array: Any) -> Any:
    """An entry point's C-ordered argument, without the reference count that slows every call.

    The caller's own reference keeps the memory alive, so the result must not be returned to it.
    """
    return carray(_pointer(array, array.ctypes.data), array.shape)


@intrinsic
def local_copy(typing_context, record):  # type: ignore[no-untyped-def]
    """A record on the stack, which the compiler knows that no write to another can change."""

    def copy(context, builder, signature, args):  # type: ignore[no-untyped-def]
        room = cgutils.alloca_once(builder, args[0].type.pointee)
        room.align = 8
        cgutils.raw_memcpy(builder, room, args[0], cgutils.intp_t(record.size), 1)
        return room

    return record(record), copy


# Random numbers: SplitMix64, whose whole state is one word of a record.

RNG = np.dtype([("state", np.uint64)], align=True)


def seed_state(seed: int, stream: int = 0) -> np.uint64:
    """A value for `rng.state`. The streams of one seed are independent."""
    return np.uint64(np.random.SeedSequence(seed, spawn_key=[stream]).generate_state(1, "u8")[0])


@inlined
def random_bits(rng: Any) -> Any:
    rng.state += np.uint64(0x9E3779B97F4A7C15)
    bits = rng.state
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inlined
def below(rng: Any, limit: int) -> Any:
    """A whole number from 0 to `limit - 1`, each as likely as any other to within 2**-32."""
    return np.int64((random_bits(rng) >> np.uint64(32)) * np.uint64(limit) >> np.uint64(32))


@inlined
def uniform(rng: Any) -> Any:
    return np.int64(random_bits(rng) >> np.uint64(11)) * 2.0**-53


# State


def _fields(sample: Any) -> list[tuple[str, Any]]:
    return [
        (each.name, layout(getattr(sample, each.name), each.type in (Index, list[Index])))
        for each in dataclasses.fields(sample)
        if each.name != "narration"
    ]


def layout(sample: Any, is_index: bool = False) -> Any:
    """The numpy type that mirrors a piece of kernel state."""
    if dataclasses.is_dataclass(sample):
        return np.dtype(_fields(sample), align=True)
    if isinstance(sample, list):
        return (layout(sample[0], is_index), (len(sample),))
    if isinstance(sample, Rules):
        return np.dtype([(name, np.int64) for name in Rules._fields])
    whole = np.uint32 if is_index else np.int64
    return {bool: np.bool_, float: np.float64}.get(type(sample), whole)


# The first `stacked` cards are dealt as they lie; the rest of `deck_size` come in random order.
_SHUFFLE = [("rng", RNG), ("stacked", np.int64), ("deck_size", np.int64)]
ROUND = np.dtype(_fields(Round()) + _SHUFFLE, align=True)
SCORE = layout(Score())
RULES = np.dtype(
    [*layout(Rules()).descr, ("numbers", layout(deck_of(Rules()))), ("most_cost", np.int64)]
)


def flattened(rules: Rules) -> Any:
    """Rules as compiled code takes them: a record, with all that is worked out from them once."""
    return np.array([(*rules, dataclasses.astuple(deck_of(rules)), most_cost(rules))], RULES)[0]


def new_round(rules: Rules, seed: int, stream: int = 0) -> Any:
    """A `ROUND` record with a whole deck and a seeded `rng`."""
    round = np.zeros(1, ROUND).view(np.recarray)[0]
    round["deck_size"] = size = deck_of(rules).size
    round["deck"][:size] = pack_of(rules).cards
    round["rng"]["state"] = seed_state(seed, stream)
    return round


def new_score() -> Any:
    return np.zeros(1, SCORE).view(np.recarray)[0]


def without_host(rules: Rules) -> Rules:
    """With nobody to ask about a final tie, it is replayed."""
    return rules._replace(final_tie=FinalTie.REPLAY) if rules.final_tie == FinalTie.ASK else rules


# The functions that differ when compiled

overload(deck_of, jit_options=_INLINED)(lambda rules: lambda rules: rules.numbers)
overload(most_cost, jit_options=_INLINED)(lambda rules: lambda rules: rules.most_cost)

_take_top_card = njit(**_INLINED)(trading.take_card)


@overload(trading.take_card, jit_options=_INLINED)
def _shuffle_lazily(round):  # type: ignore[no-untyped-def]
    """One step of Fisher and Yates for each card taken: most of the deck is never looked at."""

    def take_card(round):  # type: ignore[no-untyped-def]
        top, deck = round.used, round.deck
        if round.stacked <= top < round.deck_size:
            other = top + below(round.rng, round.deck_size - top)
            deck[other], deck[top] = deck[top], deck[other]
        round.used = top  # Tells the compiler that the swap left it alone.
        return _take_top_card(round)

    return take_card


@overload(facts.tell, jit_options=_INLINED)
def _no_narration(round, kind, who=0, other=0, cards=0, count=0, group=0):  # type: ignore[no-untyped-def]
    return lambda round, kind, who=0, other=0, cards=0, count=0, group=0: None


# numba lacks `int.bit_count`, which is one instruction.


@intrinsic
def _count_bits(typing_context, number):  # type: ignore[no-untyped-def]
    return types.int64(number), lambda context, builder, signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count", jit_options=_INLINED)
def _bit_count(number):  # type: ignore[no-untyped-def]
    return lambda number: _count_bits(np.int64(number))


_inline_package(kernel)
_inline_package(bots)
