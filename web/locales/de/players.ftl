## The desk's list of players

players-name = Spielername
players-add = Eintragen
players-share-page = Event-Seite teilen
players-empty = Wer spielt mit?
players-empty-hint = Platz ist für { $most }, und Nachzügler können in jeder Runde einsteigen.
players-count = { $count } Spieler
players-one-more = Es fehlt noch mindestens einer.
players-not-found = Niemand hat { $text } im Namen.
players-no-fleet = Noch keine Flotte
players-always-table = Immer Tisch { $table }

## Check-in

players-check-in = Einchecken
players-checked-in = eingecheckt
players-checked-in-of = von { $all } da
players-check-in-hint = Scanne einen Spielercode oder hake den Namen ab. Gepaart werden alle auf der Liste.
players-all-here = Alle sind da.
players-absent-hint = Wer fehlt, wird nicht gepaart. Setz den Haken bei der Rückkehr.
players-unticked-paired = Auch wer keinen Haken hat, ist gepaart. Lass aussteigen, wer fehlt.
players-leave-out =
    { $count ->
        [one] { $count } Fehlenden streichen
       *[other] { $count } Fehlende streichen
    }
players-is-here = { $name } ist da

## One player

players-fixed-table = Fester Tisch
players-any-table = Keiner
players-fixed-table-hint = Schon gezeigte Paarungen bleiben. Spätere halten diesen Tisch ein, wenn es so viele gibt.
players-keep-apart = In Runde 1 trennen
players-group = Gruppe
players-group-hint = Unsere eigene Option: Gib allen, die zusammen kamen, dieselbe Gruppe, etwa den Nachnamen. Die Auslosung von Runde 1 trennt sie.
players-kept-from = Die Auslosung von Runde 1 meidet nach Möglichkeit { $names }.
players-reinstate = Wieder aufnehmen
players-drop-hint = Wer aussteigt, bleibt in der Rangliste und wird nicht mehr gepaart.
players-drop-bye-hint = Das Freilos dieser Runde verfällt bei einem Ausstieg vor Rundenende.

## Their fleet

players-fleet = Flotte
players-fleet-placeholder = Ein Export aus einem Builder, eine getippte Liste oder ein Flottenlink
players-attach = Hinterlegen
players-take-off = Flotte entfernen
players-open-in-fleets = In „Flotten“ öffnen
players-in-doubt = Fraglich
players-not-checked = Upgrade-Plätze und Fraktionsaufschläge werden nicht geprüft.
players-sp = { $sp } SP
players-sp-unknown = SP unbekannt
players-labelled = { $label }: { $value }
players-sp-for = SP für { $card }
players-printing-of = Ausgabe von { $card }
players-ruling = { $card }, für alle
players-allow = Erlauben
players-bar = Verbieten
players-unread =
    { $count ->
        [one] { $count } Zeile nicht als Karte gelesen
       *[other] { $count } Zeilen nicht als Karte gelesen
    }
players-count-line = Mitzählen
players-count-line-on = Bei { $ship } mitzählen
