import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def built_site():
    """A site from `python -m xrsoccer_paper.static_site`. Copy it before changing it."""
    if not (folder := os.environ.get("XRSOCCER_SITE")):
        pytest.skip("XRSOCCER_SITE does not name a built site")
    site = Path(folder)
    assert site.is_absolute() and (site / "index.html").is_file(), f"{site} is no site's whole path"
    return site
