## The round

desk-battle-round = Ronda { $round }
desk-of-rounds = de { $last }
desk-rounds = Rondas
desk-pick-round = Ronda
desk-round = Ronda { $round }
desk-results-in = Resultados recibidos: { $done } de { $all }
desk-unshown = Solo tú ves estos emparejamientos. Revísalos y empieza la ronda.
desk-unpaired = Aún no hay emparejamientos
desk-too-few = Añade primero al menos 2 jugadores.
desk-first-draw = La primera ronda se sortea. { $length }
desk-rounds-planned =
    { $count ->
        [one] { $count } ronda prevista.
       *[other] { $count } rondas previstas.
    }
desk-rounds-suggested =
    { $count ->
        [one] { $count } ronda sugerida.
       *[other] { $count } rondas sugeridas.
    }
desk-then-final = Después, una fase final para los { $top } primeros.
desk-rounds-outgrown =
    { $count ->
        [one] { $count } ronda, como al principio. Con los que llegaron tarde se sugieren { $suggested }: puedes cambiarlo en los ajustes.
       *[other] { $count } rondas, como al principio. Con los que llegaron tarde se sugieren { $suggested }: puedes cambiarlo en los ajustes.
    }
desk-add-players = Añadir jugadores
desk-correct-unplayed = Toca una mesa para corregir su resultado. La ronda { $round } conserva sus emparejamientos, salvo que los repitas antes de jugarla.
desk-correct-played = Toca una mesa para corregir su resultado. Los emparejamientos quedan como se jugaron.
desk-round-complete = La ronda { $round } está completa
desk-joins-next =
    { $count ->
        [one] { $names } se une en la próxima ronda.
       *[other] { $names } se unen en la próxima ronda.
    }

## The next step

desk-pair = Emparejar ronda { $round }
desk-pair-stage = Emparejar: { $stage }
desk-start-in = Empezar en { $minutes } min
desk-scan-card = Escanear resultado
desk-finish = Terminar evento
desk-finish-early = Terminar antes
desk-roll-off-for = Empate en el puesto { $rank }. ¿Quién ganó con los dados?
desk-roll-offs = Desempates con dados
desk-roll-off-take-back = Anular el desempate ganado por { $names }
desk-prize-order = Orden para elegir premios
desk-picks-next = Turno de: { $names }
desk-all-picked = Todos han elegido.

## Tools

desk-round-code = Código de ronda
desk-paste-card = Pegar resultado
desk-swap = Cambiar jugadores
desk-pair-again = Emparejar de nuevo
desk-cancel-round = Anular ronda
desk-same-games = Han salido las mismas partidas: son las que mejor encajan con la clasificación. Cambia jugadores para variarlas.
desk-pair-again-means = Los jugadores ya ven estos emparejamientos, y puede que hayan empezado. Tras un nuevo sorteo, quien haya escaneado el código de la ronda debe volver a escanearlo.
desk-pair-again-confirm = Emparejar de nuevo la ronda { $round }
desk-cancel-means = Los jugadores ya ven estos emparejamientos, y puede que hayan empezado. Al anular se retiran las mesas y el reloj.
desk-cancel-confirm = Anular la ronda { $round }
desk-keep-pairings = Mantener los emparejamientos

## The clock

