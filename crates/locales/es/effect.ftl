## Each effect's title and rule

effect-picks = Lugares elegidos inactivos
effect-picks-rule = La estructura o el lugar de producción elegido está inactivo para { $houses }.
effect-structures = Estructuras paradas
effect-structures-rule = Toda estructura construida por un jugador está inactiva, igual que las rutas, las Waylines y el movimiento que depende de estructuras.
effect-no-yield = Producción perdida
effect-no-yield-rule = Solo en ese paso, un lugar de producción elegido no produce nada para { $houses }.
effect-surcharge = Accords más caros
effect-surcharge-rule =
    Solo paga quien propone: 1 Influence más por cada Accord nuevo. { $surcharges ->
        [one] Los Accords activos siguen.
       *[other] Los Accords activos siguen. Estos costes se suman: { $surcharges } en total.
    }
effect-ban = Sin Accords nuevos
effect-ban-rule = No se puede formar ningún Accord nuevo. El comercio y la diplomacia normales no dan Influence pasiva.
effect-war = Open War
effect-war-rule =
    En cada turno de Casa, el primer ataque que acierte gana +1 de daño de arma antes de la Armor; un fallo no lo gasta. { $wars ->
        [one] Todo personaje que quede Downed en Open War empieza con Med Flag 2.
       *[other] Todo personaje que quede Downed en Open War empieza con Med Flag 2. La Open War no se acumula.
    }
effect-breach = Brecha, radio { $radius }
effect-insight = Insight { $insight }
effect-breach-rule =
    Dentro, el movimiento especial, Reveal y activar una Relic requieren Insight { $insight }, o se cancelan. Un personaje adyacente sella con un Command e Insight { $insight }. { $severe ->
        [yes] Toda prueba fallida cuesta 1 herida.
       *[no] Fallar no cuesta ninguna herida.
    }
effect-pick-of = { $house }: { $site }

## When it ends

effect-until-this-cycle = Hasta el final de este ciclo
effect-until-next-cycle = Hasta el final del próximo ciclo
effect-during-next-cycle = Empieza con el próximo ciclo y acaba con él
effect-until-turn = Hasta que empiece el próximo turno de esa Casa
effect-at-production = Se elige en el próximo paso de producción
effect-until-sealed = Hasta sellarla: { $passed } de { $needed }

## Correcting how far it has run

effect-still-holds-for = { $title }: sigue vigente para
effect-no-seal = Ningún sellado logrado
effect-one-seal = Un sellado logrado
effect-closed = Cerrada
effect-over = Terminado

## Refusals

effect-none-waits-on-cycle = Ningún efecto espera el final de un ciclo.
effect-none-waits-on-production = Ningún efecto espera un paso de producción.
effect-none-waits-on-turn = Ningún efecto espera el turno de esa Casa.
effect-no-open-breach = El consejo { $council } no dejó ninguna Brecha abierta.
effect-not-of-outcome = El resultado «{ $outcome }» no deja ese efecto.
effect-too-many = Una partida admite como máximo { $most } efectos.
effect-number-cycles = Número de ciclos de un efecto
cycle-ask-after-council = El último consejo se reunió entre dos ciclos. ¿Qué ciclo ha terminado?
cycle-the-councils = El anterior al consejo: nadie ha jugado desde entonces
cycle-the-next = El siguiente: todas las Casas han jugado desde entonces
cycle-ask-at-council = Ya hay un fin de ciclo contado. ¿Han jugado todas las Casas desde entonces?
cycle-same-end = No, es ese mismo fin de ciclo
cycle-new-end = Sí, ha terminado otro ciclo
cycle-ask-before-turn = Juega { $house }. ¿Ha empezado un ciclo nuevo?
cycle-same-cycle = No, sigue el mismo ciclo
cycle-new-cycle = Sí, el anterior ha terminado
