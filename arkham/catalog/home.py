"""Where the user's own data is kept."""

import os
from pathlib import Path


def user_folder() -> Path:
    """`ARKHAM_HOME`, or the platform's usual place. The folder may not exist yet."""
    if home := os.environ.get("ARKHAM_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("arkham", appauthor=False)
