import pytest

from docs.generate_configuration import FILES, PROJECT
from imagespamd.config import Settings, load_settings
from imagespamd.endpoint import Endpoint
from imagespamd.errors import SetupError


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "site.yaml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "site.yaml")

    return load


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_generated_files_are_fresh(path):
    assert path.read_text() == FILES[path](), "run docs/generate_configuration.py"


def test_the_sample_holds_the_defaults_and_a_working_example(load):
    sample = (PROJECT / "etc/imagespamd.yaml").read_text()
    assert load(sample).model_dump() == Settings().model_dump()
    assert load(sample.replace("\n#  ", "\n  ")).recipients["example.org"].reject == 10


def test_the_defaults_listen_on_loopback_and_refuse_nothing():
    settings = load_settings(None)
    assert [str(each.listen) for each in settings.listeners.values()] == [
        "127.0.0.1:11340",
        "127.0.0.1:11341",
    ]
    assert (settings.thresholds.quarantine, settings.thresholds.reject) == (None, None)


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "milter:\n  # listen: null\nscan:\n"])
def test_saying_nothing_gives_the_defaults(load, text):
    assert load(text) == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(load, encoding):
    assert load("# Grüße\r\nthresholds:  \r\n\r\n    tag: '6.5'", encoding).thresholds.tag == 6.5


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("milter: null", "milter: {listen: ~}"),
        ("milter: {mode: 0640}", "milter: {mode: '0640'}"),
        ("ocr: {languages: eng+deu}", "ocr: {languages: [eng, deu]}"),
        ("skip: {networks: '10.0.0.0/8, [::1]/128'}", "skip: {networks: [10.0.0.0/8, '::1']}"),
        ("scan: {on_failure: TEMPFAIL}", "scan: {on_failure: tempfail}"),
        ("proxy: {domains: Bücher.test}", "proxy: {domains: [xn--bcher-kva.test]}"),
        ("dry_run: Yes", "dry_run: true"),
        ("workers: {device: 'CUDA:0, cuda:1'}", "workers: {device: 'cuda:0,cuda:1'}"),
        (
            "recipients: {a.test: &x {tag: 6}, b.test: {<<: *x}}",
            "recipients: {a.test: {tag: 6}, B.test: {tag: 6}}",
        ),
    ],
)
def test_spellings(load, text, same):
    assert load(text) == load(same) != Settings()


def test_paths_are_relative_to_the_file(load, tmp_path):
    assert load("model: {path: site.pt}").model.path == tmp_path / "site.pt"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("dry_run: no\nthresholds:\n  rejcet: 10", "3: thresholds.rejcet: unknown key; did you mean reject?"),
        ("dry-run: true", "1: dry-run: unknown key; did you mean dry_run?"),
        ("thresholds:\nreject: 10", "2: reject: unknown key; reject belongs under thresholds"),
        ("scan.timeout: 3", "1: scan.timeout: unknown key; timeout belongs under scan"),
        ("scan: {zzz: 1}", "1: scan.zzz: unknown key; the keys here are timeout, on_failure"),
        ("recipients:\n a.test: {tga: 1}", "2: recipients.a.test.tga: unknown key; did you mean tag?"),
        ("recipients: {'*@a.test': {tag: 1}}", "1: recipients.*@a.test: '*@a.test' will not do; write user@"),
        ("scan: {timeout: 6s}", "1: scan.timeout: '6s' will not do; write a plain number"),
        ("scan:\n timeout:6", "1: scan: write indented `key: value` lines"),
        ("scan: {on_failure: reject}", "1: scan.on_failure: 'reject' will not do; it should be 'accept' or"),
        ("thresholds:\n tag: 5,5", "2: thresholds.tag: '5,5' will not do; write a plain number"),
        ("thresholds: {tag: 0}", "1: thresholds.tag: '0' will not do; it should be greater than 0"),
        ("thresholds: {reject: nan}", "1: thresholds.reject: 'nan' will not do"),
        ("thresholds: {reject: 1}", "1: thresholds: reject (1) is below tag (5)"),
        ("workers: {count: 0}", "1: workers.count: '0' will not do; write auto, or a whole number"),
        ("workers: {device: gpu}", "1: workers.device: 'gpu' will not do; write auto, cpu, cuda"),
        (
            "milter: {listen: 'localhost'}",
            "1: milter.listen: 'localhost' will not do; write \"127.0.0.1:PORT\"",
        ),
        ("skip: {networks: [10.0.0.1/8]}", "1: skip.networks: '10.0.0.1/8' will not do; write 10.0.0.0/8"),
        ("skip: {senders: [a.test]}", "1: skip: senders needs authserv_id"),
        ("proxy: {listen: 10026}", "1: proxy: listen and relay are the same address"),
        ("proxy: {listen: '0.0.0.0:25', peers: 0.0.0.0/0}", "1: proxy: peers covers the whole internet"),
        (
            "proxy: {domains: xn--9.test}",
            "1: proxy.domains: 'xn--9.test' will not do; xn--9.test is no",
        ),
        ("scan: {}\nscan: {}", "2: scan is given twice"),
        (
            "scan:\n\ttimeout: 6",
            "2: not valid YAML (found character '\\t' that cannot start any token); use spaces",
        ),
        ("# \xa0\nscan:\n\xa0 timeout: 6", "3: a no-break space"),
        ("timeout = 6", " not a configuration"),
    ],
)
def test_a_fault_names_the_file_line_key_and_mend(load, tmp_path, text, fault):
    with pytest.raises(SetupError) as error:
        load(text)
    assert str(error.value).startswith(f"{tmp_path}/site.yaml:{fault}")


def test_unreadable_files(load, tmp_path):
    with pytest.raises(SetupError, match="save it as UTF-8"):
        load("# Grüße", "latin-1")
    with pytest.raises(SetupError, match="No such file"):
        load_settings(tmp_path / "absent.yaml")


@pytest.mark.parametrize("text", ["http: {token: [s3cret]}", "http: {tokn: s3cret}", "http:\n token:s3cret"])
def test_a_token_is_never_shown(load, text):
    with pytest.raises(SetupError) as error:
        load(text)
    assert "s3cret" not in str(error.value) + repr(load("http: {token: s3cret}"))


@pytest.mark.parametrize(
    ("text", "plain", "is_local"),
    [
        ("inet:127.0.0.1:25", "127.0.0.1:25", True),
        ("inet:25@localhost", "localhost:25", True),
        ("25", "127.0.0.1:25", True),
        ("inet:25", "127.0.0.1:25", True),
        ("inet6:[::1]:25", "[::1]:25", True),
        ("[192.0.2.1]:25", "192.0.2.1:25", False),
        ("0.0.0.0:25", "0.0.0.0:25", False),
        ("local:/run/a b", "unix:/run/a b", True),
    ],
)
def test_addresses(text, plain, is_local):
    assert (str(Endpoint.parse(text)), Endpoint.parse(text).is_local) == (plain, is_local)


@pytest.mark.parametrize("text", ["", "unix:relative", "unix:25", "host:0", "host:65536", "::1:25", ":25"])
def test_bad_addresses(text):
    with pytest.raises(ValueError, match="PORT"):
        Endpoint.parse(text)


def test_a_short_token_is_called_short(tmp_path):
    (tmp_path / "short.yaml").write_text("review: {token: TOKEN}\n")
    with pytest.raises(SetupError, match=r"review\.token: it is too short"):
        load_settings(tmp_path / "short.yaml")
