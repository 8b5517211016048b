import pytest
from hypothesis import HealthCheck, settings

from tests.browser import axe, browser, engine  # noqa: F401
from tests.web.visiting import anyone, at_desk, on_phone, visited  # noqa: F401
from xrsoccer_paper.computer import analysis, player, review
from xrsoccer_paper.computer.search import Effort

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Every test runs in a folder of its own, where the paper is A4."""
    monkeypatch.chdir(tmp_path)
    # LC_PAPER outranks the system's own setting, also in a process that a test starts.
    monkeypatch.setenv("LC_PAPER", "en_GB.UTF-8")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("settings")))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    for name in ("PAPERSIZE", "LC_ALL", "NO_COLOR", "XRSOCCER_LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def little_effort(monkeypatch):
    """For what must hold however long the computer thinks."""
    monkeypatch.setattr(analysis, "EFFORT", Effort(10_000))
    monkeypatch.setattr(player, "STRONG", Effort(5_000))
    monkeypatch.setattr(review, "BALANCE", 40_000)
    monkeypatch.setattr(review, "CLOSE_LOOK", 8_000)
