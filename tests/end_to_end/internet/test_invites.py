"""A host and a guest in different homes, joined by an invite through a directory."""
from pathlib import Path

from homes import DIRECTORY, settled_invite, wait_until_at
from running_server import wait_until


def host_in(home, *flags, **options):
    server = home.start_server("--directory", DIRECTORY, *flags, **options)
    server.wait_for_log("registered; `admin invite` prints the invite")
    return server, settled_invite(server)["invite"]


def play_for(server, seconds):
    """Waits until the round's clock has run that long."""
    def clock():
        return int(server.admin("status").split("Ticks")[1].split(",")[0]) / 60
    began = clock()
    wait_until(lambda: clock() - began >= seconds, f"{seconds} s of play")


def test_a_guest_goes_direct_and_plays_on_when_the_directory_is_killed(internet):
    directory = internet.start_directory()
    server, invite = host_in(internet.add_home(), "--invite-only")
    guest = internet.add_home()
    bots = guest.start_bots(f"  {invite.upper()} ", 300)
    wait_until_at(server, guest.outside_address)
    assert "scrump://" not in Path(f"/proc/{bots.process.pid}/cmdline").read_text().lower()
    directory.kill()
    play_for(server, 3)
    report = bots.report(stop=True)
    assert (report["paths"], report["bots"]["dropped"], report["snapshots_lost"]) == ({"direct": 1, "relayed": 0}, 0, 0)


def test_two_routers_with_random_ports_play_by_the_relay_and_a_ban_finds_the_guests_own_address(internet):
    internet.start_directory()
    server, invite = host_in(internet.add_home("masquerade fully-random"))
    guest, other = internet.add_home("masquerade fully-random"), internet.add_home("masquerade fully-random")
    report = guest.start_bots(invite, 4).report()
    assert (report["paths"], report["bots"]["dropped"], report["snapshots_lost"]) == ({"direct": 0, "relayed": 1}, 0, 0)

    server.admin("ban", guest.outside_address)
    assert list(guest.start_bots(invite, 1).report()["refusals"]) == ["banned"]
    assert other.start_bots(invite, 1).report()["bots"]["joined"] == 1


def test_an_invite_outlasts_a_restart_and_ends_when_it_is_renewed(internet):
    internet.start_directory()
    home, guest = internet.add_home(), internet.add_home()
    server, old = host_in(home)
    new = server.admin("invite", "--renew").strip()
    assert server.stop() == 0
    assert not any(invite.rpartition("/")[2] in line for line in server.lines for invite in (old, new))

    server, after_restart = host_in(home, data_dir=server.data_dir)
    assert after_restart == new != old
    assert guest.start_bots(new, 1).report()["bots"]["joined"] == 1
    assert guest.start_bots(old, 1).report()["bots"]["joined"] == 0


def test_a_directory_that_is_down_does_not_affect_a_direct_game(internet):
    home = internet.add_home()
    server = home.start_server("--directory", DIRECTORY)
    assert home.start_bots("127.0.0.1", 1).report()["bots"]["joined"] == 1
    invite = settled_invite(server)
    assert invite["reach"] == "lan" and "Registering failed" in invite["message"]
    internet.start_directory()
    server.wait_for_log("registered; `admin invite` prints the invite")
