# Events, wars, elections and law.

event date:
  aliases: [date of event, held on, took place on, occurred on]
  head: event
  tail: date
  tense: past
  forms:
    [
      "{{head}} took place on {{tail}}",
      "{{head}} happened on {{tail}}",
      "{{head}} occurred on {{tail}}",
      "the date of {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not take place on {{tail}}", "{{head}} did not happen on {{tail}}"]

point in time:
  aliases: [date]
  head: any
  tail: date
  tense: present
  forms: ["{{head}} is dated {{tail}}", "the date of {{head}} is {{tail}}"]
  negated: ["the date of {{head}} is not {{tail}}", "{{head}} is not dated {{tail}}"]
  byType:
    - head: event
      forms: ["{{head}} took place on {{tail}}", "{{head}} happened on {{tail}}", "{{head}} occurred on {{tail}}"]
      negated: ["{{head}} did not take place on {{tail}}"]

start date:
  aliases: [start time, start year, began on, started on]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} began on {{tail}}", "{{head}} started on {{tail}}", "the start date of {{head}} was {{tail}}"]
  negated: ["{{head}} did not begin on {{tail}}", "{{head}} did not start on {{tail}}"]

end date:
  aliases: [end time, end year, ended on]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} ended on {{tail}}",
      "{{head}} finished on {{tail}}",
      "{{head}} came to an end on {{tail}}",
      "{{head}} concluded on {{tail}}",
      "the end date of {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not end on {{tail}}", "{{head}} did not come to an end on {{tail}}"]

took place in:
  aliases: [held in, event location, occurred in, happened in]
  head: event
  tail: place
  tense: past
  forms: ["{{head}} took place in {{tail}}", "{{head}} happened in {{tail}}", "{{head}} occurred in {{tail}}"]
  negated: ["{{head}} did not take place in {{tail}}", "{{head}} did not happen in {{tail}}"]

held at:
  aliases: [took place at, event venue]
  head: event
  tail: place
  tense: past
  forms: ["{{head}} was held at {{tail}}", "{{head}} took place at {{tail}}", "{{head}} was staged at {{tail}}"]
  negated: ["{{head}} was not held at {{tail}}", "{{head}} did not take place at {{tail}}"]

announcement date:
  aliases: [date announced]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was announced on {{tail}}", "the announcement of {{head}} came on {{tail}}"]
  negated: ["{{head}} was not announced on {{tail}}"]

day in year for periodic occurrence:
  head: event
  tail: date
  tense: present
  forms:
    [
      "{{head}} takes place every year on {{tail}}",
      "{{head}} falls each year on {{tail}}",
      "{{head}} occurs annually on {{tail}}",
    ]
  negated: ["{{head}} does not fall each year on {{tail}}", "{{head}} does not take place each year on {{tail}}"]

organizer:
  aliases: [organiser, organized by, organised by]
  reversed: [organizer of, organiser of]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was organised by {{tail}}", "{{head}} was arranged by {{tail}}", "{{tail}} organised {{head}}"]
  negated: ["{{head}} was not organised by {{tail}}", "{{tail}} did not organise {{head}}"]

participant:
  aliases: [participants]
  reversed: [participant in, participant of, participated in, took part in]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} took part in {{head}}",
      "{{tail}} participated in {{head}}",
      "{{tail}} was a participant in {{head}}",
      "the participants in {{head}} included {{tail}}",
    ]
  negated: ["{{tail}} did not take part in {{head}}", "{{tail}} did not participate in {{head}}"]

attendee:
  aliases: [attendees, attended by]
  reversed: [attended]
  head: event
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was attended by {{tail}}", "{{tail}} attended {{head}}", "{{tail}} was present at {{head}}"]
  negated: ["{{head}} was not attended by {{tail}}", "{{tail}} did not attend {{head}}"]

number of participants:
  aliases: [participant count]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} participants",
      "there were {{tail}} participants in {{head}}",
      "the number of participants in {{head}} was {{tail}}",
      "{{head}} involved {{tail}} participants",
    ]
  negated: ["{{head}} did not have {{tail}} participants", "the number of participants in {{head}} was not {{tail}}"]

