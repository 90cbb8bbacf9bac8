"""Why the bot's word is better, in terms that a player can check against the words left.

Each function looks for one reason, and speaks only if the position bears it out.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tilewise._coach.review.choice import Choice
from tilewise._coach.review.field import Field
from tilewise._coach.review.prose import chance, listed, number, sentence, some
from tilewise._coach.review.scores import STRONG, skill
from tilewise._rules import GREEN
from tilewise._words.familiar import is_everyday

FEW = 12  # So few words can be named.
SMALLEST_FAMILY = 3
FAMILIES_AMONG = 40  # With more words left, no one family is the problem.


class Habit(StrEnum):
    """What went wrong in a turn. A history adds up the cost of each."""

    OPENER = "opener"
    SLIP = "slip"
    FAMILY = "family"
    TRAP = "trap"
    OVERTESTING = "overtesting"
    LONG_SHOT = "long shot"
    DOUBLES = "doubles"
    OLD_LETTERS = "old letters"
    RARE_LETTERS = "rare letters"
    SURE_WORD = "sure word"
    ONE_BOARD = "one board"
    OTHER = "other"


class Lesson(NamedTuple):
    habit: Habit
    text: str
    evidence: str = ""  # What the reason comes to, in the words left.


def lesson(choice: Choice) -> Lesson:
    field = Field(choice)
    if choice.position.turns_left == 1:
        return _better_bet(choice, field) or _last_bet(choice)
    if found := _family(choice, field) or _trap(choice, field) or _better_bet(choice, field):
        return found
    effect = _narrowing(choice, field) or _subtle(choice)
    cause = _cause(choice, field) if skill(choice) < STRONG else None
    return cause._replace(evidence=effect) if cause else Lesson(Habit.OTHER, effect)


def _last_bet(choice: Choice) -> Lesson:
    """At the last guess, nothing counts but the chance of winning."""
    theirs, yours = choice.chance(choice.best), choice.chance(choice.guess)
    best, guess = choice.shown(choice.best), choice.shown(choice.guess)
    if theirs <= yours:
        return Lesson(Habit.OTHER, f"This was the last guess, and {best} was no likelier to win.")
    text = f"This was the last guess, and {best} was likelier to win than {guess}."
    return Lesson(_bad_bet(choice), text)


def _bad_bet(choice: Choice) -> Habit:
    """A long shot is blamed only if the bot's word is plainly the more ordinary, as advised."""
    theirs, yours = choice.chance(choice.best), choice.chance(choice.guess)
    if not yours:
        return Habit.OVERTESTING
    lexicon = choice.position.lexicon
    is_plainer = choice.guess not in choice.position.boards[0].likely and is_everyday(
        lexicon, choice.best
    )
    return Habit.LONG_SHOT if is_plainer and theirs >= 2 * yours else Habit.OTHER


def _cause(choice: Choice, field: Field) -> Lesson | None:
    """Find what is wrong with the word's letters. One new letter less is the weakest reason."""
    fewer = len(choice.new_letters(choice.best)) - len(choice.new_letters(choice.guess))
    wasted = (_doubles(choice) or _old_letters(choice)) if fewer > 0 else None
    if wasted and (len(field.words) <= FEW or _repeated(choice, choice.best)):
        wasted = wasted._replace(habit=Habit.OTHER)  # True, but no example of the usual advice.
    return wasted if fewer > 1 else _rare_letters(choice, field) or wasted


def _family(choice: Choice, field: Field) -> Lesson | None:
    """Words that differ in one place are best told apart by one word that has several of them."""
    if len(field.words) > FAMILIES_AMONG:
        return None
    place, family = _largest_family(choice, field.words)
    if len(family) < max(SMALLEST_FAMILY, len(field.words) / 2):
        return None
    tested, tried = (
        _singled_out(choice, word, family, place) for word in (choice.best, choice.guess)
    )
    if len(tested) < 2 or len(tried) >= min(len(tested), len(family) - 1):
        return None
    shape = _shape(choice.tiles(family[0]), place)
    best, guess = choice.shown(choice.best), choice.shown(choice.guess)
    known = f", so you would have known which by guess {choice.number + 1}"
    return Lesson(
        Habit.FAMILY,
        sentence(f"{some(len(family), field.noun)} {shape}: {listed(family)}")
        + f" {best} tests {listed(tested)} at once{known * (field.most_left(choice.best) == 1)}."
        + f" {guess} tests {f'only {listed(tried)}' if tried else 'none of them'}.",
    )


