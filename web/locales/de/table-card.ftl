## Around the card

card-print-language = Sprache für den Druck
card-withheld = Korrigiere zuerst das markierte Feld.
card-share = Seite teilen
card-link-copied = Link kopiert
card-other-language = In anderer Sprache drucken
card-as-text = Link und HTML für deine Website
card-link = Link
card-copy-link = Link kopieren
card-print = Karte drucken
card-try = Seite ansehen
card-link-html = HTML für einen Link
card-copy-link-html = Link-HTML kopieren
card-frame-html = HTML zum Einbetten
card-copy-frame-html = HTML zum Einbetten kopieren
card-too-long = Der Link ist zu lang für einen Code. Kürze den Hinweis oder die Entscheidungen zu Karten.

## In the language for print

card-code = Code des Event-Links
card-ends = Spielende: { $time }
card-unofficial = Chaos Companion ist eine inoffizielle Spielhilfe.
card-link-text = { $event }: Tisch öffnen
