"""The random versions that Shrewd Analysis upgrades to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from arkham.catalog import Keyword, catalog
from arkham.decks import Deck, Step, legal_cards
from arkham.kernel import Randomness


def drawn_versions(deck: Deck, seed: int) -> dict[str, list[str]]:
    """By title, two separate draws among the versions that the deck may hold. Asking again changes nothing."""
    held = [catalog()[code] for code in deck.cards]
    subtitles = {name for card in held if card.deck_effect for name in card.deck_effect.second_upgrade_free}
    drawn = {}
    for title in {card.name for card in held if subtitles and Keyword.RESEARCHED in card.keywords}:
        printings = [card for card in catalog().titled(title) if not card.reprint_of]
        versions = sorted(card.code for card in legal_cards(deck, printings) if Keyword.RESEARCHED in card.keywords)
        if versions and any(card.subname in subtitles for card in printings):
            random, stream = Randomness(seed), f"versions {deck.investigator} {title}"
            drawn[title] = sorted(random.pick(stream, versions) for _ in range(2))
    return drawn


def missed_draws(drawn: Mapping[str, Sequence[str]], steps: Sequence[Step]) -> Iterator[str]:
    """A notice for each title that is being upgraded to anything but its drawn pair."""
    bought = Counter(
        catalog().original(step.cards[-1]).code for step in steps if step.kind == "upgrade" for _ in range(step.copies)
    )
    for title in sorted(drawn.keys() & {catalog()[code].name for code in bought}):
        if not Counter(drawn[title]) <= bought:
            pair = " and ".join(catalog()[code].label for code in drawn[title])
            yield f"Shrewd Analysis draws {pair}. The second upgrade is free only if you take those two."
