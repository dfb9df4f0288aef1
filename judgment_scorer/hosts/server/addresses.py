"""This computer's addresses, found by listing its interfaces."""

import socket
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
LOOPBACK_NAMES = (LOOPBACK, "localhost")

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "tailscale", "zt")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn")


def network_addresses() -> list[str]:
    """The IPv4 addresses that another device might reach, the likeliest to be the home network first."""
    ranks: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for entry in adapter.ips:
            if isinstance(entry.ip, str) and not (address := IPv4Address(entry.ip)).is_loopback:
                at_home = entry.ip.startswith("192.168.")
                ranks[entry.ip] = (address.is_link_local, virtual, not address.is_private, not at_home)
    return sorted(ranks, key=ranks.__getitem__)


def names_on_network() -> set[str]:
    """What another device may call this computer."""
    return {*network_addresses(), f"{socket.gethostname().partition('.')[0].lower()}.local"}
