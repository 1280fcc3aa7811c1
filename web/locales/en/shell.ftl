## Home

home-council-of = The Houses' council
home-play = Play
home-continue = Continue
home-last-game = Last game
home-update = A new version is ready. Update now
home-more = More
home-joined =
    { $slot ->
        [desk] Back to your event
        [council] Back to your council table
       *[other] Back to the mission that you joined
    }
home-run-event = Run an event
home-forget-event = Take this event off Home
home-your-event = Your event
home-purpose = Tokens, clocks and rulings for your table.
home-quick-score = Score a finished game
home-fleets = My fleet
home-about = Rules and install
home-scan = Scan
home-unofficial = An unofficial aid, with no tie to either game's publisher.
home-install = Install on this device
home-no-page = There is no page at “{ $address }”. Your games are as you left them.
shell-language = Language
shell-language-needs-signal = That language is not on this device yet, and needs a signal.

## While a game loads

shell-mission-brief = Fly across the anomalies in this order. Only ships with equal tokens can affect each other.
shell-station = Space Station
shell-derelict = Derelict Ship
shell-asteroids = Asteroid Field
shell-debris = Debris
shell-council-brief = When Chaos reaches 6, the Houses have two minutes to contain the crisis. Each can give up to 4 points.
shell-council-meanwhile = Look up the containment threshold in your rulebook while this loads.
shell-loading = Loading…
shell-early-tap = Your game opens as soon as it has loaded.
shell-stop-waiting = Stop waiting

## With no signal

shell-offline-checking = Checking offline use…
shell-offline-downloading = Getting ready for offline use…
shell-offline-ready = Offline ready
shell-offline-games = Both games work offline. The rest will follow
shell-offline-stalled = Not offline-ready yet: it will finish when the signal allows
shell-offline-insecure = Not offline-ready: that needs an https address
shell-offline-forbidden = Not offline-ready: this browser does not allow it here
shell-offline-use = Offline use
shell-keep-open = Not offline-ready, so keep this page open.
shell-hide-warning = Hide this warning
shell-others-need-signal = Other screens need a signal.
shell-game-needs-signal = The game itself has yet to load, and needs a signal.
shell-can-finish = You can finish the game.
shell-can-play = You can play the game.
# $parts lists Rules, History and the four messages below.
shell-parts-need-signal = A signal is needed for { $parts }.
shell-trip-hand-over = Hand over
shell-trip-story = the story
shell-trip-corrections = Correct a council
shell-trip-chronicle = the chronicle
shell-waiting = Waiting for a signal
shell-waiting-cause = This part of the app is not on this device yet. It will open by itself when the signal returns.
shell-waiting-advice = A game in play goes on without it, right to its result. Keep this page open, and do not reload it.
shell-go-back = Go back

## Clocks on other screens

shell-clocks = Running clocks
shell-clock-mission = Mission
shell-clock-council = Council
# Digits follow these two.
shell-clock-starts = The round starts in
shell-clock-desk = Battle Round ends in
shell-round-starts = The round starts.
shell-sound = Sound
shell-silent = Tap anywhere to turn the alarm's sound on

## Storage and crashes

shell-storage-full = Storage is full.
shell-storage-blocked = Storage is blocked.
shell-storage-failed = Storage has failed.
shell-storage-overtaken = Another tab changed one of the games.
shell-unsaved = Play on, and keep this page open until the game is saved.
shell-unsaved-safe = Play on. This device keeps the game in another place until it can be saved.
shell-export-not-whole = The export is not complete
shell-export-short = Storage gave only { $count } of { $all } saves. A file that is saved now lacks the others.
shell-export-unlisted =
    { $count ->
        [0] Storage does not answer, so nothing can be exported yet.
        [one] Storage does not answer. A file that is saved now has the one game that this page holds, and no earlier ones.
       *[other] Storage does not answer. A file that is saved now has the { $count } games that this page holds, and no earlier ones.
    }
shell-export-unread = Storage does not answer, so this cannot be exported yet.
shell-export-gone = Storage has nothing of this to export.
shell-export-again = Try again
shell-export-anyway = Save what there is
shell-export-all = Export every game
shell-crash = Something went wrong
shell-crash-replaced = The app has been updated since this page was opened.
shell-crash-browser = This browser could not start the app: { $error }
shell-crash-fault = The app stopped with an error: { $error }
shell-crash-safe = Your saved games are safe.
shell-crash-unsaved = Some play is not saved, and only this page has it. Export it before you reload.
shell-reload = Reload
shell-no-reload = Starting again needs a signal. Keep this page open: Reload appears here once there is one.
