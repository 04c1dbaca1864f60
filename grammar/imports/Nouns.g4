// Noun phrases: people, devices, requests, queues, jobs and workers.
parser grammar Nouns;

name : NAME;
and : ',' | ','? ('and' | 'and'? ('then' | 'finally') | 'followed by' | 'as well as' | 'plus');
called : ','? naming?;
naming : 'called' | 'named' | 'titled' | 'labelled' | 'labeled' | 'with' 'the'? ('id' | 'name');
definite : 'the' | demonstrative;
demonstrative : 'that' | 'this' | 'the same';
indefinite : 'a' | 'an' | 'any';
another
    : 'another'
    | ('a' | 'an') ('new' | 'brand-new' | 'brand new' | 'replacement' | 'fresh' | 'extra' | 'additional' | 'different'
        | 'further')
    ;
more : 'more' | 'brand-new' | 'new' | 'other' | 'extra' | 'additional' | 'further';
every : 'all' 'of'? 'the'? | 'every' | 'each' | 'all' 'of'? 'our' | both 'of'? 'the'?;
both : 'both';
only : 'only' | 'just';
pronoun : 'it';
// The subject of the previous clause.
ellipsis : ;

site
    : ('the' | 'a' | 'our') ('device' | 'phone' | 'test' | 'public')? ('lab' | 'library' | 'branch' | 'restaurant'
        | 'shop' | 'store' | 'office' | 'team' | 'catalogue' | 'catalog' | 'collection' | 'inventory' | 'fleet'
        | 'system' | 'desk' | 'front desk' | 'cabinet' | 'stock' | 'circulation desk')
    ;
// Whoever operates the system. The engines do not record who does.
operator : 'i' | 'we' | ('someone' | 'somebody') 'else'? | site | ('the' | 'a' | 'an' | 'another')? staffNoun;
staffNoun
    : 'lab'? ('manager' | 'admin' | 'administrator' | 'technician' | 'staff')
    | 'librarian'
    | 'operator'
    | 'ops'
    | 'staff member'
    | 'lab tech'
    | 'it' ('team' | 'department')
    | 'scheduler'
    | 'autoscaler'
    ;

// People.
people : 'both'? person (and person)* | negation person 'nor' person;
person
    : ('the'? personNoun ','? | indefinite personNoun called)? name
    | self
    | ('both of' | 'all of' | 'each of')? personalPronoun
    | definite role
    | indefinitePerson
    | everyone
    | nobody
    ;
self : 'i' | 'me';
personalPronoun : 'he' | 'she' | 'they' | 'him' | 'her' | 'them';
role : personNoun;
indefinitePerson : (indefinite | another | 'a' ORDINAL_WORD | quantity more?) personNoun | ('someone' | 'somebody') 'else'?;
everyone : 'everyone' | 'everybody';
nobody : 'nobody' | 'no one' | 'no-one' | 'no' personNoun | 'anyone' | 'anybody';
personNoun
    : ('authorised' | 'authorized' | 'registered' | 'library')? ('member~' | 'user~' | 'person' | 'people' | 'patron~'
        | 'customer~' | 'reader~' | 'borrower~' | 'tester~' | 'developer~' | 'engineer~' | 'guest~' | 'student~'
        | 'colleague~' | 'teammate~' | 'dev' | 'employee~' | 'visitor~')
    ;
anyPerson : ('a' | 'an' | 'each' | 'every' | 'the' | 'all')? personNoun | 'everyone' | 'everybody' | 'you';
owner : (personNoun? name | definite role) '\'s' | possessiveSelf | possessivePronoun;
possessiveSelf : 'my';
possessivePronoun : 'his' | 'her' | 'their';
determiner : owner 'own'? | definite | indefinite;
reflexive : 'myself' | 'himself' | 'herself' | 'themselves' | owner 'name';

personDoes : (people | ellipsis) does;
personIs : (people | ellipsis) (is | gap adverb?);
personHas : (people | ellipsis) has;

// Models and devices.
items : item ((',' item)* ','? 'and' item)?;
item
    : itemDeterminer? (name itemNoun? | itemNoun (called name | ofModel name)? | name itemNoun? called deviceId)
    | deviceId 'of' 'the'? name
    | pronoun
    | itemGroup
    | anyItem
    | definite itemAdjective? 'one'
    | 'the other'
    | (another | quantity more? | 'a second') 'one~'? oneOfThem?
    ;
itemDeterminer
    : (owner | definite | institution) (sole | itemAdjective)?
    | indefinite
    | another
    | 'a second'
    | quantity more?
    | every count?
    | zero
    | anyOf
    ;
ofModel : 'of' 'the'?;
itemAdjective
    : 'borrowed' | 'returned' | 'offered' | 'reserved' | 'requested' | 'overdue' | 'held' | 'freed' | 'new' | 'same'
    | 'remaining' | 'last' | 'spare' | 'newly added' | 'freed-up' | 'available' | 'free' | 'second' | 'other'
    ;
