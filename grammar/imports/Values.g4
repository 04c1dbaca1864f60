// Numbers, durations and times.
parser grammar Values;

count : INTEGER | NUMBER_WORD | 'a dozen' | 'half a dozen' | 'a hundred' | 'a single' | 'a pair of' | 'single';
ordinal : ORDINAL_WORD;
quantity : ('exactly' | 'only' | 'just' | 'a total of')? count;
atMost : 'at most' | 'up to' | 'no more than' | 'a maximum of' | 'only';
zero : 'no';
times : count 'time~' | once | twice;
once : 'once';
twice : 'twice';

duration : durationTerm ((',' | 'and')? durationTerm)*;
durationTerm
    : compactDuration
    | (count | decimal | 'a' | 'an') half? ('more' | 'full' | 'further' | 'whole' | 'extra' | 'additional')? unit half?
    | fraction unit
    ;
bareDuration : fraction? unit | 'half' unit;
compactDuration : WITH_UNITS;
decimal : DECIMAL;
half : 'and a half';
fraction : 'half a' | 'half an' | 'a half' | quarter;
quarter : 'a'? 'quarter of an';
unit : UNIT | 'fortnight~';

timeAdjunct : delay | moment;
delay
    : span ('later' | 'after that' | 'afterwards' | 'on')
    | 'after' span
    | 'after' span 'have~'? ('passed' | 'gone by' | 'elapsed')
    ;
moment : 'at' time | 'on'? day 'at' timeOfDay | 'later' ('that day' ','?)? 'at' time;
time : day (',' | 'at')? timeOfDay | timeOfDay (','? 'on'? day)? | offset | spokenHour 'on'? day | day 'at' spokenHour;
spokenHour : count;
offset : 'minute' count | bareOffset | compactDuration;
bareOffset : INTEGER;
day
    : (upcoming? weekday | 'day' count | tomorrow | 'today' | 'the same day' | 'that day') dayPart?
    | ('this' | 'that' | 'the same') dayPart
    ;
weekday : DAY_NAME;
tomorrow : 'tomorrow' | 'the'? ('next' | 'following') 'day' | 'the next' | 'the following';
dayPart : 'morning' | afternoon;
afternoon : 'afternoon' | 'evening';
timeOfDay
    : (clockTime | count 'o\'clock') ('in the' dayPart)?
    | count 'in the' dayPart
    | minutes (past | toHour) (count | clockTime) ('in the' dayPart)?
    | noon
    | midnight
    ;
minutes : 'half' | 'a'? 'quarter' | count 'minute~'?;
past : 'past';
toHour : 'to';
clockTime : INTEGER ':' (INTEGER MERIDIEM? | WITH_MERIDIEM) | (INTEGER | NUMBER_WORD) MERIDIEM | WITH_MERIDIEM;
noon : '12'? ('noon' | 'midday');
midnight : 'midnight';
until : 'until' | 'till';

// The time at which an offer or a loan ends.
deadline
    : ('at' | 'on' | 'by')? time
    | 'in' ('another' | 'exactly')? remaining ('\'s time' | 'time')?
    | remaining ('from now' | 'from today')
    ;
remaining : duration;

position
    : ('at' | 'in' | 'to')? 'the'? (rank ('place' | 'position' | 'spot' | 'up')? | ('position' | 'place' | 'number')+
        count | hashNumber)
    | ('at' | 'to') 'the' 'very'? (front | back)
    ;
rank : ordinal | front | back;
front : 'next' | 'front' | 'head' | 'top';
back : 'last' | 'back' | 'end' | 'bottom';
hashNumber : HASH_NUMBER;
