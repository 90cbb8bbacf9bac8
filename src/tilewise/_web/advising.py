"""The handlers that weigh guesses."""

from itertools import islice

from tilewise._advice.ranking import Suggestion
from tilewise._advice.remarks import remarks
from tilewise._advice.suggest import foreseen_marks, rate, suggest
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.diagnosis import why_not
from tilewise._game.frontend import lexicon_of, read_word, rules_of
from tilewise._play.hints import STEPS, hint_word, hints
from tilewise._play.simulate import simulate
from tilewise._util.parallel import Progress
from tilewise._web import questions, replies
from tilewise._web.positions import used_on
from tilewise._web.recent import Recent
from tilewise._words.familiar import is_everyday

SAMPLE = 12  # Words listed for a group.

_suggested: Recent[list[Suggestion]] = Recent(8)
_explored: Recent[replies.Exploration] = Recent(32)


def suggestions(game: Game, question: questions.SuggestQuestion) -> replies.Suggestions:
    """The best next guesses, or the figures of one guess."""
    found = _suggest(game, question)
    _suggested.put(_key(game, question), found)
    return replies.Suggestions(suggestions=[_suggestion(game, each) for each in found])


def notes(game: Game, question: questions.SuggestQuestion) -> replies.Notes:
    """The sentences that go under the same question's suggestions. They may take a search."""
    if question.guess is not None:
        return replies.Notes(notes=[])
    found = _suggested.get(_key(game, question)) or _suggest(game, question)
    return replies.Notes(notes=remarks(game, found, question.by))


def hint(game: Game, question: questions.HintQuestion) -> replies.Hints:
    """Hints that do not spoil. Only the last names a word."""
    more = question.steps < STEPS
    given = list(islice(hints(game), question.steps))
    return replies.Hints(hints=given, more=more, word=None if more else hint_word(game))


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


def exploration(
    game: Game, question: questions.ExploreQuestion, progress: Progress
) -> replies.Exploration:
    """Play a strategy against every candidate, and report on each group of its next guess."""
    key = _key(game, question)  # This can take many seconds, so a reload is from memory.
    found = _explored.get(key) or _explore(game, question, progress)
    _explored.put(key, found)
    return found


def _key(game: Game, question: questions.AboutPosition) -> str:
    """The name of the lists tells one "today" from the next."""
    return repr((game.lists, question))


def _suggest(game: Game, question: questions.SuggestQuestion) -> list[Suggestion]:
    if question.guess is None:
        return suggest(game, top=question.top, by=question.by)
    return [rate(game, question.guess)]


def _suggestion(game: Game, found: Suggestion) -> replies.Advice:
    familiar, used = is_everyday(lexicon_of(game), found.word), used_on(game, found.word)
    spelled = lexicon_of(game).spelled(found.word)
    return replies.Advice(**vars(found), familiar=familiar, spelled=spelled, used=used)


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


def _group(board: Board, marks: str, words: tuple[str, ...]) -> replies.Group:
    chance = sum(map(board.chances.__getitem__, words))
    return replies.Group(marks=marks, size=len(words), chance=chance, words=list(words[:SAMPLE]))
