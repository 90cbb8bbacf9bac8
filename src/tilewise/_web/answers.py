"""The handlers of the routes: the library's results, in the shapes of the replies."""

from itertools import pairwise

from tilewise._advice.suggest import foreseen_marks, rate, suggest
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.diagnosis import diagnose, other_fits, why_not
from tilewise._game.frontend import is_dead_end, lexicon_of, read_word, rules_of, steps
from tilewise._play.match import Match
from tilewise._play.simulate import simulate
from tilewise._util.parallel import Progress
from tilewise._web import questions, replies
from tilewise._web.games import Games
from tilewise._web.parts import parts_of
from tilewise._web.pasting import read_pasted
from tilewise._web.recent import Recent

SAMPLE = 12  # Words listed for a group.

_explored: Recent[replies.Exploration] = Recent(32)


def upload(games: Games, question: questions.FileQuestion) -> replies.Upload:
    """Keep a word file in memory. It is read when a game names its id."""
    return replies.Upload(id=games.keep(question.content))


def position(game: Game, question: questions.PositionQuestion) -> replies.Position:
    """The candidates that the clues leave, or what is wrong if they leave none."""
    return _position(game, question.top)


def suggestions(game: Game, question: questions.SuggestQuestion) -> replies.Suggestions:
    """The best next guesses, or the figures of one guess."""
    if question.guess is None:
        found = suggest(game, top=question.top, by=question.by)
    else:
        found = [rate(game, question.guess)]
    return replies.Suggestions(
        suggestions=[replies.copied(replies.Suggestion, each) for each in found]
    )


def split(game: Game, question: questions.SplitQuestion) -> replies.Split:
    """How a guess would group a board's candidates, largest group first."""
    parts = game.split(question.guess, question.board)
    groups = [_group(game.boards[question.board], marks, words) for marks, words in parts.items()]
    guess = read_word(game, question.guess)
    return replies.Split(
        guess=guess,
        groups=groups,
        refusal=game.refusal(guess),
        why_not=why_not(game, guess),
        adversary=foreseen_marks(game, guess),
    )


def pasted(game: Game, question: questions.ReadQuestion) -> replies.Pasted:
    """The rows in pasted text: clues, words, marks in any notation, or a share grid."""
    return read_pasted(game, question.text)


def match(game: Game, question: questions.PlayQuestion) -> replies.Match:
    """A hosted game after the given guesses. A refused guess is a 422 with the reason."""
    played = Match(game, seed=question.seed)
    for guess in question.guesses:
        played.guess(guess)
    return replies.Match(
        position=_position(played.game, top=0),
        over=played.over,
        secrets=list(played.secrets) if played.over else None,
        share=played.share(high_contrast=question.high_contrast) if played.over else None,
    )


def exploration(
    game: Game, question: questions.ExploreQuestion, progress: Progress
) -> replies.Exploration:
    """Play a strategy against every candidate, and report on each group of its next guess."""
    key = repr(question)  # Off the book this takes many seconds, so a reload is from memory.
    found = _explored.get(key) or _explore(game, question, progress)
    _explored.put(key, found)
    return found


def _explore(
    game: Game, question: questions.ExploreQuestion, progress: Progress
) -> replies.Exploration:
    rules_of(game).require_plain("exploring")
    report = simulate(game, strategy=question.by, opener=question.guess, progress=progress)
    assert report.tree is not None  # One board and fixed secrets always give a tree.
    paths = {path[-1]: path for path in report.tree.paths}
    guess = report.tree.paths[0][0]
    (board,) = game.boards

    def branch(marks: str, words: tuple[str, ...]) -> replies.Branch:
        group = _group(board, marks, words)
        to_play = {word: len(paths[word]) - 1 for word in words}
        expected = sum(board.chances[word] * count for word, count in to_play.items())
        return replies.Branch(
            **group,
            next_guess=None if words == (guess,) else paths[words[0]][1],
            expected_guesses=expected / group["chance"],
            worst=max(to_play.values()),
        )

    groups = [branch(marks, words) for marks, words in game.split(guess).items()]
    return replies.copied(replies.Exploration, report, guess=guess, groups=groups)


def _position(game: Game, top: int) -> replies.Position:
    stuck = is_dead_end(game)
    lexicon = lexicon_of(game)
    keys = [list(row) for row in lexicon.spelling.keyboard(lexicon.tiles)]
    fits = list(other_fits(game)) if top and game.clues and not stuck else []
    diagnosis = _diagnosis(game) if stuck else None
    return replies.Position(
        lists=game.lists,
        warnings=list(game.warnings),
        length=game.length,
        limit=game.limit,
        keyboard=list(map("".join, keys)),
        keys=keys,
        tiles=list(lexicon.tiles),
        parts=parts_of(lexicon.spelling),
        rtl=lexicon.right_to_left,
        rows=[_row(before, after) for before, after in pairwise(steps(game))],
        boards=[_board(board, top) for board in game.boards],
        remaining=game.remaining,
        won=game.won,
        other_fits=fits,
        diagnosis=diagnosis,
    )


def _row(before: Game, after: Game) -> replies.PlayedRow:
    guess, marks = after.clues[-1]
    return replies.PlayedRow(
        guess=guess,
        marks=marks,
        remaining=after.remaining,
        warning=before.refusal(guess),
        adversary=foreseen_marks(before, guess),
    )


def _board(board: Board, top: int) -> replies.Board:
    return replies.Board(
        solved=board.solved,
        remaining=len(board.candidates),
        likely=len(board.likely),
        candidates=[
            replies.Candidate(word=word, chance=board.chances[word])
            for word in board.candidates[:top]
        ],
        letters=board.letters,
    )


def _group(board: Board, marks: str, words: tuple[str, ...]) -> replies.Group:
    chance = sum(map(board.chances.__getitem__, words))
    return replies.Group(marks=marks, size=len(words), chance=chance, words=list(words[:SAMPLE]))


def _diagnosis(game: Game) -> replies.Diagnosis:
    found = diagnose(game)
    return replies.Diagnosis(
        message=found.message,
        impossible_row=found.impossible_row,
        wider_words=list(found.wider_words),
        corrections=[
            replies.copied(replies.Correction, fix, guess=fix.clue.guess, marks=fix.clue.marks)
            for fix in found.corrections
        ],
    )
