// Sentences about the worker pool.
parser grammar Jobs;

jobEvent : (submit | complete | fail | cancel | resize | addWorkers | removeWorkers) eventTail? (','? precondition)?;
precondition
    : ('while' | 'even though' | 'although') ('it' isPlain)? ('still' | 'already')? (runningQualifier | waitingQualifier
        | inJobQueue)
    | notStarted
    ;
notStarted : 'before it' ('start~' | 'have~ started' | 'run~' | 'get~ a' workerNoun | 'ever start~');
jobState
    : (running | unfinished | started | waiting | jobPosition | jobOrder | runningList | waitingList | jobCount | idle
        | busy | queueFull) tail?
    ;

submitVerb
    : 'submit~' | 'resubmit~' | 'enqueue~' | 'queue~' 'up'? | 'add~' | 'trigger~' | 'push~' | 'send~' 'in'?
    | 'kick~ off' | 're-submit~' | 'launch~' | 'fire~ off' | 'try~' | 'retry~'
    ;
submitted
    : 'submitted' | 'resubmitted' | 'enqueued' | 'queued' | 'added' | 'triggered' | 'pushed' | 'sent' 'in'?
    | 'kicked off' | 're-submitted' | 'launched'
    ;
completeVerb
    : 'complete~' | 'finish~' 'running'? | 'succeed~' | 'pass~' | 'wrap~ up' | 'run~ to completion' | 'go~ green'
    | 'finish~ up' | ('finish~' | 'complete~') 'its run'
    ;
failVerb : 'fail~' | 'crash~' | 'error~' 'out'? | 'end~ in failure' | 'go~ red';
abortVerb : 'cancel~' | 'abort~' | 'kill~' | 'stop~';
toPool : into (pool | jobQueue);
bySubmitter : 'by' submitter;
token : ('with' | 'using') 'the'? ('stale' | 'old')? 'token' count;

submit
    : (submitter? does submitVerb submissions | (submissions | ellipsis) ((is | gap adverb?) submitted | aux? ('arrive~'
        | 'come~ in' | 'come~ along' | 'show~ up' | 'turn~ up'))) toPool? twice? bySubmitter? priority? afterJob?
    ;
afterJob : ('right' | 'just')? ('after' | 'behind') otherJob;
submissions : submission (and submission)*;
submission
    : job priority?
    | ('a' | 'another')? prefixPriority jobNoun (called name)?
    | (count more | another | 'a' ORDINAL_WORD) 'one'?
    ;
prefixPriority : 'priority' count;
complete
    : (jobDoes completeVerb | jobIs ('completed' | 'finished' | 'done' | 'complete' | 'successful')) token?
    | (aWorker | submitter)? does ('complete~' | 'finish~') jobs token?
    | aWorker does 'report~' ('that'? jobs aux? completeVerb | jobs 'as' ('completed' | 'finished' | 'done'
        | 'complete')) token?
    ;
fail
    : (jobDoes failVerb | jobIs 'failed') token? (('on' 'its')? ORDINAL_WORD ('attempt' | 'try' | 'run') | 'its'
        ORDINAL_WORD ('attempt' | 'try' | 'run') | 'for'? ('a' | 'the') ORDINAL_WORD 'time' | 'permanently')?
    | jobDoes failVerb times
    | aWorker does 'report~' ('that'? jobs aux? failVerb | jobs 'as failed') token?
    ;
cancel
    : submitter? does (abortVerb jobs | ('pull~' | 'remove~' | 'take~' | 'drop~') jobs ('from' | 'out of' | 'off')
        jobQueue)
    | jobIs ('removed' | 'pulled') 'from' jobQueue bySubmitter?
    | jobIs ('cancelled' | 'canceled' | 'aborted' | 'killed' | 'stopped') bySubmitter?
    ;
scaleVerb
    : ('resize~' | 'bump~' | 'raise~' | 'lower~' | 'go~' | 'drop~' | 'take~' | 'bring~' | 'scale~' | 'grow~' | 'shrink~'
        | 'increase~' | 'reduce~' | 'decrease~' | 'expand~' | 'change~' | 'cut~') ('up' | 'down' | 'back' | 'out'
        | 'in')*
    ;
capacity : pool 'size'? | 'the number of' workerNoun | 'the' workerNoun 'count';
resize
    : (submitter? does scaleVerb capacity? ('up' | 'down' | 'back')* | capacity (is | does) scaleVerb) 'to' ('just'
        | 'only')? count workerNoun?
    | submitter? does 'pause~' pool
    | pool is 'paused'
    ;
workers : (count more? | 'a' | 'an' | another | 'a' ORDINAL_WORD) workerNoun;
addWorkers
    : submitter? does 'add~' workers ('to' pool)?
    | workers (is 'added' ('to' pool)? | aux? ('join~' pool? | 'come~ online') | is 'brought online')
    ;
removeWorkers
    : submitter? does ('remove~' | 'take~ away') workers ('from' pool)?
    | workers is ('removed' | 'taken away') ('from' pool)?
    ;

runs
    : 'running' | 'in progress' | 'executing' | 'active' | 'processed' | 'underway' | 'under way' | 'up and running'
    | 'going' | 'building' | 'left running' | 'on' aWorker
    ;
running
    : only? jobIs runs ('on' aWorker)? token? concurrently?
    | (jobs | ellipsis) aux? (('keep~' 'on'? | 'continue~' | 'carry~ on') ('running' | 'going') | 'carry~ on'
        | 'continue~' | ('occupy~' | 'have~' | 'keep~' | 'hold~') aWorker)
    | (aWorker | every count? workerNoun | 'they' | 'it' | ellipsis) is ('busy'? 'running' | ('busy' | 'occupied'
        | 'tied up') 'with' | 'working on') jobs
    | 'there' is jobs runs
    ;
