// Sentences that configure an engine.
parser grammar Settings;

setting
    : poolSize | offerDuration | loanDuration | loanDueAfter | openLoans | openingHours | oneLoanEach | loanLimit
    | renewalLimit | attemptLimit | retryLimit | openTimeOnly
    ;

poolSize
    : ((pool | site | 'we' | 'i') (has | is? 'configured with' | 'with' | 'of' | 'run~' | 'consist~ of'
        | 'be~ made up of' | 'contain~' | 'start~' ('out' | 'off')? 'with' | is? 'set up with' | is 'limited to')
        | 'there' is)? poolPart (('and' | 'with' | ',' | ', and') poolPart)? ('in' pool)?
    | (atMost workerCount jobNoun can? | workerCount jobNoun can) 'run~' concurrently?
    | (pool | 'the' workerNoun) can? ('run~' | 'handle~' | 'process~') atMost? workerCount jobNoun concurrently
    | (('the' | pool '\'s') ('concurrency' 'limit'? | 'pool size' | 'number of' workerNoun | workerNoun 'count')
        | 'concurrency') isSetTo workerCount
    | jobQueue ('only'? can? ('hold~' | 'take~' | 'allow~' | 'accept~' | 'fit~') | 'only'? has ('room' | 'space') 'for'
        | is ('limited to' | 'capped at') | has 'a'? limitNoun 'of') (atMost | 'just' | 'exactly')? queueLimit
        (waitingQualifier? jobNoun)? ('at most' | concurrently)?
    | pool ('allow~' | 'let~') atMost? queueLimit (waitingQualifier jobNoun | jobNoun 'to'? ('wait' | 'queue'))
    | (jobNoun never ('wait' | 'queue' | 'be queued') | ('queuing' | 'queueing' | 'waiting') 'be~' (never 'allowed'
        | disabled))
    | jobQueue has queueLimit 'waiting'? slotNoun
    | jobQueue (is unlimited | has noLimit)
    | ('the' ('maximum' | 'max') jobQueue ('size' | 'length') | jobQueue '\'s'? limitNoun) isSetTo (queueLimit jobNoun?
        | unlimited)
    | (atMost? queueLimit jobNoun can) ('wait' | 'be waiting' | 'be queued' | 'queue') ('in' jobQueue)? concurrently?
    ;
poolPart
    : ('exactly' | 'only' | 'just')? workerCount ('idle' | 'free' | 'shared')? workerNoun
    | ('a' | 'an') ('waiting' | 'job')? queueNoun (limitNoun? 'of' | 'limited to' | 'capped at' | 'that' can? ('hold~'
        | 'take~' | 'fit~') | 'holding' | 'with room for') (atMost | 'just')? queueLimit jobNoun?
    | 'only'? ('room' | 'space') ('in' jobQueue)? 'for' (atMost | 'just')? queueLimit (waitingQualifier jobNoun
        | jobNoun? ('to wait' | 'to queue' | 'waiting' | 'in' jobQueue)?)
    | queueLimit ('waiting' | 'queue') slotNoun
    | noQueue
    | 'an'? unlimited queueNoun
    | noLimit (('on' | 'to') (jobQueue ('size' | 'length')? | 'the number of'? waitingQualifier jobNoun | 'how many'
        jobNoun can 'wait'))?
    ;
workerCount : count | 'a';
queueLimit : count | zero;
noQueue
    : 'no' (queueNoun | 'waiting room' | 'room to' ('wait' | 'queue') | 'room for' waitingQualifier jobNoun) 'at all'?
    ;
disabled : 'disabled' | 'turned off';
unlimited : 'unlimited' | 'unbounded';
noLimit : 'no' ('queue' | 'size' | 'length')? ('limit' | 'cap');
limitNoun : ('maximum' | 'max' | 'size' | 'length')? ('limit' | 'capacity') | ('maximum' | 'max') ('size' | 'length');
slotNoun : 'place~' | 'slot~' | 'space~' | 'spot~';
concurrently
    : 'at a time' | 'at once' | 'at the same time' | 'at any time' | 'at any one time' | 'in parallel' | 'concurrently'
    | 'simultaneously'
    ;
isSetTo : 'be~' ('set to' | 'limited to' | 'capped at' | 'only' | 'just')?;
// An offer duration counts only opening hours.
offerLength
    : ('only' | 'just')? (duration ('of' openTime | ','? 'counting only' openTime | ','? 'counted'? 'only'? whileOpen
        'only'?)? | openDuration)
    ;
openDuration : (count | 'a' | 'an') ('opening' | 'open' | 'business' | 'working') unit;

