// Free sentences. ChartParser runs this grammar's automaton on all paths, because a sentence with
// two readings is an error and only the symbol table can rule a reading out. It reads the automaton
// from the Sentence.interp file that ANTLR generates.
//
// - A literal may have several words, and `~` stands for any inflection: 'pick~ up'.
// - A rule that is named after a constant of ClauseKind, Slot or Reason becomes a node of the syntax
//   tree. The other rules only group synonyms.
// - Inflections are not checked, so a rule with `is` spells its participle out.
grammar Sentence;

import Settings, Holds, Jobs, Results, Nouns, Values;

// Word classes, which Lattice assigns.
tokens { NAME, QUOTED, INTEGER, DECIMAL, NUMBER_WORD, ORDINAL_WORD, HASH_NUMBER, UNIT, WITH_UNITS, MERIDIEM, WITH_MERIDIEM, DAY_NAME }

// A sentence is: opening? timeShift? clause (conjunction timeShift? clause)*
opening : ('i can' | 'i should' | 'i')? ('see' | 'verify' | 'expect' | 'confirm') 'that'? | sequencer ','?;
conjunction : ','? ('and' | 'but' | 'so' | 'and so' | simultaneous) sequencer? | ','? 'then' | ';' | ',';
simultaneous
    : 'while' | 'whereas' | 'with' | 'leaving' | 'because' | 'since' | 'as' | 'even though' | 'although' | 'though'
    | 'now that'
    ;
sequencer
    : 'then' | 'now' | 'next' | 'finally' | 'meanwhile' | 'afterwards' | 'after that' | 'initially' | 'first'
    | 'in the meantime' | 'later' | 'later on' | 'this time' | 'as a result' | 'by now' | 'so far' | 'at this point'
    ;
timeShift : timeAdjunct ','?;
consequence : ('that' | 'this' | 'which') 'leave~';
clause
    : consequence (holdState | jobState) | setting | clockEvent | holdEvent | holdState | jobEvent | jobState | result
    | repetition
    ;

// The previous clause again, with another subject.
repetition
    : (('so' | 'as') (copula | perfect | 'do~') | succession) (people | jobs)
    | (people | jobs) ('do~ the same' | 'follow~' | 'follow~ suit' | ('do~' | copula | perfect | modal 'be'?)? ('too'
        | 'as well'))
    | (people | jobs) ('do~' | copula | perfect | modal) negation ('be' | 'yet')?
    | negation (people | jobs)
    ;

succession : 'followed by';

clockEvent : (waitFor | waitUntil) inaction?;
waitFor
    : span aux? ('pass~' | 'elapse~' | 'go~ by' | 'go~ past' | 'tick~ by' | 'roll~ by' | 'slip~ by')
    | (operator | people)? aux? 'wait~' 'for'? span
    | clock (does | is) advance 'by'? span
    | operator? does (advance | 'put~' | 'turn~' | 'wind~') clock? ('forward' | 'on' | 'ahead')? 'by'? span
    | (operator | people)? does 'let~' span ('pass' | 'go by' | 'elapse')
    | 'it' is span 'later'
    | personDoes ('leave~' (item | theOffer) ('unclaimed' | 'uncollected' | 'sitting' | 'there' | 'alone' | 'waiting')?
        | 'ignore~' theOffer | ('sit~ on' | 'keep~' | 'hold~ on to' | 'hang~ on to') (item | theOffer)) 'for' span
    | 'nothing happen~ for' span
    ;
waitUntil
    : ('it' | clock | 'the day' | 'today') is time
    | operator? does advance clock? ('forward' | 'on' | 'ahead')? 'to' time
    | ('it' | 'we') ('turn~' | 'get~ to' | 'reach~' | 'hit~') time
    | clock does (advance 'to' | 'get~ to' | 'roll~ round to' | 'roll~ around to' | 'reach~' | 'strike~' | 'show~'
        | 'read~' | 'say~' | 'hit~' | 'turn~') time
    | clock is (advance | 'set') 'to' time
    | operator? aux? 'wait~' until time
    | time aux? ('arrive~' | 'come~' 'round'? | 'come~ around' | 'roll~ around')
    ;
