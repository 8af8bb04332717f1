"""One investigator's side of the test table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias, TypedDict, Unpack

from arkham.kernel import Decision, Option
from arkham.rules import piles, tokens
from arkham.rules.actions.basic import turn_offers
from arkham.rules.cards import NO_ONE, Card, Investigator
from arkham.rules.drawing import draw, draw_encounter
from arkham.rules.frames import perform
from arkham.rules.harm import deal
from arkham.rules.keywords import uses
from arkham.rules.offers import Offer, as_options
from arkham.rules.script import Script
from arkham.rules.skilltests.steps import make_test
from arkham.rules.terms import DECK, ENCOUNTER_DECK, HAND, LIMBO, PLAY_AREA, THREAT_AREA, Skill, Token, Zone
from arkham.rules.timing import as_effect
from arkham.rules.windows import window_offers
from arkham.testing.practice import find_face
from arkham.testing.runner import Runner

Named: TypeAlias = "Card | Seat | str"
"""A card, an investigator's seat, or a title."""
Tokens: TypeAlias = int | str | Sequence[int | str]


class Step(TypedDict, total=False):
    """What any step may say about the tests that it leads to."""

    token: Tokens
    """The next chaos tokens: `0`, `-2`, `"skull"`, or a list."""
    commit: Sequence[Named]
    """Cards that this investigator commits to the next test."""
    pause: bool
    """Stop at player windows and the commit step, until `Table.resume`."""


def as_tokens(named: Tokens) -> tuple[Token, ...]:
    listed = [named] if isinstance(named, int | str) else named
    return tuple(Token(f"{token:+}" if isinstance(token, int) and token else str(token)) for token in listed)


def as_card(named: Card | Seat) -> Card:
    return named.card if isinstance(named, Seat) else named


