## The table of standings

# Columns' headings, on a phone. A soft hyphen lets a long word break.
ranking-rank = Rank
ranking-player = Player
ranking-battle-points = Battle Points
ranking-won-lost = Won–lost
ranking-fleet-points = Fleet Points
# A tag after the name of a player who left early.
ranking-dropped = Dropped
ranking-absent = Absent
ranking-events =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }

## The podium

ranking-podium = Podium
ranking-leader = Leader
ranking-winner = Winner
ranking-tied-first = Tied for first
ranking-second =
    { $tied ->
        [yes] Tied for second
       *[no] Second
    }
ranking-third =
    { $tied ->
        [yes] Tied for third
       *[no] Third
    }
ranking-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
ranking-battle-points-won =
    { $count ->
        [one] { $count } Battle Point
       *[other] { $count } Battle Points
    }
ranking-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
ranking-fleet-points-won =
    { $count ->
        [one] { $count } Fleet Point
       *[other] { $count } Fleet Points
    }

## The page that a standings link opens

ranking-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
ranking-what-counts = What counts
ranking-season-adds-up = The results of these events are added up, without a final's games, and a bye is a win.
ranking-is-a-report = This is a report by whoever made the link. It does not update.
ranking-unreadable = These standings cannot be shown
ranking-open-app = Open Chaos Companion
