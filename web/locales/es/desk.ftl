## The frame

desk-tabs = Mesa de organización
desk-players = Jugadores
desk-round-tab = Ronda
desk-standings = Clasificación
desk-scan = Escanear
desk-undone = Deshecho: { $line }.

## The menu and the sheets

desk-settings = Ajustes
desk-slips = Hojas de mesa
desk-big-screen = Pantalla grande
desk-event-page = Página del evento
desk-log = Registro de cambios
desk-reopen = Reabrir
desk-new-event = Nuevo evento
desk-paste-list = Pegar una lista
desk-scan-code = Escanear un código
desk-paste-code = Pegar un código

## A new event

desk-create = Abrir la mesa
desk-earlier = Empezar con los jugadores de
desk-earlier-none = Ningún evento anterior
desk-earlier-event = { $title }, { $date }
desk-earlier-count =
    { $count ->
        [one] { $count } jugador estará en la lista, listo para registrarse.
       *[other] { $count } jugadores estarán en la lista, listos para registrarse.
    }

## Settings

desk-settings-reach = La puntuación y las reglas de flota se aplican al instante. Las mesas que ya empezaron conservan sus ajustes.
desk-from-link = Tomar los ajustes de un enlace
desk-event-link = Enlace de evento
desk-use-link = Usar
desk-game-settings = Tiempo y puntuación
desk-questions = Lo que el escenario deja abierto
desk-questions-hint = Los jugadores ven cada respuesta como tu decisión. Sin ella, te preguntan.
desk-ask-bump = ¿Chocan las naves de universos distintos?
desk-ask-keep-locks = ¿Se mantiene un blanco fijado cuando las dos naves ya no están en el mismo universo?
desk-ask-obstacles = ¿Son obstáculos las anomalías?
desk-yes = Sí
desk-no = No
desk-ask-me = Sin decidir
desk-rulings = Decisiones sobre flotas
desk-battle-rounds = Rondas y clasificación
desk-tables = Mesas
desk-round-count = Número de rondas
desk-as-suggested = El sugerido
desk-set-up-minutes = Minutos de preparación
desk-check-pairings = Revisar los emparejamientos antes de mostrarlos
desk-winner-settings = Empates y fase final
desk-winner-ours = No se encontró ninguna regla oficial, así que estas son nuestras.
desk-final = Fase final eliminatoria
desk-no-final = Ninguna
desk-top = Top { $top }
desk-final-hint = Sigue a la última ronda: el mejor clasificado juega contra el peor. Los empates siempre se deshacen.
desk-tie-breaks = Deshacer los empates
desk-bye-points = Puntos de flota por descanso
desk-bye-hint = Nuestra interpretación: si el rival no se presenta o se rinde, también se gana con estos puntos.
desk-battle-points-first = Clasificar primero por puntos de batalla
desk-for-win = Victoria o descanso
desk-for-loss = Derrota
desk-battle-points-hint = No hay valores oficiales. Pon los tuyos.

## The event's page

desk-page-hint = Un enlace guarda el evento tal como está, así que compártelo de nuevo tras un cambio.
desk-page-scan = Escanea para ver el evento y revisar tu flota. No hace falta cuenta, ni cobertura una vez cargado.
