"""A copy that already knows its menu makes only the chosen offer."""

import pytest

from arkham.kernel import Option
from arkham.rules.actions.basic import turn_offer, turn_offers
from arkham.rules.offers import as_options


@pytest.mark.parametrize(
    ("actions", "kinds"),
    [
        (3, {"fight", "evade", "investigate", "draw", "resource", "use", "play"}),
        (0, {"play"}),
    ],
)
def test_each_option_of_a_menu_leads_back_to_its_offer(table, actions, kinds):
    roland = table.seat("Roland Banks", in_play=["Knife"], hand=["Machete", "Machete", "Magnifying Glass"])
    table.spawn("Swarm of Rats", engaged_with=roland)
    roland.card.actions = actions

    _, options = as_options(turn_offers(roland.card), 0)

    assert {option.kind for option in options} - {"move"} == kinds
    # A warning is only wording, and the menu has given it already.
    found = [turn_offer(roland.card, option).option(0) for option in options]
    assert found == [option._replace(warning="") for option in options]


def test_an_option_of_another_game_is_refused(table):
    roland = table.seat("Roland Banks")

    with pytest.raises(LookupError, match="no offer 'fight:#999'"):
        turn_offer(roland.card, Option("fight:#999", "fight", "Fight a ghost"))
