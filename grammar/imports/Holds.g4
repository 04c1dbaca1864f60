// Sentences about the hold queue. Each rule lists the ways to say one thing.
parser grammar Holds;

holdEvent
    : (stock | request | join | claim | borrow | giveBack | withdraw | decline | renew | suspend | resume | lapse
        | loanEnd | retire | restock) eventTail?
    ;
holdState
    : (queued | holding | queuePosition | queueOrder | queueList | queueCount | offered | offerDeadline | borrowing
        | loanCount | due | overdue | available | retired | suspended) tail?
    ;

// Verbs.
requestVerb
    : 'request~'
    | 'reserve~'
    | 'book~'
    | 'ask~ for'
    | 'ask~ to borrow'
    | 'request~ to borrow'
    | 'sign~ up for'
    | 'apply~ for'
    | 'put~ in for'
    | 're-request~'
    | ('place~' | 'put~' | 'put~ in' | 'make~' | 'submit~' | 'create~' | 'file~' | 'send~' 'in'? | 'add~') (indefinite
        | another | 'a second' | owner)? requestNoun ('for' | 'on')
    ;
claimVerb : 'claim~' | 'collect~' | 'pick~ up' | 'accept~' | 'take~ up' | 'fetch~';
borrowVerb : 'borrow~' | 'check~ out' | 'take~ out' | 'sign~ out' | 'take~' | 'take~ home';
returnVerb : 'return~' | 'check~ in' | 'hand~ in' | 'drop~ off' | 'turn~ in' | carryVerb 'back';
carryVerb : 'give~' | 'bring~' | 'hand~' | 'put~' | 'send~' | 'take~';
cancelVerb
    : 'cancel~' | 'withdraw~' | 'remove~' | 'delete~' | 'drop~' | 'give~ up' | 'abandon~' | 'retract~' | 'pull~'
    | 'take~ back'
    ;
declineVerb : 'decline~' | 'turn~ down' | 'reject~' | 'refuse~' | 'pass~ on' | 'pass~ up' | 'say~ no to';
renewVerb : 'renew~' | 'extend~';
suspendVerb : 'suspend~' | 'pause~' | 'freeze~';
resumeVerb : 'resume~' | 'unpause~' | 'unfreeze~' | 'reactivate~' | 'unsuspend~' | 'thaw~';
lapseVerb : 'expire~' | 'lapse~' | 'run~ out' | 'time~ out';
retireVerb : 'retire~' | 'decommission~';
acquisition
    : 'add~' | 'buy~' | 'acquire~' | 'receive~' | 'get~' | 'stock~' | 'purchase~' | 'donate~' | 'deliver~' | 'arrive~'
    | 'come~ in' | 'bring~ in' | 'turn~ up' | 'shelve~' | 'register~' | 'take~ delivery of' | 'get~ in'
    ;
desireVerb : 'want~' | 'need~';
addVerb : 'add~' | 'put~' | 'place~';
by : 'by' people;
byOperator : 'by' operator;
onLoan : 'on loan' | 'checked out' | 'borrowed' | 'out' | 'out on loan' | 'signed out';
lent : onLoan | 'lent' | 'lent out' | 'loaned' | 'loaned out' | 'issued';
outOfService : ('out of' | 'from') ('service' | 'circulation' | 'use');
inService : ('in' | 'into' | 'to') ('service' | 'circulation');
onShelf
    : 'sitting'? ('available' | 'free' | 'idle') ('to borrow' | 'for borrowing' | 'for loan' | ('to' | 'for')
        ('everyone' | 'anyone' | 'others') ('to' ('borrow' | 'request' | 'reserve' | 'take'))? | 'on' shelf)?
    | ('back' | 'sitting')? 'on' shelf
    | 'back'? 'in stock'
    | 'back in' site
    ;
forPickup : 'for' ('pickup' | 'pick-up' | 'collection') | 'to' ('collect' | 'pick up' | 'claim' | 'be' pickedUp);
priority : ','? (('with' | 'at') 'a'? 'priority' ('of' | 'level')? | 'as priority') count;

// Events.
stock
    : ((site | 'we') (has | does ('own~' | 'hold~' | 'keep~' | 'stock~' | 'carry~' | 'list~' | 'start~' ('out' | 'off')?
        'with') | 'with' | 'only' (has | 'own~') | is 'stocked with') | 'there' is) supplies (onShelf | 'to lend'
        'out'?)?
    | shelf (has | 'hold~') supplies
    | operator does acquisition supplies (into (site | shelf | 'stock' | 'service' | 'circulation' | 'the pool'))?
    | supplies (is acquisition (into (site | shelf | 'stock' | 'service' | 'circulation' | 'the pool'))? byOperator?
        | aux? (acquisition | 'exist~'))
    | (supplies (is ('put' | 'placed' | 'brought') | aux? ('go~' | 'come~')) | operator does 'put~' supplies) into
        (shelf | 'service' | 'circulation')
    | supplies ('in' site | 'in stock')
    ;
