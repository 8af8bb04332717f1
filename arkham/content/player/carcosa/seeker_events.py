"""The Path to Carcosa's Seeker events, with their other levels."""

from collections.abc import Iterable
from functools import partial

from arkham.content.common.effects import cancel_revelation
from arkham.content.common.selectors import enemies_here, has, investigators_here, is_elite, is_wardable, others_here
from arkham.content.common.study import DROP_A_CLUE, cards_here
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, by_you, card, constant, play, when
from arkham.rules.events import EncounterDrawn
from arkham.rules.script import Ability
from arkham.rules.terms import DISCARD, HAND, LIMBO, Period, Zone


def _rummage(depth: int | None) -> Ability:
    async def search(this: Script) -> None:
        reader = this.chosen_investigator
        await do.search_deck(reader, partial(do.draw_these, reader), depth=depth)

    extent = "whole deck" if depth is None else f"top {depth} cards"
    text = f"An investigator at your location searches their {extent}, draws one card, and shuffles."
    return play(target=lambda this: [you for you in investigators_here(this) if you.deck], text=text)(search)


@card("03026")
class NoStoneUnturned(Script):
    rummage = _rummage(6)


@card("03307")
class NoStoneUnturned5(Script):
    rummage = _rummage(None)


@card("03108")
class AnatomicalDiagrams(Script):
    @play(
        only_if=lambda this: this.game.active is not None and values.remaining_sanity(this.you) >= 5,
        target=lambda this: [enemy for enemy in enemies_here(this) if not is_elite(enemy)],
    )
    def consult(self) -> None:
        """Play in anyone's turn, with 5 or more sanity left.

        An enemy at your location that is not Elite has -2 fight and -2 evade for the rest of that turn.
        """
        for stat in (stats.FIGHT, stats.EVADE):
            do.modify(self, self.target, stat, -2, until=Period.TURN)


@card("03150")
class Forewarned(Script):
    @play(when(EncounterDrawn, by_you, is_wardable, lambda _, event: can.cancel(event)), only_if=DROP_A_CLUE.can_pay)
    async def foresee(self, event: EncounterDrawn) -> None:
        """When you draw a treachery, but no weakness, put 1 of your clues on your location to cancel its revelation."""
        if self.you.clues:
            do.place_clues(self.you.location, 1, self.you)
            await cancel_revelation(self, event)


def _terrors(cards: Iterable[Card]) -> list[Card]:
    return [found for found in cards if has(found, "Terror") and can.leave(found)]


def _threats(you: Investigator) -> list[Card]:
    return you.threat_area + [enemy for enemy in you.game.enemies if enemy.engaged is you]


def _troubles(this: Script, patients: Iterable[Investigator], cards: Iterable[Card]) -> list[Card]:
    return [you for you in patients if can.healable_horror(you, this.you)] + _terrors(cards)


async def _reason_away(chooser: Investigator, troubles: list[Card]) -> None:
    if troubles:
        chosen = await do.choose_card(chooser, "Heal 2 horror from whom, or discard which Terror?", troubles)
        await (do.heal(chosen, horror=2) if isinstance(chosen, Investigator) else do.discard(chosen))


@card("03191")
class LogicalReasoning(Script):
    @play(
        only_if=lambda this: this.you.clues,
        target=lambda this: [you for you in investigators_here(this) if _troubles(this, [you], _threats(you))],
    )
    async def reassure(self) -> None:
        """If you have a clue, an investigator here heals 2 horror, or discards a Terror from their threat area."""
        patient = self.chosen_investigator
        await _reason_away(patient, _troubles(self, [patient], _threats(patient)))


def _troubles_here(this: Script) -> list[Card]:
    return _troubles(this, investigators_here(this), cards_here(this))


@card("52003")
class LogicalReasoning4(Script):
    @play(only_if=lambda this: this.you.clues and _troubles_here(this))
    async def reassure(self) -> None:
        """For each of your clues, up to 3: heal an investigator here of 2 horror, or discard a Terror card here."""
        for _ in range(min(3, self.you.clues)):
            await _reason_away(self.you, _troubles_here(self))


@card("03265")
class Guidance(Script):
    @play(target=lambda this: [you for you in others_here(this) if not you.had_turn and can.gain_actions(you)])
    def advise(self) -> None:
        """Another investigator at your location, whose turn is still to come this round, has 1 more action in it."""
        do.gain_actions(self.chosen_investigator, 1)


_WHEREVER_IT_IS_PLAYED_FROM = (HAND, DISCARD, LIMBO, Zone.BENEATH)


@card("03306")
class EideticMemory(Script):
    @constant(stats.PLAYS_AS_COPY_OF, works_in=_WHEREVER_IT_IS_PLAYED_FROM)
    def recall(self, card: Card) -> list[Card]:
        """Play this as an exact copy of an Insight event in anyone's discard pile, then remove it from the game."""
        if card is not self.card:
            return []
        discarded = [found for you in self.game.investigators if can.affect(self.you, you) for found in you.discard]
        return [found for found in discarded if found.face.is_event and has(found, "Insight") and can.leave(found)]

    @constant(stats.USES_UP_ORIGINAL, works_in=_WHEREVER_IT_IS_PLAYED_FROM)
    def forget(self, card: Card) -> bool:
        """The copied event is removed from the game too."""
        return card is self.card
