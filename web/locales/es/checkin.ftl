## The desk's scanner

checkin-title = Registro
checkin-no-desk = Este navegador no lleva ningún evento. Enseña el código al organizador, que puede escanearlo o pegarlo.
checkin-go-to-desk = Ir a la mesa de organización
checkin-how = Los jugadores se registran con Mi código, y comunican una partida con su tarjeta de resultado.
checkin-no-camera = Pega el enlace, o introduce a mano el jugador o el resultado.
checkin-link = Enlace del código
checkin-read = Leer
checkin-code-read = Código leído
checkin-skip-card = Omitir esta tarjeta
checkin-skip-code = Omitir este código
checkin-arrivals = Registrados: { $count } de { $all }.
checkin-results = Resultados de la ronda { $round }: { $count } de { $all }.
checkin-all-results = Ya están todos los resultados de la ronda { $round }.

## Above the name on a player's code

checkin-listed = En la lista
checkin-unlisted = Aún no está en la lista
checkin-already = Ya se ha registrado
checkin-dropped = Se retiró antes
checkin-absent = Faltó a su última partida
checkin-nameless = Una flota sin nombre de jugador

## Checking a player in

checkin-whose-fleet = ¿De quién es esta flota?
checkin-no-fleet = Su código no lleva flota. Puedes añadirla luego, en Jugadores.
checkin-more-findings = { $count } más
checkin-all-the-same = Puede registrarse igualmente. Para decidir sobre una carta, toca su nombre en Jugadores.
checkin-named = Registrar a { $name }
checkin-with-fleet = Registrar con esta flota
checkin-replaces = Sustituye a la flota que tenía: { $fleet }.
checkin-add = Añadir y registrar a { $name }
checkin-done = { $name } se ha registrado.
checkin-next = Siguiente
checkin-somebody-else = Es otra persona
checkin-add-as = Añadir como { $name }
checkin-lookalike = En la lista hay un nombre parecido. Pregunta quién es.
checkin-other-name = Está en la lista con otro nombre
checkin-this-is = Es { $name }
checkin-all-have-fleets = A nadie de la lista le falta flota. Añade primero a su jugador, o escanea Mi código en su teléfono.
checkin-replace-fleet = Sustituir la flota de un jugador

## A result card

checkin-card-place = Ronda { $round } · Mesa { $table }
checkin-won = Victoria
checkin-lost = Derrota
checkin-friendly = ¿Es su partida de la ronda { $round }?
checkin-friendly-hint = La tarjeta no indica ronda, y podría ser de una partida amistosa. Pregunta a los jugadores.
checkin-no-points = La mesa no introdujo los puntos de flota. Pídeselos a los jugadores.
checkin-counted = Mesa { $table } anotada: ganó { $winner }.

## A card that does not fit. $cause is a sentence that says why.

checkin-unchanged = { $cause } No se ha cambiado nada.
checkin-outdated = Esta tarjeta es antigua: es de la ronda { $round }, y esta es la { $latest }. { $cause } No se ha cambiado nada.
checkin-card-is-right = Esta tarjeta es la correcta
checkin-which-game = { $cause } ¿Qué partida fue?
checkin-guess = { $winner } gana a { $loser }
checkin-other-guesses = Otra mesa pendiente, u otro ganador
checkin-another-table = Elegir otra mesa
