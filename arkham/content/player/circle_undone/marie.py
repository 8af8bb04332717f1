"""Marie Lambeau and her signature cards."""

from arkham.content.common.selectors import has
from arkham.content.common.signatures import controlled_cards
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Deed,
    Script,
    SkillTest,
    TokenEffect,
    additional_action,
    card,
    constant,
    forced,
    free,
    lasting_constant,
    on_token,
    play,
    revelation,
    when,
    would,
)
from arkham.rules.events import Advances, HarmPlaced
from arkham.rules.terms import ActionType, Period, Token


def _bears_doom(this: Script) -> bool:
    return any(card.doom for card in controlled_cards(this.you))


def _is_for_a_spell(_: Script, deed: Deed) -> bool:
    uses_the_card = ActionType.PLAY in deed.types or ActionType.ACTIVATE in deed.types
    return uses_the_card and deed.source is not None and has(deed.source, "Spell")


@card("05006")
class MarieLambeau(Script):
    encore = additional_action(
        _is_for_a_spell,
        "While your cards have doom, you have an additional action each turn, only to play or activate a Spell.",
        only_if=_bears_doom,
    )

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. You may add 1 doom to one of your cards, or remove 1 from it."""
        return TokenEffect(1, now=self._tempt_fate)

    async def _tempt_fate(self, _: SkillTest) -> None:
        you = self.you
        if chosen := await do.maybe_choose_card(you, "Change the doom on which card?", controlled_cards(you), "None"):
            if chosen.doom and await do.choose(you, "Add or remove 1 doom?", {"Add": False, "Remove": True}):
                do.remove_doom(chosen)
            else:
                await do.place_doom(chosen)


@card("05018")
class MystifyingSong(Script):
    @play(would(Advances, lambda _, event: event.by_doom))
    async def hold_the_note(self, event: Advances) -> None:
        """Play when doom would advance the agenda. It cannot do so in this phase. Remove this from the game."""
        event.cancel()
        do.begin(self, MystifyingSong.suspended, Period.PHASE)
        await do.remove_from_game(self.card)

    @lasting_constant(stats.THRESHOLD_IS_SUSPENDED)
    def suspended(self, _: Card) -> bool:
        """Doom cannot advance the agenda."""
        return True


def _wounds_someone_here(this: Script, event: HarmPlaced) -> bool:
    return event.damage > 0 and isinstance(event.subject, Investigator) and event.subject.at is this.you.at


@card("05019")
class BaronSamedi(Script):
    @revelation
    async def arrive(self) -> None:
        """Put the Baron into play."""
        await do.put_into_play(self.card, self.you)

    @constant(stats.CANNOT_LEAVE_PLAY)
    def linger(self, card: Card) -> bool:
        """He cannot leave play with less than 3 doom."""
        return card is self.card and card.doom < 3

    @forced(when(HarmPlaced, _wounds_someone_here))
    def beckon(self, event: HarmPlaced) -> None:
        """When damage is placed on an investigator at his location, 1 more is placed."""
        event.damage += 1

    @free(cost=EXHAUST)
    async def placate(self) -> None:
        """Exhaust him to put 1 doom on him. If he then has 3 or more, discard him."""
        await do.place_doom(self.card)
        if self.card.doom >= 3:
            await do.discard(self.card)
