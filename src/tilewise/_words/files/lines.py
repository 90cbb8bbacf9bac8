"""What every text layout shares: comments, quotes, and the words that headings are made of."""

import re
import unicodedata
from typing import NamedTuple

from tilewise._rules.languages import normalise

SAMPLE = 500  # This many lines settle a file's layout.
MOST_HEADINGS = 12  # Titles and headers are looked for in this many.

# Without accents, in the languages that have rules here.
WORD_NAMES = {
    *("word", "words", "wordlist", "lemma", "term", "token"),
    *("answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("palabra", "palabras", "wort", "worter", "mot", "mots", "palavra", "palavras"),
    *("parola", "parole", "kelime", "kelimeler"),
}
TITLE_WORDS = WORD_NAMES | {"wordle", "list", "lista", "liste", "dictionary", "letter", "letters"}

# A # starts no comment within quotes, nor in a spreadsheet's error such as #N/A.
_KEPT_OR_COMMENT = re.compile(r'("[^"]*"|#N/A|#[A-Z/0]+[!?])|(?:(?<![^\s,;])#|#\s|(?<!\S)//).*')
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_CELL_OVER_LINES = re.compile(r'(?<=[,;\t])"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\n])')
_ODD_SPACE = re.compile(r"(?<!\d)[^\S\n\t ]|[^\S\n\t ](?!\d)")
_FULL_WIDTH = re.compile("[！-～]+")
_QUOTES = '"“”„«»`'


class Line(NamedTuple):
    number: int
    text: str


def content_lines(text: str) -> list[Line]:
    """Return the lines that say something, without comments and bullets."""
    text = _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text))
    text = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    if '"' in text:  # Keep a quoted cell in one row; the form feeds still count its lines.
        text = _CELL_OVER_LINES.sub(lambda cell: cell[0].replace("\n", "\f"), text)
    lines = []
    number = 0
    for line in text.split("\n"):
        number += 1
        if line.isalpha():
            lines.append(Line(number, line))
            continue
        content = _KEPT_OR_COMMENT.sub(r"\1", line) if "#" in line or "//" in line else line
        if content.strip(" \t,;|\"'-=:[]") and not content.startswith(("sep=", '"#', "```")):
            lines.append(Line(number, _BULLET.sub("", content.strip(" "))))
        number += line.count("\f")
    return lines


def unquote(text: str) -> str:
    """Strip quotes. A lone apostrophe stays, since it may belong to the word, as in 'twas."""
    text = text.strip().strip(_QUOTES).strip()
    if len(text) > 1 and text[0] in "'‘‚" and text[-1] in "'’‘":
        return text[1:-1].strip()
    return text


def heading_words(text: str) -> list[str]:
    """Split a heading such as "FreqCount (per million)" into lower-case words without accents."""
    return re.findall(r"[^\W\d_]+", normalise(re.sub("(?<=[a-z])(?=[A-Z])", " ", text), "en"))
