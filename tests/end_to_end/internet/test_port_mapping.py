"""--port-mapping, against the real miniupnpd."""
import pytest

from homes import settled_invite

ONLY = {"UPnP": ("enable_upnp=yes", "enable_natpmp=no"), "NAT-PMP": ("enable_upnp=no", "enable_natpmp=yes")}
ALLOW_ALL = "allow 1024-65535 192.168.1.0/24 1024-65535"
DENY_ALL = "deny 0-65535 0.0.0.0/0 0-65535"


@pytest.mark.parametrize("protocol", ONLY)
def test_a_guest_joins_through_the_forwarded_port_which_goes_when_the_server_does(internet, protocol):
    home = internet.add_home()
    home.start_miniupnpd(*ONLY[protocol], ALLOW_ALL)
    server = home.start_server("--port-mapping", "--invite-only")
    invite = settled_invite(server)
    assert invite["reach"] == "internet", invite["message"]
    assert invite["invite"].startswith(f"scrump://{home.outside_address}")
    assert invite["invite"].endswith(server.log("listening")[0]["key"])

    guest = internet.add_home("masquerade fully-random")
    assert guest.start_bots(invite["invite"], 1).report()["paths"]["direct"] == 1
    assert list(guest.start_bots(home.outside_address, 1).report()["refusals"]) == ["not_invited"]

    assert home.forwarded_ports() == 1
    assert server.stop() == 0
    assert home.forwarded_ports() == 0


@pytest.mark.parametrize("protocol", ONLY)
@pytest.mark.parametrize("outside_network, rule, cause", [("100.128", DENY_ALL, "the router refuses"),
                                                          ("100.64", ALLOW_ALL, "behind another NAT")])
def test_a_router_that_cannot_help_is_named(internet, protocol, outside_network, rule, cause):
    home = internet.add_home(outside_network=outside_network)
    home.start_miniupnpd(*ONLY[protocol], rule)
    invite = settled_invite(home.start_server("--port-mapping"))
    assert cause in invite["message"]
    assert invite["reach"] == "lan" and invite["invite"].startswith("scrump://192.168.1.2")


def test_the_router_is_asked_only_on_request_and_its_silence_is_named(internet):
    helpful, silent = internet.add_home(), internet.add_home()
    helpful.start_miniupnpd("enable_upnp=yes", "enable_natpmp=yes", ALLOW_ALL)
    helpful.start_server()
    assert "does not answer" in settled_invite(silent.start_server("--port-mapping"))["message"]
    assert helpful.forwarded_ports() == 0
