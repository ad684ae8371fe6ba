# The tower.

## The window

tower-click-block-pull = Click a block to pull it. It goes on top by itself.
tower-tap-block-again = Tap a block, and again to pull it.
key-down = Down
key-up = Up
tower-pull-block = Pull
    .inline = pull
tower-copied-tower-grid = Copied the tower as a grid.
tower-copied-tower-grid-which = Copied the tower as a grid, which has no room for nudges.
tower-pull-block-keep = Pull a block, keep it standing
tower-two-to-four = Two to four
tower-solo = Solo
tower-not-tower-glassbox = it is not a tower that Glassbox reads. At { $error }
tower-play = Play
tower-strategy = Strategy
tower-hands-on = Hands-on
tower-layers = Layers
tower-you-move = You move
tower-first = First
tower-second = Second
tower-players = Players
tower-person = Person
tower-seat-number = Seat { $number }
tower-choose-block-slot = Choose a block and a slot. The centre-of-mass model decides whether the tower stands.
tower-drag-each-block = Drag each block out and set it down yourself. The physics decides, and weaker AIs have shakier hands.
tower-take-block-below = Take a block from below the highest complete layer, and put it on top. Whoever brings the tower down loses. Alone, build as high as you can.
tower-how-play-tower = How to play Tower
tower-layer-stands-middle = A layer stands on its middle block, or on both of its side blocks. For real physics, open the menu and choose New game, then Hands-on.
tower-block-then-slot = a block, then a slot on top
tower-wheel = Wheel
tower-how-play-hands = How to play hands-on
tower-drag-block-along = Drag a block along its length, either way. Some are loose, and some bear weight and drag the tower a little. Stray from the line and you shove it.
tower-block-out-background = a block out, or the background to orbit
tower-set-down-top = set it down on top
tower-a-block-out = a block out
tower-a-block = a block
tower-place-top = its place on top
tower-beside-orbit = beside it to orbit
tower-pinch = Pinch
tower-choose-slide = choose, slide
tower-take-set-down = take, set down
tower-layer-had-no = Layer { $layer } had no block to spare
tower-block-fell-last = A block fell as the last was set down
tower-block-fell-during = A block fell during the pull from layer { $layer }
tower-swayed-went-over = It swayed, and went over
tower-layers-inline =
    { $layers ->
        [one] { $layers } layer
       *[other] { $layers } layers
    }
tower-brought-down = { $titles } brought it down
tower-moves = Moves
tower-height-from-layers = { $height }, from { $layers }
tower-why-it-ended = Why it ended
tower-cannot-taken = { $pull } cannot be taken: { $cause }.
tower-the-tower = The tower
tower-too-near-top = too near the top
tower-would-bring-down = would bring it down
tower-leaves-cm = leaves { FIXED($margin, 2) } cm
tower-loose = Loose
tower-tight-bears-blocks = Tight: bears { FIXED($load, 0) } blocks
tower-keep-line = Keep to the line!
tower-there-it-goes = There it goes…
tower-most-stands-but = Most of it stands, but one fallen block ends the game.
tower-down = The tower is down.
tower-frozen-arrows-move = Frozen. The arrows move through the panel.
tower-title-to-move = { $title } to move.
tower-no-safe-block = No safe block is left. Pull one, and enjoy it.
tower-take-hold-block = Take hold of a block, and drag it along its length.
tower-choose-block-pull = Choose a block to pull.
tower-too-far-out = It is too far out to leave. Slide it the rest of the way.
tower-slide-all-way = Slide it all the way out, or let go and try another.
tower-choose-place-top = Choose its place on top, and set it down.
tower-watching = Watching
tower-move-number = move { $number }
tower-toppled-it = toppled it
tower-to-move = to move
hint-orbit = orbit
hint-zoom = zoom
hint-slide = slide
tower-let-go = let go
tower-set-down = set down
hint-take = take
tower-half-them-stand = Half of them stand, and half do not.
tower-they-agree = They agree on { $agreed } of { $tested }.
tower-test-towers = Test { $towers } towers
tower-stop-tilting = Stop tilting
tower-model-stands = Model stands
tower-model-falls = Model falls
tower-rapier-stands = Rapier stands: { $count }
tower-rapier-falls = Rapier falls: { $count }
tower-open-next-these = Open the next of these towers
tower-rapiers-tipping-angle = Rapier’s tipping angle against the model’s
tower-same = same
tower-click-open = { $gap }% from { FIXED($angle, 2) }°. Click to open it.
tower-drove-one-block = drove one block out of place, and the rest still stands
tower-moved-block-others =
    moved its block and { $others ->
        [one] { $others } other
       *[other] { $others } others
    }
