### Why an input from a phone that has joined did not count.

live-did-not-count = “{ $line }” did not count. { $cause }
live-may-not-have-counted = “{ $line }” may not have counted. { $cause }
live-game-went-on = The game had moved on.
live-not-yours = That is for the host's phone to enter.
live-no-seat = This phone has no seat at the table.
live-seat-taken = Another phone plays { $name }. The host can free that seat.
live-seat-not-given = The organiser has not given this phone that seat.
live-fleet-at-desk = Only the organiser can change your fleet now.
live-turned-down = It arrived late, and the table left it out.
live-host-lost-it = The host's phone restarted before it was saved.
live-has-ended = The host has ended the invitation.
live-other-table = This phone has taken another invitation since.
live-undo-crossed = Another phone was quicker, so nothing was undone. Undo now takes back “{ $line }”.
live-too-many-waiting = Too much is waiting to be sent. Tell the host instead.
live-too-many-phones = Too many phones have used this invitation. Ask the host for a new one.
live-invitation-spoilt = This invitation is cut off or damaged. Scan the code on the host's phone again.