// A generic subject, such as "offers" or "an offer of a pixel".
offers
    : ('a' | 'an' | 'each' | 'every' | 'all' | 'any')? ('unclaimed' | 'uncollected' | 'ready')? termsModel? (offerNoun
        | requestNoun) (('for' | 'of' | 'on') termsModel)?
    ;
loans
    : ('a' | 'an' | 'each' | 'every' | 'all' | 'the standard')? (termsModel? loanNoun (('for' | 'of' | 'on')
        termsModel)? | 'borrowed'? lendable)
    ;
lendable : 'the'? termsModel itemNoun? | itemNoun;
termsModel : ('a' | 'an' | 'the')? name;
period : 'period' | 'window' | 'length' | 'duration' | 'time';
pickUp
    : (claimVerb | 'pick~' 'up'?) (('a' | 'an' | 'their' | 'the' | 'your')? ('offered' | 'reserved' | 'held' | 'ready')?
        (offerNoun | requestNoun | itemNoun))? 'up'?
    | 'respond' 'to an offer'?
    ;
pickedUp : 'claimed' | 'collected' | 'picked up' | 'accepted';

offerDuration
    : offers modal? 'only'? (lapseVerb ('after' | 'in') | ('last~' | 'stand~' | 'run~') 'for'? | copula 'only'? ('valid'
        | 'open' | 'held' 'open'? | 'kept' 'open'? | 'good' | 'available') 'for'?) offerLength
    | offers lapseVerb 'if' ('not' pickedUp | 'unclaimed' | 'uncollected') ('within' | 'after' | 'for') offerLength
    | (offers | ('a' | 'an')? ('offered' | 'reserved' | 'held') itemNoun) ('must' | 'have~ to' | 'need~ to') 'be'
        pickedUp 'within' offerLength
    | ('a' | 'an')? ('offered' | 'reserved' | 'held' | 'requested') itemNoun ('be~' ('held' | 'kept') | 'wait~') 'for'
        offerLength
    | offers ('be~' ('held' | 'kept') | 'stay~' | 'wait~' | 'remain~' | 'sit~') 'on the' ('hold' | 'pickup')? 'shelf'
        'for' offerLength
    | anyPerson 'only'? ('have~' | 'get~' | 'be~ given') offerLength 'to' pickUp
    | anyPerson ('must' | 'have~ to' | 'need~ to') pickUp 'within' offerLength
    | (site | 'we') ('hold~' | 'keep~') offers 'open'? 'for' offerLength
    | 'the' offerPeriod ('for' termsModel)? (isSetTo | 'last~') offerLength
    | (site has | 'there is') 'a' duration offerPeriod
    ;
offerPeriod
    : ('offer' | 'pickup' | 'pick-up' | 'collection' | 'claim' | 'hold pickup' | 'offer expiry') (period | 'timeout')
    ;
loanDuration
    : loans modal? 'only'? (('last~' | 'run~') 'for'? | 'automatically'? ('end~' | 'expire~') 'automatically'? 'after'
        | 'be~' ('for' | 'limited to' | 'capped at')?) ('only' | 'just' | atMost)? duration 'long'?
    | loans (can 'be' | 'be~' | 'go~') ('borrowed' | 'out' | 'loaned out' | 'lent' | 'lent out' | 'loaned' | 'kept'
        | 'checked out') 'for' atMost? duration 'at a time'?
    | loans (('be~ returned' | 'come~ back' | 'return~') ('automatically' | 'by itself' | 'by themselves')
        | 'be~ automatically returned') 'after' duration
    | 'the' ('standard' | 'default' | 'maximum')? termsModel? ('loan' | 'lending' | 'borrowing' | 'checkout') period
        ('for' lendable)? isSetTo duration
    | anyPerson can ('keep' | 'borrow') ('a' | 'an')? lendable 'for' atMost? duration
    | (site | 'we') 'lend~' 'out'? lendable 'out'? 'for' duration
    ;
loanDueAfter
    : loans modal? (copula | 'fall~') ('due' 'back'? | 'overdue') ('after' | 'in' | 'within') duration
    | loans ('must' | 'have~ to') 'be returned' ('within' | 'after') duration
    ;
openLoans
    : loans (('last~' | 'run~' | 'continue~' | 'be~ kept' | 'stay~' ('on loan' | 'out' | 'open')) until | 'only'? 'end~'
        'only'? 'when') ('they are' | 'it is' | 'the' itemNoun 'be~')? ('returned' | ('brought' | 'given' | 'handed')
        'back')
    | loans ('last~' | 'run~') until 'the' itemNoun 'come~ back'
    | anyPerson can? 'keep~' ('a' | 'an')? itemNoun until 'they return' ('it' | 'them')
    | loans ('have~ no' ('time limit' | 'due date' | 'end date' | 'fixed end' | 'fixed length') | ('never' | 'do~ not')
        ('expire~' | 'end~') ('automatically' | 'on their own' | 'by themselves')? | 'be~ open-ended')
    ;
