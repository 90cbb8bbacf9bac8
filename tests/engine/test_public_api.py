"""The package's face. The manual's examples, run as tests, guard what the names do."""

import ast
import inspect
import pkgutil
import re
import subprocess
import sys
import tomllib

import pytest

import tilewise


def test_the_public_names_are_those_of_the_manual(pytestconfig):
    pages = (pytestconfig.rootpath / "docs").glob("*.md")
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    shown = set(re.findall(r"(?:`|tilewise\.)(\w+)", manual))
    assert [name for name in tilewise.__all__ if name not in shown] == []
    assert all(getattr(tilewise, name) for name in tilewise.__all__)


def test_other_modules_are_private():
    modules = [module.name for module in pkgutil.iter_modules(tilewise.__path__)]
    assert {name for name in modules if not name.startswith("_")} <= {"course", "env"}
    assert tilewise.course.find_in_list("b", ["a", "b"]) == 1


def test_type_checkers_see_what_is_loaded():
    source = ast.parse(inspect.getsource(tilewise))
    [typed] = [node for node in source.body if isinstance(node, ast.If)]
    declared = {node.module: tuple(alias.name for alias in node.names) for node in typed.body}
    loaded = {f"tilewise.{module}": names for module, names in tilewise._EXPORTS.items()}
    assert declared == {"tilewise": ("course",), **loaded}


def test_importing_the_package_imports_nothing_else():
    code = "import sys; old = set(sys.modules); import tilewise; print(*set(sys.modules) - old)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["tilewise"]


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="no attribute 'sugest'"):
        tilewise.sugest  # noqa: B018


def test_the_version_is_the_projects(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]
    assert tilewise.__version__ == project["version"]
