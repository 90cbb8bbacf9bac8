"""Proved best strategies: the search spread over threads or machines, and kept on disk."""

from tilewise._search.proof.campaign import optimal
from tilewise._search.proof.results import Optimum, SearchInterrupted, SearchStatus

__all__ = ["Optimum", "SearchInterrupted", "SearchStatus", "optimal"]
