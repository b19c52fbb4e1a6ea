# A mail system to try: Postfix takes mail for user@example.test, and Prometheus watches the filter.
name: imagespamd
services:
  imagespamd:
    build: {context: ../.., target: cpu}
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 45s  # longer than drain_timeout
    volumes:
      - ./imagespamd.yaml:/etc/imagespamd.yaml:ro
      - state:/var/lib/imagespamd

  postfix:
    build: {context: ., dockerfile: postfix.Dockerfile}
    restart: unless-stopped
    depends_on:
      imagespamd: {condition: service_healthy}
    ports: ["127.0.0.1:2525:25"]
    volumes:
      - queue:/var/spool/postfix
      - mail:/var/mail

  prometheus:
    image: prom/prometheus:v2.53.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../prometheus/imagespamd.rules.yml:/etc/prometheus/imagespamd.rules.yml:ro
      - metrics:/prometheus

volumes: {state: {}, queue: {}, mail: {}, metrics: {}}
