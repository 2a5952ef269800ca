"""Why a table says no."""

from cuckoo.engine.errors import CuckooError
from cuckoo.text import fill, words


class RefusalError(CuckooError):
    """`code` is for programs; the message, from `text/en/refusals.toml`, is for players."""

    def __init__(self, code: str, **blanks: object) -> None:
        super().__init__(fill(words("refusals")[code], **blanks))
        self.code = code
