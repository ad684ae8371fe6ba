# The coach's words for pairs. An effect follows the name of a move, and a note stands beside the cells that it marks.

## Moves

pairs-colour =
    { $colour ->
       *[red] red
        [green] green
        [blue] blue
        [yellow] yellow
        [purple] purple
    }
pairs-fires-chain = fires { $chain }
pairs-no-chain-ready = has no chain ready yet
pairs-fires-with-pairs =
    { $links ->
        [1] clears a group
       *[other] fires { $chain }
    }{ $pairs ->
        [0] {""}
        [1] {" "}with the next pair
       *[other] {" "}with the next two pairs
    }
pairs-note-trigger =
    { $missing ->
        [1] One { pairs-colour } fires
        [2] Two { pairs-colour }s fire
       *[other] Three { pairs-colour }s fire
    } { $links } links
pairs-note-links =
    { $links ->
        [1] One link
       *[other] { $links } links
    }
pairs-your-chain-sent = Your { $links }-chain sent { $nuisance } nuisance.
pairs-their-chain-sent =
    Your opponent’s chain sent { $nuisance } nuisance, and you had { $ready ->
        [0] no chain
       *[other] { $ready } links
    } ready to answer it.
pairs-nuisance-fell =
    { $nuisance } nuisance was on its way, and you had { $ready ->
        [0] no chain ready to cancel it
       *[other] not fired your { $ready } links
    }.

## Faults

idea-crowded-third-column = You crowded the third column
    .rule = Pairs come in at the top of the third column, and the game ends when it fills. Build at the sides, so that it never gets near the top.
    .aim = keep the third column low
pairs-fills-third-column = fills the third column, which ends the game
pairs-leaves-way-in = leaves the way in free
pairs-raises-third-column =
    raises the third column to { $rows ->
        [one] one row
       *[other] { $rows } rows
    } from the top
pairs-keeps-third-column = keeps { $rows } rows free there
pairs-note-come-in-above = Pairs come in above
idea-missed-counter = You missed a counter
    .rule = Your chain cancels nuisance that is on its way to you. When the tray over your field fills, fire before it falls.
    .aim = counter in time
pairs-lets-nuisance-fall = lets { $nuisance } nuisance fall on you
pairs-fires-and-cancels =
    { $fires }, which cancels { $left ->
        [0] all { $coming }
       *[other] all but { $left } of the { $coming }
    } nuisance
idea-missed-finish = You missed a finish
    .rule = Watch how much room the other field has left. When your chain would fill it, fire at once.
    .aim = finish the round
pairs-lets-opponent-off = holds back, though { $room } nuisance would fill your opponent’s third column
pairs-sends-enough = { $fires }, which sends { $nuisance }
idea-ignored-other-field = You ignored the other field
    .rule = Look at your opponent’s field before you fire. A longer chain there cancels yours, and sends the rest back.
    .aim = look before you fire
pairs-fires-into-longer = fires { $chain } while your opponent has { $theirs } ready to answer it
idea-fired-early = You fired before you had to
    .rule = Each link scores much more than the one before. While you have room and nothing is coming, add links and fire later.
    .aim = build before you fire
pairs-fires-with-room = fires { $chain } while { $free } places are still free to lengthen it
pairs-builds-on-to =
    { $pairs ->
        [0] builds on to { $chain }
        [1] lets you build { $chain } with the next pair
       *[other] lets you build { $chain } with the next two pairs
    }
pairs-keeps-cells = keeps those cells to build on
idea-fired-by-accident = You cleared groups one at a time
    .rule = A group that clears alone is worth next to nothing. Stop at three of a colour, and let the fourth fall in as part of a chain.
    .aim = stop at three
pairs-clears-part-of-chain = clears { $cells } cells that your { $links }-chain needed
pairs-clears-alone = clears { $cells } cells by themselves, so they never become a link
pairs-note-nothing-follows = Nothing follows
idea-covered-trigger = You covered your trigger
    .rule = The trigger is the group that starts your chain. Keep a free place beside it, or its colour can never get there.
    .aim = keep the trigger open
pairs-covers-trigger = covers your { pairs-colour } trigger, so your { $links }-chain cannot fire
pairs-keeps-trigger-open = keeps the trigger open
pairs-note-out-of-reach = No { pairs-colour } can reach
idea-cut-chain = You broke your chain
    .rule = Before you drop a pair on your chain, follow what will fall when it fires. Put spare pairs where they are in no link’s way.
    .aim = keep the chain whole
pairs-cuts-chain =
    { $left ->
        [0] breaks your { $links }-chain
        [1] breaks your { $links }-chain
       *[other] cuts your { $links }-chain to { $left } links
    }
