import gzip
import os
import sys
from pathlib import Path

from tests.benchmarks.measuring import Figure, process


def built_site():
    """The site that XRSOCCER_SITE names, or a new one."""
    if named := os.environ.get("XRSOCCER_SITE"):
        return Path(named)
    process(sys.executable, "-m", "xrsoccer_paper.static_site", "site")()
    return Path("site").absolute()


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


def figures():
    site = built_site()
    # index.html fetches the reader's page.
    largest = max(site.glob("??.html"), key=lambda page: page.stat().st_size)
    first = [site / "index.html", largest, site / "icons/icon.svg", site / "manifest.webmanifest"]
    first += site.glob("*/scripts/*.js")
    plain = sum(path.stat().st_size for path in first) / 1e3
    detail = f"{gzipped(first) / 1e3:.0f} kB if gzipped"
    yield Figure("the first screen, not gzipped", plain, "kB", at_most=150, detail=detail)
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".pdf"]
    yield Figure("the site without its ready PDFs, gzipped", gzipped(files) / 1e6, "MB", at_most=12)