tower-brought-it-down = brought it down
tower-knock-model-knows = The knock { $deed }. The model knows only where blocks are, not how fast they move.
tower-they-agree-falls = They agree: it falls. What layer { $layer } carries is { FIXED($margin, 2) } cm outside its contacts.
tower-only-rapiers-tower = { $description } Only Rapier’s tower has been knocked.
tower-model-says-stands = The model says that it stands. Rapier is watching it for three seconds.
tower-model-says-falls = The model says that it falls. Rapier is watching it for three seconds.
tower-both-stand-layer = Both stand at { FIXED($tilt, 1) }°. Layer { $layer } has { FIXED($margin, 2) } cm of margin left.
tower-both-say-stands = Both say that it stands. But tilt it: it slides long before the model tips.
tower-they-agree-tower = They agree: the tower stands.
tower-model-tipped-rapier = The model has tipped. Rapier is still making up its mind.
tower-model-says-falls-but = The model says that it falls, but it is so close to the edge that Rapier has not moved yet.
tower-stands = stands
tower-falls = falls
tower-over-80 = over 80°
tower-testing = testing…
tower-block-out = block out
tower-shifts = shifts
tower-slides = slides
tower-model = Model
tower-rapier = Rapier
tower-gap = Gap
tower-what-each-side = What each side makes of the tower
tower-verdict = Verdict
tower-rapiers-tower-fallen = Rapier’s tower has fallen once a block turns 5° or moves 2 cm.
tower-least-margin = Least margin
tower-rapiers-figure-models = Rapier’s figure is the model’s sum, done on the blocks where the simulation has them.
tower-centre-offset = Centre offset
tower-how-far-whole = How far the whole centre of mass is from the axis.
tower-gives-way-at = Gives way at
tower-rapiers-angle-comes = Rapier’s angle comes from eleven more simulations, which close in on it from both sides.
tower-not-towers-weak = That is not this tower’s weak point.
tower-here-layer-without = Here that is layer { $layer }: without them, { FIXED($angle, 2) }°.
tower-blocks-left-behind = Blocks left behind: up to 8% early
tower-model-tips-layer = The model tips a layer whole. But a tower can roll on the layer’s downhill block and leave the others behind, so they are no ballast. { $here }
tower-time-about-1 = Time: about 1% late
tower-just-past-angle = Just past its angle a tower goes very slowly, and Rapier waits only two seconds to see it.
tower-clearance-0-4 = Clearance: 0.4% early
tower-simulated-blocks-0 = Simulated blocks are 0.1 mm narrower than the model’s.
tower-friction-any-amount = Friction: any amount
tower-model-cannot-slide = The model cannot slide. A real tower does, at the arctangent of its friction.
tower-last-block-layer = That is the last block of layer { $layer }, so it has to stay.
tower-block-would-leave = That block would leave the tower. Take it out with Edit.
tower-another-block-layer = Another block of that layer is in the way.
tower-model-against-physics = Model against physics
tower-margins = Margins
tower-towers = Towers
tower-batch = Batch
tower-why-they-differ = Why they differ
tower-bars-models-margins = Bars are the model’s margins by layer, and ticks are Rapier’s.
tower-tilt-until-falls = Tilt until it falls
tower-level-table-set = Level the table, and set the blocks up again
tower-to-compare = To compare
tower-edge-where-model = At the edge, and where a model is wrong
tower-your-own = Your own
tower-add-a-layer = Add a layer
tower-remove-a-layer = Remove a layer
tower-copy-grid = Copy grid
tower-paste-grid = Paste grid
tower-play-here = Play on from here
tower-tilt = Tilt
tower-model-inline = model
tower-friction = Friction
tower-between-blocks-table = Between blocks, and on the table. Wood has about 0.4. The model ignores it.
tower-physics-lab = Physics lab
tower-arrows-panel = arrows to the panel
tower-arrows-tower = arrows to the tower
tower-paste-a-grid = paste a grid
tower-rapier-simulation = Rapier simulation
tower-weakest = Weakest
tower-badge-stands = Stands
tower-badge-block-out = Block out
tower-badge-shifts = Shifts
tower-badge-falls = Falls
tower-badge-slides = Slides
tower-standing-so-far = Standing so far
tower-whole-tower = Whole tower
tower-layer-by-layer = Layer by layer
tower-click-block-take = Click a block to take it out, or a gap to fill it
tower-nudge = Nudge
tower-click-blocks-end = Click a block’s end or side to shift it, in both towers
tower-knock = Knock
tower-click-block-strike = Click a block to strike it. Only Rapier feels that
tower-click-to = Click to
tower-full-tower = Full tower
tower-18-full-layers = 18 full layers
tower-middle-game = Middle game
tower-after-16-moves = After 16 moves
tower-end-game = End game
tower-no-safe-move = No safe move is left
tower-one-block-3 = One block, 3 cm out, carries eight layers
tower-48-side-blocks = 48 side blocks
tower-whole-tower-model = The whole-tower model calls this stable
tower-slippery = Slippery
tower-slides-long-before = It slides long before either model says that it tips
tower-under-1-cm = under 1 cm
tower-1-to-2 = 1 to 2
tower-over-2 = over 2
tower-centimetres = { $length } cm
tower-degrees = { $angle }°
tower-layer-centre-mass = Layer { $layer }: the centre of mass that it carries is { FIXED($margin, 2) } cm inside its contacts.
tower-there-no-move = There is no move: the tower is down.
tower-margin-by-layer = Margin by layer
tower-leans-tips = leans { FIXED($lean, 2) }° · tips at { FIXED($tipping_angle, 1) }°
tower-colour-each-block = Colour each block by the least margin that the tower would have without it
tower-tint-blocks = Tint blocks
tower-perfect-play-after =
    With perfect play: { $victory } after { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }.
