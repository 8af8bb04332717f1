"""The agendas and the acts."""

from arkham.catalog import Keyword
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.where_the_gods_dwell.castle import replenish_towers
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    CAT_KNOWS,
    GREAT_HALL,
    HIGH_PRIEST,
    LURED,
    MONASTERY,
    ONYX_GATES,
    SILVER_KEY,
    STUNNED,
)
from arkham.content.scenarios.where_the_gods_dwell.interlude import grand_design, location
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import (
    avatars,
    form_true_shape,
    is_true_shape,
    reveal_avatars,
    strike_and_vanish,
)
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, action, back, card, constant, spend_own_clues
from arkham.rules.remembering import remembers
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import ENCOUNTER_DECK, Loss, Prompt


async def _torment(you: Investigator, revealed: list[Card]) -> None:
    if not revealed and not you.eliminated:
        harms = {"Take 1 damage": (1, 0), "Take 1 horror": (0, 1)}
        await do.deal(you, *await do.choose(you, "The dream turns on you", harms))
    while revealed and not you.eliminated:
        avatar = await do.choose_card(you, "Face which copy next?", revealed, Prompt.ORDER)
        revealed.remove(avatar)
        fates = {"Attacks once, and returns to the deck": False, "Attacks three times, and stays in your hand": True}
        if await do.choose(you, avatar.face.label, fates):
            for _ in range(3):
                await do.attack(avatar, you)
        else:
            await strike_and_vanish(avatar, you)


def _chaos_stirs(story: str) -> Ability:
    async def stir(this: Script) -> None:
        """Only during act 4: the towers regain their clues, and everyone reveals each Nyarlathotep in their hand.

        Whoever has none takes 1 damage or 1 horror. Next, each copy attacks once and returns to the encounter deck,
        or three times and stays, as its holder chooses.
        """
        game = this.game
        if game.act.facts.stage == 4:
            replenish_towers(game)
            hands = [(you, reveal_avatars(you)) for you in game.investigators]
            for you, revealed in sorted(hands, key=lambda hand: bool(hand[1])):
                await _torment(you, revealed)

    return back(story)(stir)


@card("06287")
class TheEyeOfChaos(Script):
    story = "A mocking voice in your head says that it has been watching you all along."

    mire = _chaos_stirs("The voice promises that you will sleep for ever.")


@card("06288")
class TheShapeOfChaos(Script):
    story = "The voice means to wear you, as it has worn many others."

    last_dream = _chaos_stirs("It grants you one more dream before it claims you.")


@card("06289")
class ChaosIncarnate(Script):
    story = "The voice names itself Chaos, and it is enjoying the hunt."

    @back("It tires of the game, empties your minds, and moves in.")
    async def devoured(self) -> None:
        """Everyone who is still here is defeated, and goes insane."""
        # The lead goes last, so that nobody is asked to name a successor.
        for you in reversed(self.game.investigators):
            do.lose_investigator(you, Loss.INSANE)
            await do.defeat_investigator(you)


@card("06290")
class JourneyThroughTheColdWastes(Script):
    story = "Kadath lies somewhere past this frozen plain. A domed ruin may hold a sign of the way."

    advance = spend_clues_to_advance()

    @back("Half frozen, you fall on a horned idol buried in the snow. Far off, the monastery's door grinds open.")
    async def the_monastery(self) -> None:
        """The Monastery of Leng is revealed, and the High Priest spawns there."""
        monastery = location(self.game, MONASTERY)
        await do.reveal_location(monastery)
        await do.spawn(aside(self.game, HIGH_PRIEST)[0], self.you, [monastery])


def _teetering_priests(this: Script) -> list[Card]:
    is_ready = remembers(this.game, LURED) and remembers(this.game, STUNNED)
    return [enemy for enemy in this.game.enemies if is_ready and enemy.code == HIGH_PRIEST]


