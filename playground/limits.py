"""The most that a scene holds."""

MAX_POINTS = 100_000
MAX_CLASSES = 6
MAX_OUTPUTS = 4
MAX_PINS = 4
MAX_LABELS, MAX_LABEL_LETTERS = 30, 60
# The table that stays has room for the largest that is read, and for points added to it.
MAX_KEPT_ROWS = 2 * MAX_POINTS
MAX_KEPT_CELLS = 2_500_000
# Different words in a kept column, of which MAX_CLASSES can be on the canvas.
MAX_WORDS = 30
# Of the places to predict at.
MAX_PLACE_CELLS = 5 * MAX_POINTS
# Squares of coordinates must stay finite.
MAX_MAGNITUDE = 1e100
MAX_STEPS = 200
# Letters in a lesson's title or paragraph.
MAX_TEXT = 2000
MAX_CHOICES = 6
MAX_CONDITIONS = 4
# A goal is judged at every change, and again for each hand-in.
MAX_GOAL_POINTS = 5000
# Letters in an exercise's key or a student's name.
MAX_NAME = 200
