"""Proved best strategies: the search spread over threads or machines, and kept on disk."""

from tilewise._optimal.campaign import optimal
from tilewise._optimal.results import Optimum, SearchInterrupted, SearchStatus

__all__ = ["Optimum", "SearchInterrupted", "SearchStatus", "optimal"]
