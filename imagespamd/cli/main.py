"""The `imagespamd` command. Whatever stops a command ends as exit status 2; a SetupError as one line."""

import functools
import sys
import traceback
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

import typer

from imagespamd.cli.campaigns import campaigns
from imagespamd.cli.check import check
from imagespamd.cli.compare_text import compare_text
from imagespamd.cli.eval import evaluate
from imagespamd.cli.learn import learn
from imagespamd.cli.paper import paper
from imagespamd.cli.pretrain import pretrain
from imagespamd.cli.refit import refit
from imagespamd.cli.scan import scan
from imagespamd.cli.serve import serve
from imagespamd.cli.train import train
from imagespamd.cli.train_context import train_context
from imagespamd.errors import SetupError

ERROR_EXIT = 2

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print("imagespamd", version("imagespamd"))
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A mail filter for spam that hides in pictures."""


def _register(name: str, command: Callable[..., None]) -> None:
    @functools.wraps(command)
    def guarded(**options: Any) -> None:
        try:
            return command(**options)
        except (typer.Exit, typer.Abort, typer.BadParameter):
            raise
        except BrokenPipeError:
            pass  # the reader of our output has seen enough
        except (SetupError, OSError) as error:
            print("imagespamd:", *str(error).splitlines(), file=sys.stderr)
        except ModuleNotFoundError as error:
            mend = 'in the checkout, run pip install ".[train]" or make setup'
            print(f"imagespamd: {name} needs the Python package {error.name}; {mend}", file=sys.stderr)
        except Exception:
            traceback.print_exc()  # Python's own status would be 1, which `scan` uses for spam
        raise typer.Exit(ERROR_EXIT)

    app.command(name)(guarded)


_register("serve", serve)
_register("scan", scan)
_register("check", check)
_register("learn", learn)
_register("campaigns", campaigns)
_register("refit", refit)
_register("train", train)
_register("train-context", train_context)
_register("pretrain", pretrain)
_register("eval", evaluate)
_register("paper", paper)
_register("compare-text", compare_text)
