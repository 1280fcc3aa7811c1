## The camera

scan-other-camera = Changer de caméra
scan-camera-denied = L’accès à la caméra a été refusé.
scan-no-camera = Cet appareil n’a pas de caméra.
scan-camera-busy = Une autre appli utilise la caméra.
scan-needs-https = La caméra exige une adresse HTTPS.
scan-camera-stopped = La caméra s’est arrêtée.
scan-reader-missing = Le lecteur de codes ne s’est pas chargé.
scan-camera-failed = La caméra n’a pas démarré.

## The screen

scan-title = Scanner ou coller
scan-title-for-side = Scanner pour { $side }
scan-aim = Visez un code Chaos Companion, sur téléphone ou sur papier. Il s’ouvre tout seul.
scan-aim-at-player = Demandez-lui de toucher « Mon code », puis visez son téléphone. Le code d’une flotte marche aussi.
scan-paste-instead = Collez plutôt le lien.
scan-paste-fleet-instead = Collez plutôt son lien ou sa liste de flotte.
scan-not-a-player = C’est un de nos codes, mais pas celui d’un joueur ou d’une flotte.
scan-open-anyway = Ouvrir quand même
scan-paste-link = Coller un lien
scan-open = Ouvrir

## Kinds of code, as captions under small pictures

