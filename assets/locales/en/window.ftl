# The parts of the window that name no game.

## Library

library-day =
    { $day } { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }
library-cannot-export = Cannot export { $name }: { $cause }
library-files-first = in { $count } files, the first as { $first }
library-as-first = as { $first }
library-saved-games-bests = Saved your games, bests, progress, teams, rosters and settings { $saved }
library-saved-but-without = Saved { $saved }, but without what cannot be read: { $missed }
library-backup-damaged = the backup is damaged: { $error }
library-backup-format-version = the backup has format version { DIGITS($version) }; update Glassbox to open it
library-file-and-cause = { $file } ({ $cause })
library-cannot-import-all =
    Cannot import all of { $name }. It left out { $count ->
        [one] { $count } file
       *[other] { $count } files
    }, among them { $refusals }
library-cannot-import-backups =
    Cannot import the backup’s last { $games ->
        [one] { $games } game
       *[other] { $games } games
    }: { $cause }. Import it again for those.
library-added-games-library =
    It added { $added ->
        [one] { $added } game
       *[other] { $added } games
    }, and the library already had { $known }.
library-it-added-games =
    It added { $added ->
        [one] { $added } game
       *[other] { $added } games
    }.
library-imported-backup-merged = Imported the backup, and merged its teams, bests and progress with yours.
library-importing-backup-games =
    Importing the backup: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } to go.
library-any-result = Any result
library-won = Won
library-lost = Lost
library-unfinished = Unfinished
library-watched = Watched
library-import-games = Import games
library-choose-games-record = Choose a game’s record, or a backup that Export all made. You can also drop files on the library.
library-cannot-list-stored = Cannot list the stored games: { $cause }
library-games-in-place =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in { $place }
library-reading-read-of-unread = Reading { $read } of { $unread }…
library-import = Import…
library-add-games-record = Add a game’s record, or a backup
library-export-all = Export all
library-save-backup-games = Save a backup of your games, bests, progress, rosters and settings
library-games = Games
library-progress = Progress
library-all-games = All games
library-older = Older
library-newer = Newer
library-page-of-pages = Page { $page } of { $pages }
library-page = Page { $page }
library-every-game-play = Every game that you play or watch is kept here.
library-no-game-fits = No game fits these filters.
library-title-and-date = “{ $title }”, of { $date },
library-will-gone-good = { $name } will be gone for good. Your bests stay as they are.
library-delete-this-game = Delete this game?
library-delete-it = Delete it
library-keep-it = Keep it
library-then-counts-totals = From then on it counts in your totals and your progress.
library-did-play-game = Did you play this game?
library-yes-count-it = Yes, count it
library-no = No
library-with-help = with help
library-percent-accuracy = { FIXED($percent, 0) }% accuracy
library-cannot-read = Cannot read it: { $cause }
library-delete = Delete
library-export = Export
library-watch = Watch
library-its-mine = It’s mine
library-count-among-own = Count it among your own games
library-a-player = A player
library-date = { $day } { DIGITS($year) }, { $time }
library-cannot-open = Cannot open { $name }: { $cause }
library-cannot-delete = Cannot delete { $name }: { $cause }
library-cannot-move = Cannot move { $name }: { $cause }
library-cannot-import = Cannot import { $name }: { $cause }
library-added-title-of-date = Added “{ $title }”, of { $date }.
library-already = The library already has “{ $title }”, of { $date }.
library-over-last = { $name }: { FIXED($mean, 1) } over the last { $plotted }
library-name-over-games =
    { $name }: { FIXED($mean, 1) } over { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
library-your-progress-in-game = Your progress in { $game }
library-shows-once-every = It shows once every game has been read.
library-games-won-lost =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · { $won } won · { $lost } lost · { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } solved
library-not-counted-games =
    Not counted: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } with help or with friends
library-accuracy-in-percent = Accuracy in percent
library-earlier-accuracy = Accuracy by the earlier measure
library-earlier-means = These reviews set each move against Master’s score, and run much higher. Review a game again to add it to the plot at the top.
library-percent-earlier = { FIXED($percent, 0) }% by the earlier measure
library-what-keeps-costing = What keeps costing you
library-habit = { $times } times a game
library-habit-down = { $times } times a game, down from { $before }
library-habit-up = { $times } times a game, up from { $before }
library-review-game-add = Review a game to add it here.
library-finish-game-add = Finish a game to add it here.

