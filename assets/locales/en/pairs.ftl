# Falling pairs.

## Rules, formats and AIs

pairs-a-chain =
    { $links ->
        [8] an 8-chain
        [11] an 11-chain
        [18] an 18-chain
       *[other] a { $links }-chain
    }
pairs-greedy-chain = Chain depth
    .inline = chain depth
    .help = 100 × the square of the links that the move fires.
pairs-greedy-cleared = Cleared
    .inline = cleared
    .help = 10 for each coloured cell that it clears.
pairs-greedy-near-groups = Near groups
    .inline = near groups
    .help = 30 for each group of two or three that is left. Breadth-first search finds the groups.
pairs-greedy-height = Height
    .inline = height
    .help = −5 for each cell of the tallest column.
pairs-greedy-contacts = Colour contacts
    .inline = colour contacts
    .help = 2 for every two neighbours of one colour.
pairs-greedy-centre = Off centre
    .inline = off centre
    .help = −3 for each column between the pair and column 4.
pairs-leaves-no-group = leaves no group of two or three
pairs-leaves-groups-two =
    leaves { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    } of two or three
pairs-term-outlook = Chain outlook
    .inline = chain outlook
    .help = The best that the search found after this move, averaged over its guesses at the unseen pairs: a tenth of a chain's points, with a bonus for the size that the AI builds for. It gives up early on moves that start badly.
pairs-term-fires = Firing now
    .inline = firing now
    .help = The same worth, for a main chain that this move fires.
pairs-term-exchange = Exchange
    .inline = exchange
    .help = What is won or lost if both sides answer each other's chains as well as they can, at 1,000 a link. It counts the nuisance in flight, the time that chains take, and what each field has left.
pairs-term-potential = Chain ready
    .inline = chain ready
    .help = The longest chain that one to three more cells would fire. A high trigger with room beside it counts for more, and so do the groups that the chain would leave.
pairs-term-connections = Connections
    .inline = connections
    .help = Cells of one colour that touch or nearly do: the stuff of later links.
pairs-term-shape = Shape
    .inline = shape
    .help = A cost for steps, wells and peaks, and for straying from the outline that builds best.
pairs-term-danger = Danger
    .inline = danger
    .help = A cost for a tall third column, for walled-off places, and for nuisance on the field or about to top it out.
pairs-term-waste = Waste
    .inline = waste
    .help = A cost for each coloured cell spent on a chain too small to matter.
pairs-term-network = Network
    .inline = the network
    .help = What a trained network sees in the field beyond the other terms: the chain that it can still become.
pairs-term-form = Form
    .inline = form
    .help = A gain for each cell of the form that the AI was told to build.
