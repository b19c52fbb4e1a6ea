"""Takes messages apart. Loads no decoder, so mail without pictures is answered at once."""

from imagespamd.extraction.contents import Contents
from imagespamd.extraction.unpack import unpack
from imagespamd.scanning.confinement import cap_memory
from imagespamd.scanning.wire import Failure
from imagespamd.scanning.workers.channel import Channel, run_worker


def work(channel: Channel, memory_mb: int) -> None:
    cap_memory(memory_mb)
    channel.announce_ready()
    while True:
        channel.send(_unpack(channel.receive()))


def _unpack(message: bytes) -> Contents | Failure:
    try:
        return unpack(message)
    except MemoryError:
        raise
    except Exception as error:
        return Failure.of(error)


if __name__ == "__main__":
    run_worker(work)
