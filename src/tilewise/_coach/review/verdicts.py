"""How a game ended: for the player, and for a chat."""

from tilewise._coach.review.prose import listed
from tilewise._coach.review.results import Review
from tilewise._game.position import Position
from tilewise._play.solve import Playthrough
from tilewise._util.wording import counted


def verdict(end: Position, secrets: tuple[str, ...], taken: int) -> str:
    boards = zip(end.boards, secrets, strict=True)
    missed = [secret for board, secret in boards if not board.solved]
    guesses = counted(taken, "guess")
    left = end.turns_left or 0
    if missed and left > 0:
        return f"The game is unfinished after {guesses}."
    if missed:
        return f"You did not find {listed(missed)} in {guesses}."
    if left < 0:
        return f"You lost: {listed(secrets)} took {guesses}, past the limit."
    return f"You found {listed(secrets)} in {guesses}."


def bot_verdict(bot: Playthrough) -> str:
    late = "" if bot.won else ", past the limit"
    return f"The bot takes {counted(len(bot.guesses), 'guess')}{late}."


def share(review: Review, start: Position) -> str:
    """Give the figures alone, so that nothing is spoilt for those who have yet to play."""

    def score(guesses: int, won: bool) -> str:
        return f"{len(start.clues) + guesses if won else 'X'}/{start.limit}"

    day = f" of puzzle {start.lexicon.day.number:,}" if start.lexicon.day else ""
    own = score(len(review.turns), review.won) if review.finished else "unfinished"
    bots = score(len(review.bot.guesses), review.bot.won)
    return (
        f"tilewise review{day}: {own}{'*' * (start.mode == 'hard')}, the bot {bots}\n"
        f"Skill {review.skill} ({', '.join(str(turn.skill) for turn in review.turns)})\n"
        f"Luck {review.luck} ({', '.join(str(turn.luck) for turn in review.turns)})"
    )
