## Getting ready

ready-title = New mission
ready-start = Start game
ready-settings = Table settings: { $settings }

## Players and fleets

ready-players = Players and fleets
ready-edit = Edit ships
ready-side = { $side ->
    [red] Red side
   *[blue] Blue side
}
ready-name = { $side ->
    [red] Red player's name
   *[blue] Blue player's name
}
# These two also go on small buttons: two lines of at most 8 letters.
ready-scan = Scan a code
ready-import = Import a fleet
ready-fleet = Fleet
ready-ships = { $count ->
    [one] { $count } ship
   *[other] { $count } ships
}
ready-ship-fewer = One ship fewer
ready-ship-more = One more ship
ready-name-ships = Name them
ready-ship = { $side } ship { $place }
ready-play-as = Play as { $name }
ready-use-fleet = Use my fleet
ready-you = You
ready-me = This is me

## The anomalies

ready-anomalies = Set up the anomalies
ready-step-centre = Put one Space Station at the centre, face up.
ready-step-deal = Shuffle the other four objective tokens face down, and deal two each. Do not look.
ready-step-place = Take turns to place them face down, Initiative first: none within range 2 of an edge or a token.
ready-step-turn = Turn them over, and take away the second Space Station.
ready-step-deploy = Deploy your ships as usual.
# In the picture: at most 26 letters.
ready-zone = Range 2 from the edge

## The sheet of ships and players

mission-fleets = Ships and players
mission-ask-initiative = Who has Initiative?
mission-initiative = Initiative
mission-illegal-fleet = Illegal fleet
mission-over-limit = Over { $limit } SP
mission-player = Player
mission-resource = Resource SP
ship-caption = Ship
# Over a narrow field: at most 7 letters.
ship-skill-caption = Skill
ship-sp-caption = SP
ship-add = Add a ship
ship-sp-hint = A ship's SP include all its cards, and a resource that is assigned to it.

## The same sheet, for screen readers

mission-player-of = { $side ->
    [red] Red player
   *[blue] Blue player
}
mission-resource-of = { $side } resource SP
ship-name-of = Name of { $side } ship { $place }
ship-skill-field = { $ship } Captain Skill
ship-sp-field = { $ship } SP
ship-remove = Remove { $ship }
