"""Hints that do not spoil: each gives one step more, and only the last names a word."""

from collections.abc import Iterator

from tilewise._advice.familiar import WORTH_A_TRY
from tilewise._advice.ranking import Suggestion
from tilewise._advice.suggest import suggest
from tilewise._game.game import Game, position_of
from tilewise._game.kinds import kinds
from tilewise._game.position import Position
from tilewise._util.wording import counted, percent

STEPS = 4


def hints(game: Game) -> Iterator[str]:
    """Yield the steps: the words left, whether to guess or to test, a letter, and a word."""
    position = position_of(game)
    position.require_open()
    yield _words_left(game)
    [choice] = suggest(game, top=1)
    yield _plan(position, choice)
    yield _letter(position, choice.word)
    yield _word(position, choice)


def hint_word(game: Game) -> str:
    """Return the word that the last step names."""
    return suggest(game, top=1)[0].word


def _words_left(game: Game) -> str:
    position = position_of(game)
    likely = sum(len(board.likely) for board in position.open_boards)
    unlikely = position.remaining - likely
    if not likely:
        found = {kind for board in game.boards if not board.solved for kind in kinds(game, board)}
        kind = found.pop() if len(found) == 1 else "unlikely"
        return f"Only {counted(unlikely, f'{kind} word')} {_is(unlikely)} left."
    others = f", and {counted(unlikely, 'unlikely one')}" if unlikely else ""
    return f"{counted(likely, 'likely word')} {_is(likely)} left{others}."


def _is(count: int) -> str:
    return "is" if count == 1 else "are"


def _is_a_try(position: Position, choice: Suggestion) -> bool:
    """The adversary lets nobody win by luck."""
    return choice.win_chance >= (WORTH_A_TRY if position.rules.secrets else 1)


def _plan(position: Position, choice: Suggestion) -> str:
    tiles = f"{position.spelling.unit}s"
    if _is_a_try(position, choice):
        return "It is time to guess: play a word that fits every clue."
    if choice.possible:
        return (
            f"It is too early to aim for the secret: test common {tiles} that you have not tried."
        )
    return f"It is time to test {tiles}, even with a word that cannot be the secret."


def _letter(position: Position, word: str) -> str:
    """Name the untried letter of the bot's word that comes nearest to halving the chances."""
    split, unit = position.spelling.split, position.spelling.unit

    def name(tile: str) -> str:
        return position.spelling.capital(tile) if tile.isalnum() else f"'{tile}'"

    tiles = split(word)
    tried = {tile for clue in position.clues for tile in split(clue.guess)}
    if untried := [tile for tile in tiles if tile not in tried]:
        best = min(untried, key=lambda tile: abs(_chance_of(position, tile) - 0.5))
        return f"A {unit} worth trying is {name(best)}."
    placed = {tile for clue in position.clues for tile in enumerate(split(clue.guess))}
    place = next((place for place, tile in enumerate(tiles) if (place, tile) not in placed), 0)
    return f"A {unit} worth trying is {name(tiles[place])}, in place {place + 1}."


def _chance_of(position: Position, tile: str) -> float:
    split, boards = position.spelling.split, position.open_boards
    found = (
        chance for board in boards for word, chance in board.chances.items() if tile in split(word)
    )
    return sum(found) / len(boards)


def _word(position: Position, choice: Suggestion) -> str:
    if position.remaining == 1:
        return f"Only {choice.word} is left."
    if not _is_a_try(position, choice):
        return f"Try {choice.word}: it leaves at most {counted(choice.worst, 'word')}."
    feat = "solves a board" if choice.boards else "wins now"
    chance = percent(choice.win_chance)
    odds = "for certain" if chance == "100%" else f"with a chance of {chance}"
    return f"Try {choice.word}: it {feat} {odds}."
