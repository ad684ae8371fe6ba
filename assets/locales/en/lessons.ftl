# The lessons of assets/lessons.json, by their ids.

lesson-pairs-controls = Move, turn and drop
    .summary = Join four cells of one colour, and they vanish.
lesson-pairs-controls-1 = Four cells of one colour clear when they touch. Move the pair over to the reds, and drop it. Nothing falls until you drop it here, but in a game it does.
lesson-pairs-controls-2 = A pair can lie flat or stand upright, either way round. Turn this one flat, so that each half meets its own colour.
lesson-pairs-controls-3 = Grey nuisance forms no groups. It goes only when a group clears beside it.

lesson-pairs-chains = Your first chain
    .summary = One clear sets off the next.
lesson-pairs-chains-1 = When a group clears, what was above it falls. If that makes another group, you have a chain, and each clear is one link of it. To fire a chain is to start it. Clear the reds, and watch the blue on top of them.
lesson-pairs-chains-2 = Now build it yourself. Put a blue where it will fall when the reds go, without letting it touch the other blues. Then fire.

lesson-pairs-stairs = Stairs
    .summary = The simplest way to a long chain.
lesson-pairs-stairs-1 = In stairs, each column has three of one colour, and the fourth waits on top of its neighbour. One clear runs down the whole row. The cell that starts it is the trigger.
lesson-pairs-stairs-2 = These stairs will run from right to left. Put the fourth red and the fourth green where each will fall beside its own column.
lesson-pairs-stairs-3 = Finish these stairs and fire them. Keep the side of the blues open, as the trigger goes there.

lesson-pairs-sandwich = Sandwich
    .summary = Links that close up from above.
lesson-pairs-sandwich-1 = In a sandwich, each column is split by one cell of its neighbour’s colour: the filling. When the filling clears, the column closes up into four. The trigger must reach the blue inside the greens.
lesson-pairs-sandwich-2 = Build one. First give each column its filling: a cell of the colour of the column on its right. Then cover each filling with its own column’s colour.

lesson-pairs-gtr = GTR
    .summary = The corner that most experts open with.
lesson-pairs-gtr-1 = GTR is the name that players give to this form. It folds two colours into a corner. Its trigger is high on the wall, so a second floor of links can lead down to it. Clear the reds, and the greens close up.
lesson-pairs-gtr-2 = Build it. The reds make an L on the two greens. One green goes in the bend of the L, and one on the yellow.
lesson-pairs-gtr-3 = The chain goes on along the floor, in what is called the tail. Add a fourth yellow that falls into place when the greens go. Then fire.

lesson-pairs-ai = How the AI decides
    .summary = From one move ahead to a beam search.
lesson-pairs-ai-1 = Greedy tries each place for the pair, and adds up a few terms. Point at its moves to see them on the field. It fires whatever it can, so it never builds a long chain.
lesson-pairs-ai-2 = Easy looks three pairs ahead with a beam search. After each pair it keeps only the 8 most promising fields. Chain ready is the longest chain that a few more cells would fire.
lesson-pairs-ai-3 = Master keeps 96 fields for 16 pairs while the board is low, and a trained network chooses them. It cannot see that far, so it guesses six futures and takes the mean. Chain outlook is the best that it found after each move.
lesson-pairs-ai-4 = Play a few moves, its choice or your own, and watch the outlook. Tune weights multiplies a term, and ranks the moves again.

lesson-capsules-controls = Move, turn and drop
    .summary = Line up four of one colour to clear them.
lesson-capsules-controls-1 = Four of one colour in a line clear, and viruses count as their colour. Move the capsule over the reds, turn it upright, and drop it.
lesson-capsules-controls-2 = Two turns swap the halves. Give each column its own colour.
lesson-capsules-controls-3 = Rows clear as well as columns. Fill the gap.

lesson-capsules-falling = Falling halves
    .summary = Two lines from one capsule.
lesson-capsules-falling-1 = Viruses never fall, but a half does when its partner clears. Let the blue half hang over the edge.
lesson-capsules-falling-2 = The first capsule does not have to clear. Set the reds up with it, and think where each spare half will land.

