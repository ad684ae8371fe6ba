# Auto chess.

## The window

autochess-creeps = Creeps
autochess-copy = A copy of { $player }
    .inline = a copy of { $player }
common-sentence = { $words }.
autochess-opponents = Opponents
new-game-ai = AI
autochess-turn = { $seconds } s a turn
autochess-timer = Timer
autochess-none = None
autochess-buy-units-put = Buy units, put them on your half of the board, and press Fight. They fight by themselves. A loss costs health, and the last of eight players wins.
autochess-three-copies-merge = Three copies merge into a stronger unit, and units that share a trait gain its bonus. Your level is how many can fight. Each 10 gold that you keep pays 1 more a round, up to 5.
autochess-buy-read-about = buy, or read about a unit
autochess-place-unit-give = place a unit, or give an item
autochess-shop-sell = to the shop to sell
autochess-buy-scout-player = buy, or scout a player
autochess-place-equip-sell = place, equip, or sell to the shop
autochess-buy-take-put = buy, take, put
autochess-how-play-auto = How to play Auto chess
autochess-you-placed-place = You placed { $place }
play-record-ends = The record ends here
autochess-mixed = Mixed
autochess-still-in = Still in
autochess-gold-gold = { $gold } gold
autochess-player = Player
autochess-team = Team
autochess-its-cost = Its cost
autochess-choose-unit-add = Choose a unit to add it. Base power is 10 for each gold. The table has your count of each trait, and the bonus at each count that gives one. Other traits give none.
autochess-your-choices = Your choices:
autochess-one-riots-two = That is one of Riot’s two files. Now open its { $other } file.
autochess-cannot-import-set = Cannot import that set: { $cause }
autochess-which-set = Which set?
autochess-cancel = Cancel
autochess-newest-standard-set = The newest standard set comes first, then older sets and other game modes.
autochess-got-it = Got it
autochess-units =
    { $units ->
        [one] { $units } unit
       *[other] { $units } units
    }
autochess-traits =
    { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }
autochess-edit-changes-any = { $name }: { $units } and { $traits }. Edit… changes any of them.
autochess-import-a-roster = Import a roster
autochess-choose-communitydragons-file = Choose CommunityDragon’s file of sets, such as en_us.json; or Riot’s champions.json and then its traits.json; or a Glassbox roster. You can also drop files on the window.
autochess-draft-team-outlast = Draft a team, outlast seven
home-play = Play
autochess-planner = Planner
autochess-seven-ais = You and seven AIs
mode-watch = Watch the AI
autochess-matches-use-glassboxs = Matches use Glassbox’s own set. An imported roster has no fight stats, so it stays in the planner.
autochess-takes-place-team = It takes the place of your team, which is then kept under Saved.
autochess-changes-stars-gave = It changes stars that you gave. A unit has the same stars in every team, saved ones too.
autochess-no-units = It has no units.
autochess-open-this-team = Open this team?
question-open = Open it
question-keep-mine = Keep mine
autochess-plan-size-takes = `plan.size` takes 1 to { $max_size }, not { $value }
autochess-plan-top-takes = `plan.top` takes 1 to { $max_top }, not { $top }
autochess-the-match-is-over-for-this = The match is over for this player.
autochess-the-turn-has-ended = The turn has ended.
autochess-odds = Odds
autochess-items = Items
autochess-position = Position
autochess-exact-chance-rolling = The exact chance that rolling finds them, in the scouted pool.
autochess-one-roll = One roll
autochess-to-50 = To 50
autochess-all-gold = All gold
autochess-more-left = { $needed } more, of { $left } left
autochess-nothing-levels-shops = Nothing that this level’s shops sell would improve the team.
autochess-planners-best-team = The planner’s best team by the power formula, of the units that you have, are offered, or are likely to see soon. Faint ones are still to buy.
autochess-trait-at-count = { $name } { $count }
autochess-power-against = Power { FIXED($power, 0) }, against your { FIXED($own_power, 0) }. { $list }
autochess-open-planner = Open in the planner
autochess-match-saved-continue = The match is saved, and Continue brings it back
autochess-no-spare-item = No spare item fits a unit on the board.
autochess-what-spare-items = What the spare items can make, each on its best wearer.
autochess-give = Give
autochess-there-nobody-left = There is nobody left to fight.
autochess-simulating-fights = Simulating fights…
autochess-like = Like this it is { $after }.
autochess-no-better-layout = No better layout was found.
autochess-against-teams-meet = Against the teams that it can meet next, your board’s win share is { $before }, with a draw as half. { $better }
autochess-simulated-fights =
    { $fights ->
        [one] { $fights } simulated fight
       *[other] { $fights } simulated fights
    }
