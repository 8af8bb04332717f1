"""The Seeker assets and skills of the starter decks that are not kept with an earlier printing."""

from collections.abc import Awaitable, Callable
from functools import partial

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import (
    at_hand,
    clues_here,
    current_test,
    damageable_enemies_here,
    enemies_here,
    has,
    in_your_test,
    investigators_here,
    is_elite,
    you_add_a_location,
    you_can_draw,
    your_turn,
)
from arkham.content.common.study import (
    cards_here,
    discoverable,
    larger_hand,
    offer_a_move,
    raise_a_skill,
    spend_uses,
)
from arkham.content.player.core.neutral import DrawingSkill2
from arkham.rules import can, do, stats
from arkham.rules.abilities.triggers import Trigger
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    SPEND_USE,
    Cost,
    Script,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    free,
    reaction,
    to_itself,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import EntersPlay, LocationRevealed, Spawned
from arkham.rules.script import Ability
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import INTELLECT, WILLPOWER, Skill

card("60228")(DrawingSkill2)


@card("60205")
class ArcaneEnlightenment(Script):
    capacious = larger_hand(1)
    lectern = extra_slots("You have 1 more hand slot, for a Tome only.", ExtraSlot(Slot.HAND, "Tome"))


@card("60206")
class CelaenoFragments(Script):
    THRESHOLDS = ((5, INTELLECT), (10, WILLPOWER), (15, INTELLECT))

    @constant(stats.SKILL)
    def erudition(self, you: Investigator, skill: Skill) -> int:
        """You have +1 intellect with 5 cards in hand, +1 willpower with 10, and another +1 intellect with 15."""
        held = len(you.hand) if you is self.you else 0
        return sum(held >= needed for needed, raised in self.THRESHOLDS if raised is skill)


def _ways_to_repel(this: Script, event: Spawned) -> dict[str, Callable[[], Awaitable[object]]]:
    enemy = event.subject
    ways: dict[str, Callable[[], Awaitable[object]]] = {}
    if enemy.at is this.you.at and not is_elite(enemy):
        if can.evade(enemy):
            ways["Evade it"] = partial(do.evade_enemy, this.you, enemy)
        if can.damage(enemy, this.you):
            ways["Deal it 2 damage"] = partial(do.deal, enemy, 2)
    return ways


@card("60207")
class DiscOfItzamna0(Script):
    # Not "when", since the enemy has to be in play to be evaded or damaged.
    @reaction(at(Spawned, _ways_to_repel), cost=DISCARD_ITSELF)
    async def repel(self, event: Spawned) -> None:
        """When an enemy that is not Elite spawns at your location, discard this to evade it or deal it 2 damage."""
        if ways := _ways_to_repel(self, event):
            await (await do.choose(self.you, f"Do what to {event.subject.name}?", ways))()


@card("60208")
class Encyclopedia0(Script):
    look_up = action(
        cost=[EXHAUST, SPEND_USE],
        target=investigators_here,
        text="Exhaust this and spend 1 secret to give an investigator here +2 to a skill of your choice for the phase.",
    )(raise_a_skill)


@card("60210")
class ForbiddenTome(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=you_can_draw)
    async def read(self) -> None:
        """Exhaust this and spend 1 secret to draw a card.

        If you then hold 10 cards and no secret is left, you may discard this to log the tome as translated.
        """
        you, tome, handle = self.you, self.card, self.card.handle
        is_mastered = await do.draw(you) and len(you.hand) >= 10 and tome.handle == handle and not tome.uses
        if is_mastered and await do.confirm(you, "Discard the tome, and log it as translated?"):
            await do.discard(tome)
            do.record(self.game, "you have translated the tome")


def _well_read(this: Script) -> int:
    return len(this.you.hand) // 4


def _damaged_cards_here(this: Script) -> list[Card]:
    return [found for found in cards_here(this) if found.face.is_player_type and found.damage]


@card("60229")
class DarkKnowledge(Script):
    @action(actions=4, cheaper_by=_well_read, cost=EXHAUST, only_if=_damaged_cards_here, target=damageable_enemies_here)
    async def curse(self) -> None:
        """Exhaust this to move 1 damage from a player card at your location to an enemy there.

        It takes 4 actions, less 1 for every 4 cards in your hand, but at least 1.
        """
        if self.target in enemies_here(self) and (sources := _damaged_cards_here(self)):
            await do.move_harm(await do.choose_card(self.you, "Move 1 damage from", sources), self.target, damage=1)


@card("60230")
class SecretsRevealed(Script):
    @action(
        actions=4,
        cheaper_by=_well_read,
        cost=EXHAUST,
        only_if=lambda this: clues_here(this) or can.destinations(this.you),
    )
    async def divine(self) -> None:
        """Exhaust this: you may move to a connecting location, and you discover 1 clue where you then are.

        It takes 4 actions, less 1 for every 4 cards in your hand, but at least 1.
        """
        await offer_a_move(self.you)
        await do.discover(self.you)


