## With nothing to tell

chronicle-title = The chronicle
chronicle-unreadable = This game cannot be opened
chronicle-look-in-history = Look in History
chronicle-elsewhere = That game is not on this device
chronicle-elsewhere-why = Games stay on the device that they were played on. A deleted one goes for good after a day.
chronicle-no-game = No game is under way
chronicle-purpose = Once a council has met, this page tells who gave what.
chronicle-set-up = Set up a game
chronicle-ended-calm = The game ended with no crisis on record.
chronicle-first-sitting = The first council is sitting. It appears here once it is resolved.
chronicle-none-yet = Each council appears here once it is resolved, with who gave what.

## The evening

chronicle-next-sitting = Council { $number } is sitting. It appears here once it is resolved.
chronicle-totals = What each House gave
# The unit under a large figure.
chronicle-points-unit =
    { $points ->
        [one] point
       *[other] points
    }
chronicle-back-to-game = Back to the game
chronicle-open-game = Open the game
# Names a row of links, for screen readers.
chronicle-more = More
chronicle-how-to-correct = To correct a council, open the game and make it the live one.

## One council

chronicle-council = Council { $number }
# Under a seal: at most 11 letters.
chronicle-seal =
    { $contained ->
        [yes] Contained
       *[no] Severe
    }
# The Houses' names follow.
chronicle-gave-nothing = Gave nothing:
chronicle-correct = Correct council { $number }

## Passing it on

# These two and chronicle-share-picture stand side by side on a phone. Keep each word to 9 letters.
chronicle-copy-as-text = Copy as text
chronicle-export-csv = Export CSV
chronicle-copy = Copy
chronicle-share-picture = Share picture
chronicle-save-picture = Save picture
chronicle-picture-not-made = The browser could not make the picture. Close some other tabs, and try again.
chronicle-picture-not-shared = The browser would not share from here. Save the picture instead.
# The picture, for screen readers. $houses is a list of the next message.
chronicle-picture-described = { $headline }. { $houses }.
chronicle-house-gave =
    { $points ->
        [one] { $house } gave { $points } point
       *[other] { $house } gave { $points } points
    }
chronicle-game-so-far = The game so far
# $count is 24.
chronicle-last-shown = The last { $count } councils are shown
