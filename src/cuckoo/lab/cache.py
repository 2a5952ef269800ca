"""Compiled code kept on disk, until any source that could have gone into it changes.

numba's own `cache=True` watches one file, so it would go on playing a rule that has been edited.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching
from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]


@cache
def _source_digest() -> bytes:
    digest = hashlib.sha256()
    for folder in ("engine", "bots", "lab"):
        for file in sorted((_PACKAGE / folder).rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.digest()


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    def get_cache_path(self) -> str:
        folder = self.get_suitable_cache_subpath(self._py_file)
        return str(user_cache_path("cuckoo", appauthor=False) / "compiled" / folder)

    def get_source_stamp(self) -> object:
        return super().get_source_stamp(), _source_digest()


class _Results(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Results


def cache_for(function: Callable[..., object]) -> Any:
    try:
        return _Cache(function)
    except RuntimeError:  # The folder cannot be written, which only costs time.
        return caching.NullCache()
