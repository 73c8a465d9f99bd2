### What stands round a fault or a notice when it is printed.

error-word = error
error = { error-word }: { $message }
help-word = help
help = { help-word }: { $help }
notice = { $weighty ->
    [yes] notice (may change who wins): { $message }
   *[no] notice: { $message }
}
at-place = { $place }: { $message }
more-faults = { $count ->
    [one] There is 1 more fault.
   *[other] There are { $count } more faults.
}
more-notices = { $count ->
    [one] There is 1 more notice of this kind.
   *[other] There are { $count } more notices of this kind.
}

## A cure says what it would do, and then how this front end does it.

cure = { $label }: { $how }.
how-set-option = set the option { $option } to { $value }
how-choose-option = set the option { $option }
how-clear-option = leave out the option { $option }
how-map-column = pair { $name } with { $header } in the option `columns`
how-choose-column = pair { $name } with its header in the option `columns`
how-give-table = add it to the input as { $name }
how-add-rule = in the rules, under { $section }, write { $rule }
how-edit-rule = see { $key } in the rules, under { $section }
how-set-join = in the rules, under the [[join]] of { $table }, write { $rule }
cure-replace = Change { $typed } to { $meant }
