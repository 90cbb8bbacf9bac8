"""What the terminal and the page may know of a game beyond its public members."""

from itertools import accumulate

from tilewise._game.game import Game, game_at, position_of
from tilewise._game.position import Position
from tilewise._game.setup import Rules
from tilewise._rules import Mode
from tilewise._rules.spelling import Spelling
from tilewise._words import Lexicon


def rules_of(game: Game) -> Rules:
    return position_of(game).rules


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


def on_lists(game: Game, lexicon: Lexicon) -> Game:
    return game_at(position_of(game).on(lexicon))
