## Handing a game over

handover-no-game = Es gibt keine Partie zum Übergeben.
handover-code = Übergabe-Code
handover-scan = Scanne das mit dem anderen Handy und spiel dort weiter.
handover-clock-goes-on = Öffne die Partie dort sofort, oder halte erst die Uhr an.
handover-too-large = Diese Partie ist zu groß für einen Code. Sende den Link.
handover-code-without-log = Das andere Handy bekommt den jetzigen Stand, kann Früheres aber nicht rückgängig machen.
handover-link-without-log = Der Link enthält den jetzigen Stand. Früheres lässt sich dort nicht rückgängig machen.
handover-other-ways = Keine Kamera zur Hand?
handover-export = Als Datei exportieren
handover-open-app = Die ganze App öffnen
handover-to-app = In der ganzen App weiterspielen
handover-done = Das andere Handy hat sie
handover-gone = Die Partie geht dort weiter und ist nicht mehr auf diesem Handy. Im Verlauf kannst du sie einen Tag lang zurückholen.
handover-take-back = Doch hier weiterspielen

## Taking a game over

handover-take-title = Partie übernehmen
handover-time-left = Restzeit
handover-position-only = Das ist der jetzige Stand. Früheres lässt sich hier nicht rückgängig machen.
handover-live-waits = Läuft auf diesem Handy eine Partie derselben Art, wartet sie im Verlauf.
handover-accept = Hier weiterspielen
handover-taken-already = Dieses Handy hat die Partie schon und behält alles, was seitdem geschah.
handover-replaces = Sie ersetzt den früheren Stand auf diesem Handy. Im Verlauf kannst du ihn einen Tag lang zurückholen.
handover-apart = Diese Partie ist auf den beiden Handys verschieden weitergegangen. So steht sie hier.
handover-take-anyway = Stand des anderen Handys nehmen
handover-go-on = Weiterspielen
