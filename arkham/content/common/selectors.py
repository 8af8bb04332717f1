"""Ways to pick out cards, and conditions that cards often name."""

from collections.abc import Iterable

from arkham.catalog import Keyword, Slot
from arkham.rules import can, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest
from arkham.rules.drawing import Revelation
from arkham.rules.events import Defeated, EncounterDrawn, EntersPlay, TokenRevealed
from arkham.rules.geography import enemies_at, investigators_at
from arkham.rules.keywords import uses
from arkham.rules.terms import LIMBO, LOCATIONS, ActionType, Skill


def has(card: Card, *traits: str) -> bool:
    """Whether the card has any of these traits."""
    return any(values.has_trait(card, trait) for trait in traits)


def is_elite(enemy: Card) -> bool:
    return values.has_trait(enemy, "Elite")


def is_scenario_card(card: Card) -> bool:
    """That includes an enemy or treachery weakness in play, and a story asset that nobody has."""
    return not card.face.is_player_type or (card.face.is_asset and card.owner is None and card.controller is None)


def is_double_sided(card: Card) -> bool:
    """With no deck's back, it cannot go into a deck."""
    return not card.is_swarm_card and (card.facts.back is not None or card.facts.is_back)


def takes_up(asset: Card, slot: Slot) -> bool:
    you = asset.controller if asset.in_play else None
    return slot in asset.face.slots and not (you and stats.NEEDS_NO_SLOT.holds(asset, slot, you.assets))


def titled(cards: Iterable[Card], *titles: str) -> list[Card]:
    return [card for card in cards if card.name in titles]


def enemies_here(this: Script) -> list[Card]:
    return enemies_at(this.you.location)


def damageable_enemies_here(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if can.damage(enemy, this.you)]


def investigators_here(this: Script) -> list[Investigator]:
    """Those at your location whom your cards may affect, you included."""
    return [other for other in investigators_at(this.you.location) if can.affect(this.you, other)]


def others_here(this: Script) -> list[Investigator]:
    return [other for other in investigators_here(this) if other is not this.you]


def other_investigators(this: Script) -> list[Investigator]:
    """Those, at any location, whom your cards may affect."""
    return [other for other in this.game.investigators if other is not this.you and can.affect(this.you, other)]


def your_turn(this: Script) -> bool:
    return this.game.active is this.you


def between_your_actions(this: Script) -> bool:
    return your_turn(this) and not this.game.frame.in_action


def clues_here(this: Script, _: object = None) -> bool:
    return can.discover(this.you)


def you_can_draw(this: Script, _: object = None) -> bool:
    return can.draw(this.you)


def you_defeat_an_enemy(this: Script, event: Defeated) -> bool:
    return event.was_enemy and event.you is this.you


def in_your_test(this: Script) -> bool:
    return this.game.test is not None and this.game.test.you is this.you


def is_attempting(you: Investigator, action: ActionType) -> bool:
    test = you.game.test
    return test is not None and test.you is you and test.action is action


def is_testing(you: Investigator, skill: Skill) -> bool:
    """Whether the skill counts toward a test of theirs, as the one tested or as one added to it."""
    test = you.game.test
    return test is not None and test.you is you and test.counts(skill)


def current_test(this: Script) -> SkillTest:
    """The test in progress, for an ability that can be used only during one."""
    if this.game.test is None:
        raise LookupError(f"{this.card.name} needs a skill test, and none is in progress")
    return this.game.test


def token_can_be_cancelled(this: Script, event: TokenRevealed) -> bool:
    return can.ignore_token(this.you, event.token.token)


def is_wardable(_: Script, event: EncounterDrawn) -> bool:
    """It is a treachery, but no weakness, with a revelation that is still to resolve."""
    drawn = event.subject.face
    has_revelation = drawn.first(Revelation) is not None and not event.revelation_cancelled
    return drawn.is_treachery and not drawn.is_weakness and has_revelation


def affected(this: Script) -> Card:
    """The target of the lasting or delayed ability that is being read."""
    handle = None if this.effect is None else this.effect.target
    return next(card for card in this.game.cards if card.handle == handle)


def is_affected(this: Script, card: Card) -> bool:
    return this.effect is not None and this.effect.target == card.handle


def you_add_a_location(this: Script, event: EntersPlay) -> bool:
    return event.by is this.you and event.subject.zone is LOCATIONS


def can_change_hands(_: Script, event: EncounterDrawn) -> bool:
    """Another investigator could be made to draw it."""
    drawn = event.subject
    return drawn.zone is LIMBO and not drawn.face.is_weakness and not values.has_keyword(drawn, Keyword.PERIL)


def at_hand(you: Investigator) -> list[Card]:
    """What an effect that plays a card "from your hand" can choose among."""
    return you.hand + stats.ALSO_PLAYABLE.gather(you)


def restockable(this: Script, *kinds: str) -> list[Card]:
    """The assets of the investigators here that have room for more uses of these kinds."""
    return [
        asset
        for other in investigators_here(this)
        for asset in other.assets
        if any(uses.bears(asset, kind) for kind in kinds)
        and all(asset.uses < most for most in stats.USE_LIMIT.gather(asset))
    ]
