"""Nathaniel Cho and his signature cards."""

from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import hunts_its_bearer
from arkham.content.common.selectors import has
from arkham.content.common.signatures import reclaim
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    forced,
    on_token,
    once_per,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import EntersPlay, HarmDealt, HarmPlaced
from arkham.rules.terms import ActionType, Period, Token


def _your_event_hurts_an_enemy(this: Script, event: HarmDealt) -> bool:
    source = this.game.frame.source
    return event.damage > 0 and event.subject.face.is_enemy and source is not None and source.face.is_event


@card("60101")
class NathanielCho(Script):
    @reaction(when(HarmDealt, by_you, _your_event_hurts_an_enemy), limit=once_per(Period.PHASE))
    def follow_through(self, event: HarmDealt) -> None:
        """Once a phase, when you damage an enemy with an event or its attack, deal 1 more."""
        event.damage += 1

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, test: SkillTest) -> TokenEffect:
        """+1. If it is an attack and it hits, take back one of your discarded events."""
        if test.action is not ActionType.FIGHT:
            return TokenEffect(1)
        return TokenEffect(1, on_success=lambda _: reclaim(self.you, lambda card: card.face.is_event))


@card("60102")
class RandallCho(Script):
    @reaction(after(EntersPlay, to_itself), only_if=lambda this: this.you.damage or this.you.deck or this.you.discard)
    async def look_after(self, _: EntersPlay) -> None:
        """As he arrives, he heals you of 3 damage, or finds a Weapon in your deck or discards for you to play."""
        you = self.you
        if you.damage and await do.choose(
            you, "How does Randall help?", {"Heal 3 damage": True, "Find a Weapon": False}
        ):
            await do.heal(you, damage=3)
        else:
            await do.search_deck(you, partial(for_each, effect=self._arm), self._is_usable_weapon, with_discard=True)

    def _is_usable_weapon(self, card: Card) -> bool:
        return card.face.is_asset and has(card, "Weapon") and can.play(self.you, card)

    async def _arm(self, weapon: Card) -> None:
        if not await do.play_card(self.you, weapon):
            await do.shuffle_away(weapon)


@card("60103")
class TommyMalloy(Script):
    hunt = hunts_its_bearer()

    @forced(when(HarmPlaced, to_itself, lambda _, event: event.damage > 1))
    def roll_with_it(self, event: HarmPlaced) -> None:
        """He takes only 1 of any amount of damage."""
        event.damage = 1
