"""Fixtures for tests with real programs behind real NATs."""
import contextlib

import pytest

from homes import Internet


@pytest.fixture
def internet(tmp_path):
    with contextlib.ExitStack() as closing:
        yield Internet(tmp_path, closing)
