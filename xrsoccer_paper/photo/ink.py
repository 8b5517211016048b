"""How much ink there is at each pixel, whatever the light."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def ink_of(grey: Array, widest: int) -> Array:
    """From 0 for paper to 1 for black. What is wider than `widest` pixels is shadow or table."""
    calm = cv2.medianBlur(grey, 5)  # Evens out noise. A blur would make a shadow's edge a line.
    paper = cv2.morphologyEx(calm, cv2.MORPH_CLOSE, np.ones((widest | 1,) * 2, np.uint8))
    ink: Array = 1 - grey.astype(np.float32) / np.maximum(paper, 8)
    return ink - np.float32(np.median(ink[::7, ::7]))


def blurred(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def peaks(image: Array, least: float, apart: int) -> Array:
    """The x and y of each local maximum above `least`."""
    highest = cv2.dilate(image, np.ones((2 * apart + 1,) * 2, np.uint8))
    is_peak = (image >= highest) & (image > least)
    return cv2.connectedComponentsWithStats(is_peak.astype(np.uint8))[3][1:]


def sample(image: Array, places: Array) -> Array:
    """The nearest pixel to each x and y, of an array of any shape."""
    x, y = (
        np.rint(places[..., axis]).astype(int).clip(0, image.shape[1 - axis] - 1) for axis in (0, 1)
    )
    found: Array = image[y, x]
    return found


def circle(count: int) -> Array:
    angles = np.arange(count) * 2 * np.pi / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)
