"""`arkham deck show`."""

from collections import Counter
from collections.abc import Mapping

from arkham.catalog import catalog
from arkham.cli.deck_check import card_list, heading
from arkham.cli.deck_options import ChoiceOption, DeckArgument, JsonOption, TabooOption
from arkham.cli.output import print_json, say, warn
from arkham.decks import Deck, deck_experience, import_deck
from arkham.decks.build import Build
from arkham.decks.checks.picks import offered_picks, pick_name
from arkham.decks.deck import EXTRA_DECK, listed_codes
from arkham.decks.playability import deck_bonded_cards
from arkham.decks.summary import Summary, summarize


def show(
    source: DeckArgument, taboo: TabooOption = None, choice: ChoiceOption = None, as_json: JsonOption = False
) -> None:
    """List a deck by type, with its cost curve and skill icons."""
    deck, notes = import_deck(source, taboo=taboo, choices=choice or ())
    for note in notes:
        warn(f"Note: {note}")
    summary = summarize(deck)
    if extra := Counter(listed_codes(deck, EXTRA_DECK)):
        summary.groups["Extra deck"] = dict(extra)
    if as_json:
        facts = {"name": deck.name, "investigator": deck.investigator, "experience": deck_experience(deck)}
        print_json(facts | summary._asdict() | {"bonded": deck_bonded_cards(deck)})
    else:
        _show(deck, summary)


def _show(deck: Deck, summary: Summary) -> None:
    build = Build(deck)
    picks = [f"{pick_name(key)} {deck.choices[key]}" for key in offered_picks(build.main.rules) if key in deck.choices]
    say(deck.name)
    say(", ".join([heading(deck), *picks]))
    say(f"{sum(deck.cards.values())} cards, of which {summary.counted} count toward a deck size of {summary.size}")

    labels = {code: build.card(code).label for group in summary.groups.values() for code in group}
    width = max(map(len, labels.values()), default=0)
    for title, group in summary.groups.items():
        say()
        say(f"{title} ({sum(group.values())})")
        for code, copies in group.items():
            card = catalog()[code]
            cost = "" if card.cost is None else f"cost {card.cost}"
            say(f"  {copies}x {labels[code]:{width}}  {cost:7}  {'/'.join(map(str.title, card.classes))}")
    if bonded := deck_bonded_cards(deck):
        say()
        say(f"Bonded, to set aside: {card_list(bonded)}")
    _chart("Cost curve", summary.costs)
    _chart("Skill icons", summary.icons)


def _chart(title: str, counts: Mapping[str, int]) -> None:
    if counts:
        say()
        say(title)
        for name, count in counts.items():
            say(f"  {name:{max(map(len, counts))}} {count:3} {'█' * count}".rstrip())
