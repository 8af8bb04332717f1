"""The scenario's own allies and enemies."""

from collections.abc import Callable
from functools import partial

from arkham.content.common.selectors import has
from arkham.content.scenarios.dark_side_of_the_moon.alarm import (
    AlarmRaised,
    alarm_level,
    highest_alarm,
    raise_alarm,
    reduce_alarm,
)
from arkham.content.scenarios.dark_side_of_the_moon.codes import CAPTAIN, CATS_FROM_SATURN, MOON_LIZARD, VIRGIL
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    PARLEY,
    Script,
    action,
    after,
    by_you,
    card,
    constant,
    forced,
    prey,
    reaction,
    spawn,
    to_itself,
)
from arkham.rules.engagement import engaged_investigators, pack
from arkham.rules.events import Defeated, EntersPlay, Evaded, Moved
from arkham.rules.frames import perform
from arkham.rules.geography import nearest
from arkham.rules.terms import ANYWHERE, INTELLECT, WILLPOWER


@card(VIRGIL)
class VirgilGray(Script):
    """No deck owns him, so the rules themselves remove him from the game when he leaves play."""

    @reaction(after(AlarmRaised, by_you))
    async def take_notes(self, _: AlarmRaised) -> None:
        """After your alarm level is raised, draw 1 card, gain 1 resource or heal him 1 horror.

        He then joins another investigator, if there is one. If he leaves play, he is removed from the game.
        """
        you, virgil = self.you, self.card
        boons: dict[str, Callable[[], object]] = {"Gain 1 resource": partial(do.gain_resources, you, 1)}
        if can.draw(you):
            boons["Draw 1 card"] = partial(do.draw, you)
        if virgil.horror:
            boons["Heal 1 horror from Virgil Gray"] = partial(do.heal, virgil, horror=1)
        await perform(await do.choose(you, "What does Virgil's excitement bring?", boons))
        others = [other for other in self.game.investigators if other is not you]
        if others and virgil.in_play:
            await do.take_control(virgil, await do.choose_card(you, "Whom does Virgil Gray join?", others))


@card(CAPTAIN)
class TheCaptain(Script):
    @action(PARLEY, only_if=lambda this: all(you.at is this.card.place for you in this.game.investigators))
    async def set_sail(self) -> None:
        """Parley, with everyone aboard: test willpower or intellect against the highest alarm level to advance."""
        game = self.game
        await do.test(
            self, (WILLPOWER, INTELLECT), lambda _: highest_alarm(game), success=lambda _: do.advance_act(game)
        )


def _quarry_alarm(this: Script, enemy: Card) -> int:
    return max(map(alarm_level, engaged_investigators(enemy)), default=5) if enemy is this.card else 0


@card(MOON_LIZARD)
class MoonLizard(Script):
    fight = constant(stats.FIGHT, "Its fight is the alarm level of whoever it is engaged with, or else 5.")(
        _quarry_alarm
    )
    evade = constant(stats.EVADE, "So is its evade.")(_quarry_alarm)

    @constant(stats.CANNOT_ENTER)
    def shuns_the_surface(self, mover: Card, location: Card) -> bool:
        """It enters only Cave locations."""
        return mover is self.card and not has(location, "Cave")


@card("06227")
class MoonboundByakhee(Script):
    quarry = prey(
        "Its prey is whoever has the highest alarm level. It neither hunts nor engages anyone below 3.",
        lambda _, you: max(0, alarm_level(you) - 2),
        only=True,
    )

    @spawn
    def swoop(self) -> list[Card]:
        """It spawns at the nearest Surface location."""
        return nearest([place for place in self.game.locations if has(place, "Surface")], self.you)


async def _scatter(this: Script, _: object) -> None:
    swarm = this.card.swarm
    are_alike = len({(cat.damage, cat.doom, bool(cat.attachments)) for cat in swarm}) == 1
    chooser = this.card.engaged or this.you
    await do.discard(swarm[-1] if are_alike else await do.choose_card(chooser, "Discard which swarm card?", swarm))


def _has_moved(this: Script, event: Moved) -> bool:
    return this.card in (event.subject, *event.carried)


def _leads_a_swarm(this: Script) -> bool:
    return bool(this.card.swarm)


@card(CATS_FROM_SATURN)
class CatsFromSaturn(Script):
    straggle = forced(
        after(Moved, _has_moved), only_if=_leads_a_swarm, text="After the host moves, discard 1 of its swarm cards."
    )(_scatter)
    lose_the_scent = forced(
        after(Evaded, lambda this, event: event.subject in pack(this.card)),
        only_if=_leads_a_swarm,
        text="After the host is evaded, discard 1 of its swarm cards.",
    )(_scatter)

    @constant(stats.SWARMING)
    def drawn_by_noise(self, enemy: Card) -> int:
        """It swarms by the active investigator's alarm level, or by the highest if it is nobody's turn."""
        if enemy is not self.card:
            return 0
        return highest_alarm(self.game) if self.game.active is None else alarm_level(self.game.active)


@card("06229")
class MoonBeast(Script):
    @forced(after(EntersPlay, to_itself))
    async def cry_out(self, _: EntersPlay) -> None:
        """After it enters play, every alarm level rises by 1."""
        await raise_alarm(*self.game.investigators)

    @forced(after(Defeated, to_itself, by_you), works_in=ANYWHERE, only_if=lambda this: highest_alarm(this.game))
    def silenced(self, _: Defeated) -> None:
        """After you defeat it, every alarm level falls by 1."""
        for you in self.game.investigators:
            reduce_alarm(you)
