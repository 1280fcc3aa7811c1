## Every text page

page-back = Zurück
page-title-about = Regeln und App
page-title-mission = Missions­regeln
page-title-setup = Missions­aufbau
page-title-council = Ratsregeln

## The marks that keep printed rules apart from all else

page-unofficial = Dies ist eine inoffizielle Zusammenfassung in eigenen Worten. Zeilen ohne Markierung sind gedruckte Regeln.
page-sources = Woher diese Regeln stammen
page-rulings = Unsere Auslegungen und Details
page-several-phones = Für mehrere Handys tippe im Menü der Partie auf <strong>Einladen</strong> und lass die anderen den Code scannen. Nicht jede Website bietet das an.
page-our-ruling = Unsere Auslegung
page-key-ruling = Die gedruckten Regeln schweigen oder sind unklar, und diese App legt es fest.
page-setting = Einstellung
page-key-setting = Euer Tisch entscheidet.
page-tournament = Turnier
page-key-tournament = Aus den Turnierregeln (2016) oder den FAQ (2014) von WizKids.
