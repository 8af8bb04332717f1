"""What a person is asked: one decision, or for a skill test, every seat's share of the commit step at once."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from arkham.catalog import catalog
from arkham.game import Game, View
from arkham.game.looking import describe_card
from arkham.game.view import CardView, SkillTestView
from arkham.kernel import Decision, Option
from arkham.session.prompting import PASS
from arkham.session.wording import ability_id, subject, visible_cards

_NEVER_TESTS = ("move", "draw", "resource", "engage", "end turn", "pass", "done", "pick", "say")


class Choice(NamedTuple):
    seat: int
    option: Option
    note: str = ""
    """For a bearer of damage and horror, what it bears and has been assigned."""
    takes_the_rest: bool = False
    """It stands for this option at every point that is left to assign."""

    @property
    def identity(self) -> tuple[int, str, bool]:
        """What stays the same from one menu to the next."""
        return self.seat, self.option.key, self.takes_the_rest


@dataclass
class Menu:
    decision: Decision
    view: View
    cards: dict[int, CardView]
    choices: list[Choice]
    games: dict[int, Game]
    """For each seat that has a say, the game as it will stand at that seat's decision."""
    _previews: dict[Choice, SkillTestView | None] = field(default_factory=dict)

    def choice_for(self, seat: int, option: Option) -> Choice:
        """The choice that takes one of a seat's options, or one that does just the same."""
        wanted = self._likeness(Choice(seat, option))
        return next(choice for choice in self.choices if self._likeness(choice) == wanted)

    def _likeness(self, choice: Choice) -> tuple[object, ...]:
        """Every seat's pass is the one pass, and nobody can tell apart swarm cards that bear the same damage."""
        option = choice.option
        for host in self.view.enemies:
            for card in host.swarm:
                if card.handle == option.target and not card.attachments:
                    key = option.key.replace(f"#{card.handle}", "")
                    return choice.seat, key, host.handle, *sorted(card.tokens.items())
        return (PASS,) if option.key == PASS else choice.identity

    def drop_repeats(self) -> None:
        firsts: dict[tuple[object, ...], Choice] = {}
        for choice in self.choices:
            firsts.setdefault(self._likeness(choice), choice)
        self.choices = list(firsts.values())

    def ability(self, choice: Choice) -> str | None:
        """What a habit can be set for. An action is never taken or passed over unasked."""
        takes_action = any(currency == "actions" for currency, _ in choice.option.cost)
        return None if takes_action else ability_id(choice.option, self.cards)

    def preview(self, choice: Choice) -> SkillTestView | None:
        if choice not in self._previews:
            self._previews[choice] = None
            if choice.option.kind not in _NEVER_TESTS:
                try:
                    self._previews[choice] = self.games[choice.seat].preview(choice.option)
                except Exception:  # noqa: BLE001 - the same fault is reported, with its replay, if the option is taken
                    return None
        return self._previews[choice]

    def why_not(self, handle: int) -> tuple[str, ...]:
        """A card in a hand is asked about on its holder's behalf, if they have a say."""
        for you in self.view.investigators:
            if you.seat in self.games and any(card.handle == handle for card in you.hand):
                return self.games[you.seat].why_not(handle)
        return self.games[self.decision.seat].why_not(handle)


def make_menu(game: Game, decision: Decision, viewer: int, joins: Callable[[int], bool]) -> Menu:
    """`joins` says which other seats may share a screen with this one."""
    view = game.view(viewer)
    menu = Menu(decision, view, _cards_named(decision) | visible_cards(view), [], {decision.seat: game})
    if decision.kind == "commit":
        menu.choices = _all_commits(game, decision, menu.games, joins)
    elif decision.kind == "assign":
        menu.choices = _bearers(game, decision, menu)
    else:
        menu.choices = [Choice(decision.seat, option) for option in decision.options]
    menu.drop_repeats()
    return menu


def _cards_named(decision: Decision) -> dict[int, CardView]:
    """The cards that options name by their codes, which a view lacks if they are in a deck or set aside."""
    found = {}
    for option in decision.options:
        handle, code = subject(option), re.split("[:>@]", f"{option.key}:")[1]
        if handle is not None and code in catalog() and catalog()[code].name in option.label:
            found[handle] = replace(describe_card(code), handle=handle)
    return found


def is_same_step(game: Game, kind: str, log_length: int) -> bool:
    """Passing, or assigning a point, logs nothing; whatever follows the step does."""
    return game.decision is not None and game.decision.kind == kind and not game.log(0, log_length)


def _all_commits(game: Game, first: Decision, games: dict[int, Game], joins: Callable[[int], bool]) -> list[Choice]:
    choices = [Choice(first.seat, option) for option in first.options]
    if not any(joins(seat) for seat in range(4) if seat != first.seat) or not joins(first.seat):
        return choices
    log_length = len(game.log(0))
    while True:
        game = game.fork()
        game.draw_by_hand()  # So that it stops at the bag.
        game.choose(PASS)
        decision = game.decision
        if decision is None or not is_same_step(game, "commit", log_length) or decision.seat in games:
            break
        if joins(decision.seat):
            games[decision.seat] = game
            choices += [Choice(decision.seat, option) for option in decision.options]
    return sorted(choices, key=lambda choice: choice.option.key == PASS)


def _bearers(game: Game, decision: Decision, menu: Menu) -> list[Choice]:
    assigned = _assigned_so_far(game, decision)
    choices = []
    for option in decision.options:
        card, parts = menu.cards.get(option.target or 0), []
        for harm, limit in (("damage", "health"), ("horror", "sanity")):
            if card is not None and limit in card.values:
                more = assigned[option.key, harm]
                parts.append(f"{harm} {card.tokens.get(harm, 0)}{f'+{more}' if more else ''}/{card.values[limit]}")
        choices.append(Choice(decision.seat, option, ", ".join(parts)))
    you = menu.view.investigators[decision.seat].card
    rest = [option._replace(label=f"All the rest to {you.name}") for option in decision.options]
    return choices + [
        Choice(decision.seat, option, takes_the_rest=True) for option in rest if option.target == you.handle
    ]


def _assigned_so_far(game: Game, decision: Decision) -> Counter[tuple[str, str]]:
    """Read back from the game, so that it is right after an undo or a resume too."""
    assigned: Counter[tuple[str, str]] = Counter()
    log_length, choices, earlier = len(game.log(0)), game.choices, game
    while choices and choices[-1].startswith("pick:"):
        earlier = earlier.fork()
        earlier.undo()
        then = earlier.decision
        if then is None or (then.kind, then.seat, len(earlier.log(0))) != ("assign", decision.seat, log_length):
            break
        assigned[choices.pop(), "horror" if "horror" in then.prompt else "damage"] += 1
    return assigned