def _largest_family(choice: Choice, words: Sequence[str]) -> tuple[int, list[str]]:
    """Return the most words that differ in one place only, with that place."""
    families = defaultdict(list)
    for word in words:
        tiles = tuple(choice.tiles(word))
        for place in range(len(tiles)):
            families[place, tiles[:place], tiles[place + 1 :]].append(word)
    (place, _, _), family = max(families.items(), key=lambda entry: len(entry[1]))
    return place, sorted(family)


def _singled_out(choice: Choice, guess: str, family: Sequence[str], place: int) -> list[str]:
    """Return the letters of `guess` that would show which word of the family is the secret."""
    marks = {choice.tiles(word)[place]: choice.position.score(guess, word) for word in family}
    sharing = Counter(marks.values())
    letters = dict.fromkeys(choice.tiles(guess))
    return [letter for letter in letters if letter in marks and sharing[marks[letter]] == 1]


def _shape(tiles: Sequence[str], place: int) -> str:
    before, after = "".join(tiles[:place]), "".join(tiles[place + 1 :])
    if before and after:
        return f"fitted {before}_{after}"
    return f"began with {before}-" if before else f"ended in -{after}"


def _trap(choice: Choice, field: Field) -> Lesson | None:
    """Where greens must be kept, marks that are green but for one tile leave no room to test."""
    position = choice.position
    if position.mode == "normal" or len(field.words) > FAMILIES_AMONG:
        return None

    def stuck_with(guess: str) -> list[str]:
        traps = (
            group
            for group in field.groups(guess)
            if position.score(guess, group[0]).count(GREEN) == position.length - 1
        )
        return sorted(next(traps, []))

    family = stuck_with(choice.guess)
    if len(family) < SMALLEST_FAMILY or len(stuck_with(choice.best)) >= len(family):
        return None
    return Lesson(
        Habit.TRAP,
        f"{choice.shown(choice.guess)} can leave {listed(family)} with all but one tile green, "
        f"and {position.mode} mode then makes you try them one at a time. "
        f"{choice.shown(choice.best)} cannot leave so many like that.",
    )


def _better_bet(choice: Choice, field: Field) -> Lesson | None:
    """The bot's word had a real chance of winning at once, and the player's much less."""
    theirs, yours = choice.chance(choice.best), choice.chance(choice.guess)
    if theirs < 0.1 or theirs < 2 * yours or theirs - yours < choice.saved / 3:
        return None
    best, guess = choice.shown(choice.best), choice.shown(choice.guess)
    likely = choice.position.boards[0].likely
    only = " was the only likely word, and" if likely == (choice.best,) else ""
    text = f"{best}{only} could have won at once: its chance was {chance(theirs)}"
    text += f", against {chance(yours)} for {guess}." if yours else f". {guess} could not win."
    if len(field.words) > 2 and field.most_left(choice.best) == 1:
        text += f" If wrong, {best} would still have told the other {field.noun}s apart."
    return Lesson(_bad_bet(choice), text)


def _repeated(choice: Choice, word: str) -> list[str]:
    return [letter for letter in choice.new_letters(word) if choice.tiles(word).count(letter) > 1]


def _doubles(choice: Choice) -> Lesson | None:
    repeated = _repeated(choice, choice.guess)
    if not repeated:
        return None
    return Lesson(
        Habit.DOUBLES,
        f"{choice.shown(choice.guess)} repeats {listed(repeated)}, "
        f"so it tries fewer new letters than {choice.shown(choice.best)}.",
    )


