"""Effects that several cards share."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import EncounterDrawn, Harm
from arkham.rules.geography import enemies_at, nearest
from arkham.rules.script import Script
from arkham.rules.state import State


async def for_each(cards: Iterable[Card], effect: Callable[[Card], Awaitable[object]]) -> None:
    for found in list(cards):
        await effect(found)


async def choose_harm(you: Investigator, prompt: str, damage: int, horror: int) -> tuple[int, int]:
    """One damage or one horror, out of the kinds that are there. Neither, if there is none."""
    kinds = {label: harm for label, harm, held in (("Damage", (1, 0), damage), ("Horror", (0, 1), horror)) if held}
    return await do.choose(you, prompt, kinds) if kinds else (0, 0)


async def prefers_a_card(you: Investigator) -> bool:
    """The choice between drawing a card and gaining a resource."""
    return can.draw(you) and await do.choose(you, "Which?", {"Draw 1 card": True, "Gain 1 resource": False})


def holds_enemies(you: Investigator) -> bool:
    """Whether disengaging would change anything."""
    return any(enemy.engaged is you for enemy in you.game.enemies)


async def flee(you: Investigator, destinations: list[Card]) -> None:
    """Disengage from each enemy, and move to one of these locations if there is any."""
    if destinations:
        await do.move(you, await do.choose_card(you, "Move where?", destinations), disengaging=True)
    else:
        do.disengage_all(you)


async def search_and_spawn(
    you: Investigator,
    matches: Callable[[Card], bool],
    at: Sequence[Card],
    swarm: int | None = None,
    *,
    exhausted: bool = False,
    clues: int = 0,
) -> None:
    """Search the encounter deck and discard pile for an enemy, and spawn it at one of these locations."""
    await do.search_encounter_cards(
        you,
        lambda found: for_each(found, lambda enemy: do.spawn(enemy, you, at, swarm, exhausted=exhausted, clues=clues)),
        matches,
    )


async def discard_encounters_until(game: State, matches: Callable[[Card], bool]) -> Card | None:
    """Discard from the top of the encounter deck until a match is discarded. None if the deck runs out first."""
    for top in list(game.encounter_deck):
        do.show(top)
        do.note(game, "discard", "{} is discarded from the encounter deck.", top)
        if await do.discard(top) and matches(top):
            return top
    return None


async def search_and_draw(you: Investigator, matches: Callable[[Card], bool]) -> None:
    """Search the encounter deck and discard pile for a card, and draw it."""
    deck = you.game.encounter_deck.copy()

    async def draw(found: Card) -> None:
        await do.resolve_drawn(you, found, found_in_deck=found in deck)

    await do.search_encounter_cards(you, lambda finds: for_each(finds, draw), matches)


async def discard_enemies_at(location: Card) -> None:
    """Swarm cards leave with their hosts."""
    await for_each([enemy for enemy in enemies_at(location) if enemy.host is None], do.discard)


async def doom_the_nearest(enemies: Sequence[Card], you: Investigator, amount: int) -> None:
    """The lead breaks a tie."""
    if closest := nearest(enemies, you):
        await do.place_doom(await do.choose_card(you.game.lead, "Which enemy takes the doom?", closest), amount)


async def cancel_revelation(this: Script, event: EncounterDrawn) -> None:
    event.revelation_cancelled = True
    await do.negated(this)


async def cancel_harm_up_to(this: Script, event: Harm, most: int) -> None:
    """You choose how much of each kind to cancel, but at least 1 in all."""
    damage = await do.choose_number(this.you, "Cancel how much damage?", int(not event.horror), min(most, event.damage))
    room = min(most - damage, event.horror)
    horror = await do.choose_number(this.you, "Cancel how much horror?", int(not damage), room)
    event.damage -= damage
    event.horror -= horror
    await do.negated(this)


async def heal_among(this: Script, cards: Sequence[Card], damage: int = 0, horror: int = 0) -> None:
    """You share out the healing point by point, and each card then gets its share at once."""
    shares = {card: [0, 0] for card in cards}
    for kind, (name, amount) in enumerate((("damage", damage), ("horror", horror))):
        for _ in range(amount):
            healable = {card: (card.damage, can.healable_horror(card, this.you))[kind] for card in cards}
            if able := [card for card in cards if healable[card] > shares[card][kind]]:
                shares[await do.choose_card(this.you, f"Heal 1 {name} from", able)][kind] += 1
    for card, share in shares.items():
        await do.heal(card, *share)


async def draw_and_gain(you: Investigator, cards: int, resources: int) -> None:
    """The two come at once, so a weakness that is drawn finds the resources there."""
    do.gain_resources(you, resources)
    await do.draw(you, cards)
