# Reviews, puzzles and hints.

## The coach

coach-first-all-find = First of all, find a move that does not end the game.
coach-better-move-gains = The better move { $effect }. It gains most on { $term }: { $help }
coach-only-move = { $played }.
coach-it-is-marked = It is marked.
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
coach-both-moves = { $played }. { $better }
coach-opening-and-survives = { $opening }, and survives.
coach-amount-better-on-term = { $amount } better on { $term }
coach-scores-more = { $opening }, and scores { $margin } more.
coach-though-worse = { $opening }: { $gains }, though { $amount } worse on { $term }.
coach-gains = { $opening }: { $gains }.
