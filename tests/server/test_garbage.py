import asyncio
import gc
import sys
import weakref

from cuckoo.server.garbage import collect
from cuckoo.server.switchboard import Switchboard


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


def switchboard_of(venue):
    return next(it for it in gc.get_objects() if type(it) is Switchboard and it.hall is venue.hall)


async def test_a_socket_that_is_cut_off_is_freed_without_a_search(venue):
    ada = await venue.phone().host("Ada")
    gc.collect()
    gc.disable()
    try:
        (visitor,) = venue.hall.rooms[ada.code].visitors
        connection = switchboard_of(venue).connections[visitor]
        is_left = weakref.ref(connection._socket)
        connection._transport.abort()
        del connection
        async with asyncio.timeout(10):
            while is_left():
                await asyncio.sleep(0.01)
    finally:
        gc.enable()
