## The menu

kit-log = Log
kit-hand-over = Hand over
kit-out-of-touch = Out of touch
kit-in-touch = In touch
kit-invitation-ended = The invitation has ended. Play goes on here.
kit-invite = Invite
kit-game-not-over = This game is not over. If you start another, it waits in History, where you can play on.
kit-begin-another = Start another game
kit-keep-playing = Keep playing
kit-face-to-face = Face to face
kit-mute = Mute alarms
kit-theme = Theme
kit-theme-auto = Auto
kit-theme-light = Light
kit-theme-dark = Dark
kit-no-wake-lock = This browser will not keep the screen on. Turn auto-lock off.
# $offline is one of the shell-offline signs, which have no full stop.
kit-device-note = { $offline }. No alarm sounds while the phone is locked.

## Undo and the log

kit-redo = Redo
# Read out: "Undo: Red 1 passes Station".
kit-step = { $verb }: { $line }
kit-log-empty = Nothing has happened yet.
kit-log-newer = Newer
kit-log-older = Older

## A game that is not the live one

kit-not-live = Not the live game
kit-only-looking =
    { $slot ->
       *[mission] You are only looking. This is not your live mission.
        [score] You are only looking. This is not your live quick score.
        [council] You are only looking. This is not your live council.
        [desk] You are only looking. This is not your live event.
    }
kit-make-live = Make it live
kit-play-on = Play on
kit-deleted = This was deleted.
kit-bring-back = Bring it back
kit-not-on-device = That game is not on this device.
kit-no-answer = Storage does not answer, so what is saved may be missing here. This page keeps trying.
kit-game-waits = Storage does not answer. The game will open by itself as soon as it does.
kit-new-game-anyway = Start a new one
kit-unreadable = Your last game cannot be opened
kit-stays-in-history = It stays in History, untouched.
kit-export-it = Export it

## Two tabs

kit-sheet-closed = The game changed in another tab or on another phone, so what you had open was closed.
kit-more-did-not-count = { $first } Other taps did not count either: see the log.

## An event's clock

kit-shared-clock = Time is called at { $time }. If the organiser changes that, scan the new code.
kit-shared-clock-paused = The round's clock is paused at { $left }. Scan its code again when play goes on.

## Fields and files

kit-field-refused = { $cause } Nothing was changed.
kit-field-unsaved = What you typed here is not saved yet.
kit-save-it = Save it
kit-choose-file = Choose a file
kit-file-unreadable = The file could not be read. Choose it again.
kit-copied = Copied
kit-not-copied = The browser would not copy. Select the text instead.
kit-not-shared = The browser would not share from here. Copy it instead.
