"""How much ink there is at each pixel, whatever the light."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def ink_of(grey: Array, widest: int) -> Array:
    """From 0 for paper to 1 for black. What is wider than `widest` pixels is shadow or table."""
    calm = cv2.medianBlur(grey, 5)  # Evens out noise. A blur would make a shadow's edge a line.
    paper = cv2.morphologyEx(calm, cv2.MORPH_CLOSE, square(widest))
    ink: Array = 1 - grey.astype(np.float32) / np.maximum(paper, 8)
    return ink - np.float32(np.median(ink[::7, ::7]))


def blurred(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def peaks(image: Array, least: float, apart: int) -> Array:
    """The x and y of each local maximum above `least`."""
    highest = cv2.dilate(image, square(2 * apart + 1))
    is_peak = (image >= highest) & (image > least)
    *_, centres = cv2.connectedComponentsWithStats(is_peak.astype(np.uint8))
    return centres[1:]  # The first is the background's.


def sample(image: Array, places: Array) -> Array:
    """The nearest pixel to each x and y, of an array of any shape."""
    height, width = image.shape
    x = np.rint(places[..., 0]).astype(int).clip(0, width - 1)
    y = np.rint(places[..., 1]).astype(int).clip(0, height - 1)
    found: Array = image[y, x]
    return found


def square(side: int) -> Array:
    """Return a square of ones for a filter. An even side grows by one, so that it has a middle."""
    odd_side = side | 1
    return np.ones((odd_side, odd_side), np.uint8)


def circle(count: int) -> Array:
    """Return the x and y of `count` places, evenly spread round a circle of radius 1."""
    angles = np.arange(count) * 2 * np.pi / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)
