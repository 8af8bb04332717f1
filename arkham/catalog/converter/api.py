"""Reading ArkhamDB's public API, whose records differ a little from those of a checkout."""

import json
from collections.abc import Iterable
from http import HTTPStatus

from arkham.catalog import Pack
from arkham.catalog.converter.source import PACKS_PER_CYCLE, Raw, SourceError, faults_at, make_pack, records
from arkham.catalog.web import Limits, Reply, arkhamdb_url, fetch

_LIMITS = Limits(megabytes=50, seconds=300)
_RENAMED = {"duplicate_of_code": "duplicate_of", "alternate_of_code": "alternate_of", "linked_to_code": "back_link"}


def fetch_packs(known: Iterable[Pack]) -> list[Pack]:
    """The API numbers cycles without naming them, so names come from the packs already known."""
    cycles = {pack.position // PACKS_PER_CYCLE: pack.cycle for pack in known}
    packs = _fetch_records(arkhamdb_url("packs/"), code=str, name=str, position=int, cycle_position=int)
    return [make_pack(pack, cycles.get(number := pack["cycle_position"], f"cycle{number}"), number) for pack in packs]


def fetch_taboos() -> list[Raw]:
    taboos = _fetch_records(url := arkhamdb_url("taboos/"), code=str)
    with faults_at(url):
        return [
            each | {"cards": json.loads(each["cards"])} if isinstance(each["cards"], str) else each for each in taboos
        ]


def fetch_cards(language: str | None = None) -> list[Raw]:
    fronts = _fetch_records(url := arkhamdb_url("cards/?encounter=1", language), code=str)
    backs = records([card["linked_card"] for card in fronts if card.get("linked_card")], url, code=str)
    return [_as_in_checkout(card, url) for card in (*backs, *fronts)]


def _fetch_records(url: str, **required: type) -> list[Raw]:
    def read(reply: Reply) -> list[Raw]:
        if reply.status != HTTPStatus.OK:
            raise SourceError(f"{url}: the site answered with status {reply.status}.")
        try:
            found = records(json.loads(reply.text or "[]"), url, **required)
        except (ValueError, RecursionError) as error:
            raise SourceError(f"{url}: the reply is not JSON.") from error
        if not found:
            raise SourceError(f"{url}: the reply is empty.")
        return found

    return fetch(url, read, _LIMITS)


def _as_in_checkout(card: Raw, url: str) -> Raw:
    record = {_RENAMED.get(key, key): value for key, value in card.items() if value is not None}
    with faults_at(f"{url}: card {card['code']}"):
        for field in ("deck_requirements", "side_deck_requirements", "restrictions"):
            if isinstance(record.get(field), dict):
                record[field] = ", ".join(part for item in record[field].items() for part in _notation(*item))
    return record | {"file": url}


def _notation(kind: str, value: int | Raw | list[str] | list[Raw]) -> list[str]:
    """One member of a parsed requirement or restriction, as a checkout writes it: "card:01006:98005"."""
    if isinstance(value, int):
        return [f"{kind}:{value}"]
    if kind == "card" and isinstance(value, dict):
        return [":".join(dict.fromkeys([kind, usual, *versions])) for usual, versions in value.items()]
    return [
        f"{kind}:{each['target']}:{each['value']}" if isinstance(each, dict) else f"{kind}:{each}" for each in value
    ]
