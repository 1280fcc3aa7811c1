page-council-lead = Es una parte de un juego de Casas rivales.
page-council-aim = Cuando el Caos llega a 6, el juego se detiene y amenaza una crisis. Las Casas tienen dos minutos para aportar puntos. Juntas alcanzan el umbral y la contienen, o las golpea a todas de lleno.

## The Chaos track

page-council-track = El marcador de Caos
page-council-track-runs = El marcador va de 0 a 6. Destruir un lugar genera Caos. El combate normal no, salvo que lo diga una regla.
page-council-track-starts = Empieza en 0, y un lugar destruido añade 1. Puedes indicar otro valor inicial, y añadir o quitar Caos por otras reglas.
page-council-break = Al llegar a 6, el juego se detiene al instante. Se gira el reloj de arena de dos minutos, se activa la ficha Distortion y se lee el sector en la brújula.
page-council-sand-runs = La arena ya corre mientras se lee.
page-council-crisis = La crisis grave (Severe) del sector ocurre a menos que las Casas la contengan.
page-council-reset = En ambos casos, el Caos vuelve después a 3. El Caos surgido mientras tanto queda en espera y se añade a continuación. Si así se llega a 6, empieza otro consejo de inmediato.
page-council-afresh = Ese consejo tiene el reloj de arena lleno, su propia lectura de la brújula y margen para 4 puntos nuevos de cada Casa.
page-council-overflow = El Caos que sobra tras el punto con el que se llegó a 6 espera del mismo modo, salvo que elijas descartarlo.

## The council

page-council-council = El consejo
page-council-threshold = Las Casas contienen la crisis si sus puntos alcanzan el umbral. Toma esa cifra de tu reglamento o de tu evento, pues las reglas impresas que tenemos no la dan.
page-council-houses = De 2 a 8 Casas, en orden de turno.
page-council-voluntary = Aportar es voluntario. Las sugerencias y los ánimos no valen puntos.
page-council-cap = Una Casa puede aportar como máximo 4 puntos en total, y solo 1 de ellos por posición.
page-council-cap-whole = Un aporte que llevaría a una Casa por encima de 4 se rechaza entero, así que una Casa con 3 no puede añadir Clue. Ninguna carta levanta estos límites.
page-council-worth = Todo lo que cuenta vale 1, salvo Clue, que vale 2. Solo cuenta la lista del propio sector.
page-council-card = Una carta descartada de la categoría adecuada vale 1, salvo que su texto tenga un efecto de crisis propio.
page-council-special-card = Para una carta especial así, indica sus puntos, de 0 a 4.
page-council-several = Una Casa puede aportar varias cartas, o varios Favors.
page-council-spent = Lo que se paga se gasta, y un Favor cedido se retira.
page-council-spent-anyway = Es así aunque la contención falle.
page-council-closing = Alcanzar el umbral no cierra el consejo, aunque se puede cerrar antes de tiempo. Cuando se acaba la arena, se revisa la lista, se corrigen los errores, se anota lo dicho a tiempo y después se resuelve.
page-council-reward = Si la crisis se contiene, cada Casa que aportó al menos un punto recibe 1 Momentum o 1 Influence. Si no, nadie recibe nada.
page-council-no-reign = Un consejo no da Reign a nadie en el acto, ni hace ganar la Crown a nadie. Haber contribuido puede importar para otras reglas, así que la app guarda quién aportó qué.

## Every sector's headings

page-council-pay = Pago
page-council-position = Posición
page-council-cards = Cartas
page-council-contained = Contenida
page-council-severe = Grave

## Forge

page-council-forge = Forge: infraestructura
page-council-forge-pay = Order, Material
page-council-forge-position = En una estructura o un lugar de producción que controles
page-council-forge-cards = Infrastructure
page-council-forge-contained = Cada Casa elige una estructura o un lugar de producción que controle. Lo elegido queda inactivo hasta que empiece el siguiente turno de esa Casa.
page-council-forge-severe = Todas las estructuras construidas por jugadores quedan inactivas hasta el final del próximo ciclo. Las rutas, las Waylines y el movimiento que depende de estructuras también quedan inactivos. Durante el próximo paso de producción, cada Casa elige un lugar de producción que controle, que no produce nada en ese paso.
page-council-forge-reading = Las rutas vuelven a la vez que las estructuras. Una Casa sin nada que elegir se salta la elección.