autochess-stand-like-this = Stand like this
autochess-plot-needs-gold = The plot needs gold to spend, and other teams to compare with.
autochess-playing-turn-out = Playing the turn out…
autochess-gold-left-against = Gold left against strength, for each way to spend the turn
autochess-gold-left = gold left
autochess-strength-lobbys = strength, % of the lobby’s
autochess-squares = squares: level { $level }
autochess-dots = dots: level { $level }
autochess-won = Won
autochess-drew-lost-health = Drew, and lost { $loss } health
autochess-lost-loss-health = Lost { $loss } health
autochess-units-of-level-fielded = { $units } of { $level } fielded
autochess-against-foe-seconds-s = against { $foe } · { $seconds } s
autochess-scouting-player = scouting { $player }
autochess-level-experience-needed = level { $level } ({ $experience }/{ $needed })
autochess-level-inline = level { $level }
autochess-creeps-inline = creeps
autochess-duel = duel
autochess-units-fielded = { $units } fielded
autochess-creeps-who-drop = creeps, who drop items
autochess-a-duel = a duel
autochess-match-over = The match is over
autochess-round = Round { $round }
autochess-buy-xp = Buy XP · { $gold }
autochess-roll-for = Roll · { $gold }
autochess-buy-xp-help = 4 gold buys 4 experience. Each level fields one more unit, and finds dearer ones
autochess-locked = Locked
autochess-lock = Lock
autochess-keep-shop-next = Keep this shop for the next round
autochess-sell-gold = Sell · { $gold }
autochess-share-shops-slots = The share of the shop’s slots that cost { $cost } gold at your level
autochess-fight = Fight
autochess-fight-seconds = Fight · { $seconds }
autochess-others-finishing-their = The others are finishing their turns…
autochess-skip = Skip
autochess-buy = buy
autochess-hint-roll = roll
autochess-xp = XP
autochess-hint-field = field
autochess-sell = sell
hint-scout = scout
hint-fight = fight
hint-speed = speed
hint-skip = skip
hint-unfreeze = unfreeze
hint-freeze = freeze
hint-menu = menu
autochess-damage = Damage
autochess-orange-physical-blue = Orange is physical, blue is magic and white is true damage.
autochess-to-the-bench = To the bench
autochess-to-the-board = To the board
autochess-press-empty-spot = Or press an empty spot to move it.
autochess-press-unit-give = Press a unit to give it this, until that unit is sold.
autochess-back-board = Back to your board
autochess-it-is-out = It is out.
autochess-next-opponent = It can be your next opponent.
autochess-met-last-not = You met last, so it is not your next opponent.
autochess-round-began-level = As this round began: level { $level }, { $gold } gold, and a team that cost { $cost }. { $next }
autochess-bench = Bench
autochess-verdict-against-foe = { $verdict } against { $foe }.
autochess-buy-unit-shop = Buy a unit from the shop. It takes the field when you press Fight, or you can drag it there.
autochess-next-creeps-who =
    Next are creeps, who leave { $items ->
        [one] { $items } item
       *[other] { $items } items
    } whether you win or lose.
autochess-losing-next-duel = Losing the next duel costs { $loss } health, and 1 for each enemy left.
autochess-round-paid-gold = This round paid { $total } gold
autochess-base = Base
autochess-win = Win
autochess-interest = Interest
autochess-streak = Streak
autochess-traits-heading = Traits
autochess-the-last-fight = The last fight
autochess-bench-full = The bench is full.
autochess-bench-number = Bench { $number }
autochess-units-board-share = Units on the board that share a trait gain its bonus.
autochess-creeps-drop-items = Creeps drop items.
autochess-earns-interest = earns { $interest } interest
autochess-the-highest = the highest
autochess-experience-needed-xp = { $experience } / { $needed } XP
autochess-stars-call = { $stars } stars!
autochess-report = Report
autochess-report-help = The last fight’s damage, and what the round paid
autochess-won-streak = won { $streak }
autochess-lost-streak = lost { $streak }
hint-advice = advice
autochess-sell-for-gold = Sell for { $gold } gold
autochess-tab-top = Top { $top }
autochess-best-teams = Best teams
autochess-tab-levelling = Levelling
autochess-search-tree = Search tree
autochess-shop-odds = Shop odds
autochess-saved = Saved
autochess-best-each-size = The best at each level, from the costs that its shops often offer.
autochess-search-again = Search again
autochess-may-be-illegal = may be illegal
autochess-proved-optimal = proved optimal
autochess-no-team-yet = no team yet
autochess-gap-figure = gap { $value }
autochess-no-team-fits = no team fits
autochess-stopped = Stopped.
autochess-searching = Searching…
autochess-exact = Exact
autochess-dynamic = Dynamic
autochess-greedy = Greedy
autochess-milliseconds = { $time } ms
autochess-nodes-saved-cut =
    { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }, { $saved } cut
autochess-states-saved-merged =
    { $nodes ->
        [one] { $nodes } state
       *[other] { $nodes } states
    }, { $saved } merged
autochess-units-weighed =
    { $nodes ->
        [one] { $nodes } unit
       *[other] { $nodes } units
    } weighed
autochess-too-large-method = Too large for this method, which keeps at most { $max_states } states.
autochess-active-traits-gold =
    { $traits ->
        [one] { $traits } active trait
       *[other] { $traits } active traits
    } · { $gold } gold
autochess-yours-not-legal = Yours · not legal
autochess-two-forms = two forms of { $family }
autochess-yours = Yours
autochess-pick-units-add = Pick units to add them
autochess-yours-too-large = Yours · too large
autochess-slots-of-slots =
    { $slots } of { $size ->
        [one] { $size } slot
       *[other] { $size } slots
    }
