"""Real browsers, for any test: ask for the fixture `browser`, and `axe` to audit its page.

Such a test runs in each engine that is installed, and `-k chromium` picks one.
"""

import shutil
import subprocess

import pytest


@pytest.fixture(scope="session", params=["chromium", "firefox", "webkit"])
def engine(request):
    """For a test that closes and reopens a browser: `with engine(folder) as browser`."""
    from tests.engines import ENGINES

    return ENGINES[request.param]


@pytest.fixture(scope="session")
def browser(engine, tmp_path_factory):
    with engine(tmp_path_factory.mktemp("browser")) as driver:
        yield driver


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    """A function from a browser to what axe-core finds serious or critical on its page."""
    folder = tmp_path_factory.mktemp("axe")
    npm = shutil.which("npm")
    if not npm:
        pytest.skip("needs npm")
    options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--fetch-retries=0"]
    try:
        call = [npm, "install", *options, "axe-core@4"]
        subprocess.run(call, check=True, capture_output=True, timeout=60)
    except subprocess.SubprocessError:
        pytest.skip("needs the npm registry")
    source = (folder / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")

    def findings(driver):
        found = driver.execute_script(f"{source}; return axe.run().then(r => r.violations)")
        serious = (rule for rule in found if rule["impact"] in ("serious", "critical"))
        return [(rule["id"], node["html"]) for rule in serious for node in rule["nodes"]]

    return findings
