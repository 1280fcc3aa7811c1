## In the menu

voice-switch = Speak the time and points needed
# Name the language of this catalog.
voice-missing = This device has no English voice that works offline, so you will hear tones.

## Spoken

voice-trial = I will call the time.
voice-breaking-point = Breaking Point.
voice-read-compass = Read the compass.
voice-crisis = { $sector } crisis.
# A German voice reads a number before a full stop as an ordinal.
voice-need = Need { $needed }.
voice-contained = Contained.
# 30 or 10.
voice-seconds = { $seconds } seconds.
voice-time-up = Time is up.