attendance:
  aliases: [number of attendees, number of people attending]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} was attended by {{tail}} people",
      "{{head}} had an attendance of {{tail}}",
      "attendance at {{head}} was {{tail}}",
      "{{head}} drew a crowd of {{tail}}",
    ]
  negated: ["{{head}} did not have an attendance of {{tail}}", "{{head}} was not attended by {{tail}} people"]

sub event:
  reversed: [super event, subevent of]
  head: event
  tail: event
  tense: past
  symmetric: false
  forms: ["{{head}} included {{tail}}", "{{tail}} took place as part of {{head}}", "{{tail}} was part of {{head}}"]
  negated: ["{{head}} did not include {{tail}}", "{{tail}} was not part of {{head}}"]

significant event:
  aliases: [key event]
  head: any
  tail: event
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} was a significant event for {{head}}",
      "{{tail}} was an important event in the history of {{head}}",
      "{{tail}} was a key event for {{head}}",
    ]
  negated:
    [
      "{{tail}} was not a significant event for {{head}}",
      "{{tail}} was not an important event in the history of {{head}}",
    ]

commemorates:
  reversed: [commemorated by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} commemorates {{tail}}",
      "{{tail}} is commemorated by {{head}}",
      "{{head}} honours the memory of {{tail}}",
    ]
  negated: ["{{head}} does not commemorate {{tail}}", "{{tail}} is not commemorated by {{head}}"]

celebrated by:
  head: event
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is celebrated by {{tail}}", "{{tail}} celebrates {{head}}", "{{head}} is observed by {{tail}}"]
  negated: ["{{head}} is not celebrated by {{tail}}", "{{tail}} does not celebrate {{head}}"]

outcome:
  aliases: [result]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} resulted in {{tail}}", "{{head}} led to {{tail}}", "{{tail}} resulted from {{head}}"]
  negated: ["{{head}} did not result in {{tail}}", "{{head}} did not lead to {{tail}}"]

number of deaths:
  aliases: [deaths, fatalities, death toll]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} killed {{tail}} people",
      "{{head}} caused {{tail}} deaths",
      "{{head}} claimed {{tail}} lives",
      "{{tail}} people died in {{head}}",
      "the death toll of {{head}} was {{tail}}",
      "{{head}} left {{tail}} people dead",
    ]
  negated: ["{{head}} did not kill {{tail}} people", "the death toll of {{head}} was not {{tail}}"]

number of injured:
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} injured {{tail}} people",
      "{{head}} left {{tail}} people injured",
      "{{tail}} people were injured in {{head}}",
      "{{tail}} people were hurt in {{head}}",
    ]
  negated: ["{{head}} did not injure {{tail}} people", "{{head}} did not leave {{tail}} people injured"]

number of casualties:
  aliases: [casualties, causalties]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} caused {{tail}} casualties",
      "there were {{tail}} casualties in {{head}}",
      "{{head}} resulted in {{tail}} casualties",
    ]
  negated: ["{{head}} did not cause {{tail}} casualties"]

number of survivors:
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} survivors",
      "{{tail}} people survived {{head}}",
      "there were {{tail}} survivors of {{head}}",
      "{{head}} left {{tail}} survivors",
    ]
  negated: ["{{head}} did not have {{tail}} survivors", "the number of survivors of {{head}} was not {{tail}}"]

perpetrator:
  sensitive: true
  aliases: [perpetrated by, committed by]
  reversed: [perpetrator of]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was carried out by {{tail}}",
      "{{head}} was committed by {{tail}}",
      "{{head}} was perpetrated by {{tail}}",
      "{{tail}} carried out {{head}}",
      "{{tail}} committed {{head}}",
    ]
  negated: ["{{head}} was not carried out by {{tail}}", "{{tail}} did not carry out {{head}}"]

victim:
  sensitive: true
  aliases: [victims]
  reversed: [victim of]
  head: any
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "the victims of {{head}} included {{tail}}",
      "{{tail}} was a victim of {{head}}",
      "{{tail}} fell victim to {{head}}",
    ]
  negated: ["{{tail}} was not a victim of {{head}}", "the victims of {{head}} did not include {{tail}}"]

