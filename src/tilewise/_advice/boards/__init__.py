"""Several boards at once: every guess is marked on each board that is still unsolved."""

from collections.abc import Sequence
from dataclasses import replace

from tilewise._advice.boards import choice
from tilewise._advice.boards.estimate import expected_misses
from tilewise._advice.ranking import Order, Suggestion
from tilewise._advice.variant import Adviser
from tilewise._util.errors import TilewiseError


class BoardsAdviser(Adviser):
    """Every order but `best` ranks by sums over the unsolved boards."""

    def weigh(self, top: int) -> list[Suggestion]:
        words = self.position.lexicon.guesses
        forecasts = choice.ranked(self.position)[:top]
        return [choice.described(self.position, words[each.guess], each) for each in forecasts]

    def best(self) -> str:
        return self.position.lexicon.guesses[choice.best_guess(self.position)]

    def leaders(self, by: Order, top: int) -> list[str]:
        guesses = choice.leaders(self.position, by, top, self.position.legal_ids())
        return [self.position.lexicon.guesses[guess] for guess in guesses]

    def describe(self, word: str) -> Suggestion:
        return choice.described(self.position, word, None)

    def rate(self, word: str) -> Suggestion:
        """Only a listed word can get `expected_guesses`."""
        guess = self.position.dictionary.guess_id(word)
        forecasts = choice.forecasts(self.position, guess) if guess >= 0 else []
        own = next((each for each in forecasts if each.guess == guess), None)
        return choice.described(self.position, word, own)

    def rate_beside(self, word: str, best: Suggestion) -> Suggestion:
        """Until the endgame, estimate only how far the word lies behind the best."""
        position = self.position
        is_endgame = best.risk is not None or any(len(b.ids) == 1 for b in position.open_boards)
        rated = self.rate(word) if position.clues and is_endgame else None
        if rated and rated.expected_guesses is not None:
            return rated
        if position.dictionary.guess_id(word) < 0:
            words = (*position.lexicon.guesses, word)
            position = replace(position, lexicon=replace(position.lexicon, guesses=words))
        pair = [position.dictionary.guess_id(each) for each in (word, best.word)]
        own, rival = expected_misses(position, pair)
        expected = (best.expected_guesses or 0) + own - rival
        return replace(self.describe(word), expected_guesses=expected, risk=best.risk)

    def rate_blind(self, words: Sequence[str]) -> Suggestion:
        boards = len(self.position.boards)
        raise TilewiseError(f"a blind sequence is rated on one board, not {boards}")


ADVISER = BoardsAdviser
