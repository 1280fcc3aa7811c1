## What people type

text-quoted = «{ $text }»
text-too-long = { $text } tiene { $length } caracteres, y el máximo es { $max }.
text-out-of-range = { $what }: debe ser un número entero de { $min } a { $max }, no { $given }.
text-unreadable = El archivo está dañado o no es texto. Guárdalo de nuevo, en UTF-8.

## Kinds of save

log-kind-mission = Misión
log-kind-council = Consejo
log-kind-fleet = Flota
log-kind-desk = Evento

## Lines of every game's log

log-undone = Deshecho: { $line }
log-redone = Rehecho: { $line }
log-settings-kept = Ajustes sin cambios
log-settings-changed = Ajuste: { $settings }
log-clock-paused = Reloj en pausa, quedan { $left }
log-clock-resumed = Reloj reanudado, quedan { $left }
log-clock-set = Reloj ajustado, quedan { $left }
log-clock-joined = Reloj ajustado al del evento
log-time-added = { $time } más en el reloj, quedan { $left }
log-time-taken-back = { $time } de tiempo añadido anulados, quedan { $left }
log-clock-carried-over = Reloj pasado a la hora de este dispositivo

## Refusals of every game

log-nothing-to-undo = No hay nada que deshacer.
log-nothing-to-redo = No hay nada que rehacer.
log-no-clock = No hay ningún reloj en marcha.
log-clock-not-running = El reloj no está en marcha.
log-clock-not-paused = El reloj no está en pausa.
log-clock-too-long = Este reloj admite como máximo { $most }.
log-no-refill = El reloj de arena se puede pausar, pero no rellenar.
log-no-time-given = El tiempo añadido debe ser mayor que cero.
log-no-added-time = No se añadió tiempo a este reloj.
log-full = Una partida admite como máximo { $most } acciones.
log-only-looking = Solo estás mirando esta partida. Para cambiarla, toca el botón de arriba.
log-not-a-time = { $time } no es una hora en milisegundos desde 1970.
log-bad-id = El id de una partida tiene de 1 a 64 letras, cifras o guiones, no { $id }.
log-bad-entry = Una entrada es o una acción o un control.

## One game in two tabs

log-other-tab-quicker = Otra pestaña se adelantó, así que «{ $line }» no cuenta. { $cause }
log-stale-game = Comprueba cómo está la partida.
log-stale-undo = Lo último que pasó fue otra cosa.
log-stale-redo = La partida ha avanzado.
log-stale-clock = Allí se cambió el reloj.
