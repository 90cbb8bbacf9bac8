"""Add later days to the bundled past answers, and bring the book and its witnesses up to date.

    python scripts/add_answers.py FILE
    python scripts/add_answers.py --fetch [--source URL]

FILE is anything that `--past` reads. `--fetch` asks for the missing days that have ended in every
time zone. If some fail it says so and adds the rest. With no new day, no file is changed.
"""

import argparse
import subprocess
import sys
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tilewise import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._words import bundled
from tilewise._words.daily.dates import date_of, number_of
from tilewise._words.daily.fetching import SOURCE, fetch
from tilewise._words.daily.known import gathered

BUNDLED = Path(bundled.__file__).parent / "data" / "past-answers.txt"
LAST_ZONE = timedelta(hours=-12)


def from_file(file: str) -> dict[int, str]:
    past = gathered(file)
    if past.warnings:  # A row was skipped, or differs from a bundled answer.
        raise TilewiseError(f"nothing was added, for this warning: {past.warnings[0]}")
    return dict(past.given)


def from_source(known: Mapping[int, str], source: str, now: datetime) -> dict[int, str]:
    ended = range(number_of((now.astimezone(UTC) + LAST_ZONE).date()))
    accepted, answers = set(bundled.game_guesses("nyt").words), {}
    try:
        for day, word in fetch([day for day in ended if day not in known], source):
            if word in accepted:
                answers[day] = word
            else:
                print(f"warning: {word}, of {date_of(day)}, is not on the list", file=sys.stderr)
    except TilewiseError as error:
        if not answers:
            raise
        print(f"warning: {error}", file=sys.stderr)
    return answers


def bundle(answers: Mapping[int, str]) -> None:
    words = (answers.get(day, bundled.UNKNOWN) for day in range(max(answers) + 1))
    write_atomically(BUNDLED, "".join(f"{word}\n" for word in words))
    # In a process of its own, since this one has cached the old answers.
    subprocess.run([sys.executable, Path(__file__).with_name("build_book.py"), "daily"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Add later days to the bundled past answers.")
    way = parser.add_mutually_exclusive_group(required=True)
    way.add_argument("file", metavar="FILE", nargs="?", help="answers with their days")
    way.add_argument("--fetch", action="store_true", help="ask the game's own server")
    parser.add_argument("--source", metavar="URL", default=SOURCE, help="or ask this one")
    options, known = parser.parse_args(), bundled.past_answers()
    try:
        if options.fetch:
            answers = {**known, **from_source(known, options.source, datetime.now(UTC))}
        else:
            answers = {**known, **from_file(options.file)}
    except TilewiseError as error:
        raise SystemExit(f"error: {error}") from None
    if answers != known:
        bundle(answers)
    print(f"The past answers end on {date_of(max(answers))}.")


if __name__ == "__main__":
    main()
