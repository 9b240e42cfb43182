# The desk's first screens. The duties and their questions are in content/rules.
hero:
  urgent: A responder$if(roundTheClock), at any hour
  subtitle: Whom to tell, and by when.

views:
  now: Do now
  tell: Tell
  facts: Facts
  log: Log

intake:
  kind: What happened?
  who: Who are you?
  optional: Choose any, or none.
  noticed: When did you notice?
  submit: Show who must be told
  missing:
    kind: Choose what happened. “Something else” will do.
    markets: Choose where you operate or have customers.
    noticed: Give the time when you noticed, or choose “Just now”.

cautions:
  device: Use a device that you trust. If this one may be compromised, switch to a phone off the company network.
  privacy: 'This site sends nothing to a regulator, or to us: you send each notice yourself.'
  offline: This desk is now on your device, and opens with the network off. Your browser’s menu can install it.
  exercise: EXERCISE

doNow:
  firstHour: The first hour
  none: Your answers point to no deadline that we cover. That is not an all-clear.
  allFiled: Everything on the list is marked as filed. Check what this desk does not cover.
  overdue: File now, and say why it is late.
  mayApply: May apply.
  extortion: Someone is demanding payment
  settles:
    one: Bears on 1 notice that may apply
    other: Bears on {count} notices that may apply
  answered: '{question} {answer}. You can change it under Facts.'
  counts: Say how many people are in each state or country
  quiet: Nothing has been added here since {time}.

standings:
  must: '{count} to tell'
  may: '{count} may apply'
  filed: '{count} filed'

mailing:
  heading: The people affected
  by: One mailing by {day} meets every fixed date for the letters. Send it as soon as you can.
  late: The earliest fixed date, {day}, has passed. Send the letters now.
  undated: No state here sets a fixed date. Send the letters without unreasonable delay.
  first: 'Before or with the letters, tell:'
  sooner: 'These cannot wait for the letters:'
  more: '{count} more, each with a row in Tell'
  due: '{recipient}, by {day}'
  mayBeDue: '{recipient}, by {day} if it applies'

filing:
  save: Save this incident to a file
  keep: A browser can delete what it stores. Keep this record in a file.

times:
  future:
    one: A time in this log is still to come, so this device’s clock was wrong or is wrong now. Deadlines may be nearer than they look.
    other: '{count} times in this log are still to come, so this device’s clock was wrong or is wrong now. Deadlines may be nearer than they look.'
  correct: 'The true time of: {entry}'
  moveWith: The other times that are still to come move with it.
  beforeNoticing: That is before you noticed the incident, on {time}.
  afterNoticing: That is after you noticed the incident, on {time}.
  beforeItBegan: That is before the incident began, on {time}.
  afterActing: That is after a filing or a decision in the log, on {time}.

logged:
  noticed: Noticed the incident
  opened: Opened this log
  done: 'Done: {step}'
  filed: 'Filed: {recipient}, {report}'
  reference: 'Reference: {reference}'

others:
  heading: Other incidents and drills
  text: Starting another erases nothing. Each keeps its log and its drafts.
  start: Start another incident
  drill: Run a drill
