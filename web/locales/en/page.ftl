## Every text page

page-back = Back
page-title-about = Rules and install
page-title-mission = Mission rules
page-title-setup = Mission set-up
page-title-council = Council rules

## The marks that keep printed rules apart from all else

page-unofficial = This is an unofficial summary in our own words. A line with no mark is a printed rule.
page-sources = Where these rules come from
page-rulings = Our rulings and details
page-several-phones = To play on several phones, tap <strong>Invite</strong> in the game's menu, and let the others scan the code. Not every site offers this.
page-our-ruling = Our ruling
page-key-ruling = The printed rules are silent or unclear, and this app settles it.
page-setting = Setting
page-key-setting = Your table chooses.
page-tournament = Tournament
page-key-tournament = From WizKids' tournament rules of 2016 or its FAQ of 2014.
