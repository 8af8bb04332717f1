"""Converting what a source has beyond a catalog. What cannot be converted is left out, by name."""

from arkham.catalog import CardFacts, Catalog, Pack
from arkham.catalog.converter.cards import convert_card, link_versions, wanted_cards
from arkham.catalog.converter.source import Raw, SourceError
from arkham.catalog.converter.taboos import convert_taboo
from arkham.catalog.files import PackFile, TabooFile
from arkham.catalog.loader import references


def newer_packs(known: Catalog, source: dict[str, Raw], packs: list[Pack], left_out: list[str]) -> list[PackFile]:
    by_code = {pack.code: pack for pack in (*packs, *known.packs)}
    cards: dict[str, CardFacts] = {}
    for record in wanted_cards(source):
        if record["code"] not in known:
            try:
                card = convert_card(record, source, {})
            except SourceError as error:
                left_out.append(str(error).removeprefix(f"{record['file']}: "))
                continue
            if card.pack in by_code:
                cards[card.code] = card
            else:
                left_out.append(f"card {card.code}: its pack {card.pack} is not listed")

    # Leaving out an investigator strands their signature cards, and the other way round.
    while stranded := {
        card.code: code
        for card in cards.values()
        for _, code in references(card)
        if code not in cards and code not in known
    }:
        for code, needed in stranded.items():
            left_out.append(f"card {code}: it depends on card {needed}")
            del cards[code]

    linked = [card for card in link_versions([*known, *cards.values()], [*by_code.values()]) if card.code in cards]
    return [
        PackFile(format=1, pack=pack, cards=own)
        for pack in by_code.values()
        if (own := tuple(card for card in linked if card.pack == pack.code))
    ]


def newer_taboos(known: Catalog, source: dict[str, Raw], taboos: list[Raw], left_out: list[str]) -> list[TabooFile]:
    ids, files = {taboo.id for taboo in known.taboos}, {}
    for taboo in taboos:
        if taboo["code"].isdecimal() and int(taboo["code"]) in ids:
            continue
        try:
            file = convert_taboo(taboo, source)
        except SourceError as error:
            left_out.append(str(error))
            continue
        if unknown := [entry.code for entry in file.cards if entry.code not in known]:
            left_out.append(f"taboo list {taboo['code']}: it depends on card {unknown[0]}")
        else:
            files[file.id] = file
    return [files[number] for number in sorted(files)]
