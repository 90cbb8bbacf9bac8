"""Write the page as a static site, which runs the engine in the browser. See docs/site.md."""

import argparse
import datetime
import json
import sys
from pathlib import Path

from sitebuild import WORK
from sitebuild.engine import HERE, in_pyodide, stage_engine
from sitebuild.libraries import fetch_libraries
from sitebuild.licences import add_licences
from sitebuild.packs import add_engine
from sitebuild.page import add_page
from sitebuild.site import Site, require_replaceable
from sitebuild.tools import BuildError, require_tools

MAX_DAYS = 3660


def build(days: int) -> Site:
    stage = stage_engine()
    print(f"Asking the engine for the opening advice of {days} days", flush=True)
    first = datetime.date.today() - datetime.timedelta(1)  # It is still yesterday somewhere.
    found = json.loads(in_pyodide(stage, HERE / "rehearse.py", str(first), str(days)))

    site = Site()
    openings = {f"{day}.json": replies.encode() for day, replies in found["openings"].items()}
    folder = site.add_folder("openings", openings, offline=False)
    description = {
        **add_engine(site, stage, set(found["modules"])),
        "lanes": found["lanes"],
        "openings": {"path": folder, "first": str(first), "last": max(found["openings"])},
    }
    add_licences(site, fetch_libraries())
    add_page(site, description)
    return site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier site")
    parser.add_argument(
        "--days", type=int, default=366, help="days of opening advice to compute (default: 366)"
    )
    options = parser.parse_args()
    if not 1 <= options.days <= MAX_DAYS:
        parser.error(f"--days must be from 1 to {MAX_DAYS:,}; got {options.days}")
    try:
        require_replaceable(options.folder)
        require_tools()
        WORK.mkdir(parents=True, exist_ok=True)
        site = build(options.days)
        site.write(options.folder)
    except (BuildError, OSError) as error:
        sys.exit(f"build_site: {error}")
    print(f"Wrote {options.folder}. A first visit downloads {site.offline_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
