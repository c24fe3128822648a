"""The address for friends, and the proxies that are believed. The network is a stand-in."""

import asyncio
import socket
from unittest import mock

import ifaddr
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from insuto import Problem
from insuto.server import addresses

# Each is an adapter's `nice_name`, its address's `nice_name`, and the address.
WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "10.0.0.7"
WSL = "Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.80.1"
VIRTUALBOX = "VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"
SWITCH = "Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "192.168.90.4"
EN0, EN1 = ("en0", "en0", "10.0.0.7"), ("en1", "en1", "192.168.1.5")
BRIDGE, VPN = ("bridge100", "bridge100", "192.168.64.1"), ("utun4", "utun4", "10.8.0.2")
LOOPBACK = "lo0", "lo0", "127.0.0.1"


@pytest.mark.parametrize(
    ("adapters", "default", "first"),
    [
        ([WSL, VIRTUALBOX, WIFI], WIFI, WIFI),
        ([WSL, VIRTUALBOX, WIFI], None, WIFI),
        ([WSL, SWITCH], SWITCH, SWITCH),
        ([BRIDGE, EN0], None, EN0),
        ([EN1, EN0], EN0, EN0),
        ([VPN, BRIDGE, EN0], VPN, EN0),
    ],
)
def test_friends_get_the_address_of_the_real_network(monkeypatch, adapters, default, first):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, own_name)])
        for name, own_name, address in [LOOPBACK, *adapters]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "default_route_address", lambda: default and default[2])
    listed = addresses.network_addresses()
    assert (listed[0], len(listed)) == (first[2], len(adapters))


def test_the_default_route_is_looked_up_with_no_packet_sent():
    with mock.patch("socket.socket") as made:
        probe = made.return_value.__enter__.return_value
        probe.getsockname.return_value = "10.0.0.7", 50_000
        assert addresses.default_route_address() == "10.0.0.7"
        made.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
        assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
        probe.connect.side_effect = OSError("Network is unreachable")
        assert addresses.default_route_address() is None


def test_the_hosts_own_choice_is_read_as_people_type_it():
    typed = ["１９２．１６８．１．５", " Den.local", "[fd00::1]", "pc2"]
    read = ["192.168.1.5", "den.local", "fd00::1", "pc2"]
    assert list(map(addresses.chosen_address, typed)) == read
    for wrong in ("192.168.1", "192.168.1.5:8053", "http://den/"):
        with pytest.raises(Problem, match=wrong):
            addresses.chosen_address(wrong)


def is_believed(peer, proxies):
    """Whether uvicorn takes this peer's word for who is calling."""
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"203.0.113.1")]}
    guard = ProxyHeadersMiddleware(mock.AsyncMock(), addresses.trusted_proxies(proxies))
    asyncio.run(guard(scope, None, None))
    return scope["client"][0] == "203.0.113.1"


@pytest.mark.parametrize("prefix", ["", "::ffff:"])
def test_a_proxy_is_believed_whether_the_server_listens_on_ipv4_or_on_both(prefix):
    proxies = ["10.1.0.0/16, 10.2.0.1", "::ffff:10.3.0.1"]
    for peer in ("127.0.0.1", "10.1.255.9", "10.2.0.1", "10.3.0.1"):
        assert is_believed(prefix + peer, proxies)
    for peer in ("10.0.255.9", "10.2.0.2"):
        assert not is_believed(prefix + peer, proxies)


@pytest.mark.parametrize("given", ["caddy", "*", "10.0.0.1:80", "10.0.0.1/24", ""])
def test_a_proxy_that_uvicorn_would_ignore_is_refused(given):
    with pytest.raises(Problem) as refusal:
        addresses.trusted_proxies([given])
    assert (refusal.value.key, refusal.value.values) == ("bad-proxy", {"given": given})
