import socket


def findings(done):
    lines = (line.split(None, 1) for line in done.stdout.splitlines())
    return {text.split(": ")[0].split()[0]: (word, text) for word, text in lines}


def test_a_sound_setup_passes(imagespamd, tmp_path):
    (tmp_path / "good.yaml").write_text(
        f"milter: {{listen: 'unix:{tmp_path}/m'}}\nhttp: null\n"
        "workers: {count: 1}\nscan: {timeout: 120}\n"
    )
    done = imagespamd("check", "--config", "good.yaml")
    assert list(findings(done)) == ["configuration", "milter", "store", "OCR", "model", "device", "workers"]
    assert (done.returncode, {word for word, _ in findings(done).values()}) == (0, {"ok"})


def test_every_fault_is_named_in_one_run(imagespamd, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        (tmp_path / "bad.yaml").write_text(
            f"milter: null\nhttp: {{listen: '127.0.0.1:{taken.getsockname()[1]}'}}\n"
            "ocr: {engine: pytesseract, languages: [eng, xyz]}\n"
            "workers: {count: 1, device: 'cuda:63'}\nstate: {directory: bad.yaml}\nscan: {timeout: 120}\n"
        )
        done = imagespamd("check", "--config", "bad.yaml")
    faults = {subject: text for subject, (word, text) in findings(done).items() if word == "FAULT"}
    assert (done.returncode, list(faults), done.stderr) == (2, ["http", "store", "OCR", "device"], "")
    assert "already in use" in faults["http"]
    assert "apt-get install tesseract-ocr-xyz" in faults["OCR"]
    assert "workers.device: cpu" in faults["device"]


def test_a_bad_key_is_named(imagespamd, tmp_path):
    (tmp_path / "typo.yaml").write_text("threshold: {tag: 5}\n")
    done = imagespamd("check", "--config", "typo.yaml")
    assert done.returncode == 2
    assert "did you mean thresholds?" in findings(done)["configuration"][1]
