# Relations of any field, and those of SKOS, Dublin Core, FOAF, ConceptNet and WordNet.

instance of:
  aliases: [instance hypernym, instance hyponym of]
  reversed: [has instance, instance hyponym, instance hypernym of]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is a {{tail}}", "{{head}} is an example of a {{tail}}"]
  negated: ["{{head}} is not a {{tail}}", "{{head}} is not an example of a {{tail}}"]

subclass of:
  aliases: [hypernym, kind of, type of, subtype of, superclass, hyponym of]
  reversed: [hyponym, subclass, superclass of, subtype, hypernym of]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is a kind of {{tail}}", "{{head}} is a type of {{tail}}", "{{head}} is a form of {{tail}}"]
  negated: ["{{head}} is not a kind of {{tail}}", "{{head}} is not a type of {{tail}}"]
  byType:
    - head: verb
      forms: ["to {{head}} is a way to {{tail}}", "one way to {{tail}} is to {{head}}"]
      negated: ["to {{head}} is not a way to {{tail}}"]

type:
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is of type {{tail}}", "the type of {{head}} is {{tail}}"]
  negated: ["{{head}} is not of type {{tail}}", "{{head}} does not belong to the type {{tail}}"]
  byType:
    - head: [organisation, building]
      forms: ["{{head}} is a {{tail}}", "{{head}} is classed as a {{tail}}"]
      negated: ["{{head}} is not a {{tail}}"]

category:
  aliases: [categories, in category]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the category {{tail}}",
      "{{head}} belongs to the category {{tail}}",
      "{{head}} is classified under {{tail}}",
      "{{head}} falls into the category {{tail}}",
      "the category {{tail}} includes {{head}}",
    ]
  negated: ["{{head}} is not in the category {{tail}}", "{{head}} does not belong to the category {{tail}}"]

subproperty of:
  reversed: [subproperty]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a subproperty of {{tail}}",
      "{{head}} is a more specific property than {{tail}}",
      "{{tail}} is a more general property than {{head}}",
    ]
  negated: ["{{head}} is not a subproperty of {{tail}}"]

part of:
  aliases: [part holonym, holonym, meronym of, part meronym of, holo part]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is part of {{tail}}",
      "{{head}} forms part of {{tail}}",
      "{{head}} is a part of {{tail}}",
      "{{tail}} includes {{head}}",
    ]
  negated: ["{{head}} is not part of {{tail}}", "{{head}} does not form part of {{tail}}"]

has part:
  aliases: [has parts, part meronym, meronym, holonym of, part holonym of, mero part]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} includes {{tail}}", "{{tail}} is part of {{head}}", "{{tail}} forms part of {{head}}"]
  negated: ["{{head}} does not include {{tail}}", "{{tail}} is not part of {{head}}"]

component of:
  reversed: [component]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a component of {{tail}}",
      "{{head}} is a constituent of {{tail}}",
      "the components of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a component of {{tail}}", "{{head}} is not a constituent of {{tail}}"]

member meronym:
  aliases: [mero member, member holonym of]
  reversed: [member holonym, holo member, member meronym of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    ["the members of {{head}} include {{tail}}", "{{tail}} is a member of {{head}}", "{{tail}} belongs to {{head}}"]
  negated: ["{{tail}} is not a member of {{head}}", "{{tail}} does not belong to {{head}}"]

consists of:
  aliases: [composed of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} consists of {{tail}}",
      "{{head}} is made up of {{tail}}",
      "{{head}} is composed of {{tail}}",
      "{{head}} comprises {{tail}}",
    ]
  negated: ["{{head}} does not consist of {{tail}}", "{{head}} is not made up of {{tail}}"]

contains:
  reversed: [contained in]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} contains {{tail}}", "{{tail}} is contained in {{head}}", "{{tail}} is found within {{head}}"]
  negated: ["{{head}} does not contain {{tail}}", "{{tail}} is not contained in {{head}}"]

includes:
  reversed: [included in]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} includes {{tail}}", "{{tail}} is included in {{head}}", "{{head}} encompasses {{tail}}"]
  negated: ["{{head}} does not include {{tail}}", "{{tail}} is not included in {{head}}"]

facet of:
  aliases: [aspect of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is an aspect of {{tail}}", "{{head}} is a facet of {{tail}}"]
  negated: ["{{head}} is not an aspect of {{tail}}", "{{head}} is not a facet of {{tail}}"]

made of:
  aliases:
    [
      made from,
      material,
      made from material,
      material used,
      materials,
      substance meronym,
      art medium,
      mero substance,
      substance holonym of,
    ]
  reversed: [substance holonym, holo substance, substance meronym of]
  head: any
  tail: substance
  tense: present
  symmetric: false
  forms: ["{{head}} is made of {{tail}}", "{{head}} is made from {{tail}}", "{{head}} is made out of {{tail}}"]
  negated: ["{{head}} is not made of {{tail}}", "{{head}} is not made from {{tail}}"]

named after:
  aliases: [named for, eponym]
  reversed: [eponym of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is named after {{tail}}",
      "{{head}} takes its name from {{tail}}",
      "{{head}} is named for {{tail}}",
      "{{head}} owes its name to {{tail}}",
      "{{head}} gets its name from {{tail}}",
    ]
  negated: ["{{head}} is not named after {{tail}}", "{{head}} does not take its name from {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} was named after {{tail}}", "{{head}} was named for {{tail}}"]
      negated: ["{{head}} was not named after {{tail}}"]

follows:
  aliases: [preceded by, previous work, previous event, comes after, predecessor, previous entity, previous mission]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} follows {{tail}}",
      "{{head}} comes after {{tail}}",
      "{{head}} is preceded by {{tail}}",
      "{{tail}} is followed by {{head}}",
      "{{tail}} precedes {{head}}",
    ]
  negated: ["{{head}} does not follow {{tail}}", "{{head}} does not come after {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} succeeded {{tail}}", "{{head}} took over from {{tail}}", "{{head}} was preceded by {{tail}}"]
      negated: ["{{head}} did not succeed {{tail}}", "{{head}} was not preceded by {{tail}}"]

