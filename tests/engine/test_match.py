import pytest

from tilewise import Game, Match, TilewiseError


def test_a_won_game(original):
    match = Match(original, secrets=["CRANE"])
    assert match.guess("Eerie") == ("eerie", "..y.G")
    assert not match.over
    match.guess("crane")
    assert (match.over, match.won, match.secrets) == (True, True, ("crane",))
    assert match.share().endswith("2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩")
    assert match.share(high_contrast=True).endswith("🟧" * 5)


def test_a_lost_game_takes_no_more_guesses():
    match = Match(Game(limit=1, mode="hard"), secrets=["crane"])
    match.guess("moist")
    assert (match.over, match.won) == (True, False)
    assert "X/1*" in match.share()
    for call in (lambda: match.guess("crane"), match.hint):
        with pytest.raises(TilewiseError, match="over"):
            call()


@pytest.mark.parametrize(
    ("word", "reason"),
    [("float", "'t' twice"), ("ttozz", "not in the word list"), ("tot", "3 letters"), ("", "")],
)
def test_a_refused_guess_costs_nothing(word, reason):
    match = Match(Game(mode="hard"), secrets=["toast"])
    match.guess("otter")
    with pytest.raises(TilewiseError, match=reason or None):
        match.guess(word)
    assert match.game.turns_left == 5


def test_secrets_are_likely_answers_fixed_by_the_seed():
    game = Game()
    drawn = [Match(game, seed=seed).secrets[0] for seed in range(30)]
    assert set(drawn) <= set(game.boards[0].likely)
    assert len(set(drawn)) > 25
    assert Match(game, seed=0).secrets == (drawn[0],)


def test_several_boards_get_different_secrets():
    match = Match(Game(words={"cat": 10**6, "dog": 1, "hen": 1}, boards=3), seed=1)
    assert sorted(match.secrets) == ["cat", "dog", "hen"]
    clues = [match.guess(secret) for secret in match.secrets]
    assert clues[-1].marks == ",,GGG"
    assert match.won


def test_hints_find_a_secret_outside_the_answer_list(short_list):
    match = Match(short_list, secrets=["roset"])
    match.guess("crane")
    match.guess("doser")
    assert sorted(match.game.candidates) == ["roses", "roset"]
    while not match.over:
        match.guess(match.hint().word)
    assert match.won


@pytest.mark.parametrize(
    ("secrets", "cause"), [(["zzzzz"], "not in the word list"), ([], "give 1 secret")]
)
def test_a_secret_must_be_findable(original, secrets, cause):
    with pytest.raises(TilewiseError, match=cause):
        Match(original, secrets=secrets)


def test_the_adversary_has_no_secret_until_it_is_beaten():
    match = Match(Game(absurd=True))
    left = []
    for word in ("agile", "snort", "dumpy"):
        match.guess(word)
        left.append(match.game.remaining)
    assert (left, match.secrets) == ([263, 14, 1], ())
    match.guess("chuck")
    assert (match.won, match.secrets) == (True, ("chuck",))
