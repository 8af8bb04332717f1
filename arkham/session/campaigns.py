"""A campaign as people play it: who holds which hand, and saving that never interrupts."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from arkham.campaign import Campaign, CampaignError, Stage, history
from arkham.campaign.saves import free_path_beside
from arkham.campaign.storage import SaveConflictError
from arkham.game import Game, SaveError
from arkham.game.view import ONLOOKER
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.sim.bots import make_bot

_BOT, _SHARED, _WRITTEN = "bot for ", "shared", "message written"


class HostedCampaign(Campaign):
    """A step that cannot be saved still counts. `unsaved` says why, and every later step tries again."""

    unsaved: str | None = None

    def save(self, path: str | Path | None = None) -> None:
        try:
            self._save_or_branch(path)
        except SaveError as error:
            self.unsaved = str(error)
        else:
            self.unsaved = None

    def _save_or_branch(self, path: str | Path | None) -> None:
        try:
            super().save(path)
        except SaveConflictError:
            if (taken := self.path) is None:
                raise
            super().save(copy := free_path_beside(taken))
            self.notices.append(f"Another process has saved {taken}, so your play goes on in a copy, {copy.name}.")

    def save_as(self, path: Path) -> None:
        """Save there from now on, or else raise, and keep to the old file."""
        super().save(path)
        self.unsaved = None

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    # Who plays

    @property
    def bots(self) -> dict[str, str]:
        """Bots' names by investigator's, since the seats change with the lead."""
        return {key.removeprefix(_BOT): bot for key, bot in self.notes.items() if key.startswith(_BOT)}

    @property
    def is_shared(self) -> bool:
        return _SHARED in self.notes

    def set_players(self, players: Mapping[str, str | None], *, shared: bool | None = None) -> None:
        """Give investigators to bots, or with None, back to people."""
        bots = {name: bot for name, bot in (self.bots | dict(players)).items() if bot is not None}
        for bot in filter(None, players.values()):
            make_bot(bot)
        for side in self.sides.values():
            names = {member.name for member in side.party}
            if names & players.keys() and names <= bots.keys():
                raise CampaignError(f"A person must play at least one investigator in {side.title}.")
        notes = {key: note for key, note in self.notes.items() if not key.startswith(_BOT) and key != _SHARED}
        notes |= {_SHARED: "yes"} if (self.is_shared if shared is None else shared) else {}
        self.notes = notes | {f"{_BOT}{name}": bot for name, bot in bots.items()}
        self.save()

    def _seating(self, game: Game) -> Seating:
        party = game.view(ONLOOKER).investigators
        bots = {you.seat: self.bots[you.card.name] for you in party if you.card.name in self.bots}
        if len(bots) == len(party):
            del bots[0]  # The people's investigators have left or been lost, so they take over the lead.
        return Seating(bots, self.is_shared)

    # Games

    @property
    def is_in_scenario(self) -> bool:
        return self._settled.current is not None

    def session(self, settings: Settings) -> Session:
        """A sitting at the game in progress. It saves into the campaign, which takes the outcome."""
        if self.game is None:
            raise CampaignError("The campaign is not in the middle of a game.")

        def save(game: Game, _: Seating) -> None:
            self.keep(game)
            session.notices += self.take_notices()
            if self.unsaved is not None:
                raise SaveError(self.unsaved)

        session = Session(self.game, save, settings, self._seating(self.game))
        session.end_is_final = True
        return session

    def game_at_stake(self) -> str | None:
        """If `take_back` would throw away a whole game, its words for that."""
        if self.stage is Stage.GAME:
            return "the whole of the game in progress" if self.game and self.game.choices else None
        back = history.way_back(self._settled, self._history, self._game) if self._history else None
        return back.label if back is not None and back.steps > 1 else None

    def take_back(self, settings: Settings) -> str | None:
        """Undo a step between games. A finished game reopens where a person last chose, or it would just end again."""
        game = self._game
        if game is None or not self._history or not history.way_back(self._settled, self._history, game).reopens_game:
            return self.undo(whole_game=True)
        earlier = Session(game.fork(), lambda *_: None, settings, self._seating(game))
        earlier.undo()
        undone = self.undo()
        self.keep(earlier.game)
        return undone

    # Two groups

    @property
    def owes_message(self) -> bool:
        """There is one for the other group that has not been written out here."""
        return bool(self._now.sent) and self.notes.get(_WRITTEN) != self._message_digest()

    @property
    def messages(self) -> int:
        return len(self._now.sent)

    def note_message_written(self) -> None:
        self.notes[_WRITTEN] = self._message_digest()
        self.save()

    def _message_digest(self) -> str:
        return sha256(self.message().encode()).hexdigest()[:12]