followed by:
  aliases: [precedes, subsequent work, next event, following event, comes before, successor, next entity, next mission]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is followed by {{tail}}",
      "{{head}} precedes {{tail}}",
      "{{head}} comes before {{tail}}",
      "{{tail}} follows {{head}}",
      "{{tail}} comes after {{head}}",
    ]
  negated: ["{{head}} is not followed by {{tail}}", "{{tail}} does not follow {{head}}"]
  byType:
    - head: person
      forms: ["{{head}} was succeeded by {{tail}}", "{{head}} was followed by {{tail}}", "{{tail}} succeeded {{head}}"]
      negated: ["{{head}} was not succeeded by {{tail}}", "{{tail}} did not succeed {{head}}"]

replaces:
  aliases: [supersedes]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} replaced {{tail}}",
      "{{head}} took the place of {{tail}}",
      "{{head}} superseded {{tail}}",
      "{{tail}} was replaced by {{head}}",
    ]
  negated: ["{{head}} did not replace {{tail}}", "{{tail}} was not replaced by {{head}}"]

replaced by:
  aliases: [superseded by]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was replaced by {{tail}}",
      "{{head}} was superseded by {{tail}}",
      "{{head}} gave way to {{tail}}",
      "{{tail}} replaced {{head}}",
      "{{tail}} took the place of {{head}}",
    ]
  negated: ["{{head}} was not replaced by {{tail}}", "{{tail}} did not replace {{head}}"]

based on:
  reversed: [basis of, basis for]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is based on {{tail}}", "{{head}} has its basis in {{tail}}", "{{tail}} forms the basis of {{head}}"]
  negated: ["{{head}} is not based on {{tail}}"]

derived from:
  aliases: [was derived from, derives from]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is derived from {{tail}}",
      "{{head}} derives from {{tail}}",
      "{{head}} stems from {{tail}}",
      "{{head}} comes from {{tail}}",
    ]
  negated: ["{{head}} is not derived from {{tail}}", "{{head}} does not derive from {{tail}}"]

inspired by:
  reversed: [inspired]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was inspired by {{tail}}",
      "{{head}} drew inspiration from {{tail}}",
      "{{head}} took its inspiration from {{tail}}",
      "{{tail}} inspired {{head}}",
    ]
  negated: ["{{head}} was not inspired by {{tail}}", "{{tail}} did not inspire {{head}}"]

version of:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a version of {{tail}}", "the versions of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a version of {{tail}}", "the versions of {{tail}} do not include {{head}}"]

variant of:
  aliases: [variation of]
  reversed: [variant, variation, variants]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is a variant of {{tail}}",
      "{{head}} is a variation on {{tail}}",
      "the variants of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a variant of {{tail}}", "{{head}} is not a variation on {{tail}}"]

creator:
  aliases: [created by, maker, made by]
  reversed: [creator of, made]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    - "{{head}} was created by {{tail}}"
    - "{{head}} is a creation of {{tail}}"
    - "{{head}} is the work of {{tail}}"
    - "{{tail}} created {{head}}"
  negated: ["{{head}} was not created by {{tail}}", "{{tail}} did not create {{head}}"]

contributor:
  aliases: [contributor to the creative work or subject]
  reversed: [contributed to creative work, contributed to, contributor to]
  head: work
  tail: any
  tense: past
  symmetric: false
  forms:
    - "{{tail}} contributed to {{head}}"
    - "{{tail}} was a contributor to {{head}}"
    - "the contributors to {{head}} include {{tail}}"
    - "{{head}} received contributions from {{tail}}"
  negated: ["{{tail}} did not contribute to {{head}}"]

date created:
  aliases: [creation date, created on, year created, created at, created date]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was created on {{tail}}", "{{head}} was made on {{tail}}", "the creation date of {{head}} is {{tail}}"]
  negated: ["{{head}} was not created on {{tail}}"]

date modified:
  aliases: [last modified]
  head: any
  tail: date
  tense: past
  forms: ["{{head}} was modified on {{tail}}", "{{head}} was changed on {{tail}}", "{{head}} was altered on {{tail}}"]
  negated: ["{{head}} was not modified on {{tail}}", "{{head}} was not changed on {{tail}}"]

date issued:
  head: any
  tail: date
  tense: past
  forms:
    - "{{head}} was issued on {{tail}}"
    - "the issue date of {{head}} is {{tail}}"
    - "{{head}} has an issue date of {{tail}}"
  negated: ["{{head}} was not issued on {{tail}}"]

uses:
  aliases: [makes use of]
  reversed: [used by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} uses {{tail}}", "{{head}} makes use of {{tail}}", "{{tail}} is used by {{head}}"]
  negated: ["{{head}} does not use {{tail}}", "{{tail}} is not used by {{head}}"]

used for:
  aliases: [use]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is used for {{tail}}", "the uses of {{head}} include {{tail}}"]
  negated: ["{{head}} is not used for {{tail}}", "the uses of {{head}} do not include {{tail}}"]

used in:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is used in {{tail}}", "{{head}} is employed in {{tail}}"]
  negated: ["{{head}} is not used in {{tail}}"]

purpose:
  aliases: [aim]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    - "the aims of {{head}} include {{tail}}"
    - "the goals of {{head}} include {{tail}}"
    - "the purposes of {{head}} include {{tail}}"
    - "{{tail}} is an objective of {{head}}"
    - "{{head}} has the aim of {{tail}}"
    - "{{head}} has the goal of {{tail}}"
  negated: ["{{tail}} is not an aim of {{head}}", "{{tail}} is not a goal of {{head}}"]

