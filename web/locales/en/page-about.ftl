## Install

page-about-lead = The rules in short
page-install = Install
# These three name the browsers' own menus. Use the words that they have in your language.
page-install-iphone = In Safari, tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
page-install-android = In Chrome's menu, tap <strong>Install app</strong>, or <strong>Add to Home screen</strong>.
page-install-computer = In Chrome or Edge, click the install icon in the address bar.
page-computer = Computer
# From here on, bold words are this app's own. They must match its screens.
page-plain-tab = Everything works in a plain tab too. Once Home says <strong>Offline ready</strong>, you need no signal.
page-inside-another-app = A link that opens inside another app, such as Facebook or Instagram, cannot work offline, print or save files. Choose <strong>Hand over</strong> in the game's menu, copy the link, and paste it into your browser.
page-iphone-apart = On an iPhone the installed app keeps its games apart from Safari's, and links open in Safari. To use a link in the app, tap <strong>Scan or paste</strong> on Home.

## Your games

page-your-games = Your games
page-saved-here = Each tap is saved on this device. There is no account, server or tracker.
page-safari-clears = Safari may clear a site that goes unused for seven days. Install the app, or export from <strong>History</strong>.
page-your-name = Your name and usual fleet stay on this device too. <strong>My code</strong>, on Home, changes or forgets them.
page-dying-battery = If the battery is dying, choose <strong>Hand over</strong> in the game's menu.
page-alarms = No alarm sounds while the phone is locked, and the silent switch mutes it. iPhones do not vibrate. Every alarm shows on screen.

## About

page-about = About
page-unofficial-aid = Chaos Companion is an unofficial aid. No publisher of either game made or endorses it, and it uses none of their logos, art or card text. It is free software, under the MIT or the Apache 2.0 licence.
page-translations = The German, French and Spanish texts are an AI model's translations, which no native speaker has checked. If one seems wrong, go by the English.
page-names-stay = Names that are printed on cards stay in English, so that you can find them on the table.
