# People, places, organisations and works, under the labels of Wikidata and CoDEx.
# Lasting states are in the present tense. Events are in the past, as are posts and ties that Wikidata lists after they end.
relations:
  occupation:
    aliases: [profession]
    head: person
    tail: concept
    forms:
      - "{{head}} is a {{tail}}"
      - "{{head}} works as a {{tail}}"
      - "{{head}} is a {{tail}} by profession"
    negated:
      - "{{head}} is not a {{tail}}"
      - "{{head}} does not work as a {{tail}}"
    symmetric: false
    overlaps: [field of work, genre, instrument, movement, sport]

  field of work:
    tail: concept
    forms:
      - "{{head}} works in the field of {{tail}}"
      - "{{head}} specialises in {{tail}}"
      - "{{head}} is active in the field of {{tail}}"
    negated:
      - "{{head}} does not work in the field of {{tail}}"
      - "{{head}} does not specialise in {{tail}}"
      - "{{head}} is not active in the field of {{tail}}"
    byType:
      - tail: [profession, occupation]
        forms:
          - "{{head}} is active as a {{tail}}"
          - "{{head}} has experience as a {{tail}}"
        negated:
          - "{{head}} is not active as a {{tail}}"
          - "{{head}} has no experience as a {{tail}}"
    symmetric: false
    overlaps:
      - genre
      - movement
      - studies
      - industry
      - notable works
      - instrument
      - "languages spoken, written, or signed"
      - sport

  genre:
    tail: concept
    forms:
      - "{{head}} is associated with the genre of {{tail}}"
      - "the genres of {{head}} include {{tail}}"
      - "{{head}} covers genres including {{tail}}"
    negated:
      - "{{head}} is not associated with the genre of {{tail}}"
      - "the genres of {{head}} do not include {{tail}}"
    byType:
      - head: work
        forms:
          - "{{head}} belongs to the {{tail}} genre"
          - "the genres of {{head}} include {{tail}}"
          - "{{head}} falls within the {{tail}} genre"
        negated:
          - "{{head}} does not belong to the {{tail}} genre"
          - "{{head}} does not fall within the {{tail}} genre"
      # Some genres are count nouns: one performs jazz, but not "symphony".
      - head: person
        tail: [musical composition, theatrical genre, art music]
        forms:
          - "{{head}} works in genres including {{tail}}"
          - "the genres of {{head}} include {{tail}}"
        negated:
          - "{{head}} does not work in the {{tail}} genre"
          - "the genres of {{head}} do not include {{tail}}"
      - head: person
        tail: [literary genre, literary form]
        forms:
          - "{{head}} writes in genres including {{tail}}"
          - "the literary genres of {{head}} include {{tail}}"
          - "the genres of {{head}} include {{tail}}"
        negated:
          - "{{head}} does not write in the {{tail}} genre"
          - "the genres of {{head}} do not include {{tail}}"
      - head: person
        tail: music genre
        forms:
          - "{{head}} performs {{tail}}"
          - "{{head}} works in {{tail}}"
          - "the music of {{head}} includes {{tail}}"
          - "the musical styles of {{head}} include {{tail}}"
        negated:
          - "{{head}} does not perform {{tail}}"
          - "the music of {{head}} does not include {{tail}}"
      - head: person
        forms:
          - "{{head}} works in genres including {{tail}}"
          - "the genres of {{head}} include {{tail}}"
        negated:
          - "{{head}} does not work in the {{tail}} genre"
          - "the genres of {{head}} do not include {{tail}}"
      - head: [record label, record company]
        tail: music genre
        forms:
          - "{{head}} releases {{tail}}"
          - "{{head}} puts out {{tail}}"
          - "the genres of {{head}} include {{tail}}"
        negated:
          - "{{head}} does not release {{tail}}"
          - "{{head}} does not put out {{tail}}"
    symmetric: false
    overlaps: [movement, notable works, architectural style, product or material produced]

  movement:
    tail: concept
    forms:
      - "{{head}} is associated with {{tail}}"
      - "{{head}} is a representative of {{tail}}"
      - "{{head}} is identified with {{tail}}"
    negated:
      - "{{head}} is not a representative of {{tail}}"
      - "{{head}} is not associated with {{tail}}"
    byType:
      - head: person
        forms:
          - "{{head}} is associated with {{tail}}"
          - "{{head}} is an exponent of {{tail}}"
          - "{{head}} is a representative of {{tail}}"
        negated:
          - "{{head}} is not associated with {{tail}}"
          - "{{head}} is not an exponent of {{tail}}"
    symmetric: false
    overlaps: [religion, member of, influenced by, part of, architectural style, time period]

  instrument:
    aliases: [musical instrument]
    # The voice counts as an instrument, so "plays" waits for Wikidata's types to rule it out.
    forms:
      - "{{head}} performs with the {{tail}}"
      - "the instruments of {{head}} include the {{tail}}"
      - "{{head}} makes music with the {{tail}}"
    negated:
      - "{{head}} does not make music with the {{tail}}"
      - "the instruments of {{head}} do not include the {{tail}}"
    byType:
      - tail: [human voice, voice, voice type]
        forms:
          - "{{head}} uses the {{tail}} as an instrument"
          - "the instruments of {{head}} include the {{tail}}"
        negated:
          - "{{head}} does not use the {{tail}} as an instrument"
          - "the instruments of {{head}} do not include the {{tail}}"
      - tail: [profession, occupation]
        forms:
          - "{{head}} performs as a {{tail}}"
          - "{{head}} makes music as a {{tail}}"
        negated:
          - "{{head}} does not perform as a {{tail}}"
          - "{{head}} does not make music as a {{tail}}"
      - tail: class of instruments
        forms:
          - "{{head}} plays a {{tail}}"
          - "{{head}} performs on a {{tail}}"
        negated:
          - "{{head}} does not play a {{tail}}"
          - "{{head}} does not perform on a {{tail}}"
      - head: human
        forms:
          - "{{head}} plays the {{tail}}"
          - "{{head}} performs on the {{tail}}"
          - "{{head}} can play the {{tail}}"
        negated:
          - "{{head}} does not play the {{tail}}"
          - "{{head}} does not perform on the {{tail}}"
    symmetric: false
    overlaps: [uses]

  languages spoken, written, or signed:
    aliases: [languages spoken]
    head: person
    tail: language
    forms:
      - "{{head}} speaks {{tail}}"
      - "{{head}} knows {{tail}}"
      - "{{head}} can speak {{tail}}"
    negated:
      - "{{head}} does not speak {{tail}}"
      - "{{head}} does not know {{tail}}"
    symmetric: false
    overlaps: [official language, language of work or name, uses]

  place of birth:
    aliases: [born in, birthplace]
    head: person
    tail: place
    forms:
      - "{{head}} was born in {{tail}}"
      - "{{head}} is a native of {{tail}}"
      - "the birthplace of {{head}} is {{tail}}"
      - "{{tail}} is the birthplace of {{head}}"
    negated:
      - "{{head}} was not born in {{tail}}"
      - "{{head}} is not a native of {{tail}}"
      - "{{tail}} is not the birthplace of {{head}}"
    symmetric: false
    contrasts: [place of death, place of burial]
    overlaps: [location of formation, country of origin]

  place of death:
    aliases: [died in]
    head: person
    tail: place
    forms:
      - "{{head}} died in {{tail}}"
      - "{{head}} passed away in {{tail}}"
      - "{{tail}} is where {{head}} died"
    negated:
      - "{{head}} did not die in {{tail}}"
      - "{{head}} did not pass away in {{tail}}"
    symmetric: false
    contrasts: [place of birth]

  place of burial:
    aliases: [buried in]
    head: person
    tail: place
    forms:
      - "{{head}} was buried in {{tail}}"
      - "{{head}} was laid to rest in {{tail}}"
      - "{{head}} was interred in {{tail}}"
    negated:
      - "{{head}} was not buried in {{tail}}"
      - "{{head}} was not laid to rest in {{tail}}"
    symmetric: false
    contrasts: [place of birth]

  residence:
    aliases: [lived in]
    head: person
    tail: place
    forms:
      - "{{head}} lives in {{tail}}"
      - "{{head}} resides in {{tail}}"
      - "{{head}} is a resident of {{tail}}"
    negated:
      - "{{head}} does not live in {{tail}}"
      - "{{head}} does not reside in {{tail}}"
      - "{{head}} is not a resident of {{tail}}"
    symmetric: false
    overlaps: [country, located in, headquarters location]

  country of citizenship:
    aliases: [citizen of, citizenship]
    head: person
    tail: place
    forms:
      - "{{head}} is a citizen of {{tail}}"
      - "{{head}} is a national of {{tail}}"
      - "the citizens of {{tail}} include {{head}}"
    negated:
      - "{{head}} is not a citizen of {{tail}}"
      - "{{head}} is not a national of {{tail}}"
    symmetric: false
    overlaps: [country, country of origin, ethnic group, residence]

  ethnic group:
    sensitive: true
    aliases: [ethnicity]
    forms:
      - "{{head}} is descended from {{tail}}"
      - "the ancestors of {{head}} include {{tail}}"
      - "{{head}} has roots among {{tail}}"
    negated:
      - "{{head}} is not descended from {{tail}}"
      - "the ancestors of {{head}} do not include {{tail}}"
    byType:
      - head: place
        forms:
          - "the population of {{head}} includes {{tail}}"
          - "the ethnic groups of {{head}} include {{tail}}"
          - "{{head}} is inhabited by {{tail}}"
        negated:
          - "the population of {{head}} does not include {{tail}}"
          - "{{head}} is not inhabited by {{tail}}"
      - tail: place
        forms:
          - "{{head}} has ethnic roots in {{tail}}"
          - "{{head}} has ancestry in {{tail}}"
        negated:
          - "{{head}} has no ethnic roots in {{tail}}"
          - "{{head}} has no ancestry in {{tail}}"
    symmetric: false
    overlaps: [religion, member of, part of]

  religion:
    sensitive: true
    aliases: [religion or worldview]
    forms:
      - "{{head}} follows {{tail}}"
      - "{{head}} adheres to {{tail}}"
      - "{{head}} is a follower of {{tail}}"
      - "{{head}} is an adherent of {{tail}}"
    negated:
      - "{{head}} does not adhere to {{tail}}"
      - "{{head}} does not follow {{tail}}"
      - "{{head}} is not an adherent of {{tail}}"
    byType:
      - tail: [ethnic group, ethnoreligious group]
        forms:
          - "{{head}} follows the religion of {{tail}}"
          - "{{head}} shares the faith of {{tail}}"
        negated:
          - "{{head}} does not follow the religion of {{tail}}"
          - "{{head}} does not share the faith of {{tail}}"
      - head: place
        forms:
          - "the religions of {{head}} include {{tail}}"
          - "{{tail}} has followers in {{head}}"
          - "{{tail}} has adherents in {{head}}"
        negated:
          - "the religions of {{head}} do not include {{tail}}"
          - "{{tail}} has no followers in {{head}}"
      - tail: [world view, doctrine]
        forms:
          - "{{head}} subscribes to {{tail}}"
          - "{{head}} espouses {{tail}}"
          - "{{head}} embraces {{tail}}"
        negated:
          - "{{head}} does not subscribe to {{tail}}"
          - "{{head}} does not espouse {{tail}}"
      - tail: Christian Church
        forms:
          - "{{head}} follows the teachings of {{tail}}"
          - "{{head}} is an adherent of {{tail}}"
        negated:
          - "{{head}} does not follow the teachings of {{tail}}"
          - "{{head}} is not an adherent of {{tail}}"
    symmetric: false
    overlaps: [member of, influenced by]

  cause of death:
    sensitive: true
    aliases: [died of]
    head: person
    forms:
      - "{{head}} died of {{tail}}"
      - "{{head}} died from {{tail}}"
      - "{{head}} died as a result of {{tail}}"
    negated:
      - "{{head}} did not die of {{tail}}"
      - "{{head}} did not die from {{tail}}"
    symmetric: false
    overlaps: [medical condition]

  medical condition:
    sensitive: true
    head: person
    tail: disease
    forms:
      - "{{head}} had {{tail}}"
      - "{{head}} suffered from {{tail}}"
      - "{{head}} was affected by {{tail}}"
    negated:
      - "{{head}} did not have {{tail}}"
      - "{{head}} did not suffer from {{tail}}"
    symmetric: false

  educated at:
    aliases: [studied at, alma mater]
    head: person
    tail: organisation
    forms:
      - "{{head}} studied at {{tail}}"
      - "{{head}} attended {{tail}}"
      - "{{head}} was educated at {{tail}}"
      - "{{head}} was a student at {{tail}}"
      - "the alumni of {{tail}} include {{head}}"
    negated:
      - "{{head}} did not study at {{tail}}"
      - "{{head}} did not attend {{tail}}"
      - "{{head}} was not educated at {{tail}}"
    symmetric: false
    contrasts: [employer]
    overlaps: [member of]

  employer:
    aliases: [worked for, employed by]
    head: person
    tail: organisation
    forms:
      - "{{head}} worked for {{tail}}"
      - "{{head}} was employed by {{tail}}"
      - "{{head}} worked at {{tail}}"
      - "{{head}} was on the staff of {{tail}}"
      - "{{tail}} employed {{head}}"
    negated:
      - "{{head}} did not work for {{tail}}"
      - "{{head}} was not employed by {{tail}}"
      - "{{tail}} did not employ {{head}}"
    symmetric: false
    contrasts: [educated at]
    overlaps: [member of, record label, member of sports team, member of political party]

  member of:
    tail: organisation
    forms:
      - "{{head}} is a member of {{tail}}"
      - "{{head}} belongs to {{tail}}"
      - "the members of {{tail}} include {{head}}"
    negated:
      - "{{head}} is not a member of {{tail}}"
      - "{{head}} does not belong to {{tail}}"
    symmetric: false
    overlaps: [part of, parent organization, located in, country]

  member of political party:
    aliases: [political party]
    head: person
    tail: organisation
    # Plain membership is another relation, and keeps its forms.
    forms:
      - "{{head}} is affiliated with {{tail}}"
      - "{{head}} holds membership in {{tail}}"
      - "{{head}} is politically affiliated with {{tail}}"
    negated:
      - "{{head}} is not affiliated with {{tail}}"
      - "{{head}} does not hold membership in {{tail}}"
    symmetric: false
    implies: [member of]
    overlaps: [movement]

  member of sports team:
    aliases: [played for]
    head: person
    tail: organisation
    forms:
      - "{{head}} played for {{tail}}"
      - "{{head}} was a player for {{tail}}"
      - "{{head}} appeared for {{tail}}"
    negated:
      - "{{head}} did not play for {{tail}}"
      - "{{head}} was not a player for {{tail}}"
    symmetric: false
    implies: [member of]

  record label:
    tail: organisation
    forms:
      - "{{head}} recorded for {{tail}}"
      - "{{head}} was signed to {{tail}}"
      - "{{head}} released music through {{tail}}"
      - "{{head}} made records for {{tail}}"
    negated:
      - "{{head}} did not record for {{tail}}"
      - "{{head}} was not signed to {{tail}}"
      - "{{head}} did not release music through {{tail}}"
    byType:
      - head: work
        forms:
          - "{{head}} was released on {{tail}}"
          - "{{head}} came out on {{tail}}"
          - "{{head}} was issued by {{tail}}"
          - "{{tail}} released {{head}}"
        negated:
          - "{{head}} was not released on {{tail}}"
          - "{{tail}} did not release {{head}}"
    symmetric: false
    overlaps: [member of, publisher, parent organization]

  influenced by:
    forms:
      - "{{head}} was influenced by {{tail}}"
      - "the influences of {{head}} include {{tail}}"
      - "{{tail}} influenced {{head}}"
      - "{{tail}} was an influence on {{head}}"
    negated:
      - "{{head}} was not influenced by {{tail}}"
      - "{{tail}} did not influence {{head}}"
      - "{{tail}} had no influence on {{head}}"
    symmetric: false
    overlaps: [named after, student of]

  student of:
    aliases: [studied under]
    head: person
    tail: person
    forms:
      - "{{head}} studied under {{tail}}"
      - "{{head}} was a student of {{tail}}"
      - "{{head}} was taught by {{tail}}"
      - "{{head}} was a pupil of {{tail}}"
      - "{{tail}} taught {{head}}"
    negated:
      - "{{head}} did not study under {{tail}}"
      - "{{head}} was not a student of {{tail}}"
      - "{{tail}} did not teach {{head}}"
    symmetric: false
    overlaps: [educated at]

  spouse:
    sensitive: true
    aliases: [married to]
    head: person
    tail: person
    forms:
      - "{{head}} is married to {{tail}}"
      - "{{head}} is the spouse of {{tail}}"
      - "{{head}} and {{tail}} are married"
    negated:
      - "{{head}} is not married to {{tail}}"
      - "{{head}} is not the spouse of {{tail}}"
    symmetric: true
    contrasts: [sibling, child]
    overlaps: [unmarried partner]

  unmarried partner:
    sensitive: true
    head: person
    tail: person
    forms:
      - "{{head}} was the partner of {{tail}}"
      - "{{head}} was in a relationship with {{tail}}"
      - "{{head}} and {{tail}} were a couple"
      - "{{head}} was romantically involved with {{tail}}"
    negated:
      - "{{head}} was not the partner of {{tail}}"
      - "{{head}} and {{tail}} were not a couple"
    symmetric: true
    contrasts: [sibling, child]

  sibling:
    aliases: [sibling of]
    head: person
    tail: person
    forms:
      - "{{head}} is a sibling of {{tail}}"
      - "{{head}} and {{tail}} are siblings"
      - "the siblings of {{head}} include {{tail}}"
    negated:
      - "{{head}} is not a sibling of {{tail}}"
      - "{{head}} and {{tail}} are not siblings"
    symmetric: true
    contrasts: [spouse, child]

  child:
    aliases: [has child]
    head: person
    tail: person
    forms:
      - "{{head}} is a parent of {{tail}}"
      - "the children of {{head}} include {{tail}}"
      - "{{tail}} is a child of {{head}}"
    negated:
      - "{{head}} is not a parent of {{tail}}"
      - "{{tail}} is not a child of {{head}}"
    symmetric: false
    contrasts: [sibling, spouse]

  notable works:
    aliases: [notable work]
    tail: work
    forms:
      - "{{head}} is known for {{tail}}"
      - "{{head}} is noted for {{tail}}"
      - "the notable works of {{head}} include {{tail}}"
      - "{{tail}} is a notable work by {{head}}"
    negated:
      - "{{head}} is not known for {{tail}}"
      - "{{tail}} is not a notable work by {{head}}"
    symmetric: false
    overlaps: [creator, author, architect, director]

  time period:
    forms:
      - "{{head}} dates from the {{tail}}"
      - "{{head}} dates to the {{tail}}"
      - "{{head}} dates back to the {{tail}}"
    negated:
      - "{{head}} does not date from the {{tail}}"
      - "{{head}} does not date to the {{tail}}"
    byType:
      - head: person
        forms:
          - "{{head}} lived during the {{tail}}"
          - "{{head}} lived in the time of the {{tail}}"
          - "{{head}} was alive during the {{tail}}"
        negated:
          - "{{head}} did not live during the {{tail}}"
          - "{{head}} was not alive during the {{tail}}"
    symmetric: false
    overlaps: [part of]

  sport:
    tail: concept
    forms:
      - "{{head}} is associated with the sport of {{tail}}"
      - "{{head}} is involved in {{tail}}"
      - "the sports of {{head}} include {{tail}}"
    negated:
      - "{{head}} is not associated with the sport of {{tail}}"
      - "{{head}} is not involved in {{tail}}"
    byType:
      - head: [person, sports team, sports club]
        forms:
          - "{{head}} competes in {{tail}}"
          - "{{head}} takes part in {{tail}}"
        negated:
          - "{{head}} does not compete in {{tail}}"
          - "{{head}} does not take part in {{tail}}"
    symmetric: false

  practiced by:
    aliases: [practised by]
    head: concept
    forms:
      - "{{head}} is practised by {{tail}}"
      - "the practitioners of {{head}} include {{tail}}"
      - "{{tail}} practises {{head}}"
      - "{{tail}} engages in {{head}}"
    negated:
      - "{{head}} is not practised by {{tail}}"
      - "{{tail}} does not practise {{head}}"
    symmetric: false
    overlaps: [religion, field of work, occupation, sport]

  diplomatic relation:
    aliases: [diplomatic relations]
    head: place
    tail: place
    forms:
      - "{{head}} has diplomatic relations with {{tail}}"
      - "{{head}} maintains diplomatic ties with {{tail}}"
      - "{{head}} maintains diplomatic relations with {{tail}}"
      - "{{head}} has diplomatic ties with {{tail}}"
      - "{{head}} and {{tail}} have diplomatic relations"
    negated:
      - "{{head}} has no diplomatic relations with {{tail}}"
      - "{{head}} does not maintain diplomatic ties with {{tail}}"
      - "{{tail}} has no diplomatic ties with {{head}}"
    symmetric: true

  shares border with:
    aliases: [borders]
    head: place
    tail: place
    forms:
      - "{{head}} borders {{tail}}"
      - "{{head}} shares a border with {{tail}}"
      - "{{head}} is bordered by {{tail}}"
      - "{{head}} has a border with {{tail}}"
      - "{{head}} and {{tail}} share a border"
    negated:
      - "{{head}} does not border {{tail}}"
      - "{{head}} shares no border with {{tail}}"
      - "{{tail}} has no border with {{head}}"
    symmetric: true

  official language:
    tail: language
    forms:
      - "{{head}} has {{tail}} as an official language"
      - "the official languages of {{head}} include {{tail}}"
      - "{{head}} recognises {{tail}} as an official language"
      - "{{tail}} is an official language of {{head}}"
    negated:
      - "{{head}} does not have {{tail}} as an official language"
      - "{{tail}} is not an official language of {{head}}"
      - "{{tail}} has no official status in {{head}}"
    symmetric: false
    overlaps: [uses, language of work or name]

  capital:
    aliases: [has capital, capital city]
    head: place
    tail: place
    forms:
      - "the capital of {{head}} is {{tail}}"
      - "{{head}} has {{tail}} as its capital"
      - "{{head}} has its capital in {{tail}}"
      - "{{tail}} is the capital of {{head}}"
      - "{{tail}} serves as the capital of {{head}}"
    negated:
      - "the capital of {{head}} is not {{tail}}"
      - "{{head}} does not have its capital in {{tail}}"
      - "{{tail}} is not the capital of {{head}}"
    symmetric: false
    implies: [contains]
    overlaps: [headquarters location]

  head of state:
    head: place
    tail: person
    forms:
      - "{{head}} had {{tail}} as head of state"
      - "the heads of state of {{head}} have included {{tail}}"
      - "{{tail}} was head of state of {{head}}"
      - "{{tail}} served as head of state of {{head}}"
    negated:
      - "{{head}} did not have {{tail}} as head of state"
      - "{{tail}} was not head of state of {{head}}"
    symmetric: false
    overlaps: [chairperson, chief executive officer]

  legislative body:
    head: place
    tail: organisation
    forms:
      - "the legislature of {{head}} is {{tail}}"
      - "{{head}} has {{tail}} as its legislature"
      - "{{tail}} is the legislative body of {{head}}"
      - "{{tail}} makes the laws of {{head}}"
    negated:
      - "{{tail}} is not the legislature of {{head}}"
      - "{{tail}} does not make the laws of {{head}}"
    symmetric: false

  continent:
    head: place
    tail: place
    forms:
      - "{{head}} lies in {{tail}}"
      - "{{head}} is on the continent of {{tail}}"
      - "the continent of {{tail}} includes {{head}}"
    negated:
      - "{{head}} does not lie in {{tail}}"
      - "{{head}} is not found in {{tail}}"
    byType:
      - head: [country, sovereign state]
        forms:
          - "{{head}} lies in {{tail}}"
          - "{{head}} is a country in {{tail}}"
        negated:
          - "{{head}} does not lie in {{tail}}"
          - "{{head}} is not a country in {{tail}}"
    symmetric: false
    overlaps: [part of, country, located in, located in the administrative territorial entity]

  country:
    tail: place
    forms:
      - "{{head}} is in {{tail}}"
      - "{{head}} lies within {{tail}}"
      - "{{tail}} is home to {{head}}"
    negated:
      - "{{head}} is not in {{tail}}"
      - "{{head}} does not lie within {{tail}}"
    byType:
      - head: organisation
        forms:
          - "{{head}} is based in {{tail}}"
          - "{{head}} operates from {{tail}}"
          - "{{tail}} is home to {{head}}"
        negated:
          - "{{head}} is not based in {{tail}}"
          - "{{head}} does not operate from {{tail}}"
    symmetric: false
    overlaps:
      - part of
      - located in
      - located in the administrative territorial entity
      - country of origin
      - headquarters location
      - location of formation
      - contains

  located in:
    tail: place
    forms:
      - "{{head}} is located in {{tail}}"
      - "{{head}} is situated in {{tail}}"
      - "{{head}} is located within {{tail}}"
    negated:
      - "{{head}} is not located in {{tail}}"
      - "{{head}} is not situated in {{tail}}"
    symmetric: false
    transitive: true
    inverse: contains
    overlaps: [part of, headquarters location, location of formation]

  contains:
    head: place
    forms:
      - "{{head}} contains {{tail}}"
      - "{{head}} encompasses {{tail}}"
      - "{{tail}} is inside {{head}}"
      - "{{tail}} falls within the boundaries of {{head}}"
    negated:
      - "{{head}} does not contain {{tail}}"
      - "{{tail}} is not inside {{head}}"
    symmetric: false
    transitive: true
    inverse: located in
    overlaps: [part of]

  located in the administrative territorial entity:
    aliases: [located in the administrative terroritorial entity]
    tail: place
    forms:
      - "{{head}} is administratively part of {{tail}}"
      - "{{head}} falls within {{tail}}"
      - "{{head}} comes under the administration of {{tail}}"
    negated:
      - "{{head}} is not administratively part of {{tail}}"
      - "{{head}} does not fall within {{tail}}"
    symmetric: false
    transitive: true
    implies: [located in]
    overlaps: [part of, headquarters location]

  part of:
    forms:
      - "{{head}} is part of {{tail}}"
      - "{{head}} forms part of {{tail}}"
      - "{{tail}} includes {{head}}"
    negated:
      - "{{head}} is not part of {{tail}}"
      - "{{head}} does not form part of {{tail}}"
      - "{{tail}} does not include {{head}}"
    symmetric: false
    transitive: true
    overlaps: [parent organization, mountain range]

  mountain range:
    head: place
    tail: place
    forms:
      - "{{head}} stands in the {{tail}}"
      - "{{head}} rises in the {{tail}}"
      - "the mountains of the {{tail}} include {{head}}"
    negated:
      - "{{head}} does not stand in the {{tail}}"
      - "{{head}} does not rise in the {{tail}}"
    symmetric: false
    overlaps: [located in]

  flows through:
    head: place
    tail: place
    forms:
      - "{{head}} flows through {{tail}}"
      - "{{head}} runs through {{tail}}"
      - "{{head}} passes through {{tail}}"
    negated:
      - "{{head}} does not flow through {{tail}}"
      - "{{head}} does not run through {{tail}}"
      - "{{head}} does not pass through {{tail}}"
    symmetric: false
    overlaps: [located in, country, part of]

  tributary of:
    head: place
    tail: place
    forms:
      - "{{head}} is a tributary of {{tail}}"
      - "{{head}} flows into {{tail}}"
      - "{{head}} empties into {{tail}}"
      - "the tributaries of {{tail}} include {{head}}"
      - "{{tail}} is fed by {{head}}"
    negated:
      - "{{head}} is not a tributary of {{tail}}"
      - "{{head}} does not flow into {{tail}}"
      - "{{tail}} is not fed by {{head}}"
    symmetric: false
    overlaps: [part of, flows through]

  named after:
    forms:
      - "{{head}} was named after {{tail}}"
      - "{{head}} takes its name from {{tail}}"
      - "{{head}} was named for {{tail}}"
    negated:
      - "{{head}} was not named after {{tail}}"
      - "{{head}} was not named for {{tail}}"
    byType:
      - head: person
        forms:
          - "{{head}} was named after {{tail}}"
          - "{{head}} was named for {{tail}}"
        negated:
          - "{{head}} was not named after {{tail}}"
          - "{{head}} was not named for {{tail}}"
    symmetric: false

  headquarters location:
    aliases: [headquartered in]
    head: organisation
    tail: place
    forms:
      - "{{head}} is headquartered in {{tail}}"
      - "{{head}} has its headquarters in {{tail}}"
      - "{{head}} has its head office in {{tail}}"
      - "the headquarters of {{head}} are in {{tail}}"
    negated:
      - "{{head}} is not headquartered in {{tail}}"
      - "{{head}} does not have its headquarters in {{tail}}"
    symmetric: false

  location of formation:
    aliases: [formed in]
    tail: place
    forms:
      - "{{head}} was formed in {{tail}}"
      - "{{head}} got its start in {{tail}}"
      - "{{head}} first became active in {{tail}}"
    negated:
      - "{{head}} was not formed in {{tail}}"
      - "{{head}} did not get its start in {{tail}}"
    byType:
      - head: person
        forms:
          - "{{head}} began a career in {{tail}}"
          - "the career of {{head}} began in {{tail}}"
        negated:
          - "{{head}} did not begin a career in {{tail}}"
          - "the career of {{head}} did not begin in {{tail}}"
      - head: organisation
        forms:
          - "{{head}} was founded in {{tail}}"
          - "{{head}} was established in {{tail}}"
          - "{{head}} was formed in {{tail}}"
        negated:
          - "{{head}} was not founded in {{tail}}"
          - "{{head}} was not formed in {{tail}}"
    symmetric: false
    overlaps: [headquarters location, country of origin]

  founded by:
    aliases: [founder]
    forms:
      - "{{head}} was founded by {{tail}}"
      - "{{head}} was established by {{tail}}"
      - "{{head}} was set up by {{tail}}"
      - "{{tail}} founded {{head}}"
      - "{{tail}} established {{head}}"
    negated:
      - "{{head}} was not founded by {{tail}}"
      - "{{tail}} did not found {{head}}"
    symmetric: false
    overlaps: [creator, parent organization, chairperson, chief executive officer]

  parent organization:
    aliases: [parent organisation]
    head: organisation
    tail: organisation
    forms:
      - "{{head}} is a subsidiary of {{tail}}"
      - "{{head}} operates under {{tail}}"
      - "the parent organisation of {{head}} is {{tail}}"
      - "the subsidiaries of {{tail}} include {{head}}"
    negated:
      - "{{head}} is not a subsidiary of {{tail}}"
      - "{{head}} does not operate under {{tail}}"
    symmetric: false

  chairperson:
    head: organisation
    tail: person
    forms:
      - "{{head}} was chaired by {{tail}}"
      - "{{head}} had {{tail}} as its chair"
      - "{{tail}} chaired {{head}}"
      - "{{tail}} served as chair of {{head}}"
      - "{{tail}} was chairperson of {{head}}"
    negated:
      - "{{head}} was not chaired by {{tail}}"
      - "{{tail}} did not chair {{head}}"
    symmetric: false
    overlaps: [chief executive officer]

  chief executive officer:
    aliases: [CEO]
    head: organisation
    tail: person
    forms:
      - "{{head}} had {{tail}} as its chief executive"
      - "{{head}} was led by CEO {{tail}}"
      - "{{tail}} was CEO of {{head}}"
      - "{{tail}} served as chief executive of {{head}}"
      - "{{tail}} was chief executive officer of {{head}}"
    negated:
      - "{{tail}} was not CEO of {{head}}"
      - "{{tail}} did not serve as chief executive of {{head}}"
    symmetric: false

  industry:
    head: organisation
    tail: concept
    forms:
      - "{{head}} does business in {{tail}}"
      - "{{head}} operates in the field of {{tail}}"
      - "the lines of business of {{head}} include {{tail}}"
    negated:
      - "{{head}} does not do business in {{tail}}"
      - "{{head}} does not operate in the field of {{tail}}"
    symmetric: false
    overlaps: [product or material produced]

  legal form:
    head: organisation
    tail: concept
    forms:
      - "{{head}} is organised as a {{tail}}"
      - "{{head}} is legally a {{tail}}"
      - "{{head}} is constituted as a {{tail}}"
      - "{{head}} has the legal form of a {{tail}}"
    negated:
      - "{{head}} is not organised as a {{tail}}"
      - "{{head}} does not have the legal form of a {{tail}}"
    symmetric: false

  product or material produced:
    forms:
      - "{{head}} produces {{tail}}"
      - "{{head}} makes {{tail}}"
      - "the products of {{head}} include {{tail}}"
      - "{{tail}} is produced by {{head}}"
    negated:
      - "{{head}} does not produce {{tail}}"
      - "{{tail}} is not produced by {{head}}"
    symmetric: false

  foundational text:
    tail: work
    forms:
      - "{{head}} has {{tail}} as a founding document"
      - "the founding documents of {{head}} include {{tail}}"
      - "{{tail}} is a founding document of {{head}}"
      - "{{tail}} is a foundational text of {{head}}"
    negated:
      - "{{head}} does not have {{tail}} as a founding document"
      - "{{tail}} is not a founding document of {{head}}"
    symmetric: false
    overlaps: [founded by]

  airline hub:
    head: organisation
    tail: place
    forms:
      - "{{head}} has a hub at {{tail}}"
      - "{{head}} operates a hub at {{tail}}"
      - "{{head}} uses {{tail}} as a hub"
      - "the hubs of {{head}} include {{tail}}"
      - "{{tail}} is a hub for {{head}}"
    negated:
      - "{{head}} has no hub at {{tail}}"
      - "{{tail}} is not a hub for {{head}}"
    symmetric: false
    overlaps: [headquarters location, uses]

  airline alliance:
    head: organisation
    tail: organisation
    forms:
      - "{{head}} is a member airline of {{tail}}"
      - "{{head}} flies as a member of {{tail}}"
      - "{{head}} is one of the airlines in {{tail}}"
      - "the member airlines of {{tail}} include {{head}}"
    negated:
      - "{{head}} is not a member airline of {{tail}}"
      - "{{head}} is not one of the airlines in {{tail}}"
    symmetric: false
    implies: [member of]
    overlaps: [part of]

  occupant:
    head: building
    forms:
      - "{{head}} houses {{tail}}"
      - "{{head}} is occupied by {{tail}}"
      - "the occupants of {{head}} include {{tail}}"
      - "{{tail}} occupies {{head}}"
      - "{{tail}} is housed in {{head}}"
    negated:
      - "{{head}} does not house {{tail}}"
      - "{{head}} is not occupied by {{tail}}"
      - "{{tail}} does not occupy {{head}}"
    symmetric: false

  architect:
    head: building
    forms:
      - "{{head}} was designed by {{tail}}"
      - "{{head}} was built to a design by {{tail}}"
      - "{{tail}} designed {{head}}"
      - "{{tail}} drew up the plans for {{head}}"
    negated:
      - "{{head}} was not designed by {{tail}}"
      - "{{tail}} did not design {{head}}"
    symmetric: false
    implies: [creator]

  architectural style:
    head: building
    tail: concept
    forms:
      - "{{head}} is built in the style of {{tail}}"
      - "{{head}} is an example of {{tail}}"
      - "{{head}} exemplifies {{tail}}"
      - "the architecture of {{head}} is an example of {{tail}}"
    negated:
      - "{{head}} is not built in the style of {{tail}}"
      - "{{head}} is not an example of {{tail}}"
    symmetric: false

  creator:
    aliases: [created by]
    forms:
      - "{{head}} was created by {{tail}}"
      - "{{head}} is the work of {{tail}}"
      - "{{head}} is a creation of {{tail}}"
      - "{{tail}} created {{head}}"
    negated:
      - "{{head}} was not created by {{tail}}"
      - "{{tail}} did not create {{head}}"
    symmetric: false
    overlaps: [director, publisher]

  author:
    aliases: [written by]
    head: work
    tail: person
    forms:
      - "{{head}} was written by {{tail}}"
      - "{{head}} was authored by {{tail}}"
      - "{{tail}} wrote {{head}}"
      - "{{tail}} authored {{head}}"
    negated:
      - "{{head}} was not written by {{tail}}"
      - "{{tail}} did not write {{head}}"
    symmetric: false
    implies: [creator]

  director:
    aliases: [directed by]
    head: work
    tail: person
    forms:
      - "{{head}} was directed by {{tail}}"
      - "{{tail}} directed {{head}}"
      - "{{tail}} served as director of {{head}}"
    negated:
      - "{{head}} was not directed by {{tail}}"
      - "{{tail}} did not direct {{head}}"
    symmetric: false
    contrasts: [cast member]
    overlaps: [chairperson, chief executive officer]

  cast member:
    head: work
    tail: person
    forms:
      - "{{head}} features {{tail}}"
      - "the cast of {{head}} includes {{tail}}"
      - "{{tail}} appears in {{head}}"
      - "{{tail}} is in the cast of {{head}}"
    negated:
      - "{{head}} does not feature {{tail}}"
      - "{{tail}} does not appear in {{head}}"
      - "{{tail}} is not in the cast of {{head}}"
    symmetric: false
    contrasts: [director]

  publisher:
    aliases: [published by]
    head: work
    tail: organisation
    forms:
      - "{{head}} was published by {{tail}}"
      - "{{head}} was brought out by {{tail}}"
      - "{{tail}} published {{head}}"
    negated:
      - "{{head}} was not published by {{tail}}"
      - "{{tail}} did not publish {{head}}"
    symmetric: false

  narrative location:
    aliases: [set in]
    head: work
    tail: place
    forms:
      - "{{head}} is set in {{tail}}"
      - "{{head}} takes place in {{tail}}"
      - "the story of {{head}} unfolds in {{tail}}"
    negated:
      - "{{head}} is not set in {{tail}}"
      - "{{head}} does not take place in {{tail}}"
    symmetric: false

  country of origin:
    tail: place
    forms:
      - "{{head}} comes from {{tail}}"
      - "{{head}} originated in {{tail}}"
      - "{{head}} is from {{tail}}"
      - "{{head}} has its origins in {{tail}}"
    negated:
      - "{{head}} does not come from {{tail}}"
      - "{{head}} did not originate in {{tail}}"
    symmetric: false
    overlaps: [located in]

  language of work or name:
    tail: language
    forms:
      - "{{head}} is available in {{tail}}"
      - "{{head}} is written in {{tail}}"
      - "the languages of {{head}} include {{tail}}"
    negated:
      - "{{head}} is not available in {{tail}}"
      - "the languages of {{head}} do not include {{tail}}"
    symmetric: false
    overlaps: [uses]

  studies:
    forms:
      - "{{head}} studies {{tail}}"
      - "{{head}} investigates {{tail}}"
      - "{{head}} is concerned with the study of {{tail}}"
      - "{{tail}} is studied by {{head}}"
    negated:
      - "{{head}} does not study {{tail}}"
      - "{{tail}} is not studied by {{head}}"
    symmetric: false

  uses:
    forms:
      - "{{head}} uses {{tail}}"
      - "{{head}} makes use of {{tail}}"
      - "{{tail}} is used by {{head}}"
    negated:
      - "{{head}} does not use {{tail}}"
      - "{{head}} makes no use of {{tail}}"
      - "{{tail}} is not used by {{head}}"
    symmetric: false
    overlaps: [use]

  use:
    aliases: [has use, used for]
    forms:
      - "{{head}} is used for {{tail}}"
      - "the uses of {{head}} include {{tail}}"
      - "{{tail}} is one of the uses of {{head}}"
    negated:
      - "{{head}} is not used for {{tail}}"
      - "the uses of {{head}} do not include {{tail}}"
    symmetric: false

  drug used for treatment:
    aliases: [drug or therapy used for treatment]
    head: disease
    tail: substance
    forms:
      - "{{head}} is treated with {{tail}}"
      - "the treatments for {{head}} include {{tail}}"
      - "{{tail}} is used to treat {{head}}"
      - "{{tail}} is a treatment for {{head}}"
      - "{{tail}} treats {{head}}"
    negated:
      - "{{head}} is not treated with {{tail}}"
      - "{{tail}} is not used to treat {{head}}"
    symmetric: false

  symptoms:
    aliases: [symptoms and signs]
    head: disease
    forms:
      - "{{head}} can present with {{tail}}"
      - "{{head}} can manifest as {{tail}}"
      - "the possible symptoms of {{head}} include {{tail}}"
      - "{{tail}} can be a symptom of {{head}}"
    negated:
      - "{{head}} does not present with {{tail}}"
      - "{{tail}} is not a symptom of {{head}}"
    symmetric: false
    overlaps: [medical condition]

  health specialty:
    head: disease
    tail: concept
    forms:
      - "{{head}} falls under the specialty of {{tail}}"
      - "{{head}} is managed by specialists in {{tail}}"
      - "{{tail}} is a specialty that deals with {{head}}"
    negated:
      - "{{head}} does not fall under the specialty of {{tail}}"
      - "{{head}} is not managed by specialists in {{tail}}"
    symmetric: false
    overlaps: [studies, field of work]

  date of birth:
    head: person
    tail: date
    forms:
      - "{{head}} was born on {{tail}}"
      - "{{tail}} is the birth date of {{head}}"
      - "the date of birth of {{head}} is {{tail}}"
    negated:
      - "{{head}} was not born on {{tail}}"
      - "the date of birth of {{head}} is not {{tail}}"
    symmetric: false

  date of death:
    head: person
    tail: date
    forms:
      - "{{head}} died on {{tail}}"
      - "{{head}} passed away on {{tail}}"
      - "{{tail}} is the date on which {{head}} died"
    negated:
      - "{{head}} did not die on {{tail}}"
      - "{{head}} did not pass away on {{tail}}"
    symmetric: false

  river length:
    head: place
    tail: number
    forms:
      - "{{head}} is {{tail}} long"
      - "{{head}} runs for {{tail}}"
      - "{{head}} has a length of {{tail}}"
      - "{{head}} stretches for {{tail}}"
    negated:
      - "{{head}} is not {{tail}} long"
      - "{{head}} does not have a length of {{tail}}"
    symmetric: false

  population:
    head: place
    tail: number
    forms:
      - "{{head}} has a population of {{tail}}"
      - "{{head}} has {{tail}} inhabitants"
      - "{{head}} is home to {{tail}} people"
      - "the population of {{head}} is {{tail}}"
    negated:
      - "{{head}} does not have a population of {{tail}}"
      - "the population of {{head}} is not {{tail}}"
    symmetric: false
