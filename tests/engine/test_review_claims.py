"""Every sentence of a lesson is read back, and checked against the plain rules."""

import random
import re
from collections import Counter, defaultdict

import pytest

from tilewise import Game, review, score

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CHECKS = {}


def claim(pattern):
    """Register a check. In a pattern W is a word, N a number, L a list and C a chance."""
    parts = {
        "W": "([A-Z]{5})",
        "N": r"([\w,.]+)",
        "L": r"((?:[a-z]+, )*[a-z]+(?: and [a-z]+)?)",
        "C": r"(\d+%|over 99%|1 in [\d,]+)",
        "WORDS": "(?:likely )?words?",
    }
    expanded = re.sub(r"\b(WORDS|[WNLC])\b", lambda found: parts[found[0]], pattern)
    return lambda check: CHECKS.setdefault(re.compile(expanded + r"\.(?: |$)"), check)


def number(text):
    return NUMBERS.index(text) if text in NUMBERS else float(text.replace(",", ""))


def items(text):
    return re.split(", | and ", text)


def is_chance(chance, text):
    if text.startswith("1 in"):
        return 1 / chance == pytest.approx(number(text[5:]), rel=0.06)
    return chance > 0.99 if text == "over 99%" else f"{chance:.0%}" == text


class Facts:
    def __init__(self, game, turn):
        self.game, self.turn, self.board = game, turn, game.boards[0]
        self.words = self.board.likely or self.board.candidates
        self.next_guess = len(game.clues) + 2

    def groups(self, guess, words=None):
        groups = defaultdict(list)
        for word in words or self.words:
            if words or word != guess:
                groups[score(guess, word)].append(word)
        return sorted(map(sorted, groups.values()), key=len, reverse=True) or [[]]

    def new_letters(self, word):
        return set(word).difference(*(clue.guess for clue in self.game.clues))

    def has_chance(self, word, text):
        return is_chance(self.board.chances[word], text)


@claim(
    r"N WORDS (?:ended in|began with|fitted) (\S+): L\. W tests L at once"
    r"(?:, so you would have known which by guess N)?\. W tests (?:none of them|only L)"
)
def family(facts, count, shape, words, best, letters, known, guess, yours):
    words, place = items(words), re.search("[-_]", shape).start()
    assert words == sorted(w for w in facts.words if re.fullmatch(re.sub("[-_]", ".", shape), w))
    assert number(count) == len(words)
    for word, tested in ((best, items(letters)), (guess, items(yours) if yours else [])):
        alone = {group[0][place] for group in facts.groups(word, words) if len(group) == 1}
        assert set(tested) == alone & set(word)
    assert len(facts.groups(best, words)) > len(facts.groups(guess, words))
    assert not known or (len(facts.groups(best)[0]), number(known)) == (1, facts.next_guess)


@claim(
    r"W can leave L with all but one tile green, and hard mode then makes you try them one at a "
    r"time\. W cannot leave so many like that"
)
def trap(facts, guess, words, best):
    words = items(words)
    assert words in facts.groups(guess)
    assert score(guess, words[0]).count("G") == 4
    stuck = facts.game.after((guess, score(guess, words[0])))
    assert all(len(facts.groups(word, words)) <= 2 for word in stuck.legal_guesses)
    for group in facts.groups(best):
        assert len(group) < len(words) or score(best, group[0]).count("G") < 4


@claim(
    r"W( was the only likely word, and)? could have won at once: its chance was C"
    r"(?:, against C for W|\. W could not win)"
)
def better_bet(facts, best, only, chance, yours, guess, hopeless):
    assert facts.has_chance(best, chance)
    assert not only or facts.board.likely == (best,)
    assert facts.has_chance(guess, yours) if guess else hopeless not in facts.board.candidates


@claim("If wrong, W would still have told the other WORDS apart")
def still_apart(facts, best):
    assert len(facts.groups(best)[0]) == 1


@claim("W plays L again, so it tries N new letters?; W tries N: L")
def new_letters(facts, guess, old, yours, best, theirs, letters):
    assert set(items(old)) == set(guess) - facts.new_letters(guess)
    assert len(facts.new_letters(guess)) == number(yours) < number(theirs) == len(items(letters))
    assert facts.new_letters(best) == set(items(letters))


@claim("W repeats L, so it tries fewer new letters than W")
def doubles(facts, guess, letters, best):
    assert all(guess.count(letter) > 1 for letter in items(letters))
    assert len(facts.new_letters(guess)) < len(facts.new_letters(best))


@claim(r"W tries (\w), which was in N of the N WORDS; the (\w) of W was in (?:none|only N)")
def rare_letters(facts, best, common, many, total, rare, guess, few):
    assert common in facts.new_letters(best) - set(guess)
    assert rare in facts.new_letters(guess) - set(best)
    counts = [sum(letter in word for word in facts.words) for letter in (common, rare, "")]
    assert counts == [number(many), number(few or "no"), number(total)]


@claim("W cannot tell L apart; W never leaves more than N WORDS")
def smaller_groups(facts, guess, words, best, most):
    assert items(words) in facts.groups(guess)
    assert len(facts.groups(best)[0]) == number(most) < len(items(words))


@claim("W cannot tell L apart; W tells all N WORDS apart, so you would have known which by guess N")
def all_apart(facts, guess, words, best, total, known):
    smaller_groups(facts, guess, words, best, "one")
    assert (number(total), number(known)) == (len(facts.words), facts.next_guess)


