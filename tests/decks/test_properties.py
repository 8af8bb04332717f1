"""What must hold for any deck, legal or not."""

from collections import Counter, defaultdict
from itertools import product

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arkham.catalog import catalog
from arkham.decks import Deck, DeckError, check_deck, export_deck, parse_deck, price_upgrade

quick = settings(
    max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PRINTINGS = defaultdict(list)
for card in catalog():
    PRINTINGS[card.reprint_of or card.code].append(card.code)
ORIGINALS = [catalog()[code] for code in PRINTINGS]
INVESTIGATORS = [card for card in ORIGINALS if card.deck_rules]
HOLDABLE = [card.code for card in ORIGINALS if card.level is not None or card.weakness or card.signature_of]
HOLDABLE = [code for code in HOLDABLE if not catalog()[code].is_back]
REPRINTED = [code for code in HOLDABLE if len(PRINTINGS[code]) > 1]
RULE_CHANGERS = [code for code in HOLDABLE if catalog()[code].deck_effect]


@st.composite
def decks(draw):
    who = draw(st.sampled_from(INVESTIGATORS))
    pools = st.one_of(*map(st.sampled_from, (HOLDABLE, REPRINTED, RULE_CHANGERS)))
    cards = draw(st.dictionaries(pools, st.integers(1, 3), max_size=25))
    cards |= {catalog().original(group.codes[0]).code: group.copies for group in who.deck_rules.signatures}
    sides = {side: who.code for side in ("front", "back") if who.alternate_of and draw(st.booleans())}
    taboo = draw(st.none() | st.integers(1, 10))
    return Deck(name="Any", investigator=who.alternate_of or who.code, cards=cards, taboo=taboo, **sides)


def rearranged(deck, random):
    """The same cards in another order and other printings."""
    copies = [random.choice(PRINTINGS[code]) for code in Counter(deck.cards).elements()]
    random.shuffle(copies)
    investigator = random.choice(PRINTINGS[deck.investigator])
    return deck.model_copy(update={"cards": dict(Counter(copies)), "investigator": investigator})


@quick
@given(decks(), st.randoms(use_true_random=False), st.booleans())
def test_order_and_printing_never_change_a_verdict(deck, random, standalone):
    assert check_deck(rearranged(deck, random), standalone=standalone) == check_deck(deck, standalone=standalone)


@quick
@given(decks(), decks(), st.randoms(use_true_random=False))
def test_nor_a_price(old, other, random):
    new = old.model_copy(update={"cards": old.cards | other.cards})
    price = price_upgrade(old, new)
    assert price.xp == sum(step.xp for step in price.steps)
    assert all(step.xp >= 0 for step in price.steps)
    assert price_upgrade(rearranged(old, random), rearranged(new, random)) == price
    assert price_upgrade(old, rearranged(old, random)).steps == ()


@quick
@given(decks())
def test_exports_read_back(deck):
    assert parse_deck(export_deck(deck)).deck == deck
    from_text = parse_deck(export_deck(deck, "text")).deck
    assert from_text.model_dump(exclude={"choices"}) == deck.model_dump(exclude={"choices"})


# Which of Finn's limited options each card fits: his own five, Versatile's one and Collector's one.
FITS = {
    "Deduction": ("own", "versatile"),
    "Lucky!": ("own", "versatile"),
    "Rabbit's Foot": ("own", "versatile", "collector"),
    "Holy Rosary": ("versatile", "collector"),
    "Machete": ("versatile",),
    "Grotesque Statue (2)": ("collector",),
}


@quick
@given(st.fixed_dictionaries({name: st.sampled_from([0, 0, 1, 1, 2]) for name in FITS}))
def test_limited_options_admit_a_deck_exactly_when_some_assignment_fits(rules, cards):
    assignments = product(*(FITS[name] for name in Counter(cards).elements()))
    fits = any(Counter(each) <= Counter(own=5, versatile=1, collector=1) for each in assignments)
    broken = rules("Finn Edwards", cards | {"Versatile": 1, "Collector": 1}, size=40)
    assert set(broken) == (set() if fits else {"option_limit"})


@quick
@given(
    st.lists(st.text("2x ()[]:#*-,\t{}<>\"'†•") | st.sampled_from(["Roland Banks", "Knife", "Side", "\n"]), max_size=12)
)
def test_any_text_is_read_or_refused_in_one_line(pieces):
    try:
        outcome = catalog()[parse_deck("".join(pieces)).deck.investigator].name
    except DeckError as error:
        outcome = str(error)
    assert outcome == "Roland Banks" or (outcome.startswith("the deck: ") and "\n" not in outcome)