requires:
  aliases: [prerequisite]
  reversed: [required by, required for, prerequisite of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} requires {{tail}}",
      "{{head}} needs {{tail}}",
      "{{tail}} is required for {{head}}",
      "{{tail}} is necessary for {{head}}",
    ]
  negated: ["{{head}} does not require {{tail}}", "{{head}} does not need {{tail}}"]

caused by:
  aliases: [has cause]
  reversed: [cause of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is caused by {{tail}}",
      "{{head}} results from {{tail}}",
      "{{head}} is due to {{tail}}",
      "{{head}} is brought about by {{tail}}",
      "{{tail}} causes {{head}}",
      "{{tail}} gives rise to {{head}}",
    ]
  negated: ["{{head}} is not caused by {{tail}}", "{{head}} does not result from {{tail}}"]

effect:
  aliases: [results in, leads to]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} leads to {{tail}}",
      "{{head}} results in {{tail}}",
      "{{head}} brings about {{tail}}",
      "{{head}} gives rise to {{tail}}",
      "{{tail}} results from {{head}}",
    ]
  negated: ["{{head}} does not lead to {{tail}}", "{{head}} does not result in {{tail}}"]

has immediate cause:
  reversed: [immediate cause of]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was directly caused by {{tail}}",
      "{{head}} resulted directly from {{tail}}",
      "{{tail}} led directly to {{head}}",
      "{{head}} was a direct consequence of {{tail}}",
    ]
  negated: ["{{head}} was not directly caused by {{tail}}", "{{head}} did not result directly from {{tail}}"]

has quality:
  aliases: [has characteristic, has property]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is characterised by {{tail}}",
      "the characteristics of {{head}} include {{tail}}",
      "{{tail}} is a characteristic of {{head}}",
      "{{tail}} is a property of {{head}}",
    ]
  negated: ["{{head}} is not characterised by {{tail}}", "{{tail}} is not a characteristic of {{head}}"]

colour:
  aliases: [color, colours, colors]
  head: any
  tail: concept
  tense: present
  forms: ["the colour of {{head}} is {{tail}}", "{{head}} is {{tail}} in colour"]
  negated: ["{{head}} is not {{tail}} in colour"]

shape:
  head: any
  tail: concept
  tense: present
  single: true
  forms: ["{{head}} has a {{tail}} shape", "the shape of {{head}} is {{tail}}", "{{head}} is {{tail}} in shape"]
  negated: ["{{head}} does not have a {{tail}} shape", "the shape of {{head}} is not {{tail}}"]

size:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a size of {{tail}}", "{{head}} is {{tail}} in size", "the size of {{head}} is {{tail}}"]
  negated: ["the size of {{head}} is not {{tail}}", "{{head}} does not have a size of {{tail}}"]

width:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a width of {{tail}}", "{{head}} is {{tail}} wide", "the width of {{head}} is {{tail}}"]
  negated: ["{{head}} is not {{tail}} wide", "{{head}} does not have a width of {{tail}}"]

length:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} is {{tail}} long",
      "{{head}} has a length of {{tail}}",
      "the length of {{head}} is {{tail}}",
      "{{head}} is {{tail}} in length",
    ]
  negated: ["{{head}} is not {{tail}} long", "{{head}} does not have a length of {{tail}}"]

height:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} is {{tail}} high",
      "{{head}} has a height of {{tail}}",
      "{{head}} stands {{tail}} tall",
      "the height of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not {{tail}} high", "{{head}} does not have a height of {{tail}}"]
  byType:
    - head: [person, organism]
      forms:
        [
          "{{head}} is {{tail}} tall",
          "{{head}} has a height of {{tail}}",
          "{{head}} stands {{tail}} tall",
          "the height of {{head}} is {{tail}}",
        ]
      negated: ["{{head}} is not {{tail}} tall"]

thickness:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a thickness of {{tail}}", "{{head}} is {{tail}} thick", "the thickness of {{head}} is {{tail}}"]
  negated: ["{{head}} is not {{tail}} thick", "{{head}} does not have a thickness of {{tail}}"]

diameter:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a diameter of {{tail}}",
      "{{head}} is {{tail}} in diameter",
      "{{head}} measures {{tail}} across",
      "the diameter of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a diameter of {{tail}}", "the diameter of {{head}} is not {{tail}}"]

weight:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} weighs {{tail}}", "{{head}} has a weight of {{tail}}", "the weight of {{head}} is {{tail}}"]
  negated: ["{{head}} does not weigh {{tail}}", "the weight of {{head}} is not {{tail}}"]

duration:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} lasts {{tail}}"
    - "{{head}} runs for {{tail}}"
    - "{{head}} has a duration of {{tail}}"
    - "the duration of {{head}} is {{tail}}"
  negated: ["{{head}} does not last {{tail}}", "the duration of {{head}} is not {{tail}}"]
  byType:
    - head: event
      forms: ["{{head}} lasted {{tail}}", "{{head}} went on for {{tail}}"]
      negated: ["{{head}} did not last {{tail}}"]

name:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is called {{tail}}",
      "{{head}} is named {{tail}}",
      "{{head}} is known as {{tail}}",
      "{{head}} goes by the name {{tail}}",
    ]
  negated: ["{{head}} is not called {{tail}}", "{{head}} is not named {{tail}}"]

official name:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is officially called {{tail}}",
      "{{head}} is officially known as {{tail}}",
      "{{head}} is officially named {{tail}}",
      "the official name of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not officially called {{tail}}", "{{head}} is not officially known as {{tail}}"]

