"""One position set again. Nothing but its solution and an accepted try names a better word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from tilewise._coach.history.records import Reviewer
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.comments import is_risky
from tilewise._coach.review.field import Field
from tilewise._coach.review.given import allowing
from tilewise._coach.review.intent import kind_of, overlooked
from tilewise._coach.review.prose import chance, guesses_worth, listed, number, sentence, some
from tilewise._coach.review.replay import lesson_of
from tilewise._coach.review.scores import STRONG, skill
from tilewise._game.game import Game, game_at, position_of
from tilewise._play.host import answer
from tilewise._util.errors import require_range
from tilewise._util.results import Json, Result

FAIR_CHANCE = 0.2  # Of winning at once, for a hint to speak of it.
HINTED_LETTERS = 3


@dataclass(frozen=True)
class Attempt(Result):
    """A try at an exercise. It is accepted if it is nearly as good as the bot's guess."""

    accepted: bool
    skill: int
    comment: str


@dataclass(frozen=True, repr=False)
class Exercise(Result):
    """A position from a player's own game, just before a costly guess."""

    game: Annotated[Game, Json.NEVER]
    prompt: str
    hint: str
    best: str
    solution: str
    line: str  # The whole game as a history has it, secret and all.
    turn: int  # From 1.
    key: Annotated[str, Json.NEVER]  # Names the position in the records of practice.
    _judge: Annotated[Callable[[str], Choice], Json.NEVER] = field(compare=False)

    _json_properties = ("clues",)

    def __repr__(self) -> str:
        return f"<Exercise: guess {self.turn}, after {' '.join(self.clues)}>"

    @property
    def clues(self) -> tuple[str, ...]:
        return tuple(map(str, self.game.clues))

    def attempt(self, guess: str) -> Attempt:
        """Judge a guess as a review would, or raise TilewiseError if the game would refuse it."""
        choice = self._judge(position_of(self.game).playable(guess))
        accepted = skill(choice) >= STRONG
        return Attempt(accepted, skill(choice), (_praise if accepted else _objection)(choice))


def key_of(played: PlayedGame, turn: int) -> str:
    return f"{played.mode} {' '.join(played.guesses[: turn - 1])} ={','.join(played.secrets)}"


def set_again(reviewer: Reviewer, played: PlayedGame, turn: int) -> Exercise:
    require_range("turn", turn, 1, len(played.guesses))
    position, widened = allowing(reviewer.start(played), played.secrets)
    for guess in played.guesses[: turn - 1]:
        position = answer(position, guess, played.secrets)
    daily = None if widened else reviewer.daily(played)
    judge = partial(reviewer.analyst.judge, position, daily=daily)
    choice = judge(played.guesses[turn - 1])
    mode = f", in {position.mode} mode" * (position.mode != "normal")
    like = position.lexicon.like and f" It must be like {position.lexicon.like}"
    return Exercise(
        game=game_at(position),
        prompt=f"Find a strong guess {turn} of {position.limit}{mode}.{like}",
        hint=_hint(choice),
        best=choice.best,
        solution=_solution(choice),
        line=str(played),
        turn=turn,
        key=key_of(played, turn),
        _judge=judge,
    )


def _hint(choice: Choice) -> str:
    letters = sorted(choice.new_letters(choice.best))
    if choice.best in choice.sure_words:
        where = f" board {choice.sure_words[choice.best]}" * (len(choice.position.boards) > 1)
        found = letters[:1] or choice.tiles(choice.best)[:1]
        return f"Only one word fits{where}, and it has the letter {choice.shown(found[0])}."
    if choice.chance(choice.best) >= FAIR_CHANCE:
        boards = choice.by_board()
        place = max(boards, key=lambda place: boards[place].chance(choice.best))
        where = f" of board {place}" * (len(choice.position.boards) > 1)
        aim, letters = f"Play a word that could be the secret{where}", letters[:1]
    else:
        aim, letters = "Try to tell the words apart", letters[:HINTED_LETTERS]
    named = listed(list(map(choice.shown, letters))) if letters else ""
    return f"{aim}{named and f', and work in {named}'}."


def _solution(choice: Choice) -> str:
    best, guess = choice.shown(choice.best), choice.shown(choice.guess)
    taught = lesson_of(choice)
    why = taught.text if taught else _effect(choice, choice.best)
    return f"The bot plays {best}, and you played {guess}. {why}"


def _praise(choice: Choice) -> str:
    guess, best = choice.shown(choice.guess), choice.shown(choice.best)
    rank = f"{'as' if skill(choice) == 100 else 'nearly as'} good as the bot's {best}"
    verdict = "the bot's choice too" if guess == best else rank
    return f"Yes: {guess} is {verdict}. {_effect(choice, choice.guess)}"


def _objection(choice: Choice) -> str:
    guess = choice.shown(choice.guess)
    if kind_of(choice) == "slip":
        return f"{guess} cannot win, since {overlooked(choice)}."
    if choice.tells_nothing:
        return f"{guess} can neither win nor rule out a word."
    if is_risky(choice):
        loss = f"With {guess} the chance of losing is {chance(choice.played.risk or 0)}"
    else:
        loss = f"{guess} gives away {guesses_worth(choice.saved)}"
    return f"{loss}. {_effect(choice, choice.guess)}"


def _effect(choice: Choice, word: str) -> str:
    """Say what a word does, in figures alone."""
    odds = choice.chance(word)
    if word in choice.sure_words:
        return "No other word fits." if choice.position.remaining == 1 else "It solves a board."
    does = [f"wins at once with a chance of {chance(odds)}"] * (odds >= 0.01)
    if len(choice.position.boards) > 1:
        figures = choice.played if word == choice.guess else choice.bot
        does = [each.replace("wins", "solves a board") for each in does]
        does.append(f"leaves {figures.average:,.0f} of the {choice.position.remaining:,} words")
        return sentence(f"it {' and '.join(does)} on average")
    words = Field(choice)
    if most := words.most_left(word):
        share = "can leave all" if most == len(words.words) else f"leaves at most {number(most)} of"
        does.append(f"{share} the {some(len(words.words), words.noun)}")
    return sentence(f"it {', and '.join(does) or 'is a long shot'}")
