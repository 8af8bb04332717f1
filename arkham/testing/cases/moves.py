"""Actions, cards and abilities: whether one is on offer, and taking it."""

from itertools import product

from arkham.kernel import Option
from arkham.rules.cards import Card
from arkham.testing.cases.answering import ability_named, actor, options_meant
from arkham.testing.cases.expectations import Move, Offered
from arkham.testing.cases.naming import Stage
from arkham.testing.seat import Seat

_AIMED = ("move", "fight", "evade", "engage")
"""These name their target. The others name the card that is used, if anything."""
_KINDS = {"gain_resource": "resource", "play_elsewhere": "play elsewhere"}


def matching(stage: Stage, seat: Seat, verb: str, move: Move) -> list[Option]:
    """The options on offer that a move could mean."""
    named = getattr(move, verb)
    source, target = (None, named) if verb in _AIMED else (named if isinstance(named, str) else None, move.target)
    with stage.at(verb):
        sources = _cards(stage, source)
    with stage.at(verb if verb in _AIMED else "target"):
        targets = _cards(stage, target)
    ability = move.how
    if move.ability is not None and sources[0] is not None:
        with stage.at("ability"):
            ability = ability_named(stage, sources[0], move.ability)
    kind = _KINDS.get(verb, verb)
    return list(dict.fromkeys(o for pair in product(sources, targets) for o in seat.options(kind, *pair, ability)))


def _cards(stage: Stage, name: str | None) -> list[Card | None]:
    return [None] if name is None else [*stage.all_called(name)]


def is_offered(stage: Stage, offered: Offered) -> bool:
    seat, prompt = actor(stage, offered.by), stage.table.prompt
    if offered.verb != "choose":
        return bool(matching(stage, seat, offered.verb, offered))
    if prompt is None or prompt.seat != seat.card.seat:
        stage.table.fail(f"{seat.card.name} is not being asked to choose anything")
    return bool(options_meant(stage, offered.choose, prompt.options))


def described(verb: str, move: Move) -> str:
    named = getattr(move, verb)
    words = [verb.replace("_", " "), named if isinstance(named, str) else ""]
    details = [move.target and f"on {move.target}", move.ability and f"({move.ability})", move.how]
    return " ".join(filter(None, [*words, *details]))
