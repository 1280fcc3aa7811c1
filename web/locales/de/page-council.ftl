page-council-lead = Ein Teil eines Spiels um rivalisierende Häuser.
page-council-aim = Erreicht das Chaos 6, stoppt das Spiel, und eine Krise droht. Die Häuser haben zwei Minuten, um Punkte zu geben. Gemeinsam erreichen sie die Schwelle und dämmen sie ein, oder sie trifft alle mit voller Wucht.

## The Chaos track

page-council-track = Die Chaosleiste
page-council-track-runs = Die Leiste reicht von 0 bis 6. Wird ein Ort zerstört, entsteht Chaos. Durch normalen Kampf nicht, außer eine Regel sagt es.
page-council-track-starts = Sie beginnt bei 0, und ein zerstörter Ort bringt 1. Ihr könnt einen anderen Startwert eingeben und für andere Regeln Chaos hinzufügen oder entfernen.
page-council-break = Bei 6 stoppt das Spiel sofort. Dreht die Zwei-Minuten-Sanduhr um, aktiviert den Distortion-Marker und lest den Sektor am Kompass ab.
page-council-sand-runs = Der Sand läuft schon, während ihr ablest.
page-council-crisis = Die schwere Krise (Severe) des Sektors tritt ein, wenn die Häuser sie nicht eindämmen.
page-council-reset = In beiden Fällen fällt das Chaos danach auf 3. Chaos, das inzwischen entstanden ist, wird vorgemerkt und erst dann hinzugefügt. Erreicht die Leiste damit 6, beginnt sofort ein weiterer Rat.
page-council-afresh = Dieser Rat hat eine volle Sanduhr, der Kompass wird neu abgelesen, und jedes Haus kann wieder 4 Punkte geben.
page-council-overflow = Chaos über den Punkt hinaus, mit dem 6 erreicht wurde, wird ebenso vorgemerkt, außer ihr lasst es verfallen.

## The council

page-council-council = Der Rat
page-council-threshold = Die Häuser dämmen die Krise ein, wenn ihre Punkte die Schwelle erreichen. Nehmt diese Zahl aus eurem Regelheft oder vom Event, denn die gedruckten Regeln, die uns vorliegen, nennen sie nicht.
page-council-houses = 2 bis 8 Häuser, in Zugfolge.
page-council-voluntary = Geben ist freiwillig. Ratschläge und Zuspruch bringen keine Punkte.
page-council-cap = Ein Haus kann insgesamt höchstens 4 Punkte geben, davon nur 1 durch Position.
page-council-cap-whole = Eine Zusage, die ein Haus über 4 brächte, wird ganz abgelehnt. Ein Haus mit 3 Punkten kann also keinen Clue mehr geben. Keine Karte hebt diese Höchstwerte auf.
page-council-worth = Alles, was zählt, ist 1 wert, nur ein Clue ist 2 wert. Es zählt nur, was beim jeweiligen Sektor steht.
page-council-card = Eine abgeworfene Karte der passenden Kategorie ist 1 wert, außer ihr Text hat einen eigenen Kriseneffekt.
page-council-special-card = Für eine solche Sonderkarte gebt ihr ihre Punkte ein, von 0 bis 4.
page-council-several = Ein Haus darf mehrere Karten oder mehrere Favors geben.
page-council-spent = Was gezahlt wird, ist ausgegeben, und ein aufgegebener Favor wird entfernt.
page-council-spent-anyway = Das gilt auch, wenn das Eindämmen misslingt.
page-council-closing = Das Erreichen der Schwelle beendet den Rat nicht, ihr dürft ihn aber vorzeitig schließen. Ist der Sand durch, prüft ihr die Liste, korrigiert Fehler, tragt rechtzeitig Gesagtes nach und handelt den Rat dann ab.
page-council-reward = Wird die Krise eingedämmt, nimmt jedes Haus, das mindestens einen Punkt gegeben hat, 1 Momentum oder 1 Influence. Sonst bekommt niemand etwas.
page-council-no-reign = Durch einen Rat erhält niemand sofort Reign, und niemand gewinnt die Crown. Ein Beitrag kann für andere Regeln wichtig sein, darum merkt sich die App, wer was gegeben hat.

## Every sector's headings

page-council-pay = Zahlen
page-council-position = Position
page-council-cards = Karten
page-council-contained = Eingedämmt
page-council-severe = Schwer

## Forge

page-council-forge = Forge: Infrastruktur
page-council-forge-pay = Order, Material
page-council-forge-position = An einem Bauwerk oder Produktionsort unter deiner Kontrolle
page-council-forge-cards = Infrastructure
page-council-forge-contained = Jedes Haus wählt ein Bauwerk oder einen Produktionsort unter seiner Kontrolle. Das Gewählte ist inaktiv, bis der nächste Zug dieses Hauses beginnt.
page-council-forge-severe = Alle von Spielern errichteten Bauwerke sind bis zum Ende des nächsten Zyklus inaktiv. Auch Routen, Waylines und Bewegung, die auf Bauwerke angewiesen ist, sind inaktiv. Im nächsten Produktionsschritt wählt jedes Haus einen Produktionsort unter seiner Kontrolle, der in diesem Schritt nichts einbringt.
page-council-forge-reading = Die Routen werden mit den Bauwerken wieder aktiv. Ein Haus, das nichts wählen kann, lässt die Wahl aus.

