"""The check box for a value past a slider's end."""

import math

from playground.methods import CSvm
from tests.scenes import svm


def test_the_hard_margin_is_a_click_away_and_the_soft_one_comes_back(user):
    user.keys("Ctrl+2")
    user.type_into("method.C", "0.37")
    field = user.field("method.C")
    user.push(field.check)
    assert (user.fit.C, field.box.text(), field.check.text()) == (math.inf, "∞", "Hard margin")
    user.push(field.check)
    assert (user.fit.C, field.check.isChecked()) == (0.37, False)
    user.slide("method.C", 1.1)
    assert (user.fit.C, field.check.isChecked()) == (math.inf, True)
    user.push(field.check)
    assert user.fit.C == 0.37
    user.keys("Ctrl+Z")
    assert field.check.isChecked()


def test_it_takes_no_row_of_its_own(new_user):
    user = new_user(size=(1024, 768))
    user.start_from(svm(method=CSvm(C=math.inf)))
    field = user.field("method.C")
    assert field.height() <= user.field("method.kernel.sigma").height() + 4
    assert field.check.width() >= field.check.sizeHint().width()
    user.push(field.check)
    assert user.fit.C == CSvm().C
