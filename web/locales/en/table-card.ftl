## Around the card

card-print-language = Language for print
card-withheld = Correct the marked field first.
card-share = Share the page
card-link-copied = Link copied
card-other-language = Print in another language
card-as-text = Link and HTML for your site
card-link = Link
card-copy-link = Copy link
card-print = Print the card
card-try = See the page
card-link-html = HTML for a link
card-copy-link-html = Copy HTML for a link
# A frame is an iframe on another site.
card-frame-html = HTML for a frame
card-copy-frame-html = Copy HTML for a frame
card-too-long = The link is too long for a code. Shorten the note or the rulings on cards.

## In the language for print

card-code = Event link code
card-ends = Time is called: { $time }
card-unofficial = Chaos Companion is an unofficial aid.
# The text of a link on another site.
card-link-text = { $event }: open your table
