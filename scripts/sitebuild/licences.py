"""The licences of everything that the site ships, and a page that lists them."""

from pathlib import Path

from sitebuild import PACKAGE, ROOT
from sitebuild.site import Site
from sitebuild.tools import EMSCRIPTEN, PYODIDE, PYTHON

TEXTS = Path(__file__).parent / "licences"
PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Licences · tilewise</title>
<h1>Licences</h1>
<h2>tilewise and its data</h2>
<ul>
{own}</ul>
<h2>What runs it in a browser</h2>
<p>This site holds Pyodide {pyodide}, with Python {python}, fewer exports and a shortened
standard library, as scripts/sitebuild in tilewise's source makes them.
Pyodide's source is at github.com/pyodide/pyodide. The kernels were compiled with Cython and
Emscripten {emscripten}. The other names below are libraries that tilewise uses, or that are built
into these.</p>
<ul>
{others}</ul>
</html>
"""


def add_licences(site: Site, libraries: Path) -> None:
    own = {"tilewise.txt": ROOT / "LICENSE"}
    for path in sorted([*PACKAGE.rglob("LICENSE*"), *PACKAGE.rglob("CREDITS*")]):
        part = path.relative_to(PACKAGE).parts[0].lstrip("_")
        own[f"{part}-{path.stem.lower()}.txt"] = path
    others = {path.name: path for path in sorted(TEXTS.iterdir())}
    for path in sorted([*libraries.glob("*/LICENSE"), *libraries.glob("*/licenses/LICENSE")]):
        others[f"{path.relative_to(libraries).parts[0].partition('-')[0]}.txt"] = path
    for name, path in (own | others).items():
        site.files[f"licences/{name}"] = path.read_bytes()
    versions = {"pyodide": PYODIDE, "python": PYTHON, "emscripten": EMSCRIPTEN}
    page = PAGE.format(own=_links(own), others=_links(others), **versions)
    site.files["licences/index.html"] = page.encode()


def _links(files: dict[str, Path]) -> str:
    return "".join(f'<li><a href="{name}">{Path(name).stem}</a></li>\n' for name in files)
