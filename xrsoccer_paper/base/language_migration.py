"""What became of the keys of earlier releases, so that a stored language or template still opens.

Whoever renames or deletes a key of `en.toml`, or a field in one, adds a line to a table here.
A key or a field that is neither in `en.toml` nor here is mistyped, and gets its error.
"""

from xrsoccer_paper.base.messages import FIELD

# The old key, and the key that has its wording now. That one may be renamed or retired in turn.
RENAMED_KEYS: dict[str, str] = {
    "diagram.home": "player.home",
    "diagram.away": "player.away",
    "diagram.ball_on": "state.ball_on",
    "diagram.why_back": "carry.back",
    "diagram.why_only": "carry.only",
    "diagram.why_ahead": "carry.ahead",
    "diagram.why_nearest": "carry.nearest",
    "diagram.why_nearest_back": "carry.nearest_back",
    "diagram.why_ranks": "carry.ranks",
    "diagram.why_side": "carry.side",
    "diagram.why_middle": "carry.middle",
    "diagram.why_right": "carry.right",
    "diagram.why_behind": "carry.behind",
    "diagram.missed_goal": "review.missed_goal",
    "diagram.missed_forced_goal": "review.missed_forced_goal",
    "diagram.gave_goal_away": "review.gave_goal_away",
    "diagram.gave_own_goal": "review.gave_own_goal",
    "diagram.allowed_forced_goal": "review.allowed_forced_goal",
    "diagram.nothing_found": "review.nothing_found",
    "diagram.refused_covers_line": "illegal.covers_line",
    "diagram.refused_off_pitch": "illegal.off_pitch",
    "diagram.refused_too_short": "illegal.too_short",
    "diagram.refused_too_long": "illegal.too_long",
}

# Keys that nothing says any more. Their wordings are passed over.
RETIRED_KEYS: set[str] = {
    "diagram.better",
    "folder.not_listed",
    "folder.mend_both",
    "folder.other_players",
    "folder.or_type",
    "desk.wins_shown",
    "desk.kept_aside",
    "desk.is_open",
    "desk.too_late",
    "tournament.too_late",
    "standings.order",
    "web.own_name",
}

# By today's key: each old field and its new name, or None if the field is gone.
# A wording that uses a field that is gone is passed over, so the sentence is said in English.
CHANGED_FIELDS: dict[str, dict[str, str | None]] = {}


def former_keys() -> dict[str, str | None]:
    """Return each former key with today's key for it, or with None if it is retired."""
    return {key: _todays_key(key) for key in (*RENAMED_KEYS, *sorted(RETIRED_KEYS))}


def with_todays_fields(key: str, wording: str) -> str | None:
    """Return a wording of today's `key` with its fields renamed, or None to pass it over."""
    changes = CHANGED_FIELDS.get(key, {})
    if not changes:
        return wording
    if any(changes.get(name, name) is None for name, _ in FIELD.findall(wording)):
        return None
    return FIELD.sub(
        lambda field: field[0].replace(field[1], changes.get(field[1]) or field[1], 1), wording
    )


def _todays_key(key: str) -> str | None:
    while key in RENAMED_KEYS:
        key = RENAMED_KEYS[key]
    return None if key in RETIRED_KEYS else key
