"""The kernel and the bots, made callable from numba. Nothing here states a rule.

Importing this module registers the very functions that a live table runs. Their state becomes
numpy records with the same field names, narration is dropped, and the deck is shuffled lazily:

    @compiled
    def first_hand(rules, round):
        trading.deal(rules, round, 6)  # Every deal is from a fresh shuffle.
        return round.hands[0] if uniform(round.rng) < 0.5 else 0

    first_hand(rules, new_round(rules, seed=1))
"""

import dataclasses
import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from cuckoo.bots import expert, questions, simple, steady
from cuckoo.engine.cards import DECKS
from cuckoo.engine.kernel import facts, hands, score, showdown, trading
from cuckoo.engine.kernel.state import Round, Score
from cuckoo.engine.rules import FinalTie, Rules
from cuckoo.lab.cache import cache_for
from cuckoo.lab.tuning import KernelCompiler

Function = TypeVar("Function", bound=Callable[..., Any])

# Without reference counts or checks for division by zero, an inlined rule is a few instructions.
_INLINED = {"forceinline": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_KERNEL = _INLINED | {"pipeline_class": KernelCompiler}


def compiled(function: Function) -> Function:
    """An entry point: compiled on its first call, kept on disk, and run without the GIL."""
    dispatcher = njit(nogil=True, error_model="numpy")(function)
    dispatcher._cache = cache_for(function)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Let compiled code call a plain function. It may use arrays, but not create them."""
    return cast(Function, register_jitable(**_INLINED)(function))


def kernel_style(function: Function) -> Function:
    """`inlined`, and faster still for a function with short loops and no negative index."""
    return cast(Function, register_jitable(**_KERNEL)(function))


def register(*modules: ModuleType, how: Callable[[Any], object] = inlined) -> None:
    """Let compiled code call every function that these modules define."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            replaced = function in (facts.narrate, trading.take_card)
            if function.__module__ == module.__name__ and not replaced:
                how(function)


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
    names = [each.name for each in dataclasses.fields(sample) if each.name != "narration"]
    return [(name, _layout(getattr(sample, name))) for name in names]


def _layout(sample: Any) -> Any:
    """The numpy type that mirrors a piece of kernel state."""
    if dataclasses.is_dataclass(sample):
        return np.dtype(_fields(sample), align=True)
    if isinstance(sample, list):
        return (_layout(sample[0]), (len(sample),))
    return np.bool_ if isinstance(sample, bool) else np.int64


# The first `stacked` cards are dealt as they lie; the rest of `deck_size` come in random order.
_SHUFFLE = [("rng", RNG), ("stacked", np.int64), ("deck_size", np.int64)]
ROUND = np.dtype(_fields(Round()) + _SHUFFLE, align=True)
SCORE = _layout(Score())


def new_round(rules: Rules, seed: int, stream: int = 0) -> Any:
    """A `ROUND` record with a whole deck and a seeded `rng`."""
    round = np.zeros(1, ROUND).view(np.recarray)[0]
    round["deck"][: rules.deck] = DECKS[rules.deck]
    round["deck_size"] = rules.deck
    round["rng"]["state"] = seed_state(seed, stream)
    return round


def new_score() -> Any:
    return np.zeros(1, SCORE).view(np.recarray)[0]


def without_host(rules: Rules) -> Rules:
    """With nobody to ask about a final tie, it is replayed."""
    return rules._replace(final_tie=FinalTie.REPLAY) if rules.final_tie == FinalTie.ASK else rules


# The two functions that differ when compiled

_take_top_card = njit(**_KERNEL)(trading.take_card)


@overload(trading.take_card, jit_options=_KERNEL)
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


@overload(facts.narrate, jit_options=_INLINED)
def _no_narration(round, kind, who, other, cards, count, group):  # type: ignore[no-untyped-def]
    return lambda round, kind, who, other, cards, count, group: None


# numba lacks `int.bit_count`, which is one instruction.


@intrinsic
def _count_bits(typing_context, number):  # type: ignore[no-untyped-def]
    return types.int64(number), lambda context, builder, signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count", jit_options=_INLINED)
def _bit_count(number):  # type: ignore[no-untyped-def]
    return lambda number: _count_bits(np.int64(number))


register(hands, facts, trading, showdown, score, how=kernel_style)
register(simple, steady, expert, questions, how=kernel_style)
