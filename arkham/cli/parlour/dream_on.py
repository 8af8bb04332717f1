"""`arkham parlour dream-on`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from arkham.cli.files import Force, refuse_to_replace, write_new
from arkham.cli.output import printable, say
from arkham.cli.parlour.common import Quit, Seed, ask, read
from arkham.cli.plain.terminal import clear, show
from arkham.kernel import seed_or_random
from arkham.parlour.dream_on.game import LINE, MOST_PLAYERS, RECALL, DreamOn, band
from arkham.parlour.errors import ParlourError


def dream_on(
    players: Annotated[
        int | None, typer.Option(min=1, max=MOST_PLAYERS, metavar="N", help="1 to 8. Default: one, practising.")
    ] = None,
    names: Annotated[list[str] | None, typer.Option("--name", metavar="NAME", help="One for each player.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the story here as text.")] = None,
    force: Force = False,
    seed: Seed = None,
) -> None:
    """Tell a dream together for two minutes, and then remember it in order.

    Type each line, or say it aloud and just press Enter.
    """
    if names and players not in (None, len(names)):
        raise ParlourError(f"{players} players need {players} names, or none.")
    game = DreamOn(names or [f"Player {number + 1}" for number in range(players or 1)], seed_or_random(seed))
    if save is not None:
        refuse_to_replace(save, force)
    with suppress(Quit, KeyboardInterrupt):
        _play(game)
    if save is not None:
        write_new(save, "".join(f"{printable(line)}\n" for line in game.as_text().splitlines()), force)
        say(f"The story is in {save}.")


def _play(game: DreamOn) -> None:
    while (decision := game.decision) is not None:
        if game.is_dreaming and game.story:
            say(f"[{game.seconds_left:.0f} seconds left]")
        if decision.kind == RECALL and not game.recalled:
            clear()
            say("You wake. Say what you remember, and press Enter to see the card.")
        if decision.kind in (LINE, RECALL):
            show([decision.prompt])
            game.answer(decision.options[0].key, read())
        else:
            game.answer(ask(decision))
        if decision.kind == "card":
            clear()
    say(f"Score: {game.score}. {band(game.score)}")
