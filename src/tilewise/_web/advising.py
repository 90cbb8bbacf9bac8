"""The handlers that weigh guesses."""

from itertools import islice

from tilewise._advice.ranking import Suggestion
from tilewise._advice.remarks import remarks
from tilewise._advice.suggest import foreseen_marks, rate, suggest
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.diagnosis import why_not
from tilewise._game.frontend import lexicon_of, read_word
from tilewise._play.hints import STEPS, hint_word, hints
from tilewise._util.recent import Recent
from tilewise._web import questions, replies
from tilewise._web.positions import used_on
from tilewise._web.route import Lane, Route
from tilewise._words.familiar import is_everyday

SAMPLE = 12  # Words listed for a group.

_suggested: Recent[list[Suggestion]] = Recent(8)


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
    groups = [group_of(game.boards[question.board], marks, words) for marks, words in parts.items()]
    guess = read_word(game, question.guess)
    return replies.Split(
        guess=guess,
        groups=groups,
        refusal=game.refusal(guess),
        why_not=why_not(game, guess),
        adversary=foreseen_marks(game, guess),
    )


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


def group_of(board: Board, marks: str, words: tuple[str, ...]) -> replies.Group:
    chance = sum(map(board.chances.__getitem__, words))
    return replies.Group(marks=marks, size=len(words), chance=chance, words=list(words[:SAMPLE]))


ROUTES = (
    Route("suggest", suggestions, Lane.SEARCH),
    Route("notes", notes, Lane.SEARCH),
    Route("hint", hint, Lane.SEARCH),
    Route("split", split),
)
