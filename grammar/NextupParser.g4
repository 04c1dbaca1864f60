// One statement, in its short form or its sentence form. Both forms of a statement share a label.
// The earlier alternative of an ambiguous line wins, so short forms precede sentences that start
// with a name, and single expectations precede lists.
parser grammar NextupParser;

options { tokenVocab = NextupLexer; }

// Split into four rules also because the JIT does not compile a method as long as a single rule.
statement
    : (settingPart=setting | actionPart=action | expectationPart=expectation | listPart=stateList) EOF
    ;

// Tried first after Then, where `job a is cancelled` is an expectation and not an event.
standaloneExpectation : value=expectation EOF;

setting
    : WORKERS workerCount=count                                                 # PoolSize
    | QUEUE limit=queueLimit                                                    # PoolSize
    | ARTICLE? POOL WITH workerCount=count WORKERS
        (AND limit=queueLimit WAITING PLACES)?                                  # PoolSize
    | ATTEMPTS value=count                                                      # Attempts
    | ARTICLE? OFFERS (OF modelName=model)? LAST value=duration                 # OfferDuration
    | ARTICLE? LOANS (OF modelName=model)?
        (LAST (value=duration | UNTIL RETURNED) | IS due=DUE AFTER value=duration) # LoanDuration
    | RENEWALS value=count                                                      # Renewals
    | LOANS LIMIT value=count                                                   # LoanLimit
    | (OPEN | ARTICLE? OPENING HOURS IS) value=hours                            # Opening
    | ONE LOANS EACH                                                            # OneLoanEach
    ;

action
    : value=event (AT at=time)?                                                 # Act
    | RACE lanes+=lane (BAR lanes+=lane)* (AT at=time)?                         # Race
    | WAIT value=duration                                                       # Wait
    | value=duration PASS                                                       # Wait
    | (WAIT UNTIL | ARTICLE? CLOCK REACHES) at=time                             # WaitUntil
    | SHOW                                                                      # Show
    | WHY value=subject                                                         # Why
    // Only as Gherkin steps, above a table and a doc string.
    | ARTICLE STOCK IS COLON                                                    # StockTable
    | THIS SCRIPT RUNS COLON                                                    # Script
    ;

expectation
    : (EXPECT | IT IS) ACCEPTED                                                 # Accepted
    | (EXPECT | IT IS) REJECTED (BECAUSE value=reason)?                         # Rejected
    | EXPECT value=count ACCEPTED                                               # AcceptedInRace
    | EXACTLY value=count IS ACCEPTED                                           # AcceptedInRace
    | (EXPECT | JOB) jobName=job IS not=NOT?
        status=(RUNNING | WAITING | COMPLETED | CANCELLED | FAILED)             # JobExpectation
    | (EXPECT | JOB) jobName=job IS NUMBER position=count                       # WaitingPosition
    | EXPECT? personName=person IS not=NOT? relation=(QUEUED | SUSPENDED)
        FOR ARTICLE? modelName=model                                            # PersonExpectation
    | EXPECT? personName=person IS not=NOT? relation=(OFFERED | BORROWING)
        itemName=item                                                           # PersonExpectation
    | EXPECT? personName=person HAS not=NOT? relation=LAPSED
        FOR ARTICLE? modelName=model                                            # PersonExpectation
    | EXPECT? personName=person IS NUMBER position=count
        FOR ARTICLE? modelName=model                                            # QueuePosition
    | EXPECT? deviceName=device IS not=NOT?
        status=(AVAILABLE | OVERDUE | RETIRED)                                  # DeviceExpectation
    | EXPECT? deviceName=device IS DUE AT at=time                               # DueTime

    | (EXPECT value=count | value=count JOB IS) kind=(RUNNING | WAITING)        # CountExpectation
    | (EXPECT value=count | value=count WORKERS IS) kind=IDLE                   # CountExpectation
    | (EXPECT value=count | EXACTLY value=count IS) kind=QUEUED
        FOR ARTICLE? modelName=model                                            # CountExpectation
    | EXPECT value=count kind=AVAILABLE OF modelName=model                      # CountExpectation
    | EXACTLY value=count modelName=model IS kind=AVAILABLE                     # CountExpectation
    | EXPECT? personName=person HAS value=count kind=LOANS                      # CountExpectation
    ;

