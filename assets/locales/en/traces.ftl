## What every trace says

trace-move = Move
trace-score = Score
trace-value = Value
trace-cells = Cells
trace-loses = loses
trace-percent = { $value }%
trace-ranked-move = { $rank }. { $play }
trace-best-so-far = Best so far
trace-ranking = Ranking
trace-no-pair = This position has no pair to place. Give it a queue, or try another.
trace-no-capsule = This position has no capsule to place. Give it a queue, or try another.
trace-no-game = No game can be played from this tower: { $cause }.
trace-no-team = The search gives no team: { $refusal }.
trace-no-cells = This field is empty, so there is nothing to search.
trace-no-virus = This bottle has no virus left, so there is nothing to judge.

## Breadth-first search

trace-groups = Breadth-first search
    .about = Finds the cells of one colour that touch. The greedy AI counts groups this way.
    .outline =
        Queue a cell that is in no group yet.
        Take the cell at the front of the queue.
        Add its new neighbours of that colour at the back.
        When the queue is empty, the group is whole.
trace-key-taken = just taken
trace-key-queued = frontier, in queue order
trace-key-group = in the group
trace-cell = ({ $column }, { $row })
trace-queue = The queue, front first, as (column, row)
trace-this-group = Taken into this group
trace-groups-found = Groups found
trace-largest-groups = The largest groups
trace-colour = Colour
trace-from = From
trace-groups-begin = The { $colour } cell at { $cell } is in no group yet, so it starts a new queue.
trace-groups-take =
    Take { $cell } from the front of the queue. { $added ->
        [0] It has no { $colour } neighbour that is new.
        [one] One { $colour } neighbour is new, and joins the back.
       *[other] { $added } { $colour } neighbours are new, and join the back.
    }
trace-groups-end =
    The queue is empty, so this { $colour } group has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }. { $lacking ->
        [0] That is enough to clear.
       *[other] It needs { $lacking } more to clear.
    }
trace-groups-result =
    Every cell has been through the queue once. That makes { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }, and the largest has { $largest ->
        [one] { $largest } cell
       *[other] { $largest } cells
    }.

## The chain loop

trace-chain = Chain loop
    .about = What the rules do after every pair, and what every search runs for each move that it tries.
    .outline =
        Find the groups of four or more.
        Clear and score them.
        Let the rest fall, and go back to 1.
        Stop when nothing is found.
trace-key-found = found
trace-key-cleared = cleared
trace-key-fallen = just landed
trace-link = Link
trace-multiplier = Multiplier
trace-points = Points
trace-each-turn = The board at each turn of the loop
trace-at-first = At first
trace-at-rest = At rest
trace-link-number = Link { $link }
trace-round-number = Round { $round }
trace-links-so-far = Links so far
trace-chain-as-it-is = The loop starts on the board as it stands.
trace-chain-pair = The pair in hand lands where it fires most links: { $play }. Now the loop starts.
trace-chain-trigger =
    To set off this field’s longest chain, drop { $cells ->
        [one] one { $colour } cell
       *[other] { $cells } { $colour } cells
    } on it. Now the loop starts.
trace-chain-find =
    Find: { $cells } cells are in groups of four or more{ $nuisance ->
        [0] {"."}
       *[other] , and { $nuisance } nuisance touching them will go too.
    }
trace-chain-clear = Clear: link { $link } scores 10 × { $cells } cells × a multiplier of { $multiplier }, which is { $points } points.
trace-chain-fall =
    { $cells ->
        [0] Fall: nothing was above them. Look again.
        [one] Fall: one cell drops into the gap. Look again.
       *[other] Fall: { $cells } cells drop into the gaps. Look again.
    }
trace-chain-result =
    No group has four cells, so the loop ends after { $links ->
        [one] { $links } link
       *[other] { $links } links
    } and { $points } points.
trace-cascade = Chain loop
    .about = What the rules do after every capsule, and what every search runs for each move that it tries.
    .outline =
        Find the lines of four or more.
        Clear them.
        Let loose halves fall a row at a time, and go back to 1.
        Stop when nothing is found.
trace-round = Round
trace-viruses = Viruses
trace-rounds-so-far = Rounds so far
trace-cascade-capsule = The capsule in hand lands where it clears most: { $play }. Now the loop starts.
trace-cascade-find = Find: { $cells } cells are in a line of four or more of one colour.
trace-cascade-clear =
    Clear: round { $round } takes them away, with { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    } among them.
