invite-code = Einladungscode
invite-scan = Mit der Handykamera scannen.
invite-dialling = Warte auf Empfang …
invite-local = Diese Adresse gilt nur auf diesem Computer. Starte den Server für Handys mit --lan.
invite-they-must-update = Ein Handy mit älterer Version wollte beitreten. Es muss die App aktualisieren.
invite-watching =
    { $count ->
        [one] 1 weiterer Bildschirm schaut zu.
       *[other] { $count } weitere Bildschirme schauen zu.
    }
invite-share = Link teilen
invite-end = Einladung beenden
invite-for-tv = Der Link, für einen Fernseher
invite-this-phone = Dieses Handy
invite-no-phone = Kein Handy
invite-free = Freigeben
invite-free-seat = Freigeben: Platz von { $name }
invite-late = Rechtzeitig getippt, spät angekommen
invite-count-it = Zählen
invite-count = Zählen: { $line }
invite-leave-out = Weglassen: { $line }
join-title = Einem Tisch beitreten
join-no-invitation = Scanne zum Beitreten den Code unter „Einladen“ auf dem Handy des Gastgebers.
join-finding = Suche den Tisch …
join-no-answer = Keine Antwort
join-host-is-silent = Das Handy des Gastgebers antwortet nicht. Es muss wach sein, mit offener App und Empfang, und die Einladung darf nicht beendet sein.
join-no-signal = Dieses Handy hat keine Verbindung. Es versucht es von selbst weiter.
join-no-relay = Diese Seite kann keine Handys verbinden. Öffne die Einladung unter der Adresse, die das Handy des Gastgebers zeigt.
join-update-here = Das andere Handy hat eine neuere Version. Aktualisiere die App hier, auf der Startseite.
join-update-host = Das Handy des Gastgebers hat eine ältere Version und muss die App aktualisieren.
join-unreadable = Die Partie des Gastgebers lässt sich hier nicht öffnen. { $cause }
join-ended = Die Einladung ist beendet.
join-elsewhere = Ein anderes Fenster dieses Browsers ist mit dem Tisch verbunden.
join-use-here = Dieses Fenster nutzen
join-choose =
    { $slot ->
        [council] Tippe auf dein Haus
       *[other] Tippe auf deine Seite
    }
join-taken = Besetzt
join-watch = Nur zuschauen
join-out-of-touch = Keine Verbindung seit { $time }.
join-waiting =
    { $count ->
        [one] 1 Eingabe wartet.
       *[other] { $count } Eingaben warten.
    }
join-what-now = Hilfe
join-sending = Sende …
join-with-host = Beim Gastgeber
join-back = Dieses Handy ist wieder auf dem Stand des Gastgebers.
join-change-seat = Platz wechseln
join-leave = Tisch verlassen
join-host-gone = Ist das Handy des Gastgebers endgültig weg?
join-carry-on-how = Ein Handy kann mit dem weitermachen, was es jetzt zeigt. Eine eigene Partie wartet im Verlauf.
join-carry-on = Mit diesem Handy weitermachen
join-carry-on-and-invite = Weitermachen und die anderen einladen
opponent-waits = Die Partie beginnt, wenn der Gastgeber sie startet.
house-waits = Du bist dabei. Die Partie beginnt, wenn der Gastgeber sie startet.
house-play-on = Erreicht das Chaos 6, gibst du hier deine Zusagen.
house-pledge = Deine Zusagen
house-special = Ihr Text gibt andere Punkte
house-take-back = { $source } zurücknehmen
house-late = Kam spät an und wartet auf den Gastgeber: { $lines }.
house-time-up = Der Sand ist durch. Sag dem Gastgeber, was du noch rechtzeitig zugesagt hast.
house-you-pledged = Deine Zusage
house-paid = Im Rat { $number } hast du gegeben: { $gifts }.
house-paid-and-took = Im Rat { $number } hast du gegeben: { $gifts }. Deine Belohnung: { $reward }.
house-paid-and-earned = Im Rat { $number } hast du gegeben: { $gifts }. Dafür gibt es 1 Momentum oder 1 Influence.