institution : 'our' | site '\'s';
sole : 'only' | 'single' | 'one' | 'sole' | 'lone';
anyOf : 'one of' ('the' | 'our') count?;
oneOfThem : 'of them';
anyItem : 'one' | 'anything';
itemGroup : 'they' | 'them' | (both | 'all') 'of them'?;
deviceId : name;
itemNoun
    : 'device~' | 'copy~' | 'unit~' | 'item~' | 'title~' | 'model~' | 'handset~' | 'test'? 'phone~' | 'book~'
    | specificNoun
    ;
specificNoun : 'tablet~' | 'laptop~' | 'table~' | 'camera~' | 'monitor~' | 'projector~';
forItem : ('for' | 'on' | 'of') items;
itemIs : (items | ellipsis) (is | gap adverb?);
itemDoes : (items | ellipsis) aux?;

requestNoun : 'request~' | 'hold~' | 'reservation~' | 'hold request~' | 'booking~';
offerNoun : ('pickup' | 'pick-up' | 'hold')? 'offer~';
loanNoun : 'loan~' | 'checkout~';
live : 'active' | 'live' | 'valid' | 'open' | 'current' | 'pending' | 'outstanding' | 'existing';
theRequest : determiner live? requestNoun forItem? | determiner item requestNoun;
theOffer : determiner live? offerNoun forItem? | determiner item offerNoun;
theLoan : determiner (live | 'overdue')? loanNoun forItem? | determiner item loanNoun;
thePlace : owner ('place' | 'spot' | 'position' | 'turn') (inQueue | forItem)?;
shelf : 'the'? ('shelf' | 'shelves');

// Queues. Without a model, the scenario decides whether it is a hold queue or the pool's.
queueNoun
    : ('hold' | 'holds' | 'reservation' | 'waiting' | 'wait')? 'queue'
    | 'waiting'? 'line'
    | 'waitlist'
    | 'wait-list'
    | ('waiting' | 'wait' | 'hold' | 'holds' | 'reservation')? 'list'
    ;
queue : ('the' | 'a' | 'that')? holdQueue ('for' item)? | item '\'s'? holdQueue;
holdQueue : queueNoun;
inQueue : ('in' | 'on') queue;
jobQueue : ('the' | 'a')? (jobNoun | 'ci')? (queueNoun | 'backlog');

// Jobs and workers.
jobs : 'both'? job (and job)* | negation job 'nor' job;
job
    : (definite? jobNoun | (indefinite | another) jobNoun) called name
    | name
    | (definite | owner) name jobNoun
    | (indefinite | another | 'a second' | 'a duplicate') quotedName jobNoun
    | pronoun
    | jobGroup
    | 'the' original ('run' | 'one')?
    | 'the' (ordinal | latest) 'one'?
    | ('the' | every) remainder count? jobNoun?
    | 'the rest'
    | countedJobs
    | (definite | owner) qualifier? jobNoun
    | newJob
    | every count? qualifier? jobNoun
    | noJob
    ;
jobGroup : 'they' | 'them' | 'both' | 'both of them' | 'all of them';
quotedName : QUOTED;
remainder : 'remaining';
countedJobs : quantity ('of them' | 'of the' jobNoun)? | 'none';
newJob : (indefinite | another | 'a' ORDINAL_WORD | quantity more? | 'another' count) jobNoun;
noJob : 'no' jobNoun | 'nothing';
original : 'original';
qualifier : original | runningQualifier | waitingQualifier | latest | ordinal | 'current';
runningQualifier : 'currently'? 'running' | 'active';
waitingQualifier : 'waiting' | 'queued' | 'pending';
latest : 'last' | 'latest' | 'new' | 'newest' | 'most recent';
jobNoun : 'ci'? ('job~' | 'build~' | 'task~' | 'pipeline~' | 'build job~');
jobIs : (jobs | ellipsis) (is | gap adverb?);
jobDoes : (jobs | ellipsis) does;
submitter : author | operator | pool;
author : name | personalPronoun | indefinitePerson | definite role;

workerNoun : ('ci' | 'build')? ('worker~' | 'runner~' | 'agent~' | 'executor~' | 'machine~');
aWorker
    : ('a' | 'an' | 'the' | 'one') ('free' | 'idle' | 'freed' | 'freed-up' | 'spare' | 'new' | 'extra' | 'available'
        | 'second' | 'other' | 'next free')? (workerNoun | 'slot')
    | ('its' | 'that') workerNoun
    | soleWorker
    ;
soleWorker : ('the' | 'our' | pool '\'s') ('only' | 'single' | 'one' | 'sole' | 'lone') workerNoun;
pool
    : ('the' | 'a' | 'our') ((workerNoun | 'ci' | 'build')? ('pool' | 'cluster' | 'farm' | 'system') | ('ci' | 'build')
        ('server' | 'service' | 'runner'))
    | ('the' | 'our')? 'ci'
    ;
