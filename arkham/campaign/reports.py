"""A campaign in words: for the terminal, the text UI and Markdown alike."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.campaign.campaign import Campaign, Stage
from arkham.campaign.state import Member, Side
from arkham.catalog import catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.printable import printable

_RESULTS = {
    "won": "The investigators win the campaign.",
    "half won": "One of the two disasters was averted.",
    "survived": "The investigators survive, at a price.",
    "lost": "The investigators lose the campaign.",
}


class Row(NamedTuple):
    text: str
    why: str = ""
    crossed_out: bool = False


def side_title(campaign: Campaign, side: Side) -> str:
    return side.title if side.title == campaign.title else f"{side.letter}: {side.title}"


def scenario_title(name: str) -> str:
    facts = scenario_facts(name)
    return f"{facts.title} ({facts.number})"


def progress(campaign: Campaign) -> str:
    """Where the campaign stands, in a sentence."""
    if campaign.result is not None:
        return (f"Epilogue {campaign.epilogue}. " if campaign.epilogue else "") + _RESULTS[campaign.result]
    titles = " or ".join(map(scenario_title, campaign.scenarios.values()))
    lost = [name for _, name in campaign.vacancies if name]
    return {
        Stage.INVESTIGATORS: f"Someone must replace {' and '.join(lost)}." if lost else "Choose investigators.",
        Stage.READY: f"Next: {titles}.",
        Stage.GAME: f"Playing {titles}.",
        Stage.TABLE: f"Playing {titles} at the table.",
        Stage.QUESTION: f"Asking: {campaign.decision and campaign.decision.prompt}",
        Stage.WAITING: "Waiting for the other group's message.",
    }[campaign.stage]


def bag_text(tokens: Iterable[str]) -> str:
    return ", ".join(token if count == 1 else f"{token} ×{count}" for token, count in Counter(tokens).items())


def member_row(member: Member) -> Row:
    details = [f"{member.experience} experience unspent of {member.earned}"]
    trauma = {"physical": member.physical_trauma, "mental": member.mental_trauma}
    details += [f"{count} {kind} trauma" for kind, count in trauma.items() if count]
    cards = [catalog()[code] for code in member.deck.cards]
    details += [card.name for card in cards if card.encounter_set or (card.weakness and not card.signature_of)]
    details += [f"{catalog()[code].label} exiled" for code in member.deck.exiled]
    name = member.name if member.status == "playing" else f"{member.name} ({member.status})"
    return Row(name, ", ".join(details))


def sections(side: Side) -> dict[str, list[Row]]:
    """One side's records, each with the reason for it."""
    played = [
        Row(
            f"{scenario_title(done.scenario)}: {done.resolution}",
            f"{'won' if done.won else 'not won'}, victory {done.victory_points}" + ", at the table" * done.at_table,
        )
        for done in side.played
    ]
    log = [
        Row(entry.text, entry.why + (f"; crossed out: {entry.crossed_out}" if crossed else ""), crossed)
        for entry in side.log
        for crossed in [entry.crossed_out is not None]
    ]
    tallies = [
        Row(f"{name}: {total}", "; ".join(f"{mark.amount:+} {mark.why}" for mark in side.marks if mark.name == name))
        for name, total in side.tallies.items()
    ]
    bag = [Row(bag_text(side.bag), f"{len(side.bag)} tokens; it began with {len(side.starting_bag)}")]
    bag += [
        Row(f"{'added' if change.amount > 0 else 'removed'} {bag_text([change.name] * abs(change.amount))}", change.why)
        for change in side.tokens
    ]
    members = list(map(member_row, side.members))
    return {"Investigators": members, "Scenarios": played, "Log": log, "Tallies": tallies, "Chaos bag": bag}


def markdown(campaign: Campaign) -> str:
    return "\n".join(_markdown_lines(campaign)) + "\n"


def _markdown_lines(campaign: Campaign) -> Iterator[str]:
    yield from (f"# {campaign.title}", "", f"{campaign.difficulty.title()} difficulty. {_escaped(progress(campaign))}")
    for side in campaign.sides.values():
        yield from ("", f"## {side_title(campaign, side)}")
        for heading, rows in sections(side).items():
            yield from ("", f"### {heading}", "") if rows else ()
            for row in rows:
                text = f"~~{_escaped(row.text)}~~" if row.crossed_out else _escaped(row.text)
                yield f"- {text} (*{_escaped(row.why)}*)"
        for member in side.members:
            yield from ("", f"### {member.name}'s deck", "")
            labels = sorted((catalog()[code].label, copies) for code, copies in member.deck.cards.items())
            yield from (f"- {copies}× {_escaped(label)}" for label, copies in labels)
    yield from ("", "## The story so far")
    was_effect = False
    for line in campaign.story:
        is_effect = line.kind == "effect"
        yield from () if is_effect and was_effect else [""]
        mark = f"({line.side}) " if line.side and line.kind != "heading" and campaign.name == "dream-eaters" else ""
        yield {"heading": "### ", "effect": "- "}.get(line.kind, "") + mark + _escaped(line.text)
        was_effect = is_effect


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>~|&]|^[#+-]|(?<=^\d)[.)]", r"\\\g<0>", printable(text))
