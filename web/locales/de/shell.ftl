## Home

home-council-of = Der Rat der Häuser
home-play = Spielen
home-continue = Weiter
home-last-game = Letzte Partie
home-update = Neue Version bereit. Jetzt aktualisieren
home-more = Mehr
home-joined =
    { $slot ->
        [desk] Zurück zu deinem Event
        [council] Zurück an deinen Ratstisch
       *[other] Zurück zur gemeinsamen Mission
    }
home-run-event = Event ausrichten
home-forget-event = Dieses Event vom Start entfernen
home-your-event = Dein Event
home-purpose = Marker, Uhren und Regelfragen am Spieltisch.
home-quick-score = Fertige Partie werten
home-fleets = Meine Flotte
home-about = Regeln und App
home-scan = Scannen
home-unofficial = Eine inoffizielle Hilfe, ohne Verbindung zu den Verlagen.
home-install = Auf diesem Gerät installieren
home-no-page = Unter „{ $address }“ gibt es keine Seite. Deine Partien sind unverändert.
shell-language = Sprache
shell-language-needs-signal = Diese Sprache ist noch nicht auf dem Gerät und braucht Empfang.

## While a game loads

shell-mission-brief = Passiere die Anomalien in dieser Reihenfolge. Nur Schiffe mit gleich vielen Markern wirken aufeinander ein.
shell-station = Raumstation
shell-derelict = Schiffswrack
shell-asteroids = Asteroidenfeld
shell-debris = Trümmerfeld
shell-council-brief = Erreicht das Chaos 6, haben die Häuser zwei Minuten, um die Krise einzudämmen. Jedes gibt bis zu 4 Punkte.
shell-council-meanwhile = Schlagt solange die Schwelle in eurem Regelheft nach.
shell-loading = Lädt …
shell-early-tap = Deine Partie öffnet sich, sobald sie geladen ist.
shell-stop-waiting = Nicht mehr warten

## With no signal

shell-offline-checking = Offline-Betrieb wird geprüft …
shell-offline-downloading = Offline-Betrieb wird vorbereitet …
shell-offline-ready = Offline bereit
shell-offline-games = Beide Spiele laufen offline. Der Rest folgt
shell-offline-stalled = Noch nicht offline bereit: Mit Empfang geht es weiter
shell-offline-insecure = Nicht offline bereit: Das braucht eine https-Adresse
shell-offline-forbidden = Nicht offline bereit: Der Browser erlaubt das hier nicht
shell-offline-use = Offline-Betrieb
shell-keep-open = Nicht offline bereit, lass die Seite also offen.
shell-hide-warning = Warnung ausblenden
shell-others-need-signal = Andere Ansichten brauchen Empfang.
shell-game-needs-signal = Das Spiel selbst ist noch nicht geladen und braucht Empfang.
shell-can-finish = Ihr könnt zu Ende spielen.
shell-can-play = Ihr könnt spielen.
shell-parts-need-signal = Nur mit Empfang: { $parts }.
shell-trip-hand-over = Übergeben
shell-trip-story = Geschichte
shell-trip-corrections = Rat korrigieren
shell-trip-chronicle = Chronik
shell-waiting = Warten auf Empfang
shell-waiting-cause = Dieser Teil der App ist noch nicht auf dem Gerät. Mit Empfang öffnet er sich von selbst.
shell-waiting-advice = Eine laufende Partie geht auch ohne ihn bis zum Ergebnis. Lass die Seite offen und lade sie nicht neu.
shell-go-back = Zurück

## Clocks on other screens

shell-clocks = Laufende Uhren
shell-clock-mission = Mission
shell-clock-council = Rat
shell-clock-starts = Die Runde beginnt in
shell-clock-desk = Turnierrunde endet in
shell-round-starts = Die Runde beginnt.
shell-sound = Ton
shell-silent = Tippe irgendwo, um den Alarmton einzuschalten

## Storage and crashes

shell-storage-full = Der Speicher ist voll.
shell-storage-blocked = Der Speicher ist gesperrt.
shell-storage-failed = Der Speicher ist ausgefallen.
shell-storage-overtaken = Ein anderer Tab hat eine der Partien geändert.
shell-unsaved = Spielt weiter und lasst die Seite offen, bis die Partie gespeichert ist.
shell-unsaved-safe = Spiel weiter. Dieses Gerät bewahrt die Partie anderswo auf, bis sie sich speichern lässt.
shell-export-not-whole = Der Export ist unvollständig
shell-export-short = Der Speicher lieferte nur { $count } von { $all } Spielständen. Einer jetzt gesicherten Datei fehlen die übrigen.
shell-export-unlisted =
    { $count ->
        [0] Der Speicher antwortet nicht, also lässt sich noch nichts exportieren.
        [one] Der Speicher antwortet nicht. Eine jetzt gesicherte Datei enthält die eine Partie dieser Seite, aber keine früheren.
       *[other] Der Speicher antwortet nicht. Eine jetzt gesicherte Datei enthält die { $count } Partien dieser Seite, aber keine früheren.
    }
shell-export-unread = Der Speicher antwortet nicht, also lässt sich das noch nicht exportieren.
shell-export-gone = Im Speicher ist davon nichts zu exportieren.
shell-export-again = Noch einmal versuchen
shell-export-anyway = Vorhandenes sichern
shell-export-all = Alle Partien exportieren
shell-crash = Etwas ist schiefgegangen
shell-crash-replaced = Die App wurde aktualisiert, seit diese Seite offen ist.
shell-crash-browser = Dieser Browser konnte die App nicht starten: { $error }
shell-crash-fault = Die App wurde durch einen Fehler beendet: { $error }
shell-crash-safe = Deine gespeicherten Partien sind sicher.
shell-crash-unsaved = Einiges ist nicht gespeichert und nur auf dieser Seite. Exportiere es, bevor du neu lädst.
shell-reload = Neu laden
shell-no-reload = Ein Neustart braucht Empfang. Lass die Seite offen: Dann erscheint hier „Neu laden“.
