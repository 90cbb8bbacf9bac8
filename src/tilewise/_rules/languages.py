"""From text to tiles: letter case, accents and keyboards, by language."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from tilewise._util.errors import TilewiseError, require_choice
from tilewise._util.wording import counted

MIN_LENGTH, MAX_LENGTH = 2, 15

# A language's keyboard lists its letters: an accented letter that is not on it loses its accent.
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_KEYBOARDS = {
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß",
    "en": _QWERTY,
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "it": _QWERTY,
    "pt": _QWERTY,
    "tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
}
LANGUAGES = tuple(_KEYBOARDS)
_SCRIPT_KEYBOARDS = (_QWERTY, "йцукенгшщзхъ фывапролджэ ячсмитьбю", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
_SPARE_ROW = 10

_LIGATURES = {"œ": "oe", "æ": "ae"}
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_FILED_UNDER = {"ß": "ss", "ı": "h\uffff", "ł": "l\uffff", "đ": "d\uffff", "ё": "е\uffff"}


def check_language(language: str | None) -> None:
    if language is not None:
        require_choice("language", language, LANGUAGES)


def normalise(text: str, language: str | None = None) -> str:
    """Return `text` in lower case with one code point a letter. It need not be a valid word."""
    check_language(language)
    if text.isascii() and language != "tr":
        return text.lower()
    # Letter by letter, since `str.lower` writes a sigma by its place and İ as two code points.
    composed = unicodedata.normalize("NFC", text)
    return unicodedata.normalize("NFC", composed.translate(_folding(language)))


class _Folding(dict[int, str]):
    """A table for `str.translate` that fills itself as letters turn up."""

    def __init__(self, language: str | None) -> None:
        self._language = language

    def __missing__(self, code: int) -> str:
        self[code] = _fold(chr(code), self._language)
        return self[code]


_folding = cache(_Folding)


def _fold(char: str, language: str | None) -> str:
    if char in _INVISIBLE or _is_vowel_point(char):
        return ""
    if char == "I" and language == "tr":
        return "ı"
    if "ﬀ" <= char <= "ﬆ" or "Ａ" <= char <= "ｚ":  # Typographic ligatures and full-width forms.
        return normalise(unicodedata.normalize("NFKC", char), language)
    char = {"İ": "i", "ς": "σ"}.get(char) or char.lower()
    if language is None or char in _KEYBOARDS[language]:
        return char
    bare = "".join(part for part in unicodedata.normalize("NFD", char) if not _is_accent(part))
    return _LIGATURES.get(bare, bare)


def _is_accent(char: str) -> bool:
    return "\u0300" <= char <= "\u036f"


def _is_vowel_point(char: str) -> bool:
    """Hebrew and Arabic may be written with or without these, and games leave them out."""
    return "\u0591" <= char <= "\u0670" and unicodedata.category(char) == "Mn"


def _is_tile(char: str) -> bool:
    """Letters are tiles, and so are the vowel signs of scripts such as Devanagari and Thai."""
    return char.isalpha() or (
        unicodedata.category(char) in ("Mn", "Mc")
        and not unicodedata.name(char, "").startswith(("COMBINING", "VARIATION"))
    )


def spelling_fault(word: str) -> str | None:
    """Say why a normalised text is not made of tiles, or return None if it is."""
    if word.isalpha():
        return None
    if not word:
        return "it is empty"
    for place, char in enumerate(word):
        if place and _is_accent(char):
            return f"{word[place - 1 : place + 1]!r} has no form as a single letter"
        if not (_is_tile(char) if place else char.isalpha()):
            return f"{char!r} is not a letter"
    return None


def quoted(text: str) -> str:
    """Quote users' text for a message: short, with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def parse_tiles(text: str, language: str | None = None) -> str:
    """Return the normal form of a word of any length, or raise TilewiseError saying why not."""
    if not isinstance(text, str):
        raise TilewiseError(f"a word must be text; got {type(text).__name__}")
    word = normalise(text, language).strip()
    if fault := spelling_fault(word):
        raise TilewiseError(f"{quoted(text)} is not a word: {fault}")
    return word


def parse_word(text: str, language: str | None = None, length: int | None = None) -> str:
    """Like `parse_tiles`, for a word that a game can have: of `length` letters, or 2 to 15."""
    word = parse_tiles(text, language)
    size = f"{quoted(word)} has {counted(len(word), 'letter')}"
    if length is not None and len(word) != length:
        raise TilewiseError(f"{size}, not {length}")
    if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        raise TilewiseError(f"{size}; a word has {MIN_LENGTH} to {MAX_LENGTH}")
    return word


def capital(text: str, language: str | None = None) -> str:
    """Return `text` in upper case, still one code point a tile (`str.upper` turns ß into SS)."""
    special = {"ß": "ẞ", "i": "İ"} if language == "tr" else {"ß": "ẞ"}
    return "".join(
        special.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter)
        for letter in text
    )


def alphabetical(letters: Iterable[str]) -> str:
    """Order letters as a dictionary would, each accented one after its plain form."""
    return "".join(
        sorted(letters, key=lambda c: _FILED_UNDER.get(c) or unicodedata.normalize("NFD", c))
    )


def keyboard_rows(alphabet: str, language: str | None) -> tuple[str, ...]:
    """Lay out exactly the letters of `alphabet`: on a familiar keyboard, the rest in rows below."""
    check_language(language)
    letters = set(alphabet)
    layouts = (_KEYBOARDS[language],) if language else _SCRIPT_KEYBOARDS
    layout = max(layouts, key=lambda layout: len(letters.intersection(layout)))
    rows = ["".join(key for key in row if key in letters) for row in layout.split()]
    spare = "".join(letter for letter in alphabet if letter not in layout)
    rows += [spare[start : start + _SPARE_ROW] for start in range(0, len(spare), _SPARE_ROW)]
    return tuple(filter(None, rows))
