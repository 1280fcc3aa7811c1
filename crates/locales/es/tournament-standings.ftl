## Headings

tournament-standings-before = Clasificación antes de la ronda 1
tournament-standings-during = Clasificación durante la ronda { $round }
tournament-standings-after = Clasificación tras la ronda { $round }
tournament-standings-final = Clasificación final
tournament-season-after =
    { $events ->
        [one] Clasificación de la temporada tras { $events } evento
       *[other] Clasificación de la temporada tras { $events } eventos
    }
tournament-season-unnamed = La temporada
tournament-order-by-wins = Por victorias, luego puntos de flota. «=» indica empate.
tournament-order-by-battle-points = Por puntos de batalla, luego victorias, luego puntos de flota. «=» indica empate.
tournament-order-tie-breaks = Nuestro desempate: la partida entre dos empatados, luego las victorias de los rivales, luego los dados.
tournament-order-final = Los jugadores de la fase final van primero. Las cifras son de las rondas anteriores.
tournament-order-best =
    { $best ->
        [one] Solo cuenta el mejor evento de cada jugador.
       *[other] Solo cuentan los { $best } mejores eventos de cada jugador.
    }
tournament-final = Final
tournament-semi-finals = Semifinales
tournament-quarter-finals = Cuartos de final

## A line of the standings as text, for a chat

tournament-standing =
    { $tied ->
        [yes] { $rank } (empate). { $name }: { $facts }
       *[no] { $rank }. { $name }: { $facts }
    }
tournament-battle-points =
    { $points ->
        [one] { $points } punto de batalla
       *[other] { $points } puntos de batalla
    }
tournament-fleet-points =
    { $points ->
        [one] { $points } punto de flota
       *[other] { $points } puntos de flota
    }
tournament-standing-dropped = se retiró
tournament-standing-absent = ausente
tournament-won-their-game = Ganó el duelo directo
tournament-lost-their-game = Perdió el duelo directo
tournament-opponent-wins = Victorias de rivales: { $wins }
tournament-by-roll-off = Por los dados
tournament-won-final = Ganó la final
tournament-reached-final = Finalista
tournament-reached-semi-finals = Semifinalista
tournament-reached-quarter-finals = Cuartofinalista

## Refusals

tournament-link-too-long = Estos { $names } nombres necesitan un enlace de { $length } caracteres, y el máximo es { $most }. Exporta el CSV en su lugar.
tournament-link-empty = El enlace no lleva ninguna clasificación. Puede que esté cortado.
tournament-link-foreign = El enlace está entero, pero lo que lleva no es una clasificación.
tournament-link-disordered = La clasificación del enlace está desordenada, así que se modificó después de crearlo.
tournament-link-most-players = Un enlace clasifica a { $most } jugadores como máximo.
tournament-season-most-players = Una temporada clasifica a { $most } jugadores como máximo.
tournament-season-most-events = Una temporada tiene { $most } eventos como máximo.
