## Home

home-council-of = El consejo de las Casas
home-play = Jugar
home-continue = Continuar
home-last-game = Última partida
home-update = Hay una versión nueva. Actualizar
home-more = Más
home-joined =
    { $slot ->
        [desk] Volver a tu evento
        [council] Volver a tu mesa del consejo
       *[other] Volver a la misión compartida
    }
home-run-event = Organizar
home-forget-event = Quitar este evento del inicio
home-your-event = Tu evento
home-purpose = Fichas, relojes y arbitraje para tu mesa.
home-quick-score = Puntuar una partida
home-fleets = Mi flota
home-about = Reglas e instalación
home-scan = Escanear
home-unofficial = Una ayuda no oficial, sin relación con las editoriales.
home-install = Instalar en este dispositivo
home-no-page = No hay ninguna página en «{ $address }». Tus partidas siguen igual.
shell-language = Idioma
shell-language-needs-signal = Ese idioma aún no está en el dispositivo y necesita cobertura.

## While a game loads

shell-mission-brief = Cruza las anomalías en este orden. Solo las naves con las mismas fichas pueden afectarse.
shell-station = Estación espacial
shell-derelict = Nave abandonada
shell-asteroids = Campo de asteroides
shell-debris = Escombros
shell-council-brief = Cuando el Caos llega a 6, las Casas tienen dos minutos para contener la crisis. Cada una puede dar hasta 4 puntos.
shell-council-meanwhile = Mientras carga, busca el umbral en tu reglamento.
shell-loading = Cargando…
shell-early-tap = Tu partida se abrirá en cuanto se haya cargado.
shell-stop-waiting = Dejar de esperar

## With no signal

shell-offline-checking = Comprobando el uso sin conexión…
shell-offline-downloading = Preparando el uso sin conexión…
shell-offline-ready = Listo sin conexión
shell-offline-games = Los dos juegos funcionan sin conexión. Falta el resto
shell-offline-stalled = Aún no está listo sin conexión: seguirá cuando haya cobertura
shell-offline-insecure = No está listo sin conexión: necesita una dirección https
shell-offline-forbidden = No está listo sin conexión: este navegador no lo permite aquí
shell-offline-use = Uso sin conexión
shell-keep-open = No está listo sin conexión: deja la página abierta.
shell-hide-warning = Ocultar el aviso
shell-others-need-signal = Las demás pantallas necesitan cobertura.
shell-game-needs-signal = El juego aún no se ha cargado y necesita cobertura.
shell-can-finish = Puedes terminar la partida.
shell-can-play = Puedes jugar la partida.
shell-parts-need-signal = Necesitan cobertura: { $parts }.
shell-trip-hand-over = Traspasar
shell-trip-story = Relato
shell-trip-corrections = Corregir un consejo
shell-trip-chronicle = Crónica
shell-waiting = Esperando cobertura
shell-waiting-cause = Esta parte de la app aún no está en el dispositivo. Se abrirá sola cuando vuelva la cobertura.
shell-waiting-advice = Una partida en curso sigue sin ella hasta el resultado. Deja la página abierta y no la recargues.
shell-go-back = Volver

## Clocks on other screens

shell-clocks = Relojes en marcha
shell-clock-mission = Misión
shell-clock-council = Consejo
shell-clock-starts = La ronda empieza en
shell-clock-desk = La ronda acaba en
shell-round-starts = Empieza la ronda.
shell-sound = Sonido
shell-silent = Toca la pantalla para activar el sonido de la alarma

## Storage and crashes

shell-storage-full = El almacenamiento está lleno.
shell-storage-blocked = El almacenamiento está bloqueado.
shell-storage-failed = El almacenamiento ha fallado.
shell-storage-overtaken = Otra pestaña cambió una de las partidas.
shell-unsaved = Sigue jugando y deja la página abierta hasta que se guarde la partida.
shell-unsaved-safe = Sigue jugando. Este dispositivo conserva la partida en otro sitio hasta poder guardarla.
shell-export-not-whole = La exportación está incompleta
shell-export-short = El almacenamiento solo dio { $count } de { $all } archivos guardados. Los demás faltarían en la copia.
shell-export-unlisted =
    { $count ->
        [0] El almacenamiento no responde, así que aún no se puede exportar nada.
        [one] El almacenamiento no responde. La copia tendría la partida que guarda esta página, sin las anteriores.
       *[other] El almacenamiento no responde. La copia tendría las { $count } partidas que guarda esta página, sin las anteriores.
    }
shell-export-unread = El almacenamiento no responde, así que aún no se puede exportar.
shell-export-gone = En el almacenamiento no hay nada de esto que exportar.
shell-export-again = Reintentar
shell-export-anyway = Guardar lo que hay
shell-export-all = Exportar todas las partidas
shell-crash = Algo ha salido mal
shell-crash-replaced = La app se ha actualizado desde que se abrió esta página.
shell-crash-browser = Este navegador no pudo iniciar la app: { $error }
shell-crash-fault = La aplicación se detuvo por un error: { $error }
shell-crash-safe = Tus partidas guardadas están a salvo.
shell-crash-unsaved = Hay jugadas sin guardar que solo tiene esta página. Expórtalas antes de recargar.
shell-reload = Recargar
shell-no-reload = Para reiniciar hace falta cobertura. Deja la página abierta: aquí aparecerá «Recargar».
