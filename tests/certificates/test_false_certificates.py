"""The checker refuses whatever does not follow, and so catches an unsound search."""

import contextlib
from array import array
from collections import Counter
from functools import cache

import pytest
from plain_checker import PlainChecker
from small_games import small_game

from tilewise import Game, Tree, optimal, verify
from tilewise._game.game import position_of
from tilewise._rules import Clue
from tilewise._search import certify as certifying
from tilewise._search.cache import Cache
from tilewise._search.certify import FalseProof, certify, oracle
from tilewise._search.certify.prover import prove
from tilewise._search.pose import pose
from tilewise._trees.certificate.check import Unproved, check_claims
from tilewise._trees.certificate.format import Certificate, Claim, Family, question_of
from tilewise._trees.certificate.table import NEVER


def certificate_of(game, opener=None):
    return certify(position_of(game), optimal(game, opener=opener).tree, opener, Cache(1 << 20))


def flaw(game, certificate):
    try:
        check_claims(position_of(game), certificate)
    except Unproved as reason:
        return str(reason)
    return None


def changed(certificate, index, *claims):
    old = certificate.claims
    return certificate._replace(claims=[*old[:index], *claims, *old[index + 1 :]])


@cache
def sample(mode="normal", limit=6):
    words = Game(answers="original").candidates
    answers = [word for word in words if word.endswith(("ight", "atch", "ound", "er"))][::2]
    return Game(answers=answers, guesses=words[::40], mode=mode, limit=limit, threads=1)


def test_changed_claims_are_judged_as_the_plain_checker_judges_them():
    outcomes = Counter()
    for seed in [*range(16), 35, 46, 75]:  # The last three rest on a family.
        game = small_game(seed)
        plain = PlainChecker(game)
        certificate = certificate_of(game, min(plain.start[1]) if seed % 2 else None)
        assert plain.accepts(certificate), seed
        for index, claim in list(enumerate(certificate.claims))[:3]:
            changes = {
                "raised": [claim._replace(bound=claim.bound + 1)] if claim.bound < NEVER else None,
                "no family": [claim._replace(family=None)] if claim.family else None,
                "dropped": [] if index else None,
            }
            for name, claims in changes.items():
                if claims is not None:
                    mutant = changed(certificate, index, *claims)
                    accepted = flaw(game, mutant) is None
                    assert accepted == plain.accepts(mutant), (seed, name, index)
                    outcomes[name] += not accepted
    assert len(outcomes) == 3
    assert min(outcomes.values()) >= 3


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_claim_raised_above_the_true_cost_is_refused_by_its_line(mode):
    game = sample(mode)
    certificate = certificate_of(game)
    assert flaw(game, certificate) is None
    assert len(certificate.claims) > 30
    for index, claim in list(enumerate(certificate.claims))[:: len(certificate.claims) // 25]:
        if (cost := optimal(game.after(*claim.path)).total) is not None:
            false = claim._replace(bound=cost + 1)
            reason = flaw(game, changed(certificate, index, false))
            assert reason.startswith(f"line {9 + index}: the claim '{false}' does not follow")


def test_a_dropped_or_lowered_claim_is_missed():
    game = sample()
    certificate = certificate_of(game, "right")
    first_level = [pair for pair in enumerate(certificate.claims) if len(pair[1].path) == 1]
    assert len(first_level) > 2
    for index, claim in first_level:
        for claims in [], [claim._replace(bound=claim.bound - 1)]:
            assert flaw(game, changed(certificate, index, *claims)).startswith("line 9:")


def test_claims_hold_only_for_their_own_rules_and_lists():
    """Even under a forged header, since the checker works from the game."""
    assert flaw(sample(), certificate_of(sample("hard")))
    assert flaw(sample("hard"), certificate_of(sample("hard", limit=3)))
    more_guesses = Game(answers=sample().candidates, guesses="original")
    assert flaw(more_guesses, certificate_of(sample()))


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        (Claim(1, (Clue("zzzzz", "....."),)), "plays 'zzzzz', which is not a legal guess there"),
        (Claim(1, (Clue("right", ".GGGG"), Clue("pound", "....."))), "not a legal guess there"),
        (Claim(1, (Clue("right", "GGGGG"),)), "has nothing left to find after right=GGGGG"),
        (Claim(1, (Clue("right", "yy"),)), "has nothing left to find after right=yy"),
        (Claim(1, ()), "is about the same position as line 9"),
        (Claim(NEVER, (Clue("right", ".GGGG"),), Family("right", 40)), "does not follow"),
        (Claim(NEVER, (Clue("right", ".GGGG"),), Family("?\x1b", 0)), "does not follow"),
    ],
)
def test_senseless_claims(claim, reason):
    game = Game(words=["right", "might", "night", "sight", "pound"], mode="hard")
    certificate = certificate_of(game)
    found = flaw(game, certificate._replace(claims=[Claim(0, ()), claim]))
    assert found.startswith("line 10: ")
    assert reason in found
    assert found.isprintable()


def test_a_search_with_unsound_bounds_is_caught(monkeypatch, tmp_path):
    """This search bounds a position by its best answer, as if no other guess could do better."""
    game = sample()
    position, tree = position_of(game), optimal(Game(words=game.candidates), opener="right").tree
    assert verify(game, tree).report.total > optimal(game, opener="right").total
    answers = array("i", sorted(map(position.lexicon.guesses.index, game.candidates)))
    monkeypatch.setattr(oracle, "pose", lambda position: pose(position, guesses=answers))
    with pytest.raises(FalseProof, match="the search's proof is false"):
        certify(position, tree, "right", Cache(1 << 20))

    def as_far_as_it_goes(*arguments):
        with contextlib.suppress(FalseProof):
            yield from prove(*arguments)

    monkeypatch.setattr(certifying, "prove", as_far_as_it_goes)
    certify(position, tree, "right", Cache(1 << 20)).write(tmp_path / "false")
    verdict = verify(game, tree, certificate=tmp_path / "false")
    assert (verdict.valid, verdict.certified) == (True, None)
    assert "does not follow" in verdict.certificate_fault


def test_a_true_certificate_does_not_cover_another_tree(tmp_path):
    game, path = Game(words=["batch", "catch", "hatch", "climb"]), tmp_path / "proof"
    best, longer = optimal(game).tree, optimal(game, opener="batch").tree
    lost = Tree([["climb"], ["climb", "batch"]])

    def fault(tree):
        verdict = verify(game, tree, certificate=path)
        assert verdict.certified is None
        return verdict.certificate_fault

    certificate_of(game).write(path)
    assert fault(longer) == "it claims a least cost of 7, but the tree costs 8"
    assert fault(None) == "it claims a least cost of 7, so it needs a tree with that cost"
    assert fault(lost) == "only a valid tree can be certified"
    certificate_of(game, "batch").write(path)
    assert fault(best) == "it is for the opener 'batch', not climb"
    changed(certificate_of(game), 0, Claim(NEVER, ())).write(path)
    assert fault(best) == "it claims that there is no strategy, but the tree is one"
    assert fault(lost).endswith("to check that there is no strategy, give no tree")
    assert "does not follow" in fault(None)


def test_a_game_won_on_its_last_turn_cannot_be_denied_a_strategy(tmp_path):
    game = Game(words=["batch", "catch"], limit=1).after("batch=GGGGG")
    Certificate(question_of(position_of(game)), None, [Claim(NEVER, ())]).write(tmp_path / "proof")
    verdict = verify(game, None, certificate=tmp_path / "proof")
    assert (verdict.certified, verdict.certificate_fault) == (None, "the game is already won")
