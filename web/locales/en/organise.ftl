## Running an event

organise-title = Run an event
organise-running = Your event
organise-back-to-desk = Back to the desk
organise-last = Standings of { $event }
organise-game = Game
organise-mission = The mission
organise-council = The council
organise-desk-means = Share the page with your players. The desk then checks them in, pairs the rounds and keeps the standings.
organise-bad-ruling = Correct this under “{ $fold }”: { $cause }
organise-replaces = If you open the desk for this event, { $event } waits in History.
organise-one-round = For one round or one table
organise-one-round-timed = For one round or one table: it has an end time
organise-round = Battle Round
organise-table = Table
organise-player =
    { $side ->
        [red] Red player
       *[blue] Blue player
    }
organise-end-time = End time
organise-end-time-means = Every game from this link ends then, and the link stops working.
organise-date-changed = The date has changed. Players' calendars need to know why.
organise-moved = The event has moved
organise-another-event = This is another event
organise-threshold = Containment threshold
organise-own-threshold = Each table chooses
organise-council-rules = Chaos and Accords
organise-houses = Houses in turn order, with commas
# Printed under the code on the table's card.
organise-scan = Scan to open this table. It needs no account, and no signal once it has loaded.
