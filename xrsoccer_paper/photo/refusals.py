"""Why a picture cannot be read, each with advice on the next one."""

from xrsoccer_paper.base.faults import Fault

_REFUSALS = {
    "no-pitch": (
        "No whole pitch was found in this picture.",
        "Take the whole sheet from above, so that it fills the picture and both gates are seen.",
    ),
    "cut-off": (
        "A part of the pitch is cut off or hidden.",
        "Take it again with all the points in the picture, and no hand, pen or glare on them.",
    ),
    "several-pitches": (
        "This picture has several pitches.",
        "Take one at a time, or crop it to one.",
    ),
    "too-blurred": (
        "This picture is too blurred or too small to read.",
        "Go closer, in good light, and hold the camera still.",
    ),
    "too-doubtful": (
        "Too many lines are doubtful.",
        "Flatten the sheet and take it again in even light, or copy it with: xrsoccer position",
    ),
}


def refusal(code: str) -> Fault:
    return Fault(code, *_REFUSALS[code])
