"""Two devices change their games and tournaments, and pass zips to and fro."""

import re
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.web.asking import organiser
from tests.web.test_keeping import files_in, opened, saved, unzipped, zipped

DEVICES = st.sampled_from(["phone", "laptop"])
NAMES = st.sampled_from(["a", "a-2", "A-3"])
TEXTS = st.sampled_from([b"012", b"444"])
SHAPES = st.sampled_from(
    [
        (".xrs",),
        (".xrs", ".xrs.undo"),
        ("/tournament.toml",),
        ("/tournament.toml", "/round-1-table-1.xrs"),
    ]
)
TOLD = re.compile(r"<bdi>(.*?)</bdi> <small>\s*(.*?)</small>", re.DOTALL)


def paths_of(things):
    """A thing is a game or a tournament: its files, by what follows its name."""
    return {
        entry.removesuffix(".xrs") + ending: data
        for entry, files in things.items()
        for ending, data in files.items()
    }


class TwoDevices(RuleBasedStateMachine):
    zips = Bundle("zips")

    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir="."))
        self.things = {"phone": {}, "laptop": {}}
        for device in self.things:
            (self.home / device).mkdir()
        self.visitors = {device: organiser(self.home / device) for device in self.things}

    @rule(device=DEVICES, name=NAMES, shape=SHAPES, text=TEXTS)
    def write(self, device, name, shape, text):
        entry = f"{name}.xrs" if ".xrs" in shape else name
        things = self.things[device]
        if entry.lower() in map(str.lower, things) and entry not in things:
            return  # Not every system could keep the two apart.
        things[entry] = things.get(entry, {}) | dict.fromkeys(shape, text)
        for ending in shape:
            path = self.home / device / f"{name}{ending}"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text)

    @rule(target=zips, device=DEVICES)
    def save(self, device):
        data = saved(self.visitors[device])
        assert unzipped(data) == paths_of(self.things[device])
        return data, dict(self.things[device])

    @rule(device=DEVICES, chosen=zips, is_wrapped=st.booleans())
    def open(self, device, chosen, is_wrapped):
        data, sent = chosen
        if is_wrapped:
            data = zipped({f"saved/{path}": file for path, file in unzipped(data).items()})
        before = dict(self.things[device])
        told = TOLD.findall(opened(self.visitors[device], data).text)
        origins = []
        for entry, note in told:
            renamed = re.search(r"it is called (\S+)\.", note)
            origin = renamed[1] if renamed else entry
            origins.append(origin)
            if renamed:
                assert origin.lower() in map(str.lower, before)
            if "here already" in note:
                assert sent[origin].items() <= before[entry].items()
            else:
                assert entry.lower() not in map(str.lower, self.things[device])
                self.things[device][entry] = sent[origin]
        assert sorted(origins) == sorted(sent)
        assert len(dict(told)) == len(sent)

    @rule(device=DEVICES, chosen=zips)
    def open_a_cut_zip(self, device, chosen):
        assert opened(self.visitors[device], chosen[0][:-1]).status_code == 422

    @invariant()
    def the_folders_are_as_the_model_says(self):
        for device, things in self.things.items():
            assert files_in(self.home / device) == paths_of(things)


def test_zips_against_the_model():
    run_state_machine_as_test(
        TwoDevices, settings=settings(max_examples=12, stateful_step_count=30)
    )
