"""A user's list as it is being read: its words, their weights, and what was skipped."""

from collections import defaultdict

from tilewise._rules.languages import MAX_LENGTH, MIN_LENGTH, quoted
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.bundled import DEFAULT_LENGTH
from tilewise._words.files.weights import whole_weights
from tilewise._words.source import MAX_WORDS, WordSet

_MOST_REPORTS = 10
_MOST_NUMBERS = 5


class UserList:
    """Words of any length. Each has a place: its line in a file, or its number among items."""

    def __init__(self, name: str, label: str, spelling: Spelling, *, optional: bool) -> None:
        self.name = name
        self.unit = "line"
        self._label = label
        self.spelling = spelling
        self._optional = optional  # A list of words to leave out may have none that matter.
        self._places: defaultdict[int, dict[str, int]] = defaultdict(dict)  # By length.
        self._count = 0
        self._weights: dict[str, float] = {}
        self._weighed: set[tuple[str, float]] = set()
        self._unplayable: list[int] = []  # Too short or too long for any game.
        self._unweighed: list[int] = []
        self._repeated: list[int] = []
        self._reports: list[str] = []
        self._unreported: list[int] = []
        self._notes: list[str] = []

    def add(self, place: int, text: str, weight: float | None = None) -> None:
        """Take a word, or report why not. A weight of zero marks it as the least likely."""
        word = self.spelling.normalise(text)
        if fault := self.spelling.fault(word):
            self.skip(place, text, fault)
        elif not MIN_LENGTH <= (size := self.spelling.size(word)) <= MAX_LENGTH:
            self._unplayable.append(place)
        else:
            if word not in (places := self._places[size]):
                places[word] = place
                self._count += 1
                if self._count > MAX_WORDS:
                    raise self.error(f"it has more than the limit of {MAX_WORDS:,} words")
            if weight is not None:
                self._weigh(place, word, text, weight)

    def _weigh(self, place: int, word: str, text: str, weight: float) -> None:
        if (text, weight) in self._weighed:  # A repeated row says nothing new.
            return
        self._weighed.add((text, weight))
        if not weight:
            self._unweighed.append(place)
        elif self._weights.get(word):
            self._repeated.append(place)
        self._weights[word] = self._weights.get(word, 0) + weight

    def skip(self, place: int, text: str, reason: str) -> None:
        if len(self._reports) < _MOST_REPORTS:
            self._reports.append(f"{self.unit} {place}: skipped {quoted(text)}: {reason}")
        else:
            self._unreported.append(place)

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
        warnings = [f"{self.name}, {report}" for report in self._reports]
        if self._unreported:
            more = f"{len(self._unreported):,} more"
            warnings.append(f"{self.name}: skipped {more} ({self._at(self._unreported)})")
        if length not in self._places:
            if not self._optional:
                raise TilewiseError(self._why_none(length))
            return None, [self._why_none(length)]
        warnings += self._notes + self._summaries(length)
        words = tuple(sorted(self._places[length]))
        weights = whole_weights({word: self._weights.get(word, 0) for word in words})
        return WordSet(self._label, words, length, weights), warnings

    def _summaries(self, length: int) -> list[str]:
        groups = (places for size, places in self._places.items() if size != length)
        others = [place for places in groups for place in places.values()] + self._unplayable
        count = counted(len(others), "word")
        summaries = {
            f"skipped {count} not of {length} letters": others,
            "words with no weight, or zero, are kept as the least likely": self._unweighed,
            "the weights of repeated words are added up": self._repeated,
        }
        return [f"{self.name}: {text} ({self._at(at)})" for text, at in summaries.items() if at]

    def _at(self, places: list[int]) -> str:
        distinct = sorted(set(places))
        numbers = ", ".join(map(str, distinct[:_MOST_NUMBERS]))
        rest = ", ..." * (len(distinct) > _MOST_NUMBERS)
        return f"{self.unit}{'s' * (len(distinct) > 1)} {numbers}{rest}"

    def _why_none(self, length: int) -> str:
        if self._places:
            lengths = ", ".join(map(str, sorted(self._places)))
            advice = "" if self._optional else ": choose with --length"
            return f"{self.name} has no words of {length} letters, only of {lengths}{advice}"
        if self._unplayable:
            return f"{self.name} has no words of {MIN_LENGTH} to {MAX_LENGTH} letters"
        if self._reports:
            return f"{self.name} has no usable words; {self._reports[0]}"
        return f"{self.name} is empty: it has no words"
