## Names on the board

board-anomaly = { $anomaly ->
    [station] Estación espacial
    [derelict] Nave abandonada
    [asteroids] Campo de asteroides
   *[debris] Escombros
}
board-universe = { $anomaly ->
    [home] Origen
    [station] Estación
    [derelict] Pecio
    [asteroids] Asteroides
   *[debris] Escombros
}
board-token = Ficha de tablero
board-mines = Minas

## Who can affect whom

board-affects = { $name }: puede afectar a { $ships }.
board-affects-none = { $name }: no afecta a ninguna nave, pues ninguna otra tiene { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}.
board-affects-many = { $name }: puede afectar a las { $count } naves de su columna.
board-threats = Amenaza: { $tokens }.
board-many-threats = Pueden afectarle { $count } tipos de ficha de tablero.
board-other-universe = { $piece } tiene { $here ->
    [one] { $here } ficha
   *[other] { $here } fichas
} y { $target } tiene { $there }, así que están en universos distintos.

## Refusals in play

mission-has-begun = La misión ya empezó.
mission-has-not-begun = La misión aún no ha empezado.
mission-is-over = La misión terminó. Sigue jugando para cambiar eso.
mission-is-reported = El otro móvil llevó la cuenta. Corrige allí la partida y vuelve a escanear su tarjeta.
mission-is-not-over = La misión no ha terminado.
mission-no-ship-left = A { $player } no le quedan naves. Devuelve una al juego para seguir.
mission-fleet-size = Un bando tiene de 1 a { $most } naves, no { $count }.
mission-doubt-skill = Habilidad del capitán de { $ship }
mission-doubt-cost = SP de { $ship }
ship-passed-already = { $ship } ya cruzó { $anomaly ->
    [station] la Estación espacial
    [derelict] la Nave abandonada
    [asteroids] el Campo de asteroides
   *[debris] los Escombros
}. Repetir no cambia nada.
ship-too-early = Aún no: { $ship } debe cruzar antes { $anomaly ->
    [station] la Estación espacial
    [derelict] la Nave abandonada
    [asteroids] el Campo de asteroides
   *[debris] los Escombros
}. No cambia nada.
ship-cannot-skip = Una nave no puede saltarse una anomalía.
ship-earns-one-by-one = En juego, una nave gana sus fichas de una en una.
ship-has-no-token = { $ship } no tiene fichas.
ship-is-destroyed = La nave { $ship } está destruida.
ship-is-not-destroyed = La nave { $ship } no está destruida.
ship-is-last = { $ship } es la última nave de su bando. Si fue derribada, toca su nombre y luego «Destruir».
score-skill-at-the-end = La Habilidad se confirma al final.
score-no-roll-off = Los dados solo deciden una misión terminada con empate a puntos de flota.
score-takes-only-the-end = Una puntuación rápida solo recoge la posición final.

## Refusals of a file, a link or a program

ship-unknown = El bando { $side } no tiene una nave { $ship }.
board-no-such-token = Ninguna ficha de tablero tiene el id { $id }.
board-is-full = En el tablero caben como máximo { $most } fichas.
mission-too-many-mines = Una partida admite como máximo { $most } cartas de minas por bando.
mission-too-many-cards = Una partida admite como máximo { $most } cartas por bando.
result-too-large = El resultado de una partida ocupa como máximo { $most } bytes.
score-no-sides = A la posición le falta `sides`.
mission-link-no-limit = Dice «none», pero el enlace también da una hora de fin.
mission-link-verdict = Debe ser «legal», «illegal» o «ask», no { $given }.
mission-link-ship = Debe ser un nombre o «nombre,Habilidad,SP», no { $given }.
mission-link-mine = Debe ser el número de una nave y una carta, no { $given }.
result-not-a-card = No es el enlace de una tarjeta de resultado: falta «{ $key }». Usa el código de la tarjeta o «Copiar enlace».

## What a number is, as the subject of text-out-of-range

mission-a-side = Bando
mission-an-anomaly = Anomalía
mission-a-round = Ronda
mission-a-token-count = Número de fichas
mission-a-time-limit = Límite de tiempo en minutos
ship-skill = Habilidad del capitán
ship-sp = SP
ship-a-number = Número de la nave
score-an-objective = Objetivo
score-a-total = Puntos de flota
score-a-roll = Número de Battle Stations

## Settings

mission-no-limit = Sin límite de tiempo
mission-limit = Límite de tiempo: { $minutes } min
mission-base = Puntos de flota: { $base } menos los SP supervivientes del rival, más { $bonus } por ficha
mission-destroyed-tokens = { $counted ->
    [yes] Las fichas de las naves destruidas cuentan
   *[no] Las fichas de las naves destruidas no cuentan
}
mission-zero = { $tied ->
    [yes] Si ninguna nave tiene fichas, deciden la Habilidad del capitán y la Iniciativa
   *[no] Si ninguna nave tiene fichas y ambas flotas sobreviven, deciden los puntos de flota
}
mission-bump = { $answer ->
    [yes] Decisión del organizador: las naves de universos distintos chocan
    [no] Decisión del organizador: las naves de universos distintos no chocan
   *[open] Choques entre universos: pregunta al organizador
}
mission-keep-locks = { $answer ->
    [yes] Decisión del organizador: un blanco fijado se mantiene cuando las dos naves ya no están en el mismo universo
    [no] Decisión del organizador: un blanco fijado se retira cuando las dos naves ya no están en el mismo universo
   *[open] Blancos ya fijados entre universos: pregunta al organizador
}
mission-obstacles = { $answer ->
    [yes] Decisión del organizador: las anomalías son obstáculos
    [no] Decisión del organizador: las anomalías no son obstáculos
   *[open] Anomalías como obstáculos: pregunta al organizador
}
mission-short-limit = { $minutes } min
mission-short-base = puntos de flota sobre { $base }
mission-short-destroyed = cuentan las destruidas
mission-short-zero = sin fichas, decide la Habilidad

## The rules on a table card

mission-brief-order = Hay que tocar las anomalías en orden: { $anomalies }. Cada una da una ficha a la nave.
mission-brief-reach = Una nave o una mina solo afecta a las naves con el mismo número de fichas.
mission-brief-end = La partida acaba si una nave tiene cuatro al final de una ronda, si cae una flota o por tiempo.
mission-brief-winner = Gana quien tenga más naves con cuatro fichas; luego, la nave con más fichas; luego, destruir al enemigo; luego, los puntos de flota.
mission-brief-bonus = Ganes o pierdas, cada ficha en tus naves suma { $bonus } puntos de flota.
