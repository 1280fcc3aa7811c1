## Passing standings on, an event's or a season's

season-share = Share as a page
season-link-hint = Anyone can open this link. It holds the names and figures as they stand now, so share a new one when they change.
season-link = Standings link
season-show-code = Show it as a code
# Spoken: the picture of the code.
season-code = Standings code
# Spoken: "Friday OP: Final standings".
season-frame-title = { $name }: { $heading }
season-copy-standings = Copy standings
season-export = Export CSV

## The season

season-title = Season table
season-events = Events that count
season-event = { $name }, { $day }
season-unreadable = { $event } cannot be read, so it cannot count.
season-events-hint = These are the events on this device. History can import more.
season-name = Season name
season-name-placeholder = The season
season-best-title = Count only the best events
season-best = Best results for each player
season-best-all = All
season-best-hint = Our own option, so that a missed evening need not cost the season.
season-empty = Choose events that have results, and their table appears here.
season-how = The results that count are added up, without a final's games, and a bye is a win. Battle Points count only if all the events use them.
season-same-title = The same player?
season-same-hint = Names match whatever their capitals and accents. These only look alike, so they count apart until you tick them.
season-same = “{ $one }” is “{ $other }”
