## The verdict

result-title = Resultado
result-wins = Gana { $player }
result-unsettled = Aún sin decidir
result-lacks-sp = La tarjeta de resultado da los puntos de flota cuando están los SP de ambos bandos.
result-needs-winner = La tarjeta de resultado necesita un ganador.
result-needs-skills = Esto depende de la Habilidad del capitán. Confírmala primero.
result-our-ruling = Nuestra interpretación

## The ways on

result-story = Relato e imagen
result-rematch = Revancha
result-rematch-which = Estos valores cambiaron durante la partida. ¿Con cuál empieza cada nave?
result-rematch-begin = Prepararse
result-score-another = Puntuar otra
result-not-over = ¿No acabó? Seguir
result-back-to-ships = Volver a las naves
result-play-on = Seguir jugando
result-restore-why = Se sigue jugando cuando ambos bandos tienen una nave. ¿Cuál se marcó como destruida por error?
result-restore = Devolver { $ship } al juego

## What the result asks

result-ask-sp = ¿Cuántos SP sobreviven?
result-ask-sp-how = Indica abajo los SP de cada nave, con todas sus cartas.
result-host-enters = Esto se indica en el móvil del anfitrión.
result-ask-skill = ¿Qué Habilidad?
result-ask-confirm = ¿Son las Habilidades finales?
result-confirm = Confirmar Habilidades
result-skills = Habilidad del capitán al final
result-skill-down = { $name }: bajar la Habilidad
result-skill-up = { $name }: subir la Habilidad
result-skills-how = Incluye la bonificación del almirante. Sin capitán, o con él desactivado, la Habilidad es 1.
result-skills-ruling = Solo cuenta el mejor capitán empatado de cada bando, con su Habilidad final.
result-ask-volley = ¿Cayó alguna más en la última salva?
result-died-too = También cayó { $ship }
result-volley-ruling = Perder la última nave termina la misión al instante, pero las naves de igual Habilidad aún responden.
result-roll-off = Desempate con dados
result-stations = Battle Stations de { $player }
result-roll-how = Un jugador tira cinco dados de ataque y el otro cinco de defensa. Solo cuentan los Battle Stations.
result-roll-again = Volver a tirar
result-roll-ruling = Se tiran dados de verdad, y se repite si hay empate.

## Each side's ships and Fleet Points

result-tokens = { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}
result-sum = Los puntos de flota de { $player } dependen de lo que le queda a { $enemy }:
result-corrections = Recurso y correcciones
result-resource = { $player }: SP del recurso
result-no-resource = Ninguno
result-surviving = { $player }: total de SP supervivientes
result-surviving-hint = Indica el total si se perdieron cartas de otro modo, o si es más rápido. Sustituye a la suma.
result-override = Se indicó { $sp } como total de SP supervivientes de { $player }. Sustituye a la suma de las naves.
result-use-sum = Usar la suma
result-use-sum-of = Usar la suma de las naves de { $player }

## The objectives

result-objectives = Los objetivos
result-objective-passed = sin ganador
result-objective-decides = decide
result-objective-unreached = no hizo falta
result-objectives-ruling = Se baja por la lista hasta el primer objetivo que dé un ganador.

## The result card

result-card = Tarjeta de resultado
result-card-code = Código de la tarjeta de resultado
result-no-points = Sin calcular
result-no-proof = Es un informe, no una prueba: cualquiera puede escribir una tarjeta así.
result-text = Texto
result-copy-text = Copiar texto
result-to-desk = Anotar en la mesa de organización
result-send = Enviarlo como texto o enlace
result-from-card = El otro móvil llevó la cuenta, así que aquí solo está el resultado.
result-did-you-play = ¿Has jugado? Toca tu bando para guardar esta partida.
result-in-record = Esta partida está en tu balance.
result-wrong-player = No soy { $player }
result-show-opponent = Deja que tu rival lo escanee, para su balance.
result-show-desk = Enseña esto en la mesa de organización. Tu rival también puede escanearlo, para su balance.
