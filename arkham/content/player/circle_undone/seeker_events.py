"""The Circle Undone's Seeker events, with their other levels."""

from arkham.content.common.selectors import has, investigators_here, other_investigators, your_turn
from arkham.content.common.study import (
    assets_in_hand,
    choose_up_to,
    discoverable,
    last_clue_here,
    revealed,
    room_in_hand,
)
from arkham.rules import can, do, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, after, by_you, card, play
from arkham.rules.events import CluesDiscovered
from arkham.rules.terms import HAND


def _plainer_locations(this: Script) -> list[Card]:
    limit = values.number(this.you.location.facts.shroud)
    places = [place for place in revealed(this.game.locations) if place.facts.shroud is not None]
    return discoverable(this.you, [place for place in places if values.number(place.facts.shroud) < limit])


@card("05025")
class ConnectTheDots(Script):
    @play(after(CluesDiscovered, by_you, last_clue_here), target=_plainer_locations)
    async def connect(self, _: CluesDiscovered) -> None:
        """After you discover the last clue where you are, discover 2 at a location with a lower printed shroud."""
        await do.discover(self.you, 2, self.target)


@card("05110")
class CrackTheCase(Script):
    @play(after(CluesDiscovered, last_clue_here), only_if=lambda this: values.shroud(this.you.location))
    async def collect(self, event: CluesDiscovered) -> None:
        """After the last clue is discovered where you are, share out its shroud in resources among those there."""
        left, present = values.shroud(event.subject), investigators_here(self)
        for you in present:
            least = left if you is present[-1] else 0
            share = await do.choose_number(self.you, f"How many of {left} resources go to {you.name}?", least, left)
            do.gain_resources(you, share)
            left -= share


def _usable_lore(this: Script) -> list[Card]:
    lore = [asset for asset in this.you.assets + assets_in_hand(this.you) if has(asset, "Tome", "Spell")]
    return [asset for asset in lore if can.resolve_ignoring_costs(this.you, asset)]


@card("05231")
class KnowledgeIsPower(Script):
    @play(only_if=your_turn, target=_usable_lore)
    async def invoke(self) -> None:
        """Play in your turn. Resolve an action or free ability of a Tome or Spell asset of yours, ignoring its costs.

        The asset may be in your hand, and then you may discard it afterwards to draw a card.
        """
        you, asset, handle = self.you, self.target, self.target.handle
        if asset.zone is HAND:
            do.reveal_from_hand(asset)
        was_resolved = await do.resolve_ignoring_costs(you, asset)
        is_spare = was_resolved and asset.handle == handle and asset in can.discardable(you)
        if is_spare and await do.confirm(you, f"Discard {asset.name} to draw a card?") and await do.discard(asset):
            await do.draw(you)


@card("05275")
class GhastlyRevelation(Script):
    @play(provokes=False)
    async def behold(self) -> None:
        """Discover 3 clues here, and pass any number of yours to another investigator or to any location.

        You are then defeated, with 1 mental trauma. This provokes no attack of opportunity.
        """
        you = self.you
        await do.discover(you, 3)
        heirs = [*other_investigators(self), *self.game.locations] if you.clues else []
        if heir := await do.maybe_choose_card(you, "Pass clues to", heirs, "Nobody"):
            do.place_clues(heir, await do.choose_number(you, "How many?", 1, you.clues), you)
        await do.defeat_investigator(you, mental=1)


async def _forget_some(you: Investigator) -> int:
    """Shuffle any cards but weaknesses from the hand into the deck. Returns how many."""
    chosen = await choose_up_to(you, "Shuffle which card into your deck?", can.discardable(you), len(you.hand))
    if not can.shuffle_in(len(chosen), you):
        return 0
    do.note(you.game, "zone", "{} shuffles {} into their deck.", you, chosen)
    do.shuffle_in(you.game, chosen, you)
    return len(chosen)


@card("60221")
class GlimpseTheUnthinkable(Script):
    @play(only_if=lambda this: can.draw(this.you) or len(can.discardable(this.you)) > 2)
    async def glimpse(self) -> None:
        """Draw a card. Shuffle any cards but weaknesses from your hand into your deck, and draw as many."""
        await do.draw(self.you)
        await do.draw(self.you, await _forget_some(self.you))


@card("05318")
class GlimpseTheUnthinkable5(Script):
    @play()
    async def glimpse(self) -> None:
        """Shuffle any cards but weaknesses from your hand into your deck, and draw up to your maximum hand size.

        This is removed from the game.
        """
        await _forget_some(self.you)
        await do.draw(self.you, room_in_hand(self.you))
        await do.remove_from_game(self.card)
