"""Moved to `_reading.text`; this goes once its last importers have followed."""

from tilewise._reading.text import MAX_BYTES, name_of, read_text

__all__ = ["MAX_BYTES", "name_of", "read_text"]
