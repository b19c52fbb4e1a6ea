# Each target first installs what it needs: Debian packages (it names them), and Python ones into .venv.
BIN := .venv/bin
RUN_PACKAGES := python3 gcc libc6-dev libmilter-dev tesseract-ocr tesseract-ocr-eng fonts-dejavu-core
TEST_PACKAGES := chromium spamassassin fonts-dejavu-extra fonts-liberation2 git openssl util-linux
PEER_PACKAGES := spamassassin spamd spamc spamass-milter poppler-utils fuzzyocr ocrad gocr netpbm giflib-tools gifsicle

.PHONY: run demo install rollback uninstall setup test lint benchmark benchmark-peers runtime system corpus
.NOTPARALLEL:

run: runtime  ## Start the daemon, on defaults or with CONFIG=file.yaml
	exec $(BIN)/imagespamd serve $(if $(CONFIG),--config "$(CONFIG)")

demo: runtime  ## Send one spam and one ordinary message through the daemon
	$(BIN)/python -m scripts.demo

install: system  ## As root: install or upgrade the service, in /opt/imagespamd
	@scripts/install.sh install

rollback uninstall:  ## As root: go back to the release before; remove all but settings and store
	@scripts/install.sh $@

setup: runtime .venv/.development  ## All that tests and training need; mail servers are unpacked, not installed
	@scripts/system-packages.sh $(TEST_PACKAGES)
	@sh tests/mta/install.sh

test: lint
	$(BIN)/pytest

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

benchmark: corpus setup  ## Cost beside SpamAssassin; needs CORPUS=folder
	@scripts/system-packages.sh $(PEER_PACKAGES)
	$(BIN)/python -m benchmarks cost "$(CORPUS)"

benchmark-peers: corpus setup  ## What SpamAssassin's OCR plugins catch; needs CORPUS=folder
	@scripts/system-packages.sh $(PEER_PACKAGES)
	$(BIN)/python -m benchmarks peers "$(CORPUS)" build/peers

corpus:
	@test -n "$(CORPUS)" || { echo "Name the folder of manifest.csv: make $(MAKECMDGOALS) CORPUS=..." >&2; exit 2; }

runtime: system .venv/.runtime

system:
	@scripts/system-packages.sh $(RUN_PACKAGES)

.venv/.runtime: pyproject.toml | system
	scripts/python-packages.sh .venv --editable .
	@touch $@

.venv/.development: pyproject.toml .venv/.runtime
	scripts/python-packages.sh .venv --editable '.[dev,train]'
	@touch $@
