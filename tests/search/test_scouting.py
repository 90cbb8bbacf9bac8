"""Scouting finds strategies early, and never changes what is proved."""

import pytest
from brute_force import family_game, random_game

from tilewise import Game, optimal
from tilewise._game.game import position_of
from tilewise._search.proof import rounds
from tilewise._search.proof.hazards import Hazards


def scout_from(monkeypatch, candidates):
    for name in ("SCOUTED_BEAM", "SCOUTED_PROOF", "SCOUTED_OPENER"):
        monkeypatch.setattr(rounds, name, candidates)


@pytest.mark.parametrize("objective", ["guesses", "wins"])
def test_scouting_changes_no_proof_and_worsens_no_beam(monkeypatch, objective):
    def results(game, seed):
        opener = game.legal_guesses[seed % len(game.legal_guesses)]
        ranking = optimal(game, top=1 + seed % 3, objective=objective).ranking
        fixed = optimal(game, opener=opener, objective=objective)
        beam = optimal(game, beam=8).weighted_mean or 99
        return [each.tree for each in (*ranking, fixed)], beam

    for seed in range(25):
        game = random_game(seed) if seed % 5 else family_game(seed)
        scout_from(monkeypatch, 100)
        trees, beam = results(game, seed)
        scout_from(monkeypatch, 0)
        scouted_trees, scouted_beam = results(game, seed)
        assert scouted_trees == trees, seed
        assert scouted_beam <= beam + 1e-9, seed


def test_the_hardest_group_holds_the_largest_family():
    position = position_of(Game())
    hazards = Hazards(position)
    assert position.lexicon.secrets[hazards.hardest("liger")[0][0]].endswith("ills")
    assert hazards.risk("lints") < hazards.risk("crane") < hazards.risk("audio")


def test_scouting_is_resumed_and_does_not_depend_on_threads(tmp_path):
    def search(threads, **options):
        words = Game(answers="original").candidates[::5]
        return optimal(Game(words=words, mode="hard", limit=5, threads=threads), beam=2, **options)

    first, resumed = search(1, checkpoint=tmp_path), search(1, checkpoint=tmp_path)
    assert first.tree is not None
    assert (resumed.tree, resumed.nodes) == (first.tree, 0)
    assert search(3).tree == first.tree