def _is_rare(found: Card) -> bool:
    return found.face.is_asset and has(found, "Tome", "Relic")


def _collector(*skills: Skill) -> Ability:
    def bonus(this: Script, you: Investigator, skill: Skill) -> int:
        return int(you is this.you and skill in skills and any(map(_is_rare, you.assets)))

    return constant(stats.SKILL, f"With a Tome or Relic asset, you have +1 {' and +1 '.join(skills)}.")(bonus)


def _book_hunt(depth: int) -> tuple[Ability, Ability]:
    def hunt(trigger: Trigger, occasion: str) -> Ability:
        text = f"After you {occasion}, exhaust her to draw a Tome or Relic asset from your top {depth} cards."
        return reaction(trigger, cost=EXHAUST, only_if=lambda this: this.you.deck, text=text)(
            lambda this, _: do.search_deck(this.you, partial(do.draw_these, this.you), _is_rare, depth=depth)
        )

    return (
        hunt(after(LocationRevealed, by_you), "reveal a location"),
        hunt(after(EntersPlay, you_add_a_location), "put a location into play"),
    )


@card("60213")
class WhittonGreene(Script):
    expertise = _collector(INTELLECT)
    on_reveal, on_entry = _book_hunt(6)


@card("60223")
class WhittonGreene2(Script):
    expertise = _collector(WILLPOWER, INTELLECT)
    on_reveal, on_entry = _book_hunt(9)


def _other_tomes(you: Investigator, returned: Card) -> list[Card]:
    tomes = [held for held in at_hand(you) if held.face.is_asset and has(held, "Tome") and held.name != returned.name]
    return [tome for tome in tomes if can.play(you, tome, discount=2)]


def _returnable_tomes(this: Script) -> list[Card]:
    tomes = [asset for asset in this.you.assets if has(asset, "Tome") and can.leave(asset)]
    return [tome for tome in tomes if _other_tomes(this.you, tome)]


_RETURN_THE_TOME = Cost("return a Tome", 1, lambda _: True, lambda this: do.return_to_hand(this.target))


@card("60220")
class LibraryDocent(Script):
    @reaction(after(EntersPlay, to_itself), cost=_RETURN_THE_TOME, target=_returnable_tomes)
    async def exchange(self, _: EntersPlay) -> None:
        """After this enters play, take back a Tome of yours to play one of another title from your hand, for 2 less."""
        if tomes := _other_tomes(self.you, self.target):
            await do.play_card(self.you, await do.choose_card(self.you, "Play which Tome?", tomes), discount=2)


@card("60231")
class Farsight(Script):
    @free(
        cost=EXHAUST,
        only_if=lambda this: your_turn(this) and len(this.you.hand) >= 8,
        target=lambda this: [held for held in at_hand(this.you) if held.face.is_event and can.play(this.you, held)],
    )
    async def foresee(self) -> None:
        """In your turn, with 8 or more cards in hand, exhaust this to play an event for no action."""
        await do.play_card(self.you, self.target)


@card("60232")
class MiskatonicArchaeologyFunding(Script):
    staff = extra_slots(
        "You have 2 more ally slots, for Miskatonic assets only.", *[ExtraSlot(Slot.ALLY, "Miskatonic")] * 2
    )

    @constant(stats.SHARES_ONE_POINT)
    def duty_of_care(self, asset: Card, you: Investigator) -> bool:
        """Whenever you take damage or horror, only 1 point of it in all can go to Miskatonic assets."""
        return you is self.you and has(asset, "Miskatonic")


@card("60233")
class TheNecronomicon(Script):
    @free(cost=SPEND_USE, only_if=in_your_test)
    def insight(self) -> None:
        """Spend 1 secret for +2 skill value in this test."""
        current_test(self).boost(self.card, 2)

    @free(cost=spend_uses(2), only_if=you_can_draw)
    async def read_on(self) -> None:
        """Spend 2 secrets to draw 2 cards."""
        await do.draw(self.you, 2)

    @free(cost=spend_uses(3), target=lambda this: discoverable(this.you, this.game.locations))
    async def scry(self) -> None:
        """Spend 3 secrets to discover 1 clue anywhere."""
        await do.discover(self.you, 1, self.target)

    @free(
        cost=spend_uses(4),
        target=lambda this: [enemy for enemy in engaged_enemies(this.you) if can.damage(enemy, this.you)],
    )
    async def smite(self) -> None:
        """Spend 4 secrets to deal 3 damage to an enemy engaged with you."""
        await do.deal(self.target, 3)
