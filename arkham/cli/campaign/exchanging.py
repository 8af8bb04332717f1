"""`arkham campaign send` and `receive`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.campaign import CampaignError
from arkham.campaign.meetings import LARGEST_MESSAGE
from arkham.cli.campaign.common import NameOption, changing, open_campaign, save_name
from arkham.cli.files import Force, write_new
from arkham.cli.output import say


def send(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")],
    number: Annotated[int | None, typer.Option(metavar="N", help="An earlier message, from 1.")] = None,
    force: Force = False,
    name: NameOption = None,
) -> None:
    """Write what the other group needs for the interlude. Pass the file to them in any way that you like."""
    write_new(file, open_campaign(name).message(number), force)
    say(f"Written. The other group takes it with: arkham campaign receive {file.name}")


def receive(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The other group's message.")], name: NameOption = None
) -> None:
    """Take the other group's message, and read the interlude."""
    with changing(name) as campaign:
        campaign.receive(read_message(file))
    say(f"Once you have decided your part, they need your message: arkham campaign send FILE -c {save_name(campaign)}")


def read_message(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_MESSAGE + 1)
    except OSError as error:
        raise CampaignError(f"{path} cannot be read: {error.strerror}.") from error
