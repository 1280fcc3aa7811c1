## The big screen's heading

wall-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
wall-soon = Starting soon
wall-next = Coming next
wall-done-of = { $done } of { $all }
wall-results-in = Results in

## Before the first round

wall-welcome = Welcome. Check in, and your name appears here.
wall-scan-event = Scan for the event's page
wall-scan-event-more = It has the rules and your check-in code.
wall-checked-in = Checked in

## A round

wall-scan-game = Scan to open your game
wall-scan-if-no-table = Only if your phone shows no table.
wall-scan-again = Scan again for the new clock
wall-clock-changed = It changed at { $time }.
wall-extra-table = Table { $table }: { $extra }
wall-extra-scan = If your phone does not show it, scan again.
wall-tables = Tables { $first } to { $last }
# Before the opponent's name: as short as can be.
wall-versus = v
wall-bye-wins = Counts as a win
# Above a player's Fleet Points.
wall-won = Won
wall-lost = Lost

## Controls

wall-show = Show
wall-pairings = Pairings
wall-pages = Pages
wall-page = Page { $page } of { $count }
wall-ranks = Ranks { $first } to { $last }
wall-previous = Previous page
wall-hold = Stay on this page
wall-following = Next page
wall-full-screen = Full screen
