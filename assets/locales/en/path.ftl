## The paths

home-learn = Learn
pairs-path-tagline = From your first clear to a 10-chain
capsules-path-tagline = From your first virus to level 20
autochess-path-tagline = Gold, stars, items and where to stand
tower-path-tagline = From safe blocks to the count that wins
path-hint-walk = other stops
path-hint-start = start
path-the-road = The road
path-whole-path = The whole path
path-stars-of = { $stars } of { $all }
path-rating = Rating { $rating }
path-provisional = about { $rating }
path-even-match = Even match: { $rival }
path-daily-puzzle = Daily puzzle
path-play-a-friend = Play a friend
path-go-on = Go on along your path
path-next-for-you = Next for you
path-next-step = Next for you: { $step }
path-lesson = Lesson
    .stars = Three stars with no hint and no wrong move.
path-drill = Drill
    .stars = Five fresh positions. Three stars if you solve each at the first try.
path-rival = Rival
    .stars = A star for each match that you win without AI insight.
path-feat = Free practice
    .stars = Two stars with no hint, and three with no undo either.
path-run = Against the clock
    .stars = It starts on Low. Each star takes you to a faster speed.
path-chain = Your own { $links }-chain
path-chain-summary = Build { $links } links from an empty field, with no clock. You can take moves back.
path-level-summary = Clear every virus of level { $level }.
path-play-rival = Play { $rival }
path-it-cost-you =
    { $recent ->
        [one] “{ $idea }” cost you in your last game.
       *[other] “{ $idea }” cost you in { $games } of your last { $recent } games.
    }
path-position-of = position { $number } of { $count }
path-next-position = Next position
path-idea-and-rule = { $idea }. { $rule }

## Ratings

path-rating-moved = Your rating is { $rating } ({ $change }).
path-star-won = You have { $stars } of 3 stars against { $rival }.
path-unrated-kind = This kind of game is not rated.
path-unrated-help = Not rated: AI insight was open, or the game was not dealt here by chance.
path-rating-out-of-range = a rating of { $game } is out of range
new-game-a-rival = A rival
new-game-rival = Rival
new-game-ratings = Rated { $rating }, and you { $own }.

## Earlier mistakes

path-mistakes = Your mistakes
path-your-mistakes =
    { $mistakes ->
        [one] A mistake of yours
       *[other] { $mistakes } mistakes of yours
    }
path-mistakes-reason = Find a better move than you did in the game. Each comes back until you know it.
path-mistakes-gone = The games that those mistakes were from are no longer in the library.
path-mistake-learnt = You know this one. It will not come back.
path-mistake-comes-back =
    { $days ->
        [one] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }

## The list of puzzles

puzzles-form = Your puzzle rating { $rating } · streak { $streak } · best streak { $best }
puzzles-one-for-you = One at your rating
puzzles-rank-solved = { $title } { $solved }/{ $listed }

## Free practice

practice-title = Free practice
practice-from-a-position = from a position
practice-seed = seed { DIGITS($seed) }
practice-own-queue = your own queue
practice-undo-redo = undo, redo
practice-goal = Build a { $links }-chain, and fire it
practice-feat = A { $links }-chain, from an empty field!
practice-no-more-moves = There are no more moves. Undo some, or deal again.
practice-move-loses = That move would lose, so it is taken back.
practice-hint = Try the marked spot.
practice-hint-why = Try the marked spot. It { $effect }.
practice-branches = Branches
practice-branch = Branch { $number }
practice-the-game = Your game
practice-keep = Keep this line
practice-keep-help = Keep the moves so far. Then undo, try others, and compare
practice-go-there = Go there
practice-compare = Compare
practice-forget = Forget
practice-replay = Replay
practice-replay-help = The game itself at this move, with the AI’s thinking
practice-replace = Replace your stored practice?
practice-replace-text =
    { $branches ->
        [one] It has a branch that you kept.
       *[other] It has { $branches } branches that you kept.
    }
practice-replace-yes = Replace it
practice-outline = Outline
practice-no-outline = None
practice-left-wall = Left wall
practice-right-wall = Right wall
practice-outline-help = Places with one number take one colour, and neighbouring numbers differ. Number 1 fires first, so keep a place free beside it. Put cells that fit nowhere on top of a finished column.
practice-seed-or-queue = Seed or queue
practice-random = Random
practice-deal = Deal
practice-seed-help = A number deals the same pieces each time. Letters such as RB RY BB are the pieces themselves.

## Ghosts

capsules-ghost = Ghost
capsules-the-route = The route
capsules-ghost-best = Your best run of this seed plays beside you.
capsules-ghost-master = The AI plays the same seed beside you. Like you, it sees one capsule ahead.
capsules-ghost-route = A planned run of this seed. Its solver sees the whole queue; the AIs that play never do.
capsules-splits-against = Splits · { $ghost }
capsules-split =
    { $viruses ->
        [0] Clear
       *[other] { $viruses } left
    }
capsules-watch-ghost = Watch it
capsules-best-of-seed = Your best of this seed is { $time }.
