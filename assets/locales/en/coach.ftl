# Reviews, puzzles and hints.

## The coach

coach-only-move = { $played }.
puzzle-beginner = Beginner
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-expert = Expert
coach-puzzles-ranks-1 = puzzles have ranks 1 to { $ranks }, not { $rank }
grade-best = Best
    .inline = best
grade-good = Good
    .inline = good
grade-inaccuracy = Inaccuracy
    .inline = inaccuracy
grade-mistake = Mistake
    .inline = mistake
grade-blunder = Blunder
    .inline = blunder

## Costs and takeaways

coach-the-better-move = The better move { $effect }
coach-advice = { $better }. That is worth { $cost }.
coach-advice-without-idea = { $better }. That is worth { $cost }. No simple rule says why, so compare the two.
coach-advice-alike = { $better } is worth { $cost } more. No simple rule says why, so compare the two.
coach-better-move = The better move
review-accuracy-means = Moves made at random would get 0%, and the best moves 100%. A choice that is hard to get wrong counts for little.
coach-term-estimate = First estimate
    .inline = the estimate
    .help = How you stand after the move, by a trained network, if Normal plays on.
coach-term-playouts = Correction by playouts
    .inline = the playouts
    .help = How far the gap changed when Normal played on from both moves, many times over.
unit-win-chance =
    { $amount ->
        [one] { $amount } point of win chance
       *[other] { $amount } points of win chance
    }
unit-top-half =
    { $amount ->
        [one] { $amount } point of top-four chance
       *[other] { $amount } points of top-four chance
    }
unit-links =
    { $amount ->
        [one] { $amount } link
       *[other] { $amount } links
    }
unit-seconds =
    { $amount ->
        [one] { $amount } second
       *[other] { $amount } seconds
    }
unit-moves =
    { $amount ->
        [one] { $amount } safe move
       *[other] { $amount } safe moves
    }
unit-win-chance-title = Chance to win
unit-top-half-title = Chance of the top four
unit-links-title = Links of the chain to come
unit-seconds-title = Seconds left to clear
unit-moves-title = Safe moves left
takeaway-times =
    { $times ->
        [1] Once
        [2] Twice
       *[other] { $times } times
    }
takeaway-cost = cost { $cost }
takeaway-your-move = Your move { $effect }.
takeaway-costliest = Move { $number } mattered most, and cost { $cost }. { $what }
takeaway-swing =
    The game turned { $round ->
        [1] after move { $number }
       *[other] in round { $round }, after move { $number }
    }, from a chance of { FIXED($from, 0) }% to { FIXED($to, 0) }%.

## Moves of pairs and capsules

falling-name-upright = Upright in column { $column }
falling-name-upright-colour = Column { $column } with { $colour } below
falling-name-flat = Flat on columns { $left } and { $right }
falling-name-flat-colour = Flat on columns { $left } and { $right } with { $colour } on the left

## Free practice

practice-queue-too-long = it has { $pieces } pieces, and free practice takes { $most } at most
practice-too-many-branches = it has more than { $most } branches
practice-illegal-move = move { $number } of a line is against the rules
practice-line =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $result }
coach-other-way-round = That is the right place, but the piece must be the other way round.
