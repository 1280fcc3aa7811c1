## With nothing to tell

story-title = Die Geschichte
story-none = Nichts zu erzählen
story-no-mission = Auf diesem Gerät wurde noch keine Mission gespielt.
story-not-a-mission = Das ist keine Mission, also gibt es nichts zu erzählen.
story-unreadable = { $cause } Der Spielstand bleibt unverändert und lässt sich im Verlauf exportieren.

## Over the story

story-unsettled = Vorbei, aber noch nicht entschieden
story-awaits-skills = Vorbei, die Captain-Skills sind noch zu bestätigen
story-setting-up = Diese Mission hat noch nicht begonnen
story-so-far = Noch nicht zu Ende: was bisher geschah
story-deleted = Diese Partie wurde gelöscht. Im Verlauf lässt sie sich einen Tag lang zurückholen.

## The race

story-race = Das Rennen durch die Universen
story-chart-described = Der Weg jedes Schiffs durch die Universen. Die Listen darunter sagen dasselbe in Worten.
story-scale-rounds = Runde
story-scale-minutes = Minuten
story-scale-order = In zeitlicher Reihenfolge
story-scale-position = Wo jedes Schiff am Ende stand
story-how-it-went = So lief es
story-fleet-points = Flottenpunkte
story-ships-left = Schiffe übrig: { $left } von { $all }
