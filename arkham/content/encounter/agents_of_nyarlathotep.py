"""Agents of Nyarlathotep."""

from collections.abc import Callable, Hashable

from arkham.content.common.encounter import hides_in_your_hand
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, SkillTest, action, card, constant, discard_from_hand, prey
from arkham.rules.script import Ability


@card("06086")
class TheCrawlingMist(Script):
    prey = prey("Its prey is whoever holds the most cards.", lambda _, you: len(you.hand))

    @constant(stats.DIFFICULTY)
    def formless(self, test: SkillTest) -> int:
        """Attacking or evading it is 1 harder per encounter card in your hand."""
        if test.target is not self.card:
            return 0
        return sum(held.owner is None and not held.face.is_player_type for held in test.you.hand)


def _cost(card: Card) -> int | None:
    return card.face.printed_cost


def _icons(card: Card) -> int | None:
    return sum(card.face.icons.values()) + card.face.wild_icons


def _words(card: Card) -> int | None:
    return len(card.name.split())


def _forbids_odd(stat: Hashable, measure: Callable[[Card], int | None], text: str) -> Ability:
    return constant(stat, text)(lambda this, you, card, *_: you is this.you and (measure(card) or 0) % 2 == 1)


def _repealed_by_even(measure: Callable[[Card], int | None], what: str) -> Ability:
    def is_even(card: Card) -> bool:
        return card.face.is_player_type and (count := measure(card)) is not None and count % 2 == 0

    text = f"To be rid of this, discard from hand a player card whose {what} is even."
    return action(cost=discard_from_hand(matches=is_even), text=text)(lambda this: do.discard(this.card))


@card("06087")
class LawOfChaos(Script):
    decree = hides_in_your_hand()
    no_playing = _forbids_odd(stats.CANNOT_PLAY, _cost, "You cannot play cards whose printed cost is odd.")
    no_triggering = _forbids_odd(stats.CANNOT_TRIGGER, _cost, "You cannot trigger the abilities of such player cards.")
    repeal = _repealed_by_even(_cost, "printed cost")


@card("06088")
class LawOfDiscord(Script):
    decree = hides_in_your_hand()
    no_committing = _forbids_odd(stats.CANNOT_COMMIT, _icons, "You cannot commit cards with an odd number of icons.")
    repeal = _repealed_by_even(_icons, "number of icons")


@card("06089")
class LawOfPandemonium(Script):
    decree = hides_in_your_hand()
    no_playing = _forbids_odd(stats.CANNOT_PLAY, _words, "You cannot play a card if its title's word count is odd.")
    no_committing = _forbids_odd(stats.CANNOT_COMMIT, _words, "You cannot commit such cards either.")
    repeal = _repealed_by_even(_words, "title's word count")
