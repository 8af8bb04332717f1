"""Putting a campaign right by hand."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from arkham.campaign.errors import CampaignError
from arkham.campaign.guide import NAME, Guide, Letter, reading, researched_entries, table_guide, walk
from arkham.campaign.ledger import Ledger
from arkham.campaign.state import CampaignState, Member
from arkham.catalog import catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.catalog.names import did_you_mean, fold
from arkham.content.common.log_entries import STONE_IDENTIFIED, card_entry, plain_entries, stone_difficulty, stone_entry
from arkham.game.background import LARGEST_BAG, LARGEST_TALLY, read_token

WHY = "by hand"
_LONGEST_ENTRY = 200


class SideCorrection(TypedDict, total=False):
    record: Sequence[str]
    cross_out: Sequence[str]
    tallies: Mapping[str, int]
    """New totals."""
    add_tokens: Sequence[str]
    remove_tokens: Sequence[str]


class MemberCorrection(TypedDict, total=False):
    experience: int
    """Unspent. This and the trauma are new totals."""
    physical_trauma: int
    mental_trauma: int
    lost: str
    """"killed" or "insane"."""
    add_cards: Sequence[str]
    remove_cards: Sequence[str]
    exile: Sequence[str]


def correct_side(ledger: Ledger, changes: SideCorrection) -> list[str]:
    """Returns a warning for each entry that the guide does not know, which may be misspelt."""
    side, known, warnings = ledger.side, _known_entries(ledger.state), []
    for typed in changes.get("cross_out", ()):
        ledger.cross_out(_one_of(typed, side.record, f"{side.title}'s log has no entry"))
    for typed in changes.get("record", ()):
        text = " ".join(typed.split()).rstrip(".")
        if not 0 < len(text) <= _LONGEST_ENTRY:
            raise CampaignError(f"A log entry must have 1 to {_LONGEST_ENTRY} characters.")
        text = card_entry(text, ()) or text
        if fold(text).startswith(fold(STONE_IDENTIFIED)) and stone_difficulty(text) is None:
            warnings.append(f"Ancient Stone gets its secrets from a difficulty, as in {stone_entry('N')!r}.")
        # A Researched card's entry may end in a note, such as a number.
        elif fold(text) not in known and not fold(text).startswith(tuple(map(fold, researched_entries().values()))):
            warnings.append(f"The guide never asks about {text!r}.{did_you_mean(text, known.values())}")
        ledger.record(known.get(fold(text), text))
    names = tally_names(ledger.state.guide, side.letter)
    for typed, total in changes.get("tallies", {}).items():
        name = _one_of(typed, names, f"{side.title} has no tally")
        ledger.tally(name, _counted(total, "A tally") - side.tallies.get(name, 0))
    for token in map(read_token, changes.get("remove_tokens", ())):
        if token not in side.bag:
            raise CampaignError(f"{side.title}'s bag has no {token} token to remove.")
        ledger.change_bag(token, -1)
    for token in map(read_token, changes.get("add_tokens", ())):
        ledger.change_bag(token, 1)
    if not 1 <= len(side.bag) <= LARGEST_BAG:
        raise CampaignError(f"A chaos bag must hold 1 to {LARGEST_BAG} tokens.")
    return warnings


def tally_names(guide: Guide, letter: Letter) -> list[str]:
    return list(dict.fromkeys(name for each in guide.scenarios(letter) for name in scenario_facts(each).reads.tallies))


def correct_member(ledger: Ledger, member: Member, changes: MemberCorrection) -> None:
    ledger.earn(member, _counted(changes.get("experience", member.experience), "Experience") - member.experience)
    ledger.suffer(
        member,
        _counted(changes.get("physical_trauma", member.physical_trauma), "Trauma") - member.physical_trauma,
        _counted(changes.get("mental_trauma", member.mental_trauma), "Trauma") - member.mental_trauma,
    )
    if "lost" in changes:
        how = _one_of(changes["lost"], ["killed", "insane"], "An investigator cannot be")
        ledger.lose(member, "killed" if how == "killed" else "insane")
    for name in changes.get("remove_cards", ()):
        ledger.change_deck(member, _held(member, name), -1)
    for name in changes.get("exile", ()):
        ledger.exile(member, _held(member, name))
    story_cards = ledger.state.guide.story_cards(ledger.side.letter)
    for name in changes.get("add_cards", ()):
        own = catalog().matches(name, among=lambda facts: facts.code in story_cards)
        card = own[0] if len(own) == 1 else catalog().find(name)
        if card.level is None and card.weakness is None and card.code not in story_cards:
            raise CampaignError(f"{card.label} is not a card that a deck in this campaign can gain.")
        ledger.change_deck(member, card.code, 1)


def _held(member: Member, name: str) -> str:
    held = member.deck.cards
    found = [card.code for card in catalog().matches(name, among=lambda card: card.code in held) if card.code in held]
    if len(found) != 1:
        hint = catalog().suggestions(name, among=lambda card: card.code in held)
        raise CampaignError(f"{name!r} does not name one card in {member.name}'s deck.{hint}")
    return found[0]


def _counted(number: int, what: str) -> int:
    if not 0 <= number <= LARGEST_TALLY:
        raise CampaignError(f"{what} must be from 0 to {LARGEST_TALLY}, not {number}.")
    return number


def _one_of(typed: str, known: Iterable[str], complaint: str) -> str:
    by_spelling = {fold(name): name for name in known}
    if fold(typed) not in by_spelling:
        raise CampaignError(f"{complaint} {typed!r}.{did_you_mean(typed, by_spelling.values())}")
    return by_spelling[fold(typed)]


def _known_entries(state: CampaignState) -> dict[str, str]:
    """Every entry that the guide or a player card can write or read, by its plain spelling."""
    entries = list(researched_entries().values())
    scripts = [reading(stop.reading).steps for stop in state.guide.order if stop.reading]
    for scenario in (name for stop in state.guide.order for name in stop.scenarios.values()):
        facts = scenario_facts(scenario)
        scripts += [table_guide(scenario).set_up, table_guide(scenario).ending]
        entries += [entry for entry in facts.reads.record if "{" not in entry]
        entries += [entry for each in facts.resolutions.values() for entry in each.record + each.record_for_other_side]
    names = [member.name for side in state.sides.values() for member in side.members]
    entries += plain_entries(names)
    for step, _ in (found for steps in scripts for found in walk(steps)):
        entries += [step.record.replace(NAME, name) for name in names] if step.record else []
    return {fold(entry): entry for entry in entries}
