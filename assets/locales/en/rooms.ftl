## Opening a room

room-play-a-friend = Play a friend
room-back-to = Your room
room-form-detail = Choose a game, and send a link
room-game = Game
room-empty-seats = Empty seats
room-overlay-off = Off for players
room-overlay-on = Allowed for all
room-nickname = Nickname
room-host = Host
room-guest = Guest
room-nearby = With a friend on your own network
room-host-here = Host on this computer
room-host-here-help = This computer takes connections from your network until Glassbox closes
room-anywhere = With a friend anywhere, through a server
room-server = Server
room-server-hint = its address
room-open = Open a room
room-no-server = Glassbox has no server of its own. Anyone can run one with “glassbox serve”, as the manual’s page on hosting explains. The desktop game can also host for its own network.
room-have-a-link = Has a friend sent you a link? Copy it, and press Ctrl+V here.
room-have-a-link-page = Has a friend sent you a link? Just open it.
room-cannot-host = Cannot host: { $cause }
room-no-network = this computer is on no network

## Joining one

room-invited = You are invited to play { $game }
room-is-on = The room is on { $host }.
room-is-elsewhere = The room is on { $host }, which is not a server that you have chosen. Joining or watching connects to it, and shows it your address and nickname.
room-join = Join
room-watch = Watch
room-back-to-seat = Back to my seat
room-connecting = Connecting to { $host }…
room-trouble = No connection: { $cause }. Glassbox keeps trying.
room-unreached = It cannot be reached: { $cause }. Is the address right, and is the server or your friend’s window running? Glassbox keeps trying.
room-give-up = Give up
room-not-in = You are not in the room
room-cause = The cause: { $cause }.
room-refused = The server refused that: { $cause }

## Between matches

room-send-the-link = Send this link to a friend.
room-press-ready = Press Ready. The match starts when everybody has.
room-waiting-for = Waiting for { $players } to be ready…
room-not-begun = The match has not begun yet.
room-copy-link = Copy the link
room-hosted = It works on your own network, while this window is open. Your friend copies it, and presses Ctrl+V in their Glassbox.
room-hosted-with-page = It works on your own network, in Glassbox or a browser, while this window is open.
room-overlay-allowed = AI insight is allowed
room-overlay-barred = no AI insight for players
room-no-insight = This room keeps AI insight off for its players
room-of-pairs = First to { $rounds } · { $colours } colours
room-of-capsules = First to { $rounds } · level { $level } · { $speed }
room-of-autochess = No timer
room-of-autochess-timed = { $seconds } s a turn
room-players = Players
room-spectators = { $spectators } watching
room-you = { $name } (you)
room-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
room-away = away
room-is-ready = ready
room-is-not-ready = not ready
room-ais-fill =
    { $seats ->
        [one] One more seat is free. If nobody takes it, the AI { $ai } does.
       *[other] { $seats } more seats are free. The AI { $ai } takes any that are left.
    }
room-handicap = Your handicap
room-no-handicap = None
    .inline = no handicap
room-handicap-help = The stronger player can take one. Step 1 is { $step }.
room-ready = Ready
room-not-ready = Not ready
room-leave = Leave the room
room-leave-title = Leave before the match ends?
room-leave-early = Its record comes at the end, so you will have no replay or review of it.
room-stay = Stay

## In a match

room-good = good connection, { $milliseconds } ms
room-fair = fair connection, { $milliseconds } ms
room-poor = poor connection, { $milliseconds } ms
room-stand-in = { $name } has gone, and an AI plays in that seat
room-ai-for = AI for { $name }
room-still-planning = Waiting for { $players } to press Fight…
room-only-you = everybody else is ready
room-reconnecting = The connection is lost, and Glassbox is trying again.
room-waits-for-you = The match waits at least { $seconds } s for you.
room-awaiting = Waiting for { $player } to come back: { $seconds } s
room-no-connection = No connection
room-keep-waiting = Keep waiting
room-goes-on = The match goes on
room-watch-on = Watch on
room-resign = Resign
room-resign-title = Resign this match?
room-resign-of-two = The other player wins.
room-resign-of-more = An AI plays on in your seat, and you can watch. Its result is not yours.
room-play-on = Play on
room-rematch = Rematch
room-lobby = The room
room-deserted = Everybody else has left the room.
room-eager = Ready to play in your room: { $players }
room-resigned = { $player } resigned.
room-timed-out = { $player } stayed away too long.
room-no-result = No result
room-abandoned = Every player has resigned.
room-conceded-briefly = { $player } gave up
room-stopped = The server could not go on with this match.
