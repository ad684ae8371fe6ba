# What every game shares.
#
# Beside Fluent's NUMBER there are two functions. FIXED($x, 1) shows one decimal, and DIGITS($x) shows no commas.

## Lists

separator-comma = {", "}
separator-and = {" and "}
separator-or = {" or "}
separator-dot = {" · "}
separator-sentence = {" "}
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

## Falling

falling-expected-letters-lrdab = expected letters from LRDAB
falling-key-repeat-takes = key repeat takes 1 to 30 frames, not { $delay } and { $interval }
falling-run-expected-letters = run { $number } is "{ $run }"; expected letters from LRDAB, then a number of ticks
falling-inputs-last-longer = the inputs last longer than the limit of 24 hours
falling-expected-ticks-inputs = expected { DIGITS($ticks) } ticks of inputs for each player
falling-replay-of-time = replay of { $time }
falling-initial =
    { $letter ->
       *[R] R
        [G] G
        [B] B
        [Y] Y
        [P] P
    }
falling-initials = { $first }{ $second }
falling-unfinished = unfinished
falling-rounds = { $won } – { $lost }
falling-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Agent

player-numbered-ai = { $level } { $number }
player-numbered = Player { $number }
common-gain = +{ $amount }

## Fields

link-wrong-field = its { $field } is wrong: { $cause }
fields-cut-off-damaged = it is cut off or damaged
fields-unpacks-more-than = it unpacks to more than the limit of 1 MiB
fields-expected-one = expected one of { $choices }
fields-expected-least-to-most = expected { $least } to { $most }

## Link

link-longer-than-limit = it is longer than the limit of 1 MiB
link-not-glassbox-link = it is not a Glassbox link, which has #v= and a version after the address
link-format-version-update = it has format version { DIGITS($version) }; update Glassbox to open it
link-cut-off-whole = it is cut off; a whole link ends in &end=1
link-names-no-game = it names no game, so it may be cut off

## Record

record-not-glassbox-record = not a Glassbox record: expected a JSON object with "format": "glassbox-record"
record-format-version = the record has format version { DIGITS($version) }, and this Glassbox reads up to { DIGITS($newest) }; update Glassbox to open it
record-played-under = the record was played under version { DIGITS($version) } of its game's rules; update Glassbox to open it
record-game-not = the record is of the game "{ $found }", not "{ $wanted }"
record-game-called = the record is of a game called "{ $game }", which this Glassbox does not have
record-damaged = the record is damaged: { $cause }
record-does-not = the record does not replay to its stored end: { $cause }
record-game-names-players = a game for { $seats } names { $named } players
record-in-moment-cause = in { $moment }, { $cause }
record-moves-lead-other = its moves lead to other `{ $field }` than it states, so it may have been edited
record-moves-lead-another = its moves lead to another result than it states
record-states-no-format = it states no format version
record-names-no-game = it names no game
record-rules-versions-count = rules versions count from 1

## Request

request-game-has-only-modes = { $game } has only { $modes }
request-cause-or-human = { $cause }, or human

## Scored

bests-score = Best { $score }
bests-standing = Against { $opponent } you have won { $won } and lost { $lost }

## Insight

insight-move-and-effect = { $label } { $effect }
insight-there-no-move = There is no move: the game is over.
insight-every-move-loses = Every move loses
insight-loses-once = It loses at once
insight-only-move = It is the only move
insight-only-move-survives = It is the only move that survives
insight-scores-more-than = It scores { $margin } more than the next best, mostly on { $term }
insight-ties-next-best = It ties with the next best
insight-scores-less-than = It scores { $margin } less than the best, mostly on { $term }
insight-ties-best = It ties with the best
insight-unscored = The bot gives it no score
insight-own-order = The bot ranks it here, though the scores say otherwise
insight-explanation = { $opening }. { $comparison }.
level-greedy = Greedy
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-master = Master
insight-glassbox-reads-version = this Glassbox reads version 1, not { DIGITS($version) }
insight-expected = `{ $name }` is { DIGITS($weight) }; expected -{ DIGITS($limit) } to { DIGITS($limit) }

## Share

share-game-called-which = it is for a game called "{ $name }", which this Glassbox does not have
share-expected-rank-seed = expected a rank and a seed, such as 3-7

## Text

text-zero-bytes = the text has zero bytes, as UTF-16 without a byte-order mark does; expected UTF-8, so save it as that
text-located = line { DIGITS($line) }, column { DIGITS($column) }: { $problem }
text-too-large = larger than the limit of { $limit } MiB
text-json-cut-off = the JSON is cut off
text-not-valid-json = not valid JSON: { $cause }
text-in-path = in `{ $path }`: { $cause }
text-expected-whole-number = expected a whole number from 0, in decimal or in hexadecimal such as 0x34BA
record-not-finished = its game is not finished
record-no-opponent = its game has no opponent

## Outside bots

player-bot = Bot
bot-cannot-start = cannot start the bot `{ $program }`: { $cause }. A script needs its interpreter first, as in `python3 mine.py`
bot-unreadable = its answer `{ $answer }` cannot be read: { $cause }. Notes of your own go to standard error
bot-term-score = score
bot-term-rest = the rest
bot-no-move = it listed no move
bot-illegal = its move { $play } is illegal: { $cause }
bot-long-line = it wrote a line of more than 1 MiB
bot-no-answer = it gave no answer in { $seconds } s; a bot must flush its output after each line
bot-closed = it closed its output
bot-stopped = it stopped ({ $status })
bot-saying = { $end }, saying: { $words }
bot-clears-nothing = clears nothing
bot-pair-cannot-get = the pair cannot get there
bot-capsule-cannot-rest = the capsule cannot come to rest there
bot-no-weights = the tower’s AIs have no weights
bot-unknown-action = `{ $action }` is no action; expected buy SLOT, sell SPOT, move SPOT SPOT, equip ITEM SPOT, roll, level, lock or ready
bot-no-action = it has no action
bot-after-roll = nothing may follow a roll, as the new shop is not known yet
bot-endless-turn = it has taken { $actions } actions in one turn; `ready` ends a turn
bot-leaves-gold = leaves { $gold } gold
bot-moving = Moving { $unit }
bot-locking = Locking or unlocking the shop
bot-out-of-range = `{ $field }` is out of range
bot-not-a-unit = { $name } is a creep, which no player has
bot-spot-taken = { $name } needs a free spot: 0 to 27 on the board, or 28 to 36 on the bench
