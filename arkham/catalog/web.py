"""Fetching from the card and deck sites: bounded in time and size, and honouring their cache headers."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import httpx

from arkham.catalog.errors import CatalogError
from arkham.catalog.files import read_file
from arkham.catalog.home import user_folder
from arkham.catalog.storing import replace_files
from arkham.catalog.vocabulary import Record
from arkham.errors import ArkhamError

SILENCE_SECONDS = 15.0

_Value = TypeVar("_Value")


class FetchError(ArkhamError):
    """A site cannot be reached, or gave no usable answer."""


class Reply(NamedTuple):
    status: int
    text: str


class Limits(NamedTuple):
    megabytes: int
    seconds: float


class _Cached(Record):
    """cache/<hash of the address>.json"""

    format: Literal[1]
    fresh_until: float
    last_modified: str | None
    text: str


def arkhamdb_url(route: str, language: str | None = None) -> str:
    return f"https://{language + '.' if language else ''}arkhamdb.com/api/public/{route}"


def new_client() -> httpx.Client:
    try:
        return httpx.Client()
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise FetchError(f"The proxy or certificate settings cannot be used: {error}") from error


def fetch(url: str, read: Callable[[Reply], _Value], limits: Limits) -> _Value:
    """What `read` makes of the site's reply. Only a reply that it accepts is cached."""
    path = user_folder() / "cache" / f"{sha256(url.encode()).hexdigest()[:32]}.json"
    cached = _cached(path)
    if cached and time.time() < cached.fresh_until:
        return read(Reply(HTTPStatus.OK, cached.text))

    since = cached.last_modified if cached else None
    reply, headers = _get(httpx.URL(url), {"If-Modified-Since": since} if since else {}, limits)
    if cached and reply.status == HTTPStatus.NOT_MODIFIED:
        reply = Reply(HTTPStatus.OK, cached.text)
    else:
        since = None
    value = read(reply)

    control, since = headers.get("Cache-Control", ""), headers.get("Last-Modified", since)
    age = re.search(r"max-age=([0-9]{1,9})", control) if "no-cache" not in control else None
    if (age or since) and "no-store" not in control and (since or "").isascii():
        until = time.time() + (int(age[1]) if age else 0)
        entry = _Cached(format=1, fresh_until=until, last_modified=since, text=reply.text)
        # The cache only saves requests: a read-only data folder must not stop a deck from loading.
        with suppress(OSError):
            replace_files({path: entry.model_dump_json()})
    return value


def _cached(path: Path) -> _Cached | None:
    try:
        return read_file(path, _Cached)
    except CatalogError:
        # Missing, damaged or in another format: the site is asked again, and the entry rewritten.
        return None


def _get(url: httpx.URL, headers: dict[str, str], limits: Limits) -> tuple[Reply, httpx.Headers]:
    deadline, body = time.monotonic() + limits.seconds, bytearray()
    try:
        # A redirect is an answer (ArkhamDB's "private or missing"), and following it could lead to any host.
        with (
            new_client() as client,
            client.stream("GET", url, headers=headers, timeout=SILENCE_SECONDS, follow_redirects=False) as response,
        ):
            if response.is_server_error or response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                raise FetchError(f"{url.host} is having trouble (status {response.status_code}); try again later.")
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > limits.megabytes * 1_000_000:
                    raise FetchError(f"{url.host} sent more than {limits.megabytes} MB.")
                if time.monotonic() > deadline:
                    raise FetchError(f"{url.host} took more than {limits.seconds:g} seconds; try again later.")
    except httpx.TimeoutException as error:
        raise FetchError(f"{url.host} did not answer in {SILENCE_SECONDS:g} seconds; try again later.") from error
    except httpx.HTTPError as error:
        raise FetchError(f"{url.host} cannot be reached ({error}); check the connection.") from error
    return Reply(response.status_code, body.decode("utf-8-sig", errors="replace")), response.headers
