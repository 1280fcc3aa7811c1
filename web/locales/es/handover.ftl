## Handing a game over

handover-no-game = No hay ninguna partida que traspasar.
handover-code = Código de traspaso
handover-scan = Escanea esto con el otro teléfono y sigue jugando allí.
handover-clock-goes-on = Ábrela allí enseguida, o pausa antes el reloj.
handover-too-large = Esta partida es demasiado grande para un código. Envía el enlace.
handover-code-without-log = El otro teléfono recibe la partida tal como está, pero no podrá deshacer lo anterior.
handover-link-without-log = El enlace lleva la partida tal como está, así que allí no se podrá deshacer lo anterior.
handover-other-ways = ¿Sin cámara a mano?
handover-export = Exportar como archivo
handover-open-app = Abrir la app completa
handover-to-app = Seguir en la app completa
handover-done = El otro teléfono ya la tiene
handover-gone = La partida sigue allí y ya no está en este teléfono. Puedes recuperarla en el Historial durante un día.
handover-take-back = Mejor seguir aquí

## Taking a game over

handover-take-title = Recibir una partida
handover-time-left = Tiempo restante
handover-position-only = Esta es la partida tal como está. Lo anterior no se puede deshacer aquí.
handover-live-waits = Si este teléfono tiene en curso una partida del mismo tipo, esa espera en el Historial.
handover-accept = Seguir aquí
handover-taken-already = Este teléfono ya tiene la partida, y conserva todo lo ocurrido desde entonces.
handover-replaces = Sustituye a la posición anterior de este teléfono. Puedes recuperarla en el Historial durante un día.
handover-apart = Esta partida ha seguido de forma distinta en los dos teléfonos. Así está aquí.
handover-take-anyway = Seguir con la del otro teléfono
handover-go-on = Continuar la partida
