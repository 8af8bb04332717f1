"""What the investigators' own health, cards and resources are worth."""

from math import fsum
from typing import NamedTuple

from arkham.rules import stats, values
from arkham.rules.abilities.triggered import Forced
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import Skill
from arkham.sim.bots import scale
from arkham.sim.bots.board.outlook import Outlook, spendable_actions
from arkham.sim.bots.cards.means import Means, friendly_assets, reserves

_CLUE_ON_A_WEAKNESS = 0.6
_FESTERING = 1.9
_PASSING_SKILL = 0.05
"""For each point that an effect adds to a skill, times the printed skill: the best skills are the most used."""


class Holdings(NamedTuple):
    safety: float
    resources: float
    cards: float
    assets: float
    afflictions: float
    actions: float


def holdings(outlook: Outlook, game: State) -> Holdings:
    """In the outlook's own game, or one that has gone on from it. An eliminated investigator's are frozen."""
    safety = resources = cards = kit = afflictions = actions = 0.0
    for seat, means in outlook.means.items():
        you = means.you if game.seats[seat].eliminated else game.seats[seat]
        assets = friendly_assets(you)
        safety -= fsum(map(scale.peril, reserves(you, assets)))
        resources += means.worth_of_resources(you.resources)
        cards += _hand(you, means, outlook)
        kit += _assets(you, assets, means) + (
            _passing_skills(you, means) if game.effects != outlook.game.effects else 0
        )
        afflictions -= fsum([_affliction(card, means) for card in you.threat_area])
        actions += scale.ACTION * spendable_actions(you)
    return Holdings(safety, resources, cards, kit, afflictions, actions)


def _hand(you: Investigator, means: Means, outlook: Outlook) -> float:
    """A card that has been drawn since is only a guess, and counts as an average one."""
    earlier = outlook.game.cards
    worth = -fsum(map(scale.crowding, range(scale.FULL_HAND + 1, len(you.hand) + 1)))
    for card in you.hand:
        is_a_guess = card.id < len(earlier) and not earlier[card.id].seen_by >> outlook.seat & 1
        worth += means.next_card if is_a_guess and card.owner is not None else means.worth_in_hand(card.printed)
    return worth


def _assets(you: Investigator, assets: list[Card], means: Means) -> float:
    """Spent uses have a flat price, or the last of them would always be kept for later."""
    had = means.uses
    kit = means.kit._replace(assets=tuple([(asset.face, max(asset.uses, had.get(asset.id, 0))) for asset in assets]))
    spent = sum([max(0, had.get(asset.id, 0) - asset.uses) for asset in assets])
    return means.worth_of_kit(kit) - scale.USE * spent


def _passing_skills(you: Investigator, means: Means) -> float:
    changes = {skill: values.skill(you, skill) - values.skill(means.you, skill) for skill in Skill}
    return _PASSING_SKILL * sum([change * you.face.icons[skill] for skill, change in changes.items()])


def _affliction(card: Card, means: Means) -> float:
    """One that holds clues or horror is worked off a token at a time."""
    if card.clues:
        return _CLUE_ON_A_WEAKNESS * card.clues
    if card.face.is_asset:
        return (scale.AFFLICTION + card.horror) * card.face.is_weakness
    if any(ability.key is stats.HAND_SIZE for ability in card.face.abilities):
        return scale.CARD * max(1, len(means.you.hand) - 2)
    festers = card.face.is_weakness or card.face.all(Forced)
    return scale.AFFLICTION * (_FESTERING if festers else 0.75) * (0.5 + means.horizon / 2)
