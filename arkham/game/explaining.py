"""The terms behind a card's modified values."""

from arkham.game.view import Terms
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.log import label_for
from arkham.rules.modifiers import Term
from arkham.rules.state import State
from arkham.rules.terms import DECK, ENCOUNTER_DECK, Skill


def card_with(game: State, handle: int) -> Card | None:
    """A card in a deck has no handle that anyone could know."""
    return next(
        (card for card in game.cards if card.handle == handle and card.zone not in (DECK, ENCOUNTER_DECK)), None
    )


def modified_terms(card: Card, seat: int) -> dict[str, Terms]:
    """For each value that an ability changes, its base and then each change."""
    if not card.in_play or not card.revealed:
        return {}
    return {
        name: (("base", base), *[(_source(source, seat), amount) for source, amount in terms])
        for name, (base, terms) in _sums(card).items()
        if base is not None and terms
    }


def _source(source: Card | str, seat: int) -> str:
    return source if isinstance(source, str) else label_for(source, seat)


def _sums(card: Card) -> dict[str, tuple[int | None, list[Term]]]:
    facts, health = card.facts, card.face.health
    if health is not None and card.face.is_enemy and facts.health_per_investigator:
        health *= card.game.player_count
    sums = {"health": (health, stats.HEALTH.terms(card)), "sanity": (card.face.sanity, stats.SANITY.terms(card))}
    if isinstance(card, Investigator):
        for skill in Skill:
            sums[skill.value] = values.base_skill(card, skill), stats.SKILL.terms(card, skill)
        sums["hand size"] = values.BASE_HAND_SIZE, stats.HAND_SIZE.terms(card)
    elif card.face.is_enemy:
        for name, printed, stat in (
            ("fight", facts.fight, stats.FIGHT),
            ("evade", facts.evade, stats.EVADE),
            ("damage", facts.damage, stats.ENEMY_DAMAGE),
            ("horror", facts.horror, stats.ENEMY_HORROR),
        ):
            sums[name] = None if printed is None else values.number(printed), stat.terms(card)
    elif facts.shroud is not None:
        sums["shroud"] = values.number(facts.shroud), stats.SHROUD.terms(card)
    elif facts.doom is not None:
        sums["doom threshold"] = facts.doom, stats.DOOM_THRESHOLD.terms(card)
    return sums
