## The camera

scan-other-camera = Switch camera
scan-camera-denied = The camera was denied.
scan-no-camera = This device has no camera.
scan-camera-busy = Another app is using the camera.
scan-needs-https = The camera needs an HTTPS address.
scan-camera-stopped = The camera has stopped.
scan-reader-missing = The code reader did not load.
scan-camera-failed = The camera did not start.

## The screen

scan-title = Scan or paste
# $side is "Red" or "Blue".
scan-title-for-side = Scan for { $side }
scan-aim = Point the camera at any Chaos Companion code, on a phone or on paper. It opens by itself.
scan-aim-at-player = Ask them to tap My code, and point the camera at their phone. A fleet's own code works too.
scan-paste-instead = Paste the link instead.
scan-paste-fleet-instead = Paste their link or their fleet list instead.
scan-not-a-player = That is one of our codes, but not a player's or a fleet's.
scan-open-anyway = Open it anyway
scan-paste-link = Paste a link
scan-open = Open

## Kinds of code, as captions under small pictures

