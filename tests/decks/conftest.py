from collections import Counter
from itertools import islice

import pytest

from arkham.catalog import catalog
from arkham.decks import Deck, check_deck


def codes(cards):
    return {catalog().find(name).code: copies for name, copies in cards.items()}


def neutral_filler(copies):
    """Plain level 0 Neutral cards that no investigator's restrictions touch, the skills last."""
    for card in sorted(catalog(), key=lambda card: card.type == "skill"):
        is_plain = card.level == 0 and card.classes == ("neutral",) and card.deck_limit == 2 and not card.keywords
        is_barred = card.traits & {"Fortune", "Blessed", "Illicit", "Insight"} or "ally" in card.slots
        if is_plain and not is_barred and not card.reprint_of:
            yield from [card.code] * copies


@pytest.fixture(scope="session")
def build():
    def build(investigator, cards=(), *, size=30, filler_copies=2, **fields):
        """A deck of the named cards, the usual signatures, a weakness, and filler up to `size`. 0 copies takes out."""
        who = catalog().find(investigator, "investigator")
        back = catalog()[fields.get("back") or who.code]
        required = {
            group.codes[0]: 1 if group.scales_with else group.copies
            for group in back.deck_rules.signatures
            if not group.choose
        }
        named = codes(dict(cards))
        chosen = [catalog()[code] for code in Counter(named).elements()]
        room = size - sum(card.level is not None and "permanent" not in card.keywords for card in chosen)
        titles = {card.name for card in chosen}
        filler = Counter(islice((c for c in neutral_filler(filler_copies) if catalog()[c].name not in titles), room))
        assert filler.total() == room
        held = {code: copies for code, copies in (required | {"01000": 1} | filler | named).items() if copies}
        return Deck(name="Test", investigator=who.code, cards=held, **fields)

    return build


@pytest.fixture(scope="session")
def rules(build):
    def rules(investigator, cards=(), *, players=None, standalone=False, **fields):
        """The names of the rules that such a deck breaks."""
        verdict = check_deck(build(investigator, cards, **fields), players=players, standalone=standalone)
        return [problem.rule for problem in verdict.problems]

    return rules
