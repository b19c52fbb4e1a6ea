import pytest

from tests.mta import faults
from tests.mta.ledger import Ledger
from tests.mta.sending import plain
from tests.mta.sink import Delivery


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with faults.Rig(tmp_path_factory.mktemp("faults")) as rig:
        rig.settle()
        yield rig


@pytest.mark.parametrize(
    "fault", [*faults.NETWORK_FAULTS, faults.large_messages_at_once, *faults.PROCESS_FAULTS]
)
def test_no_message_is_lost(rig, fault):
    before = rig.ledger.audit().total()
    fault(rig)
    assert rig.settle().total() > before
    assert "Traceback" not in rig.daemon.log


@pytest.mark.parametrize(
    ("code", "arrivals"),
    [(250, []), (250, [b"", b""]), (250, [b"altered\r\n"]), (451, [b""]), (550, [])],
    ids=["lost", "doubled", "altered", "refused yet delivered", "bounced"],
)
def test_the_ledger_notices(code, arrivals):
    ledger = Ledger()
    entry, data = ledger.open("proxy", plain(), False, [250, 451])
    entry.code = code
    for addition in arrivals:
        ledger.keep(Delivery([], data + addition, False))
    with pytest.raises(AssertionError):
        ledger.audit()
