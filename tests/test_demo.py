import subprocess
import sys
from pathlib import Path


def test_the_demo_tags_the_spam_and_passes_the_receipt():
    output = subprocess.check_output(
        [sys.executable, "-m", "scripts.demo"], cwd=Path(__file__).parents[1], text=True
    )
    assert "A pill advert as a picture: tagged as spam" in output
    assert "A bakery receipt as a picture: delivered as clean" in output
