## Shelves

history-show = Mostrar
history-all = Todo
history-games = Partidas
history-fleets = Flotas
history-events = Eventos
history-older-games = Ver partidas anteriores
history-older-fleets = Ver flotas anteriores
history-older-events = Ver eventos anteriores
history-no-games = Aún no hay partidas. Cada una se guarda aquí mientras juegas.
history-no-fleets = Aún no hay flotas. Cada lista que revises se guarda aquí.
history-no-events = Aún no hay eventos. Cada uno que organices se guarda aquí.
history-export-all = Exportar todo
history-only-here = Todo esto está solo en este dispositivo: exporta lo que quieras conservar.

## One row

history-unknown-kind = Desconocido
history-live = En curso
history-guest-fleet = { $size } · No está en Mis flotas
history-story = Relato
history-story-of = Relato: { $title }
history-chronicle = Crónica
history-chronicle-of = Crónica: { $title }
history-export-one = Exportar: { $title }
history-delete = Eliminar: { $title }
history-undo = Deshacer
history-undo-deleting = Deshacer la eliminación: { $title }
history-deleted-for-now = Eliminado. Tienes un día para deshacerlo.
history-deleted = Eliminado
history-restored = Recuperado
history-untouched = { $cause } No se ha cambiado nada, y se puede exportar.
history-newer = Lo guardó una versión más reciente. Actualiza para abrirlo.

## The owner's record

history-keep-record = Lleva tu balance
history-record-why = Indica el nombre con el que juegas, y aquí se suman tus victorias, derrotas y puntos de flota.
history-record-of = Balance de { $name }
history-wins = Victorias
history-losses = Derrotas
history-fleet-points = Puntos de flota
history-form = Tus últimas partidas, desde la más antigua: { $results }
history-form-result =
    { $won ->
        [yes] ganada
       *[no] perdida
    }
history-form-letter =
    { $won ->
        [yes] V
       *[no] D
    }
history-breakdown = Por evento y por flota
history-by-event = Evento
history-by-fleet = Flota
history-no-event = Fuera de eventos
history-no-fleet = Flota sin nombre
history-column-won = Vict.
history-column-lost = Derr.
history-column-points = Puntos
history-what-counts = Una partida cuenta en cuanto tiene ganador, si un jugador se llama { $name }.
history-unscored =
    { $count ->
        [one] Sin puntos de flota en { $count } partida, donde no se anotaron los SP del rival.
       *[other] Sin puntos de flota en { $count } partidas, donde no se anotaron los SP del rival.
    }
history-left-out =
    { $count ->
        [one] No se cuenta { $count } partida que no se pudo abrir.
       *[other] No se cuentan { $count } partidas que no se pudieron abrir.
    }
history-change-name = Cambiar tu nombre

## Importing a file

import-file = Importar archivo
import-refused = { $cause } No se importó nada.
import-reading = Leyendo la partida { $number } de { $saves }
import-storing = Guardando la partida { $number } de { $saves }. No cierres esta página.
import-preview = En este archivo
import-confirm =
    { $count ->
        [one] Importar { $count } partida
       *[other] Importar { $count } partidas
    }
import-more = Y { $count } más.
import-empty = No contiene partidas guardadas.
import-bad-save = La partida { $number } no se puede importar.

## What becomes of each save in the file

import-new = Nueva
import-here = Ya está aquí
import-behind = Ya hay aquí una versión más reciente
import-ahead = Más reciente que la de aquí, que se actualiza
import-restored = Se había eliminado aquí, y vuelve
import-beside = Es distinta de la de aquí. Se conservan ambas

## After an import

import-done =
    { $count ->
        [one] Se importó { $count } partida.
       *[other] Se importaron { $count } partidas.
    }
import-others-unread =
    { $count ->
        [one] No se pudo leer { $count } más.
       *[other] No se pudieron leer { $count } más.
    }
import-choose-again = Vuelve a elegir el archivo para el resto: nada se añade dos veces.
import-not-restored = El almacenamiento ha fallado.
import-no-answer = El almacenamiento no responde, así que no se puede comparar el archivo con lo que hay aquí.
import-owner = Este teléfono toma el nombre de { $name }, con sus victorias y derrotas.
import-belongings = También recupera tus nombres, tu elección de flotas, tus eventos o tu temporada, si faltan en este teléfono.
import-damaged-belongings = El nombre del jugador y la temporada de este archivo no se pueden leer, y se omiten.
import-bring-back = Importar
import-is-live =
    { $slot ->
        [mission] Es tu misión en curso.
        [score] Es tu puntuación rápida en curso.
        [council] Es tu velada en curso.
       *[desk] Es tu evento en curso.
    }
import-other-is-live =
    { $slot ->
        [mission] Aquí hay otra misión en curso. Esperaría en el Historial.
        [score] Aquí hay otra puntuación rápida en curso. Esperaría en el Historial.
        [council] Aquí hay otra velada en curso. Esperaría en el Historial.
       *[desk] Aquí hay otro evento en curso. Esperaría en el Historial.
    }
import-play-on = Seguir
