"""A game as a notebook shows it."""

from tilewise._game.position import BoardState, Position
from tilewise._rules import html
from tilewise._util.wording import sample

BOARDS_ACROSS = 4


def draw_game(position: Position) -> str:
    boards = [_draw_board(position, board) for board in position.boards]
    starts = range(0, len(boards), BOARDS_ACROSS)
    bands = [boards[start : start + BOARDS_ACROSS] for start in starts]
    return html.joined(html.element("div", position.setup), html.table(bands))


def _draw_board(position: Position, board: BoardState) -> html.Markup:
    rows = [html.tiles(position.spelling.shown(guess), marks) for guess, marks in board.clues]
    left = f"{len(board.ids):,} left" + (f": {sample(board.candidates)}" if board.ids else "")
    lines = [*rows, "solved" if board.solved else left]
    return html.joined(*(html.element("div", line) for line in lines))
