# The rivals’ names and lines. A line may be said in any game, so it names no piece. Keep each to a few words.

# A chick, who has only just hatched and is thrilled by everything.
rival-pip = Pip
    .greeting = Is it my go? Is it?
    .attack = I did a thing!
    .attack-again = Peep peep! Take that!
    .hit = Eep!
    .hit-again = My shell!
    .win = I won? I won!
    .loss = Again! Again!

# A mouse, the laboratory’s eager apprentice.
rival-dot = Dot
    .greeting = I read half the manual!
    .attack = It worked! Somehow!
    .attack-again = Was that the right one?
    .hit = That wasn’t in my notes!
    .hit-again = Squeak!
    .win = Top marks for me!
    .loss = I’ll read the other half.

# A rabbit, a kind gardener.
rival-clover = Clover
    .greeting = Lovely day for it!
    .attack = Fresh from the garden!
    .attack-again = Sorry about the mess!
    .hit = Oh, my carrots!
    .hit-again = Mind the seedlings!
    .win = What a harvest!
    .loss = You’ve grown so much!

# An axolotl, who likes whatever bubbles.
rival-fizz = Fizz
    .greeting = Let’s mix things up!
    .attack = Pop, fizz, bang!
    .attack-again = Bubbling over!
    .hit = Blub! Too much!
    .hit-again = My gills!
    .win = Simply sparkling!
    .loss = I’ve gone flat.

# A hedgehog, gruff outside and soft within.
rival-bramble = Bramble
    .greeting = Hmph. Get on with it.
    .attack = Mind the prickles.
    .attack-again = Sharp, wasn’t it?
    .hit = Oi!
    .hit-again = I’m curling up.
    .win = Told you so.
    .loss = Not bad. I suppose.

# A fox, quick and sure of herself.
rival-saffron = Saffron
    .greeting = Try to keep up!
    .attack = Didn’t see that, did you?
    .attack-again = A gift, from me to you!
    .hit = What? Not yet!
    .hit-again = Watch the tail!
    .win = Outfoxed!
    .loss = Next time. Count on it.

# A robot, who reports everything.
rival-bolt = Bolt
    .greeting = Opponent found. Hello!
    .attack = Plan running. Beep!
    .attack-again = Sending a parcel.
    .hit = Error! Error!
    .hit-again = That does not add up.
    .win = Victory saved to disk.
    .loss = Restarting…

# A cat, who would rather be asleep.
rival-juniper = Juniper
    .greeting = You woke me for this?
    .attack = Oops. Was that yours?
    .attack-again = Just a little push.
    .hit = Hiss!
    .hit-again = My fur!
    .win = Now, where’s my cushion?
    .loss = I meant to do that.

# A stag, the courteous keeper of the valley.
rival-rowan = Rowan
    .greeting = Well met. Play boldly.
    .attack = Stand firm, now!
    .attack-again = The forest answers.
    .hit = A fine blow.
    .hit-again = You shake the branches!
    .win = Patience wins again.
    .loss = I bow my antlers.

# A tortoise, an old professor who is never hurried.
rival-moss = Moss
    .greeting = No hurry. Shall we?
    .attack = As I calculated.
    .attack-again = Slow, and then sudden.
    .hit = Dear me.
    .hit-again = Most irregular!
    .win = Class dismissed.
    .loss = You have taught me something.

# An elephant, who remembers every game.
rival-marlow = Marlow
    .greeting = I remember your last game.
    .attack = Coming through!
    .attack-again = Feel the weight of that.
    .hit = I won’t forget this.
    .hit-again = Oof! My trunk!
    .win = One to remember!
    .loss = I’d rather forget that.

# A bat, the theatrical master of the night.
rival-velvet = Velvet
    .greeting = The night is young.
    .attack = Let darkness fall!
    .attack-again = And now, my encore.
    .hit = Such insolence!
    .hit-again = Too bright! Too bright!
    .win = Curtain. Applause.
    .loss = Bravo. Truly.

# An octopus, who thinks of eight things at once.
rival-inka = Inka
    .greeting = Eight arms. Eight plans.
    .attack = The tide comes in.
    .attack-again = That was only plan three.
    .hit = Ink! Ink everywhere!
    .hit-again = You made a ripple.
    .win = Just as I foresaw.
    .loss = How deep you go!

rival-and-level = { $name } ({ $level })
rival-like = { $name } (like { $rival })
