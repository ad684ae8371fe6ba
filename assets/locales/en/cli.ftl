# What the command line prints for people. A page does not load this file.

## Errors and notes

cli-error = error:
cli-note = note:
cli-labelled = { $label } { $words }
cli-about = { $subject }: { $cause }
cli-sentence = { $words }.
cli-on-line = line { DIGITS($line) }: { $cause }
cli-unknown-language = there is no language `{ $tag }`, so this is in English; expected { $tags }
cli-cannot-write-output = cannot write the output: { $cause }
cli-cannot-read = cannot read { $name }: { $cause }
cli-cannot-save = cannot save { $path }: { $cause }
cli-cannot-save-records = cannot save records in { $folder }: { $cause }
cli-already-exists = { $path } already exists; choose another name
cli-invalid-value = invalid value '{ $value }' for { $flag }: { $cause }
cli-standard-input = standard input
cli-the-link = the link
cli-position-too-large = line { DIGITS($line) }: the position is { $cause }
cli-roster-too-large = line { DIGITS($line) }: the roster is { $cause }
cli-not-weights = cannot read { $path } as weights for { $game }: { $cause }

## The system's commonest errors

cli-no-such-file = No such file or directory (os error { DIGITS($code) })
cli-permission-denied = Permission denied (os error { DIGITS($code) })
cli-is-a-folder = Is a directory (os error { DIGITS($code) })
cli-not-a-folder = Not a directory (os error { DIGITS($code) })
cli-disk-full = No space left on device (os error { DIGITS($code) })
cli-address-in-use = Address already in use (os error { DIGITS($code) })
cli-connection-refused = Connection refused (os error { DIGITS($code) })

## Mistakes in the arguments

cli-unknown-argument = unexpected argument '{ $argument }' found
cli-unknown-command = unrecognized subcommand '{ $command }'
cli-missing-command = a subcommand is required
cli-missing-arguments = the following required arguments were not provided: { $argument }
cli-missing-value = a value is required for '{ $argument }' but none was supplied
cli-wrong-number-of-values = '{ $argument }' is given the wrong number of values
cli-repeated-argument = the argument '{ $argument }' cannot be used multiple times
cli-conflicting-arguments = the argument '{ $argument }' cannot be used with '{ $other }'
cli-unreadable-arguments = the arguments cannot be read
cli-expected-whole-number = expected a whole number within its limits
cli-expected-at-least = expected { $least } or more
cli-similar = tip: did you mean { $names }?
cli-try-help = For more information, try '--help'.
cli-unclosed-quote = a quote is not closed
cli-expected-program = expected a program to run
cli-expected-seed-range = expected a range such as 1001..1050
cli-seeds-reversed = the last seed is before the first
cli-too-many-games = that is more than { $games } games
cli-expected-short-seed = expected a seed from 0 to 65535

## Opening the window

cli-expected-game = expected { $games } or a Glassbox share link
cli-expected-size = expected a width and a height from 320 to 8192, such as 1280x720
cli-flag-of-others = { $game } has no --{ $name }, which is only for { $owners }
cli-versus-needs-watch = --versus needs --mode watch; choose your own opponent with --ai
cli-algorithm-needs-workshop = --algorithm needs --mode workshop
cli-workshop-no-players = the workshop has no players; choose what it shows with --algorithm
cli-workshop-no-weights = the workshop traces the built-in weights, and takes no --weights
cli-practice-no-ai = free practice takes no --ai; for a match, use --mode versus
cli-planner-no-seed = the planner takes no --seed or --ai; for a match, add --mode versus
cli-needs-second-player = --{ $name } needs a second player: --mode versus, --mode local or --versus
cli-open-in-lab = { $cause }. Open it with --mode lab
cli-cannot-open-link = cannot open the link: { $cause }
cli-seat-needs-bot = a seat is a bot's, so it needs --bot COMMAND
cli-bot-needs-seat = no seat is a bot's; use --mode watch or --mode versus, or name one `bot` in --players
cli-no-window = this build has no window; build it with the default `app` feature
cli-no-display = there is no display to open a window on ({ $cause }). Run Glassbox on a desktop with X11 or Wayland, or under xvfb-run. The other commands need no display: see glassbox --help
cli-display-unset = neither DISPLAY nor WAYLAND_DISPLAY is set
cli-display-silent = nothing answers at { $variable }={ $value }
cli-cannot-open-window = cannot open the window: { $cause }
cli-driver-failed = the graphics driver failed
cli-no-driver = no driver for Vulkan or OpenGL was found. On Debian and Ubuntu, install mesa-vulkan-drivers
cli-no-cause = no cause was given
cli-cannot-save-screenshot = cannot save the screenshot: { $cause }

