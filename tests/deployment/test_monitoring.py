"""The alert rules and the dashboard, by Prometheus's own promtool and against the daemon's metrics."""

import json
import re

import pytest
import yaml
from prometheus_client import REGISTRY

from imagespamd import metrics
from tests.mta.sandbox import PROJECT, Sandbox, snippet

RULES = yaml.safe_load(snippet("prometheus/imagespamd.rules.yml"))["groups"][0]["rules"]
ALERTS = {rule["alert"].removeprefix("Imagespamd"): rule for rule in RULES if "alert" in rule}
PANELS = json.loads(snippet("grafana/imagespamd.json"))["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel.get("targets", ())]
_QUESTIONS = re.findall(r"(?m)^\| .*\? \| `(.*?)`", (PROJECT / "docs/metrics.md").read_text())
QUERIES += [query.replace("\\|", "|") for query in _QUESTIONS]

CLEAN, TAGGED = (f'messages_total{{action="{action}",status="scanned"}}' for action in ("accept", "tag"))
PARTIAL = 'messages_total{action="accept",status="partial"}'
WAITS = 'stage_seconds_bucket{{stage="queue",le="{}"}}'.format
RESTARTS = 'worker_restarts_total{{role="reader",reason="{}"}}'.format
# A sample a minute: "0+3x240" counts three a minute for four hours. Alerts are read at the end of those.
HEALTHY = {
    "up": "1x240",
    CLEAN: "0+100x240",
    TAGGED: "0+2x240",
    PARTIAL: "0+1x240",
    WAITS("1.0"): "0+19x240",
    WAITS("2.5"): "0+20x240",
    WAITS("+Inf"): "0+20x240",
    'workers{role="reader"}': "2x240",
    RESTARTS("timeout"): "9x220 10x19",
    "store_up": "1x240",
    "reload_failed": "0x240",
    "device_fallbacks_total": "0x240",
    'model_info{device="cpu"}': "1x240",
}
QUIET = {CLEAN: "0+0.1x240", TAGGED: "0x240", PARTIAL: "0x240"}
CASES = {
    "all is well": ({}, None),
    "down": ({"up": "1x230 0x9"}, "Down"),
    "never scraped": ({"up": "_x241"}, "Down"),
    "a restart": ({"up": "1x239 0", CLEAN: "0+100x230 0+100x9"}, None),
    "no reader": ({'workers{role="reader"}': "2x230 0x9"}, "WorkersMissing"),
    "partial scans": ({PARTIAL: "0x200 0+10x39"}, "UnscannedMail"),
    "partial scans at a quiet site": (QUIET | {PARTIAL: "0+0.1x240"}, None),
    "skipped mail": ({'messages_total{action="accept",status="skipped"}': "0+500x240"}, None),
    "overload": ({'gaps_total{reason="overload"}': "_x220 1+3x20"}, "Overloaded"),
    "a moment's overload": ({'gaps_total{reason="overload"}': "0x237 50x2"}, None),
    "long waits": ({WAITS("1.0"): "0+10x240"}, "Saturated"),
    "dying workers": ({RESTARTS("timeout"): "0x230 3x9", RESTARTS("crash"): "0x230 4x9"}, "WorkerRestarts"),
    "a campaign": ({TAGGED: "0+2x200 402+30x39"}, "SpamRateJump"),
    "the first spam ever": ({TAGGED: "_x200 0+30x40"}, "SpamRateJump"),
    "a campaign in a dry run": ({'dry_run_messages_total{action="tag"}': "_x200 0+30x40"}, "SpamRateJump"),
    "always much spam": ({TAGGED: "0+60x240"}, None),
    "a little spam at a quiet site": (QUIET | {TAGGED: "0x200 0+0.2x39"}, None),
    "no next hop": ({"next_hop_failures_total": "0x220 1+3x19"}, "NextHopFailing"),
    "no store": ({"store_up": "1x220 0x19"}, "StoreDown"),
    "bad settings": ({"reload_failed": "0x220 1x19"}, "ReloadFailed"),
    "a lost GPU": ({"device_fallbacks_total": "1x240"}, "LostItsGpu"),
    "a GPU regained": ({"device_fallbacks_total": "1x240", 'model_info{device="cpu"}': "0x240"}, None),
}


@pytest.fixture
def machine(tmp_path):
    machine = Sandbox(tmp_path)
    machine.write("etc/imagespamd.rules.yml", snippet("prometheus/imagespamd.rules.yml"))
    return machine


def series(name, values):
    name, _, labels = name.rstrip("}").partition("{")
    prefix = "" if name == "up" else "imagespamd_"
    return {"series": f'{prefix}{name}{{job="imagespamd",instance="mx",{labels}}}', "values": values}


def rule_test(name, changes, alert):
    firing = [{"labels": f'{{alertname="Imagespamd{alert}"}}', "value": 1}] if alert else []
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    return {
        "name": name,
        "interval": "1m",
        "input_series": [series(*each) for each in (HEALTHY | changes).items()],
        "promql_expr_test": [{"expr": query, "eval_time": "4h", "exp_samples": firing}],
    }


def test_each_trouble_raises_its_alert_and_no_other(machine):
    assert {alert for _, alert in CASES.values()} == {None, *ALERTS}
    tests = [rule_test(name, *case) for name, case in CASES.items()]
    cases = {"rule_files": ["imagespamd.rules.yml"], "evaluation_interval": "5m", "tests": tests}
    machine.write("etc/cases.yml", yaml.safe_dump(cases))
    machine.run("promtool", "test", "rules", "/etc/cases.yml")


def test_prometheus_accepts_the_examples_and_the_queries(machine):
    machine.write("etc/prometheus.yml", snippet("docker/prometheus.yml"))
    manual = (PROJECT / "docs/monitoring.md").read_text()
    machine.write("etc/manual.yml", re.search(r"(?s)```yaml\n(.*?)```", manual)[1])
    machine.run("promtool", "check", "config", "/etc/prometheus.yml", "/etc/manual.yml")
    rules = [{"record": "panel", "expr": re.sub(r"\$__\w+", "5m", query)} for query in QUERIES]
    machine.write("etc/panels.yml", yaml.safe_dump({"groups": [{"name": "panels", "rules": rules}]}))
    machine.run("promtool", "check", "rules", "--lint=none", "/etc/panels.yml")


def exported():
    """Label names, by the name of each series."""
    labels = {each._name: each._labelnames for each in vars(metrics).values() if hasattr(each, "_labelnames")}
    endings = {"counter": ["_total"], "histogram": ["_bucket", "_sum", "_count"]}
    return {
        family.name + ending: {"job", "instance", *labels.get(family.name, ())}
        for family in REGISTRY.collect()
        for ending in endings.get(family.type, [""])
    }


@pytest.mark.parametrize("queries", [QUERIES, [rule["expr"] for rule in RULES]], ids=["dashboard", "rules"])
def test_every_metric_and_label_that_is_named_exists(queries):
    known = exported() | {rule["record"]: set() for rule in RULES if "record" in rule}
    named = re.findall(r'(?<![\w"])((?:job:)?(?:imagespamd|process)_[\w:]+)(\{.*?\})?', "\n".join(queries))
    assert len(named) >= len(queries) - 1  # one asks only for `up`
    for name, matchers in named:
        assert set(re.findall(r'(\w+)[=!~]+"', matchers)) <= known[name], name


def test_the_manual_says_what_to_do_about_every_alert():
    manual = (PROJECT / "docs/monitoring.md").read_text()
    assert re.findall(r"^\| `Imagespamd(\w+)`", manual, re.MULTILINE) == list(ALERTS)
