## Shelves

history-show = Show
# The next four are tabs: at most 11 letters.
history-all = All
history-games = Games
history-fleets = Fleets
history-events = Events
history-older-games = Show older games
history-older-fleets = Show older fleets
history-older-events = Show older events
history-no-games = No games yet. Each one is kept here as you play.
history-no-fleets = No fleets yet. Each list that you check is kept here.
history-no-events = No events yet. Each one that you run is kept here.
history-export-all = Export everything
history-only-here = All this is on this device alone, so export what you want to keep.

## One row

history-unknown-kind = Unknown
history-live = Live
history-guest-fleet = { $size } · Not in My fleets
history-story = Story
history-story-of = Story of { $title }
history-chronicle = Chronicle
history-chronicle-of = Chronicle of { $title }
history-export-one = Export { $title }
history-delete = Delete { $title }
# At most 8 letters.
history-undo = Undo
history-undo-deleting = Undo deleting { $title }
history-deleted-for-now = Deleted. You have a day to undo it.
# These two are spoken.
history-deleted = Deleted
history-restored = Restored
history-untouched = { $cause } It is left untouched, and can be exported.
history-newer = It was saved by a newer version. Update to open it.

## The owner's record

history-keep-record = Keep your record
history-record-why = Give the name that you play under, and your wins, losses and Fleet Points add up here.
history-record-of = { $name }'s record
history-wins = Wins
history-losses = Losses
history-fleet-points = Fleet Points
# Spoken. $results is a list of the next two.
history-form = Your last games, oldest first: { $results }
history-form-result =
    { $won ->
        [yes] won
       *[no] lost
    }
history-form-letter =
    { $won ->
        [yes] W
       *[no] L
    }
history-breakdown = By event and by fleet
history-by-event = Event
history-by-fleet = Fleet
history-no-event = No event
history-no-fleet = No named fleet
# The next three head narrow columns: at most 6 letters.
history-column-won = Won
history-column-lost = Lost
history-column-points = Points
history-what-counts = A game counts once it has a winner, if one player is called { $name }.
history-unscored =
    { $count ->
        [one] No Fleet Points from { $count } game, where the opponent's SP were not entered.
       *[other] No Fleet Points from { $count } games, where the opponent's SP were not entered.
    }
history-left-out =
    { $count ->
        [one] Left out: { $count } game that could not be opened.
       *[other] Left out: { $count } games that could not be opened.
    }
history-change-name = Change your name

## Importing a file

import-file = Import a file
import-refused = { $cause } Nothing was imported.
import-reading = Reading save { $number } of { $saves }
import-storing = Storing save { $number } of { $saves }. Keep this page open.
import-preview = In this file
import-confirm =
    { $count ->
        [one] Import { $count } save
       *[other] Import { $count } saves
    }
import-more = And { $count } more.
import-empty = It holds no saves.
import-bad-save = Save { $number } cannot be imported.

## What becomes of each save in the file

import-new = New
import-here = Already here
import-behind = A newer one is already here
import-ahead = Newer than the one here, which it updates
import-restored = Was deleted here, and comes back
import-beside = Differs from the one here. Both are kept

## After an import

import-done =
    { $count ->
        [one] Imported { $count } save.
       *[other] Imported { $count } saves.
    }
import-others-unread =
    { $count ->
        [one] { $count } other could not be read.
       *[other] { $count } others could not be read.
    }
import-choose-again = Choose the file again for the rest: none is added twice.
import-not-restored = Storage has failed.
import-no-answer = Storage does not answer, so the file cannot be compared with what is here.
import-owner = This phone takes the name { $name }, and their wins and losses.
import-belongings = It also brings back your names, your choice of fleets, your events or your season, where this phone has none.
import-damaged-belongings = The player's name and the season in this file cannot be read, and are left out.
import-bring-back = Import
import-is-live =
    { $slot ->
        [mission] It is your live mission.
        [score] It is your live quick score.
        [council] It is your live council game.
       *[desk] It is your live event.
    }
import-other-is-live =
    { $slot ->
        [mission] Another mission is live here. It would wait in History.
        [score] Another quick score is live here. It would wait in History.
        [council] Another council game is live here. It would wait in History.
       *[desk] Another event is live here. It would wait in History.
    }
import-play-on = Play on
