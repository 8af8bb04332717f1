"""Who acts, and which option a case means."""

from collections.abc import Sequence

from arkham.catalog.names import fold
from arkham.kernel import Option
from arkham.rules.abilities.triggered import Triggered
from arkham.rules.cards import Card
from arkham.testing.cases.naming import Stage
from arkham.testing.seat import Seat


def actor(stage: Stage, name: str | None) -> Seat:
    if name is not None:
        with stage.at("by"):
            return stage.seat(name)
    table, game = stage.table, stage.game
    return table.seats[table.prompt.seat if table.prompt is not None else (game.active or game.lead).seat]


def options_meant(stage: Stage, answer: str, options: Sequence[Option]) -> list[Option]:
    """Those that pick a card of that name; or else those with that label; or else those with these words in it."""
    cards = stage.copies(answer)
    alike = [other for card in cards if not card.in_play for other in card.game.cards if _is_twin(other, card)]
    handles = {card.handle for card in [*cards, *alike]}
    wanted = _plain(answer)
    return (
        [option for option in options if option.kind == "pick" and option.target in handles]
        or [option for option in options if _plain(option.label) == wanted]
        or [option for option in options if option.source in handles]
        or [option for option in options if wanted in _plain(option.label)]
    )


def _is_twin(other: Card, card: Card) -> bool:
    return other.zone is card.zone and other.face is card.face and other.holder is card.holder


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").replace('"', "").split())


def says(text: str, words: str) -> bool:
    return _plain(words) in _plain(text)


def answer(stage: Stage, answers: Sequence[str], by: str | None = None) -> None:
    for position, wanted in enumerate(answers):
        with stage.at("choose", position):
            seat = actor(stage, by)
            found = options_meant(stage, wanted, seat.reach().options)
            if len(found) != 1:
                stage.table.fail(f"{len(found) or 'none'} of {seat.card.name}'s options match {wanted!r}")
            seat.choose(found[0])


def ability_named(stage: Stage, card: Card, wanted: str) -> str:
    """An ability's name in the script, from that name or from words of its text."""
    abilities = card.face.all(Triggered)
    found = [ability for ability in abilities if fold(ability.name) == fold(wanted)]
    found = found or [ability for ability in abilities if says(ability.text, wanted)]
    if len(found) != 1:
        listed = " ".join(f"{ability.name}: {ability.text}" for ability in abilities) or "It has none to trigger."
        raise stage.mistake(f"{wanted!r} should mean one ability of {card.name}. {listed}")
    return found[0].name
