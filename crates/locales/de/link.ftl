## Any link

link-paste-first = Füge hier zuerst einen Link ein.
link-not-ours = { $text } ist kein Link oder Code von Chaos Companion. Es wurde nichts geöffnet.
link-too-long = Der Link hat { $size } Zeichen, erlaubt sind höchstens { $most }.
link-cut-off = Der Link wurde abgeschnitten: Er endet bei { $end }. Lass dir den ganzen Link schicken oder scanne seinen Code.
link-from-newer-version = Der Link stammt aus einer neueren Version ({ $version }). Aktualisiere die App, um ihn zu öffnen.
link-spoilt = Der Link wurde unterwegs abgeschnitten oder verändert. Lass ihn dir neu schicken oder scanne seinen Code.
link-holds-too-much = Der Link enthält mehr, als die App je hineinschreibt, wurde also unterwegs verändert. Lass ihn dir neu schicken oder scanne seinen Code.

## A wrong parameter. Its name, and the words and dates that it takes, are never translated.

link-wrong-parameter = Im Link ist „{ $key }“ falsch. { $cause }
link-neither-word = Erwartet wird „{ $first }“ oder „{ $second }“, nicht { $given }.
link-date-form = Erwartet wird ein Tag oder ein Zeitpunkt wie 2027-03-05 oder 2027-03-05T18:30, nicht { $given }.
link-time-form = Erwartet wird ein Zeitpunkt mit Zeitzone wie 2027-03-05T19:30Z oder 2027-03-05T20:30+01:00, nicht { $given }.
link-paused-form = Erwartet werden die restlichen Sekunden, nicht { $given }.
link-revision-form = Es muss eine ganze Zahl sein, nicht { $given }.
link-seating-form = Erwartet werden ein Tisch und zwei Namen, nicht { $given }.

## An event's link

link-names-no-game = Der Link nennt kein Spiel. Er braucht „game=mission“ oder „game=council“.
link-end-has-passed = Die Endzeit des Links ist vorbei. Frag nach dem Link dieser Runde.
link-end-is-far-off = Bis zur Endzeit des Links sind es noch { $days } Tage. Öffne ihn am Spieltag wieder.
link-date-is-past = Das Datum des Events ist vorbei. Prüfe Tag und Jahr.
link-ends-before-start = Die Endzeit muss nach dem Beginn des Events liegen.
link-end-is-past = Die Endzeit ist vorbei. Wähle eine spätere oder keine.

## A round's code

link-names-no-round = Der Link nennt keine Runde eines Events.
link-too-many-tables = Eine Runde hat höchstens { $most } Tische.
link-seats-nobody = Der Link enthält keine Spieler.
link-seats-twice = Der Link enthält { $player } zweimal.
link-round-is-past = Dieser Code ist veraltet. Er gilt für Turnierrunde { $round }, und du hast schon Turnierrunde { $latest } begonnen.

## Handing over

link-game-too-large = Diese Partie ist zu groß für einen Link. Exportiere sie stattdessen als Datei.
link-carries-no-game = Der Link enthält keine Partie. Vielleicht wurde er abgeschnitten.
link-carries-no-time = Der Link enthält keine Zeit. Vielleicht wurde er abgeschnitten.
