"""The lessons of a game on several boards: two of its own, or else those of one of its boards."""

from tilewise._advice.ranking import Suggestion
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.lessons import Habit, Lesson, lesson
from tilewise._coach.review.prose import chance, number

WIN_BITS = 3  # What solving a board is worth beside what a guess tells.
BY_ACCIDENT, LONG_ODDS, ALL_BUT_CERTAIN = 0.03, 0.34, 0.95  # Chances of solving a board.


def boards_lesson(choice: Choice) -> Lesson:
    if own := _sure_word(choice) or _one_board(choice):
        return own
    boards = choice.by_board()
    place = max(boards, key=lambda place: _shortfall(choice, place))
    taught = lesson(boards[place])
    are_alike = not choice.position.clues
    return taught if are_alike else taught._replace(text=f"On board {place}: {taught.text}")


def _sure_word(choice: Choice) -> Lesson | None:
    """A board's last word must be played some time, and the sooner the more its marks help."""
    chances = {place: board.chance(choice.best) for place, board in choice.by_board().items()}
    place = max(chances, key=chances.__getitem__)
    if chances[place] < ALL_BUT_CERTAIN or choice.chance(choice.guess) >= ALL_BUT_CERTAIN:
        return None
    how = "the only word left" if choice.best in choice.sure_words else "all but certain"
    text = f"{choice.shown(choice.best)} was {how} on board {place}."
    if choice.position.remaining > len(chances) > 1:
        text += " It had to be played anyway, and its colours on the other boards would come free."
    return Lesson(Habit.SURE_WORD, text)


def _one_board(choice: Choice) -> Lesson | None:
    """The guess was a long shot on one board, and every other would learn more from the bot's."""
    boards = choice.by_board()
    aims = [place for place, board in boards.items() if board.chance(choice.guess)]
    bet = choice.chance(choice.guess)
    if len(aims) != 1 or len(boards) == 1 or not BY_ACCIDENT < bet < LONG_ODDS:
        return None
    others = [place for place in boards if place not in aims]
    yours, theirs = (
        [_on(word, place).average for place in others] for word in (choice.played, choice.bot)
    )
    if choice.chance(choice.best) > 2 * bet or sum(yours) < max(1.5 * sum(theirs), sum(theirs) + 2):
        return None
    rest = "board" if len(others) == 1 else f"{number(len(others))} boards"
    return Lesson(
        Habit.ONE_BOARD,
        f"{choice.shown(choice.guess)} was a try for board {aims[0]}, with a chance of "
        f"{chance(bet)}. On the other {rest} it leaves {sum(yours):,.0f} words on average, "
        f"and {choice.shown(choice.best)} only {sum(theirs):,.0f}.",
    )


def _shortfall(choice: Choice, place: int) -> float:
    yours, theirs = _on(choice.played, place), _on(choice.bot, place)
    return theirs.entropy - yours.entropy + WIN_BITS * (theirs.win_chance - yours.win_chance)


def _on(word: Suggestion, place: int) -> Suggestion:
    figures = word.boards[place - 1]
    assert figures is not None, "the board is unsolved"
    return figures
