## On a slip, in the language for print

slip-heading = { $event } · Ronda { $round }
slip-scan = Escanear con un solo teléfono. Al final, mostrar su tarjeta de resultado en la mesa de organización.
slip-left-out = El código no tiene espacio para { $parts }. La partida se abre igualmente.
slip-code = Código QR de la mesa { $table }

## Around the slips and the round's code

slip-print = Imprimir hojas
slip-pair-first = Empareja primero una ronda.
slip-finished = El evento ha terminado.
slip-unshown = Los emparejamientos aún no se muestran. Revísalos, y luego muéstralos o empieza la ronda.
slip-round-over = Esta ronda ha terminado.
slip-paused = El reloj está en pausa. El código de ronda pausa también el reloj de una mesa; su hoja, no. Pide a las mesas que escaneen de nuevo al seguir.
slip-time-called = Se acabó el tiempo, así que un código ya no inicia partidas. Añade tiempo primero si falta una mesa por jugar.
slip-shared-clock = Un código lleva la hora de fin actual. Si cambias el reloj, las mesas deben escanear de nuevo.
slip-own-clock =
    { $minutes ->
        [one] El reloj de la ronda no corre, así que cada mesa tendrá el suyo, de { $minutes } minuto. Inícialo primero para compartir uno.
       *[other] El reloj de la ronda no corre, así que cada mesa tendrá el suyo, de { $minutes } minutos. Inícialo primero para compartir uno.
    }

## The round's code

desk-code-hint = Cada jugador ve su mesa y su rival, con un código o con el enlace.
desk-code-for-all = Código QR para todos
desk-code-for = Código QR: { $players }
desk-code-choice = Este código es para
desk-link-for = Enlace: { $players }
desk-name-span = de { $first } a { $last }
desk-chat-link = Enlace para un chat
desk-copy-round-link = Copiar el enlace de la ronda
desk-copy-this-link = Copiar este enlace