autochess-no-rank = No. { $rank }
autochess-buy-sell-gold = buy { $bought }, sell { $sold } · { $gold } gold
autochess-level-size = Level { $size }
autochess-team-saved = This team is saved
autochess-save-name = Save { $name }
autochess-each-roster-keeps = Each roster keeps its own teams, locks and limits.
autochess-team-place = Team { $place }
autochess-delete = Delete
autochess-base-bonus-percent = Base { $base } + { $bonus_percent }% = power { FIXED($power, 1) }
autochess-tier-short = { $at }: { $bonus }%
autochess-count-of-trait = { $count } { $name }
autochess-round-gold-level = Round { $round } · { $gold } gold · level { $level } · { $health } health
autochess-trait-number = Trait { $number }
autochess-unit-number = Unit { $number }
autochess-name = Name
autochess-the-units-name = The unit’s name
autochess-cost = Cost
autochess-stars = Stars
autochess-slots = Slots
autochess-variant-of = Variant of
autochess-unit-may-not = A unit that it may not share a team with
autochess-traits-second-press = Traits. A second press counts one twice, and a third takes it off
autochess-counted-twice = { $name } ×2
autochess-the-traits-name = The trait’s name
autochess-kind = Kind
autochess-such-origin-class = Such as origin or class
autochess-active = Active
autochess-each-threshold = From each threshold on
autochess-only-exact-counts = Only at exact counts
autochess-add-a-threshold = Add a threshold
autochess-only-highest-one = Only the highest one that is reached counts.
autochess-tier-at = At
autochess-threshold = Threshold
autochess-bonus = Bonus
autochess-the-rosters-name = The roster’s name
autochess-not-saved-yet = Not saved yet
autochess-save-roster = Save
autochess-cannot-save = Cannot save: { $fault }.
autochess-bonuses = Bonuses
autochess-all-assumed = All assumed
autochess-my-own-figures = My own figures
autochess-units-heading = Units
autochess-traits-and-bonuses = Traits and bonuses
autochess-new = New
autochess-rosters = Rosters
autochess-close = Close
autochess-units-traits =
    { $units ->
        [one] { $units } unit
       *[other] { $units } units
    } · { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }
autochess-edits-saved-teams = Its edits and saved teams will be gone.
autochess-really = Really?
autochess-export = Export
autochess-copy-roster = Copy
autochess-open = Open
autochess-creep = Creep
autochess-traits-gold = { $traits } · { $gold } gold
autochess-health = Health
autochess-attack-heading = Attack
autochess-attack-speed = Speed
autochess-range = Range
autochess-armour = Armour
autochess-resist = Resist
autochess-name-mana = { $name } · { $mana } mana
autochess-items-traits = By items and traits: { $description }.
autochess-counts-as-name = counts as { $name }
autochess-with-other = With { $other }: { $made }
autochess-shop-number = Shop { $number }
autochess-miss = miss
autochess-overtime = Overtime
autochess-at-threshold-describe = At { $threshold }, { $description }
autochess-unit-and-cost = { $name } { $cost }
autochess-at-counts = at { $counts }
autochess-dealt = Dealt
autochess-taken = Taken
autochess-healed = Healed
autochess-near-team = Near team
autochess-far-team = Far team
autochess-team-nine-units-most = A team has nine units at most.
autochess-copied-team-pasted = Copied the team. It can be pasted here, or given to the command line.
autochess-link-these-two = A link to these two teams
autochess-back-teams = Back to your teams
autochess-two-last-built = The two that you last built by hand
autochess-give-each-side = Give each side a unit or more.
autochess-near-team-fight = The near team { $description }. A fight lasts { FIXED($seconds, 0) } s on average.
autochess-watch-a-fight = Watch a fight
autochess-side-gold-power = { $side } · { $gold } gold · power { FIXED($power, 0) }
autochess-power-formula-wins = Power by the formula, and wins in fights
autochess-large-dots = large dots: { $name }
autochess-squares-inline = squares: { $name }
autochess-power = power
autochess-win-share = win share, %
autochess-where-formula-misleads = Where the formula misleads
autochess-board-power-win = This { $name } board has power { FIXED($power, 0) }, and a win share of { FIXED($wins, 0) }%, with a draw as half. Press it to see one.
autochess-equal-gold-power = At equal gold, power explains { FIXED($share, 0) }% of how boards differ in win share. It overrates { $over } most, and underrates { $under }.
autochess-win-share-over = Win share over what its power foretells, in points
autochess-counter-lab-fighting = Counter lab · fighting, { $fights }%
autochess-counter-lab = Counter lab
hint-stars = stars
hint-remove = remove
autochess-copy-a-team = copy a team
autochess-paste-one = paste one
hint-undo = undo
autochess-see-it-fought = see it fought
autochess-any-two-teams = Any two teams
autochess-the-formula = The formula
autochess-counters = Counters
autochess-first-fights-being = The first fights are being simulated…
autochess-clear-it = Clear it
autochess-press-unit-here = Press a unit here to add it, or one on the field to change it.
autochess-no-items = No items
autochess-each-rows-win = Each row’s win share against each column
autochess-ais-own-final = The AIs’ own final boards, each brought to { $size } units that cost { $gold } gold in all, with no items. A draw counts half. Press a cell to see a fight.
autochess-each-rows-win-share = Each row’s wins in 10 fights, at equal gold. A draw counts half.
autochess-against-win-share = { $name } against { $foe }: a win share of { FIXED($share, 0) }% in { $fights } fights.
autochess-nash-equilibrium = Nash equilibrium
autochess-best-reply-lobby = The best reply to this lobby is { $name }, with a win share of { FIXED($share, 0) }% there.
autochess-pick-team-these = Pick teams at random in these shares, and the best reply to you gets a win share of only { FIXED($exploitability, 2) }%. Press + to fill a lobby, and see the best reply to it.
autochess-share-mix = Share of the mix
autochess-empty-lobby = Empty lobby
autochess-win-share-against = Win share against it
autochess-win-share-lobby = Win share in the lobby
autochess-units-cost = Unit’s cost
autochess-click-unit-sets = A click on a unit sets it too
autochess-your-level = Your level
autochess-sets-odds-each = It sets the odds of each cost
autochess-copies-wanted = Copies wanted
autochess-three-make-two = Three make two stars, and nine make three
autochess-gold-heading = Gold
autochess-pays-rerolls-copies = It pays for the rerolls and for the copies
autochess-copies-taken = Copies taken
autochess-copies-unit-players = Copies of this unit that players already hold, yours included
autochess-others-taken = Others taken
autochess-copies-other-units = Copies of other units of its cost that players hold
autochess-roster-no-unit = This roster has no unit of that cost.
autochess-buy-cost-unit = { FIXED($chance, 1) }% to buy { $copies } of a { $cost }-cost unit with { $gold } gold
autochess-rerolls =
    { $rerolls ->
        [one] { $rerolls } reroll
       *[other] { $rerolls } rerolls
    }
