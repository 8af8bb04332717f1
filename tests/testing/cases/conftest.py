import pytest

from arkham.testing import verify


@pytest.fixture
def case_file(tmp_path):
    def write(text, name="case.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def result(case_file):
    def run(text):
        [only] = verify(case_file(text))
        return only

    return run
