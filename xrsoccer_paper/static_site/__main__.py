"""Write the pages into DIR as plain files, for any static host with HTTPS."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.static_site.destination import check_destination, write_site
from xrsoccer_paper.static_site.libraries import requirements
from xrsoccer_paper.static_site.programs import check_programs
from xrsoccer_paper.static_site.site import build


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m xrsoccer_paper.static_site",
        description=__doc__,
        epilog="It needs npm, Node and pip, with which it downloads Pyodide and the libraries.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier site")
    try:
        _build_into(parser.parse_args().folder)
    except Fault as fault:
        sys.exit(f"error: {fault}")
    except KeyboardInterrupt:
        sys.exit(130)


def _build_into(folder: Path) -> None:
    check_destination(folder)
    check_programs()
    wanted = requirements()
    print("Downloading and compiling, which takes about a minute...", file=sys.stderr)
    with TemporaryDirectory() as downloads:
        files = build(wanted, Path(downloads))
    write_site(files, folder)
    megabytes = sum(map(len, files.values())) / MEGABYTE
    print(f"Wrote {len(files)} files, {megabytes:.0f} MB, to {folder}. Publish all of that folder.")


if __name__ == "__main__":
    main()
