## The mission's rules. A translation must keep every figure and condition.

page-mission-lead = Ein Szenario für zwei Spieler zu Star Trek: Attack Wing (WizKids, 2017).
page-mission-aim = Fliegt mit euren Schiffen der Reihe nach über vier Anomalien. Jede gibt dem Schiff einen Marker und versetzt es in ein anderes Universum. Bringt mehr Schiffe auf vier Marker als der Gegner.
page-to-setup = Aufbau und Flottenbau

## Anomalies

page-anomalies = In dieser Reihenfolge fliegen
page-space-station = Raum­station (Space Station)
page-derelict-ship = Schiffs­wrack (Derelict Ship)
page-asteroid-field = Asteroiden­feld (Asteroid Field)
page-debris = Trümmer­feld (Debris)
page-own-order = Jedes Schiff durchläuft diese Reihenfolge für sich.
page-touching = Berührt ein Schiff seine nächste Anomalie, erhält es sofort <strong>einen Missionsmarker</strong>. Streifen genügt, auch nur mit der Manöverschablone.
page-too-early = Eine Anomalie zu früh oder erneut zu berühren, bewirkt nichts.
page-early-spoils-nothing = Eine zu frühe Berührung macht die richtige später nicht ungültig.
page-two-in-one-move = Berührt eine Bewegung zwei Anomalien, gilt die Reihenfolge auf dem Weg. Beide können zählen.

## Universes

page-universes = Im eigenen Universum kämpfen
page-tokens-are-universe = Die Zahl seiner Marker, 0 bis 4, ist das Universum eines Schiffs. Es kann <strong>nur auf Schiffe mit derselben Zahl</strong> einwirken.
page-friends-too = Das gilt genauso für befreundete Schiffe.
page-mines = Minen und andere Marker, die ein Effekt aufs Spielfeld legt, übernehmen die Zahl, die ihr Schiff in diesem Moment hatte, auch 0. Sie wirken nur auf Schiffe mit dieser Zahl.
page-mines-keep = Sie behalten diese Zahl, wenn ihr Schiff weiterzieht oder zerstört wird.
page-stand-ins = Die 24 Marker sind nur das beiliegende Material, und auch Minen brauchen welche davon. Gehen sie aus, nehmt Ersatz.
page-left-open = Das Szenario regelt weder Zusammenstöße zwischen Universen noch bestehende Zielerfassungen noch, ob Anomalien Hindernisse sind. Die Antworten der Turnierleitung stehen in den Einstellungen eures Events. Fehlt eine, fragt eure Turnierleitung.

## The end

page-the-end = Das Ende
page-ends-when = Die Mission endet, wenn ein Schiff <strong>am Ende einer Runde vier Marker</strong> hat, wenn ein Spieler keine Schiffe mehr hat oder wenn das Zeitlimit erreicht ist.
page-fourth-mid-round = Ein vierter Marker mitten in der Runde beendet noch nichts. Andere Schiffe können gleichziehen, und das Schiff kann noch zerstört werden.
page-last-ship = Fällt das letzte Schiff einer Flotte, endet die Mission, ohne dass die Runde zu Ende gespielt wird. Schiffe mit gleichem Skill feuern gleichzeitig, daher kann auch die andere Flotte fallen.
page-time-limit = Das Zeitlimit. Gedruckt ist keines. Die App bietet 60 Minuten, jedes andere oder gar keines.
page-time-called = Ist die Zeit um, spielt die Runde zu Ende.

## Who wins

page-who-wins = Wer gewinnt
page-objective-four-tokens = <strong>Die Seite mit mehr Schiffen mit vier Markern.</strong> Bei gleicher Zahl entscheidet der höchste Captain-Skill (Captain Skill) unter diesen Schiffen, dann die Initiative.
page-objective-most-tokens = <strong>Die Seite, deren bestes Schiff die meisten Marker hat.</strong> Haben beide Seiten ein solches Schiff, entscheidet der höchste Captain-Skill unter diesen Schiffen, dann die Initiative. Mehrere Schiffe mit dieser Zahl bringen nichts.
page-objective-destroyed = <strong>Die Seite, die die ganze gegnerische Flotte zerstört hat.</strong>
page-objective-fleet-points = <strong>Die Seite mit mehr Flottenpunkten.</strong> Bei Gleichstand würfelt fünf Angriffswürfel gegen fünf Verteidigungswürfel und zählt nur die Battle Stations.
page-objectives-rank = Geht diese Liste von oben durch. Das erste Ziel, das einen Sieger ergibt, entscheidet.
page-tie-needs-one = Ein Gleichstand bei Ziel 1 setzt auf jeder Seite mindestens ein Schiff mit vier Markern voraus.
page-best-captain = Von den Schiffen im Gleichstand zählt je Seite nur der beste Captain, mit dem Skill, den er am Ende hat.
page-both-destroyed = Sind beide Flotten zerstört, ergibt Ziel 3 keinen Sieger.
page-real-dice = Würfelt mit echten Würfeln, bei Gleichstand noch einmal.
page-skill-changes = Ein Schiff ohne Captain oder mit deaktiviertem Captain hat Skill 1. Ein Admiral erhöht den Skill, und der eines Borg-Captains ist die Zahl seiner Drone Tokens.
page-destroyed-tokens = Marker auf zerstörten Schiffen zählen nicht, außer ihr lasst sie für das Ende, die Ziele und den Bonus zählen.
page-tied-at-zero = Hat kein Schiff, das zählt, einen Marker, entscheiden nicht die meisten Marker, sondern das nächste Ziel. Ihr könnt die Schiffe auch als Gleichstand bei null werten.

