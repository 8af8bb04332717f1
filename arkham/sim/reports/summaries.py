"""A simulation's report as a page."""

from collections import Counter
from collections.abc import Iterable, Iterator

from arkham.campaign.guide import Guide
from arkham.campaign.reports import scenario_title
from arkham.catalog.campaigns import scenario_facts
from arkham.rules.log import counted
from arkham.sim.reports.cards import SIGHTINGS, CardUse
from arkham.sim.reports.pages import Bar, Bars, Block, Estimate, Estimates, Page, Spread, Spreads, Table
from arkham.sim.reports.report import Report, bot_note
from arkham.sim.statistics import mean, wilson
from arkham.sim.tallies import ScenarioTally

_CULPRITS_NAMED = 3


def page_of(report: Report) -> Page:
    subject, tally = report._subject, report._tally
    unit = "game" if subject.guide is None else "campaign"
    two_sides = subject.guide is not None and len(subject.guide.sides) > 1
    about = [f"{f'Side {each.side}: ' * two_sides}{each.name}, with {each.deck_name}" for each in subject.entrants]
    about.append(f"{counted(report.games, unit)} by the {subject.bot} bot, from seed {report.seed}.")
    blocks: list[Block] = []
    if tally.finished:
        blocks += _scenario_blocks(report) if subject.guide is None else _campaign_blocks(report, subject.guide)
        blocks += [_investigators(report), *_cards(report)]
    notes = [*subject.notes, *flag_notes(report._cards()), bot_note(subject.bot), work_note([report])]
    warnings = [*subject.left_out, *shortfall(report, unit)]
    return Page(f"{subject.title}, {subject.difficulty}", about, [_finding(report)], warnings, blocks, notes)


def _finding(report: Report) -> str:
    errors, finished, (low, high) = counted(report.errors, "error"), report._tally.finished, report.interval
    if not finished:
        return f"Nothing was played to its end, with {errors}."
    rate = f"{report.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
    return f"Won {report.wins} of {finished}: {rate}, with {errors}."


def win_rate(label: str, wins: int, games: int) -> Estimate:
    low, high = wilson(wins, games)
    return Estimate(label, wins / games, low, high, f"{wins / games:.1%} ({low:.0%} to {high:.0%})")


def shortfall(report: Report, unit: str) -> list[str]:
    cut = f"The run was stopped after {report.games} of {counted(report._requested, unit)}."
    return [cut] * (report.games < report._requested)


def work_note(reports: Iterable[Report]) -> str:
    tallies = [report._tally for report in reports]
    actions, decisions = sum(tally.actions for tally in tallies), sum(tally.decisions for tally in tallies)
    return f"{actions:,} actions and {decisions:,} decisions in {sum(tally.seconds for tally in tallies):.1f} s."


def flag_notes(uses: Iterable[CardUse]) -> list[str]:
    names = dict.fromkeys(use.name for use in uses if use.flag)
    return [f"These results may be unfair to cards that the bot did not fully use: {'; '.join(names)}."] * bool(names)


def _scenario_blocks(report: Report) -> Iterator[Block]:
    tally, facts = report._scenario(report._subject.name), scenario_facts(report._subject.name)
    yield Estimates("Win rate", [win_rate(report._subject.bot, tally.wins, tally.games)])
    yield _outcomes("Resolutions", report, {name for name, ending in facts.resolutions.items() if ending.wins})
    yield from losses("What ended the losses", [tally])
    spreads = [Spread("Rounds", tally.rounds), Spread("Score", tally.scores)]
    yield _spreads(report, [spread for spread in spreads if spread.counts])


