"""Two hosts on one cable: a pair of Linux network namespaces, which reach nothing but each other."""

import ctypes
import os
import secrets
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

LAPTOP, PHONE, OTHER_PHONE = "192.168.77.1", "192.168.77.2", "192.168.77.3"

_CLONE_NEWNET = 0x40000000


def _ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True, text=True)


def _enter(namespace):
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@contextmanager
def _inside(name):
    """This thread alone. A socket stays in the namespace where it was made."""
    with Path("/proc/thread-self/ns/net").open() as before, Path("/var/run/netns", name).open() as wanted:
        _enter(wanted)
        try:
            yield
        finally:
            _enter(before)


class Phones:
    def __init__(self, name):
        self._name = name

    def connect(self, port, source=PHONE):
        with _inside(self._name):
            return socket.create_connection((LAPTOP, port), timeout=30, source_address=(source, 0))


@contextmanager
def two_hosts():
    """Puts this thread on the laptop, and gives the other host. Skips the test where they cannot be made."""
    if shutil.which("ip") is None:
        pytest.skip("needs the ip command, from iproute2")
    laptop, phones = (f"judgment-{secrets.token_hex(4)}" for _ in range(2))
    with ExitStack() as undo:
        try:
            for name in (laptop, phones):
                _ip(f"netns add {name}")
                undo.callback(_ip, f"netns delete {name}")
            _ip(f"-n {laptop} link add name wlan0 type veth peer name wlan0 netns {phones}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made here: {error.stderr.strip()}")
        for name, address in ((laptop, LAPTOP), (phones, PHONE), (phones, OTHER_PHONE)):
            _ip(f"-n {name} address add {address}/24 dev wlan0")
            _ip(f"-n {name} link set wlan0 up")
        _ip(f"-n {laptop} link set lo up")
        with _inside(laptop):
            yield Phones(phones)
