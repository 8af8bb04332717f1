"""From a test table's position to a real game, which can be played, forked and saved."""

from arkham.game.game import Game
from arkham.game.records import StateRecord, from_record, to_record
from arkham.game.timeline import Timeline
from arkham.rules import piles
from arkham.rules.rounds import OVER
from arkham.rules.state import State
from arkham.rules.terms import Phase, Zone
from arkham.testing import practice

_CARD_LINKS = ("owner", "holder", "host", "at", "engaged", "drawn_by")


def as_game(table: State) -> Game:
    """The table itself is left as it is."""
    if not table.seats:
        raise AssertionError("a game needs an investigator")
    state = from_record(_investigators_first(to_record(table), [you.id for you in table.seats]))
    if state.step != OVER and state.active is not None and state.phase is Phase.INVESTIGATION:
        state.step = "action"
    if isinstance(state.scenario, practice.Practice):
        piles.create(state, practice.LAST_AGENDA, Zone.AGENDA_DECK)
        piles.create(state, practice.ACT, Zone.ACT_DECK)
    state.log = []
    return Game(Timeline.begin(state))


def _investigators_first(record: StateRecord, seats: list[int]) -> StateRecord:
    """A game numbers its investigators before any other card, and a table makes them as they are seated."""
    order = [*seats, *[number for number in range(len(record.cards)) if number not in seats]]
    new = {old: number for number, old in enumerate(order)}

    def renumbered(by_zone: dict[Zone, list[int]]) -> dict[Zone, list[int]]:
        return {zone: [new[number] for number in pile] for zone, pile in by_zone.items()}

    cards = [record.cards[number] for number in order]
    links = [{key: new[to] for key in _CARD_LINKS if (to := getattr(card, key)) is not None} for card in cards]
    return record.model_copy(
        update={
            "cards": [card.model_copy(update=update) for card, update in zip(cards, links, strict=True)],
            "piles": renumbered(record.piles),
            "seats": [seat.model_copy(update={"piles": renumbered(seat.piles)}) for seat in record.seats],
            "effects": [effect.model_copy(update={"card": new[effect.card]}) for effect in record.effects],
            "floors": {new[number]: floor for number, floor in record.floors.items()},
        }
    )
