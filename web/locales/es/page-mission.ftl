## The mission's rules. A translation must keep every figure and condition.

page-mission-lead = Un escenario de dos jugadores para Star Trek: Attack Wing (WizKids, 2017).
page-mission-aim = Lleva tus naves por cuatro anomalías, en orden. Cada una da una ficha a la nave y la traslada a otro universo. Consigue más naves con cuatro fichas que tu rival.
page-to-setup = Preparación y restricciones

## Anomalies

page-anomalies = Vuela en este orden
page-space-station = Estación espacial (Space Station)
page-derelict-ship = Nave abando­nada (Derelict Ship)
page-asteroid-field = Campo de asteroides (Asteroid Field)
page-debris = Escombros (Debris)
page-own-order = Cada nave sigue este orden por su cuenta.
page-touching = Una nave que toca su siguiente anomalía gana al instante <strong>una ficha de misión</strong>. Basta un roce, aunque sea solo con la plantilla de maniobra.
page-too-early = Tocar una antes de tiempo, o de nuevo, no hace nada.
page-early-spoils-nothing = Un toque prematuro no invalida el correcto más adelante.
page-two-in-one-move = Si un movimiento toca dos, se resuelven en el orden del recorrido. Las dos pueden contar.

## Universes

page-universes = Combate en tu universo
page-tokens-are-universe = El número de fichas de una nave, de 0 a 4, es su universo. Puede afectar <strong>solo a las naves que tengan el mismo número</strong>.
page-friends-too = Lo mismo vale para las naves aliadas.
page-mines = Las minas y otras fichas que un efecto deja en el tablero toman el número que su nave tenía entonces, incluso 0. Solo afectan a las naves con ese número.
page-mines-keep = Conservan ese número cuando su nave avanza o es destruida.
page-stand-ins = Las 24 fichas son solo lo que trae la caja, y las minas también las gastan. Si se acaban, usa sustitutos.
page-left-open = El escenario no trata los choques entre universos, los blancos ya fijados ni si las anomalías son obstáculos. Los ajustes de tu evento muestran las respuestas del organizador. Si falta alguna, pregúntale.

## The end

page-the-end = El final
page-ends-when = La misión termina si una nave tiene <strong>cuatro fichas al final de una ronda</strong>, si un jugador se queda sin naves o al llegar al límite de tiempo.
page-fourth-mid-round = Una cuarta ficha a mitad de ronda aún no termina nada. Otras naves pueden igualarla, y esa nave todavía puede ser destruida.
page-last-ship = Perder la última nave termina la misión sin acabar la ronda. Las naves de igual Habilidad disparan a la vez, así que la otra flota también puede caer.
page-time-limit = El límite de tiempo. No hay ninguno impreso. La aplicación ofrece 60 minutos, cualquier otro o ninguno.
page-time-called = Cuando se acaba el tiempo, se termina la ronda.

## Who wins

page-who-wins = Quién gana
page-objective-four-tokens = <strong>El bando con más naves de cuatro fichas.</strong> Si tienen las mismas, decide la mayor Habilidad del capitán (Captain Skill) entre esas naves, y luego la Iniciativa.
page-objective-most-tokens = <strong>El bando cuya mejor nave tiene más fichas.</strong> Si ambos bandos tienen una nave así, decide la mayor Habilidad del capitán entre esas naves, y luego la Iniciativa. Tener varias con ese número no ayuda.
page-objective-destroyed = <strong>El bando que destruyó toda la flota enemiga.</strong>
page-objective-fleet-points = <strong>El bando con más puntos de flota.</strong> Si empatan, se tiran cinco dados de ataque contra cinco de defensa, y solo cuentan las caras Battle Stations.
page-objectives-rank = Se recorre esta lista en orden, hasta el primer objetivo que dé un ganador.
page-tie-needs-one = Un empate en el objetivo 1 exige al menos una nave de cuatro fichas por bando.
page-best-captain = Entre las naves empatadas solo cuenta el mejor capitán de cada bando, con la Habilidad que tenga al final.
page-both-destroyed = Si las dos flotas son destruidas, el objetivo 3 no da ganador.
page-real-dice = Se tiran dados de verdad, y se repite si hay empate.
page-skill-changes = Una nave sin capitán, o con el capitán desactivado, tiene Habilidad 1. Un almirante suma a la Habilidad, y la de un capitán borg es su número de Drone Tokens.
page-destroyed-tokens = Las fichas de las naves destruidas no cuentan, salvo que elijas contarlas para el final, los objetivos y la bonificación.
page-tied-at-zero = Si ninguna nave que cuente tiene fichas, la mayoría de fichas no decide nada y se pasa al objetivo siguiente. También puedes tratar las naves como empatadas a cero.

