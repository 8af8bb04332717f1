"""A resolution as a tree: what happened inside what, and which cards had a say in each value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum

from arkham.kernel import Decision
from arkham.rules.cards import NO_ONE, Card
from arkham.rules.events import Event, Harm, TestFailed
from arkham.rules.log import fill, label
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.state import State
from arkham.rules.terms import Prompt, Skill
from arkham.rules.watching import Response, Stretch, Window

_PRINTED = {
    "health": "health",
    "sanity": "sanity",
    "fight": "fight",
    "evade": "evade",
    "shroud": "shroud",
    "enemy damage": "damage",
    "enemy horror": "horror",
    "doom threshold": "doom",
}
"""For a stat that changes a printed value, the card fact that holds that value."""


@dataclass
class Node:
    kind: str
    text: str
    children: list[Node] = field(default_factory=list)

    def add(self, kind: str, text: str) -> Node:
        self.children.append(Node(kind, text))
        return self.children[-1]

    def lines(self) -> Iterator[str]:
        yield self.text if self.kind in ("case", "log", "term") else f"[{self.kind}] {self.text}"
        for child in self.children:
            branch, trunk = ("└─ ", "   ") if child is self.children[-1] else ("├─ ", "│  ")
            for position, line in enumerate(child.lines()):
                yield (trunk if position else branch) + line


class Tracer:
    """A `Watcher` that builds the tree, with the log's lines in their places."""

    def __init__(self, game: State, root: Node) -> None:
        self._game = game
        self._open: list[tuple[object, Node]] = [(None, root)]
        self._lines_read = 0
        self._values_shown: set[str] = set()

    @contextmanager
    def section(self, kind: str, text: str) -> Iterator[Node]:
        """Something that the case does. While a prompt is open, it lies inside whatever is asking."""
        node = self.add(kind, text)
        self._values_shown.clear()
        is_outermost = len(self._open) == 1
        if is_outermost:
            self._open.append((node, node))
        try:
            yield node
        finally:
            self._catch_up()

    def settle(self) -> None:
        """No prompt is open, so all that was being resolved is over."""
        self._catch_up()
        del self._open[1:]

    def add(self, kind: str, text: str) -> Node:
        self._catch_up()
        return self._open[-1][1].add(kind, text)

    def opens(self, stretch: Stretch) -> None:
        self._open.append((stretch, self.add(*_described(stretch))))

    def closes(self, stretch: Stretch) -> None:
        self._catch_up()
        for depth, (opened, node) in enumerate(self._open):
            if opened is stretch:
                node.text += _ending(stretch, node)
                del self._open[depth:]
                break
        if isinstance(stretch, SkillTest):
            self._values_shown.clear()

    def modified(
        self, stat: str, subject: object, details: tuple[object, ...], by: Sequence[tuple[Card, object]]
    ) -> None:
        skill = next((detail for detail in details if isinstance(detail, Skill)), None)
        about = [_named(detail) for detail in details if detail is not None and detail is not skill]
        name = skill if stat == "skill" else stat
        heading = f"{name}, for {_named(subject)}" + (f" ({', '.join(filter(None, about))})" if any(about) else "")
        terms = [f"{label(card)} {_answer(answer)}".rstrip() for card, answer in by]
        if isinstance(subject, Card):
            fact = skill if stat == "skill" else _PRINTED.get(stat)
            printed = (
                subject.face.icons[skill] if stat == "skill" and skill else getattr(subject.facts, fact or "", None)
            )
            terms = terms if printed is None else [f"printed {printed}", *terms]
        text = f"{heading}: {', '.join(terms)}"
        if text not in self._values_shown:
            self._values_shown.add(text)
            self.add("modifier", text)

    def chosen(self, decision: Decision, key: str) -> None:
        option = decision.options[decision.position(key)]
        self.add("choice", f"{self._game.seats[decision.seat].name}: {decision.prompt} → {option.label}")

    def _catch_up(self) -> None:
        entries = (self._game.log or [])[self._lines_read :]
        self._lines_read += len(entries)
        for entry in entries:
            node = self._open[-1][1].add("log", entry.secret_text or entry.text)
            if entry.kind == "verdict" and (test := self._game.test) is not None:
                self._spell_out(node, test)

    def _spell_out(self, verdict: Node, test: SkillTest) -> None:
        self._game.watcher = None  # These readings are not part of the resolution.
        for source, amount in test.terms():
            verdict.add("term", f"{_named(source)}: {amount:+}")
        verdict.text = verdict.text.rpartition(" (base ")[0] or verdict.text
        self._game.watcher = self


def _summary(event: Event) -> str:
    text = fill(event.summary, (event.subject, event.you), NO_ONE)
    if isinstance(event, Harm):
        amounts = [
            f"{amount} {kind}" for amount, kind in ((event.damage, "damage"), (event.horror, "horror")) if amount
        ]
        return text.replace("damage or horror", " and ".join(amounts) or "damage or horror")
    return text


def _described(stretch: Stretch) -> tuple[str, str]:
    if isinstance(stretch, Response):
        you = stretch.offer.you
        ability = stretch.offer.option(you.seat).label.partition(": ")[0]
        point = {"would": "before", "at": "as"}.get(stretch.point, stretch.point)
        return "forced" if stretch.is_forced else "reaction", f"{ability}, {point} {_summary(stretch.event)}"
    if isinstance(stretch, Window):
        moment = stretch.prompt.removeprefix("Do anything ").removesuffix("?")
        return "window", "committing cards" if stretch.kind == Prompt.COMMIT else moment
    if isinstance(stretch, SkillTest):
        return "test", f"{stretch.you.name}, {stretch.action or 'from ' + label(stretch.source)}"
    return "event", _summary(stretch) if isinstance(stretch, Event) else "; and ".join(map(_summary, stretch))


def _ending(stretch: Stretch, node: Node) -> str:
    if isinstance(stretch, Window):
        return "" if any(child.kind == "choice" for child in node.children) else " (nothing to use)"
    if isinstance(stretch, TestFailed):
        return "" if stretch.test.failed else " (averted)"
    events = [stretch] if isinstance(stretch, Event) else stretch if isinstance(stretch, list) else []
    return " (cancelled or replaced)" if events and all(event.cancelled for event in events) else ""


def _named(thing: object) -> str:
    if isinstance(thing, Card):
        return label(thing)
    if isinstance(thing, SkillTest):
        return "the test"
    if isinstance(thing, list | tuple):
        return ", ".join(filter(None, map(_named, thing)))
    return str(thing) if isinstance(thing, str | int | Enum) else ""


def _answer(answer: object) -> str:
    if isinstance(answer, int):
        return "" if answer is True else f"{answer:+}"
    return f"({named})" if (named := _named(answer)) else ""
