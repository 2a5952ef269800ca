import gc
import sys
import weakref

from cuckoo.server.garbage import collect


class Knot:
    def __init__(self):
        self.end = self


def test_old_garbage_is_left_until_memory_has_grown():
    knot = Knot()
    gc.collect(1)
    is_left = weakref.ref(knot)
    del knot
    blocks = sys.getallocatedblocks()
    assert collect(blocks) == blocks
    assert is_left()
    assert collect(blocks // 2) > blocks // 2
    assert not is_left()
