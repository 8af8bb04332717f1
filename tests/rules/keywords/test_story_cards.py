from arkham.rules import do
from arkham.rules.declare import back
from arkham.rules.terms import Zone
from tests.rules.props import make


def test_the_story_is_shown_and_then_its_text_is_carried_out(table):
    async def reward(this):
        """Gain 2 resources."""
        do.gain_resources(this.you, 2)

    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    tale = table.set_aside(make("story", "Tale", back("A coin glints.")(reward)))

    table.run(lambda: do.resolve_story(tale, daisy.card))

    assert [entry.kind for entry in table.game.log] == ["story", "ability", "resources"]
    assert (table.log[0], roland.resources, daisy.resources) == ("A coin glints.", 5, 7)


def test_a_story_on_the_back_of_an_enemy_is_resolved_from_there(table):
    roland = table.seat("Roland Banks")
    nasht = table.spawn("Nasht")

    roland.use(nasht, token=0)
    roland.choose("Combat")

    assert nasht.zone is Zone.VICTORY
    assert [entry.kind for entry in table.game.log].count("story") == 1
