import pytest

from arkham.rules import declare, do
from arkham.rules.declare import after, at, when, would
from arkham.rules.events import (
    CardsDrawn,
    CluesDiscovered,
    Discarded,
    DoomPlaced,
    EncounterDrawn,
    EntersPlay,
    HarmDealt,
)
from arkham.rules.timing import as_effect, happen
from tests.rules.props import TEXT, asset, blank, earn, forced, make, names, reaction, rule, treachery


@pytest.fixture
def heard():
    return []


def noting(heard, word):
    return lambda *_: heard.append(word)


def doom(table):
    table.run(lambda: do.place_doom(table.game.agenda))


def test_would_and_when_come_before_the_impact_and_at_and_after_follow_it(table, heard):
    table.seat("Roland Banks")

    def listen(point):
        return forced(point(DoomPlaced), lambda this, _: heard.append((point, this.game.agenda.doom)))

    rule(table, *map(listen, (after, at, when, would)))

    doom(table)

    assert heard == [(would, 0), (when, 0), (at, 1), (after, 1)]


def test_forced_abilities_come_before_reactions_at_each_point(table, heard):
    watch = asset("Watch", *[reaction(point(DoomPlaced), noting(heard, "reaction")) for point in (when, after)])
    roland = table.seat("Roland Banks", in_play=[watch])
    rule(table, forced(when(DoomPlaced), noting(heard, "when")), forced(after(DoomPlaced), noting(heard, "after")))

    doom(table)
    roland.use(watch)
    roland.use(watch)

    assert heard == ["when", "reaction", "after", "reaction"]


def test_the_lead_orders_forced_abilities_even_on_anothers_cards(table, heard):
    roland = table.seat("Roland Banks")
    cards = [asset(name, forced(after(DoomPlaced), noting(heard, name))) for name in ("Bell", "Candle")]
    table.seat("Daisy Walker", in_play=cards)

    doom(table)
    roland.choose("Candle")

    assert heard == ["Candle", "Bell"]


def test_each_copy_of_a_reaction_answers_once_and_may_be_declined(table):
    watch = asset("Watch", reaction(after(DoomPlaced), earn))
    roland = table.seat("Roland Banks", in_play=[watch] * 3)
    first, second, _ = roland.play_area

    doom(table)
    roland.use(first)
    assert not roland.can("use", first)
    roland.use(second)
    roland.decline()

    assert roland.resources == 7


def test_one_reaction_does_not_use_up_the_moment(table):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=2), hand=["Evidence!"])

    roland.fight(table.spawn("Swarm of Rats", engaged_with=roland), token=0)
    roland.use(roland)
    roland.play("Evidence!")

    assert roland.clues == 2


def test_one_investigators_pass_leaves_the_moment_open_to_the_others(table):
    watch = asset("Watch", reaction(after(DoomPlaced), earn))
    roland, daisy = table.seat("Roland Banks", in_play=[watch]), table.seat("Daisy Walker", in_play=[watch])

    doom(table)
    roland.decline()
    daisy.use(watch)

    assert (roland.resources, daisy.resources) == (5, 6)


@pytest.mark.parametrize("point", [would, when])
def test_what_is_cancelled_neither_happens_nor_is_answered(table, heard, point):
    table.seat("Roland Banks", in_play=[asset("Watch", reaction(when(DoomPlaced), earn))])
    rule(
        table,
        forced(point(DoomPlaced), lambda _, event: event.cancel()),
        forced(at(DoomPlaced), noting(heard, "at")),
        forced(after(DoomPlaced), noting(heard, "after")),
    )

    doom(table)

    assert (table.game.agenda.doom, heard, table.prompt) == (0, [], None)


def test_a_replacement_silences_abilities_about_the_original(table, heard):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=1))
    cover_up = roland.draw_card("Cover Up")
    rule(table, *[forced(point(CluesDiscovered), noting(heard, point)) for point in (when, after)])

    roland.investigate(token=0)
    roland.use(cover_up)

    assert (cover_up.clues, roland.clues, roland.at.clues, heard) == (2, 0, 1, [])


def test_a_dodged_attack_has_no_aftermath_but_still_exhausts(table):
    roland = table.seat("Roland Banks", hand=["Dodge"])
    acolyte = table.spawn("Silver Twilight Acolyte", engaged_with=roland)

    table.phase("enemy")
    roland.play("Dodge")

    assert (table.game.agenda.doom, acolyte.exhausted) == (0, True)


def test_a_whole_effect_resolves_before_any_after_ability(table, heard):
    roland = table.seat("Roland Banks")
    rule(table, forced(after(CardsDrawn), lambda *_: heard.append(roland.resources)))

    async def draw_and_gain():
        await do.draw(roland.card)
        do.gain_resources(roland.card, 3)

    table.run(draw_and_gain)

    assert heard == [8]


def test_what_follows_then_comes_before_any_after_ability(table, heard):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=2), hand=["Drawn to the Flame"])
    rule(table, forced(after(EncounterDrawn), lambda *_: heard.append(roland.clues)))

    roland.play("Drawn to the Flame")

    assert heard == [2]


