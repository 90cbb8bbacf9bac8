"""How a bot played, beside the figures of its games."""

from tilewise._bots.trial import Conduct
from tilewise._cli.view.text import Line, Text, table
from tilewise._util.wording import percent


def conduct(result: Conduct) -> list[Line]:
    lines: list[Line] = []
    if result.win_rate is not None:
        lines.append(f"Won {percent(result.win_rate, 1)}.")
    if result.mean_error is not None:
        lines.append(
            f"Standard errors: {result.win_rate_error:.1%} for the wins, "
            f"{result.mean_error:.4f} for the mean."
        )
    lines.append(f"Illegal replies: {result.illegal:,} of {result.illegal + result.legal:,}.")
    if result.regret is None:
        return lines
    rows: list[list[Line]] = [[Text("turn", "quiet"), Text("regret", "quiet")]]
    rows += [[str(turn), f"{regret:.4f}"] for turn, regret in result.regret_by_turn.items()]
    return [
        *lines,
        f"Against its own clues: {percent(result.against_clues / result.legal)} of legal guesses.",
        "",
        *table(rows, ">>"),
        "",
        f"Regret {result.regret:.4f} a legal guess; {percent(result.exact / result.legal)} of the "
        "grades are proved.",
    ]