@claim("Of the N WORDS, W leaves N on average, and W only N")
def average(facts, total, guess, yours, best, theirs):
    assert number(total) == len(facts.words)
    assert number(theirs) < number(yours)
    for word, said in ((guess, yours), (best, theirs)):
        left = sum(len(group) ** 2 for group in facts.groups(word)) / len(facts.words)
        assert left == pytest.approx(number(said), abs=0.051 if "." in said else 0.5)


@claim("Of the N WORDS, W can leave N, and W at most N")
def worst_case(facts, total, guess, yours, best, theirs):
    found = [len(facts.words), len(facts.groups(guess)[0]), len(facts.groups(best)[0])]
    assert found == [number(total), number(yours), number(theirs)]


@claim("W sorts the N words into N groups by their colours, and W into only N")
def more_groups(facts, best, total, theirs, guess, yours):
    words = facts.board.candidates
    found = [len(words), len(facts.groups(best, words)), len(facts.groups(guess, words))]
    assert found == [number(total), number(theirs), number(yours)]


@claim("With W, your chance of having the word by guess N was C, against C with W")
def within_two(facts, best, turn, theirs, yours, guess):
    assert number(turn) == facts.next_guess
    for word, said in ((best, theirs), (guess, yours)):
        groups = facts.groups(word, facts.board.candidates)
        assert is_chance(sum(max(map(facts.board.chances.get, group)) for group in groups), said)


@claim("W was likelier to win at once: its chance was C")
def likelier(facts, best, chance):
    assert facts.has_chance(best, chance)
    assert facts.board.chances[best] > facts.board.chances.get(facts.turn.guess, 0)


@claim("The difference comes later: the words left by W are (quicker|safer) to find")
def later(facts, best, how):
    assert facts.game.turns_left != 1
    assert best == facts.turn.best
    assert how == "safer" or facts.turn.saved > 0


@claim("This was the last guess, and W was (no )?likelier to win(?: than W)?")
def last_bet(facts, best, no, guess):
    theirs, yours = (facts.board.chances.get(word, 0) for word in (best, facts.turn.guess))
    assert facts.game.turns_left == 1
    assert (theirs > yours) == (not no)


def check_lesson(facts, seen):
    text = facts.turn.lesson
    assert set(re.findall("[A-Z]{5}", text)) <= {facts.turn.guess.upper(), facts.turn.best.upper()}
    assert "likely word" not in text or facts.board.likely
    while text:
        found, check = next(
            ((found, check) for pattern, check in CHECKS.items() if (found := pattern.match(text))),
            (None, None),
        )
        assert found, f"no check for: {text}"
        check(facts, *(part and part.lower() for part in found.groups()))
        seen[check.__name__] += 1
        text = text[found.end() :]


def check_slip(facts, secret):
    """The fact that a slip is said to miss holds for every word that fits that one clue."""
    turn, fact = re.search(r"since guess (\d) had ([^.]+)\.", facts.turn.comment).groups()
    letter = re.search(r"\b[a-z]\b", fact)[0]
    place = int(fact[-1]) - 1 if "place" in fact else None
    known = {
        r"shown \w in place \d": lambda word: word[place] == letter,
        r"ruled out \w in place \d": lambda word: word[place] != letter,
        r"shown that \w is in the word": lambda word: letter in word,
        r"shown two copies of \w": lambda word: word.count(letter) >= 2,
        r"ruled out another \w": lambda word: word.count(letter) <= secret.count(letter),
        r"ruled out \w": lambda word: letter not in word,
    }
    [holds] = [test for pattern, test in known.items() if re.fullmatch(pattern, fact)]
    assert not holds(facts.turn.guess)
    assert all(map(holds, facts.game.restart().after(facts.game.clues[int(turn) - 1]).candidates))


def casual_game(game, generator):
    """Play candidates, and now and then any allowed word, as people do."""
    secret = generator.choice(game.boards[0].likely)
    guesses = []
    while not game.won and game.turns_left:
        pool = game.candidates if generator.random() < 0.75 else game.legal_guesses
        guesses.append(generator.choice(pool) if guesses else "crane")
        game = game.after((guesses[-1], score(guesses[-1], secret)))
    return guesses, secret


def test_what_a_review_claims_is_true(original):
    families = [w for w in original.candidates if re.search("ight$|atch$|ound$|^sha.e|^spo", w)]
    words = sorted({*original.candidates[::11], *families})
    weights = {word: 1 if index % 5 == 0 else 400 + index for index, word in enumerate(words)}
    generator, seen = random.Random(1), Counter()
    for mode in ("normal", "hard"):
        start = Game(answers=weights, guesses=original.legal_guesses[::25], mode=mode, threads=1)
        for _ in range(70):
            guesses, secret = casual_game(start, generator)
            game = start
            for turn in review(start, guesses, secret=secret).turns:
                facts = Facts(game, turn)
                if turn.lesson:
                    check_lesson(facts, seen)
                if turn.kind == "slip":
                    check_slip(facts, secret)
                    seen["slip"] += 1
                assert (turn.kind == "try") == all(
                    score(clue.guess, turn.guess) == clue.marks for clue in game.clues
                )
                game = game.after((turn.guess, turn.marks))
                assert turn.likely == len(game.boards[0].likely)
                assert turn.left == game.candidates[: len(turn.left)]
                assert bool(turn.left) == (turn.likely <= 12 and not game.won)
    common = {"family", "trap", "better_bet", "new_letters", "doubles", "rare_letters", "average"}
    assert seen.keys() >= common | {"all_apart", "smaller_groups", "slip"}
