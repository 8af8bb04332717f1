"""The dream that each investigator chooses on falling asleep."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import has
from arkham.content.common.weakness_pool import gain_random_weakness
from arkham.rules import can, do, piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.frames import perform
from arkham.rules.keywords import permanent
from arkham.rules.setup import enlarge_opening_hand
from arkham.rules.state import State
from arkham.rules.terms import DECK, Zone
from arkham.rules.timing import as_effect


class Dream(NamedTuple):
    name: str
    open_to: tuple[str, ...]
    """Classes and traits, any one of which qualifies. Empty for a dream that anyone can have."""
    gift: str
    effect: Callable[[Investigator], object]


def _is_any_of(card: Card, kinds: tuple[str, ...]) -> bool:
    return any(kind in card.facts.classes for kind in kinds) or has(card, *kinds)


def _equipping(name: str, open_to: tuple[str, ...], kinds: tuple[str, ...]) -> Dream:
    async def find_and_play(you: Investigator) -> None:
        await do.search_deck(
            you,
            lambda found: for_each(found, partial(do.play_card, you)),
            lambda found: _is_any_of(found, kinds) and can.play(you, found),
        )

    wanted = " or ".join(kind.title() for kind in kinds)
    return Dream(name, open_to, f"play a {wanted} card from your deck, paying for it", find_and_play)


async def _trade_a_weakness(you: Investigator) -> None:
    game = you.game
    weaknesses = sorted((card for card in you.deck if card.facts.weakness == "basic"), key=lambda card: card.code)
    old = await do.choose(you, "Replace which weakness?", {**{card.name: card for card in weaknesses}, "None": None})
    if old is not None:
        new = gain_random_weakness(you, DECK, but_not=old.code)
        piles.place(old, Zone.REMOVED)
        do.show(old)
        old.owner = None
        do.note(game, "zone", "{} replaces {} with {}.", you, old, new)
        if permanent.begins_in_play(new):
            await do.put_into_threat_area(new, you)
        do.shuffle(game, you)
        await do.choose_trauma(you)


async def _tend_another(you: Investigator) -> None:
    if others := [other for other in you.game.investigators if other is not you]:
        friend = await do.choose_card(you, "Who benefits?", others)
        do.gain_resources(friend, 2, to_pool=True)
        enlarge_opening_hand(friend, 1)


async def _pack_for_war(you: Investigator) -> None:
    def is_kit(found: Card) -> bool:
        return has(found, "Tactic", "Supply") and not found.face.is_weakness

    await do.search_deck(you, partial(do.add_to_hand, you), is_kit, targets=2, up_to=True)


DREAMS = (
    *(_equipping(name.title(), (name,), (name,)) for name in ("guardian", "seeker", "rogue", "mystic", "survivor")),
    _equipping("Criminal", ("Criminal",), ("Criminal", "Illicit")),
    Dream("Drifter", ("Drifter",), "you may trade a basic weakness for a random one, for 1 trauma", _trade_a_weakness),
    _equipping("Hunter", ("Hunter",), ("Weapon",)),
    Dream(
        "Medic or Assistant", ("Medic", "Assistant"), "another investigator gets 2 resources and a card", _tend_another
    ),
    _equipping("Miskatonic or Scholar", ("Miskatonic", "Scholar"), ("Tome",)),
    Dream("Veteran", ("Veteran",), "take up to 2 Tactic or Supply cards from your deck", _pack_for_war),
    _equipping("Wayfarer", ("Wayfarer",), ("Wayfarer", "Relic")),
    Dream("First neutral", (), "start with 2 more resources", lambda you: do.gain_resources(you, 2, to_pool=True)),
    Dream("Second neutral", (), "start with 1 more card", lambda you: enlarge_opening_hand(you, 1)),
)


async def dream(game: State) -> None:
    """In player order, each takes a dream that applies to them: one that nobody has had, if there is one."""
    dreamt: list[Dream] = []
    for you in game.investigators:
        fitting = [one for one in DREAMS if not one.open_to or _is_any_of(you, one.open_to)]
        fresh = [one for one in fitting if one not in dreamt] or fitting
        chosen = await do.choose(you, "What do you dream?", {f"{one.name} dream: {one.gift}": one for one in fresh})
        dreamt.append(chosen)
        do.note(game, "story", "{} has the {} dream: {}.", you, chosen.name, chosen.gift)
        await as_effect(game, perform(chosen.effect, you), None, you)
