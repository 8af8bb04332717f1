"""The Mystic events and skills of The Path to Carcosa, with their upgrades."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from arkham.content.common.selectors import at_hand, has, investigators_here
from arkham.content.common.spells import CHARGES, tempt_fate, with_willpower
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    FIGHT,
    MOVE,
    Script,
    SkillTest,
    after,
    card,
    constant,
    forced,
    lasting_constant,
    play,
    to_itself,
    when,
)
from arkham.rules.events import ActionFinished, CardCommitted, TestEnds
from arkham.rules.geography import investigators_at
from arkham.rules.keywords import uses
from arkham.rules.script import Ability
from arkham.rules.terms import ANYWHERE, ILL_OMENS, WILLPOWER, Period, Skill, Token, Zone
from arkham.rules.zones import discardable_assets


def _castable(this: Script) -> list[Card]:
    you = this.you
    held = [found for found in at_hand(you) if found.name != this.card.name]
    return [found for found in held if has(found, "Spell", "Ritual") and can.play(you, found, discount=3)]


@card("03033")
class UncageTheSoul(Script):
    @play(target=_castable)
    async def release(self) -> None:
        """Play a Spell or a Ritual from your hand for 3 resources less."""
        if self.target in _castable(self):
            await do.play_card(self.you, self.target, discount=3)


def _revealed_destinations(this: Script) -> list[Card]:
    return can.destinations(this.you, [location for location in this.game.locations if location.revealed])


@card("03034")
class AstralTravel(Script):
    @play(MOVE, target=_revealed_destinations)
    async def project(self) -> None:
        """Go straight to a revealed location, however far, and then draw a token.

        Any symbol but the elder sign costs you an Item or an Ally in play, or with neither, 1 damage.
        """
        await do.move(self.you, self.target)
        await tempt_fate(self, self._leave_behind)

    async def _leave_behind(self) -> None:
        if baggage := [asset for asset in discardable_assets(self.you) if has(asset, "Item", "Ally")]:
            await do.discard(await do.choose_card(self.you, "Discard which asset?", baggage))
        else:
            await do.take_damage(self.you, 1)


def _storm(bonus: int, blast: int, backlash: int) -> Ability:
    async def unleash(this: Script) -> None:
        place = this.target.place or this.you.location

        async def lash_out(_: SkillTest) -> None:
            await do.deal(investigators_at(this.target.at or place), backlash)

        await do.fight(this, WILLPOWER, bonus=bonus, blast=blast, on_symbol=(ILL_OMENS, lash_out))

    text = (
        f"Fight {with_willpower(bonus)}. A hit deals {blast} damage to each enemy at the target's location."
        f" Any symbol but the elder sign deals {backlash} to each investigator there."
    )
    return play(FIGHT, text=text)(unleash)


@card("03153")
class StormOfSpirits(Script):
    unleash = _storm(0, 2, 1)


@card("52008")
class StormOfSpirits3(Script):
    unleash = _storm(2, 3, 2)


@card("03196")
class QuantumFlux(Script):
    @play()
    async def fold_back(self) -> None:
        """Your discards go back into your deck, and you draw one card. This then leaves the game."""
        you = self.you
        spent = [found for found in you.discard if can.leave(found)]
        if can.shuffle_in(len(spent), you):
            do.note(self.game, "zone", "{} shuffles their discard pile into their deck.", you)
            do.shuffle_in(self.game, spent, you)
        await do.draw(you)
        await do.remove_from_game(self.card)


def _rechargeable(this: Script) -> list[Card]:
    assets = [asset for other in investigators_here(this) for asset in other.assets]
    return [asset for asset in assets if has(asset, "Spell", "Relic") and uses.can_hold(asset, CHARGES)]


def _recharge(charges: int, mishap: str, if_ill_omen: Callable[[Card], object]) -> Ability:
    async def recharge(this: Script) -> None:
        if this.target.in_play and not await tempt_fate(this, partial(if_ill_omen, this.target)):
            uses.place_uses(this.target, CHARGES, charges)

    text = (
        "Draw a token for a Spell or Relic that someone here has in play."
        f" It gets {charges} charges, but on any symbol other than the elder sign it {mishap}."
    )
    return play(target=_rechargeable, text=text)(recharge)


@card("03197")
class Recharge2(Script):
    recharge = _recharge(3, "is discarded instead", do.discard)


@card("60429")
class Recharge4(Script):
    recharge = _recharge(4, "gets only 1", lambda asset: uses.place_uses(asset, CHARGES, 1))


def _can_be_warped(this: Script, event: ActionFinished) -> bool:
    """The position could not be restored if this card had been paid for with what the action brought in."""
    could_have_paid = event.before.means[this.you] >= values.number(this.card.facts.cost)
    return not event.is_undone and could_have_paid and event.you in investigators_here(this)


@card("03311")
class TimeWarp(Script):
    @play(after(ActionFinished, _can_be_warped))
    def rewind(self, event: ActionFinished) -> None:
        """Play as an investigator at your location finishes an action in their turn, to undo that action."""
        do.undo_action(event)

    @constant(stats.MAY_UNDO, works_in=ANYWHERE)
    def foresight(self, _: Investigator) -> bool:
        """Playing this, and paying for it, are not undone."""
        return True


@card("03235")
class TorrentOfPower(Script):
    @forced(when(CardCommitted, to_itself), works_in=[Zone.COMMITTED])
    async def draw_power(self, _: CardCommitted) -> None:
        """As you commit this, spend up to 3 charges from your assets."""
        spent: Counter[Card] = Counter()
        while spent.total() < 3:
            sources = [asset for asset in self.you.assets if uses.held(asset, CHARGES) > spent[asset]]
            if (source := await do.maybe_choose_card(self.you, "Spend a charge from", sources)) is None:
                break
            spent[source] += 1
        for source, count in spent.items():
            await uses.spend_held(source, self.you, CHARGES, count)
        do.begin(self, TorrentOfPower.surge, Period.TEST, target=self.card, amount=spent.total())

    @lasting_constant(stats.ICONS)
    def surge(self, committed: Card, kind: Skill | None) -> int:
        """It has one more willpower icon and one more wild icon for each charge spent."""
        return self.effect.amount if self.effect and committed is self.card and kind in (WILLPOWER, None) else 0


@card("03312")
class SealOfTheElderSign(Script):
    @constant(stats.FIXED_TOKEN, works_in=[Zone.COMMITTED])
    def ordain(self, _: SkillTest) -> list[Token]:
        """The test draws no token, and counts as having revealed the elder sign."""
        return [Token.ELDER_SIGN]

    @forced(when(TestEnds), works_in=[Zone.COMMITTED])
    async def crumble(self, _: TestEnds) -> None:
        """Remove this from the game as the test ends."""
        await do.remove_from_game(self.card)
