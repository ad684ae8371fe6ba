# The lessons of assets/lessons.json, by their ids.

lesson-pairs-controls = Move, turn and drop
    .summary = Four of a colour clear
lesson-pairs-controls-1 = Four cells of one colour clear when they touch. Move the pair over to the reds, and drop it. Nothing falls until you drop it here, but in a game it does.
lesson-pairs-controls-2 = A pair turns round its first half. Turn this one flat, so that each half meets its own colour.
lesson-pairs-controls-3 = Grey nuisance forms no groups. It goes only when a group clears beside it.

lesson-pairs-chains = Your first chain
    .summary = One clear sets off the next
lesson-pairs-chains-1 = When a group clears, what was above it falls. If that makes another group, you have a chain. Clear the reds, and watch the blue on top of them.
lesson-pairs-chains-2 = Now build it yourself. Put a blue where it will fall when the reds go, without letting it touch the other blues. Then fire.

lesson-pairs-stairs = Stairs
    .summary = The simplest way to a long chain
lesson-pairs-stairs-1 = In stairs, each column has three of one colour, and the fourth waits on top of its neighbour. One clear runs down the whole row. The cell that starts it is the trigger.
lesson-pairs-stairs-2 = These stairs will run from right to left. Put the fourth red and the fourth green where each will fall beside its own column.
lesson-pairs-stairs-3 = Finish these stairs and fire them. Keep the side of the blues open, as the trigger goes there.

lesson-pairs-sandwich = Sandwich
    .summary = Links that close up from above
lesson-pairs-sandwich-1 = In a sandwich, a cell of the next colour parts each column. When that cell clears, the column closes up. The trigger must reach the blue inside the greens.
lesson-pairs-sandwich-2 = Build one. First lay the fillings, each over the colour to its left. Then cover each with the colour of its own column.

lesson-pairs-gtr = GTR
    .summary = The corner that most experts open with
lesson-pairs-gtr-1 = GTR folds two colours into a corner. Its trigger is high on the wall, so a second floor of links can lead down to it. Clear the reds, and the greens close up.
lesson-pairs-gtr-2 = Build it. The reds make an L on the two greens. One green goes in the bend of the L, and one on the yellow.
lesson-pairs-gtr-3 = The chain goes on along the floor, in what is called the tail. Add a fourth yellow that falls into place when the greens go. Then fire.

lesson-pairs-ai = How the AI decides
    .summary = From one move ahead to a beam search
lesson-pairs-ai-1 = Greedy tries each place for the pair, and adds up a few terms. Point at its moves to see them on the field. It fires whatever it can, so it never builds a long chain.
lesson-pairs-ai-2 = Easy looks three pairs ahead with a beam search. After each pair it keeps only the 8 most promising fields. Chain ready is the longest chain that a few more cells would fire.
lesson-pairs-ai-3 = Master keeps 96 fields for 16 pairs while the board is low, and a trained network chooses them. It cannot see that far, so it guesses six futures and takes the mean. Chain outlook is the best that it found after each move.
lesson-pairs-ai-4 = Play a few moves, its choice or your own, and watch the outlook. Tune weights multiplies a term, and ranks the moves again.

lesson-capsules-controls = Move, turn and drop
    .summary = Four in a line clear
lesson-capsules-controls-1 = Four of one colour in a line clear, and viruses count as their colour. Move the capsule over the reds, turn it upright, and drop it.
lesson-capsules-controls-2 = Two turns swap the halves. Give each column its own colour.
lesson-capsules-controls-3 = Rows clear as well as columns. Fill the gap.

lesson-capsules-falling = Falling halves
    .summary = Two lines from one capsule
lesson-capsules-falling-1 = Viruses never fall, but a half does when its partner clears. Let the blue half hang over the edge.
lesson-capsules-falling-2 = The first capsule does not have to clear. Set the reds up with it, and think where each spare half will land.

lesson-capsules-digging = Digging
    .summary = Reach a virus under other colours
