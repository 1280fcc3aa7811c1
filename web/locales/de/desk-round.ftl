## The round

desk-battle-round = Turnierrunde { $round }
desk-of-rounds = von { $last }
desk-rounds = Runden
desk-pick-round = Runde
desk-round = Runde { $round }
desk-results-in =
    { $all ->
        [one] { $done } von { $all } Ergebnis da
       *[other] { $done } von { $all } Ergebnissen da
    }
desk-unshown = Nur du siehst diese Paarungen. Prüfe sie und starte dann die Runde.
desk-unpaired = Noch keine Paarungen
desk-too-few = Trage zuerst mindestens 2 Spieler ein.
desk-first-draw = Die erste Turnierrunde wird ausgelost. { $length }
desk-rounds-planned =
    { $count ->
        [one] { $count } Runde geplant.
       *[other] { $count } Runden geplant.
    }
desk-rounds-suggested =
    { $count ->
        [one] { $count } Runde empfohlen.
       *[other] { $count } Runden empfohlen.
    }
desk-then-final = Danach eine Endrunde der besten { $top }.
desk-rounds-outgrown =
    { $count ->
        [one] { $count } Runde, wie zu Beginn. Mit den Nachzüglern sind { $suggested } empfohlen: Du kannst es in den Einstellungen ändern.
       *[other] { $count } Runden, wie zu Beginn. Mit den Nachzüglern sind { $suggested } empfohlen: Du kannst es in den Einstellungen ändern.
    }
desk-add-players = Spieler eintragen
desk-correct-unplayed = Tippe auf einen Tisch, um sein Ergebnis zu korrigieren. Runde { $round } behält ihre Paarungen, außer du paarst sie vor dem Spielen neu.
desk-correct-played = Tippe auf einen Tisch, um sein Ergebnis zu korrigieren. Die Paarungen bleiben, wie sie gespielt wurden.
desk-round-complete = Runde { $round } ist komplett
desk-joins-next =
    { $count ->
        [one] { $names } spielt ab der nächsten Runde mit.
       *[other] { $names } spielen ab der nächsten Runde mit.
    }

## The next step

desk-pair = Runde { $round } paaren
desk-pair-stage = { $stage } paaren
desk-start-in = Start in { $minutes } Min.
desk-scan-card = Ergebnis scannen
desk-finish = Event beenden
desk-finish-early = Vorzeitig beenden
desk-roll-off-for = Gleichstand auf Platz { $rank }. Wer hat das Stechen gewonnen?
desk-roll-offs = Stechen
desk-roll-off-take-back = Stechen zurücknehmen, gewonnen von { $names }
desk-prize-order = Reihenfolge der Preiswahl
desk-picks-next = Jetzt an der Reihe: { $names }
desk-all-picked = Alle haben gewählt.

## Tools

desk-round-code = Runden­code
desk-paste-card = Ergebnis einfügen
desk-swap = Spieler tauschen
desk-pair-again = Neu paaren
desk-cancel-round = Runde verwerfen
desk-same-games = Es kamen dieselben Partien heraus: Sie passen am besten zur Rangliste. Tausche Spieler, um sie zu ändern.
desk-pair-again-means = Die Spieler sehen diese Paarungen schon und haben vielleicht begonnen. Wer den Code der Runde gescannt hat, muss ihn nach einer neuen Paarung neu scannen.
desk-pair-again-confirm = Runde { $round } neu paaren
desk-cancel-means = Die Spieler sehen diese Paarungen schon und haben vielleicht begonnen. Das Verwerfen nimmt die Tische und die Uhr zurück.
desk-cancel-confirm = Runde { $round } verwerfen
desk-keep-pairings = Paarungen behalten

## The clock