## Progress bars

cli-progress = { $done } { $unit }, { $time } left
cli-unit-games = games
cli-unit-moves = moves
cli-unit-rounds = rounds
cli-unit-candidates = candidates
cli-unit-towers = towers
cli-unit-fights = fights a pair

## Ranked moves

cli-column-move = move
cli-column-score = score
cli-column-visits = visits
cli-losing-move = { $label } (loses)
cli-search-effort =
    { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }, depth { DIGITS($depth) }

## Records and reviews

cli-replays-to = The record replays to its stored end: { $end }
cli-end-finished = finished after { $time }.
cli-end-conceded = it ended early{ $reason }.
cli-end-unfinished = left unfinished after { $time }.
cli-no-such-player =
    --player is { DIGITS($player) }, but the game has { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
cli-forced = forced
cli-no-accuracy = { $name } made no move, and so has no accuracy.
cli-takeaway = { $title } ({ $summary }; see move { DIGITS($number) })
cli-grade-count = { $grade } { DIGITS($count) }
cli-accuracy = accuracy { FIXED($percent, 1) }%
cli-review-end =
    { $name }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }: { $grades }; { $accuracy }
cli-quick-no-opponent = --quick gives the chance of winning, but this game has no opponent
cli-chance-to-win = { $percent }% to win
cli-chance-of-top-half = { $percent }% for the top half, and a mean place of { FIXED($place, 1) }
cli-chances-end =
    { $name }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }: { $result }.
cli-result-unfinished = the game is unfinished
cli-result-top-half = in the top half
cli-result-bottom-half = in the bottom half
cli-result-win = a win
cli-result-loss = a loss
cli-result-draw = a draw

## Rooms

cli-room-of-another-game = the link is to a room of { $game }
cli-not-a-room = the link is not to a room; `glassbox play LINK` opens it
cli-bad-handicap = a handicap in { $game } is from 0 to { $most }
cli-server-refuses = { $host } refuses: { $cause }
cli-cannot-reach = cannot reach { $host }: { $cause }
cli-no-goodbye = the server has not answered the goodbye, and keeps the seat for a while
cli-room-place = { $name } takes place { $place } of { $seats } against { $others }{ $reason }.
cli-room-unfinished = { $name } did not finish against { $others }{ $reason }.
cli-room-stayed-away = , as { $name } stayed away
cli-room-resigned = , as { $name } resigned

## The server

cli-expected-address = expected an address such as 127.0.0.1:7878
cli-room-lost = a stored room cannot be read: { $cause }
cli-serving-page = Serving the page and rooms at { $address }
cli-serving-rooms = Serving rooms, with no page, at { $address }
cli-serving-locally = { $serving }, to this machine only. --listen 0.0.0.0 lets others in.
cli-cannot-listen = cannot listen on { $address }: { $cause }
cli-cannot-make-folder = cannot make the folder { $path }: { $cause }
cli-cannot-keep-rooms = cannot keep the rooms in { $path }: { $cause }
cli-cannot-serve-page = cannot serve a page from { $path }: { $cause }
cli-store-newer = it has version { DIGITS($version) }, which a newer Glassbox wrote
cli-store-busy = another server is using it

## Series of games

