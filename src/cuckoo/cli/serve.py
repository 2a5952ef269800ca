"""`cuckoo serve`, and bare `cuckoo`."""

from cuckoo.cli.options import DEFAULT_DATA, DataFolder


def home() -> None:
    raise NotImplementedError


def serve(data: DataFolder = DEFAULT_DATA) -> None:
    """Serve the game to browsers."""
    raise NotImplementedError
