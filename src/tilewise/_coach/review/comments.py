"""A sentence for each turn, and one for the turn that mattered most."""

from collections.abc import Sequence

from tilewise._advice.familiar import is_familiar
from tilewise._coach.review.choice import PRICE_OF_LOSING, Choice
from tilewise._coach.review.intent import overlooked
from tilewise._coach.review.prose import chance, guesses_worth, sentence, some
from tilewise._coach.review.results import Turn
from tilewise._coach.review.scores import FAIR, LUCKY, STRONG, UNLUCKY
from tilewise._game.position import Position
from tilewise._rules import is_win
from tilewise._words.familiar import is_everyday


def comment(choice: Choice, turn: Turn) -> str:
    """Say how good the choice was, and how it turned out."""
    best = choice.shown(turn.best)
    if choice.is_forced:
        where = f" on board {choice.sure_words[turn.guess]}" * (len(choice.position.boards) > 1)
        return f"Only one word was left{where}, and you found it{_too_late(choice)}."
    if turn.before == 1:
        verdict = f"Only {best} was left, so this guess was wasted"
    elif choice.tells_nothing:
        verdict = f"This guess could not rule out any word; the bot would have played {best}"
    else:
        verdict = _verdict(choice, turn)
    parts = [
        verdict,
        _caveat(choice),
        _intent(choice, turn),
        _obscurity(choice, turn),
        _outcome(choice, turn),
    ]
    return " ".join(map(sentence, filter(None, parts)))


def _verdict(choice: Choice, turn: Turn) -> str:
    best, played, bot = choice.shown(turn.best), choice.played, choice.bot
    noun = "test word" if turn.kind == "test" else "guess"
    if turn.guess == turn.best:
        return "The bot's choice too"
    if turn.skill == 100:
        is_proved = played.exact and bot.exact and not choice.cost
        return f"{'At least' if is_proved else 'About'} as good as the bot's {best}"
    if turn.skill >= STRONG:
        return f"A strong {noun}, just behind the bot's {best}"
    if is_risky(choice):
        return f"A risky {noun}: {_risks(choice)}"
    saving = f"{best} would save {guesses_worth(choice.saved)}"
    return f"A fair {noun}, but {saving}" if turn.skill >= FAIR else f"A costly {noun}: {saving}"


def is_risky(choice: Choice) -> bool:
    """Say whether the chance of losing is the thing to speak of."""
    return choice.added_risk >= 0.1 or PRICE_OF_LOSING * choice.added_risk > choice.saved


def _risks(choice: Choice) -> str:
    yours, least = choice.played.risk or 0, choice.bot.risk or 0
    theirs = "almost none" if 0 < least < 0.001 else chance(least)
    return (
        f"the chance of losing was {chance(yours)}, "
        f"against {theirs} with {choice.shown(choice.best)}"
    )


def _caveat(choice: Choice) -> str | None:
    position, guess = choice.position, choice.shown(choice.guess)
    if position.dictionary.guess_id(choice.guess) < 0:
        return guess + position.lexicon.absence(choice.guess).removeprefix(choice.guess)
    if position.refusal(choice.guess):
        return f"{guess} was judged though {position.mode} mode does not allow it"
    return None


def _obscurity(choice: Choice, turn: Turn) -> str | None:
    """A bot that keeps to everyday words owes a reason for any other."""
    position, best = choice.position, choice.shown(turn.best)
    if not is_familiar(position) or turn.guess == turn.best or turn.before == 1:
        return None
    if is_everyday(position.lexicon, turn.best):
        return None
    why = "it could have won" if choice.chance(turn.best) else "no everyday word was as safe"
    return f"{best} is a rare word, but {why}"


def _intent(choice: Choice, turn: Turn) -> str | None:
    guess = choice.shown(turn.guess)
    if turn.kind == "slip":
        return f"{guess} could not win, since {overlooked(choice)}"
    if turn.kind == "test" and turn.skill >= STRONG:
        new = len(choice.new_letters(turn.guess))
        job = f"tried {some(new, 'new letter')}" if new > 1 else "told the words apart"
        worth = ", which was worth more" * (turn.guess == turn.best)
        return f"{guess} could not win, but it {job}{worth}"
    return None


def _outcome(choice: Choice, turn: Turn) -> str | None:
    if _solves(turn):
        share = choice.chance(turn.guess)
        odds = "as expected" if share >= 0.9 else f"with a chance of {chance(share)}"
        found = "It solved a board" if len(choice.position.boards) > 1 else "You found it"
        return f"{found}, {odds}{_too_late(choice)}"
    if turn.luck >= LUCKY:
        return "The colours were lucky"
    return "The colours were unlucky" if turn.luck <= UNLUCKY else None


def _solves(turn: Turn) -> bool:
    return any(map(is_win, filter(None, turn.marks.split(","))))


def _too_late(choice: Choice) -> str:
    return ", but after the last allowed guess" * ((choice.position.turns_left or 0) < 1)


def remains(after: Position, left: Sequence[str]) -> str | None:
    """Say what a turn left, with the likely words apart from the rest. `left` names the first."""
    if after.won:
        return None
    if len(after.boards) > 1:
        counts = (
            f"{board.candidates[0] if len(board.ids) == 1 else f'{len(board.ids):,}'} on board {n}"
            for n, board in enumerate(after.boards, 1)
            if not board.solved
        )
        return f"Left: {', '.join(counts)}."
    likely = len(after.boards[0].likely)
    others = after.remaining - likely
    if not left:
        return f"Left: {likely:,} {f'likely words and {others:,} obscure' if others else 'words'}."
    named = ", ".join(left[likely:])
    if not likely:
        return f"Left, all obscure: {named}{' and others' * (others > len(left))}."
    rest = f"; obscure: {named}" if after.remaining == len(left) else f"; and {others:,} obscure"
    return f"Left: {', '.join(left[:likely])}{rest * (others > 0)}."


def summary(choices: Sequence[Choice], turns: Sequence[Turn]) -> tuple[int, str]:
    """Pick the turn that mattered most: the worst choice or, with none weak, the rarest luck."""
    index = max(range(len(turns)), key=lambda index: choices[index].cost)
    if turns[index].skill < STRONG:
        opening, reason = "Guess", _mistake(choices[index], turns[index])
    else:
        index = max(range(len(turns)), key=lambda index: abs(turns[index].luck - 50))
        opening, reason = "You played well, and guess", _fortune(choices[index], turns[index])
    guess = choices[index].shown(turns[index].guess)
    return index, f"{opening} {choices[index].number}, {guess}, mattered most: {reason}."


def _mistake(choice: Choice, turn: Turn) -> str:
    best = choice.shown(turn.best)
    if turn.before == 1:
        return f"only {best} was left by then"
    if turn.kind == "slip":
        return f"it could not win, since {overlooked(choice)}"
    though = "it was right, but " * _solves(turn)
    if is_risky(choice):
        return though + _risks(choice)
    return f"{though}{best} would save {guesses_worth(choice.saved)}"


def _fortune(choice: Choice, turn: Turn) -> str:
    if _solves(turn):
        return f"it was right, with a chance of {chance(choice.chance(turn.guess))}"
    how = "luckily, " if turn.luck >= LUCKY else "unluckily, " if turn.luck <= UNLUCKY else ""
    return f"{how}it left {turn.after:,} of the {choice.position.remaining:,} words"