tower-minimax-both-players = By minimax. Both players’ safe moves count, until the loser has none.
tower-layer-slot = layer { $layer } slot { $slot }
tower-then-list = Then { $list }
tower-line-ai-expects = The line that the AI expects after the selected move.
tower-half-pulled = Half-pulled

## Rules, formats and AIs

tower-greedy-margin = Margin
    .inline = margin
    .help = 10 × the least margin in centimetres, with the block out and not yet placed.
tower-greedy-offset = Balance
    .inline = balance
    .help = −1 for each centimetre that the centre of mass is off the axis, in x and in z.
tower-greedy-layer = Low block
    .inline = low block
    .help = −0.05 for each layer under the block.
tower-leaves-margin-cm = leaves a margin of { FIXED($margin, 2) } cm
tower-leaves-one-side = leaves one side block under the tower
tower-empties-its-layer = empties its layer
tower-term-margin = Margin
    .inline = margin
    .help = The least margin after the move, in centimetres.
tower-term-risk = Risk of a fall
    .inline = its risk of a fall
    .help = In hands-on play, a point for each percent of the time that a shaky hand would bring the tower down with this block, as a trained network judges.
tower-term-tilt = Tipping angle
    .inline = tipping angle
    .help = 0.2 for each degree that the table could tilt after the move.
tower-term-outcome = Perfect play
    .inline = perfect play
    .help = +100 if minimax finds that the move wins against any replies, and −100 if it loses to the best.
tower-term-odds = Odds otherwise
    .inline = odds otherwise
    .help = Without a forced win: the percentage of played-out games that someone else loses. Their players pull any safe block, and look three moves ahead at the end.
tower-term-room = Moves left
    .inline = moves left
    .help = 10 for each safe move that the tower can still give.
tower-leaves-room-more =
    leaves room for { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }
tower-wins-force-moves =
    wins by force in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
tower-loses-perfect-play = loses to perfect play, but beats imperfect players { FIXED($percent, 0) }% of the time
tower-survives-played-out = survives { FIXED($percent, 0) }% of played-out games
tower-empty-expected = the tower is empty; expected lines of three from # and ., or a JSON object with `layers`
tower-position-larger-than = the position is larger than the limit of 1 MiB
tower-not-slot-expected = { $letter } is not a slot; expected # for a block or . for a gap
tower-expected-3-slots = expected 3 slots in the layer, found { $found }
tower-layer-empty-layers = layer { $layer } is empty, so the layers above it would float; expected a block in it
tower-too-tall = the tower is too tall; expected at most { $max_layers } layers
tower-place = Layer { $layer }, slot { $slot }
    .subject = Layer { $layer } slot { $slot }
