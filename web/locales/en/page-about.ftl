## Install

page-about-lead = How to play
page-about-purpose = You play on the table. One phone counts the tokens or points, runs the clock and gives the result.
page-install = Install
# These three name the browsers' own menus. Use the words that they have in your language.
page-install-iphone = In Safari, tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
page-install-android = In Chrome's menu, tap <strong>Install app</strong>, or <strong>Add to Home screen</strong>.
page-install-computer = In Chrome or Edge, click the install icon in the address bar.
page-computer = Computer
# From here on, bold words are this app's own. They must match its screens.
page-plain-tab = Once the app says <strong>Offline ready</strong>, you need no signal, even without installing it.
page-iphone-apart = On an iPhone the installed app keeps its games apart from Safari's, and links open in Safari. To use a link in the app, tap <strong>Scan</strong> on Home.

## Your games

page-your-games = Your games
page-saved-here = Your games, name and fleets are saved as you go, on this device. A game that you invite to or join is on the other phones too. There is no account or tracker, and no server keeps anything.
page-safari-clears = Safari may clear a site that goes unused for seven days. Install the app, or export from <strong>History</strong>.
page-dying-battery = If the battery is dying, choose <strong>Hand over</strong> in the game's menu.
page-alarms = No alarm sounds while the phone is locked, and the silent switch mutes it. iPhones do not vibrate. Every alarm shows on screen.

## About

page-about = About
page-unofficial-aid = Chaos Companion is an unofficial aid. No publisher of either game made or endorses it, and it uses none of their logos, art or card text. It is free software, under the MIT or the Apache 2.0 licence.
page-translations = The German, French and Spanish texts are an AI model's translations, which no native speaker has checked. If one seems wrong, go by the English.
page-names-stay = Names that are printed on cards stay in English, so that you can find them on the table.
