# The command line's `--help`. A page does not load this file.

## The root command

help-root = Classic games with an AI that shows its thinking. With no command, it opens the game
help-json = Print one JSON object a line
help-language = The language to speak: en, zh or ja [default: the system's, or en with --json]
help-network = A network's file, in place of the built-in one of its id
help-play = Open a game
help-replay = Open a record, or check that it replays
help-review = Grade each move of a record against the master AI
help-puzzle = Open a puzzle: today's, or one of a rank and a seed
help-serve = Run a server for playing with friends
help-join = Let an AI or a bot join a room, and play one match

## Commands of every game

help-host = Let an AI or a bot open a room, and play one match
help-tournament = Let bots, rivals and levels all play each other, and rate them
help-rivals = List the rivals, weakest first, with their ratings
help-trace = Say what an algorithm does with a position, step by step
help-train = Play games, and fit a network to them
help-train-absent = Fit a network, in a build with the feature `train`
help-analyze = Rank the moves of a position, with the terms of each
help-match = Let two AIs play each other
help-tune = Fit the AIs' weights by self-play
help-input = A file, or - for standard input (the default)
help-ai-to-ask = The AI to ask

## Opening the window

help-overlay = Open with the AI's overlay on, showing its details
help-size = The window's size, such as 1920x1080
help-screenshot = Save a picture and exit. Nothing else is stored
help-ticks = The ticks to play before the picture, at 60 a second [default: 300]
help-play-game = { $games }; or a Glassbox share link, in quotes
help-play-input = A position to start from: a file, a share link, a roster, a set, or - for standard input
help-play-mode = How to play [default: solo, or the puzzle of a link that has a goal]
help-play-seed = The seed of everything random [default: a random one]
help-play-ai = The AI to play against or to watch: greedy, easy, normal, hard, master, or one of `GAME rivals` [default: as last chosen]
help-play-versus = In watch mode, an opponent for it
help-play-players = Who takes each seat, such as human,bot,hard
help-play-algorithm = The algorithm to step through in the workshop, as `GAME trace --help` lists them
help-play-step = The step to open it at
help-play-bot = A program that answers as `analyze --json` does, in place of --ai. With no --mode, it is watched
help-play-weights = Weights for the AI and the overlay in place of the built-in ones, such as `tune` writes
help-as-last-chosen = { $help } [default: as last chosen]
help-flag-colours = The colours of pairs, 3 to 5
help-flag-first-to = The rounds that win a match, 1 to 9
help-flag-level = The level of capsules, 0 to 24
help-flag-versus-level = The other player's level, as a handicap
help-flag-speed = The speed of capsules: low, med or hi
help-flag-timer = The seconds for a turn of auto chess, 5 to 255, or 0 for no limit
help-flag-layers = The tower's full layers at the start, 2 to 30
help-flag-style = How the tower is played: strategy or hands-on
help-puzzle-game = The game
help-puzzle-rank = Its difficulty, 1 to 5 [default: today's]
help-puzzle-seed = Which puzzle of that rank [default: today's]

## Records and traces

help-record = A record
help-replay-check = Replay it without a window, and print how it ends
help-replay-review = Open its review
help-review-player = The player to review, from 1 [default: the person who played, or else 1]
help-review-level = Who is taken to play on after each move
help-review-quick = Grade nothing, and give the chance of winning at each move of a match, by the networks alone
help-trace-input = A position, as `play` takes it [default: a sample]
help-trace-seed = Which sample

## Rooms

help-room-ai = The level or the rival that plays
help-room-name = Its nickname [default: the AI's name]
help-room-handicap = What it gives the others, 0 to 4
help-room-record = Save the match's record in this folder
help-host-server = The server, such as 127.0.0.1:7878 or https://example.org
help-host-people = The players that it waits for, itself included
help-host-seats = The seats, in a game that has a choice of them [default: as many as --people]
help-host-versus = The level or the rival in any seats that are left
help-host-overlay = Let people use the overlay
help-join-link = The room's link. Quote it, as it has & and #
help-serve-listen = An address, a port or both. 0.0.0.0 lets other machines in
help-serve-data = The folder to keep the rooms in
help-serve-page = The folder of the page, as `scripts/web build` makes it
help-serve-behind-proxy = Take a client's address from the X-Forwarded-For of a proxy
help-serve-rooms = The most rooms. There may be four connections for each
help-serve-rooms-per-address = The same for one address

## Series of games

help-bot = A program that answers as `analyze --json` does, in place of --ai
help-versus-bot = A program in place of --versus
help-bot-timeout = How long a bot may take over one answer
help-versus = Its opponent: a level, or one of `rivals`
help-weights = Weights in place of the built-in ones, such as `tune` writes
help-effort = The share of its usual nodes that the AI may use
help-series-ai = The AI to measure: greedy, easy, normal, hard, master, or one of `rivals`
help-series-record = Save each game in this folder
help-series-games = How many games to play
help-series-seed = The first game's seed; each game takes the next
help-series-seeds = The first and last seeds, such as 1001..1050, in place of --seed and --games
help-versus-effort = The share of its usual nodes that the opponent may use
help-first-to = Rounds that win a game
help-decide = Stop early once the interval of the win share lies wholly above or below this
help-tournament-games = How many games every two entrants play
help-tournament-ais = Levels and rivals. `levels` and `rivals` stand for all of them [default: greedy easy normal, unless there are two bots]
help-tournament-bot = A program that answers as `analyze --json` does. Repeat it for more
help-tournament-results = Keep each game's result in this file, and play only the games that it lacks

## Tuning and training

help-tune-run = Where the run is kept after each generation. If it exists, the run goes on
help-tune-out = Where the fitted weights go [default: beside the run, ending in .weights.json]
help-tune-generations = Stop once the run has had this many generations in all
help-tune-weights = The weights that a new run starts from [default: the built-in ones]
help-tune-population = Candidates in each generation of a new run [default: 32]
help-tune-games = Games that each candidate of a new run plays [default: 16]
help-tune-spread = How far the first candidates of a new run stray from each weight [default: 20]
help-train-run = The folder where the run is kept. If it has one, that goes on
help-train-id = The network of a new run [default: the game's first]
help-train-seeds = Play those of these games that the run does not have yet, such as 1001..2000
help-train-rounds = Stop once the run has had this many rounds of fitting in all. With 0, it only plays

## Pairs

help-pairs = Falling pairs without a window: resolve, analyse, convert, and let AIs play
help-pairs-resolve = Fire whatever a field holds, and score it link by link
help-pairs-solve = Find the moves that meet a puzzle's goal
help-pairs-convert = Read a position in any form, and write it in another
help-pairs-queue = List the 128 pairs of a seed
help-pairs-selfplay = Let an AI build chains alone
help-pairs-input = A file, a share link, or - for standard input (the default)
help-pairs-to = The form to write
help-pairs-seed = 0 to 65535, in decimal or as 0x hexadecimal
help-pairs-colours = 3 to 5
help-pairs-form = A form for it to build
help-pairs-selfplay-goal = What the AI plays for
help-pairs-pairs = Pairs in each game
help-pairs-versus-goal = What the opponent plays for
help-pairs-analyze-goal = What it plays for
help-pairs-analyze-queue = The pair in hand and the previews, such as RB,GG; replaces the input's own
help-pairs-analyze-colours = The number of colours in the game, 3 to 5
help-pairs-solve-input = A link with a goal, a file, or - for standard input (the default)
help-pairs-max-nodes = Give up after trying this many placements. The default covers every line of six pairs

## Capsules

help-capsules = Capsules and viruses without a window: deal, resolve, analyse, and let AIs play
help-capsules-deal = Deal a level's viruses and its 128 capsules
help-capsules-resolve = Let a bottle fall and clear until it is quiet
help-capsules-route = Plan a quick clear of one seed, with the whole queue known
help-capsules-selfplay = Let an AI clear a level alone
help-capsules-seed = 2 to 65535, in decimal, or in hexadecimal such as 34BA or 0x1234
help-capsules-level = 0 to 24
help-capsules-style = How greedy weights its terms
help-capsules-queue = The capsule in hand and the preview, such as RB,YY; replaces the input's own
help-capsules-analyze-speed = List only moves that can be reached at this speed; replaces the input's own
help-capsules-method = How the AI looks beyond the preview
help-capsules-versus = Value combos, as in a match
help-capsules-first-game = The first game's number; each number stands for a far-apart seed
help-capsules-speed = How fast capsules fall
help-capsules-even-odds = Take the nine capsules as equally likely, whatever has been seen
help-capsules-versus-level = The opponent's level, as a handicap [default: the same]
help-capsules-versus-blind = Do not show the opponent the other bottle
help-capsules-route-record = Save the run in this folder

## Auto chess

help-autochess = Auto chess without a window: find the best teams, import rosters, fight, and let AIs play
help-autochess-solve = Find the best teams of a roster
help-autochess-import = Make a roster from CommunityDragon's file, or from Riot's champions and traits files
help-autochess-odds = The exact chance that rerolls find a unit
help-autochess-fight = Set two teams against each other
help-autochess-counters = Which archetypes beat which, and the mix that none beats
help-autochess-analyze = Rank what a player of a match can do next
help-autochess-selfplay = Let eight of one AI play matches
help-autochess-match = Let one AI play among seven of another
help-import-files = One file or two; - is standard input
help-import-set = A set's number or name [default: the newest standard one]
help-import-output = Save the roster as a file that does not exist yet
help-autochess-view = A file of JSON, as a bot is sent, or - for standard input (the default)
help-autochess-set-file = A set's file, in place of the built-in one
help-autochess-set = In CommunityDragon's file, a set's number or name [default: the newest standard one]
help-autochess-versus = The AI in the other seven seats: a level, or one of `rivals`
help-counters-games = Take the archetypes from the final boards of this many new matches [default: the stored ones, or 400 for --set]
help-counters-ai = The AI that plays those matches
help-counters-seed = The first match's seed
help-counters-boards = The most boards to keep of each archetype from those matches
help-counters-archetypes = Take them from a file, such as --output writes
help-counters-output = Save them as a file that does not exist yet
help-counters-fights = Fights for each pair of archetypes
help-counters-lobby = An opponent to find the best reply to: an archetype's name, or a team. Repeat it for a whole lobby
help-fight-teams = Two teams, each a file or text such as "Maw*2+Cleaver@d1, Quill": stars after *, items after +, a hex after @
help-fight-fights = How many fights [alias: --games]
help-fight-seed = The first fight's seed; each takes the next
help-odds-input = The roster, which says how many units share a cost
help-odds-unit = The unit that is wanted
help-odds-cost = Or its cost, 1 to 5
help-odds-level = Your level, 1 to 11
help-odds-gold = The gold for rerolls and for the copies
help-odds-copies = The copies that are wanted, 1 to 9
help-odds-taken = Its copies that are already out of the pool
help-odds-others-taken = Copies of other units of its cost that are
help-odds-kinds = The different units of its cost [default: as in the roster]
help-solve-input = A roster, CommunityDragon's file, `textbook`, or - for standard input (the default)
help-solve-size = The team's slots
help-solve-objective = What to maximise
help-solve-no-unique = Leave unique traits, whose only threshold is 1, out of the active ones
help-solve-method = How to search
help-solve-top = How many teams to list; greedy finds only one
help-solve-lock = A unit that every team has. Each option that takes a name may be repeated, or take several with commas
help-solve-ban = A unit that no team has
help-solve-own = Choose only among these units
help-solve-stars = A unit's stars
help-solve-emblem = One more unit counts toward this trait
help-solve-require = A trait that must be active, with at least N units
help-solve-max-cost = The dearest unit to choose
help-solve-budget = The most gold for the whole team
help-solve-max-nodes = Stop early, with the best so far and the gap to the bound

## The tower

help-tower = The tower without a window: analyse, check against physics, and let AIs play
help-tower-analyze = Say whether a tower stands, who wins it, and how its moves rank
help-tower-crosscheck = Hold the analytic model against a Rapier simulation
help-tower-selfplay = Let an AI build for height
help-tower-match = Let two AIs play each other, moving first in turn
help-tower-players = The number of players; 1 plays for height
help-tower-model = The model that gives the verdict
help-tower-layers = Full layers at the start, 2 to 30
help-tower-opening = Random safe moves before the AIs take over, so that games differ
help-crosscheck-tilt = Also find the tilt of the table that brings it down
help-crosscheck-friction = Between blocks, and on the table
help-crosscheck-model = The model to hold against Rapier
help-crosscheck-random = Sum up this many seeded towers instead: every other one unstable, or with --tilt all standing
help-crosscheck-seed = The first random tower's seed

## A flag's values, whose keys are made from the names of both

help-value-ai-greedy = The textbook AI, which looks one move deep
help-value-ai-easy = Looks a little way ahead
help-value-ai-normal = A fair opponent
help-value-ai-hard = Looks far ahead
help-value-ai-master = The strongest
help-value-mode-solo = Alone
help-value-mode-versus = Against an AI
help-value-mode-local = Several players at one machine
help-value-mode-watch = Watch an AI play
help-value-mode-lab = Edit a position and test it
help-value-mode-practice = Play with no clock, and take moves back
help-value-mode-hands-on = Move each piece yourself
help-value-mode-clock = One level against the clock
help-value-mode-planner = Plan a team
help-value-mode-workshop = Step through an algorithm
help-value-goal-chain = Build the largest single chain
help-value-goal-versus = Win a match
help-value-form-stairs = Columns of one colour, each with its last cell on top of the next
help-value-form-sandwich = Columns of one colour, each parted by a cell of the next
help-value-form-gtr = Two colours folded into a corner, which turns a chain round
help-value-to-text = A grid of letters, and a `queue:` line
help-value-to-puyop = A puyop.com link
help-value-to-ishikawa = An ishikawapuyo.net link
help-value-to-nexus = A puyonexus.com link, which has no room for a queue
help-value-speed-low = 40 frames a row
help-value-speed-med = 20 frames a row
help-value-speed-hi = 14 frames a row
help-value-style-rush = Viruses count three times
help-value-style-safe = Height and holes count three times
help-value-style-score = Chains count three times
help-value-method-expectimax = The mean over every next capsule of the best move for it
help-value-method-mcts = Monte Carlo tree search, with sampled capsules
help-value-method-exact = Branch and bound
help-value-method-dp = Dynamic programming over trait counts
help-value-method-greedy = The best next unit, again and again
help-value-objective-power = Base power times the bonuses
help-value-objective-traits = The number of active traits
help-value-model-layers = Test every layer against its own contacts
help-value-model-whole = Test only the overall centre of mass, against the full base

## What every page has

help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-default = [default: { $value }]
help-values = [possible values: { $values }]
help-values-heading = Possible values:
help-help = Print help
help-help-short = Print help (see more with '--help')
help-help-long = Print help (see a summary with '-h')
help-help-command = Print this message or the help of the given subcommand(s)
help-version = Print version
