"""Derive the bundled lists of languages other than English.

    python scripts/build_language.py [CODE...] [--dictionary FILE]

docs/games.md says what to install first.
"""

import argparse
import json
import math
import textwrap
from collections import defaultdict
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
STRAY = 0.01
OFFENSIVE = 0.1
# The most that counts of the frequency of a name, or of a word that English uses as often.
NAME_ZIPF, STRAY_NAME_ZIPF = 3, 2
MOST_WORDS = 20_000  # Ranking takes time in proportion to the square of this.


class Listing(NamedTuple):
    form: Form
    share: float  # Of the games, those that type it this way.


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
    lists = {path.stem: path for path in (NODE_MODULES / "naughty-words").iterdir()}
    return json.loads(lists[code].read_bytes()) if code in lists else []


def spellings_by_word(code: str, source: Source) -> dict[str, dict[str, Listing]]:
    """Return each word as it is typed, with the true spellings that it stands for."""
    language = registry.LANGUAGES[code]
    spelling, keys = Spelling(code, language.tiles), set(KEYBOARDS[code]) - {" "}
    frequencies = get_frequency_dict(code)
    strays = (word for word, uses in frequencies.items() if zipf(uses) >= source.stray_zipf)
    found: dict[str, dict[str, Listing]] = defaultdict(dict)
    for spelled, form in chain(source.read(), tagged(strays, Form.STRAY)):
        if len(spelled) <= language.lengths[-1] and spelled.islower():
            for word, share in source.typings(spelling.normalise(spelled)).items():
                if len(word) in language.lengths and keys.issuperset(word):
                    listing = Listing(form, share)
                    found[word][spelled] = min(listing, found[word].get(spelled, listing))
    return found


def entries(code: str, source: Source) -> Iterator[Entry]:
    """Weigh each word by its commonest spelling, and by the surest form of any."""
    normalise = Spelling(code).normalise
    frequencies, english = get_frequency_dict(code), get_frequency_dict("en")
    offensive = set(map(normalise, offensive_words(code)))
    names, rare = source.names(), source.rare_zipfs()
    factors = dict(zip(Form, (1, source.inflected, source.unsure, STRAY), strict=True))
    for word, listings in spellings_by_word(code, source).items():
        uses = {spelled: frequencies.get(spelled.casefold(), 0) for spelled in listings}
        *_, (_, share), spelled = min(
            (listing.form is Form.STRAY, -uses[spelled], listing, spelled)
            for spelled, listing in listings.items()
        )
        form = min(listings.values()).form
        usual = zipf(uses[spelled]) or rare.get(spelled, 0)
        if is_name := word in names or english.get(word, 0) >= uses[spelled] > 0:
            usual = min(usual, STRAY_NAME_ZIPF if form is Form.STRAY else NAME_ZIPF)
        weight = FULL_WEIGHT / (1 + math.exp((source.half_zipf - usual) / source.spread))
        weight *= factors[form] * share * (OFFENSIVE if word in offensive else 1)
        is_plain = form < Form.UNSURE and share == 1 and not is_name and word not in offensive
        shown = spelled if normalise(spelled) == word else word  # Käse cannot be typed for kaese.
        everyday = is_plain and usual >= source.everyday_zipf
        yield Entry(word, shown, weight, everyday, word in offensive)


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
