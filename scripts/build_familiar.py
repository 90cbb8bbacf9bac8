"""Derive the lists of everyday and offensive words that `--familiar` goes by.

    python scripts/build_familiar.py [--scowl FOLDER] [--output FOLDER]

Needs wordfreq 3.1.1, better-profanity 0.7.0 and SCOWL 2020.12.07 (Debian's `scowl` package).
"""

import textwrap
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from wordfreq import get_frequency_dict, zipf_frequency

from tilewise._words import bundled
from tilewise._words.registry import LANGUAGES, Bundle

DICTIONARY_SIZES = (10, 20, 35, 40, 50)
LEAST_FREQUENCY = 3e-8  # Rarer words, such as "piing" and "deice", live only in dictionaries.
EVERYDAY_ZIPF = 3  # Once in a million words: "quilt" has that, and "molts" has not.

# better-profanity lists these too, but their usual meaning would embarrass nobody.
HARMLESS = """
    god pot rum wad hemp hoar hoer kill knob loin maxi oral ovum pawn prig scum thug ugly weed whiz
    womb booby dopey drunk dummy erect homey hooch loins lusty naked nappy ninny opium organ ovary
    pasty potty prude revue screw slope snuff souse strip toots tramp unwed urine vixen vodka vomit
    woody facial flange heroin hookah murder napalm niggle opiate orally peyote seaman seamen sniper
    soused steamy stroke stupid tawdry thrust tinkle trashy uterus cowgirl pollock sandbar scantily
    penetrate enlargement
"""
# Slurs and obscenities that it lacks.
OFFENSIVE = """
    abo goy gyp jap jew lez wog wop yid abbo crip dago gimp hori mick mong munt ofay paki pedo poof
    pouf slag spaz tard boong choad chode cooly cunny darky dikey dykey faggy fatso gippo gipsy
    goyim gyppo gyppy gypsy injun jewed kafir lezza lynch minge nance nancy nigra nonce pikey poofy
    poove sambo spazz squaw wigga zambo bohunk bugger chinky coolie darkey darkie gypped honkey
    honkie hunyak kaffir kanaka mongol nignog nookie papist polack sheeny shiksa slutty sodomy
    tranny wigger bollock coonass dothead jigaboo mulatto negress negroid niggard poofter raghead
    redneck redskin spastic trannie tribade bimbette bulldyke chinaman golliwog gollywog octoroon
    quadroon slattern sodomite halfbreed hottentot mongoloid niggardly towelhead blackamoor
    pickaninny
"""
# Words that only look like a listed word with an ending.
UNRELATED = """
    fats homy cocky dinky duchy hoary homed homes hored jerks jerky micky spacy spicy spiky tardy
    tests testy assess cocked crapes fondly homing jerked lusted muffed shaggy spaced spaces spiced
    spices spiked spikes tested chinked cocking jerking muffing pricked spacing spicing spiking
    testing chinking pricking snatched snatches snatching
"""


def inflections(word: str) -> set[str]:
    if len(word) < 4:  # Too many other words begin as these do.
        return {word + "s"}
    stems = (word.removesuffix("e"), word + word[-1])
    plurals = {word + "s", word + "es", word.removesuffix("y") + "ies"}
    return plurals | {stem + ending for stem in stems for ending in ("ed", "ing", "y")}


def offensive_words() -> set[str]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").split("\n")
    bases = {*filter(str.isalpha, listed), *OFFENSIVE.split()} - {*HARMLESS.split()}
    forms = {form for word in bases for form in inflections(word)}
    return bases | forms - {*HARMLESS.split(), *UNRELATED.split()}


def dictionary_words(scowl: Path) -> set[str]:
    names = (
        f"{kind}-words.{size}" for kind in ("english", "american") for size in DICTIONARY_SIZES
    )
    listed = {word for name in names for word in (scowl / name).read_text("utf-8").split()}
    frequencies = get_frequency_dict("en", "large")
    return {word for word in listed if frequencies.get(word, 0) >= LEAST_FREQUENCY}


def as_text(words: Iterable[str]) -> str:
    return textwrap.fill(" ".join(sorted(words)), 100) + "\n"


def build(scowl: Path) -> Iterator[tuple[str, str]]:
    """Yield the name and text of every derived file."""
    listed, accepted = dictionary_words(scowl), set()
    everyday = {word for word in listed if zipf_frequency(word, "en") >= EVERYDAY_ZIPF}
    for length in LANGUAGES["en"].lengths:
        words = bundled.dictionary(Bundle("en", length)).words
        accepted.update(words)
        yield f"everyday-{length}.txt", as_text(everyday.intersection(words))
    yield "dictionary-5.txt", as_text(listed.intersection(bundled.dictionary(bundled.WORDLE).words))
    yield "offensive.txt", as_text(offensive_words() & accepted)


if __name__ == "__main__":
    from build_lists import main

    main("Derive the everyday and offensive words.", build)
