"""import-linter cannot see Cython's imports, so its layers are applied to them here."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def test_kernels_import_only_from_lower_layers():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = contracts["contracts"][0]["layers"]
    depth = {name: index for index, layer in enumerate(layers) for name in layer.split(" | ")}
    package = ROOT / "src/tilewise"
    imports = {
        (path.relative_to(package).parts[0], imported)
        for path in [*package.rglob("*.py"), *package.rglob("*.pxd")]
        for imported in re.findall(
            r"cimports\.tilewise\.(\w+)" if path.suffix == ".py" else r"from tilewise\.(\w+)",
            path.read_text(encoding="utf-8"),
        )
    }
    assert ("_search", "_kernels") in imports
    assert [(a, b) for a, b in imports if a != b and depth[a] >= depth[b]] == []
