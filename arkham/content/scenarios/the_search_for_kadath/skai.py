"""The kingdom of the Skai: its locations, and the stories on their backs."""

from functools import partial

from arkham.content.common.effects import discard_encounters_until
from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_search_for_kadath.codes import CATS, DYLATH_LEEN, FORCED_ENTRY, SKAI_RIVER, TRIBUTE
from arkham.content.scenarios.the_search_for_kadath.signs import reveals_a_sign
from arkham.rules import do
from arkham.rules.cards import Card
from arkham.rules.declare import Script, action, back, card, forced, spend_resources, when
from arkham.rules.events import Moved
from arkham.rules.geography import enemies_at
from arkham.rules.keywords.veiled import Veiled, can_flip, flip_over
from arkham.rules.terms import AGILITY, WILLPOWER


@card("06127")
class Ulthar(Veiled):
    pass


@card("06127b")
class CrypticSouls(Script):
    @back("No one may kill a cat in Ulthar. Its cats are everywhere, and they know who you are.")
    async def meet_the_cats(self) -> None:
        """If the cats had their tribute, petting them costs your remaining actions and ends your turn.

        If you forced your way into the temple, the Cats of Ulthar spawn engaged with you.
        """
        if TRIBUTE in self.game.record:
            do.end_turn(self.you)
        if FORCED_ENTRY in self.game.record:
            await do.spawn(aside(self.game, CATS)[0], self.you, [self.you])


@card(SKAI_RIVER)
class SkaiRiver(Script):
    @forced(
        when(Moved, lambda this, event: event.you is not None and event.origin is this.card),
        only_if=lambda this: can_flip(this.card),
    )
    async def slip_away(self, _: Moved) -> None:
        """Until this has been flipped, test willpower or agility (2) when you try to leave. If you fail, flip it."""
        await do.test(self, (WILLPOWER, AGILITY), 2, failure=lambda _: flip_over(self.card, self.you))


def _is_creature(found: Card) -> bool:
    return found.face.is_enemy and has(found, "Creature")


@card("06128b")
class DreamlikeHorrors(Script):
    @back("Something has been stalking you along the bank, and now it cuts you off.")
    async def waylay(self) -> None:
        """The move is cancelled. A Creature enemy here gains a swarm card.

        If there is none, discard encounter cards until one turns up, and spawn it engaged with you.
        """
        you, event = self.you, self.game.event
        # The move is not yours if you bear another's failure.
        while event is not None and not (isinstance(event, Moved) and event.you and event.origin is self.card):
            event = event.parent
        if event is not None:
            event.cancel()
        if creatures := [enemy for enemy in enemies_at(self.card) if enemy.host is None and _is_creature(enemy)]:
            await do.add_swarm(await do.choose_card(you, "Which Creature's swarm grows?", creatures), 1, you)
        elif (creature := await discard_encounters_until(self.game, _is_creature)) is not None:
            await do.spawn(creature, you, [you])


@card(DYLATH_LEEN)
class DylathLeen(Veiled):
    @action(cost=spend_resources(1), only_if=lambda this: this.you.deck)
    async def shop(self) -> None:
        """Pay 1 resource to search your deck's top 6 cards for an Item asset, and draw it."""
        await do.search_deck(
            self.you,
            partial(do.draw_these, self.you),
            lambda found: found.face.is_asset and has(found, "Item"),
            depth=6,
        )


@card("06129b")
class EndlessSecrets(Script):
    rumours = reveals_a_sign("The elders call you fools, but tell what they know: Kadath must be overseas.")