combatant:
  aliases: [belligerent, belligerents]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms: ["{{tail}} fought in {{head}}", "{{tail}} was a combatant in {{head}}"]
  negated: ["{{tail}} did not fight in {{head}}", "{{tail}} was not a combatant in {{head}}"]

part of military conflict:
  aliases: [part of war]
  head: event
  tail: event
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was part of {{tail}}",
      "{{head}} formed part of {{tail}}",
      "{{tail}} included {{head}}",
      "{{head}} took place as part of {{tail}}",
    ]
  negated: ["{{head}} was not part of {{tail}}", "{{head}} did not form part of {{tail}}"]

at war with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is at war with {{tail}}",
      "{{head}} and {{tail}} are at war",
      "{{head}} is fighting a war against {{tail}}",
    ]
  negated: ["{{head}} is not at war with {{tail}}", "{{head}} and {{tail}} are not at war"]

invaded:
  reversed: [invaded by]
  head: any
  tail: place
  tense: past
  forms: ["{{head}} invaded {{tail}}", "{{tail}} was invaded by {{head}}", "{{head}} launched an invasion of {{tail}}"]
  negated: ["{{head}} did not invade {{tail}}", "{{tail}} was not invaded by {{head}}"]

office contested:
  head: event
  tail: concept
  tense: past
  forms:
    [
      "{{head}} was an election for {{tail}}",
      "{{head}} was held to elect the {{tail}}",
      "{{head}} was held to fill the office of {{tail}}",
    ]
  negated: ["{{head}} was not an election for {{tail}}"]

candidate:
  aliases: [candidates]
  reversed: [candidacy in election, candidate in]
  head: any
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "the candidates in {{head}} included {{tail}}",
      "{{tail}} was a candidate in {{head}}",
      "{{tail}} stood as a candidate in {{head}}",
      "{{tail}} ran in {{head}}",
    ]
  negated: ["{{tail}} was not a candidate in {{head}}", "the candidates in {{head}} did not include {{tail}}"]

successful candidate:
  reversed: [elected in]
  head: event
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} was elected in {{head}}",
      "{{tail}} was a successful candidate in {{head}}",
      "{{head}} resulted in the election of {{tail}}",
    ]
  negated: ["{{tail}} was not elected in {{head}}", "{{tail}} did not win election in {{head}}"]

election date:
  head: any
  tail: date
  tense: past
  forms: ["the election for {{head}} was held on {{tail}}", "the election date for {{head}} was {{tail}}"]
  negated: ["the election for {{head}} was not held on {{tail}}", "the election date for {{head}} was not {{tail}}"]

votes received:
  aliases: [number of votes, popular vote]
  head: any
  tail: number
  tense: past
  forms:
    [
      "{{head}} received {{tail}} votes",
      "{{head}} won {{tail}} votes",
      "{{head}} got {{tail}} votes",
      "{{head}} polled {{tail}} votes",
      "{{tail}} votes were cast for {{head}}",
    ]
  negated: ["{{head}} did not receive {{tail}} votes", "{{head}} did not get {{tail}} votes"]

ballots cast:
  aliases: [votes cast]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{tail}} ballots were cast in {{head}}",
      "{{tail}} votes were cast in {{head}}",
      "the number of ballots cast in {{head}} was {{tail}}",
      "{{head}} saw {{tail}} votes cast",
    ]
  negated: ["the number of ballots cast in {{head}} was not {{tail}}"]

total valid votes:
  aliases: [valid votes]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} valid votes",
      "{{tail}} valid votes were cast in {{head}}",
      "the number of valid votes in {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not have {{tail}} valid votes", "the number of valid votes in {{head}} was not {{tail}}"]

number of spoilt votes:
  aliases: [invalid votes]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} spoilt votes",
      "{{tail}} votes were spoilt in {{head}}",
      "there were {{tail}} invalid ballots in {{head}}",
    ]
  negated: ["{{head}} did not have {{tail}} spoilt votes", "the number of spoilt votes in {{head}} was not {{tail}}"]

