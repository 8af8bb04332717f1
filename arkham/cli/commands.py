"""The table of commands. Only the one that is run gets imported, so a deck check never loads the engine."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, NamedTuple

import typer

from arkham.cli.hosting import has_terminal, open_app


class Command(NamedTuple):
    words: str
    function: str
    summary: str


COMMANDS = (
    Command("play", "arkham.cli.play:play", "Play a scenario."),
    Command("scenarios", "arkham.cli.scenarios:scenarios", "List the scenarios, and what each reads from a log."),
    Command("simulate", "arkham.cli.simulate:simulate", "Have bots play many games, and report how they did."),
    Command("compare", "arkham.cli.compare:compare", "Play two decks on the same luck, and say which wins more."),
    Command("verify", "arkham.cli.verify:verify", "Run case files: rules tests that need no Python."),
    Command("explain", "arkham.cli.explain:explain", "Show how a case resolves, as a tree."),
    Command("replay", "arkham.cli.replay:replay", "Run a replay or a save again, and show where it first differs."),
    Command("fuzz", "arkham.cli.fuzz:fuzz", "Look for faults in random games, and shrink them to replays."),
    Command("bag", "arkham.cli.bag:bag", "Give the exact odds of a test, or draw a chaos token."),
    Command("campaign new", "arkham.cli.campaign.starting:new", "Start a campaign."),
    Command("campaign play", "arkham.cli.campaign.playing:play", "Go on with a campaign."),
    Command("campaign status", "arkham.cli.campaign.showing:status", "Show who is playing, and what comes next."),
    Command(
        "campaign log", "arkham.cli.campaign.showing:log", "Show the logs and bags, with the reason for each entry."
    ),
    Command(
        "campaign record",
        "arkham.cli.campaign.playing:record",
        "Enter the result of a scenario played with real cards.",
    ),
    Command("campaign upgrade", "arkham.cli.campaign.changing:upgrade", "Spend experience on a deck."),
    Command("campaign join", "arkham.cli.campaign.starting:join", "Bring in an investigator."),
    Command("campaign leave", "arkham.cli.campaign.starting:leave", "Let a player sit out."),
    Command("campaign send", "arkham.cli.campaign.exchanging:send", "Write a message for the other group."),
    Command("campaign receive", "arkham.cli.campaign.exchanging:receive", "Take the other group's message."),
    Command(
        "campaign correct", "arkham.cli.campaign.changing:correct", "Correct a log, a bag or an investigator by hand."
    ),
    Command("campaign undo", "arkham.cli.campaign.changing:undo", "Take back the last step."),
    Command("campaign list", "arkham.cli.campaign.showing:list_campaigns", "List your campaigns."),
    Command("campaign export", "arkham.cli.campaign.showing:export", "Write a campaign as Markdown."),
    Command("deck check", "arkham.cli.deck_check:check", "Check decks against the deckbuilding rules."),
    Command("deck upgrade", "arkham.cli.deck_upgrade:upgrade", "Price the change from one deck to the next."),
    Command("deck show", "arkham.cli.deck_show:show", "List a deck, with its cost curve and skill icons."),
    Command("deck export", "arkham.cli.deck_export:export", "Write a deck as ArkhamDB JSON or as text."),
    Command("cards search", "arkham.cli.cards_search:search", "List the cards that fit a description."),
    Command("cards show", "arkham.cli.cards_show:show", "Show one card."),
    Command("cards sync", "arkham.cli.cards_sync:sync", "Load printed wording, translations and newer cards."),
    Command("cards coverage", "arkham.cli.coverage:coverage", "Count the cards that are playable, pack by pack."),
    Command("parlour rem-o", "arkham.cli.parlour.remo:rem_o", "Race to build a stack from 1 to 9."),
    Command("parlour dream-on", "arkham.cli.parlour.dream_on:dream_on", "Tell a dream together, and remember it."),
    Command(
        "parlour dreamcrafting", "arkham.cli.parlour.dreamcrafting:dreamcrafting", "A Storyteller's aid for dreams."
    ),
)
GROUPS = {
    "campaign": "Play a whole campaign, in the engine or with real cards.",
    "deck": "Check, upgrade, show and export decks.",
    "cards": "Look cards up, and fetch their printed wording.",
    "parlour": "Three small dream games.",
}


def build_app(arguments: Sequence[str]) -> typer.Typer:
    """The command tree, with real code behind only the command that these arguments name."""
    root = _group("An unofficial rules engine for Arkham Horror: The Card Game.")
    root.callback(invoke_without_command=True)(_root)
    groups = {"": root}
    for name, summary in GROUPS.items():
        groups[name] = _group(summary)
        groups[name].callback(invoke_without_command=True)(_help_unless_command)
        root.add_typer(groups[name], name=name)

    typed = [argument for argument in arguments if not argument.startswith("-")]
    for command in COMMANDS:
        words = command.words.split()
        function = _load(command.function) if typed[: len(words)] == words else _listed_only
        group, _, name = command.words.rpartition(" ")
        groups[group].command(name, short_help=command.summary)(function)
    return root


def _group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


def _load(function: str) -> Callable[..., object]:
    module, _, name = function.partition(":")
    loaded: Callable[..., object] = getattr(import_module(module), name)
    return loaded


def _listed_only() -> None:
    raise AssertionError("A command was run that the arguments did not name.")


def _help_unless_command(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print(f"arkham {version('arkham')}")
        except PackageNotFoundError:
            print("arkham (a checkout that is not installed)")
        raise typer.Exit


def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
    plugin: Annotated[  # Listed for the help alone: `entry` has taken it out.
        list[str] | None, typer.Option(metavar="FOLDER", help="With any command: use the cards in this folder too.")
    ] = None,
) -> None:
    if context.invoked_subcommand is None and has_terminal():
        open_app()
    else:
        _help_unless_command(context)
