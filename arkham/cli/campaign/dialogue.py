"""A campaign by numbered options."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from arkham.campaign import CampaignError, Stage
from arkham.campaign.reports import member_row, scenario_title, side_title
from arkham.cli.campaign import typed
from arkham.cli.campaign.changing import say_bill
from arkham.cli.campaign.common import open_deck, say_what_is_next, tell, warn_all
from arkham.cli.output import say, warn
from arkham.cli.plain.session import PlainSession
from arkham.cli.plain.terminal import read_line, show
from arkham.decks import Deck, bundled_decks
from arkham.decks.library import kept_decks
from arkham.errors import ArkhamError
from arkham.kernel.picking import NUMBER
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings

Action = Callable[[], object]


class _Left(Exception):  # noqa: N818 - it is no error
    pass


class _Changed(Exception):  # noqa: N818
    """Something was typed that may have made the question a different one."""


class Dialogue:
    def __init__(self, campaign: HostedCampaign) -> None:
        self.campaign = campaign
        """A typed command replaces it."""
        story = campaign.story
        headings = [position for position, line in enumerate(story) if line.kind == "heading"]
        # A question makes no sense without the reading that led to it.
        self._told = headings[-1] if campaign.stage in (Stage.QUESTION, Stage.TABLE) else len(story)
        self.has_left = False
        self._unsaved: str | None = None

    def begin(self, scenario: str | None, *, table: bool, lead: str | None) -> None:
        due = self.campaign.scenarios
        try:
            if scenario is None and len(due) > 1 and self.campaign.stage is Stage.READY:
                scenario = self._pick("Which scenario?", {side: scenario_title(name) for side, name in due.items()})
            self.campaign.begin(scenario, table=table, lead=lead)
        except (_Left, _Changed):
            self.has_left = True

    def run(self, until: Collection[Stage], *, quietly: bool = False) -> None:
        while not self.has_left and self.campaign.stage not in (Stage.OVER, *until):
            self._catch_up()
            try:
                self._next()
            except _Changed:
                self._told = min(self._told, len(self.campaign.story))
            except (_Left, KeyboardInterrupt):
                self.has_left = True
            except ArkhamError as error:
                warn(str(error))
        self._catch_up()
        if not quietly:
            say_what_is_next(self.campaign)

    def _catch_up(self) -> None:
        story = self.campaign.story
        tell(self.campaign, story[self._told :])
        self._told = len(story)
        warn_all(self.campaign.take_notices())
        if self.campaign.unsaved not in (None, self._unsaved):
            warn(f"Not saved: {self.campaign.unsaved} Type save to try again, or save FILE.")
        self._unsaved = self.campaign.unsaved

    def _next(self) -> None:
        campaign = self.campaign
        if campaign.stage is Stage.GAME:
            PlainSession(campaign.session(Settings.load())).run()
            if campaign.stage is Stage.GAME:
                raise _Left
        elif (decision := campaign.decision) is not None and decision.kind == NUMBER:
            keys = [option.key for option in decision.options]
            show(["", f"{decision.prompt} (0 to {keys[-1]})"])
            campaign.choose(self._read_one_of(keys))
        elif decision is not None:
            campaign.choose(self._pick(decision.prompt, {option.key: option.label for option in decision.options}))
        elif campaign.stage is Stage.INVESTIGATORS:
            self._choose_investigators()
        elif campaign.stage is Stage.WAITING:
            self._read_one_of([], "Type send FILE to write your message, and receive FILE to take theirs; or quit.")
        elif campaign.stage is Stage.TABLE:
            self._act(
                "Type bag for the odds, or bag --draw. When the scenario is over:",
                {"Enter its result": campaign.report},
            )
        else:
            show(["The other group is waiting for your message: type send FILE."] * campaign.owes_message)
            self._act("What next? Type help for more.", self._between_scenarios())

    def _between_scenarios(self) -> dict[str, Action]:
        campaign, due = self.campaign, self.campaign.scenarios.items()
        actions: dict[str, Action] = {f"Play {scenario_title(name)}": partial(self._play, side) for side, name in due}
        for side, name in due:
            actions[f"Set up {scenario_title(name)} with real cards"] = partial(campaign.begin, side, table=True)
        for member in (member for side in campaign.sides.values() for member in side.party):
            if member.experience or member.just_spent or member.deck.exiled:
                actions[f"Upgrade {member.name} ({member_row(member).why})"] = partial(self._upgrade, member.name)
        return actions

    def _play(self, letter: str) -> None:
        party = next(side for side in self.campaign.sides.values() if side.letter == letter).party
        lead = self._pick("Who leads?", {member.name: member.name for member in party}) if len(party) > 1 else None
        self.campaign.begin(letter, lead=lead)

    def _upgrade(self, name: str) -> None:
        show(["Type +CARD to buy and -CARD to remove, with commas between several; or a deck's file or link."])
        while line := self._read(f"{name}'s change, or nothing to finish:"):
            parts = [part.strip() for part in line.split(",")] if line[0] in "+-" and line != "-" else []
            add, remove = ([part[1:] for part in parts if part.startswith(sign)] for sign in "+-")
            try:
                if len(add) + len(remove) < len(parts):
                    raise CampaignError("Put + or - before each card. For a name with a comma, use its code.")
                quote = self.campaign.quote(name, None if parts else open_deck(line), add=add, remove=remove)
                if not quote.problems:
                    self.campaign.upgrade(name, quote.deck)
                    self._told = len(self.campaign.story)
                say_bill(quote, not quote.problems)
            except ArkhamError as error:
                warn(str(error))

    def _choose_investigators(self) -> None:
        campaign = self.campaign
        letter, lost = campaign.vacancies[0]
        if not any(side.members for side in campaign.sides.values()):
            show(["", f"A deck is a file, a link, or one of: {', '.join([*kept_decks(), *bundled_decks()])}."])
            lists = [self._read_decks(side_title(campaign, side)) for side in campaign.sides.values()]
            are_pairs = len(lists) == 2 and len(lists[0]) == len(lists[1])
            ways = {"given": "As given", "random": "At random, for each player"}
            at_random = are_pairs and self._pick("Which deck goes to which side?", ways) == "random"
            warn_all(campaign.seat(*lists, at_random=at_random))
            return
        actions: dict[str, Action] = {
            "Choose a new deck": lambda: warn_all(campaign.join(open_deck(self._read("Deck:")), letter))
        }
        for member in campaign.sides[letter].members:
            if member.status == "away":
                actions[f"Bring back {member.name}"] = partial(campaign.rejoin, member.name)
        if lost is not None:
            actions["That player sits out"] = partial(campaign.leave, lost)
        self._act(
            f"Who takes {lost}'s place?" if lost else "Who plays on?",
            actions | {"Give up the campaign": campaign.give_up},
        )

    def _read_decks(self, title: str) -> list[Deck]:
        decks: list[Deck] = []
        while True:
            source = self._read(f"{title}, deck {len(decks) + 1}{', or nothing to finish' if decks else ''}:")
            if decks and not source:
                return decks
            try:
                decks += [open_deck(source)] if source else []
            except ArkhamError as error:
                warn(str(error))

    def _act(self, prompt: str, actions: Mapping[str, Action]) -> None:
        actions[self._pick(prompt, {label: label for label in actions})]()

    def _pick(self, prompt: str, labels: Mapping[str, str]) -> str:
        show(["", prompt, *[f"{number:3}. {label}" for number, label in enumerate(labels.values(), 1)]])
        return list(labels)[int(self._read_one_of([str(number + 1) for number in range(len(labels))])) - 1]

    def _read_one_of(self, answers: list[str], prompt: str = "") -> str:
        while (answer := self._read(prompt)).rstrip(".") not in answers:
            try:
                if self._obey(*typed.words_of(answer) or [""]):
                    raise _Changed
            except ArkhamError as error:
                warn(str(error))
            if answers:
                say(f"Type a number from {answers[0]} to {answers[-1]}, help, undo or quit.")
        return answer.rstrip(".")

    def _obey(self, word: str, *rest: str) -> bool:
        """False if it is no command."""
        campaign, word, said = self.campaign, word.casefold(), " ".join(rest)
        if word in ("help", "h", "?"):
            show(typed.HELP)
        elif word == "bot":
            typed.give_to_bots(campaign, [said])
            say("; ".join(f"The {bot} bot plays {name}" for name, bot in campaign.bots.items()) or "No bot plays.")
        elif word == "shared" and said.casefold() in ("", "yes", "no"):
            campaign.set_players({}, shared=said.casefold() != "no")
            say("Secrets are kept." if campaign.is_shared else "One person sees every hand.")
        elif word == "save":
            campaign.save_as(Path(said).expanduser()) if said else campaign.save()
            say(campaign.unsaved or f"Saved in {campaign.path}.")
        elif word in typed.COMMANDS and campaign.path is not None:
            if campaign.unsaved is not None:
                raise CampaignError(f"{word} works on the saved campaign, so save it first: {campaign.unsaved}")
            typed.run_command(campaign.path, word, rest)
            self.campaign = HostedCampaign.load(campaign.path)
            self._told = len(self.campaign.story)
        else:
            return False
        return True

    def _read(self, prompt: str = "") -> str:
        show([prompt] if prompt else [])
        line = read_line()
        if line is None or line.casefold() in ("quit", "q", "exit"):
            raise _Left
        if line.casefold() in ("undo", "u"):
            self._undo()
            raise _Changed
        return line

    def _undo(self) -> None:
        if (at_stake := self.campaign.game_at_stake()) is not None:
            say(f"This takes back {at_stake}. Type yes to go ahead.")
            if (read_line() or "").casefold() not in ("y", "yes"):
                return
        undone = self.campaign.take_back(Settings.load())
        say(f"Undone: {undone}" if undone else "There is nothing to undo.")
