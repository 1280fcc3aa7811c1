## What people type

text-quoted = „{ $text }“
text-too-long = { $text } hat { $length } Zeichen, erlaubt sind { $max }.
text-out-of-range = { $what }: Erlaubt ist eine ganze Zahl von { $min } bis { $max }, nicht { $given }.
text-unreadable = Die Datei ist beschädigt oder kein Text. Speichere sie neu, als UTF-8.

## Kinds of save

log-kind-mission = Mission
log-kind-council = Rat
log-kind-fleet = Flotte
log-kind-desk = Event

## Lines of every game's log

log-undone = Zurückgenommen: { $line }
log-redone = Wiederholt: { $line }
log-settings-kept = Einstellungen unverändert
log-settings-changed = Einstellung: { $settings }
log-clock-paused = Uhr angehalten, noch { $left }
log-clock-resumed = Uhr läuft weiter, noch { $left }
log-clock-set = Uhr gestellt, noch { $left }
log-clock-joined = Uhr nach der des Events gestellt
log-time-added = { $time } dazugegeben, noch { $left }
log-time-taken-back = { $time } Zusatzzeit zurückgenommen, noch { $left }
log-clock-carried-over = Uhr auf die Zeit dieses Geräts übertragen

## Refusals of every game

log-nothing-to-undo = Es gibt nichts zurückzunehmen.
log-nothing-to-redo = Es gibt nichts zu wiederholen.
log-no-clock = Es läuft keine Uhr.
log-clock-not-running = Die Uhr läuft nicht.
log-clock-not-paused = Die Uhr ist nicht angehalten.
log-clock-too-long = Diese Uhr fasst höchstens { $most }.
log-no-refill = Die Sanduhr lässt sich anhalten, aber nicht auffüllen.
log-no-time-given = Zusatzzeit muss größer als null sein.
log-no-added-time = Diese Uhr hat keine Zusatzzeit.
log-full = Eine Partie fasst höchstens { $most } Aktionen.
log-only-looking = Du siehst dir diese Partie nur an. Zum Ändern tippe auf den Knopf oben.
log-not-a-time = { $time } ist keine Zeit in Millisekunden seit 1970.
log-bad-id = Die ID einer Partie hat 1 bis 64 Buchstaben, Ziffern oder Bindestriche, nicht { $id }.
log-bad-entry = Ein Eintrag ist entweder Aktion oder Steuerbefehl.

## One game in two tabs

log-other-tab-quicker = Ein anderer Tab war schneller, daher zählt „{ $line }“ nicht. { $cause }
log-stale-game = Prüfe den jetzigen Stand.
log-stale-undo = Zuletzt geschah etwas anderes.
log-stale-redo = Es wurde weitergespielt.
log-stale-clock = Die Uhr wurde dort geändert.
