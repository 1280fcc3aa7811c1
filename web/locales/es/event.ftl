## The heading

event-unreadable = Este enlace no puede iniciar una partida
event-go-home = Ir al inicio
event-council-eyebrow = El consejo de las Casas
event-minutes =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minutos
    }
event-no-time-limit = Sin límite de tiempo
event-threshold = Umbral { $threshold }
event-add-to-calendar = Al calendario
event-from-organiser = Del organizador

## A player's seat in a round

event-tap-your-name = Toca tu nombre
event-name-missing = ¿No apareces? Un evento grande tiene varios códigos. Escanea el tuyo o pregunta a la organización.
event-table = Mesa { $table }
event-bye = Te toca descansar
event-against = contra { $name }
event-you-fly = Tu flota: { $fleet }.
event-you-are = Eres { $name }
event-not-me = No soy yo

## The way to the table

event-get-ready = Preparar la partida
event-start = Empezar la partida
event-scan-result = Escanear la tarjeta de resultado
event-take-result = Al final, escanea su tarjeta de resultado para tener la partida en tu balance.
event-show-code = Mostrar mi código
event-lend-fleet = Antes de empezar, escanea tu código para tener tu nombre y tu flota.
event-opponent-scores = Mi rival lleva la cuenta
event-join-opponent = Toca Invitar y tú escaneas ese código. Llevas tu flota, ves el mismo tablero y recibes el resultado.
event-scan-invitation = Escanear su invitación
event-without-signal = Sin cobertura
event-i-score = Yo llevo la cuenta
event-check-in = Mi código
event-your-game = Tu partida en este evento
event-return = Volver a tu partida
event-go-on-shared-clock = Seguir con el reloj de la ronda
event-go-on-own-clock = Seguir con su propio reloj
event-see-result = Ver cómo terminó
event-new-game-instead = Empezar otra partida
event-another-game = Hay otra partida en curso
event-another-game-waits = Si juegas la partida del evento, esta espera en el Historial.
event-go-on = Seguir con ella

## Fleets

event-your-fleet = Tu flota
event-fleet-unknown = ¿Es válida aquí?
event-fleet-paste = Constrúyela o pégala una vez y estará en cada partida.
event-fleet-check = Comprobar
event-fleet-open = Abrir
event-fleet-change = Cambiar
event-restrictions = Qué puede volar
event-fleet-limit = Como máximo { $limit } SP, y ninguna nave con peana extragrande.
event-barred-upgrades = Ninguna mejora que saque una nave de la zona de juego o cambie una maniobra enemiga.
event-ruling = { $ruling }.

## The rules

event-how-to-play = Cómo se juega
event-all-rules = Todas las reglas
event-anomalies = Las anomalías, en orden
event-station = Estación
event-derelict = Pecio
event-asteroids = Asteroides
event-debris = Escombros
event-settings = Ajustes de este evento
event-colophon = Un árbitro no oficial para el teléfono de tu mesa. No necesita cuenta ni, una vez cargado, cobertura.
