"""Changing a deck between scenarios."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arkham.campaign.errors import CampaignError
from arkham.campaign.guide import researched_entries
from arkham.campaign.ledger import Ledger, with_copies
from arkham.campaign.lots import drawn_versions, missed_draws
from arkham.campaign.roster import embedded, playability_warnings, trauma_from_cards
from arkham.campaign.state import Member, Side
from arkham.catalog import Keyword, catalog
from arkham.catalog.names import fold
from arkham.decks import Deck, Step, check_deck, price_upgrade


class Quote(NamedTuple):
    """The bill for all of an investigator's changes since their last scenario, if they took this deck."""

    deck: Deck
    xp: int
    available: int
    steps: tuple[Step, ...]
    problems: tuple[str, ...]
    """Any of these prevents the change."""
    warnings: tuple[str, ...]


def _is_given(code: str) -> bool:
    """Signature cards, weaknesses and story assets are the campaign's to add and remove."""
    return catalog()[code].level is None


def quote(side: Side, member: Member, wanted: Deck, seed: int) -> Quote:
    old, wanted = member.last_played, embedded(wanted)
    if catalog()[wanted.investigator].name != member.name:
        raise CampaignError(f"That deck is for {catalog()[wanted.investigator].name}, not {member.name}.")
    cards = {code: copies for code, copies in wanted.cards.items() if not _is_given(code)}
    cards |= {code: copies for code, copies in member.deck.cards.items() if _is_given(code)}
    deck = wanted.model_copy(
        update={
            "name": old.name,
            "investigator": old.investigator,
            "cards": dict(sorted(cards.items())),
            "exiled": member.deck.exiled,
            "choices": old.choices | wanted.choices,
            "taboo": old.taboo if wanted.taboo is None else wanted.taboo,
            "uncounted": {code: copies for code, copies in wanted.uncounted.items() if code in cards},
        }
    )
    available = member.experience + member.just_spent
    drawn = drawn_versions(deck, seed)
    priced = price_upgrade(old, deck, available=available, drawn=drawn)
    # A deck that joined the campaign with a fault was warned of it then.
    tolerated = check_deck(old).problems
    problems = [problem.message for problem in priced.problems if problem not in tolerated]
    warnings = [*playability_warnings(deck), *missed_draws(drawn, priced.steps)]
    if deck.cards != wanted.cards:
        warnings.append("Signature cards, weaknesses and story assets stay as the campaign has them.")
    return Quote(deck, priced.xp, available, priced.steps, (*problems, *_unearned(side, priced.steps)), tuple(warnings))


def buy(ledger: Ledger, member: Member, quote: Quote) -> None:
    if member.status in ("killed", "insane"):
        raise CampaignError(f"{member.name} is {member.status}.")
    if quote.problems:
        raise CampaignError(f"{member.name}'s deck was not changed: {' '.join(quote.problems)}")
    trauma = trauma_from_cards(quote.deck) - trauma_from_cards(member.deck)
    member.deck, member.just_spent, member.experience = quote.deck, quote.xp, quote.available - quote.xp
    bill = "; ".join(step.message for step in quote.steps) or "no change"
    ledger.tell(f"{member.name} spends {quote.xp} experience in all: {bill}.")
    ledger.suffer(member, mental=max(trauma, -member.mental_trauma))


def _unearned(side: Side, steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        card = catalog()[step.cards[-1]]
        if step.kind == "gain" and not _is_given(card.code):
            yield f"{card.label} is marked as outside the deck's limits, but must be bought."
        if step.kind not in ("remove", "exile") and Keyword.RESEARCHED in card.keywords:
            entry = researched_entries().get(card.name)
            if entry is not None and not any(fold(text).startswith(fold(entry)) for text in side.record):
                yield f"{card.label} is Researched, and {side.title}'s log does not say that {entry}."


def swapped(member: Member, add: Sequence[str], remove: Sequence[str]) -> Deck:
    """The deck with one copy more or less for each name. A higher level replaces the lower one by itself."""
    deck = member.deck
    removed = Counter[str]()
    for name in remove:
        card = catalog().find(name, among=lambda facts: facts.code in member.deck.cards) if _holds(deck, name) else None
        if card is None or card.code not in deck.cards:
            raise CampaignError(f"{member.name}'s deck has no {name!r} left to remove.")
        if _is_given(card.code):
            raise CampaignError(f"{card.label} can leave the deck only when the campaign or a card says so.")
        deck = with_copies(deck, card.code, -1)
        removed[card.name] += 1
    for name in add:
        card = catalog().find(name, among=lambda facts: facts.level is not None)
        if _is_given(card.code):
            raise CampaignError(f"{card.label} has no level, so it cannot be bought.")
        lower = [
            code
            for code in deck.cards
            if catalog()[code].name == card.name and (catalog()[code].level or 0) < (card.level or 0)
        ]
        if lower and not removed[card.name] and len(remove) < len(add):
            deck = with_copies(deck, lower[0], -1)
        removed -= Counter([card.name])
        deck = with_copies(deck, card.code, 1)
    return deck


def _holds(deck: Deck, name: str) -> bool:
    return bool(catalog().matches(name, among=lambda facts: facts.code in deck.cards))
