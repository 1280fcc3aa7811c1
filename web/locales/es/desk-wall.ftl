## The big screen's heading

wall-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
wall-soon = Empezamos pronto
wall-next = A continuación
wall-done-of = { $done } de { $all }
wall-results-in = Resultados

## Before the first round

wall-welcome = ¡Hola! Regístrate y tu nombre aparecerá aquí.
wall-scan-event = Escanea para ver el evento
wall-scan-event-more = Con las reglas y tu código de registro.
wall-checked-in = Registro hecho

## A round

wall-scan-game = Escanea para abrir tu partida
wall-scan-if-no-table = Solo si tu móvil no muestra ninguna mesa.
wall-scan-again = Escanea otra vez: nuevo reloj
wall-clock-changed = Hora del cambio: { $time }.
wall-extra-table = Mesa { $table }: { $extra }
wall-extra-scan = Si tu móvil no lo muestra, escanea de nuevo.
wall-tables = Mesas { $first } a { $last }
wall-versus = vs.
wall-bye-wins = Cuenta como victoria
wall-won = Ganó
wall-lost = Perdió

## Controls

wall-show = Mostrar
wall-pairings = Mesas
wall-pages = Páginas
wall-page = Página { $page } de { $count }
wall-ranks = Puestos { $first } a { $last }
wall-previous = Página anterior
wall-hold = Quedarse en esta página
wall-following = Página siguiente
wall-full-screen = Pantalla completa