supplies : supply (and supply)*;
supply
    : (indefinite | another | further | quantity more? | zero) 'spare'? (name itemNoun? | itemNoun ('of' 'the'? name
        | 'called' name | 'titled' name)?) (called deviceIds ','? | ':' deviceIds | '(' deviceIds ')')?
    | 'the'? itemNoun deviceIds 'of' name
    | (another | further | count more) 'one~'?
    ;
further : 'a' ORDINAL_WORD;
deviceIds : deviceId (and deviceId)*;

request
    : personDoes (requestVerb items | 'ask~ again' ('for' items)? | 'ask~' | 'request~') twice? priority? afterOther?
    | personDoes ('place~' | 'put~') items 'on hold'
    | personDoes ('place~' | 'make~' | 'put~ in') (indefinite | another | 'a second' | 'a duplicate') requestNoun
        priority? afterOther?
    | personDoes ('place~' | 'make~' | 'put~ in') 'a' prefixPriority requestNoun forItem
    | itemIs ('requested' | 'reserved') by priority?
    | indefinite requestNoun (forItem is ('made' | 'placed') | is ('made' | 'placed') forItem) (by | 'for' people)
    ;
join
    : personDoes ('join~' | 'rejoin~' | 'enter~' | 'get~ in' | 'get~ on' | 'sign~ up for' | 'go~ on' | 'go~ onto'
        | 'go~ into' | addVerb reflexive 'down'? into | 'get~ back in' | 'get~ into') (queue | 'it' | 'them') priority?
        afterOther? ('for' items)?
    | personDoes ('queue~' 'up'? | 'line~ up' | 'put~' reflexive 'down') 'for' items priority? afterOther?
    | personDoes (('queue~' | 'line~' | 'sign~') 'up'? | 'join~') afterOther
    | personIs ('added' | 'put' | 'placed') into queue priority?
    | operator does addVerb people into queue
    ;
afterOther : ('right' | 'just')? ('after' | 'behind') other ('did' | 'have~')?;
into : 'to' | 'on' | 'in' | 'into' | 'onto';
claim
    : personDoes (claimVerb (items | theOffer | theRequest)? | 'pick~' (items | theRequest) 'up' | 'take~' theOffer)
    | (itemIs | theOffer is | theRequest is) ('claimed' | 'collected' | 'picked up') by?
    ;
borrow
    : personDoes (borrowVerb items | ('check~' | 'take~' | 'sign~') items 'out' | 'take~' items 'home')
    | itemIs ('borrowed' | 'checked out' | 'taken out') by
    | operator does ('lend~' items 'out'? | 'check~ out' items | 'check~' items 'out') 'to' people
    ;
giveBack
    : personDoes (returnVerb (items | theLoan) | carryVerb items 'back' | ('check~' | 'hand~' | 'turn~') items 'back'?
        'in' | 'drop~' items 'off') ('to' site)? 'late'?
    | (itemIs | theLoan is) ('returned' | 'checked in' | 'checked back in' | 'brought back' | 'given back'
        | 'handed back') ('to' site)? by? 'late'?
    | itemDoes 'come~ back' ('from' people)?
    ;
withdraw
    : personDoes (cancelVerb (theRequest | thePlace) | leaving queue | ('remove~' reflexive 'from' | 'take~' reflexive
        ('off' | 'out of')) queue | ('withdraw~' | 'pull~ out' | 'back~ out') (('from' | 'of') queue)? | 'cancel~'
        | 'drop~ out' | 'give~ up' 'waiting'? | 'stop~ waiting' ('for' items)? | 'give~ up' 'waiting'? ('for' | 'on')
        items)
    | people ('no longer' | 'do~ not') desireVerb items
    | theRequest is ('cancelled' | 'canceled' | 'withdrawn' | 'removed') (byOperator | 'from' queue)?
    | personIs ('removed from' | 'taken off' | 'dropped from') queue byOperator?
    | operator does (cancelVerb theRequest | 'remove~' people 'from' queue)
    ;
leaving
    : 'leave~' | 'drop~ out of' | 'quit~' | 'step~ out of' | 'exit~' | 'drop~ off' | 'drop~ from' | 'come~ off'
    | 'get~ out of' | 'fall~ out of'
    ;
