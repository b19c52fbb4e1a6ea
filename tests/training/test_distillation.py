import numpy as np
import torch
from scipy.sparse import identity
from scipy.sparse import random as sparse
from sklearn.linear_model import Ridge

from imagespamd.model.bundle import load_networks
from imagespamd.model.terms import terms_of
from imagespamd.training import distillation


def test_the_ridge_solver_agrees_with_scikit_learn():
    rows = sparse(80, 200, 0.05, "csr", rng=0)
    targets = np.random.default_rng(0).normal(size=(80, 3))
    expected = Ridge(distillation.RIDGE, fit_intercept=False, solver="cholesky").fit(rows, targets).coef_.T
    np.testing.assert_allclose(distillation._ridge(rows, targets), expected, atol=1e-3)


def test_the_ridge_solver_survives_an_exact_solution():
    solution = distillation._ridge(identity(4, np.float32, "csr"), np.ones((4, 2), np.float32))
    np.testing.assert_allclose(solution, 1 / (1 + distillation.RIDGE), rtol=1e-5)


def test_the_shipped_table_puts_translations_together():
    meaning = load_networks(None)[0]["meaning"]

    def vectors(*texts):
        hashes = [torch.from_numpy(terms_of(text).hashes.astype(np.int64)) for text in texts]
        return meaning(torch.cat(hashes), torch.tensor([len(each) for each in hashes]))

    english = vectors("forgot your password", "the police and the court", "medicine from the doctor")
    others = vectors("olvidó su contraseña", "la polizia e il tribunale", "Medikamente vom Arzt")
    assert (english @ others.T).argmax(1).tolist() == [0, 1, 2]
