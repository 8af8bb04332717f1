"""What a scenario takes from the campaign so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from arkham.catalog import catalog
from arkham.catalog.campaigns import ScenarioFacts, campaign_of
from arkham.content.common.log_entries import card_entry, plain_entries, stone_entry
from arkham.errors import ArkhamError
from arkham.rules.faces import face
from arkham.rules.terms import Difficulty, Token

INVESTIGATOR = "{investigator}"
"""Stands for a name in the log entries that a scenario reads."""
LARGEST_TALLY = 999
LARGEST_BAG = 100


class SetupError(ArkhamError):
    """A game cannot be started as asked."""


@dataclass(frozen=True)
class Background:
    """Whatever is left out takes the scenario's standalone default."""

    record: Sequence[str] | None = None
    """The campaign log entries. These replace the default ones, so an empty list means an empty log."""
    tallies: Mapping[str, int] = field(default_factory=dict)
    bag: Sequence[str] | None = None
    """The whole chaos bag, before the scenario's set-up adds to it."""
    story_cards: Mapping[str, int] = field(default_factory=dict)
    """Cards that the campaign has added to decks: a code or title, and the seat whose deck has it."""
    trauma: Sequence[tuple[int, int]] = ()
    """Physical and mental, in seat order. An outcome's trauma includes it."""


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").replace('"', "").casefold().split()).rstrip(".")


def _one_of(wanted: str, known: Sequence[str], what: str, facts: ScenarioFacts, hint: str = "") -> str:
    for name in known:
        if _plain(name) == _plain(wanted):
            return name
    listed = "; ".join(known) or "none"
    raise SetupError(f"{facts.title} does not read the {what} {wanted!r}. It reads: {listed}.{hint}")


def settled_record(background: Background, facts: ScenarioFacts, names: Sequence[str]) -> tuple[str, ...]:
    if background.record is None:
        return facts.standalone.record
    known = list(dict.fromkeys(entry.replace(INVESTIGATOR, name) for entry in facts.reads.record for name in names))
    hint = f" Player cards read: {'; '.join([stone_entry('N'), *plain_entries(names)])}."
    entries = [
        card_entry(typed, names) or _one_of(typed, known, "log entry", facts, hint) for typed in background.record
    ]
    return tuple(dict.fromkeys(entries))


def settled_tallies(background: Background, facts: ScenarioFacts) -> dict[str, int]:
    tallies = dict.fromkeys(facts.reads.tallies, 0)
    for name, count in background.tallies.items():
        if not 0 <= count <= LARGEST_TALLY:
            raise SetupError(f"A tally must be from 0 to {LARGEST_TALLY}, not {count}.")
        tallies[_one_of(name, facts.reads.tallies, "tally", facts)] = count
    return tallies


def settled_bag(background: Background, facts: ScenarioFacts, difficulty: Difficulty) -> tuple[Token, ...]:
    if background.bag is None:
        return tuple(map(Token, campaign_of(facts.name).bags[difficulty] + facts.standalone.added_tokens))
    if not 1 <= len(background.bag) <= LARGEST_BAG:
        raise SetupError(f"A chaos bag must hold 1 to {LARGEST_BAG} tokens.")
    return tuple(map(read_token, background.bag))


def settled_trauma(background: Background, investigators: Sequence[str]) -> tuple[tuple[int, int], ...]:
    if len(background.trauma) > len(investigators):
        raise SetupError("Trauma is given for more investigators than there are.")
    for code, (physical, mental) in zip(investigators, background.trauma, strict=False):
        printed = catalog()[code]
        if not (0 <= physical < (printed.health or 0) and 0 <= mental < (printed.sanity or 0)):
            raise SetupError(f"{printed.name} cannot start with {physical} physical and {mental} mental trauma.")
    return tuple(background.trauma)


def read_token(name: str) -> Token:
    for token in Token:
        if _letters(token) == _letters(name):
            return token
    raise SetupError(f"There is no token called {name!r}. The tokens are {', '.join(Token)}.")


def _letters(name: str) -> str:
    """So that "elder_sign" and "Auto Fail" are understood. A number keeps its sign."""
    name = str(name).strip().casefold()
    return name[:1] + "".join(character for character in name[1:] if character.isalnum())


def settled_story_cards(background: Background, facts: ScenarioFacts, players: int) -> list[tuple[str, int]]:
    """Only the story cards of the scenario's own campaign are accepted."""
    known = campaign_of(facts.name).story_cards
    settled = []
    for wanted, seat in background.story_cards.items():
        codes = [card.code for card in catalog().matches(wanted) if card.code in known]
        if len(codes) != 1:
            listed = "; ".join(f"{catalog()[code].label} [{code}]" for code in known)
            raise SetupError(f"{wanted!r} does not name one of this campaign's story cards: {listed}.")
        if not 0 <= seat < players:
            raise SetupError(f"No investigator sits where {catalog()[codes[0]].label} was sent.")
        settled.append((face(codes[0]).code, seat))
    return settled
