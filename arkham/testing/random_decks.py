"""Random legal decks of playable cards, for any investigator."""

from collections.abc import Sequence
from functools import cache

from arkham.catalog import CardFacts, CardType, catalog, playable_codes
from arkham.decks import Deck, DeckError, check_deck, deck_experience, legal_cards, unplayable
from arkham.decks.build import Build, deck_rules
from arkham.decks.cards import deck_card
from arkham.decks.checks.picks import completions
from arkham.decks.deck import RANDOM_WEAKNESS, with_choices
from arkham.decks.experience import total_experience
from arkham.kernel import Randomness

_ATTEMPTS = 20
_SIZE, _QUOTA = "deck_size", "at_least"


def _playable() -> list[CardFacts]:
    """A face that a card only turns into can be playable without being in the catalog."""
    return [catalog()[code] for code in sorted(playable_codes()) if code in catalog()]


@cache
def playable_investigators() -> tuple[str, ...]:
    """Those whose signature cards are playable too."""
    fronts = [facts for facts in _playable() if facts.type is CardType.INVESTIGATOR]
    return tuple(facts.code for facts in fronts if facts.deck_rules and not unplayable(_bare(facts)))


def random_deck(
    investigator: str | None = None, seed: int = 0, experience: int = 0, *, including: Sequence[str] = ()
) -> Deck:
    """A legal deck that can be played. The same arguments give the same deck, for as long as the card pool stands.

    It costs no more than `experience`, or than the cards of `including` do. Cards go by code or by title.
    """
    random, wanted = Randomness(seed), [catalog().find(name).code for name in including]
    if investigator is None:
        investigator = random.pick("investigator", able_investigators(wanted))
    facts = catalog().find(investigator, CardType.INVESTIGATOR)
    if missing := unplayable(_bare(facts)):
        raise DeckError(f"No deck for {facts.name} can be played yet, because of: {'; '.join(missing)}.")
    if barred := [code for code in wanted if not may_take(facts.code, code)]:
        raise DeckError(f"A playable deck for {facts.name} cannot hold {_labels(barred)}.")
    for _ in range(_ATTEMPTS):
        picks = random.pick("picks", completions(Build(_bare(facts))) or [{}])
        codes = list(_pool(facts.code, tuple(picks.items())))
        random.shuffle("cards", codes)
        if deck := _filled(_with_signatures(with_choices(_bare(facts), picks)), wanted, codes, experience, random):
            return deck
    raise DeckError(f"No legal deck was found for {facts.name}{f' with {_labels(wanted)}' if wanted else ''}.")


def able_investigators(codes: Sequence[str]) -> list[str]:
    if able := [one for one in playable_investigators() if all(may_take(one, code) for code in codes)]:
        return able
    raise DeckError(f"No playable investigator may take {_labels(codes)}.")


def may_take(investigator: str, code: str) -> bool:
    return code in _pool(investigator, ())


def _labels(codes: Sequence[str]) -> str:
    return ", ".join(catalog()[code].label for code in codes)


def _bare(investigator: CardFacts) -> Deck:
    rules = deck_rules(investigator, None)
    cards = {group.codes[0]: group.copies for group in rules.signatures}
    cards |= {RANDOM_WEAKNESS: rules.random_weaknesses} if rules.random_weaknesses else {}
    return Deck(name=investigator.name, investigator=investigator.code, cards=cards)


def _with_signatures(deck: Deck) -> Deck:
    """How many are needed can depend on the picks, as on Mandy Thompson's deck size."""
    while faults := [problem for problem in check_deck(deck).problems if problem.rule == "signature"]:
        code = faults[0].cards[0]
        if deck.cards.get(code, 0) <= 1:
            break
        deck = _with(deck, code, -1)
    return deck


@cache
def _pool(investigator: str, picks: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    deck = Deck(name="", investigator=investigator, cards={}, choices=dict(picks))
    cards = legal_cards(deck, [catalog()[code] for code in _buyable()])
    return tuple(card.code for card in cards)


@cache
def _buyable() -> list[str]:
    """Not those that would bring an unplayable bonded card with them."""
    anyone = playable_investigators()[0]
    codes = [facts.code for facts in _playable() if facts.level is not None]
    return [code for code in codes if not unplayable(Deck(name="", investigator=anyone, cards={code: 1}))]


def _with(deck: Deck, code: str, copies: int) -> Deck:
    return deck.model_copy(update={"cards": deck.cards | {code: deck.cards.get(code, 0) + copies}})


def _problems(deck: Deck) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for problem in check_deck(deck).problems:
        found.setdefault(problem.rule, []).append(problem.message)
    return found


def _filled(deck: Deck, wanted: list[str], codes: list[str], experience: int, random: Randomness) -> Deck | None:
    """While a quota is unmet, only the cards that count toward it are taken."""
    for code in wanted:
        deck = _with(deck, code, deck_card(catalog(), code).limit - deck.cards.get(code, 0))
    problems, spare, main = _problems(deck), experience - deck_experience(deck), Build(deck).main
    room = main.size - main.counted
    for code in codes * 2:
        if not problems or not problems.keys() <= {_SIZE, _QUOTA}:
            break
        card = deck_card(catalog(), code)
        copies = min(room, card.limit - deck.cards.get(code, 0), 1 if random.below("copies", 4) == 0 else card.limit)
        if copies <= 0 or (card.price and card.price > spare):
            continue
        larger = _with(deck, code, copies)
        left = _problems(larger)
        if left.keys() <= {_SIZE, _QUOTA} and (_QUOTA not in left or left[_QUOTA] != problems.get(_QUOTA)):
            build = Build(larger)
            if not card.price or total_experience(build) <= experience:
                deck, problems = larger, left
                spare, room = experience - total_experience(build), build.main.size - build.main.counted
    return None if problems else deck
