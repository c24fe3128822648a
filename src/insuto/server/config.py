"""What the operator has decided about the server, and the addresses at which it is reached."""

from __future__ import annotations

import ipaddress
import socket
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit

from insuto.kernel.errors import Problem, quote
from insuto.server.limits import Limits
from insuto.teach.extra_maps.folders import ExtraMap


@dataclass(frozen=True)
class ServerConfig:
    limits: Limits = field(default_factory=Limits)
    webhook_origins: frozenset[str] = frozenset()
    address: str = ""
    """Where friends reach the server."""
    loopback_only: bool = True
    public_url: str | None = None
    """The address of a proxy or tunnel in front of the server."""
    other_names: frozenset[str] = frozenset()
    friends_address: str | None = None
    """The address that the operator has chosen for friends on the same network."""
    password: str | None = field(default=None, repr=False)
    extra_maps: tuple[ExtraMap, ...] = ()

    def answers_to(self, name: str) -> bool:
        """A name that we do not know may be a hostile page's own, pointed at this machine."""
        known = is_loopback(name) or name.lower() in self._names
        return known or (not self.loopback_only and address_in(name) is not None)

    @cached_property
    def public_origin(self) -> str | None:
        return self.public_url and "/".join(self.public_url.split("/")[:3])

    @cached_property
    def _names(self) -> set[str]:
        names = {*self.other_names, urlsplit(self.public_url or "").hostname or ""}
        names.add(self.friends_address or "")
        if not self.loopback_only:
            machine = socket.gethostname()
            names |= {machine, f"{machine.partition('.')[0]}.local"}
        return {name.lower() for name in names if name}


def address_in(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = address_in(host)
    return address.is_loopback if address else host.lower() == "localhost"


def clean_url(text: str) -> str:
    """A public address as a browser writes it, ending in a slash."""
    try:
        url = urlsplit(text.strip())
        usual = url.port == {"http": 80, "https": 443}[url.scheme]
    except (ValueError, KeyError):
        raise Problem("bad-public-url", given=quote(text)) from None
    if not url.hostname or url.username or url.query or url.fragment:
        raise Problem("bad-public-url", given=quote(text))
    place = url.netloc.rpartition(":")[0] if usual else url.netloc
    return f"{url.scheme}://{place.lower()}{url.path.rstrip('/')}/"


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
