## The camera

scan-other-camera = Kamera wechseln
scan-camera-denied = Der Zugriff auf die Kamera wurde verweigert.
scan-no-camera = Dieses Gerät hat keine Kamera.
scan-camera-busy = Eine andere App benutzt die Kamera.
scan-needs-https = Die Kamera braucht eine HTTPS-Adresse.
scan-camera-stopped = Die Kamera ist ausgegangen.
scan-reader-missing = Der Code-Leser wurde nicht geladen.
scan-camera-failed = Die Kamera ist nicht gestartet.

## The screen

scan-title = Scannen oder einfügen
scan-title-for-side = Für { $side } scannen
scan-aim = Richte die Kamera auf einen Code von Chaos Companion, auf Handy oder Papier. Er öffnet sich von selbst.
scan-aim-at-player = Dein Gegenüber tippt auf „Mein Code“, du richtest die Kamera darauf. Der Code einer Flotte geht auch.
scan-paste-instead = Füge stattdessen den Link ein.
scan-paste-fleet-instead = Füge stattdessen den Link oder die Flottenliste ein.
scan-not-a-player = Das ist einer unserer Codes, aber nicht der eines Spielers oder einer Flotte.
scan-open-anyway = Trotzdem öffnen
scan-paste-link = Link einfügen
scan-open = Öffnen

## Kinds of code, as captions under small pictures

