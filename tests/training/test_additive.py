import numpy as np
import pytest
from scipy.special import expit

from imagespamd.training.additive import fit_additive


@pytest.fixture(scope="module")
def data():
    """A straight rise, a step, noise, and a straight fall."""
    rng = np.random.default_rng(0)
    inputs = rng.uniform(0, 10, (4000, 4))
    logits = -2 + 0.3 * inputs[:, 0] + 2 * np.tanh(inputs[:, 1] - 5) + 2 - 0.3 * inputs[:, 3]
    return inputs, rng.random(len(logits)) < expit(logits)


def test_it_finds_each_inputs_shape_and_leaves_out_noise(data):
    rise, step, noise, fall = fit_additive(*data).curves
    assert [each.shape for each in (rise, step, noise, fall)] == [
        "linear",
        "1 hidden unit",
        "left out",
        "linear",
    ]
    assert (rise.skip, fall.skip) == pytest.approx((0.3, -0.3), abs=0.04)
    assert [step(value) for value in (0, 2, 5, 8)] == pytest.approx([0, 0, 2, 4], abs=0.35)


def test_a_curve_never_goes_against_its_direction(data):
    rise, step, _, fall = fit_additive(*data, np.array([-1, 1, 1, -1])).curves
    assert rise.shape == "left out" and fall.skip < 0
    assert (np.diff([step(value) for value in np.linspace(0, 20, 200)]) >= 0).all()
