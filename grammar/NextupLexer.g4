// The tokens of the language. Any word can also be a name: the parser decides by its position.
lexer grammar NextupLexer;

options { caseInsensitive = true; }

// Keywords. Singular and plural are one keyword.
ACCEPTED   : 'accepted';
ACTIVE     : 'active';
AFTER      : 'after';
AND        : 'and';
ARTICLE    : 'a' | 'an' | 'the';
AS         : 'as';
AT         : 'at';
ATTEMPTS   : 'attempt' 's'?;
AVAILABLE  : 'available';
BECAUSE    : 'because';
BORROWING  : 'borrowing';
CANCEL     : 'cancel';
CANCELLED  : 'cancel' 'l'? 'ed';
CLAIM      : 'claim' 's'?;
CLOCK      : 'clock' 's'?;
COMPLETE   : 'complete' 's'?;
COMPLETED  : 'completed';
DAY        : 'day' 's'?;
DUE        : 'due';
EACH       : 'each';
EXACTLY    : 'exactly';
EXPECT     : 'expect';
FAIL       : 'fail' 's'?;
FAILED     : 'failed';
FOR        : 'for';
HAS        : 'has' | 'have';
HOLDS      : 'hold' 's'?;
HOURS      : 'hour' 's'?;
IDLE       : 'idle';
IS         : 'is' | 'are';
IT         : 'it';
JOB        : 'job' 's'?;
LAPSED     : 'lapsed';
LAST       : 'last' 's'?;
LIMIT      : 'limit';
LOANS      : 'loan' 's'?;
LONGER     : 'longer';
NO         : 'no';
NONE       : 'none' | 'empty';
NOT        : 'not';
NUMBER     : 'number' 's'?;
OF         : 'of';
OFFERED    : 'offered';
OFFERS     : 'offer' 's'?;
ON         : 'on';
ONE        : 'one';
OPEN       : 'open';
OPENING    : 'opening';
OVERDUE    : 'overdue';
PASS       : 'pass' 'es'?;
PLACES     : 'place' 's'?;
POOL       : 'pool' 's'?;
PRIORITY   : 'priority';
QUEUE      : 'queue' 's'?;
QUEUED     : 'queued';
RACE       : 'race';
REACHES    : 'reach' 'es'?;
REJECTED   : 'rejected' | 'ignored';
RENEW      : 'renew' 's'?;
RENEWALS   : 'renewal' 's'?;
REQUEST    : 'request' 's'?;
RESIZE     : 'resize';
RESIZED    : 'resized';
RESUME     : 'resume' 's'?;
RETIRE     : 'retire';
RETIRED    : 'retired';
RETURN     : 'return' 's'?;
RETURNED   : 'returned';
RUNNING    : 'running';
RUNS       : 'run' 's'?;
SCRIPT     : 'script' 's'?;
SHELF      : 'shelf' | 'shelves';
SHOW       : 'show';
STOCK      : 'stock' 's'?;
STOCKED    : 'stocked';
SUBMIT     : 'submit';
SUBMITTED  : 'submitted';
SUSPEND    : 'suspend' 's'?;
SUSPENDED  : 'suspended';
THEN       : 'then';
THERE      : 'there';
THIS       : 'this';
TO         : 'to';
TOKEN      : 'token' 's'?;
UNLIMITED  : 'unlimited';
UNTIL      : 'until';
WAIT       : 'wait';
WAITING    : 'waiting';
WANTS      : 'want' 's'?;
WEEKDAYS   : 'weekday' 's'?;
WHY        : 'why';
WITH       : 'with';
WITHDRAW   : 'withdraw';
WORKERS    : 'worker' 's'?;

// The components of times. The parser combines them, so that 007 and 2h can be names.
DAY_NAME
    : 'mon' 'day'? | 'tue' ('s' 'day'?)? | 'wed' 'nesday'? | 'thu' ('r' ('s' 'day'?)?)?
    | 'fri' 'day'? | 'sat' 'urday'? | 'sun' 'day'?
    ;
UNIT       : Unit;
MERIDIEM   : Meridiem;
INTEGER    : '-'? Digits;
DECIMAL    : Decimal;
WITH_UNITS : ((Digits | Decimal) Unit)+;
WITH_MERIDIEM : Digits Meridiem;

COMMENT    : '#' (Space ~[\n]*)? -> skip;
WORD       : ([a-z0-9_.@/+#'-] | NonAscii)+;
QUOTED     : OpenStraight '"' | OpenCurly ["“”];

COLON      : ':';
COMMA      : ',';
BAR        : '|';
SPACES     : Space+ -> skip;

// Error tokens: no parser rule matches them.
UNCLOSED   : OpenStraight | OpenCurly;
INVALID    : .;

fragment Digits   : [0-9]+;
fragment Decimal  : Digits? '.' Digits;
fragment Meridiem : [ap] ('m' | '.m' '.'?);
fragment Unit
    : 'ms' | 'millisecond' 's'?
    | 's' | 'sec' 'ond'? 's'?
    | 'm' | 'min' 'ute'? 's'?
    | 'h' | ('hr' | 'hour') 's'?
    | 'd' | 'day' 's'?
    | 'w' | ('wk' | 'week') 's'?
    ;
fragment OpenStraight : '"' ('\\' . | ~["\\])*;
fragment OpenCurly    : [“”„] ('\\' . | ~["“”\\])*;
fragment Space
    : [ \t-\r\u0085\u00A0\u1680\u2000-\u200B\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]
    ;

// All but spaces and quotes. Of these a name may hold only letters, marks, digits and ’, which
// Names checks: as sets here, Unicode's categories would take a tenth of a short run to load.
fragment NonAscii options { caseInsensitive = false; }
    : ~[\u0000-\u0085\u00A0\u1680\u2000-\u200B“”„\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]
    ;
