## The table of standings

ranking-rank = Platz
ranking-player = Spieler
ranking-battle-points = Kampf­punkte
ranking-won-lost = Bilanz
ranking-fleet-points = Flotten­punkte
ranking-dropped = Ausgestiegen
ranking-absent = Fehlt
ranking-events =
    { $count ->
        [one] { $count } Event
       *[other] { $count } Events
    }

## The podium

ranking-podium = Podest
ranking-leader = In Führung
ranking-winner = Platz 1
ranking-tied-first = Geteilter Platz 1
ranking-second =
    { $tied ->
        [yes] Geteilter Platz 2
       *[no] Platz 2
    }
ranking-third =
    { $tied ->
        [yes] Geteilter Platz 3
       *[no] Platz 3
    }
ranking-players = { $count } Spieler
ranking-battle-points-won =
    { $count ->
        [one] { $count } Kampf­punkt
       *[other] { $count } Kampf­punkte
    }
ranking-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
ranking-fleet-points-won =
    { $count ->
        [one] { $count } Flotten­punkt
       *[other] { $count } Flotten­punkte
    }

## The page that a standings link opens

ranking-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
ranking-what-counts = Was zählt
ranking-season-adds-up = Die Ergebnisse dieser Events werden addiert, ohne die Spiele einer Endrunde. Ein Freilos zählt als Sieg.
ranking-is-a-report = Diese Angaben stammen von der Person, die den Link erstellt hat. Sie werden nicht aktualisiert.
ranking-unreadable = Diese Rangliste lässt sich nicht anzeigen
ranking-open-app = Chaos Companion öffnen
