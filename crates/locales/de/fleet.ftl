## What a card is

fleet-role-ship = Schiff
fleet-role-captain = Captain
fleet-role-admiral = Admiral
fleet-role-upgrade = Upgrade
fleet-role-assigned-resource = Ressource auf diesem Schiff
fleet-role-resource = Ressource
fleet-role-other-cost = Sonstige Kosten

## Where a list came from. Utopia and Space Dock are fleet builders, and their menus are in English.

fleet-source-typed = Getippte Liste
fleet-source-utopia = Utopia-Export
fleet-source-space-dock = Space-Dock-Export
fleet-source-space-dock-file = Space-Dock-Datei
fleet-other-in-file = Weitere Flotte in dieser Datei: { $name }
fleet-other-in-file-unreadable = Eine weitere Flotte in dieser Datei ist nicht lesbar.

## The tournament format

fleet-format-ships = Mindestens { $least } Schiffe und höchstens 1 Ressource.
fleet-format-costs = Höchstens { $limit } SP pro Schiff. Kostet eines allein schon { $large } oder mehr, darf es stattdessen einen Captain, einen Admiral und Upgrades für { $most } SP nehmen.

## Why a text cannot be read as a fleet

fleet-empty = Die Liste ist leer. Füge eine Flotte ein oder wähle eine Datei.
fleet-too-large = Das ist zu groß für eine Flottenliste: Mehr als { $kilobytes } KB Text gehen nicht.
fleet-not-text = Das ist keine Flottenliste: Es ist kein reiner Text. Nimm den Text-Export oder eine Space-Dock-Datei.
fleet-is-document = Das ist keine Flottenliste, sondern eine Webseite oder ein formatiertes Dokument. Kopiere die Liste heraus und füge sie ein.
fleet-is-saved-game = Das ist keine Flottenliste, sondern ein Spielstand. Importiere ihn im Verlauf.
fleet-is-unreadable-save = Das ist keine Flottenliste. { $cause }
fleet-is-other-json = Das ist keine Flottenliste: Es ist JSON, enthält aber keine Schiffe aus Space Dock.
fleet-file-has-none = Das ist keine Flottenliste: Die Datei enthält keine Flotte.
fleet-no-ship-found = Das ist keine Flottenliste: Es wurde kein Schiff gefunden. Schreib jedes Schiff in eine Zeile und seine Karten darunter.
fleet-too-many-unread = Das ist keine Flottenliste: Über { $most } Zeilen nennen keine Karte.
fleet-json-cut-off = Das sieht nach einer Space-Dock-Datei aus, aber ihr JSON ist abgeschnitten.
fleet-json-broken = Das sieht nach einer Space-Dock-Datei aus, aber ihr JSON ist in Zeile { $line } fehlerhaft.
fleet-ids-in-utopia-link = Utopias Link enthält nur Karten-IDs, ohne Namen und Kosten. Kopiere in Utopia den Text von „Traditional Export“ und füge ihn ein.
fleet-ids-in-tabletop-export = Utopias Export für den Tabletop Simulator enthält nur Karten-IDs, ohne Namen und Kosten. Kopiere in Utopia den Text von „Traditional Export“ und füge ihn ein.
fleet-ids-in-utopia-file = Diese Datei enthält nur Karten-IDs, ohne Namen und Kosten. Kopiere in Utopia den Text von „Traditional Export“ und füge ihn ein.
fleet-ids-in-space-dock-file = Diese Datei enthält nur Karten-IDs, ohne Namen und Kosten. Kopiere die Flotte in Space Dock als Text und füge ihn ein.

## What every fleet holds to

fleet-needs-ship = Eine Flotte braucht mindestens ein Schiff.
fleet-too-many-ships = Die Liste hat { $ships } Schiffe, mehr als { $most } gehen nicht.
fleet-too-many-cards = Die Liste hat über { $most } Karten. Mehr lassen sich nicht lesen.
fleet-too-many-lines = Eine Flottenliste hat höchstens { $most } Zeilen.
fleet-card-needs-ship = Die erste Karte gehört zu keinem Schiff.
fleet-card-needs-name = Eine Karte braucht einen Namen.
fleet-ruling-both-ways = { $card } kann nicht zugleich erlaubt und verboten sein.
fleet-ruling-misspelt = Keine eingeschränkte Karte heißt { $card }. Um { $name } zu erlauben, schreibe diesen Namen.
fleet-no-such-line = Diese Zeile gibt es in der Liste nicht.
fleet-no-such-card = Diese Karte gibt es in der Liste nicht.

## Links

fleet-link-too-long = Diese Flotte ist zu lang für einen Link. Exportiere sie als Datei.
fleet-link-holds-other = Der Link enthält etwas anderes als eine Flotte.
fleet-link-newer = Der Link stammt aus einer neueren Version. Aktualisiere die App, um ihn zu öffnen.
fleet-player-has-none = Dieser Spielerlink enthält einen Namen, aber keine Flotte.
fleet-player-empty = Ein Spielercode braucht einen Namen oder eine Flotte. Diesem fehlt beides.

## Corrections, in the log and on Undo. $name is a card's.

fleet-log-named = Umbenannt in { $title }
fleet-log-unnamed = Name entfernt
fleet-log-kept = In „Meine Flotten“ gespeichert
fleet-log-total = Angegebene Summe auf { $total } SP gesetzt
fleet-log-total-removed = Angegebene Summe entfernt
fleet-log-added = { $name } hinzugefügt
fleet-log-removed = { $name } entfernt
fleet-log-cost = { $name } kostet { $cost } SP
fleet-log-skill =
    { $is_bonus ->
        [yes] { $name } erhöht den Skill um { $skill }
       *[no] { $name } hat Skill { $skill }
    }
fleet-log-printing = { $name }: { $printing }
fleet-log-look-alike = { $name } ist keine eingeschränkte Karte
fleet-log-confirmed = { $name } bestätigt
fleet-log-card-renamed = { $name } umbenannt in { $new_name }
fleet-log-corrected = { $name } korrigiert
fleet-log-dismissed = Zeile { $text } verworfen
