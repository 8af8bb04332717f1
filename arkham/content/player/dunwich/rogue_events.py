"""The Dunwich Legacy's Rogue events and skills, with their later levels."""

from arkham.content.common.player import one_per_test, own_tests_only
from arkham.content.common.selectors import restockable
from arkham.content.player.core.rogue import kept_by_margin
from arkham.rules import can, do, stats
from arkham.rules.abilities.triggered import ACTION_KEY, FREE_KEY, Triggered
from arkham.rules.abilities.triggers import Trigger
from arkham.rules.actions.economy import is_taking_turn
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import RESIGN, Script, SkillTest, card, constant, if_successful, play, when, would
from arkham.rules.events import Event, Moved, Spawned
from arkham.rules.modifiers import is_blank
from arkham.rules.movement import can_enter
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import ActionType, Zone


def _stepped_aside(you: Investigator) -> str:
    """Marks an event that was bound for your location. By ruling, it can be answered again once you have left."""
    return f"stepped aside/{you.seat}"


def _spawns_here(this: Script, event: Spawned) -> bool:
    return event.location is this.you.at or _stepped_aside(this.you) in event.used


def _brings_an_enemy_here(this: Script, event: Moved) -> bool:
    """An enemy moves in, alone or in the threat area of another investigator."""
    if event.destination is not this.you.at:
        return _stepped_aside(this.you) in event.used
    followers = [enemy for enemy in this.game.enemies if enemy.engaged is event.subject]
    return event.subject.face.is_enemy or any(can_enter(enemy, event.destination) for enemy in followers)


def _step_aside(trigger: Trigger, moment: str) -> Ability:
    text = f"Play as an enemy {moment} your location, to move to a connecting one first."

    async def step_aside(this: Script, event: Event) -> None:
        event.used += (_stepped_aside(this.you),)
        await do.move(this.you, this.target)

    return play(trigger, target=lambda this: can.destinations(this.you), text=text)(step_aside)


@card("02025")
class ThinkOnYourFeet(Script):
    dodge_spawn = _step_aside(would(Spawned, _spawns_here), "would spawn at")


@card("51006")
class ThinkOnYourFeet2(Script):
    dodge_spawn = _step_aside(when(Spawned, _spawns_here), "spawns at")
    dodge_move = _step_aside(when(Moved, _brings_an_enemy_here), "moves into")


@card("02026")
class DoubleOrNothing(Script):
    limited = one_per_test()

    @constant(stats.DIFFICULTY_DOUBLED, works_in=[Zone.COMMITTED])
    def stake(self, _: SkillTest) -> bool:
        """The test is twice as hard."""
        return True

    @constant(stats.SUCCESS_REPEATS, works_in=[Zone.COMMITTED])
    def winnings(self, _: SkillTest) -> int:
        """What a success brings, it brings twice."""
        return 1


def _restockable(this: Script) -> list[Card]:
    return restockable(this, "ammo", "supplies")


@card("02109")
class Contraband(Script):
    @play(target=lambda this: [asset for asset in _restockable(this) if asset.uses])
    def smuggle(self) -> None:
        """Double the ammo or supplies on an asset of an investigator here."""
        do.add_uses(self.target, self.target.uses)


@card("51005")
class Contraband2(Script):
    @play(target=_restockable)
    async def smuggle(self) -> None:
        """Double the ammo or supplies on an asset of an investigator here, or add 2 to them and draw a card."""
        asset = self.target
        if asset.uses and await do.choose(self.you, "Which?", {"Double them": True, "Add 2 and draw a card": False}):
            do.add_uses(asset, asset.uses)
        else:
            do.add_uses(asset, 2)
            await do.draw(self.you)


def _there_is_a_way_out(this: Script) -> bool:
    game = this.game
    for _, ability, _, card_id, _ in (*game.index.get(ACTION_KEY, ()), *game.index.get(FREE_KEY, ())):
        holder = game.cards[card_id]
        resigns = isinstance(ability, Triggered) and ActionType.RESIGN in ability.types
        if resigns and holder.facts.encounter_set is not None and not is_blank(holder, ability):
            return True
    return False


@card("02151")
class ImOuttaHere(Script):
    @play(RESIGN, only_if=_there_is_a_way_out)
    async def bolt(self) -> None:
        """Resign from wherever you are, so long as some scenario card in play offers resigning."""
        await do.resign(self.you)


@card("02229")
class QuickThinking(Script):
    @if_successful(lambda _, test: test.succeeded_by >= 2)
    def seize(self, test: SkillTest) -> None:
        """If the test succeeds by 2 or more, you may take an action straight after it, as if it were your turn."""
        you = self.you
        test.afterwards.append(Result("Take an action", self.card, you, lambda _: do.take_immediate_action(you)))


@card("02231")
class Opportunist2(Script):
    selfish = own_tests_only()
    keep = kept_by_margin(2)


@card("02266")
class AceInTheHole(Script):
    @play(only_if=lambda this: is_taking_turn(this.you))
    def reveal(self) -> None:
        """Play in your turn, for 3 more actions in it."""
        do.gain_actions(self.you, 3)
