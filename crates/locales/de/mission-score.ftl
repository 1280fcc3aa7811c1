## The race, above the board

race-leads = { $player } führt.
race-skill-would-decide = Der Captain-Skill würde entscheiden.
race-initiative-would-decide = Die Initiative würde entscheiden.

## What would change it

race-settled = Kein Schiff kann das allein ändern.
race-loss-wins = Wird { $ship } zerstört, gewinnt { $player } sofort.
race-loss-ends = Wird { $ship } zerstört, endet die Mission sofort.
race-loss-leads = Wird { $ship } zerstört, führt { $player }.
race-loss-opens = Wird { $ship } zerstört, ist die Führung offen.
race-first-leads = Das erste Schiff an der Raumstation führt.
race-pass-leads = Erreicht { $ship } { $anomaly ->
    [station] die Station
    [derelict] das Wrack
    [asteroids] die Asteroiden
   *[debris] die Trümmer
}, führt { $player }.
race-pass-levels = Erreicht { $ship } { $anomaly ->
    [station] die Station
    [derelict] das Wrack
    [asteroids] die Asteroiden
   *[debris] die Trümmer
}, zieht es gleich.
race-fourth-leads = Erreicht { $ship } die Trümmer, führt { $player } in der letzten Runde.
race-fourth-ends = Erreicht { $ship } die Trümmer, ist das die letzte Runde.

## The objectives

score-objective-fours = Die meisten Schiffe mit vier Markern
score-objective-tokens = Das Schiff mit den meisten Markern
score-objective-elimination = Die gegnerische Flotte zerstört
score-objective-points = Flottenpunkte
score-ruling = Ziel { $objective } entscheidet: { $reason }
score-arithmetic = { $base } − { $surviving } übrige SP{ $floored ->
    [yes] { " " }(nie unter 0)
   *[no] { "" }
} + { $tokens } × { $bonus } für Marker

## Reasons

score-more-fours = { $own ->
    [one] { $own } Schiff
   *[other] { $own } Schiffe
} mit vier Markern gegen { $other }.
score-more-tokens = { $ship } hat { $tokens } Marker, das beste gegnerische Schiff { $other }.
score-only-tokens = { $ship } hat { $tokens } Marker, und der Gegner hat kein Schiff mehr.
score-eliminated = Alle gegnerischen Schiffe sind zerstört.
score-points-decide = Kein Schiff hat einen Marker, also zählen die Flottenpunkte.
score-more-points = Kein Schiff hat einen Marker, und nach Flottenpunkten steht es { $own } zu { $other }.
score-roll-off-decides = Nach Flottenpunkten steht es { $points } zu { $points }, also gibt es ein Stechen.
score-roll-off-tied = Nach Flottenpunkten steht es { $points } zu { $points }, im Stechen { $both } zu { $both }. Würfelt neu.
score-roll-off-won = Nach Flottenpunkten steht es { $points } zu { $points }, nach Battle Stations im Stechen { $own } zu { $other }.
score-as-stored = So wurde die Partie beim Speichern gewertet.

## Reasons for a tie

score-tie-of-fours = Beide Seiten haben { $count ->
    [one] { $count } Schiff
   *[other] { $count } Schiffe
} mit vier Markern
score-tie-of-tokens = Die besten Schiffe beider Seiten haben { $tokens } Marker
score-skill-decides = { $tie }, also zählt der Captain-Skill.
score-higher-skill = { $tie }, und Captain-Skill { $own } schlägt { $other }.
score-initiative-decides = { $tie } und Captain-Skill { $skill }, also zählt die Initiative.
score-has-initiative = { $tie } und Captain-Skill { $exact ->
    [yes] { $skill }
   *[no] { $skill } oder mehr
}, und die Initiative gibt den Ausschlag.

## How it ended

result-by-four-tokens = Ein Schiff hatte vier Marker
result-by-elimination = Eine Flotte wurde zerstört
result-by-time = Die Zeit war um
result-by-card = Von einer Ergebniskarte
result-by-agreement = Am Tisch beendet

## A result card

result-decider = Ziel { $objective }: { $tie ->
    [skill] { $name }, Gleichstand durch Captain-Skill entschieden
    [initiative] { $name }, Gleichstand durch Initiative entschieden
    [dice] { $name }, Gleichstand durch Stechen entschieden
   *[none] { $name }
}
result-text-event = Chronological Chaos: { $event }
result-text-beat = { $winner } schlägt { $loser }
result-text-points = Flottenpunkte: { $red } { $red_points }, { $blue } { $blue_points }
result-text-no-points = Flottenpunkte: nicht eingegeben
