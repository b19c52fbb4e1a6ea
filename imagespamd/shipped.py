"""Where the shipped models are: the wheel carries them inside the package, and a checkout beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
MODELS = (_PACKAGE if (_PACKAGE / "models").is_dir() else _PACKAGE.parent) / "models"
