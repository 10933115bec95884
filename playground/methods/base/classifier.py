"""Methods that separate two classes. Several classes are combined from them (§7.1.3)."""

from typing import Annotated, Any, TypeVar

from playground.methods.base.method import Method
from playground.models.fits import Classifier
from playground.models.multiclass import STRATEGY_PARAMETER

C = TypeVar("C", bound=Classifier)


class ClassifierMethod(Method[C], frozen=True, kw_only=True):
    """It fits points of shape (N, 2) to labels ±1."""

    task = "svm"
    inputs = 2

    strategy: Annotated[str, STRATEGY_PARAMETER] = "one_vs_one"

    @property
    def weighting(self) -> str | None:
        """The class weights in effect. With any, `fit` also takes one machine's points' weights."""
        return None

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in super().arguments().items() if name != "strategy"}
