"""Which of this machine's addresses friends can reach, and which proxies are believed."""

from __future__ import annotations

import ipaddress
import re
import socket
from collections.abc import Iterable

import ifaddr

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import plain
from insuto.server.config import address_in

# On Windows, ifaddr gives an adapter its description, and each of its addresses the adapter's name.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vboxnet|vmnet|vmenet|lxcbr|lxdbr|podman|cni)"
    r"|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)
TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt)|tailscale|wireguard|wintun|vpn", re.IGNORECASE)
BEYOND_THE_NETWORK = ("192.0.2.1", 9)
"""This address is kept for documentation, so only the default route leads to it."""
HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(?<![0-9])|[a-z][a-z0-9-]*")
MAPPED = ipaddress.IPv6Network("::ffff:0:0/96")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the one that friends most likely reach first.

    That is the default route's, unless a VPN has taken the route.
    """
    default, ranked = default_route_address(), []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(address := ip.ip, str) and not address.startswith(("127.", "169.254.")):
                names = (adapter.nice_name, ip.nice_name)
                tunnel, virtual = (any(map(kind.search, names)) for kind in (TUNNEL, VIRTUAL))
                at_home = address.startswith("192.168.")
                ranked.append((tunnel or address != default, virtual, tunnel, not at_home, address))
    return [address for *_, address in sorted(ranked)]


def default_route_address() -> str | None:
    """Connecting a UDP socket only looks the route up. No packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(BEYOND_THE_NETWORK)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def chosen_address(text: str) -> str:
    """The IP address or the name that the operator has typed."""
    typed = plain(text).strip("[]")
    if address := address_in(typed):
        return str(address)
    if not HOST_NAME.fullmatch(typed):
        raise Problem("bad-friends-address", given=quote(text))
    return typed


def trusted_proxies(given: Iterable[str]) -> list[str]:
    """Loopback and these addresses or networks, in every form that uvicorn may meet.

    It takes whatever it cannot parse as a name that matches nothing. And a server that listens on
    `::` sees an IPv4 peer as `::ffff:ADDRESS`, which uvicorn does not take for the same address.
    """
    trusted: list[str] = []
    for text in ("127.0.0.1", "::1", *(part for each in given for part in plain(each).split(","))):
        try:
            network = ipaddress.ip_network(str(address_in(text.strip()) or text.strip()))
        except ValueError:
            raise Problem("bad-proxy", given=quote(text.strip())) from None
        trusted.append(str(network))
        if network.version == 4:
            first = MAPPED.network_address + int(network.network_address)
            trusted.append(f"{first}/{MAPPED.prefixlen + network.prefixlen}")
    return trusted
