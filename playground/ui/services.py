"""What every view is given."""

from dataclasses import dataclass

from playground.ui.equations import Typesetter
from playground.ui.pipeline import Pipeline
from playground.ui.store import Store
from playground.ui.theme import Theme


@dataclass(frozen=True)
class Services:
    store: Store
    pipeline: Pipeline
    typesetter: Typesetter
    theme: Theme
