"""A strategy written out: for each secret, the guesses that find it."""

from collections.abc import Iterable, Sequence

from tilewise._game.game import Game, position_of
from tilewise._rules.spelling import Spelling
from tilewise._trees.reading import Line, read_lines
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath, write_atomically


class Tree:
    """One path per secret: its guesses in order, ending with the secret.

    Nothing here checks that the paths make a strategy; `verify` does.
    """

    def __init__(self, paths: Iterable[Sequence[str]]) -> None:
        self.warnings: tuple[str, ...] = ()  # From reading its file.
        self._lines: list[Line] = []
        for number, path in enumerate(paths, 1):
            if isinstance(path, str) or not path:
                raise TilewiseError(f"path {number} must be a list of guesses; got {path!r}")
            self._lines.append(Line(number, tuple(map(str.lower, path))))

    @classmethod
    def read(
        cls,
        source: FilePath | bytes,
        *,
        language: str | None = None,
        encoding: str | None = None,
        tiles: str | Iterable[str] | None = None,
    ) -> "Tree":
        """Read a file, or a file's bytes, in our format or that of Alex Selby's solver."""
        tree = cls(())
        tree._lines, tree.warnings = read_lines(source, Spelling(language, tiles), encoding)
        return tree

    @property
    def paths(self) -> tuple[tuple[str, ...], ...]:
        return tuple(line.guesses for line in self._lines)

    def write(self, path: FilePath) -> None:
        """Save the tree as UTF-8, one path a line, its guesses separated by commas."""
        write_atomically(path, "".join(",".join(guesses) + "\n" for guesses in self.paths))

    def next_guess(self, game: Game) -> str | None:
        """Return what the tree plays now, or None if the game is won or has left the tree.

        A tree that was made from some clues applies once the game has had those clues.
        """
        position = position_of(game)
        position.rules.require_plain("a tree")
        paths = [path for path in self.paths if position.spelling.size(path[-1]) == position.length]
        fitting, start = paths, 0
        for turn, (guess, marks) in enumerate(position.clues, 1):
            fitting = [path for path in fitting if position.score(guess, path[-1]) == marks]
            if len(fitting) == len(paths):
                start = turn  # Every secret of the tree fits so far, so it may begin this late.
        if position.won:
            return None
        for skipped in range(start + 1):
            played = tuple(clue.guess for clue in position.clues[skipped:])
            for path in fitting:
                if path[: len(played)] == played and len(path) > len(played):
                    return path[len(played)]
        return None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        return sorted(self.paths) == sorted(other.paths)

    def __hash__(self) -> int:
        return hash(frozenset(self.paths))

    def __repr__(self) -> str:
        return f"<Tree of {len(self._lines):,} paths>"
