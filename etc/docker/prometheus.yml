global:
  scrape_interval: 15s
rule_files: [imagespamd.rules.yml]
scrape_configs:
  - job_name: imagespamd
    static_configs:
      - targets: ["imagespamd:11341"]
