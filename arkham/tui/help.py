"""The keys and signs."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from rich.text import Text

from arkham.tui.dialogs import Pager
from arkham.tui.lines import styled, wrapped

Sections: TypeAlias = Mapping[str, Sequence[tuple[str, str]]]
"""Under each title, keys and their meanings."""

_SECTIONS = {
    "A turn": [
        ("", "Each round you take three actions. Find clues to advance the act before doom advances the agenda."),
        ("", "A test adds a chaos token to your skill, and succeeds if that reaches the difficulty."),
    ],
    "Choosing": [
        ("↑ ↓ Enter", "Highlight an option, and take it. Each option also shows its own key"),
        ("Space", "Pass, finish committing, or end a turn with no actions left"),
        ("i f v g", "Investigate, fight, evade, engage"),
        ("m d r e", "Move, draw, gain a resource, end the turn"),
        ("p a", "Step through the cards to play, and the abilities. So does a letter with several options"),
        ("h", "Hint: highlight what a bot would do, and say why"),
        ("u U", "Undo a decision, or the whole action"),
    ],
    "Looking": [
        ("Tab ← →", "Look at any card, with its modified values and why it cannot be used. Esc goes back"),
        ("x", "Read the card in focus in full"),
        ("b l z", "The bags and piles, the log, the map at full size"),
        ("Mouse", "Click an option or a card to highlight it, and again to take it"),
    ],
    "Fewer prompts, or more": [
        ("o", "Set the highlighted ability to always, ask or never"),
        ("w", "Hold the next player window open"),
        ("T", "Draw chaos tokens from a real bag, and type them in"),
        ("S q", "Settings; leave. The game is saved after every choice"),
    ],
    "Signs": [
        ("◆ $ ●", "Actions, resources, clues"),
        ("♥ ψ † ▒", "Damage, horror, doom, shroud"),
        ("@ !", "Investigators; enemies, with their swarm cards. Beside an option, ! is an attack of opportunity"),
        ("? ✓ +", "An unrevealed location; one whose story has been read; an attachment, or a further cost"),
        ("W I C A ?", "Willpower, intellect, combat, agility and wild icons"),
        ("F E", "An enemy's fight and evade"),
    ],
}
_KEY_WIDTH = 11


def help_page(sections: Sections = _SECTIONS) -> Pager:
    return Pager("Help", lambda width, _: _draw(sections, width))


def _draw(sections: Sections, width: int) -> list[Text]:
    lines = []
    for title, entries in sections.items():
        lines += [Text(), styled(title, "name")]
        for keys, meaning in entries:
            column = _KEY_WIDTH if keys else 0
            for number, row in enumerate(wrapped(meaning, width - column - 2)):
                lines.append(styled(f"  {('' if number else keys).ljust(column)}", "key") + row)
    return lines[1:]
