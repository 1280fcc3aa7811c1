## Shelves

history-show = Anzeigen
history-all = Alle
history-games = Partien
history-fleets = Flotten
history-events = Events
history-older-games = Ältere Partien zeigen
history-older-fleets = Ältere Flotten zeigen
history-older-events = Ältere Events zeigen
history-no-games = Noch keine Partien. Jede landet hier, während du spielst.
history-no-fleets = Noch keine Flotten. Jede geprüfte Liste landet hier.
history-no-events = Noch keine Events. Jedes, das du leitest, landet hier.
history-export-all = Alles exportieren
history-only-here = All das liegt nur auf diesem Gerät. Exportiere, was du behalten willst.

## One row

history-unknown-kind = Unbekannt
history-live = Läuft
history-guest-fleet = { $size } · Nicht in „Meine Flotten“
history-story = Geschichte
history-story-of = Geschichte: { $title }
history-chronicle = Chronik
history-chronicle-of = Chronik: { $title }
history-export-one = Exportieren: { $title }
history-delete = Löschen: { $title }
history-undo = Retten
history-undo-deleting = Retten: { $title }
history-deleted-for-now = Gelöscht. Einen Tag lang zurückholbar.
history-deleted = Gelöscht
history-restored = Wiederhergestellt
history-untouched = { $cause } Nichts wurde verändert, und der Export geht weiterhin.
history-newer = Das hat eine neuere Version gespeichert. Aktualisiere die App, um es zu öffnen.

## The owner's record

history-keep-record = Führe deine Bilanz
history-record-why = Gib den Namen an, unter dem du spielst. Dann sammeln sich hier deine Siege, Niederlagen und Flottenpunkte.
history-record-of = Bilanz von { $name }
history-wins = Siege
history-losses = Niederlagen
history-fleet-points = Flottenpunkte
history-form = Deine letzten Partien, älteste zuerst: { $results }
history-form-result =
    { $won ->
        [yes] gewonnen
       *[no] verloren
    }
history-form-letter =
    { $won ->
        [yes] S
       *[no] N
    }
history-breakdown = Nach Event und Flotte
history-by-event = Event
history-by-fleet = Flotte
history-no-event = Ohne Event
history-no-fleet = Ohne benannte Flotte
history-column-won = Siege
history-column-lost = Nied.
history-column-points = Punkte
history-what-counts = Eine Partie zählt, sobald sie einen Sieger hat und ein Spieler { $name } heißt.
history-unscored =
    { $count ->
        [one] Keine Flottenpunkte aus { $count } Partie, in der die gegnerischen SP fehlen.
       *[other] Keine Flottenpunkte aus { $count } Partien, in denen die gegnerischen SP fehlen.
    }
history-left-out =
    { $count ->
        [one] Nicht gezählt: { $count } Partie, die sich nicht öffnen ließ.
       *[other] Nicht gezählt: { $count } Partien, die sich nicht öffnen ließen.
    }
history-change-name = Namen ändern

## Importing a file

import-file = Datei importieren
import-refused = { $cause } Es wurde nichts importiert.
import-reading = Spielstand { $number } von { $saves } wird gelesen
import-storing = Spielstand { $number } von { $saves } wird gespeichert. Lass die Seite offen.
import-preview = In dieser Datei
import-confirm =
    { $count ->
        [one] { $count } Spielstand importieren
       *[other] { $count } Spielstände importieren
    }
import-more = Und { $count } mehr.
import-empty = Sie enthält keine Spielstände.
import-bad-save = Spielstand { $number } lässt sich nicht importieren.

## What becomes of each save in the file

import-new = Neu
import-here = Schon hier
import-behind = Ein neuerer Stand ist schon hier
import-ahead = Neuer als der Stand hier, der aktualisiert wird
import-restored = War hier gelöscht und kommt zurück
import-beside = Weicht vom Stand hier ab. Beide bleiben

## After an import

import-done =
    { $count ->
        [one] { $count } Spielstand importiert.
       *[other] { $count } Spielstände importiert.
    }
import-others-unread =
    { $count ->
        [one] { $count } weiterer war nicht lesbar.
       *[other] { $count } weitere waren nicht lesbar.
    }
import-choose-again = Wähle die Datei für den Rest erneut: Nichts wird doppelt angelegt.
import-not-restored = Der Speicher ist ausgefallen.
import-no-answer = Der Speicher antwortet nicht, also lässt sich die Datei nicht mit dem Vorhandenen vergleichen.
import-owner = Dieses Handy übernimmt den Namen { $name }, mit Siegen und Niederlagen.
import-belongings = Sie bringt auch deine Namen, deine Flottenwahl, deine Events oder deine Saison zurück, wo sie auf diesem Handy fehlen.
import-damaged-belongings = Spielername und Saison in dieser Datei sind nicht lesbar und werden ausgelassen.
import-bring-back = Importieren
import-is-live =
    { $slot ->
        [mission] Das ist deine laufende Mission.
        [score] Das ist deine laufende Schnellwertung.
        [council] Das ist dein laufender Abend.
       *[desk] Das ist dein laufendes Event.
    }
import-other-is-live =
    { $slot ->
        [mission] Hier läuft eine andere Mission. Sie würde im Verlauf warten.
        [score] Hier läuft eine andere Schnellwertung. Sie würde im Verlauf warten.
        [council] Hier läuft ein anderer Abend. Er würde im Verlauf warten.
       *[desk] Hier läuft ein anderes Event. Es würde im Verlauf warten.
    }
import-play-on = Weiterspielen
