"""The one way to drive a campaign, for people, bots and tests alike."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import Self, Unpack

from arkham.campaign import corrections, flow, games, history, meetings, roster, saves, upgrades
from arkham.campaign.asking import WAITING
from arkham.campaign.errors import CampaignError
from arkham.campaign.guide import Letter, Result, find_guide
from arkham.campaign.ledger import Ledger
from arkham.campaign.state import CampaignState, Current, Member, Side, StoryLine
from arkham.campaign.storage import SaveFile
from arkham.catalog.campaigns import campaign_of, scenario_facts
from arkham.catalog.names import fold
from arkham.content import find_scenario
from arkham.decks import Deck, load_deck
from arkham.game.game import Game
from arkham.game.outcome import Outcome
from arkham.game.starting import Plan, read_difficulty, starting_state
from arkham.game.timeline import Timeline
from arkham.kernel import Decision, IllegalChoiceError, Option, Randomness, seed_or_random
from arkham.rules.state import State
from arkham.rules.terms import Token

_LONGEST_CODE = 40


class Stage(StrEnum):
    """What a campaign is waiting for."""

    INVESTIGATORS = auto()
    READY = auto()
    GAME = auto()
    TABLE = auto()
    QUESTION = auto()
    WAITING = auto()
    OVER = auto()


_WAITS_FOR = {
    Stage.INVESTIGATORS: "investigators are still to be chosen",
    Stage.READY: "no scenario has begun",
    Stage.GAME: "a scenario is being played",
    Stage.TABLE: "a scenario is being played at the table, and its result is still to be recorded",
    Stage.QUESTION: "a question is still to be answered",
    Stage.WAITING: "the other group's message is still to come",
    Stage.OVER: "the campaign is over",
}


class Campaign:
    """Make one with `new` or `load`, and do what its `stage` asks. A step that is refused changes nothing."""

    def __init__(self, saved: saves.Saved, file: SaveFile | None = None) -> None:
        self.notices: list[str] = []
        """What loading had to put right."""
        self.notes = dict(saved.notes)
        """Kept in the save for whoever hosts it: whom a bot plays, say."""
        self._history = saved.history
        self._game = None if saved.game is None else Game(saved.game)
        """The last one is kept until the next begins, so that undo can go back into it."""
        self._file = file
        self._head = ""
        try:
            self._move_to(saved.state)
        except IllegalChoiceError:
            self.notices.append("The guide no longer takes the last answers given, so its questions start again.")
            self._move_to(saved.state.model_copy(update={"answers": []}))

    @classmethod
    def new(
        cls,
        name: str,
        *,
        difficulty: str = "standard",
        seed: int | None = None,
        group: str | None = None,
        code: str | None = None,
    ) -> Self:
        """Read the prologue. With `group`, keep only side "A" or "B"; the other group gives the same `code`."""
        guide, level = find_guide(name), read_difficulty(difficulty)
        state = CampaignState(name=guide.name, difficulty=level, seed=seed_or_random(seed), sides={})
        for letter in guide.sides:
            bag = tuple(map(Token, campaign_of(guide.scenarios(letter)[0]).bags[level]))
            state.sides[letter] = Side(letter=letter, title=guide.title_of(letter), starting_bag=bag)
        if group is not None:
            if len(guide.sides) == 1:
                raise CampaignError(f"{guide.title} has one side, so two groups cannot share it.")
            side = roster.find_side(state, group)
            state.sides, state.code = {side.letter: side}, secrets.token_hex(3) if code is None else fold(code)
            if not 0 < len(state.code) <= _LONGEST_CODE:
                raise CampaignError(f"The groups' code must have 1 to {_LONGEST_CODE} letters or digits.")
        elif code is not None:
            raise CampaignError("A code is for two groups, so say which side is yours too.")
        return cls(saves.Saved(state, []))

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Open a save, or its backup if it is damaged. Every later step is saved there."""
        file = SaveFile(Path(path))
        saved, notice = file.read(saves.loads)
        campaign = cls(saved, file)
        last_line = campaign.game.log(0)[-1:] if campaign.game else []
        campaign.notices += filter(None, [notice, *(line.text for line in last_line if line.kind == "notice")])
        campaign._conclude_game()
        return campaign

    def save(self, path: str | Path | None = None) -> None:
        """Given a path, save there now and after every later step."""
        file = self._file if path is None or Path(path) == self.path else SaveFile(Path(path))
        # A first file is tried again at each step, but one that works is not given up for one that does not.
        self._file = self._file or file
        if file is not None:
            self._head = self._head or saves.head(self._settled, self._history)
            file.write(saves.dumps(self._head, None if self._game is None else self._game._timeline, self.notes))
            self._file = file

    # What it holds

    @property
    def path(self) -> Path | None:
        return None if self._file is None else self._file.path

    @property
    def name(self) -> str:
        return self._now.name

    @property
    def title(self) -> str:
        return self._now.guide.title

    @property
    def difficulty(self) -> str:
        return self._now.difficulty.value

    @property
    def code(self) -> str | None:
        """What two groups share. None for one group."""
        return self._now.code

    @property
    def sides(self) -> dict[Letter, Side]:
        """A copy of each side's log, tallies, bag, investigators and results."""
        return self._now.copy_all().sides

    @property
    def story(self) -> list[StoryLine]:
        """All that has been told and done between games."""
        return [line.model_copy() for line in self._now.story]

    @property
    def result(self) -> Result | None:
        return self._settled.result

    @property
    def epilogue(self) -> int | None:
        return self._settled.epilogue

    @property
    def stage(self) -> Stage:
        state = self._settled
        if self._question is not None:
            return Stage.WAITING if self._question.kind == WAITING else Stage.QUESTION
        if state.current is not None:
            return Stage.GAME if state.current.part == "game" else Stage.TABLE
        if state.result is not None:
            return Stage.OVER
        return Stage.INVESTIGATORS if flow.vacancies(state) else Stage.READY

    @property
    def vacancies(self) -> list[tuple[Letter, str | None]]:
        """A side, and the lost investigator to replace; or None, if that side has nobody."""
        return [(side.letter, lost.name if lost else None) for side, lost in flow.vacancies(self._settled)]

    @property
    def scenarios(self) -> dict[Letter, str]:
        """By side, the scenario that has begun, or else those of the next number that are still to be played."""
        current = self._settled.current
        return self._settled.due() if current is None else {current.side: current.scenario}

    @property
    def game(self) -> Game | None:
        return self._game if self.stage is Stage.GAME else None

    @property
    def decision(self) -> Decision | None:
        """The game's, or the campaign's own question."""
        if self.game is not None:
            return self.game.decision
        return self._question if self.stage is Stage.QUESTION else None

    # Investigators

    def seat(
        self, decks: Sequence[Deck | str | Path], decks_b: Sequence[Deck | str | Path] = (), *, at_random: bool = False
    ) -> list[str]:
        """Choose the first investigators, and return any warnings about their decks.

        With two sides, `decks` are side A's. `at_random` tosses a coin for which of each player's two goes where.
        """
        lists = [[_deck(deck) for deck in given] for given in (decks, decks_b) if given]
        with self._step("choosing investigators", Stage.INVESTIGATORS) as state:
            if any(side.members for side in state.sides.values()):
                raise CampaignError("The first investigators are chosen already. Another can join.")
            if len(lists) != len(state.sides):
                wanted = "each of its two sides" if len(state.sides) > 1 else "one side"
                raise CampaignError(f"This campaign needs decks for {wanted}.")
            if at_random:
                _toss(lists, Randomness(state.seed))
            sides = zip(state.sides.values(), lists, strict=True)
            return [warning for side, given in sides for warning in roster.admit(state, side, given)]

    def join(self, deck: Deck | str | Path, side: str | None = None) -> list[str]:
        """Bring in a new investigator, in the place of a lost one if there is one. Returns any warnings."""
        wanted = _deck(deck)
        with self._step("a new investigator", Stage.INVESTIGATORS, Stage.READY) as state:
            vacant = {letter for letter, _ in self.vacancies}
            side = vacant.pop() if side is None and len(vacant) == 1 else side
            return roster.admit(state, roster.find_side(state, side), [wanted])

    def leave(self, investigator: str) -> None:
        """Their player sits out: until `rejoin`, or instead of replacing them."""
        with self._step("a player leaving", Stage.INVESTIGATORS, Stage.READY) as state:
            roster.leave(state, *roster.find_member(state, investigator))

    def rejoin(self, investigator: str) -> None:
        with self._step("a player coming back", Stage.INVESTIGATORS, Stage.READY) as state:
            roster.rejoin(state, *roster.find_member(state, investigator))

    def give_up(self) -> None:
        """Lose the campaign, as the rules say when no investigator is left to choose."""
        with self._step("giving up", Stage.INVESTIGATORS, Stage.READY) as state:
            state.result = "lost"
            state.story.append(StoryLine(kind="story", text="Nobody is left to carry on."))

    def investigator(self, name: str | None = None) -> Member:
        """A copy of one investigator's record, by any part of their name."""
        return roster.find_member(self._now, name)[1].model_copy(deep=True)

    def quote(
        self,
        investigator: str | None = None,
        deck: Deck | str | Path | None = None,
        *,
        add: Sequence[str] = (),
        remove: Sequence[str] = (),
    ) -> upgrades.Quote:
        """Price and check a whole new deck, or single cards added and removed, without changing anything."""
        side, member = roster.find_member(self._settled, investigator)
        if deck is not None and (add or remove):
            raise CampaignError("Give either a whole deck or single cards, not both.")
        wanted = upgrades.swapped(member, add, remove) if deck is None else _deck(deck)
        return upgrades.quote(side, member, wanted, self._settled.seed)

    def upgrade(
        self,
        investigator: str | None = None,
        deck: Deck | str | Path | None = None,
        *,
        add: Sequence[str] = (),
        remove: Sequence[str] = (),
    ) -> upgrades.Quote:
        """Make the change that `quote` prices. It can be revised until the investigator's next scenario."""
        quote = self.quote(investigator, deck, add=add, remove=remove)
        with self._step("an upgrade", *Stage) as state:
            if state.current is not None:
                raise CampaignError("Decks are upgraded between scenarios, and one has begun.")
            side, member = roster.find_member(state, investigator)
            upgrades.buy(Ledger(state, side, ""), member, quote)
        return quote

    # Scenarios

    def begin(self, scenario: str | None = None, *, table: bool = False, lead: str | None = None) -> None:
        """Start the next scenario, named by title, number or side; in the engine, or with real cards."""
        side, name = self._due(scenario)
        game = None if table else Game(Timeline.begin(_with_log(*self._plan(side, name, lead))))
        with self._step(f"beginning {scenario_facts(name).title}", Stage.READY) as state:
            state.current = Current(side=side.letter, scenario=name, part="set-up" if table else "game")
            _announce(state, state.sides[side.letter], name)
            self._game = game

    def choose(self, option: Option | str) -> None:
        """Answer the `decision` with an option, or with its key."""
        if self.game is not None:
            self.game.choose(option)
            self.keep(self.game)
            return
        self._require(Stage.QUESTION)
        key = option if isinstance(option, str) else option.key
        with self._step(f"the answer to: {self._question and self._question.prompt}", Stage.QUESTION) as state:
            state.answers.append(key)

    def keep(self, game: Game) -> None:
        """After making choices directly on `game`, or on a fork of it, save them and take in any outcome."""
        if game is not self._game or game.outcome is None:
            self._require(Stage.GAME)
            self._game = game
        self._conclude_game()
        self.save()

    def report(self) -> None:
        """The scenario at the table is over: go on to the questions about how it went."""
        with self._step("ending the scenario", Stage.TABLE) as state:
            state.current = state.current and state.current.model_copy(update={"part": "ending"})

    def plan(self, scenario: str | None = None) -> tuple[Plan, int]:
        """For the simulator: what `begin` would set up, and its seed."""
        return self._plan(*self._due(scenario), None)

    def record(self, outcome: Outcome) -> None:
        """Take the outcome of a scenario that is due, and that this side's investigators played without `begin`."""
        side, name = self._due(outcome.scenario)
        if {result.name for result in outcome.investigators} != {member.name for member in side.party}:
            raise CampaignError(f"That game was not played by the investigators of {side.title}.")
        with self._step(f"the result of {scenario_facts(name).title}", Stage.READY) as state:
            _announce(state, state.sides[side.letter], name)
            games.take_outcome(state, state.sides[side.letter], outcome)
            self._game = None

    # Two groups

    def message(self, number: int | None = None) -> str:
        """The text to send to the other group: the latest, or an earlier one that went astray."""
        sent = self._now.sent
        if self.code is None:
            raise CampaignError("This campaign is not played by two groups, so it sends no messages.")
        if not sent:
            raise CampaignError("There is nothing to send until you have reached the first interlude.")
        if number is not None and not 1 <= number <= len(sent):
            raise CampaignError(f"There is no message {number}: the latest is {len(sent)}.")
        return meetings.dumps(sent[(number or 0) - 1])

    def receive(self, message: str | bytes) -> None:
        """Take the other group's message. One that is stale, repeated or foreign is refused."""
        incoming = meetings.loads(message)
        with self._step("receiving a message", *Stage) as state:
            meetings.accept(state, incoming)

    # Putting things right

    def correct(self, side: str | None = None, **changes: Unpack[corrections.SideCorrection]) -> list[str]:
        """Change a side's log, tallies or bag by hand. Returns any warnings."""
        with self._correction() as state:
            return corrections.correct_side(Ledger(state, roster.find_side(state, side), corrections.WHY), changes)

    def correct_investigator(self, name: str | None = None, **changes: Unpack[corrections.MemberCorrection]) -> None:
        """Change experience, trauma or cards by hand, as a card played at a real table may require."""
        with self._correction() as state:
            side, member = roster.find_member(state, name)
            corrections.correct_member(Ledger(state, side, corrections.WHY), member, changes)

    def undo(self, *, whole_game: bool = False) -> str | None:
        """Take back the last step, in a game or between games, and say what it was. None if there is none.

        With `whole_game`, a game in progress is taken back to before it began.
        """
        if self.game is not None and not whole_game and self.game.undo():
            self.save()
            return "the last choice in the game"
        if not self._history:
            return None
        back = history.way_back(self._settled, self._history, self._game)
        if back.reopens_game and self._game is not None:
            self._game.undo()
        del self._history[-back.steps :]
        self._move_to(back.state)
        self.save()
        return back.label

    def _move_to(self, state: CampaignState) -> None:
        self._settled, self._now, self._question = flow.advance(state)
        self._head = ""

    def _require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise CampaignError(f"That cannot be done now: {_WAITS_FOR[self.stage]}.")

    @contextmanager
    def _step(self, label: str, *stages: Stage) -> Iterator[CampaignState]:
        """Changes are made to a copy, which is kept only if they all succeed."""
        self._require(*stages)
        before, state = self._settled, self._settled.copy_all()
        yield state
        self._commit(label, before, state)
        self.save()

    def _commit(self, label: str, before: CampaignState, state: CampaignState) -> None:
        self._move_to(state)
        self._history.append(history.reversal(label, before, self._settled))

    @contextmanager
    def _correction(self) -> Iterator[CampaignState]:
        if self._settled.answers:
            raise CampaignError("Finish the questions or the interlude at hand first, or undo your answers.")
        with self._step("a correction", *set(Stage) - {Stage.GAME}) as state:
            yield state

    def _conclude_game(self) -> None:
        current = self._settled.current
        if current is not None and self.game is not None and (outcome := self.game.outcome) is not None:
            state = self._settled.copy_all()
            games.take_outcome(state, state.sides[current.side], outcome)
            self._commit(f"the end of {scenario_facts(current.scenario).title}", self._settled, state)

    def _due(self, scenario: str | None) -> tuple[Side, str]:
        self._require(Stage.READY)
        due = self._settled.due()
        by_side = scenario is not None and scenario.upper() in self._settled.guide.sides
        wanted = None if scenario is None or by_side else find_scenario(scenario).name
        for letter, name in due.items():
            if scenario is None or name == wanted or letter == scenario.upper():
                return self._settled.sides[letter], self._ready(self._settled.sides[letter], name)
        titles = " or ".join(scenario_facts(name).title for name in due.values())
        raise CampaignError(f"{scenario!r} is not due. Next is {titles}.")

    def _ready(self, side: Side, scenario: str) -> str:
        for member in side.party:
            if member.deck.exiled and (
                problems := upgrades.quote(side, member, member.deck, self._settled.seed).problems
            ):
                raise CampaignError(f"{member.name} must first replace exiled cards: {' '.join(problems)}")
        return scenario

    def _plan(self, side: Side, scenario: str, lead: str | None) -> tuple[Plan, int]:
        member = None if lead is None else roster.find_member(self._settled, lead)[1]
        if member is not None and member not in side.party:
            raise CampaignError(f"{member.name} is not playing {scenario_facts(scenario).title}.")
        return games.plan_for(self._settled, side, scenario, member), games.seed_for(self._settled, scenario)


def _deck(deck: Deck | str | Path) -> Deck:
    return deck if isinstance(deck, Deck) else load_deck(deck)


def _toss(lists: list[list[Deck]], random: Randomness) -> None:
    if len(lists) != 2 or len(lists[0]) != len(lists[1]):
        raise CampaignError("To share decks out at random, each player needs one for each of two sides.")
    for player in range(len(lists[0])):
        if random.below("sides", 2):
            lists[0][player], lists[1][player] = lists[1][player], lists[0][player]


def _announce(state: CampaignState, side: Side, scenario: str) -> None:
    facts = scenario_facts(scenario)
    Ledger(state, side, "").tell(f"Scenario {facts.number}: {facts.title}", "heading")


def _with_log(plan: Plan, seed: int) -> State:
    state = starting_state(plan, seed)
    state.log = []
    return state