## Fleet Points

page-fleet-points = Flottenpunkte
page-base-minus = Zieht von einer Basis die Schwadronspunkte (SP) ab, die in der gegnerischen Flotte übrig sind. Weniger als 0 gibt es nicht.
page-base-setting = Die Basis ist 130, wenn ihr sie nicht ändert. Auf dem Bogen von 2016 steht 120, Events haben aber 130 verwendet.
page-what-survives = Ein überlebendes Schiff zählt mit allen Karten, auch solchen, die für ihre eigene Fähigkeit abgelegt wurden. Eine Ressource überlebt so lange wie ihre Flotte oder, wenn sie einer Karte zugeordnet ist, wie diese Karte.
page-token-bonus = Sieger und Verlierer erhalten zusätzlich <strong>10 für jeden Missionsmarker</strong> auf ihren Schiffen. Marker auf Minen bringen nichts.
page-bonus-first = Addiert diesen Bonus, bevor ihr für Ziel 4 vergleicht.
page-bye = Ein Freilos ist ein Sieg mit 60 Flottenpunkten. Die Rangliste geht nach Kampfpunkten, falls das Event sie nutzt, dann nach Siegen, dann nach Flottenpunkten.
page-tie-breaks = Von uns, nicht offiziell: Liegen zwei Spieler noch gleichauf, zählt ihr Spiel gegeneinander. Dann entscheiden die Siege aller Gegner, dann ein Stechen.
page-final = Von uns, nicht offiziell: Die besten 2, 4 oder 8 können eine K.-o.-Endrunde spielen, der Beste gegen den Letzten. Sie stehen dann vor allen anderen.

## Mistakes. These are no rules, and the bold words must match the app's screens.

page-mistakes = Wenn du dich vertippt hast
page-mistakes-undo = <strong>Rückgängig</strong> nimmt die letzte Eingabe zurück. So behebst du einen älteren Fehler, ohne Späteres anzutasten:
page-mistakes-ship = Bei einem Marker oder einem als zerstört markierten Schiff tippe auf den Namen des Schiffs, bei einer Mine auf ihren Namen.
page-mistakes-clock = Bei der Runde oder zusätzlicher Zeit tippe auf die Uhr.
page-mistakes-ended = Wurde die Mission zu früh beendet, tippe unter dem Ergebnis auf <strong>Weiter­spielen</strong>. Die Uhr ist weitergelaufen.

## The set-up's diagram

page-diagram = Die Raumstation liegt in der Mitte. Die anderen drei Anomalien liegen weiter als Reichweite 2 von jedem Rand und voneinander entfernt.
page-diagram-edges = Mehr als Reichweite 2 zum Rand
page-diagram-apart = Mehr als Reichweite 2 zueinander
page-diagram-station = Station
page-diagram-derelict = Wrack
page-diagram-asteroids = Asteroiden
page-diagram-debris = Trümmer
page-diagram-caption = Ein möglicher Aufbau, nicht maßstabsgetreu. Eine neue Mission enthält diese Schritte als Checkliste.

## The set-up

page-steps = Schritt für Schritt
page-components = Ihr braucht die 24 Missionsmarker und die fünf Zielmarker: zwei Raumstationen (Space Station), ein Asteroidenfeld (Asteroid Field), ein Trümmerfeld (Debris) und ein Schiffswrack (Derelict Ship).
page-step-centre = Legt eine Raumstation offen in die Mitte.
page-step-deal = Mischt die anderen vier verdeckt und gebt jedem zwei. Niemand sieht sie an.
page-step-place = Legt sie abwechselnd verdeckt aus. Wer die Initiative hat, beginnt. Jeder Marker muss weiter als Reichweite 2 von den Rändern und von anderen Markern entfernt liegen.
page-step-reveal = Deckt sie auf und entfernt die Raumstation, die dabei ist. Die mittlere bleibt liegen, es sind also noch vier Marker.
page-step-deploy = Stellt eure Schiffe auf wie in jeder Partie zu zweit.
page-initiative = Wer die Initiative hat, gebt ihr selbst an. Die Regel dafür wurde 2017 geändert, deshalb ermittelt die App es nicht.

## Build restrictions

page-restrictions = Vorgaben für den Flottenbau
page-most-sp = Höchstens <strong>130 SP</strong>.
page-no-oversized = Kein Schiff mit übergroßer Base.
page-no-leaving = Kein Upgrade, das ein Schiff vom Spielfeld nimmt, etwa Warp Jump.
page-no-steering = Kein Upgrade, das ein gegnerisches Manöver ändert, etwa Lure, Thought Maker oder Faked Messages.
page-suggested-format = Das empfohlene Format: mindestens 3 Schiffe, höchstens 1 Ressource und höchstens 50 SP je Schiff samt allen Karten. Ein Schiff, das selbst 43 oder mehr kostet, darf stattdessen bis zu 8 SP an Upgrades nehmen, dazu einen Captain und einen Admiral. Das sind Warnungen, sofern euer Event sie nicht vorschreibt.
page-check-fleet = Flotte prüfen
