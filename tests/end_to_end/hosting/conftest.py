import pytest


@pytest.fixture
def short_rounds(tmp_path):
    """Flags for rounds of one second, with almost no pause between them."""
    config = tmp_path / "short_rounds.toml"
    config.write_text("round_seconds = 1\n[tuning]\nwarmup_seconds = 0.1\ncountdown_seconds = 0.1\n"
                      "results_seconds = 0.1\n")
    return ["--config", config]
