"""The Mystic events and skills of The Dunwich Legacy, with their upgrades."""

from functools import partial

from arkham.content.common.effects import cancel_revelation
from arkham.content.common.selectors import investigators_here, is_elite, is_wardable
from arkham.content.common.spells import SCENARIO_SYMBOLS, tempt_fate
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    Script,
    SkillTest,
    by_you,
    card,
    constant,
    forced,
    if_successful,
    lasting_constant,
    once_per,
    play,
    reaction,
    when,
    would,
)
from arkham.rules.engagement import pack
from arkham.rules.events import EncounterDrawn, EnemyAttacks, EnemyReadying, TokenDraw
from arkham.rules.terms import WILLPOWER, Period, Token, Zone


def _is_bound(this: Script, event: EnemyReadying) -> bool:
    return this.card.host in pack(event.subject)


@card("02031")
class BindMonster(Script):
    @play(EVADE)
    async def bind(self) -> None:
        """Evade with willpower. If the evaded enemy is not Elite, attach this to it."""
        await do.evade(self, WILLPOWER, once_evaded=self._fasten)

    async def _fasten(self, _: SkillTest) -> None:
        if not is_elite(self.target):
            await do.attach(self.card, self.target)

    @reaction(would(EnemyReadying, _is_bound), holds_up_trigger=True)
    async def hold(self, event: EnemyReadying) -> None:
        """When that enemy would ready, test willpower (3). Success keeps it exhausted, and failure discards this."""
        await do.test(self, WILLPOWER, 3, success=lambda _: event.cancel(), failure=lambda _: do.discard(self.card))


@card("02111")
class DelveTooDeep(Script):
    @play(only_if=lambda this: can.draw_encounter(this.game))
    async def delve(self) -> None:
        """Everyone draws an encounter card, in player order. Then this goes to the victory display."""
        party = self.game.investigators
        drew = [can.affect(self.you, one) and await do.draw_encounter(one) for one in party if not one.eliminated]
        if all(drew) and self.has_room():
            await do.add_to_victory_display(self.card)

    def has_room(self) -> bool:
        return True


def _doomed_cards(this: Script) -> list[Card]:
    return [found for found in this.game.cards_in_play() if found.doom and this.you in (found, found.controller)]


@card("02267")
class MoonlightRitual(Script):
    @play(target=_doomed_cards)
    def cleanse(self) -> None:
        """Take all the doom off one of your cards."""
        do.remove_doom(self.target, self.target.doom)


# As with Dodge, this comes ahead of what the enemy does "when" it attacks.
ATTACK_HERE = would(EnemyAttacks, lambda this, event: event.you in investigators_here(this))


@card("02153")
class HypnoticGaze(Script):
    @play(ATTACK_HERE)
    async def mesmerize(self, event: EnemyAttacks) -> None:
        """Play to cancel an enemy's attack on an investigator at your location, and reveal a token.

        On any symbol but the elder sign, the enemy deals its damage to itself.
        """
        await do.cancel(self, event)
        await tempt_fate(self, lambda: do.deal(event.subject, values.enemy_damage(event.subject)))


@card("60423")
class HypnoticGaze2(Script):
    @play(ATTACK_HERE)
    async def mesmerize(self, event: EnemyAttacks) -> None:
        """Play to cancel an enemy's attack on an investigator at your location, and reveal a token.

        On any symbol but the elder sign, deal the enemy damage equal to its damage or its horror.
        """
        await do.cancel(self, event)
        await tempt_fate(self, partial(self.turn_against, event.subject))

    async def turn_against(self, enemy: Card) -> None:
        amounts = {f"{amount} damage": amount for amount in (values.enemy_damage(enemy), values.enemy_horror(enemy))}
        await do.deal(enemy, await do.choose(self.you, f"Deal {enemy.name} how much?", amounts))


def _befalls_anyone(this: Script, event: EncounterDrawn) -> bool:
    return event.you is not None and can.affect(this.you, event.you)


@card("03270")
class WardOfProtection2(Script):
    @play(when(EncounterDrawn, _befalls_anyone, is_wardable))
    async def ward(self, event: EncounterDrawn) -> None:
        """As anyone draws a treachery that is not a weakness, play this to cancel its revelation and take 1 horror."""
        await cancel_revelation(self, event)
        await do.take_horror(self.you, 1)


def _is_an_encounter_card(_: Script, event: EncounterDrawn) -> bool:
    return event.subject.owner is None and not event.subject.face.is_weakness and can.cancel(event)


@card("02307")
class WardOfProtection5(Script):
    @play(when(EncounterDrawn, by_you, _is_an_encounter_card))
    async def ward(self, event: EncounterDrawn) -> None:
        """As you draw an encounter card that is not a weakness, play this to cancel it entirely and take 1 horror."""
        await do.cancel(self, event)
        await do.discard(event.subject)
        await do.take_horror(self.you, 1)


def _is_for_this_test(this: Script, event: TokenDraw) -> bool:
    return event.reveal.test is not None and this.card in event.reveal.test.committed


@card("02190")
class Defiance(Script):
    @forced(would(TokenDraw, _is_for_this_test), works_in=[Zone.COMMITTED], limit=once_per(Period.TEST))
    async def defy(self, _: TokenDraw) -> None:
        """Before the test reveals tokens, name skull, cultist, tablet or elder thing. That symbol does nothing."""
        symbols = {str(token): token for token in Token if token in SCENARIO_SYMBOLS}
        named = await do.choose(self.you, "Ignore which symbol?", symbols)
        do.note(self.game, "ability", "{} names the {}.", self.you, named)
        do.begin(self, Defiance.unmoved, Period.TEST, detail=named)

    @lasting_constant(stats.IGNORES_SYMBOL)
    def unmoved(self, _: SkillTest, token: Token) -> bool:
        """The named symbol has no effect and no modifier in this test."""
        return self.effect is not None and token == self.effect.detail and can.ignore_token(self.you, token)


@card("04198")
class Defiance2(Script):
    @constant(stats.IGNORES_SYMBOL, works_in=[Zone.COMMITTED])
    def unmoved(self, _: SkillTest, token: Token) -> bool:
        """Skulls, cultists, tablets and elder things have no effect and no modifier in this test."""
        return token in SCENARIO_SYMBOLS and can.ignore_token(self.you, token)


@card("02268")
class Fearless2(Script):
    @if_successful(lambda this, _: can.healable_horror(this.you, this.you))
    async def steady(self, test: SkillTest) -> None:
        """A success heals you of 1 horror, and of a second with a margin of 2."""
        await do.heal(self.you, horror=1 + (test.succeeded_by >= 2))
