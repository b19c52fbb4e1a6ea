import os
import subprocess
import sys

SAMPLE = """
import random
from imagespamd.training.lures.fillers import FILLERS, Region
print([fill(Region(random.Random(0), "it_IT", "EUR")) for fill in FILLERS.values()])
"""


def test_fillers_do_not_depend_on_the_hash_seed():
    first, second = (
        subprocess.check_output([sys.executable, "-c", SAMPLE], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