def _campaign_blocks(report: Report, guide: Guide) -> Iterator[Block]:
    tally = report._tally
    yield _outcomes("Results", report, {"won"})
    if tally.epilogues:
        bars = [Bar(f"Epilogue {number}", count) for number, count in sorted(tally.epilogues.items())]
        yield Bars("Epilogues", bars, tally.finished)
    for letter in guide.sides:
        side = f"Side {letter}, {guide.title_of(letter)}" if len(guide.sides) > 1 else guide.title
        played = {
            scenario_title(name): tally.scenarios[name] for name in guide.scenarios(letter) if name in tally.scenarios
        }
        yield Estimates(
            f"{side}: win rates", [win_rate(title, each.wins, each.games) for title, each in played.items()]
        )
        rows = [
            [title, str(each.games), _mean_text(each.rounds), _mean_text(each.scores), _listed(each.resolutions)]
            for title, each in played.items()
        ]
        yield Table(f"{side}: resolutions", ["Scenario", "Played", "Rounds", "Score", "Resolutions"], rows, range(1, 4))
        yield from losses(f"{side}: what ended the lost scenarios", played.values())
    yield _spreads(report, [])
    if upgrades := report._subject.upgrades:
        bars = [Bar(each.text, tally.bought[place], each.investigator) for place, each in enumerate(upgrades)]
        yield Bars("Upgrades bought", bars, tally.finished)


def _outcomes(title: str, report: Report, winning: set[str]) -> Bars:
    tally = report._tally
    bars = [
        Bar(
            name,
            count,
            f"{'a win; ' * (name in winning - {'won'})}first in seed {tally.examples[name]}",
            name in winning,
        )
        for name, count in sorted(tally.outcomes.items(), key=lambda item: (item[0] not in winning, item[0]))
    ]
    return Bars(title, bars, tally.finished)


def losses(title: str, tallies: Iterable[ScenarioTally]) -> list[Block]:
    endings: dict[str, Counter[str]] = {}
    for tally in tallies:
        for cause, sources in tally.endings.items():
            endings.setdefault(cause, Counter()).update(sources)
    bars = [
        Bar(cause, sources.total(), _listed(Counter({name: n for name, n in sources.items() if name}), _CULPRITS_NAMED))
        for cause, sources in sorted(endings.items(), key=lambda item: (-item[1].total(), item[0]))
    ]
    return [Bars(title, bars, sum(bar.amount for bar in bars))] if bars else []


def _spreads(report: Report, first: list[Spread]) -> Spreads:
    entrants = report._subject.entrants
    experience = [
        Spread("Experience" + f", {each.name}" * (len(entrants) > 1), report._investigator(each).experience)
        for each in entrants
    ]
    return Spreads("Distributions", first + experience)


def _investigators(report: Report) -> Table:
    rows = [
        [each.name, *map(_mean_text, (own.experience, own.physical_trauma, own.mental_trauma)), _listed(own.fates)]
        for each in report._subject.entrants
        for own in [report._investigator(each)]
    ]
    return Table("Mean experience and trauma", ["", "Experience", "Physical", "Mental", "Fates"], rows, range(1, 4))


def _cards(report: Report) -> Iterator[Table]:
    uses = report._cards()
    for entrant in report._subject.entrants:
        yield card_table(f"{entrant.name}'s cards", [use for use in uses if use.investigator == entrant.name])


def card_table(title: str, uses: Iterable[CardUse]) -> Table:
    rows = [
        [
            use.name,
            str(use.copies or ""),
            *(_per_game(getattr(use, name), use.games) for name in SIGHTINGS),
            use.flag or "",
        ]
        for use in uses
    ]
    header = ["Card", "Copies", *(name.title() for name in SIGHTINGS), ""]
    return Table(f"{title}, times in each scenario", header, rows, range(1, 6))


def _per_game(times: int, games: int) -> str:
    return "" if not times else "<0.01" if times / games < 0.005 else f"{times / games:.2f}"


def _mean_text(counts: Counter[int]) -> str:
    return f"{mean(counts):.1f}" if counts else ""


def _listed(counts: Counter[str], most: int | None = None) -> str:
    commonest = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:most]
    return ", ".join(f"{name} ×{count}" for name, count in commonest)
