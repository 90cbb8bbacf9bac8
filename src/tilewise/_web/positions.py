"""The handlers that describe a position, with no search."""

from hashlib import shake_128
from itertools import pairwise

from tilewise._advice.suggest import foreseen_marks
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.diagnosis import SLIP_QUESTION, Correction, diagnose, likely_slips, other_fits
from tilewise._game.frontend import is_dead_end, lexicon_of, steps
from tilewise._game.kinds import kinds, tally
from tilewise._play.match import Match
from tilewise._util.errors import TilewiseError
from tilewise._web import questions, replies
from tilewise._web.parts import parts_of
from tilewise._web.route import Route


def position(game: Game, question: questions.PositionQuestion) -> replies.Position:
    """The candidates that the clues leave, or what is wrong if they leave none."""
    return _position(game, question.top)


def match(game: Game, question: questions.PlayQuestion) -> replies.Match:
    """A hosted game after the given guesses. A refused guess is a 422 with the reason."""
    played = _dealt(game, question.seed, question.sealed)
    secret = " ".join(played.secrets).encode()
    for guess in question.guesses:
        played.guess(guess)
    return replies.Match(
        position=_position(played.game, top=0),
        over=played.over,
        secrets=list(played.secrets) if played.over else None,
        spelled=list(map(lexicon_of(game).spelled, played.secrets)) if played.over else None,
        share=played.share(high_contrast=question.high_contrast) if played.over else None,
        sealed=_masked(secret, question.seed).hex() if lexicon_of(game).day else None,
    )


def _dealt(game: Game, seed: int, sealed: str | None) -> Match:
    """A day's odds change with the past answers, so a seed alone would not keep its secret."""
    if sealed is None:
        return Match(game, seed=seed)
    try:
        return Match(game, secrets=_masked(bytes.fromhex(sealed), seed).decode().split())
    except (TilewiseError, UnicodeDecodeError):  # Its message might give the secret away.
        raise TilewiseError("the link's secret is damaged, or is for other words") from None


def _masked(text: bytes, seed: int) -> bytes:
    """Hide text from a glance, or bring it back. Links hold the result, so this cannot change."""
    mask = shake_128(str(seed).encode()).digest(len(text))
    return bytes(byte ^ bits for byte, bits in zip(text, mask, strict=True))


def used_on(game: Game, word: str) -> str | None:
    day = lexicon_of(game).day
    return day.used.get(word) if day else None


def _position(game: Game, top: int) -> replies.Position:
    stuck = is_dead_end(game)
    lexicon = lexicon_of(game)
    keys = [list(row) for row in lexicon.spelling.keyboard(lexicon.tiles)]
    fits = list(other_fits(game)) if top and game.clues and not stuck else []
    diagnosis = _diagnosis(game) if stuck else None
    return replies.Position(
        lists=game.lists,
        warnings=list(game.warnings),
        day=replies.copied(replies.Day, lexicon.day) if lexicon.day else None,
        length=game.length,
        limit=game.limit,
        keyboard=list(map("".join, keys)),
        keys=keys,
        tiles=list(lexicon.tiles),
        parts=parts_of(lexicon.spelling),
        rtl=lexicon.right_to_left,
        rows=[_row(before, after) for before, after in pairwise(steps(game))],
        boards=[_board(game, board, top) for board in game.boards],
        remaining=game.remaining,
        won=game.won,
        other_fits=fits,
        diagnosis=diagnosis,
        doubt=list(map(_correction, likely_slips(game))) if top and not stuck else [],
        doubt_question=SLIP_QUESTION,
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


def _board(game: Game, board: Board, top: int) -> replies.Board:
    return replies.Board(
        solved=board.solved,
        remaining=len(board.candidates),
        likely=len(board.likely),
        tally=tally(kinds(game, board)),
        candidates=[
            replies.Candidate(
                word=word,
                spelled=lexicon_of(game).spelled(word),
                chance=board.chances[word],
                used=used_on(game, word),
            )
            for word in board.candidates[:top]
        ],
        letters=board.letters,
    )


def _diagnosis(game: Game) -> replies.Diagnosis:
    found = diagnose(game)
    return replies.Diagnosis(
        message=found.message,
        impossible_row=found.impossible_row,
        wider_words=list(found.wider_words),
        corrections=list(map(_correction, found.corrections)),
    )


def _correction(fix: Correction) -> replies.Correction:
    return replies.copied(replies.Correction, fix, guess=fix.clue.guess, marks=fix.clue.marks)


ROUTES = (
    Route("position", position),
    Route("play", match),
)
