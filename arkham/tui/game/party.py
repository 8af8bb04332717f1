"""An investigator's area, and a line or two for each of the others."""

from collections.abc import Sequence

from rich.text import Text

from arkham.game.view import CardView, InvestigatorView
from arkham.rules.log import counted
from arkham.session.wording import SKILLS, amounts, slots_in_use, slots_of
from arkham.tui.lines import clipped, flowed, joined, rule, spread, squeezed, styled
from arkham.tui.table import Table

_ICONS = {"willpower": "W", "intellect": "I", "combat": "C", "agility": "A", "wild": "?"}
_HARM = (("damage", "health", "♥", "harm"), ("horror", "sanity", "ψ", "horror"))


def icons(card: CardView) -> str:
    return "".join(letter * card.values.get(name, 0) for name, letter in _ICONS.items())


def _harm(card: CardView, *, in_words: bool) -> list[Text]:
    return [
        styled(f"{f'{harm} ' if in_words else sign}{card.tokens.get(harm, 0)}/{card.values[limit]}", role)
        for harm, limit, sign, role in _HARM
        if limit in card.values
    ]


def _tokens(card: CardView, *, but: Sequence[str] = ()) -> list[Text]:
    counted_elsewhere = [*but, *[harm for harm, limit, _, _ in _HARM if limit in card.values]]
    held = [token for token in card.tokens.items() if token[0] not in counted_elsewhere]
    return [styled(words, "accent") for words in amounts(held)]


def _state(card: CardView) -> Text:
    """Of a card in play."""
    parts = [*_harm(card, in_words=False), *_tokens(card)]
    if card.swarm:
        parts.append(styled(f"+{len(card.swarm)} swarm", "bad"))
    if card.beneath:
        parts.append(styled(f"{len(card.beneath)} beneath", "quiet"))
    return joined(parts + [styled("exhausted", "quiet")] * card.exhausted, " ")


def _actions(you: InvestigatorView, *, in_words: bool) -> Text:
    extra = f"+{len(you.additional_actions)}" if you.additional_actions else ""
    return styled(
        f"{you.actions}{extra} action{'' if you.actions == 1 and not extra else 's'}"
        if in_words
        else f"◆{you.actions}{extra}",
        "title",
    )


def _clues(you: InvestigatorView) -> int:
    return you.card.tokens.get("clues", 0)


def _skills(you: InvestigatorView, *, in_words: bool) -> Text:
    values = you.card.values
    return joined(
        [
            Text.assemble((f"{skill[:3].title()} " if in_words else _ICONS[skill], "quiet"), str(values.get(skill, 0)))
            for skill in SKILLS
        ],
        "  " if in_words else " ",
    )


def _vitals(you: InvestigatorView) -> list[Text]:
    if you.fate is not None:
        return [styled(you.fate, "quiet")]
    pools = [styled(f"●{_clues(you)}", "clue"), styled(f"${you.resources}", "accent")]
    return [*_harm(you.card, in_words=False), *pools, *_tokens(you.card, but=["clues"])]


def _with_attachments(cards: Sequence[CardView]) -> list[CardView]:
    return [each for card in cards for each in (card, *card.attachments)]


def _name(table: Table, card: CardView) -> Text:
    is_threat = card.kind in ("enemy", "treachery")
    return table.tag(card, "quiet" if card.exhausted else "bad" if is_threat else "")


def _item(table: Table, card: CardView, *, in_hand: bool) -> tuple[Text, Text]:
    cost = styled(f"${card.values['cost']}" if "cost" in card.values else "", "accent")
    tail = cost if in_hand else _state(card)
    return _name(table, card), Text(" " * bool(tail)) + tail


def _row(table: Table, card: CardView, width: int, *, in_hand: bool) -> Text:
    if in_hand:
        cost = styled(f"${card.values['cost']} " if "cost" in card.values else "   ", "accent")
        kind = "hidden" if card.code is None else card.kind
        return spread(cost + _name(table, card), Text.assemble((kind.ljust(6), "quiet"), icons(card).rjust(4)), width)
    if card.kind == "enemy":
        about = " ".join(f"{name[0].upper()}{card.values[name]}" for name in ("fight", "evade") if name in card.values)
    else:
        about = "+".join(slots_of(card))
    return spread(Text("   ") + _name(table, card), joined([_state(card), styled(about, "quiet")]), width)


