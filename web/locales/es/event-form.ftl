## The event

form-event-name = Nombre del evento
form-note = Nota para los jugadores
form-date = Fecha y hora
form-place = Lugar

## The mission's settings

form-minutes = Límite en minutos
form-no-limit = Sin límite
form-base = Base de puntos de flota
form-base-hint = Los puntos de flota son la base, menos los SP supervivientes del rival, más { $bonus } por ficha.
form-destroyed-tokens = Las fichas de naves destruidas cuentan
form-tie-at-zero = Si ninguna nave tiene fichas, deciden la Habilidad del capitán y la Iniciativa

## The council's settings

form-drop-overflow = Descartar el Caos por encima de { $max }, en vez de guardarlo para después del consejo
form-ban-from-now = La prohibición de Accords empieza al instante, no en el siguiente ciclo

## Rulings on fleets

form-enforce-format = Exigir el formato de torneo sugerido
form-allowed = Cartas permitidas
form-barred = Cartas prohibidas
form-rulings-hint = Tus decisiones prevalecen sobre la lista de cartas prohibidas de la app. Separa las cartas con comas, y pon entre comillas el nombre que lleve una.

## A game that took over the last one's event

form-carried-over = Esta partida conserva los ajustes de { $event }.
form-leave-event = Salir del evento
