# An event on its players' phones.
room-title = The event
room-code = Players' phones
room-scan = Scan once for the whole evening
room-scan-more = Check in from your seat. Your phone then shows each round's table.
room-play-here = Play on this device
room-close-why = If the code has reached the wrong people, end it and make another. Everyone then scans again.
room-phones = Phones in touch: { $count } of { $all }
room-needs-you = The organiser is needed
room-to-desk = To the desk
room-by-cards = No phone: by result card
room-not-begun = Not begun
room-setting-up = Setting up
room-scoring = Scoring
room-level = Round { $round } · level
room-leads = Round { $round } · { $name } leads
room-waits-for = Waiting for { $name } to confirm
room-calls = Table { $table } calls a judge, since { $time }
room-answer = Answer
room-asks-seat = Another phone asks to be { $name }
room-give-seat = Give it the seat
room-turn-away = Turn it away
room-reported = Table { $table } reports a result
room-disputed = Table { $table } reports two different results
room-says = { $name } says:
room-won-by = { $name } won, { $won } to { $lost }
room-won = { $name } won, with no Fleet Points given
room-count = Count this
room-count-named = Count this: { $name }'s result
room-by-hand = Enter it by hand
room-finding = Finding the desk…
room-check-in = Check in
room-needs-name = Type your name first.
room-seat-asked = { $name } is here already. If that is you, ask the organiser to give this phone your seat. If not, add to your name and check in again.
room-checked-in = You are checked in.
room-away = You are not being paired. Tell the organiser if you are back.
room-final-without = The final goes on without you. Thank you for playing.
room-table-comes = Your next table will show here.
room-send-fleet = Send my fleet again
room-as-screen = Use as the big screen
room-leave = Stop following this event
room-terms = Settings and rulings
room-go = Play at table { $table }
room-join-theirs = Join your opponent's game
room-your-table = Round { $round }: table { $table }, against { $name }
room-show = Show
room-call-judge = Call a judge
room-take-back-call = Cancel the call
room-judge-called = A judge has been called.
room-call-unsent = Your call has not reached the desk yet.
room-to-event = Back to the event
room-result-sent = The desk has your result. It counts once { $name } or the organiser confirms it.
room-result-unsent = Your result has not reached the desk yet. It is sent as soon as there is a signal, or you can show your game's result card.
room-counted =
    { $won ->
        [yes] Counted: you won, with { $points } Fleet Points.
       *[no] Counted: you lost, with { $points } Fleet Points.
    }
