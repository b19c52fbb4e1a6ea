import re
from pathlib import Path

from prometheus_client import Counter
from prometheus_client.metrics import MetricWrapperBase

from imagespamd import metrics


def test_the_manual_lists_every_metric_and_no_other():
    manual = (Path(__file__).parents[1] / "docs/metrics.md").read_text()
    listed = re.findall(r"^\| `(\w+)` \| (?:counter|gauge|histogram) ", manual, re.MULTILINE)
    defined = [
        metric.describe()[0].name + "_total" * isinstance(metric, Counter)
        for metric in vars(metrics).values()
        if isinstance(metric, MetricWrapperBase)
    ]
    assert sorted(f"imagespamd_{name}" for name in listed) == sorted(defined)
