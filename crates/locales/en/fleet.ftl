## What a card is

fleet-role-ship = Ship
fleet-role-captain = Captain
fleet-role-admiral = Admiral
fleet-role-upgrade = Upgrade
fleet-role-assigned-resource = Resource on this ship
fleet-role-resource = Resource
fleet-role-other-cost = Other cost

## Where a list came from. Utopia and Space Dock are fleet builders, and their menus are in English.

fleet-source-typed = Typed list
fleet-source-utopia = Utopia export
fleet-source-space-dock = Space Dock export
fleet-source-space-dock-file = Space Dock file
fleet-other-in-file = Another fleet in this file: { $name }
fleet-other-in-file-unreadable = Another fleet in this file cannot be read.

## The tournament format

fleet-format-ships = At least { $least } ships, and at most 1 resource.
fleet-format-costs = At most { $limit } SP a ship. One that costs { $large } or more by itself may instead take a captain, an admiral and { $most } SP of upgrades.

## Why a text cannot be read as a fleet

fleet-empty = The list is empty. Paste a fleet, or choose a file.
fleet-too-large = This is too large for a fleet list: { $kilobytes } KB of text is the most.
fleet-not-text = This is not a fleet list: it is not plain text. Use the text export, or a Space Dock file.
fleet-is-document = This is not a fleet list: it is a web page or a formatted document. Copy the list out of it and paste that.
fleet-is-saved-game = This is not a fleet list: it is a saved game. Import it in History.
# $cause is a whole sentence.
fleet-is-unreadable-save = This is not a fleet list: { $cause }
fleet-is-other-json = This is not a fleet list: it is JSON, but holds no Space Dock ships.
fleet-file-has-none = This is not a fleet list: the file holds no fleets.
fleet-no-ship-found = This is not a fleet list: no ship was found. Put each ship on a line, with its cards below it.
fleet-too-many-unread = This is not a fleet list: over { $most } of its lines name no card.
fleet-json-cut-off = This looks like a Space Dock file, but its JSON is cut off.
fleet-json-broken = This looks like a Space Dock file, but its JSON is broken at line { $line }.
fleet-ids-in-utopia-link = Utopia's share link holds card ids only, with no names or costs. In Utopia, copy the text of the Traditional Export and paste that.
fleet-ids-in-tabletop-export = Utopia's Tabletop Simulator export holds card ids only, with no names or costs. In Utopia, copy the text of the Traditional Export and paste that.
fleet-ids-in-utopia-file = This file holds card ids only, with no names or costs. In Utopia, copy the text of the Traditional Export and paste that.
fleet-ids-in-space-dock-file = This file holds card ids only, with no names or costs. In Space Dock, copy the squad as text and paste that.

## What every fleet holds to

fleet-needs-ship = A fleet needs at least one ship.
fleet-too-many-ships = The list has { $ships } ships, and { $most } is the most.
fleet-too-many-cards = The list has more than { $most } cards, the most that can be read.
fleet-too-many-lines = A fleet list has at most { $most } lines.
fleet-card-needs-ship = The first card has no ship to belong to.
fleet-card-needs-name = A card needs a name.
fleet-ruling-both-ways = { $card } cannot be both allowed and barred.
fleet-ruling-misspelt = No restricted card is called { $card }. To allow { $name }, write that name.
fleet-no-such-line = The list has no such line.
fleet-no-such-card = The list has no such card.

## Links

fleet-link-too-long = This fleet is too long for a link. Export it as a file.
fleet-link-holds-other = The link holds something other than a fleet.
fleet-link-newer = The link is from a newer version. Update to open it.
fleet-player-has-none = This player's link has a name, but no fleet.
fleet-player-empty = A player's code needs a name or a fleet, and this has neither.

## Corrections, in the log and on Undo. $name is a card's.

fleet-log-named = Named { $title }
fleet-log-unnamed = Name removed
fleet-log-kept = Kept in My fleets
fleet-log-total = Stated total set to { $total } SP
fleet-log-total-removed = Stated total removed
fleet-log-added = { $name } added
fleet-log-removed = { $name } removed
fleet-log-cost = { $name } costs { $cost } SP
fleet-log-skill =
    { $is_bonus ->
        [yes] { $name } adds Skill { $skill }
       *[no] { $name } has Skill { $skill }
    }
fleet-log-printing = { $name }: { $printing }
fleet-log-look-alike = { $name } is no restricted card
fleet-log-confirmed = { $name } confirmed
fleet-log-card-renamed = { $name } renamed { $new_name }
fleet-log-corrected = { $name } corrected
fleet-log-dismissed = Line { $text } dismissed
