decision-lost = Level on { $level }, and lost { $why } to { $who }.
decision-won = Level on { $level }, and won { $why } against { $who }.
decision-lots = the drawing of lots
decision-organiser = the organiser's decision
decision-shared = The organiser decided that they all get it.
decision-lapsed = The decision between { $who } has no effect, since they no longer make up a tie.
decision-lapsed-help = It holds again if just these entrants are level again. You can take it out.
