"""The woods south of Arkham."""

from arkham.content.common.effects import choose_harm
from arkham.content.common.selectors import has
from arkham.content.scenarios.the_devourer_below.codes import MAIN_PATH, RITUAL_SITE
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import RESIGN, Script, action, after, at, card, constant, enters_here, forced, once_per, when
from arkham.rules.events import Moved, RoundEnds
from arkham.rules.movement import can_enter
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Period, Skill


@card(MAIN_PATH)
class MainPath(Script):
    @constant(stats.CONNECTIONS)
    def trails(self, location: Card) -> list[Card]:
        """This connects with every other Woods location."""
        if location is self.card:
            return [place for place in self.game.locations if has(place, "Woods")]
        return [self.card] if has(location, "Woods") else []

    @action(RESIGN)
    async def flee(self) -> None:
        """Resign, and leave Arkham to its fate."""
        await do.resign(self.you)


@card("01150")
class UnhallowedGround(Script):
    @forced(after(Moved, enters_here))
    async def blight(self, _: Moved) -> None:
        """After you enter, pass a willpower (4) test or take 1 damage and 1 horror."""
        await do.test(self, WILLPOWER, 4, failure=lambda _: do.deal(self.you, 1, 1))


def _leaves_here(this: Script, event: Moved) -> bool:
    is_resumed = isinstance(event.parent, Moved) and event.parent.cancelled and event.parent.you is event.you
    return event.you is not None and event.origin is this.card and not is_resumed


@card("01151")
class TwistingPaths(Script):
    @forced(when(Moved, _leaves_here))
    async def maze(self, event: Moved) -> None:
        """When you move out of here, pass an intellect (3) test or stay."""
        you = self.you
        # This test cannot begin inside another, so a move made during one is put off along with it.
        is_put_off = self.game.test is not None
        if is_put_off:
            event.cancel()
        if not (await do.test(self, INTELLECT, 3)).succeeded:
            event.cancel()
        elif is_put_off and you.at is self.card and can_enter(you, event.destination):
            await do.relocate(you, event.destination)


def _investigated_with(skill: Skill) -> Ability:
    text = f"Investigations here test {skill}, whatever they say."
    return constant(stats.INVESTIGATED_WITH, text)(lambda this, location: [skill] if location is this.card else [])


@card("01152")
class OldHouse(Script):
    eerie = _investigated_with(WILLPOWER)


@card("01153")
class Cliffside(Script):
    steep = _investigated_with(AGILITY)


@card("01154")
class TangledThicket(Script):
    overgrown = _investigated_with(COMBAT)


@card("01155")
class QuietGlade(Script):
    @action(
        limit=once_per(Period.TURN), only_if=lambda this: this.you.damage or can.healable_horror(this.you, this.you)
    )
    async def rest(self) -> None:
        """Once per turn, heal 1 of your damage or 1 of your horror."""
        you = self.you
        await do.heal(you, *await choose_harm(you, "Heal which?", you.damage, can.healable_horror(you, you)))


def _shortfall(this: Script) -> int:
    return max(0, 2 * this.game.player_count - this.card.clues)


@card(RITUAL_SITE)
class RitualSite(Script):
    @forced(at(RoundEnds), only_if=_shortfall)
    def replenish(self, _: RoundEnds) -> None:
        """As the round ends, the clues here are topped up to 2 per investigator."""
        do.place_clues(self.card, _shortfall(self))