autochess-slots-cost-shared =
    { $rerolls }. { $share }% of slots cost { $cost }, shared among { $units ->
        [one] { $units } unit
       *[other] { $units } units
    }.
autochess-most-traits = Most traits
autochess-most-power = Most power
autochess-team-of-size = Team of { $size }
autochess-team-size = Team size
autochess-choose-from = Choose from
autochess-mark-units-own = Mark units with the Own tool, or with O. Locked units are always chosen.
autochess-all = All
autochess-only-units-i = Only units I own ({ $owned })
autochess-dearest-unit = Dearest unit
autochess-any = any
autochess-cost-gold = { $cost } gold
autochess-teams-budget = Team’s budget
autochess-each-further-star = Each further star costs three times the gold.
autochess-unique-traits = Unique traits
autochess-one-unit-all = One unit is all that such a trait needs. Its bonus adds to power either way.
autochess-count-as-active = Count as active
autochess-leave-out = Leave out
autochess-teams-to-list = Teams to list
autochess-locks-bans =
    { $locks ->
        [one] { $locks } lock
       *[other] { $locks } locks
    }, { $bans ->
        [one] { $bans } ban
       *[other] { $bans } bans
    }
autochess-clear-them = Clear them
autochess-reset-everything = Reset everything
autochess-clears-locks-bans = Clears locks, bans, limits and emblems. Ctrl+Z undoes it
autochess-emblem-lets-one = An emblem lets one more unit count toward a trait. A required trait must be active, with at least that many.
autochess-trait = Trait
autochess-emblems = Emblems
autochess-required = Required
autochess-emblems-of-name = Emblems of { $name }
autochess-required-count = Required count of { $name }
autochess-no = no
autochess-at-least = { $least }+
autochess-your-team = your team
autochess-the-best-team = the best team
autochess-team-no-rank = team no. { $rank }
autochess-the-dynamic-team = the dynamic team
autochess-the-greedy-team = the greedy team
autochess-level-team = the level { $size } team
autochess-saved-team-place = saved team { $place }
autochess-team-no-room =
    Your team has no room for { $name } in its { $slots ->
        [one] { $slots } slot
       *[other] { $slots } slots
    }. Take a unit out, or drag { $name } onto one.
autochess-gold-stars-base =
    { $gold } gold · { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    } · base power { $base }
autochess-two-slots = two slots
autochess-add = Add
autochess-click-adds-unit = A click adds a unit to your team, or takes it out. You can drag it there too
autochess-click-puts-unit = A click puts a unit in every team that is found. So does a right click
autochess-ban = Ban
autochess-click-keeps-unit = A click keeps a unit out of every team that is found
autochess-own = Own
autochess-click-marks-unit = A click marks a unit as yours, for “Only units I own” among the limits
autochess-click-gives-unit = A click gives a unit its next star
autochess-no-unit-trait = No unit or trait matches.
autochess-one-more-unit = As one more unit, adds { $value } to { $name }
autochess-roster = Roster
autochess-any-cost = Any cost
autochess-search-units-traits = Search units or traits
autochess-own-inline = own
autochess-teams-power-units = A team’s power is its units’ base power, multiplied by the bonuses of the traits that enough of them share. The planner finds the best team as you click, and proves that none is better.
autochess-pick-units-build = Pick units to build your own team beside it. Lock a unit to keep it in, or ban it to keep it out. Pick any team’s row to see its synergies, and what each other unit would add.
hint-lock = lock
hint-ban = ban
hint-own = own
autochess-use-chosen-tool = use the chosen tool
autochess-on-a-unit = On a unit
autochess-how-planner-works = How the planner works
autochess-there-no-team = There is no team to copy.
autochess-copied-teams-names = Copied the team’s names. Pasting them here makes them your team.
autochess-unnamed-roster = Unnamed roster
autochess-planner-name = Planner · { $name }
autochess-add-or-remove = add or remove
hint-search = search
autochess-limits = Limits
autochess-limits-and-emblems = Limits and emblems
autochess-teams = Teams
autochess-synergies = Synergies
autochess-import = Import…
autochess-open-rosters = Rosters…
autochess-edit = Edit…
autochess-link-shown-team = A link to the shown team, with its roster. Ctrl+C copies just the names
autochess-bonuses-assumed-power-not = The bonuses are assumed, so power is not the real game’s.
autochess-no-bonus = No bonus: { $list }
autochess-there-no-team-here = There is no team here yet. Pick units to build yours.
autochess-adds-most = { $name } at { $count } adds the most: { $bonus }%.
autochess-no-trait-active = No trait is active yet.
autochess-one-more-would = One more { $name } would add { $step }%.
autochess-more = { $more } more: +{ $bonus }%
autochess-too-many = too many
autochess-exactly-least = Exactly { $least }: +{ $bonus }%
autochess-tier-range = { $least } to { $most }: +{ $bonus }%
autochess-tier-from = { $least }: +{ $bonus }%
autochess-counts-emblems =
    Counts { $emblems ->
        [one] { $emblems } emblem
       *[other] { $emblems } emblems
    }.
