help-start =
    Choosing a job
    Drop your workbook or table on this page, just as it is. placings proposes the job, and shows the results at once.
    Or choose the job first. Each has an example, which your own table replaces. With no table yet, choose “Type it in”.
    If none is your job, take the nearest, or “My own rule”, and change its steps.
    Your tables stay on this computer. Nothing is sent anywhere.
help-tables =
    Your tables
    Each file, and each sheet of a workbook, is a table. A table holds results, says more about the same entrants, or is not used.
    To correct a result, choose “Edit its cells”. If you drop a changed file here, you are asked whether it is a new version, and then shown who gains and loses.
    Choose a row to leave it out, or to make it the header. Your file is never changed.
    Races and classes come in the order of their tables. The arrow moves one up.
help-questions =
    Questions
    These are the few things that the rule needs to know. The results follow each answer, and you can change any of them later.
    Type values as you would in a table: 7.5, 30% or 1/3. A value that cannot be used stays in its box, with the reason.
    Anything that may change who wins is shown above the results. Mend it, or say that it is fine.
    For prizes, tie-breaks or another way of scoring, open Steps.
help-steps =
    Steps
    The rule reads from top to bottom. Choose any marked word to change it. A choice that would not work with your table is greyed.
    The green words on a card say what that step did. Choose them to see its first rows.
    “Add a step” offers totals, points by place, rankings, prizes and lists. “More” has a step’s rarer choices, and ƒ shows a formula.
    If you remove a step, those that rest on it are marked. Undo brings it back.
help-text =
    The rule as text
    This is the same rule as under Questions and Steps, with the same undo. It is written in TOML.
    As you type, you are offered keys, columns and functions. A fault is underlined.
    Save the rule to use it next time, or to give it to the placings command with the same files.
help-results =
    The results
    Choose any row to see why it is where it is. Choose a heading to sort by it.
    Anything that may change who wins is shown above the list. Mend it, or say that it is fine. Nothing can be handed out before that.
    To settle a tie, choose one of its rows, and then “Decide this tie”. The decision holds only while those entrants are level.
    You see every column here. Under Hand out you choose which of them others see.
help-handout =
    Handing out
    Tick the columns that others may see. A column that is not ticked is in no page, workbook or list that you hand out.
    The preview is the very file that others get. The results page is one file, which works with no network.
    Certificates and slips are printed from the preview, or saved as a file to print later.
    “My own workbook” has every column. Keep that one to yourself.
help-setup =
    Starting with no file
    This makes an empty table with the columns that the job needs. Everything here can be changed later.
    Type or paste the names, one on each line. Late entrants can be added while you enter results.
    The points, the prizes and the tie-breaks are under Rule.
help-enter =
    Quick entry
    Choose the round or the event. Type the result of the entrant on show, and press Enter or Next. For another entrant, type a few letters or a number in the box above.
    A time can be typed as digits alone. What they will be read as is shown under the box, where you can change it.
    To mend a result, choose its entrant and type it again. Escape goes back to the box that finds an entrant.
    A green tick means that this browser has stored the entry. Save the work as a file too, since it may be the only copy.
help-cells =
    The whole table
    It works as a spreadsheet does. Type to replace a cell, and move with the arrows, Tab and Enter. F2 or a double click edits within a cell, and Escape leaves the table.
    Hold Shift to choose a block, which you can copy, paste or delete. The last row adds a new one. Choose a header to rename its column.
    A red cell does not fit. A cell with a blue corner was corrected: choose it to say why, or to take it back.
    Your file is never changed. Corrections go by the entrant, so they hold for a new version of it too.
help-log =
    Changes
    Every change to the table is recorded here, with its time. You can write why it was made.
    Taking a change back is recorded too. Undo, at the top, leaves no record.
    The record for the jury has the changes to all tables, and every result that was typed.
