## The desk's scanner

checkin-title = Check-in
checkin-no-desk = In diesem Browser läuft kein Event. Zeig den Code der Turnierleitung, sie kann ihn scannen oder einfügen.
checkin-go-to-desk = Zum Turnierbüro
checkin-how = Spieler checken mit „Mein Code“ ein und melden eine Partie mit ihrer Ergebniskarte.
checkin-no-camera = Füge stattdessen den Link ein, oder trag Spieler oder Ergebnis von Hand ein.
checkin-link = Link des Codes
checkin-read = Lesen
checkin-code-read = Code gelesen
checkin-skip-card = Karte überspringen
checkin-skip-code = Code überspringen
checkin-arrivals = { $count } von { $all } eingecheckt.
checkin-results =
    { $all ->
        [one] Runde { $round } hat { $count } von { $all } Ergebnis.
       *[other] Runde { $round } hat { $count } von { $all } Ergebnissen.
    }
checkin-all-results = Alle Ergebnisse von Runde { $round } sind da.

## Above the name on a player's code

checkin-listed = Auf der Liste
checkin-unlisted = Noch nicht auf der Liste
checkin-already = Schon eingecheckt
checkin-dropped = Zuvor ausgestiegen
checkin-absent = Fehlte bei der letzten Partie
checkin-nameless = Eine Flotte ohne Spielernamen

## Checking a player in

checkin-whose-fleet = Wem gehört diese Flotte?
checkin-no-fleet = Der Code enthält keine Flotte. Du kannst später unter „Spieler“ eine hinterlegen.
checkin-more-findings = { $count } weitere
checkin-all-the-same = Einchecken geht trotzdem. Um über eine Karte zu entscheiden, tippe unter „Spieler“ auf den Namen.
checkin-named = { $name } einchecken
checkin-with-fleet = Mit dieser Flotte einchecken
checkin-replaces = Sie ersetzt die hinterlegte Flotte: { $fleet }.
checkin-add = { $name } eintragen und einchecken
checkin-done = { $name } ist eingecheckt.
checkin-next = Weiter
checkin-somebody-else = Das ist jemand anderes
checkin-add-as = Als { $name } eintragen
checkin-lookalike = Auf der Liste steht ein ähnlicher Name. Frag nach.
checkin-other-name = Steht unter anderem Namen auf der Liste
checkin-this-is = Das ist { $name }
checkin-all-have-fleets = Niemandem auf der Liste fehlt eine Flotte. Trag zuerst den Spieler ein, oder scanne „Mein Code“ auf seinem Handy.
checkin-replace-fleet = Flotte eines Spielers ersetzen

## A result card

checkin-card-place = Turnierrunde { $round } · Tisch { $table }
checkin-won = Sieg
checkin-lost = Niederlage
checkin-friendly = War das ihre Partie in Runde { $round }?
checkin-friendly-hint = Die Karte nennt keine Runde und könnte aus einem Freundschaftsspiel stammen. Frag die Spieler.
checkin-no-points = Der Tisch hat keine Flottenpunkte eingegeben. Frag die Spieler danach.
checkin-counted = Tisch { $table } ist eingetragen: { $winner } hat gewonnen.

## A card that does not fit. $cause is a sentence that says why.

checkin-unchanged = { $cause } Nichts wurde geändert.
checkin-outdated = Diese Karte ist veraltet: Sie stammt aus Runde { $round }, jetzt läuft Runde { $latest }. { $cause } Nichts wurde geändert.
checkin-card-is-right = Diese Karte ist die richtige
checkin-which-game = { $cause } Welche Partie war es?
checkin-guess = { $winner } schlägt { $loser }
checkin-other-guesses = Anderer offener Tisch oder anderer Sieger
checkin-another-table = Anderen Tisch wählen
