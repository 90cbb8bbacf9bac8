"""Word lists: the bundled ones, users' files, and the spelling rules of languages."""

from tilewise._lists.languages import (
    LANGUAGES,
    capital,
    check_language,
    keyboard_rows,
    normalise,
    parse_tiles,
    parse_word,
    quoted,
    spelling_fault,
)
from tilewise._lists.lexicon import Lexicon
from tilewise._lists.options import load_lexicon, read_words
from tilewise._lists.source import WordSource
from tilewise._lists.text import read_text

__all__ = [
    "LANGUAGES",
    "Lexicon",
    "WordSource",
    "capital",
    "check_language",
    "keyboard_rows",
    "load_lexicon",
    "normalise",
    "parse_tiles",
    "parse_word",
    "quoted",
    "read_text",
    "read_words",
    "spelling_fault",
]
