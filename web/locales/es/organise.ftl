## Running an event

organise-title = Organizar un evento
organise-running = Tu evento
organise-back-to-desk = Volver a la mesa de organización
organise-last = Clasificación de { $event }
organise-game = Juego
organise-mission = La misión
organise-council = El consejo
organise-desk-means = Comparte la página con tus jugadores. Después, la mesa de organización lleva el registro, los emparejamientos y la clasificación.
organise-bad-ruling = Corrige esto en «{ $fold }»: { $cause }
organise-replaces = Si abres la mesa para este evento, { $event } espera en el historial.
organise-one-round = Para una ronda o una mesa
organise-one-round-timed = Para una ronda o una mesa: con hora de fin
organise-round = Ronda de torneo
organise-table = Mesa
organise-player =
    { $side ->
        [red] Jugador rojo
       *[blue] Jugador azul
    }
organise-end-time = Hora de fin
organise-end-time-means = Toda partida de este enlace termina a esa hora, y el enlace deja de funcionar.
organise-date-changed = La fecha ha cambiado. Los calendarios de los jugadores deben saber por qué.
organise-moved = El evento cambia de fecha
organise-another-event = Es otro evento
organise-threshold = Umbral
organise-own-threshold = Cada mesa elige
organise-council-rules = Caos y Accords
organise-houses = Casas en orden de turno, con comas
organise-scan = Escanea para abrir esta mesa. No hace falta cuenta, ni cobertura una vez cargada.
