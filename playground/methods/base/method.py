"""All that the program knows of a method. Only `fit` and `equations` have no default."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, get_args

import numpy as np
from msgspec.structs import asdict

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.graphics.marks import Mark
from playground.graphics.viewport import Viewport
from playground.limits import MAX_POINTS
from playground.methods.base.features import Feature
from playground.methods.base.verdict import Verdict, plain_reason
from playground.models.arrays import Floats
from playground.models.fits import Fit, Weighted
from playground.models.parameters import Settings
from playground.models.status import Status
from playground.text import counted, translatable

Task = Literal["regression", "svm"]
TASKS: tuple[Task, ...] = get_args(Task)
F = TypeVar("F", bound=Fit)
# Past this ratio one input drowns the other, and on equal scales the points lie in a thin strip.
_LOPSIDED = 2.5


class Vectors(NamedTuple):
    """What a sparse method calls the points that it keeps."""

    # Translatable: in a legend, and on the switch that shows them.
    name: str
    title: str
    counted: Callable[[int], str]


class Method(Settings, Generic[F], frozen=True, tag_field="kind"):
    """Its fields are its settings. Coordinates are in the model's units."""

    task: ClassVar[Task]
    inputs: ClassVar[int]
    # Stands for a long title where fits are compared.
    abbreviation: ClassVar[str] = ""
    # The public function that a copied script calls, with the settings as keyword arguments.
    function: ClassVar[Callable[..., Fit]]
    most_points: ClassVar[int] = MAX_POINTS
    # Which of the sidebar's "band", "margins" and "support" it has to show.
    switches: ClassVar[tuple[str, ...]] = ()
    vectors: ClassVar[Vectors] = Vectors(
        translatable("support vector"),
        translatable("Support vectors"),
        lambda n: counted("{n} support vector", "{n} support vectors", n),
    )
    # The fit's attributes in the command line's JSON. A script prints the first three.
    reported: ClassVar[tuple[str, ...]] = ()
    # The exported multipliers: each column's name, and the fit's attribute that fills it.
    multiplier_columns: ClassVar[Mapping[str, str]] = {}

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> F:
        """`start` is any earlier fit, of any method."""
        raise NotImplementedError

    def fault(self, inputs: Floats) -> str | None:
        """Says at which of these points its model has no value, if there is one."""
        return None

    def settled(self, fit: F) -> Self:
        """These settings, with whatever was left to the data as the fit took it."""
        return self

    def arguments(self) -> dict[str, Any]:
        return asdict(self)

    def for_points(self, are_own: bool) -> Self:
        """The settings to start from for the user's own points, or for a sample."""
        return self

    def needs_standardizing(self, inputs: Floats) -> bool:
        """Whether a column is far from unit size, or one column would drown the other."""
        spreads = inputs.std(axis=0) if len(inputs) else np.zeros(1)
        spreads = spreads[spreads > 0]
        if not len(spreads):
            return False
        lopsided = spreads.max() > _LOPSIDED * spreads.min()
        # A shift changes a polynomial's penalty, but no distance between two points.
        far = inputs.shape[1] == 1 and np.abs(inputs).max() > 20
        return bool(lopsided or far or spreads.max() > 20 or spreads.min() < 0.05)

    @property
    def is_scale_free(self) -> bool:
        """Whether standardising could not change the fit."""
        return False

    def equations(self) -> list[Equation]:
        raise NotImplementedError

    def marks(self, fit: F, viewport: Viewport) -> Sequence[Mark]:
        """Whatever it draws besides the curve or the boundary."""
        return ()

    def facts(self, fit: F, scaling: Scaling) -> list[str]:
        """For the status line."""
        return []

    def details(self, fit: F, n: int) -> list[str]:
        """For the tooltip of training point n."""
        return []

    def settings_report(self) -> dict[str, Any]:
        """What the JSON says of the settings, besides their values."""
        return {}

    @property
    def weight_count(self) -> int:
        return len(self.features())

    def features(self) -> list[Feature]:
        """What each weight multiplies; nothing where the features are not explicit."""
        return []

    def weights(self, fit: F) -> Floats:
        """One row for each of `features`, and one column for each output."""
        assert isinstance(fit, Weighted) and fit.weights is not None
        return fit.weights.reshape(len(fit.weights), -1)

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        """Why a fit of these targets, or class numbers, ended so."""
        return Verdict(plain_reason(status))
