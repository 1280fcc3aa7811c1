## The play screen

mission-end-round = Fin de ronda
mission-end = Fin de misión
score-fleet-points = Puntos de flota
score-fleet-points-short = PF
score-quick = Puntuación rápida
score-quick-how = Toca las fichas que tenía cada nave al final. Si fue destruida, toca su nombre.
score-quick-finish = Puntuar

## The board

board-round = Ronda { $round }
board-column = { $anomaly ->
    [home] Origen
    [station] Estación
    [derelict] Pecio
    [asteroids] Aster.
   *[debris] Escom.
}
ship-destroyed = Destruida
board-passes = { $name } cruza { $anomaly ->
    [station] la Estación espacial
    [derelict] la Nave abandonada
    [asteroids] el Campo de asteroides
   *[debris] los Escombros
}
board-holds = { $name } tiene { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}. Mostrar a qué puede afectar
board-ends-with = { $name } termina con { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}

## The remark under the board

board-first-tip = Toca + cuando la peana o la plantilla toque la siguiente anomalía.
board-tip = Solo se afectan las naves de una misma columna. Toca un nombre para minar o destruir.
board-supply-over = Eso supera en { $over } las { $supply } fichas. Hacen falta sustitutos.
board-reach-and-repeat = { $reach } Volver a cruzar { $anomaly ->
    [station] la Estación
    [derelict] el Pecio
    [asteroids] los Asteroides
   *[debris] los Escombros
} no cambia nada.
board-reach-in-last-round = La misión termina con esta ronda. { $reach }
mission-last-by-tokens = { $ship } tiene 4 fichas: última ronda.
mission-last-by-time = Se acabó el tiempo: la misión termina con esta ronda.
mission-clock-waits = El reloj del evento arranca en { $minutes } min. Ya se puede jugar.

## The order of play

board-moves = Mueve
board-fires = Dispara
board-tokens = Fichas
board-order-enter = Anotar Habilidades
board-order-tied = empate
board-order-tied-initiative = empate, tiene la Iniciativa
board-targets = puede disparar a { $names }
board-target-count = puede disparar a { $count } naves
board-no-target = sin enemigos en su universo
ship-skills = Habilidad del capitán
ship-skill-of = Habilidad del capitán de { $ship }
ship-skills-how = Incluye la bonificación del almirante. Sin capitán, o con él desactivado, la Habilidad es 1. Un cambio vale desde la siguiente fase.
ship-skills-order = A igual Habilidad dispara primero quien tiene la Iniciativa, y una nave destruida en su propia Habilidad aún responde. No pudimos confirmar quién mueve primero, así que esas naves figuran empatadas. El alcance y los arcos se juzgan en la mesa.

## The race's sheet

race-title = La carrera
race-winner-now = Si el tiempo acabara ahora, ganaría { $player }: { $reason }
race-open-now = Si el tiempo acabara ahora: { $reason }
race-points = { $player }: { $total } puntos de flota
race-set-skill = Indicar las Habilidades
race-enter-sp = Indicar los SP de las naves
race-ruling = Nuestra interpretación: los objetivos cuentan en el orden impreso. Primero, más naves con cuatro fichas; luego, la nave con más fichas; luego, destruir al enemigo; y por último, los puntos de flota.

## A ship's sheet

ship-captain = Capitán
ship-drop = Soltar { $name }
ship-drop-mines = Soltar minas
ship-drop-other = Soltar otra ficha
ship-drop-it = Soltar
ship-destroy = Destruir
ship-restore = Devolver al juego
ship-captain-disabled = Capitán desactivado
ship-captain-back = Vuelve el capitán: Habilidad { $skill }
ship-drone-spent = Dron gastado
ship-edit = Cambiar su nombre o sus SP
ship-take-back = Retirar una ficha dada por error
ship-taken-back = Ficha retirada
ship-now-holds = { $ship } tiene ahora { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}.

## Board tokens

board-stranded = { $ship } tenía esa ficha al soltar «{ $name }», que sigue por eso en la columna { $universe }.
board-move-stranded = Mover «{ $name }» a { $universe }
board-leave = Dejar el tablero como está
board-token-ruling = Nuestra interpretación: se queda en el universo donde se soltó, aunque su nave avance o sea destruida.
board-token-remove = Quitar del tablero
board-token-move = ¿Universo equivocado? Moverla a

## The clock

mission-clock = Reloj de la partida
mission-clock-button = Reloj
mission-clock-none = Sin límite
mission-clock-pause = Pausar
mission-clock-resume = Reanudar
mission-clock-take-back = Quitar el añadido de { $minutes } min
mission-clock-nothing-added = Quitar el tiempo añadido
mission-clock-change = Cambiar el límite de tiempo
mission-clock-ruling = Nuestra interpretación: al acabarse el tiempo, se termina la ronda en curso. Contar las rondas es opcional.

## The menu

mission-settings = Ajustes
mission-settings-logged = Cada cambio queda en el registro.
mission-checklist = Preparación
mission-finish = Terminar ya
mission-correct-round = Corregir la ronda
mission-round-back = Una ronda menos
mission-round-on = Una ronda más
mission-round-limit = No hay más rondas en ese sentido.
mission-round-hint = Solo cambia el número. Las fichas, las minas y el reloj siguen igual.
