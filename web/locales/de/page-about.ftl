## Install

page-about-lead = So wird gespielt
page-about-purpose = Gespielt wird auf dem Tisch. Ein Handy zählt Marker oder Punkte, führt die Uhr und nennt das Ergebnis.
page-install = Installieren
page-install-iphone = Tippe in Safari auf <strong>Teilen</strong>, dann auf <strong>Zum Home-Bildschirm</strong>.
page-install-android = Tippe im Menü von Chrome auf <strong>App installieren</strong> oder <strong>Zum Startbildschirm hinzufügen</strong>.
page-install-computer = Klicke in Chrome oder Edge auf das Installationssymbol in der Adressleiste.
page-computer = Computer
page-plain-tab = Sobald die App <strong>Offline bereit</strong> meldet, brauchst du keinen Empfang mehr, auch ohne Installation.
page-iphone-apart = Auf dem iPhone speichert die installierte App ihre Partien getrennt von Safari, und Links öffnen sich in Safari. Um einen Link in der App zu nutzen, tippe auf der Startseite auf <strong>Scannen</strong>.

## Your games

page-your-games = Deine Partien
page-saved-here = Partien, Name und Flotten werden laufend auf diesem Gerät gespeichert. Lädst du ein oder trittst du bei, liegt die Partie auch auf den anderen Handys. Es gibt kein Konto und kein Tracking, und kein Server speichert etwas.
page-safari-clears = Safari kann die Daten einer Website löschen, die sieben Tage nicht genutzt wurde. Installiere die App oder exportiere im <strong>Verlauf</strong>.
page-dying-battery = Geht der Akku zur Neige, wähle im Menü der Partie <strong>Übergeben</strong>.
page-alarms = Bei gesperrtem oder stummgeschaltetem Handy ertönt kein Alarm. iPhones vibrieren nicht. Jeder Alarm erscheint auf dem Bildschirm.

## About

page-about = Über die App
page-unofficial-aid = Chaos Companion ist eine inoffizielle Spielhilfe. Kein Verlag der beiden Spiele hat sie erstellt oder unterstützt sie, und sie verwendet keine ihrer Logos, Grafiken oder Kartentexte. Sie ist freie Software unter der MIT- oder der Apache-2.0-Lizenz.
page-translations = Die deutschen, französischen und spanischen Texte sind Übersetzungen eines KI-Modells, die kein Muttersprachler geprüft hat. Wirkt etwas falsch, halte dich an die englische Fassung.
page-names-stay = Namen, die auf Karten gedruckt sind, bleiben englisch, damit du sie auf dem Tisch wiederfindest.
