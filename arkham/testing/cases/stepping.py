"""Carrying out a step on the table."""

from functools import partial

from arkham.catalog import CardType
from arkham.catalog.campaigns import scenario_facts
from arkham.rules import tokens
from arkham.testing.cases.answering import actor, answer
from arkham.testing.cases.effects import EFFECTS, Details
from arkham.testing.cases.expectations import MOVES, Move, Offered
from arkham.testing.cases.laying import lay_out
from arkham.testing.cases.model import Step
from arkham.testing.cases.moves import described, matching
from arkham.testing.cases.naming import Stage
from arkham.testing.cases.shapes import advice
from arkham.testing.seat import Seat

_DRAWABLE = (CardType.ASSET, CardType.EVENT, CardType.SKILL, CardType.TREACHERY, CardType.ENEMY)


def take_step(stage: Stage, step: Step) -> None:
    verb, seat = step.verb, actor(stage, step.begin_turn or step.by)
    if stage.table.prompt is not None and verb in (*MOVES, "commit"):
        seat.reach()
    _prepare(stage, seat, step)
    if verb in MOVES:
        _take(stage, seat, verb, step)
    elif verb == "commit":
        for name in step.commit:
            _take(stage, seat, verb, Offered.model_validate({verb: name}))
    else:
        with stage.at(verb):
            _bring_about(stage, seat, step)
    answer(stage, step.choose, step.by if verb == "choose" else None)


def _prepare(stage: Stage, seat: Seat, step: Step) -> None:
    """Tell the table what the step says of the tests and windows that it leads to."""
    if step.token:
        stage.table.rig(step.token)
    if "pause" in step.model_fields_set:
        seat.expect({"pause": step.pause})
    if step.verb != "commit":
        with stage.at("commit"):
            _will_commit(stage, seat, step.commit)
    for helper, names in step.helpers.items():
        with stage.at("helpers", helper):
            _will_commit(stage, stage.seat(helper), names)


def _will_commit(stage: Stage, seat: Seat, names: list[str]) -> None:
    seat.expect({"commit": [stage.all_called(name)[0].printed.code for name in names]})


def _take(stage: Stage, seat: Seat, verb: str, move: Move) -> None:
    found = matching(stage, seat, verb, move)
    if len(found) != 1:
        problem = "is not offered to" if not found else f"could mean {len(found)} of the options of"
        stage.table.fail(f"`{described(verb, move)}` {problem} {seat.card.name}{listed_options(stage, seat)}")
    seat.choose(found[0])


def listed_options(stage: Stage, seat: Seat) -> str:
    """An open prompt's options are in every failure's report already."""
    if stage.table.prompt is not None:
        return ""
    labels = [f"\n  - {option.label}" for option in seat.options()]
    return f", who can:{''.join(labels)}" if labels else ", who can do nothing now"


def _bring_about(stage: Stage, seat: Seat, step: Step) -> None:
    table = stage.table
    match step.verb:
        case "test":
            seat.test(step.test, step.difficulty)
        case "encounter":
            stage.enrol(seat.encounter(stage.face(step.encounter, *_DRAWABLE).code))
        case "draw_card":
            stage.enrol(seat.draw_card(stage.face(step.draw_card, *_DRAWABLE).code))
        case "take":
            seat.take(step.take.damage, step.take.horror)
        case "effect":
            _resolve_effect(stage, seat, step)
        case "phase":
            table.phase(step.phase)
        case "begin_turn":
            table.begin_turn(seat)
        case "end_turn":
            table.end_turn()
        case "begin_investigation_phase":
            table.begin_investigation_phase()
        case "end_investigation_phase":
            table.end_investigation_phase()
        case "resume":
            table.resume()
        case "decline":
            seat.decline()
        case "place":
            lay_out(stage, step.place)
        case "rig":
            if step.bag is not None and step.bag not in stage.game.bags:
                raise stage.mistake(f"there is no bag called {step.bag!r}.{advice(step.bag, stage.game.bags)}")
            if step.rig:
                table.rig(step.rig, step.bag or tokens.CHAOS_BAG)


def _resolve_effect(stage: Stage, seat: Seat, step: Step) -> None:
    effect, you = EFFECTS[step.effect], seat.card
    if step.effect == "reach resolution" and step.text not in (
        known := scenario_facts(you.game.scenario.name).resolutions
    ):
        raise stage.mistake(f"there is no resolution {step.text!r}. Choose from: {', '.join(known)}.")
    card = you if step.card is None else stage.card(step.card, effect.card_is)
    target = you if step.target is None else stage.card(step.target, "location in play")
    seat.undergo(partial(effect.resolve, Details(you, card, target, step.amount, step.text)))
