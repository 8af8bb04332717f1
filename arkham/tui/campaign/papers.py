"""A campaign's files: messages between two groups, the export, and a save that has failed."""

from functools import partial
from pathlib import Path

from arkham.campaign.meetings import read_message
from arkham.campaign.reports import markdown
from arkham.session.campaigns import HostedCampaign
from arkham.tui.files import ask_to_write, typed_path
from arkham.tui.menus import Entry, Question
from arkham.tui.sheets import Sheet


class Papers:
    def __init__(self, sheet: Sheet, campaign: HostedCampaign) -> None:
        self._sheet, self._campaign = sheet, campaign

    def exchange(self) -> None:
        latest = self._campaign.messages
        entries = [self.sending(number) for number in range(latest, 0, -1)]
        note = f"Both groups start their campaign with the code {self._campaign.code}, and meet at each interlude."
        self._sheet.offer("The other group", [self.receiving(), *entries], note)

    def sending(self, number: int) -> Entry:
        return Entry(f"Write message {number} for the other group", "", partial(self._send, number))

    def receiving(self) -> Entry:
        def receive(typed: str) -> None:
            self._campaign.receive(read_message(typed_path(typed)))

        def ask() -> None:
            self._sheet.app.push_screen(
                Question("Their message", "Type its file's name, or drop the file here.", receive)
            )

        return Entry("Take the other group's message", "", ask)

    def _send(self, number: int) -> None:
        campaign = self._campaign

        def written(path: Path) -> None:
            if number == campaign.messages:
                campaign.note_message_written()
            self._sheet.say(f"Written to {path}. Pass it on in any way that you like.")

        name = f"message-{number}-from-{next(iter(campaign.sides))}.json"
        note = "It holds only what the interlude needs."
        self._sheet.app.push_screen(ask_to_write("Your message", note, name, campaign.message(number), written))

    def export(self) -> None:
        campaign = self._campaign
        name = f"{campaign.name if campaign.path is None else campaign.path.stem}.md"
        note = "The logs, bags, decks and story, as Markdown."
        question = ask_to_write(
            "Export", note, name, markdown(campaign), lambda at: self._sheet.say(f"Written to {at}.")
        )
        self._sheet.app.push_screen(question)

    def rescues(self) -> list[Entry]:
        campaign = self._campaign

        def save_as(typed: str) -> None:
            campaign.save_as(typed_path(typed))
            self._sheet.say(f'Saved. Later, open it with: arkham campaign play "{campaign.path}"')

        def ask() -> None:
            self._sheet.app.push_screen(Question("Save somewhere else", "A new file, ending in .json.", save_as))

        return [Entry("Try to save again", "", campaign.save), Entry("Save somewhere else", "", ask)]
