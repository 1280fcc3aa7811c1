tv-waiting = Waiting for the Houses
tv-how = Start a game in this browser's other window. This one follows it, so move it to the TV.
tv-count = The count
tv-checking = The table is checking the pledges.
tv-what-counts = What counts
tv-standing = Council { $number } · { $total } of { $threshold } points
tv-finished = The game is finished
tv-effects = Still in effect
# Stands before a House's name.
tv-next = Next to play:
tv-more = And { $count } more, on the table's own screen.
tv-effect-ends = Council { $number } · { $ends }
