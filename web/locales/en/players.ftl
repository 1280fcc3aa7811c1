## The desk's list of players

players-name = Player's name
# A short button beside the field.
players-add = Add
players-share-page = Share the event's page
players-empty = Who is playing?
players-empty-hint = There is room for { $most }, and latecomers can join in any round.
players-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
players-one-more = Add at least one more.
players-not-found = Nobody has { $text } in their name.
players-no-fleet = No fleet yet
players-always-table = Always table { $table }

## Check-in

players-check-in = Check in
# These two follow a large number: "3 of 8 checked in". The first follows only 0.
players-checked-in = checked in
players-checked-in-of = of { $all } checked in
players-check-in-hint = Scan a player's code, or tick their name. Everyone on the list is paired either way.
players-all-here = Everyone is here.
players-absent-hint = Absent players are not paired. Tick them when they are back.
players-unticked-paired = Those without a tick have been paired. Drop any who are not here.
players-leave-out = Leave out the { $count } not here
# Spoken: a player's tick.
players-is-here = { $name } is here

## One player

players-fixed-table = Always at table
# In the empty field.
players-any-table = Any
players-fixed-table-hint = Pairings that the room has seen stay as they are. Later ones keep this table, if there are that many.
players-keep-apart = Keep apart in round 1
players-group = Group
players-group-hint = Our own option: give those who came together the same group, such as a surname. Round 1 is drawn to keep them apart.
players-kept-from = Where it can, the draw for round 1 avoids { $names }.
players-reinstate = Reinstate
players-drop-hint = A player who drops stays in the standings, and is not paired again.
players-drop-bye-hint = They have this round's bye, and give it up if they drop before the round ends.

## Their fleet

players-fleet = Fleet
players-fleet-placeholder = A builder's export, a typed list, or a fleet's link
players-attach = Attach fleet
players-take-off = Take it off
players-open-in-fleets = Open in Fleets
# A verdict that awaits the organiser's ruling. It stands in a small tag.
players-in-doubt = In doubt
players-not-checked = Slots and faction penalties are not checked.
players-sp = { $sp } SP
players-sp-unknown = SP unknown
# A ship's name, and then its cost or one of its cards.
players-labelled = { $label }: { $value }
players-sp-for = SP for { $card }
players-printing-of = Printing of { $card }
players-ruling = { $card }, for everyone
players-allow = Allow
players-bar = Bar
players-unread =
    { $count ->
        [one] { $count } line not read as a card
       *[other] { $count } lines not read as a card
    }
# These two take such a line for a card.
players-count-line = Count it
players-count-line-on = Count it on { $ship }
