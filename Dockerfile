# docker build -t imagespamd .                      for CPUs
# docker build -t imagespamd:cuda --target cuda .   for NVIDIA GPUs
FROM debian:bookworm-slim AS base
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates fonts-dejavu-core libmilter1.0.1 python3 tesseract-ocr tesseract-ocr-eng tini \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev libmilter-dev python3-dev python3-venv
ENV PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY pyproject.toml README.md ./
COPY scripts scripts
COPY models models
COPY imagespamd imagespamd

FROM build AS build-cpu
RUN TORCH=cpu scripts/python-packages.sh /opt/imagespamd . && chmod -R a+rX /opt/imagespamd

# This torch brings CUDA's libraries with it, and the container toolkit brings the driver.
FROM build AS build-cuda
RUN TORCH=cuda scripts/python-packages.sh /opt/imagespamd . && chmod -R a+rX /opt/imagespamd

FROM base AS service
COPY etc/docker/imagespamd.yaml /etc/imagespamd.yaml
RUN useradd --uid 11340 --user-group --home-dir /var/lib/imagespamd --shell /usr/sbin/nologin imagespamd \
    && install -d -m 700 -o imagespamd -g imagespamd /var/lib/imagespamd \
    && chmod 644 /etc/imagespamd.yaml
ENV PATH=/opt/imagespamd/bin:$PATH
USER 11340:11340
VOLUME /var/lib/imagespamd
EXPOSE 11340 11341
HEALTHCHECK --interval=10s --start-period=180s CMD ["python", "-c", \
    "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1', 11341); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
# tini reaps the programs that a killed worker leaves behind.
ENTRYPOINT ["tini", "--", "imagespamd"]
CMD ["serve", "--config", "/etc/imagespamd.yaml"]

FROM service AS cuda
ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility
COPY --from=build-cuda /opt/imagespamd /opt/imagespamd

FROM service AS cpu
COPY --from=build-cpu /opt/imagespamd /opt/imagespamd
