"""The prompt and its options: their order, their keys and their lines."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from arkham.game.view import SkillTestView
from arkham.rules.log import counted
from arkham.session.menus import Choice, Menu
from arkham.session.settings import Settings
from arkham.session.wording import odds, percent, price, subject
from arkham.tui.lines import clipped, flowed, joined, link, rule, spread, styled, styled_over, wrapped
from arkham.tui.table import Table

LETTERS = {
    "i": "investigate", "f": "fight", "v": "evade", "g": "engage", "m": "move", "d": "draw", "r": "resource",
    "e": "end turn", "p": "play", "a": "use",
}  # fmt: skip
_TOKEN_KEYS = {
    "+1": "+", "skull": "s", "cultist": "c", "tablet": "t", "elder thing": "e", "auto-fail": "f", "elder sign": "*",
    "Draw at random": "space",
}  # fmt: skip
_SHORT_LIST, _SHORT_LABEL = 6, 36
_DECLINES = ("pass", "done")
_ENEMY_ACTIONS = ("fight", "evade", "engage")


class Row(NamedTuple):
    choice: Choice
    group: str
    label: str
    warning: str
    key: str = ""


class Options:
    """The rows of one menu, and the cursor among them."""

    def __init__(self, menu: Menu, table: Table, settings: Settings) -> None:
        self.menu, self._table, self._settings = menu, table, settings
        rows = [self._row(choice) for choice in menu.choices]
        groups = [row.group for row in rows]
        rows.sort(key=lambda row: (row.choice.option.kind not in _DECLINES, groups.index(row.group)))
        self.rows = self._with_keys(rows)
        # Enter passes a window or ends a commit, but where a card is offered for a reason, it takes the card.
        passes = menu.decision.kind in ("window", "commit", "mulligan")
        self.cursor = int(rows[0].choice.option.kind in _DECLINES and not passes)
        if menu.decision.kind == "token":
            self.cursor = len(rows) - 1
        self.is_aside = False
        """The player is looking at a card that no row is about, so Enter takes nothing."""
        self._top = 0

    @property
    def current(self) -> Row:
        return self.rows[self.cursor]

    def _row(self, choice: Choice) -> Row:
        table, option = self._table, choice.option
        label, warning, group = table.say(option.label), option.warning, ""
        source, target = table.cards.get(option.source or 0), table.cards.get(option.target or 0)
        you = table.view.investigators[choice.seat]
        host = next((enemy for enemy in table.view.enemies if target in enemy.swarm), target)
        if target is not None and host is not None and host is not target:
            damage = f"{target.tokens.get('damage', 0)}/{target.values.get('health', 0)}"
            label = label.replace(table.say(target.name), f"Swarm card ({damage}) of {table.name(host)}", 1)
        elif target is not None and table.mark(target):
            label = label.replace(table.say(target.name), table.name(target), 1)
        if option.kind == "use" and source is not None:
            group, label = table.name(source), label.removeprefix(table.say(source.name)).removeprefix(":").strip()
            label = label.removeprefix("Objective: ")
        elif option.kind in _ENEMY_ACTIONS and target is not None and host is not None:
            harm = f" ({target.tokens.get('damage', 0)}/{target.values.get('health', 0)})" * bool(host.swarm)
            which = " a swarm card" if host is not target else " the host" if host.swarm else ""
            group, label = table.name(host), option.kind.capitalize() + which + harm * (option.kind == "fight")
        elif option.kind == "investigate" and target is not None:
            group, label = table.name(target), "Investigate"
        elif option.kind == "move":
            group, label = "Move", label.removeprefix("Move ")
        elif option.kind in ("play", "commit"):
            group = "Hand" if len(self.menu.games) == 1 else f"{table.first_name(you)}'s hand"
        elif option.kind in ("draw", "resource"):
            group = table.first_name(you)
        elif option.kind == "end turn" and you.actions:
            warning = f"{counted(you.actions, 'action')} left"
        return Row(choice, group, label, warning)

    def _with_keys(self, rows: list[Row]) -> list[Row]:
        kinds = Counter(row.choice.option.kind for row in rows)
        letters = {kind: letter for letter, kind in LETTERS.items() if kinds[kind] == 1 and kind not in ("play", "use")}
        digits, keyed = iter("1234567890"), []
        for row in rows:
            option = row.choice.option
            if self.menu.decision.kind == "token":
                key = _TOKEN_KEYS.get(option.label, option.label[-1])
            elif (
                option.kind in _DECLINES or row.choice.takes_the_rest or (option.kind == "end turn" and not row.warning)
            ):
                key = "space"
            else:
                key = letters.get(option.kind) or next(digits, "")
            keyed.append(row._replace(key=key))
        return keyed

    def press(self, key: str) -> bool | None:
        """Move to the row that a key stands for. True to take it, and None if the key stands for none.

        A letter for several rows steps through them, and a row with a warning is taken by a second press.
        """
        own = [at for at, row in enumerate(self.rows) if row.key == key]
        found = own or [at for at, row in enumerate(self.rows) if row.choice.option.kind == LETTERS.get(key)]
        if not found:
            return None
        was_there = self.cursor == found[0]
        self.cursor = next((at for at in found if at > self.cursor), found[0])
        is_direct = bool(own) or LETTERS[key] == "end turn"
        return is_direct and (was_there or not self.current.warning)

    def point_at(self, handle: int) -> bool:
        """Move to the first row about a card. Copies in a hand share a row."""
        card = self._table.cards.get(handle)
        for at, row in enumerate(self.rows):
            option = row.choice.option
            about = self._table.cards.get(subject(option) or 0)
            is_copy = about and card and card.location is None and (about.code, about.location) == (card.code, None)
            if handle in (option.source, option.target) or is_copy:
                self.cursor = at
                return True
        return False

    def _test(self, at: int) -> SkillTestView | None:
        """Looking ahead is quick from a rest point. In a long list elsewhere, only the highlighted row is worth it."""
        choice = self.rows[at].choice
        is_quick = choice.option.target is not None if self.menu.decision.at_rest else len(self.rows) <= _SHORT_LIST
        return self.menu.preview(choice) if is_quick or at == self.cursor else None

    def explain(self) -> Iterator[Text]:
        """What the highlighted row's line may have no room for."""
        row = self.current
        option, test = row.choice.option, self._test(self.cursor)
        if row.warning:
            yield styled(f"Warning: {row.warning}.", "bad")
        if test is not None:
            yield styled(f"{test.skill.capitalize()} {odds(test)}", "good")
        if option.kind == "use" or (option.kind == "say" and len(row.label) > _SHORT_LABEL):
            yield styled(row.label, "name")
        if option.kind == "use" and option.cost:
            yield styled(f"Costs {', '.join(price(option.cost))}", "accent")

    def draw(self, width: int, height: int) -> list[Text]:
        header = self._header(width, height)
        if self.menu.decision.kind == "token":
            return header + flowed(map(self._token, range(len(self.rows))), width, " ")
        room = max(1, height - len(header))
        self._top = max(0, min(self._top, self.cursor, len(self.rows) - room), self.cursor - room + 1)
        shown = range(self._top, min(len(self.rows), self._top + room))
        group_width = min(max(Text(row.group).cell_len for row in self.rows), width // 4)
        lines = [self._line(at, width - 1, group_width) for at in shown]
        for at, sign, is_cut in ((0, "▲", self._top > 0), (-1, "▼", shown.stop < len(self.rows))):
            lines[at] += styled(sign * is_cut, "title")
        return header + lines

    def _token(self, at: int) -> Text:
        row, is_current = self.rows[at], at == self.cursor
        key = "Space" if row.key == "space" else row.key
        text = Text.assemble(("▸" if is_current else " ", "title"), (f"[{key}]", "key"), f" {row.label} ")
        return styled_over(text, link("row", at), "chosen" * is_current)

    def _header(self, width: int, height: int) -> list[Text]:
        table, decision = self._table, self.menu.decision
        view, prompt = table.view, table.say(decision.prompt)
        you = view.investigators[decision.seat]
        if decision.kind == "commit":
            prompt = "Commit cards?" if len(self.menu.games) > 1 else f"Commit cards, {table.first_name(you)}?"
        elif len(view.investigators) > 1 and decision.kind != "action":
            prompt = f"{table.first_name(you)}: {prompt}"
        count = f"{self.cursor + 1}/{len(self.rows)}" if len(self.rows) >= height else ""
        first, *rest = wrapped(styled(prompt, "title"), width - 4)[: max(1, height // 2)]
        first.rstrip()
        lines = [rule(first, width, count), *[Text("  ") + row for row in rest]]
        source = view.source if view.source is not None and view.source.kind != "investigator" else None
        behind = [styled(table.say(event), "quiet") for event in view.stack]
        if source is not None or behind:
            origin = Text() if source is None else styled("From ", "quiet") + table.tag(source, "accent")
            trail = joined([origin, *behind], " › ")
            lines += wrapped(trail, width, 2)[:2] if height > 9 else [clipped(Text("  ") + trail, width)]
        return lines

    def _line(self, at: int, width: int, group_width: int) -> Text:
        row, is_current = self.rows[at], at == self.cursor and not self.is_aside
        opens_group = at == self._top or self.rows[at - 1].group != row.group
        has_space = any(other.key == "space" for other in self.rows)
        key = ("Spc" if row.key == "space" else row.key).rjust(3 if has_space else 1)
        left = Text.assemble(("▸" if is_current else " ", "title"), (key, "key"), " ")
        if row.group or (group_width and row.choice.option.kind == "end turn"):
            left += clipped(styled(row.group * opens_group, "quiet"), group_width, pad=True) + Text(" ")
        line = spread(left + Text(row.label), self._notes(at, is_roomy=width > 64), width)
        return styled_over(line, link("row", at), "chosen" * is_current)

    def _notes(self, at: int, *, is_roomy: bool) -> Text:
        row, test = self.rows[at], self._test(at)
        cost, habit = row.choice.option.cost, self._settings.habits.get(self.menu.ability(row.choice) or "")
        notes = [
            styled(row.choice.note if is_roomy else _signed(row.choice.note), "quiet"),
            styled(f"[{habit}]" * bool(habit), "accent"),
        ]
        if row.warning:
            is_attack = "opportunity" in row.warning
            notes.append(styled(("! provokes an attack" if is_roomy else "!") if is_attack else row.warning, "bad"))
        if test is not None and test.chance is not None:
            sums = f"{test.value} v {test.difficulty} " * is_roomy
            notes.append(styled(f"{sums}{percent(test.chance)}", "good" if test.chance >= 0.5 else "harm"))
        paid = [(name, count) for name, count in cost if name not in ("actions", "resources")]
        resources, actions = dict(cost).get("resources"), dict(cost).get("actions", 0)
        notes.append(styled(", ".join(price(paid)) if is_roomy else "+" * bool(paid), "quiet"))
        notes.append(
            styled(" ".join(filter(None, ["" if resources is None else f"${resources}", "◆" * actions])), "accent")
        )
        return joined(notes, "  " if is_roomy else " ")


def _signed(note: str) -> str:
    return note.replace("damage ", "♥").replace("horror ", "ψ").replace(",", "")
