"""The four Dream Diaries, and Essence of the Dream."""

from collections.abc import Callable

from arkham.content.common.log_entries import DREAMS_INTERPRETED
from arkham.content.common.selectors import titled
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, action, after, by_you, card, constant, reaction, when
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import TestSucceeded, TurnBegins
from arkham.rules.keywords import bonded
from arkham.rules.script import Ability
from arkham.rules.terms import ANYWHERE, Skill, Zone

ESSENCE = "Essence of the Dream"


def _waiting_essence(this: Script) -> list[Card]:
    return bonded.bonded(this.you, ESSENCE)[:1]


def _is_a_breakthrough(_: Script, event: TestSucceeded) -> bool:
    committed = [card for card in event.test.committed if card.zone is Zone.COMMITTED]
    return event.test.succeeded_by >= 3 and bool(titled(committed, ESSENCE))


@card("06112")
class Untranslated(Script):
    @action(only_if=_waiting_essence)
    async def recall(self) -> None:
        """Take Essence of the Dream from your bonded cards into your hand."""
        await do.add_to_hand(self.you, _waiting_essence(self))

    @reaction(
        after(TestSucceeded, by_you, _is_a_breakthrough),
        only_if=lambda this: DREAMS_INTERPRETED not in this.game.record,
    )
    def interpret(self, _: TestSucceeded) -> None:
        """After you succeed by 3 or more with Essence of the Dream committed, record that in the campaign log."""
        do.record(self.game, DREAMS_INTERPRETED)


@card("06113")
class EssenceOfTheDream(Script):
    @constant(stats.SET_ASIDE_INSTEAD, works_in=ANYWHERE - {Zone.BONDED})
    def fade(self, card: Card) -> bool:
        """Instead of entering your discard pile or being shuffled into your deck, this rejoins your bonded cards."""
        return card is self.card


class Translated(Script):
    @reaction(when(TurnBegins, by_you), only_if=_waiting_essence)
    async def recall(self, _: TurnBegins) -> None:
        """As your turn begins, take Essence of the Dream from your bonded cards into your hand."""
        await do.add_to_hand(self.you, _waiting_essence(self))


def _vivid(situation: str, applies: Callable[[Investigator], object]) -> Ability:
    def gain(this: Script, card: Card, icon: Skill | None) -> int:
        return 2 if icon is None and card.name == ESSENCE and card.holder is this.you and applies(this.you) else 0

    return constant(stats.ICONS, f"Your Essence of the Dream has 2 more wild icons while {situation}.")(gain)


@card("06236")
class DreamsOfAnExplorer(Translated):
    vivid = _vivid("your location has 4 or more shroud", lambda you: values.shroud(you.location) >= 4)


@card("06237")
class DreamsOfAMadman(Translated):
    vivid = _vivid("you are engaged with an enemy", engaged_enemies)


@card("06238")
class DreamsOfAChild(Translated):
    vivid = _vivid("you hold 8 or more cards", lambda you: len(you.hand) >= 8)
