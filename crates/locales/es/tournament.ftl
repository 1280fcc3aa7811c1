## The names of numbers, for a message about their range

tournament-player-number = Número de jugador
tournament-set-up-time = Tiempo de preparación
tournament-battle-score = Puntos de batalla
tournament-best-events = El número de eventos que cuentan

## Refusals: the event

tournament-unchanged = No se ha cambiado nada.
tournament-finished = El evento ha terminado. Reábrelo primero.
tournament-not-finished = El evento no ha terminado.
tournament-keeps-id = Un evento conserva su identificador.
tournament-no-time-limit = Este evento no tiene límite de tiempo.
tournament-extra-needs-clock = El reloj de la ronda no ha empezado.
tournament-most-players = Un evento admite { $most } jugadores como máximo.
tournament-most-entries = Un evento admite { $most } inscripciones como máximo, incluidas las bajas.
tournament-most-roll-offs = Un evento admite { $most } desempates con dados como máximo.
tournament-most-rounds = Un evento tiene { $most } rondas como máximo.
tournament-most-tables = Un evento tiene { $most } mesas como máximo.

## Refusals: players

tournament-needs-name = Falta el nombre del jugador.
tournament-duplicate = { $name } ya está en la lista. Añade una inicial para distinguir a los dos.
tournament-no-such-player = No hay jugador número { $id } en este evento.
tournament-list-too-large = La lista supera los { $kilobytes } KB, el máximo que se puede leer.
tournament-already-checked-in = { $name } ya se ha registrado.
tournament-has-checked-in = { $name } se ha registrado.
tournament-not-checked-in = { $name } no se ha registrado.
tournament-all-checked-in = Ya se han registrado todos.
tournament-has-dropped = { $name } se ha retirado.
tournament-is-absent = { $name } está ausente, y no se le empareja hasta que vuelva.
tournament-not-dropped = { $name } no se ha retirado.
tournament-was-paired = { $name } ya figura en los emparejamientos, y solo puede retirarse.
tournament-table-taken = La mesa { $table } ya está reservada para { $name }.
tournament-no-fleet = El jugador no tiene flota que corregir.

## Refusals: rounds

tournament-too-few = Una ronda necesita al menos 2 jugadores.
tournament-too-few-present = Una ronda necesita al menos 2 jugadores presentes. Indica quién ha vuelto, o termina el evento.
tournament-no-rounds = No se ha jugado ninguna ronda.
tournament-not-paired = La ronda { $round } no está emparejada.
tournament-already-paired = La ronda { $round } ya está emparejada.
tournament-not-next = La siguiente es la ronda { $next }, no la { $round }.
tournament-pairing-missing = Faltan los emparejamientos de una ronda.
tournament-already-shown = Los emparejamientos de la ronda { $round } ya se muestran.
tournament-absent-paired = { $name } está ausente. Empareja de nuevo, o indica que ha vuelto.
tournament-round-over = La ronda { $round } ha terminado.
tournament-round-played = La ronda { $round } ya se jugó. Se pueden corregir sus resultados, pero no sus emparejamientos.
tournament-waiting-for =
    { $count ->
        [one] La ronda { $round } espera a la mesa { $tables }.
       *[other] La ronda { $round } espera a las mesas { $tables }.
    }
tournament-waiting-for-many = La ronda { $round } espera a { $count } mesas.
tournament-has-results =
    { $results ->
        [one] La ronda { $round } ya tiene { $results } resultado. Intercambia jugadores, o borra lo introducido.
       *[other] La ronda { $round } ya tiene { $results } resultados. Intercambia jugadores, o borra lo introducido.
    }
