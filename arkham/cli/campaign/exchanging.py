"""`arkham campaign send` and `receive`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.campaign.meetings import read_message
from arkham.campaign.saves import find_save
from arkham.cli.campaign.common import NameOption, changing, save_name, warn_all
from arkham.cli.files import Force, write_new
from arkham.cli.output import say
from arkham.session.campaigns import HostedCampaign


def send(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")],
    number: Annotated[int | None, typer.Option(metavar="N", help="An earlier message, from 1.")] = None,
    force: Force = False,
    name: NameOption = None,
) -> None:
    """Write what the other group needs for the interlude. Pass the file to them in any way that you like."""
    campaign = HostedCampaign.load(find_save(name))
    warn_all(campaign.take_notices())
    write_new(file, campaign.message(number), force)
    if number in (None, campaign.messages):
        campaign.note_message_written()
    say(f"Written. The other group takes it with: arkham campaign receive {file.name}")


def receive(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The other group's message.")], name: NameOption = None
) -> None:
    """Take the other group's message, and read the interlude."""
    with changing(name) as campaign:
        campaign.receive(read_message(file))
    say(f"Once you have decided your part, they need your message: arkham campaign send FILE -c {save_name(campaign)}")