## Words that several screens share

common-tap = Tap
common-drag = Drag
common-touch = Touch
common-click = Click
common-mouse = Mouse
common-keys = Keys
common-cannot-open-name = Cannot open { $name }: { $cause }
common-imported = Imported
common-score = Score
common-rounds = Rounds
common-time = Time
common-ai-insight = AI insight
common-play-selected-move = Play the selected move
common-copied-the-link = Copied the link.
common-retry = Retry
common-cannot-open-game = Cannot open the game: { $cause }
common-better = Better
common-played = Played
common-your-move = Your move
common-try-again = Try again
common-review = Review
common-one-move = one move
common-level = Level { $level }
common-stop = Stop
common-remove = Remove
common-edit = Edit
common-reset = Reset
common-speed = Speed
common-clear = Clear
common-your-best = Your best
common-eraser-right-click = Eraser. A right click erases too
common-points = Points
common-total = Total
common-random = Random
common-nothing-clears-yet = Nothing clears yet
common-alone = Alone
common-versus-ai = Versus AI
common-redo = Redo
common-undo = Undo

## Falling

falling-point-column-click = Point at a column and click. A right click turns.
falling-tap-column-again = Tap a column, and again to drop there.
falling-turn-back = Turn back
falling-turn-piece = Turn
    .inline = turn
falling-drop-piece = Drop
    .inline = drop
falling-next = NEXT
falling-replay = Replay
falling-watching-left-against-right = Watching { $left } against { $right }
falling-watching-player = Watching { $player }
falling-versus-opponent = Versus { $opponent }
falling-two-players = Two players
falling-mode-round = { $mode } · round { $round }
falling-ready = Ready
falling-rounds-of = { $wins } of { $needed }
falling-go = Go!
falling-draw = Draw
falling-one-move = one move
falling-play-move = play move
falling-left-right-turn = left or right to turn
falling-pull-down = Pull down
falling-flick-down = Flick down
falling-drop-all-way = drop all the way
falling-touch-settings-buttons = Touch. Settings has buttons too
falling-controls = Controls
falling-see-what-ai = see what the AI would do
falling-freeze-study = freeze, to study it
falling-at-any-time = At any time
falling-game-over = Game over
new-game-opponent = Opponent
falling-nobody = Nobody
new-game-against = Against
falling-first-to = First to
falling-against-won-lost = Against it you have won { $won } and lost { $lost }.
falling-habit = { $level } { $habit }.
overlay-play-move = Play move
falling-play-expected-line = Play the expected line as far as its pieces are known
falling-play-line = Play line
falling-swap-side = Swap side
falling-think-about-other = Think about the other player’s board
falling-score-by-move = Score by move
falling-on-the-board = On the board
hint-drop = drop
hint-turn = turn
hint-pause = pause

## Lab

common-thinking = Thinking…
lab-something-here-about = Something here is about to fall or clear. Fire it, and the AI will make the next move.
lab-cell = Column { $column }, row { $row }
lab-fire = Fire
lab-rewind = Rewind
lab-go-back-before = Go back to before anything cleared
lab-lab = Lab
hint-fire = fire
hint-paste = paste
lab-copy-as = Copy as
lab-link = link
lab-glassbox-link-browser = A Glassbox link, for the browser or the desktop
lab-paste = Paste
lab-open-position-clipboard = Open a position from the clipboard
lab-play-on = Play on
lab-watch-ai = Watch AI
lab-brush = Brush
lab-queue = Queue
lab-what-come-first = What is to come, first on the left. Paint the halves, or erase a piece.
lab-piece-upper-half = Piece { $piece }, upper half
lab-piece-lower-half = Piece { $piece }, lower half
lab-first = First
lab-show-next-ones = Show the next ones
lab-empty-board-queue = Empty the board and the queue
hint-brush = brush

## Input

input-right-stick = Right stick
input-orbit = orbit
input-turn = turn
input-nothing = nothing
input-had-one-now = { $other } had that one, and is now on { $now }.

