"""The Circle Undone's cards of two classes. Each class has an upgrade of its own, which builds on these."""

from collections.abc import Awaitable, Callable
from functools import partial

from arkham.content.common.selectors import current_test, is_testing
from arkham.content.common.spells import choose_deck, visible_decks
from arkham.content.common.weapons import attack, shot
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    SPEND_USE,
    Script,
    action,
    after,
    by_you,
    card,
    free,
    lasting_constant,
    reaction,
)
from arkham.rules.events import CardCommitted
from arkham.rules.script import Ability
from arkham.rules.terms import DECK, WILLPOWER, Period, Skill, Zone

_WILD = "wild"


@card("05115")
class Thompson(Script):
    shoot = shot(2, 1)


async def dispose_of(you: Investigator, found: Card) -> None:
    """Discard a card seen in a deck, give it to its owner, or put it at either end of that deck."""
    fates: dict[str, Callable[[Card], Awaitable[object]]] = {"Discard it": do.discard}
    if found.zone is DECK:
        fates["Add it to its owner's hand"] = do.return_to_hand
    fates |= {"Put it on the bottom": partial(do.put_on_deck, bottom=True), "Put it on top": do.put_on_deck}
    await (await do.choose(you, f"What becomes of {found.name}?", fates))(found)


@card("05116")
class ScrollOfSecrets(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=visible_decks)
    async def read(self) -> None:
        """Exhaust this and spend 1 secret to see the bottom card of any deck.

        Discard that card, give it to its owner, or put it at either end of its deck.
        """
        for found in do.look_at_bottom(self.you, await choose_deck(self), 1):
            await dispose_of(self.you, found)


def dutch_courage(amount: int) -> Ability:
    def faces_a_treachery(this: Script) -> bool:
        return is_testing(this.you, WILLPOWER) and current_test(this).source.face.is_treachery

    text = f"Exhaust this and spend 1 supply for +{amount} willpower in a test on a treachery."
    declare = free(only_if=faces_a_treachery, cost=[EXHAUST, SPEND_USE], text=text)
    return declare(lambda this: current_test(this).boost_skill(this.card, WILLPOWER, amount))


@card("05117")
class TennesseeSourMash(Script):
    drink = dutch_courage(2)
    smash = attack(3, cost=DISCARD_ITSELF, paying="Discard this")


@card("05118")
class EnchantedBlade(Script):
    slash = attack(1)
    empowered = attack(2, 1, cost=SPEND_USE, paying="Spend 1 charge")


def _icon_kinds(committed: Card) -> dict[str, str]:
    return {(kind or _WILD).title(): kind or _WILD for kind in (*Skill, None) if values.icons(committed, kind)}


def _has_an_icon(_: Script, event: CardCommitted) -> bool:
    return event.subject.zone is Zone.COMMITTED and bool(_icon_kinds(event.subject))


TOTEM_TRIGGER = after(CardCommitted, by_you, _has_an_icon)


@card("05119")
class GrislyTotem(Script):
    @reaction(TOTEM_TRIGGER, cost=EXHAUST)
    async def empower(self, event: CardCommitted) -> None:
        """After you commit a card, exhaust this to repeat one of that card's icons."""
        await self.repeat_an_icon(event.subject)

    async def repeat_an_icon(self, committed: Card) -> None:
        kind = await do.choose(self.you, f"Which icon does {committed.name} gain?", _icon_kinds(committed))
        do.begin(self, GrislyTotem.extra_icon, Period.TEST, target=committed, detail=kind)

    @lasting_constant(stats.ICONS)
    def extra_icon(self, committed: Card, kind: Skill | None) -> int:
        """The committed card has one more icon."""
        effect = self.effect
        return int(effect is not None and effect.target == committed.handle and effect.detail == (kind or _WILD))