## Accord

page-council-accord = Accord: política, economía
page-council-accord-pay = Influence, Luxury o perdonar un Favor que te deban
page-council-accord-position = En un Accord Hall, o adyacente a otro Champion
page-council-accord-cards = Diplomacy, Commerce
page-council-accord-contained = Los Accords en vigor se mantienen. Hasta el final del próximo ciclo, quien proponga uno nuevo paga 1 Influence más.
page-council-accord-severe = Todos los Accords terminan, sin recompensas de Breach ni de Uphold, y los compromisos sin resolver vuelven a sus dueños. Durante el próximo ciclo no se puede formar ninguno, y el comercio y la diplomacia normales no dan Influence pasiva.
page-council-accord-setting = Puedes hacer que esa prohibición empiece de inmediato.
page-council-accord-reading = Los costes adicionales de varios consejos se suman.

## Conflict

page-council-conflict = Conflict: ejército, encuentro
page-council-conflict-pay = Order, Provision, Momentum
page-council-conflict-position = Cerca de un enemigo, un aliado Downed, un lugar disputado o un peligro activo
page-council-conflict-cards = Conflict
page-council-conflict-contained = Cada Casa puede mover un solo personaje en pie hasta 2 coordenadas, sin ataque, reacción, reclamación ni interacción.
page-council-conflict-severe = Open War, hasta el final del próximo ciclo. En cada turno de Casa, el primer ataque con éxito hace 1 más de daño de arma, antes de Armor. Quien quede Downed durante Open War empieza con Med Flag 2.
page-council-conflict-reading = Dos Open Wars no se acumulan.

## Veil

page-council-veil = Veil: magia, reliquias, secretos
page-council-veil-pay = Influence, Luxury, Clue (2 puntos)
page-council-veil-position = En un lugar Veiled, Resonance o Discovery
page-council-veil-cards = Discovery, Relic
page-council-veil-contained = Se abre en el centro una Brecha (Breach) de radio 1. Dentro, el movimiento especial, Reveal y activar una Relic requieren Insight 11, y fallar solo cancela la acción. Un personaje adyacente la sella con un Command e Insight 11.
page-council-veil-severe = La Brecha tiene radio 3, todas sus pruebas son de Insight 13 y hacen falta dos sellados logrados. Cada prueba fallida, también al sellar, cuesta 1 herida.
page-council-veil-reading = Los sellados de distintos personajes se suman, y un fallo no los anula. Una segunda Brecha se lleva aparte de la primera.
page-council-two-breaches = Esta Brecha no tiene nada que ver con el Breach de un Accord, aunque en inglés se llamen igual.

## How long effects last

page-council-effects = Cuánto duran los efectos
page-council-effects-on-all = Recaen sobre todas las Casas, hayan aportado o no.
page-council-cycle = Un ciclo es un turno de cada Casa. Una crisis entre dos ciclos pertenece al que acaba de terminar. La app supone que el ciclo está en curso, salvo que indiques otra cosa, y pregunta cuando no puede saberlo.
page-council-overlap = Los efectos que se solapan conservan cada uno su propio final.
page-council-you-judge = La mesa juzga qué está cerca o adyacente, y tira sus propias pruebas. La app anota los resultados.

## Mistakes, with the names of the buttons that mend them

page-council-mistakes = Si tocaste algo por error
page-council-mend = «Deshacer» anula lo último. Así se corrige un error más antiguo sin tocar nada de lo posterior.
page-council-mend-pledge = Mientras un consejo no haya acabado, toca «Corregir un aporte» para volver a su revisión.
page-council-mend-council = Para el sector, los aportes o las recompensas de un consejo anterior, abre «Corregir un consejo» en el menú.
page-council-mend-effect = Para un ciclo, un turno, un paso de producción o un sellado, toca el efecto. Si ya no está, abre «Corregir un consejo» en el menú.
page-council-mend-site = Para un lugar que no fue destruido, toca −1. Durante un consejo, abre «Caos mal contado» en el menú.
page-council-mend-finish = Si terminaste la partida antes de tiempo, toca «Seguir jugando».