alternative name:
  aliases: [alternate name, also known as, other name, other names, alt label, aka]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is also known as {{tail}}",
      "{{head}} is also called {{tail}}",
      "{{tail}} is another name for {{head}}",
      "{{head}} also goes by the name {{tail}}",
    ]
  negated: ["{{head}} is not also known as {{tail}}", "{{head}} is not also called {{tail}}"]

preferred label:
  aliases: [pref label, preferred name]
  head: any
  tail: text
  tense: present
  forms:
    - "the preferred name for {{head}} is {{tail}}"
    - "{{tail}} is the preferred name for {{head}}"
    - "the preferred term for {{head}} is {{tail}}"
    - "{{head}} has the preferred name {{tail}}"
  negated: ["the preferred name for {{head}} is not {{tail}}", "{{tail}} is not the preferred name for {{head}}"]

short name:
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} is called {{tail}} for short"
    - "{{tail}} is a short name for {{head}}"
    - "{{head}} is known as {{tail}} for short"
    - "{{head}} goes by the short name {{tail}}"
  negated: ["{{head}} is not called {{tail}} for short", "{{tail}} is not a short name for {{head}}"]

abbreviation:
  aliases: [acronym, abbreviated as]
  reversed: [abbreviation of]
  head: any
  tail: text
  tense: present
  symmetric: false
  forms:
    - "{{head}} is abbreviated as {{tail}}"
    - "{{head}} is abbreviated to {{tail}}"
    - "the abbreviation of {{head}} is {{tail}}"
    - "{{tail}} is short for {{head}}"
  negated: ["{{head}} is not abbreviated as {{tail}}", "{{tail}} does not stand for {{head}}"]

native label:
  aliases: [native name, name in native language]
  head: any
  tail: text
  tense: present
  forms:
    - "the native name of {{head}} is {{tail}}"
    - "{{head}} is known natively as {{tail}}"
    - "{{tail}} is the native name of {{head}}"
    - "{{head}} has the native name {{tail}}"
  negated: ["the native name of {{head}} is not {{tail}}", "{{tail}} is not the native name of {{head}}"]

former name:
  aliases: [formerly known as, previous name]
  head: any
  tail: text
  tense: past
  forms:
    [
      "{{head}} was formerly known as {{tail}}",
      "{{head}} used to be called {{tail}}",
      "{{head}} was previously called {{tail}}",
      "{{head}} once went by the name {{tail}}",
    ]
  negated: ["{{head}} was not formerly known as {{tail}}", "{{head}} was not previously called {{tail}}"]

title:
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the title {{tail}}", "{{head}} bears the title {{tail}}", "{{head}} carries the title {{tail}}"]
  negated: ["{{head}} does not have the title {{tail}}", "{{head}} does not bear the title {{tail}}"]
  byType:
    - head: work
      forms: ["{{head}} is titled {{tail}}", "{{head}} is entitled {{tail}}", "the title of {{head}} is {{tail}}"]
      negated: ["{{head}} is not titled {{tail}}"]
    - head: [employee, staff, worker]
      forms: ["{{head}} is a {{tail}}", "{{head}} works as a {{tail}}", "{{head}} has the title {{tail}}"]
      negated: ["{{head}} is not a {{tail}}", "{{head}} does not work as a {{tail}}"]
    - head: person
      forms: ["{{head}} holds the title of {{tail}}", "{{head}} has the title of {{tail}}"]
      negated: ["{{head}} does not hold the title of {{tail}}"]

description:
  aliases: [described as]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} is described as {{tail}}", "{{head}} has the description {{tail}}"]
  negated: ["{{head}} is not described as {{tail}}", "{{head}} does not have the description {{tail}}"]

definition:
  aliases: [defined as]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} is defined as {{tail}}", "{{head}} means {{tail}}", "the definition of {{head}} is {{tail}}"]
  negated: ["{{head}} is not defined as {{tail}}"]

keyword:
  aliases: [keywords, tag, tags, tagged with]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is tagged with {{tail}}",
      "{{tail}} is a keyword for {{head}}",
      "{{head}} carries the tag {{tail}}",
      "the keywords of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} is not tagged with {{tail}}", "{{tail}} is not a keyword for {{head}}"]

described by source:
  aliases: [described in, described by]
  reversed: [describes]
  head: any
  tail: work
  tense: present
  symmetric: false
  forms: ["{{head}} is described in {{tail}}", "{{tail}} describes {{head}}", "{{head}} is covered in {{tail}}"]
  negated: ["{{head}} is not described in {{tail}}", "{{tail}} does not describe {{head}}"]

mentions:
  reversed: [mentioned in, mentioned by]
  head: work
  tail: any
  tense: present
  forms:
    - "{{head}} mentions {{tail}}"
    - "{{head}} makes mention of {{tail}}"
    - "{{tail}} is mentioned in {{head}}"
  negated: ["{{head}} does not mention {{tail}}", "{{tail}} is not mentioned in {{head}}"]

references:
  aliases: [refers to]
  reversed: [referenced by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} refers to {{tail}}", "{{head}} references {{tail}}", "{{tail}} is referenced by {{head}}"]
  negated: ["{{head}} does not refer to {{tail}}", "{{tail}} is not referenced by {{head}}"]

conforms to:
  aliases: [complies with]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} conforms to {{tail}}",
      "{{head}} complies with {{tail}}",
      "{{head}} adheres to {{tail}}",
      "{{head}} is compliant with {{tail}}",
    ]
  negated: ["{{head}} does not conform to {{tail}}", "{{head}} does not comply with {{tail}}"]

same as:
  aliases: [exact match, identical to]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is the same as {{tail}}", "{{head}} is identical to {{tail}}", "{{head}} and {{tail}} are the same"]
  negated: ["{{head}} is not the same as {{tail}}", "{{head}} is not identical to {{tail}}"]

