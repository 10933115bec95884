"""The most that a scene holds."""

MAX_POINTS = 100_000
MAX_CLASSES = 6
MAX_OUTPUTS = 4
MAX_PINS = 4
# Squares of coordinates must stay finite.
MAX_MAGNITUDE = 1e100
MAX_STEPS = 200
# Letters in a lesson's title or paragraph.
MAX_TEXT = 2000