def test_what_follows_then_needs_the_first_part_to_resolve(table):
    roland = table.seat("Roland Banks", in_play=["Glimpse of the Underworld"])
    glimpse = roland.threat_area[0]
    rule(table, forced(would(Discarded), lambda _, event: event.cancel()))

    roland.use(glimpse)

    assert (table.prompt, glimpse.in_play, roland.damage, roland.horror) == (None, True, 0, 0)


def test_a_nested_sequence_finishes_before_the_outer_one_goes_on(table, heard):
    roland = table.seat("Roland Banks")
    rule(
        table,
        forced(when(DoomPlaced), lambda *_: do.take_damage(roland.card, 1)),
        forced(after(HarmDealt), lambda this, _: heard.append(("inner", this.game.agenda.doom))),
        forced(after(DoomPlaced), lambda this, _: heard.append(("outer", this.game.agenda.doom))),
    )

    doom(table)

    assert heard == [("inner", 0), ("outer", 1)]


def test_a_card_hears_its_own_arrival_but_nothing_before_it(table, heard):
    late = asset("Latecomer", *[forced(after(kind), noting(heard, kind)) for kind in (DoomPlaced, EntersPlay)])
    roland = table.seat("Roland Banks", hand=[late])

    async def doom_then_arrive():
        await do.place_doom(table.game.agenda)
        await do.put_into_play(roland.hand[0], roland.card)

    table.run(doom_then_arrive)

    assert heard == [EntersPlay]


def test_a_card_discarded_by_an_earlier_ability_does_not_answer(table):
    roland = table.seat("Roland Banks", in_play=[asset("Watch", reaction(after(DoomPlaced), earn))])
    rule(table, forced(after(DoomPlaced), lambda *_: do.discard(roland.play_area[0])))

    doom(table)

    assert (table.prompt, names(roland.discard)) == (None, ["Watch"])


def test_a_blank_card_is_deaf_and_the_cards_after_it_are_not(table, heard):
    cards = [asset(name, forced(after(DoomPlaced), noting(heard, name))) for name in ("Bell", "Candle")]
    table.seat("Roland Banks", in_play=cards)
    blank(table, "Bell")

    doom(table)

    assert heard == ["Candle"]


def fuse(table, roland, heard):
    """A card in the discard pile, and a function that begins its delayed effect."""
    ability = forced(after(DoomPlaced), noting(heard, "fuse"), works_in=())
    card = roland.give(asset("Fuse", ability), "discard")
    return lambda: do.begin(card.face.script(card, roland.card), ability)


def test_a_delayed_effect_outlasts_the_blanking_of_its_card(table, heard):
    table.run(fuse(table, table.seat("Roland Banks"), heard))
    blank(table, "Fuse")

    doom(table)

    assert heard == ["fuse"]


def test_a_delayed_effect_does_not_hear_what_came_before_it(table, heard):
    light = fuse(table, table.seat("Roland Banks"), heard)

    async def doom_then_light():
        await do.place_doom(table.game.agenda)
        light()

    table.run(doom_then_light)

    assert heard == []


def test_an_event_for_one_location_is_heard_by_it_and_its_attachments_alone(table, heard):
    roland = table.seat("Roland Banks")

    def ear(name):
        return forced(after(DoomPlaced), noting(heard, name))

    table.attach(treachery("Elsewhere", ear("elsewhere")), roland.at)
    cell = table.location(make("location", "Cell", shroud=1))
    table.attach(treachery("Bars", ear("bars")), cell)
    event = DoomPlaced(cell, None, 0)
    event.audience = cell

    table.run(lambda: happen(event))
    assert heard == ["bars"]

    doom(table)
    roland.choose("Elsewhere")
    assert heard == ["bars", "elsewhere", "bars"]


@pytest.mark.parametrize(
    ("fallen", "order"), [("Swarm of Rats", ["objective", "inner"]), ("Beat Cop", ["inner", "objective"])]
)
def test_only_an_enemys_defeat_lets_an_objective_into_the_middle_of_an_effect(table, heard, fallen, order):
    roland = table.seat("Roland Banks", in_play=["Beat Cop"])
    table.spawn("Swarm of Rats", exhausted=True)
    card = table.find(fallen)
    is_met = declare.condition(lambda _: not card.in_play and "objective" not in heard, TEXT)
    table.on_table(make("act", "Hunt", is_met(noting(heard, "objective"))))

    async def outer():
        await as_effect(table.game, do.defeat(card), None, None)
        heard.append("inner")

    roland.undergo(outer)

    assert heard == order


def test_a_condition_waits_for_the_end_of_the_outermost_effect(table, heard):
    roland = table.seat("Roland Banks")
    is_met = declare.condition(lambda this: this.game.agenda.doom and "objective" not in heard, TEXT)
    table.on_table(make("act", "Vigil", is_met(noting(heard, "objective"))))

    async def outer():
        await as_effect(table.game, do.place_doom(table.game.agenda), None, None)
        heard.append("inner")

    roland.undergo(outer)

    assert heard == ["inner", "objective"]