said to be the same as:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is said to be the same as {{tail}}",
      "{{head}} and {{tail}} are said to be the same",
      "{{head}} is said to be identical to {{tail}}",
    ]
  negated: ["{{head}} is not said to be the same as {{tail}}", "{{head}} and {{tail}} are not said to be the same"]

equivalent to:
  aliases: [equivalent class, equivalent property]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is equivalent to {{tail}}",
      "{{head}} and {{tail}} are equivalent",
      "{{head}} is the equivalent of {{tail}}",
    ]
  negated: ["{{head}} is not equivalent to {{tail}}", "{{head}} and {{tail}} are not equivalent"]

different from:
  aliases: [distinct from]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is different from {{tail}}", "{{head}} is distinct from {{tail}}", "{{head}} differs from {{tail}}"]
  negated: ["{{head}} is not different from {{tail}}", "{{head}} is not distinct from {{tail}}"]

disjoint with:
  head: concept
  tail: concept
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is disjoint from {{tail}}",
      "{{head}} and {{tail}} have no members in common",
      "{{head}} and {{tail}} are mutually exclusive",
      "{{head}} has no overlap with {{tail}}",
    ]
  negated: ["{{head}} is not disjoint from {{tail}}", "{{head}} and {{tail}} are not mutually exclusive"]

partially coincident with:
  aliases: [overlaps with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} overlaps with {{tail}}", "{{head}} partly coincides with {{tail}}", "{{head}} and {{tail}} overlap"]
  negated: ["{{head}} does not overlap with {{tail}}", "{{head}} and {{tail}} do not overlap"]

opposite of:
  aliases: [antonym, opposite]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is the opposite of {{tail}}", "{{head}} and {{tail}} are opposites"]
  negated: ["{{head}} is not the opposite of {{tail}}", "{{head}} and {{tail}} are not opposites"]

synonym:
  aliases: [synonym of, synonyms]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a synonym of {{tail}}",
      "{{head}} means the same as {{tail}}",
      "{{head}} and {{tail}} are synonyms",
      "{{head}} is synonymous with {{tail}}",
      "{{head}} and {{tail}} have the same meaning",
    ]
  negated: ["{{head}} is not a synonym of {{tail}}", "{{head}} does not mean the same as {{tail}}"]

similar to:
  aliases: [close match, resembles]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is similar to {{tail}}",
      "{{head}} resembles {{tail}}",
      "{{head}} and {{tail}} are alike",
      "{{head}} is like {{tail}}",
    ]
  negated: ["{{head}} is not similar to {{tail}}", "{{head}} does not resemble {{tail}}"]

related to:
  aliases: [related, related match, see also, also see]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    - "{{head}} is related to {{tail}}"
    - "{{head}} is linked to {{tail}}"
    - "{{head}} is connected to {{tail}}"
    - "{{head}} and {{tail}} are related"
  negated: ["{{head}} is not related to {{tail}}", "{{head}} and {{tail}} are not related"]

broader:
  aliases: [broad match, broader transitive, broader term, broader concept, narrower than]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} falls under {{tail}}",
      "{{head}} is a narrower concept than {{tail}}",
      "{{tail}} is a broader concept than {{head}}",
    ]
  negated: ["{{head}} does not fall under {{tail}}", "{{head}} is not a narrower concept than {{tail}}"]

narrower:
  aliases: [narrow match, narrower transitive, narrower term, narrower concept, broader than]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a broader concept than {{tail}}",
      "{{head}} is a more general concept than {{tail}}",
      "{{tail}} falls under {{head}}",
      "{{tail}} is a narrower concept than {{head}}",
    ]
  negated: ["{{tail}} does not fall under {{head}}", "{{head}} is not a broader concept than {{tail}}"]

in scheme:
  head: concept
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} belongs to the scheme {{tail}}",
      "{{head}} is in the scheme {{tail}}",
      "the scheme {{tail}} includes {{head}}",
      "{{head}} forms part of the scheme {{tail}}",
    ]
  negated: ["{{head}} does not belong to the scheme {{tail}}", "{{head}} is not in the scheme {{tail}}"]

country of origin:
  aliases: [country origin]
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} comes from {{tail}}",
      "{{head}} is from {{tail}}",
      "{{head}} originates from {{tail}}",
      "{{head}} has its origins in {{tail}}",
    ]
  negated: ["{{head}} does not come from {{tail}}", "{{head}} is not from {{tail}}"]

time period:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} dates from {{tail}}", "{{head}} dates back to {{tail}}"]
  negated: ["{{head}} does not date from {{tail}}", "{{head}} does not date back to {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} lived during {{tail}}", "{{head}} was alive during {{tail}}"]
      negated: ["{{head}} did not live during {{tail}}"]

studied by:
  head: concept
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is studied by {{tail}}", "{{tail}} studies {{head}}"]
  negated: ["{{head}} is not studied by {{tail}}", "{{tail}} does not study {{head}}"]
  byType:
    - tail: concept
      forms:
        ["{{head}} is studied in {{tail}}", "{{head}} is a subject of study in {{tail}}", "{{tail}} studies {{head}}"]
      negated: ["{{head}} is not studied in {{tail}}"]

symbol of:
  aliases: [symbolizes, symbolises]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a symbol of {{tail}}",
      "{{head}} symbolises {{tail}}",
      "{{tail}} is symbolised by {{head}}",
      "{{head}} stands for {{tail}}",
    ]
  negated: ["{{head}} is not a symbol of {{tail}}", "{{head}} does not symbolise {{tail}}"]

