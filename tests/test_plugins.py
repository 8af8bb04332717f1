"""Other people's cards. A process reads its plugins once, so whatever loads one runs in a process of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arkham import extending
from arkham.catalog import CatalogError, data_folder, loader, plugins
from arkham.cli import main
from arkham.content import plugin_code

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "lamplighter"
GAME = ("lights-out", "--deck", EXAMPLE / "deck.txt", "--seed", "1")


@pytest.fixture
def plugin(tmp_path):
    return shutil.copytree(EXAMPLE / "lamplighter", tmp_path / "site" / "lamplighter")


@pytest.fixture
def python(tmp_path):
    def python(*arguments, **variables):
        environment = os.environ | {"ARKHAM_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)} | variables
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, input="", capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout, done.stderr

    return python


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def load_with(monkeypatch, *folders):
    monkeypatch.setenv(plugins.VARIABLE, os.pathsep.join(map(str, folders)))
    return loader._load(data_folder("cards"), None, plugins.plugins.__wrapped__())


def test_a_named_folder_works_in_worker_processes(python):
    status, out, err = python(
        "-m", "arkham", "simulate", *GAME, "--games", "2", "--workers", "2", "--json", "--plugin", EXAMPLE
    )

    assert status == 0, err
    assert sum(json.loads(out)["outcomes"].values()) == 2


def test_each_kind_of_save_names_the_plugin_that_it_misses(python, plugin, tmp_path, capsys):
    script = f"""
from arkham import Game
from arkham.campaign import Campaign
deck = {str(EXAMPLE / "deck.txt")!r}
Game.start("lights-out", ["roland-banks"]).save("scenario.json")
Game.start("the-gathering", [deck]).save_replay("replay.json")
Game.start("the-gathering", ["roland-banks"]).save("plain.json")
campaign = Campaign.new("night-of-the-zealot")
campaign.seat([deck])
campaign.save("campaign.json")
campaign.save()
"""
    assert python("-c", script, ARKHAM_PLUGINS=str(plugin)) == (0, "", "")

    for command, name in (("play --resume", "scenario"), ("replay", "replay"), ("campaign status", "campaign")):
        assert main([*command.split(), str(tmp_path / f"{name}.json")]) == 2
        [line] = capsys.readouterr().err.splitlines()
        assert line.endswith(
            "json needs the plugin 'arkham-lamplighter': install it, or name its folder with --plugin."
        )
    assert main(["replay", str(tmp_path / "plain.json")]) == 0


def test_an_installed_plugin_is_found_and_a_deck_check_runs_none_of_its_code(python, plugin):
    (plugin / "__init__.py").write_text("\n1 / 0\n", encoding="utf-8")
    record = plugin.parent / "arkham_lamplighter-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: arkham-lamplighter\nVersion: 1.0\n", encoding="utf-8")
    (record / "entry_points.txt").write_text("[arkham.plugins]\nlamplighter = lamplighter\n", encoding="utf-8")
    path = os.pathsep.join(map(str, (ROOT, plugin.parent)))

    assert python("-m", "arkham", "deck", "check", EXAMPLE / "deck.txt", PYTHONPATH=path)[0] == 0
    status, _, err = python("-m", "arkham", "play", *GAME, PYTHONPATH=path)
    assert status == 2
    assert re.search(r"arkham-lamplighter cannot be loaded \(.*__init__.py, line 2\): ZeroDivisionError.*\n$", err)


def test_a_card_without_a_script_is_refused_by_name_unless_it_is_unfinished(plugin, monkeypatch):
    (plugin / "__init__.py").unlink()
    edit(plugin / "arkham-plugin.json", "}", ', "unfinished": ["95001"]}')
    cards = load_with(monkeypatch, plugin)
    monkeypatch.setattr(plugin_code, "catalog", lambda: cards)
    monkeypatch.setattr(plugin_code, "plugins", plugins.plugins.__wrapped__)

    with pytest.raises(CatalogError, match=r"no script for Long Taper \[95002\]; Guttering Flame"):
        plugin_code.load_plugin("arkham-lamplighter")


def test_nobody_without_a_plugin_pays_for_parsing_entry_points(monkeypatch):
    monkeypatch.setitem(sys.modules, "importlib.metadata", None)

    assert plugins.plugins.__wrapped__() == ()


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (
            "cards/lamplighter.json",
            "95015",
            "01021",
            "Both arkham and the plugin arkham-lamplighter .* card code 01021",
        ),
        ("cards/lamplighter.json", "95015", "99994", "99994 .* kept for arkham"),
        ("cards/lamplighter.json", "lights_out", "rats", "the encounter set rats"),
        ("cards/lamplighter.json", '"fight"', '"fihgt"', "card 95015, field fihgt"),
        ("arkham-plugin.json", "}", ', "implements": ["01021"]}', "the script for 01021"),
        ("arkham-plugin.json", "}", ', "implements": ["96000"]}', "96000, which"),
        ("arkham-plugin.json", "1", "2", "field format"),
    ],
)
def test_clashes_and_mistakes_are_refused(plugin, monkeypatch, file, old, new, cause):
    edit(plugin / file, old, new)

    with pytest.raises(CatalogError, match=cause):
        load_with(monkeypatch, plugin)


def test_a_scenario_cannot_replace_one_of_ours(plugin, monkeypatch):
    [path] = plugin.glob("campaigns/*/scenarios/*")
    path.rename(path.with_stem("the-gathering"))

    with pytest.raises(CatalogError, match="the scenario the-gathering"):
        load_with(monkeypatch, plugin)


def test_two_plugins_cannot_share_a_name_or_a_code(plugin, monkeypatch):
    with pytest.raises(CatalogError, match="Two plugins are called arkham-lamplighter"):
        load_with(monkeypatch, plugin, EXAMPLE)
    edit(plugin / "arkham-plugin.json", "arkham-lamplighter", "other")
    with pytest.raises(CatalogError, match=r"arkham-lamplighter and the plugin other .* card code 95001"):
        load_with(monkeypatch, plugin, EXAMPLE)


def test_a_folder_named_twice_with_files_in_utf_16_loads(plugin, monkeypatch):
    for path in plugin.rglob("*.json"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16")

    assert load_with(monkeypatch, plugin, plugin.parent).find("soot moth").code == "95015"


def test_a_script_cannot_take_over_a_card_that_is_not_the_plugins():
    with pytest.raises(CatalogError, match="'01021'"):
        extending.card("01021")


def test_the_manual_lists_the_public_names_and_they_all_exist():
    page = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)\.` \| (.*) \|$", page, re.MULTILINE))
    listed = [(module, name) for module, names in rows.items() for name in re.findall(r"`(\w+)`", names)]

    assert sorted(rows) == ["can", "do", "events", "stats", "values"]
    assert [pair for pair in listed if not hasattr(getattr(extending, pair[0]), pair[1])] == []
    assert [name for name in extending.__all__ if not re.search(rf"`{name}[`.(]", page)] == []
