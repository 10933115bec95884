"""Where the icons, lessons and translations are."""

from pathlib import Path

from playground.text import translatable

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"

BUNDLED_LESSONS = {
    "regression": translatable("Linear basis function models (§3.1)"),
    "lagrange": translatable("Lagrange multipliers (Appendix E)"),
    "svm": translatable("Maximum margin classifiers (§7.1)"),
    "models": translatable("Other models (§6.4, §7.1.2, §7.2)"),
    "forecast": translatable("Lab: a forecast of CO₂"),
    "penguins": translatable("Lab: classifying penguins"),
}