pairs-fires-pairs =
    fires { $chain } in { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
pairs-against-coming-nuisance = { $action } against { $nuisance } coming nuisance
pairs-harass-nuisance = { $action } to harass with { $nuisance } nuisance
pairs-more-than-opponent = { $action }, more than the opponent can answer
pairs-digs-out-nuisance = digs out { $dug } nuisance
pairs-prepares-dig-out = prepares to dig out { $dug } nuisance
pairs-builds-towards-chain = builds towards { $chain }
pairs-leaves-chain-ready = leaves { $chain } ready
pairs-no-chain-two = keeps building, with no chain in sight yet
pairs-intent-build = Building
pairs-intent-fire = Firing
pairs-intent-counter = Countering
pairs-intent-harass = Harassing
pairs-intent-dig = Digging out
pairs-intent-finish = Finishing
pairs-clears-cleared-cells = clears { $cleared } cells
pairs-fires-points = fires { $chain } for { $points } points
pairs-form-stairs = Stairs
    .inline = stairs
pairs-form-sandwich = Sandwich
    .inline = sandwich
pairs-form-gtr = GTR
    .inline = GTR
pairs-nuisance-will-fall =
    { $nuisance } nuisance will fall in about { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }.
pairs-opponent-could-fire =
    The opponent could fire { $links } for { $nuisance } nuisance in { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }.
pairs-opponent-no-chain = The opponent has no chain within { $soon } pairs.
pairs-input-empty-expected = the input is empty; expected a grid, a JSON object or a share link
pairs-position-larger-than = the position is larger than the limit of 1 MiB
pairs-not-cell-expected = { $letter } is not a cell; expected one of . R G B Y P O
pairs-stands-which-glassbox = { $letter } stands for { $cell }, which Glassbox does not play
pairs-grid-both-black = the grid has both black and white squares, and either could be nuisance; expected a white circle for nuisance
pairs-expected-6-cells = expected 6 cells in the row, found { $found }
pairs-field-too-tall = the field is too tall; expected at most 13 rows, with only empty ones above them
pairs-not-pair-expected = { $text } is not a pair; expected two of R G B Y P, such as RB
pairs-queue-too-long = the queue is too long; expected at most { $max_queue } pairs
pairs-not-goal-expected = { $text } is not a goal; expected the three characters that end an ishikawapuyo link, such as u03
pairs-not-link-glassbox = not a link that Glassbox reads; expected a field from puyop.com/s/…, ishikawapuyo.net/simu/…, puyonexus.com/chainsim/…, inosendo.com/puyo/rensim/…, pndsng.com/puyo/… or 24ik.github.io/pon2/…
pairs-link-holds-no = the link holds no field; expected one from the simulator’s share button
pairs-expected-nothing-after = expected nothing after the link
pairs-does-not-belong = { $letter } does not belong in this link; it may have been copied badly
pairs-link-cut-off = the link is cut off; expected two characters for each pair
pairs-link-cut-off-expected = the link is cut off; expected 78 cells, found { $found }
pairs-link-places-pair = the link places a pair outside the field
pairs-chain-id-link = a /chain/ID link holds no field, so only puyonexus.com can open it; expected a link with ?chain=…
pairs-link-which-glassbox = the link has { $feature }, which Glassbox does not play
pairs-what-cannot-read = what it cannot read after the link’s pairs
pairs-expected-json-object = expected a JSON object with `rows`, found a list
pairs-row-number-row-character = row { $number } ({ $row }), character { $column }: { $problem }
pairs-moves-after-pair =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } after a pair that is not placed
pairs-nuisance-among-pairs = nuisance among its pairs
pairs-queue-pairs =
    the queue of { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
pairs-the-authors-moves =
    the author’s { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
pairs-the-goal = the goal
pairs-glassbox-leaves-out = Glassbox leaves out { $list }
pairs-columns = columns
pairs-rows = rows
pairs-hidden-rows = hidden rows
pairs-field = a field of { $text } { $name }
pairs-a-wall-cell = a wall cell
pairs-an-iron-cell = an iron cell
pairs-a-hard-cell = a hard cell
pairs-a-point-cell = a point cell
pairs-a-sun-cell = a sun cell
pairs-field-turns = a field that turns
pairs-field-under-water = a field under water
pairs-links-goal-which = the link’s goal, which is of no kind that it sets
pairs-what-follows-links = what follows the link’s pairs
pairs-upright = upright
pairs-turned-right = right
pairs-flipped = flipped
pairs-turned-left = left
pairs-placement = Column { $column }, { $pose }
    .subject = Column { $column } { $pose }
    .short = { $column } { $pose }
pairs-column-rotation-outside = column { $column } with rotation { $rotation } is outside the field, whose columns are 0 to 5
pairs-title = Pairs
    .inline = pairs
pairs-bad-players = pairs takes 1 or 2 players, not { $players }
pairs-bad-colours = pairs takes 3 to 5 colours, not { $colours }
pairs-bad-first-to = a match is first to 1 to 9 rounds, not { $first_to }
pairs-only-game-one = only a game for one can have a limit on pairs
pairs-new-best-score = A new best score, and your longest chain
pairs-a-new-best-score = A new best score
pairs-longest-chain-far = Your longest chain so far
pairs-join-four-colour = Join four of a colour to score
pairs-best-points-chain =
    Your best is { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, and a chain of { $chain }
pairs-against-right = Pairs: { $left } against { $right }
pairs-pairs-endless = Pairs: { $player }, endless
pairs-longest-chain-links = longest chain { $links }

## The coach

pairs-clearance =
    { $cells ->
       *[everything] the whole field
        [red] every red cell
        [green] every green cell
        [blue] every blue cell
        [yellow] every yellow cell
        [purple] every purple cell
        [nuisance] all the nuisance
        [colours] every coloured cell
    }
# What goes before "cell" or "group", with its space.
pairs-kind-of-cell =
    { $cells ->
       *[everything] {""}
        [red] red{" "}
        [green] green{" "}
        [blue] blue{" "}
        [yellow] yellow{" "}
        [purple] purple{" "}
        [nuisance] nuisance{" "}
        [colours] coloured{" "}
    }
pairs-goal-but-no = it has a goal, but no pairs to reach it with
pairs-goal-cut-off = its goal is cut off; expected three characters
pairs-goal-names-colour = its goal names a colour that Glassbox lacks
pairs-goal-counts-groups = its goal counts groups of nuisance, which forms none
pairs-goal-no-kind = its goal { $code } is of no kind that ishikawapuyo has
pairs-clear-a-group = Clear a group
pairs-clear-cells = Clear { $cells }
pairs-chain-exactly-links =
    a chain of exactly { $links ->
        [one] { $links } link
       *[other] { $links } links
    }
pairs-fire-chain = Fire { $chain }
pairs-fire-clears = Fire { $chain } that clears { $cells }
pairs-build-the-form = Build the { $form }
pairs-task-with-pairs =
    { $task } with { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
pairs-fire-chain-few = Fire a chain with a few pairs.
pairs-pair-goes-flat = The pair goes flat.
pairs-pair-goes-upright = The pair goes upright.
pairs-last-pair-fired =
    The last pair fired { $links ->
        [one] { $links } link
       *[other] { $links } links
    }, and the goal is not met.
pairs-no-pair-left = No pair is left, and the goal is not met.
pairs-colours-inline =
    { $count ->
        [one] { $count } colour
       *[other] { $count } colours
    }
pairs-separate-groups =
    { $count } separate { $kind }{ $count ->
        [one] group
       *[other] groups
    }
pairs-cells-of-a-kind =
    { $count } { $kind }{ $count ->
        [one] cell
       *[other] cells
    }
pairs-at-least-count = at least { $count }
pairs-exactly-count = exactly { $count }
pairs-clear-all-counting = Clear { $amount } in all, counting any nuisance,
pairs-clear-same-moment = Clear { $amount } at the same moment, counting any nuisance,
pairs-clear-all = Clear { $amount } in all
pairs-clear-one-group = Clear one group of { $amount }
pairs-clear-amount-at-the-same-moment = Clear { $amount } at the same moment
pairs-cleared-far = { $count } cleared so far.

## The window

pairs-ai-starts-think = The AI starts to think when a pair appears.
pairs-how-play-pairs = How to play Pairs
pairs-join-four-more = Join four or more of one colour to clear them. What was above falls, and if that clears too, you have a chain. Each link scores far more than the last.
pairs-match-chains-drop = In a match, chains drop grey nuisance on the other field, and cancel what is waiting over yours. You lose when the cell marked × fills.
pairs-copied-position-grid = Copied the position as a grid of letters.
pairs-copied-position-grid-letters = Copied the position as a grid of letters, which has no room for the author’s moves.
pairs-copied-link-sites = Copied the link. That site’s links have no room for the goal.
pairs-copied-link-sites-links = Copied the link. That site’s links hold only the field.
pairs-add-pair-queue = Add a pair to the queue to see where the AI would put it.
pairs-build-long-chain = Build the long chain
mode-versus = Versus the AI
pairs-endless = Endless
pairs-not-share-link = it is not a share link or a grid that Glassbox reads. At { $error }
pairs-puzzle-starts-before = The puzzle starts before its author’s moves
pairs-link-opens-lab = The link opens in the lab, as { $cause }
pairs-colours = Colours
pairs-fires-whatever-one = fires whatever it can, one pair at a time
pairs-builds-short-chains = plays slowly and attacks from three links, but answers an attack with the longest chain that it can
pairs-builds-chains-six = attacks from six links at a person’s pace, and counters with much longer chains
pairs-watches-field-plays = watches your field, and plays faster
pairs-builds-longest-chains = builds the longest chains, and strikes when you cannot answer
pairs-share-keyboard-use = Share the keyboard, or use gamepads. The controls are shown under each board.
pairs-best-these-colours =
    Your best with these colours is { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, and a chain of { $chain }.
pairs-score-all-before = Score all that you can before the field fills.
pairs-longest-chain = Longest chain
pairs-placed = Pairs placed
pairs-nuisance-made = Nuisance made
pairs-all-clear-30 = +30 nuisance
pairs-total-score = Total score
pairs-topped-out = Topped out
pairs-margin-short = × { FIXED($times, 1) }
pairs-margin-time-attacks = Margin time: attacks × { FIXED($times, 1) }
pairs-links =
    { $links ->
        [one] { $links } link
       *[other] { $links } links
    }
pairs-link = Link
pairs-cells = Cells
pairs-link-colour-group = Link + colour + group
pairs-next-link = Next link
pairs-go-back-one = Go back one link
pairs-link-scores-10 = A link scores 10 × its cells × the sum of its three bonuses, which counts as 1 at least. Click one to go there.
pairs-paint-four-colour = Paint four of a colour together, or paste a share link.
pairs-links-for-points =
    { $links ->
        [one] { $links } link
       *[other] { $links } links
    } for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pairs-sends-nuisance = sends { $nuisance } nuisance
pairs-authors-move = Author’s move
pairs-place-next-pair = Place the next pair where the link’s author did
pairs-bonuses = { $link } + { $colour } + { $group }
pairs-next-link-inline = next link
pairs-nuisance = Nuisance
pairs-add-pair = Add pair
pairs-remove-pair = Remove pair
pairs-expected-line = Expected line
pairs-each-pair-would = Each pair as it would be turned, over its column. Faded pairs are guesses, and a gold frame marks one that clears.
pairs-what-move = What the move is for
pairs-groups = Groups
pairs-mark-each-group = Mark each group that breadth-first search finds, with its size
pairs-chain = Chain
pairs-outline-form-trigger = Outline the form and the trigger, and number the links of the best chain that is ready
pairs-heat-map = Heat map
pairs-colour-each-landing = Colour each landing cell by the best move that fills it
pairs-form-any = Form: any
pairs-form-chosen = Form: { $form }
pairs-tell-ai-build = Tell the AI to build stairs, a sandwich or a GTR. Each press takes the next
pairs-chain-points = { $placement }: a chain of { $chain } for { $points } points
pairs-guessed-pair = { $step } (a guessed pair)
pairs-rank = Rank
pairs-trigger = Trigger
pairs-all-clear = All clear!
pairs-network-cells = Ring the cells that count most for the network, with the links that each adds to the chain to come, or takes from it

## Drills and themes

pairs-fill-outline =
    { $places ->
        [one] Fill one more place of the outline
       *[other] Fill { $places } more places of the outline
    }
pairs-together-one-link = Groups that clear at the same moment are one link.
pairs-outline-filled = { $filled } of { $cells } places are filled.
pairs-outline-spoilt = The outline is spoilt: each number takes one colour, neighbours must differ, and number 1 needs a free side.
pairs-have-ready =
    { $pairs ->
        [one] Place the pair, clear nothing, and have { $chain } ready
       *[other] Place { $pairs } pairs, clear nothing, and have { $chain } ready
    }
pairs-join-both = Put each half against its own colour, and clear nothing
pairs-lower-third-column = Make the third column lower
pairs-cancel-nuisance = Cancel all { $nuisance } nuisance
pairs-fire-or-build = Look at the other field. Fire your chain, or keep it?
pairs-must-not-clear = Nothing may clear yet.
pairs-only-ready =
    { $links ->
        [0] No chain is ready now.
       *[other] The chain that is ready has only { $links } links.
    }
pairs-theme-clear-first = Clear the way
pairs-theme-split = Split a pair
pairs-theme-link = Missing link
pairs-theme-trigger = Find the trigger
pairs-outline-three-stairs = 3 stairs
pairs-outline-five-stairs = 5 stairs
pairs-practice-result =
    { $links ->
        [0] nothing fired
       *[other] best chain { $links }
    }
pairs-practice-ready = { $links } links ready

## Rivals

pairs-style-pip = Pops any four that touch. Never fires more than 2 links.
pairs-style-dot = Fires every 2-chain at once, and never sees your attack coming. Never more than 3 links.
pairs-style-clover = Builds three little stairs, slowly, and never counters. Never more than 4 links.
pairs-style-fizz = Fires 4-chains one after another, and never counters. Never more than 5 links.
pairs-style-bramble = Works towards a 5-chain, and hits back when attacked. Never more than 7 links.
pairs-style-saffron = Pesters you with quick 4-chains before you are ready.
pairs-style-bolt = Builds a sandwich every time, and fires at five links.
pairs-style-juniper = Opens with GTR, and builds on to seven links.
pairs-style-rowan = Watches your field, and waits for eight links or an opening.
pairs-style-marlow = Builds a heavy 9-chain, and answers an attack with more.
pairs-style-velvet = Builds for ten links, and strikes when you cannot answer.
pairs-style-inka = Sees furthest, plays fastest, and builds for eleven links.