tower-rapier-gives-way = Rapier gives way at { FIXED($degrees, 1) }°, and the model at { FIXED($predicted, 1) }°.
tower-rapiers-tower-falls = Rapier’s tower falls on a level table, and the model’s holds up to { FIXED($predicted, 1) }°.
tower-they-agree-model = They agree: the model tips at { FIXED($predicted, 1) }°, and Rapier at { FIXED($degrees, 1) }°.
tower-rapier-began-slide = Rapier began to slide at { FIXED($degrees, 1) }°. Friction holds up to { FIXED($sliding, 1) }°, and the model, which tips at { FIXED($predicted, 1) }°, has no friction in it.
tower-angle-top-tip = { $both } At that angle the top can tip over a single block of layer { $layer }. The model counts on the whole layer’s weight to hold it back.
tower-they-differ-whole = They differ: the whole-tower model looks only at the base, and layer { $layer } is weaker.
tower-they-differ = They differ: { $both }
tower-expected-numbers-under = expected numbers under 100,000
tower-expected-position-unit = expected a position and a unit quaternion for each block
tower-outcome-does-not = the outcome does not fit the move
tower-title = Tower
    .inline = the tower
tower-another-players-turn = it is another player’s turn
tower-turn-number = turn { $number }
tower-turn-block-never = in turn { $number }, the block is never set down
tower-bad-players = the tower takes 1 to 4 players, not { $players }
tower-no-game-start = no game can start here: { $cause }
tower-layer-tower = layer by layer, this tower does not stand
tower-neither-top-layer = neither the top layer nor the one under it is complete
tower-game-tower-could = a game from this tower could grow past { $max_layers } layers
tower-there-no-block = there is no block there
tower-block-must-come = a block must come from below the highest complete layer, which is layer { $layer }
tower-slot-top-not = that slot on top is not free
tower-finish-moving-block = finish moving the block in hand first
tower-game-over = the game is over
tower-tallest-far = Your tallest so far
tower-best-layers =
    Your best is { $best ->
        [one] { $best } layer
       *[other] { $best } layers
    }
tower-best-layers-layers = Best { $layers } layers
tower-moves-before-fall = Moves before the fall
tower-against = { $all } against { $next }
tower-unfinished = unfinished
tower-player-brought-it-down = { $player } brought it down
tower-moves-inline =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
tower-hands = Tower, hands-on: { $players }
tower-tower-strategy = Tower, strategy: { $players }
tower-layers-takes = `tower.layers` takes 2 to 30, not { $layers }
tower-seats-takes = `tower.seats` takes 2 to 4 players, not { $seats }
tower-expected-layer-slot = expected a layer, a slot and two distances, such as 3_1_0.75_0

## The coach

tower-brings-tower-down = brings the tower down
tower-find-winning-pull = Find the winning pull.
tower-take-middle-block = Take a middle block.
tower-take-side-block = Take a side block.
tower-full-layer-gives = A full layer gives one block from the middle, or two from the sides. Count them.
tower-find-winning-pull-leave = Find the winning pull, and leave your opponent no safe block
tower-solved-opponent-no = Solved. The next pull brings the tower down, so you win.
tower-would-bring-tower = Choose a block that the tower can spare.
tower-after-pull-opponent = After that pull, your opponent can force a win.
tower-pull-does-not-fit = a pull’s blocks, places and poses do not fit together
tower-chance-duel = { $left } · chance to win · { $right }
tower-chance = { $player } · chance not to topple it
tower-risk = { $percent }% risk of a fall
tower-risk-by-block = Blocks, by the risk of a fall
tower-risk-low = under 10%
tower-risk-some = under 25%
tower-risk-high = under 50%
tower-risk-grave = more
tower-colour-by-risk = Colour each block by how often a shaky hand would bring the tower down with it, as a trained network judges

tower-term-habit = Habit
    .inline = its habit
    .help = How much a rival likes this kind of block. It decides until the rival can count to the end.

## Drills and themes

tower-goal-spare = Pull a block that the tower can spare
tower-theme-close = Close a layer
tower-theme-open = Open a layer
tower-theme-wait = Waiting move

## Rivals

tower-style-dot = Always takes a middle block, and never counts.
tower-style-clover = Works up from the bottom, and counts only the last few pulls.
tower-style-bramble = Takes side blocks, and starts to count near the end.
tower-style-juniper = Paws at the highest block, but counts the ending well.
tower-style-marlow = Takes middle blocks, and counts a long way.
tower-style-inka = Takes side blocks, and has counted the game out long before it ends.
