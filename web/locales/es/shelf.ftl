## Where a fleet comes in

shelf-title = Flotas
shelf-title-for-side = Una flota para { $side }
shelf-build = Construir una flota
shelf-build-how = Nave a nave, con tus cartas delante
shelf-paste-it = Pégala desde Utopia, Space Dock o tus notas.
shelf-played = Jugadas en este dispositivo
shelf-list-or-link = Lista de flota o enlace
shelf-check = Revisar flota
shelf-which-of-file = ¿Qué flota de este archivo?
shelf-one-unreadable = Una no se puede leer. { $reason }

## My fleets

shelf-my-fleets = Mis flotas
shelf-unopened = No se puede abrir
shelf-deleted = Eliminada. Toca para recuperarla

## What is checked

shelf-limits = Aquí no hay base de datos de cartas. Los costes salen de tu lista, y no se revisan los espacios de mejora ni las penalizaciones de facción.
shelf-what-is-restricted = ¿Qué está prohibido?
shelf-restricted-title = Qué está prohibido
shelf-checked-for = Revisada para { $event }
shelf-rule-sp = Como máximo { $max } SP.
shelf-rule-base = Ninguna nave con peana extragrande.
shelf-rule-play-area = Ninguna mejora que saque una nave de la zona de juego.
shelf-rule-maneuver = Ninguna mejora que cambie la maniobra de un enemigo.
shelf-other-cards = Otras cartas que parecen romper estas reglas
shelf-barred = Prohibidas
shelf-format-warns = Solo dan un aviso, salvo que un evento las exija.

## One fleet

shelf-check-title = Revisión de flota
shelf-missing = No se puede abrir esta flota
shelf-missing-elsewhere = No está en este dispositivo. Pide su enlace o su código.
shelf-check-a-fleet = Revisar una flota
shelf-delete = Eliminar
shelf-rename = Renombrar
shelf-details = Esta flota
shelf-fleet-name = Nombre de la flota
shelf-stated-total = Total que deben sumar las cartas
shelf-no-total = Ninguno

## Its verdict

shelf-of-limit = de { $max } SP
shelf-ships =
    { $count ->
        [one] { $count } nave
       *[other] { $count } naves
    }
shelf-what-was-checked = Se han revisado el límite de SP y las cartas prohibidas del escenario.
shelf-notes-below =
    { $count ->
        [one] Con { $count } nota más abajo.
       *[other] Con { $count } notas más abajo.
    }
shelf-questions-open =
    { $count ->
        [one] Queda { $count } pregunta abierta.
       *[other] Quedan { $count } preguntas abiertas.
    }
shelf-questions-below =
    { $count ->
        [one] O responde tú { $count } pregunta más abajo.
       *[other] O responde tú { $count } preguntas más abajo.
    }
shelf-problems =
    { $count ->
        [one] { $count } problema. Aún sirve para una partida amistosa.
       *[other] { $count } problemas. Aún sirve para una partida amistosa.
    }

## Its findings

shelf-findings = Lo que encontró la revisión
shelf-level-illegal = No válida:
shelf-level-question = Pregunta:
shelf-level-note = Nota:
shelf-on-ship = en { $ship }
shelf-ask-organiser = { $reason } Pregunta al organizador.
shelf-answer-for = Respuesta para: { $subject }
shelf-make-card = Convertir en carta
shelf-enter-sp = Indicar los SP de { $card }
shelf-another-cost = Otro coste
shelf-correct-it = Corregir

## Its cards

shelf-ship-itself = La nave en sí
shelf-add-card = Añadir carta
shelf-add-card-to = Añadir carta a { $ship }
shelf-add-title = Añadir a la flota
shelf-add-where = ¿Dónde va?
shelf-add-it = Añadir
shelf-first-ship = Empieza por una nave. Después vienen su capitán y sus mejoras.
shelf-skill-field = Habilidad
shelf-bonus-field = Bono
shelf-suggestions = Sugerencias
shelf-suggestions-come = Aquí aparecen las cartas de tus flotas anteriores y, al escribir, las prohibidas.
shelf-correct-title = Corregir esta carta
shelf-card-role = ¿Qué es?
shelf-card-note = Expansión o nota
shelf-card-printing = ¿Qué edición es?
shelf-card-total = Total con sus cartas
shelf-card-cost-means = Los SP son lo pagado solo por esta carta. Una nave o un recurso se queda con las cartas de debajo.
shelf-remove-card = Quitar
shelf-remove-with-cards = Quitar con sus cartas

