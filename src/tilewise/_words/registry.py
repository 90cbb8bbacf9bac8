"""Which languages have bundled words, and at which lengths."""

from typing import NamedTuple

from tilewise._util.errors import TilewiseError


class Language(NamedTuple):
    name: str
    lengths: range = range(5, 6)
    tiles: tuple[str, ...] = ()  # Those that its list declares, as `--tiles` would.


LANGUAGES = {
    "de": Language("German"),
    "en": Language("English", range(4, 12)),
    "es": Language("Spanish"),
    "fr": Language("French", range(5, 10)),
    "it": Language("Italian"),
    "nl": Language("Dutch", tiles=("i", "j")),
    "pl": Language("Polish"),
    "pt": Language("Portuguese"),
    "ru": Language("Russian"),
    "sv": Language("Swedish"),
    "tr": Language("Turkish"),
}


class Bundle(NamedTuple):
    """One bundled dictionary, with its weights and its everyday words."""

    language: str
    length: int

    @property
    def is_english(self) -> bool:
        return self.language == "en"

    def file(self, part: str) -> str:
        """Name one of its files, such as its weights."""
        if self.is_english:
            return f"{part}-{self.length}"
        return f"languages/{self.language}-{self.length}-{part}"


def find(language: str, length: int) -> Bundle | None:
    is_bundled = language in LANGUAGES and length in LANGUAGES[language].lengths
    return Bundle(language, length) if is_bundled else None


def require(language: str, length: int) -> Bundle:
    """Return the bundle, or say what there is."""
    if bundle := find(language, length):
        return bundle
    if language not in LANGUAGES:
        raise TilewiseError(
            f"words are bundled for {', '.join(LANGUAGES)}: "
            f"give those for --language {language} with --words FILE"
        )
    name, lengths, _ = LANGUAGES[language]
    span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
    raise TilewiseError(
        f"the bundled {name} words have {span} letters: "
        f"give the words for --length {length} with --words FILE"
    )
