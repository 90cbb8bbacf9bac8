"""What sorts of word are left on a board. A word that is used up is not thereby obscure."""

from tilewise._game.board import Board
from tilewise._game.frontend import lexicon_of
from tilewise._game.game import Game
from tilewise._words.familiar import is_everyday


def kinds(game: Game, board: Board) -> dict[str, tuple[str, ...]]:
    """Sort the candidates into the likely, those that earlier days have used, and the rest."""
    lexicon, likely = lexicon_of(game), board.likely
    others, used = board.candidates[len(likely) :], lexicon.day.used if lexicon.day else {}
    rest = tuple(word for word in others if word not in used)
    is_known = any(is_everyday(lexicon, word) for word in rest)
    groups = {
        "likely": likely,
        "used": tuple(word for word in others if word in used),
        "unlikely" if is_known else "obscure": rest,
    }
    return {kind: words for kind, words in groups.items() if words}


def tally(groups: dict[str, tuple[str, ...]]) -> str | None:
    """Count the kinds, as in "2 likely, 6 used" or "all obscure". None if all are likely."""
    if len(groups) > 1:
        return ", ".join(f"{len(words):,} {kind}" for kind, words in groups.items())
    for kind, words in groups.items():
        if kind != "likely":
            article = "a" if kind == "used" else "an"
            return f"all {kind}" if len(words) > 1 else f"{article} {kind} one"
    return None
