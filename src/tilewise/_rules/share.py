"""Writing a game's share text."""

from collections.abc import Sequence

from tilewise._rules import GREEN, GREY, YELLOW


def format_share(
    rows: Sequence[str],
    *,
    limit: int | None,
    won: bool,
    hard: bool = False,
    high_contrast: bool = False,
) -> str:
    """Write a game's share text. Several boards stand side by side, a solved one left blank."""
    squares = str.maketrans(GREY + YELLOW + GREEN, "⬛🟦🟧" if high_contrast else "⬛🟨🟩")
    lines = [f"Tilewise {len(rows) if won else 'X'}/{limit or '∞'}{'*' * hard}", ""]
    for row in rows:
        boards = row.split(",")
        blank = "\u3000" * max(map(len, boards))  # A space as wide as a square.
        lines.append(" ".join(marks.translate(squares) or blank for marks in boards).rstrip())
    return "\n".join(lines)
