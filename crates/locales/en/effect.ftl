### What a crisis leaves behind. These are game rules: keep every figure, timing and condition.

## Each effect's title and rule

effect-picks = Picked sites are inactive
effect-picks-rule = The picked structure or production site is inactive for { $houses }.
effect-structures = Structures down
effect-structures-rule = Every player-built structure is inactive, as are routes, Waylines and movement that relies on structures.
effect-no-yield = Lost production
effect-no-yield-rule = For that step only, one picked production site yields nothing for { $houses }.
effect-surcharge = Accords cost more
effect-surcharge-rule =
    Only the proposer pays: 1 more Influence for every new Accord. { $surcharges ->
        [one] Active Accords stay.
       *[other] Active Accords stay. These costs add up: { $surcharges } in all.
    }
effect-ban = No new Accords
effect-ban-rule = No new Accord can be formed. Normal trade and diplomacy give no passive Influence.
effect-war = Open War
effect-war-rule =
    In each House Turn, the first attack that hits gains +1 weapon damage before Armor; a miss does not use it up. { $wars ->
        [one] Any character Downed in Open War starts with Med Flag 2.
       *[other] Any character Downed in Open War starts with Med Flag 2. Open War does not stack.
    }
effect-breach = Breach, radius { $radius }
effect-insight = Insight { $insight }
effect-breach-rule =
    Inside, special movement, Reveal and Relic activation need Insight { $insight }, or are cancelled. An adjacent character seals with a Command and Insight { $insight }. { $severe ->
        [yes] Any failed check costs 1 wound.
       *[no] Failure costs no wound.
    }
# $site is the table's own note of what the House picked.
effect-pick-of = { $house }: { $site }

## When it ends

effect-until-this-cycle = Until the end of this cycle
effect-until-next-cycle = Until the end of the next cycle
effect-during-next-cycle = Starts with the next cycle, and ends with it
effect-until-turn = Until that House's next turn begins
effect-at-production = Pick in the next Production step
effect-until-sealed = Until sealed: { $passed } of { $needed }

## Correcting how far it has run

# A button for each House follows.
effect-still-holds-for = { $title }: still holds for
effect-no-seal = No seal passed
effect-one-seal = One seal passed
# Of a Breach.
effect-closed = Closed
effect-over = Over

## Refusals

effect-none-waits-on-cycle = No effect waits on the end of a cycle.
effect-none-waits-on-production = No effect waits on a Production step.
effect-none-waits-on-turn = No effect waits on that House's turn.
effect-no-open-breach = Council { $council } left no open Breach.
effect-not-of-outcome = { $outcome } leaves no such effect.
effect-too-many = A game holds at most { $most } effects.
# Begins the sentence that gives its range.
effect-number-cycles = An effect's count of cycles
cycle-ask-after-council = The last council met between two cycles. Which cycle has ended?
cycle-the-councils = The one before the council: nobody has played since
cycle-the-next = The next one: every House has played since
cycle-ask-at-council = A cycle's end is counted already. Has every House played since then?
cycle-same-end = No, this is that same end
cycle-new-end = Yes, another cycle has ended
cycle-ask-before-turn = It is { $house }'s turn. Has a new cycle begun?
cycle-same-cycle = No, it is still the same cycle
cycle-new-cycle = Yes, the last one has ended
