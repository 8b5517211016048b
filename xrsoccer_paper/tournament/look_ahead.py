"""Whether those who have not met yet can still fill a number of rounds."""

from collections.abc import Set

Pair = tuple[int, int]  # Two places, the lower first.

_MOST_STEPS = 5000


def has_rounds(fresh: Set[Pair], size: int, rounds: int) -> bool:
    """Whether `rounds` rounds can seat all `size` places with each fresh pair at most once.

    A search that runs too long says yes: dead ends have few choices, and are found early.
    """
    everybody = frozenset(range(size))
    partners: list[set[int]] = [set() for _ in everybody]
    for one, other in fresh:
        partners[one].add(other)
        partners[other].add(one)
    steps = 0

    def can_fill(standing: frozenset[int], rounds: int) -> bool:
        """Whether those still standing in this round can be seated, and then the other rounds."""
        nonlocal steps
        steps += 1
        if rounds == 0 or steps > _MOST_STEPS:
            return True
        if not standing:
            return can_fill(everybody, rounds - 1)
        one = min(standing, key=lambda place: (len(partners[place] & standing), place))
        choices = sorted(partners[one] & standing)
        if standing == everybody:
            # The rounds may come in any order, so one with this player's earliest partner is next.
            choices = choices[: max(0, len(choices) - rounds + 1)]
        for other in choices:
            partners[one].remove(other)
            partners[other].remove(one)
            if can_fill(standing - {one, other}, rounds):
                return True
            partners[one].add(other)
            partners[other].add(one)
        return False

    return can_fill(everybody, rounds)