## Overlay

overlay-weights-tuned = Weights tuned
overlay-tune-weights = Tune weights
overlay-multiply-each-term = Multiply each term, and see the moves rank again
overlay-positions-ai-judged = The positions that the AI judged, how many moves it looked ahead, and how long that took.
overlay-details-help = Every move that the AI weighed, and why it ranks them so
overlay-less = Less
overlay-less-help = Back to the coach and one sentence
falling-coach-advice = The marked spot is best. It { $effect }.
tower-coach-advice = The marked block is best. It { $effect }.
tower-coach-advice-risk = The marked block is best. It { $effect }. Its risk of a fall is { $percent }%. Red and yellow mark the risky blocks.
play-chance-help = An estimate by a trained network, of how games from here end if Normal plays on for everyone
falling-chance = chance to win the round
falling-network = Network
overlay-no-way-out = I see no move that keeps you in the game.
hint-details = details
hint-less = less
overlay-next = Next
overlay-worse-moves = Worse moves
overlay-back = Back
overlay-better-moves = Better moves
overlay-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
overlay-loses = loses
overlay-visits =
    { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }
overlay-nodes-depth-ms =
    { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    } · depth { $depth } · { $time } ms
overlay-still-thinking = { $effort }…
overlay-weights = Weights
overlay-why-move-rank = Why move { $rank }
overlay-reset-weights = Reset weights
overlay-multiplier = × { FIXED($times, 1) }

## Play

play-replay-at-moment = Replay at { $moment }
replay-place = Place in the replay
play-move-back = Move back
play-on = Play on
play-here-new = Play on from here, as a new game
play-unfreeze = Unfreeze
play-menu = Menu
common-home = Home
play-got-it = Got it
play-paused = Paused
play-resume = Resume
play-restart = Restart
play-new-game = New game…
play-how-to-play = How to play
play-open-in-the-lab = Open in the lab
common-settings = Settings
play-copy-link = Copy a link to this game
play-review-it-so-far = Review it so far
play-watch-again = Watch again
play-review = Review
play-watch-replay = Watch replay
play-look-around = Look around
play-game-moves-ai = A game with moves by the AI, or from a replay or a link, is not among your bests
play-game-set-position = A game from a set position is not among your bests
player-you = You
play-you-win = You win
play-player-wins = { $player } wins
play-speed = Speed { $speed }×
play-new-best = New best!

## Registry

registry-lab-position-made = The lab has a position that you made, and the one in the link will replace it. Undo brings yours back.
registry-open-this-link = Open this link?

## Coach

coach-one-moment = One moment…
key-left = Left
key-right = Right
hint-choose = choose
hint-press = press
hint-buttons = buttons
coach-board = board
hint-move = move
coach-the-board = The board
lab-step-back = Back
common-back = Back
coach-hint = Hint
coach-another-hint = Another hint
coach-show-the-move = Show the move
hint-open = open
hint-home = home
common-puzzles = Puzzles
coach-puzzles-solved = { $puzzles } solved
coach-solved-new-one = Solved. A new one comes tomorrow
coach-gets-harder-monday = It gets harder from Monday to Sunday
coach-solver-proved-each = { $task } A solver has proved each one.
coach-todays-puzzle-rank = Today’s puzzle · { $rank }
coach-again = Again
coach-start = Start
common-done = Done
coach-step-of-steps = step { $step } of { $steps }
coach-the-reply = The reply
coach-too-many-moves = Too many moves are left for the solver. It may know more after the next.
coach-no-line-meets = No line meets this goal under Glassbox’s rules.
coach-no-line-meets-goal = No line meets the goal from here. Take a move back.
coach-solved = Solved.
coach-does-not-meet = That does not meet the goal.
coach-puzzle = Puzzle
coach-todays = today’s
coach-number-seed = number { DIGITS($seed) }
coach-from-a-link = from a link
coach-lesson = Lesson
coach-take-back = take back
coach-finish = Finish
coach-next-step = Next step
coach-next-puzzle = Next puzzle
coach-more-puzzles = More puzzles
coach-take-back-button = Take back
common-copy-link = Copy link
coach-lessons-position-goes = The lesson’s position goes no further that way. Try another move, or start over.
coach-its-choice = Its choice
coach-selected = Selected
coach-start-over = Start over
coach-set-first-position = Set the first position up again
coach-next-step-inline = next step
coach-its-terms = Its terms