autochess-click-list-units = Click to list its units.
autochess-name-times = { $name }: base { $base } × { FIXED($times, 2) }
autochess-team-power = { $name }: power { FIXED($power, 1) }
autochess-no-single-swap = No single swap gains.
autochess-power-power = { FIXED($power, 1) } power
autochess-best-swap = Best swap, +{ $gain }: { $into } for { $out }
autochess-empty-your-team = Empty your team
autochess-put-team-own = Put this team in your own row, to change it by hand
autochess-make-it-yours = Make it yours
autochess-swap = Swap
autochess-make-best-single = Make the best single swap, as your team
autochess-best-found-exact = Best found as the exact search ran
autochess-assumed = assumed
autochess-click-take-out = Click to take it out
autochess-split = split
autochess-cut-by-bound = cut by bound
autochess-no-team = no team
autochess-whole = whole
autochess-there-no-search = There is no search to show. The tab of best teams says why.
autochess-most-each-nodes = The most that each node’s teams could reach
autochess-best-so-far = best so far
autochess-node = Node
autochess-node-later-ones = Node { $number } of { $nodes }; { $rest } later ones are not kept
autochess-node-number-of-nodes = Node { $number } of { $nodes }
autochess-next-cut = Next cut
autochess-anything = anything
autochess-no-branching-needed = No branching was needed. The bound ruled units in and out until only this team of { $bound } could be best.
autochess-the-root = The root
autochess-take-name = Take { $name }
autochess-leave-name-out = Leave { $name } out
autochess-team-here-might = A team here might reach { $bound }. The bound rules { $dropped } out, and the search splits on { $name }
autochess-team-here-might-reach = A team here might reach { $bound }, so the search splits on { $name }
autochess-cut-no-team = Cut: no team here can pass { $bound }, and one of { $to_beat } is already known
autochess-cut-units-could = Cut: the units that could still beat the best make no team that meets the request
autochess-whole-team-worth = That is a whole team, worth { $bound }
autochess-opening-with-chosen = { $opening }, with { $chosen } chosen. { $fate }.
autochess-trade-off = Trade-off
autochess-trait-effect = at { $threshold }: { $description }

## Rules, formats and AIs

autochess-saving = Saving
    .order = End the turn
autochess-little-stronger = is a little stronger
autochess-unit-and-others-more = { $unit } and { $others } more
autochess-fielding = Fielding { $units }
    .order = Field { $units }
autochess-item-on-unit = { $item } on { $unit }
autochess-adds-little = adds little
autochess-best-team-lobbys = The best team has { FIXED($lobby, 0) }% of the lobby’s mean strength.
autochess-greedy-gain = Marginal gain
    .inline = marginal gain
    .help = What it adds to the best team, by the power formula.
autochess-greedy-copies = Copies
    .inline = copies
    .help = 10 for a unit that it has already, short of three stars.
autochess-greedy-spare = Spare
    .inline = spare
    .help = 1 for spending gold over 50 on experience, or for clearing the cheapest unit off a full bench.
autochess-adds-nothing = adds nothing
autochess-one-more-copy = is one more copy
autochess-raises-teams-power = raises the team’s power
autochess-buying = Buying { $unit }
    .order = Buy { $unit }
autochess-selling = Selling { $unit }
    .order = Sell { $unit }
autochess-clears-seat-bench = clears a seat of the bench
autochess-buying-experience = Buying experience
    .order = Buy experience
autochess-spends-gold-earns = spends gold that earns no interest
autochess-term-power = Power
    .inline = power
    .help = The gain in the strength of the best team, priced in gold. The price rises as the match goes on.
autochess-term-economy = Economy
    .inline = economy
    .help = The gold spent, and the interest that is lost until savings are back at 50. Gold over 50 counts for less, and so does all gold when few rounds are left to spend it in.
autochess-term-health = Health
    .inline = health
    .help = The health that a stronger team should save in the next few duels. It is dearer when little is left.
autochess-term-flexibility = Flexibility
    .inline = flexibility
    .help = What keeps ways open: copies towards a star, by the chance that the pool still has the rest; experience towards a level; and units that can be sold again.
autochess-gives-team = gives you a team
autochess-adds-teams-strength = adds { $percent }% to the team’s strength
autochess-two-stars = two stars
autochess-three-stars = three stars
autochess-makes-stars-and-gain = makes { $stars }, and { $gain }
autochess-makes-star-team = makes a star that the team does not need yet
autochess-copy-rest-likely = is copy { $copies } of { $goal } for { $stars }, and the rest are { FIXED($chance, 0) }% likely
autochess-gives-gold-costs = gives { $price } gold, and costs { FIXED($percent, 0) }% of the team’s strength
autochess-gives-gold-seat = gives { $price } gold and a seat on the bench, and more interest
autochess-gives-gold-seat-bench = gives { $price } gold and a seat on the bench
autochess-no-unit-new = has no unit for the new slot yet
autochess-levelling = Levelling to { $level }
    .order = Level to { $level }
