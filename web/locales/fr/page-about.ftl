## Install

page-about-lead = Comment jouer
page-about-purpose = Vous jouez sur la table. Un téléphone compte les jetons ou les points, tient l’horloge et donne le résultat.
page-install = Installer
page-install-iphone = Dans Safari, touchez <strong>Partager</strong>, puis <strong>Sur l’écran d’accueil</strong>.
page-install-android = Dans le menu de Chrome, touchez <strong>Installer l’application</strong> ou <strong>Ajouter à l’écran d’accueil</strong>.
page-install-computer = Dans Chrome ou Edge, cliquez sur l’icône d’installation dans la barre d’adresse.
page-computer = Ordinateur
page-plain-tab = Dès que l’application affiche <strong>Prêt hors ligne</strong>, vous n’avez plus besoin de réseau, même sans l’installer.
page-iphone-apart = Sur iPhone, l’application installée garde ses parties à part de celles de Safari, et les liens s’ouvrent dans Safari. Pour utiliser un lien dans l’application, touchez <strong>Scanner</strong> à l’Accueil.

## Your games

page-your-games = Vos parties
page-saved-here = Vos parties, votre nom et vos flottes sont enregistrés au fur et à mesure, sur cet appareil. Une partie sur invitation l’est aussi sur les autres téléphones. Il n’y a ni compte ni traceur, et aucun serveur ne garde rien.
page-safari-clears = Safari peut effacer un site inutilisé pendant sept jours. Installez l’application, ou exportez depuis l’<strong>Historique</strong>.
page-dying-battery = Si la batterie faiblit, choisissez <strong>Transférer</strong> dans le menu de la partie.
page-alarms = Aucune alarme ne sonne si le téléphone est verrouillé ou en mode silencieux. Les iPhone ne vibrent pas. Chaque alarme s’affiche à l’écran.

## About

page-about = À propos
page-unofficial-aid = Chaos Companion est une aide de jeu non officielle. Aucun éditeur de l’un ou l’autre jeu ne l’a créée ni approuvée, et elle n’utilise ni leurs logos, ni leurs illustrations, ni le texte de leurs cartes. C’est un logiciel libre, sous licence MIT ou Apache 2.0.
page-translations = Les textes allemands, français et espagnols sont des traductions d’un modèle d’IA, qu’aucun locuteur natif n’a vérifiées. En cas de doute, fiez-vous à l’anglais.
page-names-stay = Les noms imprimés sur les cartes restent en anglais, pour que vous les retrouviez sur la table.
