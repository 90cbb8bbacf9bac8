"""What the terminal and the page may know of a game beyond its public members."""

from collections.abc import Iterable
from itertools import accumulate

from tilewise._game.game import Game, game_at, position_of
from tilewise._game.position import Position
from tilewise._game.setup import Rules, Variant
from tilewise._rules import Mode
from tilewise._rules.spelling import Spelling
from tilewise._words import Lexicon, WordSource


def rules_of(game: Game) -> Rules:
    return position_of(game).rules


def is_plain(game: Game) -> bool:
    """Say whether the game has one board and a fixed secret, as a review or a tree needs."""
    return rules_of(game).variant is Variant.PLAIN


def lexicon_of(game: Game) -> Lexicon:
    return position_of(game).lexicon


def spelling_of(game: Game) -> Spelling:
    return position_of(game).spelling


def read_word(game: Game, text: str) -> str:
    """Return the normal form of any word of the game's length, or raise TilewiseError."""
    return position_of(game).word(text)


def marks_for(game: Game, guess: str, secret: str) -> str:
    return position_of(game).score(guess, secret)


def is_dead_end(game: Game) -> bool:
    """Say whether some board has no candidate."""
    return position_of(game).dead_end


def steps(game: Game) -> list[Game]:
    """Return the game before its first clue and after each one."""
    positions = accumulate(game.clues, Position.after, initial=position_of(game).restart())
    return list(map(game_at, positions))


def in_mode(game: Game, mode: Mode) -> Game:
    return game_at(position_of(game).in_mode(mode))


def has_days(game: Game) -> bool:
    """Say whether it is played as the English daily is, so that a day has weights and an answer."""
    from tilewise._words.daily import has_puzzles

    return is_plain(game) and has_puzzles(lexicon_of(game))


def on_day(game: Game, puzzle: int | None, past: WordSource | None = None) -> Game:
    """Return the game with that day's weights. With other lists or rules, a day is only a label."""
    from tilewise._words.daily import for_puzzle

    if puzzle is None or not has_days(game):
        return game
    return on_lists(game, for_puzzle(lexicon_of(game), puzzle, past))


def on_lists(game: Game, lexicon: Lexicon) -> Game:
    return game_at(position_of(game).on(lexicon))


def narrowed(game: Game, refused: Iterable[str]) -> Game:
    """Return the game with more words set aside as refused."""
    from tilewise._words import narrowing

    return on_lists(game, narrowing.narrowed(lexicon_of(game), refused))


def carried_on(game: Game) -> Game:
    """Return the game, on wider lists if nothing fits it and something fits those."""
    if not is_dead_end(game):
        return game
    wider = game.widened()
    return wider if wider and not is_dead_end(wider) else readmitted(game) or game


def readmitted(game: Game) -> Game | None:
    """Return the game without its exclusions, if only excluded words fit the clues."""
    position = position_of(game)
    lexicon = position.lexicon.readmitted() if position.unstuck().dead_end else None
    if lexicon is None or (again := position.on(lexicon).unstuck()).dead_end:
        return None
    return game_at(again)