lesson-capsules-digging = Digging
    .summary = Reach a virus under other colours.
lesson-capsules-digging-1 = Halves of another colour bury a virus. Clear them first, as each capsule that you pile on top costs more later.
lesson-capsules-digging-2 = A buried virus can still be reached from the side. Build along its row.

lesson-capsules-ai = How the AI decides
    .summary = Expectimax over the capsules to come.
lesson-capsules-ai-1 = Greedy scores only the capsule in hand: the viruses that it clears, and the colours that it touches. Point at its moves to see them in the bottle.
lesson-capsules-ai-2 = Normal also places the next capsule, and counts the work that is left. Digging is how few halves the viruses still need. Clutter is what must be cleared away later.
lesson-capsules-ai-3 = Beyond the next capsule, Master cannot know what comes. It finds the best move for every capsule that could, and takes the mean. That is expectimax.
lesson-capsules-ai-4 = Play a few moves, its choice or your own. A move that clears nothing often ranks first, as it makes the next ones easier.

lesson-tower-safe = Safe blocks
    .summary = What a layer can spare.
lesson-tower-safe-1 = A layer carries the tower on its middle block, or on both of its sides. Whoever has no safe block left loses. Only one block here can be spared.
lesson-tower-safe-2 = A full layer gives two side blocks, or only its middle one. The top layer gives none. Leave your opponent nothing.

lesson-tower-counting = Counting moves
    .summary = Why the game is decided by parity.
lesson-tower-counting-1 = Every third block completes a layer on top, which frees the one under it. Here your first pull does that. Count what each choice leaves.
lesson-tower-counting-2 = Now a whole game of four layers. With each full layer you choose between one pull and two, and so decide who runs out.

lesson-tower-ai = How the AI decides
    .summary = Balance, rollouts and perfect play.
lesson-tower-ai-1 = Greedy knows only balance. It takes the block that leaves the tower steadiest, and never counts moves. Point at its moves to see them on the tower.
lesson-tower-ai-2 = Normal plays each kind of pull out to the end 60 times, with random safe moves, and counts its wins. That is Monte Carlo. It sees a forced result only ten moves ahead.
lesson-tower-ai-3 = Master sees that only three numbers matter: the full layers, the layers of two, and the blocks on top. So few positions are left that minimax solves them all.
lesson-tower-ai-4 = Play some pulls, for both sides. When Perfect play is −100 for every move, it picks the one that an imperfect player is most likely to get wrong.

lesson-autochess-shop = Stars and interest
    .summary = What gold is for.
lesson-autochess-shop-1 = Each round you buy units from a shop of five. Three copies of a unit merge into one of two stars, which is much stronger and takes one slot.
lesson-autochess-shop-2 = Every 10 gold that you hold earns 1 more each round, up to 5. Units sell for what they cost, so spare ones can lift you to the next ten.

lesson-autochess-traits = Traits
    .summary = A team is more than its units.
lesson-autochess-traits-1 = A unit’s base power is 10 for each gold that it costs. Enough units of one trait raise the whole team by a percentage. These three cost the same, so let the traits decide.
lesson-autochess-traits-2 = One unit can complete two traits at once. Bonuses add up.
lesson-autochess-traits-3 = A higher threshold can be worth more than a dearer unit. Plan both picks before you make the first.

lesson-autochess-ai = How the AI decides
    .summary = Every choice priced in gold.
lesson-autochess-ai-1 = Greedy buys any copy of what it holds, and whatever raises the power formula. It spends on experience only what it has over 50 gold.
lesson-autochess-ai-2 = Easy prices each choice in gold, against saving. Power is what a stronger team is worth now. Economy is the gold spent and the interest lost.
lesson-autochess-ai-3 = Master judges a team by an estimate fitted to simulated fights. Health is what it saves in the next duels. Flexibility counts copies towards a star, by what the others have left in the pool.
lesson-autochess-ai-4 = Buy or sell, and watch the prices change. It takes the best choice again and again, until none beats saving.

