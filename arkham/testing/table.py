"""Laying out a position, and running the framework over it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NoReturn, Unpack

from arkham.catalog import CardType
from arkham.content import find_scenario
from arkham.game.background import Background, settled_bag, settled_record, settled_tallies
from arkham.game.game import Game
from arkham.game.looking import look
from arkham.game.outcome import Outcome, outcome_of
from arkham.game.view import View
from arkham.kernel import Decision, Randomness
from arkham.rules import piles, tokens, values
from arkham.rules.cards import NO_ONE, Card, Investigator
from arkham.rules.engagement import pack
from arkham.rules.keywords import massive
from arkham.rules.rounds import begin_turn, play_steps
from arkham.rules.setup import add_investigator
from arkham.rules.state import State
from arkham.rules.terms import (
    ATTACHED,
    DECK,
    DISCARD,
    ENCOUNTER_DECK,
    ENEMIES,
    HAND,
    LOCATIONS,
    PLAY_AREA,
    TABLE,
    Difficulty,
    Phase,
    Zone,
)
from arkham.testing import practice
from arkham.testing.handing_over import as_game
from arkham.testing.runner import Runner
from arkham.testing.seat import Seat, Step, Tokens, as_card, as_tokens

_PHASES = {
    "mythos": ("mythos", "investigation"),
    "enemy": ("enemy", "upkeep"),
    "upkeep": ("upkeep", "mythos"),
}


class Table:
    """It starts in round 1, in the first-seated investigator's turn, with a blank act, agenda and scenario card.

    Placing cards triggers nothing. Player windows and the commit step are passed unless a step says otherwise; any
    other prompt must be answered, and every token that is drawn must have been named.
    """

    def __init__(self, seed: int = 0) -> None:
        self.game = game = State(practice.Practice(), Difficulty.STANDARD, Randomness(seed))
        self._runner = Runner(game, seed)
        self.seats: list[Seat] = []
        game.round, game.phase, game.step = 1, Phase.INVESTIGATION, "action"
        tokens.put(game, tokens.CHAOS_BAG, *practice.BAG)
        for blank in (practice.SCENARIO_CARD, practice.AGENDA, practice.ACT):
            piles.create(game, blank, TABLE)
        self.stack_encounters(*[practice.NOTHING.name] * 12)

    # Laying out.

    def seat(
        self,
        investigator: str,
        *,
        at: Card | str | None = None,
        hand: Sequence[str] = (),
        in_play: Sequence[str] = (),
        deck: Sequence[str] = (),
        deck_size: int = 20,
        discard: Sequence[str] = (),
        bonded: Sequence[str] = (),
        resources: int = 5,
        clues: int = 0,
        damage: int = 0,
        horror: int = 0,
    ) -> Seat:
        """Seat an investigator, by default at the first location. `deck` is its top, above enough "Filler" cards."""
        you = add_investigator(self.game, practice.find_face(investigator))
        you.resources, you.clues, you.damage, you.horror = resources, clues, damage, horror
        you.at = self.game.locations[0] if at is None and self.game.locations else self._place(at or practice.ROOM.name)
        if you.seat == 0:
            self.game.active, you.had_turn = you, True
        seat = Seat(self._runner, you)
        stacked = [*deck, *[practice.FILLER.name] * (deck_size - len(deck))][::-1]
        for zone, names in (
            (HAND, hand),
            (PLAY_AREA, in_play),
            (DECK, stacked),
            (DISCARD, discard),
            (Zone.BONDED, bonded),
        ):
            for name in names:
                seat.give(name, zone)
        self.seats.append(seat)
        return seat

    def location(self, name: str, *, clues: int = 0, revealed: bool = True) -> Card:
        """Put a location into play. It connects by its printed symbols."""
        card = self.set_aside(name)
        piles.place(card, LOCATIONS)
        if revealed:
            piles.turn_over(card)
        card.clues = clues
        return card

    def spawn(
        self,
        name: str,
        *,
        engaged_with: Seat | None = None,
        at: Card | str | None = None,
        swarm: int = 0,
        damage: int = 0,
        exhausted: bool = False,
        bearer: Seat | None = None,
    ) -> Card:
        """Place an enemy, by default at the first investigator's location. Its swarm comes from that deck."""
        near = (engaged_with or self.seats[0]).card
        enemy = self.set_aside(name)
        if enemy.face.is_weakness:
            enemy.owner = near if bearer is None else bearer.card
        piles.place(enemy, ENEMIES)
        enemy.damage = damage
        for card in near.deck[:swarm]:
            piles.place(card, ENEMIES, host=enemy, face=enemy.face)
        for member in pack(enemy):
            member.at = near.at if at is None else self._place(at)
            member.exhausted = exhausted
            member.engaged = near if engaged_with is not None and massive.fits_threat_area(enemy) else None
        return enemy

    def attach(self, name: str, to: Card | Seat, *, owner: Seat | None = None) -> Card:
        card = self.set_aside(name) if owner is None else owner.give(name, DISCARD)
        piles.place(card, ATTACHED, card.owner if card.face.is_player_type else None, host=as_card(to))
        return card

    def set_aside(self, name: str) -> Card:
        return piles.create(self.game, practice.find_face(name), Zone.SET_ASIDE)

    def on_table(self, name: str) -> Card:
        """Put a card beside the agenda. An act, agenda or scenario card takes the place of the current one."""
        card = self.set_aside(name)
        if card.facts.type in (CardType.ACT, CardType.AGENDA, CardType.SCENARIO):
            for old in [old for old in self.game.piles[TABLE] if old.facts.type is card.facts.type]:
                piles.place(old, Zone.REMOVED)
        piles.place(card, TABLE)
        return card

    def stack_encounters(self, *names: str) -> list[Card]:
        """Put new cards on the encounter deck, the first on top. Below them it holds cards called "Nothing"."""
        cards = [self.set_aside(name) for name in names]
        for card in reversed(cards):
            card.seen_by = NO_ONE
            piles.place(card, ENCOUNTER_DECK)
        return cards

    def set_up(self, scenario: str, difficulty: str = "standard", background: Background | None = None) -> None:
        """Swap the practice scenario for a real one, and run its set-up, but not opening hands. Seat everyone first."""
        game = self.game
        for card in game.piles[TABLE] + game.locations + game.encounter_deck:
            piles.place(card, Zone.REMOVED)
        for you in game.investigators:
            you.at = None
        game.scenario = real = find_scenario(scenario)
        background, game.difficulty = background or Background(), Difficulty(difficulty)
        game.record = settled_record(background, real.facts, [you.name for you in game.seats])
        game.tallies, game.bags[tokens.CHAOS_BAG] = settled_tallies(background, real.facts), ()
        tokens.put(game, tokens.CHAOS_BAG, *settled_bag(background, real.facts, game.difficulty))

        async def lay_out() -> None:
            game.round, game.phase, game.active = 0, Phase.SETUP, None
            await game.scenario.set_up(game)
            game.round, game.phase, game.active = 1, Phase.INVESTIGATION, game.lead

        self._runner.run(lay_out)

    def put(self, seat: Seat, at: Card | str) -> None:
        """Set an investigator down at a location, with their enemies, and reveal it. Nothing is triggered."""
        place = seat.card.at = self._place(at)
        for enemy in self.game.enemies:
            if enemy.engaged is seat.card:
                enemy.at = place
        if not place.revealed:
            piles.turn_over(place)
            place.clues += values.clue_value(place)

    def rig(self, token: Tokens, bag: str = tokens.CHAOS_BAG) -> None:
        self.game.rigged[bag] = self.game.rigged.get(bag, ()) + as_tokens(token)

    def _place(self, named: Card | str) -> Card:
        if isinstance(named, Card):
            return named
        return next(
            (card for card in self.game.locations if card.face is practice.find_face(named)), None
        ) or self.location(named)

    # The framework.

    def phase(self, name: str, **step: Unpack[Step]) -> None:
        """Resolve a whole "mythos", "enemy" or "upkeep" phase. Afterwards it is nobody's turn."""
        self._steps(*_PHASES[name], step)

    def begin_investigation_phase(self, **step: Unpack[Step]) -> None:
        self._steps("investigation", "investigation window", step)

    def end_investigation_phase(self, **step: Unpack[Step]) -> None:
        self._steps("investigation ends", "enemy", step)

    def end_turn(self, **step: Unpack[Step]) -> None:
        self._steps("turn ends", "next turn", step, active=self.game.active)

    def begin_turn(self, seat: Seat, **step: Unpack[Step]) -> None:
        """Begin a turn, with whatever actions the investigator has."""
        self.game.phase = Phase.INVESTIGATION
        seat.expect(step)
        self._runner.run(lambda: begin_turn(seat.card))

    def run(self, effect: Callable[[], object], **step: Unpack[Step]) -> None:
        """Resolve any routine as an effect of the scenario: `table.run(lambda: do.advance_act(table.game))`."""
        self.seats[0].undergo(effect, **step)

    def resume(self, **step: Unpack[Step]) -> None:
        """Go on from a pause, passing windows again."""
        self.seats[0].expect(step)
        self._runner.resume()

    def _steps(self, first: str, until: str, step: Step, active: Investigator | None = None) -> None:
        self._runner.expect_no_prompt()
        self.game.step, self.game.active = first, active
        self.seats[0].expect(step)
        self._runner.run(lambda: play_steps(self.game, until))

    # Looking.

    @property
    def prompt(self) -> Decision | None:
        return self._runner.decision

    @property
    def labels(self) -> list[str]:
        """The open prompt's options, if there is one."""
        return [] if self.prompt is None else [option.label for option in self.prompt.options]

    @property
    def log(self) -> list[str]:
        """The log as everyone knows it."""
        return [entry.text for entry in self.game.log or ()]

    @property
    def last_test(self) -> tuple[bool, int, int]:
        """Whether the last test to be decided succeeded, its skill value, and its difficulty."""
        verdicts = [entry.figures for entry in self.game.log or () if entry.kind == "verdict"]
        if not verdicts:
            self._runner.fail("no test has been decided")
        succeeded, value, difficulty = verdicts[-1]
        return bool(succeeded), value, difficulty

    @property
    def outcome(self) -> Outcome | None:
        """None until a real scenario has ended. The practice one has only `game.resolution`."""
        return None if isinstance(self.game.scenario, practice.Practice) else outcome_of(self.game)

    def find(self, name: str) -> Card:
        """The first card of this name, looked for in play first."""
        code = practice.find_face(name).code
        found = [card for card in self.game.cards if card.face.code == code and not card.is_swarm_card]
        if not found:
            self._runner.fail(f"there is no {name}")
        return max(found, key=lambda card: card.in_play)

    def view(self, seat: Seat) -> View:
        return look(self.game, seat.card.seat)

    def finish(self) -> None:
        """Fail if a prompt is open, or a named token was never drawn."""
        self._runner.finish()

    def report(self, problem: str) -> str:
        """The problem, followed by the open prompt, the stack and the log."""
        return self._runner.report(problem)

    def fail(self, problem: str) -> NoReturn:
        """Raise an AssertionError with that report."""
        self._runner.fail(problem)

    def as_game(self) -> Game:
        """A real game that goes on from this position, with tokens left to chance. No prompt may be open."""
        self._runner.expect_no_prompt()
        return as_game(self.game)
