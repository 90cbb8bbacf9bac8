"""How one game writes its words, and how a word falls into tiles.

A word travels as the text that people read, in one normal form: radijs, 12+35=47, שלום, 사람.
Only a `Spelling` knows where its tiles part, and which of them count as the same.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from tilewise._rules import languages
from tilewise._rules.languages import MAX_LENGTH, MIN_LENGTH, quoted
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted

if TYPE_CHECKING:
    from tilewise._rules.hangul import Hangul

DIGITS = "0123456789"
MAX_DECLARED = 1000
MAX_GROUP = 8  # The most characters on one tile.

_MOST_ADVISED = 30
_OWN_GROUPS = {"nl": ("ij",)}
_FINAL_FORMS = dict(zip("כמנפצ", "ךםןףץ", strict=True))
_WITHOUT_FINAL_FORMS = str.maketrans({final: usual for usual, final in _FINAL_FORMS.items()})
_JOINERS = "'’·"  # These may stand within a group, as in Breton's c'h.


class Spelling:
    """A language's rules, and the further tiles that a game declares. It never changes.

    `tiles` is text as `--tiles` takes it, or the tiles one by one.
    """

    def __init__(
        self,
        language: str | None = None,
        tiles: str | Iterable[str] | None = None,
        listed: Iterable[str] = (),
    ) -> None:
        languages.check_language(language)
        self.language = language
        self.tiles = _declared(tiles, language)
        self._listed = tuple(listed)
        # Declaring the letters of a language's own group, as in `i,j`, parts them.
        own = (one for one in _OWN_GROUPS.get(language or "", ()) if not {*one} <= {*self.tiles})
        groups = {*own, *(tile for tile in self.tiles if len(tile) > 1)}
        self.groups = sorted(groups, key=lambda group: (-len(group), group))  # Longest first.
        self._kept = frozenset("".join(self.tiles))
        # Whether a word is its own sequence of tiles, one a character.
        self.is_simple = not groups and language not in ("he", "ko")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spelling) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.language, self.tiles))

    def __reduce__(self) -> tuple[object, ...]:
        return Spelling, (self.language, self.tiles, self._listed)

    def __repr__(self) -> str:
        return f"Spelling({self.language!r}, {self.option!r})"

    @property
    def option(self) -> str | None:
        """The declared tiles as `--tiles` takes them."""
        symbols = "".join(tile for tile in self.tiles if not tile[0].isalpha())
        lettered = [tile for tile in self.tiles if tile[0].isalpha()]
        return ",".join(filter(None, [symbols, *lettered])) or None

    @property
    def unit(self) -> str:
        """What messages count a word's length in."""
        return "letter" if not self.groups and all(map(str.isalpha, self.tiles)) else "tile"

    # From text to words.

    def normalise(self, text: str) -> str:
        """Return the normal form of any text. It need not be a valid word."""
        text = languages.normalise(text, self.language, self._kept).strip()
        if self.language == "he":
            text = text.translate(_WITHOUT_FINAL_FORMS)
            return text[:-1] + _FINAL_FORMS.get(text[-1:], text[-1:])
        if self.language == "ko":
            letters = text.translate(self._hangul)
            is_composed = all("가" <= char <= "힣" for char in text)
            return self._by_letters.get(letters) or (
                text if is_composed else self._hangul.compose(letters)
            )
        return text

    def fault(self, word: str) -> str | None:
        """Say why text in normal form is not made of tiles, or return None if it is."""
        if word.isalpha() or not self.tiles:
            return languages.spelling_fault(word)
        letters = "".join("a" if tile in self._declared else tile for tile in self.split(word))
        return languages.spelling_fault(letters, "a letter or one of the tiles")

    def any_word(self, text: str) -> str:
        """Return the normal form of a word of any length, or raise TilewiseError saying why not."""
        if not isinstance(text, str):
            raise TilewiseError(f"a word must be text; got {type(text).__name__}")
        word = self.normalise(text)
        if fault := self.fault(word):
            word = self.normalise(_undecorated(text))
            if self.fault(word):
                raise TilewiseError(f"{quoted(text)} is not a word: {fault}")
        return word

    def word(self, text: str, length: int | None = None) -> str:
        """Like `any_word`, for a word that a game can have: of `length` tiles, or 2 to 15."""
        word = self.any_word(text)
        size = self.size(word)
        if size != (length or size) or not MIN_LENGTH <= size <= MAX_LENGTH:
            wanted = f", not {length}" if length else f"; a word has {MIN_LENGTH} to {MAX_LENGTH}"
            raise TilewiseError(f"{quoted(word)} has {counted(size, self.unit)}{wanted}")
        return word

    def advice_on(self, characters: Iterable[str]) -> str:
        """Return a clause that names the option which would make tiles of these, if one would."""
        import shlex

        symbols = {char for char in set(characters) - {" ", ","} if self.fault("a" + char)}
        if not 0 < len(symbols) <= _MOST_ADVISED or not "".join(symbols).isprintable():
            return ""
        digits = "" if symbols.isdisjoint(DIGITS) else DIGITS
        new = digits + "".join(sorted(symbols.difference(DIGITS)))
        option = shlex.quote(",".join(filter(None, [new, self.option])))
        joint = "=" if new.startswith("-") else " "
        return f"; to play with the symbols {new}, add --tiles{joint}{option}"

    def knowing(self, words: Iterable[str]) -> "Spelling":
        """Return the spelling that writes tiles as the first of these words that has them.

        Only Korean needs it, where ㅌㅗㄱㄱㅣ could be 토끼 or 톡기.
        """
        if self.language != "ko":
            return self
        first: dict[str, str] = {}
        for word in words:
            first.setdefault(word.translate(self._hangul), word)
        doubtful = (word for letters, word in first.items() if re.search(r"(.)\1", letters))
        return Spelling(self.language, self.tiles, sorted(doubtful))

    # Between words and tiles.

    def split(self, word: str) -> Sequence[str]:
        """Return the tiles of a word in normal form. Tiles that count as the same are equal."""
        if self.is_simple:
            return word
        if self.language == "he":
            word = word.translate(_WITHOUT_FINAL_FORMS)
        elif self.language == "ko":
            word = word.translate(self._hangul)
        return tuple(self._tile.findall(word)) if self.groups else word

    def size(self, word: str) -> int:
        return len(self.split(word))

    def partial(self, text: str) -> tuple[str, ...]:
        """Return the tiles of any text, such as `ra..ij.`. What is no tile stands for itself."""
        return tuple(self.split(self.normalise(text)))

    def join(self, tiles: Iterable[str]) -> str:
        """Return the word, in normal form, that these tiles spell."""
        return self.normalise("".join(tiles))

    def alphabet(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return the tiles that the words use, in display order."""
        from tilewise._rules.keyboards import alphabetical

        split = map(self.split, words)
        return alphabetical(set("".join(words) if self.is_simple else chain.from_iterable(split)))

    # Showing words.

    def shown(self, word: str) -> tuple[str, ...]:
        """Return what each tile of a word shows. A Hebrew word ends in a final form."""
        *tiles, last = self.split(word) or [""]
        if self.language == "he":
            last = _FINAL_FORMS.get(last, last)
        return (*tiles, last) if word else ()

    def capital(self, text: str) -> str:
        return languages.capital(text, self.language)

    def right_to_left(self, text: str) -> bool:
        """Say whether the first tile of a word like this stands on the right."""
        return self.language == "he" or (
            not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
        )

    def keyboard(self, tiles: Sequence[str]) -> tuple[tuple[str, ...], ...]:
        """Lay out these tiles in rows of keys, each row from left to right in any script."""
        from tilewise._rules.keyboards import rows_of

        return rows_of(tiles, self.language)

    @cached_property
    def _declared(self) -> frozenset[str]:
        return frozenset(self.tiles)

    @cached_property
    def _tile(self) -> re.Pattern[str]:
        """Matches the longest tile that begins here."""
        return re.compile("|".join([*map(re.escape, self.groups), "."]), re.DOTALL)

    @cached_property
    def _hangul(self) -> "Hangul":
        from tilewise._rules.hangul import Hangul

        return Hangul(whole=self._declared)

    @cached_property
    def _by_letters(self) -> dict[str, str]:
        return {word.translate(self._hangul): word for word in self._listed}


def _declared(tiles: str | Iterable[str] | None, language: str | None) -> tuple[str, ...]:
    """Return the tiles that the option names: distinct, in lower case and sorted."""
    if tiles is None:
        return ()
    if isinstance(tiles, str):
        parts = languages.lower(tiles, language).replace(",", " ").split()
        found = [tile for part in parts for tile in ([part] if _is_group(part) else part)]
    else:
        given = list(tiles) if isinstance(tiles, Iterable) else [tiles]
        if not all(isinstance(tile, str) for tile in given):
            raise TilewiseError(f"tiles must be text, such as 'ch,ll'; got {given[:3]!r}")
        found = [languages.lower(tile, language) for tile in given]
    for tile in found:
        if len(tile) > MAX_GROUP:
            raise TilewiseError(
                f"{quoted(tile)} is too long for one tile, which holds {MAX_GROUP} letters: "
                "part the groups with commas, as in ch,dd,ll"
            )
        is_visible = tile.isprintable() and tile.strip(" ,")
        if not is_visible or (len(tile) > 1 and not _is_group(tile)):
            raise TilewiseError(
                f"{quoted(tile)} cannot be a tile: a tile is one visible symbol other than "
                "a comma, or a group of letters"
            )
    if len(set(found)) > MAX_DECLARED:
        raise TilewiseError(f"at most {MAX_DECLARED:,} tiles can be declared")
    return tuple(sorted(set(found)))


def _is_group(text: str) -> bool:
    return text[0].isalpha() and all(
        char in _JOINERS or unicodedata.category(char)[0] in "LM" for char in text
    )


def _undecorated(text: str) -> str:
    """Undo how language models set off a guess: `[crane]`, `**crane**`, `S L A T E`."""
    if wrapped := re.fullmatch(
        r"""\s*(?:<\w+>|\\\w+\{|[\[(*`"'“$])+(.+?)(?:</\w+>|[\])}*`"'”$])+\s*""", text[:99]
    ):
        text = wrapped[1]
    is_spelled_out = re.fullmatch(r"\s*[^\W_](?:(?:[ -]|\] ?\[)[^\W_])+\s*", text)
    return re.sub(r"[\W_]", "", text) if is_spelled_out else text
