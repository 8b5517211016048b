import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.static_site.archives import files_in
from xrsoccer_paper.static_site.destination import write_site

NAMES = st.sampled_from(["index.html", "CNAME", ".git/HEAD", "one/a", "two/a", "two/deep/b"])


class BuildsAndStrangers(RuleBasedStateMachine):
    """The folder holds the last build that was accepted, and all that anybody else put there."""

    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name, "new", "site")
        self.built = {}
        self.theirs = {}

    def teardown(self):
        self.temporary.cleanup()

    @rule(files=st.dictionaries(NAMES, st.binary(max_size=2), min_size=1))
    def build(self, files):
        is_foreign = not self.built and any(name[0] != "." for name in self.theirs)
        if is_foreign or files.keys() & self.theirs.keys():
            with pytest.raises(Fault, match="Nothing was written"):
                write_site(files, self.folder)
        else:
            write_site(files, self.folder)
            self.built = files

    @rule(name=NAMES)
    def somebody_adds(self, name):
        if name not in self.built:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(b"theirs")
            self.theirs[name] = b"theirs"

    @invariant()
    def holds_both_and_no_empty_folder(self):
        found = files_in(self.folder)
        found.pop("built_files.txt", None)
        assert found == self.built | self.theirs
        assert all(any(path.iterdir()) for path in self.folder.rglob("*") if path.is_dir())


TestBuildsAndStrangers = BuildsAndStrangers.TestCase
TestBuildsAndStrangers.settings = settings(
    max_examples=40, stateful_step_count=8, derandomize=True, deadline=None
)


def test_a_changed_list_removes_nothing_outside(tmp_path):
    outside = tmp_path / "outside"
    outside.write_text("mine")
    write_site({"a": b"1"}, tmp_path / "site")
    (tmp_path / "site/built_files.txt").write_text(f"a\n../outside\n{outside}\n")
    write_site({"b": b"2"}, tmp_path / "site")
    assert set(files_in(tmp_path)) == {"outside", "site/b", "site/built_files.txt"}