trace-cascade-fall =
    Fall: { $cells ->
        [one] one half has nothing under it, and drops
       *[other] { $cells } halves have nothing under them, and drop
    } a row. Viruses never fall.
trace-cascade-result =
    There is no line of four, so the loop ends after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } and { $viruses ->
        [one] { $viruses } virus
       *[other] { $viruses } viruses
    }.

## Greedy scoring

trace-greedy = Greedy scoring
    .about = The textbook AI. It looks one move ahead, and never at the move after.
    .outline =
        Try the next move.
        Score what it leaves, term by term.
        Add the terms up, and compare.
        Play the move with the best score.
trace-key-move = the move
trace-key-counted = what the term counts
trace-score-so-far = { $play }: { $score }
trace-greedy-try = Try move { $number } of { $moves }: { $play }.
trace-greedy-term = { $term } comes to { $value }. The rule: { $rule }
trace-greedy-first = The terms add up to { $score }. It is the first move tried, so it is the best so far.
trace-greedy-leads = The terms add up to { $score }, which makes it the best so far.
trace-greedy-trails = The terms add up to { $score }. That does not beat { $best }, so the best stays as it is.
trace-greedy-loses = This move loses at once, so it ranks under every safe move, whatever it scores.
trace-greedy-skipped =
    The other { $moves ->
        [one] { $moves } move is
       *[other] { $moves } moves are
    } scored in the same way.{" "}
trace-greedy-result = { $skipped }Every move has been tried. Greedy plays the best: { $play }, which scores { $score }.

## Beam search

trace-beam = Beam search
    .about = Looks ahead, but keeps only the best few fields after each pair. This is Easy’s beam: 8 wide and 3 pairs deep.
    .outline =
        Place the next pair every way on every field of the beam.
        Keep the best few of the new fields.
        Drop the rest, and go back to 1.
        Play the first move that led to the best.
trace-key-line = the pairs, in order
trace-key-survives = survives
trace-key-dropped = dropped
trace-beam-after =
    The beam after { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }, with each field’s value
trace-beam-value = This field: { $value }
trace-beam-first =
    The pair in hand, { $pair }, leaves { $fields ->
        [one] { $fields } field
       *[other] { $fields } fields
    } to build on. The beam starts with them all.
trace-beam-expand =
    Pair { $number }, { $pair }, goes every way on { $parents ->
        [one] { $parents } field
       *[other] { $parents } fields
    }, which makes { $judged } new ones to judge.
trace-beam-guess = This pair is not in sight, so it is a guess.
trace-beam-fired =
    { $chains ->
        [one] One move clears something
       *[other] { $chains } moves clear something
    }, and the longest chain has { $longest ->
        [one] { $longest } link
       *[other] { $longest } links
    }.
trace-beam-keep = The line “{ $path }” is worth { $value }, so it survives in place { $place }. Its best term is { $term }.
trace-beam-twin = The line “{ $path }” makes the very field of survivor { $twin }, so the two share that place.
trace-beam-drop =
    The beam is full, so the line “{ $path }” is dropped. { $shortfall ->
        [0] At { $value } it only ties with the last survivor.
       *[other] At { $value } it is { $shortfall } short of the last survivor, mostly on { $term }.
    }
trace-beam-result = Each first move scores the best field or chain that it led to, plus a small share of the field that it leaves at once. Easy plays “{ $play }”, which scores { $score }.

## The odds of the next capsule

trace-capsule = Capsule
trace-chance = Chance
trace-times-seen = Times seen
trace-prior = Head start
trace-odds-after = What follows { $last }
trace-odds = A Markov model counts what has followed { $last } in this round. With a head start for each kind, the counts give the odds of the first unseen capsule.
trace-odds-even = No capsule has been counted here, so the odds are even: a mixed capsule comes two ways round, and so twice as often as a double.
trace-key-seen-capsule = a capsule in sight
trace-key-unseen-capsule = an unseen one
trace-key-goes-on = goes on
trace-now = Now
trace-then = { $first }, then { $second }
trace-search-result = { $reason } Hard plays “{ $play }”, which scores { $score }.

## Expectimax

