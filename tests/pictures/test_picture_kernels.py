"""Each compiled loop against a plain twin."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._pictures.likeness import FLOOR, differences
from tilewise._pictures.patches import flat_patches
from tilewise._pictures.raster import brightness, free_lines, peaks, ranked, resample


@st.composite
def planes(draw, levels, widest=9):
    width, height = draw(st.integers(1, widest)), draw(st.integers(1, 9))
    size = width * height
    return bytes(draw(st.lists(levels, min_size=size, max_size=size))), width


def plain_patches(plane, width, tolerance, least):
    level = {(at % width, at // width): value for at, value in enumerate(plane)}
    free, boxes = set(level), []

    def beside(x, y):
        return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]

    for seed, value in level.items():
        flat = all(abs(level.get(near, 999) - value) <= tolerance // 2 for near in beside(*seed))
        if seed in free and flat:
            patch = [seed]
            free.remove(seed)
            for pixel in patch:
                more = [
                    n for n in beside(*pixel) if n in free and abs(level[n] - value) <= tolerance
                ]
                free -= set(more)
                patch += more
            xs, ys = zip(*patch, strict=True)
            left, top, right, bottom = min(xs), min(ys), max(xs) + 1, max(ys) + 1
            if len(patch) >= max(least, (right - left) * (bottom - top) / 2):
                boxes.append((left, top, right, bottom))
    return boxes


def plain_resample(pixels, width, channels, box, size):
    def shares(start, end, index, count):
        step = (end - start) / size
        middle, span = start + (index + 0.5) * step, max(step, 1)
        low, high = middle - span / 2, middle + span / 2
        return [max(0, min(at + 1, high) - max(at, low)) / span for at in range(count)]

    height = len(pixels) // (width * channels)
    return [
        sum(
            pixels[(y * width + x) * channels + band] * tall * wide
            for y, tall in enumerate(shares(box[1], box[3], row, height))
            for x, wide in enumerate(shares(box[0], box[2], column, width))
        )
        for row in range(size)
        for column in range(size)
        for band in range(channels)
    ]


def plain_difference(view, seen, glyph):
    pairs = [(a, b) for a, b, shown in zip(view, glyph, seen, strict=True) if shown]
    return sum((a - b) ** 2 for a, b in pairs) / (sum(a * a + b * b for a, b in pairs) + FLOOR)


@given(st.binary(min_size=24, max_size=24), st.sampled_from([3, 4]))
def test_brightness(pixels, channels):
    colours = [pixels[at : at + 3] for at in range(0, 24, channels)]
    expected = [0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in colours]
    assert list(brightness(pixels, channels)) == pytest.approx(expected, abs=1.1)


@given(
    planes(st.sampled_from([0, 0, 0, 1, 2, 5, 30]))
    | planes(st.sampled_from([*[255] * 30, 254, 250, 0]), widest=50),
    st.integers(0, 12),
    st.integers(1, 9),
)
def test_flat_patches(plane, tolerance, least):
    assert flat_patches(*plane, tolerance, least) == plain_patches(*plane, tolerance, least)


@given(
    planes(st.integers(0, 255)),
    st.sampled_from([1, 3, 4]),
    st.tuples(st.floats(-4, 10), st.floats(-4, 10), st.floats(0.1, 12), st.floats(0.1, 12)),
    st.integers(1, 3),
)
def test_resample(plane, channels, place, size):
    left, top, wide, tall = place
    arguments = plane[0] * channels, plane[1], channels, (left, top, left + wide, top + tall), size
    assert list(resample(*arguments)) == pytest.approx(plain_resample(*arguments), abs=0.501)


@given(st.binary(min_size=36, max_size=36), st.integers(0, 3))
def test_peaks(plane, margin):
    inside = range(margin, 6 - margin)

    def at(x, y):
        return plane[6 * y + x] if x in inside and y in inside else 0

    rows = bytes(max(at(x, y) for x in range(6)) for y in range(6))
    columns = bytes(max(at(x, y) for y in range(6)) for x in range(6))
    assert peaks(plane, 6, margin) == (rows, columns)


@given(st.lists(st.sampled_from([0, 0, 1]), min_size=64, max_size=64), st.integers(1, 3))
def test_free_lines(stained, margin):
    def free(lines):
        return bytes(1 not in line[1:margin] + line[-margin:-1] and sum(line) < 6 for line in lines)

    rows = [stained[start : start + 8] for start in range(0, 64, 8)]
    assert free_lines(bytes(stained), 8, margin) == (free(rows), free(zip(*rows, strict=True)))


@given(st.binary(min_size=1))
def test_ranked(values):
    assert [ranked(values, rank) for rank in range(len(values))] == sorted(values)


SMALL_PLANES = st.lists(st.binary(min_size=40, max_size=40), min_size=1, max_size=3)


@given(SMALL_PLANES, st.lists(st.sampled_from([0, 255]), min_size=40, max_size=40), SMALL_PLANES)
def test_differences(views, seen, glyphs):
    expected = [min(plain_difference(view, seen, glyph) for view in views) for glyph in glyphs]
    assert differences(views, bytes(seen), b"".join(glyphs)) == pytest.approx(expected)
