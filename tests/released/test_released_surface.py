"""A program written against a release keeps working: its surface may grow, but never shrink."""

import pytest
from surface import PARTS, PINNED


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_everything_released_is_still_there(part):
    released = {fact for fact in PINNED.read_text().splitlines() if fact.startswith(PARTS[part])}
    assert len(released) > 100
    assert sorted(released - set(part())) == []
