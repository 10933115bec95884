"""What every view is given."""

from dataclasses import dataclass

from playground.ui.background.pipeline import Pipeline
from playground.ui.background.typesetter import Typesetter
from playground.ui.look.theme import Theme
from playground.ui.state.store import Store


@dataclass(frozen=True)
class ViewContext:
    store: Store
    pipeline: Pipeline
    typesetter: Typesetter
    theme: Theme