trace-expectimax = Expectimax
    .about = Takes the best where it may choose, and the mean where luck does. A higher value is a bottle that is quicker to clear.
    .outline =
        Work out the odds of the unseen capsule.
        Rank the moves of the capsules in sight.
        Find the best move for each capsule that may follow.
        Take the mean of those, by their odds.
        Play the first move of the best line.
trace-takes-best = takes the best
trace-line = Line
trace-best-lines = The best lines
trace-best-value = Best value
trace-unseen-capsule = The unseen capsule
trace-mean-value = mean { $value }
trace-capsule-and-chance = If { $capsule }, { $chance }
trace-nowhere = nowhere
trace-expectimax-first =
    The capsule in hand has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Each is judged by the bottle that it leaves, and the best { $kept } go on.
trace-expectimax-replies =
    The previewed capsule adds its best few replies to each, which makes { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }. The leading { $kept } go on.
trace-expectimax-open = After { $line }, nobody knows which capsule comes. So this is a chance node, and all six kinds are tried.
trace-expectimax-suppose = Suppose { $capsule } comes, as it does { $chance } of the time. Its best move is { $play }, which is worth { $value }.
trace-expectimax-mean = Weigh each of the six values by its chance. Their mean, { $value }, is what this line is worth.
trace-expectimax-over = This line ends the game, so no capsule follows. It is worth { $value } as it stands.
trace-expectimax-ranked = All { $lines } lines have their means, and are ranked again. Each first move is worth its best line.
trace-expectimax-reason = The root takes the best of its moves.

## Monte Carlo tree search

trace-mcts = Monte Carlo tree search
    .about = Plays many trials of four capsules, and spends most on the moves that have done best. A higher value is a bottle that is quicker to clear.
    .outline =
        Work out the odds of the unseen capsule.
        Select by mean plus a bonus: the root of (log of all visits / its own), scaled.
        Expand where a capsule is new.
        Roll out to the fourth capsule.
        Back the value up, and go back to 2.
trace-visits = Visits
trace-mean = Mean
trace-bound = Bound
trace-untried = untried
trace-moves-here = The moves that are open here
trace-backed-up = This trial’s line
trace-trials =
    { $trials ->
        [one] { $trials } trial
       *[other] { $trials } trials
    }
trace-visits-and-mean = { $visits }× · mean { $mean }
trace-mcts-trial = Trial { $trial } starts at the root.
trace-mcts-preview = The preview shows { $capsule }.
trace-mcts-draw = The dice draw { $capsule }, which had a chance of { $chance }.
trace-mcts-untried = { $draw } Select { $play }: it has not been tried, so it goes first. More moves open as visits grow.
trace-mcts-select = { $draw } Select { $play }: its mean of { $mean } and a bonus of { $bonus } for few visits make the highest bound.
trace-mcts-only = { $draw } Select { $play }: it is the only move open here so far. More open as visits grow.
trace-mcts-expand = { $draw } It is new at this node, so expand: the tree grows by its best move, { $play }.
trace-mcts-roll-out = { $draw } Roll out: play on with the move that looks best, { $play }.
trace-mcts-back-up = Back up: the trial ends in a bottle worth { $value }. Each node on its way counts one more visit, and takes that into its mean.
trace-mcts-summary = Only the first { $detailed } trials are shown move by move. This is the tree after { $trials }, with the last one’s line.
trace-mcts-reason = The budget is spent. A move scores its mean, less a penalty if it had too few visits to be trusted.

## Networks

trace-network = Neural network
    .about = What Master judges a board by. It was trained on games between AIs. Each square is one number of a layer, and a brighter one is larger.
    .outline =
        Cut the board into patches.
        Turn each patch into a row of numbers, and add that to a sum.
        Turn the sums into a second row.
        Weigh that row into one answer.
