## In the menu

voice-switch = Annoncer le temps et les points manquants
voice-missing = Cet appareil n’a pas de voix française hors ligne : vous entendrez des bips.

## Spoken

voice-trial = J’annoncerai le temps.
voice-breaking-point = Breaking Point.
voice-read-compass = Lisez la boussole.
voice-crisis = Crise { $sector }.
voice-need =
    { $needed ->
        [one] Il manque un point.
       *[other] Il manque { $needed } points.
    }
voice-contained = Crise contenue.
voice-seconds = { $seconds } secondes.
voice-time-up = Le temps est écoulé.
