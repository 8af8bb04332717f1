"""Leaving the scenario, by defeat or by resigning."""

from arkham.rules import index, piles
from arkham.rules.cards import Investigator
from arkham.rules.choices import choose, choose_card
from arkham.rules.engagement import check_engagement, disengage_all, engaged_enemies
from arkham.rules.events import GameEnds
from arkham.rules.frames import ScenarioEnded
from arkham.rules.log import note
from arkham.rules.movement import stop_pretending
from arkham.rules.terms import LIMBO, OUT_OF_THE_GAME, Fate, Loss, Zone
from arkham.rules.timing import happen
from arkham.rules.zones import expel


async def resign(you: Investigator) -> None:
    if not you.eliminated:
        note(you.game, "elimination", "{} resigns.", you)
        await eliminate(you, Fate.RESIGNED)


def suffer_trauma(you: Investigator, physical: int = 0, mental: int = 0) -> None:
    you.physical_trauma += physical
    you.mental_trauma += mental
    for amount, kind in ((physical, "physical"), (mental, "mental")):
        if amount:
            note(you.game, "trauma", "{} suffers {} {} trauma.", you, amount, kind)


def lose_investigator(you: Investigator, how: Loss) -> None:
    """Kill an investigator, or drive them insane. During a scenario, defeat them as well."""
    if you.lost is None:
        you.lost = how
        note(you.game, "trauma", "{} is {}.", you, "killed" if how is Loss.KILLED else "driven insane")


async def choose_trauma(you: Investigator) -> None:
    physical = await choose(you, "Suffer which trauma?", {"Physical": 1, "Mental": 0})
    suffer_trauma(you, physical, 1 - physical)


async def eliminate(you: Investigator, fate: Fate) -> None:
    """If nobody is left, this ends the scenario and does not return."""
    game = you.game
    await happen(GameEnds(you, you))
    if you.eliminated:
        return
    stop_pretending(you, engaged_enemies(you))
    disengage_all(you)
    you.location.clues += you.clues
    you.fate, you.clues, you.resources, you.actions = fate, 0, 0, 0
    if game.witness is not None:
        game.witness("eliminated", you)
    game.investigators = [other for other in game.investigators if other is not you]
    if not game.investigators:
        _retire(you)
        if game.resolution is None:
            await game.scenario.desert(game)
        raise ScenarioEnded
    was_lead = game.lead is you
    if was_lead:
        game.lead = game.investigators[0]
    await _clear_cards(you)
    _retire(you)
    if was_lead:
        appoint_lead(await choose_card(game.lead, "Who is the new lead investigator?", game.investigators))
    await check_engagement(game)


def appoint_lead(lead: Investigator) -> None:
    game = lead.game
    game.lead = lead
    game.investigators = sorted(game.investigators, key=lambda you: (you.seat - lead.seat) % game.player_count)
    note(game, "rule", "{} is the lead investigator.", lead)


def _retire(you: Investigator) -> None:
    """The card keeps its damage, horror and last location, which the outcome and effects in progress still read."""
    for card in [*you.beneath, *you.attachments]:
        piles.place(card, Zone.REMOVED)
    index.remove_card(you)
    piles.pile_of(you).remove(you)
    you.zone = Zone.REMOVED
    piles.pile_of(you).append(you)


async def _clear_cards(you: Investigator) -> None:
    for card in you.game.cards:
        # An encounter card that is still being resolved is discarded when that is done.
        if card.zone in OUT_OF_THE_GAME or (card.zone is LIMBO and card.owner is None) or card is you:
            continue
        if card.holder is you:
            is_encounter_card = card.owner is not you and not card.face.is_player_type
            await expel(card, None if is_encounter_card else Zone.REMOVED)
        elif card.owner is you and card.in_play and card.face.is_weakness:
            await expel(card, Zone.REMOVED)
