"""A real server, and a class that plays on it over HTTP."""

import os
import re
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from urllib.parse import urljoin

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.helpers import EXAMPLES, moves_of, read
from tests.photo.simulator import photo
from tests.web.asking import field, serving

LONG = moves_of(read((EXAMPLES / "full-game.xrs").read_bytes())[0].record).split()
GAMES = 16
TABLES = 8
MOVES = 20
SETTINGS = {"XDG_CONFIG_HOME": "settings"}


def seconds_to_listen():
    start = time.perf_counter()
    with serving(**SETTINGS):
        return time.perf_counter() - start


def megabytes(server):
    """Resident memory, so pages that the processes share count once for each."""
    total = 0
    for pid in server.processes():
        with suppress(OSError):
            total += int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])
    return total * 1024 / 1e6


def processor_seconds(pid):
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def play(server, name, first):
    """A move each second or so. Returns the seconds that each verdict took."""
    rng = Random(first)
    taken = []
    page = server.ask(f"/games/{name}")[1]
    for move in LONG[first : first + MOVES]:
        time.sleep(rng.uniform(0.5, 1.5))
        start = time.perf_counter()
        status, page = server.ask(f"/games/{name}", do="play", move=move, seen=field(page, "seen"))
        taken.append(time.perf_counter() - start)
        assert status == 200
    return taken


def watch(server, address, seconds):
    """As an open page does, to keep itself current."""
    version = ""
    while True:
        status, page = server.ask(f"{address}?since={version}")
        if status == 200:
            version = re.search(r'data-version="([^"]+)"', page)[1]
        time.sleep(seconds)
        yield


def think(server):
    while True:
        Path("strong.xrs").write_text(f'[Computer "home"]\n[Level "strong"]\n{" ".join(LONG[:40])}')
        seen = field(server.ask("/games/strong.xrs")[1], "seen")
        assert server.ask("/games/strong.xrs", do="computer", seen=seen)[0] == 200
        yield


def read_photos(server, jpeg):
    head = b'--cut\r\nContent-Disposition: form-data; name="photo"; filename="a.jpg"\r\n\r\n'
    kind = {"Content-Type": "multipart/form-data; boundary=cut"}
    while True:
        assert server.ask("/sheet/photo", head + jpeg + b"\r\n--cut--\r\n", kind)[0] == 200
        yield


def a_lesson(side_job):
    """The verdicts' times in order, the most memory, and the server's own processor time."""
    shutil.rmtree("cup", ignore_errors=True)
    Path("class.txt").write_text("\n".join(f"Pupil {chr(65 + n) * 3}" for n in range(2 * TABLES)))
    command("tournament", "cup", "--list", "class.txt", "--seed", 1)()
    names = [f"cup/round-1-table-{n // 2 + 1}.xrs" if n % 2 else f"{n}.xrs" for n in range(GAMES)]
    firsts = range(0, 19 * GAMES, 19)  # The games stand at different moves of one long game.
    is_over = threading.Event()
    memory = []
    for name, first in zip(names, firsts, strict=True):
        Path(name).write_text(f'[Event "Lesson"]\n{" ".join(LONG[:first])}')

    def repeat(job):
        for _ in job:
            if is_over.is_set():
                return

    def weigh():
        while True:
            memory.append(megabytes(server))
            time.sleep(0.1)
            yield

    with serving(**SETTINGS) as server, ThreadPoolExecutor(3 * GAMES) as pool:
        jobs = [watch(server, f"/games/{name}", 1.5) for name in names]
        jobs += [watch(server, f"/tournaments/cup/{page}", 4) for page in ("", "wall")]
        meanwhile = pool.map(repeat, [*jobs, think(server), side_job(server), weigh()])
        try:
            times = list(pool.map(play, [server] * GAMES, names, firsts))
        finally:
            is_over.set()
        list(meanwhile)
        spent = processor_seconds(server.process.pid)
    return sorted(seconds for own in times for seconds in own), max(memory), spent


def print_rounds(server):
    while True:
        assert server.ask("/tournaments/cup/round.pdf")[0] == 200
        yield


def kilobytes_of_a_late_page():
    Path("late.xrs").write_text(" ".join(LONG[:-1]))
    sizes = {}
    waiting = ["/games/late.xrs"]
    with serving(**SETTINGS) as server:
        while waiting:
            address = waiting.pop()
            status, text = server.ask(address)
            assert status == 200
            sizes[address] = len(text)
            named = re.findall(r'(?:<link [^>]*href=|src=|from |import )"([./][^"]*)"', text)
            waiting += {urljoin(address, name) for name in named} - {*sizes, *waiting}
    return sum(sizes.values()) / 1000, len(sizes)


def figures():
    yield Figure("serve listens after", min(seconds_to_listen() for _ in range(5)), "s", at_most=1)
    jpeg = photo("phone", 5000, size=(3000, 4000))[0]
    times, memory, spent = a_lesson(lambda server: read_photos(server, jpeg))
    detail = f"median {1000 * times[len(times) // 2]:.0f} ms; {memory:.0f} MB"
    what = "95 of 100 verdicts, with 16 games, photos and strong"
    yield Figure(what, 1000 * times[len(times) * 95 // 100], "ms", at_most=150, detail=detail)
    yield Figure("  the server's processor time for each move", 1000 * spent / len(times), "ms")
    _, memory, _ = a_lesson(print_rounds)
    yield Figure("all its processes, with PDFs in place of photos", memory, "MB", at_most=300)
    size, count = kilobytes_of_a_late_page()
    what = f"the referee's page after move {len(LONG) - 1}"
    yield Figure(what, size, "kB", at_most=150, detail=f"{count} files")
    listing, own = best_seconds(command("--help"), command("sheet", "--help"))
    yield Figure("--help", listing, "s", detail=f"sheet --help {own:.2f} s")
