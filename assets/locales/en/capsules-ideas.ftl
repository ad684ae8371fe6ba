# The coach's words for capsules. An effect follows the name of a move, and a note stands beside the cells that it marks.

## Moves

capsules-colour =
    { $colour ->
       *[red] red
        [blue] blue
        [yellow] yellow
    }
capsules-name-tucked = { $name }, slid in at row { $row },
    .order = { $name }, slid in at row { $row }
capsules-matches-halves =
    { $halves ->
        [0] puts neither half with its own colour
        [1] puts one half with its own colour
       *[other] puts both halves with their own colours
    }
capsules-clears-lines =
    clears { $viruses ->
        [0] halves but no virus
        [one] a virus
       *[other] { $viruses } viruses
    }{ $lines ->
        [one] {""}
       *[other] {" "}in a combo of { $lines } lines
    }
capsules-your-combo-sent = Your combo dropped { $halves } halves on your opponent.
capsules-their-combo-sent = Your opponent’s combo dropped { $halves } halves on you.
capsules-viruses-stood = The viruses left were { $own } for you and { $theirs } for your opponent.

## Faults

idea-crowded-neck = You crowded the neck
    .rule = Capsules come in at the middle two columns, and the game ends when they cannot. Put spare capsules by the walls.
    .aim = keep the neck clear
capsules-blocks-neck = blocks the neck, which ends the game
capsules-leaves-neck-free = leaves the neck free
capsules-crowds-neck =
    leaves only { $rows ->
        [one] one free row
       *[other] { $rows } free rows
    } under the neck
capsules-keeps-rows-free = keeps { $rows } rows free there
capsules-note-come-in-above = Capsules come in above
idea-covered-virus = You covered viruses with the wrong colour
    .rule = A wrong colour on a virus has to be cleared first, which takes up to three more halves. Put only its own colour over a virus.
    .aim = keep viruses open
capsules-covers-virus = puts { $half } over a { $virus } virus, and that has to be cleared first
capsules-leaves-virus-open = leaves that virus open
capsules-note-halves-to-open =
    { $halves ->
        [one] One more half frees the virus
       *[other] { $halves } more halves free the virus
    }
capsules-note-still-open = Still open
idea-missed-combo = You missed a combo
    .rule = One capsule can clear two lines, at once or as a half falls. That saves time, and in a match it drops halves on your opponent.
    .aim = find the combo
capsules-clears-fewer-lines =
    clears { $lines ->
        [0] nothing
        [one] one line
       *[other] { $lines } lines
    }, where this capsule could clear { $could }
idea-missed-clear = You missed a clear
    .rule = Four of a colour in a row or a column clear, and viruses count. Look for a line that the capsule in hand would finish.
    .aim = spot the clear
capsules-passes-up-viruses =
    leaves { $viruses ->
        [one] a virus
       *[other] { $viruses } viruses
    } that this capsule could clear
capsules-note-still-here = Still here
idea-buried-deeper = You piled colours on a buried virus
    .rule = Each change of colour over a virus is one more line to clear. Match the colour on top, or put the capsule where no virus is under it.
    .aim = match the top colour
capsules-buries-deeper = puts { capsules-colour } on another colour, over a virus that was buried already
idea-long-fall = You left a half to fall far
    .rule = A loose half falls slowly, and you cannot play until it lands. Turn the capsule so that its spare half has little way to go.
    .aim = keep falls short
capsules-leaves-long-fall = leaves a half to fall { $rows } rows, while you wait { $seconds } seconds
capsules-note-lands-here = It lands here
idea-cleared-no-virus = You cleared halves for nothing
    .rule = Only viruses have to go. Halves with no virus under them can stay, so spend your capsules on the viruses.
    .aim = go for the viruses
capsules-clears-for-nothing = clears halves that were in no virus’s way
capsules-note-no-virus = No virus under these
idea-missed-dig-virus = You left a virus buried
    .rule = Clear the wrong colour off a virus as soon as a capsule lets you. It only gets harder as more lands on top.
    .aim = dig viruses out
capsules-leaves-virus-buried = leaves a virus buried that this capsule could open
capsules-opens-virus = opens a buried virus
capsules-note-still-buried = Still buried
idea-left-high-virus = You left a high virus too long
    .rule = Clear the highest viruses first. They have the least room over them, and they are in the way of every other move.
    .aim = start from the top
capsules-leaves-high-virus = leaves a virus that has only { $rows } rows over it
capsules-works-on-high-virus = works on that virus first
capsules-note-little-room = Little room here
idea-missed-setup = You did not plan for the next capsule
    .rule = The next capsule is shown beside the bottle. Place this one so that the next can finish a line.
    .aim = use the next capsule
capsules-next-clears-only =
    leaves the next capsule { $viruses ->
        [0] no virus
        [one] only one virus
       *[other] only { $viruses } viruses
    } to clear
capsules-lets-next-clear =
    lets the next capsule clear { $viruses ->
        [one] a virus
       *[other] { $viruses } viruses
    }
idea-piled-high = You piled a column too high
    .rule = A column near the top has no room left for a line of four, and walls off what lies behind it. Spread spare capsules out low down.
    .aim = stay low
capsules-piles-high =
    piles column { $column } up to { $rows ->
        [0] the top
        [one] one row from the top
       *[other] { $rows } rows from the top
    }
capsules-stays-lower = stays { $rows } rows lower
idea-ignored-viruses = You built away from the viruses
    .rule = Only viruses have to go. Put a half on or beside a virus of its colour, rather than on loose halves.
    .aim = build on viruses
capsules-adds-to-no-virus = adds to no virus’s line
capsules-adds-to-virus = adds a half to a virus’s line
capsules-note-nearer = Nearer to four
idea-missed-match = You left a half on its own
    .rule = Look for two neighbouring columns that have your capsule’s colours on top. Then both halves count towards a line.
    .aim = match both halves
capsules-note-on-its-own = On its own
idea-slow-route = You took a slow route
    .rule = A long drop or a slide under other cells takes time. When two places are about as good, take the nearer one.
    .aim = take the short way
capsules-takes-longer = takes { $seconds } seconds longer to steer into place

## Things done well

idea-used-fall = You used a falling half
    .rule = When its partner clears, a half falls. Let it land where it finishes another line.
capsules-drops-into-line = lets a half fall into another line, and clears { $lines } in all
idea-opened-virus = You opened a buried virus
    .rule = Clear the wrong colour off a virus, and its own colour can reach it again.
capsules-note-open-now = Open now
idea-cleared-virus = You took your clears
    .rule = Four of a colour in a row or a column clear, and viruses count.
idea-set-up-combo = You set up a combo
    .rule = Leave two lines that each lack a half, and the next capsule can clear both.
capsules-sets-up-combo = sets up a combo of { $lines } lines for the next capsule
idea-matched-both = You matched both halves
    .rule = When each half meets its own colour, nothing has to be dug out later.
