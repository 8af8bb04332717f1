"""Links to decks on ArkhamDB and arkham.build. A link only supplies an id: no other host is ever contacted."""

import re
from collections.abc import Callable
from http import HTTPStatus

from arkham.catalog.web import Limits, Reply, arkhamdb_url, fetch
from arkham.decks.deck import DeckError, ImportedDeck

_LIMITS = Limits(megabytes=1, seconds=30)
_LINK = re.compile(r"(?:https?://)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?P<query>[^#]*)", re.IGNORECASE)
_ARKHAMDB = re.compile(r"(?:[a-z-]+\.)?arkhamdb\.com")
_ARKHAM_BUILD = re.compile(r"(?:www\.|api\.)?arkham\.build")
_DECK_PATH = re.compile(
    r"(?:/api/public|/v1/public)?/(?P<kind>decklist|deck|share)(?:/view|/edit|/export/[a-z]+)?"
    r"/(?P<id>[a-z0-9_-]{1,64})(?:\.json)?(?:/.*)?",
    re.IGNORECASE,
)
_NO_SHARE = "No share was found"


def fetch_deck(link: str, parse: Callable[[str], ImportedDeck]) -> ImportedDeck:
    url, absent = _request(link)

    def read(reply: Reply) -> ImportedDeck:
        is_json = reply.text.lstrip().startswith("{")
        if reply.status == HTTPStatus.OK and is_json and '"investigator_code"' in reply.text:
            return parse(reply.text)
        # ArkhamDB answers for an unknown list with an empty page, and for a private deck with a redirect.
        is_redirect = HTTPStatus.MULTIPLE_CHOICES <= reply.status < HTTPStatus.BAD_REQUEST
        is_blank = reply.status == HTTPStatus.OK and not reply.text.strip()
        if is_redirect or is_blank or reply.status == HTTPStatus.NOT_FOUND or _NO_SHARE in reply.text:
            raise DeckError(absent)
        raise DeckError(f"the site's reply (status {reply.status}) is not a deck; export the deck and give the file.")

    return fetch(url, read, _LIMITS)


def _request(link: str) -> tuple[str, str]:
    """The address to ask, and what to say if it has no deck."""
    parts = _LINK.match(link)
    host = parts["host"].lower() if parts else ""
    if not parts or not (_ARKHAMDB.fullmatch(host) or _ARKHAM_BUILD.fullmatch(host)):
        raise DeckError("only links to arkhamdb.com and arkham.build are fetched; download the deck and give the file.")
    path = _DECK_PATH.fullmatch(parts["path"])
    if not path or path["id"].lower() in ("view", "edit"):
        raise DeckError("is not a link to a deck; it should have /decklist/view/ID, /deck/view/ID or /share/ID.")

    kind, deck_id = path["kind"].lower(), path["id"]
    if _ARKHAM_BUILD.fullmatch(host):
        query = "?type=decklist" if kind == "decklist" or "type=decklist" in parts["query"] else ""
        url = f"https://api.arkham.build/v1/public/share/{deck_id}{query}"
        return url, "arkham.build has no such shared deck; share the deck there, or export it as JSON."
    if kind == "decklist":
        return arkhamdb_url(f"decklist/{deck_id}"), f"ArkhamDB has no published decklist {deck_id}."
    absent = f"ArkhamDB deck {deck_id} is private or does not exist; its owner can share it, or export it."
    return arkhamdb_url(f"deck/{deck_id}"), absent