clock : 'the'? 'current'? ('clock' | 'time');
advance
    : ('advance~' | 'move~' | 'jump~' | 'go~' | 'pass~' | 'skip~' | 'tick~' | 'fast-forward~' | 'fast forward~'
        | 'run~') ('forward' | 'on' | 'ahead')?
    ;
span : extra? duration ('more' | 'longer')? | ('another' | 'a further' | 'an additional' | 'an extra') bareDuration;
// Time passes with no event, so these words add nothing.
inaction
    : ('and' | 'but') ('nobody' | 'no one') (('claims' | 'collects') what | 'picks' what 'up' | 'responds' | 'shows up')
    | 'without' (('a' | 'any')? ('claim' | 'response' | 'reply' | 'pickup' | 'word') ('from' inactivePerson)? | inactivePerson?
        (('claiming' | 'collecting' | 'returning') what | 'picking' what 'up' | 'responding' | 'showing up'
        | 'turning up' | 'doing anything') | what 'being' (pickedUp | 'returned'))
    | 'with no' ('claim' | 'response' | 'reply' | 'pickup' | 'word') ('from' inactivePerson)?
    ;
inactivePerson : person | 'anyone' | 'anybody';
extra : 'another' | 'a further' | 'an additional' | 'an extra' | 'exactly' | 'only';

// The verb group: tense, voice, modality and polarity.
aux : (adverb | modal | negation | perfect | 'do~' | 'continue~ to')+;
does : aux? (preamble adverb*)? (attempt adverb*)?;
preamble
    : 'change~' ('his' | 'her' | 'their' | 'my') 'mind and'
    | 'decide~ to'
    | 'go~ ahead and'
    | ('come~' | 'show~ up' | 'turn~ up' | 'arrive~' | 'come~ in' | 'come~ by' | 'drop~ by' | 'stop~ by') ('to' | 'and')
    | 'go~ to'
    | 'go~ on to'
    ;
is
    : aux? (copula (adverb | negation)* 'being'? (('marked' | 'shown' | 'listed' | 'recorded' | 'reported' | 'flagged')
        'as' | 'considered')? | ('show~' | 'appear~') 'as')
    ;
exclusively : 'only';
has : aux? exclusively? ('have' | 'has' | '\'ve') (adverb | negation)* 'got'?;
// A later clause may omit its copula: "Ben is first, and Cho second".
gap : ;
can : ('can' | 'may' | 'be~ allowed to' | 'be~ permitted to') 'only'?;
copula : 'be~' | '\'s' | '\'m' | '\'re' | 'get~' | 'become~' | 'remain~' | 'stay~' | 'end~ up';
modal : 'should' | 'must' | 'will' | 'shall' | '\'ll' | 'ought to' | 'be~ expected to';
perfect : 'have~' | '\'ve' | '\'s';
negation : 'not' | 'no longer' | 'neither';
attempt : 'try~ to' | 'attempt~ to' | 'try~ again to' | 'try~ and';
unable
    : (modal? (negation 'be' | 'be~' negation) ('able' | 'allowed' | 'permitted') | modal? 'be~ unable') 'to'
    | 'can not'
    ;
adverb
    : 'already' | 'still' | 'now' | 'currently' | 'just' | 'also' | 'then' | floatingQuantifier | 'yet' | 'again'
    | 'immediately' | 'automatically' | 'finally' | 'successfully' | 'previously' | 'instantly' | 'promptly' | 'simply'
    | 'later' | 'since' | 'therefore' | 'actually' | 'once again' | 'accidentally' | 'mistakenly' | 'manually'
    | 'subsequently' | 'safely'
    ;

floatingQuantifier : 'both' | 'all' | 'each';

// What may follow a state, and what may follow an event.
tail
    : (','? ('again' | 'too' | 'as well' | 'now' | 'yet' | 'already' | 'any more' | 'anymore' | 'any longer' | 'instead'
        | 'immediately' | 'right away' | 'straight away' | 'at once' | 'automatically' | 'successfully' | 'right now'
        | 'at the moment' | 'in total' | 'as normal' | 'as usual' | 'anyway' | 'after all' | 'for now'
        | 'for the moment' | 'this time' | 'at last' | 'normally' | 'as before' | 'as expected' | 'either' | 'so far'
        | 'at all' | 'once more' | 'straightaway' | 'altogether' | 'in all' | 'in the meantime' | 'by itself'
        | 'on its own' | 'at this point' | 'by now' | 'by then' | 'to begin with' | 'as a result' | 'regardless'
        | 'unchanged' | 'untouched' | 'undisturbed' | 'uninterrupted' | 'for the time being' | 'any further'
        | 'without waiting' | 'without delay' | inOrder | ('in' | 'at') site))+
    ;