## Fleet Points

page-fleet-points = Puntos de flota
page-base-minus = A una cifra base se le restan los puntos de escuadrón (SP) que quedan en la flota enemiga, sin bajar de 0.
page-base-setting = La base es 130, salvo que la cambies. La hoja de 2016 dice 120, pero hay eventos que han usado 130.
page-what-survives = Una nave superviviente cuenta con todas sus cartas, incluso las descartadas por su propia capacidad. Un recurso dura lo que su flota o, si está asignado a una carta, lo que esa carta.
page-token-bonus = Ganador y perdedor suman <strong>10 por cada ficha de misión</strong> de sus naves. Las fichas de las minas no suman nada.
page-bonus-first = Esa bonificación se suma antes de comparar para el objetivo 4.
page-bye = Un descanso es una victoria con 60 puntos de flota. Se clasifica por puntos de batalla si el evento los usa, luego por victorias y luego por puntos de flota.
page-tie-breaks = Nuestro, no oficial: a dos jugadores aún empatados los ordena la partida entre ellos. Luego decide el total de victorias de sus rivales, y luego los dados.
page-final = Nuestro, no oficial: los 2, 4 u 8 primeros pueden jugar una fase final eliminatoria, el mejor contra el peor. Quedan por delante del resto.

## Mistakes. These are no rules, and the bold words must match the app's screens.

page-mistakes = Si tocaste algo por error
page-mistakes-undo = <strong>Deshacer</strong> anula lo último. Así se corrige un error anterior sin tocar lo que vino después.
page-mistakes-ship = Para una ficha o una nave marcada como destruida, toca el nombre de la nave. Para una mina, toca su nombre.
page-mistakes-clock = Para la ronda o el tiempo añadido, toca el reloj.
page-mistakes-ended = Si la misión terminó antes de tiempo, toca <strong>¿No acabó? Seguir</strong> bajo el resultado. El reloj ha seguido corriendo.

## The set-up's diagram

page-diagram = La Estación espacial está en el centro. Las otras tres anomalías quedan más allá de alcance 2 de cada borde y entre sí.
page-diagram-edges = A más de alcance 2 de los bordes
page-diagram-apart = A más de alcance 2 entre sí
page-diagram-station = Estación
page-diagram-derelict = Pecio
page-diagram-asteroids = Asteroides
page-diagram-debris = Escombros
page-diagram-caption = Una disposición posible, no a escala. Una misión nueva trae estos pasos como lista de comprobación.

## The set-up

page-steps = Paso a paso
page-components = Hacen falta las 24 fichas de misión y las cinco fichas de objetivo: dos Estaciones espaciales (Space Station), un Campo de asteroides (Asteroid Field), Escombros (Debris) y una Nave abandonada (Derelict Ship).
page-step-centre = Se pone una Estación espacial en el centro, boca arriba.
page-step-deal = Se mezclan las otras cuatro boca abajo y se reparten dos a cada jugador. Nadie las mira.
page-step-place = Se colocan boca abajo por turnos, empezando por quien tiene la Iniciativa. Cada una debe quedar más allá de alcance 2 de los bordes y de las demás fichas.
page-step-reveal = Se les da la vuelta y se retira la Estación espacial que haya entre ellas. La del centro se queda, así que quedan cuatro fichas.
page-step-deploy = Se despliegan las naves como en cualquier partida de dos jugadores.
page-initiative = Los jugadores indican quién tiene la Iniciativa. La regla del juego cambió en 2017, así que la aplicación no lo calcula.

## Build restrictions

page-restrictions = Restricciones de flota
page-most-sp = <strong>130 SP</strong> como máximo.
page-no-oversized = Ninguna nave con peana extragrande.
page-no-leaving = Ninguna mejora que saque una nave de la zona de juego, como Warp Jump.
page-no-steering = Ninguna mejora que cambie la maniobra de un enemigo, como Lure, Thought Maker o Faked Messages.
page-suggested-format = El formato sugerido: al menos 3 naves, como máximo 1 recurso y como máximo 50 SP por nave con todas sus cartas. Una nave que por sí sola cueste 43 o más puede llevar en su lugar hasta 8 SP de mejoras, además de un capitán y un almirante. Son avisos, salvo que tu evento los exija.
page-check-fleet = Revisar una flota
