import numpy as np
import pytest

from playground.models.kernels import GaussianKernel
from playground.models.svm.solver.bands import Banded, Nodes


@pytest.mark.parametrize("extents", [(20, 12), (25, 0), (3, 9)])
def test_the_band_form_multiplies_and_solves_nearly_as_the_gram_matrix_does(extents):
    random = np.random.default_rng(0)
    places = random.uniform(size=(900, 2)) * extents
    places = places[places[:, 0].argsort()]
    gram = GaussianKernel(1).gram(places, places)
    banded = Banded(places, Nodes.covering(np.array(extents, float), 1e-7))
    vector, added = random.normal(size=900), 10 ** random.uniform(-2, 2, 900)
    # At the very edge, the lattice leaves out a little of each bell.
    np.testing.assert_allclose(banded.times(vector), gram @ vector, atol=0.01)
    banded.factorise(added)
    solved = banded.solve(vector)
    np.testing.assert_allclose(banded.times(solved) + added * solved, vector, atol=1e-5)
