"""Word lists: the bundled ones, users' files, and the lexicon that a game is played on."""

from tilewise._words.lexicon import Lexicon
from tilewise._words.options import LIST_NAMES, load_lexicon, read_words
from tilewise._words.source import WordSource

__all__ = ["LIST_NAMES", "Lexicon", "WordSource", "load_lexicon", "read_words"]