lesson-capsules-digging-1 = Halves of another colour bury a virus. Clear them first, as each capsule that you pile on top costs more later.
lesson-capsules-digging-2 = A buried virus can still be reached from the side. Build along its row.

lesson-capsules-ai = How the AI decides
    .summary = Expectimax over the capsules to come
lesson-capsules-ai-1 = Greedy scores only the capsule in hand: the viruses that it clears, and the colours that it touches. Point at its moves to see them in the bottle.
lesson-capsules-ai-2 = Normal also places the next capsule, and counts the work that is left. Digging is how few halves the viruses still need. Clutter is what must be cleared away later.
lesson-capsules-ai-3 = Beyond the next capsule, Master cannot know what comes. It finds the best move for every capsule that could, and takes the mean. That is expectimax.
lesson-capsules-ai-4 = Play a few moves, its choice or your own. A move that clears nothing often ranks first, as it makes the next ones easier.

lesson-tower-safe = Safe blocks
    .summary = What a layer can spare
lesson-tower-safe-1 = A layer carries the tower on its middle block, or on both of its sides. Whoever has no safe block left loses. Only one block here can be spared.
lesson-tower-safe-2 = A full layer gives two side blocks, or only its middle one. The top layer gives none. Leave your opponent nothing.

lesson-tower-counting = Counting moves
    .summary = Why the game is decided by parity
lesson-tower-counting-1 = Every third block completes a layer on top, which frees the one under it. Here your first pull does that. Count what each choice leaves.
lesson-tower-counting-2 = Now a whole game of four layers. With each full layer you choose between one pull and two, and so decide who runs out.

lesson-tower-ai = How the AI decides
    .summary = Balance, rollouts and perfect play
lesson-tower-ai-1 = Greedy knows only balance. It takes the block that leaves the tower steadiest, and never counts moves. Point at its moves to see them on the tower.
lesson-tower-ai-2 = Normal plays each kind of pull out to the end 60 times, with random safe moves, and counts its wins. That is Monte Carlo. It sees a forced result only ten moves ahead.
lesson-tower-ai-3 = Master sees that only three numbers matter: the full layers, the layers of two, and the blocks on top. So few positions are left that minimax solves them all.
lesson-tower-ai-4 = Play some pulls, for both sides. When Perfect play is −100 for every move, it picks the one that an imperfect player is most likely to get wrong.

lesson-autochess-shop = Stars and interest
    .summary = What gold is for
lesson-autochess-shop-1 = Each round you buy units from a shop of five. Three copies of a unit merge into one of two stars, which is much stronger and takes one slot.
lesson-autochess-shop-2 = Every 10 gold that you hold earns 1 more each round, up to 5. Units sell for what they cost, so spare ones can lift you to the next ten.

lesson-autochess-traits = Traits
    .summary = A team is more than its units
lesson-autochess-traits-1 = A unit’s base power is 10 for each gold that it costs. Enough units of one trait raise the whole team by a percentage. These three cost the same, so let the traits decide.
lesson-autochess-traits-2 = One unit can complete two traits at once. Bonuses add up.
lesson-autochess-traits-3 = A higher threshold can be worth more than a dearer unit. Plan both picks before you make the first.

lesson-autochess-ai = How the AI decides
    .summary = Every choice priced in gold
lesson-autochess-ai-1 = Greedy buys any copy of what it holds, and whatever raises the power formula. It spends on experience only what it has over 50 gold.
lesson-autochess-ai-2 = Easy prices each choice in gold, against saving. Power is what a stronger team is worth now. Economy is the gold spent and the interest lost.
lesson-autochess-ai-3 = Master judges a team by an estimate fitted to simulated fights. Health is what it saves in the next duels. Flexibility counts copies towards a star, by what the others have left in the pool.
lesson-autochess-ai-4 = Buy or sell, and watch the prices change. It takes the best choice again and again, until none beats saving.
