## My code

owner-title = Mein Code
owner-whose-phone = Wem gehört dieses Handy?
owner-why = Gib einmal deinen Namen und deine Stammflotte an. Dann erscheint hier dein Code, und ein Tippen bringt dich in jede Mission.
owner-how-to-show = Lass ihn von deinem Gegenüber oder der Turnierleitung scannen. Er enthält deinen Namen und die ganze Flotte, braucht also keinen Empfang.
owner-code = QR-Code mit deinem Namen und deiner Flotte
owner-code-too-long = Deine Flotte ist zu lang für einen QR-Code. Sende sie als Link.
owner-send-link = Als Link senden
owner-name = Dein Name
owner-other-names = Deine anderen Namen
owner-other-names-count = Partien unter diesen Namen zählen auch zu deiner Bilanz.
owner-not-me = { $name } bin nicht ich
owner-forget = Mich vergessen
owner-forget-title = Dich vergessen?
owner-forget-means = Dieses Gerät vergisst deine Namen und welche Flotte deine Stammflotte ist. Flotten und Partien bleiben im Verlauf.
owner-forget-confirm = Ja, vergiss mich

## The usual fleet

owner-usual-fleet = Deine Stammflotte
owner-usual-mark = Deine Wahl
owner-untitled-fleet = Flotte „{ $ship }“
owner-choose-fleet = Wähle deine Flotte
owner-none-chosen = Noch keine
owner-no-fleets = Auf diesem Gerät hast du noch keine Flotte.
owner-add-fleet = Flotte anlegen oder ändern
owner-no-usual-fleet = Keine Stammflotte
owner-make-usual = Zur Stammflotte machen
owner-fleet-for = Deine Flotte für { $event }
owner-fly-at-event = Als meine Flotte für dieses Event
owner-code-for = Meinen Code zeigen für
owner-other-games = Andere Spiele
owner-keep-fleet = In „Meine Flotten“ behalten

## The usual fleet, on an event's page

owner-legal-at-event = Erfüllt die Vorgaben dieses Events
owner-line-legal = Deine Flotte erfüllt die Vorgaben
owner-line-illegal = Deine Flotte ist hier unzulässig
owner-line-ask = Zu deiner Flotte ist eine Frage offen
owner-line-unchecked = Prüfe deine Flotte für dieses Event
owner-ruling = { $verdict }. { $reason }
owner-ruling-on-card = { $verdict }: { $card }. { $reason }

## Another player's code

owner-guest-title = Spielercode
owner-guest-unreadable = Dieser Code ist nicht lesbar
owner-guest-scan-again = Code scannen
owner-guest-unnamed = Spieler ohne Namen
owner-guest-namesake = Du heißt auch so, daher spielt dein Gegenüber als { $name }.
owner-guest-no-fleet = Der Code enthält keine Flotte. Du kannst vor der Partie eine hinzufügen.
owner-guest-whole-check = Ganze Prüfung ansehen
owner-guest-check-in = Im Turnierbüro einchecken
owner-guest-play = Gegeneinander spielen
owner-guest-takes-over = Dein Gegenüber übernimmt { $side } in deiner laufenden Mission. Das lässt sich dort rückgängig machen.
owner-guest-joins = Dein Gegenüber spielt { $side } in deiner laufenden Mission.
owner-guest-displaces = Dein Gegenüber spielt { $side } in einer neuen Mission. Die laufende wartet im Verlauf.
owner-guest-begins = Dein Gegenüber spielt { $side } in einer neuen Mission.
