"""A real browser, for any test: ask for the fixture `browser`, and `axe` to audit its page."""

import os
import shutil
import subprocess

import pytest

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking "
    "disable-component-update disable-sync"
)


def chromium():
    from selenium import webdriver

    program = shutil.which("chromium")
    chromedriver = shutil.which("chromedriver")
    if not (program and chromedriver):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in FLAGS.split():
        options.add_argument(f"--{flag}")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(chromedriver))


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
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
