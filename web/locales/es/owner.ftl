## My code

owner-title = Mi código
owner-whose-phone = ¿De quién es este teléfono?
owner-why = Indica una vez tu nombre y tu flota habitual. Tu código aparece aquí y entras en cada misión con un toque.
owner-how-to-show = Deja que lo escanee tu rival o la organización. Lleva tu nombre y toda tu flota, así que no necesita cobertura.
owner-code = Código QR con tu nombre y tu flota
owner-code-too-long = Tu flota es demasiado larga para un código QR. Envíala como enlace.
owner-send-link = Enviar como enlace
owner-name = Tu nombre
owner-other-names = Tus otros nombres
owner-other-names-count = Las partidas con estos nombres también cuentan en tu balance.
owner-not-me = { $name } no soy yo
owner-forget = Olvidarme
owner-forget-title = ¿Olvidarte?
owner-forget-means = Este dispositivo olvida tus nombres y cuál es tu flota habitual. Tus flotas y partidas siguen en el Historial.
owner-forget-confirm = Sí, olvidarme

## The usual fleet

owner-usual-fleet = Tu flota habitual
owner-usual-mark = Tu elección
owner-untitled-fleet = Flota de { $ship }
owner-choose-fleet = Elige tu flota
owner-none-chosen = Aún ninguna
owner-no-fleets = Aún no tienes flotas en este dispositivo.
owner-add-fleet = Añadir o editar una flota
owner-no-usual-fleet = Sin flota habitual
owner-make-usual = Hacerla mi flota habitual
owner-fleet-for = Tu flota para { $event }
owner-fly-at-event = Usarla como mi flota en este evento
owner-code-for = Mostrar mi código para
owner-other-games = Otras partidas
owner-keep-fleet = Guardar en Mis flotas

## The usual fleet, on an event's page

owner-legal-at-event = Cumple los límites de este evento
owner-line-legal = Tu flota cumple los límites
owner-line-illegal = Tu flota no es válida aquí
owner-line-ask = Tu flota tiene una duda pendiente
owner-line-unchecked = Comprueba tu flota para este evento
owner-ruling = { $verdict }. { $reason }
owner-ruling-on-card = { $verdict }: { $card }. { $reason }

## Another player's code

owner-guest-title = Código de un jugador
owner-guest-unreadable = No se puede leer este código
owner-guest-scan-again = Escanear un código
owner-guest-unnamed = Jugador sin nombre
owner-guest-namesake = Tú también usas este nombre, así que jugará como { $name }.
owner-guest-no-fleet = Su código no trae flota. Puedes añadir una antes de empezar.
owner-guest-whole-check = Ver toda la revisión
owner-guest-check-in = Registrar en la organización
owner-guest-play = Jugar contra este rival
owner-guest-takes-over = Ocupará el bando { $side } en tu misión en curso. Allí puedes deshacerlo.
owner-guest-joins = Entrará en tu misión en curso como { $side }.
owner-guest-displaces = Jugará como { $side } en una misión nueva. La actual espera en el Historial.
owner-guest-begins = Jugará como { $side } en una misión nueva.