eligible voters:
  head: any
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} eligible voters",
      "{{tail}} people were eligible to vote in {{head}}",
      "{{tail}} people were entitled to vote in {{head}}",
    ]
  negated:
    ["{{head}} did not have {{tail}} eligible voters", "the number of eligible voters in {{head}} was not {{tail}}"]

registered voters:
  head: any
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} registered voters",
      "{{tail}} people were registered to vote in {{head}}",
      "{{tail}} people were on the electoral roll in {{head}}",
    ]
  negated: ["{{head}} did not have {{tail}} registered voters"]

voter turnout:
  aliases: [turnout]
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had a turnout of {{tail}}",
      "turnout in {{head}} was {{tail}}",
      "{{head}} saw a voter turnout of {{tail}}",
    ]
  negated: ["{{head}} did not have a turnout of {{tail}}", "turnout in {{head}} was not {{tail}}"]

applies to jurisdiction:
  aliases: [legislation jurisdiction, jurisdiction]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} applies to {{tail}}", "{{head}} is applicable to {{tail}}", "{{head}} has effect in {{tail}}"]
  negated: ["{{head}} does not apply to {{tail}}", "{{head}} is not applicable to {{tail}}"]

legislated by:
  aliases: [enacted by, passed by, legislation passed by]
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms: ["{{head}} was passed by {{tail}}", "{{tail}} passed {{head}}", "{{head}} was enacted by {{tail}}"]
  negated: ["{{head}} was not passed by {{tail}}", "{{tail}} did not pass {{head}}"]

date enacted:
  aliases: [enactment date, legislation date]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was enacted on {{tail}}", "{{head}} was passed into law on {{tail}}", "{{head}} became law on {{tail}}"]
  negated: ["{{head}} was not enacted on {{tail}}"]

date of assent:
  aliases: [royal assent]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} received assent on {{tail}}",
      "assent was given to {{head}} on {{tail}}",
      "{{head}} was granted assent on {{tail}}",
    ]
  negated: ["{{head}} did not receive assent on {{tail}}", "assent was not given to {{head}} on {{tail}}"]

effective date:
  aliases: [date effective, entry into force]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} took effect on {{tail}}",
      "{{head}} came into force on {{tail}}",
      "{{head}} became effective on {{tail}}",
      "{{head}} entered into force on {{tail}}",
      "the effective date of {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not take effect on {{tail}}", "{{head}} did not come into force on {{tail}}"]

date signed:
  aliases: [signing date, signed on]
  head: work
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was signed on {{tail}}", "the signing date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not signed on {{tail}}"]

signatory:
  aliases: [signatories, signed by]
  reversed: [signatory of, signatory to]
  head: work
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was signed by {{tail}}",
      "the signatories of {{head}} include {{tail}}",
      "{{tail}} signed {{head}}",
      "{{tail}} is a signatory to {{head}}",
    ]
  negated: ["{{head}} was not signed by {{tail}}", "{{tail}} did not sign {{head}}"]

ratified by:
  aliases: [ratifiers]
  reversed: [ratified]
  head: work
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was ratified by {{tail}}", "{{tail}} ratified {{head}}"]
  negated: ["{{head}} was not ratified by {{tail}}", "{{tail}} did not ratify {{head}}"]

approved by:
  aliases: [approver]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was approved by {{tail}}", "{{tail}} approved {{head}}", "{{head}} received approval from {{tail}}"]
  negated: ["{{head}} was not approved by {{tail}}", "{{tail}} did not approve {{head}}"]

amended by:
  reversed: [amends]
  head: work
  tail: work
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was amended by {{tail}}",
      "{{tail}} amended {{head}}",
      "{{head}} was modified by {{tail}}",
      "{{tail}} made changes to {{head}}",
    ]
  negated: ["{{head}} was not amended by {{tail}}", "{{tail}} did not amend {{head}}"]

repealed by:
  reversed: [repeals]
  head: work
  tail: work
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was repealed by {{tail}}",
      "{{tail}} repealed {{head}}",
      "{{head}} was revoked by {{tail}}",
      "{{head}} was rescinded by {{tail}}",
    ]
  negated: ["{{head}} was not repealed by {{tail}}", "{{tail}} did not repeal {{head}}"]

