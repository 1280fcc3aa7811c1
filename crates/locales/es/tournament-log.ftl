## Players, in the desk's log and on Undo

tournament-log-entered = Inscripción de { $name }
tournament-log-entered-many =
    { $count ->
        [one] { $count } jugador inscrito
       *[other] { $count } jugadores inscritos
    }
tournament-log-checked-in = Registro de { $name }
tournament-log-checked-in-with-fleet = Registro de { $name }, con su flota
tournament-log-checked-out = Registro de { $name } anulado
tournament-log-left-out = Baja de { $name } por ausencia
tournament-log-left-out-many =
    { $count ->
        [one] Baja de { $count } ausente
       *[other] Baja de { $count } ausentes
    }
tournament-log-fixed-table = { $name } juega siempre en la mesa { $table }
tournament-log-any-table = { $name } puede jugar en cualquier mesa
tournament-log-group = { $name } está en el grupo { $group }
tournament-log-no-group = { $name } no está en ningún grupo
tournament-log-renamed = { $old } pasa a llamarse { $new }
tournament-log-removed = Baja de { $name }
tournament-log-dropped = { $name } se retira
tournament-log-dropped-with-bye = { $name } se retira y pierde el descanso
tournament-log-reinstated = { $name } se reincorpora
tournament-log-back = { $name } ha vuelto

## Fleets

tournament-log-fleet-attached = Flota de { $name } añadida
tournament-log-fleet-taken-off = Flota de { $name } quitada
tournament-log-fleet-corrected = Flota de { $name }: { $change }
tournament-log-card-allowed = Carta { $card } permitida para todos
tournament-log-card-barred = Carta { $card } prohibida para todos

## Rounds

tournament-log-paired = Ronda { $round } emparejada
tournament-log-paired-again = Ronda { $round } emparejada de nuevo
tournament-log-cancelled = Ronda { $round } cancelada
tournament-log-swapped = { $one } y { $other } se cambian el sitio
tournament-log-swapped-without-bye = { $one } y { $other } se cambian el sitio, y nadie descansa
tournament-log-joined = { $name } se une a la ronda { $round }
tournament-log-shown = Emparejamientos de la ronda { $round } mostrados
tournament-log-announced =
    { $minutes ->
        [one] La ronda { $round } empieza en { $minutes } minuto
       *[other] La ronda { $round } empieza en { $minutes } minutos
    }
tournament-log-clock-started = Reloj de la ronda { $round } en marcha
tournament-log-extra-time = Ronda { $round }: { $minutes } min más para { $one } y { $other }
tournament-log-no-extra-time = Ronda { $round }: sin tiempo extra para { $one } y { $other }
tournament-log-noted = Ronda { $round }: nota sobre { $one } y { $other } cambiada
tournament-log-result = Ronda { $round }: { $result }
tournament-log-result-without-bye = Ronda { $round }: { $result }, y nadie descansa en la ronda en curso
tournament-log-corrected = Ronda { $round } corregida: { $result }
tournament-log-cleared = Ronda { $round }: resultado de { $one } y { $other } borrado
tournament-log-finished = Evento terminado
tournament-log-roll-off = { $name } ganó con los dados
tournament-log-roll-off-taken-back = Desempate con dados anulado
tournament-log-prize =
    { $picked ->
        [yes] { $name } eligió un premio
       *[no] { $name } no ha elegido premio
    }
tournament-log-reopened = Evento reabierto

## A table's result, with no full stop. Other messages take it as $result.

tournament-outcome = { $winner } gana a { $loser } por { $winner_points } puntos de flota a { $loser_points }
tournament-no-show =
    { $points ->
        [one] { $loser } no se presentó, así que { $winner } gana con { $points } punto de flota
       *[other] { $loser } no se presentó, así que { $winner } gana con { $points } puntos de flota
    }
tournament-concession =
    { $points ->
        [one] { $loser } se rindió, así que { $winner } gana con { $points } punto de flota
       *[other] { $loser } se rindió, así que { $winner } gana con { $points } puntos de flota
    }
tournament-both-absent = Ni { $one } ni { $other } se presentaron, así que pierden los dos

## Settings. The log lists those that changed.

tournament-plan-name = Nombre { $name }
tournament-plan-note = Nota { $note }
tournament-plan-date = Fecha { $date }
tournament-plan-no-date = Sin fecha
tournament-plan-place = Lugar { $place }
tournament-plan-rounds =
    { $rounds ->
        [one] { $rounds } ronda de torneo
       *[other] { $rounds } rondas de torneo
    }
tournament-plan-suggested-rounds = Tantas rondas de torneo como se sugieran
tournament-plan-tie-breaks =
    { $used ->
        [yes] Los empates se deshacen
       *[no] Los empatados comparten puesto
    }
tournament-plan-final = Fase final para los { $top } primeros
tournament-plan-no-final = Sin fase final
tournament-plan-set-up =
    { $minutes ->
        [one] { $minutes } minuto de preparación
       *[other] { $minutes } minutos de preparación
    }
tournament-plan-pairings =
    { $checked ->
        [yes] Los emparejamientos se revisan antes de mostrarse
       *[no] Los emparejamientos se muestran al momento
    }
tournament-plan-no-fleet-rules = Sin reglas de flota propias del evento
tournament-plan-bye =
    { $points ->
        [one] Un descanso es una victoria con { $points } punto de flota
       *[other] Un descanso es una victoria con { $points } puntos de flota
    }
tournament-plan-battle-points = Puntos de batalla: { $win } por victoria, { $loss } por derrota
tournament-plan-no-battle-points = Sin puntos de batalla
