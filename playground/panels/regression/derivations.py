"""Every equation of §3.1, and the predictive variance, line by line."""

from typing import Annotated

from playground.panels.derivations.derivation import Chapter, line_among
from playground.panels.derivations.regression import needs
from playground.panels.derivations.regression.bases import BASES
from playground.panels.derivations.regression.facts import CurveFacts, CurveOptions
from playground.panels.derivations.regression.likelihood import BIAS_AND_PRECISION, LEAST_SQUARES
from playground.panels.derivations.regression.outputs import OUTPUTS
from playground.panels.derivations.regression.penalty import PENALTY
from playground.panels.derivations.regression.predictive import PREDICTIVE
from playground.panels.derivations.regression.sequential import SEQUENTIAL
from playground.panels.derivations.regression.terms import TERMS
from playground.panels.derivations.stepping import derivations_panel

_DERIVATIONS = BASES, LEAST_SQUARES, BIAS_AND_PRECISION, SEQUENTIAL, PENALTY, OUTPUTS, PREDICTIVE
_LINE = line_among(_DERIVATIONS)


class Options(CurveOptions, frozen=True):
    line: Annotated[str, _LINE] = "3.2"


CHAPTER = Chapter(_DERIVATIONS, TERMS, CurveFacts, Options, needs.imprecise)
PANEL = derivations_panel("regression_derivations", "3.1", CHAPTER)
