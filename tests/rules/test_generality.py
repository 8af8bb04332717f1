import re
from pathlib import Path

import arkham.rules
from arkham.catalog import catalog
from arkham.content import playable_codes


def test_the_rules_name_no_card():
    source = "\n".join(path.read_text("utf-8") for path in Path(arkham.rules.__file__).parent.rglob("*.py"))
    # One-word titles such as Haste are also plain English.
    titles = {catalog()[code].name for code in playable_codes() if " " in catalog()[code].name}

    assert [title for title in titles if title in source] == []
    assert re.findall(r"\b0\d{4}[ab]?\b", source) == []
