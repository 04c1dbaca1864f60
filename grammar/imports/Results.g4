// Sentences about the result of the latest event.
parser grammar Results;

result : (accepted | rejected | impossible) tail?;

accepted
    : attempted (is ('accepted' | 'successful' | 'allowed' | 'approved' | 'granted' | 'confirmed') | aux? ('succeed~'
        | 'go~ through' | 'work~'))
    | jobIs ('accepted' | 'let in' | 'admitted') (into (pool | jobQueue))?
    | (site | pool) aux? ('accept~' | 'allow~') (attempted | job)
    | personDoes 'succeed~'
    ;
rejected
    : (attempted (is refused | aux? ('fail~' | 'bounce~')) | jobIs refused | jobDoes 'bounce~' | personIs (refused
        | 'told no') | (site | pool | jobQueue) aux? (('reject~' | 'refuse~' | 'ignore~' | 'deny~') (attempted | job
        | person) | 'turn~' (attempted | job | person) ('away' | 'down'))) (','? because)?
    | personIs ('told' | 'informed') 'that'? reason
    | people unableTo (','? because)?
    ;
unableTo : 'be~ not' ('allowed' | 'able' | 'permitted') 'to' | 'be~ unable to' | 'can not';
refused
    : 'rejected' | 'refused' | 'denied' | 'ignored' | 'turned away' | 'turned down' | 'blocked' | 'declined'
    | 'unsuccessful' | 'bounced'
    ;
// "Ben cannot claim it": the event is attempted, and must be rejected.
impossible : people adverb? unable (claimAttempt | renewalAttempt | requestAttempt | returnAttempt) (','? because)?;
claimAttempt : (claimVerb | borrowVerb) (item | theOffer | theRequest) | 'pick' item 'up' | 'check' item 'out';
renewalAttempt : renewVerb (item | theLoan)?;
requestAttempt : requestVerb item | 'join' queue;
returnAttempt : returnVerb item;

attempted
    : pronoun
    | 'that'
    | 'this'
    | determiner ('second' | 'repeat' | 'repeated' | 'third' | 'last' | 'latest' | 'new' | duplicateEvent | 'late'
        | 'stale' | 'extra')? eventNoun (forItem | ('for' | 'of') job)?
    | job '\'s' eventNoun
    ;
eventNoun
    : anyEvent
    | 'one'
    | 'try'
    | (placing | claiming | returning | cancelling | renewing | submitting | completing | failing | suspending
        | resuming | retiring) ('request' | 'attempt')?
    | ('attempt' | 'request') 'to' (claimAttempt | renewalAttempt | requestAttempt | returnAttempt)
    ;
anyEvent : 'request' | 'attempt' | 'action' | 'operation';
placing : 'hold' 'placement'? | 'reservation' | 'booking';
claiming : 'claim' | 'checkout' | 'check-out' | 'pickup' | 'pick-up' | 'collection' | 'loan';
returning : 'return' | 'check-in';
cancelling : 'cancellation' | 'withdrawal' | 'cancel';
renewing : 'renewal' | 'extension';
submitting : 'submission' | 'resubmission' | duplicateEvent jobNoun?;
duplicateEvent : 'duplicate';
completing : 'completion' 'report'? | 'result';
failing : 'failure' 'report'?;
suspending : 'suspension' | 'pause' | 'freeze';
resuming : 'resumption' | 'resume';
retiring : 'retirement';

because
    : ('because' | 'since' | 'as' | 'because of' | 'due to' | 'for' | 'with' 'the'? 'reason' | ':'
        | 'on the grounds that' | 'given that') reason
    | 'with' 'a'? reason 'error'
    ;
reason
    : duplicate | full | notRunning | unknownJob | staleToken | alreadyQueued | alreadyOffered | alreadyBorrowing
    | noOffer | noLoan | notQueued | alreadyRetired | deviceRetired | othersWaiting | alreadySuspended | notSuspended
    | overLoanLimit | overRenewalLimit | reasonCode | sameReason
    ;
reasonCode : NAME;
sameReason : 'the same reason';

// A reason's subject is that of the event. Its names must be the event's own.
who : 'he' | 'she' | 'they' | 'i' | name | 'the' personNoun;
whose : 'his' | 'her' | 'their' | 'my' | 'the' | name '\'s';
what : 'it' | 'one' | ('the' | 'a' | 'an' | 'that' | 'this' | 'any')? (name | itemNoun ('of' (name | 'it'))?);
forWhat : ('for' | 'on' | 'of') what;
whichJob : 'it' | ('the' | 'that')? jobNoun name? | name;
isPlain : 'be~' | '\'s' | '\'m' | '\'re' | 'have~ been';
isAlready : isPlain ('already' | 'still') | 'have~ already been';
isNot : isPlain (negation | 'never') 'yet'? | 'have~ not' 'yet'? 'been';
hasAlready : 'already have~' | 'still have~' | 'have~ already' | 'already hold~';
hasNo : 'have~ no' | ('do~ not have' | 'no longer have~') ('a' | 'an' | 'any' | 'the');
hasReached : 'have~'? 'already'? ('reached' | 'hit' | 'used up' | 'used') | isPlain 'already'? 'at';
inTheQueue : ('in' | 'on') 'the'? name? queueNoun forWhat? | waits forWhat?;
otherPerson : 'someone' 'else'? | 'somebody' 'else'? | ('another' | 'other') personNoun | 'others' | 'people' | other;