class Seat:
    """Reads and sets like the `Investigator` behind it: `tony.resources`, `tony.hand`, `tony.damage = 3`."""

    card: Investigator
    _runner: Runner

    def __init__(self, runner: Runner, card: Investigator) -> None:
        vars(self).update(_runner=runner, card=card)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.card, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.card, name, value)

    def give(self, name: str, zone: Zone | str = HAND) -> Card:
        """Put a new card in one of this investigator's zones, with no event. In a deck it goes on top."""
        printed, zone = find_face(name), Zone(zone)
        is_theirs = printed.facts.encounter_set is None
        if zone is PLAY_AREA and not printed.is_asset:
            zone = THREAT_AREA
        card = piles.create(self.card.game, printed, LIMBO, self.card if is_theirs else None)
        card.seen_by = NO_ONE
        piles.place(card, zone, self.card)
        if card.in_play:
            uses.supply(card)
        return card

    def find(self, name: str) -> Card:
        """A card of this investigator's, looked for in play first."""
        you = self.card
        theirs = [
            card
            for card in you.game.cards
            if you in (card.holder, card.owner) and card.printed.code == find_face(name).code
        ]
        if not theirs:
            self._runner.fail(f"{you.name} has no {name}")
        return max(theirs, key=lambda card: (card.in_play, card.zone is HAND))

    # Actions, abilities and cards. Each is refused unless the rules offer it.

    def investigate(self, **step: Unpack[Step]) -> None:
        self._take("investigate", None, None, None, step)

    def move(self, to: Named, **step: Unpack[Step]) -> None:
        self._take("move", None, to, None, step)

    def draw(self, **step: Unpack[Step]) -> None:
        self._take("draw", None, None, None, step)

    def gain_resource(self, **step: Unpack[Step]) -> None:
        self._take("resource", None, None, None, step)

    def fight(self, enemy: Named, **step: Unpack[Step]) -> None:
        self._take("fight", None, enemy, None, step)

    def evade(self, enemy: Named, **step: Unpack[Step]) -> None:
        self._take("evade", None, enemy, None, step)

    def engage(self, enemy: Named, **step: Unpack[Step]) -> None:
        self._take("engage", None, enemy, None, step)

    def play(self, card: Named, target: Named | None = None, how: str | None = None, **step: Unpack[Step]) -> None:
        """`how` is for a manner other than the printed one, such as "with Fence (fast)"."""
        self._take("play", card, target, how, step)

    def play_elsewhere(self, card: Named, **step: Unpack[Step]) -> None:
        self._take("play elsewhere", card, None, None, step)

    def use(self, card: Named, target: Named | None = None, ability: str | None = None, **step: Unpack[Step]) -> None:
        """Trigger an ability, or pick it at a prompt. `ability` is its name in the script, if the card has several."""
        self._take("use", card, target, ability, step)

    def commit(self, card: Named) -> None:
        self._take("commit", card, None, None, {})

    def can(
        self, kind: str, card: Named | None = None, target: Named | None = None, ability: str | None = None
    ) -> bool:
        """Whether an option is on offer now: `can("play", "Dodge")`, `can("fight", target=rats)`."""
        return bool(self.options(kind, card, target, ability))

    def options(
        self,
        kind: str | None = None,
        card: Named | None = None,
        target: Named | None = None,
        ability: str | None = None,
    ) -> list[Option]:
        """What is on offer now: everything, or the options of one kind that fit the rest."""
        decision = self._runner.decision
        if decision is not None and decision.seat != self.card.seat:
            self._runner.fail(f"it is not {self.card.name} who is being asked")
        options = self._idle_offers()[1] if decision is None else decision.options
        return [option for option in options if kind is None or self._matches(option, kind, card, target, ability)]

    # Prompts.

    def reach(self) -> Decision:
        """This investigator's prompt. Those who come before them in a window pass."""
        return self._runner.reach(self.card)

    def choose(self, *answers: Card | Seat | Option | str | int) -> None:
        """Answer prompts in turn, each with a card, a number, a label or a part of it, or one of `options()`."""
        for answer in answers:
            if isinstance(answer, Option):
                self._take_matching(answer.__eq__, repr(answer.label), {})
                continue
            options = self._runner.reach(self.card).options
            if isinstance(answer, Card | Seat):
                found = [option for option in options if self._is(option.target, answer)]
            else:
                wanted = str(answer).casefold()
                found = [option for option in options if option.label.casefold() == wanted]
                found = found or [option for option in options if wanted in option.label.casefold()]
            self._runner.answer(self._only(found, options, repr(answer)))

    def decline(self) -> None:
        """Pass, or stop picking."""
        options = self._runner.reach(self.card).options
        self._runner.answer(self._only([o for o in options if o.kind in ("pass", "done")], options, "declining"))

    # Things that happen to the investigator.

    def test(self, skill: Skill | str, difficulty: int, **step: Unpack[Step]) -> None:
        """Make a skill test that has no results of its own. `Table.last_test` has it afterwards."""
        self.undergo(lambda: make_test(Script(self.card, self.card), Skill(skill), difficulty), **step)

    def encounter(self, name: str, **step: Unpack[Step]) -> Card:
        """Draw this card from the encounter deck."""
        game = self.card.game
        card = piles.create(game, find_face(name), Zone.SET_ASIDE)
        card.seen_by = NO_ONE
        piles.place(card, ENCOUNTER_DECK)
        self.expect(step)
        self._runner.run(lambda: draw_encounter(self.card))
        return card

    def draw_card(self, name: str, **step: Unpack[Step]) -> Card:
        """Draw this card from the investigator's own deck, for no action."""
        card = self.give(name, DECK)
        self.undergo(lambda: draw(self.card), **step)
        return card

    def take(self, damage: int = 0, horror: int = 0, **step: Unpack[Step]) -> None:
        self.undergo(lambda: deal(self.card, damage, horror), **step)

    def undergo(self, effect: Callable[[], object], **step: Unpack[Step]) -> None:
        """Resolve any routine as an effect of the scenario."""
        self.expect(step)
        self._runner.run(lambda: as_effect(self.card.game, perform(effect), None, None))

    def expect(self, step: Step) -> None:
        """Name tokens, commits or a pause ahead of a step, even another investigator's."""
        game = self.card.game
        if "token" in step:
            game.rigged[tokens.CHAOS_BAG] = game.rigged.get(tokens.CHAOS_BAG, ()) + as_tokens(step["token"])
        self._runner.commits += [(self.card, partial(self._is_source, card)) for card in step.get("commit", ())]
        self._runner.paused = step.get("pause", self._runner.paused)

    def _take(self, kind: str, card: Named | None, target: Named | None, ability: str | None, step: Step) -> None:
        wanted = " ".join(str(part) for part in (kind, card, target, ability) if part)
        self._take_matching(lambda option: self._matches(option, kind, card, target, ability), wanted, step)

    def _take_matching(self, matches: Callable[[Option], bool], wanted: str, step: Step) -> None:
        runner = self._runner
        offers, options = self._idle_offers() if runner.decision is None else ([], list(self.reach().options))
        option = self._only(list(filter(matches, options)), options, wanted)
        self.expect(step)
        if runner.decision is None:
            runner.run(offers[options.index(option)].take)
        else:
            runner.answer(option)

    def _idle_offers(self) -> tuple[list[Offer], list[Option]]:
        you = self.card
        return as_options(
            turn_offers(you) if you.game.active is you and not you.eliminated else window_offers(you), you.seat
        )

    def _only(self, found: list[Option], options: Sequence[Option], wanted: str) -> Option:
        if len(found) != 1:
            listed = "".join(f"\n  - {option.label}  <{option.key}>" for option in options)
            self._runner.fail(f"{len(found)} of {self.card.name}'s options match {wanted}:{listed}")
        return found[0]

    def _matches(
        self, option: Option, kind: str, card: Named | None, target: Named | None, ability: str | None
    ) -> bool:
        return (
            option.kind == kind
            and (ability is not None or ":with " not in option.key)
            and (card is None or self._is(option.source, card))
            and (target is None or self._is(option.target, target))
            and (ability is None or ability in option.key.replace(">", ":").replace("@", ":").split(":"))
        )

    def _is_source(self, named: Named, option: Option) -> bool:
        return self._is(option.source, named)

    def _is(self, handle: int | None, named: Named) -> bool:
        card = next((card for card in self.card.game.cards if card.handle == handle), None)
        if card is None:
            return False
        if isinstance(named, str):
            return named in (card.name, card.facts.label, card.code)
        wanted = as_card(named)
        # Copies in a hand or a pile are offered as one.
        return card is wanted or (not card.in_play and card.zone is wanted.zone and card.face is wanted.face)
