# The plan's own sentences, for the owner or counsel to change.

questionWords:
  label: Questions
  place: '{number} of {all} · choose all that apply'
  back: Back
  next: Next
  finish: See the plan
  skip: See the plan so far
  clear: Clear answers
  undo: Bring my answers back
  soFar:
    zero: No rule confirmed so far
    one: 1 rule so far
    other: '{count} rules so far'
  start: Any one answer starts the plan.

# What the last answer did to the plan.
changeWords:
  added: Added {names}.
  removed: Removed {names}.
  swapped: Removed {names}; added {count}.
  some: '{name}, and {count} more'
  none: No change to the plan.
  details: Details updated.

# Counts from one, at the start of a sentence.
numberWords: [One, Two, Three, Four, Five, Six, Seven, Eight, Nine]

verdictWords:
  binding:
    one: '{number} rule likely binds you'
    other: '{number} rules likely bind you'
  expected:
    one: '{number} framework is expected of you'
    other: '{number} frameworks are expected of you'
  uncovered: Laws that we do not cover may bind you
  unsettled: Your answers do not yet settle what binds you
  later:
    one: '{names} will bind you from {day}.'
    other: '{names} will bind you, the first from {day}.'
  tests:
    one: 1 test or review is required.
    other: '{count} tests and reviews are required.'
  # {time} is shown in the color of a deadline.
  clock: In an incident, you have at most {time} to tell {names}.
  doubtfulClock: In an incident, you may have only {time} to tell {names}.
  atOnce: In an incident, some notices are due {time}.
  alsoAtOnce: Some notices are due without delay.
  maybeShorter: A rule that may apply sets a limit of {time}.
  laterClock: You must report an incident to {names} within {time} of {event}.
  doubtfulLaterClock: You may have to report an incident to {names} within {time} of {event}.
  mayBeAtOnce: In an incident, some notices may be due {time}.
  notCovered: 'Not covered here: {names}.'

planWords:
  title: Your plan
  stillOpen: 'Until you answer these, the plan shows all that may apply:'
  readiness: Check where you stand
  discuss: Discuss this plan
  copy: Copy link
  print: Print or save as PDF
  linkCopied: Link copied. Anyone who has it can read your answers.
  copyRefused: Your browser did not allow copying. Copy the link from here.
  link: Link to this plan
  book: 'Read the e-book:'
  prepared: Prepared
  online: This plan online
  printedFooter: Guidance, not legal advice

ruleWords:
  noneRequired: 'That is not an all-clear: most duties follow from your markets, your sector and your data, so check those answers first.'
  because: 'Because you answered:'
  source: 'Source:'
  dependsOn: Depends on
  asOf: As of {day}.
  from: from {day}
  tests:
    one: 1 required test
    other: '{count} required tests'

testWords:
  title: Testing calendar
  intro: Each test once, at the strictest interval that a required or expected framework sets. The intervals come from the rules; the months are our suggestion until you say when a test was last done.
  enterDates: Enter the dates of your last tests
  none: No tests follow from these answers. Choose what you run or make to see those that fit.
  onceAdopted: Needed once you take it on
  calendar: Download calendar (.ics)
  csv: Download CSV
  overdue: '{count} overdue'

# In the calendar file's events.
eventWords:
  dueDate: This is the last day of the interval, counted from when it was last done. Book it well before.
  suggestedDate: The date is a suggestion, not a deadline.

clockWords:
  title: Incident clocks
  intro: They run in parallel, and one filing does not discharge another. Each is an outer limit. Your contracts and your insurer may set shorter ones.
  none: None of the frameworks above sets a clock for these answers. Other laws may, so do not read this as having no one to tell.
  deskLink: Under attack? Open the incident desk
  desk: It starts from these answers, counts each deadline and drafts each notice.
  mayApply: May apply
  notYet: Not in force until {day}

alsoCheckWords:
  title: Also check
  intro: Your answers point to these, but cannot settle them.

# Strongest first.
groups:
  - { id: required, title: Required, meaning: 'A law, a regulator or a card contract likely binds you.' }
  - { id: expected, title: Expected, meaning: 'Customers, auditors or official guidance will ask for it.' }
  - { id: consider, title: Worth considering, meaning: Good practice that fits your answers. }

disclaimer: This is guidance, not legal advice. It cannot see your licenses or contracts, so confirm it with counsel or your regulator.
