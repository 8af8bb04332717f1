"""The manual's Python examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "page", ["README.md", "docs/playing.md", "docs/decks.md", "docs/simulating.md", "docs/bots.md", "docs/replays.md"]
)
def test_the_examples_run(page, capsys):
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL):
        exec(example, {})

    assert capsys.readouterr().out


def test_every_link_leads_to_a_page():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [page.parent / link for page in pages for link in re.findall(r"\]\(([\w/-]+\.md)", page.read_text("utf-8"))]

    assert len(links) > len(pages)
    assert [link for link in links if not link.exists()] == []
