# The coach's words for the tower. An effect follows the name of a move, and a note stands beside the blocks that it marks.

## Moves

tower-name-middle = The middle block of layer { $layer }
tower-name-side = A side block of layer { $layer }
tower-closes-layer = leaves its layer with nothing more to give
tower-leaves-other-side = leaves its layer one more side block to give
tower-takes-last-side = takes the last block that its layer can give
tower-leaves-even =
    { $pulls ->
        [0] leaves your opponent no safe pull
       *[other] leaves { $pulls } safe pulls with best play, an even number, so you get the last one
    }
tower-leaves-odd =
    { $pulls ->
        [1] leaves one safe pull with best play, and your opponent gets it
       *[other] leaves { $pulls } safe pulls with best play, an odd number, so your opponent gets the last one
    }
tower-opponent-miscounted = The count was against you, but your opponent took the wrong block.

## Faults

idea-bearing-block = You pulled a bearing block
    .rule = A layer stands on its middle block, or on both of its sides. Never leave it with one side alone.
    .aim = pull only spare blocks
tower-leaves-no-support =
    { $blocks ->
        [0] takes the last block of its layer
       *[other] leaves its layer on one side block
    }, so the tower falls
tower-leaves-layer-sound = leaves its layer able to carry the tower
tower-note-cannot-carry = This cannot carry it
idea-took-the-middle = You took the middle where a side won
    .rule = A full layer gives one pull if you take its middle, and two if you take a side. Choose so that an even number is left after yours.
    .aim = count the pulls
idea-took-a-side = You took a side where the middle won
    .rule = A full layer gives two pulls if you take a side, and one if you take its middle. Choose so that an even number is left after yours.
    .aim = count the pulls
idea-took-the-wrong-side = You took a side from the wrong layer
    .rule = Whoever opens a full layer chooses whether it gives one pull or two. Keep that choice for when it leaves an even number after yours.
    .aim = count the pulls
idea-short-count = You made the count easy
    .rule = When the count is against you, keep as many pulls in the tower as you can. Your opponent then has more chances to slip.
    .aim = draw a lost game out
tower-draws-out = leaves { $pulls } for your opponent to count
idea-closed-layer = You took a middle block
    .rule = A layer gives both of its sides, or only its middle. To build high, take the sides.
    .aim = take the sides
tower-note-both-stay = These must stay
idea-leaning-side = You weakened the leaning side
    .rule = Look at which way the weight above a layer leans. Leave the block under it, and take from the other side.
    .aim = mind the lean
tower-undercuts-lean = takes the side that the weight above leans to by { $lean } mm, at a { $percent }% risk of a fall
idea-shaky-pull = You took a risky block
    .rule = Some blocks that the tower can spare are still hard to move. Choose one with weight on its layer and a firm base under it.
    .aim = pick a steady block
tower-risks-fall = has a { $percent }% risk of a fall in a shaky hand

## Things done well

idea-left-losing-count = You kept the last pull for yourself
    .rule = Leave an even number of safe pulls after yours, and your opponent runs out first.
