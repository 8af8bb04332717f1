import json

import pytest

from arkham.catalog import web
from arkham.catalog.web import new_client
from arkham.decks import DeckError, load_deck

DECK = {"name": "Night Walk", "investigator_code": "01001", "slots": {"01020": 2}}
LINK, ADDRESS = "https://arkhamdb.com/decklist/view/12/night-walk-1.0", "arkhamdb.com/api/public/decklist/12"
MONDAY = "Mon, 01 Jan 2024 00:00:00 GMT"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (LINK, ADDRESS),
        ("http://de.arkhamdb.com/decklist/view/12#comments", ADDRESS),
        ("ArkhamDB.com/api/public/decklist/12.json", ADDRESS),
        ("https://arkhamdb.com/deck/view/12", "arkhamdb.com/api/public/deck/12"),
        ("https://arkhamdb.com/deck/view/0a1b-2c3d", "arkhamdb.com/api/public/deck/0a1b-2c3d"),
        ("https://arkham.build/share/aB3x?tab=1", "api.arkham.build/v1/public/share/aB3x"),
        ("https://arkham.build/deck/view/12", "api.arkham.build/v1/public/share/12"),
        ("https://arkham.build/decklist/view/12", "api.arkham.build/v1/public/share/12?type=decklist"),
    ],
)
def test_a_link(site, link, address):
    site.serve(address, DECK)
    assert load_deck(link).cards == {"01020": 2}
    assert site.requests == [(address, 200)]


@pytest.mark.parametrize(
    "link",
    [
        "https://decks.example/decklist/view/12",
        "https://arkhamdb.com.example/decklist/view/12",
        "https://arkhamdb.com@decks.example/decklist/view/12",
        "ftp://arkhamdb.com/decklist/view/12",
        "https://arkhamdb.com/card/01020",
        "https://arkhamdb.com/deck/view/../../login",
    ],
)
def test_any_other_link_is_refused_without_a_request(site, link):
    with pytest.raises(DeckError, match=r"only links to|not a link to a deck"):
        load_deck(link)
    assert site.requests == []


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({}, "no published decklist 12"),
        ({"status": 503}, r"having trouble \(status 503\)"),
        ({"body": "<html>Checking your browser</html>", "status": 403}, r"status 403\) is not a deck"),
        ({"body": " " * 1_000_001}, "more than 1 MB"),
        ({"body": json.dumps(DECK)[:-5]}, "not valid JSON"),
        ({"body": "{", "Content_Length": "50"}, "cannot be reached"),
    ],
)
def test_a_reply_that_is_no_deck(site, reply, message):
    site.serve(ADDRESS, **reply)
    with pytest.raises(DeckError, match=message):
        load_deck(LINK)


def test_the_redirect_to_the_login_page_is_not_followed(site):
    site.serve("arkhamdb.com/api/public/deck/12", status=302, Location="/login")
    with pytest.raises(DeckError, match="private or does not exist"):
        load_deck("https://arkhamdb.com/deck/view/12")
    assert len(site.requests) == 1


def test_a_deck_that_is_not_shared(site):
    site.serve("api.arkham.build/v1/public/share/x", {"message": "No share was found for this deck."})
    with pytest.raises(DeckError, match="no such shared deck"):
        load_deck("https://arkham.build/share/x")


def test_offline(site):
    site.go_offline()
    with pytest.raises(DeckError, match=r"arkhamdb\.com cannot be reached"):
        load_deck(LINK)


def test_a_silent_site(site, monkeypatch):
    monkeypatch.setattr(web, "SILENCE_SECONDS", 0.05)
    site.serve(ADDRESS, status=None)
    with pytest.raises(DeckError, match="did not answer"):
        load_deck(LINK)


def test_a_fresh_reply_is_not_asked_for_again(site):
    site.serve(ADDRESS, DECK, Cache_Control="max-age=600, public")
    assert load_deck(LINK) == load_deck(LINK)
    assert len(site.requests) == 1


def test_a_stale_reply_is_revalidated(site):
    site.serve(ADDRESS, DECK, Last_Modified=MONDAY)
    assert load_deck(LINK) == load_deck(LINK)
    site.serve(ADDRESS, DECK | {"name": "Edited"}, Last_Modified=MONDAY.replace("00:00:00", "09:00:00"))
    assert load_deck(LINK).name == "Edited"
    assert [status for _, status in site.requests] == [200, 304, 200]


def test_a_failure_is_not_cached(site):
    site.serve(ADDRESS, Cache_Control="max-age=600")
    with pytest.raises(DeckError):
        load_deck(LINK)
    site.serve(ADDRESS, DECK)
    assert load_deck(LINK).name == "Night Walk"


@pytest.mark.parametrize(("version", "name"), [(1, "Cached"), (2, "Night Walk")])
def test_the_cache_format(site, tmp_path, version, name):
    site.serve(ADDRESS, DECK, Last_Modified=MONDAY)
    load_deck(LINK)
    (path,) = (tmp_path / "home" / "cache").iterdir()
    sample = {
        "format": version,
        "fresh_until": 0,
        "last_modified": MONDAY,
        "text": json.dumps(DECK | {"name": "Cached"}),
    }
    path.write_text(json.dumps(sample), encoding="utf-8")
    assert load_deck(LINK).name == name


def test_a_proxy_setting_that_cannot_be_used(monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1")
    with pytest.raises(web.FetchError, match="proxy or certificate settings"):
        new_client()
