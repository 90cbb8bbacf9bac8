# cython: language_level=3
"""The pass of a census for words whose marks outgrow a byte: the twin of `take_census`.

A secret's label has a bit for each fact that the guess reveals. Few of the labels occur, so those
that do are numbered as they come.
"""

import cython
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilewise._kernels.bits import lowest_bit
from cython.cimports.tilewise._kernels.vector import BLOCK, CENSUS_SETS, Census
from cython.cimports.tilewise._search.long_census import DIGITS, WORDS, Block, Number, Scratch
from cython.cimports.tilewise._search.workspace import Workspace


def take_long_census(
    work: Workspace,
    census: cython.pointer[Census],
    scratch: cython.pointer[Scratch],
    ids: cython.p_int,
    count: cython.int,
) -> cython.void:
    """Give each set its best score and the column of the first guess with it, unless halted."""
    best, score = cython.declare(Number), cython.declare(Number)
    allowed = cython.declare(Block)
    memset(best, 0, cython.sizeof(Number))
    memset(census.scores, 0, CENSUS_SETS * cython.sizeof(cython.int))
    for column in range(count):
        if work.halted():
            return
        if not _find_allowed(census, column, allowed):
            continue
        memset(score, 0, cython.sizeof(Number))
        if column < census.secret_count:  # The guess is that secret, and wins in its sets.
            memcpy(score, census.members + column * BLOCK, BLOCK)
        _label_secrets(census, work.dictionary.guess(ids[column]), scratch.labels)
        _count_groups(scratch, _form_groups(census, scratch), score)
        for word in range(WORDS):
            better: cython.ulonglong = 0
            for digit in range(DIGITS):
                ours, old = score[digit * WORDS + word], best[digit * WORDS + word]
                better = ours & ~old | better & ~(ours ^ old)
            better &= allowed[word]
            for digit in range(DIGITS):
                at: cython.int = digit * WORDS + word
                best[at] ^= better & (best[at] ^ score[at])
            _name_guess(census, word, better, column)
    digits = cython.cast(cython.p_uchar, best)
    for index in range(census.set_count):
        for digit in range(DIGITS):
            census.scores[index] |= (digits[digit * BLOCK + index // 8] >> index % 8 & 1) << digit


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _name_guess(
    census: cython.pointer[Census], word: cython.int, sets: cython.ulonglong, column: cython.int
) -> cython.void:
    """Note the guess for the sets with a bit in this word of a block, in any order of bytes."""
    for byte in range(8 if sets else 0):
        bits: cython.uint = cython.cast(cython.p_uchar, cython.address(sets))[byte]
        while bits:
            census.columns[64 * word + 8 * byte + lowest_bit(bits)] = column
            bits &= bits - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find_allowed(
    census: cython.pointer[Census], column: cython.int, allowed: cython.pointer[cython.ulonglong]
) -> cython.bint:
    """Find the sets whose rules the guess obeys, and say whether there are any."""
    memcpy(allowed, census.entered, BLOCK)
    for rule in range(census.rule_count):
        if not census.obeyed[rule * census.guess_stride + column]:
            bound = cython.cast(cython.p_ulonglong, census.bound_by + rule * BLOCK)
            for word in range(WORDS):
                allowed[word] &= ~bound[word]
    some: cython.bint = False
    for word in range(WORDS):
        some |= allowed[word] != 0
    return some


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _label_secrets(
    census: cython.pointer[Census], guess: cython.p_ushort, labels: cython.p_ushort
) -> cython.void:
    count, length = census.secret_count, census.length
    memset(labels, 0, count * cython.sizeof(cython.ushort))
    for place in range(length):
        earlier: cython.int = 0
        for other in range(0 if census.naive else place):
            earlier += guess[other] == guess[place]
        for kind in range(2):
            fact: cython.int = 2 * length * guess[place] + (length + earlier if kind else place)
            if 0 < census.holders[fact] < count:
                row: cython.p_uchar = census.facts + fact * census.secret_stride
                for index in range(count):
                    labels[index] = 2 * labels[index] + (row[index] & 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _form_groups(census: cython.pointer[Census], scratch: cython.pointer[Scratch]) -> cython.int:
    """Join the blocks of the secrets that share a label, and return how many labels there are."""
    labels, numbers, used, groups = scratch.labels, scratch.numbers, scratch.used, scratch.groups
    members = cython.cast(cython.p_ulonglong, census.members)
    joined = cython.declare(Block)
    count: cython.int = 0
    for index in range(census.secret_count):
        label = used[count + 1] = labels[index]
        number: cython.int = numbers[label]
        is_new: cython.int = number == 0
        count += is_new
        number |= count & -is_new
        numbers[label] = number
        group = groups + (number - 1) * WORDS
        for word in range(WORDS):  # By way of a copy, which lets the compiler use vectors.
            joined[word] = group[word] | members[index * WORDS + word]
        memcpy(group, joined, BLOCK)
    for number in range(1, count + 1):
        numbers[used[number]] = 0
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _count_groups(
    scratch: cython.pointer[Scratch], count: cython.int, score: cython.pointer[cython.ulonglong]
) -> cython.void:
    """Add up the groups' blocks, and empty them.

    Adding them to a digit two at a time leaves half as many carries, for the next digit.
    """
    groups, remaining = scratch.groups, count
    digit, carry = cython.declare(Block), cython.declare(Block)
    for place in range(DIGITS):
        memset(groups + remaining * WORDS, 0, BLOCK)
        memcpy(digit, score + place * WORDS, BLOCK)
        remaining = (remaining + 1) // 2
        for pair in range(remaining):
            one, other = groups + 2 * pair * WORDS, groups + (2 * pair + 1) * WORDS
            for word in range(WORDS):
                odd = one[word] ^ other[word]
                carry[word] = one[word] & other[word] | digit[word] & odd
                digit[word] ^= odd
            memcpy(groups + pair * WORDS, carry, BLOCK)
        memcpy(score + place * WORDS, digit, BLOCK)
    memset(groups, 0, count * BLOCK)