## Accord

page-council-accord = Accord: Politik, Wirtschaft
page-council-accord-pay = Influence, Luxury oder einen Favor erlassen, der dir geschuldet wird
page-council-accord-position = An einer Accord Hall oder angrenzend an einen anderen Champion
page-council-accord-cards = Diplomacy, Commerce
page-council-accord-contained = Geltende Accords bleiben. Bis zum Ende des nächsten Zyklus zahlt 1 Influence mehr, wer einen neuen vorschlägt.
page-council-accord-severe = Alle Accords enden, ohne Belohnungen für Breach oder Uphold, und noch offene Einsätze gehen an ihre Besitzer zurück. Während des nächsten Zyklus kann kein Accord geschlossen werden, und normaler Handel und normale Diplomatie bringen kein passives Influence.
page-council-accord-setting = Ihr könnt dieses Verbot sofort beginnen lassen.
page-council-accord-reading = Die Mehrkosten aus mehreren Räten addieren sich.

## Conflict

page-council-conflict = Conflict: Militär, Begegnung
page-council-conflict-pay = Order, Provision, Momentum
page-council-conflict-position = Nahe einem Gegner, einem Verbündeten, der Downed ist, einem umkämpften Ort oder einer aktiven Gefahr
page-council-conflict-cards = Conflict
page-council-conflict-contained = Jedes Haus darf eine einzige stehende Figur um bis zu 2 Koordinaten bewegen, ohne Angriff, Reaktion, Beanspruchen oder Interaktion.
page-council-conflict-severe = Open War, bis zum Ende des nächsten Zyklus. In jedem Zug eines Hauses verursacht der erste erfolgreiche Angriff 1 Waffenschaden mehr, vor Armor. Wer im Open War Downed wird, beginnt mit Med Flag 2.
page-council-conflict-reading = Zwei Open Wars addieren sich nicht.

## Veil

page-council-veil = Veil: Magie, Relikte, Geheimnisse
page-council-veil-pay = Influence, Luxury, Clue (2 Punkte)
page-council-veil-position = An einem Veiled-, Resonance- oder Discovery-Ort
page-council-veil-cards = Discovery, Relic
page-council-veil-contained = In der Mitte öffnet sich ein Riss (Breach) mit Radius 1. Darin erfordern Sonderbewegung, Reveal und das Aktivieren eines Relic Insight 11, und ein Fehlschlag bricht nur die Aktion ab. Eine angrenzende Figur versiegelt ihn mit einem Command und Insight 11.
page-council-veil-severe = Der Riss hat Radius 3, alle seine Proben erfordern Insight 13, und er muss zweimal erfolgreich versiegelt werden. Jede misslungene Probe, auch beim Versiegeln, kostet 1 Wunde.
page-council-veil-reading = Erfolge verschiedener Figuren beim Versiegeln zählen zusammen, und ein Fehlschlag hebt sie nicht auf. Ein zweiter Riss wird getrennt vom ersten geführt.
page-council-two-breaches = Dieser Riss hat nichts mit dem Breach eines Accord zu tun, auch wenn beide auf Englisch gleich heißen.

## How long effects last

page-council-effects = Wie lange Effekte dauern
page-council-effects-on-all = Sie treffen jedes Haus, ob es etwas gegeben hat oder nicht.
page-council-cycle = Ein Zyklus ist ein Zug für jedes Haus. Eine Krise zwischen zwei Zyklen gehört zu dem, der gerade geendet hat. Die App nimmt an, dass der Zyklus noch läuft, solange ihr nichts anderes angebt, und fragt, wo sie es nicht wissen kann.
page-council-overlap = Effekte, die sich überschneiden, behalten jeweils ihr eigenes Ende.
page-council-you-judge = Was nahe oder angrenzend ist, beurteilt ihr, und Proben würfelt ihr selbst. Die App hält die Ergebnisse fest.

## Mistakes, with the names of the buttons that mend them

page-council-mistakes = Wenn du dich vertippt hast
page-council-mend = „Rückgängig“ nimmt den letzten Schritt zurück. So korrigierst du einen älteren Fehler, ohne dass sich Späteres ändert:
page-council-mend-pledge = Solange ein Rat nicht vorbei ist, führt „Zusage korrigieren“ zurück zu seiner Prüfung.
page-council-mend-council = Für Sektor, Zusagen oder Belohnungen eines früheren Rats öffne im Menü „Rat korrigieren“.
page-council-mend-effect = Für einen Zyklus, Zug, Produktionsschritt oder ein Versiegeln tippe auf den Effekt. Ist er schon weg, öffne im Menü „Rat korrigieren“.
page-council-mend-site = Für einen Ort, der gar nicht zerstört wurde, tippe auf −1. Während eines Rats öffne im Menü „Chaos verzählt“.
page-council-mend-finish = Hast du die Partie zu früh beendet, tippe auf „Doch weiterspielen“.
