## The camera

scan-other-camera = Cambiar de cámara
scan-camera-denied = Se denegó el acceso a la cámara.
scan-no-camera = Este dispositivo no tiene cámara.
scan-camera-busy = Otra app está usando la cámara.
scan-needs-https = La cámara necesita una dirección HTTPS.
scan-camera-stopped = La cámara se ha detenido.
scan-reader-missing = El lector de códigos no se cargó.
scan-camera-failed = La cámara no se inició.

## The screen

scan-title = Escanear o pegar
scan-title-for-side = Escanear para { $side }
scan-aim = Apunta a cualquier código de Chaos Companion, en un teléfono o en papel. Se abre solo.
scan-aim-at-player = Pídele que toque «Mi código» y apunta a su teléfono. También sirve el código de una flota.
scan-paste-instead = Pega el enlace en su lugar.
scan-paste-fleet-instead = Pega su enlace o su lista de flota en su lugar.
scan-not-a-player = Es un código nuestro, pero no de un jugador ni de una flota.
scan-open-anyway = Abrir de todos modos
scan-paste-link = Pega un enlace
scan-open = Abrir

## Kinds of code, as captions under small pictures

