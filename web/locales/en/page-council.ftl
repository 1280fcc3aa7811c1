# Every figure, timing and condition here is a rule of the game. Names that are printed on its pieces stay in English.
page-council-lead = One part of a game of rival Houses.
page-council-aim = When Chaos reaches 6, play stops and a crisis looms. The Houses have two minutes to give points. Together they reach the threshold and contain it, or it strikes them all in full.

## The Chaos track

page-council-track = The Chaos track
page-council-track-runs = The track runs from 0 to 6. Destroying a site makes Chaos. Ordinary combat does not, unless a rule says so.
page-council-track-starts = It starts at 0, and a destroyed site adds 1. You can enter another start, and add or remove Chaos for other rules.
page-council-break = At 6, play stops that instant. Flip the two-minute hourglass, activate the Distortion marker, and read the sector from the compass.
page-council-sand-runs = The sand is already running while you read it.
page-council-crisis = The sector's Severe crisis happens unless the Houses contain it.
page-council-reset = Either way, Chaos then goes back to 3. Chaos that came about meanwhile waits, and is added after that, and if it reaches 6 another council starts at once.
page-council-afresh = That council has a full hourglass, its own compass reading, and room for 4 new points from each House.
page-council-overflow = Chaos beyond the point that reached 6 waits in the same way, unless you choose to drop it.

## The council

page-council-council = The council
page-council-threshold = The Houses contain the crisis if their points reach the threshold. Take that number from your rulebook or event, since the printed rules that we have do not give it.
page-council-houses = From 2 to 8 Houses, in turn order.
page-council-voluntary = Giving is voluntary. Advice and encouragement are worth no points.
page-council-cap = A House can give 4 points in all, and only 1 of them from position.
page-council-cap-whole = A pledge that would take a House past 4 is refused whole, so a House at 3 cannot add a Clue. No card lifts these limits.
page-council-worth = Everything that counts is worth 1, except a Clue, which is worth 2. Only the sector's own list counts.
page-council-card = A discarded card of the right category is worth 1, unless its text has a crisis effect of its own.
page-council-special-card = For such a special card, enter its points, from 0 to 4.
page-council-several = A House may give several cards, or several Favors.
page-council-spent = What is paid is spent, and a surrendered Favor is removed.
page-council-spent-anyway = That is so even if containment fails.
page-council-closing = Reaching the threshold does not close the council, though you may close it early. When the sand runs out you review the list, fix mistakes, enter what was said in time, and then resolve.
page-council-reward = If the crisis is contained, each House that gave a point or more takes 1 Momentum or 1 Influence. If not, nobody does.
page-council-no-reign = A council gives nobody Reign on the spot, and wins nobody the Crown. Having contributed can matter to other rules, so the app keeps who gave what.

## Every sector's headings

page-council-pay = Pay
page-council-position = Position
page-council-cards = Cards
page-council-contained = Contained
page-council-severe = Severe

## Forge

page-council-forge = Forge: infrastructure
page-council-forge-pay = Order, Material
page-council-forge-position = At a structure or production site that you control
page-council-forge-cards = Infrastructure
page-council-forge-contained = Each House picks a structure or production site that it controls. It is inactive until that House's next turn begins.
page-council-forge-severe = All player-built structures are inactive to the end of the next cycle. Routes, Waylines and movement that relies on structures are inactive too. During the next Production step, each House picks a production site that it controls, which yields nothing in that step.
page-council-forge-reading = The routes come back with the structures. A House with nothing to pick skips the pick.

## Accord

page-council-accord = Accord: political, economic
page-council-accord-pay = Influence, Luxury, or forgiving a Favor that is owed to you
page-council-accord-position = At an Accord Hall, or adjacent to another Champion
page-council-accord-cards = Diplomacy, Commerce
page-council-accord-contained = Accords in force stay. To the end of the next cycle, the proposer of each new one pays 1 more Influence.
# "Breach" is here the breaking of an Accord, and stays in English.
page-council-accord-severe = All Accords end, with no Breach or Uphold rewards, and unresolved commitments return to their owners. During the next cycle none can be formed, and normal trade and diplomacy give no passive Influence.
page-council-accord-setting = You can have that ban start at once.
page-council-accord-reading = The extra costs from several councils add up.

## Conflict

page-council-conflict = Conflict: military, encounter
page-council-conflict-pay = Order, Provision, Momentum
page-council-conflict-position = Near an enemy, a Downed ally, a contested site or an active hazard
page-council-conflict-cards = Conflict
page-council-conflict-contained = Each House may move one standing character up to 2 coordinates, with no attack, reaction, claim or interaction.
page-council-conflict-severe = Open War, to the end of the next cycle. The first attack that succeeds in each House Turn does 1 more weapon damage, before Armor. Anyone Downed in Open War starts with Med Flag 2.
page-council-conflict-reading = Two Open Wars do not stack.

## Veil

page-council-veil = Veil: magic, relics, secrets
page-council-veil-pay = Influence, Luxury, Clue (2 points)
page-council-veil-position = At a Veiled, Resonance or Discovery site
page-council-veil-cards = Discovery, Relic
page-council-veil-contained = A Breach of radius 1 opens at the centre. Inside, special movement, Reveal and Relic activation need Insight 11, and failure only cancels the action. An adjacent character seals it with a Command and Insight 11.
page-council-veil-severe = The Breach has radius 3, all its checks are Insight 13, and it takes two seals. Each failed check, a seal's too, costs 1 wound.
page-council-veil-reading = Different characters' seals add up, and a failure does not undo them. A second Breach is tracked apart from the first.
page-council-two-breaches = This Breach has nothing to do with the Breach of an Accord.

## How long effects last

page-council-effects = How long effects last
page-council-effects-on-all = They fall on every House, whether it gave or not.
page-council-cycle = A cycle is one turn for each House. A crisis between two cycles belongs to the one that just ended. The app assumes mid-cycle unless you tell it otherwise, and asks where it cannot know.
page-council-overlap = Effects that overlap each keep their own end.
page-council-you-judge = You judge what is near or adjacent, and roll your own checks. The app records the results.

## Mistakes, with the names of the buttons that mend them

page-council-mistakes = If you tapped something by mistake
page-council-mend = Undo takes back the last thing. These mend an older slip, and leave everything after it alone.
page-council-mend-pledge = Until a council is over, tap Correct a pledge to go back to its review.
page-council-mend-council = For an earlier council's sector, pledges or rewards, open Correct a council in the menu.
page-council-mend-effect = For a cycle, turn, Production step or seal, tap the effect. If it has gone, open Correct a council in the menu.
page-council-mend-site = For a site that was not destroyed, tap −1. During a council, open Miscounted Chaos in the menu.
page-council-mend-finish = If you finished the game too soon, tap Play on.
