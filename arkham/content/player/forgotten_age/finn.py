"""Finn Edwards and his signature cards."""

from functools import partial

from arkham.catalog import Keyword
from arkham.content.common.effects import for_each
from arkham.content.common.selectors import enemies_here, has
from arkham.content.common.signatures import reclaimable
from arkham.rules import can, do, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    FIGHT,
    SPEND_USE,
    Deed,
    Script,
    SkillTest,
    TokenEffect,
    action,
    additional_action,
    card,
    on_token,
    play,
    revelation,
)
from arkham.rules.engagement import is_engaged
from arkham.rules.geography import connections, distances, enemies_at
from arkham.rules.movement import steps_toward
from arkham.rules.terms import ENEMIES, ActionType, Token


@card("04003")
class FinnEdwards(Script):
    @additional_action
    def slip_away(self, deed: Deed) -> bool:
        """You have an additional action each turn, only to evade."""
        return ActionType.EVADE in deed.types

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1 per exhausted enemy. A success by at least 2 also lets you discover 1 clue here."""
        return TokenEffect(sum(enemy.exhausted for enemy in self.game.enemies), on_success=self._pocket_a_clue)

    async def _pocket_a_clue(self, test: SkillTest) -> None:
        if test.succeeded_by >= 2 and can.discover(self.you) and await do.confirm(self.you, "Discover 1 clue here?"):
            await do.discover(self.you)


def _is_illicit(card: Card) -> bool:
    return has(card, "Illicit")


def _can_smuggle(this: Script) -> bool:
    is_clear = all(enemy.exhausted for enemy in enemies_here(this))
    return is_clear and bool(this.you.deck or reclaimable(this.you, _is_illicit))


@card("04010")
class SmuggledGoods(Script):
    @play(only_if=_can_smuggle)
    async def collect(self) -> None:
        """Only with no ready enemy here. Draw an Illicit card from your discard pile, or from among your top 9 cards.

        If you searched the deck, shuffle this into it.
        """
        you, stashed = self.you, reclaimable(self.you, _is_illicit)
        ways = {way: pile for way, pile in (("Your discard pile", stashed), ("Your top 9 cards", you.deck)) if pile}
        if ways and await do.choose(you, "Search where?", ways) is stashed:
            await do.draw_these(you, [await do.choose_card(you, "Draw which card?", stashed)])
        elif ways:
            await do.search_deck(you, partial(do.draw_these, you), _is_illicit, depth=9)
            await do.shuffle_away(self.card)


@card("04011")
class FinnsTrusty38(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat, and +1 damage if the enemy is not engaged with you."""
        await do.fight(self, bonus=2, damage=lambda test: int(not is_engaged(self.target, test.you)))


@card("04012")
class CaughtRedHanded(Script):
    @revelation
    async def raise_the_alarm(self) -> None:
        """Ready each enemy here or at a connecting location. The hunters among the latter move toward you.

        If none moves, shuffle this into your deck.
        """
        game, here = self.game, self.you.location
        around = [enemy for place in connections(here) for enemy in enemies_at(place) if enemy.host is None]
        await for_each([enemy for enemy in enemies_at(here) if enemy.host is None] + around, do.ready_enemy)
        moved = False
        for enemy in around:
            if enemy.zone is ENEMIES and values.has_keyword(enemy, Keyword.HUNTER):
                steps = steps_toward(enemy, [here], distances(game, for_enemies=True, mover=enemy))
                if steps:
                    step = await do.choose_card(game.lead, f"Where does {enemy.name} move?", steps)
                    moved |= await do.move_enemy(enemy, step)
        if not moved:
            await do.shuffle_away(self.card)
