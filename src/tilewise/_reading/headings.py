"""The names that people give their columns and their lists."""

import re
from collections.abc import Sequence

from tilewise._rules.languages import normalise

# Without accents.
WORD_NAMES = {
    *("word", "words", "wordlist", "lemma", "term", "token"),
    *("answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("palabra", "palabras", "wort", "worter", "mot", "mots", "palavra", "palavras"),
    *("parola", "parole", "kelime", "kelimeler"),
}
TITLE_WORDS = WORD_NAMES | {"wordle", "list", "lista", "liste", "dictionary", "letter", "letters"}
# How the names of weight columns begin, best first.
WEIGHT_NAMES = (
    *("weight", "peso", "poids", "gewicht", "agırlık"),
    *("prob", "prior", "likel", "freq", "frec", "frek", "haufig", "sıklık", "частот", "빈도"),
    *("count", "cnt", "anzahl", "aantal", "occur", "ocurr", "score"),
)
TICKS = ("true", "false")  # What a spreadsheet or a program writes for a ticked box.
TOTAL_NAMES = ("total", "totals", "sum", "summe", "gesamt", "totale", "toplam")
# How the names of other columns end, best first.
ANSWER_NAMES = ("answer", "solution", "secret", "target", "answers", "solutions", "word", "words")
DAY_NAMES = (
    *("date", "datum", "fecha", "played", "puzzle", "wordle", "offset", "launch", "day"),
    *("number", "no", "nr", "num", "game", "#", "id", "timestamp", "time"),
)

_NUMBERING_NAMES = {
    *("id", "index", "idx", "no", "nr", "row", "line", "position", "order", "puzzle", "game"),
    *("rank", "ranking", "rang", "rango", "length", "len", "letters", "year", "date", "day"),
}
# These give way to a name for weights, as in "count per month".
_CALENDAR_NAMES = {
    *("wordle", "serial", "edition", "days", "week", "month", "time", "timestamp", "epoch"),
    *("created", "updated", "datum", "fecha", "jahr", "ano", "annee", "anno", "jaar"),
}
_TEXT_NAMES = ("note", "notes", "comment", "definition", "meaning", "type", "class", "pos")


def heading_words(text: str) -> list[str]:
    """Split a heading such as "FreqCount (per million)" into lower-case words without accents."""
    return re.findall(r"[^\W\d_]+", normalise(re.sub("(?<=[a-z])(?=[A-Z])", " ", text), "en"))


def names_words(name: str) -> bool:
    words = heading_words(name)
    is_other = names_weights(name) or not _NUMBERING_NAMES.isdisjoint(words)
    return len(words) <= 2 and not WORD_NAMES.isdisjoint(words) and not is_other


def names_weights(name: str) -> bool:
    words = heading_words(name)
    return any(word.startswith(WEIGHT_NAMES) for word in words) and _NUMBERING_NAMES.isdisjoint(
        words
    )


def names_numbering(name: str) -> bool:
    """Whether a column of that name holds ranks, puzzle numbers, dates or the like."""
    words = heading_words(name)
    is_named = name == "#" or not (_NUMBERING_NAMES | _CALENDAR_NAMES).isdisjoint(words)
    return is_named and not names_weights(name)


def is_known_name(name: str) -> bool:
    is_text = name.lower() in _TEXT_NAMES
    return is_text or names_words(name) or names_weights(name) or names_numbering(name)


def columns_named(header: Sequence[str], names: Sequence[str]) -> list[int]:
    """Return the columns whose heading ends with one of these names, best name first.

    So "Wordle answer" holds answers, and "Number of tries" no puzzle's number.
    """
    bare = (re.sub(r"(?i)\(.*\)|[ _]of[ _]the[ _]day", "", heading) for heading in header)
    ends = [(heading_words(heading) or [heading])[-1] for heading in bare]
    return [column for name in names for column, end in enumerate(ends) if end == name]
