"""Prometheus metrics, in the default registry. Label values are fixed tokens, never text from mail."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

MESSAGES = Counter("imagespamd_messages", "Messages decided", ["action", "status"])
PICTURES = Counter("imagespamd_pictures", "Pictures examined, by what read their words", ["read_by"])
GAPS = Counter("imagespamd_gaps", "Messages not wholly scanned, once for each reason", ["reason"])
CONTEXT_MISSED = Counter("imagespamd_context_missed", "Messages whose context could not be studied in time")
RANKINGS = Counter("imagespamd_rankings", "Rankings of senders and links", ["result"])
CACHE_LOOKUPS = Counter("imagespamd_cache_lookups", "Files looked up in the cache", ["result"])
STAGE_SECONDS = Histogram("imagespamd_stage_seconds", "Time taken by each stage", ["stage"], buckets=_SECONDS)
QUEUE_DEPTH = Gauge("imagespamd_queue_depth", "Work waiting for a worker or in its hands", ["role"])
WORKERS = Gauge("imagespamd_workers", "Worker processes that are up", ["role"])
WORKER_RESTARTS = Counter("imagespamd_worker_restarts", "Workers lost and replaced", ["role", "reason"])
BATCH_SIZE = Histogram(
    "imagespamd_batch_size", "Requests in one call of the model", buckets=(1, 2, 4, 8, 16, 32, 64)
)
MODEL = Gauge(
    "imagespamd_model_info", "Model processes, by model and device", ["version", "digest", "device"]
)
DEVICE_FALLBACKS = Counter("imagespamd_device_fallbacks", "Moves to the CPU after a device failed")
DRY_RUN = Counter("imagespamd_dry_run_messages", "What a dry run would have done", ["action"])
BUFFERED_BYTES = Gauge("imagespamd_buffered_bytes", "Bytes of the messages in hand")
RELOADS = Counter("imagespamd_reloads", "Reloads of the configuration and the model", ["result"])
RELOAD_FAILED = Gauge("imagespamd_reload_failed", "Whether the last reload failed")
NEXT_HOP_FAILURES = Counter("imagespamd_next_hop_failures", "Times that the proxy's next hop failed")
SITE_TESTS = Counter("imagespamd_site_tests", "Messages whose score site knowledge changed", ["test"])
REPORTS = Counter("imagespamd_reports", "Reports that this daemon stored", ["label", "by"])
LEARNED = Gauge("imagespamd_learned_pictures", "Pictures with a standing report")
SIGHTINGS = Counter("imagespamd_sightings", "Pictures seen in mail, by what became of the record", ["result"])
STORE_QUEUE = Gauge("imagespamd_store_queue", "Sightings that wait to be written")
STORE_UP = Gauge("imagespamd_store_up", "Whether the store can be read and written")