lesson-pairs-empty = From an empty field
    .summary = Build three stairs from nothing, by an outline.
lesson-pairs-empty-1 = The outline shows where a chain goes. Places with one number take one colour, and neighbouring numbers must differ. Any colour may start a column. Lay these pairs flat by the left wall, so that each column keeps to its colour.
lesson-pairs-empty-2 = Stop each column at three, as a fourth would clear it. Mind which way round the pair lies. Then a pair of one colour can start the third column, upright.
lesson-pairs-empty-3 = A column’s fourth cell waits on top of its right-hand neighbour. One upright pair can finish a column and put that cell on it.
lesson-pairs-empty-4 = One red is still lacking, on top of the greens. The yellow is no use, so let it ride on top of the red.
lesson-pairs-empty-5 = The stairs are ready. Drop a fourth blue beside the blues, and the greens and the reds follow.

lesson-pairs-spare = Spare colours
    .summary = Where to put a pair that your chain cannot use.
lesson-pairs-spare-1 = A blue beside the blues would fire this chain, so that side must stay free. Put spare cells on top of finished stairs, or far from the trigger.
lesson-pairs-spare-2 = A spare cell must not join three of its own colour, or they clear too soon. Nor may it wall the trigger in. The top of a finished stair is safe.
lesson-pairs-spare-3 = Often only one half is of use. Give that half its place, and turn the pair so that the other falls outside the outline.

lesson-pairs-five = Five links
    .summary = Two more stairs, and a chain that wins rounds.
lesson-pairs-five-1 = Stairs grow at the trigger’s end. Build a fourth column beside the blues, and put the fourth blue on top of it.
lesson-pairs-five-2 = The fifth column can be any colour but yellow, so these yellows are of no use. Put them on top of a finished stair. Then start the fifth column with the greens.
lesson-pairs-five-3 = Finish the fifth column, with the fourth yellow on top. Keep the last column low, as the trigger goes there.
lesson-pairs-five-4 = Now fire. Five links send 69 nuisance, which is nearly a whole field.

lesson-pairs-tail = Tails
    .summary = Add links at the far end of a chain.
lesson-pairs-tail-1 = A chain can grow where it ends, and leave its trigger alone. The yellows clear last here. Put the blue on top of them, to fall beside the other three blues, and let the green ride on it.
lesson-pairs-tail-2 = Fire it from the wall, and watch the tail run along the floor.

lesson-pairs-transition = Transitions
    .summary = Turn the chain round, and start a second floor.
lesson-pairs-transition-1 = When the floor is full, build above it. Put a blue on the red trigger, and the fourth red on that blue. Then make the blues three. When they clear, the red falls and fires the floor.
lesson-pairs-transition-2 = The blues are now the trigger. A second floor can go on from them, back towards the right wall. Fire it.

lesson-pairs-digging = Digging
    .summary = Get back to a chain that nuisance has covered.
lesson-pairs-digging-1 = Nuisance goes when a group clears beside it. Make a group that touches all of it.
lesson-pairs-digging-2 = The greens are the trigger, and nuisance walls them in. Clear the yellows to open the way, and then fire.

lesson-pairs-counter = Counters
    .summary = Answer an attack before it falls.
lesson-pairs-counter-1 = The tray over your field shows nuisance on its way. A chain that you fire first cancels it: three links cancel 14, four 32 and five 69.
lesson-pairs-counter-2 = Nuisance waits until the attacking chain ends, so there is often time for a pair or two. Three links are too few here. Add one, and then fire.

lesson-pairs-watch = The other field
    .summary = Fire when they cannot answer.
lesson-pairs-watch-1 = Glance across before you fire. This opponent has two free rows and no chain, so even three links end the round.
lesson-pairs-watch-2 = This one has five links ready. They would cancel your three, and send the rest back. Keep your chain, and use the pair to build on.

lesson-capsules-order = Where to start
    .summary = Match colours, and clear from the top down.
