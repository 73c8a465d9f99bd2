board-link = Show on a big screen
board-title = Live standings for a projector or a television
board-window = Open the board in a second window
board-window-note = Drag it to the projector, and go on typing here. It follows each result.
board-here = Fill this screen
board-here-note = For a phone, or a screen that is mirrored.
board-blocked = The browser did not let the window open. Allow pop-ups for this page, or choose “Fill this screen”.
board-lists = The lists that you tick take turns.
board-seconds = Turn the page every { $count } seconds
board-is-live = The board shows each result as you type it.
board-is-held = The board is held. The room sees nothing new.
board-is-stuck = The board keeps the last good standings until the fault is mended.
board-hold = Hold the board
board-release = Release the new results
board-close = Close the board
prizes-title = Reveal the winners, from last to first
prizes-none = No list shows a place or a prize, so there is nobody to call up.
prizes-count = { $count ->
    [one] 1 winner
   *[other] { $count } winners
}
prizes-start = Start the prize-giving
prizes-go-on = Go on from where it stopped
prizes-start-at = Start at a prize
prizes-reset = Back to the beginning
prizes-use-latest = Start again with the latest result
prizes-frozen = The result has changed since this prize-giving began. It still has the earlier winners.
prizes-keys = Space, a tap or a clicker goes on. Page Up goes back, and Esc stops. If the board is open in a second window, the prize-giving appears there too.
prizes-back = Back
prizes-sheet = The announcer’s sheet
picture-title = For WhatsApp, WeChat or any chat
picture-how-many = How many
picture-all = Everyone
picture-top = The first { $count }
picture-share = Share
picture-save = { $count ->
    [one] Save the picture
   *[other] Save the { $count } pictures
}
picture-copy = Copy this picture
picture-copy-text = Copy as text
picture-text = The list as text
picture-copied = Copied. Paste it into the chat.
picture-not-copied = The browser would not copy it. Press and hold the picture or the text, and copy it from there.
lookup-title = Each entrant sees only their own results
lookup-about = You send everyone the same page, and give each a card with a code. Codes stay the same after a correction.
lookup-ranks = Show each entrant their place too
lookup-address = The page’s web address, if it will have one
lookup-address-note = With an address, each card gets a QR code. Without one, send the file itself.
lookup-save = Save the look-up page
lookup-save-note = Anyone may have it. Save and send it again after a correction.
lookup-save-cards = Save the cards
lookup-save-cards-note = Print them and cut them apart. Do not send this file to a group.
lookup-save-codes = Save the codes as a table
lookup-take-codes = Use last time’s codes
lookup-replace = Give someone a new code
lookup-replaced = { $name } has a new code. Print the new card, and save and send the page again.
lookup-new-codes = { $count ->
    [one] 1 entrant had no code, and needs a card.
   *[other] { $count } entrants had no code, and need cards.
}
lookup-cards = The cards
lookup-try = What one entrant sees
lookup-cards-file = cards, keep private
lookup-codes-file = codes, keep private
confirm-code = Replace the code of { $about }?
confirm-code-text = The old card will not open any page that you save from now on. It still opens those that have gone out.
confirm-code-yes = Replace it
confirm-codes = Use the codes in this file?
confirm-codes-text = They take the place of the codes that are here. Any cards that you have printed from these will not open the next page.
confirm-codes-yes = Use them
lookup-preview = Check them before you hand them out
