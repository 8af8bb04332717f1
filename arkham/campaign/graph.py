"""Proving, from the guides alone, that every step can be reached and every entry that is read can be written.

A campaign is a directed graph of its steps, in the order of play. A step is reachable if a path leads to it on which
every step's conditions name only entries that some reachable ancestor writes in the same log.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

import networkx

from arkham.campaign.guide import NAME, Guide, Step, reading, table_guide
from arkham.catalog.campaigns import scenario_facts

_Fact = tuple[str, str]
"""A side, and an entry or a tally in its log."""


@dataclass(frozen=True)
class _Node:
    place: str
    """Its file and position. Campaigns that share a file share these."""
    needs: frozenset[_Fact] = frozenset()
    reads: frozenset[_Fact] = frozenset()
    writes: frozenset[_Fact] = frozenset()


class _Flow:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.graph: networkx.DiGraph[_Node] = networkx.DiGraph()
        self.start = _Node("start")
        self._scenario = ""
        self._stopped: list[_Node] = []
        ends = [self.start]
        for stop in guide.order:
            if stop.reading is not None:
                ends = self._script(reading(stop.reading).steps, stop.reading, next(iter(guide.sides)), ends)
            else:
                ends = [end for side, name in stop.scenarios.items() for end in self._play(name, side, ends)]

    def reachable(self) -> dict[_Node, set[_Fact]]:
        """Each reachable step, with all that can have been written before it."""
        written: dict[_Node, set[_Fact]] = {self.start: set()}
        for node in networkx.topological_sort(self.graph):
            before = [earlier for earlier in self.graph.predecessors(node) if earlier in written]
            known = {fact for earlier in before for fact in written[earlier] | earlier.writes}
            if before and all(_is_among(fact, known) for fact in node.needs):
                written[node] = known
        return written

    def _link(self, node: _Node, ends: list[_Node]) -> list[_Node]:
        self.graph.add_node(node)
        self.graph.add_edges_from((end, node) for end in ends)
        return [node]

    def _play(self, name: str, side: str, ends: list[_Node]) -> list[_Node]:
        self._scenario, facts, script = name, scenario_facts(name), table_guide(name)
        ends = self._script(script.set_up, f"{name}/set_up", side, ends)
        read = [entry.replace("{investigator}", NAME) for entry in facts.reads.record + facts.reads.tallies]
        ends = self._link(_Node(name, reads=_on(side, read), writes=_on(side, [f"{NAME} was defeated"])), ends)
        return self._script(script.ending, f"{name}/ending", side, ends)

    def _script(self, steps: tuple[Step, ...], place: str, side: str, ends: list[_Node]) -> list[_Node]:
        self._stopped = []
        return self._steps(steps, place, side, ends) + self._stopped

    def _steps(self, steps: tuple[Step, ...], place: str, outer: str, ends: list[_Node]) -> list[_Node]:
        for number, step in enumerate(steps, 1):
            here, side = f"{place}/{number}", step.side or outer
            needs = _on(side, [*step.if_, *step.at_least.keys() - {"investigators"}])
            taken = self._link(_Node(here, needs, _on(side, step.unless), self._writes(step, side)), ends)
            if step.options:
                taken = [
                    end
                    for option in step.options
                    for chosen in [self._link(_Node(f"{here}/{option.key}", _on(side, option.if_)), taken)]
                    for end in self._steps(option.then, f"{here}/{option.key}", side, chosen)
                ]
            taken = self._steps(step.then, f"{here}/then", side, taken)
            is_conditional = step.if_ or step.unless or step.at_least or step.confirm
            passed = self._steps(step.else_, f"{here}/else", side, ends if is_conditional else [])
            self._stopped += taken if step.stop else []
            ends = passed if step.stop else taken + passed
        return ends

    def _writes(self, step: Step, side: str) -> frozenset[_Fact]:
        written = _on(side, filter(None, [step.record, step.remember, step.tally]))
        if name := step.resolution or step.sequel:
            resolution = scenario_facts(self._scenario).resolutions[name]
            other = "B" if side == "A" else "A"
            written |= _on(side, resolution.record) | _on(other, resolution.record_for_other_side)
        if step.companion and self.guide.companion:
            written |= _on(step.companion, [self.guide.companion.entry])
        return written


def _on(side: str, entries: Iterable[str]) -> frozenset[_Fact]:
    return frozenset((letter, entry) for entry in entries for letter in ("AB" if side == "both" else [side]))


def _is_among(fact: _Fact, known: set[_Fact]) -> bool:
    """A written "Heading: {name}" stands for the heading, and for any name under it."""
    side, entry = fact
    patterns = [text for letter, text in known if letter == side and text.endswith(f": {NAME}")]
    return fact in known or any(re.fullmatch(re.escape(text.split(":")[0]) + "(: .+)?", entry) for text in patterns)


def faults(guides: Iterable[Guide]) -> list[str]:
    """Campaigns share scenarios, so a step or a read is at fault only if it fails in all of them."""
    wanted: dict[str, bool] = {}
    for guide in guides:
        flow = _Flow(guide)
        reachable = flow.reachable()
        for node in flow.graph:
            checks = {f"{node.place} cannot be reached": node in reachable}
            for fact in node.reads:
                is_written = _is_among(fact, reachable.get(node, set()))
                checks[f"{node.place} reads {fact[1]!r}, which nothing before it writes"] = is_written
            wanted |= {fault: is_fine or wanted.get(fault, False) for fault, is_fine in checks.items()}
    return [fault for fault, is_fine in wanted.items() if not is_fine]
