"""Checking a tree with the plain rules alone, so that a fault in a kernel cannot certify itself.

Of the game, only the lists, the rules and the clues are used: not even its candidates.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._rules import Clue, Constraint, constraints
from tilewise._trees.candidates import possible_secrets
from tilewise._trees.reading import Line
from tilewise._trees.report import Outcome, Report, summarise
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath
from tilewise._util.parallel import Progress
from tilewise._util.wording import counted, sample

_Fault = tuple[int, str]  # A line number, and what is wrong there.
_Asked = dict[Constraint, Clue]  # What the mode asks of a guess, and the first clue to ask it.


@dataclass(frozen=True, repr=False)
class Verdict:
    """A tree's faults, and its figures over the possible secrets that it has a line for.

    Given a certificate, `certified` says what it proves, or `certificate_fault` why it does not.
    """

    report: Report
    faults: tuple[str, ...]
    certified: str | None = None
    certificate_fault: str | None = None

    @property
    def valid(self) -> bool:
        """Whether the tree has no fault and finds every secret within the limit."""
        return not self.faults and not self.report.lost

    def to_json(self) -> dict[str, object]:
        fields = {**self.report.to_json(), "valid": self.valid, "faults": list(self.faults)}
        if self.certified or self.certificate_fault:
            fields.update(certified=self.certified, certificate_fault=self.certificate_fault)
        return fields

    def __repr__(self) -> str:
        problems = {"fault": len(self.faults), "lost game": len(self.report.lost)}
        parts = [counted(count, noun) for noun, count in problems.items() if count] or ["valid"]
        if self.certified or self.certificate_fault:
            parts.append(f"certified {self.certified}" if self.certified else "not certified")
        return f"<Verdict: {', '.join(parts)}>"


def verify(
    game: Game,
    tree: Tree | FilePath | bytes | None,
    *,
    certificate: FilePath | bytes | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Replay every line of a tree, or of a tree file, from the game's position.

    A `certificate` from `optimal` is checked too: that no strategy costs less than the tree, or
    with None for a tree, that there is no strategy. `progress` counts its claims.
    """
    position = position_of(game)
    position.rules.require_plain("verify")
    if tree is None and certificate is None:
        raise TilewiseError("verify needs a tree, or a certificate that there is no strategy")
    if tree is not None and not isinstance(tree, Tree):
        tree = Tree.read(tree, language=position.lexicon.language, tiles=position.spelling.tiles)
    verdict = Verdict(summarise([], None, None), ()) if tree is None else _replayed(position, tree)
    if certificate is None:
        return verdict

    from tilewise._trees.certificate import Unproved, conclusion, read_certificate

    evidence = read_certificate(certificate)
    if not verdict.valid:
        hint = "; to check that there is no strategy, give no tree" * evidence.denies_any
        return replace(verdict, certificate_fault=f"only a valid tree can be certified{hint}")
    try:
        return replace(verdict, certified=conclusion(position, tree, evidence, progress))
    except Unproved as reason:
        return replace(verdict, certificate_fault=str(reason))


def _replayed(position: Position, tree: Tree) -> Verdict:
    weights = possible_secrets(position)
    lines, faults = _one_line_each(position, tree._lines, weights)
    faults += _unknown_words(position, tree._lines)
    faults += _replay(position, list(lines.values()))
    messages = [f"line {number}: {fault}" for number, fault in sorted(faults)]
    if missing := sorted(weights.keys() - lines.keys()):
        messages.append(f"no line for {counted(len(missing), 'secret')}: {sample(missing)}")
    outcomes = [Outcome(word, len(line.guesses), weights[word]) for word, line in lines.items()]
    return Verdict(summarise(outcomes, position.turns_left, tree, tree.warnings), tuple(messages))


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
    waiting = [(0, _asking(position, {}, *position.clues), playable)] if playable else []
    while waiting:
        turn, asked, together = waiting.pop()
        players: dict[str, list[Line]] = defaultdict(list)
        for line in together:
            players[line.guesses[turn]].append(line)
        yield from _peeks(position, turn, players)
        for guess, group in players.items():
            tiles = position.spelling.split(guess)
            if broken := next((rule for rule in asked if not rule.allows(tiles)), None):
                reason = f"{broken} ({asked[broken]})"
                yield group[0].number, f"{_shown(guess)} breaks {position.mode} mode: {reason}"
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
            for marks, rest in branches.items():
                waiting.append((turn + 1, _asking(position, asked, Clue(guess, marks)), rest))


def _asking(position: Position, asked: _Asked, *clues: Clue) -> _Asked:
    """Add what these clues ask. Repeats are kept once, so a long line costs no more a guess."""
    more = dict(asked)
    for clue in clues:
        for rule in sorted(
            constraints(clue, position.mode, position.scoring, position.spelling.split)
        ):
            more.setdefault(rule, clue)
    return more


def _peeks(position: Position, turn: int, players: dict[str, list[Line]]) -> Iterator[_Fault]:
    """Blame the lines that part from the majority with no marks to tell them apart."""
    usual = max(players, key=lambda guess: len(players[guess]))
    for guess, group in players.items():
        if guess != usual:
            *played, secret = group[0].guesses
            seen = [Clue(word, position.score(word, secret)) for word in played[:turn]]
            clues = [*position.clues, *seen]
            when = "after " + " ".join(_shown(str(clue)) for clue in clues) if clues else "first"
            other = f"line {players[usual][0].number} plays {_shown(usual)}"
            yield group[0].number, f"peeks: it plays {_shown(guess)} {when}, where {other}"


def _shown(text: str) -> str:
    """Make a file's text short and safe to print."""
    text = text if len(text) <= 40 else text[:37] + "..."
    return text if text.isprintable() else repr(text)
