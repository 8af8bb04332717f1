"""Writing the files under cards/, a card to a line so that changes read well in a diff."""

import json
from pathlib import Path

from arkham.catalog import CardFacts, Pack
from arkham.catalog.files import PackFile, Reprint, TabooFile, json_schema


def pack_file(pack: Pack, cards: dict[str, CardFacts]) -> PackFile:
    """A pack's cards, with each reprint that changes no fact cut down to a reference."""
    whole, reprints = [], []
    for card in cards.values():
        if card.pack != pack.code:
            continue
        own = {field: getattr(card, field) for field in ("code", "pack", "quantity", "reprint_of")}
        if card.reprint_of and cards[card.reprint_of].model_copy(update=own) == card:
            reprints.append(Reprint(code=card.code, reprint_of=card.reprint_of, quantity=card.quantity))
        else:
            whole.append(card)
    return PackFile(format=1, pack=pack, cards=tuple(whole), reprints=tuple(reprints))


def write_folder(folder: Path, packs: list[PackFile], taboos: list[TabooFile]) -> None:
    """Replace the packs, taboo lists and schema in a folder, and leave the rest of it alone."""
    texts = {folder / "packs" / f"{file.pack.code}.json": _layout(file) for file in packs}
    texts |= {folder / "taboos" / f"{file.id:02}.json": _layout(file) for file in taboos}
    texts[folder / "schema.json"] = json.dumps(json_schema(), indent=2) + "\n"
    for stale in {*folder.glob("packs/*.json"), *folder.glob("taboos/*.json")} - texts.keys():
        stale.unlink()
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


def _layout(file: PackFile | TabooFile) -> str:
    members = []
    for key, value in file.model_dump(mode="json", exclude_defaults=True).items():
        if isinstance(value, list):
            lines = ",\n".join(f"    {json.dumps(record, ensure_ascii=False)}" for record in value)
            members.append(f'  "{key}": [\n{lines}\n  ]')
        else:
            members.append(f'  "{key}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(members) + "\n}\n"
