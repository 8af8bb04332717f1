"""`arkham bag`."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from arkham.campaign import CampaignError
from arkham.campaign.bags import TableBag, scenario_at_hand, worth_text
from arkham.campaign.guide import find_guide
from arkham.campaign.reports import bag_text, scenario_title
from arkham.cli.arguments import name_and_number
from arkham.cli.campaign.common import NameOption, SideOption, open_campaign
from arkham.cli.deck_options import JsonOption
from arkham.cli.game_options import Bag, read_background
from arkham.cli.output import print_json, say
from arkham.cli.plain.terminal import show
from arkham.content import find_scenario
from arkham.game.background import LARGEST_BAG, Background, read_token, settled_bag
from arkham.game.starting import read_difficulty
from arkham.kernel import seed_or_random
from arkham.rules.skilltests.odds import Worth
from arkham.rules.terms import Difficulty, Token

_MARGINS = range(-2, 9)


def bag(
    scenario: Annotated[
        str | None,
        typer.Argument(metavar="SCENARIO", help="Whose symbols to use. Default: the one that your campaign is at."),
    ] = None,
    name: NameOption = None,
    side: SideOption = None,
    difficulty: Annotated[
        str | None, typer.Option("--difficulty", metavar="LEVEL", help="With no campaign. Default: standard.")
    ] = None,
    tokens: Bag = None,
    add: Annotated[list[str] | None, typer.Option("--add", metavar="TOKEN", help="Added for now.")] = None,
    without: Annotated[list[str] | None, typer.Option("--without", metavar="TOKEN", help="Sealed, say.")] = None,
    x: Annotated[
        list[str] | None, typer.Option("--x", metavar="SYMBOL=N", help="What a symbol's X counts now. Default: 0.")
    ] = None,
    elder_sign: Annotated[
        str, typer.Option("--elder-sign", metavar="N", help='Its modifier for your investigator, or "success".')
    ] = "+1",
    skill: Annotated[int | None, typer.Option(min=0, max=99, metavar="N", help="Your skill value.")] = None,
    against: Annotated[int | None, typer.Option(min=0, max=99, metavar="N", help="The test's difficulty.")] = None,
    draw: Annotated[bool, typer.Option("--draw", help="Draw a token, and any more that it calls for.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For --draw.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Give the exact odds of a skill test, or draw from the bag.

    It uses your campaign's bag; with only a SCENARIO, that scenario's standalone one.
    """
    if (skill is None) != (against is None):
        raise CampaignError("--skill and --against go together.")
    if scenario is not None and name is None and side is None:
        level, facts = read_difficulty(difficulty or "standard"), find_scenario(scenario).facts
        scenario, held = facts.name, list(settled_bag(Background(), facts, level))
    elif difficulty is not None:
        raise CampaignError("A campaign has its own difficulty. To use another, name only a scenario.")
    else:
        scenario, level, held = _from_campaign(name, side, scenario)
    if tokens is not None:
        held = list(settled_bag(read_background(None, None, tokens, None), find_scenario(scenario).facts, level))
    counts = {read_token(symbol): number for symbol, number in (name_and_number(each, "--x") for each in x or ())}
    table = TableBag(_adjusted(held, add or (), without or ()), scenario, level, counts, _elder_sign(elder_sign))
    for token in counts:
        if table.meanings[token].x is None:
            raise CampaignError(f"The {token} token has no X in {scenario_title(scenario)} on {level}.")
    test = None if skill is None or against is None else (skill, against)
    if draw:
        _draw(table, seed_or_random(seed), test, as_json)
    elif as_json:
        chance = None if test is None else table.odds().chance(*test)
        margins = {f"{margin:+}": float(table.odds().chance(50 + margin, 50)) for margin in _MARGINS}
        exact = {} if chance is None else {"chance": float(chance), "fraction": str(chance)}
        print_json({"scenario": scenario, "difficulty": level, "bag": table.tokens, "by_margin": margins, **exact})
    else:
        say(f"{scenario_title(scenario)}, {level}: {bag_text(table.tokens)}")
        _say_odds(table, counts, test)


def _from_campaign(name: str | None, letter: str | None, scenario: str | None) -> tuple[str, Difficulty, list[Token]]:
    campaign = open_campaign(name)
    guide, due = find_guide(campaign.name), campaign.scenarios
    wanted = None if scenario is None else find_scenario(scenario).name
    sides = [
        side
        for side in campaign.sides.values()
        if (letter or side.letter).upper() == side.letter and wanted in (None, *guide.scenarios(side.letter))
    ]
    sides = [side for side in sides if side.letter in due] or sides
    if len(sides) != 1:
        raise CampaignError("Say which bag: --side A or B." if sides else "This campaign has no such side or scenario.")
    [side] = sides
    return wanted or scenario_at_hand(campaign, side), Difficulty(campaign.difficulty), list(map(Token, side.bag))


def _adjusted(held: Sequence[Token], add: Sequence[str], without: Sequence[str]) -> list[Token]:
    counts = Counter([*held, *map(read_token, add)])
    for token in map(read_token, without):
        if not counts[token]:
            raise CampaignError(f"The bag has no {token} token to leave out.")
        counts[token] -= 1
    if not 1 <= counts.total() <= LARGEST_BAG:
        raise CampaignError(f"A chaos bag must hold 1 to {LARGEST_BAG} tokens.")
    return list(counts.elements())


def _elder_sign(text: str) -> Worth:
    if text.casefold() == "success":
        return Worth(automatic=True)
    if not text.removeprefix("+").removeprefix("-").isdecimal() or len(text) > 3:
        raise CampaignError(f'--elder-sign takes a number or "success", not {text!r}.')
    return Worth(int(text))


def _say_odds(table: TableBag, counts: dict[Token, int], test: tuple[int, int] | None) -> None:
    for token in dict.fromkeys(table.tokens):
        worth, text, x = table.meanings[token]
        if text:
            counted = f" (X is {x}, taken as {counts.get(token, 0)})" if x else ""
            show([f"  {token}: {worth_text(worth)}{counted}", f"      {text}"])
        elif token is Token.ELDER_SIGN:
            say(f"  {token}: {worth_text(worth)} (set it with --elder-sign)")
    odds = table.odds()
    if test is None:
        say("Skill minus difficulty " + "".join(f"{margin:+5}" for margin in _MARGINS))
        say("Chance of success      " + "".join(f"{float(odds.chance(50 + margin, 50)):5.0%}" for margin in _MARGINS))
    else:
        say(f"{test[0]} against {test[1]} succeeds {float(odds.chance(*test)):.1%} of the time ({odds.chance(*test)}).")


def _draw(table: TableBag, seed: int, test: tuple[int, int] | None, as_json: bool) -> None:
    drawn = list(table.draw(seed))
    worths = [table.meanings[token].worth for token in drawn]
    total = sum(worth.modifier for worth in worths)
    succeeds = None if test is None else table.succeeds(drawn, *test)
    if as_json:
        print_json({"drawn": drawn, "modifier": total, "success": succeeds})
        return
    for token, worth in zip(drawn, worths, strict=True):
        show([token if token[-1].isdigit() else f"{token}: {worth_text(worth)}. {table.meanings[token].text}".strip()])
    if succeeds is not None:
        say("Success." if succeeds else "Failure.")
