## Passing standings on, an event's or a season's

season-share = Als Seite teilen
season-link-hint = Diesen Link kann jeder öffnen. Er enthält die Namen und Zahlen von jetzt. Teile einen neuen, wenn sie sich ändern.
season-link = Link zur Rangliste
season-show-code = Als Code zeigen
season-code = Code zur Rangliste
season-frame-title = { $name }: { $heading }
season-copy-standings = Rangliste kopieren
season-export = CSV exportieren

## The season

season-title = Saisontabelle
season-events = Gewertete Events
season-event = { $name }, { $day }
season-unreadable = Nicht lesbar und daher nicht gewertet: { $event }.
season-events-hint = Das sind die Events auf diesem Gerät. Im Verlauf kannst du weitere importieren.
season-name = Name der Saison
season-name-placeholder = Die Saison
season-best-title = Nur die besten Events werten
season-best = Beste Ergebnisse pro Spieler
season-best-all = Alle
season-best-hint = Unsere eigene Option, damit ein verpasster Abend nicht die Saison kostet.
season-empty = Wähle Events mit Ergebnissen, dann erscheint hier ihre Tabelle.
season-how = Die gewerteten Ergebnisse werden addiert, ohne die Spiele einer Endrunde. Ein Freilos ist ein Sieg. Kampfpunkte zählen nur, wenn alle Events sie verwenden.
season-same-title = Dieselbe Person?
season-same-hint = Großschreibung und Akzente spielen keine Rolle. Diese Namen ähneln sich nur und zählen getrennt, bis du sie anhakst.
season-same = „{ $one }“ ist „{ $other }“
