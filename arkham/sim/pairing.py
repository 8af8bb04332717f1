"""Giving two decks the same luck."""

from collections import Counter
from collections.abc import Sequence

from arkham.campaign.ledger import with_copies
from arkham.campaign.roster import embedded
from arkham.catalog import catalog
from arkham.content.common.weakness_pool import draw_weakness
from arkham.decks import Deck, DeckError
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.game.starting import Plan
from arkham.kernel import Randomness
from arkham.sim.card_lines import ARROW, any_card, card_in

_NOTHING = ("", "none", "nothing")


def with_swaps(deck: Deck, swaps: Sequence[str]) -> Deck:
    """Each is OLD=NEW, and changes every copy unless it gives a number. NEW may be "nothing"."""
    deck, told = embedded(deck), []
    for swap in swaps:
        old_text, *new_texts = ARROW.split(swap)
        if len(new_texts) != 1 or not old_text.strip():
            raise DeckError(f"A swap is OLD=NEW, such as Flashlight=Knife, not {swap!r}.")
        old = card_in(old_text, deck)
        new = None if new_texts[0].strip().casefold() in _NOTHING else any_card(new_texts[0])
        copies, label = old.copies or (new and new.copies) or deck.cards[old.code], catalog()[old.code].label
        if copies > deck.cards[old.code]:
            raise DeckError(f"The deck has {deck.cards[old.code]} of {label}, so {copies} cannot be swapped.")
        if new is not None and new.code == old.code:
            raise DeckError(f"{swap!r} changes nothing. Give the new card's level, as in Beat Cop (2).")
        deck = with_copies(deck, old.code, -copies)
        if new is None:
            told.append(f"no {label}" if old.code not in deck.cards else f"{copies}x {label} fewer")
        else:
            deck = with_copies(deck, new.code, new.copies or copies)
            told.append(f"{new.copies or copies}x {catalog()[new.code].label} for {label}")
    return deck.model_copy(update={"name": f"With {', '.join(told)}"})


def with_same_weaknesses(a: Deck, b: Deck) -> tuple[Deck, Deck]:
    """If the decks name different basic weaknesses, both leave theirs to chance instead."""
    first, second = _named_weaknesses(a), _named_weaknesses(b)
    return (a, b) if first == second else (_left_to_chance(a, first), _left_to_chance(b, second))


def _named_weaknesses(deck: Deck) -> Counter[str]:
    cards = embedded(deck).cards
    return Counter(
        {code: cards[code] for code in cards.keys() - {RANDOM_WEAKNESS} if catalog()[code].weakness == "basic"}
    )


def _left_to_chance(deck: Deck, weaknesses: Counter[str]) -> Deck:
    deck = embedded(deck)
    for code, copies in weaknesses.items():
        deck = with_copies(with_copies(deck, code, -copies), RANDOM_WEAKNESS, copies)
    return deck


def aligned(a: Plan, b: Plan) -> tuple[Plan, Plan]:
    """The plans differ in the lead's deck. Each card that both decks hold gets the same place in both."""
    shared = Counter(a.lineups[0].deck) & Counter(b.lineups[0].deck)

    def arranged(plan: Plan) -> Plan:
        lead, *others = plan.lineups
        deck = (*sorted(shared.elements()), *sorted((Counter(lead.deck) - shared).elements()))
        return plan._replace(lineups=(lead._replace(deck=deck), *others), keeps_places=True)

    return arranged(a), arranged(b)


def with_weaknesses_drawn(a: Plan, b: Plan, seed: int) -> tuple[Plan, Plan]:
    """One draw serves both. A deck that owes more weaknesses, for its experience, has the other's and then some."""
    random, players = Randomness(seed), len(a.lineups)
    taken = [*a.weaknesses, *a.lineups[0].deck, *[code for each in b.lineups for code in each.deck]]
    fixed, drawn = list(a.weaknesses), []
    for seat, lineups in enumerate(zip(a.lineups, b.lineups, strict=True)):
        codes: list[str] = []
        for _ in range(max(lineup.deck.count(RANDOM_WEAKNESS) for lineup in lineups)):
            codes.append(fixed.pop(0) if fixed else draw_weakness(random, f"paired weaknesses {seat}", players, taken))
            taken.append(codes[-1])
        drawn.append(codes)

    def settled(plan: Plan) -> Plan:
        shares = [codes[: each.deck.count(RANDOM_WEAKNESS)] for codes, each in zip(drawn, plan.lineups, strict=True)]
        return plan._replace(weaknesses=tuple(code for share in shares for code in share))

    return settled(a), settled(b)
