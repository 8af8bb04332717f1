"""Random legal decks of playable cards, for any investigator."""

from functools import cache

from arkham.catalog import catalog
from arkham.content import playable_codes
from arkham.decks import Deck, check_deck, deck_experience, legal_cards
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.kernel import Randomness

_ATTEMPTS = 20
_QUOTA = "at_least"
_MENDED_BY_ADDING = {"deck_size", _QUOTA}


@cache
def _pool(investigator: str) -> tuple[str, ...]:
    """Two copies of each card that the investigator may take."""
    playable = [catalog()[code] for code in sorted(playable_codes())]
    cards = legal_cards(Deck(name="", investigator=investigator, cards={}), playable)
    return tuple(card.code for card in cards if card.level is not None) * 2


def _signatures_only(investigator: str) -> Deck:
    facts = catalog()[investigator]
    if facts.deck_rules is None:
        raise ValueError(f"{facts.label} is not an investigator")
    cards = {signature.codes[0]: signature.copies for signature in facts.deck_rules.signatures}
    return Deck(name=facts.name, investigator=investigator, cards=cards | {RANDOM_WEAKNESS: 1})


def _problems(deck: Deck) -> dict[str, str]:
    return {problem.rule: problem.message for problem in check_deck(deck).problems}


def _filled(deck: Deck, codes: list[str], experience: int) -> Deck | None:
    """While a quota is unmet, only the cards that count toward it are taken."""
    problems = _problems(deck)
    for code in codes * 2:
        larger = deck.model_copy(update={"cards": deck.cards | {code: deck.cards.get(code, 0) + 1}})
        if catalog()[code].level and deck_experience(larger) > experience:
            continue
        left = _problems(larger)
        if left.keys() <= _MENDED_BY_ADDING and (_QUOTA not in left or left[_QUOTA] != problems.get(_QUOTA)):
            deck, problems = larger, left
            if "deck_size" not in problems:
                break
    return None if problems else deck


def random_deck(investigator: str, seed: int, experience: int = 0) -> Deck:
    """It costs no more than `experience`."""
    random, codes = Randomness(seed), list(_pool(investigator))
    for _ in range(_ATTEMPTS):
        random.shuffle("deck", codes)
        if deck := _filled(_signatures_only(investigator), codes, experience):
            return deck
    raise LookupError(f"no legal deck was found for {catalog()[investigator].label}")
