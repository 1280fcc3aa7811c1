## On a slip, in the language for print

slip-heading = { $event } · Turnierrunde { $round }
slip-scan = Mit einem Handy scannen. Am Ende dessen Ergebniskarte im Turnierbüro zeigen.
slip-left-out = Der Code hat keinen Platz für { $parts }. Die Partie öffnet sich trotzdem.
slip-code = QR-Code für Tisch { $table }

## Around the slips and the round's code

slip-print = Zettel drucken
slip-pair-first = Paare zuerst eine Runde.
slip-finished = Das Event ist beendet.
slip-unshown = Die Paarungen sind noch verborgen. Prüfe sie, und zeige sie dann oder starte die Runde.
slip-round-over = Diese Runde ist vorbei.
slip-paused = Die Uhr ist pausiert. Der Rundencode hält auch die Uhr am Tisch an, ein Tischzettel nicht. Lass die Tische neu scannen, wenn es weitergeht.
slip-time-called = Die Zeit ist um, ein Code startet also keine Partie mehr. Gib erst Zeit dazu, falls ein Tisch noch spielen muss.
slip-shared-clock = Ein Code enthält das jetzige Rundenende. Änderst du die Uhr, müssen die Tische neu scannen.
slip-own-clock =
    { $minutes ->
        [one] Die Rundenuhr läuft nicht, also hat jeder Tisch { $minutes } Minute für sich. Starte sie zuerst, damit alle dieselbe Uhr haben.
       *[other] Die Rundenuhr läuft nicht, also hat jeder Tisch { $minutes } Minuten für sich. Starte sie zuerst, damit alle dieselbe Uhr haben.
    }

## The round's code

desk-code-hint = Über einen Code oder den Link sehen alle ihren eigenen Tisch und Gegner.
desk-code-for-all = QR-Code für alle
desk-code-for = QR-Code für { $players }
desk-code-choice = Dieser Code gilt für
desk-link-for = Link für { $players }
desk-name-span = { $first } bis { $last }
desk-chat-link = Link für einen Chat
desk-copy-round-link = Rundenlink kopieren
desk-copy-this-link = Diesen Link kopieren