def _old_letters(choice: Choice) -> Lesson:
    yours, theirs = choice.new_letters(choice.guess), choice.new_letters(choice.best)
    old = [letter for letter in dict.fromkeys(choice.tiles(choice.guess)) if letter not in yours]
    return Lesson(
        Habit.OLD_LETTERS,
        f"{choice.shown(choice.guess)} plays {listed(old)} again, so it tries "
        f"{some(len(yours), 'new letter')}; "
        f"{choice.shown(choice.best)} tries {number(len(theirs))}: {listed(theirs)}.",
    )


def _rare_letters(choice: Choice, field: Field) -> Lesson | None:
    """Set the player's rarest new letter against the bot's commonest."""
    yours, theirs = choice.new_letters(choice.guess), choice.new_letters(choice.best)
    holding, total = field.holding(), len(field.words)
    # A letter that nearly every word has tells as little as one that nearly none has.
    telling = [each for each in theirs if each not in yours and holding[each] <= 2 * total / 3]
    rare = min((each for each in yours if each not in theirs), key=holding.__getitem__, default="")
    common = max(telling, key=holding.__getitem__, default="")
    if not rare or not common or holding[common] < max(2, 2 * holding[rare]):
        return None
    return Lesson(
        Habit.RARE_LETTERS,
        f"{choice.shown(choice.best)} tries {common}, which was in {holding[common]:,} of the "
        f"{total:,} {field.noun}s; the {rare} of {choice.shown(choice.guess)} was in "
        + (f"only {holding[rare]:,}." if holding[rare] else "none."),
    )


def _narrowing(choice: Choice, field: Field) -> str | None:
    """Compare what the two words leave: by name if that is little, or else by number."""
    best, guess = choice.shown(choice.best), choice.shown(choice.guess)
    most, your_most = field.most_left(choice.best), field.most_left(choice.guess)
    everything = f"{len(field.words):,} {field.noun}s"
    if most < your_most and 1 < your_most <= FEW / 2:
        confused = f"{guess} cannot tell {listed(sorted(field.groups(choice.guess)[0]))} apart"
        if most > 1:
            return f"{confused}; {best} never leaves more than {some(most, field.noun)}."
        return (
            f"{confused}; {best} tells all {everything} apart, "
            f"so you would have known which by guess {choice.number + 1}."
        )
    usual, your_usual = field.usually_left(choice.best), field.usually_left(choice.guess)
    places = 0 if your_usual - usual >= 2 else 1
    if round(usual, places) < round(your_usual, places):
        return (
            f"Of the {everything}, {guess} leaves {your_usual:,.{places}f} on average, "
            f"and {best} only {usual:,.{places}f}."
        )
    if most < your_most:
        return f"Of the {everything}, {guess} can leave {your_most:,}, and {best} at most {most:,}."
    return None


def _subtle(choice: Choice) -> str:
    """Say what is left to say when the player's word divides the likely words no worse."""
    position, best, guess = choice.position, choice.shown(choice.best), choice.shown(choice.guess)
    quick, your_quick = (_chance_within_two(choice, word) for word in (choice.best, choice.guess))
    if quick > max(your_quick + 0.03, 0.1):
        return (
            f"With {best}, your chance of having the word by guess {choice.number + 1} "
            f"was {chance(quick)}, against {chance(your_quick)} with {guess}."
        )
    if (bet := choice.chance(choice.best)) > choice.chance(choice.guess) + 0.02:
        return f"{best} was likelier to win at once: its chance was {chance(bet)}."
    theirs, yours = (len(position.split(word)) for word in (choice.best, choice.guess))
    if theirs > yours:
        return (
            f"{best} sorts the {position.remaining:,} words into {theirs:,} groups by their "
            f"colours, and {guess} into only {yours:,}."
        )
    how = "quicker" if choice.saved > choice.cost / 2 else "safer"
    return f"The difference comes later: the words left by {best} are {how} to find."


def _chance_within_two(choice: Choice, word: str) -> float:
    """Return the chance of winning with this word, or with the likeliest that it leaves."""
    return sum(choice.chance(group[0]) for group in choice.position.split(word).values())
