## The play screen

# On a small button: two lines of at most 9 letters.
mission-end-round = End round
mission-end = End mission
score-fleet-points = Fleet Points
score-fleet-points-short = FP
score-quick = Quick score
score-quick-how = Tap the tokens that each ship held at the end. If a ship was destroyed, tap its name.
score-quick-finish = Score

## The board

board-round = Round { $round }
# A column's head: 44 px, which is about 8 letters. The rules' board-universe is the same in full.
board-column = { $anomaly ->
    [home] Home
    [station] Station
    [derelict] Derelict
    [asteroids] Asteroid
   *[debris] Debris
}
ship-destroyed = Destroyed
# These three name cells for screen readers.
board-passes = { $name } passes the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
}
board-holds = { $name } holds { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}. Show what it can affect
board-ends-with = { $name } ends with { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}

## The remark over the board. It has three lines of about 45 letters.

board-first-tip = Tap + when a ship's base or template touches its next anomaly.
board-tip = Only ships in one column affect each other. Tap a name to drop mines or destroy it.
board-supply-over = The { $supply } tokens have run out: you need { $over } more. Use stand-ins.
# $reach is one or two sentences on what the chosen piece can affect.
board-reach-and-repeat = { $reach } Passing the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
} again does nothing.
board-reach-in-last-round = The mission ends with this round. { $reach }
mission-last-by-tokens = { $ship } holds four tokens: the mission ends with this round.
mission-last-by-time = Time is called: the mission ends with this round.
mission-clock-waits = The event's clock starts in { $minutes } min. You can play already.

## The order of play

# Three tabs: at most 10 letters each.
board-moves = Moves
board-fires = Fires
board-tokens = Tokens
board-order-enter = Enter the Skills
board-order-tied = tied
board-order-tied-initiative = tied, has Initiative
# Under a ship that fires.
board-targets = can fire at { $names }
board-target-count = can fire at { $count } ships
board-no-target = no enemy in its universe
ship-skills = Captain Skill
ship-skill-of = Captain Skill of { $ship }
ship-skills-how = Include any admiral's bonus. With no captain, or a disabled one, Skill is 1. A change takes effect with the next phase.
ship-skills-order = At equal Skill, Initiative fires first, and a ship destroyed at its own Skill still fires back. We could not confirm who moves first, so those ships show as tied. Range and arcs are yours to judge.

## The race's sheet

race-title = The race
race-winner-now = If time were called now, { $player } wins: { $reason }
race-open-now = If time were called now: { $reason }
# $total is a number or "?".
race-points = { $player }: { $total } Fleet Points
race-set-skill = Set Captain Skill
race-enter-sp = Enter the ships' SP
race-ruling = Our ruling: the objectives rank in their printed order. Most ships with four tokens wins, then the ship with the most tokens, then destroying the enemy, then Fleet Points.

## A ship's sheet

ship-captain = Captain
# $name is a card, such as "Cloaked Mines".
ship-drop = Drop { $name }
ship-drop-mines = Drop Mines
ship-drop-other = Drop another token
ship-drop-it = Drop it
ship-destroy = Destroy
ship-restore = Restore
ship-captain-disabled = Captain disabled
ship-captain-back = Captain is back: Skill { $skill }
ship-drone-spent = Drone spent
ship-edit = Change its name or SP
ship-take-back = Take back a token given by mistake
ship-taken-back = Token taken back
ship-now-holds = { $ship } now holds { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}.

## Board tokens. $name is a token's name, and $universe the head of a column.

board-stranded = { $ship } dropped { $name } while it held that token, so it is still in the { $universe } column.
board-move-stranded = Move { $name } to { $universe }
board-leave = Leave the board as it is
board-token-ruling = Our ruling: it stays in the universe where it was dropped, even when its ship moves on or dies.
board-token-remove = Remove from the board
board-token-move = In the wrong universe? Move it to

## The clock

mission-clock = Mission clock
# Read out before the time.
mission-clock-button = Clock
mission-clock-none = No limit
mission-clock-pause = Pause
mission-clock-resume = Resume
mission-clock-take-back = Take back the { $minutes } min added
mission-clock-nothing-added = Take back added time
mission-clock-change = Change the time limit
mission-clock-ruling = Our ruling: when time is called, finish the round in progress. Counting rounds is optional.

## The menu

mission-settings = Settings
mission-settings-logged = Every change goes in the log.
mission-checklist = Set-up checklist
mission-finish = Finish now
mission-correct-round = Correct the round
mission-round-back = One round back
mission-round-on = One round on
mission-round-limit = There is no round that way.
mission-round-hint = Only the number changes. Tokens, mines and the clock stay as they are.