decline
    : personDoes (declineVerb (theOffer | items | theRequest) | 'decline~' | 'turn~' (theOffer | items) 'down'
        | cancelVerb theOffer)
    | theOffer is ('declined' | 'turned down') by?
    ;
renew
    : personDoes ('ask~ to')? (renewVerb (theLoan | items)? | ('request~' | 'ask~ for') ('a renewal' | 'an extension')
        (forItem | ('of' | 'for' | 'on') theLoan)?)
    | (theLoan is | itemIs) ('renewed' | 'extended') by?
    ;
suspend : (personDoes | operator does) (suspendVerb (theRequest | thePlace) | 'put~' theRequest 'on pause');
resume
    : (personDoes | operator does) resumeVerb (theRequest | thePlace)
    | theRequest is ('resumed' | 'reactivated' | 'unfrozen' | 'unpaused' | 'active again')
    ;
lapse
    : (theOffer | theRequest | 'the offer to' people | pronoun) (aux? (lapseVerb | 'reach~ its' ('expiry'
        | 'expiration') ('date' | 'time')?) | is ('expired' | 'lapsed')) ('unclaimed' | 'uncollected')?
    | (operator | people)? aux? 'wait~' (until (theOffer | theRequest) aux? | 'for' (theOffer | theRequest) 'to')
        lapseVerb
    | 'enough time pass~ for' (theOffer | theRequest) 'to' lapseVerb
    | personDoes ('let~' (theOffer | theRequest | pronoun) lapseVerb | 'miss~' determiner ('pickup' | 'claim')?
        ('window' | 'deadline' | 'turn' | 'chance') | ('miss~' | 'lose~') theOffer)
    | (owner | 'the') ('pickup' | 'pick-up' | 'collection' | 'claim' | 'offer') ('window' | 'period' | 'deadline') aux?
        (lapseVerb | 'end~' | 'pass~' | 'close~')
    ;
loanEnd
    : (theLoan | determiner 'loan period') (aux? ('end~' | 'expire~' | 'run~ out' | 'come~ to an end' | 'finish~') | is
        ('over' | 'ended' | 'closed' | 'up' | 'finished'))
    ;
retire
    : operator does (retireVerb items | ('take~' | 'remove~' | 'withdraw~' | 'pull~') items outOfService | 'withdraw~'
        items)
    | itemIs ('retired' outOfService? | 'decommissioned' | 'withdrawn' | ('taken' | 'removed' | 'withdrawn' | 'pulled')
        outOfService) byOperator?
    ;
restock
    : operator does (('put~' | 'bring~' | 'return~') items 'back'? inService | 'restock~' items)
    | itemIs (('put' | 'brought' | 'returned') 'back'? inService | 'back' inService | 'restocked')
    | itemDoes ('return~' | 'come~ back' | 'go~ back') inService
    ;

// States.
waits : 'waiting' | 'queued' | 'queuing' | 'queueing' | 'waitlisted';
queued
    : only? personIs (('left' | 'kept' | 'stuck')? waits (inQueue | 'for' items | owner 'turn')? | ('back' | 'left')?
        inQueue (waits | 'for' items | exactlyOnce)?)
    | personIs absent queue
    | personDoes ('have~ to' | 'need~ to')? ('wait~' (inQueue | 'for' items | owner 'turn')? | 'keep~' thePlace
        | 'keep~ waiting' ('for' items)? | 'appear~' (inQueue exactlyOnce? | exactlyOnce inQueue))
    | personHas (thePlace | 'a place' inQueue)
    | personDoes losing thePlace
    | theRequest is ('queued' | 'waiting' | 'pending' | inQueue)
    | queue aux? 'include~' people
    ;
losing : 'lose~';
// Rule H1 allows no more.
exactlyOnce : ('only' | 'just' | 'exactly') 'once';
absent : 'out of' | 'off' | 'gone from';
holding
    : personHas (indefinite | zero) live? requestNoun forItem?
    | personHas live? ('holds' | 'requests' | 'reservations') forItem
    | personHas items ('on hold' | 'reserved')
    | theRequest is 'active'
    ;

moveVerb
    : ('move~' | 'go~' | 'drop~' | 'jump~' | 'advance~' | 'be~ moved') ('up' | 'down' | 'back' | 'forward'
        | 'straight')?
    | 'land~'
    | 'slip~'
    | 'sit~'
    | 'wait~'
    ;