autochess-costs-gold = costs { $gold } gold, and { $gain }
autochess-brings-level-nearer = brings level { $level } nearer
autochess-rolling = Rolling
    .order = Roll
autochess-wait-until-shop = can wait until this shop and the bench are dealt with
autochess-unlikely-find-anything = is unlikely to find anything
autochess-gain-on-average = { $gain } on average
autochess-ends-turn-no = ends the turn with no gold left
autochess-keeps-gold-interest = keeps { $gold } gold, for { $interest } interest
autochess-keeps-gold-most = keeps { $gold } gold, for the most interest
autochess-level-to-level = Level to { $level }
autochess-stay-at-level = Stay at { $level }
autochess-save = save
autochess-gold = { FIXED($gold, 0) } gold
autochess-buy-shop = buy from this shop
autochess-roll-no-gold = roll with no gold set aside
autochess-gold-average = { FIXED($gold, 0) } gold on average
autochess-roll-keeping-gold = roll, keeping { $floor } gold or more
autochess-leaves-lobbys-strength = { $first } and { $then }. That leaves { $left }, and { FIXED($strength, 0) }% of the lobby’s strength.
autochess-takes-no-slot = takes no slot
autochess-takes-two-slots = takes two slots
autochess-counts-twice = counts twice for { $name }
autochess-unit-rules = { $unit } { $rules }.
autochess-each-counts-twice = Each counts twice for the trait in its name.
autochess-forms-which-team = { $family } has { $forms } forms, of which a team has one.
autochess-roster-lacks-rules = This roster lacks the rules of { $list }, so its teams may be illegal. Import CommunityDragon’s file again, or edit those units.
autochess-only-shop-units =
    only { $units ->
        [one] { $units } shop unit
       *[other] { $units } shop units
    }
autochess-no-thresholds = no thresholds
autochess-stub-label = { $name } ({ $lack })
autochess-stub = { $set } is a stub, with { $lack }.
autochess-chose-files-sets = Chose { $set } of the file’s { $count } sets.
autochess-bonuses-assumed-power = The bonuses are assumed, so power is not the real game’s: the source has no figures, and a threshold of t units is given t × (t + 3) percent.
autochess-not-roster-expected = this is not a roster; expected JSON with `units` and `traits`, CommunityDragon's file with `sets` or `setData`, or Riot's champions and traits
autochess-file-riots-data = this is a file of Riot’s Data Dragon, which does not say what traits a unit has; use CommunityDragon’s file, such as raw.communitydragon.org/latest/cdragon/tft/en_us.json
autochess-file-larger-than = the file is larger than the limit of 64 MiB
autochess-one-riots-two-files = this is one of Riot's two files; the { $file } file is needed too
autochess-expected-one-file = expected one file, or Riot's champions file and traits file
autochess-there-no-set = there is no set "{ $wanted }"; the file has { $known }
autochess-file-no-shop = the file has no shop units
autochess-no-sets-choose = no sets to choose from
autochess-traits-file = traits
autochess-champions-file = champions
autochess-a-second-name = a second { $name }
autochess-skipped-names-reason = Skipped { $names } { $reason }: { $first }.
autochess-source-does-not = The source does not define these traits, so they give no bonus: { $first }.
autochess-exceptions-applied = Exceptions applied: { $first }
autochess-no-traits-which = with no traits, which are props or summons
autochess-no-shop-sells = that no shop sells, as their cost is not 1 to 10
autochess-repeat-another-entry = that repeat another entry
autochess-with-no-name = with no name
autochess-set-units-past = the set has { $count } units, past the limit of { $max_units }
autochess-archetypes-expected-2 = in `archetypes`: expected 2 to { $most_archetypes } entries
autochess-expected-least-one = expected at least one
autochess-archetypes-boards = in `archetypes[{ $index }].boards`: { $cause }
autochess-wins-draws-loses =
    wins { $wins }, draws { $draws } and loses { $losses } of { $fights ->
        [one] { $fights } fight
       *[other] { $fights } fights
    }
autochess-three-items-already = { $name } has three items already
autochess-trait-already-emblem = { $name } has the trait { $emblem } already, so its emblem would do nothing
autochess-stars-star-name = { $stars }-star { $name }
autochess-expected-1-2 = expected 1, 2 or 3 stars after *
autochess-expected-hex-a1 = expected a hex from a1 to g4 after @
autochess-in-entry = "{ $entry }": { $cause }
autochess-team-nine-units = a team has nine units at most
autochess-another-unit-hex = another unit is on that hex
autochess-there-no-called = there is no { $kind } called "{ $name }"; did you mean "{ $nearest }"?
autochess-there-is-no-kind-called-name = there is no { $kind } called "{ $name }"
autochess-takes-not = { $name } takes { $least } to { $most }, not { $value }
autochess-the-level = the level
autochess-cost-unit-shop = the cost of a unit in the shop
autochess-number-units-cost = the number of units of that cost
autochess-number-copies-taken = the number of copies taken
autochess-number-other-copies = the number of other copies taken
autochess-number-copies-wanted = the number of copies wanted
autochess-the-gold = the gold
autochess-no-action = that is no action
autochess-there-no-such = There is no such seat
autochess-timer-takes-5 = the timer takes 5 to 255 seconds, not { $seconds }
autochess-there-no-unit = There is no unit there
autochess-match-over-player = The match is over for this player
autochess-turn-ended = The turn has ended
autochess-item-not-among = That item is not among the spare ones
autochess-a-new-shop = A new shop
autochess-level-9-highest = Level 9 is the highest
autochess-experience = Experience
autochess-what-costs-price-gold-and-you = { $what } costs { $price } gold, and you have { $gold }
autochess-slot-shop-empty = That slot of the shop is empty
autochess-bench-full-sell = The bench is full. Sell or field a unit first
autochess-there-no-such-spot = There is no such spot
autochess-level-fields-units =
    Level { $level } fields { $level ->
        [one] { $level } unit
       *[other] { $level } units
    }. Swap with one, or level up
