## Names on the board

board-anomaly = { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
}
# A universe's short name, after the anomaly that leads into it.
board-universe = { $anomaly ->
    [home] Home
    [station] Station
    [derelict] Derelict
    [asteroids] Asteroids
   *[debris] Debris
}
board-token = Board token
board-mines = Mines

## Who can affect whom. $name and $piece are a ship or a board token.

board-affects = { $name } can affect { $ships }.
board-affects-none = { $name } can affect no ship: no other holds { $tokens }.
# More than five.
board-affects-many = { $name } can affect the { $count } ships that share its column.
# Follows one of the above. $tokens names one or two board tokens, and "it" is the ship.
board-threats = { $tokens } can affect it.
board-many-threats = { $count } kinds of board token can affect it.
board-other-universe = { $piece } holds { $here ->
    [one] { $here } token
   *[other] { $here } tokens
} and { $target } holds { $there }, so they are in different universes.

## Refusals in play

mission-has-begun = The mission has begun already.
mission-has-not-begun = The mission has not begun.
mission-is-over = The mission is over. Play on to change that.
mission-is-reported = The other phone kept score. Correct the game there, and scan its card again.
mission-is-not-over = The mission is not over.
mission-no-ship-left = { $player } has no ship left. Restore one to play on.
mission-fleet-size = A side has 1 to { $most } ships, not { $count }.
mission-doubt-skill = Captain Skill of { $ship }
mission-doubt-cost = SP of { $ship }
ship-passed-already = { $ship } has passed the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
} already. A repeat does nothing.
ship-too-early = Too early: { $ship } needs the { $anomaly ->
    [station] Space Station
    [derelict] Derelict Ship
    [asteroids] Asteroid Field
   *[debris] Debris
} first. Nothing changes.
ship-cannot-skip = A ship cannot skip an anomaly.
ship-earns-one-by-one = In play, a ship earns its tokens one by one.
ship-has-no-token = { $ship } has no token.
ship-is-destroyed = { $ship } is destroyed.
ship-is-not-destroyed = { $ship } is not destroyed.
ship-is-last = { $ship } is its side's last ship. If it was shot down, choose Destroy on its sheet.
score-skill-at-the-end = Skill is confirmed at the end.
score-no-roll-off = The dice settle only a finished mission with level Fleet Points.
score-takes-only-the-end = A quick score takes only the final position.

## Refusals of a file, a link or a program

ship-unknown = Side { $side } has no ship { $ship }.
board-no-such-token = No board token has the id { $id }.
board-is-full = The board holds at most { $most } tokens.
mission-too-many-mines = A game holds at most { $most } mine cards a side.
mission-too-many-cards = A game holds at most { $most } cards a side.
result-too-large = A game holds at most { $most } bytes of result.
score-no-sides = The position has no `sides`.
# The quoted words are the link's own, and stay in English.
mission-link-no-limit = It is “none”, but the link also gives an end time.
mission-link-verdict = It is “legal”, “illegal” or “ask”, not { $given }.
mission-link-ship = It is a name, or “name,Skill,SP”, not { $given }.
mission-link-mine = It is a ship's number and a card, not { $given }.
result-not-a-card = This is no result card's link: it has no “{ $key }”. Use the card's code, or Copy link.

## What a number is, as the subject of text-out-of-range

mission-a-side = A side
mission-an-anomaly = An anomaly
mission-a-round = A round
mission-a-token-count = A token count
mission-a-time-limit = The time limit in minutes
ship-skill = Captain Skill
ship-sp = SP
ship-a-number = A ship's number
score-an-objective = An objective
score-a-total = A Fleet Point score
score-a-roll = A count of Battle Stations

## Settings

mission-no-limit = No time limit
mission-limit = { $minutes }-minute time limit
mission-base = Fleet Points are { $base } less the enemy's surviving SP, plus { $bonus } for each token
mission-destroyed-tokens = { $counted ->
    [yes] Destroyed ships' tokens count
   *[no] Destroyed ships' tokens do not count
}
mission-zero = { $tied ->
    [yes] If no ship has a token, Captain Skill and Initiative decide
   *[no] If no ship has a token and both fleets survive, Fleet Points decide
}
mission-bump = { $answer ->
    [yes] Organiser's ruling: ships in different universes bump
    [no] Organiser's ruling: ships in different universes do not bump
   *[open] Bumping across universes: ask the organiser
}
mission-keep-locks = { $answer ->
    [yes] Organiser's ruling: a target lock stays when the two ships are no longer in one universe
    [no] Organiser's ruling: a target lock is removed when the two ships are no longer in one universe
   *[open] Existing target locks across universes: ask the organiser
}
mission-obstacles = { $answer ->
    [yes] Organiser's ruling: anomalies are obstacles
    [no] Organiser's ruling: anomalies are not obstacles
   *[open] Anomalies as obstacles: ask the organiser
}
# The same in one short line, with " · " between them.
mission-short-limit = { $minutes } min
mission-short-base = Fleet Points out of { $base }
mission-short-destroyed = destroyed ships count
mission-short-zero = with no tokens, Skill decides

## The rules on a table card

mission-brief-order = Touch the anomalies in order: { $anomalies }. Each gives a ship one token.
mission-brief-reach = A ship or a mine affects only ships with the same number of tokens.
mission-brief-end = Play ends when a ship holds four at the end of a round, when a fleet is destroyed, or on time.
mission-brief-winner = Most ships with four tokens wins; then the ship with the most tokens; then destroying the enemy; then Fleet Points.
mission-brief-bonus = Win or lose, each token on your ships adds { $bonus } Fleet Points.
