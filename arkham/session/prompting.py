"""Which decisions are worth a person's time. It only ever takes an option that the rules have offered."""

from arkham.game import Game, View
from arkham.kernel import Decision, Option
from arkham.session.settings import Habit, Settings
from arkham.session.wording import ability_id, visible_cards

PASS = "pass"
WINDOWS = ("window", "commit")


class Prompter:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.holds = False
        """The next window opens, whatever it offers."""
        self._passed_up: dict[int, set[str]] = {}
        """For each seat, what it was offered in its last menu and in the windows since."""
        self._used_by_habit: set[str] = set()

    def note_answer(self, decision: Decision) -> None:
        """A person has answered this decision."""
        keys = {option.key for option in decision.options}
        if decision.kind == "action":
            self._passed_up[decision.seat] = keys
        elif decision.kind == "window":
            self._passed_up.setdefault(decision.seat, set()).update(keys)
        if decision.kind not in WINDOWS:
            self._used_by_habit.clear()

    def answer(self, game: Game, decision: Decision) -> str | None:
        """The key to choose without asking, if any."""
        offers = [option for option in decision.options if option.key != PASS]
        if decision.kind not in (*WINDOWS, "reaction") or len(offers) == len(decision.options):
            return None
        if self.holds and decision.kind in WINDOWS:
            self.holds = False
            return None
        habits = self._habits(game, decision)
        offers = [option for option in offers if habits.get(option.key, ("", None))[1] is not Habit.NEVER]
        if (habitual := self._habitual(decision, habits)) is not None:
            return habitual
        if not offers:
            return PASS
        is_wanted = any(habit is Habit.ASK for _, habit in habits.values())
        if decision.kind == "reaction" or is_wanted or self._settings.windows == "all":
            return None
        return None if self._matters(game, decision, offers) else PASS

    def would_take(self, game: Game, decision: Decision, key: str) -> bool:
        """Whether this answer to an earlier decision may have been automatic."""
        if decision.kind not in (*WINDOWS, "reaction"):
            return False
        habits = {key: habit for key, (_, habit) in self._habits(game, decision).items()}
        if key != PASS:
            return habits.get(key) is Habit.ALWAYS
        if decision.kind == "reaction":
            return list(habits.values()).count(Habit.NEVER) == len(decision.options) - 1
        return not any(option.kind == "commit" for option in decision.options)

    def _habits(self, game: Game, decision: Decision) -> dict[str, tuple[str, Habit]]:
        """By option key, the ability and what is set for it."""
        known = self._settings.habits
        cards = visible_cards(game.view(decision.seat)) if known else {}
        abilities = {option.key: ability_id(option, cards) or "" for option in decision.options}
        return {key: (ability, known[ability]) for key, ability in abilities.items() if ability in known}

    def _habitual(self, decision: Decision, habits: dict[str, tuple[str, Habit]]) -> str | None:
        """An ability to use by itself: never one with a choice of targets, and in windows, once between prompts."""
        targets = {option.key: option.target for option in decision.options}
        for key, (ability, habit) in habits.items():
            aims = {targets[other] for other, (alike, _) in habits.items() if alike == ability}
            if habit is Habit.ALWAYS and len(aims) == 1 and key not in self._used_by_habit:
                if decision.kind in WINDOWS:
                    self._used_by_habit.add(key)
                return key
        return None

    def _matters(self, game: Game, decision: Decision, offers: list[Option]) -> bool:
        if any(option.kind == "commit" for option in offers):
            return True
        if decision.at_rest and _enemies_are_about_to_attack(game.view(decision.seat)):
            return True
        new = {option.key for option in offers} - self._passed_up.get(decision.seat, set()) - self._used_by_habit
        return bool(new) and not (decision.kind == "window" and _next_menu_offers(game, decision.seat, new))


def _enemies_are_about_to_attack(view: View) -> bool:
    return view.phase == "enemy" and any(enemy.engaged_with and not enemy.exhausted for enemy in view.enemies)


def _next_menu_offers(game: Game, seat: int, keys: set[str]) -> bool:
    """Whether nothing but windows lies between now and a menu of this seat's in which all these can still be done."""
    ahead = game.fork()
    while (decision := ahead.decision) is not None and decision.kind == "window":
        ahead.choose(PASS)
    if decision is None or decision.kind != "action" or decision.seat != seat or ahead.has_revealed_since(game):
        return False
    return keys <= {option.key for option in decision.options}
