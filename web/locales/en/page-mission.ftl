## The mission's rules. A translation must keep every figure and condition.

page-mission-lead = A two-player scenario for Star Trek: Attack Wing (WizKids, 2017).
page-mission-aim = Race your ships across four anomalies, in order. Each one gives a ship a token and shifts it into another universe. Get more ships to four tokens than your opponent.
page-to-setup = Set-up and build restrictions

## Anomalies

page-anomalies = Fly in this order
# Other languages give these four in English too, in brackets.
page-space-station = Space Station
page-derelict-ship = Derelict Ship
page-asteroid-field = Asteroid Field
page-debris = Debris
page-own-order = Each ship works through this order for itself.
page-touching = A ship that touches its next anomaly earns <strong>one mission token</strong> on the spot. A graze is enough, even by the maneuver template alone.
page-too-early = Touching one too early, or again, does nothing.
page-early-spoils-nothing = An early touch does not spoil the proper one later.
page-two-in-one-move = If one move touches two, take them in the order of the path. Both may score.

## Universes

page-universes = Fight in your universe
page-tokens-are-universe = A ship's number of tokens, 0 to 4, is its universe. It can affect <strong>only ships that hold the same number</strong>.
page-friends-too = Friendly ships are cut off in the same way.
page-mines = Mines and other tokens that an effect leaves on the board take the number that their ship held then, even 0. They affect only ships with that number.
page-mines-keep = They keep that number when their ship moves on or is destroyed.
page-stand-ins = The 24 tokens are what comes in the box, and mines draw on them too. If you run out, use stand-ins.
page-left-open = The scenario does not cover bumping across universes, target locks that already exist, or whether anomalies are obstacles. Your event's settings show the organiser's answers. Where they show none, ask your organiser.

## The end

page-the-end = The end
page-ends-when = The mission ends if a ship holds <strong>four tokens as a round ends</strong>, if a player has no ships left, or at the time limit.
page-fourth-mid-round = A fourth token in mid-round ends nothing yet. Other ships can catch up, and that ship can still be destroyed.
page-last-ship = Losing the last ship ends it without finishing the round. Ships of equal Skill fire at the same time, so the other fleet can go down too.
page-time-limit = The time limit. None is printed. The app offers 60 minutes, any other, or none.
page-time-called = When time is called, finish the round.

## Who wins

page-who-wins = Who wins
page-objective-four-tokens = <strong>The side with more four-token ships.</strong> If the number is equal, the best Captain Skill among those ships, and then Initiative.
page-objective-most-tokens = <strong>The side whose best ship holds the most tokens.</strong> If both sides have such a ship, the best Captain Skill among those ships, and then Initiative. Having several at that count is no help.
page-objective-destroyed = <strong>The side that destroyed the whole enemy fleet.</strong>
page-objective-fleet-points = <strong>The side with more Fleet Points.</strong> If they are level, roll five attack dice against five defense dice, and count only Battle Stations.
page-objectives-rank = Go down this list, and stop at the first objective that names a winner.
page-tie-needs-one = A tie on objective 1 needs at least one four-token ship a side.
page-best-captain = Only each side's best tied captain counts, at the Skill it has at the end.
page-both-destroyed = If both fleets are destroyed, objective 3 names nobody.
page-real-dice = Roll real dice, and roll again on a tie.
page-skill-changes = A ship whose captain is missing or disabled has Skill 1. An admiral adds to Skill, and a Borg captain's is its Drone Tokens.
page-destroyed-tokens = Tokens on destroyed ships count for nothing, unless you choose to count them for the end, the objectives and the bonus.
page-tied-at-zero = If no ship that counts has a token, most tokens decides nothing and the next objective does. You may instead treat the ships as tied at zero.

## Fleet Points

page-fleet-points = Fleet Points
page-base-minus = Take a base figure, and subtract the squadron points (SP) left in the enemy fleet. Stop at 0.
page-base-setting = The base is 130 unless you change it. The 2016 sheet prints 120, but events have used 130.
page-what-survives = A surviving ship counts with every card, even one discarded for its own ability. A resource lasts as long as its fleet, or as long as the card that it is assigned to.
page-token-bonus = Winner and loser both add <strong>10 for each mission token</strong> on their ships. Tokens on mines add nothing.
page-bonus-first = Add that bonus before comparing for objective 4.
page-bye = A bye is a win with 60 Fleet Points. Players rank by Battle Points if the event uses them, then wins, then Fleet Points.
page-tie-breaks = Ours, not official: two players who are still level rank by the game between them. Then their opponents' total wins decide, and then a roll-off.
page-final = Ours, not official: the top 2, 4 or 8 may play a knock-out final, with the best seed against the lowest. It ranks them above the rest.

## Mistakes. These are no rules, and the bold words must match the app's screens.

page-mistakes = If you tapped something by mistake
page-mistakes-undo = <strong>Undo</strong> takes back the last thing. These mend an older mistake, and leave everything after it alone.
page-mistakes-ship = For a token, or a ship marked destroyed, tap the ship's name. For a mine, tap the mine's name.
page-mistakes-clock = For the round or for added time, tap the clock.
page-mistakes-ended = If the mission ended too soon, tap <strong>Not over? Play on</strong> under the result. The clock has kept running.

## The set-up's diagram

page-diagram = The Space Station is at the centre. The other three anomalies lie beyond range 2 of every edge and of each other.
# These two run along the mat: at most 36 letters.
page-diagram-edges = Beyond range 2 of every edge
page-diagram-apart = Beyond range 2 of each other
# These four have at most 10 letters.
page-diagram-station = Station
page-diagram-derelict = Derelict
page-diagram-asteroids = Asteroids
page-diagram-debris = Debris
page-diagram-caption = One possible layout, not to scale. A new mission has these steps as a checklist.

## The set-up

page-steps = Step by step
page-components = You need the 24 mission tokens and the five objective tokens: two Space Stations, an Asteroid Field, Debris and a Derelict Ship.
page-step-centre = Put one Space Station at the centre, face up.
page-step-deal = Shuffle the other four face down, and deal two each. Do not look.
page-step-place = Take turns to place them face down, starting with the player who has Initiative. Keep each beyond range 2 of the edges and of other tokens.
page-step-reveal = Turn them over, and remove the Space Station among them. The central one stays, so four tokens are left.
page-step-deploy = Deploy your ships as in any two-player game.
page-initiative = You say who has Initiative. The game's rule for it changed in 2017, so the app does not work it out.

## Build restrictions

page-restrictions = Build restrictions
page-most-sp = <strong>130 SP</strong> at most.
page-no-oversized = No ship on an oversized base.
page-no-leaving = No upgrade that takes a ship off the play area, such as Warp Jump.
page-no-steering = No upgrade that changes an enemy's maneuver, such as Lure, Thought Maker or Faked Messages.
page-suggested-format = The suggested format is 3 ships or more, 1 resource at most, and at most 50 SP a ship with all its cards. A ship that itself costs 43 or more may instead take up to 8 SP of upgrades, plus a captain and an admiral. These are warnings, unless your event enforces them.
page-check-fleet = Check a fleet