lesson-capsules-order-1 = A wrong colour on a virus takes three more halves to clear away. So look for two neighbouring columns that have your capsule’s colours on top.
lesson-capsules-order-2 = High viruses have the least room over them, and those in the middle block the neck. Clear them first.

lesson-capsules-combos = Combos
    .summary = Two lines with one capsule save time, and attack.
lesson-capsules-combos-1 = Two lines that clear from one capsule are a combo. In a match, it drops two halves into the other bottle.
lesson-capsules-combos-2 = Look at the next capsule. Leave two columns that each lack one half, side by side, and it clears both.

lesson-autochess-items = Items
    .summary = An item does nothing until it is worn.
lesson-autochess-items-1 = Items drop from creeps. A Blade adds to attacks, so it suits the unit that deals most damage. Selling a unit gives its items back, so there is no reason to wait.
lesson-autochess-items-2 = Armour and health suit the unit that takes the blows. Two parts on one unit join into a stronger item.

lesson-autochess-places = Positioning
    .summary = Tough units in front, and damage behind.
lesson-autochess-places-1 = Enemies attack whoever is nearest. Flint is an archer, who deals most of your damage and cannot take much. Move Flint behind the others.
lesson-autochess-places-2 = Burrow is a tank, and is no use at the back. Move Burrow to the front row, to take the first blows.

## Drills. `summary` is for the path, and `how` stands beside each position.

drill-pairs-clear = Clear four
    .summary = Spot the group that your pair can finish.
    .how = Four of a colour clear when they touch, in any shape. Look for two or three of a colour that your pair has.

drill-pairs-join = Join colours
    .summary = Put each half against its own colour.
    .how = Groups of two and three become links. Turn the pair until both halves touch their own colours.

drill-pairs-trigger = Find the trigger
    .summary = Start a chain at its first link.
    .how = The trigger is the group that has another colour’s fourth cell on top, and none of its own waiting elsewhere.

drill-pairs-two-links = Two links
    .summary = Build a 2-chain, and fire it.
    .how = Put the fourth cell of one colour on top of the other, where it will fall beside its own. Then clear what is under it.

drill-pairs-three = Stop at three
    .summary = Keep a chain’s groups from clearing too soon.
    .how = Every column of three clears if a fourth touches it. Find a place where neither half does.

drill-pairs-link = Add a link
    .summary = Make a chain one link longer.
    .how = Look for a colour that lacks a cell, or whose fourth cell is not yet waiting on its neighbour.

drill-pairs-spare = Keep the trigger
    .summary = Place spare pairs without spoiling your chain.
    .how = Find the trigger first, and leave a free place beside it. The top of a finished stair is usually safe.

drill-pairs-stairs = Finish the stairs
    .summary = Three pairs to finish some stairs, and fire them.
    .how = Each colour needs four cells: some in its column, and the rest on top of its neighbour. The trigger comes last.

drill-pairs-outline = Fill the outline
    .summary = Use whatever pairs come, as you must in a game.
    .how = Places with one number take one colour. A half that fits nowhere goes on top of a finished column, or low in the last one.

drill-pairs-five = Finish five links
    .summary = Three pairs to finish a 5-chain, and fire it.
    .how = Count each colour: three in its column, and one on top of its neighbour. Fill the gaps, and fire last.

drill-pairs-room = Make room
    .summary = Keep the way in open when the field is full.
    .how = Pairs come in at the top of the third column. Clear a group that takes cells out of it.

drill-pairs-sandwich = Finish the sandwich
    .summary = Three pairs to finish a sandwich, and fire it.
    .how = Each column is parted by a cell of its neighbour’s colour, with one of its own on top.

drill-pairs-gtr = Finish the GTR
    .summary = Three pairs to finish a GTR and its tail.
    .how = One colour makes an L at the wall, over two of another. The tail runs along the floor. Fire from the wall.

drill-pairs-tail = Add a tail
    .summary = Lengthen a chain at its far end.
    .how = Follow the chain to its last link. What could fall when that clears, and where would it land?

