"""Derive the bundled weights, frequency rankings and other-length lists.

    python scripts/build_lists.py [--scowl FOLDER] [--output FOLDER]

Needs wordfreq 3.1.1, better-profanity 0.7.0 and SCOWL 2020.12.07 (Debian's `scowl` package).
"""

import argparse
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from statistics import median

from wordfreq import get_frequency_dict

DATA = Path(__file__).resolve().parents[1] / "src" / "tilewise" / "_words" / "data"
SCOWL = Path("/usr/share/dict/scowl")

SURE_WEIGHT = 10_000  # An original answer; at other lengths, any plain word that everyone knows.
OTHER_WEIGHT = 3_000  # The most for any other five-letter word. This sets their share of the mass.

# SCOWL's levels run from 10 (everyday words) to 95 (the most obscure). At each level, this is the
# Zipf frequency (log10 of uses in a billion words) that earns half of the full weight.
HALF_ZIPF = {
    10: 2.0,
    20: 2.0,
    35: 2.0,
    40: 2.1,
    50: 2.3,
    55: 2.6,
    60: 2.8,
    70: 3.3,
    80: 3.9,
    95: 4.6,
}
ZIPF_SPREAD = 0.45  # Well below the half, each such step divides the weight by e.
UNLISTED_LEVEL = 80  # Words that SCOWL lacks are a mix of the obscure and the new.
ORDINARY_LEVEL = 60  # The last level that spelling checkers use.
RARE_ZIPF = 3.0  # Past that level, a higher frequency belongs to a name or a foreign word.

PLURAL = 0.01  # Also "walks".
PAST = 0.03
OTHER_INFLECTION = 0.4  # "tried", "wiser", "going": the original answers have many.
OTHER_SPELLING = 0.3  # Not the usual American one.
OFFENSIVE = 0.1  # On better-profanity's list, which errs on the prudish side.

OTHER_LENGTHS = (4, 6, 7, 8, 9, 10, 11)
LAST_LEVEL = 80
MOST_WORDS = 20_000  # Ranking takes time in proportion to the square of this.


def read_levels(scowl: Path, *patterns: str) -> dict[str, int]:
    """Return the first level of each word in the matching files, without capitals or accents."""
    levels: dict[str, int] = {}
    for level in HALF_ZIPF:
        for pattern in patterns:
            for path in scowl.glob(f"{pattern}.{level}"):
                text = unicodedata.normalize("NFD", path.read_text("utf-8").lower())
                for word in re.sub("[\u0300-\u036f]", "", text).split():
                    if word.isascii() and word.isalpha():
                        levels.setdefault(word, level)
    return levels


