## Set-up

evening-game = Chaos and Breaking Point
evening-houses-in-order = Las Casas, en orden de turno
evening-name-of-house = Nombre de la Casa { $number }
evening-move-up = Subir { $house }
evening-remove-house = Quitar { $house }
evening-add-house = Añadir una Casa
evening-threshold = Umbral de contención
evening-threshold-hint = Los puntos que contienen una crisis: consulta tu reglamento o el evento. { $houses } Casas pueden aportar { $most } como máximo.
evening-trial-values = ¿Sin cifra? Son valores de prueba nuestros, no una regla.
evening-per-house = { $each } por Casa
evening-more-settings = Más ajustes y reglas
evening-starting-chaos = Caos inicial
evening-read-rules = Leer las reglas
evening-start = Empezar

## The Chaos track

evening-track = Marcador de Caos
evening-chaos-of = Caos { $level } de { $full }
evening-from-breaking = a { $left } del consejo
evening-site-destroyed = Lugar destruido
evening-other-changes = Otros cambios de Caos
evening-add-chaos = Añadir { $amount } de Caos
evening-remove-chaos = Quitar { $amount } de Caos
evening-logged = { $line }.
evening-end-counted = El ciclo terminó con el consejo y ya está contado.
evening-play-on = El Caos vuelve a { $reset }. El juego sigue.
evening-turn-of = Es el turno de { $house }.
evening-what-adds-chaos = Un lugar destruido añade 1 de Caos. El combate normal no, salvo que lo diga una regla.

## Turns

evening-cycle-ends = Fin del ciclo
evening-cycle-question = ¿Ha terminado un ciclo?
evening-whose-turn = ¿A quién le toca?
evening-next-turn = Empieza el turno de
evening-turn-begins = { $house } empieza su turno

## Effects

evening-in-effect = Aún en vigor: { $count }
evening-tap-to-note = Toca para anotar los lugares
evening-breach-checks = Pruebas en la Brecha del consejo { $council }
evening-seal-passed = Sellado logrado
evening-seal-failed = Sellado fallido
evening-production-done = Paso de producción hecho
evening-effects-of = Efectos del consejo { $council }
evening-correct-duration = Corregir la duración
evening-site-picked-by = Lugar elegido por { $house }
evening-your-note = Tu nota

## The menu

evening-houses-and-settings = Casas y ajustes
evening-settings-hint = Cada cambio queda en el registro. Los consejos previos se quedan como estaban.
evening-correct-council = Corregir un consejo
evening-finish = Terminar partida
evening-show-on-tv = Ver en una TV
evening-miscounted = Caos mal contado
evening-call-off-why = Si se contó por error un lugar u otro Caos, este consejo no debió empezar. Sus aportes se anulan y el Caos baja 1.
evening-call-off = Cancelar este consejo
evening-unqueue-why = Si se contó por error un lugar u otro Caos, el consejo se reúne igualmente y el Caos en espera baja 1.
evening-unqueue = Quitar 1 de Caos en espera

## The review

evening-review = Revisión
evening-review-hint = ¿Es lo que dijo cada uno? Toca una Casa para corregirlo.
evening-review-hint-late = Se acabó el tiempo. Toca una Casa para corregir o añadir un aporte dicho a tiempo.
evening-enough = Suficiente
evening-short =
    { $needed ->
        [one] Falta { $needed }
       *[other] Faltan { $needed }
    }
evening-correct-pledges =
    { $points ->
        [one] Corregir los aportes de { $house }: { $points } punto
       *[other] Corregir los aportes de { $house }: { $points } puntos
    }
evening-back-to-pledging = Volver a aportar
evening-sector-or-threshold = Sector o umbral
evening-resolve = Resolver
evening-pledges-of = Aportes de { $house }
evening-add-gift = Añadir: { $house } +{ $points } { $source }
evening-or-special = O una carta cuyo texto da
evening-in-time = Aún queda arena: un aporte nuevo llega a tiempo.
evening-late = Añade solo lo que se dijo a tiempo. El registro lo marca como anotado tarde.
evening-points-so-far =
    { $points ->
        [one] { $points } punto hasta ahora
       *[other] { $points } puntos hasta ahora
    }
evening-note-on-special = Nota sobre la carta especial (+{ $points }) de { $house }
evening-compass-showed = La brújula marcaba
evening-drops = Anula: { $pledges }
evening-council-kept =
    { $count ->
        [one] El consejo { $number } se conserva, con { $count } aporte y { $time } de arena.
       *[other] El consejo { $number } se conserva, con { $count } aportes y { $time } de arena.
    }
evening-kept-carries-on = Continuará cuando resuelvas este.
evening-kept-for-later = Puedes recuperarlo en el próximo Breaking Point.

## The verdict

evening-verdict-contained = contenida
evening-verdict-severe = grave
evening-failed-by = No se contuvo: { $total } de { $threshold } puntos, { $needed } de menos.
evening-contained-with =
    { $left ->
        [0] { $total } de { $threshold } puntos, con el último grano de arena.
        [one] { $total } de { $threshold } puntos, a { $left } segundo del final.
       *[other] { $total } de { $threshold } puntos, a { $left } segundos del final.
    }
evening-correct-pledge = Corregir un aporte
evening-to-rewards = Pagar y recompensar
evening-to-pay = Pagar los aportes
evening-to-board = Al tablero
evening-flip = Girar el reloj
evening-back-to-game = Volver al juego

## The chores

evening-pay-and-choose = Pagar y elegir recompensa
evening-pay = Se paga igualmente, sin recompensa.
evening-reward-of = Recompensa de { $house }
evening-on-board = En el tablero, para cada Casa
evening-nothing-to-pick = ¿Alguna Casa no tiene nada que elegir?
evening-resets = El Caos vuelve a { $reset }.
evening-add-meanwhile = Añade el Caos surgido mientras tanto.
evening-then-fills = Luego, los { $waiting } en espera llenarán el marcador y habrá otro consejo enseguida.
evening-then-rises = Luego, con { $waiting } en espera, subirá a { $after }.
evening-between-cycles = Esta crisis cayó entre dos ciclos

## The end

evening-finished = Terminada
evening-sand-still = La arena reposa
evening-summary =
    { $met ->
        [0] El Caos nunca estalló y no hizo falta ningún consejo.
        [one] Se reunió { $met } consejo. Crisis contenidas: { $contained }. Graves: { $severe }.
       *[other] Se reunieron { $met } consejos. Crisis contenidas: { $contained }. Graves: { $severe }.
    }
evening-council-outcome = Consejo { $number }: { $outcome }
evening-not-over = Seguir jugando
evening-read-chronicle = Leer la crónica
