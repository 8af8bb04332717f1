"""A page as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from arkham.printable import printable
from arkham.sim.reports.pages import Bars, Block, Estimates, Page, Spread, Spreads, Table, columns_of
from arkham.sim.statistics import mean

OPENING = '<!doctype html>\n<html lang="en">\n<head>\n<meta name="generator" content="arkham">\n'

_MOST_COLUMNS = 24
_STYLE = """
:root { color-scheme: light dark; --ink: #1d2329; --faint: #5a6570; --paper: #fbfaf7; --rule: #e2dfd6;
  --bar: #5878a0; --good: #2b7f62; --warn: #8f4a00; --tint: #fbf0dc }
@media (prefers-color-scheme: dark) { :root { --ink: #e4e6e8; --faint: #9ba6b0; --paper: #15191d; --rule: #2d343b;
  --bar: #7fa1cc; --good: #58b896; --warn: #f0b264; --tint: #33291a } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 58rem;
  margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.7rem; margin: 0 0 .3rem } h2 { font-size: 1.05rem; margin: 2rem 0 .5rem }
p { margin: .15rem 0; overflow-wrap: anywhere } section { overflow-x: auto; break-inside: avoid }
.faint, th, footer, .axis, .ends { color: var(--faint) }
.finding { font-size: 1.2rem; font-weight: 600; margin: .7rem 0 }
.warning { color: var(--warn); background: var(--tint); padding: .5rem .8rem; margin: .5rem 0; border-radius: 4px }
footer { border-top: 1px solid var(--rule); margin-top: 2rem; padding-top: .8rem }
table { border-collapse: collapse; width: 100% } th { text-align: left; font-weight: 500 }
td, th { padding: .2rem .9rem .2rem 0; font-variant-numeric: tabular-nums }
.grid td, .grid th { border-bottom: 1px solid var(--rule) } .figure { text-align: right; white-space: nowrap }
.chart td:first-child { width: 25% } .plot { width: 32%; min-width: 6rem } .wide { width: 52% }
.share { width: 3.6rem } .track { position: relative; height: .9rem; background: var(--rule); border-radius: 2px }
.track span { position: absolute; top: 0; bottom: 0; background: var(--bar); border-radius: 2px }
.track .good { background: var(--good) } .track .range { opacity: .5 }
.track .middle { left: 50%; width: 1px; top: -3px; bottom: -3px; background: var(--faint) }
.track .point { width: 4px; margin-left: -2px; top: -2px; bottom: -2px; background: var(--ink) }
.axis, .ends { display: flex; justify-content: space-between; font-size: .8rem }
.axis span { flex: 1; text-align: center } .axis :first-child { text-align: left }
.axis :last-child { text-align: right }
.spreads { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1rem 2rem }
figure { margin: 0 } .columns { display: flex; align-items: flex-end; gap: 2px; height: 5.5rem; margin-top: .3rem;
  border-bottom: 1px solid var(--faint) }
.columns span { flex: 1; background: var(--bar); border-radius: 2px 2px 0 0 }
.ends { gap: 2px } .ends span { flex: 1; width: 0; display: flex; justify-content: center }
* { print-color-adjust: exact }
"""


def html_of(page: Page) -> str:
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{_text(page.title)}</title>",
        f"<style>{_STYLE}</style>",
    ]
    body = [
        f"<h1>{_text(page.title)}</h1>",
        _paragraphs(page.about, "faint"),
        _paragraphs(page.findings, "finding"),
        _paragraphs(page.warnings, "warning"),
        *(f"<section><h2>{_text(block.title)}</h2>\n{_drawn(block)}</section>" for block in page.blocks),
        f"<footer>{_paragraphs(page.notes, 'note')}</footer>",
    ]
    return OPENING + "\n".join([*head, "</head>\n<body>", *body, "</body>\n</html>\n"])


def _text(text: str) -> str:
    return escape(printable(text)).replace(" ×", "&nbsp;×")


def _paragraphs(lines: Iterable[str], kind: str) -> str:
    return "\n".join(f'<p class="{kind}">{_text(line)}</p>' for line in lines)


def _drawn(block: Block) -> str:
    match block:
        case Bars():
            return _bars(block)
        case Estimates():
            return _estimates(block)
        case Spreads():
            return f'<div class="spreads">{"".join(map(_histogram, block.spreads))}</div>'
        case Table():
            return _table(block)


def _bars(block: Bars) -> str:
    rows = [
        f'<tr><td>{_text(bar.label)}</td><td class="plot"><div class="track">'
        f'<span class="{"good" * bar.is_good}" style="width:{share:.1%}"></span></div></td>'
        f'<td class="figure share">{share:.1%}</td><td class="figure share">{bar.amount}</td>'
        f'<td class="faint">{_text(bar.remark)}</td></tr>'
        for bar in block.bars
        for share in [bar.amount / block.whole]
    ]
    return _rows("chart", rows)


def _estimates(block: Estimates) -> str:
    rows = []
    for each in block.estimates:
        low, value, high = ((at - block.start) / (block.end - block.start) for at in (each.low, each.value, each.high))
        rows.append(
            f'<tr><td>{_text(each.label)}</td><td class="plot wide"><div class="track"><span class="middle"></span>'
            f'<span class="range" style="left:{low:.1%};width:{high - low:.1%}"></span>'
            f'<span class="point" style="left:{value:.1%}"></span></div></td><td>{_text(each.text)}</td></tr>'
        )
    axis = "".join(f"<span>{_text(label)}</span>" for label in block.axis)
    return _rows("chart", [*rows, f'<tr><td></td><td><div class="axis">{axis}</div></td><td></td></tr>'])


def _histogram(spread: Spread) -> str:
    columns = columns_of(spread.counts, _MOST_COLUMNS)
    tallest, step = max(count for _, count in columns), len(columns) // 10 + 1
    bars = "".join(
        f'<span style="height:{count / tallest:.1%}" title="{span[0]}{f" to {span[-1]}" * (len(span) > 1)}: {count}">'
        "</span>"
        for span, count in columns
    )
    ends = "".join(f"<span>{'' if place % step else span[0]}</span>" for place, (span, _) in enumerate(columns))
    caption = f'{_text(spread.label)} <span class="faint">mean {mean(spread.counts):.1f}</span>'
    plot = f'<div class="columns">{bars}</div><div class="ends">{ends}</div>'
    return f"<figure><figcaption>{caption}</figcaption>{plot}</figure>"


def _table(block: Table) -> str:
    def row(cells: list[str], tag: str) -> str:
        kinds = ["figure" * (place in block.figures) for place in range(len(cells))]
        inner = (f'<{tag} class="{kind}">{_text(cell)}</{tag}>' for kind, cell in zip(kinds, cells, strict=True))
        return f"<tr>{''.join(inner)}</tr>"

    return _rows("grid", [row(block.header, "th"), *(row(cells, "td") for cells in block.rows)])


def _rows(kind: str, rows: list[str]) -> str:
    return "\n".join([f'<table class="{kind}">', *rows, "</table>"])
