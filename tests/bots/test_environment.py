import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilewise import TilewiseError
from tilewise._rules import MODES

gymnasium = pytest.importorskip("gymnasium", reason="needs the extra `gym`")
np = pytest.importorskip("numpy", reason="needs the extra `gym`")

NAME = "tilewise.env:Wordle-v0"


@pytest.mark.parametrize("options", [{"mode": "hard"}, {"words": "mini-nerdle", "grade": True}])
def test_gymnasium_accepts_it(options):
    from gymnasium.utils.env_checker import check_env

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, **options).unwrapped)


def test_a_game_with_an_illegal_guess_its_text_and_its_grades():
    env = gymnasium.make(NAME, words=["cat", "rat", "tar", "dog"], mode="hard", grade=True)
    env.reset(options={"secret": "RAT"})
    steps = [env.step(action) for action in ("tar", "dog", env.unwrapped.words.index("rat"))]
    assert [step[1:4] for step in steps] == [(-1, False, False)] * 2 + [(-1, True, False)]
    infos = [step[4] for step in steps]
    assert [(i["marks"], i["remaining"], i["won"], i["regret"]) for i in infos] == [
        ("yGy", 1, False, 0),
        (None, 1, False, None),
        ("GGG", 1, True, 0),
    ]
    assert infos[0]["action_mask"].tolist() == [0, 0, 1, 1]
    assert steps[1][0][:3].tolist() == [[[7, 1, 6], [2, 3, 2]], [[0] * 3, [4] * 3], [[0] * 3] * 2]
    assert "T A R\nY G Y\nGuess 2 was illegal: dog is not allowed" in env.render()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_loss_costs_one_more_and_tells_no_more_than_the_marks():
    env, seen = gymnasium.make(NAME, answers="original", limit=3), []
    for secret in ("mound", "wound"):
        env.reset(options={"secret": secret})
        steps = [env.step(action) for action in ("sound", -1, "hound")]
        assert [step[1:3] for step in steps] == [(-1, False), (-1, False), (-2, True)]
        seen.append(repr((steps, env.render())))
    assert seen[0] == seen[1]


@settings(max_examples=40)
@given(
    st.lists(st.text("abcñ", min_size=4, max_size=4), min_size=1, max_size=12),
    st.sampled_from(MODES),
    st.sampled_from(["standard", "naive"]),
    st.integers(1, 4),
    st.randoms(use_true_random=False),
)
def test_the_compiled_step_equals_single_environments(words, mode, scoring, limit, chance):
    options = {"words": words, "mode": mode, "scoring": scoring, "limit": limit}
    many, one = gymnasium.make_vec(NAME, 3, **options), gymnasium.make(NAME, **options).unwrapped
    secrets = [chance.choice(words) for _ in range(3)]
    actions = [[chance.randint(-1, len(one.words)) for _ in secrets] for _ in range(limit)]
    many.reset(options={"secret": secrets})
    steps = [(*many.step(np.array(row))[:3], many.action_masks()) for row in actions]
    for game, secret in enumerate(secrets):
        one.reset(options={"secret": secret})
        for row, (boards, rewards, over, masks) in zip(actions, steps, strict=True):
            board, reward, ended, _, info = one.step(row[game])
            assert (board == boards[game]).all()
            assert (info["action_mask"] == masks[game]).all()
            assert (reward, ended) == (rewards[game], over[game])
            if ended:
                break


def test_finished_games_restart_with_secrets_drawn_by_weight_from_the_seed():
    envs = gymnasium.make_vec(NAME, 2000, words={"cat": 9, "dog": 1}, limit=1)
    cat, runs = np.zeros(2000, int), []
    for seed in (1, 1, 2):
        envs.reset(seed=seed)
        first, between, second = (envs.step(cat) for _ in range(3))
        assert not any(part.any() for part in between[:4])
        assert second[0] in envs.observation_space
        assert second[4]["won"].mean() == pytest.approx(0.9, abs=0.03)
        runs.append((first[1].tolist(), second[1].tolist()))
    assert runs[0] == runs[1] != runs[2]
    assert runs[0][0] != runs[0][1]
    assert {text[-8:] for text in envs.render()} == {"You won.", "ou lost."}


def test_vectors_can_be_graded():
    envs = gymnasium.make_vec(NAME, 2, words={"cat": 3, "dog": 1}, grade=True)
    envs.reset(seed=0)
    assert envs.step([0, 1])[4]["regret"].tolist() == [0, 0.5]


def test_bad_arguments_are_named():
    with pytest.raises(TilewiseError, match="one board"):
        gymnasium.make(NAME, boards=2)
    envs = gymnasium.make_vec(NAME, 2, words=["cat", "dog"])
    for options, cause in [({"secret": "cow"}, "cow"), ({"word": "cat"}, "only option")]:
        with pytest.raises(TilewiseError, match=cause):
            envs.reset(options=options)
    envs.reset()
    with pytest.raises(TilewiseError, match="2 whole numbers"):
        envs.step([0.5, 1])