ofQueue : ('in' | 'on' | 'of') queue | 'for' item;
queuePosition
    : (personIs waits? | personDoes (moveVerb | 'keep~' thePlace 'as'?) | theRequest is) position ofQueue?
    | (personIs (waits | ('added' | 'put' | 'placed') into)? | personDoes 'join~') ('in' | 'on')? queue ('as' | ',')?
        position ('for' item)?
    | personIs ('added' | 'put' | 'placed') position ofQueue
    | personDoes 'join~' 'the' back ofQueue
    | personIs 'the' rank (personNoun | 'one') (ofQueue | waits)
    | owner ('queue'? ('position' | 'place') ofQueue?) is (bareRank | position)
    | (personHas | personDoes ('hold~' | 'take~' | 'keep~')) 'queue'? position ofQueue?
    | personDoes heads queue
    | 'the' rank personNoun? ofQueue is people
    ;
bareRank : count;
heads : 'head~' | 'lead~';
queueOrder
    : only? (personIs (waits | inQueue)? | personDoes moveVerb) (adjacent? (ahead | behind) other ofQueue? | inQueue
        adjacent? (ahead | behind) other)
    ;
adjacent : 'right' | 'just' | 'directly' | 'immediately';
ahead : 'ahead of' | 'in front of' | 'before';
behind : 'behind' | 'after';
other : person;
queueList
    : (queue | 'the' ('queue order' | 'order of' queue) ('for' item)?) (is | aux? ('contain~' | 'read~' | 'show~'
        | 'list~' | 'consist~ of' | 'hold~' | 'go~' | 'run~') | has) ':'? only? sequence
    | personIs ('the only' (personNoun | 'one~') | 'alone') ('left' | 'still')? (waits ('for' item)? | inQueue)
    ;
sequence : person (and person)*;
queueCount
    : queue (is empty | aux? emptying)
    | 'there' is headCount 'left'? (waits (inQueue | 'for' item)? | inQueue)
    | 'there' is (quantity | zero) live? requestNoun forItem
    | item has (quantity | zero) live? requestNoun
    | noOneElse is 'left'? (waits (inQueue | 'for' item)? | inQueue)
    | 'there' is zero queueNoun ('for' item)?
    | queue (has | aux? ('contain~' | 'hold~')) headCount (waits | 'in it' | 'on it')?
    | item has headCount waits
    | ('the'? ('length' | 'size') 'of' queue | queue ('length' | 'size') ('for' item)? | 'the number of' personNoun
        (waits ('for' item)? | inQueue)) is count
    ;
empty : 'empty' | 'clear';
emptying : 'empty~' 'out'? | 'drain~' | 'clear~';
headCount : (quantity | zero) personNoun | noOne;
noOneElse : noOne 'else';
noOne : 'nobody' | 'no one' | 'no-one';

offered
    : only? personIs 'offered' (items | nothing)
    | personIs 'the one' 'who is'? 'offered' items
    | personIs ('made' | 'given' | 'sent') anOffer
    | only? (personHas | personDoes ('get~' | 'receive~' | 'hold~' | 'keep~')) (anOffer | live? 'offers' forItem?)
    | nothing is ('offered to' | 'on offer to' | 'held for' | 'set aside for') people
    | 'it' is owner 'turn' ('to' (claimVerb | borrowVerb) item? | 'for' item)?
    | owner 'turn' aux? 'come~' 'up'?
    | 'there' is indefinite live? offerNoun ('waiting'? 'for' | 'out to' | 'to') people
    | personHas items (('waiting' | 'ready') (forPickup | 'for' ('him' | 'her' | 'them' | 'me')) | 'on offer' | ('held'
        | 'set aside') 'for' ('him' | 'her' | 'them' | 'me'))
    | people (modal | adverb)* claimable adverb? (claimVerb (item | theOffer | theRequest)
        | 'pick' item 'up')
    | itemIs ('offered to' | 'on offer to' | 'passed to' | 'passed on to' | ('held' | 'reserved' | 'set aside'
        | 'put aside' | 'on hold' | 'kept' | 'on the hold shelf' | ('ready' | 'waiting') forPickup?) 'for') people
        forPickup?
    | itemIs ('ready' | 'waiting' | 'available') forPickup by
    | itemIs 'available for' people forPickup
    | (theOffer | items | ellipsis) aux? ('go~' | 'pass~' | 'move~' | 'roll~') ('on' | 'straight' | 'over' | 'along'
        | 'out')? 'to' people 'next'?
    | theOffer (is 'with' | aux? 'belong~ to') people
    | theOffer is ('made' | 'passed' 'on'? | 'sent' | 'given') 'to' people
    | theOffer (is ('open' | 'valid' | 'active' | 'live' | 'good' | 'standing' | 'in place' | 'there' | 'outstanding'
        | 'pending') | aux? ('stand~' | 'hold~') | is gone)
    | theRequest is ('ready' forPickup? | 'available' forPickup)
    | 'there' is zero live? offerNoun forItem?
    | zero offerNoun (is ('made' | 'out' | live) | aux? 'go~ out')
    | itemIs 'on offer'
    | operator does 'offer~' items 'to' people
    ;
