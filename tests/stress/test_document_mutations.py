from playground.methods import METHODS
from playground.scene.exercise import Condition, Goal, Prediction
from playground.scene.hand_in import Answer, HandIn
from playground.scene.labels import CanvasLabel
from playground.scene.lesson import Step
from playground.scene.scene import Problem, RegressionWorkspace, SvmWorkspace
from playground.scene.split import Split
from tests.stress.document_mutations import sources_by_field

HOLDERS = {
    "regression": [RegressionWorkspace],
    "svm": [SvmWorkspace],
    "method": METHODS,
    "pins": [Problem],
    "split": [Split],
    "labels": [CanvasLabel],
    "steps": [Step],
    "exercise": [Goal, Prediction],
    "conditions": [Condition],
    "hand_in": [HandIn],
    "answers": [Answer],
}


def test_every_saved_field_gets_damaged():
    fields = {
        f"{holder}.{name}"
        for holder, kinds in HOLDERS.items()
        for kind in kinds
        for name in kind.__struct_encode_fields__
    }
    assert fields - sources_by_field().keys() == set()
