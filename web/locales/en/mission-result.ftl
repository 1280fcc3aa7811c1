## The verdict

result-title = Result
result-wins = { $player } wins
result-unsettled = Not settled yet
result-lacks-sp = The result card shows Fleet Points once both sides' SP are entered.
result-needs-winner = A result card needs a winner first.
result-needs-skills = This rests on Captain Skill. Confirm the Skills first.
result-our-ruling = Our ruling

## The ways on. Three share a phone's width: words of at most 10 letters.

result-story = Story and picture
result-rematch = Rematch
result-rematch-which = These figures changed during the game. Which does each ship start with?
result-rematch-begin = Get ready
result-score-another = Score another
result-not-over = Not over? Play on
result-back-to-ships = Back to the ships
result-play-on = Play on
result-restore-why = Play goes on once both sides have a ship. Which one was marked destroyed by mistake?
result-restore = Restore { $ship }

## What the result asks

result-ask-sp = How many SP survive?
result-ask-sp-how = Enter the SP of each ship below, with all its cards.
result-host-enters = This is entered on the host's phone.
result-ask-skill = Which Captain Skill?
result-ask-confirm = Are these the Skills at the end?
result-confirm = Confirm these Skills
result-skills = Captain Skill at the end
result-skill-down = { $name }: Skill down
result-skill-up = { $name }: Skill up
result-skills-how = Include any admiral's bonus. With no captain, or a disabled one, Skill is 1.
result-skills-ruling = Only each side's best tied captain counts, at the Skill it has at the end.
result-ask-volley = Did the last volley destroy more?
result-died-too = { $ship } died too
result-volley-ruling = Losing the last ship ends the mission at once, but ships of equal Skill still fire back.
result-roll-off = Roll-off
# Battle Stations is a face of the dice.
result-stations = { $player }'s Battle Stations
result-roll-how = One player rolls five attack dice and the other five defense dice. Count only Battle Stations.
result-roll-again = Roll again
result-roll-ruling = Roll real dice, and roll again on a tie.

## Each side's ships and Fleet Points

result-tokens = { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}
result-sum = { $player }'s Fleet Points count what is left of { $enemy }'s fleet:
result-corrections = Resource and corrections
result-resource = { $player }'s resource SP
result-no-resource = None
result-surviving = { $player }'s surviving SP in all
result-surviving-hint = Give the whole figure if cards were lost in other ways, or if it is quicker. It replaces the sum.
result-override = { $sp } was entered as { $player }'s surviving SP in all. It replaces the sum of the ships' SP.
result-use-sum = Use the sum
result-use-sum-of = Use the sum of { $player }'s ships

## The objectives

result-objectives = The objectives
result-objective-passed = no winner
result-objective-decides = decides
result-objective-unreached = not reached
result-objectives-ruling = Go down this list, and stop at the first objective that names a winner.

## The result card

result-card = Result card
result-card-code = Result card code
result-no-points = Not worked out
result-no-proof = A report, not a proof: anyone can write such a card.
result-text = Text
result-copy-text = Copy text
result-to-desk = Enter it at the desk
result-send = Send it as text or a link
result-from-card = The other phone kept score, so only the result is here.
result-did-you-play = Did you play? Tap your side to keep this game.
result-in-record = This game is in your record.
result-wrong-player = I am not { $player }
result-show-opponent = Let your opponent scan this, for their record.
result-show-desk = Show this at the desk. Your opponent can scan it too, for their record.
