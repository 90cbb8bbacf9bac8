# cython: language_level=3
"""What is known of each position, in bounded memory that threads share.

A record holds its whole key, and a hit compares all of it: the hash only says where to look.
A shard that is full forgets everything, which costs time but never changes a result.
"""

import sys

import cython
from cython.cimports.libc.stdlib import calloc, free, realloc
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.tilewise._search.cache import (
    SHARDS,
    Key,
    Knowledge,
    Record,
    Shard,
    Slot,
    acquire,
    release,
)

UNIT = cython.declare(cython.size_t, cython.sizeof(cython.ulonglong))  # Of records' places.


class Cache:
    """Grows as needed, up to `size` bytes."""

    shards: cython.pointer[Shard]

    def __init__(self, size: int) -> None:
        units = min(size // SHARDS // UNIT, 2**31, sys.maxsize // UNIT)
        self.most_slots = 1 << max(4, (units // 3).bit_length() - 1)
        self.most_room = max(0, units - self.most_slots)

    def __dealloc__(self) -> None:
        for index in range(SHARDS):
            free(self.shards[index].slots)
            free(self.shards[index].records)

    def recall(self, key: cython.pointer[Key], knowledge: cython.pointer[Knowledge]) -> cython.void:
        """Add what is known of the position to `knowledge`."""
        shard = cython.address(self.shards[key.hash >> 58])
        acquire(cython.address(shard.lock))
        if shard.entries:
            place = _find(shard, key).place
            if place:
                _merge(knowledge, cython.address(_record(shard, place).knowledge))
        release(cython.address(shard.lock))

    def store(self, key: cython.pointer[Key], knowledge: cython.pointer[Knowledge]) -> cython.void:
        shard = cython.address(self.shards[key.hash >> 58])
        size: cython.size_t = (cython.sizeof(Record) + _key_bytes(key) + 3) // UNIT
        acquire(cython.address(shard.lock))
        if self.make_room(shard, size):
            slot = _find(shard, key)
            if slot.place:
                _merge(cython.address(_record(shard, slot.place).knowledge), knowledge)
            else:
                slot.hash, slot.place = key.hash, shard.used + 1
                shard.used += size
                shard.entries += 1
                record = _record(shard, slot.place)
                record.knowledge, record.length = knowledge[0], key.length
                memcpy(record.words, key.words, _key_bytes(key))
        release(cython.address(shard.lock))

    def make_room(self, shard: cython.pointer[Shard], size: cython.size_t) -> cython.bint:
        """Grow or empty the shard so that a record fits. Return whether it does."""
        if 2 * shard.entries >= shard.slot_count and shard.slot_count < self.most_slots:
            _grow_slots(shard)
        if shard.used + size > shard.room and shard.room < self.most_room:
            room: cython.size_t = 2 * (shard.room + size) + 256
            room = min(room, self.most_room)
            records = cython.cast(cython.p_ulonglong, realloc(shard.records, UNIT * room))
            if records:
                shard.records, shard.room = records, room
        if size > shard.room or not shard.slots:
            return False
        if 4 * shard.entries >= 3 * shard.slot_count or shard.used + size > shard.room:
            memset(shard.slots, 0, shard.slot_count * cython.sizeof(Slot))
            shard.entries = shard.used = 0
        return True


def seal(key: cython.pointer[Key]) -> cython.void:
    """Work out the hash of a finished key."""
    mixed: cython.ulonglong = 0
    multiplier: cython.ulonglong = 0x9E3779B97F4A7C15
    for index in range(key.length):
        mixed = (mixed + key.words[index]) * multiplier
        mixed ^= mixed >> 32
    key.hash = mixed * multiplier ^ mixed >> 29


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find(shard: cython.pointer[Shard], key: cython.pointer[Key]) -> cython.pointer[Slot]:
    """Return the key's slot, or the empty one where it belongs."""
    low: cython.uint = key.hash
    index: cython.size_t = low
    while True:
        slot: cython.pointer[Slot] = shard.slots + (index & (shard.slot_count - 1))
        if not slot.place:
            return slot
        if slot.hash == low:
            record = _record(shard, slot.place)
            if record.length == key.length and not memcmp(record.words, key.words, _key_bytes(key)):
                return slot
        index += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _key_bytes(key: cython.pointer[Key]) -> cython.size_t:
    size: cython.size_t = key.length * cython.sizeof(cython.uint)
    return size


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _record(shard: cython.pointer[Shard], place: cython.uint) -> cython.pointer[Record]:
    return cython.cast(cython.pointer[Record], shard.records + place - 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _merge(known: cython.pointer[Knowledge], more: cython.pointer[Knowledge]) -> cython.void:
    known.bound = max(known.bound, more.bound)
    if more.state > known.state:
        known.state, known.hint = more.state, more.hint


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _grow_slots(shard: cython.pointer[Shard]) -> cython.void:
    count: cython.size_t = 2 * shard.slot_count or 16
    slots = cython.cast(cython.pointer[Slot], calloc(count, cython.sizeof(Slot)))
    if not slots:
        return
    for old in range(shard.slot_count):
        if shard.slots[old].place:
            index: cython.size_t = shard.slots[old].hash
            while slots[index & (count - 1)].place:
                index += 1
            slots[index & (count - 1)] = shard.slots[old]
    free(shard.slots)
    shard.slots, shard.slot_count = slots, count
