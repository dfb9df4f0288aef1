import ifaddr
import pytest

from judgment_scorer.hosts.server.running_server import Server
from tests.browser.conftest import serve  # noqa: F401


@pytest.fixture
def interfaces(monkeypatch):
    """`interfaces(wlan0="192.168.1.20")` sets what this computer lists. Nothing is sent there."""

    def set_interfaces(**addresses):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    set_interfaces(lo="127.0.0.1", wlan0="192.168.1.20")
    return set_interfaces


@pytest.fixture
def while_serving(tmp_path, interfaces, caplog):
    """Runs a coroutine function beside the real server, in this process, with the server and its port."""

    def run(scenario, *, lan=False):
        server = Server(tmp_path / "data", port=0, lan=lan)

        async def alongside():
            await scenario(server, server.listener.port)
            server.stop()

        server.run(alongside)
        assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []

    return run
