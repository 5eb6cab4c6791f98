"""Two real windows in different homes, from Host for friends to the second player's match."""
import pytest

from desktop.private_desktop import Game
from homes import DIRECTORY


@pytest.fixture
def start_game(internet):
    def start(*arguments):
        game = Game(arguments, internet.new_path("profile"), fps=4)
        internet.closing.callback(lambda: (game.close(), print("\n".join(game.lines[-50:]))))
        return game
    return start


def host_and_copy_invite(home, start_game, *arguments):
    with home.computer.entered():
        host = start_game("--name", "Ada", *arguments)
        host.choose("Host for friends", "host")
        host.choose("Start", "match")
        host.wait_for("reach", "internet")
        host.press("F2")
        host.wait_for("copied", "invite")
        return host, host.display.run("xclip", "-out", "-selection", "clipboard")


def paste_invite(home, start_game, invite):
    with home.computer.entered():
        guest = start_game("--name", "Ben")
        guest.choose("Join a game", "join")
        with guest.display.clipboard(invite):
            guest.choose("Paste an invite", "match")
        return guest


def test_one_pasted_word_takes_a_friend_through_both_routers(internet, start_game):
    internet.start_directory()
    host, invite = host_and_copy_invite(internet.add_home(), start_game, "--directory", DIRECTORY)
    guest = paste_invite(internet.add_home(), start_game, invite)
    guest.wait_for("path", "direct")
    guest.wait_for("player", "Ada")
    host.wait_for("feed", "Ben joined")


def test_with_no_directory_the_router_is_asked_and_the_port_is_closed_afterwards(internet, start_game):
    home = internet.add_home()
    home.start_miniupnpd("enable_upnp=yes", "allow 1024-65535 192.168.1.0/24 1024-65535")
    host, invite = host_and_copy_invite(home, start_game)
    paste_invite(internet.add_home(), start_game, invite).wait_for("player", "Ada")
    assert home.forwarded_ports() == 1
    assert host.stop() == 0
    assert home.forwarded_ports() == 0
