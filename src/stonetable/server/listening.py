"""Opens the server's socket, and works out the URLs at which it can be reached."""

import errno
import ipaddress
import socket

import ifaddr

from stonetable.core.errors import StonetableError, quote


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise StonetableError(f"There is no host {quote(host)}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StonetableError(
                f"Port {port} is taken, perhaps by Stonetable itself: try it in your browser. "
                "If not, stop what is using it, or choose another with --port. A browser keeps "
                "saved games apart for each address and port: to move yours, make a backup "
                "under Saved data."
            ) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise StonetableError(f"{quote(host)} is not an address of this machine.") from None
        raise StonetableError(f"Cannot listen on port {port}: {error.strerror}.") from None


def addresses(host: str, port: int) -> tuple[str, list[str]]:
    """The address for a browser on this machine, and any that a phone nearby can open."""
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        here = "127.0.0.1" if bound.version == 4 else "::1"
        return _url(here, port), [_url(each, port) for each in _own_addresses(bound.version)]
    return _url(host, port), [] if bound.is_loopback else [_url(host, port)]


def _own_addresses(version: int) -> list[str]:
    found = [
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    return [
        str(address)
        for address in found
        if address.version == version and not address.is_loopback and not address.is_link_local
    ]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