def _others(table: Table, shown: InvestigatorView) -> list[InvestigatorView]:
    return [you for you in table.view.investigators if you is not shown]


def _engaged(table: Table, you: InvestigatorView) -> list[Text]:
    count = len(table.threats(you))
    return [styled(f"!{count}", "bad")] * bool(count)


def draw_party(table: Table, width: int, height: int) -> list[Text]:
    if height < 8:
        return _strip(table, width, height)
    you = table.shown_investigator
    place = table.cards.get(you.card.location or 0)
    lines = [
        rule(table.tag(you.card, "title"), width, you.fate or ("" if place is None else f"at {table.name(place)}"))
    ]
    pools = [styled(counted(you.resources, "resource"), "accent"), styled(counted(_clues(you), "clue"), "clue")]
    lines += flowed([_actions(you, in_words=True), *pools, *_tokens(you.card, but=["clues"])], width)
    piles = styled(f"deck {you.deck_size}  discard {len(you.discard)}", "quiet")
    lines += flowed([*_harm(you.card, in_words=True), piles], width)
    lines.append(_skills(you, in_words=True))
    others = [
        spread(table.tag(other.card, "you"), joined([*_engaged(table, other), *_vitals(other)], " "), width)
        for other in _others(table, you)
    ]
    others = [rule(styled("Others", "quiet"), width), *others] if others else []
    sections = [
        ("Threat area", "", _with_attachments(table.threats(you)) + list(you.card.attachments)),
        (
            "In play",
            ", ".join(slots_in_use(you.play_area + you.threat_area, you.slots)),
            _with_attachments(you.play_area),
        ),
        ("Hand", f"{len(you.hand)}/{you.card.values.get('hand size', '-')}", list(you.hand)),
    ]
    sections = [section for section in sections if section[2] or section[0] == "Hand"]
    # As room runs out, the hand is packed tighter, then the play area, and at last each gets a single line.
    for packed in range(len(sections) + 2):
        body = []
        for number, (title, note, cards) in enumerate(sections):
            body.append(rule(styled(title, "quiet"), width, note))
            items = [_item(table, card, in_hand=title == "Hand") for card in cards]
            if packed > len(sections):
                body.append(squeezed(items, width))
            elif number >= len(sections) - packed:
                body += flowed([name + tail for name, tail in items], width)
            else:
                body += [_row(table, card, width, in_hand=title == "Hand") for card in cards]
        if len(lines) + len(body) + len(others) <= height:
            break
    return lines + body + [Text()] * (height - len(lines) - len(body) - len(others)) + others


def _strip(table: Table, width: int, height: int) -> list[Text]:
    you = table.shown_investigator
    vitals = joined([_actions(you, in_words=True), *_vitals(you), _skills(you, in_words=False)])
    lines = [rule(joined([table.tag(you.card, "title"), vitals]), width, f"deck {you.deck_size}")]
    in_play = _with_attachments([*table.threats(you), *you.play_area]) + list(you.card.attachments)
    for title, cards in (("Table ", in_play), ("Hand  ", list(you.hand))):
        items = [_item(table, card, in_hand=title.startswith("Hand")) for card in cards]
        lines.append(styled(title, "quiet") + _sliding(table, cards, items, width - len(title)))
    others = [
        (
            table.focused(styled(table.first_name(other), "you"), other.card),
            joined([" ", *_engaged(table, other), *_vitals(other)], " ")[1:],
        )
        for other in _others(table, you)
    ]
    return [*lines, styled("Also  ", "quiet") + squeezed(others, width - 6)][:height]


def _sliding(table: Table, cards: list[CardView], items: list[tuple[Text, Text]], width: int) -> Text:
    """As many as can be read, with the one in focus among them, and a count of the rest."""
    handles = [card.handle for card in cards]
    wanted, first, last = handles.index(table.focus) if table.focus in handles else 0, 0, len(items)
    while (
        last - first > 1 and sum(min(name.cell_len, 8) + tail.cell_len + 2 for name, tail in items[first:last]) > width
    ):
        first, last = (first, last - 1) if wanted < last - 1 else (first + 1, last)
    rest = styled(f" …+{len(items) - last + first}" if last - first < len(items) else "", "title")
    return clipped(squeezed(items[first:last], width - rest.cell_len) + rest, width)