@card("06291")
class TheThingInTheRobes(Script):
    story = "The masked priest inside is not human. If force will not do, there is always the well."

    slain = objective(
        lambda this: any(trophy.code == HIGH_PRIEST for trophy in this.game.victory_display),
        "Objective: advance once the High Priest is defeated.",
    )

    @action(target=_teetering_priests)
    async def shove(self) -> None:
        """Once the High Priest has been both lured at the Monastery and stunned, push it down the well to defeat it."""
        await do.defeat(self.target, self.you)

    @back("With the priest gone you study its hangings. One shows a black castle among the peaks.")
    async def a_foul_fate(self) -> None:
        """The way to Kadath is known."""


def _lose_all_clues(game: State) -> None:
    for you in game.investigators:
        do.remove_clues(you, you.clues)


def _gates_are_open(this: Script) -> bool:
    gates = this.game.lead.true_location
    is_gathered = all(you.at is gates and you.true_location is gates for you in this.game.investigators)
    return is_gathered and gates.code == ONYX_GATES and not gates.clues


@card("06292")
class BeyondDreams(Script):
    story = "The Onyx Gates will open only for those who can prove that Kadath is real."

    gathered = objective(
        _gates_are_open, "Objective: advance once everyone is at the Onyx Gates, with no clue left there."
    )

    @back("You climb to the castle and walk the length of its hall. It is empty: no god has lived here for ages.")
    async def where_the_gods_dwell(self) -> None:
        """All clues are lost. Everyone enters The Great Hall, four towers replace Leng, and Nyarlathotep is abroad."""
        _lose_all_clues(self.game)
        await grand_design(self.game)


@card("06293")
class TruthAndLies(Script):
    story = "He hides among your thoughts. Catch his forms, and follow the whispers to the towers to unmask them."

    exposed = objective(
        lambda this: len(avatars(this.game.victory_display)) > this.game.player_count,
        "Objective: put 1 copy of Nyarlathotep, and 1 more per investigator, in the victory display.",
    )

    @action(cost=spend_own_clues(1), only_if=lambda this: this.game.encounter_deck)
    async def seek(self) -> None:
        """Spend 1 clue to look at the top 3 encounter cards. Draw the hidden ones, and discard the others."""
        you, seen = self.you, self.game.encounter_deck[:3]
        for top in seen:
            do.show(top, you)
        while not you.eliminated and (hidden := [top for top in seen if values.has_keyword(top, Keyword.HIDDEN)]):
            seen.remove(hidden[0])
            await do.resolve_drawn(you, hidden[0])
        for top in seen:
            if top.zone is ENCOUNTER_DECK and await do.discard(top):
                do.note(self.game, "discard", "{} is discarded.", top)

    @back("The last of his masks is torn away, and the shadows thin.")
    async def the_true_shape(self) -> None:
        """Resolution 1, unless the black cat knows the truth and you have the Silver Key.

        In that case all clues are lost, the towers regain theirs, and the copies in the victory display
        become one enemy in The Great Hall.
        """
        game = self.game
        if CAT_KNOWS not in game.record or SILVER_KEY not in game.record:
            do.reach_resolution(game, "R1")
        do.narrate(game, "At the black cat's word you raise the Silver Key, and its light forces him into one body.")
        _lose_all_clues(game)
        await do.spawn(await form_true_shape(game), self.you, [location(game, GREAT_HALL)])
        replenish_towers(game)


@card("06294")
class TheDreamEaters(Script):
    story = "He has nowhere left to hide, and all that you learn of him makes him weaker."

    banished = objective(
        lambda this: any(map(is_true_shape, this.game.victory_display)),
        "Objective: advance once Nyarlathotep's True Shape is defeated.",
    )

    @constant(stats.HEALTH)
    def understood(self, enemy: Card) -> int:
        """The True Shape has 1 less health for every clue that the investigators hold."""
        return -sum(you.clues for you in self.game.investigators) if is_true_shape(enemy) else 0

    @back("He flees the Dreamlands. The black cat, its work done, bids you keep your dreams safe, and fades.")
    async def the_black_cat(self) -> None:
        """Resolution 2."""
        do.reach_resolution(self.game, "R2")
