"""What can be typed at a campaign's prompts, besides an answer."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from arkham.campaign import CampaignError
from arkham.cli.entry import main
from arkham.session.campaigns import HostedCampaign

PARTNER = "greedy"
HELP = (
    "Answer with an option's number. Or:",
    "  log, status     the logs and bags, with reasons; who is playing",
    "  upgrade …       spend experience",
    "  join DECK       bring in an investigator; leave NAME lets one sit out",
    "  bot N           let a bot play deck N, or a named investigator; bot N=person takes it back",
    "  shared yes      several people share the keyboard, and keep their secrets; or shared no",
    "  bag …           the odds of a test; bag --draw draws a token",
    "  send FILE       write a message for the other group; receive FILE takes theirs",
    "  correct …       change a log, a bag or an investigator by hand",
    "  export -o FILE  write the campaign as Markdown",
    "  undo            take back the last step",
    "  save FILE       save there from now on",
    "  quit            leave. Every step is saved",
    "Those with … take the options of the command of that name: try correct --help.",
)
_BY_ARGUMENT = ("log", "status", "export")
COMMANDS = (*_BY_ARGUMENT, "upgrade", "join", "leave", "send", "receive", "correct", "bag")


def words_of(line: str) -> list[str]:
    """Double quotes group words. Apostrophes and backslashes, as in names and Windows paths, stand for themselves."""
    reader = shlex.shlex(line, posix=True)
    reader.whitespace_split, reader.quotes, reader.escape, reader.commenters = True, '"', "", ""
    try:
        return list(reader)
    except ValueError as error:
        raise CampaignError("A quotation mark is not closed.") from error


def run_command(path: Path, command: str, arguments: Iterable[str]) -> None:
    """Run one of COMMANDS on a save. It reports its own faults."""
    named = [str(path)] if command in _BY_ARGUMENT else ["--campaign", str(path)]
    main([*["campaign"] * (command != "bag"), command, *named, *arguments])


def give_to_bots(campaign: HostedCampaign, arguments: Iterable[str], *, shared: bool | None = None) -> None:
    players: dict[str, str | None] = {}
    parties = [side.party for side in campaign.sides.values()]
    most = max(map(len, parties))
    for argument in arguments:
        who, _, bot = (part.strip() for part in argument.partition("="))
        if not most:
            raise CampaignError("Choose the investigators before giving one to a bot.")
        if who in [str(number + 1) for number in range(most)]:
            names = [member.name for party in parties for member in party[int(who) - 1 : int(who)]]
        elif who.isdecimal() or not who:
            raise CampaignError(f"A bot takes a deck from 1 to {most}, or an investigator's name, not {who!r}.")
        else:
            names = [campaign.investigator(who).name]
        players |= dict.fromkeys(names, None if bot.casefold() == "person" else bot.casefold() or PARTNER)
    campaign.set_players(players, shared=shared)