knows:
  head: person
  tail: person
  tense: present
  forms: ["{{head}} knows {{tail}}", "{{head}} is acquainted with {{tail}}"]
  negated: ["{{head}} does not know {{tail}}", "{{head}} is not acquainted with {{tail}}"]

based near:
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} is based near {{tail}}",
      "{{head}} is based close to {{tail}}",
      "{{head}} is based in the vicinity of {{tail}}",
    ]
  negated: ["{{head}} is not based near {{tail}}", "{{head}} is not based close to {{tail}}"]

at location:
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is found at {{tail}}", "{{head}} can be found at {{tail}}"]
  negated: ["{{head}} is not found at {{tail}}", "{{head}} cannot be found at {{tail}}"]

desires:
  aliases: [wants]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} wants {{tail}}", "{{head}} desires {{tail}}", "{{head}} would like {{tail}}"]
  negated: ["{{head}} does not want {{tail}}", "{{head}} does not desire {{tail}}"]

causes desire:
  head: any
  tail: process
  tense: present
  symmetric: false
  forms: ["{{head}} makes people want to {{tail}}", "{{head}} creates a desire to {{tail}}"]
  negated: ["{{head}} does not make people want to {{tail}}", "{{head}} does not create a desire to {{tail}}"]

receives action:
  head: any
  tail: process
  tense: present
  symmetric: false
  forms: ["{{head}} can be {{tail}}", "it is possible for {{head}} to be {{tail}}"]
  negated: ["{{head}} cannot be {{tail}}", "it is not possible for {{head}} to be {{tail}}"]

manner of:
  aliases: [troponym of]
  reversed: [troponym]
  head: process
  tail: process
  tense: present
  symmetric: false
  forms: ["to {{head}} is a way to {{tail}}", "one way to {{tail}} is to {{head}}"]
  negated: ["to {{head}} is not a way to {{tail}}"]

entails:
  aliases: [entailment]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} entails {{tail}}",
      "{{head}} implies {{tail}}",
      "{{tail}} follows from {{head}}",
      "{{head}} necessarily involves {{tail}}",
    ]
  negated: ["{{head}} does not entail {{tail}}", "{{head}} does not imply {{tail}}"]

has context:
  aliases: [synset domain topic of, domain topic, topic domain, domain category, synset domain topic]
  reversed: [member of domain topic]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a term used in {{tail}}",
      "{{head}} is a term from the field of {{tail}}",
      "{{head}} belongs to the vocabulary of {{tail}}",
    ]
  negated: ["{{head}} is not a term used in {{tail}}"]

member of domain region:
  reversed: [synset domain region of, domain region, region domain]
  head: place
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "the terms associated with {{head}} include {{tail}}",
      "{{tail}} is a term associated with {{head}}",
      "{{tail}} is an expression linked to {{head}}",
    ]
  negated:
    ["{{tail}} is not a term associated with {{head}}", "the terms associated with {{head}} do not include {{tail}}"]

member of domain usage:
  reversed: [synset domain usage of, domain usage, usage domain]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms: ["the term {{tail}} is used as a {{head}}", "the term {{tail}} counts as a {{head}}"]
  negated: ["the term {{tail}} is not used as a {{head}}", "the term {{tail}} does not count as a {{head}}"]

derivationally related form:
  aliases: [derivationally related, derivationally related to, derivationally related forms]
  head: concept
  tail: concept
  tense: present
  symmetric: true
  forms:
    - "{{head}} shares a root with {{tail}}"
    - "{{head}} has the same root as {{tail}}"
    - "{{head}} is in the same word family as {{tail}}"
  negated: ["{{head}} does not share a root with {{tail}}", "{{head}} does not have the same root as {{tail}}"]

verb group:
  aliases: [verb groups]
  head: concept
  tail: concept
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is close in meaning to {{tail}}",
      "{{head}} is similar in meaning to {{tail}}",
      "{{head}} means much the same as {{tail}}",
      "{{head}} and {{tail}} have similar meanings",
    ]
  negated: ["{{head}} is not close in meaning to {{tail}}", "{{head}} and {{tail}} are not similar in meaning"]

etymologically related to:
  head: concept
  tail: concept
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is etymologically related to {{tail}}",
      "{{head}} has an etymological link to {{tail}}",
      "{{head}} and {{tail}} are etymologically related",
    ]
  negated:
    ["{{head}} is not etymologically related to {{tail}}", "{{head}} and {{tail}} are not etymologically related"]

etymologically derived from:
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "the word {{head}} comes from {{tail}}",
      "the word {{head}} derives from {{tail}}",
      "the word {{head}} has its origin in {{tail}}",
    ]
  negated: ["the word {{head}} does not come from {{tail}}", "the word {{head}} does not derive from {{tail}}"]

writing system:
  head: any
  tail: concept
  tense: present
  forms:
    - "{{head}} is written in {{tail}}"
    - "{{tail}} is used to write {{head}}"
    - "{{head}} uses the writing system {{tail}}"
  negated: ["{{head}} is not written in {{tail}}", "{{tail}} is not used to write {{head}}"]

pertainym:
  aliases: [pertains to]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} pertains to {{tail}}", "{{head}} relates to {{tail}}", "{{head}} has to do with {{tail}}"]
  negated: ["{{head}} does not pertain to {{tail}}"]

participle of:
  aliases: [participle of verb]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is a participle of {{tail}}", "{{head}} is a participial form of {{tail}}"]
  negated: ["{{head}} is not a participle of {{tail}}"]

isa:
  reversed: [inverse isa]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is a {{tail}}", "{{head}} is a kind of {{tail}}", "{{head}} is classed as a {{tail}}"]
  negated: ["{{head}} is not a {{tail}}"]

property of:
  aliases: [attribute of, characteristic of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a property of {{tail}}",
      "{{head}} is a characteristic of {{tail}}",
      "{{head}} is an attribute of {{tail}}",
      "the properties of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a property of {{tail}}"]

