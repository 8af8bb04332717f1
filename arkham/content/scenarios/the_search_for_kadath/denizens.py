"""The scenario's own ally and enemies."""

from arkham.catalog import Keyword
from arkham.content.common.selectors import has
from arkham.content.scenarios.the_search_for_kadath.codes import (
    BEINGS_OF_IB,
    CATS,
    HORDE,
    MANTICORE,
    NIGHTGAUNT,
    NIGHTRIDERS,
    PRIEST,
    VIRGIL,
    VOONITHS,
)
from arkham.content.scenarios.the_search_for_kadath.signs import SignsUncovered, signs
from arkham.content.scenarios.the_search_for_kadath.voyage import Voyage
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    after,
    at_most,
    card,
    condition,
    constant,
    forced,
    lasting_constant,
    prey,
    reaction,
    to_itself,
    when,
    would,
)
from arkham.rules.events import Defeated, Discarded, EntersPlay, Evaded
from arkham.rules.modifiers import Amount
from arkham.rules.script import Ability
from arkham.rules.terms import ActionType, Period
from arkham.rules.timing import happen


@card(VIRGIL)
class VirgilGray(Script):
    @reaction(after(SignsUncovered))
    async def take_notes(self, _: SignsUncovered) -> None:
        """After a sign is uncovered, draw a card, gain a resource or heal 1 horror from him. Then pass him on."""
        you, virgil = self.you, self.card
        rewards = {"Draw a card": can.draw(you), "Gain a resource": True, "Heal 1 horror from Virgil": virgil.horror}
        match await do.choose(
            you, "Virgil helps you to", {label: label for label, is_open in rewards.items() if is_open}
        ):
            case "Draw a card":
                await do.draw(you)
            case "Gain a resource":
                do.gain_resources(you, 1)
            case _:
                await do.heal(virgil, horror=1)
        others = [other for other in self.game.investigators if other is not you and can.affect(you, other)]
        if others and virgil.in_play:
            await do.take_control(virgil, await do.choose_card(you, "Who takes Virgil Gray?", others))

    # He is nobody's card, so the rules remove him by every other way out of play too.
    @forced(would(Discarded, to_itself))
    async def vanish(self, event: Discarded) -> None:
        """If he leaves play, he is removed from the game."""
        event.cancel()
        await do.remove_from_game(self.card)


@card(CATS)
class CatsOfUlthar(Script):
    @constant(stats.ADDITIONAL_TOKENS)
    def underfoot(self, test: SkillTest) -> int:
        """An attempt to evade them reveals one more chaos token."""
        return int(test.action is ActionType.EVADE and test.target is self.card)

    @forced(when(Defeated, to_itself, lambda _, event: event.you), limit=at_most(1, Period.GAME))
    async def outrage(self, event: Defeated) -> None:
        """The first investigator to defeat one has broken the law of Ulthar, and the host gains 3 swarm cards."""
        await do.add_swarm(self.card, 3, self.you)
        do.record(self.game, f"{self.you.name} has broken the law of Ulthar")
        if self.card.swarm:
            event.cancel()  # A lone host has just been given a swarm to shield it.


def _by_a_successful_test(this: Script, _: Evaded) -> bool:
    """An automatic evasion is not a successful one."""
    test = this.game.test
    return test is not None and test.action is ActionType.EVADE and test.target is this.card and test.succeeded


@card(MANTICORE)
class StalkingManticore(Script):
    @forced(when(Evaded, to_itself, _by_a_successful_test))
    def prowl(self, event: Evaded) -> None:
        """Passing a test to evade it disengages it but leaves it ready. It cannot engage you again this phase."""
        event.exhausts = False
        do.begin(self, StalkingManticore.lost_the_scent, Period.PHASE, target=self.card)

    @lasting_constant(stats.CANNOT_ENGAGE)
    def lost_the_scent(self, enemy: Card, you: Investigator) -> bool:
        """It cannot engage an investigator who has evaded it this phase."""
        return enemy is self.card and you is self.you


def _is_lone_host(enemy: Card) -> bool:
    return not enemy.is_swarm_card and not enemy.swarm


def _would_fall(this: Script) -> bool:
    return not this.card.exhausted and _is_lone_host(this.card) and not values.remaining_health(this.card)


@card(HORDE)
class HordeOfNight(Script):
    @constant(stats.CANNOT_ATTACK)
    def shadows(self, attacker: Card, _: Card) -> bool:
        """Its swarm cards cannot attack."""
        return attacker is self.card and attacker.is_swarm_card

    @constant(stats.CANNOT_BE_DEFEATED)
    def endless(self, enemy: Card) -> bool:
        """The host cannot be defeated."""
        return enemy is self.card and not enemy.is_swarm_card

    @condition(_would_fall)
    def recede(self) -> None:
        """If the host would be defeated, it exhausts instead."""
        do.exhaust(self.card)


@card(BEINGS_OF_IB)
class BeingsOfIb(Script):
    prey = prey(
        "Its only prey is whoever is at a Ruins location.", lambda _, you: has(you.location, "Ruins"), only=True
    )

    @constant(stats.ATTACKS_ALL_PRESENT)
    def haunt(self, enemy: Card) -> bool:
        """In the enemy phase it attacks everyone at its location, whether or not it is engaged."""
        return enemy is self.card


def _emboldened(needed: int, stat: Amount[Card], bonus: int) -> Ability:
    text = f"With {needed} or more signs of the gods uncovered, it has +{bonus} {stat.name.removeprefix('enemy ')}."
    return constant(stat, text)(lambda this, enemy: bonus if enemy is this.card and signs(this.game) >= needed else 0)


@card(PRIEST)
class PriestOfAThousandMasks(Script):
    fiercer = _emboldened(2, stats.FIGHT, 1)
    quicker = _emboldened(2, stats.EVADE, 1)
    tougher = _emboldened(4, stats.HEALTH, 2)
    deadlier = _emboldened(6, stats.ENEMY_DAMAGE, 1)

    @constant(stats.GAINS_KEYWORD)
    def vengeful(self, enemy: Card, keyword: Keyword) -> bool:
        """With 6 or more signs of the gods uncovered, it has retaliate."""
        return enemy is self.card and keyword is Keyword.RETALIATE and signs(self.game) >= 6


@card(NIGHTGAUNT)
class TenebrousNightgaunt(Script):
    @forced(when(Voyage))
    async def follow(self, voyage: Voyage) -> None:
        """When you sail on, it re-enters play at any City location in the new region, with all that is on it."""
        cities = [place for place in voyage.shores if has(place, "City")]
        city = await do.choose_card(self.game.lead, "Where does the Tenebrous Nightgaunt land?", cities)

        async def land(_: EntersPlay) -> None:
            do.set_down(self.card, city)
            do.ready(self.card)

        await happen(EntersPlay(self.card, None), land)


def _when_alone(stat: Amount[Card], change: int) -> Ability:
    text = f"With no swarm cards, the host has {change:+} {stat.name}."
    return constant(stat, text)(lambda this, enemy: change if enemy is this.card and _is_lone_host(enemy) else 0)


@card(VOONITHS)
class PackOfVooniths(Script):
    cornered = _when_alone(stats.FIGHT, 2)
    wary = _when_alone(stats.EVADE, 2)


@card(NIGHTRIDERS)
class Nightriders(Script):
    straggler = _when_alone(stats.EVADE, -3)

    @forced(after(Evaded, to_itself))
    async def ride_on(self, _: Evaded) -> None:
        """After you evade it, discard it."""
        await do.discard(self.card)
