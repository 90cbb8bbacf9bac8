"""The steps of scripts/build_site.py."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src/tilewise"
STATIC = PACKAGE / "_web/static"
WORK = ROOT / "build/site"  # Kept between builds, so that only what changed is compiled.
