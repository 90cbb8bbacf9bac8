"""Proved best strategies: the search spread over threads or machines, and kept on disk."""

from tilewise._search.proof.optimise import optimal
from tilewise._search.proof.results import (
    Objective,
    Optimum,
    SearchInterrupted,
    SearchStatus,
    UnsavedWork,
)

__all__ = ["Objective", "Optimum", "SearchInterrupted", "SearchStatus", "UnsavedWork", "optimal"]
