## The race, above the board

race-leads = { $player } mène.
race-skill-would-decide = Le Talent du capitaine déciderait.
race-initiative-would-decide = L’Initiative déciderait.

## What would change it

race-settled = Aucun vaisseau ne peut changer cela seul.
race-loss-wins = Si { $ship } tombe, { $player } gagne aussitôt.
race-loss-ends = Si { $ship } tombe, la mission s’arrête aussitôt.
race-loss-leads = Si { $ship } tombe, { $player } mène.
race-loss-opens = Si { $ship } tombe, rien n’est joué.
race-first-leads = Le premier vaisseau à la Station prend la tête.
race-pass-leads = Si { $ship } atteint { $anomaly ->
    [station] la Station
    [derelict] l’Épave
    [asteroids] les Astéroïdes
   *[debris] les Débris
}, { $player } mène.
race-pass-levels = Si { $ship } atteint { $anomaly ->
    [station] la Station
    [derelict] l’Épave
    [asteroids] les Astéroïdes
   *[debris] les Débris
}, il égalise.
race-fourth-leads = Si { $ship } atteint les Débris, { $player } mène au dernier tour.
race-fourth-ends = Si { $ship } atteint les Débris, ce tour est le dernier.

## The objectives

score-objective-fours = Le plus de vaisseaux à quatre jetons
score-objective-tokens = Le vaisseau qui a le plus de jetons
score-objective-elimination = La flotte ennemie détruite
score-objective-points = Points de flotte
score-ruling = L’objectif { $objective } décide : { $reason }
score-arithmetic = { $base } − { $surviving } SP survivants{ $floored ->
    [yes] { " " }(jamais sous 0)
   *[no] { "" }
} + { $tokens } × { $bonus } pour les jetons

## Reasons

score-more-fours = { $own ->
    [one] { $own } vaisseau
   *[other] { $own } vaisseaux
} à quatre jetons contre { $other }.
score-more-tokens = { $ship } a { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}, et le meilleur vaisseau ennemi en a { $other }.
score-only-tokens = { $ship } a { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}, et il ne reste aucun vaisseau ennemi.
score-eliminated = tous les vaisseaux ennemis sont détruits.
score-points-decide = aucun vaisseau n’a de jeton, donc les points de flotte tranchent.
score-more-points = aucun vaisseau n’a de jeton, et les points de flotte sont de { $own } contre { $other }.
score-roll-off-decides = égalité à { $points } en points de flotte, donc les dés départagent.
score-roll-off-tied = égalité à { $points } en points de flotte, puis à { $both } aux dés. Relancez.
score-roll-off-won = égalité à { $points } en points de flotte, puis { $own } contre { $other } en faces Battle Stations.
score-as-stored = c’est le résultat qui a été sauvegardé.

## Reasons for a tie

score-tie-of-fours = chaque camp a { $count ->
    [one] { $count } vaisseau
   *[other] { $count } vaisseaux
} à quatre jetons
score-tie-of-tokens = les deux meilleurs vaisseaux ont { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}
score-skill-decides = { $tie }, donc le Talent du capitaine tranche.
score-higher-skill = { $tie }, et le Talent { $own } bat le Talent { $other }.
score-initiative-decides = { $tie } et un Talent de { $skill }, donc l’Initiative tranche.
score-has-initiative = { $tie } et un Talent de { $exact ->
    [yes] { $skill }
   *[no] { $skill } ou plus
}, et l’Initiative départage.

## How it ended

result-by-four-tokens = Un vaisseau avait quatre jetons
result-by-elimination = Une flotte a été détruite
result-by-time = Le temps était écoulé
result-by-card = D’après une fiche de résultat
result-by-agreement = Arrêtée par les joueurs

## A result card

result-decider = Objectif { $objective } : { $tie ->
    [skill] { $name }, égalité départagée au Talent
    [initiative] { $name }, égalité départagée à l’Initiative
    [dice] { $name }, égalité départagée aux dés
   *[none] { $name }
}
result-text-event = Chronological Chaos : { $event }
result-text-beat = { $winner } a battu { $loser }
result-text-points = Points de flotte : { $red } { $red_points }, { $blue } { $blue_points }
result-text-no-points = Points de flotte : non saisis