conceptual part of:
  reversed: [conceptual part]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a conceptual part of {{tail}}", "{{head}} is a conceptual component of {{tail}}"]
  negated: ["{{head}} is not conceptually part of {{tail}}"]

conceptually related to:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is conceptually related to {{tail}}",
      "{{head}} is conceptually linked to {{tail}}",
      "{{head}} and {{tail}} are related concepts",
    ]
  negated: ["{{head}} is not conceptually related to {{tail}}"]

physically related to:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is physically related to {{tail}}",
      "{{head}} has a physical relationship with {{tail}}",
      "{{head}} and {{tail}} are physically related",
    ]
  negated: ["{{head}} is not physically related to {{tail}}"]

spatially related to:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is spatially related to {{tail}}",
      "{{head}} has a spatial relationship with {{tail}}",
      "{{head}} and {{tail}} are spatially related",
    ]
  negated: ["{{head}} is not spatially related to {{tail}}"]

functionally related to:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is functionally related to {{tail}}",
      "{{head}} is related in function to {{tail}}",
      "{{head}} has a functional link to {{tail}}",
    ]
  negated: ["{{head}} is not functionally related to {{tail}}"]

temporally related to:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is related in time to {{tail}}",
      "{{head}} is temporally related to {{tail}}",
      "{{head}} and {{tail}} are linked in time",
    ]
  negated: ["{{head}} is not related in time to {{tail}}"]

connected to:
  aliases: [connects to]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is connected to {{tail}}", "{{head}} connects to {{tail}}", "{{head}} has a connection to {{tail}}"]
  negated: ["{{head}} is not connected to {{tail}}"]

interconnects:
  reversed: [interconnected by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} interconnects {{tail}}", "{{head}} links up {{tail}}"]
  negated: ["{{head}} does not interconnect {{tail}}"]

adjacent to:
  aliases: [next to, adjoins]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is next to {{tail}}",
      "{{head}} is adjacent to {{tail}}",
      "{{head}} adjoins {{tail}}",
      "{{head}} lies beside {{tail}}",
    ]
  negated: ["{{head}} is not next to {{tail}}", "{{head}} is not adjacent to {{tail}}"]

traverses:
  aliases: [passes through]
  reversed: [traversed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} passes through {{tail}}",
      "{{head}} runs through {{tail}}",
      "{{head}} traverses {{tail}}",
      "{{tail}} is traversed by {{head}}",
    ]
  negated: ["{{head}} does not pass through {{tail}}"]

branch of:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a branch of {{tail}}", "the branches of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a branch of {{tail}}"]

brings about:
  reversed: [brought about by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} brings about {{tail}}", "{{tail}} is brought about by {{head}}", "{{head}} gives rise to {{tail}}"]
  negated: ["{{head}} does not bring about {{tail}}"]

performs:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} performs {{tail}}", "{{tail}} is performed by {{head}}", "{{head}} carries out {{tail}}"]
  negated: ["{{head}} does not perform {{tail}}"]

practices:
  aliases: [practises]
  reversed: [practiced by, practised by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} practises {{tail}}", "{{head}} engages in {{tail}}", "{{tail}} is practised by {{head}}"]
  negated: ["{{head}} does not practise {{tail}}"]

mass:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a mass of {{tail}}", "the mass of {{head}} is {{tail}}", "{{head}} weighs {{tail}}"]
  negated: ["{{head}} does not have a mass of {{tail}}"]

radius:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has a radius of {{tail}}", "{{head}} measures {{tail}} in radius", "the radius of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a radius of {{tail}}"]

volume as quantity:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has a volume of {{tail}}", "{{head}} measures {{tail}} in volume", "the volume of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a volume of {{tail}}"]

ranking:
  head: any
  tail: number
  tense: present
  forms: ["{{head}} is ranked {{tail}}", "{{head}} has a ranking of {{tail}}"]
  negated: ["{{head}} is not ranked {{tail}}"]

numeric value:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has the value {{tail}}", "{{head}} is equal to {{tail}}", "the numeric value of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the value {{tail}}"]

prime factor:
  head: number
  tail: number
  tense: present
  forms:
    [
      "{{head}} has the prime factor {{tail}}",
      "{{head}} is divisible by the prime {{tail}}",
      "{{tail}} is a prime factor of {{head}}",
    ]
  negated: ["{{head}} does not have the prime factor {{tail}}"]

pronunciation:
  aliases: [IPA transcription]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} is pronounced {{tail}}", "{{head}} has the pronunciation {{tail}}"]
  negated: ["{{head}} is not pronounced {{tail}}"]

transliteration:
  aliases: [romanization]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is transliterated as {{tail}}",
      "{{head}} has the transliteration {{tail}}",
      "{{tail}} is a transliteration of {{head}}",
    ]
  negated: ["{{head}} is not transliterated as {{tail}}"]

grammatical gender:
  head: concept
  tail: concept
  tense: present
  forms: ["{{head}} has {{tail}} gender", "{{head}} is grammatically {{tail}}", "{{head}} is {{tail}} in gender"]
  negated: ["{{head}} does not have {{tail}} gender"]

attested in:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is attested in {{tail}}", "{{head}} is recorded in {{tail}}", "{{head}} is documented in {{tail}}"]
  negated: ["{{head}} is not attested in {{tail}}"]

language family:
  head: language
  tail: concept
  tense: present
  forms:
    [
      "{{head}} belongs to the family {{tail}}",
      "{{head}} is a member of the family {{tail}}",
      "{{head}} is classified under {{tail}}",
    ]
  negated: ["{{head}} does not belong to the family {{tail}}"]

