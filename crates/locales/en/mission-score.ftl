## The race, above the board. Who leads and what would change it share two lines on a phone, so each is short.

race-leads = { $player } leads.
race-skill-would-decide = Captain Skill would decide.
race-initiative-would-decide = Initiative would decide.

## What would change it

race-settled = No one ship can change that.
race-loss-wins = If { $ship } is destroyed, { $player } wins at once.
race-loss-ends = If { $ship } is destroyed, the mission ends at once.
race-loss-leads = If { $ship } is destroyed, { $player } leads.
race-loss-opens = If { $ship } is destroyed, the lead is open.
race-first-leads = The first ship to the Space Station takes the lead.
race-pass-leads = If { $ship } reaches the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
}, { $player } leads.
race-pass-levels = If { $ship } reaches the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
}, it draws level.
race-fourth-leads = If { $ship } reaches the Debris, { $player } leads in the last round.
race-fourth-ends = If { $ship } reaches the Debris, that round is the last.

## The objectives

score-objective-fours = Most ships with four tokens
score-objective-tokens = The ship with the most tokens
score-objective-elimination = The enemy fleet destroyed
score-objective-points = Fleet Points
score-ruling = Objective { $objective } decides: { $reason }
# $surviving is a number or "?". $floored says that it is more than $base.
score-arithmetic = { $base } − { $surviving } surviving SP{ $floored ->
    [yes] { " " }(never below 0)
   *[no] { "" }
} + { $tokens } × { $bonus } for tokens

## Reasons. Each follows a colon, as in "Blue wins:". $own is the winner's figure, and $other the loser's.

score-more-fours = { $own ->
    [one] { $own } ship
   *[other] { $own } ships
} with four tokens against { $other }.
score-more-tokens = { $ship } holds { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}, and the best enemy ship holds { $other }.
score-only-tokens = { $ship } holds { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}, and no enemy ship is left.
score-eliminated = every enemy ship is destroyed.
score-points-decide = no ship holds a token, so Fleet Points decide.
score-more-points = no ship holds a token, and { $own } Fleet Points beat { $other }.
score-roll-off-decides = Fleet Points are level at { $points }, so a roll-off decides.
score-roll-off-tied = Fleet Points are level at { $points }, and the roll-off tied at { $both }. Roll again.
score-roll-off-won = Fleet Points are level at { $points }, and { $own } Battle Stations beat { $other } in the roll-off.
score-as-stored = that is how it was scored when it was saved.

## Reasons for a tie. $tie is one of the first two: a whole clause, with no full stop.

score-tie-of-fours = each side has { $count ->
    [one] { $count } ship
   *[other] { $count } ships
} with four tokens
score-tie-of-tokens = both best ships hold { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}
score-skill-decides = { $tie }, so Captain Skill decides.
score-higher-skill = { $tie }, and Captain Skill { $own } beats { $other }.
score-initiative-decides = { $tie }, Captain Skill is level at { $skill }, so Initiative decides.
# Not $exact: one of the winner's captains has no Skill entered, and it may be higher.
score-has-initiative = { $tie }, Captain Skill is level at { $exact ->
    [yes] { $skill }
   *[no] { $skill } or better
}, and Initiative breaks the tie.

## How it ended

result-by-four-tokens = A ship held four tokens
result-by-elimination = A fleet was destroyed
result-by-time = Time was called
result-by-card = From a result card
result-by-agreement = Ended by the players

## A result card

# $name is the objective's.
result-decider = Objective { $objective }: { $tie ->
    [skill] { $name }, tied and settled by Captain Skill
    [initiative] { $name }, tied and settled by Initiative
    [dice] { $name }, tied and settled by a roll-off
   *[none] { $name }
}
result-text-event = Chronological Chaos: { $event }
result-text-beat = { $winner } beat { $loser }
result-text-points = Fleet Points: { $red } { $red_points }, { $blue } { $blue_points }
result-text-no-points = Fleet Points: not entered