cli-estimate = { $value } ({ $least } to { $most })
cli-range-is-interval = The range is a 95% interval.
cli-ranges-are-intervals = Ranges are 95% intervals.
cli-no-intervals = One game gives no intervals.
cli-match = { $ai } against { $versus }: won { DIGITS($wins) }, lost { DIGITS($losses) }, drew { DIGITS($draws) }; win share { $share }{ $caveat }.
cli-draw-as-half = , with a draw as half
cli-forfeit = `{ $side }` loses { $game }: { $cause }
cli-the-match = the match
cli-game-of-seed = the game of seed { DIGITS($seed) }
cli-bot-given = It was given: { $position }
cli-bot-output = Its last output: { $output }
cli-bot-errors = Its standard error:
cli-forfeits =
    A bot forfeited { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.

## Tournaments

cli-an-entrant = an entrant
cli-bad-entrants = a tournament takes 2 to { $most } different entrants, and this has { $count }
cli-results-saved = each game is saved to { $path } as it ends, so if this is stopped, the same command goes on
cli-results-unusable = cannot use { $path } for the results: { $cause }
cli-results-busy = another tournament is writing to it
cli-results-other-game = line { DIGITS($line) } is a game of { $found }, not of { $wanted }
cli-results-other-rules = line { DIGITS($line) } was played under other rules, version { DIGITS($version) }
cli-results-cut-off = the last line of { $path } was cut off, so its game is played again
cli-cannot-save-result = cannot save a result: { $cause }
cli-column-entrant = entrant
cli-column-rating = rating
cli-column-won = won
cli-column-drew = drew
cli-column-lost = lost
cli-column-forfeited = forfeited
cli-column-share-against = win share against
cli-tournament-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
cli-tournament-resumed =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, of which { DIGITS($resumed) } were in the file already.
cli-ratings-mean = The ratings average 1500, and a lead of 200 wins three games in four.

## Tuning

cli-tune-cannot-resume = cannot resume { $path } as a run for { $game }: { $cause }. It is left as it is
cli-tune-unsound = its numbers do not fit together
cli-tune-resuming =
    resuming after { $generations ->
        [one] { $generations } generation
       *[other] { $generations } generations
    }
cli-tune-resuming-as-begun =
    resuming after { $generations ->
        [one] { $generations } generation
       *[other] { $generations } generations
    }, with the settings that it began with
cli-tune-out-is-run = --out names the run itself; expected another file
cli-tuned =
    { $generations ->
        [one] { $generations } generation
       *[other] { $generations } generations
    }: fitness went from { $first } to { $last }.
cli-untuned = 0 generations.
cli-weights-are-in = The weights are in { $path }.

## Networks

cli-not-a-network = cannot read { $path } as a network: { $cause }
cli-network-unknown = no game has one called `{ $id }`
cli-network-twice = --network gives { $id } twice
cli-network-other-format = it does not start with `{ $format }`, a version and an id
cli-network-version = it has version { DIGITS($version) }, and this Glassbox reads version { DIGITS($known) }
cli-network-damaged = it is damaged or cut short
cli-network-wrong-size = it holds { DIGITS($found) } bytes of numbers; expected { DIGITS($expected) }
cli-no-training = this build has no training; use `{ $command }`
cli-train-expected-seeds = expected seeds from { DIGITS($least) } to { DIGITS($most) }, as the others deal the games that are kept for measuring
cli-train-cannot-resume = cannot go on from { $path }: { $cause }. It is left as it is
cli-train-unknown-network = this game has no network `{ $id }`; it has { $ids }
cli-train-no-network = this game has no network
cli-train-other-network = it trains { $id }, not { $other }
cli-train-resuming =
    resuming { $id } after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
cli-train-no-seeds = { $id } plays new games in each round, and so takes no --seeds
cli-train-no-games = the run has no games to learn from; add --seeds 1001..2000
cli-train-games-changed = the run's games have changed, so fitting starts again
cli-trained =
    { $id }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
cli-network-is-in = The network is in { $path }.
cli-log-loss = { $answer }, log loss
cli-rms-error = { $answer }, RMS error
cli-column-held-out = held out
cli-column-positions = positions
cli-column-network = network
cli-column-terms = terms
cli-column-constant = constant
cli-head-round-won = the round is won
cli-head-links-less-time = links, less time
cli-head-links-to-come = links to come
cli-head-best-chain = links of the best chain
cli-head-seconds-to-clear = seconds to clear
cli-head-bottle-lost = the bottle is lost
cli-head-top-four = a place in the top four
cli-head-place = the place
cli-head-other-topples = someone else topples it
cli-head-tower-falls = the tower falls

## Pairs

cli-pairs-not-a-puzzle = the link opens as a plain position, as { $cause }
cli-pairs-ignores = this starts from the field before any move, and ignores { $parts }
cli-pairs-try-solve = { $remark }; `pairs solve` works towards the goal
cli-pairs-nothing-clears = Nothing clears.
cli-pairs-chain-for =
    { $links }-chain for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cli-pairs-worth = { $chain }, worth { $nuisance } nuisance.
cli-column-link = link
cli-column-cleared = cleared
cli-column-multiplier = multiplier
cli-column-points = points
cli-column-total = total
cli-pairs-no-queue = the position has no pair to place; expected a queue, or --queue RB,GG
cli-pairs-form = Form: { $form }.
cli-pairs-trigger = Trigger: { $cells } on column { $column } fires { $links } links.
cli-pairs-expects = It expects next:
cli-pairs-guess = { $pair } (a guess)
cli-pairs-fires = { $placement }: { $links }-chain
cli-pairs-no-room = that form has no room for { $parts }; --to ishikawa keeps everything
cli-pairs-no-puzzle = It is no puzzle, as { $cause }
cli-pairs-move = Move { DIGITS($number) }: { $pair }  { $placement }
cli-pairs-no-goal = the position has no goal; expected an ishikawapuyo puzzle, or a grid with a line such as `goal: u03` for a 3-chain
cli-pairs-no-solution = There is no solution: no way to place the pairs meets the goal.
cli-pairs-gave-up =
    The search gave up at its limit of { $limit } placements, having tried every line of { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }. --max-nodes raises it.
cli-pairs-solved =
    Solved with { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }:
cli-pairs-selfplay =
    { $ai }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }: best chain { $chain } links for { $score } points; 100,000 or more in { $large }; placed every pair in { $survived }.
