# The coach's words for auto chess. An effect follows the name of a choice.

## Plans

autochess-plan-steps = This turn, { $steps }, then { $end }.
autochess-plan-only = This turn, { $end }.
autochess-plan-copies =
    { $copies ->
        [1] { $unit }
        [2] both copies of { $unit }
       *[other] { $copies } copies of { $unit }
    }
autochess-plan-for-stars =
    { $units } for { $stars ->
        [2] two
       *[other] three
    } stars
autochess-plan-sell = sell { $units }
autochess-plan-buy = buy { $units }
autochess-plan-level =
    { $levels ->
        [0] buy experience
       *[other] level to { $level }
    }
autochess-plan-field = field { $units }
autochess-plan-equip = put your items on
autochess-plan-roll = roll
autochess-plan-save =
    { $interest ->
        [0] fight
       *[other] save { $gold } gold for { $interest } interest
    }
autochess-aim-carry = Build your team on { $unit }.
autochess-aim-look-for = For level { $level }, look for { $units }.

## Choices

autochess-ending-turn = Ending the turn
autochess-last-fight = That fight ended your match.
autochess-title-and-foes =
    { $foes ->
        [1] { $title }
       *[other] { $title }, against one of { $foes } possible rivals
    }
autochess-makes-a-star = merges three copies of { $unit } for another star
autochess-adds-a-copy = makes { $copies } copies, on the way to another star
autochess-fills-a-slot = fills a free slot of your team
autochess-adds-a-unit = adds a unit for later, and leaves { $gold } gold
autochess-outclasses = gets a unit that your team is stronger with than with { $unit }
autochess-keeps-unit = instead keeps { $unit }
autochess-spends-nothing = instead spends nothing
autochess-sells-for = gives { $price } gold, which makes { $gold }
autochess-opens-a-slot = lets you field { $level } units
autochess-pays-for-shop = pays { $price } gold for a new shop, and leaves { $gold }
autochess-makes-team-stronger = makes your team stronger, and costs no gold
autochess-puts-item-to-work = puts that item to work
autochess-leaves-gold =
    leaves { $gold } gold{ $interest ->
        [0] {""}
       *[other] , which earns { $interest } interest
    }
autochess-brings-power = brings the team’s power to { $power }
autochess-fight-went =
    { $lost ->
        [0] You won that fight, and kept your { $health } health.
       *[other] You lost that fight and { $lost } health, which left { $health }.
    }

## Faults

idea-passed-star = You passed up a star
    .rule = Three copies of a unit merge into a much stronger one that takes one slot. When you hold two, always buy the third.
    .aim = finish your stars
autochess-passes-star = leaves the { $unit } in the shop that would make another star
idea-passed-copy = You passed up a copy
    .rule = Buy copies of the units that you field. They wait on the bench, and sell for what they cost if the third never comes.
    .aim = collect copies
autochess-passes-copy = leaves { $unit } in the shop, though you hold { $copies } already
idea-passed-upgrade = You left a useful unit in the shop
    .rule = Check each shop for a unit that is stronger than your weakest, or that shares a trait with your team.
    .aim = read the shop
autochess-passes-upgrade = leaves { $unit } in the shop, though it would do more for your team than { $weaker }
idea-empty-slot = You left a slot empty
    .rule = Your level is how many units can fight. Any unit is better than an empty slot, so buy one for each.
    .aim = fill every slot
autochess-leaves-slot-empty = fields { $units } of the { $level } units that you may
idea-unused-item = You left an item unused
    .rule = An item does nothing until a unit wears it. Put it on now: selling the unit gives it back.
    .aim = use your items
autochess-leaves-item = leaves { $item } with nobody to wear it
idea-benched-unit = You left a stronger unit on the bench
    .rule = Only units on the board fight. Before each fight, swap in any that has more stars or completes a trait.
    .aim = field your best team
autochess-leaves-on-bench = leaves { $unit } on the bench, where it cannot fight
idea-hoarded = You hoarded gold while dying
    .rule = Gold is worth nothing once you are out. When a few more losses would end your match, spend it on your team.
    .aim = spend in time
