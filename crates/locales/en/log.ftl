## What people type

text-quoted = “{ $text }”
text-too-long = { $text } has { $length } characters, and { $max } is the most.
# $what names a figure, such as "Captain Skill".
text-out-of-range = { $what } is a whole number from { $min } to { $max }, not { $given }.
text-unreadable = The file is damaged, or is not text. Save it again, as UTF-8.

## Kinds of save

log-kind-mission = Mission
log-kind-council = Council
log-kind-fleet = Fleet
log-kind-desk = Event

## Lines of every game's log

log-undone = Undone: { $line }
log-redone = Redone: { $line }
log-settings-kept = Settings kept
log-settings-changed = Setting: { $settings }
# $left and $time are a clock's digits, such as 4:30.
log-clock-paused = Clock paused, { $left } left
log-clock-resumed = Clock resumed, { $left } left
log-clock-set = Clock set, { $left } left
log-clock-joined = Clock set to the event's
log-time-added = { $time } added to the clock, { $left } left
log-time-taken-back = { $time } of added time taken back, { $left } left
log-clock-carried-over = Clock carried over to this device's time

## Refusals of every game

log-nothing-to-undo = There is nothing to undo.
log-nothing-to-redo = There is nothing to redo.
log-no-clock = No clock is running.
log-clock-not-running = The clock is not running.
log-clock-not-paused = The clock is not paused.
log-clock-too-long = This clock holds at most { $most }.
log-no-refill = The hourglass can be paused, but not refilled.
log-no-time-given = Added time must be more than nothing.
log-no-added-time = No time was added to this clock.
log-full = A game holds at most { $most } actions.
log-only-looking = You are only looking at this game. To change it, tap the button at the top.
log-not-a-time = { $time } is not a time in milliseconds since 1970.
log-bad-id = A game's id is 1 to 64 letters, digits or hyphens, not { $id }.
log-bad-entry = An entry holds either an action or a control.

## One game in two tabs

# $line is a line of the log, and $cause a sentence.
log-other-tab-quicker = Another tab was quicker, so “{ $line }” did not count. { $cause }
log-stale-game = Check the game as it stands now.
log-stale-undo = Something else happened last.
log-stale-redo = Play has moved on.
log-stale-clock = The clock was changed there.