trace-key-patch = this patch
trace-key-helps = helps
trace-key-hurts = hurts
trace-first-layer = First layer, on this patch
trace-second-layer = Second layer
trace-patch = Patch
trace-adds = Adds
trace-weightiest = The patches that count most
trace-network-cut = The network sees this board as { $patches } patches: each a place, and what is round it. A patch knows which cells share a colour, but not which colour.
trace-network-patch = { $name }. The first layer turns this patch into { $units } numbers, { $lit } of them above 0, which join the sum. Its share of the answer is { $share }.
trace-network-second = The second layer reads the sums, and { $numbers } facts about the whole board, such as { $kinds }.
trace-pool-left-over = Sum over the cells that the longest chain would leave behind
trace-pool-tops = Sum over the cells on top
trace-pool-landings = Sum over the landing places
trace-patch-left-over = Left by the chain, at ({ $column }, { $row })
trace-patch-top = On top at ({ $column }, { $row })
trace-patch-landing =
    { $pool ->
        [0] Column { $column } after the chain
       *[other] Landing on column { $column }
    }
trace-pairs-numbers = the links that are ready and the cells on the field
trace-links-amount = { $amount } links
trace-pairs-answer = The answer: this field is worth { $links } links. That is the chain that it expects to fire, less a cost for the wait. The marked patches moved it most.
trace-pool-cells = Sum over the cells
trace-pool-surface = Sum over the surface
trace-patch-cell = The cell at ({ $column }, { $row })
trace-patch-step = The tops of columns { $left } and { $right }
trace-capsules-numbers = the viruses left and the speed
trace-seconds-amount = { $amount } seconds
trace-capsules-answer = The answer: this bottle will take { $seconds } seconds to clear. The marked patches moved it most.

## The centre of mass

trace-balance = Centre of mass
    .about = The model that says whether a tower stands. Lengths are in centimetres from the tower’s axis.
    .outline =
        From the top, add a layer to the centre of mass.
        Measure its margin inside that layer’s support, and go back to 1.
        The tower stands if every margin is above 0.
trace-key-layer = this layer
trace-key-carried = what it carries
trace-key-support = its support
trace-layer = Layer
trace-blocks = Blocks
trace-margin = Margin
trace-running-sums = From the top down
trace-balance-add =
    Add the { $added ->
        [one] { $added } block
       *[other] { $added } blocks
    } of layer { $layer }. The mean place of the { $carried ->
        [one] { $carried } block
       *[other] { $carried } blocks
    } so far is their centre of mass: x = { $x }, z = { $z }.
trace-balance-inside = The support is the outline of all that layer { $layer } rests on. The centre of mass is { $margin } cm inside it, so this part holds.
trace-balance-outside = The support is the outline of all that layer { $layer } rests on. The centre of mass is { $margin } cm past its edge, so this part tips.
trace-balance-floats = Layer { $layer } touches nothing under it, so it has no support, and falls.
trace-balance-stands = Every margin is above 0, so the tower stands. The least is { $margin } cm, under layer { $layer }.
trace-balance-falls = The margin under layer { $layer } is { $margin } cm, so the tower falls there.

## Minimax

trace-minimax = Minimax
    .about = Solves the game for two. A node says how the player who moves next there fares, so a winning move leads to a red one.
    .outline =
        Reduce the tower to three counts.
        If they are in the table, use that answer.
        If not, solve what each kind of pull leaves.
        Win if one leaves a loss, and store the answer.
trace-key-full = full layer
trace-key-pairs = two side by side
trace-key-top = on top
trace-key-mover-wins = next to move wins
trace-key-mover-loses = next to move loses
trace-counts = { $full }·{ $pairs }·{ $top }
trace-counts-heading = Counts
trace-mover = The mover
trace-solved = The table: { $positions } solved
trace-pull-and-counts = { $pull }: { $counts }
trace-pull-middle = Middle
    .inline = a middle block
trace-pull-first-side = 1st side
    .inline = a side block of a full layer
trace-pull-second-side = 2nd side
    .inline = the side block of a layer of two
trace-wins-in = wins in { $moves }
trace-loses-in =
    { $moves ->
        [0] loses now
       *[other] loses in { $moves }
    }
trace-minimax-start =
    Only three counts decide who wins: { $full ->
        [one] { $full } full layer
       *[other] { $full } full layers
    } to take from, { $pairs ->
        [one] { $pairs } layer
       *[other] { $pairs } layers
    } of two side by side, and { $top ->
        [one] { $top } block
       *[other] { $top } blocks
    } on top.
trace-minimax-enter = Try { $pull }. That leaves { $counts } for the other player, which is new, so the search goes into it.
trace-minimax-recall = Try { $pull }. That leaves { $counts }, which is in the table already: whoever moves there { $verdict }.
trace-minimax-stuck = At { $counts } no block is safe to take, so the player to move loses.
trace-minimax-wins =
    At { $counts }, { $pull } leaves the other player lost. So the mover wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
