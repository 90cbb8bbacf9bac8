"""Finding words by their letters, as a crossword solver does."""

from tilewise._rules.languages import quoted
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.lexicon import Lexicon
from tilewise._words.wordlist import WordList

BLANKS = ".?_*-"  # Each stands for any tile, unless the game has it as a tile.


def find(lexicon: Lexicon, like: str | None, having: str, without: str) -> set[str]:
    """Return the secrets that fit a pattern, have some letters and lack others."""
    spelling = lexicon.spelling
    placed = {} if like is None else _placed(lexicon, like)
    wanted, unwanted = _tiles(lexicon, having, "--with"), _tiles(lexicon, without, "--without")
    for tile in unwanted:
        if tile in wanted or tile in placed.values():
            other = "--with" if tile in wanted else "--like"
            raise TilewiseError(f"{quoted(tile)} is in both {other} and --without")
    words = WordList(lexicon.secrets, language=spelling.language, tiles=spelling.tiles)
    for place, tile in placed.items():
        words = words.at(tile, place)
    return set(words.containing(wanted).without(unwanted))


def _placed(lexicon: Lexicon, pattern: str) -> dict[int, str]:
    spelling = lexicon.spelling
    tiles = spelling.partial(pattern.replace("…", "..."))
    if len(tiles) != lexicon.length:
        raise TilewiseError(
            f"--like {quoted(pattern)} has {counted(len(tiles), 'place')}, "
            f"but the words have {lexicon.length}: write . for any {spelling.unit}"
        )
    blanks = set(BLANKS).difference(spelling.tiles)
    placed = {place: tile for place, tile in enumerate(tiles) if tile not in blanks}
    _tiles(lexicon, " ".join(placed.values()), "--like")
    return placed


def _tiles(lexicon: Lexicon, text: str, option: str) -> list[str]:
    """Commas and spaces may part the tiles."""
    spelling = lexicon.spelling
    tiles = [tile for part in text.replace(",", " ").split() for tile in spelling.partial(part)]
    for tile in tiles:
        if tile not in lexicon.tiles and (fault := spelling.fault(tile)):
            raise TilewiseError(f"{option} cannot take {quoted(tile)}: {fault}")
    return tiles
