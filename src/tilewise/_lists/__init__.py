"""Word lists: the bundled ones, users' files, and the spelling rules of languages."""

from tilewise._lists.languages import (
    LANGUAGES,
    capital,
    keyboard_rows,
    normalise,
    parse_word,
    quoted,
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
    "keyboard_rows",
    "load_lexicon",
    "normalise",
    "parse_word",
    "quoted",
    "read_text",
    "read_words",
]
