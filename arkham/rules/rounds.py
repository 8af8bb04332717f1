"""The framework of a round, as named steps.

A step that opens with a decision changes nothing before asking it, so the game can be copied or saved there
and begin that step again. Saves hold the names of these steps.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from arkham.kernel import Decision, Option, Task, ask
from arkham.rules import lasting, stats
from arkham.rules.actions.basic import turn_offer, turn_offers
from arkham.rules.actions.economy import forfeit_actions, reset_actions, turn_is_cut_short
from arkham.rules.attacks import enemy_phase_attacks, enemy_phase_threats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import decide
from arkham.rules.drawing import draw, draw_dealt, draw_encounter
from arkham.rules.ending import wind_up
from arkham.rules.engagement import can_ready, lets_ready, ready
from arkham.rules.events import (
    EncounterStep,
    Event,
    GameBegins,
    PhaseBegins,
    PhaseEnds,
    RoundBegins,
    RoundEnds,
    TurnBegins,
    TurnEnds,
    UpkeepDraw,
    UpkeepIncome,
)
from arkham.rules.frames import ScenarioEnded
from arkham.rules.history import mark_turn_start
from arkham.rules.keywords import hunter
from arkham.rules.log import note
from arkham.rules.offers import take_one
from arkham.rules.pools import gain_resources, place_doom
from arkham.rules.progress import advance_agenda, doom_is_enough
from arkham.rules.setup import prepare_investigators
from arkham.rules.state import State
from arkham.rules.terms import Period, Phase, Prompt
from arkham.rules.timing import PASS, as_effect, happen, is_heard
from arkham.rules.windows import go_round, player_window, window_offers
from arkham.rules.zones import check_hand_size, exceeds_hand_size

OVER: Final = "over"

_WINDOW: Final = Prompt.WINDOW
_ACTION: Final = Prompt.ACTION
_PHASE: Final = Period.PHASE
_END_TURN: Final = Option("end turn", "end turn", "End the turn")


def play_scenario(game: State, asked: Decision | None = None) -> Task:
    """Play on from `game.step` until the scenario is over. `asked` is as for `play_step`."""
    return until_the_end(game, play_steps(game, OVER, asked))


async def play_steps(game: State, until: str, asked: Decision | None = None) -> None:
    if asked is not None:
        await play_step(game, asked)
    while game.step != until:
        game.step = await _STEPS[game.step](game)


async def play_step(game: State, asked: Decision | None = None) -> None:
    """`asked` is the decision that the step is known to open with, because this is a copy of a game that asked it."""
    if asked is not None and asked.kind == _ACTION:
        game.step = await _action_again(game, asked)
    else:
        game.step = await _STEPS[game.step](game)


async def until_the_end(game: State, task: Task) -> None:
    """Run a task, and wind the scenario up if it ends along the way."""
    try:
        await task
    except ScenarioEnded:
        await wind_up(game)
        game.step = OVER


def _framework(game: State, body: Awaitable[object]) -> Task:
    return as_effect(game, body, None, None)


async def _begin_phase(game: State, phase: Phase) -> bool:
    """False if it is skipped."""
    game.phase = phase
    note(game, "phase", "Round {}: {} phase", game.round, phase)
    if not is_heard(game, PhaseBegins) or await happen(PhaseBegins(game.lead, None, phase)):
        return True
    note(game, "rule", "The {} phase is skipped.", phase)
    return False


async def _end(event: Event, period: Period) -> None:
    """Lasting effects expire before "at the end" abilities resolve, but limits run on until those are done."""
    game = event.subject.game
    if game.effects or is_heard(game, type(event)):
        await happen(event, partial(_expire, period))
    lasting.end_period(game, period)


async def _expire(period: Period, event: Event) -> None:
    game = event.subject.game
    if lasting.expire(game, period):
        await game.scenario.recheck(game)


async def _end_phase(game: State) -> bool:
    """True if it is to be repeated."""
    if game.effects or is_heard(game, PhaseEnds):
        ending = PhaseEnds(game.lead, None, game.phase)
        await _end(ending, _PHASE)
        return ending.repeats
    if game.used:
        lasting.end_period(game, _PHASE)
    return False


def _window(moment: str, then: str) -> Callable[[State], Awaitable[str]]:
    prompt = f"Do anything {moment}?"

    async def step(game: State) -> str:
        await go_round(game.investigators, window_offers, _WINDOW, prompt, PASS, at_rest=True)
        return then

    return step


async def _set_up(game: State) -> str:
    note(game, "phase", "Set-up")
    await prepare_investigators(game)
    await game.scenario.set_up(game)
    game.round = 1
    if game.witness is not None:
        for card in [card for you in game.investigators for card in you.hand]:
            game.witness("drawn", card)
    if is_heard(game, GameBegins):
        await happen(GameBegins(game.lead, None, [card for you in game.investigators for card in you.hand]))
    await happen(RoundBegins(game.lead, None))
    return "investigation"


async def _mythos(game: State) -> str:
    game.round += 1
    if is_heard(game, RoundBegins):
        await happen(RoundBegins(game.lead, None))
    return await _mythos_phase(game)


async def _mythos_phase(game: State) -> str:
    if not await _begin_phase(game, Phase.MYTHOS):
        return "investigation"
    await place_doom(game.agenda)
    if doom_is_enough(game):
        await _framework(game, advance_agenda(game, by_doom=True))
    if not is_heard(game, EncounterStep) or await happen(EncounterStep(game.lead, None)):
        for you in game.investigators:
            if not stats.SKIPS_ENCOUNTER.holds(you):
                await draw_encounter(you)
    else:
        await draw_dealt(game)
    return "mythos window"


async def _mythos_ends(game: State) -> str:
    return await _mythos_phase(game) if await _end_phase(game) else "investigation"


async def _investigation(game: State) -> str:
    return "investigation window" if await _begin_phase(game, Phase.INVESTIGATION) else "enemy"


async def _next_turn(game: State) -> str:
    waiting = [you for you in game.investigators if not you.had_turn]
    if not waiting:
        return "investigation ends"
    position = 0
    if len(waiting) > 1:
        options = [Option(f"turn:{you.seat}", "pick", you.name, None, you.handle) for you in waiting]
        position = await decide(game.lead, Prompt.TURN_ORDER, "Whose turn is next?", options, at_rest=True)
    await begin_turn(waiting[position])
    return "turn window"


async def begin_turn(you: Investigator) -> None:
    you.game.active, you.had_turn = you, True
    you.game.used.pop(Period.TURN, None)
    mark_turn_start(you.game)
    note(you.game, "turn", "{}'s turn", you)
    if is_heard(you.game, TurnBegins):
        await happen(TurnBegins(you, you))


async def _turn_window(game: State) -> str:
    """The others' share of the window before each action. The active investigator's is part of their menu."""
    you = game.active
    if you is not None and not you.eliminated and len(game.investigators) > 1 and not turn_is_cut_short(game):
        await player_window(game, f"before {you.name} goes on", at_rest=True, without=you)
    return "action"


async def _action(game: State) -> str:
    you = game.active
    if you is None or you.eliminated or turn_is_cut_short(game):
        return "turn ends"
    prompt = f"What does {you.name} do?"
    if await take_one(you, prompt, turn_offers(you), _ACTION, _END_TURN, at_rest=True):
        return _after_an_action(game)
    return "turn ends"


async def _action_again(game: State, asked: Decision) -> str:
    """Bots try thousands of options on copies, so this makes only the offer that is chosen, and not the whole menu."""
    option = asked.options[await ask(asked)]
    if option == _END_TURN:
        return "turn ends"
    await turn_offer(game.seats[asked.seat], option).take()
    return _after_an_action(game)


def _after_an_action(game: State) -> str:
    return "turn window" if len(game.investigators) > 1 else "action"


async def _turn_ends(game: State) -> str:
    you = game.active
    if you is not None and not you.eliminated:
        forfeit_actions(you)
        await _end(TurnEnds(you, you), Period.TURN)
    else:
        lasting.end_period(game, Period.TURN)
    game.active = None
    return "next turn"


async def _investigation_ends(game: State) -> str:
    if not await _end_phase(game):
        return "enemy"
    _reset_turns(game)
    return "investigation"


def _reset_turns(game: State) -> None:
    for you in game.investigators:
        reset_actions(you)


async def _enemy(game: State) -> str:
    if not await _begin_phase(game, Phase.ENEMY):
        return "upkeep"
    await hunter.move_hunters(game)
    return "enemy window"


async def _enemy_attacks(game: State) -> str:
    for you in game.investigators:
        # With no attack, the window would be the very one that has just closed.
        if enemy_phase_threats(you):
            await enemy_phase_attacks(you)
            await player_window(game, f"after the attacks on {you.name}")
    return "enemy" if await _end_phase(game) else "upkeep"


async def _upkeep(game: State) -> str:
    if await _begin_phase(game, Phase.UPKEEP):
        return "upkeep window"
    _reset_turns(game)  # A turn brings its own actions, with or without an upkeep phase.
    return await _end_round(game)


async def _refresh(game: State) -> str:
    _reset_turns(game)
    exhausted = [card for card in game.cards_in_play() if card.exhausted and can_ready(card)]
    if exhausted:
        await _framework(game, _ready_all(exhausted))
    for you in game.investigators:
        drawing = happen(UpkeepDraw(you, you), _draw_for_upkeep) if is_heard(game, UpkeepDraw) else draw(you)
        await _framework(game, drawing)
    for you in game.investigators:
        if UpkeepIncome.would not in game.index or await happen(UpkeepIncome(you, you)):
            gain_resources(you, 1 + stats.UPKEEP_RESOURCES.total(you), to_pool=True)
    for you in game.investigators:
        if exceeds_hand_size(you):
            await _framework(game, check_hand_size(you))
    return "upkeep" if await _end_phase(game) else await _end_round(game)


async def _end_round(game: State) -> str:
    await _end(RoundEnds(game.lead, None), Period.ROUND)
    lasting.end_period(game, _PHASE)  # The round's end is still part of the upkeep phase.
    for you in game.seats:
        you.performed = you.last_action = ()
    return "mythos"


async def _ready_all(exhausted: list[Card]) -> None:
    cards = [card for card in exhausted if not card.is_swarm_card and await lets_ready(card)]
    if cards:
        note(cards[0].game, "ready", "Readied: {}.", cards)
    for card in cards:
        ready(card)


async def _draw_for_upkeep(event: UpkeepDraw) -> None:
    if event.you is not None:
        await draw(event.you)


_STEPS: Final[dict[str, Callable[[State], Awaitable[str]]]] = {
    "setup": _set_up,
    "mythos": _mythos,
    "mythos window": _window("before the mythos phase ends", then="mythos ends"),
    "mythos ends": _mythos_ends,
    "investigation": _investigation,
    "investigation window": _window("before the first turn", then="next turn"),
    "next turn": _next_turn,
    "turn window": _turn_window,
    "action": _action,
    "turn ends": _turn_ends,
    "investigation ends": _investigation_ends,
    "enemy": _enemy,
    "enemy window": _window("before enemies attack", then="enemy attacks"),
    "enemy attacks": _enemy_attacks,
    "upkeep": _upkeep,
    "upkeep window": _window("before cards are readied", then="refresh"),
    "refresh": _refresh,
}
STEP_NAMES: Final = frozenset({*_STEPS, OVER})
