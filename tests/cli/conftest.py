import io

import pytest

from arkham.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(arguments)
        return status, *capsys.readouterr()

    return run