eventTail
    : (tail | timeAdjunct | 'for'? 'a second time' | 'once again' | 'one more time' | 'by mistake' | 'by accident'
        | 'next' | 'first' | 'afterwards' | 'too late' | 'out of turn' | 'right on time' | 'on time' | 'in the end'
        | 'for the first time' | 'early' | 'ahead of time' | 'earlier' | 'in time' | 'partway through'
        | 'halfway through' | 'midway through' | 'mid-run' | 'for repair~' | 'for good')+
    ;
inOrder
    : 'in that order' | 'in this order' | 'in order' | 'in turn' | 'one after another' | 'one after the other'
    | 'one by one' | 'back to back' | 'in a row' | 'in quick succession' | 'in sequence'
    ;

// Words that are never part of an undeclared name, and that explain why a sentence has no reading.
reserved : negative | hedge | condition | alternative | vagueQuantity | unmodelled | urgency | functionWord;
negative
    : 'not' | 'never' | 'no' | 'nobody' | 'nothing' | 'none' | 'neither' | 'nor' | 'without' | 'forget~' | 'fail~ to'
    | 'refuse~ to' | 'neglect~' | 'except'
    ;
hedge
    : 'might' | 'could' | 'would' | 'maybe' | 'perhaps' | 'probably' | 'possibly' | 'likely' | 'hopefully'
    | 'apparently' | 'supposedly' | 'presumably' | 'usually' | 'sometimes' | 'eventually' | 'almost' | 'nearly'
    | 'think~' | 'considers' | 'considering' | 'plans to' | 'planning to' | 'intend~' | 'hopes to' | 'pretend~'
    | 'may be' | 'may have' | 'suppose' | 'imagine'
    ;
condition : 'if' | 'unless' | 'whether' | 'whenever' | 'provided' | 'assuming' | 'otherwise' | 'in case' | 'as long as';
alternative : 'or' | 'either';
vagueQuantity
    : 'few' | 'several' | 'some' | 'many' | 'roughly' | 'approximately' | 'around' | 'a while' | 'soon' | 'shortly'
    ;
unmodelled
    : 'pay~' | 'fine~' | 'fee~' | 'refund~' | 'charge~' | 'email~' | 'notify~' | 'notification~' | 'remind~'
    | 'reminder~' | 'log~ in' | 'log~ out' | 'sign~ in' | 'password~' | 'click~' | 'schedule~' | 'shut~ down'
    | 'time~ out' | 'timeout~'
    ;
urgency : 'urgent' | 'important' | 'critical' | 'priority' | 'high-priority' | 'low-priority' | 'vip';
functionWord
    : 'he' | 'she' | 'they' | 'him' | 'her' | 'them' | 'his' | 'their' | 'i' | 'me' | 'my' | 'we' | 'our' | 'you'
    | 'your' | 'it' | 'its' | 'someone' | 'somebody' | 'anyone' | 'anybody' | 'everyone' | 'everybody' | 'another'
    | 'each' | 'every' | 'all' | 'both' | 'only' | 'and' | 'but' | 'then' | 'when' | 'given' | 'after' | 'before'
    | 'later' | 'earlier' | 'yesterday' | 'today' | 'tomorrow' | 'now' | 'finally' | 'meanwhile' | 'should' | 'must'
    | 'expect' | 'so' | 'one' | 'us'
    ;

// Nouns that introduce a name and are no part of it, and words of this grammar that are also common names.
classifier : jobNoun | personNoun;
commonName : 'test' | 'unit' | 'check' | 'report' | 'build' | 'a';

// After a verb, any of these words may reverse it, so no statement is suggested for that verb.
contraryWord
    : negative | cancelVerb | leaving | declineVerb | returnVerb | abortVerb | suspendVerb | cancelling | 'to' | 'back'
    | 'off' | 'out' | 'instead'
    ;

// Words that the short grammar takes for names, and that an editor must not.
reference : functionWord | nobody | 'the' | 'device' | 'book' | 'copy' | 'phone' | 'offer';
