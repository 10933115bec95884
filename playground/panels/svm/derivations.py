"""Every equation from the distance of a point to the soft margin's Lagrangian, line by line."""

from typing import Annotated

from playground.panels.derivations.derivation import Chapter, line_among
from playground.panels.derivations.stepping import derivations_panel
from playground.panels.derivations.svm import needs
from playground.panels.derivations.svm.conditions import CONDITIONS
from playground.panels.derivations.svm.dual import DUAL
from playground.panels.derivations.svm.facts import MarginFacts, MarginOptions
from playground.panels.derivations.svm.margin import MARGIN
from playground.panels.derivations.svm.soft_margin import SOFT_MARGIN
from playground.panels.derivations.svm.terms import TERMS

_DERIVATIONS = MARGIN, DUAL, CONDITIONS, SOFT_MARGIN
_LINE = line_among(_DERIVATIONS)


class Options(MarginOptions, frozen=True):
    line: Annotated[str, _LINE] = "7.1"


CHAPTER = Chapter(_DERIVATIONS, TERMS, MarginFacts, Options, needs.imprecise)
PANEL = derivations_panel("svm_derivations", "7.1", CHAPTER)
