"""What encounter sets are called on their cards, where their codes do not say."""

_TITLES = {
    "agents_of_atlach_nacha": "Agents of Atlach-Nacha",
    "arkham": "The Midnight Masks",
    "cultists": "Cult of Umôrdhoth",
    "dreamers_curse": "Dreamer's Curse",
    "pentagram": "Dark Cult",
    "tentacles": "The Devourer Below",
    "torch": "The Gathering",
}
_SMALL_WORDS = {"for", "into", "of", "the"}


def set_title(code: str) -> str:
    first, *rest = code.split("_")
    return _TITLES.get(code) or " ".join([first.title(), *(w if w in _SMALL_WORDS else w.title() for w in rest)])
