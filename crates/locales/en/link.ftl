## Any link

link-paste-first = Paste a link here first.
link-not-ours = { $text } is not a Chaos Companion link or code. Nothing was opened.
link-too-long = The link has { $size } characters, and { $most } is the most.
link-cut-off = The link was cut off: it ends at { $end }. Ask for the whole link, or scan its code.
link-from-newer-version = The link is from a newer version ({ $version }). Update to open it.
link-spoilt = The link was cut off or changed on its way. Ask for it again, or scan its code.
link-holds-too-much = The link holds more than the app ever puts in one, so it was changed on its way. Ask for it again, or scan its code.

## A wrong parameter. Its name, and the words and dates that it takes, are never translated.

# $cause is a whole sentence, such as those below.
link-wrong-parameter = The link's “{ $key }” is wrong. { $cause }
link-neither-word = It is “{ $first }” or “{ $second }”, not { $given }.
link-date-form = It is a day or a time, such as 2027-03-05 or 2027-03-05T18:30, not { $given }.
link-time-form = It is a time with its zone, such as 2027-03-05T19:30Z or 2027-03-05T20:30+01:00, not { $given }.
link-paused-form = It is the seconds that are left, not { $given }.
link-revision-form = It has to be a whole number, not { $given }.
link-seating-form = It is a table and two names, not { $given }.

## An event's link

link-names-no-game = The link names no game. It needs “game=mission” or “game=council”.
link-end-has-passed = The link's end time has passed. Ask for this round's link.
link-end-is-far-off = The link's end time is still { $days } days away. Open it again on the day.
link-date-is-past = The event's date has passed. Check the day and the year.
link-ends-before-start = The end time must come after the event's start.
link-end-is-past = The end time has passed. Choose a later one, or none.

## A round's code

link-names-no-round = The link names no event's round.
link-too-many-tables = A round has at most { $most } tables.
link-seats-nobody = The link seats nobody.
link-seats-twice = The link seats { $player } twice.
link-round-is-past = This code is out of date. It is for Battle Round { $round }, and you have begun Battle Round { $latest }.

## Handing over

link-game-too-large = This game is too large for a link. Export it as a file instead.
link-carries-no-game = The link carries no game. It may have been cut off.
link-carries-no-time = The link carries no time. It may have been cut off.
