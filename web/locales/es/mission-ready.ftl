## Getting ready

ready-title = Nueva misión
ready-start = Empezar
ready-settings = Ajustes: { $settings }

## Players and fleets

ready-players = Jugadores y flotas
ready-edit = Editar naves
ready-side = { $side ->
    [red] Bando rojo
   *[blue] Bando azul
}
ready-name = { $side ->
    [red] Nombre del jugador rojo
   *[blue] Nombre del jugador azul
}
ready-scan = Escanear código
ready-import = Importar flota
ready-fleet = Flota
ready-ships = { $count ->
    [one] { $count } nave
   *[other] { $count } naves
}
ready-ship-fewer = Una nave menos
ready-ship-more = Una nave más
ready-name-ships = Dar nombres
ready-ship = { $side }, nave { $place }
ready-play-as = Jugar como { $name }
ready-use-fleet = Usar mi flota
ready-you = Tú
ready-me = Soy yo

## The anomalies

ready-anomalies = Colocar las anomalías
ready-step-centre = Se pone una Estación espacial en el centro, boca arriba.
ready-step-deal = Se mezclan boca abajo las otras cuatro fichas de objetivo y se reparten dos a cada uno, sin mirarlas.
ready-step-place = Se colocan por turnos boca abajo, primero quien tiene la Iniciativa: ninguna a alcance 2 de un borde o de otra ficha.
ready-step-turn = Se les da la vuelta y se retira la segunda Estación espacial.
ready-step-deploy = Se despliegan las naves como siempre.
ready-zone = Alcance 2 desde el borde

## The sheet of ships and players

mission-fleets = Naves y jugadores
mission-ask-initiative = ¿Quién tiene la Iniciativa?
mission-initiative = Iniciativa
mission-illegal-fleet = Flota no válida
mission-over-limit = Más de { $limit } SP
mission-player = Jugador
mission-resource = Recurso (SP)
ship-caption = Nave
ship-skill-caption = Hab.
ship-sp-caption = SP
ship-add = Añadir nave
ship-sp-hint = Los SP de una nave incluyen todas sus cartas y el recurso que tenga asignado.

## The same sheet, for screen readers

mission-player-of = { $side ->
    [red] Jugador rojo
   *[blue] Jugador azul
}
mission-resource-of = { $side }: recurso (SP)
ship-name-of = { $side }: nombre de la nave { $place }
ship-skill-field = { $ship }: Habilidad del capitán
ship-sp-field = { $ship }: SP
ship-remove = Quitar { $ship }
