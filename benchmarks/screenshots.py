"""How often, and how fast, the screenshot reader gets every tile right.

    python benchmarks/screenshots.py [FOLDER] [--boards N] [--font FILE]...

Drawn boards have known rows. A real screenshot in FOLDER has none, so its spoiled copies are
held against the reading of the original.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image

import tilewise
from tilewise._pictures import read_picture

sys.path.append(str(Path(__file__).parents[1] / "tests/pictures"))
import drawn_boards as drawn

COPIES = {
    "300 px wide": lambda picture: drawn.saved(drawn.scaled(picture, 300 / picture.width)),
    "JPEG, quality 30": lambda picture: drawn.saved(picture, "JPEG", quality=30),
    "dimmed JPEG": lambda picture: drawn.saved(drawn.dimmed(picture), "JPEG", quality=70),
    "half-size JPEG": lambda picture: drawn.saved(drawn.scaled(picture, 0.5), "JPEG", quality=60),
}
OUTCOMES = ("right", "right, with a doubt", "wrong, with a doubt", "refused", "silently wrong")


def outcome(file: bytes, clues: tuple[tilewise.Clue, ...], game: tilewise.Game) -> str:
    try:
        reading = read_picture(file, game)
    except tilewise.TilewiseError:
        return "refused"
    if reading.clues == clues:
        return "right, with a doubt" if reading.doubts else "right"
    return "wrong, with a doubt" if reading.doubts else "silently wrong"


def drawn_case(seed: int, fonts: list[Path], words: list[str]) -> tuple[str, bytes, tuple]:
    random = Random(seed)
    clues = drawn.random_clues(random, words)
    name, theme = random.choice(list(drawn.THEMES.items()))
    toast = (random.uniform(1, 2.2), random.uniform(0.2, 0.6)) if seed % 5 == 0 else None
    typed = random.choice(words)[: random.randint(0, 5)] if clues[-1].marks != "GGGGG" else ""
    keyboard = random.random() < 0.5
    picture = drawn.draw(
        clues, random.choice(fonts), theme, typed=typed, toast=toast, keyboard=keyboard
    )
    picture = random.choice([drawn.board_only, drawn.on_desktop, Image.Image.copy])(picture)
    picture = drawn.scaled(picture, random.uniform(0.25, 0.8))
    if random.random() < 0.25:
        picture = drawn.dimmed(picture, random.choice(["#000", theme.page]))
    file = drawn.saved(picture, random.choice(["BMP", "JPEG"]), quality=random.randint(40, 90))
    return "drawn, under a toast" if toast else f"drawn, {name}", file, clues


def seconds(function, *arguments) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, help="real screenshots")
    parser.add_argument("--boards", type=int, default=300, help="how many to draw")
    parser.add_argument("--font", type=Path, action="append", help="a font to draw them in")
    options = parser.parse_args()
    game = tilewise.Game(threads=1)
    words = list(game.candidates[:2000])
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(options.boards):
        name, file, clues = drawn_case(seed, options.font or drawn.installed_fonts(), words)
        tallies[name][outcome(file, clues, game)] += 1
    reads, suggestions = [], []
    for path in sorted(options.folder.iterdir()) if options.folder else ():
        try:
            clues = read_picture(path, game).clues
        except tilewise.TilewiseError as error:
            print(f"{path.name}: {error}")
            continue
        reads.append(seconds(read_picture, path, game))
        suggestions.append(seconds(tilewise.suggest, game.after(clues[0])))
        for name, spoil in COPIES.items():
            file = spoil(Image.open(path).convert("RGB"))
            tallies[f"real, {name}"][outcome(file, clues, game)] += 1
    print("| pictures |", " | ".join(OUTCOMES), "|\n" + "|---" * 6 + "|")
    for name, tally in sorted(tallies.items()):
        print(f"| {name} |", " | ".join(str(tally[each]) for each in OUTCOMES), "|")
    if reads:
        print(f"median CPU time to decode and read: {1000 * median(reads):.0f} ms")
        print(f"to suggest each board's second guess: {1000 * median(suggestions):.0f} ms")


if __name__ == "__main__":
    main()
