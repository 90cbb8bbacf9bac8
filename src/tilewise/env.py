"""Wordle for Gymnasium, from the extra `gym`: `gymnasium.make("tilewise.env:Wordle-v0")`."""

from typing import Any

import gymnasium
from gymnasium.vector import SyncVectorEnv, VectorEnv

from tilewise._bots.gym.single import WordleEnv
from tilewise._bots.gym.vector import WordleVectorEnv

__all__ = ["WordleEnv", "WordleVectorEnv"]


def _many(num_envs: int = 1, grade: bool = False, **options: Any) -> VectorEnv[Any, Any, Any]:
    if grade:  # A grade is a search, beside which the compiled step would save nothing.
        return SyncVectorEnv([lambda: WordleEnv(grade=True, **options)] * num_envs)
    return WordleVectorEnv(num_envs, **options)


gymnasium.register(
    "Wordle-v0", entry_point="tilewise.env:WordleEnv", vector_entry_point="tilewise.env:_many"
)
