## The race, above the board

race-leads = Lidera { $player }.
race-skill-would-decide = Decidiría la Habilidad del capitán.
race-initiative-would-decide = Decidiría la Iniciativa.

## What would change it

race-settled = Ninguna nave puede cambiarlo por sí sola.
race-loss-wins = Si cae { $ship }, { $player } gana al instante.
race-loss-ends = Si cae { $ship }, la misión acaba al instante.
race-loss-leads = Si cae { $ship }, lidera { $player }.
race-loss-opens = Si cae { $ship }, todo queda abierto.
race-first-leads = La primera nave en llegar a la Estación lidera.
race-pass-leads = Si { $ship } cruza { $anomaly ->
    [station] la Estación
    [derelict] el Pecio
    [asteroids] los Asteroides
   *[debris] los Escombros
}, lidera { $player }.
race-pass-levels = Si { $ship } cruza { $anomaly ->
    [station] la Estación
    [derelict] el Pecio
    [asteroids] los Asteroides
   *[debris] los Escombros
}, empata.
race-fourth-leads = Si { $ship } cruza los Escombros, { $player } lidera en la última ronda.
race-fourth-ends = Si { $ship } cruza los Escombros, esa ronda es la última.

## The objectives

score-objective-fours = Más naves con cuatro fichas
score-objective-tokens = La nave con más fichas
score-objective-elimination = La flota enemiga destruida
score-objective-points = Puntos de flota
score-ruling = Decide el objetivo { $objective }: { $reason }
score-arithmetic = { $base } − { $surviving } SP supervivientes{ $floored ->
    [yes] { " " }(nunca menos de 0)
   *[no] { "" }
} + { $tokens } × { $bonus } por fichas

## Reasons

score-more-fours = { $own ->
    [one] { $own } nave
   *[other] { $own } naves
} con cuatro fichas contra { $other }.
score-more-tokens = { $ship } tiene { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}, y la mejor nave enemiga tiene { $other }.
score-only-tokens = { $ship } tiene { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}, y no queda ninguna nave enemiga.
score-eliminated = todas las naves enemigas están destruidas.
score-points-decide = ninguna nave tiene fichas, así que cuentan los puntos de flota.
score-more-points = ninguna nave tiene fichas, y los puntos de flota quedan { $own } a { $other }.
score-roll-off-decides = empate a { $points } en puntos de flota, así que desempatan los dados.
score-roll-off-tied = empate a { $points } en puntos de flota y a { $both } con los dados. Hay que volver a tirar.
score-roll-off-won = empate a { $points } en puntos de flota, y { $own } a { $other } en Battle Stations con los dados.
score-as-stored = así se puntuó cuando se guardó.

## Reasons for a tie

score-tie-of-fours = cada bando tiene { $count ->
    [one] { $count } nave
   *[other] { $count } naves
} con cuatro fichas
score-tie-of-tokens = las dos mejores naves tienen { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}
score-skill-decides = { $tie }, así que cuenta la Habilidad del capitán.
score-higher-skill = { $tie }, y la Habilidad { $own } supera a { $other }.
score-initiative-decides = { $tie } y Habilidad { $skill }, así que cuenta la Iniciativa.
score-has-initiative = { $tie } y Habilidad { $exact ->
    [yes] { $skill }
   *[no] { $skill } o más
}, y desempata la Iniciativa.

## How it ended

result-by-four-tokens = Una nave logró cuatro fichas
result-by-elimination = Una flota fue destruida
result-by-time = Se acabó el tiempo
result-by-card = De una tarjeta de resultado
result-by-agreement = Terminada por los jugadores

## A result card

result-decider = Objetivo { $objective }: { $tie ->
    [skill] { $name }, con desempate por Habilidad
    [initiative] { $name }, con desempate por Iniciativa
    [dice] { $name }, con desempate con dados
   *[none] { $name }
}
result-text-event = Chronological Chaos: { $event }
result-text-beat = { $winner } venció a { $loser }
result-text-points = Puntos de flota: { $red } { $red_points }, { $blue } { $blue_points }
result-text-no-points = Puntos de flota: sin indicar
