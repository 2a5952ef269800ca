"""The kernel and the bots, made callable from numba. Nothing here states a rule.

Importing this module registers the very functions that a live table runs. Their state becomes
numpy records with the same field names, and narration is dropped.
"""

import dataclasses
import inspect
from types import ModuleType
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable

from cuckoo.bots import simple, steady
from cuckoo.engine.kernel import facts, hands, score, showdown, trading
from cuckoo.engine.kernel.state import Round, Score


def register(*modules: ModuleType) -> None:
    """Let compiled code call every function that these modules define."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not facts.narrate:
                register_jitable(function)


@overload(facts.narrate)
def _no_narration(round, kind, who, other, cards, count, group):  # type: ignore[no-untyped-def]
    return lambda round, kind, who, other, cards, count, group: None


def _layout(sample: Any) -> Any:
    """The numpy type that mirrors a piece of kernel state."""
    if dataclasses.is_dataclass(sample):
        names = [each.name for each in dataclasses.fields(sample) if each.name != "narration"]
        return np.dtype([(name, _layout(getattr(sample, name))) for name in names], align=True)
    if isinstance(sample, list):
        return (_layout(sample[0]), (len(sample),))
    return np.bool_ if isinstance(sample, bool) else np.int64


ROUND = _layout(Round())
SCORE = _layout(Score())

register(hands, facts, trading, showdown, score, simple, steady)
