"""Checking a tree with the plain rules alone, so that a fault in a kernel cannot certify itself.

Of the game, only the lists, the rules and the clues are used: not even its candidates.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._rules import Clue, violation
from tilewise._trees.reading import Line
from tilewise._trees.report import Outcome, Report, summarise
from tilewise._trees.tree import Tree
from tilewise._util.files import FilePath
from tilewise._util.wording import counted, sample

_Fault = tuple[int, str]  # A line number, and what is wrong there.


@dataclass(frozen=True)
class Verdict:
    """A tree's faults, and its figures over the possible secrets that it has a line for."""

    report: Report
    faults: tuple[str, ...]

    @property
    def valid(self) -> bool:
        """Whether the tree has no fault and finds every secret within the limit."""
        return not self.faults and not self.report.lost

    def to_json(self) -> dict[str, object]:
        return {**self.report.to_json(), "valid": self.valid, "faults": list(self.faults)}


def verify(game: Game, tree: Tree | FilePath | bytes) -> Verdict:
    """Replay every line of a tree, or of a tree file, from the game's position."""
    position = position_of(game)
    position.rules.require_plain("verify")
    if not isinstance(tree, Tree):
        tree = Tree.read(tree, language=position.lexicon.language)
    weights = _possible_secrets(position)
    lines, faults = _one_line_each(position, tree._lines, weights)
    faults += _unknown_words(position, tree._lines)
    faults += _replay(position, list(lines.values()))
    messages = [f"line {number}: {fault}" for number, fault in sorted(faults)]
    if missing := sorted(weights.keys() - lines.keys()):
        messages.append(f"no line for {counted(len(missing), 'secret')}: {sample(missing)}")
    outcomes = [Outcome(word, len(line.guesses), weights[word]) for word, line in lines.items()]
    return Verdict(summarise(outcomes, position.turns_left, tree), tuple(messages))


def _possible_secrets(position: Position) -> dict[str, int]:
    """Return the secrets that fit the game's clues, with their weights."""
    return {
        secret: weight
        for secret, weight in zip(position.lexicon.secrets, position.lexicon.weights, strict=True)
        if all(position.score(guess, secret) == marks for guess, marks in position.clues)
    }


def _one_line_each(
    position: Position, lines: list[Line], possible: dict[str, int]
) -> tuple[dict[str, Line], list[_Fault]]:
    """Return each possible secret's first line, and a fault for every other line."""
    first: dict[str, Line] = {}
    faults = []
    for line in lines:
        secret = line.guesses[-1]
        if secret in first:
            faults.append((line.number, f"{secret} already has line {first[secret].number}"))
        elif secret in possible:
            first[secret] = line
        else:
            where = " after the clues" if position.clues else ""
            faults.append((line.number, f"{_shown(secret)} is not a possible secret{where}"))
    return first, faults


def _unknown_words(position: Position, lines: list[Line]) -> Iterator[_Fault]:
    """Report each word once, on the first line that plays it on the way to another."""
    seen = set(position.lexicon.guesses)
    for line in lines:
        for guess in line.guesses[:-1]:
            if guess not in seen:
                seen.add(guess)
                yield line.number, f"{_shown(guess)} is not in the word list"


def _replay(position: Position, lines: list[Line]) -> Iterator[_Fault]:
    """Walk the lines together, parting them only where the marks do, as a player would."""
    playable = [
        line
        for line in lines
        if all(len(position.spelling.split(word)) == position.length for word in line.guesses)
    ]
    waiting = [(position.clues, playable)] if playable else []
    while waiting:
        clues, together = waiting.pop()
        turn = len(clues) - len(position.clues)
        players: dict[str, list[Line]] = defaultdict(list)
        for line in together:
            players[line.guesses[turn]].append(line)
        yield from _peeks(clues, players)
        for guess, group in players.items():
            if broken := violation(
                guess, clues, position.mode, position.scoring, position.spelling.split
            ):
                yield group[0].number, f"{_shown(guess)} breaks {position.mode} mode: {broken}"
            branches: dict[str, list[Line]] = defaultdict(list)
            for line in group:
                secret = line.guesses[-1]
                marks = position.score(guess, secret)
                if line.marks and line.marks[turn] != marks:
                    fault = f"{_shown(guess)} against {secret} is {marks}, not {line.marks[turn]}"
                    yield line.number, fault
                if guess != secret:
                    branches[marks].append(line)
                elif turn + 1 < len(line.guesses):
                    yield line.number, f"goes on after finding {secret} with guess {turn + 1}"
            waiting += [((*clues, Clue(guess, marks)), rest) for marks, rest in branches.items()]


def _peeks(clues: tuple[Clue, ...], players: dict[str, list[Line]]) -> Iterator[_Fault]:
    """Blame the lines that part from the majority with no marks to tell them apart."""
    usual = max(players, key=lambda guess: len(players[guess]))
    for guess, group in players.items():
        if guess != usual:
            when = "after " + " ".join(_shown(str(clue)) for clue in clues) if clues else "first"
            other = f"line {players[usual][0].number} plays {_shown(usual)}"
            yield group[0].number, f"peeks: it plays {_shown(guess)} {when}, where {other}"


def _shown(text: str) -> str:
    """Make a file's text short and safe to print."""
    text = text if len(text) <= 40 else text[:37] + "..."
    return text if text.isprintable() else repr(text)