cli-pairs-end-alone =
    { $player }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, longest chain { $chain }
cli-pairs-end-match =
    { $player }: { $wins ->
        [one] { $wins } round
       *[other] { $wins } rounds
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, longest chain { $chain }

## Capsules

cli-capsules-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of clearing.
cli-capsules-viruses = Viruses: { $cleared } cleared, { $left } left.
cli-capsules-style-needs-greedy = --style needs --ai greedy
cli-capsules-no-queue = the position has no capsule to place; expected a queue, or --queue RB,YY
cli-capsules-cleared-in = Cleared in { $time }
cli-capsules-not-cleared = Not cleared
cli-capsules-route =
    { $end }, with { $capsules ->
        [one] { $capsules } capsule
       *[other] { $capsules } capsules
    }. This solver sees the whole queue; the AIs that play never do.
cli-capsules-selfplay =
    { $ai }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    } at level { $level } { $speed }: cleared { $share }{ $cost }.
cli-capsules-cost = , with { $capsules } capsules in { $time }
cli-capsules-split = Level { $level } of seed { DIGITS($seed) } in { $time }
cli-capsules-end-alone =
    { $player }: { $wins ->
        [one] { $wins } level
       *[other] { $wins } levels
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cli-capsules-end-match =
    { $player }: { $wins ->
        [one] { $wins } round
       *[other] { $wins } rounds
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Auto chess

cli-roster-empty = the input is empty; expected a roster
cli-not-a-set = cannot read { $path } as a set: { $cause }
cli-import-sets = --set chooses among { $sets }.
cli-imported =
    { $name }: { $units ->
        [one] { $units } unit
       *[other] { $units } units
    } and { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }.
cli-import-unsaved = --output FILE saves it.
cli-import-saved = Saved as { $path }.
cli-not-archetypes = cannot read { $path } as archetypes: { $cause }
cli-too-few-boards = those matches ended with too few boards that share a trait; try more --games
cli-bad-lobby = { $cause }; --lobby takes a team or one of { $names }
cli-no-archetype = "{ $team }" has three or more of none of { $names }
cli-best-reply = The best reply to that lobby is { $archetype }, with a win share of { $share }.
cli-column-win-share = win share, %
cli-column-mix = mix
cli-column-over-formula = over formula
cli-counters =
    { $fights ->
        [one] { $fights } fight
       *[other] { $fights } fights
    } a pair, in which a draw counts half. No archetype beats the mix by more than { FIXED($lead, 3) }%. The power formula’s correlation with win share is { FIXED($correlation, 2) }.
cli-team-empty = a team is empty; expected units such as "Maw*2, Quill"
cli-column-first-fight = first fight
cli-column-dealt = dealt
cli-column-taken = taken
cli-column-healed = healed
cli-column-health-left = health left
cli-team-worth = ({ DIGITS($gold) } gold, power { $power })
cli-fight-tally = A { $tally }. A fight lasts { FIXED($seconds, 1) } s on average.
cli-fight-share = With a draw as half, its win share is { $share }.
cli-autochess-selfplay =
    Eight of { $ai }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $rounds } rounds; the winner ends at level { $level } with a board of { $gold } gold.
cli-autochess-match =
    { $ai } among seven of { $versus }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: mean place { $place }; first in { $wins }, top four in { $top_four }.
cli-still-in = in
cli-column-seat = seat
cli-column-place = place
cli-column-health = health
cli-column-gold = gold
cli-rounds-fought =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } fought.
cli-odds-gold = { $gold } gold
cli-odds-copies = { $copies }
cli-odds-copies-of = { $copies } of { $unit }
cli-odds-none = { $chance } to buy { $wanted }: at level { $level } the shop has no unit that costs { $cost }.
cli-odds =
    { $chance } to buy { $wanted } with { DIGITS($gold) } gold, which leaves { $rerolls ->
        [one] { $rerolls } reroll
       *[other] { $rerolls } rerolls
    }: level { $level }, one of { $kinds ->
        [one] { $kinds } unit
       *[other] { $kinds } units
    } that cost { $cost }.
