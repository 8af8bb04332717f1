import pytest


@pytest.mark.parametrize(
    ("enemy", "investigator"),
    [
        ("Graveyard Ghouls", "William Yorick"),
        ("Serpents of Yig", "Father Mateo"),
        ("Hoods", "Rita Young"),
        ("Tommy Malloy", "Nathaniel Cho"),
    ],
)
def test_a_signature_enemy_passes_others_by_to_hunt_its_bearer(table, enemy, investigator):
    table.seat("Roland Banks", at="Rivertown")
    bearer = table.seat(investigator, at="Miskatonic University")
    hunter = table.spawn(enemy, at="Rivertown", bearer=bearer)

    table.phase("enemy")

    assert hunter.engaged is bearer.card
