import pytest


@pytest.fixture
def play(cli):
    def call(options, *lines):
        result = cli(f"play {options}", typed="".join(f"{line}\n" for line in lines))
        assert result.status == 0
        return result.out

    return call


def test_a_win_ends_with_the_share_grid_and_a_review(play, family):
    out = play(f"{family} --secret match", "climb", "MATCH", "y")
    assert "You found match in 2 guesses!" in out
    assert "Tilewise 2/6\n\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩\n" in out
    assert "skill  luck" in out


def test_the_review_can_be_declined(play, family):
    assert "skill" not in play(f"{family} --secret match", "match", "n")


def test_a_refused_guess_costs_nothing(play):
    out = play("-s --hard --secret toast", "otter", "float", "xxxxx", "abc", ":huh", "toast")
    assert "float is not allowed in hard mode: it must contain 't' twice" in out
    assert "xxxxx is not in the word list" in out
    assert "Tilewise 2/6*" in out


def test_a_loss_reveals_the_secret(play, family):
    out = play(f"{family} --secret match --limit 2", "batch", "catch")
    assert "Out of guesses. The word was match." in out
    assert "Tilewise X/2" in out


def test_only_resigning_reveals_the_secret_early(play):
    assert "nymph" in play("-s --secret nymph", "resign")
    assert "nymph" not in play("-s --secret nymph", "help", "crane", "quit")
    assert "nymph" not in play("-s --secret nymph", "crane")


def test_a_hint_costs_nothing(play, family):
    out = play(f"{family} --secret match", *["hint"] * 4, "match")
    assert "Try climb" in out
    assert "in 1 guess!" in out


def test_each_hint_gives_one_step_more_and_a_guess_starts_them_afresh(play, family):
    out = play(f"{family} --secret match", *["hint"] * 3, "batch", "hint")
    assert "Hint 1 of 4: 5 likely words are left." in out
    assert "Hint 2 of 4: It is time to test letters" in out
    assert "Hint 3 of 4: A letter worth trying is " in out
    assert "Hint 1 of 4: 4 likely words are left." in out
    assert "climb" not in out
    assert "match" not in out


def test_a_seed_repeats_the_secret(play):
    assert play("--seed 7", "resign") == play("--seed 7", "resign") != play("--seed 8", "resign")


def test_high_contrast_shares_orange_and_blue(play, family):
    assert "🟦⬛⬛🟦⬛\n🟧" in play(f"{family} --secret match --high-contrast", "climb", "match")


@pytest.mark.parametrize("secrets", ["--secret crane,slate", "--secret crane --secret slate"])
def test_several_boards(play, secrets):
    out = play(f"-s --boards 2 {secrets}", "slate", "crane")
    assert " s  l [A] t [E]   [S][L][A][T][E]" in out
    assert "You found crane, slate in 2 guesses!" in out
    assert "Review this game" in out


def test_absurdle(play):
    out = play("--absurd", "agile", "snort", "dumpy", "chuck")
    assert all(f"still has {left}" in out for left in ("263 words", "14 words", "1 word"))
    assert "You found chuck in 4 guesses!" in out


@pytest.mark.parametrize("rules", ["--secret match", "--absurd"])
def test_a_hint_names_the_last_candidate(play, family, rules):
    assert "Hint 4 of 4: Only " in play(f"{family} {rules}", "climb", *["hint"] * 5)


def test_a_hint_says_when_it_is_certain(play, family):
    out = play(f"{family} --boards 2 --secret match,batch", "climb", *["hint"] * 4)
    assert "it solves a board for certain" in out


@pytest.mark.parametrize("command", ["play", "assist", "suggest"])
def test_letters_without_capitals_are_refused_before_the_game(cli, write, command):
    write("words.txt", "日本 本日")
    result = cli(f"{command} --words words.txt --notation letters")
    assert (result.status, result.out) == (2, "")
    assert "needs capitals" in result.err
