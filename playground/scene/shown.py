"""Which parts of a fit the canvas shows."""

from typing import Annotated

from playground.models.parameters import Settings, Switch
from playground.text import translatable

_BAND = Switch(
    translatable("Noise band"),
    translatable("One standard deviation either side of the curve, or the ε-tube."),
)
_RESIDUALS = Switch(translatable("Residuals"), translatable("A line from each point to the curve."))
_TRUTH = Switch(translatable("True curve"), translatable("The curve that made the sample."))
_REGIONS = Switch(translatable("Class regions"), translatable("Tint each place by its class."))
_MARGINS = Switch(translatable("Margins"), translatable("The lines y(x) = −1 and y(x) = +1."))
_SUPPORT = Switch(
    translatable("Support vectors"),
    translatable("A ring whose size shows the point's multiplier or weight."),
)
_MISTAKES = Switch(
    translatable("Mistakes"), translatable("A cross on each point that is given the wrong class.")
)


class RegressionShown(Settings, frozen=True):
    band: Annotated[bool, _BAND] = True
    residuals: Annotated[bool, _RESIDUALS] = False
    truth: Annotated[bool, _TRUTH] = True


class SvmShown(Settings, frozen=True):
    regions: Annotated[bool, _REGIONS] = True
    margins: Annotated[bool, _MARGINS] = True
    support: Annotated[bool, _SUPPORT] = True
    mistakes: Annotated[bool, _MISTAKES] = True
