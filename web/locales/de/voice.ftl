## In the menu

voice-switch = Zeit und fehlende Punkte ansagen
voice-missing = Dieses Gerät hat keine deutsche Stimme, die offline funktioniert. Du hörst stattdessen Töne.

## Spoken

voice-trial = Ich sage die Zeit an.
voice-breaking-point = Breaking Point.
voice-read-compass = Lest den Kompass ab.
voice-crisis = { $sector }-Krise.
voice-need =
    { $needed ->
        [one] Noch ein Punkt.
       *[other] Noch { $needed } Punkte.
    }
voice-contained = Eingedämmt.
voice-seconds = { $seconds } Sekunden.
voice-time-up = Die Zeit ist um.
