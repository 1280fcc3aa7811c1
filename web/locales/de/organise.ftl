## Running an event

organise-title = Event ausrichten
organise-running = Dein Event
organise-back-to-desk = Zurück ins Turnierbüro
organise-last = Rangliste von { $event }
organise-game = Spiel
organise-mission = Die Mission
organise-council = Der Rat
organise-desk-means = Teile die Seite mit deinen Spielern. Das Turnierbüro übernimmt dann Check-in, Paarungen und Rangliste.
organise-bad-ruling = Korrigiere das unter „{ $fold }“: { $cause }
organise-replaces = Öffnest du das Turnierbüro für dieses Event, wartet { $event } im Verlauf.
organise-one-round = Für eine Runde oder einen Tisch
organise-one-round-timed = Für eine Runde oder einen Tisch: mit Endzeit
organise-round = Turnierrunde
organise-table = Tisch
organise-player =
    { $side ->
        [red] Spieler Rot
       *[blue] Spieler Blau
    }
organise-end-time = Endzeit
organise-end-time-means = Dann endet jede Partie aus diesem Link, und der Link gilt nicht mehr.
organise-date-changed = Das Datum ist neu. Die Kalender der Spieler müssen wissen, warum.
organise-moved = Das Event wurde verschoben
organise-another-event = Das ist ein anderes Event
organise-threshold = Schwelle
organise-own-threshold = Jeder Tisch wählt
organise-council-rules = Chaos und Accords
organise-houses = Häuser in Zugfolge, mit Kommas
organise-scan = Scannen öffnet diesen Tisch. Ohne Konto, und nach dem Laden auch ohne Empfang.
