"""The Mystic assets of The Circle Undone, with their upgrades."""

from collections.abc import Awaitable, Callable, Collection, Sequence

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots, skill_bonus
from arkham.content.common.selectors import has
from arkham.content.common.spells import DOOM_ITSELF, SCENARIO_SYMBOLS, choose_deck, visible_decks, with_willpower
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.common.weapons import attack
from arkham.content.player.circle_undone.multiclass import dispose_of
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Cost,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    free,
    reaction,
    would,
)
from arkham.rules.events import AbilityResolved, CardPlayed, Discarded, Event
from arkham.rules.geography import UNREACHABLE, distances
from arkham.rules.script import Ability
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import DISCARD, LIMBO, WILLPOWER, Period, Token


@card("05035")
class FourOfCups(Script):
    chalice = skill_bonus(WILLPOWER)
    dealt = enters_from_opening_hand()


@card("54007")
class TheHierophant(Script):
    room = extra_slots("You have 1 more arcane slot.", ExtraSlot(Slot.ARCANE))
    dealt = enters_from_opening_hand()

    @constant(stats.POOLED_SLOTS)
    def interchange(self, you: Investigator) -> list[tuple[Slot, Slot]]:
        """Your arcane and accessory slots can each hold what belongs in the other."""
        return [(Slot.ACCESSORY, Slot.ARCANE)] if you is self.you else []


@card("05112")
class SignMagick(Script):
    room = extra_slots(
        "You have 1 more arcane slot, for a Spell or a Ritual only.", ExtraSlot(Slot.ARCANE, "Spell", "Ritual")
    )


def _is_magic(asset: Card) -> bool:
    return asset.face.is_asset and has(asset, "Spell", "Ritual")


def _further_magic(this: Script, event: AbilityResolved) -> list[Card]:
    others = [asset for asset in this.you.assets if _is_magic(asset) and asset.name != event.subject.name]
    return [asset for asset in others if can.activate(this.you, asset)] if _is_magic(event.subject) else []


@card("54008")
class SignMagick3(SignMagick):
    @reaction(after(AbilityResolved, by_you, _further_magic), cost=EXHAUST)
    async def chain(self, event: AbilityResolved) -> None:
        """Exhaust this to follow a Spell or Ritual asset's action with that of another title, for no action."""
        if assets := _further_magic(self, event):
            await do.activate(self.you, await do.choose_card(self.you, "Activate which asset?", assets))


async def wither_away(
    this: Script, bonus: int, weakened: Sequence[str], omens: Collection[Token], until: Period
) -> None:
    def wear_down(test: SkillTest) -> None:
        for value in weakened if test.target_remains else ():
            do.modify(this, this.target, stats.WORN_DOWN, detail=value, until=until)

    await do.fight(this, WILLPOWER, bonus=bonus, on_symbol=(omens, wear_down))


def _withering(bonus: int, *weakened: str) -> Ability:
    text = (
        f"Fight {with_willpower(bonus)}. On a skull, cultist, tablet or elder thing,"
        f" the enemy has -1 {', -1 '.join(weakened)} for the rest of the turn, though never less than 1."
    )
    return action(FIGHT, text=text)(lambda this: wither_away(this, bonus, weakened, SCENARIO_SYMBOLS, Period.TURN))


@card("05157")
class Wither(Script):
    wither = _withering(0, "fight", "evade")


@card("05321")
class Wither4(Script):
    wither = _withering(2, "fight", "health", "evade")


def _sixth_sense(bonus: int, reach: int, where: str, turn_to: Callable[[SkillTest, Card], Awaitable[None]]) -> Ability:
    async def look_further(test: SkillTest) -> None:
        you = test.you
        steps = distances(you.game)[you.location.id]
        places = [place for place in you.game.locations if steps.get(place.id, UNREACHABLE) <= reach]
        places = [place for place in places if can.investigate_from_afar(you, place)]
        if place := await do.maybe_choose_card(you, "Investigate as if at", places, "Only here"):
            await turn_to(test, place)

    text = (
        f"Investigate {with_willpower(bonus)}. On a skull, cultist, tablet or elder thing,"
        f" you may investigate {where}, against either shroud."
    )
    return action(INVESTIGATE, text=text)(
        lambda this: do.investigate(this, WILLPOWER, bonus=bonus, on_symbol=(SCENARIO_SYMBOLS, look_further))
    )


@card("05158")
class SixthSense(Script):
    sense = _sixth_sense(0, 1, "a revealed connecting location instead", do.investigate_instead)