class English:
    """What the sources know about English words."""

    def __init__(self, scowl: Path) -> None:
        self.frequencies: dict[str, float] = get_frequency_dict("en", "large")
        self.levels = read_levels(scowl, "*-words")
        self.american = read_levels(scowl, "english-words", "american-words", "variant_1-words")
        self.names = read_levels(scowl, "*-upper", "*-proper-names")
        profanity = files("better_profanity") / "profanity_wordlist.txt"
        self.offensive = set(profanity.read_text("utf-8").splitlines())
        by_level = groupby(self.levels, self.levels.__getitem__)
        self.usual_zipf = {level: median(map(self.zipf, words)) for level, words in by_level}

    def zipf(self, word: str) -> float:
        return math.log10(self.frequencies.get(word, 1e-9)) + 9

    def level(self, word: str) -> int:
        return self.levels.get(word, UNLISTED_LEVEL)

    def familiarity(self, word: str) -> float:
        """Return how well known `word` is as an ordinary lower-case word, from 0 to 1."""
        level, zipf = self.level(word), self.zipf(word)
        if level > ORDINARY_LEVEL:
            zipf = min(zipf, RARE_ZIPF)
        if self.names.get(word, math.inf) <= max(level, ORDINARY_LEVEL):
            zipf = min(zipf, self.usual_zipf[level])  # Frequencies ignore case: "peter", "texas".
        return 1 / (1 + math.exp((HALF_ZIPF[level] - zipf) / ZIPF_SPREAD))

    def inflects(self, word: str, *rules: tuple[str, str]) -> bool:
        """Whether a (pattern, replacement) rule turns `word` into a stem that is as well known."""
        stems = (re.sub(*rule, word) for rule in rules if re.search(rule[0], word))
        level, zipf = max(self.level(word), ORDINARY_LEVEL), max(self.zipf(word) - 0.5, RARE_ZIPF)
        return any(
            len(stem) > 2 and (self.level(stem) <= level or self.zipf(stem) >= zipf)
            for stem in stems
        )

    def form_factor(self, word: str) -> float:
        if self.inflects(word, ("(?<!s)s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y")):
            return PLURAL
        if self.inflects(word, ("ed$", ""), ("(?<![ei])ed$", "e"), (r"(.)\1ed$", r"\1")):
            return PAST
        superlative = word[:-1] + "st" if word.endswith("er") else word
        if self.inflects(word, ("ied$", "y"), ("ing$", ""), ("ing$", "e"), (r"(.)\1ing$", r"\1")):
            return OTHER_INFLECTION
        if superlative in self.levels and self.inflects(
            superlative, ("est$", ""), ("est$", "e"), ("iest$", "y"), (r"(.)\1est$", r"\1")
        ):
            return OTHER_INFLECTION
        return 1

    def plausibility(self, word: str) -> float:
        """Return how likely `word` is as an answer, beside a plain word that everyone knows."""
        is_variant = self.american.get(word, math.inf) > self.levels.get(word, math.inf)
        return (
            self.familiarity(word)
            * self.form_factor(word)
            * (OTHER_SPELLING if is_variant else 1)
            * (OFFENSIVE if word in self.offensive else 1)
        )

    def best_known(self, length: int) -> list[str]:
        words = (w for w, level in self.levels.items() if len(w) == length and level <= LAST_LEVEL)
        return sorted(words, key=lambda word: (-self.familiarity(word), word))[:MOST_WORDS]


def rounded(weight: float) -> int:
    """Round to two digits, which is all that the estimate is worth, and to at least 1."""
    return max(1, round(float(f"{weight:.2g}")))


def weights_text(weights: dict[str, int]) -> str:
    """One line a weight, heaviest first: the weight, then its words in alphabetical order."""
    ranked = sorted(weights, key=lambda word: (-weights[word], word))
    groups = groupby(ranked, weights.__getitem__)
    return "".join(f"{weight} {' '.join(words)}\n" for weight, words in groups)


def common_text(words: Iterable[str], english: English) -> str:
    """One line a frequency, commonest first."""
    ranked = sorted(words, key=lambda word: (-english.zipf(word), word))
    return "".join(f"{' '.join(group)}\n" for _, group in groupby(ranked, english.zipf))


def build(scowl: Path) -> Iterator[tuple[str, str]]:
    """Yield the name and text of every derived file."""
    english = English(scowl)
    answers = set((DATA / "answers-original.txt").read_text("ascii").split())
    lists = {
        5: {
            word: SURE_WEIGHT
            if word in answers
            else rounded(OTHER_WEIGHT * english.plausibility(word))
            for word in (DATA / "guesses-nyt.txt").read_text("ascii").split()
        }
    }
    for length in OTHER_LENGTHS:
        words = english.best_known(length)
        lists[length] = {word: rounded(SURE_WEIGHT * english.plausibility(word)) for word in words}
    for length, weights in lists.items():
        yield f"weights-{length}.txt", weights_text(weights)
        yield f"common-{length}.txt", common_text(weights, english)


def main(description: str, files: Callable[[Path], Iterator[tuple[str, str]]]) -> None:
    """Write the names and texts that `files` derives from SCOWL's folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="SCOWL's word files")
    parser.add_argument("--output", type=Path, default=DATA, help="where to write the lists")
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").exists():
        parser.error(f"SCOWL's word files are not in {options.scowl}")
    options.output.mkdir(parents=True, exist_ok=True)
    for name, text in files(options.scowl):
        (options.output / name).write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main("Derive the bundled weights and word lists.", build)
