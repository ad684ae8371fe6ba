## Languages

language = Language
language-system = As the system
language-help = The Chinese and the Japanese were written by a language model, and may have mistakes.
language-not-fetched = The font or the words of that language could not be fetched ({ $cause }), so English is shown.
language-no-font-for-names = The font for some of these names could not be fetched ({ $cause }). Reload the page to try again.

## What only a screen reader says

reader-entrance = { $game }: { $button }
reader-advice = { $play }. { $advice }
reader-column = Column { $column }, from the floor: { $cells }
reader-empty = empty
reader-layer = Layer { $layer } has blocks in: { $slots }
reader-turn = { $player }: { $pull }, to slot { $slot } on top.
reader-slot = Slot { $slot } on top
reader-take = Take { $pull }
reader-set-down = Set it down in slot { $slot }
reader-purse = { $gold } gold, level { $level }, { $health } health

## What the page reports

page-storage-full = This browser's storage is full. Glassbox keeps trying while it is open. Delete old games in the Library to be safe.
page-storage-blocked = This browser's storage is blocked. Glassbox keeps trying while it is open. Export all in the Library to be safe.
page-saving-again = Saving works again, and nothing was lost.
page-cannot-read = Cannot read { $name }: { $cause }
page-too-large = Cannot read { $name }: it is larger than 64 MiB
page-clipboard-refused = The browser keeps the clipboard from this button. Press Ctrl+V instead.
