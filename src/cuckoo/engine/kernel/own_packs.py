"""The game's own packs, whose picture cards answer back. Each has two of every card."""

from cuckoo.engine.kernel.packs import Design, Face, Faces, Step
from cuckoo.engine.rules import PackName

_COPIES = 2


def _plain(*names: object) -> Faces:
    return tuple(Face(str(name), _COPIES) for name in names)


def _picture(name: str, *asked: Step) -> Face:
    """Drawn, it is taken like any card."""
    return Face(name, _COPIES, is_picture=True, rests=True, asked=asked)


def _matador(name: str, reply: Step, *follow_ups: Step) -> Face:
    """A picture that gives whoever draws it the same answer as whoever asks for it."""
    drawn = Step.PASS if reply == Step.PASS else Step.VOID
    return _picture(name, reply, *follow_ups)._replace(drawn=(drawn, *follow_ups))


_CUCCO = (
    Face("fool", _COPIES, compared=(Step.PAY_ALONE, Step.RISE)),
    *_plain("lion", "mask", "bucket", *range(11)),
    _picture("inn", Step.REFUSE),
    _picture("cat", Step.REFUSE, Step.STRIKE, Step.RETURN),
    _picture("horse", Step.PASS),
    _picture("hunter", Step.REFUSE, Step.STRIKE),
    _picture("cuckoo", Step.REFUSE)._replace(compared=(Step.SAFE,)),
)
_GNAV = (
    Face("fool", _COPIES, dealt=(Step.SHOW,), compared=(Step.PAY_ALONE,)),
    *_plain("owl", "pot", *range(13)),
    _matador("house", Step.PASS),
    _matador("horse", Step.PASS),
    _matador("cat", Step.REFUSE, Step.STRIKE, Step.RESET),
    _matador("dragoon", Step.REFUSE, Step.STRIKE),
    _matador("cuckoo", Step.STOP),
)
_KILLE = (
    *_plain("mask", "pot", "wreath", *range(1, 13)),
    _matador("inn", Step.PASS),
    _matador("cavalier", Step.PASS),
    _matador("pig", Step.REFUSE, Step.RETURN, Step.STRIKE),
    _matador("hussar", Step.REFUSE, Step.STRIKE),
    _matador("cuckoo", Step.STOP),
    Face("harlequin", _COPIES, swapped=(Step.SINK,), compared=(Step.SAFE,)),
)

OWN_PACKS = {
    PackName.CUCCO: Design(_CUCCO),
    PackName.GNAV: Design(_GNAV, spares_survivor=True),
    PackName.KILLE: Design(_KILLE, spares_survivor=True),
}
