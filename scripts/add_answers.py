"""Add later days to the bundled past answers, and bring the daily opening book up to date.

    python scripts/add_answers.py FILE

FILE is anything that `--past` reads.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

from build_book import rebuild

from tilewise import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._words import bundled, read_text
from tilewise._words.daily import past_answers
from tilewise._words.daily.dates import date_of
from tilewise._words.daily.past import read_past

BUNDLED = Path(bundled.__file__).parent / "data" / "past-answers.txt"


def extended(known: Mapping[int, str], file: str) -> dict[int, str]:
    given, warnings = read_past(read_text(file), file, set(bundled.game_guesses("nyt").words))
    if warnings:
        raise TilewiseError(warnings[0])
    answers = dict(known)
    for day, word in given.items():
        if answers.setdefault(day, word) != word:
            raise TilewiseError(f"{file} differs from the bundled answers on {date_of(day)}")
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description="Add later days to the bundled past answers.")
    parser.add_argument("file", metavar="FILE", help="answers with their dates or puzzle numbers")
    try:
        answers = extended(past_answers(), parser.parse_args().file)
    except TilewiseError as error:
        parser.error(str(error))
    words = (answers.get(day, bundled.UNKNOWN) for day in range(max(answers) + 1))
    write_atomically(BUNDLED, "".join(f"{word}\n" for word in words))
    past_answers.cache_clear()
    rebuild(["daily"])
    print(f"The past answers now end on {date_of(max(answers))}.")


if __name__ == "__main__":
    main()