// A final colon introduces a Gherkin table.
stateList
    : (EXPECT ACTIVE | ARTICLE RUNNING JOB IS)
        (COLON? (NONE | entries+=run (COMMA entries+=run)*) | table=COLON)      # Active
    | NO JOB IS RUNNING                                                         # Active
    | (EXPECT WAITING | ARTICLE WAITING JOB IS)
        (COLON? (NONE | entries+=job (COMMA entries+=job)*) | table=COLON)      # Waiting
    | NO JOB IS WAITING                                                         # Waiting
    | (EXPECT QUEUE modelName=model | ARTICLE? modelName=model QUEUE IS)
        (COLON? (NONE | entries+=person (COMMA entries+=person)*) | table=COLON) # Queue
    | (EXPECT OFFERS | ARTICLE OFFERS IS)
        (COLON? (NONE | entries+=offer (COMMA entries+=offer)*) | table=COLON)  # Offers
    | THERE IS NO OFFERS                                                        # Offers
    | (EXPECT SHELF | ARTICLE SHELF HOLDS)
        (COLON? (NONE | entries+=device (COMMA entries+=device)*) | table=COLON) # Shelf
    | ARTICLE SHELF IS NONE                                                     # Shelf
    | (EXPECT LOANS | ARTICLE LOANS IS)
        (COLON? (NONE | entries+=loan (COMMA entries+=loan)*) | table=COLON)    # Loans
    | THERE IS NO LOANS                                                         # Loans
    ;

// One label for each shape of operands. The `verb` token selects the row of the Verb table.
event
    : verb=SUBMIT jobName=job (PRIORITY priority=count)?                        # JobEvent
    | verb=CANCEL jobName=job                                                   # JobEvent
    | verb=COMPLETE jobName=job (TOKEN? runToken=count)?                        # JobEvent
    | JOB jobName=job IS verb=SUBMITTED (WITH PRIORITY priority=count)?         # JobEvent
    | JOB jobName=job IS verb=CANCELLED                                         # JobEvent
    | JOB jobName=job verb=(COMPLETE | FAIL) (WITH TOKEN runToken=count)?       # JobEvent

    | STOCK modelName=model COLON?
        (NONE | deviceNames+=device (COMMA deviceNames+=device)*)               # StockEvent
    | verb=REQUEST personName=person modelName=model (PRIORITY priority=count)? # PersonEvent
    | verb=WITHDRAW personName=person modelName=model                           # PersonEvent
    | verb=(CLAIM | RETURN) personName=person itemName=item                     # PersonEvent
    | verb=RETIRE deviceName=device                                             # DeviceEvent

    | deviceName=device IS STOCKED AS ARTICLE? modelName=model                  # StockEvent
    | personName=person verb=REQUEST ARTICLE? modelName=model
        (WITH PRIORITY priority=count)?                                         # PersonEvent
    | personName=person verb=(CLAIM | RETURN) ARTICLE? itemName=item            # PersonEvent
    | personName=person NO LONGER verb=WANTS ARTICLE? modelName=model           # PersonEvent
    | deviceName=device IS verb=RETIRED                                         # DeviceEvent

    // The verbs of the optional rules come last, so that `renew requests pixel` is a request.
    | verb=RENEW personName=person itemName=item                                # PersonEvent
    | verb=(SUSPEND | RESUME) personName=person modelName=model                 # PersonEvent
    | verb=FAIL jobName=job (TOKEN? runToken=count)?                            # JobEvent
    | RESIZE workerCount=count                                                  # ResizeEvent
    | personName=person verb=RENEW ARTICLE? itemName=item                       # PersonEvent
    | personName=person verb=(SUSPEND | RESUME) ARTICLE REQUEST
        FOR ARTICLE? modelName=model                                            # PersonEvent
    | ARTICLE POOL IS RESIZED TO workerCount=count WORKERS                      # ResizeEvent
    ;

lane       : events+=event (THEN events+=event)*;
queueLimit : value=count | NO | UNLIMITED;
hours      : opens=timeOfDay TO closes=timeOfDay (ON weekdays=WEEKDAYS)?;

run   : jobName=job (TOKEN runToken=count)?;
offer : personName=person deviceName=device (UNTIL at=time)?;
loan  : personName=person deviceName=device (AT at=time)?;

// `duration` matches a time of day only so that the builder can report it as an error.
time      : offset=quantity | (DAY day=INTEGER | dayName=DAY_NAME)? clock=timeOfDay;
duration  : value=quantity | timeOfDay;
quantity  : INTEGER | DECIMAL | (WITH_UNITS | (INTEGER | DECIMAL) (UNIT | HOURS | DAY))+;
timeOfDay : INTEGER COLON (INTEGER MERIDIEM? | WITH_MERIDIEM) | INTEGER MERIDIEM | WITH_MERIDIEM;
count     : INTEGER;

// One rule for each kind of name. Name resolution, completion and messages depend on the rule.
job     : name;
person  : name;
model   : name;
device  : name;
item    : name; // a model or a device
subject : name; // any of them
reason  : name;
name    : ~(COLON | COMMA | BAR | UNCLOSED | INVALID | COMMENT | SPACES);

// Entry rules for table cells and command-line options.
standaloneName     : value=subject EOF;
standaloneCount    : value=count EOF;
standaloneTime     : value=time EOF;
standaloneDuration : value=duration EOF;
standaloneHours    : value=hours EOF;
