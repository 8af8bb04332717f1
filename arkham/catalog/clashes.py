"""Refusing a plugin that would take the place of anything that is there already."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from arkham.catalog.files import PackFile, data_folder
from arkham.catalog.playable import bundled_playable_codes
from arkham.catalog.plugins import Plugin, PluginError

_RESERVED = "999"
"""The first digits of the test table's blank cards."""


def refuse_clashes(official: Sequence[PackFile], plugins: Sequence[Plugin]) -> None:
    scenarios = data_folder("campaigns").glob("*/scenarios/*.json")
    owners = dict.fromkeys([*_claims(official, scenarios), "the scenario practice"], "arkham")
    owners |= dict.fromkeys([f"the script for {code}" for code in bundled_playable_codes()], "arkham")
    known = {card.code for file in official for card in file.cards if not card.reprint_of}
    for plugin in plugins:
        name = f"the plugin {plugin.name}"
        if strangers := sorted(plugin.implements - known):
            raise PluginError(f"{strangers[0]}, which {name} implements, is not the first printing of a known card.")
        if reserved := sorted(code for code in plugin.codes if code.startswith(_RESERVED)):
            raise PluginError(f"The card code {reserved[0]} of {name} is kept for arkham's own use.")
        scripts = [f"the script for {code}" for code in sorted(plugin.implements)]
        for claim in [*_claims([file for _, file in plugin.packs], plugin.scenarios), *scripts]:
            if owners.setdefault(claim, name) != name:
                raise PluginError(f"Both {owners[claim]} and {name} ({plugin.folder}) have {claim}.")


def _claims(packs: Iterable[PackFile], scenarios: Iterable[Path]) -> Iterator[str]:
    for file in packs:
        yield from (f"the card code {record.code}" for record in file.printings)
        yield f"the pack {file.pack.code}"
        yield from (f"the encounter set {card.encounter_set}" for card in file.cards if card.encounter_set)
    for path in scenarios:
        yield f"the scenario {path.stem}"
        yield f"the campaign {path.parent.parent.name}"
