## Headings

tournament-standings-before = Standings before round 1
tournament-standings-during = Standings during round { $round }
tournament-standings-after = Standings after round { $round }
tournament-standings-final = Final standings
tournament-season-after =
    { $events ->
        [one] Season table after { $events } event
       *[other] Season table after { $events } events
    }
tournament-season-unnamed = The season
tournament-order-by-wins = By wins, then Fleet Points. “=” marks a tie.
tournament-order-by-battle-points = By Battle Points, then wins, then Fleet Points. “=” marks a tie.
tournament-order-tie-breaks = Our tie-breaks: the game between two level players, then opponents' wins, then a roll-off.
tournament-order-final = The final puts its players first. The figures are from the rounds before it.
tournament-order-best =
    { $best ->
        [one] Only each player's best event counts.
       *[other] Only each player's best { $best } events count.
    }
tournament-final = Final
tournament-semi-finals = Semi-finals
tournament-quarter-finals = Quarter-finals

## A line of the standings as text, for a chat

# $facts lists the next three, with wins and losses as "2–1".
tournament-standing =
    { $tied ->
        [yes] { $rank } (tie). { $name }: { $facts }
       *[no] { $rank }. { $name }: { $facts }
    }
tournament-battle-points =
    { $points ->
        [one] { $points } Battle Point
       *[other] { $points } Battle Points
    }
tournament-fleet-points =
    { $points ->
        [one] { $points } Fleet Point
       *[other] { $points } Fleet Points
    }
tournament-standing-dropped = dropped
tournament-standing-absent = absent
tournament-won-their-game = Won head to head
tournament-lost-their-game = Lost head to head
tournament-opponent-wins = Opponents' wins: { $wins }
tournament-by-roll-off = By roll-off
tournament-won-final = Won the final
tournament-reached-final = Finalist
tournament-reached-semi-finals = Semi-finalist
tournament-reached-quarter-finals = Quarter-finalist

## Refusals

tournament-link-too-long = These { $names } names need a link of { $length } characters, and { $most } is the most. Export the CSV instead.
tournament-link-empty = The link carries no standings. It may have been cut off.
tournament-link-foreign = The link is whole, but what it carries is not standings.
tournament-link-disordered = The link's standings are out of order, so it was changed after it was made.
tournament-link-most-players = A link ranks at most { $most } players.
tournament-season-most-players = A season ranks at most { $most } players.
tournament-season-most-events = A season has at most { $most } events.
