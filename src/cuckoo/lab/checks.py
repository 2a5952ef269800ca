"""Compiled code trusts its numbers, so they are checked on the way in."""

from numbers import Integral

from cuckoo.engine.errors import CuckooError, quoted


def check_number(what: str, number: object, least: int, most: int) -> None:
    if not isinstance(number, Integral) or not least <= int(number) <= most:
        raise CuckooError(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(number)}"
        )


def check_seed(seed: object) -> None:
    check_number("the seed", seed, 0, 2**64 - 1)
