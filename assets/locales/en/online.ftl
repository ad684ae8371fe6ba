## Handicaps

pairs-handicap =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of nuisance to start each round on
capsules-handicap = { $levels } levels higher
autochess-handicap = { $health } less health
autochess-in-a-room = Auto chess: { $players } in a room
fields-expected-handicaps = expected { $seats } numbers, joined by -
record-online-seats = its names and seats do not fit a game for { $seats }

## Links and connections

online-expected-secret = expected 32 hexadecimal digits
online-expected-address = “{ $text }” is not a server’s address, such as 192.168.1.20:7878 or https://example.org
online-link-lacks-server = it lacks the server’s address, which comes before the #
online-closed = the connection was closed
online-no-answer = the server does not answer
online-not-a-server = it answered “{ $status }”, and not as a Glassbox server
online-server-unreadable = the server sent something that makes no sense here: { $cause }
online-out-of-step = its record is not of the match that was played
online-not-of-the-set = it names a unit or an item that the set lacks
online-no-page = This is a Glassbox server with no page. To join a room, copy its link, open Glassbox on your desktop, and press Ctrl+V.

## What a server refuses

online-unreadable = the message cannot be read: { $cause }
online-not-text = messages must be text
online-too-long = a message may have { $kib } KiB
online-too-fast = a connection may send { $messages } messages a second
online-too-eager = an address may connect or change its choices { $times } times a second
online-hello-first = a connection must begin with a greeting
online-second-hello = this connection has greeted already
online-other-protocol = this Glassbox speaks version { $theirs } of the protocol, and the server version { $ours }. Update whichever is older
online-other-rules = this Glassbox has version { $theirs } of the game’s rules, and the server version { $ours }. Update whichever is older
online-many-connections = the server has too many connections, in all or from your address
online-many-rooms = the server has no space for another room
online-many-rooms-here = too many rooms are open from your address
online-many-spectators = the room has { $spectators } spectators already
online-out-of-memory = the server has closed the room to save memory
online-no-such-room = there is no such room. It closes when its players leave, or a day after its last visit
online-room-exists = somebody else has opened that room
online-other-game = the room is for { $game }
online-wrong-token = your token holds no seat in this room
online-seat-elsewhere = your seat has been taken up in another window
online-under-way = a match is under way. You can watch it
online-full = every seat is taken. You can watch
online-bad-name = a nickname has 1 to { $letters } letters
online-bad-people = a match here is for { $least } to { $seats } players
online-bad-handicap = a handicap is from 0 to { $most }
online-large-options = a room’s options may have { $kib } KiB
online-needs-two = a room’s game needs two seats or more
online-spectator = a spectator cannot play
online-not-started = the match has not started
online-resigned = you have resigned
online-wrong-number = the command has number { $number }, where { $expected } comes next
online-too-far-ahead = buttons come a tick or more at a time, and at most { $ticks } ticks ahead of the other player’s
online-long-turn = a turn may have { $actions } actions
online-half-a-turn = a turn must set its block down, or bring the tower down
