"""Fixtures for tests with real programs behind real NATs."""
import contextlib

import pytest

from homes import Internet


@pytest.fixture
def internet(tmp_path):
    with contextlib.ExitStack() as closing:
        yield (made := Internet(tmp_path, closing))
    for server in made.servers:
        print("".join(server.lines[-50:]))  # Shown when the test fails.
