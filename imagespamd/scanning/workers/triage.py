"""Takes messages apart, and studies their words and links. Loads no decoder, so it answers at once."""

from imagespamd.context.evidence import Context
from imagespamd.context.study import study
from imagespamd.extraction.contents import Contents
from imagespamd.extraction.unpack import unpack
from imagespamd.scanning.confinement import cap_memory
from imagespamd.scanning.wire import Failure, Study, TriageSetup, Unpack
from imagespamd.scanning.workers.channel import Channel, run_worker


def work(channel: Channel, setup: TriageSetup) -> None:
    cap_memory(setup.memory_mb)
    channel.announce_ready()
    while True:
        channel.send(_answer(channel.receive(), setup))


def _answer(task: Unpack | Study, setup: TriageSetup) -> Contents | Context | Failure:
    try:
        if isinstance(task, Unpack):
            return unpack(task.message, task.always_letter)
        return study(task.letter, task.shown, setup.authserv_id, setup.wording if task.words else None)
    except MemoryError:
        raise
    except Exception as error:
        return Failure.of(error)


if __name__ == "__main__":
    run_worker(work)
