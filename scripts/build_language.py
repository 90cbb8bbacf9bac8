"""Derive the bundled lists of languages other than English.

    python scripts/build_language.py [CODE...] [--dictionary FILE]

docs/games.md says what to install first.
"""

import argparse
import json
import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from build_openers import write_openers
from dictionaries import NODE_MODULES, SOURCES, Form, Source, lines, tagged
from wordfreq import get_frequency_dict

from tilewise._rules.languages import KEYBOARDS
from tilewise._rules.spelling import Spelling
from tilewise._words import bundled, registry

FULL_WEIGHT = 10_000
ZIPF_SPREAD = 0.4  # Well below the half, each such step divides the weight by e.
STRAY = 0.02
OFFENSIVE = 0.1
FOREIGN_ZIPF = 3.0  # What counts of a word that English uses as often: mostly names.
MOST_WORDS = 20_000  # Ranking takes time in proportion to the square of this.


class Entry(NamedTuple):
    word: str  # As it is typed.
    spelled: str
    weight: float
    everyday: bool
    offensive: bool


def zipf(frequency: float) -> float:
    """Return log10 of the uses in a billion words."""
    return math.log10(frequency) + 9 if frequency else 0


def offensive_words(code: str) -> list[str]:
    return json.loads((NODE_MODULES / f"naughty-words/{code}.json").read_bytes())


def entries(code: str, source: Source) -> Iterator[Entry]:
    """Weigh every word of the language's lengths."""
    language = registry.LANGUAGES[code]
    spelling, keys = Spelling(code, language.tiles), set(KEYBOARDS[code]) - {" "}
    frequencies, english = get_frequency_dict(code), get_frequency_dict("en")
    offensive, rare = set(map(spelling.normalise, offensive_words(code))), source.rare_zipfs()
    strays = (word for word, uses in frequencies.items() if zipf(uses) >= source.stray_zipf)

    # Each typed word's spellings, with their surest form and their share of the games.
    spellings: dict[str, dict[str, tuple[Form, float]]] = defaultdict(dict)
    for spelled, form in chain(source.read(), tagged(strays, Form.STRAY)):
        if len(spelled) <= language.lengths[-1] and spelled.islower():
            for word, share in source.typings(spelling.normalise(spelled)).items():
                if len(word) in language.lengths and keys.issuperset(word):
                    known = spellings[word]
                    known[spelled] = min((form, share), known.get(spelled, (form, share)))

    factors = {
        Form.HEADWORD: 1,
        Form.INFLECTED: source.inflected,
        Form.UNSURE: source.unsure,
        Form.STRAY: STRAY,
    }
    for word, known in spellings.items():
        uses = Counter({spelled: frequencies.get(spelled.casefold(), 0) for spelled in known})
        spelled = min(
            known, key=lambda one: (known[one][0] is Form.STRAY, -uses[one], known[one], one)
        )
        form, share = min(form for form, _ in known.values()), known[spelled][1]
        usual = zipf(uses[spelled]) or rare.get(spelled, 0)
        is_foreign = english.get(word, 0) >= uses[spelled] > 0
        if is_foreign:
            usual = min(usual, FOREIGN_ZIPF if form < Form.STRAY else 2)
        weight = FULL_WEIGHT / (1 + math.exp((source.half_zipf - usual) / ZIPF_SPREAD))
        weight *= factors[form] * share * (OFFENSIVE if word in offensive else 1)
        is_plain = share == 1 and not is_foreign and word not in offensive
        everyday = form < Form.UNSURE and is_plain and usual >= source.everyday_zipf
        spelled = spelled if spelling.normalise(spelled) == word else word
        yield Entry(word, spelled, weight, everyday, word in offensive)


def rounded(entry: Entry) -> int:
    """Round to two digits, which is all that the estimate is worth, and to at least 1."""
    return max(1, round(float(f"{entry.weight:.2g}")))


def as_text(words: Iterable[str]) -> str:
    return textwrap.fill(" ".join(words), 100) + "\n"


def build(code: str, source: Source) -> Iterator[tuple[str, str]]:
    """Yield the name and text of each of a language's files."""
    ranked = sorted(entries(code, source), key=lambda entry: (-entry.weight, entry.word))
    for length in registry.LANGUAGES[code].lengths:
        kept = sorted([entry for entry in ranked if len(entry.word) == length][:MOST_WORDS])
        by_weight = groupby(sorted(kept, key=rounded, reverse=True), rounded)
        parts = {
            "weights": "".join(
                f"{weight} {' '.join(entry.word for entry in group)}\n"
                for weight, group in by_weight
            ),
            "everyday": as_text(entry.word for entry in kept if entry.everyday),
            "offensive": as_text(entry.word for entry in kept if entry.offensive),
            "spellings": as_text(
                f"{entry.word}={entry.spelled}" for entry in kept if entry.spelled != entry.word
            ),
        }
        for part, text in parts.items():
            yield registry.Bundle(code, length).file(part), text


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the lists of other languages.")
    parser.add_argument("codes", nargs="*", metavar="CODE", default=list(SOURCES))
    parser.add_argument("--dictionary", type=Path, help="a new language's words, one a line")
    options = parser.parse_args()
    given = Source(lambda: tagged(lines(options.dictionary), Form.HEADWORD))
    for code in options.codes:
        if code not in registry.LANGUAGES:
            parser.error(f"first add {code} to src/tilewise/_words/registry.py")
        if not (source := given if options.dictionary else SOURCES.get(code)):
            parser.error(f"give the words of {code} with --dictionary FILE")
        for name, text in build(code, source):
            Path(bundled.DATA, f"{name}.txt").write_bytes(text.encode())
    write_openers(options.codes)


if __name__ == "__main__":
    main()