openingHours
    : ((site | 'we') ('be~ open' | 'only open~' | 'open~' | 'be~ only open') | ('the' | site '\'s')? 'opening hours'
        'be~') (openDays ','?)? openSpan (','? openDays)?
    | (site | 'we') 'open~ at' timeOfDay 'and' ('close~' | 'shut~') 'at' timeOfDay openDays?
    ;
// This restates rule H11, which always applies.
openTimeOnly
    : (offers | ('the'? offerPeriod | offerPeriod '\'s' | 'offer time' | 'the'? 'offer' ('clock' | 'timer~'))) 'only'?
        ('count~' 'down'? | 'run~' 'down'? | 'tick~' 'down'? | 'use~ up') 'only'? (whileOpen | openTime) 'only'?
    | 'only' openTime 'count~' (('toward' | 'towards' | 'against') (offers | 'the' offerPeriod))?
    ;
whileOpen : ('while' | 'when') (site | 'we' | 'it') 'be~ open' | ('during' | 'in' | 'within') openTime;
openTime
    : ('opening' | 'open' | 'business') ('hours' | 'time')
    | 'the' ('time' | 'hours') ('when' | 'that')? (site | 'we' | 'it') 'be~ open'
    ;
openSpan : 'from'? timeOfDay ('to' | until | '-') timeOfDay | 'between' timeOfDay 'and' timeOfDay;
openDays : weekdays | 'every day' | 'daily' | 'each day' | 'seven days a week';
weekdays
    : ('on'? 'weekdays' | 'from'? ('monday' | 'mon') ('to' | 'through' | '-') ('friday' | 'fri') | 'monday-friday'
        | 'mon-fri') 'only'?
    ;

oneLoanEach
    : anyPerson (can (borrowVerb | 'have' | 'hold') atMost? | 'be~ limited to' | can 'not' (borrowVerb | 'have')
        'more than') ('one' | '1') (itemNoun | loanNoun) ('of' ('each' | 'a' | 'any' | 'the same') | 'per') itemNoun
        onLoan? concurrently?
    ;
loanLimit
    : (anyPerson (can (borrowVerb | 'have' | 'hold') atMost? | 'be~ limited to' | 'be~ allowed' atMost? | can 'not'
        (borrowVerb | 'have') 'more than') | nobody can (borrowVerb | 'have') 'more than') count (itemNoun onLoan?
        | live? loanNoun) ('each'? concurrently | 'each')?
    | ('the' ('loan' | 'borrowing' | 'checkout') 'limit' isSetTo | ('there is' | site has) 'a' ('loan' | 'borrowing')?
        'limit of') count (itemNoun | loanNoun)? ('per' personNoun | 'each')?
    ;
renewalLimit
    : loans can 'be' ('renewed' | 'extended') (atMost | 'just')? times ('only' | 'at most')?
    | anyPerson can renewVerb loans atMost? times ('only' | 'at most')?
    | anyPerson can renewVerb atMost? times
    | loans 'be~ limited to' count 'renewal~'
    | 'the renewal limit' isSetTo count
    | atMost? (count | zero) 'renewal~' 'be~' ('allowed' | 'permitted') ('per' loanNoun)?
    | ((anyPerson | loans) ('be~ allowed' | 'get~') | (site | 'we') 'allow~' | loans 'allow~') atMost? count 'renewal~'
        ('per' loanNoun)?
    | loans never 'be renewed'
    | 'renewals are' never ('allowed' | 'permitted')
    ;
never : 'can not' | 'may not' | 'not';

anyJob : ('a' | 'each' | 'every' | 'all' | 'any')? ('failed' | 'failing')? jobNoun ('that fail~')?;
attemptLimit
    : anyJob ('get~' | 'have~' | 'be~ allowed' | 'be~ given') (atMost | 'just')? count ('attempt~' | 'try~') ('in total'
        | 'each' | 'at most')?
    | anyJob (can 'be' | 'be~') ('attempted' | 'tried' | 'run') atMost? times 'in total'?
    | ('the' ('maximum' | 'max')? 'number of attempts' | 'the attempt limit') isSetTo count
    | pool 'allow~' atMost? count 'attempt~' ('per' jobNoun)?
    ;
retryLimit
    : anyJob (can 'be' | modal? 'be~') 'automatically'? 'retried' atMost? times
    | anyJob ('get~' | 'have~' | 'be~ allowed') atMost? count 'retry~'
    | anyJob 'be~' never 'retried'
    | 'the retry limit' isSetTo count
    | pool 'retry~' anyJob atMost? times
    ;
