## The menu

kit-log = Registro
kit-hand-over = Traspasar
kit-out-of-touch = Sin contacto
kit-in-touch = En contacto
kit-invitation-ended = La invitación ha terminado. La partida sigue aquí.
kit-invite = Invitar
kit-game-not-over = Esta partida no ha terminado. Si empiezas otra, queda en el Historial, donde podrás continuarla.
kit-begin-another = Empezar otra partida
kit-keep-playing = Seguir jugando
kit-face-to-face = Cara a cara
kit-mute = Silenciar alarmas
kit-theme = Tema
kit-theme-auto = Auto
kit-theme-light = Claro
kit-theme-dark = Oscuro
kit-no-wake-lock = Este navegador no mantiene la pantalla encendida. Desactiva el bloqueo automático.
kit-device-note = { $offline }. Con el teléfono bloqueado no suena ninguna alarma.

## Undo and the log

kit-redo = Rehacer
kit-step = { $verb }: { $line }
kit-log-empty = Aún no ha pasado nada.
kit-log-newer = Más recientes
kit-log-older = Más antiguas

## A game that is not the live one

kit-not-live = No es la partida en curso
kit-only-looking =
    { $slot ->
       *[mission] Solo estás mirando. No es tu partida en curso.
        [desk] Solo estás mirando. No es tu evento en curso.
    }
kit-make-live = Reactivar
kit-play-on = Seguir jugando
kit-deleted = Esto se eliminó.
kit-bring-back = Recuperar
kit-not-on-device = Esa partida no está en este dispositivo.
kit-no-answer = El almacenamiento no responde, así que puede faltar algo guardado. Esta página sigue intentándolo.
kit-game-waits = El almacenamiento no responde. La partida se abrirá sola en cuanto lo haga.
kit-new-game-anyway = Empezar otra
kit-unreadable = No se puede abrir tu última partida
kit-stays-in-history = Sigue intacta en el Historial.
kit-export-it = Exportarla

## Two tabs

kit-sheet-closed = La partida cambió en otra pestaña o en otro móvil, así que se cerró lo que tenías abierto.
kit-more-did-not-count = { $first } Hay más que no cuenta: mira el registro.

## An event's clock

kit-shared-clock = Hora de fin: { $time }. Si la organización la cambia, escanea el nuevo código.
kit-shared-clock-paused = El reloj de la ronda está parado en { $left }. Escanea otra vez su código al reanudar.

## Fields and files

kit-field-refused = { $cause } No se cambió nada.
kit-field-unsaved = Lo que escribiste aún no está guardado.
kit-save-it = Guardar
kit-choose-file = Elegir un archivo
kit-file-unreadable = No se pudo leer el archivo. Elígelo de nuevo.
kit-copied = Copiado
kit-not-copied = El navegador no deja copiar. Selecciona el texto.
kit-not-shared = El navegador no deja compartir desde aquí. Cópialo.
