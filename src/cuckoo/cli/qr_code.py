"""A QR code in the terminal."""

import sys
from itertools import zip_longest

import typer

# From the colour cube. A theme can change the sixteen named colours, and may swap these two.
_WHITE, _BLACK = 231, 16
_BORDER = 2
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}  # By the darkness of each half.


def draw(url: str) -> list[str]:
    """Black on white on any terminal."""
    import segno

    rows = list(segno.make_qr(url).matrix_iter(border=_BORDER))
    if sys.stdout.encoding != "utf-8":  # It may have no half blocks.
        squares = [typer.style("  ", bg=colour) for colour in (_WHITE, _BLACK)]
        return ["".join(squares[it] for it in row) for row in rows]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    lines = ["".join(_HALVES[it] for it in zip(*pair, strict=True)) for pair in pairs]
    # A log file is spared the colours.
    return [typer.style(it, _WHITE, _BLACK) for it in lines] if sys.stdout.isatty() else lines
