# Capsules.

## The window

capsules-ai-starts-think = The AI starts to think when a capsule appears.
capsules-how-play-capsules = How to play Capsules
capsules-line-up-four = Line up four of one colour, in a row or a column, to clear them. Viruses count as their colour. Clear every virus to win. You lose when the neck is blocked.
capsules-half-loses-partner = A half that loses its partner falls, and can clear again. In a match, two or more lines from one capsule drop loose halves into the other bottle.
capsules-copied-position-json = Copied the position as JSON.
capsules-copied-position-grid = Copied the position as a grid of letters. Only JSON keeps halves joined.
capsules-no-virus-will = No virus will be left. Paint one, or deal a level, to see what the AI would do.
capsules-add-capsule-queue = Add a capsule to the queue to see where the AI would put it.
capsules-clear-every-virus = Clear every virus
capsules-marathon = Marathon
capsules-clock = Clock
mode-versus-short = Versus AI
mode-two-players = Two players
home-watch = Watch AI
capsules-not-bottle-glassbox = it is not a bottle that Glassbox reads. At { $error }
capsules-not-seed-expected = “{ $typed }” is not a seed; expected 2 to 65535, in decimal or as 0x hexadecimal
capsules-level = Level
capsules-your-level = Your level
capsules-ais-level = AI’s level
capsules-left-level = Left level
capsules-right-level = Right level
capsules-speed = Speed
capsules-seed = Seed
capsules-random = Random
capsules-seed-range = 2 to 65535, or as 0x8988
capsules-level-viruses = { $level } · { $viruses } viruses
capsules-matches-colours-where = matches colours where it can, and often buries viruses
capsules-plans-one-capsule = plans one capsule at a time, slowly
capsules-plans-preview-persons = plans with the preview, at a person’s pace
capsules-looks-capsule-further = looks a capsule further, and plays faster
capsules-widest-search-fastest = has the widest search and the fastest hands
capsules-unequal-levels-handicap = Unequal levels are a handicap.
capsules-share-keyboard-use = Share the keyboard, or use gamepads. The controls are shown under each bottle.
capsules-best-here-seed = Your best here is { $time }, on seed { DIGITS($seed) }.
capsules-clear-one-level = Clear one level as fast as you can. Retry deals the same bottle again.
capsules-best-speed-points =
    Your best at this speed is { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
capsules-clear-level-after = Clear level after level, until the bottle fills.
capsules-viruses-cleared = Viruses cleared
capsules-placed = Capsules placed
capsules-most-lines-capsule = Most lines from a capsule
capsules-halves-sent = Halves sent
capsules-level-reached = Level reached
capsules-every-level-cleared = Every level cleared
capsules-cleared = Cleared
capsules-viruses-left-short = { $left } LEFT
capsules-viruses-left-card =
    { $left ->
        [one] { $left } VIRUS
       *[other] { $left } VIRUSES
    } LEFT
capsules-score = SCORE
capsules-time-card = TIME
capsules-splits = SPLITS
capsules-bottle = Bottle
capsules-in-all = In all
capsules-none-yet = none yet
capsules-player-viruses-left = { $player } · { $viruses } left
capsules-blocked = Blocked
capsules-verdict-cleared = Cleared!
capsules-against-the-clock = Against the clock
capsules-from-a-position = From a position
capsules-seed-hex = seed { DIGITS($seed) } ({ $hex })
capsules-colour-virus = { $colour } virus
capsules-colour-half = { $colour } half
capsules-join-half-loose = Join a half to a loose neighbour. Click again for the next one, or to part them
capsules-round = Round
capsules-lines = Lines
capsules-viruses = Viruses
capsules-next-round = Next round
capsules-go-back-one = Go back one round
capsules-first-virus = A capsule’s first virus scores 100, 200 or 300 by speed, and each further one twice the last, up to 32 times. Click a round to go there.
capsules-paint-four-colour = Paint four of a colour in a line, deal a level, or paste a grid.
capsules-next-round-inline = next round
capsules-cannot-deal = Cannot deal: { $cause }
capsules-speed-ai-lists = With a speed, the AI lists only the moves that can be reached in time.
capsules-no-gravity = No gravity
lab-text = text
capsules-add-capsule = Add capsule
capsules-remove-last-capsule = Remove the last capsule
capsules-seed-help = 2 to 65535, in decimal or as 0x hexadecimal
capsules-deal = Deal
capsules-load-levels-viruses = Load this level’s viruses and capsules
capsules-loose-halves-fall = Loose halves fall first, and make no line
capsules-rounds-for-points =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
capsules-viruses-bottle =
    { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    } in the bottle
capsules-sends-halves = sends { $halves } halves
capsules-what-follows = What follows
capsules-each-round-clearing = Each round of clearing, and then where the AI expects to put the next capsule.
capsules-path = Path
capsules-dot-way-capsule = Dot the way that the capsule would take
capsules-cascade = Cascade
capsules-outline-what-each = Outline what each round would clear, where it is now
capsules-what-followed-each = By what has followed each capsule in this round. The AI weighs its unseen capsule by these.
capsules-odds-after-preview = Odds after the preview
capsules-search = Search
capsules-expectimax = Expectimax
capsules-mean-over-every = The mean over every unseen capsule of the best move for it
capsules-monte-carlo = Monte Carlo
capsules-tree-search-sampled = A tree search with sampled capsules, which visits promising moves most
capsules-style = Style
capsules-plain = Plain
capsules-the-textbook-weights = The textbook weights
capsules-rush = Rush
capsules-viruses-count-three = Viruses count three times
capsules-safe = Safe
capsules-height-holes-count = Height and holes count three times
capsules-chains-count-three = Chains count three times
capsules-nothing-clears = Nothing clears
capsules-next-for-viruses =
    Next, for { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    }
capsules-next = Next
capsules-round-lines-viruses =
    Round { $round }: { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } with { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    }
capsules-next-move-mark = next
capsules-too-late = too late
# These two follow a large figure, which is 2 or more.
falling-chain-call = chain!
capsules-lines-call = lines!

## Rules, formats and AIs

capsules-term-viruses = Viruses
    .inline = viruses
    .help = A gain for each virus that the expected lines clear, and more for high ones.
capsules-term-digging = Digging
    .inline = digging
    .help = A gain for needing fewer halves to finish the viruses, down their columns or along their rows.
capsules-term-clutter = Clutter
    .inline = clutter
    .help = A cost for each run of halves that is left, by what it would take to clear. Those over a virus cost most.
capsules-term-danger = Danger
    .inline = danger
    .help = A cost for cells near the top, most of all in the middle.
capsules-term-surface = Surface
    .inline = surface
    .help = A gain for tops of columns that any next capsule can match.
capsules-term-time = Time
    .inline = time
    .help = A cost for each capsule, and for each frame of steering, clearing and falling.
capsules-term-combo = Combos
    .inline = combos
    .help = In a match, a gain for the halves that two or more runs at once send.
capsules-term-doubt = Doubt
    .inline = doubt
    .help = In a tree search, a cost for a move that was tried too seldom to trust.
capsules-term-network = Network
    .inline = the network
    .help = What a trained network sees beyond the other terms: the frames that it expects the bottle to take, less their sum.
capsules-term-race = Race
    .inline = the race
    .help = In a match, how the move changes the odds of finishing first, by a network that sees both bottles.
capsules-greedy-viruses = Viruses
    .inline = viruses
    .help = 100 for each virus cleared.
capsules-greedy-chain = Chain
    .inline = chain
    .help = 50 × the square of the rounds of clearing.
capsules-greedy-contacts = Contacts
    .inline = contacts
    .help = 10 for each neighbour of a half in its own colour, its partner included.
capsules-greedy-height = Height
    .inline = height
    .help = −2 for each row under the higher half.
capsules-greedy-holes = Holes
    .inline = holes
    .help = −15 for each half with an empty cell anywhere below it.
capsules-greedy-full-rows = Full rows
    .inline = full rows
    .help = 20 for each row with no empty cell, after the cascade.
capsules-touches-own-colour = touches its own colour
capsules-touches-none-own = touches none of its own colour
capsules-sets-virus-up = sets a virus up for the next capsule
capsules-brings-virus-closer = brings a virus closer to clearing
capsules-keeps-out-way = keeps out of the way
capsules-combo = { $effect } with a combo
capsules-clears-some-halves = clears some halves away
capsules-clears-last-virus = clears the last virus
capsules-clears-a-virus = clears a virus
capsules-clears-viruses = clears { $viruses } viruses
capsules-clears-viruses-rounds =
    clears { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    } in { $rounds } rounds
capsules-input-empty-expected = the input is empty; expected a grid or a JSON object
capsules-position-larger-than = the position is larger than the limit of 1 MiB
capsules-not-cell-expected = { $letter } is not a cell; expected a dot, one of RYB for a virus, or one of ryb for a half
capsules-not-link-expected = { $letter } is not a link; expected one of . < > ^ v
capsules-expected-8-cells = expected 8 cells in the row, found { $found }
capsules-bottle-too-tall = the bottle is too tall; expected at most 16 rows
capsules-link-column-row = the link in column { $column } of row { $row } from the floor has no partner; expected two halves that point at each other
capsules-not-capsule-expected = { $text } is not a capsule; expected two of R Y B, such as RB
capsules-row-character = in `{ $name }`, row { DIGITS($line) }, character { $column }: { $problem }
capsules-seed-locks-generator = seed { DIGITS($seed) } locks the generator up; expected a seed from 2 to 65535
capsules-seed-too-large = seed { DIGITS($seed) } is too large; expected a seed from 2 to 65535
capsules-there-no-level = there is no level { $level }; expected 0 to { $max_level }
capsules-there-no-such = there is no such level; expected 0 to { $max_level }
capsules-lock = Column { $column }, { $pose }
    .subject = Column { $column } { $pose }
    .short = { $pose } at { $column }
capsules-halves = { $first }/{ $second }
capsules-colours-flat = { $colours } flat
capsules-colours-upright = { $colours } upright
capsules-expected-halves-capsule = expected the halves of a capsule inside the bottle
capsules-tucked = Column { $column } row { $row }, { $pose }
    .subject = Column { $column } row { $row } { $pose }
capsules-title = Capsules
    .inline = capsules
capsules-bad-players = capsules takes 1 or 2 players, not { $levels }
capsules-bad-first-to = a match is first to 1 to 9 rounds, not { $first_to }
capsules-marathon-one-player = a marathon is for one player, from a level's own bottle
capsules-game-needs-virus = a game needs a virus that does not clear by itself
capsules-game-needs-room = a game needs room under the neck for its first capsule
capsules-line-up-four-colour = Line up four of a colour with a virus among them
capsules-best-time-level = Your best time for this level and speed
capsules-best-seed = Your best is { $time }, on seed { DIGITS($seed) }
capsules-new-best-score = A new best score at this speed
capsules-your-best-at-this-speed-is =
    Your best at this speed is { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
capsules-new-best-times =
    { $remark }, and { $times ->
        [one] { $times } new best time
       *[other] { $times } new best times
    }
capsules-match-head-start = A match with a head start is not among your bests
capsules-not-cleared = not cleared
capsules-cleared-in-time = cleared in { $time }
capsules-against-right = Capsules: { $left } against { $right }
capsules-marathon-level = Capsules: { $player }, marathon from level { $level }
capsules-levels-cleared =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } cleared
capsules-position = Capsules: { $player }, from a position
capsules-level-seed = Capsules: { $player }, level { $level } of seed { DIGITS($seed) }
capsules-speed-low = Low
capsules-speed-med = Med
capsules-speed-hi = Hi

## The coach

capsules-clear-every-virus-few = Clear every virus with a few capsules.
capsules-capsule-goes-flat = The capsule goes flat.
capsules-capsule-goes-upright = The capsule goes upright.
falling-look-at-columns = Look at columns { $left } and { $right }.
falling-look-at-column = Look at column { $column }.
capsules-clear-every-virus-capsules =
    Clear every virus with { $capsules ->
        [one] { $capsules } capsule
       *[other] { $capsules } capsules
    }
capsules-no-capsule-left =
    No capsule is left for { $viruses ->
        [one] { $viruses } more virus
       *[other] { $viruses } more viruses
    }.
capsules-network-cells = Ring the cells that count most for the network, with the seconds that each adds to the time that the bottle will take
capsules-seconds-short = { FIXED($seconds, 1) }s

## Drills and themes

capsules-goal-virus =
    { $capsules ->
        [one] Clear a virus with this capsule
       *[other] Clear a virus within { $capsules } capsules
    }
capsules-goal-combo =
    { $capsules ->
        [one] Clear two lines with this capsule
       *[other] Set up a combo: clear two lines with the last of { $capsules } capsules
    }
capsules-goal-match = Put each half on or beside its own colour
capsules-goal-uncovered = Place the capsule so that no virus gets another colour over it
capsules-goal-dig = Open a buried virus
capsules-theme-tuck = Tuck
capsules-theme-double = Two at once
capsules-theme-fall = Falling half
capsules-theme-lines = Plain lines
capsules-practice-result =
    { $viruses ->
        [0] cleared
        [one] 1 virus left
       *[other] { $viruses } viruses left
    }

## Rivals

capsules-style-pip = Hardly minds what a capsule lands on, and lets each one drift down.
capsules-style-dot = Builds only in columns, one capsule at a time.
capsules-style-clover = Tidies away loose halves that could have stayed.
capsules-style-fizz = Cannot resist a combo, but never looks at the next capsule.
capsules-style-bramble = Clears one line at a time, steadily, and plans no combos.
capsules-style-juniper = Uses the next capsule, but cannot be bothered with combos.
capsules-style-bolt = Taps fast, and thinks only in columns.
capsules-style-moss = Thinks three capsules ahead, keeps a tidy bottle, and is never hurried.
capsules-style-marlow = Thinks three capsules ahead, and buries you with combos.
capsules-style-inka = Thinks three capsules ahead, with quick hands and no bad habit.
capsules-against-seed-best = { $lead } s against your best of this seed
