"""What to say about the candidates: that none fits, that others do, or that some were used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of, readmitted, rules_of
from tilewise._rules.notation import format_marks
from tilewise._util.wording import sample

if TYPE_CHECKING:
    from tilewise._game.diagnosis import Correction

FEW = 60  # Candidates that are worth naming one by one.
CORRECTIONS_SHOWN = 4
OTHERS_SHOWN = 5
USED_SHOWN = 8

READMITTED = "Only excluded words fit the clues, so they count again: an answer can come twice."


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


def carry_on(game: Game) -> Game:
    """Go on with the excluded words, if only they fit, and say so."""
    again = readmitted(game)
    if again:
        streams.note(READMITTED)
    return again or game


def correction_lines(request: Request, corrections: "Sequence[Correction]") -> list[str]:
    lines = ["If one tile is wrong, the likeliest corrections are:"] if corrections else []
    for correction in corrections[:CORRECTIONS_SHOWN]:
        clue = correction.clue
        written = f"{clue.guess}={format_marks(clue, request.notation, request.spelling)}"
        text = str(correction).replace(str(clue), written)
        text = text.partition(" leaves ")[0] if request.no_spoilers else text
        lines.append(f"  row {correction.row + 1}: {text}")
    return lines


def slips(game: Game) -> "tuple[Correction, ...]":
    """Return the corrections to ask about, where the clues leave no likely word."""
    if all(board.likely or board.solved for board in game.boards):
        return ()
    from tilewise._game.diagnosis import likely_slips

    return likely_slips(game)


def slip_lines(request: Request, corrections: "Sequence[Correction]") -> list[str]:
    if not corrections:
        return []
    from tilewise._game.diagnosis import SLIP_QUESTION

    return [SLIP_QUESTION, *correction_lines(request, corrections)]


def used_words(game: Game, words: Sequence[str]) -> dict[str, str]:
    """Return those of the words that were the answer of an earlier day, with its date."""
    day = lexicon_of(game).day
    return {word: day.used[word] for word in words if word in day.used} if day else {}


def used_line(game: Game, words: Sequence[str], everything: bool = False) -> str | None:
    used = [f"{word} ({date})" for word, date in used_words(game, words).items()]
    return f"used before: {sample(used, len(used) if everything else USED_SHOWN)}" if used else None


def day_json(game: Game, words: Sequence[str]) -> dict[str, object]:
    day = lexicon_of(game).day
    return {"puzzle": day.number, "used": used_words(game, words)} if day else {}


def other_fits_line(game: Game) -> str | None:
    """Warn that the secret may be off the answer list, once that list is running out."""
    if not game.clues or game.won or not rules_of(game).secrets or game.remaining > FEW:
        return None
    from tilewise._game.diagnosis import other_fits

    words = other_fits(game)
    return f"Other accepted words fit too: {sample(words, OTHERS_SHOWN)}." if words else None


def remaining_json(game: Game, words: Sequence[Sequence[str]] | None = None) -> dict[str, object]:
    """Count the candidates, or list these `words` of each board. A solved board has none."""
    remaining = game.remaining if words is None else sum(map(len, words))
    if len(game.boards) == 1:
        return {"remaining": remaining}
    boards = []
    for place, board in enumerate(game.boards):
        own = words[place] if words else () if board.solved else board.candidates
        figures = {"remaining": len(own), "solved": board.solved}
        boards.append({**figures, "words": own} if words else figures)
    return {"remaining": remaining, "boards": boards}