autochess-title = Auto chess
    .inline = auto chess
autochess-cannot-fought = it cannot be fought
autochess-round-round = round { $round }
autochess-line-inputs-no = "{ $word }" in line { DIGITS($line) } of its inputs is no action
autochess-thresholds-must-rise = its thresholds must rise from 1 or more
autochess-thresholds-bonuses-expected = it has { $tiers } thresholds and { $bonus_percent } bonuses; expected one for each
autochess-bonus-past-limit = a bonus is past the limit of { $max_bonus }%
autochess-max-counts-must = its `max_counts` must have one count for each threshold, and none below it
autochess-field-takes-least-to-most-not = `{ $field }` takes { $least } to { $most }, not { $value }
autochess-more-than-limit = it has more than the limit of { $max_unit_traits } traits
autochess-roster-past-limit = the roster has { $names } { $kinds }, past the limit of { $limit }
autochess-no-name = { $kind } { $seen } has no name
autochess-name-past-limit = the name "{ $name }" is past the limit of { $max_name } characters
autochess-name-control-character = the name { $name } has a control character
autochess-two-called = two { $kinds } are called "{ $name }"
autochess-noun-trait = trait
autochess-noun-traits = traits
autochess-noun-unit = unit
autochess-noun-units = units
autochess-roster-no-units = the roster has no units
autochess-more-than-limit-units = more than the limit of { $max_slotless } units take no slot
autochess-the-trait-name = the trait "{ $name }": { $fault }
autochess-the-unit-name = the unit "{ $name }": { $fault }
autochess-names-three-times = it names "{ $name }" three times, and can count twice at most
autochess-among-won-mean = Against { $level }: { $wins } of { $matches } won, mean place { FIXED($mean, 1) }
autochess-odds-by-cost = How often the shop offers units of 1, 2, 3, 4 and 5 gold at your level
autochess-best-place = Best { $place }
autochess-players-outlasted = Players outlasted
autochess-place-of = { $place } of { $seats }
autochess-unfinished-health = unfinished, with { $health } health
autochess-auto-chess-among = Auto chess: { $player } among { $others }
autochess-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
autochess-stat-health = +{ $amount } health
autochess-stat-health-percent = +{ $amount }% health
autochess-stat-attack-percent = +{ $amount }% attack
autochess-stat-speed-percent = +{ $amount }% attack speed
autochess-stat-spell-percent = +{ $amount }% spell power
autochess-stat-armour = +{ $amount } armour
autochess-stat-resist = +{ $amount } magic resistance
autochess-stat-mana = starts with { $amount } mana
autochess-stat-mana-per-attack = +{ $amount } mana an attack
autochess-stat-crit-chance = +{ $amount }% critical chance
autochess-stat-crit-damage = +{ $amount }% critical damage
autochess-stat-dodge = dodges { $amount }% of attacks
autochess-stat-block = blocks { $amount } damage of each hit
autochess-stat-pierce = pierces { $amount }% of armour
autochess-stat-true-damage = deals true damage
autochess-stat-magic-cut = takes { $amount }% less magic damage
autochess-stat-extra-targets = attacks hit { $amount } more, for half
autochess-stat-heal-per-attack = heals { $amount } an attack
autochess-stat-drain = heals by { $amount }% of its damage
autochess-stat-thorns = returns { $amount }% of attacks
autochess-stat-mana-burn = attacks burn { $amount } mana
autochess-stat-freeze = { $amount }% of attacks stun for a second
autochess-stat-frenzy = +{ $amount }% attack speed with each attack
autochess-stat-health-per-cast = +{ $amount }% health with each cast
autochess-stat-regen = heals { $amount }% a second
autochess-stat-gold = { $amount } gold after each fight
autochess-takes-0-not = { $stat } takes 0 to { $most }, not { $amount }
autochess-in-field = in `{ $field }`: { $cause }
autochess-expected-not = expected { $least } to { $most }, not { $value }
autochess-expected-1-24 = expected 1 to 24 characters, and none of , ; * + @ #
autochess-two-are-called-name = two are called "{ $name }"
autochess-cast-allies-must = cast on allies, it must help and do no harm
autochess-cast-enemies-must = cast on enemies, it must do some harm
autochess-cause-entries = { $cause } entries
autochess-expected-one-each = expected one for each threshold
autochess-first-shops-need = the first shops need one of cost 1
autochess-noun-item = item
autochess-no-component = "{ $name }" is no component
autochess-another-item-same = another item has the same one
autochess-role-tank = Tank: holds the front
autochess-role-fighter = Fighter: hits hard up close
autochess-role-stalker = Stalker: leaps to the back
autochess-role-healer = Healer: helps from behind
autochess-role-archer = Archer: attacks from behind
autochess-role-mage = Mage: casts from behind
autochess-force-at-magic-damage = { $force } magic damage
autochess-attack = { $strike }% of its attack
autochess-stun = a stun of { $stun } s
autochess-sunder-resistances = -{ $sunder } resistances
autochess-force-at-healing = { $force } healing
autochess-shield = a shield of { $force }
autochess-haste-attack-speed = +{ $haste }% attack speed
autochess-might-attack = +{ $might }% attack
autochess-its-target = its target
autochess-the-nearest-enemies =
    { $targets ->
        [one] the nearest enemy
       *[other] the { $targets } nearest enemies
    }
