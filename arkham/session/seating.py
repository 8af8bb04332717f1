"""Who plays each investigator."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_BOT = "bot in seat "


@dataclass(frozen=True)
class Seating:
    bots: Mapping[int, str] = field(default_factory=dict)
    """Bots' names by seat. People play the other seats."""
    shared: bool = False
    """Those people are several, at one keyboard, so each one's secrets are kept from the rest."""

    def as_notes(self) -> dict[str, str]:
        """For the notes of a save."""
        notes = {f"{_BOT}{seat}": name for seat, name in self.bots.items()}
        return notes | {"shared": "yes"} if self.shared else notes

    @classmethod
    def from_notes(cls, notes: Mapping[str, str]) -> "Seating":
        seats = {key.removeprefix(_BOT): name for key, name in notes.items() if key.startswith(_BOT)}
        return cls({int(seat): name for seat, name in seats.items() if seat in list("0123")}, "shared" in notes)
