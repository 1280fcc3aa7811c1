## The frame

desk-tabs = Turnierbüro
desk-players = Spieler
desk-round-tab = Runde
desk-standings = Rangliste
desk-scan = Scannen
desk-undone = Rückgängig gemacht: { $line }.

## The menu and the sheets

desk-settings = Einstel­lungen
desk-slips = Tischzettel
desk-big-screen = Groß­anzeige
desk-event-page = Event-Seite
desk-log = Protokoll
desk-reopen = Wieder öffnen
desk-new-event = Neues Event
desk-paste-list = Liste einfügen
desk-scan-code = Code scannen
desk-paste-code = Code einfügen

## A new event

desk-create = Zum Turnierbüro
desk-earlier = Spieler übernehmen von
desk-earlier-none = Keinem früheren Event
desk-earlier-event = { $title }, { $date }
desk-earlier-count =
    { $count ->
        [one] { $count } Spieler steht dann zum Einchecken auf der Liste.
       *[other] { $count } Spieler stehen dann zum Einchecken auf der Liste.
    }

## Settings

desk-settings-reach = Wertung und Flottenregeln gelten sofort. Tische, die schon spielen, behalten ihre Einstellungen.
desk-from-link = Einstellungen aus Link laden
desk-event-link = Event-Link
desk-use-link = Laden
desk-game-settings = Zeitlimit und Wertung
desk-questions = Was das Szenario offenlässt
desk-questions-hint = Die Spieler sehen jede Antwort als deine Entscheidung. Ohne Antwort fragen sie dich.
desk-ask-bump = Stoßen Schiffe in verschiedenen Universen zusammen?
desk-ask-keep-locks = Bleibt eine Zielerfassung, wenn die beiden Schiffe nicht mehr im selben Universum sind?
desk-ask-obstacles = Sind Anomalien Hindernisse?
desk-yes = Ja
desk-no = Nein
desk-ask-me = Offen
desk-rulings = Entscheidungen zu Flotten
desk-battle-rounds = Runden und Rangliste
desk-tables = Tische
desk-round-count = Anzahl der Runden
desk-as-suggested = Automatisch
desk-set-up-minutes = Minuten zum Aufbau
desk-check-pairings = Paarungen vor dem Zeigen prüfen
desk-winner-settings = Gleichstand und Endrunde
desk-winner-ours = Dazu fand sich keine offizielle Regel, diese sind also unsere.
desk-final = K.-o.-Endrunde
desk-no-final = Keine
desk-top = Top { $top }
desk-final-hint = Sie folgt auf die letzte Runde: Der Beste spielt gegen den Letzten. Gleichstände werden dafür immer aufgelöst.
desk-tie-breaks = Gleichstände auflösen
desk-bye-points = Flottenpunkte für ein Freilos
desk-bye-hint = Unsere Auslegung: Tritt der Gegner nicht an oder gibt er auf, gewinnt man ebenfalls mit diesen Punkten.
desk-battle-points-first = Zuerst nach Kampfpunkten ordnen
desk-for-win = Für Sieg oder Freilos
desk-for-loss = Für Niederlage
desk-battle-points-hint = Offizielle Werte gibt es nicht. Lege eigene fest.

## The event's page

desk-page-hint = Ein Link enthält den jetzigen Stand, teile ihn also nach jeder Änderung neu.
desk-page-scan = Scannen, um das Event zu sehen und deine Flotte zu prüfen. Ohne Konto, und einmal geladen auch ohne Empfang.