desk-no-limit = Sin límite de tiempo
desk-no-limit-from = Inicio: { $time }, sin límite de tiempo
desk-not-started = Sin empezar
desk-time-called = Se acabó el tiempo
desk-paused = En pausa
desk-setting-up = Preparación · inicio: { $time }
desk-ends-at = Fin: { $time }
desk-starts-in = en { $left }
desk-show-pairings = Mostrar mesas
desk-start-clock = Iniciar reloj
desk-start-now = Empezar ya
desk-wait-more = Esperar { $minutes } min
desk-pause = Pausar
desk-resume = Seguir
desk-add-time = +{ $minutes } min
desk-take-back-time = Quitar los { $minutes } min añadidos
desk-scan-again = Los móviles deben escanear de nuevo
desk-clock-changed = El reloj cambió ({ $time }). Hasta entonces siguen con el anterior.
desk-all-scanned = Todos han escaneado
desk-judge-tools = Tiempo extra y nota
desk-no-extra-now = No se puede dar tiempo extra. { $cause }
desk-take-back-extra = Quitar el tiempo extra
desk-extra-until = +{ $minutes } min, fin: { $time }
desk-no-extra = sin tiempo extra
desk-table-scans-again = La mesa { $table } debe escanear de nuevo para su nuevo reloj ({ $extra }).
desk-show-table-code = Mostrar su código a la mesa { $table }
desk-tables-scanned = Ya han escaneado
desk-note = Nota, que los jugadores nunca ven
desk-note-on = Nota, que los jugadores nunca ven, sobre la mesa { $table } en la ronda { $round }

## The tables

desk-find-table = Buscar la mesa de un jugador
desk-waiting = Pendientes
desk-nobody-found = Nadie en esta ronda tiene { $text } en su nombre.
desk-first-tables = Las primeras { $shown } de { $all } mesas.
desk-table-stub = Mesa
desk-bye-stub = Libre
desk-bye = Descanso
desk-bye-again = Otra vez
desk-rematch = Ya jugaron
desk-table-code = Código de la mesa { $table }
desk-conceded = Se rindió
desk-fixed-here = Mesa fija
desk-fixed-elsewhere = No es su mesa
desk-won-with = ganó con
desk-enter-result = Anotar el resultado.
desk-correct-spoken = Corregir el resultado.

## Swapping players

desk-swap-hint = Toca a los dos jugadores que cambian de sitio.
desk-swap-with = ¿Quién cambia de sitio con { $name }?
desk-find-player = Buscar un jugador
desk-no-place = Sin sitio
desk-swap-nobody = Nadie que aún pueda cambiar de sitio tiene { $text } en su nombre.

## Loose ends

desk-not-checked-in =
    { $count ->
        [one] { $names } está en los emparejamientos, pero no se ha registrado.
       *[other] { $names } están en los emparejamientos, pero no se han registrado.
    }
desk-many-not-checked-in = { $count } jugadores están en los emparejamientos, pero no se han registrado.
desk-back-to-check-in = Volver al registro
desk-both-away = Ni { $gone } ni { $other } están aquí para jugar en la mesa { $table }.
desk-one-dropped = { $gone } se ha retirado, así que { $other } no tiene rival en la mesa { $table }.
desk-one-absent = { $gone } está ausente, así que { $other } no tiene rival en la mesa { $table }.
desk-pair-without = Emparejar de nuevo
desk-both-lose = Pierden los dos
desk-seat-there = Sentar ahí a { $name }
desk-count-no-show = Contar como ausencia
desk-latecomer = { $name } no está en esta ronda.
desk-give-bye = Dar el descanso
desk-pair-with = Emparejar con { $name }
desk-no-show = { $name } no se presentó, y no se le empareja hasta que vuelva.
desk-is-back = { $name } ha vuelto
desk-drop = Retirar

## A result

desk-result-title = Ronda { $round }, mesa { $table }
desk-winner = Ganador
desk-points-of = Puntos de flota de { $name }
desk-result-preview = { $result }.
desk-on-record = Anotado: { $result }.
desk-came-in = Mientras tanto llegó un resultado de esta mesa: { $result }.
desk-had-entered = Habías anotado: { $result }.
desk-change-that = Cambiar ese resultado
desk-keep-that = Mantener ese resultado
desk-confirm-result = Confirmar resultado
desk-correct-result = Corregir el resultado
desk-clear-result = Borrar el resultado
desk-not-played = ¿No se jugó hasta el final?
desk-did-not-show = no se presentó
desk-did-concede = se rindió
desk-both-absent = Faltan los dos
desk-forfeit-ruling = Nuestra interpretación, al no hallar una regla oficial: quien se queda gana con los { $points } puntos de flota de un descanso, y el otro pierde con 0. Si faltan los dos, pierden los dos.
