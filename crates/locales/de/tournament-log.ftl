## Players, in the desk's log and on Undo

tournament-log-entered = { $name } eingetragen
tournament-log-entered-many = { $count } Spieler eingetragen
tournament-log-checked-in = { $name } eingecheckt
tournament-log-checked-in-with-fleet = { $name } mit Flotte eingecheckt
tournament-log-checked-out = Check-in von { $name } zurückgenommen
tournament-log-left-out = { $name } gestrichen
tournament-log-left-out-many = { $count } Spieler gestrichen
tournament-log-fixed-table = { $name } spielt immer an Tisch { $table }
tournament-log-any-table = { $name } kann an jedem Tisch spielen
tournament-log-group = { $name } ist in der Gruppe { $group }
tournament-log-no-group = { $name } ist in keiner Gruppe
tournament-log-renamed = { $old } heißt jetzt { $new }
tournament-log-removed = { $name } entfernt
tournament-log-dropped = { $name } ausgestiegen
tournament-log-dropped-with-bye = { $name } ausgestiegen, das Freilos verfällt
tournament-log-reinstated = { $name } wieder dabei
tournament-log-back = { $name } ist wieder da

## Fleets

tournament-log-fleet-attached = Flotte von { $name } hinterlegt
tournament-log-fleet-taken-off = Flotte von { $name } entfernt
tournament-log-fleet-corrected = Flotte von { $name }: { $change }
tournament-log-card-allowed = { $card } für alle erlaubt
tournament-log-card-barred = { $card } für alle verboten

## Rounds

tournament-log-paired = Runde { $round } gepaart
tournament-log-paired-again = Runde { $round } neu gepaart
tournament-log-cancelled = Runde { $round } verworfen
tournament-log-swapped = { $one } und { $other } getauscht
tournament-log-swapped-without-bye = { $one } und { $other } getauscht, niemand hat das Freilos
tournament-log-joined = { $name } steigt in Runde { $round } ein
tournament-log-shown = Paarungen von Runde { $round } gezeigt
tournament-log-announced =
    { $minutes ->
        [one] Runde { $round } beginnt in { $minutes } Minute
       *[other] Runde { $round } beginnt in { $minutes } Minuten
    }
tournament-log-clock-started = Uhr für Runde { $round } gestartet
tournament-log-extra-time = Runde { $round }: { $minutes } Min. mehr für { $one } und { $other }
tournament-log-no-extra-time = Runde { $round }: keine Zusatzzeit für { $one } und { $other }
tournament-log-noted = Runde { $round }: Notiz zu { $one } und { $other } geändert
tournament-log-result = Runde { $round }: { $result }
tournament-log-result-without-bye = Runde { $round }: { $result }, und in der laufenden Runde hat niemand das Freilos
tournament-log-corrected = Runde { $round } korrigiert: { $result }
tournament-log-cleared = Runde { $round }: Ergebnis von { $one } und { $other } gelöscht
tournament-log-finished = Event beendet
tournament-log-roll-off = { $name } gewinnt das Stechen
tournament-log-roll-off-taken-back = Stechen zurückgenommen
tournament-log-prize =
    { $picked ->
        [yes] { $name } hat einen Preis gewählt
       *[no] { $name } hat noch keinen Preis gewählt
    }
tournament-log-reopened = Event wieder geöffnet

## A table's result, with no full stop. Other messages take it as $result.

tournament-outcome = { $winner } schlägt { $loser } mit { $winner_points } zu { $loser_points } Flottenpunkten
tournament-no-show =
    { $points ->
        [one] { $loser } ist nicht angetreten, { $winner } gewinnt mit { $points } Flottenpunkt
       *[other] { $loser } ist nicht angetreten, { $winner } gewinnt mit { $points } Flottenpunkten
    }
tournament-concession =
    { $points ->
        [one] { $loser } hat aufgegeben, { $winner } gewinnt mit { $points } Flottenpunkt
       *[other] { $loser } hat aufgegeben, { $winner } gewinnt mit { $points } Flottenpunkten
    }
tournament-both-absent = { $one } und { $other } sind nicht angetreten, beide verlieren

## Settings. The log lists those that changed.

tournament-plan-name = Name { $name }
tournament-plan-note = Hinweis { $note }
tournament-plan-date = Datum { $date }
tournament-plan-no-date = Kein Datum
tournament-plan-place = Ort { $place }
tournament-plan-rounds =
    { $rounds ->
        [one] { $rounds } Turnierrunde
       *[other] { $rounds } Turnierrunden
    }
tournament-plan-suggested-rounds = So viele Turnierrunden wie empfohlen
tournament-plan-tie-breaks =
    { $used ->
        [yes] Gleichstände werden aufgelöst
       *[no] Bei Gleichstand wird der Platz geteilt
    }
tournament-plan-final = Endrunde der besten { $top }
tournament-plan-no-final = Keine Endrunde
tournament-plan-set-up =
    { $minutes ->
        [one] { $minutes } Minute zum Aufbauen
       *[other] { $minutes } Minuten zum Aufbauen
    }
tournament-plan-pairings =
    { $checked ->
        [yes] Paarungen werden vor dem Zeigen geprüft
       *[no] Paarungen erscheinen sofort
    }
tournament-plan-no-fleet-rules = Keine eigenen Flottenregeln
tournament-plan-bye =
    { $points ->
        [one] Ein Freilos ist ein Sieg mit { $points } Flottenpunkt
       *[other] Ein Freilos ist ein Sieg mit { $points } Flottenpunkten
    }
tournament-plan-battle-points = Kampfpunkte: { $win } pro Sieg, { $loss } pro Niederlage
tournament-plan-no-battle-points = Keine Kampfpunkte
