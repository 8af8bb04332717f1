"""The round, the agenda and the act."""

import re

from rich.text import Text

from arkham.catalog.campaigns import scenario_facts
from arkham.game.view import CardView
from arkham.rules.faces import face
from arkham.session.wording import condition
from arkham.tui.lines import clipped, joined, link, spread, styled, wrapped
from arkham.tui.table import Table

_LONGEST_GAUGE = 12


def draw_status(table: Table, width: int, height: int, flags: list[str]) -> list[Text]:
    view = table.view
    when = styled(f"Round {view.round} · {view.phase.capitalize()}" if view.round else "Set-up", "title")
    is_roomy = height > 2
    agenda = joined(_stage(table, card, is_roomy) for card in view.table if card.kind == "agenda")
    acts = [card for card in view.table if card.kind == "act"]
    objectives = [_objective(table, card) for card in acts]
    goal = joined([*[_stage(table, card, is_roomy) for card in acts], *objectives])
    if goal.cell_len > width and not is_roomy:
        goal = joined([*[_stage(table, card, is_roomy, is_named=False) for card in acts], *objectives])
    beside = joined(
        joined([table.tag(card, "accent"), styled(", ".join(condition(card)), "quiet")], " ")
        for card in view.table
        if card.kind not in ("act", "agenda") and (card.kind != "scenario" or card.tokens)
    )
    notes = styled("  ".join(f"[{flag}]" for flag in flags), "accent")
    if not is_roomy:
        return [spread(joined([when, agenda, beside]), notes, width), clipped(goal, width)]
    scenario = styled(f"{scenario_facts(view.scenario).title}, {view.difficulty}", "quiet")
    for card in view.table:
        if card.kind == "scenario":
            table.focused(scenario, card)
    effects = styled("; ".join(map(table.say, view.effects)), "quiet")
    top = spread(joined([when, scenario]), notes, width)
    return [top, clipped(joined([agenda, beside, effects]), width), *wrapped(goal, width, hang=9)]


def _stage(table: Table, card: CardView, is_roomy: bool, *, is_named: bool = True) -> Text:
    view, stage = table.view, None if card.code is None else face(card.code).facts.stage
    heading = f"{card.kind.capitalize()} {stage or ''}"
    name = table.tag(card, "name") if is_named else Text()
    parts = [
        styled(heading.ljust(8) if is_roomy else heading, "quiet", link("card", card.handle)),
        name if is_roomy else clipped(name, 24),
    ]
    if card.kind == "agenda":
        parts.append(_gauge("doom", view.doom, card.values.get("doom threshold"), "doom", is_roomy))
    elif "clue threshold" in card.values:
        clues = sum(you.card.tokens.get("clues", 0) for you in view.investigators)
        parts.append(_gauge("clues", clues, card.values["clue threshold"], "clue", is_roomy))
    others = [detail for detail in condition(card) if not detail.endswith(" doom")]
    return joined([*parts, styled(table.say(", ".join(others)), "accent")], " ")


def _gauge(name: str, count: int, needed: int | None, role: str, has_bar: bool) -> Text:
    if needed is None:
        return styled(f" {name} {count}", role)
    bar = " " + ("■" * count + "□" * needed)[:needed] if has_bar and needed <= _LONGEST_GAUGE else ""
    return styled(f" {name} {count}/{needed}{bar}", role)


def _objective(table: Table, act: CardView) -> Text:
    goals = [re.sub(r"^.*?Objective: ", "", text) for text in act.text if "Objective: " in text]
    if not goals and "clue threshold" in act.values:
        goals = ["find the clues, and spend them to advance."]
    return Text.assemble(("Goal: ", "quiet"), table.say(" Or: ".join(goals))) if goals else Text()
