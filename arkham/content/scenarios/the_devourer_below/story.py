"""The agendas and the acts."""

from arkham.catalog import CardFacts, CardType
from arkham.content.common.effects import discard_encounters_until, discard_enemies_at, for_each
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_devourer_below.codes import MAIN_PATH, RITUAL_SITE, UMORDHOTH
from arkham.content.scenarios.the_devourer_below.denizens import escaped_cultists, is_monster, random_madness
from arkham.rules import do, piles, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    Script,
    action,
    back,
    card,
    condition,
    constant,
    forced,
    spend_own_clues,
    to_itself,
    when,
)
from arkham.rules.events import Advances
from arkham.rules.faces import define
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, WILLPOWER, Zone


def _location(game: State, code: str) -> Card:
    return next(place for place in game.locations if place.code == code)


@card("01143")
class TheArkhamWoods(Script):
    story = "The woods are cold and utterly silent. Somewhere among the trees, the cult is gathering."

    @back("The cult knows that you are here, and sets something on your trail.")
    async def intruders(self) -> None:
        """The discards are shuffled back in. The first Monster discarded spawns on the Main Path, with 1 doom."""
        game = self.game
        do.shuffle_in(game, game.encounter_discard)
        monster = await discard_encounters_until(game, is_monster)
        if monster is not None and await do.spawn(monster, self.you, [_location(game, MAIN_PATH)]):
            await do.place_doom(monster)


@card("01144")
class TheRitualBegins(Script):
    story = "Chanting rises from deep in the woods, and the cult's creatures take heart from it."

    fiercer = constant(stats.FIGHT, "Every enemy has +1 fight.")(lambda *_: 1)
    quicker = constant(stats.EVADE, "Every enemy has +1 evade.")(lambda *_: 1)

    @back("A vast will presses on your mind.")
    async def overbear(self) -> None:
        """Everyone tests willpower (6). Whoever fails takes a new basic Madness weakness into their hand."""
        for you in self.game.investigators:
            await do.test(
                self, WILLPOWER, 6, by=you, failure=lambda test: do.add_to_hand(test.you, [random_madness(test.you)])
            )


class TheDevourerBelow(Script):
    # Being Elite, it leaves play in no other way.
    @condition(lambda this: all(enemy.code != UMORDHOTH for enemy in this.game.enemies))
    def repelled(self) -> None:
        """Objective: defeat Umôrdhoth, for resolution 2."""
        do.reach_resolution(self.game, "R2")


# The card data has no record of its own for this side.
_LAST_STAND = define(
    CardFacts(code="01145b", name="The Devourer Below", pack="core", type=CardType.ACT, encounter_set="tentacles"),
    TheDevourerBelow,
)


@card("01145")
class VengeanceAwaits(Script):
    story = "The chant is nearing its end, and the air has begun to tear."

    @forced(when(Advances, to_itself))
    async def summon(self, _: Advances) -> None:
        """When this advances, Umôrdhoth spawns at the Ritual Site.

        In act 1 the site enters play for it. Later, the enemies there are discarded first.
        """
        game = self.game
        await for_each(aside(game, RITUAL_SITE), do.put_location_into_play)
        site = _location(game, RITUAL_SITE)
        await discard_enemies_at(site)
        await do.spawn(aside(game, UMORDHOTH)[0], self.you, [site])

    @back("The ritual is complete. A living darkness rises over the trees.")
    async def devourer(self) -> None:
        """This card is now both act and agenda. Its objective is to defeat Umôrdhoth."""
        await do.become_act_and_agenda(self.card, _LAST_STAND)


@card("01146")
class InvestigatingTheTrail(Script):
    story = "Search the woods for the place where the ritual is to be held."

    advance = spend_clues_to_advance()

    @back("The tracks lead to a cave. Those who slipped through your fingers in town are on their way there too.")
    async def unveil(self) -> None:
        """The Ritual Site enters play. Every cultist who got away spawns on the Main Path."""
        game = self.game
        await for_each(aside(game, RITUAL_SITE), do.put_location_into_play)
        for cultist in escaped_cultists(game):
            await do.spawn(piles.create(game, cultist, Zone.SET_ASIDE), self.you, [_location(game, MAIN_PATH)])


@card("01147")
class IntoTheDarkness(Script):
    story = "You know the way now. Get to the cave."

    arrive = objective(
        lambda this: any(you.true_location.code == RITUAL_SITE for you in this.game.investigators),
        "Objective: advance once an investigator enters the Ritual Site.",
    )

    @back("The ritual is under way, and it is guarded.")
    async def last_rites(self) -> None:
        """The discards are shuffled back in. The first enemy discarded spawns at the Ritual Site.

        With 3 or 4 investigators still in the game, the first two do.
        """
        game = self.game
        do.shuffle_in(game, game.encounter_discard)
        guards = [
            await discard_encounters_until(game, lambda found: found.face.is_enemy)
            for _ in range(2 if len(game.investigators) >= 3 else 1)
        ]
        for guard in filter(None, guards):
            await do.spawn(guard, self.you, [_location(game, RITUAL_SITE)])


@card("01148")
class DisruptingTheRitual(Script):
    story = "Use what you have learned to unpick the ritual before it is finished."

    broken = objective(
        lambda this: this.card.clues >= 2 * this.game.player_count,
        "Objective: advance once this act holds 2 clues per investigator.",
    )

    @action(cost=spend_own_clues(1))
    async def disrupt(self) -> None:
        """Spend 1 clue and test willpower (3) or agility (3). Success puts a clue on this act."""
        await do.test(self, [WILLPOWER, AGILITY], 3, success=lambda _: do.place_clues(self.card, 1))

    @back("The pattern comes apart, and the cold lifts.")
    async def silence(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
