"""Whatever is in focus, in full."""

from collections.abc import Iterator, Mapping, Sequence

from rich.text import Text

from arkham.game.view import CardView, Terms
from arkham.session.wording import SKILLS, amounts, condition, slots_of, sum_of
from arkham.tui.lines import joined, styled
from arkham.tui.table import Table

_ICON_NAMES = (*SKILLS, "wild")
_IN_CONDITION = ("health", "sanity")


def describe(table: Table, card: CardView, terms: Mapping[str, Terms], reasons: Sequence[str]) -> Iterator[Text]:
    """Paragraphs, with the most pressing first."""
    yield from (styled(table.say(reason), "harm") for reason in reasons)
    if card.kind == "unseen":
        yield styled("You have not seen this card.", "quiet")
        return
    yield from filter(None, [_numbers(table, card)])
    for name, parts in terms.items():
        yield styled(table.say(f"{name.capitalize()} {card.values.get(name, 0)} = {sum_of(parts)}"), "accent")
    if card.swarm:
        stack = ", ".join(f"{under.tokens.get('damage', 0)}/{under.values.get('health', 0)}" for under in card.swarm)
        yield styled(f"Swarm of {len(card.swarm)} beneath it, with damage {stack}", "bad")
    for text in table.say.text(card, table.view):
        kind, colon, rest = table.say(text).partition(": ")
        yield Text.assemble((kind + colon, "name"), rest) if colon and len(kind) < 12 else Text(kind + colon + rest)
    yield from _whereabouts(table, card)
    labels = [*card.traits, *card.keywords, *[f"{slot} slot" for slot in slots_of(card)]]
    yield from filter(None, [styled(", ".join(labels), "quiet")])


def _numbers(table: Table, card: CardView) -> Text:
    is_investigator = card.kind == "investigator"
    is_in_play = card.location is not None or bool(card.tokens)
    skipped = (*(() if is_investigator else _ICON_NAMES), *(_IN_CONDITION if is_in_play else ()))
    numbers = {name: value for name, value in card.values.items() if name not in skipped}
    hits = amounts((harm, count) for harm in ("damage", "horror") if (count := numbers.pop(harm, 0)))
    parts = [table.say(detail) for detail in (condition(card) if is_in_play else [])]
    parts += [f"{name} {value}" for name, value in numbers.items()]
    parts += [f"hits for {' and '.join(hits)}"] * bool(hits)
    icons = [name for name in _ICON_NAMES for _ in range(0 if is_investigator else card.values.get(name, 0))]
    return joined([", ".join(parts), styled(f"icons: {', '.join(icons)}" * bool(icons), "quiet")], "; ")


def _whereabouts(table: Table, card: CardView) -> Iterator[Text]:
    def listing(title: str, cards: Sequence[CardView]) -> list[Text]:
        return [styled(f"{title} ", "quiet") + joined(map(table.tag, cards), ", ")] if cards else []

    if card.kind == "location":
        yield from listing("Here:", [*[you.card for you in table.investigators_at(card)], *table.enemies_at(card)])
        yield from listing("Connects to", [table.cards[handle] for handle in card.connections])
    elif card.kind in ("enemy", "investigator") and card.location in table.cards:
        yield from listing("At", [table.cards[card.location]])
        yield from listing("Engaged with", [table.view.investigators[seat].card for seat in card.engaged_with])
