"""A comparison as a page."""

import math
from collections.abc import Iterator

from arkham.rules.log import counted
from arkham.sim.reports.cards import CardUse
from arkham.sim.reports.comparison import Comparison
from arkham.sim.reports.pages import Bar, Bars, Block, Estimate, Estimates, Page, Table
from arkham.sim.reports.report import Report, bot_note
from arkham.sim.reports.summaries import card_table, flag_notes, losses, shortfall, win_rate, work_note
from arkham.sim.statistics import mean, mean_interval


def page_of(comparison: Comparison) -> Page:
    a, b = comparison.a, comparison.b
    subject, decks = a._subject, {"A": a, "B": b}
    leads = {letter: report._subject.entrants[0] for letter, report in decks.items()}
    about = [f"Deck {letter}: {lead.deck_name} ({lead.name})" for letter, lead in leads.items()]
    about += [f"Beside {each.name}, with {each.deck_name}" for each in subject.entrants[1:]]
    luck = "the same" if comparison._same_luck else "independent"
    about.append(f"{counted(a.games, 'game')} each by the {subject.bot} bot, on {luck} luck, from seed {a.seed}.")
    low, high = (100 * limit for limit in comparison.interval)
    difference = f"B's win rate less A's: {100 * comparison.difference:+.1f} points"
    findings = [
        f"{difference} (95% interval {low:+.1f} to {high:+.1f}), with {counted(comparison.errors, 'error')}.",
        comparison.verdict,
    ]
    changed = {"A": _changed_cards(a, b), "B": _changed_cards(b, a)}
    blocks = list(_blocks(comparison, decks, changed)) if comparison.pairs else []
    notes = [*subject.notes, bot_note(subject.bot), work_note([a, b])]
    warnings = [*shortfall(a, "pair"), *flag_notes(changed["A"] + changed["B"])]
    return Page(f"{subject.title}, {subject.difficulty}", about, findings, warnings, blocks, notes)


def _changed_cards(report: Report, other: Report) -> list[CardUse]:
    lead, rival = report._subject.entrants[0], other._subject.entrants[0]
    return [use for use in report._cards() if use.investigator == lead.name and use.copies > rival.cards[use.code]]


def _blocks(comparison: Comparison, decks: dict[str, Report], changed: dict[str, list[CardUse]]) -> Iterator[Block]:
    rates = [win_rate(f"Deck {letter}", each.wins, each._tally.finished) for letter, each in decks.items()]
    yield Estimates("Win rates", rates)
    low, high = comparison.interval
    reach = min(1.0, math.ceil(10 * max(-low, high)) / 10)
    text = f"{100 * comparison.difference:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
    axis = (f"{-100 * reach:.0f}", "0", f"{100 * reach:+.0f}")
    yield Estimates(
        "Difference, in points", [Estimate("B less A", comparison.difference, low, high, text)], -reach, reach, axis
    )
    only_a, only_b = comparison._only_a, comparison._only_b
    bars = [
        Bar("Only A won", only_a),
        Bar("Only B won", only_b),
        Bar("Both or neither", comparison.pairs - only_a - only_b),
    ]
    yield Bars("Pairs of games", bars, comparison.pairs)
    if rows := list(_measure_rows(comparison)):
        yield Table("Other means", ["", "B less A", "95% interval", ""], rows, range(1, 3))
    for letter, report in decks.items():
        yield from losses(f"What ended deck {letter}'s losses", report._tally.scenarios.values())
    yield from (card_table(f"What deck {letter} has more of", uses) for letter, uses in changed.items() if uses)


def _measure_rows(comparison: Comparison) -> Iterator[list[str]]:
    for name, counts in comparison._measures().items():
        if (limits := mean_interval(counts)) is not None:
            low, high = limits
            yield [
                name.title(),
                f"{mean(counts):+.2f}",
                f"{low:+.2f} to {high:+.2f}",
                "could be noise" * (low <= 0 <= high),
            ]
