# For a scrape job named imagespamd. docs/monitoring.md says what to do about each alert.
groups:
  - name: imagespamd
    rules:
      - alert: ImagespamdDown
        expr: up{job="imagespamd"} == 0 or absent(up{job="imagespamd"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The daemon does not answer, so mail is not filtered.

      - alert: ImagespamdWorkersMissing
        expr: imagespamd_workers == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No {{ $labels.role }} process is up.

      # The least count keeps one odd message at a quiet site from raising it.
      - alert: ImagespamdUnscannedMail
        expr: |
          sum without (action, status) (increase(imagespamd_messages_total{status=~"partial|unscanned", action="accept"}[15m]))
          > clamp_min(0.05 * sum without (action, status) (increase(imagespamd_messages_total{status!="skipped"}[15m])), 5)
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of mail is delivered without a whole scan.

      - alert: ImagespamdOverloaded
        expr: rate(imagespamd_gaps_total{reason="overload"}[5m]) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: There is more mail than can be scanned.

      - alert: ImagespamdSaturated
        expr: |
          histogram_quantile(0.9, rate(imagespamd_stage_seconds_bucket{stage="queue"}[5m])) > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: One message with pictures in ten waits over a second for a reader.

      - alert: ImagespamdWorkerRestarts
        expr: sum without (role, reason) (increase(imagespamd_worker_restarts_total[30m])) > 5
        labels: {severity: warning}
        annotations:
          summary: More than five workers were lost in half an hour.

      - record: job:imagespamd_spam:rate5m
        expr: |
          sum by (job) (
            rate(imagespamd_messages_total{action=~"tag|quarantine|reject"}[5m])
            or rate(imagespamd_dry_run_messages_total{action=~"tag|quarantine|reject"}[5m])
          )
          or 0 * sum by (job) (rate(imagespamd_messages_total[5m]))
      - record: job:imagespamd_messages:rate5m
        expr: sum by (job) (rate(imagespamd_messages_total[5m]))

      # Three times the share of the day before, five points above it, and 20 messages in the half hour.
      - record: job:imagespamd_spam:share30m
        expr: sum_over_time(job:imagespamd_spam:rate5m[30m]) / sum_over_time(job:imagespamd_messages:rate5m[30m])
      - record: job:imagespamd_spam:share1d
        expr: |
          sum_over_time(job:imagespamd_spam:rate5m[1d] offset 1h)
          / sum_over_time(job:imagespamd_messages:rate5m[1d] offset 1h)
      - alert: ImagespamdSpamRateJump
        expr: |
          job:imagespamd_spam:share30m > 3 * job:imagespamd_spam:share1d
          and job:imagespamd_spam:share30m > job:imagespamd_spam:share1d + 0.05
          and avg_over_time(job:imagespamd_spam:rate5m[30m]) * 1800 > 20
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The share of spam has tripled, from a campaign or from false positives.

      - alert: ImagespamdNextHopFailing
        expr: rate(imagespamd_next_hop_failures_total[5m]) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The proxy's next hop keeps failing, so mail is deferred.

      - alert: ImagespamdStoreDown
        expr: imagespamd_store_up == 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Mail is filtered, but nothing is learned.

      - alert: ImagespamdReloadFailed
        expr: imagespamd_reload_failed == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The old settings are still in use, and a restart may fail.

      - alert: ImagespamdLostItsGpu
        expr: imagespamd_device_fallbacks_total > 0 and on (job, instance) imagespamd_model_info{device="cpu"} > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The model has fallen back to the CPU.