foundational text:
  head: any
  tail: work
  tense: past
  symmetric: false
  forms:
    ["{{head}} was established by {{tail}}", "{{head}} was established under {{tail}}", "{{tail}} established {{head}}"]
  negated: ["{{head}} was not established by {{tail}}", "{{tail}} did not establish {{head}}"]

main regulatory text:
  head: any
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is governed by {{tail}}",
      "{{tail}} governs {{head}}",
      "{{head}} is regulated by {{tail}}",
      "{{tail}} lays down the rules for {{head}}",
    ]
  negated: ["{{head}} is not governed by {{tail}}", "{{tail}} does not govern {{head}}"]

judge:
  aliases: [judges]
  head: event
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} was a judge in {{head}}",
      "{{tail}} served as a judge in {{head}}",
      "the judges in {{head}} included {{tail}}",
    ]
  negated: ["{{tail}} was not a judge in {{head}}", "{{tail}} did not serve as a judge in {{head}}"]

defendant:
  sensitive: true
  reversed: [defendant in]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "the defendants in {{head}} included {{tail}}",
      "{{head}} named {{tail}} as a defendant",
      "{{tail}} was a defendant in {{head}}",
      "{{head}} was brought against {{tail}}",
    ]
  negated: ["{{tail}} was not a defendant in {{head}}"]

plaintiff:
  aliases: [claimant]
  reversed: [plaintiff in]
  head: event
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was brought by {{tail}}", "{{head}} was filed by {{tail}}", "{{tail}} brought {{head}}"]
  negated: ["{{head}} was not brought by {{tail}}", "{{tail}} did not bring {{head}}"]

majority opinion by:
  head: event
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} wrote the majority opinion in {{head}}",
      "the majority opinion in {{head}} was written by {{tail}}",
      "{{tail}} wrote for the majority in {{head}}",
    ]
  negated:
    [
      "{{tail}} did not write the majority opinion in {{head}}",
      "the majority opinion in {{head}} was not written by {{tail}}",
    ]

date decided:
  aliases: [decision date]
  head: event
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was decided on {{tail}}",
      "the ruling in {{head}} was handed down on {{tail}}",
      "the decision in {{head}} came on {{tail}}",
    ]
  negated: ["{{head}} was not decided on {{tail}}", "the decision in {{head}} did not come on {{tail}}"]

overrules:
  reversed: [overruled by]
  head: event
  tail: event
  tense: past
  symmetric: false
  forms: ["{{head}} overruled {{tail}}", "{{tail}} was overruled by {{head}}", "{{head}} overturned {{tail}}"]
  negated: ["{{head}} did not overrule {{tail}}", "{{tail}} was not overruled by {{head}}"]

confirmed cases:
  head: event
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} had {{tail}} confirmed cases",
      "there were {{tail}} confirmed cases in {{head}}",
      "{{head}} saw {{tail}} confirmed cases",
    ]
  negated: ["{{head}} did not have {{tail}} confirmed cases"]

suspected cases:
  head: event
  tail: number
  tense: past
  single: true
  forms: ["{{head}} had {{tail}} suspected cases", "there were {{tail}} suspected cases in {{head}}"]
  negated: ["{{head}} did not have {{tail}} suspected cases"]

number of recoveries:
  head: event
  tail: number
  tense: past
  single: true
  forms: ["{{tail}} people recovered in {{head}}", "there were {{tail}} recoveries in {{head}}"]
  negated: ["there were not {{tail}} recoveries in {{head}}"]

number of abstentions:
  head: event
  tail: number
  tense: past
  single: true
  forms: ["there were {{tail}} abstentions in {{head}}", "{{head}} saw {{tail}} abstentions"]
  negated: ["there were not {{tail}} abstentions in {{head}}"]

investigated by:
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was investigated by {{tail}}",
      "{{tail}} investigated {{head}}",
      "{{head}} was the subject of an investigation by {{tail}}",
    ]
  negated: ["{{head}} was not investigated by {{tail}}"]

unveiled by:
  head: any
  tail: person
  tense: past
  forms: ["{{head}} was unveiled by {{tail}}", "{{tail}} unveiled {{head}}"]
  negated: ["{{head}} was not unveiled by {{tail}}"]