claimable : 'can' | 'may' | 'be~ able to';
gone : 'gone' | 'withdrawn' | 'taken back' | 'revoked';
anOffer : (indefinite | definite | owner | zero | 'a new' | 'a fresh' | 'the next') live? offerNoun forItem?;
forRemaining : ('for another' | 'for the next' | 'for a further') remaining;
offerDeadline
    : (theOffer | theRequest | pronoun) (aux? (lapseVerb | 'end~') deadline | is ('due' | 'set') 'to' lapseVerb deadline
        | (is ('valid' | 'open' | 'held' | 'good') | aux? ('last~' | 'run~' | 'stand~')) (until time | forRemaining))
    | (personIs 'offered' item | personHas anOffer | itemIs ('offered to' | 'held for' | 'reserved for') people) (','?
        ('valid' | 'good' | 'open')? (until time | forRemaining) | ','? (('that' | 'which') lapseVerb | 'expiring'
        | 'lapsing') deadline)
    | personHas (until time | remaining 'left'?) 'to' (claimVerb (item | theOffer | theRequest)? | 'pick' (item
        | theRequest) 'up')
    | (owner | 'the') ('pickup' | 'pick-up' | 'collection' | 'offer') 'deadline' forItem? is deadline
    ;
borrowing
    : only? personIs ('borrowing' | 'using' | 'lent') items
    | only? personHas (items (onLoan | 'at home')? | ('borrowed' | 'checked out' | 'taken out') items | indefinite live?
        loanNoun forItem)
    | personDoes 'keep~' (items | theLoan)
    | itemIs (lent ('to' people | by)? | 'with' people | 'out with' people | 'in use' by? | 'in' owner 'hands'
        | possession)
    | theLoan (is ('active' | 'running' | 'open' | 'ongoing' | 'going') | aux? ('continue~' | 'stand~' | 'carry~ on'
        | 'run~ on'))
    ;
possession : possessiveName | standalonePossessive;
possessiveName : name '\'s';
standalonePossessive : 'his' | 'hers' | 'theirs' | 'mine';
loanCount : personHas (quantity | zero) live? loanNoun | personHas nothing onLoan | 'there' is zero live loanNoun;
nothing : 'nothing';
due
    : (theLoan is | itemIs) ('due' 'back'? deadline | ('renewed' | 'extended') (until | 'to') time)
    | (theLoan | pronoun) (aux? (('end~' | 'expire~' | 'run~ out') deadline | ('run~' | 'last~') (until time
        | forRemaining)) | is ('due' | 'set') 'to end' deadline)
    | (owner | 'the') 'new'? 'due' ('date' | 'time') (forItem | ('of' | 'for') theLoan)? (is | aux? 'move~ to') deadline
    | (personHas item onLoan? | personIs 'borrowing' item | itemIs (lent 'to' people | possession 'to keep'?)) (until
        time | forRemaining)
    | personIs 'due to' (returnVerb item | carryVerb item 'back') deadline
    | people ('must' | 'have~ to') (returnVerb item | carryVerb item 'back') 'by' time
    ;
overdue
    : (theLoan is | itemIs) 'marked'? ('overdue' | 'late' | 'past due')
    | personHas ('an' | zero) 'overdue' (loanNoun | itemNoun)
    | personIs 'overdue' ('with' item)?
    ;
available
    : itemIs ('left'? onShelf | unavailable | 'left' | ('returned to' | 'put back on') shelf)
    | itemDoes (('go~' | 'return~' | 'come~') 'straight'? 'back'? ('on' | 'to' | 'onto' | 'into') (shelf | 'stock')
        | 'sit~' ('idle' 'on' | 'on') shelf)
    | ('there' is | (site | 'we') has) items 'left'? onShelf
    | 'there' is items 'left'
    | shelf (has | aux? ('hold~' | 'contain~')) items
    | ('there' is | site has) availableStock
    | shelf is empty
    | nothing is onShelf
    ;
availableStock : (quantity | zero) ('available' | 'free') item;
unavailable : 'unavailable';
retired : itemIs 'out of' ('service' | 'circulation' | 'use');
suspended
    : (theRequest | thePlace) is ('suspended' | 'paused' | 'frozen' | 'on pause')
    | personIs ('suspended' | 'paused') ofQueue
    ;
