## The menu

kit-log = Journal
kit-hand-over = Transférer
kit-out-of-touch = Hors contact
kit-in-touch = En contact
kit-invitation-ended = L’invitation est terminée. La partie continue ici.
kit-invite = Inviter
kit-game-not-over = Cette partie n’est pas finie. Si vous en commencez une autre, elle attend dans l’Historique, où vous pourrez la reprendre.
kit-begin-another = Commencer une autre partie
kit-keep-playing = Continuer à jouer
kit-face-to-face = Face à face
kit-mute = Couper les alarmes
kit-theme = Thème
kit-theme-auto = Auto
kit-theme-light = Clair
kit-theme-dark = Sombre
kit-no-wake-lock = Ce navigateur ne garde pas l’écran allumé. Désactivez le verrouillage automatique.
kit-device-note = { $offline }. Aucune alarme ne sonne quand le téléphone est verrouillé.

## Undo and the log

kit-redo = Rétablir
kit-step = { $verb } : { $line }
kit-log-empty = Il ne s’est encore rien passé.
kit-log-newer = Plus récent
kit-log-older = Plus ancien

## A game that is not the live one

kit-not-live = Pas la partie en cours
kit-only-looking =
    { $slot ->
       *[mission] Simple consultation : ce n’est pas votre partie en cours.
        [desk] Simple consultation : ce n’est pas votre événement en cours.
    }
kit-make-live = Réactiver
kit-play-on = Reprendre
kit-deleted = Ceci a été supprimé.
kit-bring-back = Restaurer
kit-not-on-device = Cette partie n’est pas sur cet appareil.
kit-no-answer = Le stockage ne répond pas : des sauvegardes peuvent manquer ici. Cette page réessaie.
kit-game-waits = Le stockage ne répond pas. La partie s’ouvrira d’elle-même dès qu’il répondra.
kit-new-game-anyway = En commencer une autre
kit-unreadable = Votre dernière partie ne s’ouvre pas
kit-stays-in-history = Elle reste intacte dans l’Historique.
kit-export-it = L’exporter

## Two tabs

kit-sheet-closed = La partie a changé dans un autre onglet ou sur un autre téléphone : ce qui était ouvert a été fermé.
kit-more-did-not-count = { $first } D’autres actions ne comptent pas : voyez le journal.

## An event's clock

kit-shared-clock = Fin du temps à { $time }. Si l’organisateur la change, scannez le nouveau code.
kit-shared-clock-paused = Le chrono de la ronde est arrêté à { $left }. Scannez de nouveau son code à la reprise.

## Fields and files

kit-field-refused = { $cause } Rien n’a changé.
kit-field-unsaved = Votre saisie n’est pas encore enregistrée.
kit-save-it = Enregistrer
kit-choose-file = Choisir un fichier
kit-file-unreadable = Le fichier n’a pas pu être lu. Choisissez-le à nouveau.
kit-copied = Copié
kit-not-copied = Le navigateur refuse de copier. Sélectionnez le texte.
kit-not-shared = Le navigateur refuse de partager d’ici. Copiez le texte.
