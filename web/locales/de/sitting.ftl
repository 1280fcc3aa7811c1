## The hourglass

sitting-paused = Pausiert
sitting-time-up = Die Zeit ist um
sitting-last-seconds = Noch { $seconds } Sek.
sitting-crisis = { $sector }-Krise
sitting-council = Rat { $number }
sitting-council-in-sector = Rat { $number } · { $sector }
sitting-so-far = { $total } von { $threshold }
sitting-need = Noch { $needed }
sitting-contained = Eingedämmt
sitting-if-failed = Schwer:
sitting-if-contained = Erfolg:
sitting-condition-on = { $source }:

## The break and the compass

sitting-breaking-point = Breaking Point
sitting-breaking-point-again = Wieder Breaking Point
sitting-first-break = Das Spiel stoppt. Aktiviert den Distortion-Marker und lest dann den Kompass ab.
sitting-later-break = Jedes Haus darf wieder geben. Aktiviert den Distortion-Marker und lest dann den Kompass ab.
sitting-break-at-once = Das vorgemerkte Chaos hat die Leiste gefüllt. Jedes Haus darf wieder geben. Lest den Kompass neu ab.
sitting-compass-group = Der Kompass
sitting-drops =
    { $count ->
        [one] { $count } Zusage entfällt:
       *[other] { $count } Zusagen entfallen:
    }
sitting-undone =
    { $count ->
        [one] Ein Rat zu { $sector } wurde rückgängig gemacht, mit { $count } Zusage und { $time } Restzeit.
       *[other] Ein Rat zu { $sector } wurde rückgängig gemacht, mit { $count } Zusagen und { $time } Restzeit.
    }
sitting-bring-back = Zurückholen

## A House's row

sitting-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
sitting-points-of = { $total } von { $most } Punkten
sitting-pledges =
    { $given ->
        [0] { $house } gibt { $source }
       *[other] { $house } gibt { $source }, bisher { $given }
    }
sitting-gives-special =
    { $points ->
        [one] { $house } gibt eine Sonderkarte für { $points } Punkt
       *[other] { $house } gibt eine Sonderkarte für { $points } Punkte
    }
sitting-remove-gift = Entfernen: { $house } { $gift }
sitting-nothing-given = Nichts zugesagt
sitting-more-for = Mehr für { $house }
sitting-less-for = Zurück zu den Zusagen für { $house }

## The judge's remark, which has one line of at most 55 letters

sitting-tap-true-sector = Tippe auf den Sektor, den der Kompass wirklich zeigt.
sitting-tap-sector = Tippe auf den Sektor, den der Kompass zeigt.
sitting-read-compass-late = Der Sand ist durch. Lest den Kompass ab.
sitting-tap-to-remove = Tippe auf die Zusage, die weg soll.
sitting-tap-review = Keine Zusagen mehr. Tippe auf „Prüfen“.
sitting-out-of-touch = Ohne Verbindung: { $houses }.
sitting-tap-card-points = Tippe auf die Punkte, die der Kartentext nennt.
sitting-reward-for-a-point = Jedes Haus mit einem Punkt wird belohnt.
sitting-needs-every-house = Zum Eindämmen muss jedes Haus mehr geben.
sitting-needs-houses = Zum Eindämmen müssen { $count } der Häuser mehr geben.
sitting-hangs-on = Es kommt auf { $houses } an.
sitting-chaos-waits = { $queued } Chaos ist bis zum Ende des Rats vorgemerkt.
sitting-tap-gifts = Tippe an, was ein Haus gibt: bis zu { $cap } Punkte je Haus.

## The table's buttons, of at most 9 letters. A name for screen readers holds the word on the button.

sitting-special = Spezial
sitting-remove-pledge = Zusage entfernen
sitting-compass = Kompass
sitting-more = Mehr
sitting-less = Fertig
sitting-list = Liste
sitting-seats = Plätze
sitting-chaos = Chaos
sitting-more-chaos =
    { $queued ->
        [0] + Chaos
       *[other] + Chaos ({ $queued } vorgemerkt)
    }
sitting-less-chaos = − Chaos
sitting-pause = Pause
sitting-resume = Weiter
sitting-review = Prüfen
