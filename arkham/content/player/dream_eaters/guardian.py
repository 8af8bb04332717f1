"""The Guardian cards of The Dream-Eaters."""

from arkham.content.common.effects import choose_harm
from arkham.content.common.selectors import current_test, investigators_here, is_attempting, others_here, titled
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SHUFFLE_ITSELF,
    Script,
    action,
    at_most,
    card,
    free,
    play,
    revelation,
    shuffle_in_bonded,
)
from arkham.rules.terms import ActionType, Period

OFFERINGS = "offerings"


@card("06018")
class TheHungeringBlade(Script):
    @play(cost=shuffle_in_bonded("Bloodlust", 3), only_if=can.fits_in_play)
    async def take_up(self) -> None:
        """To play this, also shuffle 3 Bloodlust from your bonded cards into your deck."""
        await do.enter_your_play_area(self)

    @action(FIGHT)
    async def feed(self) -> None:
        """Fight with +1 damage, and +1 combat per attached Bloodlust. If that defeats an enemy, add 1 offering."""
        await do.fight(
            self,
            bonus=lambda _: len(titled(self.card.attachments, "Bloodlust")),
            damage=1,
            on_defeat=lambda _: do.add_counters(self.card, OFFERINGS, 1),
        )


def _attacking_with_host(this: Script) -> bool:
    return is_attempting(this.you, ActionType.FIGHT) and current_test(this).source is this.card.host


@card("06019")
class Bloodlust(Script):
    @revelation
    async def thirst(self) -> None:
        """Attach this to The Hungering Blade for 2 offerings. Failing that, take 1 horror and shuffle this back."""
        blades = titled(self.game.cards_in_play(), "The Hungering Blade")
        blades = [blade for blade in blades if blade.count(OFFERINGS) >= 2]
        if blades:
            do.add_counters(blades[0], OFFERINGS, -2)
            await do.attach(self.card, blades[0])
        else:
            await do.take_horror(self.you, 1)
            await do.shuffle_away(self.card)

    @free(only_if=_attacking_with_host, cost=SHUFFLE_ITSELF, limit=at_most(1, Period.TEST))
    def frenzy(self) -> None:
        """Once per attack with The Hungering Blade, shuffle this into your deck for +1 damage."""
        current_test(self).extra_damage += 1


def _burdens(this: Script) -> list[tuple[Card, Card]]:
    """Each card of yours with damage or horror, paired with each card of the Vow's owner that could take it."""
    owner = this.card.owner
    if owner is None or owner not in investigators_here(this):
        return []
    pairs = [(source, bearer) for source in [this.you, *this.you.assets] for bearer in [owner, *owner.assets]]
    return [
        (source, bearer) for source, bearer in pairs if source is not bearer and any(can.movable_harm(source, bearer))
    ]


@card("06020")
class SolemnVow(Script):
    @play(target=others_here)
    async def swear(self) -> None:
        """It enters play controlled by someone else who is here."""
        await do.put_into_play(self.card, self.chosen_investigator)

    @free(cost=EXHAUST, target=lambda this: [source for source, _ in _burdens(this)])
    async def lean_on(self) -> None:
        """With its owner here, exhaust this to move 1 damage or horror from a card of yours to one of theirs."""
        bearers = [bearer for source, bearer in _burdens(self) if source is self.target]
        bearer = await do.choose_card(self.you, "Move it to which card?", bearers)
        damage, horror = await choose_harm(self.you, "Move what?", *can.movable_harm(self.target, bearer))
        await do.move_harm(self.target, bearer, damage, horror)
