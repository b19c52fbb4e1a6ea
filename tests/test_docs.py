"""The manual's settings load, its commands' options exist, and its links lead somewhere."""

import re

import pytest
import typer

from imagespamd.cli.main import app
from imagespamd.config import load_settings
from tests.mta.sandbox import PROJECT

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
COMMANDS = typer.main.get_command(app).commands


@each_page
def test_settings_load(page, tmp_path):
    for snippet in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text()):
        if "scrape_configs" not in snippet:
            (tmp_path / "snippet.yaml").write_text(snippet.replace("TOKEN", "0123456789abcdef"))
            load_settings(tmp_path / "snippet.yaml")


@each_page
def test_options_exist(page):
    for name, rest in re.findall(rf"\bimagespamd ({'|'.join(COMMANDS)})\b([^`#|&\n]*)", page.read_text()):
        known = {each for option in COMMANDS[name].params for each in (*option.opts, *option.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", rest)) <= known | {"--help"}, name


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], path
