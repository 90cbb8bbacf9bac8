"""The handlers that read what a player brings: a word file, pasted text or a screenshot."""

from tilewise._game import Game
from tilewise._game.rows import read_rows
from tilewise._reading.pairing import Row, pair
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample
from tilewise._web import questions, replies
from tilewise._web.games import Games
from tilewise._web.limits import MAX_TURNS


def upload(games: Games, content: bytes) -> replies.Upload:
    """Keep a word file in memory. It is read when a game names its id."""
    return replies.Upload(id=games.keep(content))


def pasted(game: Game, question: questions.ReadQuestion) -> replies.Pasted:
    """The rows in pasted text: clues, words, marks in any notation, or a share grid."""
    found = read_rows(game, question.text)
    board = [Row(row.guess or None, row.marks or None) for row in question.rows]
    rows, replaced = pair(board, found.rows, is_share=found.puzzle is not None, limit=game.limit)
    if len(rows) > MAX_TURNS:
        raise TilewiseError(f"the page takes at most {MAX_TURNS} rows; got {len(rows):,}")
    return replies.Pasted(
        rows=[replies.copied(replies.PastedRow, row) for row in rows],
        replaced=replaced,
        hard=found.hard,
        puzzle=found.puzzle,
        notes=[f"Not taken for guesses: {sample(found.ignored)}."] if found.ignored else [],
    )


def picture(game: Game, question: questions.PictureQuestion, content: bytes) -> replies.Picture:
    """The rows of the board in a screenshot, and the tiles that are in doubt."""
    from tilewise._pictures import read_pixels

    found = read_pixels(content, question.width, question.height, game)
    return replies.Picture(
        rows=[replies.copied(replies.PictureRow, clue) for clue in found.clues],
        doubts=[
            replies.Doubt(row=doubt.row, tile=doubt.place, message=doubt.sentence)
            for doubt in found.doubts
        ],
    )
