"""The characters that stand for other tiles, so that the page can cut typing into tiles at once."""

from functools import lru_cache

from tilewise._rules.spelling import Spelling

# Decomposed, a Korean syllable is an initial, a vowel and perhaps a final.
INITIALS, VOWELS, FINALS = range(0x1100, 0x1113), range(0x1161, 0x1176), range(0x11A8, 0x11C3)
KOREAN_KEYS = range(0x3131, 0x3164)


@lru_cache(8)
def parts_of(spelling: Spelling) -> dict[str, list[str]]:
    def cut(characters: range, before: str = "", after: str = "") -> dict[str, list[str]]:
        """Cut each character within a syllable, and leave out the rest of that."""
        cuts = {chr(code): spelling.partial(before + chr(code) + after) for code in characters}
        return {key: list(cut[len(before) : len(cut) - len(after)]) for key, cut in cuts.items()}

    parts = {}
    if spelling.language == "nl":
        parts = {"ĳ": list(spelling.partial("ĳ"))}
    elif spelling.language == "ko":
        initial, vowel = chr(INITIALS[0]), chr(VOWELS[0])
        parts = cut(INITIALS, after=vowel) | cut(VOWELS, initial) | cut(FINALS, initial + vowel)
        parts |= cut(KOREAN_KEYS)
    return {key: tiles for key, tiles in parts.items() if tiles != [key]}