spoken in:
  head: language
  tail: place
  tense: present
  forms:
    ["{{head}} is spoken in {{tail}}", "{{head}} has speakers in {{tail}}", "{{tail}} is home to speakers of {{head}}"]
  negated: ["{{head}} is not spoken in {{tail}}"]

dialect of:
  reversed: [dialect]
  head: language
  tail: language
  tense: present
  forms:
    [
      "{{head}} is a dialect of {{tail}}",
      "{{head}} is a variety of {{tail}}",
      "the dialects of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a dialect of {{tail}}"]

number of speakers:
  aliases: ["number of speakers, writers, or signers"]
  head: language
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} speakers", "{{head}} is spoken by {{tail}} people", "{{tail}} people speak {{head}}"]
  negated: ["{{head}} does not have {{tail}} speakers"]

language used:
  head: any
  tail: language
  tense: present
  forms: ["{{head}} uses {{tail}}", "{{head}} makes use of {{tail}}", "{{tail}} is used in {{head}}"]
  negated: ["{{head}} does not use {{tail}}"]

is a list of:
  aliases: [list of]
  head: work
  tail: concept
  tense: present
  forms: ["{{head}} is a list of {{tail}}", "{{head}} lists {{tail}}"]
  negated: ["{{head}} is not a list of {{tail}}"]

has function:
  reversed: [function of]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} has the function {{tail}}",
      "{{head}} performs the function {{tail}}",
      "{{tail}} is a function of {{head}}",
    ]
  negated: ["{{head}} does not have the function {{tail}}"]

has role:
  aliases: [subject has role, has chemical role, has biological role, has application role]
  reversed: [role of, is chemical role of]
  head: any
  tail: concept
  tense: present
  forms:
    - "{{head}} has the role of {{tail}}"
    - "{{head}} plays the role of {{tail}}"
    - "{{head}} serves in the role of {{tail}}"
  negated: ["{{head}} does not have the role of {{tail}}"]

capable of:
  reversed: [can be carried out by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is capable of {{tail}}", "{{head}} has the capacity for {{tail}}"]
  negated: ["{{head}} is not capable of {{tail}}"]

overlaps:
  aliases: [partially overlaps]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} overlaps {{tail}}", "{{head}} and {{tail}} overlap"]
  negated: ["{{head}} does not overlap {{tail}}"]

attached to:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is attached to {{tail}}", "{{head}} is fixed to {{tail}}", "{{head}} is fastened to {{tail}}"]
  negated: ["{{head}} is not attached to {{tail}}"]

continuous with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    - "{{head}} is continuous with {{tail}}"
    - "{{head}} and {{tail}} are continuous"
  negated: ["{{head}} is not continuous with {{tail}}"]

connects with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} connects with {{tail}}", "{{head}} links up with {{tail}}", "{{head}} and {{tail}} are connected"]
  negated: ["{{head}} does not connect with {{tail}}"]

linked to:
  aliases: [links to]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is linked to {{tail}}", "{{head}} has a link to {{tail}}", "{{head}} links to {{tail}}"]
  negated: ["{{head}} is not linked to {{tail}}"]

simultaneous with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} happens at the same time as {{tail}}",
      "{{head}} is simultaneous with {{tail}}",
      "{{head}} coincides with {{tail}}",
    ]
  negated: ["{{head}} does not happen at the same time as {{tail}}"]

happens during:
  aliases: [occurs during]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} happens during {{tail}}",
      "{{head}} occurs during {{tail}}",
      "{{head}} takes place in the course of {{tail}}",
    ]
  negated: ["{{head}} does not happen during {{tail}}"]

starts during:
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} starts during {{tail}}", "{{head}} begins during {{tail}}", "{{head}} begins in the course of {{tail}}"]
  negated: ["{{head}} does not start during {{tail}}"]

ends during:
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} ends during {{tail}}", "{{head}} finishes during {{tail}}", "{{head}} ends in the course of {{tail}}"]
  negated: ["{{head}} does not end during {{tail}}"]

immediately precedes:
  reversed: [immediately preceded by, immediately follows]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} comes immediately before {{tail}}",
      "{{head}} directly precedes {{tail}}",
      "{{tail}} comes straight after {{head}}",
    ]
  negated: ["{{head}} does not come immediately before {{tail}}"]

determines:
  reversed: [determined by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} determines {{tail}}", "{{head}} dictates {{tail}}", "{{tail}} is determined by {{head}}"]
  negated: ["{{head}} does not determine {{tail}}"]

is evidence for:
  aliases: [evidence for]
  reversed: [has evidence]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is evidence for {{tail}}",
      "{{head}} provides evidence for {{tail}}",
      "{{head}} lends support to {{tail}}",
    ]
  negated: ["{{head}} is not evidence for {{tail}}"]

contradicts:
  reversed: [contradicted by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} contradicts {{tail}}", "{{head}} is at odds with {{tail}}", "{{tail}} is contradicted by {{head}}"]
  negated: ["{{head}} does not contradict {{tail}}"]

composed primarily of:
  aliases: [primarily composed of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} consists mainly of {{tail}}",
      "{{head}} is made up mostly of {{tail}}",
      "{{head}} is composed primarily of {{tail}}",
    ]
  negated: ["{{head}} does not consist mainly of {{tail}}"]

lacks part:
  reversed: [missing from]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} lacks {{tail}}", "{{head}} is missing {{tail}}", "{{tail}} is absent from {{head}}"]
  negated: ["{{head}} does not lack {{tail}}"]

alternative to:
  aliases: [substitute for]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is an alternative to {{tail}}",
      "{{head}} can be used instead of {{tail}}",
      "{{head}} can take the place of {{tail}}",
    ]
  negated: ["{{head}} is not an alternative to {{tail}}"]
