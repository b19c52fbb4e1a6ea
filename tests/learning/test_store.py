import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from imagespamd import config
from imagespamd.config import State, load_settings
from imagespamd.errors import SetupError
from imagespamd.learning import schema
from imagespamd.learning.feedback import learn
from imagespamd.learning.snapshot import Snapshot
from imagespamd.learning.store import Store, StoreError
from tests.learning.made_up import mail, picture, rows
from tests.learning.postgres import PASSWORD
from tests.mta.sandbox import PROJECT
from tests.mta.waiting import free_port

WRITER = """
import itertools, sys
from imagespamd.config import Settings
from imagespamd.learning.feedback import learn
from imagespamd.learning.store import Store
from tests.learning.made_up import mail, picture

settings = Settings.model_validate({"state": {"url": sys.argv[1]}})
store = Store(settings.state)
for number in itertools.count(int(sys.argv[2])):
    learn(store, settings, mail(*(picture(f"{number} {part}", score=6) for part in range(20))), "spam", None)
    print(number, flush=True)
"""


def test_the_migrations_build_the_schema(store):
    with store.reading() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.VERSION


def test_several_may_open_a_new_database_and_write_at_once(settings, store):
    def report(number):
        with closing(Store(settings.state)) as own:
            learn(own, settings, mail(picture("one")), "spam", f"user{number}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(report, range(8)))
    assert sorted(row.revision for row in rows(store, schema.reports)) == list(range(1, 9))
    assert len(rows(store, schema.pictures)) == len(rows(store, schema.site)) == 1


def test_a_kill_in_mid_write_loses_nothing_acknowledged_and_leaves_nothing_half_done(settings, store):
    url = settings.state.url.get_secret_value() if settings.state.url else f"sqlite:///{store.file}"
    acknowledged = []
    for attempt in range(3):
        command = [sys.executable, "-c", WRITER, url, str(1000 * attempt)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=PROJECT) as writer:
            acknowledged += [int(writer.stdout.readline()) for _ in range(3)]
            time.sleep(0.004 * (attempt + 1))
            writer.kill()
            acknowledged += map(int, writer.stdout)
    known = Snapshot().refreshed(store).lessons.by_digest
    assert all(picture(f"{number} 19").traits.digest in known for number in acknowledged)
    assert len(known) % 20 == 0
    assert len(rows(store, schema.pictures)) == len(known)


def test_a_newer_schema_is_refused_and_left_alone(settings, store):
    with store.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="from a newer imagespamd"):
        Snapshot().refreshed(Store(settings.state))
    with store.reading() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "9999"


def test_an_error_names_the_server_but_not_the_password():
    url = f"postgresql://imagespamd:{PASSWORD}@127.0.0.1:{free_port()}/site?password={PASSWORD}"
    with pytest.raises(StoreError, match=r"127\.0\.0\.1.*check state\.url") as caught:
        Snapshot().refreshed(Store(State(url=url)))
    assert PASSWORD not in str(caught.value)


def test_a_damaged_file_is_named_and_a_deleted_one_starts_afresh(tmp_path):
    settings = config.Settings(state=State(directory=tmp_path))
    settings.state.file.write_bytes(b"not SQLite" * 1000)
    with closing(Store(settings.state)) as store:
        with pytest.raises(StoreError, match="restore it from a backup"):
            Snapshot().refreshed(store)
        for campaign in ("old", "new"):
            for file in tmp_path.iterdir():
                file.unlink()
            learn(store, settings, mail(picture(campaign)), "spam", None)
    assert list(Snapshot().refreshed(Store(settings.state)).lessons.by_digest) == [
        picture("new").traits.digest
    ]


def test_the_files_are_private_and_belong_to_the_folders_owner(tmp_path):
    owner = os.geteuid() or 65534
    os.chown(tmp_path, owner, -1)
    with closing(Store(State(directory=tmp_path))) as store, store.writing():
        assert {(file.stat().st_mode & 0o777, file.stat().st_uid) for file in tmp_path.iterdir()} == {
            (0o600, owner)
        }


@pytest.mark.parametrize(("restored", "opened"), [(0o644, 0o600), (0o660, 0o660)])
def test_a_restored_file_is_made_private_unless_it_is_shared_on_purpose(tmp_path, restored, opened):
    with closing(Store(State(directory=tmp_path))) as store:
        store.file.touch()
        store.file.chmod(restored)
        with store.writing():
            assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {opened}


def test_nothing_is_created_through_a_link(tmp_path):
    store = Store(State(directory=tmp_path))
    store.file.symlink_to(tmp_path / "elsewhere")
    with pytest.raises(StoreError, match="No such file"):
        Snapshot().refreshed(store)
    assert not (tmp_path / "elsewhere").exists()


def test_where_the_default_store_lies(tmp_path, monkeypatch):
    monkeypatch.setattr(config, "SYSTEM_STATE", tmp_path / "system")
    monkeypatch.delenv("STATE_DIRECTORY")
    monkeypatch.delenv("XDG_STATE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert State().file == tmp_path / ".local/state/imagespamd/imagespamd.db"
    config.SYSTEM_STATE.symlink_to("private/imagespamd")
    assert State().file == tmp_path / "system/imagespamd.db"
    monkeypatch.setenv("STATE_DIRECTORY", "/one:/two")
    assert str(State().file) == "/one/imagespamd.db"
    (tmp_path / "site.yaml").write_text("state: {url: 'sqlite:///beside.db'}")
    assert load_settings(tmp_path / "site.yaml").state.file == tmp_path / "beside.db"


@pytest.mark.parametrize(
    "url", ["mysql://u:secret@h/d", "postgresql://u:secret@1@h/d", "postgresql://u:secret@h:x/d", "sqlite://"]
)
def test_a_bad_url_is_refused_without_being_quoted(tmp_path, url):
    (tmp_path / "site.yaml").write_text(f"state: {{url: '{url}'}}")
    with pytest.raises(SetupError, match=r"state\.url: write postgresql://") as caught:
        load_settings(tmp_path / "site.yaml")
    assert "secret" not in str(caught.value)