drill-pairs-transition = Turn the corner
    .summary = Lead a second floor down into a GTR.
    .how = The GTR’s fourth cell waits at the wall, on top of another colour. Clear that colour to let it down.

drill-pairs-dig = Dig out
    .summary = Clear nuisance with a group beside it.
    .how = Find a group that your pair can finish, and that touches every grey cell.

drill-pairs-counter = Counter in time
    .summary = Cancel an attack with the pairs that you have left.
    .how = The nuisance falls after your last pair. Only your whole chain is enough to cancel it.

drill-pairs-watch = Fire or wait
    .summary = Let the other field decide.
    .how = Fire if your chain would fill their field. If they have a longer one ready, keep yours and clear nothing.

drill-capsules-clear = Spot the clear
    .summary = Find the line that your capsule finishes.
    .how = Four of a colour in a row or a column clear, and viruses count. A half can also fall into place.

drill-capsules-match = Match both halves
    .summary = Make both halves count.
    .how = Look for two neighbouring columns with your capsule’s colours on top, or a row that a half can join.

drill-capsules-open = Keep viruses open
    .summary = Put no wrong colour over a virus.
    .how = Use a column whose top virus has the half’s colour, or one that is covered already.

drill-capsules-preview = Use the next capsule
    .summary = Set up with one capsule, and clear with the next.
    .how = See which colours come next. Bring a virus of one of them within a half or two of a line.

drill-capsules-dig = Dig a virus out
    .summary = Clear what lies on a virus.
    .how = Look for a virus under another colour, and finish a line of that colour.

drill-capsules-combo = Find the combo
    .summary = Two lines from one capsule.
    .how = Both halves can finish a line, or one can clear and let the other fall into a second.

drill-capsules-plan-combo = Set up a combo
    .summary = Hold a clear back, to make it two.
    .how = Use the first capsule to leave two lines that the second can finish together.

drill-capsules-finish = The last viruses
    .summary = End a level in as few capsules as you can.
    .how = Work out what each half will do once its partner clears. Falling halves finish most of these.

drill-capsules-top = Level 20 openings
    .summary = Clear a virus with almost no room.
    .how = There is no room for columns here, so use rows, and the next capsule.

drill-tower-bearing = Bearing blocks
    .summary = Tell a spare block from one that carries the tower.
    .how = A layer stands on its middle block, or on both of its sides.

drill-tower-last = The last pull
    .summary = Leave your opponent no safe block.
    .how = A full layer gives two pulls if you take a side, and one if you take its middle.

drill-tower-two = Count to three
    .summary = Win two pulls from the end.
    .how = Count the safe pulls that each choice leaves, and leave an even number. A layer that is completed on top frees the one under it.

drill-tower-three = Count to five
    .summary = Win three pulls from the end.
    .how = Leave an even number of pulls. Whoever opens a full layer chooses whether it gives one or two.

drill-tower-long = The long count
    .summary = Win four pulls from the end.
    .how = Count the full layers, the layers of two, and the blocks on top. Nothing else matters.

drill-autochess-slots = Fill every slot
    .summary = Never fight with an empty slot.
    .how = Your level is how many units can fight. Field one from the bench, or buy one.

drill-autochess-stars = Finish a star
    .summary = Spot the third copy in the shop.
    .how = You have gold for one purchase. Which unit do you hold two of?

drill-autochess-interest = Reach the next ten
    .summary = Sell a spare unit for interest.
    .how = Each 10 gold that you hold earns 1 a round. Sell a unit that is neither fielded nor a copy.

drill-autochess-traits = Complete a trait
    .summary = Pick the unit that makes the team strongest.
    .how = Count each trait. A unit that reaches a threshold is often worth more than a dearer one.

drill-autochess-items = Wear your items
    .summary = Leave no item lying about.
    .how = Attack, speed and spells suit whoever deals damage. Armour and health suit whoever stands in front.

drill-autochess-places = Line up
    .summary = Put a scattered team in order.
    .how = Tanks go in the front row, and archers and mages behind everyone else. Point at a unit to see its role.
