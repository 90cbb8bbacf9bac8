"""Korean syllables taken apart into their letters, and put together again."""

import re
from collections.abc import Collection

_FIRST = ord("가")
_LEADS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_TAILS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_WITH_THEIR_PARTS = """
    ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ
    ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ
    ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ
"""
_COMPOUNDS = {entry[0]: entry[1:] for entry in _WITH_THEIR_PARTS.split()}


class Hangul(dict[int, str]):
    """A table for `str.translate`, from a syllable to the letters that it is played by.

    Those are the 24 basic letters, and any compound letters that the game keeps `whole`.
    """

    def __init__(self, whole: Collection[str]) -> None:
        self._whole = whole
        self._leads, self._vowels, self._tails = (
            {letter.translate(self): index for index, letter in enumerate(letters)}
            for letters in (_LEADS, _VOWELS, _TAILS)
        )
        lead, vowel, tail = (
            "|".join(sorted(part, key=len, reverse=True))
            for part in (self._leads, self._vowels, self._tails)
        )
        # The last consonant before a vowel belongs to the next syllable.
        self._syllable = re.compile(f"({lead})({vowel})({tail})(?![{_VOWELS}])")

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if "가" <= char <= "힣":
            rest, tail = divmod(code - _FIRST, len(_TAILS))
            lead, vowel = divmod(rest, len(_VOWELS))
            char = (_LEADS[lead] + _VOWELS[vowel] + _TAILS[tail]).translate(self)
        elif char in _COMPOUNDS and char not in self._whole:
            char = _COMPOUNDS[char].translate(self)
        self[code] = char
        return char

    def compose(self, letters: str) -> str:
        """Write letters as syllables. A letter that fits in none stays as it is."""
        return self._syllable.sub(self._block, letters)

    def _block(self, found: re.Match[str]) -> str:
        lead, vowel, tail = self._leads[found[1]], self._vowels[found[2]], self._tails[found[3]]
        return chr(_FIRST + (lead * len(_VOWELS) + vowel) * len(_TAILS) + tail)
