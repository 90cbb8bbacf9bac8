"""What to say when no candidate fits, or when words outside the answer list fit too."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._rules.notation import format_marks
from tilewise._util.wording import sample

if TYPE_CHECKING:
    from tilewise._game.diagnosis import Correction

FEW = 60  # Candidates that are worth naming one by one.
CORRECTIONS_SHOWN = 4
OTHERS_SHOWN = 5


def report_dead_end(request: Request, game: Game, **result: object) -> int:
    """Say why nothing fits. With --json, print `result` and the diagnosis."""
    from tilewise._game.diagnosis import diagnose

    diagnosis = diagnose(game)
    lines = [f"Lists: {game.lists}", diagnosis.message]
    if diagnosis.wider_words:
        lines.append(f"Accepted words that do fit: {sample(diagnosis.wider_words)}.")
    lines += correction_lines(request, diagnosis.corrections)
    streams.note("\n".join(lines))
    if request.json:
        streams.print_json(result, diagnosis=diagnosis.to_json(), lists=game.lists)
    return Status.NO


def correction_lines(request: Request, corrections: "Sequence[Correction]") -> list[str]:
    lines = ["If one tile is wrong, the likeliest corrections are:"] if corrections else []
    for correction in corrections[:CORRECTIONS_SHOWN]:
        clue = correction.clue
        written = f"{clue.guess}={format_marks(clue, request.notation, request.language)}"
        lines.append(f"  row {correction.row + 1}: {str(correction).replace(str(clue), written)}")
    return lines


def other_fits_line(game: Game) -> str | None:
    """Warn that the secret may be off the answer list, once that list is running out."""
    if not game.clues or game.won or game.absurd or game.remaining > FEW:
        return None
    from tilewise._game.diagnosis import other_fits

    words = other_fits(game)
    return f"Other accepted words fit too: {sample(words, OTHERS_SHOWN)}." if words else None


def remaining_json(game: Game, with_words: bool = False) -> dict[str, object]:
    """Count the candidates and, with several boards, those of each; a solved board has none."""
    if len(game.boards) == 1:
        return {"remaining": game.remaining}
    boards = []
    for board in game.boards:
        words = () if board.solved else board.candidates
        figures = {"remaining": len(words), "solved": board.solved}
        boards.append({**figures, "words": words} if with_words else figures)
    return {"remaining": game.remaining, "boards": boards}
