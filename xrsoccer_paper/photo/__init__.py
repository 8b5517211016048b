"""Private: a picture of a played sheet to its lines. `reading` has the stages in order."""

from importlib.util import find_spec

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message


def missing_libraries() -> Fault | None:
    """Return a fault that says how to get the libraries, or None if they are installed."""
    if find_spec("cv2") and find_spec("numpy"):
        return None
    return Fault("not-installed", Message("photo.not_installed"), Message("photo.install"))
