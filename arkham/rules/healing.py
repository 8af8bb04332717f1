"""Healing damage and horror."""

from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card, decider
from arkham.rules.events import Healed
from arkham.rules.harm import harm_in_words
from arkham.rules.log import note
from arkham.rules.timing import happen


def _horror_bearers(card: Card, by: Investigator | None) -> list[Card]:
    bearers = [bearer for bearer in (card, *stats.HEALED_AS_PART_OF.gather(card)) if bearer.horror]
    return [bearer for bearer in bearers if by is None or not stats.CANNOT_HEAL_HORROR.holds(by, bearer)]


def healable_horror(card: Card, by: Investigator | None) -> int:
    """The horror that an investigator could heal from a card, counting what is healed as if it were there."""
    return sum([bearer.horror for bearer in _horror_bearers(card, by)])


async def heal(card: Card, damage: int = 0, horror: int = 0, *, additional: bool = False) -> bool:
    """`additional` healing is part of an earlier one, and so triggers nothing of its own."""
    frame = card.game.frame
    healing = Healed(
        card, frame.actor, min(damage, card.damage), min(horror, healable_horror(card, frame.actor)), frame.source
    )
    if not card.in_play or not (healing.damage or healing.horror):
        return False
    if additional:
        await _remove_tokens(healing)
        return True
    return await happen(healing, _remove_tokens)


async def _remove_tokens(healing: Healed) -> None:
    card = healing.subject
    card.damage -= healing.damage
    for _ in range(healing.horror):
        bearers = _horror_bearers(card, healing.you)
        if len(bearers) > 1:
            bearers = [await choose_card(decider(healing.you, card), "Heal horror from which card?", bearers)]
        bearers[0].horror -= 1
    note(card.game, "heal", "{} heals {}.", card, harm_in_words(healing.damage, healing.horror))
