"""What a case file can expect."""
# ruff: noqa: RUF012 - pydantic copies a default

from typing import Annotated, Self

from pydantic import ConfigDict, model_validator

from arkham.catalog import Keyword
from arkham.rules.terms import Fate, Phase, Prompt, Zone
from arkham.testing.cases.document import plain_key
from arkham.testing.cases.position import Named
from arkham.testing.cases.shapes import (
    NONE,
    Count,
    Many,
    Name,
    Names,
    Nothing,
    Part,
    Pile,
    Short,
    TokenName,
    advice,
    mistake,
    one_of,
)

IN_PLAY, OUT_OF_PLAY = "in play", "out of play"


def zone_name(zone: Zone) -> str:
    return "victory display" if zone is Zone.VICTORY else zone.replace("_", " ")


class Claims(Part):
    """A mapping of expectations, which must hold at least one."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            raise mistake("this expects nothing. Say what should be true, or leave it out.")
        return self


class OfCard(Claims):
    """What is true of a card or an investigator. Where a title names several cards, it is true of each."""

    zone: Annotated[str, one_of([IN_PLAY, OUT_OF_PLAY, *map(zone_name, Zone)])] = ""
    at: Names = []
    """Its location."""
    controller: Names = []
    owner: Names = []
    known_to: Names = []
    """The investigators who know which card it is."""
    attached_to: Names = []
    attachments: Pile = []
    beneath: Pile = []
    exhausted: bool = False
    revealed: bool = False
    damage: Count = 0
    horror: Count = 0
    clues: Count = 0
    doom: Count = 0
    uses: Count = 0
    counters: Named = {}
    sealed: Many[TokenName] = []
    health: Count = 0
    """With modifiers, and before damage. The same goes for the other values."""
    sanity: Count = 0
    keywords: Many[Annotated[str, one_of(Keyword)]] = []
    """All that it has now."""

    engaged_with: Names = []
    """An enemy's investigators, or an investigator's enemies without their swarm cards."""
    swarm: Count = 0
    fight: Count = 0
    evade: Count = 0
    shroud: Count = 0
    connections: Pile = []

    resources: Count = 0
    actions: Count = 0
    """The ordinary ones that are left."""
    additional_actions: Count = 0
    """Those that cards give, restricted or not, and that are unspent."""
    willpower: Count = 0
    intellect: Count = 0
    combat: Count = 0
    agility: Count = 0
    maximum_hand_size: Count = 0
    hand: Pile = []
    play_area: Pile = []
    threat_area: Pile = []
    """Without enemies."""
    deck: Pile = []
    deck_top: Names = []
    """Top card first."""
    deck_bottom: Names = []
    """Bottom card last."""
    discard: Pile = []
    bonded: Pile = []
    fate: Annotated[str, one_of([NONE, *Fate])] = ""
    physical_trauma: Count = 0
    mental_trauma: Count = 0
    experience: Count = 0
    """What a real scenario has awarded, once it has ended."""


class OfTest(Claims):
    """The last skill test to be decided."""

    succeeded: bool = False
    value: Count = 0
    difficulty: Count = 0


class OfGame(Claims):
    """What is true of the game as a whole."""

    round: Count = 0
    phase: Annotated[str, one_of(Phase)] = ""
    turn: Names = []
    """Whose it is."""
    act: Names = []
    agenda: Names = []
    doom: Count = 0
    """All that is in play."""
    tests: Count = 0
    """How many skill tests have been decided."""
    locations: Pile = []
    enemies: Pile = []
    """Without swarm cards."""
    encounter_deck: Pile = []
    encounter_deck_top: Names = []
    encounter_discard: Pile = []
    victory_display: Pile = []
    set_aside: Pile = []
    chaos_bag: Many[TokenName] = []
    record: Many[Name] = []
    """The whole campaign log."""
    remembered: Many[Name] = []
    tallies: Named = {}
    resolution: Name = ""
    """R1, R2 and so on, "no resolution", or "none" while the scenario goes on."""
    won: bool = False
    victory_points: Count = 0


class Move(Part):
    """Something that an investigator can be offered. "play Dodge" is short for `play: Dodge`."""

    investigate: Nothing = False
    move: Name = ""
    """To this location."""
    draw: Nothing = False
    gain_resource: Nothing = False
    fight: Name = ""
    evade: Name = ""
    engage: Name = ""
    play: Name = ""
    play_elsewhere: Name = ""
    """Play this event as if at another location."""
    use: Name = ""
    """Trigger an ability of this card, or pick it at a prompt."""

    by: Name | None = None
    """By default whoever is being asked, or else whoever's turn it is, or else the first investigator."""
    target: Name | None = None
    """What a card or an ability is used on."""
    ability: Name | None = None
    """Which of a card's abilities: a few words of its text, or its name in the card's script."""
    how: Name | None = None
    """Another manner of playing a card than the printed one, as its option words it: "with Fence (fast)"."""

    @classmethod
    def spelt_out(cls, text: str) -> object:
        words = text.split()
        for length in range(min(3, len(words)), 0, -1):
            if (verb := plain_key(" ".join(words[:length]))) in cls.known_keys():
                return {verb: " ".join(words[length:])}
        return {text: ""}


MOVES = tuple(name for name in Move.model_fields if name not in ("by", "target", "ability", "how"))


class Offered(Move):
    """An option."""

    commit: Name = ""
    choose: Name = ""
    """A card, or words from an option's label."""

    @property
    def verb(self) -> str:
        return self._verbs()[0]

    def _verbs(self) -> list[str]:
        return [verb for verb in (*MOVES, "commit", "choose") if verb in self.model_fields_set]

    @model_validator(mode="after")
    def _is_one_option(self) -> Self:
        if len(self._verbs()) != 1:
            raise mistake("name one option in each item, such as `play: Dodge`.")
        if self.verb not in ("play", "use") and (self.target or self.ability or self.how):
            raise mistake("only `play` and `use` take a target or an ability.")
        return self


class Expectation(Claims):
    """What is true at this point. Any key but those below names a card or an investigator."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, OfCard]

    test: OfTest | None = None
    game: OfGame | None = None
    prompt: Annotated[str, one_of([NONE, *[kind.replace("_", " ") for kind in Prompt]])] = ""
    """The kind of decision that is open."""
    asked: Names = []
    """Who has to make it."""
    options: Pile = []
    """All of its options, each by words from its label."""
    offered: Many[Short[Offered]] = []
    not_offered: Many[Short[Offered]] = []
    log: Many[Name] = []
    """Words from lines of the public log, in the order of those lines."""
    not_in_log: Many[Name] = []

    @classmethod
    def check_other_key(cls, key: str, value: object) -> None:
        if plain_key(key) in OfCard.known_keys():
            raise mistake(f"say whose this is, as in `Roland Banks: {{{key}: …}}`.", key)
        if not isinstance(value, dict):
            raise mistake(
                f"{key!r} is no kind of expectation, and no card's mapping follows.{advice(key, cls.known_keys())}", key
            )

    @model_validator(mode="after")
    def _has_no_empty_list(self) -> Self:
        for key in ("offered", "not_offered", "log", "not_in_log"):
            if key in self.model_fields_set and not getattr(self, key):
                raise mistake(f"an empty `{key}` expects nothing.", key)
        return self

    @property
    def cards(self) -> dict[str, OfCard]:
        return self.__pydantic_extra__
