"""The ways into a room from the menus. The network is first touched here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.net.addresses import Address
from game.net.codes import Code
from game.net.hosting import HostedRoom
from game.net.joining import JoinedRoom, ticket_for
from game.net.lobby import guest_setup, with_open_seats
from game.net.tickets import TicketFile, usual_relay
from game.play.plan import Plan, prepare
from game.play.setup import MatchSetup
from game.ui.match.start import clear_obstacles
from game.ui.rooms.hosts_lobby import HostsLobbyScene, OpenOptions
from game.ui.rooms.lobby import LobbyScene
from game.ui.toolkit.app import App


def when_playable(app: App, setup: MatchSetup, then: Callable[[MatchSetup], object]) -> None:
    """Meets a missing camera, model or gesture before anyone at another laptop waits for it."""

    def begin(plan: Plan) -> None:
        then(plan.setup)

    clear_obstacles(
        app, prepare(setup, app.settings, app.clock), begin, partial(when_playable, app, then=then)
    )


def host_room(app: App, setup: MatchSetup, change: OpenOptions) -> None:
    """`setup` has only this laptop's players."""

    def host(setup: MatchSetup) -> None:
        room = HostedRoom.new(setup, app.clock, usual_relay(), admits_all=False)
        app.push(HostsLobbyScene(app, room, setup, change))

    when_playable(app, with_open_seats(setup), host)


def join_room(app: App, setup: MatchSetup, code: Code, address: str, found: Sequence[Address]) -> None:
    def join(setup: MatchSetup) -> None:
        room = JoinedRoom(ticket_for(code, setup, address, usual_relay()), setup, app.clock, found)
        app.push(LobbyScene(app, room, setup))

    when_playable(app, guest_setup(setup.seats), join)


def go_back(app: App, held: TicketFile) -> None:
    """To a room that this laptop was in when it stopped."""

    def enter(setup: MatchSetup) -> None:
        setup = replace(setup, seed=None)
        if held.ticket.hosting:
            app.push(HostsLobbyScene(app, HostedRoom(held, app.clock, admits_all=False), setup))
        else:
            app.push(LobbyScene(app, JoinedRoom(held, setup, app.clock), setup))

    when_playable(app, held.setup, enter)
