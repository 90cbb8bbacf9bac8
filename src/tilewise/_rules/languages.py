"""What each language does with letter case and accents, one character at a time."""

import unicodedata
from functools import lru_cache

from tilewise._util.errors import require_choice

MIN_LENGTH, MAX_LENGTH = 2, 15

# A language's keyboard lists its letters: an accented letter that is not on it loses its accent.
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_NORDIC = "qwertyuiopå asdfghjklöä zxcvbnm"
KEYBOARDS = {
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß",
    "el": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "en": _QWERTY,
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "fi": _NORDIC,
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "he": "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "it": _QWERTY,
    "ko": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    "nl": _QWERTY,
    "pl": "qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż",
    "pt": _QWERTY,
    "ru": "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    "sv": _NORDIC,
    "tr": "qwertyuıopğü asdfghjklşi zxcvbnmöç",
}
LANGUAGES = tuple(KEYBOARDS)

_LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij"}
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f"
_DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_TYPESET = {"×": "*", "÷": "/", "−": "-", "–": "-", "’": "'"}


def check_language(language: str | None) -> None:
    if language is not None:
        require_choice("language", language, LANGUAGES)


def normalise(text: str, language: str | None = None, kept: frozenset[str] = frozenset()) -> str:
    """Return `text` in lower case with one code point a letter. It need not be a valid word.

    The characters in `kept` are on tiles of their own, so they keep their accents.
    """
    if text.isascii() and language != "tr":
        return text.lower()
    # Letter by letter, since `str.lower` writes a sigma by its place and İ as two code points.
    composed = unicodedata.normalize("NFC", text)
    return unicodedata.normalize("NFC", composed.translate(_folding(language, kept)))


def lower(text: str, language: str | None) -> str:
    """Like `normalise`, but every accent stays."""
    return normalise(text.replace("I", "ı") if language == "tr" else text)


class _Folding(dict[int, str]):
    """A table for `str.translate` that fills itself as letters turn up."""

    def __init__(self, language: str | None, kept: frozenset[str]) -> None:
        self._language, self._kept = language, kept

    def __missing__(self, code: int) -> str:
        self[code] = _fold(chr(code), self._language, self._kept)
        return self[code]


_folding = lru_cache(maxsize=32)(_Folding)


def _fold(char: str, language: str | None, kept: frozenset[str]) -> str:
    if char in _INVISIBLE or char in _DIRECTIONS or _is_vowel_point(char):
        return ""
    if char == "I" and language == "tr":
        return "ı"
    if "ﬀ" <= char <= "ﬆ" or "！" <= char <= "～":  # Typographic ligatures and full-width forms.
        return normalise(unicodedata.normalize("NFKC", char), language)
    if char not in kept and _TYPESET.get(char) in kept:
        return _TYPESET[char]
    char = {"İ": "i", "ς": "σ"}.get(char) or char.lower()
    if language is None or char in kept or char in KEYBOARDS[language]:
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


def spelling_fault(word: str, wanted: str = "a letter") -> str | None:
    """Say why a normalised text is not made of tiles, or return None if it is."""
    if word.isalpha():
        return None
    if not word:
        return "it is empty"
    for place, char in enumerate(word):
        if place and _is_accent(char):
            return f"{word[place - 1 : place + 1]!r} has no form as a single letter"
        if not (_is_tile(char) if place else char.isalpha()):
            return f"{char!r} is not {wanted}"
    return None


def quoted(text: str) -> str:
    """Quote users' text for a message: short, with control characters escaped."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def capital(text: str, language: str | None = None) -> str:
    """Return `text` in upper case, still one code point a tile (`str.upper` turns ß into SS)."""
    special = {"ß": "ẞ", "i": "İ"} if language == "tr" else {"ß": "ẞ"}
    return "".join(
        special.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter)
        for letter in text
    )