started
    : (jobs | ellipsis) aux? (('start~' | 'begin~') ('running' | 'to run')? | 'run~' | 'execute~' | 'restart~' | ('get~'
        | 'take~' 'over'? | 'grab~' | 'go~' 'straight'? ('to' | 'onto')) aWorker | 'take~ over' | 'take~ its place'
        | 'get~ going') ('on' aWorker | 'in its place')? token? upcoming?
    | jobIs ('started' | 'restarted' | 'picked up' ('by' aWorker)? | ('assigned to' | 'given' 'to'?) aWorker
        | 'the one that start~') token? upcoming?
    | aWorker aux? ('pick~ up' | 'start~' 'on'? | 'take~' 'on'? | 'move~ on to' | 'go~ to' | 'run~' | 'grab~') jobs
        upcoming?
    ;
upcoming : 'next';
unfinished : jobIs 'in' pool | (jobs | ellipsis) aux? copula negation (runs 'nor' jobWaits | jobWaits 'nor' runs);
inJobQueue : ('in' | 'on') jobQueue;
jobWaits
    : ('left' | 'kept' | 'stuck')? ('waiting' | 'queued' 'up'? | 'pending' | 'queuing' | 'queueing') waitPurpose?
    | ('back' | 'left' | 'sitting' | 'stuck' | 'held')? inJobQueue
    ;
waitPurpose
    : inJobQueue
    | 'for' aWorker
    | 'to run'
    | 'to start'
    | 'for'? ('its' | 'their') 'turn'
    | 'for' ('a retry' | 'another attempt' | 'another try')
    ;
waiting
    : only? jobIs (jobWaits | ('added' | 'put' | 'placed') 'back'? into jobQueue | 'requeued')
    | (jobs | ellipsis) aux? ((('have~ to' | 'need~ to')? ('wait~' | 'queue~' 'up'?) | 'keep~ waiting') waitPurpose?
        | ('sit~' | 'land~') inJobQueue | leavingQueue jobQueue | ('join~' | 'rejoin~' | 'go~' 'back'? into) jobQueue)
    | jobIs removed jobQueue
    | 'there' is jobs jobWaits
    ;
removed : 'removed from' | 'dropped from' | 'gone from' | 'out of';
leavingQueue : 'leave~' | 'drop~ out of' | 'disappear~ from';
ofJobQueue : ('in' | 'on' | 'of') jobQueue | 'to run' | 'to start';
jobPosition
    : (jobIs (jobWaits | 'put' | 'placed')? | (jobs | ellipsis) aux? (moveVerb | 'wait~' inJobQueue?)) position
        ofJobQueue?
    | (jobs | ellipsis) aux? ('join~' | 'rejoin~') (jobQueue position | 'the' back ofJobQueue)
    | 'the' rank jobNoun ofJobQueue is jobs
    | jobIs 'the' rank jobNoun ofJobQueue
    | job '\'s' 'queue'? ('position' | 'place') ofJobQueue? is (bareRank | position)
    ;
jobOrder
    : (jobIs jobWaits? | (jobs | ellipsis) aux? (moveVerb | 'wait~')) adjacent? (ahead | behind) otherJob ofJobQueue?
    ;
otherJob : job;
jobSequence : job (and job)*;
runningList
    : 'the' 'only'? (runningQualifier jobNoun | (jobNoun | 'one~') 'still'? runs) is ':'? jobSequence
    | jobIs 'the only' ((jobNoun | 'one~' | 'thing') ('still' | 'left')? runs | runningQualifier jobNoun)
    ;
waitingList
    : ('the' 'only'? (waitingQualifier jobNoun | (jobNoun | 'one~') 'still'? jobWaits) | jobQueue 'order'?
        | 'the order of' jobQueue) (is | aux? ('contain~' | 'hold~' | 'read~' | 'show~' | 'list~' | 'consist~ of'
        | 'go~')) ':'? only? jobSequence
    | jobIs 'alone' inJobQueue
    | jobIs 'the only' ((jobNoun | 'one~' | 'thing') 'still'? jobWaits | waitingQualifier jobNoun)
    ;
jobCount
    : jobQueue (is empty | aux? emptying)
    | jobQueue is count jobNoun? ('long' | 'deep')
    | jobQueue (has | aux? 'contain~' | modal adverb? 'hold') (quantity | zero) waitingQualifier? jobNoun ('waiting'
        | 'in it')?
    | ('the'? ('length' | 'size' | 'depth') 'of' jobQueue | jobQueue ('length' | 'size' | 'depth')) is count
    | 'there' is (quantity | zero) (runningQualifier | waitingQualifier) jobNoun
    | 'the number of' (runningQualifier | waitingQualifier) jobNoun is count
    ;
someWorkers
    : (quantity | zero | every count? | indefinite | theOnly | theOther) workerNoun
    | quantity 'of the' count? workerNoun
    ;
theOnly : ('the' | 'our' | pool '\'s') 'only'?;
theOther : 'the other';
idle
    : someWorkers (is idles | aux? ('sit~' | 'go~' | 'stand~') 'idle' | aux? 'free~ up')
    | 'there' is someWorkers idles
    | ('there' is | pool has) (quantity | zero | indefinite) idles workerNoun
    | wholePool is 'idle'
    ;
idles : 'idle' | 'free' | 'available' | ('left' | 'sitting' | 'standing') ('idle' | 'free') | 'freed' 'up'? | 'spare';
wholePool : pool;
busy
    : someWorkers is ('busy' | 'occupied' | 'in use' | 'taken' | 'working' | 'tied up')
    | wholePool is ('busy' | 'fully busy' | 'fully occupied')
    ;
queueFull : jobQueue is ('full' | 'at capacity');