duplicate
    : (whichJob isPlain | 'being')? 'a'? 'duplicate' jobNoun?
    | whichJob isAlready ('running' | 'queued' | 'waiting' | 'submitted' | inJobQueue)
    | whichJob 'already exist~'
    ;
full
    : ((jobQueue | pool) (isPlain | isAlready))? 'full'
    | 'a full queue'
    | 'queue full'
    | 'lack of' ('room' | 'space')
    | jobQueue ('have~ no' ('room' | 'space') 'left'? | isPlain 'at' ('capacity' | 'its limit'))
    | 'there' isPlain 'no' ('room' | 'space') 'left'? inJobQueue?
    ;
hasEnded
    : whichJob (('have~' 'already'? | 'already') ('finished' | 'completed' | 'ended') | (isPlain | isAlready)
        ('finished' | 'completed' | 'cancelled' | 'canceled' | 'done'))
    ;
notRunning : (whichJob isNot | 'not') 'running' | hasEnded | whichJob 'have~ not started' 'yet'?;
unknownJob
    : (whichJob isPlain)? 'an'? 'unknown' jobNoun? | whichJob ('do~ not exist' | isNot 'known')
    | 'there' isPlain 'no such' jobNoun | hasEnded
    ;
staleToken
    : (('the' | 'its') 'token' | 'it') isPlain ('stale' | 'out of date' | 'outdated' | 'old')
    | 'a'? 'stale' 'token'?
    ;
alreadyQueued
    : (who isAlready | 'already') inTheQueue
    | who hasAlready ('a' (requestNoun | 'place') (forWhat | inTheQueue)? | 'one' | ('requested' | 'reserved'
        | 'asked for') what)
    | who isPlain inTheQueue 'already'
    | duplicateRequest
    ;
duplicateRequest : ('it' isPlain | 'being')? 'a'? 'duplicate' requestNoun?;
alreadyOffered
    : who hasAlready 'an' live? offerNoun forWhat?
    | who isAlready 'offered' what
    | what isAlready 'offered to' ('him' | 'her' | 'them' | 'me')
    | 'already offered'
    | duplicateRequest
    ;
alreadyBorrowing
    : who hasAlready (what onLoan? | 'borrowed' what | 'a' loanNoun forWhat)
    | who isAlready 'borrowing' what
    | 'already borrowing'
    ;
noOffer
    : (who hasNo | 'there' isPlain 'no' | 'no' | 'lack of an' | 'having no' | who 'hold~ no') live? offerNoun (forWhat
        | 'to claim' | 'for' ('him' | 'her' | 'them'))? ('yet' | 'any more' | 'anymore')?
    | 'nothing' (isPlain | 'have~ been') ('offered to' | 'on offer to' | 'held for') ('him' | 'her' | 'them' | 'me')
    | who isNot 'offered' ('anything' | what) 'yet'?
    | what isNot ('offered to' | 'held for' | 'ready for' | 'reserved for') ('him' | 'her' | 'them' | 'me')
    | whose (offerNoun | requestNoun) (('have~' | isPlain)? 'already'? (lapseVerb | 'gone') | isNot 'ready' 'yet'?)
    | 'it' isNot whose 'turn' 'yet'?
    | what isPlain ('offered to' | 'held for' | 'reserved for') otherPerson
    ;
noLoan
    : (who hasNo | 'there' isPlain 'no' | 'no') (live | 'such')? loanNoun forWhat?
    | who isNot 'borrowing' what
    | who ('have~ not' | 'never' | 'do~ not') 'borrow~' what
    | who ('do~ not have' | 'no longer have~') what onLoan?
    | what isNot lent ('to' ('him' | 'her' | 'them' | 'me'))?
    | who 'have~ nothing' onLoan
    ;
notQueued : (who isNot | 'not') inTheQueue | who hasNo requestNoun forWhat?;
alreadyRetired : what isAlready ('retired' | 'out of service');
deviceRetired : what isPlain ('retired' | 'out of service' | 'withdrawn' | 'taken out of service');
othersWaiting
    : otherPerson ((isPlain | isAlready) inTheQueue | 'have~' ('a' requestNoun forWhat? | ('requested' | 'reserved')
        what))
    | 'there' isPlain (otherPerson inTheQueue | 'a' (queueNoun | requestNoun) forWhat?)
    | 'others waiting'
    ;
alreadySuspended : ('it' | whose requestNoun) isAlready ('suspended' | 'paused' | 'frozen');
notSuspended : ('it' | whose requestNoun) isNot ('suspended' | 'paused' | 'frozen');
overLoanLimit
    : (who hasReached)? whose? ('loan' | 'borrowing' | 'checkout')? 'limit' (isPlain 'reached')?
    | who 'have~ too many' (loanNoun | itemNoun onLoan?)
    | who hasReached 'the maximum number of' loanNoun
    ;
overRenewalLimit
    : ((who | 'it' | 'the loan') hasReached)? (whose | 'its')? ('renewal'? 'limit' | 'maximum number of renewals')
        (isPlain 'reached')?
    | (who | 'it' | 'the loan') ('have~ no renewals left' | hasReached 'all' 'of'? (whose | 'its') 'renewals')
    ;
