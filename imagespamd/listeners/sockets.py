"""Opens listening sockets. Every failure is a SetupError that names the key and the mend."""

import errno
import shutil
import socket
from collections.abc import Collection
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from imagespamd.config_listeners import Listener
from imagespamd.endpoint import Endpoint, IPAddress, parse_ip
from imagespamd.errors import SetupError

BACKLOG = 1024
MAX_CONNECTIONS = 1000  # for each of the proxy and spamd, whose socket buffers are outside scan.buffer_mb

_MENDS = {
    errno.EADDRNOTAVAIL: "use an address of this machine",
    errno.EACCES: "use a port above 1023, or a folder that this user may write to",
    errno.ENOENT: "create its folder first",
}


class SocketInUse(SetupError):
    """Another process listens there."""


def open_socket(name: str, listener: Listener) -> socket.socket:
    endpoint = listener.listen
    assert endpoint
    problem = f"{name}.listen: cannot listen on {endpoint}"
    try:
        return _open_unix(name, endpoint.path, listener) if endpoint.path else _open_tcp(endpoint)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            mend = "stop the program that has it (another imagespamd?), or choose another address"
            raise SocketInUse(f"{problem}: it is already in use; {mend}") from None
        mend = _MENDS.get(error.errno or 0, "choose another address")
        raise SetupError(f"{problem}: {error.strerror or error}; {mend}") from None


def try_socket(name: str, listener: Listener) -> None:
    open_socket(name, listener).close()
    remove_socket_file(listener)


def set_permissions(name: str, path: Path, listener: Listener) -> None:
    if group := listener.group:
        try:
            shutil.chown(path, group=int(group) if group.isdecimal() else group)
        except LookupError:
            raise SetupError(f"{name}.group: there is no group {group}; name the MTA's group") from None
        except PermissionError:
            raise SetupError(f"{name}.group: this user is not in the group {group}; add it") from None
    path.chmod(int(listener.mode, 8))


def remove_socket_file(listener: Listener) -> None:
    if listener.listen and listener.listen.path:
        listener.listen.path.unlink(missing_ok=True)


def peer_address(peername: object) -> IPAddress | None:
    """None on a unix socket."""
    return parse_ip(peername[0]) if isinstance(peername, tuple) else None


def is_peer(peername: object, networks: Collection[IPv4Network | IPv6Network]) -> bool:
    if isinstance(peername, str | bytes):  # a unix socket, which its permissions guard
        return True
    address = peer_address(peername)
    return address is not None and any(address in network for network in networks)


def _open_tcp(endpoint: Endpoint) -> socket.socket:
    # IPv4 first, so that `localhost` means what the MTA snippets say.
    family, *_, address = min(socket.getaddrinfo(endpoint.host, endpoint.port, type=socket.SOCK_STREAM))
    server = socket.create_server(address, family=family, backlog=BACKLOG)
    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # accepted sockets inherit it
    return server


def _open_unix(name: str, path: Path, listener: Listener) -> socket.socket:
    if path.is_socket():
        with socket.socket(socket.AF_UNIX) as probe:
            probe.setblocking(False)
            if probe.connect_ex(str(path)) == errno.ECONNREFUSED:  # left by a process that was killed
                path.unlink()
    elif path.exists():
        raise SetupError(f"{name}.listen: {path} exists and is not a socket; choose another path")
    server = socket.socket(socket.AF_UNIX)
    try:
        server.bind(str(path))
        set_permissions(name, path, listener)  # nobody can connect before listen()
        server.listen(BACKLOG)
    except BaseException:
        if server.getsockname():
            path.unlink()
        server.close()
        raise
    return server
