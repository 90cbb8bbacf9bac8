"""How one game writes its words, and how a word falls into tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from tilewise._rules import languages


class Spelling(NamedTuple):
    """Words travel as the text that people read. Only `split` knows where their tiles part."""

    language: str | None = None

    def word(self, text: str, length: int | None = None) -> str:
        """Return the normal form of a word of `length` tiles, or raise TilewiseError."""
        return languages.parse_word(text, self.language, length)

    def split(self, word: str) -> Sequence[str]:
        """Return the tiles of a word in normal form. Tiles that count as the same are equal."""
        return word

    def capital(self, text: str) -> str:
        return languages.capital(text, self.language)

    def keyboard(self, tiles: Sequence[str]) -> Sequence[Sequence[str]]:
        """Lay out these tiles in rows."""
        return languages.keyboard_rows("".join(tiles), self.language)
