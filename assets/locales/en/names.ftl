# The names in the built-in set and roster of auto chess. A key is made from the name in their files.

## Sets

name-prism = Prism
name-textbook = Textbook

## Kinds of trait

name-class = class
name-origin = origin

## Traits

name-void = Void
name-tinker = Tinker
name-pirate = Pirate
name-dragon = Dragon
name-noble = Noble
name-assassin = Assassin
name-sorcerer = Sorcerer
name-knight = Knight
name-ranger = Ranger
name-guardian = Guardian
name-brawler = Brawler
name-changeling = Changeling
name-fencer = Fencer
name-gunner = Gunner
name-ninja = Ninja
name-demon = Demon
name-legion = Legion
name-frost = Frost

## Units

name-skitter = Skitter
name-burrow = Burrow
name-vesper = Vesper
name-maw = Maw
name-tuck = Tuck
name-wisp = Wisp
name-hex = Hex
name-ruckus = Ruckus
name-spore = Spore
name-bastion = Bastion
name-quill = Quill
name-riposte = Riposte
name-flint = Flint
name-aurum = Aurum
name-seraph = Seraph
name-brine = Brine
name-shade = Shade
name-lure = Lure
name-dirk = Dirk
name-thorn = Thorn
name-dirge = Dirge
name-floe = Floe
name-cog = Cog
name-swab = Swab
name-ember = Ember
name-grub = Grub
name-rampart = Rampart
name-sleet = Sleet
name-moth = Moth
name-barnacle = Barnacle
name-scale = Scale
name-sting = Sting
name-gladius = Gladius
name-powder = Powder
name-molt = Molt
name-tusk = Tusk
name-berg = Berg
name-reed = Reed
name-gale = Gale
name-ballista = Ballista
name-rime = Rime
name-hoard = Hoard
name-brimstone = Brimstone
name-eclipse = Eclipse
name-tempest = Tempest

## Creeps

name-pebble = Pebble
name-sniffle = Sniffle
name-fever = Fever
name-chill = Chill

## Abilities

name-snip = Snip
name-upheaval = Upheaval
name-dusk-blade = Dusk Blade
name-devour = Devour
name-mallet = Mallet
name-lantern = Lantern
name-jinx = Jinx
name-tantrum = Tantrum
name-puffball = Puffball
name-hold-fast = Hold Fast
name-barb = Barb
name-parry = Parry
name-double-shot = Double Shot
name-sunburst = Sunburst
name-blessing = Blessing
name-low-blow = Low Blow
name-three-stars = Three Stars
name-kiss = Kiss
name-whirl = Whirl
name-briar = Briar
name-last-song = Last Song
name-ice-wall = Ice Wall
name-wind-up = Wind Up
name-mop-up = Mop Up
name-hot-spit = Hot Spit
name-gorge = Gorge
name-shield-rush = Shield Rush
name-icicle = Icicle
name-wing-dust = Wing Dust
name-anchor = Anchor
name-tail-sweep = Tail Sweep
name-venom = Venom
name-war-cry = War Cry
name-keg = Keg
name-shed-skin = Shed Skin
name-gore = Gore
name-calve = Calve
name-quick-draw = Quick Draw
name-tailwind = Tailwind
name-long-bolt = Long Bolt
name-blizzard = Blizzard
name-gold-fire = Gold Fire
name-eruption = Eruption
name-totality = Totality
name-broadside = Broadside
name-bump = Bump
name-sneeze = Sneeze
name-flare = Flare
name-shiver = Shiver

## Items

name-blade = Blade
name-feather = Feather
name-wand = Wand
name-plate = Plate
name-heart = Heart
name-crest = Crest
name-cleaver = Cleaver
name-hawk-eye = Hawk Eye
name-rune-sword = Rune Sword
name-can-opener = Can Opener
name-leech-fang = Leech Fang
name-whirligig = Whirligig
name-inkwell = Inkwell
name-mist-cloak = Mist Cloak
name-snow-drum = Snow Drum
name-comet-staff = Comet Staff
name-mirror-mail = Mirror Mail
name-cocoon = Cocoon
name-burr-coat = Burr Coat
name-tower-shield = Tower Shield
name-moss-heart = Moss Heart
name-assassin-emblem = Assassin Emblem
name-ranger-emblem = Ranger Emblem
name-sorcerer-emblem = Sorcerer Emblem
name-knight-emblem = Knight Emblem
name-noble-emblem = Noble Emblem
name-tinker-emblem = Tinker Emblem

## In place of a name

# An entry with no name, in the list of what an import skipped.
autochess-blank-name = (blank)