trace-minimax-loses =
    At { $counts } every pull leaves the other player winning. The mover can only last { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, with { $pull }.
trace-minimax-skipped =
    { $positions ->
        [one] { $positions } more position is
       *[other] { $positions } more positions are
    } solved in the same way.
trace-minimax-result =
    { $reason } That is the answer, from { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }: the player to move { $verdict }.

## The planner's methods

trace-key-in-team = in the team
trace-key-deciding = being decided
trace-key-split = split
trace-key-cut = cut
trace-unit = Unit
trace-nobody = nobody
trace-method = Method
trace-work = Work
trace-no-answer = none
trace-three-methods = The three methods
trace-team-result = The team is { $team }, worth { $value }. { $standing }
trace-team-proved = No team can beat it.
trace-team-unproved = Greedy never takes a unit back, so a better team may exist.
trace-team-stopped = The search was stopped after { $nodes } nodes, so it is not proved best.
trace-team-greedy = Greedy
    .about = Builds a team one unit at a time. It is quick, but blind to a bonus that needs two more units.
    .outline =
        Weigh what each free unit would add.
        Add the best, and go back to 1.
        Stop when the slots are full.
trace-traits = Traits
trace-gain = Gain
trace-gains = What each unit would add
trace-team-so-far = The team so far
trace-team-value = Team’s value
trace-team-weigh =
    Weigh the { $units ->
        [one] { $units } free unit
       *[other] { $units } free units
    }, each by its own power and the bonuses that it unlocks. { $name } comes first, with a gain of { $gain }.
trace-team-add = { $name } joins for good, and the team is worth { $value }.
trace-backtracking = Backtracking
    .about = Tries each unit in and out, and cuts a branch as soon as its bound shows that it cannot win. Dim units are ruled out.
    .outline =
        Start from a good team to beat.
        Bound the best that this node could reach.
        If that cannot beat it, cut and go back.
        Otherwise split on a unit: in, then out.
        With no node left, the best is proved.
trace-what-to-beat = What to beat
trace-greedys-team = Greedy’s team
trace-best-team-so-far = Best team so far
trace-bound-here = This node’s bound
trace-at-most = at most { $bound }
trace-whole-team = team of { $bound }
trace-cut-under = cut: under { $to_beat }
trace-cut-impossible = cut: no team
trace-backtracking-start = Take Greedy’s team, and swap single units for as long as that gains. It is then worth { $value }, which is the value to beat.
trace-backtracking-bound = A bound lets every trait pick its own best members, so it can only overrate a team. A unit without which the bound falls too low is taken at once, and one that drags it too low is ruled out.
trace-backtracking-better = Working out this bound turns up a real team worth { $value }, the new value to beat.
trace-backtracking-no-start = Greedy finds no team here, so the search starts with nothing to beat.
trace-backtracking-skipped = Another { $nodes } nodes are searched in the same way, and are not drawn. In all, { $cut } are cut.
trace-dp = Dynamic programming
    .about = Part-teams with the same slots left, bonus and open traits (those that a later unit can add to) share a future, so only the one whose units are strongest is kept.
    .outline =
        Start with one state: the empty team.
        Follow each state with the next unit, and without.
        Where two reach one state, keep the stronger.
        After the last unit, take the best state.
trace-best-part-team = Best part-team
trace-open-traits = Open traits
trace-slots-left = Slots left
trace-bonus = Bonus
trace-base = Units’ power
trace-states = States
trace-merged = Merged
trace-trait-count = { $name } { $count }
trace-table-sizes = The table after each unit
trace-leading-states = The table’s leading rows, of { $states }
trace-one-state = Two part-teams in one state
trace-dp-decide =
    Decide { $name }: each state is followed with it and without it, which leaves { $states ->
        [one] { $states } state
       *[other] { $states } states
    }. A trait closes once its last unit is decided.
trace-dp-merge =
    These two reach the same state, so whatever helps one helps the other, and only the first is kept. This unit leads to { $merged ->
        [one] { $merged } such merge
       *[other] { $merged } such merges
    }.
trace-dp-refused = The search stops here: { $refusal }.
