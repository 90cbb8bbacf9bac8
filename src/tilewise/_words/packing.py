"""A lexicon in the form that the kernels read."""

from functools import lru_cache

from tilewise._kernels.dictionary import Dictionary
from tilewise._rules import Scoring
from tilewise._words.lexicon import Lexicon


@lru_cache(maxsize=8)
def pack(lexicon: Lexicon, scoring: Scoring) -> Dictionary:
    split = None if lexicon.spelling.is_simple else lexicon.spelling.split
    return Dictionary(lexicon.guesses, lexicon.secrets, lexicon.weights, scoring == "naive", split)