desk-no-limit = Kein Zeitlimit
desk-no-limit-from = Ab { $time }, ohne Zeitlimit
desk-not-started = Nicht gestartet
desk-time-called = Die Zeit ist um
desk-paused = Pausiert
desk-setting-up = Aufbau · Start um { $time }
desk-ends-at = Endet um { $time }
desk-starts-in = in { $left }
desk-show-pairings = Paarungen zeigen
desk-start-clock = Uhr starten
desk-start-now = Jetzt starten
desk-wait-more = { $minutes } Min. warten
desk-pause = Pause
desk-resume = Weiter
desk-add-time = +{ $minutes } Min.
desk-take-back-time = Die { $minutes } Min. zurücknehmen
desk-scan-again = Handys müssen neu scannen
desk-clock-changed = Die Uhr wurde um { $time } geändert. Bis dahin behalten sie die alte.
desk-all-scanned = Alle haben gescannt
desk-judge-tools = Zusatzzeit und Notiz
desk-no-extra-now = Zusatzzeit ist nicht möglich. { $cause }
desk-take-back-extra = Zusatzzeit zurücknehmen
desk-extra-until = +{ $minutes } Min., bis { $time }
desk-no-extra = keine Zusatzzeit
desk-table-scans-again = Tisch { $table } muss für seine neue Uhr neu scannen ({ $extra }).
desk-show-table-code = Tisch { $table } seinen Code zeigen
desk-tables-scanned = Sie haben gescannt
desk-note = Notiz, die Spieler nie sehen
desk-note-on = Notiz, die Spieler nie sehen, zu Tisch { $table } in Runde { $round }

## The tables

desk-find-table = Tisch eines Spielers suchen
desk-waiting = Offen
desk-nobody-found = In dieser Runde hat niemand { $text } im Namen.
desk-first-tables = Die ersten { $shown } von { $all } Tischen.
desk-table-stub = Tisch
desk-bye-stub = Freilos
desk-bye = Freilos
desk-bye-again = Schon wieder
desk-rematch = Revanche
desk-table-code = Code für Tisch { $table }
desk-conceded = Aufgabe
desk-fixed-here = Fester Tisch
desk-fixed-elsewhere = Falscher Tisch
desk-won-with = gewann mit
desk-enter-result = Ergebnis eintragen.
desk-correct-spoken = Ergebnis korrigieren.

## Swapping players

desk-swap-hint = Tippe auf die zwei Spieler, die die Plätze tauschen.
desk-swap-with = Wer tauscht mit { $name }?
desk-find-player = Spieler suchen
desk-no-place = Ohne Platz
desk-swap-nobody = Niemand, der noch tauschen kann, hat { $text } im Namen.

## Loose ends

desk-not-checked-in =
    { $count ->
        [one] { $names } ist gepaart, aber nicht eingecheckt.
       *[other] { $names } sind gepaart, aber nicht eingecheckt.
    }
desk-many-not-checked-in = { $count } Spieler sind gepaart, aber nicht eingecheckt.
desk-back-to-check-in = Zurück zum Check-in
desk-both-away = Weder { $gone } noch { $other } ist da, um an Tisch { $table } zu spielen.
desk-one-dropped = { $gone } ist ausgestiegen, also hat { $other } an Tisch { $table } keinen Gegner.
desk-one-absent = { $gone } fehlt, also hat { $other } an Tisch { $table } keinen Gegner.
desk-pair-without = Neu paaren
desk-both-lose = Beide verlieren
desk-seat-there = { $name } dorthin setzen
desk-count-no-show = Als nicht angetreten werten
desk-latecomer = { $name } ist in dieser Runde nicht dabei.
desk-give-bye = Freilos geben
desk-pair-with = Gegen { $name } setzen
desk-no-show = { $name } ist nicht angetreten und wird erst nach der Rückkehr wieder gepaart.
desk-is-back = { $name } ist wieder da
desk-drop = Aussteigen lassen

## A result

desk-result-title = Runde { $round }, Tisch { $table }
desk-winner = Sieger
desk-points-of = Flottenpunkte: { $name }
desk-result-preview = { $result }.
desk-on-record = Eingetragen: { $result }.
desk-came-in = Inzwischen kam ein Ergebnis für diesen Tisch: { $result }.
desk-had-entered = Deine Eingabe war: { $result }.
desk-change-that = Ergebnis ändern
desk-keep-that = Ergebnis behalten
desk-confirm-result = Ergebnis bestätigen
desk-correct-result = Ergebnis korrigieren
desk-clear-result = Ergebnis löschen
desk-not-played = Nicht ausgespielt?
desk-did-not-show = nicht angetreten
desk-did-concede = hat aufgegeben
desk-both-absent = Beide fehlen
desk-forfeit-ruling = Unsere Auslegung, da keine offizielle Regel zu finden war: Wer bleibt, gewinnt mit den { $points } Flottenpunkten eines Freiloses, der andere verliert mit 0. Fehlen beide, verlieren beide.