cli-expected-after-equals = { $flag } { $text }: expected 1 to { $most } after the =
cli-solve-nodes =
    { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }
cli-solve-nodes-bound =
    { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }, at most { DIGITS($bound) }
cli-this-roster = This roster
cli-assumed-bonuses = { $name }, with assumed bonuses: its power is not the real game’s.
cli-team-power = { $rank }. Power { $power }
cli-team-sum =
    { $power } = { DIGITS($base) } × { FIXED($factor, 2) }, { $traits ->
        [one] { $traits } active trait
       *[other] { $traits } active traits
    }{ $caveat }, { DIGITS($gold) } gold
cli-besides-unique = {" "}besides unique ones
cli-proved-optimal = Proved optimal
cli-greedy-unproved = Greedy proves nothing
cli-stopped-with-gap = Stopped early; no team is better by more than { DIGITS($gap) }
cli-stopped-with-none = Stopped before any team was found
cli-effort-exact = nodes: { $nodes }, cut: { $pruned }
cli-effort-dp = states: { $nodes }, merges: { $pruned }
cli-effort-greedy = units weighed: { $nodes }
cli-solve-verdict = { $status } ({ $effort }, { $milliseconds } ms).

## The tower

cli-stands = stands
cli-falls = falls
cli-column-layer = layer
cli-column-blocks = blocks
cli-column-margin = margin, cm
cli-model-stands = By this model it stands.
cli-model-falls = By this model it falls.
cli-least-margin = The least margin is { FIXED($margin, 2) } cm, on the underside of layer { $layer }.
cli-leans = It leans { FIXED($lean, 2) }°, and tips at { FIXED($tip, 1) }°.
cli-mover-wins =
    With perfect play by two, the player to move wins after { $moves ->
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }.
cli-mover-loses =
    With perfect play by two, the player to move loses after { $moves ->
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }.
cli-no-position = It is no position of a game: { $cause }.
cli-expected-friction = expected a number from { $least } to { $most }, such as 0.4
cli-column-model = model
cli-row-verdict = verdict
cli-row-least-margin = least margin
cli-row-farthest-travel = farthest travel
cli-row-tips-at = tips at
cli-slides-at = slides at { $angle }
cli-over-80-degrees = over 80°
cli-verdicts-agree = The verdicts agree.
cli-verdicts-differ = The verdicts differ.
cli-so-many-of = { DIGITS($part) } of { DIGITS($whole) }
cli-verdicts-agree-on = The verdicts agree on { $towers } towers.
cli-gives-way = Rapier gives way at { FIXED($least, 3) } to { FIXED($most, 3) } of the model's angle, and { FIXED($median, 3) } at the median.
cli-tower-selfplay =
    { $ai }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $height } layers after { $moves } moves.
cli-tower-unfinished =
    left unfinished after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, at { $layers ->
        [one] { $layers } layer
       *[other] { $layers } layers
    }.
cli-tower-toppled =
    player { $seat } ({ $player }) brought it down after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, at { $layers ->
        [one] { $layers } layer
       *[other] { $layers } layers
    }.
