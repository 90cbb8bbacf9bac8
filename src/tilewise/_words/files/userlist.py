"""A user's list as it is being read: its words, their weights, and what was skipped."""

from collections import defaultdict
from typing import NamedTuple

from tilewise._reading.lines import at
from tilewise._rules.languages import MAX_LENGTH, MIN_LENGTH, quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.bundled import DEFAULT_LENGTH
from tilewise._words.files.weights import whole_weights
from tilewise._words.source import MAX_WORDS, Reading, WordSet

MOST_REPORTS = 10

_UNWEIGHED = "words with no weight, or zero, are kept as the least likely"
_REPEATED = "the weights of repeated words are added up"


class _Skip(NamedTuple):
    place: int
    size: int | None  # In tiles. A title or the like has None.
    text: str
    reason: str


class _Remark(NamedTuple):
    size: int
    text: str


class UserList:
    """Words of any length. Each has a place: its line in a file, or its number among items."""

    def __init__(self, name: str, label: str, reading: Reading) -> None:
        self.name, self.reading = name, reading
        self.spelling: Spelling = reading.spelling
        self.unit = "line"
        self.weight_column: str | None = None  # As messages name it.
        self.used_key = False
        self._label = label
        self._places: defaultdict[int, dict[str, int]] = defaultdict(dict)  # By length.
        self._count = 0
        self._weights: dict[str, float] = {}
        self._weighed: set[tuple[str, float]] = set()
        self._unplayable: list[int] = []  # Too short or too long for any game.
        self._remarks: defaultdict[_Remark, list[int]] = defaultdict(list)
        self._skips: list[_Skip] = []
        self._misspelt = 0
        self._strays: set[str] = set()  # The characters of the misspelt entries.
        self._notes: list[str] = []

    def add(self, place: int, text: str, weight: float | None = None) -> None:
        """Take a word, or report why not. A weight of zero marks it as the least likely."""
        word = self.spelling.normalise(text)
        size = self.spelling.size(word)
        if fault := self.spelling.fault(word):
            self._skips.append(_Skip(place, size, text, fault))
            self._misspelt += 1
            self._strays.update(word)
        elif not MIN_LENGTH <= size <= MAX_LENGTH:
            self._unplayable.append(place)
        else:
            if word not in (places := self._places[size]):
                places[word] = place
                self._count += 1
                if self._count > MAX_WORDS:
                    raise self.error(f"it has more than the limit of {MAX_WORDS:,} words")
            if weight is not None and (text, weight) not in self._weighed:
                self._weighed.add((text, weight))  # A repeated row says nothing new.
                if not weight or self._weights.get(word):
                    self._remarks[_Remark(size, _REPEATED if weight else _UNWEIGHED)].append(place)
                self._weights[word] = self._weights.get(word, 0) + weight

    def skip(self, place: int, text: str, reason: str, word: str | None = None) -> None:
        """Report a line that was left out. Give `word` if the line matters only at its length."""
        size = None if word is None else self.spelling.size(self.spelling.normalise(word))
        self._skips.append(_Skip(place, size, text, reason))

    def note(self, message: str) -> None:
        """Say how something that could be read in two ways was read."""
        self._notes.append(f"{self.name}: {message}")

    def error(self, cause: str) -> TilewiseError:
        return TilewiseError(f"cannot read {self.name}: {cause}")

    @property
    def sole_length(self) -> int | None:
        """The length of all the words, if they have one. A one-word title does not count."""
        groups = list(self._places.items())
        if len(groups) == 2:
            (first_length, first), (_, rest) = groups
            is_above = max(first.values()) < min(rest.values())
            if len(first) == 1 and len(rest) > 2 and is_above and first_length != DEFAULT_LENGTH:
                del groups[0]
        return groups[0][0] if len(groups) == 1 else None

    def pick(self, length: int) -> tuple[WordSet | None, list[str]]:
        """Return the words of one length (None if an optional list has none) and the warnings."""
        if length not in self._places:
            if not self.reading.optional:
                raise TilewiseError(self._why_none(length))
            return None, [self._why_none(length)]
        words = tuple(sorted(self._places[length]))
        weights = whole_weights({word: self._weights.get(word, 0) for word in words})
        found = WordSet(self._label, words, length, weights, weight_column=self.weight_column)
        return found, self._warnings(length)

    def _warnings(self, length: int) -> list[str]:
        """A few words of other lengths may be slips. In a dictionary they are no news."""
        groups = (places for size, places in self._places.items() if size != length)
        others = [place for places in groups for place in places.values()] + self._unplayable
        elsewhere = len(others) + sum(skip.size not in (None, length) for skip in self._skips)
        is_dictionary = elsewhere > max(MOST_REPORTS, len(self._places[length]))
        if is_dictionary:
            skipped = self._skipped([skip for skip in self._skips if skip.size is None])
            skipped += self._skipped([skip for skip in self._skips if skip.size == length], most=1)
        else:
            skipped = self._skipped(self._skips)
        remarks = {text: places for (size, text), places in self._remarks.items() if size == length}
        if others and not is_dictionary:
            count = counted(len(others), "word")
            remarks = {f"skipped {count} not of {length} {self.spelling.unit}s": others, **remarks}
        summaries = [f"{self.name}: {text} ({at(on, self.unit)})" for text, on in remarks.items()]
        return (
            skipped
            + self._notes
            + summaries
            + [f"{self.name}: {why}" for why in self._lost_to_ij(length)]
        )

    def _lost_to_ij(self, length: int) -> list[str]:
        """Name the Dutch words that would have this length if ij were two tiles."""
        if self.spelling.language != "nl" or "ij" not in self.spelling.groups:
            return []
        shorter = (word for size in range(length) for word in self._places.get(size, ()))
        lost = [word for word in shorter if self.spelling.size(word) + word.count("ij") == length]
        if not lost:
            return []
        tiles = ",".join(filter(None, ["i,j", self.spelling.option]))
        return [
            f"ij is one tile, which leaves out {counted(len(lost), 'word')} such as {lost[0]}; "
            f"if your game spells it as two, add --tiles {tiles}"
        ]

    def _skipped(self, skips: list[_Skip], most: int = MOST_REPORTS) -> list[str]:
        """Give each skipped entry a line, or all of them one if there are more than `most`."""
        if len(skips) <= most:
            return [f"{self.name}, {self._in_full(skip)}" for skip in skips]
        places = [skip.place for skip in skips]
        return [
            f"{self.name}: skipped {len(places):,} entries ({at(places, self.unit)}), such as "
            f"{quoted(skips[0].text)}: {skips[0].reason}{self._advice()}"
        ]

    def _in_full(self, skip: _Skip) -> str:
        return f"{self.unit} {skip.place}: skipped {quoted(skip.text)}: {skip.reason}"

    def _advice(self) -> str:
        return self.spelling.advice_on(self._strays) if self._misspelt > self._count else ""

    def _why_none(self, length: int) -> str:
        units = f"{self.spelling.unit}s"
        if self._places:
            lengths = ", ".join(map(str, sorted(self._places)))
            advice = self._advice() or ("" if self.reading.optional else ": choose with --length")
            lack = f"{self.name} has no words of {length} {units}, only of {lengths}{advice}"
            return "; ".join([lack, *self._lost_to_ij(length)])
        if self._unplayable and len(self._unplayable) >= self._misspelt:
            return f"{self.name} has no words of {MIN_LENGTH} to {MAX_LENGTH} {units}"
        if first := min(self._skips, key=lambda skip: skip.size is None, default=None):
            return f"{self.name} has no usable words; {self._in_full(first)}{self._advice()}"
        return f"{self.name} is empty: it has no words"
