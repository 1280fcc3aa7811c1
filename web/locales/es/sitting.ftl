## The hourglass

sitting-paused = En pausa
sitting-time-up = Se acabó el tiempo
sitting-last-seconds = Últimos { $seconds } s
sitting-crisis = Crisis: { $sector }
sitting-council = Consejo { $number }
sitting-council-in-sector = Consejo { $number } · { $sector }
sitting-so-far = { $total } de { $threshold }
sitting-need =
    { $needed ->
        [one] Falta { $needed }
       *[other] Faltan { $needed }
    }
sitting-contained = Contenida
sitting-if-failed = Fallo:
sitting-if-contained = Éxito:
sitting-condition-on = { $source }:

## The break and the compass

sitting-breaking-point = Breaking Point
sitting-breaking-point-again = Otro Breaking Point
sitting-first-break = El juego se detiene. Hay que activar la ficha Distortion y luego leer la brújula.
sitting-later-break = Cada Casa puede volver a aportar. Hay que activar la ficha Distortion y luego leer la brújula.
sitting-break-at-once = El Caos en espera ha llenado el marcador. Cada Casa puede volver a aportar. Hay que leer de nuevo la brújula.
sitting-compass-group = La brújula
sitting-drops =
    { $count ->
        [one] Anula { $count } aporte:
       *[other] Anula { $count } aportes:
    }
sitting-undone =
    { $count ->
        [one] Se deshizo un consejo sobre { $sector }, con { $count } aporte y { $time } de arena.
       *[other] Se deshizo un consejo sobre { $sector }, con { $count } aportes y { $time } de arena.
    }
sitting-bring-back = Recuperarlo

## A House's row

sitting-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
sitting-points-of = { $total } de { $most } puntos
sitting-pledges =
    { $given ->
        [0] { $house } aporta { $source }
       *[other] { $house } aporta { $source }, lleva { $given }
    }
sitting-gives-special =
    { $points ->
        [one] { $house } aporta una carta especial de { $points } punto
       *[other] { $house } aporta una carta especial de { $points } puntos
    }
sitting-remove-gift = Quitar: { $house } { $gift }
sitting-nothing-given = Sin aportes
sitting-more-for = Más opciones para { $house }
sitting-less-for = Volver a los aportes de { $house }

## The judge's remark, which has one line of at most 55 letters

sitting-tap-true-sector = Toca el sector que marca de verdad la brújula.
sitting-tap-sector = Toca el sector que marca la brújula.
sitting-read-compass-late = Se acabó la arena. Lee la brújula.
sitting-tap-to-remove = Toca el aporte que quieras quitar.
sitting-tap-review = Ya no hay más aportes. Toca «Revisar».
sitting-out-of-touch = Sin contacto: { $houses }.
sitting-tap-card-points = Toca los puntos que da el texto de la carta.
sitting-reward-for-a-point = Toda Casa con un punto gana una recompensa.
sitting-needs-every-house = Para contenerla, todas las Casas deben aportar más.
sitting-needs-houses = Para contenerla, { $count } Casas deben aportar más.
sitting-hangs-on = Todo depende de { $houses }.
sitting-chaos-waits = { $queued } de Caos en espera hasta que acabe el consejo.
sitting-tap-gifts = Toca lo que aporta cada Casa, hasta { $cap } puntos.

## The table's buttons, of at most 9 letters. A name for screen readers holds the word on the button.

sitting-special = Especial
sitting-remove-pledge = Quitar aporte
sitting-compass = Brújula
sitting-more = Más
sitting-less = Listo
sitting-list = Lista
sitting-seats = Asientos
sitting-chaos = Caos
sitting-more-chaos =
    { $queued ->
        [0] + Caos
       *[other] + Caos ({ $queued } en espera)
    }
sitting-less-chaos = − Caos
sitting-pause = Pausa
sitting-resume = Seguir
sitting-review = Revisar