tournament-seated-twice = { $name } ya tiene sitio en la ronda { $round }.
tournament-seeds = La ronda { $round } debe incluir como máximo { $most } finalistas, una vez cada uno.
tournament-final-is-seeded = En la fase final, la clasificación decide quién juega con quién.
tournament-final-too-few = Quedan menos de 2 jugadores para la fase final.
tournament-final-went-on = La ronda { $next } sale de este resultado. Para cambiar quién ganó, borra y cancela antes las rondas posteriores.
tournament-cut-is-tied = Hay empate por la última plaza de la fase final. Anota antes el desempate con dados.
tournament-no-such-tie = Estos jugadores no tienen ahora ningún empate que resolver.
tournament-swap-same = Elige dos jugadores distintos.
tournament-swap-unseated = Ninguno de los dos tiene sitio en la ronda { $round }.
tournament-swap-played = La mesa { $table } ya tiene resultado.
tournament-swap-opponents = Los dos están en la mesa { $table }.

## Refusals: results

tournament-no-result = La mesa { $table } no tiene resultado.
tournament-nothing-to-correct = La mesa { $table } no tiene resultado que corregir.
tournament-already-counted = Este resultado ya está contado: { $result }.
tournament-contradiction = La mesa { $table } de la ronda { $round } ya tiene otro resultado: { $result }.
tournament-result-of-others = El resultado de la mesa { $table } de la ronda { $round } es de otros jugadores.
tournament-forfeit-elsewhere = Solo un jugador de la mesa puede faltar a ella o rendirse.
tournament-paired-elsewhere = { $name } y { $expected } no se enfrentan en la ronda { $round }: { $name } juega contra { $opponent } en la mesa { $table }.
tournament-paired-nowhere = { $name } y { $expected } no se enfrentan en la ronda { $round }: { $name } no tiene mesa en ella.
tournament-doubtful-points = Comprueba los { $points }: una flota entera destruida y las { $tokens } fichas solo dan { $most }.

## Result cards

tournament-card-met-twice = Esta tarjeta no indica ronda, y sus jugadores se enfrentaron en la ronda { $first } y en la { $later }.
tournament-card-fits-several = Los nombres de esta tarjeta encajan con varios jugadores.
tournament-card-stranger = Esta tarjeta nombra a { $name }, que no está en este evento.
tournament-card-repaired = Esta tarjeta ya no vale: su emparejamiento ha cambiado. { $cause }
tournament-card-no-event = Esta partida no se empezó desde la página ni los códigos de este evento.
tournament-card-other-event = Esta tarjeta es de otro evento, { $event }.
tournament-card-namesake-event = Esta tarjeta es de otro evento con el mismo nombre.
tournament-card-too-early = No se ha emparejado ninguna ronda, así que esta partida no es de ninguna.
tournament-card-unpaired-round = Esta tarjeta es de la ronda { $round }, que no está emparejada.

## Codes that the desk cannot use

tournament-code-empty = Pega primero un enlace aquí.
tournament-code-foreign = { $what } La mesa de organización acepta códigos de jugador, códigos de flota y tarjetas de resultado.
tournament-code-unknown = { $text } no es un código conocido.
tournament-code-no-fleet = Este enlace abre Flotas, pero no lleva ninguna flota.
tournament-code-of-event = Es el código de un evento o de una mesa, que los jugadores escanean para empezar una partida.
tournament-code-of-round = Es el código de una ronda, que los jugadores escanean para encontrar su mesa.
tournament-code-of-handover = Este código traspasa una partida a otro teléfono.
tournament-code-of-standings = Es un enlace a la clasificación de un evento.
tournament-code-bad-card = No se puede leer esta tarjeta de resultado. { $cause }
tournament-code-bad-player = No se puede leer este código de jugador. { $cause }
tournament-code-bad-fleet = No se puede leer este código de flota. { $cause }

## What a result that is entered by hand still lacks.

tournament-say-winner = Indica quién ganó.
tournament-say-points = Anota los puntos de flota de ambos jugadores.

## What a slip's code leaves out. A list of these follows "The code has no room for".

tournament-slip-note = la nota
tournament-slip-rulings = las decisiones sobre cartas
tournament-slip-fleets = las flotas
