"""Mistakes that mypyc lets through, and that would otherwise show only in a compiled build."""

import inspect
import pkgutil
from functools import cached_property
from importlib import import_module

import pytest

import arkham
import compiling
from arkham.catalog.taboos import code_in
from arkham.content import playable_codes
from arkham.kernel.native import field_names
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import face, scripted_codes

COMPILED = {path.removesuffix(".py").replace("/", ".") for path in compiling.modules()}


@pytest.fixture(scope="module")
def classes():
    names = [found.name for found in pkgutil.walk_packages(arkham.__path__, "arkham.")]
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    return {kind for module in modules for kind in vars(module).values() if inspect.isclass(kind)}


@pytest.mark.parametrize("pattern", compiling.COMPILED + compiling.INTERPRETED)
def test_each_pattern_names_some_module(pattern):
    assert list((compiling.ROOT / "arkham").glob(pattern))


@pytest.mark.interpreted
def test_a_compiled_class_that_is_subclassed_elsewhere_allows_it(classes):
    bases = {base for kind in classes if kind.__module__ not in COMPILED for base in kind.__bases__}
    compiled = [base for base in bases if base.__module__ in COMPILED and not issubclass(base, Exception)]

    assert {"Script", "Event", "Randomness", "Scenario"} <= {base.__name__ for base in compiled}
    assert [base for base in compiled if not inspect.getsource(base).startswith("@mypyc_attr")] == []


@pytest.mark.interpreted
def test_no_compiled_class_has_a_cached_property(classes):
    # mypyc makes a plain property of it, which would be worked out anew each time.
    members = [member for kind in classes if kind.__module__ in COMPILED for member in vars(kind).values()]

    assert [member.func for member in members if isinstance(member, cached_property)] == []


@pytest.mark.interpreted
def test_no_ability_takes_its_text_from_a_docstring_that_compiling_drops():
    playable = playable_codes()
    lost = {
        function
        for code in scripted_codes()
        if code_in(code) in playable
        for ability in face(code).abilities
        for function in vars(ability).values()
        if inspect.isfunction(function) and function.__module__ in COMPILED and function.__doc__
        if " ".join(function.__doc__.split()) == ability.text
    }

    assert lost == set()


def test_a_class_has_the_fields_of_its_bases_too():
    assert {"zone", "damage"} <= set(field_names(Card)) < set(field_names(Investigator))


def test_a_folder_that_holds_other_files_is_not_replaced(tmp_path):
    (tmp_path / "notes.txt").touch()

    with pytest.raises(SystemExit, match="neither empty nor an earlier compiled copy"):
        compiling.copy_checkout(tmp_path)

    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
