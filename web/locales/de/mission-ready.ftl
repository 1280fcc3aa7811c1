## Getting ready

ready-title = Neue Mission
ready-start = Partie starten
ready-settings = Einstellungen: { $settings }

## Players and fleets

ready-players = Spieler und Flotten
ready-edit = Schiffe ändern
ready-side = { $side ->
    [red] Rote Seite
   *[blue] Blaue Seite
}
ready-name = { $side ->
    [red] Wer spielt Rot?
   *[blue] Wer spielt Blau?
}
ready-scan = Code scannen
ready-import = Flotte laden
ready-fleet = Flotte
ready-ships = { $count ->
    [one] { $count } Schiff
   *[other] { $count } Schiffe
}
ready-ship-fewer = Ein Schiff weniger
ready-ship-more = Ein Schiff mehr
ready-name-ships = Benennen
ready-ship = { $side }, Schiff { $place }
ready-play-as = Als { $name } spielen
ready-use-fleet = Meine Flotte nehmen
ready-you = Du
ready-me = Das bin ich

## The anomalies

ready-anomalies = Anomalien aufbauen
ready-step-centre = Legt eine Raumstation offen in die Mitte.
ready-step-deal = Mischt die anderen vier Zielmarker verdeckt und nehmt je zwei. Nicht ansehen!
ready-step-place = Legt sie abwechselnd verdeckt aus, die Initiative zuerst: keinen in Reichweite 2 zum Rand oder zu einem Marker.
ready-step-turn = Deckt sie auf und nehmt die zweite Raumstation weg.
ready-step-deploy = Stellt eure Schiffe wie üblich auf.
ready-zone = Reichweite 2 vom Rand

## The sheet of ships and players

mission-fleets = Schiffe und Spieler
mission-ask-initiative = Wer hat die Initiative?
mission-initiative = Initiative
mission-illegal-fleet = Flotte unzulässig
mission-over-limit = Über { $limit } SP
mission-player = Spieler
mission-resource = Ressource (SP)
ship-caption = Schiff
ship-skill-caption = Skill
ship-sp-caption = SP
ship-add = Neues Schiff
ship-sp-hint = Zu den SP eines Schiffs zählen alle seine Karten und eine ihm zugeteilte Ressource.

## The same sheet, for screen readers

mission-player-of = { $side ->
    [red] Spieler Rot
   *[blue] Spieler Blau
}
mission-resource-of = { $side }: Ressource (SP)
ship-name-of = { $side }: Name von Schiff { $place }
ship-skill-field = { $ship }: Captain-Skill
ship-sp-field = { $ship }: SP
ship-remove = { $ship } entfernen
