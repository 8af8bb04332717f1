"""One location as a box, at whatever size there is room for."""

from rich.text import Text

from arkham.game.view import CardView
from arkham.session.wording import amounts
from arkham.tui.lines import clipped, joined, link, styled
from arkham.tui.table import Table

LEGEND = "▒ shroud  ● clues  @ investigator  ! enemy  ? unrevealed  + attachment"

_SIGNS = {"clues": ("●", "clue"), "doom": ("†", "doom"), "damage": ("♥", "harm"), "horror": ("ψ", "horror")}
_MEANINGS = {"waking-nightmare": {"damage": "infested", "horror": "sealed"}}
"""Where a scenario puts a token on a location to stand for something else."""
_PLAIN, _UNREVEALED, _YOURS = "╭╮╰╯─│[]", "╭╮╰╯┄┆()", "╔╗╚╝═║[]"


def draw_box(table: Table, location: CardView, width: int, height: int) -> list[Text]:
    is_yours = table.you.card.location == location.handle and table.you.fate is None
    frame = _YOURS if is_yours else _PLAIN if _is_revealed(location) else _UNREVEALED
    tone = "you" if is_yours else "line"
    inner = width - 2

    def row(left: str, content: Text, fill: str, right: str) -> Text:
        content = clipped(content, inner)
        made = Text.assemble((left, tone), content, (fill * (inner - content.cell_len), tone), (right, tone))
        made.stylize_before(link("card", location.handle))
        return made

    if height == 1:
        room = inner - Text(table.name(location)).cell_len - 1
        wordings = [[*_signs(location, shroud=shroud), *_pawns(table, location)] for shroud in (True, False)]
        signs = clipped(_first_to_fit(room, *[joined(wording, "") for wording in wordings]), inner - 5)
        title = clipped(_title(table, location, inner - signs.cell_len - 1), inner - signs.cell_len, pad=True)
        return [row(frame[6], title + signs, " ", frame[7])]
    top = row(frame[0], _title(table, location, inner), frame[4], frame[1])
    if height == 2:
        return [top, row(frame[2], _summary(table, location, inner), frame[4], frame[3])]
    body = _body(table, location, inner, height - 2)
    body += [Text()] * (height - 2 - len(body))
    return [top, *[row(frame[5], line, " ", frame[5]) for line in body], row(frame[2], Text(), frame[4], frame[3])]


def _is_revealed(location: CardView) -> bool:
    return bool(location.values) or location.code is not None


def _title(table: Table, location: CardView, width: int) -> Text:
    """A long name gives way to whichever part of it tells it from the others."""
    name, mark = table.say(location.name), table.mark(location)
    if Text(name + mark).cell_len > width:
        title, _, subtitle = name.partition(" (")
        is_alike = sum(table.title(other) == table.title(location) for other in table.view.locations) > 1
        name = title.partition(": ")[0] if ": " in title else subtitle.rstrip(")") if subtitle and is_alike else title
    if Text(name + mark).cell_len > width:
        name = name.removeprefix("The ").replace(" of the ", " of ")
    role = "name" if _is_revealed(location) else "quiet"
    return table.focused(clipped(styled(name, role), width - len(mark)) + styled(mark, role), location)


def _signs(location: CardView, *, shroud: bool = True) -> list[Text]:
    signs = [] if _is_revealed(location) else [styled("?", "quiet")]
    if shroud and "shroud" in location.values:
        signs.append(styled(f"▒{location.values['shroud']}", "quiet"))
    for name, count in location.tokens.items():
        sign, role = _SIGNS.get(name, (name[0], "accent"))
        signs.append(styled("✓" if name == "flipped" else f"{sign}{count}", role))
    return signs + [styled("+", "accent")] * bool(location.attachments or location.beneath)


def _words(table: Table, location: CardView) -> list[Text]:
    words = [] if _is_revealed(location) else [styled("unrevealed", "quiet")]
    if "shroud" in location.values:
        words.append(styled(f"shroud {location.values['shroud']}", "quiet"))
    meanings = _MEANINGS.get(table.view.scenario, {})
    return words + [
        styled(meanings.get(name) or amounts([(name, count)])[0], _SIGNS.get(name, ("", "accent"))[1])
        for name, count in location.tokens.items()
    ]


def _pawns(table: Table, location: CardView) -> list[Text]:
    initials = "".join(table.initial(you) for you in table.investigators_at(location))
    enemies = sum(1 + len(enemy.swarm) for enemy in table.enemies_at(location))
    return [styled(f"@{initials}", "you")] * bool(initials) + [styled(f"!{enemies}", "bad")] * bool(enemies)


def _summary(table: Table, location: CardView, width: int) -> Text:
    signs, pawns = _signs(location), _pawns(table, location)
    words = _words(table, location) + [styled("+", "accent")] * bool(location.attachments or location.beneath)
    return _first_to_fit(width, joined(words + pawns, " "), joined(signs + pawns, " "), joined(pawns + signs, ""))


def _first_to_fit(width: int, *wordings: Text) -> Text:
    return next((wording for wording in wordings if wording.cell_len <= width), wordings[-1])


def _enemy(table: Table, enemy: CardView, width: int) -> Text:
    tail = f"{table.mark(enemy)}{f' +{len(enemy.swarm)}' if enemy.swarm else ''}{' (exh)' * enemy.exhausted}"
    name = clipped(Text(f"!{table.say(enemy.name)}"), width - len(tail)).plain + tail
    return table.focused(styled(name, "quiet" if enemy.exhausted else "bad"), enemy)


def _body(table: Table, location: CardView, width: int, height: int) -> list[Text]:
    if height == 1:
        return [_summary(table, location, width)]
    people = table.investigators_at(location)
    names = joined([table.focused(styled(f"@{table.first_name(you)}", "you"), you.card) for you in people], " ")
    crowd = [_first_to_fit(width, names, *_pawns(table, location)[:1])] if people else []
    enemies = [_enemy(table, enemy, width) for enemy in table.enemies_at(location)]
    attached = [table.focused(styled(f"+{table.name(card)}", "accent"), card) for card in location.attachments]
    signs = joined(_signs(location), " ")
    words = _first_to_fit(width, joined(_words(table, location), "  "), joined(_words(table, location), " "), signs)
    for lines in (
        [words, *crowd, *enemies, *attached],
        [signs, *crowd, *enemies],
        [joined([signs, *_pawns(table, location)[: len(crowd)]], " "), *enemies],
    ):
        if len(lines) <= height and lines[0].cell_len <= width:
            return lines
    return [signs, joined(_pawns(table, location), " "), *enemies][:height]