@card("05322")
class SixthSense4(Script):
    sense = _sixth_sense(2, 2, "a revealed location within 2 connections as well", do.investigate_as_well)


@card("05189")
class ScrollOfSecrets3(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=visible_decks)
    async def read(self) -> None:
        """Exhaust this and spend 1 secret to see the top or bottom card of any deck.

        Discard that card, give it to its owner, or put it at either end of its deck.
        """
        deck = await choose_deck(self)
        look = await do.choose(self.you, "Look at which card?", {"Top": do.look_at_top, "Bottom": do.look_at_bottom})
        for found in look(self.you, deck, 1):
            await dispose_of(self.you, found)


_SPEND_TWO_USES = Cost("uses", 2, lambda this: this.card.uses >= 2, lambda this: do.spend_uses(this.card, this.you, 2))


@card("05193")
class EnchantedBlade3(Script):
    slash = attack(2)
    empowered = attack(3, 1, cost=SPEND_USE, paying="Spend 1 charge")
    blazing = attack(4, 2, cost=_SPEND_TWO_USES, paying="Spend 2 charges")


def _lost_lore(this: Script) -> list[Card]:
    events = [found for found in this.you.discard if found.face.is_event and has(found, "Spell", "Insight")]
    return [found for found in events if can.leave(found) and can.play(this.you, found, discount=1)]


def _is_the_recalled_event(this: Script, event: Event) -> bool:
    return this.effect is not None and event.subject.id == this.effect.amount


@card("05235")
class DeVermisMysteriis(Script):
    @action(cost=[EXHAUST, DOOM_ITSELF], target=_lost_lore)
    async def recite(self) -> None:
        """Exhaust this and put 1 doom on it to replay a discarded Spell or Insight event for 1 less."""
        if self.target.zone is DISCARD:
            do.begin(self, DeVermisMysteriis.consume, Period.ROUND, amount=self.target.id)
            watching = self.game.effects[-1]
            await do.play_card(self.you, self.target, discount=1)
            do.end(self.game, watching)

    @delayed(at(CardPlayed, _is_the_recalled_event))
    async def consume(self, event: CardPlayed) -> None:
        """Remove that event from the game once it has resolved."""
        recalled = event.subject
        if recalled.in_play:
            do.begin(self, DeVermisMysteriis.consume_later, target=recalled, amount=recalled.id)
        elif can.leave(recalled):
            await do.remove_from_game(recalled)

    @delayed(would(Discarded, _is_the_recalled_event))
    async def consume_later(self, event: Discarded) -> None:
        """If it stays in play, remove it when it would be discarded."""
        event.cancel()
        await do.remove_from_game(event.subject)


def _lent_event(this: Script) -> list[Card]:
    """The attached event, even while it is being played."""
    effects = [effect for effect in this.game.effects if effect.ability is DayanaEsperence.reclaim]
    away = {effect.target for effect in effects if effect.card_id == this.card.id}
    return this.card.beneath + [found for found in this.game.piles[LIMBO] if found.handle in away]


def _spells_to_attach(this: Script) -> list[Card]:
    events = [held for held in this.you.hand if held.face.is_event and not held.face.is_weakness]
    return [] if _lent_event(this) else [held for held in events if has(held, "Spell")]


@card("05279")
class DayanaEsperence(Script):
    @free(target=_spells_to_attach)
    async def memorize(self) -> None:
        """Attach a Spell event that is not a weakness from your hand to her, if she has none."""
        await do.put_beneath(self.target, self.card, face_up=True)

    @constant(stats.ALSO_PLAYABLE)
    def recite(self, you: Investigator) -> list[Card]:
        """That event stays playable from there."""
        return self.card.beneath if you is self.you and self.card.uses and not self.card.exhausted else []

    @constant(stats.BORROWING_COSTS)
    def bargain(self, _: Investigator, played: Card) -> list[Cost]:
        """To do so, also exhaust her and spend 1 secret."""
        return [Cost("secrets", 1, lambda _: True, self._lend)] if played.host is self.card else []

    async def _lend(self, playing: Script) -> None:
        do.begin(self, DayanaEsperence.reclaim, target=playing.card)
        do.exhaust(self.card)
        await do.spend_uses(self.card, self.you)

    @delayed(would(Discarded, lambda this, event: event.was_played and event.subject in _lent_event(this)))
    async def reclaim(self, event: Discarded) -> None:
        """It stays attached instead of being discarded."""
        if self.card.in_play:
            event.cancel()
            await do.put_beneath(event.subject, self.card, face_up=True)
