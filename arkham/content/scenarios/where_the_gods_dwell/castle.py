"""The Great Hall, the Forsaken Towers, and the whispers that open them."""

from collections.abc import Awaitable, Callable

from arkham.catalog import Keyword
from arkham.content.common.encounter import hides_in_your_hand
from arkham.content.scenarios.where_the_gods_dwell.codes import GREAT_HALL, TOWERS
from arkham.content.scenarios.where_the_gods_dwell.leng import sealed_until_revealed
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import avatars, shuffle_back, strike_and_vanish
from arkham.rules import do, stats, values
from arkham.rules.actions.attempts import investigable
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import EVADE, FIGHT, INVESTIGATE, Cost, Designator, Script, SkillTest, action, card, constant
from arkham.rules.geography import investigators_at
from arkham.rules.keywords import hidden
from arkham.rules.modifiers import Listing
from arkham.rules.script import Ability
from arkham.rules.skilltests.steps import TestOptions, run_test
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType, Skill

POSITIONS = NORTH, EAST, SOUTH, WEST = "Northern Tower", "Eastern Tower", "Southern Tower", "Western Tower"

OPENS_TOWER: Listing[Card, Investigator, Card] = Listing("opens tower")
"""The cards in an investigator's hand that let them use this tower's action."""


def towers(game: State) -> list[Card]:
    """In the order of `POSITIONS`, which is the order in which they entered play."""
    return [place for place in game.locations if place.code in TOWERS]


def _position(location: Card) -> str | None:
    if location.code not in TOWERS:
        return None
    return dict(zip(towers(location.game), POSITIONS, strict=False)).get(location)


def replenish_towers(game: State) -> None:
    for tower in towers(game):
        if tower.revealed:
            do.place_clues(tower, values.clue_value(tower) - tower.clues)


def _hidden_cards(this: Script) -> list[Card]:
    return [held for held in this.you.hand if values.has_keyword(held, Keyword.HIDDEN)]


def _companions(this: Script) -> list[Investigator]:
    return [other for other in investigators_at(this.card) if other is not this.you]


@card(GREAT_HALL)
class TheGreatHall(Script):
    shut = sealed_until_revealed("No way up can be seen. You cannot enter.")

    @constant(stats.ALSO_CALLED)
    def compass(self, location: Card) -> list[str]:
        """Each Forsaken Tower is known by the side of this hall on which it stands."""
        position = _position(location)
        return [] if position is None else [position]

    @action(only_if=_hidden_cards, target=_companions)
    async def confide(self) -> None:
        """Hand one of your hidden cards to another investigator here."""
        if held := _hidden_cards(self):
            secret = await do.choose_card(self.you, "Hand over which card?", held)
            do.add_to_hand_secretly(secret, self.chosen_investigator)


def _opens(position: str) -> Ability:
    def opens(this: Script, you: Investigator, tower: Card) -> list[Card]:
        return [this.card] if you is this.you and _position(tower) == position else []

    text = f"Reveal this to use the {position}'s action. Success discards this; failure shuffles it back into the deck."
    return constant(OPENS_TOWER, text)(opens)


@card("06314")
class WhisperFromTheNorth(Script):
    murmur = hides_in_your_hand()
    key = _opens(NORTH)


@card("06315")
class WhisperFromTheEast(Script):
    murmur = hides_in_your_hand()
    key = _opens(EAST)


@card("06316")
class WhisperFromTheSouth(Script):
    murmur = hides_in_your_hand()
    key = _opens(SOUTH)


@card("06317")
class WhisperFromTheWest(Script):
    murmur = hides_in_your_hand()
    key = _opens(WEST)


def _whispers(this: Script) -> list[Card]:
    return OPENS_TOWER.gather(this.you, this.card)


_REVEAL_WHISPER = Cost(
    "Whispering Chaos to reveal",
    1,
    lambda this: bool(_whispers(this)),
    lambda this: do.reveal_from_hand(_whispers(this)[0]),
)


def _stakes(this: Script) -> TestOptions:
    """The results of a tower's test. A token's effect can have taken the copy from the hand before they apply."""
    you, avatar, whisper = this.you, this.target, _whispers(this)[0]

    async def expose(test: SkillTest) -> None:
        if avatar in you.hand:
            if test.action is ActionType.EVADE:
                await do.evade_enemy(you, avatar)
            await hidden.dislodge(avatar, do.add_to_victory_display)
        await hidden.dislodge(whisper, do.discard)

    async def falter(test: SkillTest) -> None:
        await strike_and_vanish(avatar, test.you)  # Someone else may bear the failure.
        shuffle_back(whisper)

    return {"success": expose, "failure": falter}


def _ordeal(
    how: str,
    attempt: Callable[[Script, TestOptions], Awaitable[object]],
    designator: Designator | None = None,
    allows: Callable[[Script, Card], object] = lambda this, avatar: True,
) -> Ability:
    async def confront(this: Script) -> None:
        do.reveal_from_hand(this.target)
        await attempt(this, _stakes(this))

    def targets(this: Script) -> list[Card]:
        return [avatar for avatar in avatars(this.you.hand) if allows(this, avatar)]

    text = (
        f"With this tower's Whispering Chaos, reveal a Nyarlathotep from your hand and {how}. "
        "Success puts it in the victory display. On a failure it attacks you and returns to the encounter deck."
    )
    return action(designator, cost=_REVEAL_WHISPER, target=targets, text=text)(confront)


def _fought_with(skill: Skill) -> Ability:
    def attempt(this: Script, stakes: TestOptions) -> Awaitable[SkillTest]:
        avatar = this.target
        return run_test(SkillTest(this, skill, lambda _: values.fight(avatar), ActionType.FIGHT, avatar), **stakes)

    return _ordeal(
        f"fight it with {skill}", attempt, FIGHT, lambda this, avatar: not stats.CANNOT_ATTACK.holds(this.you, avatar)
    )


def _evaded_with(skill: Skill) -> Ability:
    def attempt(this: Script, stakes: TestOptions) -> Awaitable[SkillTest]:
        avatar = this.target
        return run_test(SkillTest(this, skill, lambda _: values.evade(avatar), ActionType.EVADE, avatar), **stakes)

    return _ordeal(f"evade it with {skill}", attempt, EVADE)


def _printed_health(avatar: Card) -> int:
    return values.number(avatar.facts.health)


def _see_through(this: Script, stakes: TestOptions) -> Awaitable[SkillTest]:
    return do.investigate(this, shroud=_printed_health(this.target) - values.number(this.card.facts.shroud), **stakes)


@card("06300")
class TowerOfIllusionAndMyth(Script):
    confront = _ordeal(
        "investigate, with its printed health as the shroud",
        _see_through,
        INVESTIGATE,
        lambda this, _: investigable(this),
    )


@card("06301")
class TowerOfLifeAndDeath(Script):
    confront = _fought_with(WILLPOWER)


@card("06302")
class TowerOfInfiniteTruth(Script):
    confront = _evaded_with(INTELLECT)


@card("06303")
class TowerOfEternalFlame(Script):
    confront = _fought_with(COMBAT)


@card("06304")
class TowerOfTheQueenOfNight(Script):
    confront = _evaded_with(AGILITY)


@card("06305")
class TowerOfPrimevalLight(Script):
    confront = _ordeal(
        "test willpower against its printed health",
        lambda this, stakes: do.test(this, WILLPOWER, _printed_health(this.target), **stakes),
    )
