"""The carry as a reader of the rules page works it out, with no help from the engine."""

COLUMNS = "abcdefghijklm"
DIAMONDS = {"f1", "g1", "h1", "f19", "g19", "h19"}
POINTS = [f"{column}{row}" for column in COLUMNS for row in range(1, 20)]


def carry_by_the_page(yellow, stuck, ahead_of, last_digit):
    """Returns where the ball goes, and the step that left one point, or "back" if it went back."""
    up = 1 if ahead_of == "home" else -1

    def across(point):
        return COLUMNS.index(point[0]) - COLUMNS.index(stuck[0])

    def ahead(point):
        return (int(point[1:]) - int(stuck[1:])) * up

    if last_digit not in "04":
        last_step, way = "side", 1 if last_digit in "123" else -1
    elif stuck[0] != "g":
        last_step, way = "middle", 1 if stuck[0] < "g" else -1
    else:
        last_step, way = "right", up
    steps = {
        "nearest": lambda point: across(point) ** 2 + ahead(point) ** 2,
        "row": lambda point: abs(ahead(point)),
        last_step: lambda point: -way * across(point),
    }
    open_points = [point for point in POINTS if point not in yellow and point not in DIAMONDS]
    level_or_ahead = [point for point in open_points if ahead(point) >= 0]
    left = level_or_ahead or open_points
    for step, measure in steps.items():
        best = min(map(measure, left))
        left = [point for point in left if measure(point) == best]
        if len(left) == 1:
            return left[0], step if level_or_ahead else "back"
    raise AssertionError(f"The page does not decide between {left}.")
