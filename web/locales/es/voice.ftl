## In the menu

voice-switch = Anunciar el tiempo y los puntos que faltan
voice-missing = Este dispositivo no tiene una voz en español que funcione sin conexión, así que oirás tonos.

## Spoken

voice-trial = Anunciaré el tiempo.
voice-breaking-point = Breaking Point.
voice-read-compass = Lean la brújula.
voice-crisis = Crisis de { $sector }.
voice-need =
    { $needed ->
        [one] Falta un punto.
       *[other] Faltan { $needed } puntos.
    }
voice-contained = Crisis contenida.
voice-seconds = { $seconds } segundos.
voice-time-up = Se acabó el tiempo.
