import pytest

from arkham.decks import Deck, playability, unplayable


@pytest.fixture(autouse=True)
def playable(monkeypatch):
    # Roland, Mandy, Machete, Dr. Milan and Hallowed Mirror.
    monkeypatch.setattr(playability, "playable_codes", lambda: {"01001", "06002", "01020", "01033", "05313"})


@pytest.mark.parametrize(
    ("fields", "names"),
    [
        ({"cards": {"01520": 2, "01033": 1, "01000": 1}}, []),
        ({"cards": {"01028": 1, "01086": 1, "01586": 1}}, ["Beat Cop (2)", "Knife"]),
        ({"cards": {"05313": 1}}, ["Soothing Melody"]),
        ({"cards": {"90031": 1}}, ["Cover Up (advanced)"]),
        ({"investigator": "01002"}, ["Daisy Walker (The Librarian)"]),
        ({"front": "90024"}, ["Roland Banks (The Fed) (parallel front)"]),
        ({"back": "90024"}, []),
        ({"choices": {"transform_into": "04244"}}, ["Body of a Yithian (Captive in Another Form)"]),
        ({"cards": {"01020": 1}, "taboo": 1}, []),
        ({"cards": {"01033": 1}, "taboo": 1}, []),
        # Her entry changes deckbuilding only.
        ({"investigator": "06002", "taboo": 10}, []),
    ],
)
def test_unplayable(fields, names):
    assert unplayable(Deck(**{"name": "Test", "investigator": "01001", "cards": {}} | fields)) == names
