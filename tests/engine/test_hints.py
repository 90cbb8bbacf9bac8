import re

import pytest

from tilewise import Game, Match, NoCandidatesError
from tilewise._play.hints import hints


@pytest.mark.parametrize("rules", [{}, {"mode": "hard"}, {"boards": 2}])
@pytest.mark.parametrize("seed", range(4))
def test_only_the_last_hint_names_a_word_and_all_are_true(rules, seed):
    match = Match(Game(answers="original", **rules), seed=seed)
    while not match.over:
        game, choice = match.game, match.hint()
        count, plan, letter, last = hints(game)
        assert count.startswith(f"{game.remaining:,} likely")
        assert choice.possible or "test letters" in plan
        assert re.search(r"is ([A-Z])", letter)[1].lower() in choice.word
        assert choice.word in last
        match.guess(choice.word)


def test_there_is_no_hint_when_nothing_fits():
    with pytest.raises(NoCandidatesError):
        next(hints(Game().after("crane=GGGGy")))
