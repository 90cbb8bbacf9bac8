"""Finding words by their letters, as a crossword solver does."""

from tilewise._rules import Kind
from tilewise._rules.languages import quoted
from tilewise._rules.patterns import fitting, read_pattern, read_tiles
from tilewise._util.errors import TilewiseError
from tilewise._words.lexicon import Lexicon
from tilewise._words.wordlist import WordList


def find(lexicon: Lexicon, like: str | None, having: str, without: str) -> set[str]:
    """Return the secrets that fit a pattern, have some letters and lack others."""
    spelling = lexicon.spelling
    given = () if like is None else read_pattern(like, spelling, lexicon.length)
    placed = {tile for kind, tile, _ in given if kind is Kind.AT}
    wanted = read_tiles(having, spelling, "--with")
    unwanted = read_tiles(without, spelling, "--without")
    for tile in unwanted:
        if tile in wanted or tile in placed:
            other = "--with" if tile in wanted else "--like"
            raise TilewiseError(f"{quoted(tile)} is in both {other} and --without")
    alike = fitting(lexicon.secrets, given, spelling)
    words = WordList(alike, language=spelling.language, tiles=spelling.tiles)
    return set(words.containing(wanted).without(unwanted))