autochess-the-farthest-enemies =
    { $targets ->
        [one] the farthest enemy
       *[other] the { $targets } farthest enemies
    }
autochess-the-weakest-enemies =
    { $targets ->
        [one] the weakest enemy
       *[other] the { $targets } weakest enemies
    }
autochess-most-crowded-enemies =
    { $targets ->
        [one] the most crowded enemy
       *[other] the { $targets } most crowded enemies
    }
autochess-enemies = enemies
autochess-itself = itself
autochess-most-hurt-allies =
    { $targets ->
        [one] the most hurt ally
       *[other] the { $targets } most hurt allies
    }
autochess-whom-within-hexs =
    { $whom } within { $radius ->
        [one] { $radius } hex
       *[other] { $radius } hexes
    }
autochess-allies-within-hexs =
    { $whom } and allies within { $radius ->
        [one] { $radius } hex
       *[other] { $radius } hexes
    }
autochess-enemies-within-hexs =
    { $whom } and enemies within { $radius ->
        [one] { $radius } hex
       *[other] { $radius } hexes
    }
autochess-gives-help-to-whom = Gives { $help } to { $whom }.
autochess-deals-harm-to-whom = Deals { $harm } to { $whom }.
autochess-deals-gains = Deals { $harm } to { $whom }, and gains { $help }.
autochess-roster-which-no = this is a roster, which has no fight stats, so only the planner can open it
autochess-file-riots-data-dragon = this is a file of Riot’s Data Dragon, which has no fight stats
autochess-every-ally = every ally: { $gives }
autochess-ally-most-health = the ally with most health: { $gives }
autochess-their-neighbours = their neighbours: { $gives }
autochess-autochess-timer = in `autochess.timer`: { $cause }
autochess-unit-not-roster = a unit is not in the roster
autochess-trait-not-roster = a trait is not in the roster
autochess-cheapest-allowed-team = the cheapest allowed team costs { $least } gold, past the budget
autochess-no-unit-left = no unit is left that fits the team
autochess-no-allowed-team = no allowed team can make { $name } active with { $least } units
autochess-no-allowed-team-make = no allowed team can make { $name } active
autochess-team-1-slots = a team has 1 to { $max_size } slots, not { $size }
autochess-search-lists-1 = a search lists 1 to { $max_top } teams, not { $top }
autochess-request-names-unit = the request names a unit or a trait of another roster
autochess-both-locked-banned = { $name } is both locked and banned
autochess-both-locked-but = { $name } and { $other_name } are both locked, but are variants of one unit
autochess-locked-units-take = the locked units take { $slots } slots, and the team has { $size }
autochess-locked-units-cost = the locked units cost { $gold } gold, past the budget of { $budget }
autochess-no-team-meets = no team meets all of the locks, bans, required traits and limits
autochess-greedy-found-no = greedy found no team that meets every requirement; the exact method will if there is one
autochess-dynamic-programming-needs = dynamic programming needs more than its limit of { $max_states } states here; use the exact method
autochess-roster-format-version = the roster has format version { DIGITS($version) }; update Glassbox to open it

## The coach

autochess-win-share-simulated = has a win share of { $percent }% in simulated fights
autochess-another-layout = Another layout
autochess-the-layout = The layout
autochess-complete-strongest-team = Complete the strongest team.
autochess-look-for-traits = Look for { $traits }.
autochess-adds-no-bonus = One unit is worth taking for its own power, with no bonus from its traits.
autochess-it-costs-cost-gold = It costs { $cost } gold.
autochess-something-shop-worth = Something in the shop is worth its price.
autochess-hold-unit-spare = You hold a unit that you can spare.
autochess-spend-gold-but = Spend gold, but not on a unit of this shop.
autochess-gold-kept-earns = Gold that is kept earns interest.
autochess-it-costs-nothing = It costs nothing.
autochess-look-what-hold = Look at what you hold already.
autochess-reach-power = Reach a power of { FIXED($power, 1) }
autochess-make-unit-stars =
    Make a unit of { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
autochess-hold-gold = Hold { $gold } gold
autochess-more-units =
    { $task } with { $picks ->
        [one] { $picks } more unit
       *[other] { $picks } more units
    }
autochess-team-power-only = This team has a power of only { FIXED($power, 1) }.
autochess-chance = chance of the top 4 · average place { FIXED($place, 1) }

## Drills and themes

autochess-goal-merged = Give one more unit a second star
autochess-goal-full = Fill every slot of your team
autochess-goal-armed = Put every item to work
autochess-goal-guarded = Stand your tanks in front, and your archers and mages behind
autochess-theme-deep = Go deep
autochess-theme-double = Two traits at once
autochess-theme-trait = Complete a trait

## Rivals

autochess-style-pip = Buys whatever looks strong, never levels, and forgets every item.
autochess-style-clover = Collects copies, and sits on a heap of gold without levelling.
autochess-style-bramble = Saves 50 gold, and levels only with what is over.
autochess-style-saffron = Levels fast, and never rolls.
autochess-style-marlow = Spends wisely, but makes do with whatever the shop offers.
autochess-style-velvet = Spends wisely, rolls for stars, and wastes nothing.