pairs-note-in-the-way = In the chain’s way
idea-missed-chain = You left a chain unfired
    .rule = A chain scores only when it fires. When pairs, room or time run short, fire the longest one that you can.
    .aim = fire in time
pairs-last-pairs-fire =
    { $links ->
        [0] leaves your last pairs nothing to clear
        [1] leaves your last pairs only one group to clear
       *[other] leaves your last pairs only { $links } links to fire
    }
pairs-passes-up = passes up { $chain } that this pair could fire
idea-missed-dig = You left nuisance in the way
    .rule = Grey nuisance goes when a group clears beside it. Make a group next to it, to get back to what it covers.
    .aim = dig out nuisance
pairs-leaves-nuisance = leaves nuisance that this pair could clear
pairs-note-still-here = Still here
pairs-note-cleared-too = This goes too
idea-walled-column = You walled off a column
    .rule = A pair cannot pass over a full column. Fill the columns by the walls first, and those nearer the middle last.
    .aim = keep every column in reach
pairs-walls-off = fills a column to the top, and cuts off { $places } free places behind it
pairs-keeps-way-open = keeps the way to them open
pairs-note-no-way-here = No pair can get here
idea-missed-link = You missed a link
    .rule = When a group clears, the cells on it fall. Put a colour where it will fall next to three of its own, and that is one more link.
    .aim = add a link
pairs-adds-no-link =
    { $links ->
        [0] sets up no chain, though this pair could
        [1] sets up no chain, though this pair could
       *[other] leaves your chain at { $links } links, though this pair could make it longer
    }
idea-ignored-next-pair = You did not plan for the next pair
    .rule = The next two pairs are shown beside the field. Place this one so that their colours have somewhere useful to go.
    .aim = use the next pair
pairs-suits-no-preview =
    lets you build { $links ->
        [0] no chain
        [1] no chain
       *[other] only { $links } links
    } with the next { $pairs ->
        [1] pair
       *[other] two pairs
    }
idea-buried-group = You buried a group
    .rule = Two or three of a colour are a link in the making. Leave them a free side, or a cell that will fall beside them.
    .aim = keep groups in reach
pairs-buries-group = shuts in your { $cells } { pairs-colour }s, where no link uses them
pairs-keeps-group-in-reach = keeps them in reach
idea-split-pair = You split a pair for nothing
    .rule = A flat pair on uneven columns breaks in two, which takes time. Split it only if a half lands by its own colour.
    .aim = split only for a reason
pairs-splits-for-nothing = drops one half { $rows } rows below the other, and neither meets its colour
pairs-keeps-pair-whole = keeps the pair together
idea-stranded-colour = You left a colour on its own
    .rule = Put each half against its own colour when you can. Groups of two and three become links, and single cells only take up room.
    .aim = join colours up
pairs-strands-colour = leaves a { pairs-colour } where it touches no other, and no link uses it
pairs-joins-halves =
    { $halves ->
        [1] joins that half to its own colour
       *[other] joins both halves to their own colours
    }
pairs-note-on-its-own = On its own
pairs-note-joined = Joined up
idea-built-spire = You built a spire
    .rule = A column that stands far over its neighbours has nothing beside it to join. Fill the low columns first.
    .aim = keep the field level
pairs-builds-spire = leaves column { $column } taller than the one beside it by { $rows } rows
pairs-keeps-field-level = keeps the field more level

## Things done well

idea-countered = You countered in time
    .rule = A chain that fires before nuisance falls cancels it.
idea-harassed = You attacked an open field
    .rule = A short chain does most harm when your opponent has none ready to answer it.
pairs-harasses = fires { $chain } for { $nuisance } nuisance, while your opponent has no chain ready
idea-fired-chain = You fired your whole chain
    .rule = Look for the group that starts the chain, and give it the cells that it lacks.
idea-dug = You dug out nuisance
    .rule = Grey nuisance goes when a group clears beside it.
idea-added-link = You added links
    .rule = Put a colour where it will fall next to three of its own, once the group under it clears.
pairs-adds-link =
    { $had ->
        [0] sets up { $chain }
       *[other] adds a link, and leaves { $chain } ready
    }
idea-added-tail = You added a tail
    .rule = A chain can grow at its far end too. Lay a colour so that the last link drops it together.
pairs-adds-tail = adds a link at the end, and leaves { $chain } ready
idea-added-transition = You turned your chain round
    .rule = At a wall, a chain can go up a floor and run back. That makes room for twice the links.
pairs-adds-transition = turns your chain round at the wall, and leaves { $chain } ready
idea-kept-form = You kept to a form
    .rule = A form that you know tells you where each colour goes, and makes a sound start for a chain.
pairs-goes-on-with-form = goes on with your { $form }