## Captain Skill

shelf-captain-skill = Habilidad del capitán
shelf-final-skill = Habilidad final del capitán
shelf-skill-bonus = Bono de Habilidad
shelf-skill = Habilidad { $skill }
shelf-skill-added = +{ $skill } Habilidad
shelf-skill-of-ship = Habilidad { $skill } de { $ship }
shelf-skill-title = Habilidad de { $ship }
shelf-skill-can-wait = Ninguna lista lo indica. Solo sirve para desempatar, así que puede esperar.
shelf-skill-of-admiral = ¿Cuánta Habilidad suma { $name } como almirante en { $ship }?
shelf-skill-of-card = ¿Cuánta Habilidad suma { $name } en { $ship }?
shelf-skill-of-drones = ¿Con cuántos Drone Tokens empieza { $name } en { $ship }?
shelf-skill-how = Incluye el bono de un almirante, un Fleet Captain o un Fleet Commander. La Habilidad de un capitán borg son sus Drone Tokens, y una nave sin capitán tiene 1.

## How the list was read

shelf-lines-unread =
    { $count ->
        [one] { $count } línea no dio ninguna carta ni sumó al total.
       *[other] { $count } líneas no dieron ninguna carta ni sumaron al total.
    }
shelf-lines-see = Ver cómo se leyó cada línea
shelf-lines-title = Cómo se leyó
shelf-lines-as-given = Tu lista tal como llegó, antes de corregirla. Para cambiar una carta, tócala en su nave.
shelf-lines-no-card = Líneas sin carta
shelf-line-dismiss = Descartar
shelf-line-action = { $action }: { $line }
shelf-line-card = Carta
shelf-line-total = Un total, no se vuelve a contar
shelf-line-fleet-total = El total de la flota
shelf-line-fleet-name = El nombre de la flota
shelf-line-heading = Un encabezado
shelf-line-continued = Parte de la línea anterior
shelf-line-remark = Una nota, no se cuenta
shelf-line-question = No se contó, por eso se te preguntó

## Sharing

shelf-share-title = Compartir esta flota
shelf-share-code = Código QR de esta flota
shelf-share-how = Escanéalo con el teléfono de la mesa. Toda la flota va en el código, así que no necesita cobertura.
shelf-share-too-long = Esta flota es demasiado larga para un código QR. Envía su enlace.

## Playing it

shelf-play = Jugar
shelf-which-side = ¿Qué bando?
shelf-play-casually = Sirve para una partida amistosa. Su bando queda marcado como no válido.
shelf-use-for = Usar para { $side }
shelf-use-for-player = Usar para { $side } ({ $name })
shelf-replaces =
    { $count ->
        [one] Sustituye { $count } nave: { $ship }
       *[other] Sustituye { $count } naves, entre ellas { $ship }
    }
shelf-side-empty = Aún sin flota
shelf-begins-mission = Empieza una misión nueva
shelf-joins-live = Entra en tu misión en curso ({ $status }). Allí puedes deshacerlo.
shelf-live-waits = Si empieza una misión nueva, la actual ({ $status }) espera en el Historial.

## The printed build sheet

shelf-sheet = Hoja de flota
shelf-sheet-stamp = { $verdict } · { $total } de { $max } SP
shelf-sheet-player = Jugador
shelf-sheet-event = Evento
shelf-sheet-date = Fecha
shelf-sheet-not-counted = No se contó: { $line }
shelf-sheet-rounds = Rondas de torneo
shelf-sheet-round = Ronda
shelf-sheet-opponent = Rival
shelf-sheet-result = Resultado
shelf-sheet-points = Puntos de flota
shelf-sheet-running-total = Acumulado
shelf-sheet-initials = Iniciales
shelf-sheet-outcomes = V D L
shelf-sheet-caveat = Revisión no oficial. Los costes son los del jugador, y no se revisan los espacios ni las penalizaciones de facción.
