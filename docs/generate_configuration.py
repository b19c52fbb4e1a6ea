"""Writes etc/imagespamd.yaml and docs/configuration.md from imagespamd/config.py. Run it after a change."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

import yaml
from pydantic import BaseModel

from imagespamd.config import Settings

PROJECT = Path(__file__).resolve().parents[1]

SAMPLE_HEAD = """\
# Settings for `imagespamd serve --config FILE`, at their defaults. Every key is optional.
# Try a change with `imagespamd check --config FILE`; apply it with `kill -USR1 PID`.
"""

REFERENCE_HEAD = """\
<!-- Written by docs/generate_configuration.py from imagespamd/config.py. -->
# Configuration

`serve`, `scan`, `learn` and `check` take a YAML file with `--config`; without one they use the
defaults below. Every key is optional. [etc/imagespamd.yaml](../etc/imagespamd.yaml) is a commented copy
to start from.

```yaml
milter: {listen: "unix:/var/spool/postfix/imagespamd/milter.sock", group: postfix}
thresholds: {reject: 10}
skip: {authenticated: true}
```

- An unknown key, a repeated key or a bad value is refused, with the likely mend:
  `site.yaml:2: thresholds.rejcet: unknown key; did you mean reject?`
- A relative path is taken from the file's folder. A list may be written on one line, with commas or spaces.
- SIGUSR1 or SIGHUP [reloads](failures.md#reload) everything but `listen`, `mode`, `group`,
  `state.url` and `state.directory`, which take a restart.
"""


def flow(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, width=999, sort_keys=False).strip()[1:-1]


def comment(text: str | None, indent: str = "") -> str:
    return textwrap.fill(text or "", 100, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def entries(section: BaseModel) -> Iterator[tuple[str, str, str]]:
    """Name, default and description of each plain key."""
    defaults = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        if not isinstance(getattr(section, name), BaseModel):
            examples = "".join(f" For example: `{flow(example)}`" for example in field.examples or ())
            yield name, flow(defaults[name]), f"{field.description}{examples}"


def sample() -> str:
    settings, lines = Settings(), [SAMPLE_HEAD]
    plain = {name: (default, text) for name, default, text in entries(settings)}
    for name, section in settings:
        if isinstance(section, BaseModel):
            lines += [comment(section.__doc__), f"{name}:"]
            for key, default, text in entries(section):
                lines += [comment(text, "  "), f"  {key}: {default}"]
        else:
            default, text = plain[name]
            text, _, _ = text.partition(" For example: ")
            lines += [comment(text), f"{name}: {default}".removesuffix(" {}")]
            for example in Settings.model_fields[name].examples or ():
                lines += [f"#  {key}: {flow(value)}" for key, value in example.items()]
        lines.append("")
    return "\n".join(lines)


def reference() -> str:
    def table(section: BaseModel) -> str:
        rows = (f"| `{name}` | `{default}` | {text} |\n" for name, default, text in entries(section))
        return "| Key | Default | Meaning |\n|---|---|---|\n" + "".join(rows)

    settings = Settings()
    parts = [REFERENCE_HEAD, "## Top level\n", table(settings)]
    for name, section in settings:
        if isinstance(section, BaseModel):
            parts += [f"## {name}\n", f"{section.__doc__}\n", table(section)]
    return "\n".join(parts)


FILES = {PROJECT / "etc/imagespamd.yaml": sample, PROJECT / "docs/configuration.md": reference}

if __name__ == "__main__":
    for path, generate in FILES.items():
        path.write_text(generate())
