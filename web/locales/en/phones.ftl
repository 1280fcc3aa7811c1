### Several phones on one game. The host is the phone that gave the invitation.

## On the host

invite-code = Invitation code
invite-scan = Scan this with a phone's camera.
invite-dialling = Waiting for a signal…
invite-local = This address works only on this computer. For phones, start the server with --lan.
invite-they-must-update = A phone with an older version tried to join. It must update the app.
invite-watching =
    { $count ->
        [one] 1 more screen is watching.
       *[other] { $count } more screens are watching.
    }
invite-share = Share the link
invite-end = End the invitation
invite-for-tv = The link, for a TV
invite-this-phone = This phone
invite-no-phone = No phone
invite-free = Free
invite-free-seat = Free the seat of { $name }
invite-late = Made in time, arrived late
invite-count-it = Count it
invite-count = Count it: { $line }
invite-leave-out = Leave out: { $line }

## On a phone that has joined

join-title = Join a table
join-no-invitation = To join a game, scan the code under Invite on the host's phone.
join-finding = Finding the table…
join-no-answer = No answer
join-host-is-silent = The host's phone does not answer. It must be awake, with the app open and a signal, and its invitation must not have ended.
join-no-signal = This phone has no connection. It keeps trying by itself.
join-no-relay = This site cannot connect phones. Open the invitation at the address that the host's phone shows.
join-update-here = The other phone has a newer version. Update the app here, on Home.
join-update-host = The host's phone has an older version, and must update the app.
join-unreadable = The host's game cannot be opened here. { $cause }
join-ended = The invitation has ended.
join-elsewhere = Another window of this browser is connected to the table.
join-use-here = Use this window
join-choose =
    { $slot ->
        [council] Tap your House
       *[other] Tap your side
    }
join-taken = Taken
join-watch = Just watch
join-out-of-touch = Out of touch since { $time }.
join-waiting =
    { $count ->
        [one] 1 tap waits.
       *[other] { $count } taps wait.
    }
join-what-now = Help
join-sending = Sending…
join-with-host = With the host
join-back = This phone is in step with the host again.
join-change-seat = Change seat
join-leave = Leave the table
join-host-gone = Is the host's phone gone for good?
join-carry-on-how = One phone can carry on from what it shows now. Any game of its own waits in History.
join-carry-on = Carry on with this phone
join-carry-on-and-invite = Carry on and invite the others
opponent-waits = The game begins when the host starts it.

## A House's own phone

house-waits = You are in. The game begins when the host starts it.
house-play-on = When Chaos reaches 6, you pledge here.
house-pledge = Your pledges
house-special = Its text gives other points
house-take-back = Take back my { $source }
house-late = Arrived late, and waits for the host: { $lines }.
house-time-up = The sand has run out. Tell the host of any pledge that you spoke in time.
house-you-pledged = You pledged
house-paid = In council { $number } you gave { $gifts }.
house-paid-and-took = In council { $number } you gave { $gifts }, and took { $reward }.
house-paid-and-earned = In council { $number } you gave { $gifts }, and earned 1 Momentum or 1 Influence.
