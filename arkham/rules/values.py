"""Derived values: the printed one, plus modifiers, never below zero."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.modifiers import BLANK, is_blank
from arkham.rules.state import State
from arkham.rules.terms import Skill

BASE_HAND_SIZE: Final = 8


def number(printed: int | str | None) -> int:
    """A printed X is 0 until the card's own text adds to it."""
    return printed if isinstance(printed, int) else 0


def base_skill(you: Investigator, which: Skill) -> int:
    if stats.BASE_SKILL in you.game.index and (replacements := stats.BASE_SKILL.gather(you, which)):
        return replacements[-1]
    return you.face.icons[which]


def skill(you: Investigator, which: Skill, change: int = 0) -> int:
    return max(0, base_skill(you, which) + stats.SKILL.total(you, which) + change)


def icons(card: Card, which: Skill | None) -> int:
    """A card's icons of one skill, or with None its wild icons."""
    printed = card.face.wild_icons if which is None else card.face.icons[which]
    return printed + stats.ICONS.total(card, which)


def _worn_down(card: Card, name: str, value: int) -> int:
    if value <= 1 or stats.WORN_DOWN not in card.game.index:
        return max(0, value)
    return max(1, value - stats.WORN_DOWN.total(card, name))


def health(card: Card) -> int | None:
    printed = card.face.health
    if printed is None:
        return None
    if card.face.is_enemy and card.face.facts.health_per_investigator:
        printed *= card.game.player_count
    listening = card.game.index
    if stats.HEALTH not in listening and stats.WORN_DOWN not in listening:
        return printed
    return _worn_down(card, "health", printed + stats.HEALTH.total(card))


def sanity(card: Card) -> int | None:
    printed = card.face.sanity
    if printed is None or stats.SANITY not in card.game.index:
        return printed
    return max(0, printed + stats.SANITY.total(card))


def remaining_health(card: Card) -> int:
    return max(0, (health(card) or 0) - card.damage)


def remaining_sanity(card: Card) -> int:
    return max(0, (sanity(card) or 0) - card.horror)


def fight(enemy: Card) -> int:
    if stats.FIGHT_IS_ZERO in enemy.game.index and stats.FIGHT_IS_ZERO.holds(enemy):
        return 0
    return _worn_down(enemy, "fight", number(enemy.facts.fight) + stats.FIGHT.total(enemy))


def evade(enemy: Card) -> int:
    return _worn_down(enemy, "evade", number(enemy.facts.evade) + stats.EVADE.total(enemy))


def enemy_damage(enemy: Card) -> int:
    return max(0, enemy.facts.damage + stats.ENEMY_DAMAGE.total(enemy))


def enemy_horror(enemy: Card) -> int:
    return max(0, enemy.facts.horror + stats.ENEMY_HORROR.total(enemy))


def shroud(location: Card, change: int | None = None) -> int:
    """What an investigation in progress does to it counts for every other ability too."""
    if stats.SHROUD_SET_TO in location.game.index and (fixed := stats.SHROUD_SET_TO.gather(location)):
        return fixed[-1]
    if change is None:
        test = location.game.test
        change = test.shroud_change if test is not None and test.target is location else 0
    return max(0, number(location.facts.shroud) + stats.SHROUD.total(location) + change)


def clue_value(card: Card) -> int:
    """The clues that a location starts with, or that an act asks for."""
    facts = card.facts
    return (facts.clues or 0) * (card.game.player_count if facts.clues_per_investigator else 1)


def doom_threshold(agenda: Card) -> int | None:
    printed = agenda.facts.doom
    return None if printed is None else max(0, printed + stats.DOOM_THRESHOLD.total(agenda))


def doom_in_play(game: State) -> int:
    return sum([card.doom for card in game.cards_in_play()])


def hand_size(you: Investigator) -> int:
    return max(0, BASE_HAND_SIZE + stats.HAND_SIZE.total(you))


def victory(card: Card) -> int:
    return 0 if is_blank(card) else card.facts.victory


def has_keyword(card: Card, keyword: Keyword) -> bool:
    listening = card.game.index
    if keyword not in card.face.keywords:
        if stats.GAINS_KEYWORD not in listening:
            return False
    elif BLANK not in listening and stats.LOSES_KEYWORD not in listening:
        return True
    if keyword in card.face.keywords and not is_blank(card):
        return not stats.LOSES_KEYWORD.holds(card, keyword)
    return stats.GAINS_KEYWORD.holds(card, keyword) and not stats.LOSES_KEYWORD.holds(card, keyword)


def has_trait(card: Card, trait: str) -> bool:
    facts = card.face.facts
    side = facts if card.revealed or facts.unrevealed is None else facts.unrevealed
    return trait in side.traits or stats.GAINS_TRAIT.holds(card, trait)
