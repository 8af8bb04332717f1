"""The two themes, and the roles by which text is styled. Colour only ever repeats what words or signs say."""

from functools import cache

from rich.console import Console
from rich.theme import Theme as RichTheme
from textual.theme import Theme

_COLOURS = {
    "dark": {
        "paper": "#14161f", "raised": "#232738", "ink": "#dcd9cf", "quiet": "#8f93a6", "line": "#5a607a",
        "accent": "#e3b964", "clue": "#7fcf8f", "harm": "#f0857d", "horror": "#86b4f0", "doom": "#cf9bea",
    },
    "light": {
        "paper": "#f8f4e9", "raised": "#e6dfcb", "ink": "#26242b", "quiet": "#67646f", "line": "#8d8878",
        "accent": "#855600", "clue": "#1c6e32", "harm": "#b0271c", "horror": "#1c56a8", "doom": "#7a32a3",
    },
}  # fmt: skip


def theme_name(choice: str) -> str:
    return f"arkham-{choice}"


THEMES = [
    Theme(
        name=theme_name(choice),
        dark=choice == "dark",
        primary=colours["accent"],
        secondary=colours["line"],
        accent=colours["accent"],
        foreground=colours["ink"],
        background=colours["paper"],
        surface=colours["raised"],
        panel=colours["raised"],
        success=colours["clue"],
        warning=colours["accent"],
        error=colours["harm"],
        variables={"block-cursor-text-style": "bold"},
    )
    for choice, colours in _COLOURS.items()
]


@cache
def styler(choice: str) -> Console:
    """A console that knows the roles, for turning `Text` into segments."""
    colours = _COLOURS[choice]
    roles = {name: colours[name] for name in ("quiet", "line", "accent", "clue", "harm", "horror", "doom")}
    roles |= {
        "title": f"bold {colours['accent']}",
        "key": f"bold {colours['accent']}",
        "name": "bold",
        "good": f"bold {colours['clue']}",
        "bad": f"bold {colours['harm']}",
        "you": f"bold {colours['horror']}",
        "story": f"italic {colours['doom']}",
        "chosen": f"bold on {colours['raised']}",
        "focus": "reverse",
    }
    return Console(theme=RichTheme(roles), force_terminal=True)