## Retry

retry-found-good-move =
    You found a good move in { $found } of { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }.
retry-move-number-place-of = Move { $number } · { $place } of { $count }
hint-hint = hint
hint-review = review
retry-find-better-move = Find a better move
retry-next-mistake = Next mistake
retry-skip = Skip
retry-in-the-game = In the game
retry-game = In the game, your move { $effect }.
retry-looking = The coach is looking at it…
retry-best-move = The best move. It { $effect }.
retry-good-move = A good move. It { $effect }.
retry-falls-short = That { $effect }. Another move is better by { $cost }.
retry-cannot-grade = The coach cannot grade that move. Try another.
coach-your-move-does = Your move { $effect }.

## Review

review-player-made-no = That player has made no move to review.
review-cannot-review-game = Cannot review the game: { $cause }
review-moves = moves
review-slips = slips
review-retry = retry
hint-back = back
common-percent = { $value }%
review-retry-your-mistakes = Retry your mistakes
review-next-player = Review the next player
review-no-move-fell = No move fell short.
review-worth-a-look = Worth a look
review-move-number-of-count = Move { $number } of { $count }
review-next = Next
review-next-help = The next takeaway, and after those the next slip
review-move-back = Move back
review-move-on = One move
review-accuracy-percent = accuracy { FIXED($percent, 0) }%
review-accuracy = Accuracy { FIXED($percent, 0) }%
review-grading-move = grading move { $number } of { $count }
review-checking =
    checking { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
review-what-to-take-away = What to take away
review-you-means = “You” means { $player } here.
review-looking = The coach is going through your moves…
review-no-idea-stands-out = No idea stands out in this game. Details lists any slips.
review-title-of-round = { $title }, round { $round }
review-practise = Practise: { $aim }
review-you-played = You played
review-not-graded = Move { $number } has not been graded yet.
review-move-does = Move { $number } { $effect }.
review-move-named = Move { $number }: { $played }.
review-takeaways = Takeaways
review-forced = Not graded
review-nothing-at-stake = Little hung on this move: any other would have done about as well.
review-no-choice = No other move would have changed how it ends.
review-nothing-better = No other move is clearly better.
review-grade-and-advice = { $grade }. { $advice }
review-show-me = Show me
review-show-me-both = Show me both
review-show-the-marks = Back to the marks
review-show-help = Play out what follows, link by link
review-explore-from-here = Explore from here
review-cost = Cost
review-cost-help = How much worse you stand than after the better move.
review-move-number = Move { $number }: { $cost }
falling-line-piece =
    { $turn ->
        [1] next
       *[other] after that
    }
falling-opponent =
    { $links ->
        [0] Opponent
       *[other] Opponent: { $links } links ready
    }
review-there-see-ais = Try other moves from this position

## Files

files-cannot-read-path = Cannot read { $path }: { $error }
common-cancel = Cancel
files-up = Up
files-folder-file = A folder or a file
files-open = Open
files-folder-no-json = This folder has no JSON files.

## Home

home-classic-games-ai = Classic games, and an AI that shows its thinking
home-open-link-position = open a link or position
home-modes = Modes…
home-choose-whom-play = Choose whom to play, and how
home-lab = Lab
home-versus = Versus
home-edit-test-position = Edit and test a position
common-continue = Continue
common-library = Library
home-quit = Quit

## New-game

new-game-rival-says = { $name }: “{ $greeting }”

new-game-mode = Mode
new-game-start = Start
new-game-cannot-start = Cannot start: { $cause }

## Open

open-the-pasted-text = the pasted text
open-clipboard-no-text = The clipboard has no text. Copy a share link or a grid first.
open-cannot-read-name = Cannot read { $name }: { $error }

## Settings

settings-music = Music
settings-volume-music = The volume of the music
settings-effects = Effects
settings-volume-sound-effects = The volume of sound effects
settings-text-size = Text size
settings-size-words-menus = The size of the words in menus and panels.
settings-reduced-motion-no = Reduced motion has no shaking, flashing, bouncing or flying sparks.
settings-motion = Motion
settings-full = Full
settings-reduced = Reduced
settings-whether-falling-games = Whether the falling games show buttons for fingers. Gestures always work.
settings-gestures = Gestures
settings-buttons-too = Buttons too
settings-how-held-direction = How a held direction repeats. A change counts from the next game, or a restart.
settings-key-repeat-in = Key repeat in
settings-game-two-machine = In a game for two at this machine, each player can have their own.
settings-whose-repeat = Whose keys
settings-player-1 = Player 1
settings-player-2 = Player 2
settings-frames =
    { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    }
settings-starts-after = Starts after
settings-then-every = Then every
settings-address-page-glassbox = The address of a page that has Glassbox on it. With one, a copied link opens by a click.
settings-links-start-with = Links start with
settings-a-pages-address = A page’s address
settings-none = none
settings-binding = { $action }, { $column }: { $name }
settings-press = Press…
settings-press-gamepad-button = Press a gamepad button. Backspace clears it, and Esc keeps it.
settings-press-key-backspace = Press a key. Backspace clears it, and Esc keeps it.
settings-choose-control-change = Choose a control to change it. Esc and Start always pause.
settings-reset-controls = Reset controls
action-move-left = Move left
action-move-right = Move right
action-drop = Drop
action-turn-left = Turn left
action-turn-right = Turn right
action-details = Details
action-freeze = Freeze
action-one-move = One move
action-slower = Slower
action-faster = Faster
controls-key = Key
controls-second-key = Second key
controls-left-player = Left player
controls-right-player = Right player
controls-gamepad = Gamepad
settings-takes-0-100 = `{ $name }` takes 0 to 100, not { $percent }
settings-text-size-takes = `text_size` takes 100 to 150, not { $size }

## Sharing

sharing-clipboard-refused-copy = The clipboard refused it. Copy it by hand, or save it as a file.
sharing-not-copied = Not copied
sharing-save-file = Save as a file
sharing-close = Close
sharing-copied-friend-opens = Copied. Your friend opens Glassbox, on the desktop or the web, and presses Ctrl+V. For links that open by a click, give a page’s address in Settings.
sharing-there-no-link = There is no link, as { $cause }. Export the game from the library instead.
sharing-saved-as-place = Saved as { $place }
sharing-cannot-export-name = Cannot export { $name }: { $cause }

## Start

start-cannot-open-link = Cannot open the link: { $cause }
start-window-shrunk = The graphics card draws at most { $limit } pixels a side, so the window was made smaller.

## Storage

storage-glassbox-stores-no = Glassbox stores no such file
storage-newer-glassbox-wrote = a newer Glassbox wrote it, in format version { DIGITS($version) }
storage-glassbox-using-defaults = Glassbox is using the defaults.
storage-cannot-read-left = Cannot read { $name }: { $newer }. It is left as it is, so changes to it are not saved. Update Glassbox to use it.
storage-cannot-delete-locate = Cannot delete { $path }: { $error }
storage-cannot-read-left-glassbox = Cannot read { $name }: { $cause }. It is left as it is, and Glassbox will try again.
storage-cannot-save-glassbox = Cannot save to { $place }: { $cause }. Glassbox keeps trying while it is open.
storage-cannot-read-kept = Cannot read { $name }: { $cause }. It is kept as { $kept }.
storage-saving-works-again = Saving works again, and nothing was lost.
storage-file-gone = the file is gone

## Widgets

widgets-korean = Korean
widgets-noto-sans-cjk = Noto Sans CJK (the package fonts-noto-cjk)
widgets-some-letters-these = some letters of these
widgets-noto-fonts-package = the Noto fonts (the package fonts-noto-core)
widgets-browser-lends-no = A browser lends no fonts, so { $script } names cannot be read here. The desktop game shows them with { $font }.
widgets-machine-no-font = This machine has no font for { $script } names, so they cannot be read. Install { $font }, and start Glassbox again.
widgets-less = Less: { $name }
widgets-more = More: { $name }
widgets-scroll = Scroll

## Art

colour-red = Red
colour-green = Green
colour-blue = Blue
colour-yellow = Yellow
colour-purple = Purple