autochess-hoards = keeps { $gold } gold with only { $health } health left
idea-late-level = You levelled late
    .rule = Each level puts one more unit in the fight. Buy it when it is cheap and you have a unit for the slot.
    .aim = level on time
autochess-stays-at-level = stays at level { $level }, though the next costs only { $price } gold
idea-missed-interest = You ended just short of interest
    .rule = Each 10 gold that you hold earns 1 a round, up to 5. Sell a spare unit when that takes you to the next ten.
    .aim = reach the next ten
autochess-short-of-interest = ends on { $gold } gold, when a spare unit would make it { $next }
idea-broke-trait = You broke a trait
    .rule = A trait works only while enough of its units are on the board. Count them before you sell one.
    .aim = keep your traits
autochess-breaks-trait = takes { $name } down a step for your team
idea-sold-copies = You sold copies that you needed
    .rule = Copies take many shops to find. Sell single units that you do not field before you sell any of those.
    .aim = keep your copies
autochess-gives-up-copies = gives up { $copies } of your { $had } copies of { $unit }
idea-chased-contested = You chased a contested unit
    .rule = All players buy from one pool. When others hold many copies of a unit, you will seldom find three, so pick another.
    .aim = scout before you commit
autochess-chases-contested = goes after { $unit }, though the others hold { $held } of its { $whole } copies
idea-broke-interest = You broke interest for little
    .rule = Each 10 gold that you hold earns 1 a round, up to 5. Drop under a ten only for something that makes your team stronger.
    .aim = protect your interest
autochess-breaks-interest = takes you from { $from } gold to { $to }, which loses { $lost } interest a round
idea-rolled-early = You rolled at a low level
    .rule = Shops show dearer units as your level rises. Early on, save or buy experience, and roll later when the shops have more to give.
    .aim = level before you roll
autochess-rolls-at-level = pays for a shop at level { $level }, where { $percent }% of units cost four or more
idea-bought-spare = You bought a unit that you did not need
    .rule = Buy a unit only if it joins your team or is a copy of one that does. Other gold is better kept for interest.
    .aim = buy with a purpose
autochess-buys-spare = spends { $price } gold on a unit that would not make your team, and that you hold no copy of
idea-exposed-carry = You exposed your carry
    .rule = Your carry is the unit that deals most damage. Stand it behind the others, so that it lives longest.
    .aim = guard your carry
autochess-guards-carry =
    puts { $guards ->
        [0] nobody
        [one] one unit
       *[other] { $guards } units
    } in front of { $unit }
idea-hid-tank = You hid your tank
    .rule = Enemies attack whoever is nearest. Stand your toughest unit in front, so that it takes the first blows.
    .aim = put tanks in front
autochess-hides-tank =
    stands { $unit } behind { $units ->
        [one] another unit
       *[other] { $units } other units
    }
autochess-tank-in-front = puts { $unit } in front

## Things done well

idea-made-star = You finished your stars
    .rule = Three copies of a unit merge into a much stronger one that takes one slot.
idea-changed-course = You gave up a contested unit
    .rule = When others hold many copies of a unit, its star is far off, and your gold does more elsewhere.
autochess-gives-up-contested = gives up on { $unit }, as the others hold { $held } of its { $whole } copies
idea-timed-level = You levelled at the right time
    .rule = A level is worth most when a unit on the bench can take the new slot at once.
idea-earned-interest = You earned interest
    .rule = Each 10 gold that you hold earns 1 a round, up to 5.

## Hints and the window

autochess-tough-in-front = Enemies attack whoever is nearest. Put tough units in front, and those that attack from afar behind them.
autochess-move-as-a-group = See who meets the enemy first, and who is left alone to deal damage.
autochess-choose-unit-then-hex = Choose a unit, and then the hex to move it to.
autochess-your-layout = Your layout
autochess-try-this-layout = Try this layout
autochess-play-the-turn = Play the turn
autochess-carry = Carry
autochess-click-builds-round = A click builds the teams round a unit: it is locked, and its traits are required
hint-carry = carry
