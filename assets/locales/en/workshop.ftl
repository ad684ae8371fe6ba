## The workshop

workshop-title = Workshop
workshop-step-through = Step through
workshop-step-through-help = Follow the AI’s algorithms on this position, a step at a time
workshop-step-through-ai = Step through the AI
workshop-another = Another position
workshop-another-help = Deal a new sample. For a position of your own, press Step through in a lab or a game
workshop-link-help = A link to this very step
workshop-nothing-to-do = There is nothing to step through. { $cause }
workshop-outline = The algorithm
workshop-board = The board at this step
workshop-empty = empty
workshop-hint-step = step
workshop-hint-algorithm = algorithm
workshop-step = Step
workshop-step-of = { $step } of { $steps }
workshop-previous = ‹ Step
workshop-next = Step ›
workshop-skip-back = Back to the start of this round
workshop-skip-on = Skip to the next round
workshop-result = Result
workshop-play = Play
workshop-pause = Pause
workshop-tree =
    The tree: { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }
workshop-tree-help = The search tree. Drag it to move it
workshop-zoom-in = Zoom in. The wheel zooms too, and a drag moves the tree
workshop-zoom-out = Zoom out, to see more of the tree
workshop-go-to-node = Click to go to its step
workshop-from-above = this layer, from above
workshop-layer-below = the layer below
workshop-support = support
workshop-centre = centre of mass
workshop-centimetres = { $length } cm

## Outside bots

bot-overlay-help = Show the moves and terms that the bot sends
bot-own-term = A term that the bot sends
bot-fault-title = The bot in seat { $seat } has stopped the game
bot-last-output = Its last output
bot-standard-error = Its standard error
bot-position = The position that it was given
bot-restart = The bot starts afresh, with any change that you have saved
bot-fault-cause = The cause: { $cause }
bot-copy-position = Copy the position
bot-copied-position = Copied the position, as the bot was sent it
bot-missing = seat { $seat } is an outside bot’s. On the desktop, `glassbox play { $game } --bot COMMAND` brings one
bot-opens-as-replay = This opens as a replay, as { $cause }
bot-not-counted = A game against a bot, or against weights of your own, is not among your bests
