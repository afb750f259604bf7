# Books, articles, films, television, music, art, games, fiction, food and drink.

author:
  aliases: [authors, writer, writers, written by, authored by, author name string]
  reversed: [author of, wrote, writer of, authored, works written]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was written by {{tail}}",
      "{{head}} is by {{tail}}",
      "{{tail}} wrote {{head}}",
      "{{head}} was authored by {{tail}}",
    ]
  negated: ["{{head}} was not written by {{tail}}", "{{tail}} did not write {{head}}"]

editor:
  aliases: [editors, edited by]
  reversed: [editor of, edited]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was edited by {{tail}}", "{{tail}} edited {{head}}"]
  negated: ["{{head}} was not edited by {{tail}}", "{{tail}} did not edit {{head}}"]

editor-in-chief:
  aliases: [chief editor]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the editor-in-chief of {{head}} is {{tail}}",
      "{{tail}} is editor-in-chief of {{head}}",
      "the chief editor of {{head}} is {{tail}}",
    ]
  negated: ["{{tail}} is not editor-in-chief of {{head}}", "the editor-in-chief of {{head}} is not {{tail}}"]

translator:
  aliases: [translated by]
  reversed: [translator of]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was translated by {{tail}}",
      "{{tail}} translated {{head}}",
      "{{head}} appeared in a translation by {{tail}}",
    ]
  negated: ["{{head}} was not translated by {{tail}}", "{{tail}} did not translate {{head}}"]

illustrator:
  aliases: [illustrated by]
  reversed: [illustrator of]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    ["{{head}} was illustrated by {{tail}}", "{{head}} has illustrations by {{tail}}", "{{tail}} illustrated {{head}}"]
  negated: ["{{head}} was not illustrated by {{tail}}", "{{tail}} did not illustrate {{head}}"]

cover artist:
  aliases: [cover art by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has cover art by {{tail}}",
      "{{tail}} created the cover art for {{head}}",
      "the cover art for {{head}} was created by {{tail}}",
      "{{head}} features cover artwork by {{tail}}",
    ]
  negated: ["{{head}} does not have cover art by {{tail}}", "{{tail}} did not create the cover art for {{head}}"]

author of foreword:
  aliases: [preface by, foreword by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has a foreword by {{tail}}",
      "{{tail}} wrote a foreword to {{head}}",
      "{{tail}} contributed a foreword to {{head}}",
      "{{head}} includes a foreword written by {{tail}}",
    ]
  negated: ["{{head}} has no foreword by {{tail}}", "{{tail}} did not write a foreword to {{head}}"]

publisher:
  aliases: [published by]
  reversed: [publisher of]
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms: ["{{head}} was published by {{tail}}", "{{head}} was released by {{tail}}", "{{tail}} published {{head}}"]
  negated: ["{{head}} was not published by {{tail}}", "{{tail}} did not publish {{head}}"]

printed by:
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms: ["{{head}} was printed by {{tail}}", "{{tail}} printed {{head}}"]
  negated: ["{{head}} was not printed by {{tail}}", "{{tail}} did not print {{head}}"]

publication date:
  aliases:
    [date published, date of publication, published on, pub date, publication year, year published, year of publication]
  head: work
  tail: date
  tense: past
  forms: ["{{head}} was published on {{tail}}", "{{head}} came out on {{tail}}", "{{head}} was issued on {{tail}}"]
  negated: ["{{head}} was not published on {{tail}}", "{{head}} did not come out on {{tail}}"]

first publication date:
  aliases: [first published]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was first published on {{tail}}",
      "{{head}} was originally published on {{tail}}",
      "{{head}} first came out on {{tail}}",
      "{{head}} first appeared on {{tail}}",
    ]
  negated: ["{{head}} was not first published on {{tail}}", "{{head}} did not first appear on {{tail}}"]

release date:
  aliases: [date released, released on, release year, year released, date of release, initial release date]
  head: work
  tail: date
  tense: past
  forms:
    ["{{head}} was released on {{tail}}", "{{head}} came out on {{tail}}", "the release date of {{head}} is {{tail}}"]
  negated: ["{{head}} was not released on {{tail}}", "{{head}} did not come out on {{tail}}"]

published in:
  aliases: [appeared in journal, published in journal]
  head: work
  tail: work
  tense: past
  symmetric: false
  forms: ["{{head}} was published in {{tail}}", "{{head}} appeared in {{tail}}", "{{head}} came out in {{tail}}"]
  negated: ["{{head}} was not published in {{tail}}", "{{head}} did not appear in {{tail}}"]

place of publication:
  aliases: [publication place]
  head: work
  tail: place
  tense: past
  forms: ["{{head}} was published in {{tail}}", "{{head}} came out in {{tail}}", "{{head}} was issued in {{tail}}"]
  negated: ["{{head}} was not published in {{tail}}", "{{head}} did not come out in {{tail}}"]

publication interval:
  aliases: [frequency of publication, publication frequency]
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "the publication frequency of {{head}} is {{tail}}",
      "the publication interval of {{head}} is {{tail}}",
      "{{head}} has a publication frequency of {{tail}}",
    ]
  negated: ["the publication frequency of {{head}} is not {{tail}}"]

circulation:
  head: work
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a circulation of {{tail}}", "the circulation of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a circulation of {{tail}}", "the circulation of {{head}} is not {{tail}}"]

impact factor:
  head: work
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an impact factor of {{tail}}", "the impact factor of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an impact factor of {{tail}}", "the impact factor of {{head}} is not {{tail}}"]

academic discipline:
  head: any
  tail: concept
  tense: present
  forms:
    - "{{head}} is in the field of {{tail}}"
    - "{{head}} covers the field of {{tail}}"
    - "the discipline of {{head}} is {{tail}}"
  negated: ["{{head}} is not in the field of {{tail}}", "{{head}} does not belong to the discipline of {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} works in the field of {{tail}}", "{{head}} is active in the field of {{tail}}"]
      negated: ["{{head}} does not work in the field of {{tail}}"]

cites:
  aliases: [cites work]
  reversed: [cited by, cited in]
  head: work
  tail: work
  tense: present
  forms:
    [
      "{{head}} cites {{tail}}",
      "{{head}} references {{tail}}",
      "{{tail}} is cited in {{head}}",
      "the references of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not cite {{tail}}", "{{tail}} is not cited in {{head}}"]

number of citations:
  aliases: [citation count, times cited]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has been cited {{tail}} times",
      "{{head}} has {{tail}} citations",
      "the citation count of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} has not been cited {{tail}} times", "{{head}} does not have {{tail}} citations"]

number of pages:
  aliases: [page count, num pages]
  head: work
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} pages", "{{head}} is {{tail}} pages long", "{{head}} runs to {{tail}} pages"]
  negated: ["{{head}} does not have {{tail}} pages", "{{head}} is not {{tail}} pages long"]

word count:
  aliases: [number of words]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} words",
      "{{head}} is {{tail}} words long",
      "{{head}} runs to {{tail}} words",
      "the word count of {{head}} is {{tail}}",
      "{{head}} contains {{tail}} words",
    ]
  negated: ["{{head}} is not {{tail}} words long", "{{head}} does not have {{tail}} words"]

number of volumes:
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} volumes",
      "{{head}} consists of {{tail}} volumes",
      "{{head}} comprises {{tail}} volumes",
      "{{head}} runs to {{tail}} volumes",
    ]
  negated: ["{{head}} does not have {{tail}} volumes", "{{head}} does not consist of {{tail}} volumes"]

subtitle:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    ["{{head}} is subtitled {{tail}}", "the subtitle of {{head}} is {{tail}}", "{{head}} has the subtitle {{tail}}"]
  negated: ["{{head}} is not subtitled {{tail}}", "the subtitle of {{head}} is not {{tail}}"]

original title:
  head: work
  tail: text
  tense: past
  single: true
  forms:
    [
      "{{head}} was originally titled {{tail}}",
      "{{head}} was originally called {{tail}}",
      "the original title of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not originally titled {{tail}}", "the original title of {{head}} is not {{tail}}"]

first line:
  aliases: [opening line, incipit]
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} opens with the line {{tail}}",
      "{{head}} begins with the line {{tail}}",
      "the first line of {{head}} is {{tail}}",
      "the opening line of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not open with the line {{tail}}", "the first line of {{head}} is not {{tail}}"]

last line:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} ends with the line {{tail}}",
      "the last line of {{head}} is {{tail}}",
      "{{head}} closes with the line {{tail}}",
    ]
  negated: ["{{head}} does not end with the line {{tail}}", "the last line of {{head}} is not {{tail}}"]

language of work or name:
  aliases: [in language, language of work]
  head: work
  tail: language
  tense: present
  forms: ["{{head}} is in {{tail}}", "{{head}} is written in {{tail}}", "the language of {{head}} is {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not in the {{tail}} language"]

original language:
  aliases: [original language of film or tv show, original language of work]
  head: work
  tail: language
  tense: past
  forms:
    [
      "{{head}} was originally in {{tail}}",
      "the original language of {{head}} is {{tail}}",
      "the original version of {{head}} was in {{tail}}",
    ]
  negated: ["{{head}} was not originally in {{tail}}"]

edition or translation of:
  reversed: [has edition or translation]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    ["{{head}} is an edition or translation of {{tail}}", "the editions and translations of {{tail}} include {{head}}"]
  negated: ["{{head}} is not an edition or translation of {{tail}}"]

translation of:
  aliases: [translation of work]
  reversed: [work translation]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a translation of {{tail}}",
      "{{head}} is translated from {{tail}}",
      "{{head}} is a translated version of {{tail}}",
    ]
  negated: ["{{head}} is not a translation of {{tail}}", "{{head}} is not translated from {{tail}}"]

main subject:
  aliases: [about, topic, primary topic, main topic, non fiction subject]
  reversed: [subject of, primary topic of, main subject of]
  head: work
  tail: any
  tense: present
  forms: ["{{head}} is about {{tail}}", "{{head}} deals with {{tail}}", "{{head}} concerns {{tail}}"]
  negated: ["{{head}} is not about {{tail}}", "{{head}} does not deal with {{tail}}"]

review of:
  aliases: [item reviewed]
  reversed: [reviewed in]
  head: work
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a review of {{tail}}", "{{head}} reviews {{tail}}", "{{tail}} is reviewed in {{head}}"]
  negated: ["{{head}} is not a review of {{tail}}", "{{head}} does not review {{tail}}"]

genre:
  aliases: [genres, literary genre, music genre, film genre]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    - "{{head}} belongs to the {{tail}} genre"
    - "the genre of {{head}} is {{tail}}"
    - "the genres of {{head}} include {{tail}}"
    - "{{head}} falls within the {{tail}} genre"
  negated: ["{{head}} does not belong to the {{tail}} genre", "{{head}} is not in the {{tail}} genre"]
  byType:
    - head: [person, organisation]
      forms: ["{{head}} works in the {{tail}} genre", "the genres of {{head}} include {{tail}}"]
      negated: ["{{head}} does not work in the {{tail}} genre"]

subgenre:
  aliases: [subgenres, music subgenre]
  reversed: [subgenre of, parent genre]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a subgenre of {{head}}",
      "the subgenres of {{head}} include {{tail}}",
      "{{head}} includes the subgenre {{tail}}",
    ]
  negated: ["{{tail}} is not a subgenre of {{head}}", "{{head}} does not include the subgenre {{tail}}"]

stylistic origin:
  aliases: [stylistic origins]
  head: concept
  tail: concept
  tense: present
  symmetric: false
  forms:
    - "{{head}} has its stylistic origins in {{tail}}"
    - "{{head}} has its roots in {{tail}}"
    - "{{head}} grew out of {{tail}}"
  negated:
    ["{{head}} does not have stylistic origins in {{tail}}", "{{head}} does not have stylistic roots in {{tail}}"]

form of creative work:
  head: work
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is a {{tail}}", "{{head}} takes the form of a {{tail}}"]
  negated: ["{{head}} is not a {{tail}}", "{{head}} does not take the form of a {{tail}}"]

part of the series:
  aliases: [in series, series]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is part of the series {{tail}}",
      "{{head}} belongs to the series {{tail}}",
      "the series {{tail}} includes {{head}}",
    ]
  negated: ["{{head}} is not part of the series {{tail}}", "{{head}} does not belong to the series {{tail}}"]

media franchise:
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is part of the {{tail}} franchise",
      "{{head}} belongs to the {{tail}} franchise",
      "the {{tail}} franchise includes {{head}}",
    ]
  negated: ["{{head}} is not part of the {{tail}} franchise", "{{head}} does not belong to the {{tail}} franchise"]

sequel:
  reversed: [sequel to, sequel of]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a sequel to {{head}}",
      "{{head}} has a sequel called {{tail}}",
      "{{head}} is followed by the sequel {{tail}}",
    ]
  negated: ["{{tail}} is not a sequel to {{head}}"]

derivative work:
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    ["{{tail}} is derived from {{head}}", "{{tail}} is based on {{head}}", "{{tail}} is a derivative work of {{head}}"]
  negated: ["{{tail}} is not derived from {{head}}", "{{tail}} is not based on {{head}}"]

adaptation of:
  aliases: [adapted from]
  reversed: [adapted into, adapted as]
  head: work
  tail: work
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} is an adaptation of {{tail}}",
      "{{head}} was adapted from {{tail}}",
      "{{tail}} was adapted into {{head}}",
    ]
  negated: ["{{head}} is not an adaptation of {{tail}}", "{{head}} was not adapted from {{tail}}"]

after a work by:
  head: work
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} is based on a work by {{tail}}", "{{head}} is derived from a work by {{tail}}"]
  negated: ["{{head}} is not based on a work by {{tail}}"]

dedicated to:
  aliases: [dedicatee]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is dedicated to {{tail}}",
      "{{head}} has been dedicated to {{tail}}",
      "{{head}} bears a dedication to {{tail}}",
    ]
  negated: ["{{head}} is not dedicated to {{tail}}"]

addressee:
  aliases: [addressed to]
  head: work
  tail: person
  tense: past
  forms: ["{{head}} is addressed to {{tail}}", "{{head}} was written to {{tail}}"]
  negated: ["{{head}} is not addressed to {{tail}}"]

commissioned by:
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was commissioned by {{tail}}", "{{tail}} commissioned {{head}}"]
  negated: ["{{head}} was not commissioned by {{tail}}", "{{tail}} did not commission {{head}}"]

intended public:
  aliases: [audience, target audience, intended audience]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is intended for {{tail}}",
      "{{head}} is aimed at {{tail}}",
      "{{head}} is meant for {{tail}}",
      "the target audience of {{head}} includes {{tail}}",
    ]
  negated: ["{{head}} is not intended for {{tail}}", "{{head}} is not aimed at {{tail}}"]

copyright holder:
  aliases: [rights holder]
  head: work
  tail: any
  tense: present
  symmetric: false
  forms:
    ["{{tail}} holds rights to {{head}}", "{{tail}} owns rights to {{head}}", "rights to {{head}} are held by {{tail}}"]
  negated: ["{{tail}} does not hold rights to {{head}}", "rights to {{head}} are not held by {{tail}}"]

copyright status:
  head: work
  tail: concept
  tense: present
  forms: ["the copyright status of {{head}} is {{tail}}", "{{head}} has the copyright status {{tail}}"]
  negated: ["the copyright status of {{head}} is not {{tail}}"]

distribution format:
  aliases: [media type, book format]
  head: work
  tail: concept
  tense: present
  forms: ["{{head}} is available in {{tail}}", "{{head}} comes in {{tail}}", "{{head}} is available in {{tail}} format"]
  negated: ["{{head}} is not available in {{tail}}", "{{head}} does not come in {{tail}}"]
  byType:
    - head: [track, file, recording]
      forms: ["{{head}} is available as a {{tail}}", "{{head}} comes as a {{tail}}"]
      negated: ["{{head}} is not available as a {{tail}}", "{{head}} does not come as a {{tail}}"]

directed by:
  aliases: [film director]
  reversed: [directed, directed film]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was directed by {{tail}}", "{{tail}} directed {{head}}"]
  negated: ["{{head}} was not directed by {{tail}}", "{{tail}} did not direct {{head}}"]

cast member:
  aliases: [actors, cast]
  reversed: [acted in, actor in, cast member of]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the cast of {{head}} includes {{tail}}",
      "{{head}} features {{tail}} in its cast",
      "{{tail}} acts in {{head}}",
      "{{tail}} is in the cast of {{head}}",
      "{{tail}} is a cast member of {{head}}",
    ]
  negated: ["the cast of {{head}} does not include {{tail}}", "{{tail}} is not in the cast of {{head}}"]

starring:
  aliases: [starred actors]
  reversed: [starred in, stars in]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} stars {{tail}}",
      "{{tail}} stars in {{head}}",
      "{{tail}} has a starring role in {{head}}",
      "{{head}} features {{tail}} in a starring role",
    ]
  negated: ["{{head}} does not star {{tail}}", "{{tail}} does not star in {{head}}"]

guest star:
  aliases: [talk show guest]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} was a guest on {{head}}",
      "{{tail}} made a guest appearance on {{head}}",
      "{{head}} featured {{tail}} as a guest",
      "{{tail}} appeared as a guest on {{head}}",
      "{{head}} featured a guest appearance by {{tail}}",
    ]
  negated: ["{{tail}} was not a guest on {{head}}", "{{tail}} did not make a guest appearance on {{head}}"]

voice actor:
  aliases: [voice cast]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} features the voice of {{tail}}",
      "{{tail}} has a voice role in {{head}}",
      "the voice cast of {{head}} includes {{tail}}",
    ]
  negated: ["{{tail}} does not have a voice role in {{head}}", "the voice cast of {{head}} does not include {{tail}}"]

screenwriter:
  aliases: [screenplay, screenplay by, scriptwriter]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    - "the screenplay for {{head}} was written by {{tail}}"
    - "{{head}} was scripted by {{tail}}"
    - "{{tail}} wrote the script for {{head}}"
    - "{{head}} has a screenplay by {{tail}}"
  negated: ["{{tail}} did not write the script for {{head}}", "{{head}} was not scripted by {{tail}}"]

story by:
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has a story by {{tail}}",
      "{{tail}} wrote the story for {{head}}",
      "the story for {{head}} was written by {{tail}}",
    ]
  negated: ["{{tail}} did not write the story for {{head}}", "the story for {{head}} was not written by {{tail}}"]

producer:
  aliases: [producers, produced by]
  reversed: [producer of, produced]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was produced by {{tail}}", "{{tail}} produced {{head}}"]
  negated: ["{{head}} was not produced by {{tail}}", "{{tail}} did not produce {{head}}"]

executive producer:
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} was an executive producer of {{head}}",
      "{{tail}} served as executive producer on {{head}}",
      "the executive producers of {{head}} include {{tail}}",
      "{{head}} was executive produced by {{tail}}",
    ]
  negated: ["{{tail}} was not an executive producer of {{head}}"]

production company:
  aliases: [production companies, production studio]
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was produced by {{tail}}",
      "{{head}} was made by {{tail}}",
      "{{tail}} produced {{head}}",
      "{{head}} is a production of {{tail}}",
    ]
  negated: ["{{head}} was not produced by {{tail}}", "{{tail}} did not produce {{head}}"]

distributor:
  aliases: [distributed by, distributing company]
  reversed: [distributor of]
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was distributed by {{tail}}",
      "{{tail}} distributed {{head}}",
      "{{tail}} handled the distribution of {{head}}",
    ]
  negated: ["{{head}} was not distributed by {{tail}}", "{{tail}} did not distribute {{head}}"]

cinematography:
  aliases: [director of photography, cinematographer]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was shot by {{tail}}",
      "{{head}} has cinematography by {{tail}}",
      "the cinematography of {{head}} was by {{tail}}",
      "{{tail}} shot {{head}}",
    ]
  negated: ["{{head}} was not shot by {{tail}}", "{{tail}} did not shoot {{head}}"]

film editor:
  aliases: [editing]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was edited by {{tail}}", "{{tail}} edited {{head}}"]
  negated: ["{{head}} was not edited by {{tail}}", "{{tail}} did not edit {{head}}"]

production designer:
  aliases: [production design by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has production design by {{tail}}",
      "{{tail}} did the production design for {{head}}",
      "{{tail}} was responsible for the production design of {{head}}",
    ]
  negated: ["{{tail}} did not do the production design for {{head}}"]

costume designer:
  aliases: [costume design by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has costumes by {{tail}}",
      "the costumes for {{head}} were designed by {{tail}}",
      "{{tail}} designed the costumes for {{head}}",
      "{{head}} features costume design by {{tail}}",
    ]
  negated:
    ["{{tail}} did not design the costumes for {{head}}", "the costumes for {{head}} were not designed by {{tail}}"]

scenographer:
  aliases: [set designer]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has sets by {{tail}}",
      "the sets for {{head}} were designed by {{tail}}",
      "{{tail}} designed the sets for {{head}}",
      "{{head}} features set design by {{tail}}",
    ]
  negated: ["{{tail}} did not design the sets for {{head}}", "the sets for {{head}} were not designed by {{tail}}"]

choreographer:
  aliases: [choreographed by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was choreographed by {{tail}}",
      "{{head}} has choreography by {{tail}}",
      "{{tail}} choreographed {{head}}",
    ]
  negated: ["{{head}} was not choreographed by {{tail}}", "{{tail}} did not choreograph {{head}}"]

animator:
  aliases: [animated by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was animated by {{tail}}", "{{tail}} animated {{head}}", "{{head}} has animation by {{tail}}"]
  negated: ["{{head}} was not animated by {{tail}}", "{{tail}} did not animate {{head}}"]

film crew member:
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{tail}} worked on the crew of {{head}}",
      "{{tail}} was a crew member on {{head}}",
      "the crew of {{head}} included {{tail}}",
    ]
  negated: ["{{tail}} did not work on the crew of {{head}}", "the crew of {{head}} did not include {{tail}}"]

narrator:
  aliases: [narrated by]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} is narrated by {{tail}}", "{{head}} has narration by {{tail}}", "{{tail}} narrates {{head}}"]
  negated: ["{{head}} is not narrated by {{tail}}", "{{tail}} does not narrate {{head}}"]

presenter:
  aliases: [presented by]
  reversed: [presenter of]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is presented by {{tail}}",
      "{{head}} is hosted by {{tail}}",
      "{{tail}} presents {{head}}",
      "{{tail}} hosts {{head}}",
    ]
  negated: ["{{head}} is not presented by {{tail}}", "{{tail}} does not present {{head}}"]

filming location:
  aliases: [filmed in, filmed at, shooting location]
  head: work
  tail: place
  tense: past
  forms:
    ["{{head}} was filmed in {{tail}}", "{{head}} was shot in {{tail}}", "filming for {{head}} took place in {{tail}}"]
  negated: ["{{head}} was not filmed in {{tail}}", "{{head}} was not shot in {{tail}}"]

box office:
  aliases: [box office gross]
  head: work
  tail: number
  tense: past
  forms:
    [
      "{{head}} grossed {{tail}}",
      "{{head}} took {{tail}} at the box office",
      "{{head}} made {{tail}} at the box office",
      "the box office gross of {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not gross {{tail}}", "{{head}} did not take {{tail}} at the box office"]

running time:
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a running time of {{tail}}",
      "{{head}} runs for {{tail}}",
      "the running time of {{head}} is {{tail}}",
      "the runtime of {{head}} is {{tail}}",
      "{{head}} lasts {{tail}}",
    ]
  negated: ["{{head}} does not have a running time of {{tail}}", "the running time of {{head}} is not {{tail}}"]

aspect ratio:
  aliases: [aspect ratio (W:H)]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has an aspect ratio of {{tail}}", "the aspect ratio of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an aspect ratio of {{tail}}", "the aspect ratio of {{head}} is not {{tail}}"]

content rating:
  aliases: [mpaa film rating, mpa film rating, mpaa rating, age rating, film rating]
  head: work
  tail: text
  tense: present
  forms:
    [
      "{{head}} is rated {{tail}}",
      "{{head}} has a content rating of {{tail}}",
      "the content rating of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not rated {{tail}}", "{{head}} does not have a content rating of {{tail}}"]

review score:
  aliases: [rating value, rating]
  head: any
  tail: number
  tense: present
  forms: ["{{head}} has a rating of {{tail}}", "{{head}} is rated {{tail}}", "the rating of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a rating of {{tail}}", "{{head}} is not rated {{tail}}"]

original broadcaster:
  aliases: [original network, original channel]
  head: work
  tail: organisation
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} originally aired on {{tail}}",
      "{{head}} was originally broadcast by {{tail}}",
      "{{head}} had its original run on {{tail}}",
      "{{tail}} originally broadcast {{head}}",
    ]
  negated: ["{{head}} did not originally air on {{tail}}", "{{head}} was not originally broadcast by {{tail}}"]

broadcast by:
  aliases: [aired on]
  head: work
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} aired on {{tail}}", "{{head}} was broadcast on {{tail}}", "{{head}} went out on {{tail}}"]
  negated: ["{{head}} did not air on {{tail}}", "{{head}} was not broadcast on {{tail}}"]

first aired:
  aliases: [first air date, original air date, first broadcast]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} first aired on {{tail}}",
      "{{head}} was first broadcast on {{tail}}",
      "{{head}} made its broadcast debut on {{tail}}",
    ]
  negated: ["{{head}} did not first air on {{tail}}", "{{head}} was not first broadcast on {{tail}}"]

last aired:
  aliases: [last air date]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} last aired on {{tail}}",
      "{{head}} was last broadcast on {{tail}}",
      "{{head}} aired for the last time on {{tail}}",
    ]
  negated: ["{{head}} did not last air on {{tail}}", "{{head}} was not last broadcast on {{tail}}"]

number of episodes:
  aliases: [episode count, num episodes]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} episodes",
      "{{head}} consists of {{tail}} episodes",
      "{{head}} runs to {{tail}} episodes",
      "there are {{tail}} episodes of {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} episodes", "{{head}} does not consist of {{tail}} episodes"]

number of seasons:
  aliases: [season count, num seasons]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} seasons",
      "{{head}} consists of {{tail}} seasons",
      "{{head}} spans {{tail}} seasons",
      "there are {{tail}} seasons of {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} seasons"]

episode number:
  head: work
  tail: number
  tense: present
  single: true
  forms: ["{{head}} is episode {{tail}}", "the episode number of {{head}} is {{tail}}"]
  negated: ["{{head}} is not episode {{tail}}", "the episode number of {{head}} is not {{tail}}"]

episode of:
  reversed: [episode]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms: ["{{head}} is an episode of {{tail}}", "{{tail}} includes the episode {{head}}"]
  negated: ["{{head}} is not an episode of {{tail}}", "{{tail}} does not include the episode {{head}}"]

theme music:
  aliases: [opening theme, theme song]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms: ["{{head}} uses {{tail}} as theme music", "{{tail}} is used as theme music in {{head}}"]
  negated: ["{{head}} does not use {{tail}} as theme music"]

radio format:
  head: organisation
  tail: concept
  tense: present
  forms: ["{{head}} has a {{tail}} format", "{{head}} broadcasts in a {{tail}} format"]
  negated: ["{{head}} does not have a {{tail}} format", "{{head}} does not broadcast in a {{tail}} format"]

licensed to broadcast to:
  aliases: [broadcast area]
  head: organisation
  tail: place
  tense: present
  forms:
    [
      "{{head}} broadcasts to {{tail}}",
      "the broadcast area of {{head}} includes {{tail}}",
      "{{head}} transmits to {{tail}}",
    ]
  negated: ["{{head}} does not broadcast to {{tail}}", "the broadcast area of {{head}} does not include {{tail}}"]

date of first performance:
  aliases: [premiere date, premiere year]
  head: work
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} premiered on {{tail}}",
      "{{head}} was first performed on {{tail}}",
      "{{head}} had its premiere on {{tail}}",
      "the premiere of {{head}} took place on {{tail}}",
    ]
  negated: ["{{head}} did not premiere on {{tail}}", "{{head}} was not first performed on {{tail}}"]

location of first performance:
  aliases: [premiere place]
  head: work
  tail: place
  tense: past
  single: true
  forms:
    [
      "{{head}} premiered in {{tail}}",
      "{{head}} was first performed in {{tail}}",
      "{{head}} had its premiere in {{tail}}",
      "the premiere of {{head}} took place in {{tail}}",
    ]
  negated: ["{{head}} did not premiere in {{tail}}", "{{head}} was not first performed in {{tail}}"]

composer:
  aliases: [composed by, music by, music composer]
  reversed: [composer of, composed]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    - "{{head}} has music by {{tail}}"
    - "{{head}} was composed by {{tail}}"
    - "the music for {{head}} was written by {{tail}}"
    - "{{tail}} wrote the music for {{head}}"
  negated: ["{{tail}} did not compose the music for {{head}}", "the music for {{head}} was not written by {{tail}}"]
  byType:
    - head: [track, song, composition, symphony, opera]
      forms: ["{{head}} was composed by {{tail}}", "{{head}} was written by {{tail}}", "{{tail}} composed {{head}}"]
      negated: ["{{head}} was not composed by {{tail}}", "{{tail}} did not compose {{head}}"]
    - head: [film, movie, series, game]
      forms:
        - "{{head}} has music by {{tail}}"
        - "the music for {{head}} was composed by {{tail}}"
        - "{{tail}} wrote the music for {{head}}"
        - "{{head}} features music composed by {{tail}}"
      negated: ["{{head}} does not have music by {{tail}}", "{{tail}} did not write the music for {{head}}"]

lyricist:
  aliases: [lyrics by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    - "the lyrics of {{head}} were written by {{tail}}"
    - "{{head}} has lyrics by {{tail}}"
    - "{{tail}} wrote the lyrics to {{head}}"
  negated: ["{{tail}} did not write the lyrics to {{head}}", "the words to {{head}} were not written by {{tail}}"]

librettist:
  aliases: [libretto by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} has a libretto by {{tail}}",
      "{{tail}} wrote the libretto for {{head}}",
      "the libretto for {{head}} was written by {{tail}}",
      "{{head}} is set to a libretto by {{tail}}",
    ]
  negated: ["{{tail}} did not write the libretto for {{head}}", "the libretto for {{head}} was not written by {{tail}}"]

performer:
  aliases: [performed by, musical artist, musical band, by artist]
  head: work
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was performed by {{tail}}", "{{tail}} performed {{head}}"]
  negated: ["{{head}} was not performed by {{tail}}", "{{tail}} did not perform {{head}}"]

artist:
  aliases: [artists]
  head: work
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is by {{tail}}", "{{head}} is the work of {{tail}}"]
  negated: ["{{head}} is not by {{tail}}", "{{head}} is not a work by {{tail}}"]
  byType:
    - head: [album, track, song, single]
      forms: ["{{head}} is by {{tail}}", "{{head}} was recorded by {{tail}}"]
      negated: ["{{head}} is not by {{tail}}", "{{head}} was not recorded by {{tail}}"]

musical conductor:
  head: work
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was conducted by {{tail}}",
      "{{tail}} conducted {{head}}",
      "{{head}} was performed under the baton of {{tail}}",
    ]
  negated: ["{{head}} was not conducted by {{tail}}", "{{tail}} did not conduct {{head}}"]

record label:
  aliases: [record labels]
  head: any
  tail: organisation
  tense: present
  symmetric: false
  forms:
    - "{{head}} is on the label {{tail}}"
    - "{{head}} is on the {{tail}} label"
    - "the record labels of {{head}} include {{tail}}"
  negated: ["{{head}} is not on the label {{tail}}"]
  byType:
    - head: [person, organisation]
      forms: ["{{head}} is signed to {{tail}}", "{{head}} records for {{tail}}"]
      negated: ["{{head}} is not signed to {{tail}}", "{{head}} does not record for {{tail}}"]
    - head: work
      forms: ["{{head}} was released on {{tail}}", "{{head}} came out on {{tail}}", "{{head}} was issued by {{tail}}"]
      negated: ["{{head}} was not released on {{tail}}"]

album:
  aliases: [in album, from album]
  head: any
  tail: work
  tense: present
  symmetric: false
  forms:
    - "{{head}} is on the album {{tail}}"
    - "{{head}} appears on the album {{tail}}"
    - "{{head}} is a track on {{tail}}"
  negated: ["{{head}} is not on the album {{tail}}", "{{head}} does not appear on the album {{tail}}"]

tracklist:
  aliases: [track listing, includes track]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms:
    ["{{head}} includes the track {{tail}}", "{{head}} features the track {{tail}}", "{{tail}} is a track on {{head}}"]
  negated: ["{{head}} does not include the track {{tail}}", "{{tail}} is not a track on {{head}}"]
  byType:
    - head: playlist
      forms: ["the playlist {{head}} includes the track {{tail}}", "{{tail}} is on the playlist {{head}}"]
      negated: ["{{tail}} is not on the playlist {{head}}"]

number of tracks on album:
  aliases: [num tracks, track count]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} tracks",
      "{{head}} contains {{tail}} tracks",
      "there are {{tail}} tracks on {{head}}",
      "{{head}} consists of {{tail}} tracks",
    ]
  negated: ["{{head}} does not have {{tail}} tracks", "{{head}} does not contain {{tail}} tracks"]

b side:
  head: work
  tail: work
  tense: present
  symmetric: false
  forms: ["{{tail}} is a B-side of {{head}}", "{{head}} is backed with {{tail}}", "{{head}} has {{tail}} on its B-side"]
  negated: ["{{tail}} is not a B-side of {{head}}", "{{head}} is not backed with {{tail}}"]

recorded in:
  aliases: [recording location]
  head: work
  tail: any
  tense: past
  forms: ["{{head}} was recorded in {{tail}}", "the recording of {{head}} took place in {{tail}}"]
  negated: ["{{head}} was not recorded in {{tail}}"]

recorded at studio or venue:
  aliases: [recorded at, recording studio]
  head: work
  tail: place
  tense: past
  forms: ["{{head}} was recorded at {{tail}}", "the recording of {{head}} took place at {{tail}}"]
  negated: ["{{head}} was not recorded at {{tail}}"]

recording date:
  aliases: [date recorded]
  head: work
  tail: date
  tense: past
  forms: ["{{head}} was recorded on {{tail}}", "the recording of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not recorded on {{tail}}"]

recording or performance of:
  aliases: [recording of]
  head: work
  tail: work
  tense: present
  symmetric: false
  forms: ["{{head}} is a performance of {{tail}}", "{{head}} is a rendition of {{tail}}"]
  negated: ["{{head}} is not a performance of {{tail}}", "{{head}} is not a rendition of {{tail}}"]

tonality:
  aliases: [musical key]
  head: work
  tail: concept
  tense: present
  forms: ["{{head}} is in {{tail}}", "{{head}} is in the key of {{tail}}", "{{head}} is written in {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not in the key of {{tail}}"]

instrumentation:
  head: work
  tail: concept
  tense: present
  forms: ["the instrumentation of {{head}} includes {{tail}}", "{{tail}} is part of the instrumentation of {{head}}"]
  negated: ["the instrumentation of {{head}} does not include {{tail}}"]

beats per minute:
  aliases: [bpm]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a tempo of {{tail}} beats per minute",
      "{{head}} is played at {{tail}} beats per minute",
      "the tempo of {{head}} is {{tail}} BPM",
    ]
  negated:
    [
      "{{head}} does not have a tempo of {{tail}} beats per minute",
      "{{head}} is not played at {{tail}} beats per minute",
    ]

painter:
  aliases: [painted by]
  reversed: [painted]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was painted by {{tail}}", "{{head}} is a painting by {{tail}}", "{{tail}} painted {{head}}"]
  negated: ["{{head}} was not painted by {{tail}}", "{{tail}} did not paint {{head}}"]

sculptor:
  aliases: [sculpted by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was sculpted by {{tail}}", "{{head}} is a sculpture by {{tail}}", "{{tail}} sculpted {{head}}"]
  negated: ["{{head}} was not sculpted by {{tail}}", "{{tail}} did not sculpt {{head}}"]

photographer:
  aliases: [photographed by]
  head: work
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was photographed by {{tail}}", "{{tail}} photographed {{head}}"]
  negated: ["{{head}} was not photographed by {{tail}}", "{{tail}} did not photograph {{head}}"]

depicts:
  reversed: [depicted by, depicted in]
  head: work
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} depicts {{tail}}",
      "{{head}} shows {{tail}}",
      "{{head}} portrays {{tail}}",
      "{{tail}} is depicted in {{head}}",
    ]
  negated: ["{{head}} does not depict {{tail}}", "{{tail}} is not depicted in {{head}}"]

collection:
  aliases: [in collection, holding archive]
  head: work
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the {{tail}} collection",
      "{{head}} is part of the {{tail}} collection",
      "{{head}} is held in the {{tail}} collection",
      "the {{tail}} collection includes {{head}}",
    ]
  negated: ["{{head}} is not in the {{tail}} collection", "{{head}} is not part of the {{tail}} collection"]

exhibition history:
  aliases: [exhibited at]
  head: work
  tail: event
  tense: past
  symmetric: false
  forms: ["{{head}} was exhibited at {{tail}}", "{{head}} was shown at {{tail}}", "{{head}} was displayed at {{tail}}"]
  negated: ["{{head}} was not exhibited at {{tail}}", "{{head}} was not shown at {{tail}}"]

inscription:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} bears the inscription {{tail}}",
      "{{head}} is inscribed with {{tail}}",
      "an inscription on {{head}} reads {{tail}}",
      "{{head}} carries the inscription {{tail}}",
    ]
  negated: ["{{head}} does not bear the inscription {{tail}}", "{{head}} is not inscribed with {{tail}}"]

location of creation:
  aliases: [location created, place of creation, made in]
  head: any
  tail: place
  tense: past
  forms: ["{{head}} was made in {{tail}}", "{{head}} was created in {{tail}}", "{{head}} was produced in {{tail}}"]
  negated: ["{{head}} was not made in {{tail}}", "{{head}} was not created in {{tail}}"]

fabrication method:
  head: any
  tail: process
  tense: past
  forms:
    ["{{head}} was made using {{tail}}", "{{head}} was produced using {{tail}}", "{{head}} was created using {{tail}}"]
  negated: ["{{head}} was not made using {{tail}}", "{{head}} was not produced using {{tail}}"]

game mode:
  aliases: [play mode]
  head: work
  tail: concept
  tense: present
  forms: ["{{head}} has a {{tail}} mode", "{{head}} can be played in {{tail}} mode", "{{head}} offers a {{tail}} mode"]
  negated: ["{{head}} has no {{tail}} mode", "{{head}} cannot be played in {{tail}} mode"]

game platform:
  aliases: [playable on]
  head: work
  tail: product
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is available on {{tail}}",
      "{{head}} can be played on {{tail}}",
      "{{head}} runs on {{tail}}",
      "{{head}} is playable on {{tail}}",
    ]
  negated: ["{{head}} is not available on {{tail}}", "{{head}} cannot be played on {{tail}}"]

minimum number of players:
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} needs at least {{tail}} players",
      "{{head}} requires at least {{tail}} players",
      "the minimum number of players for {{head}} is {{tail}}",
    ]
  negated: ["the minimum number of players for {{head}} is not {{tail}}"]

maximum number of players:
  head: work
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} allows up to {{tail}} players",
      "the maximum number of players for {{head}} is {{tail}}",
      "{{head}} takes a maximum of {{tail}} players",
      "up to {{tail}} people can play {{head}}",
    ]
  negated: ["the maximum number of players for {{head}} is not {{tail}}"]

esrb rating:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} is rated {{tail}} by the ESRB",
      "the ESRB rating of {{head}} is {{tail}}",
      "{{head}} has an ESRB rating of {{tail}}",
      "the ESRB classifies {{head}} as {{tail}}",
    ]
  negated: ["{{head}} is not rated {{tail}} by the ESRB", "the ESRB rating of {{head}} is not {{tail}}"]

characters:
  aliases: [character]
  reversed: [character in]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} features the character {{tail}}",
      "the characters in {{head}} include {{tail}}",
      "{{tail}} is a character in {{head}}",
    ]
  negated: ["{{tail}} is not a character in {{head}}", "{{head}} does not feature the character {{tail}}"]

main character:
  aliases: [protagonist]
  head: work
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a main character in {{head}}",
      "{{tail}} is a protagonist of {{head}}",
      "the lead characters of {{head}} include {{tail}}",
      "{{head}} features {{tail}} as a protagonist",
    ]
  negated: ["{{tail}} is not a main character in {{head}}", "{{tail}} is not a protagonist of {{head}}"]

present in work:
  aliases: [appears in]
  head: any
  tail: work
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} appears in {{tail}}",
      "{{head}} features in {{tail}}",
      "{{head}} is featured in {{tail}}",
      "{{tail}} features {{head}}",
    ]
  negated: ["{{head}} does not appear in {{tail}}", "{{tail}} does not feature {{head}}"]

first appearance:
  aliases: [first appeared in]
  head: any
  tail: work
  tense: past
  single: true
  symmetric: false
  forms:
    [
      "{{head}} first appeared in {{tail}}",
      "{{head}} was introduced in {{tail}}",
      "the first appearance of {{head}} was in {{tail}}",
    ]
  negated: ["{{head}} did not first appear in {{tail}}", "{{head}} was not introduced in {{tail}}"]

portrayer:
  aliases: [portrayed by]
  head: person
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was played by {{tail}}",
      "{{head}} was portrayed by {{tail}}",
      "{{tail}} played {{head}}",
      "{{tail}} portrayed {{head}}",
    ]
  negated: ["{{head}} was not played by {{tail}}", "{{tail}} did not play {{head}}"]

voiced by:
  head: person
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was voiced by {{tail}}", "{{tail}} voiced {{head}}", "{{tail}} provided the voice of {{head}}"]
  negated: ["{{head}} was not voiced by {{tail}}", "{{tail}} did not voice {{head}}"]

narrative location:
  aliases: [set in]
  head: work
  tail: place
  tense: present
  forms:
    ["{{head}} is set in {{tail}}", "{{head}} takes place in {{tail}}", "the story of {{head}} unfolds in {{tail}}"]
  negated: ["{{head}} is not set in {{tail}}", "{{head}} does not take place in {{tail}}"]

set in period:
  aliases: [set during]
  head: work
  tail: any
  tense: present
  forms:
    [
      "{{head}} is set during {{tail}}",
      "{{head}} takes place during {{tail}}",
      "the events of {{head}} take place during {{tail}}",
    ]
  negated: ["{{head}} is not set during {{tail}}", "{{head}} does not take place during {{tail}}"]

from narrative universe:
  aliases: [from fictional universe]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is from the fictional world of {{tail}}",
      "{{head}} belongs to the fictional universe of {{tail}}",
      "{{head}} is part of the fictional universe of {{tail}}",
    ]
  negated: ["{{head}} is not from the fictional world of {{tail}}"]

takes place in fictional universe:
  reversed: [fictional universe described in]
  head: work
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is set in {{tail}}",
      "{{head}} takes place in {{tail}}",
      "the story of {{head}} unfolds in {{tail}}",
      "{{tail}} is a setting of {{head}}",
    ]
  negated: ["{{head}} is not set in {{tail}}", "{{head}} does not take place in {{tail}}"]

superhuman feature or ability:
  aliases: [superpower]
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} has the power of {{tail}}",
      "the powers of {{head}} include {{tail}}",
      "{{head}} has the superpower of {{tail}}",
    ]
  negated: ["{{head}} does not have the power of {{tail}}", "the powers of {{head}} do not include {{tail}}"]

ingredient:
  aliases: [ingredients, recipe ingredient, ingredient name]
  reversed: [ingredient of, ingredient in]
  head: product
  tail: substance
  tense: present
  symmetric: false
  forms:
    - "{{head}} is made with {{tail}}"
    - "{{head}} contains {{tail}}"
    - "the ingredients of {{head}} include {{tail}}"
    - "{{tail}} is an ingredient of {{head}}"
  negated: ["{{head}} is not made with {{tail}}", "{{tail}} is not an ingredient of {{head}}"]

main ingredient:
  aliases: [main ingredients]
  head: product
  tail: substance
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a main ingredient of {{head}}",
      "the main ingredients of {{head}} include {{tail}}",
      "the principal ingredients of {{head}} include {{tail}}",
      "{{head}} is made with {{tail}} as a main ingredient",
    ]
  negated: ["{{tail}} is not a main ingredient of {{head}}", "the main ingredients of {{head}} do not include {{tail}}"]

cuisine:
  aliases: [recipe cuisine]
  head: any
  tail: concept
  tense: present
  forms: ["the cuisine of {{head}} is {{tail}}", "the style of cooking of {{head}} is {{tail}}"]
  negated: ["the cuisine of {{head}} is not {{tail}}"]

serves cuisine:
  head: organisation
  tail: concept
  tense: present
  forms:
    [
      "{{head}} serves {{tail}}",
      "{{head}} offers {{tail}}",
      "{{tail}} is on the menu at {{head}}",
      "{{tail}} is served at {{head}}",
    ]
  negated: ["{{head}} does not serve {{tail}}", "{{tail}} is not served at {{head}}"]

meal course:
  aliases: [recipe category]
  head: product
  tail: concept
  tense: present
  forms: ["{{head}} is served as a {{tail}}", "{{head}} is eaten as a {{tail}}"]
  negated: ["{{head}} is not served as a {{tail}}", "{{head}} is not eaten as a {{tail}}"]

serving temperature:
  head: product
  tail: text
  tense: present
  forms: ["{{head}} is served {{tail}}", "the serving temperature of {{head}} is {{tail}}"]
  negated: ["{{head}} is not served {{tail}}"]
  byType:
    - tail: value
      forms: ["the serving temperature of {{head}} is {{tail}}", "{{head}} has a serving temperature of {{tail}}"]
      negated: ["the serving temperature of {{head}} is not {{tail}}"]

calories:
  head: product
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} calories",
      "{{head}} contains {{tail}} calories",
      "there are {{tail}} calories in {{head}}",
      "{{head}} provides {{tail}} calories",
    ]
  negated: ["{{head}} does not have {{tail}} calories", "{{head}} does not contain {{tail}} calories"]

cook time:
  aliases: [cooking time]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} takes {{tail}} to cook",
      "{{head}} has a cooking time of {{tail}}",
      "the cooking time of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not take {{tail}} to cook", "{{head}} does not have a cooking time of {{tail}}"]

prep time:
  aliases: [preparation time]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} takes {{tail}} to prepare",
      "{{head}} has a preparation time of {{tail}}",
      "the preparation time of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not take {{tail}} to prepare", "{{head}} does not have a preparation time of {{tail}}"]

alcohol by volume:
  aliases: [abv, alcohol content]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an alcohol content of {{tail}}",
      "the alcohol content of {{head}} is {{tail}}",
      "{{head}} has an ABV of {{tail}}",
      "{{head}} has an alcoholic strength of {{tail}}",
    ]
  negated: ["{{head}} does not have an alcohol content of {{tail}}", "the alcohol content of {{head}} is not {{tail}}"]

grape variety:
  aliases: [grapes]
  head: product
  tail: organism
  tense: present
  forms:
    [
      "{{head}} is made with {{tail}} grapes",
      "{{head}} is produced with {{tail}} grapes",
      "{{tail}} grapes are used in {{head}}",
    ]
  negated: ["{{head}} is not made with {{tail}} grapes", "{{tail}} grapes are not used in {{head}}"]

director:
  reversed: [director of]
  head: any
  tail: person
  tense: past
  forms: ["{{head}} was directed by {{tail}}", "{{tail}} directed {{head}}"]
  negated: ["{{head}} was not directed by {{tail}}"]
  byType:
    - head: organisation
      forms:
        [
          "{{tail}} is a director of {{head}}",
          "{{tail}} serves as a director of {{head}}",
          "the directors of {{head}} include {{tail}}",
        ]
      negated: ["{{tail}} is not a director of {{head}}"]

language:
  head: any
  tail: language
  tense: present
  forms: ["the languages of {{head}} include {{tail}}", "{{tail}} is a language of {{head}}"]
  negated: ["the languages of {{head}} do not include {{tail}}"]
  byType:
    - head: work
      forms: ["{{head}} is in {{tail}}", "{{head}} is written in {{tail}}"]
      negated: ["{{head}} is not in {{tail}}", "{{head}} is not written in {{tail}}"]
    - head: place
      forms: ["{{tail}} is spoken in {{head}}", "the languages of {{head}} include {{tail}}"]
      negated: ["{{tail}} is not spoken in {{head}}"]
    - head: person
      forms: ["{{head}} speaks {{tail}}", "{{head}} can speak {{tail}}"]
      negated: ["{{head}} does not speak {{tail}}"]

isbn:
  aliases: [ISBN-13, ISBN-10]
  head: work
  tail: text
  tense: present
  forms: ["{{head}} has the ISBN {{tail}}", "the ISBN of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the ISBN {{tail}}"]

issn:
  head: work
  tail: text
  tense: present
  forms: ["{{head}} has the ISSN {{tail}}", "the ISSN of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the ISSN {{tail}}"]

doi:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    ["{{head}} has the DOI {{tail}}", "{{head}} is identified by the DOI {{tail}}", "the DOI of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the DOI {{tail}}"]

page(s):
  aliases: [pagination, page range]
  head: work
  tail: text
  tense: present
  single: true
  forms:
    ["{{head}} appears on pages {{tail}}", "{{head}} is printed on pages {{tail}}", "{{head}} occupies pages {{tail}}"]
  negated: ["{{head}} does not appear on pages {{tail}}"]

volume number:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} appears in volume {{tail}}",
      "{{head}} is in volume {{tail}}",
      "{{head}} was published in volume {{tail}}",
    ]
  negated: ["{{head}} does not appear in volume {{tail}}"]

issue number:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    ["{{head}} appears in issue {{tail}}", "{{head}} is in issue {{tail}}", "{{head}} was published in issue {{tail}}"]
  negated: ["{{head}} does not appear in issue {{tail}}"]

edition number:
  head: work
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} is edition {{tail}}",
      "{{head}} has the edition number {{tail}}",
      "the edition number of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not edition {{tail}}"]

number of parts of this work:
  aliases: [number of parts]
  head: work
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} parts", "{{head}} consists of {{tail}} parts", "{{head}} is divided into {{tail}} parts"]
  negated: ["{{head}} does not have {{tail}} parts"]

dissertation submitted to:
  head: work
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} was submitted to {{tail}}",
      "{{head}} was presented as a dissertation at {{tail}}",
      "{{head}} was written for a degree at {{tail}}",
    ]
  negated: ["{{head}} was not submitted to {{tail}}"]

indexed in bibliographic review:
  aliases: [indexed in]
  head: work
  tail: any
  tense: present
  forms: ["{{head}} is indexed in {{tail}}", "{{tail}} indexes {{head}}"]
  negated: ["{{head}} is not indexed in {{tail}}"]

compiler:
  aliases: [compiled by]
  head: work
  tail: any
  tense: past
  forms: ["{{head}} was compiled by {{tail}}", "{{head}} was put together by {{tail}}", "{{tail}} compiled {{head}}"]
  negated: ["{{head}} was not compiled by {{tail}}"]

co-producer:
  aliases: [co-produced by]
  head: work
  tail: any
  tense: past
  forms:
    ["{{head}} was co-produced by {{tail}}", "{{tail}} co-produced {{head}}", "{{tail}} was a co-producer of {{head}}"]
  negated: ["{{head}} was not co-produced by {{tail}}"]

band member:
  reversed: [band member of]
  head: organisation
  tail: person
  tense: present
  forms: ["{{tail}} is a member of {{head}}", "{{tail}} plays in {{head}}", "the line-up of {{head}} includes {{tail}}"]
  negated: ["{{tail}} is not a member of {{head}}"]

former band member:
  head: organisation
  tail: person
  tense: past
  forms:
    ["{{tail}} is a former member of {{head}}", "{{tail}} used to play in {{head}}", "{{tail}} was once in {{head}}"]
  negated: ["{{tail}} is not a former member of {{head}}"]

associated act:
  aliases: [associated band, associated musical artist]
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} is associated with {{tail}}"
    - "{{head}} is musically associated with {{tail}}"
  negated: ["{{head}} is not associated with {{tail}}", "{{head}} has not worked with {{tail}}"]

featuring:
  aliases: [featured artist]
  head: work
  tail: any
  tense: present
  forms:
    ["{{head}} features {{tail}}", "{{head}} includes an appearance by {{tail}}", "{{tail}} is featured on {{head}}"]
  negated: ["{{head}} does not feature {{tail}}"]

last appearance:
  head: any
  tail: any
  tense: past
  single: true
  forms:
    [
      "{{head}} last appeared in {{tail}}",
      "{{head}} was last seen in {{tail}}",
      "{{head}} made a final appearance in {{tail}}",
    ]
  negated: ["{{head}} did not last appear in {{tail}}"]

ending theme:
  head: work
  tail: work
  tense: present
  forms:
    [
      "{{head}} closes with {{tail}}",
      "{{head}} uses {{tail}} as an ending theme",
      "{{tail}} plays at the end of {{head}}",
    ]
  negated: ["{{head}} does not close with {{tail}}"]

sister station:
  head: organisation
  tail: organisation
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a sister station of {{tail}}",
      "{{head}} has the sister station {{tail}}",
      "{{head}} and {{tail}} are sister stations",
    ]
  negated: ["{{head}} is not a sister station of {{tail}}"]

broadcast network:
  head: organisation
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is on the network {{tail}}",
      "{{head}} is part of the network {{tail}}",
      "{{head}} belongs to the network {{tail}}",
    ]
  negated: ["{{head}} is not on the network {{tail}}"]

set in environment:
  head: work
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is set in a {{tail}}",
      "{{head}} takes place in a {{tail}}",
      "the action of {{head}} unfolds in a {{tail}}",
    ]
  negated: ["{{head}} is not set in a {{tail}}"]

remake of:
  reversed: [remade as]
  head: work
  tail: work
  tense: present
  forms: ["{{head}} is a remake of {{tail}}", "{{tail}} was remade as {{head}}"]
  negated: ["{{head}} is not a remake of {{tail}}"]

spin-off of:
  aliases: [spun off from]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is a spin-off of {{tail}}",
      "{{head}} was spun off from {{tail}}",
      "{{head}} began as an offshoot of {{tail}}",
    ]
  negated: ["{{head}} is not a spin-off of {{tail}}"]

music fusion genre:
  aliases: [fusion genre]
  head: concept
  tail: concept
  tense: present
  forms:
    - "{{head}} has the fusion genre {{tail}}"
    - "{{tail}} is a fusion genre of {{head}}"
    - "{{tail}} blends {{head}} with other styles"
  negated: ["{{tail}} is not a fusion genre of {{head}}"]

protein content:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} contains {{tail}} of protein",
      "{{head}} has {{tail}} of protein",
      "{{head}} has a protein content of {{tail}}",
    ]
  negated: ["{{head}} does not contain {{tail}} of protein"]

fat content:
  aliases: [total fat]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} contains {{tail}} of fat", "{{head}} has {{tail}} of fat", "{{head}} has a fat content of {{tail}}"]
  negated: ["{{head}} does not contain {{tail}} of fat"]

carbohydrate content:
  aliases: [total carbohydrate]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} contains {{tail}} of carbohydrate",
      "{{head}} has {{tail}} of carbohydrate",
      "{{head}} has a carbohydrate content of {{tail}}",
    ]
  negated: ["{{head}} does not contain {{tail}} of carbohydrate"]

significant building:
  aliases: [notable building]
  head: person
  tail: building
  tense: present
  forms: ["{{head}} is known for designing {{tail}}", "the notable buildings of {{head}} include {{tail}}"]
  negated: ["{{head}} is not known for designing {{tail}}"]

colorist:
  aliases: [colourist]
  head: work
  tail: person
  tense: past
  forms: ["{{head}} was coloured by {{tail}}", "{{tail}} was the colourist of {{head}}"]
  negated: ["{{head}} was not coloured by {{tail}}", "{{tail}} was not the colourist of {{head}}"]

adapted by:
  head: work
  tail: person
  tense: past
  forms: ["{{head}} was adapted by {{tail}}", "{{tail}} adapted {{head}}"]
  negated: ["{{head}} was not adapted by {{tail}}"]

digitised by:
  aliases: [digitized by]
  head: work
  tail: any
  tense: past
  forms:
    [
      "{{head}} was digitised by {{tail}}",
      "{{tail}} digitised {{head}}",
      "{{head}} was converted to digital form by {{tail}}",
    ]
  negated: ["{{head}} was not digitised by {{tail}}"]

final publication year:
  aliases: [last publication date]
  head: work
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was last published on {{tail}}", "{{head}} last appeared on {{tail}}"]
  negated: ["{{head}} was not last published on {{tail}}"]

public domain date:
  head: work
  tail: date
  tense: present
  single: true
  forms: ["{{head}} enters the public domain on {{tail}}", "{{head}} passes into the public domain on {{tail}}"]
  negated: ["{{head}} does not enter the public domain on {{tail}}"]

modified version of:
  head: work
  tail: work
  tense: present
  forms: ["{{head}} is a modified version of {{tail}}", "{{head}} is an altered version of {{tail}}"]
  negated: ["{{head}} is not a modified version of {{tail}}", "{{head}} is not an altered version of {{tail}}"]

study or design for:
  head: work
  tail: work
  tense: present
  forms: ["{{head}} is a study for {{tail}}", "{{head}} is a preparatory work for {{tail}}"]
  negated: ["{{head}} is not a study for {{tail}}", "{{head}} is not a preparatory work for {{tail}}"]

make-up artist:
  head: work
  tail: person
  tense: past
  forms:
    [
      "{{tail}} was a make-up artist on {{head}}",
      "{{tail}} did the make-up for {{head}}",
      "{{head}} has make-up by {{tail}}",
    ]
  negated: ["{{tail}} was not a make-up artist on {{head}}"]

lighting designer:
  head: work
  tail: person
  tense: past
  forms:
    [
      "the lighting for {{head}} was designed by {{tail}}",
      "{{tail}} designed the lighting for {{head}}",
      "{{head}} has lighting design by {{tail}}",
    ]
  negated: ["the lighting for {{head}} was not designed by {{tail}}"]

assistant director:
  head: work
  tail: person
  tense: past
  forms: ["{{tail}} was an assistant director on {{head}}", "{{tail}} worked on {{head}} as assistant director"]
  negated: ["{{tail}} was not an assistant director on {{head}}"]

storyboard artist:
  head: work
  tail: person
  tense: past
  forms:
    [
      "{{tail}} was a storyboard artist on {{head}}",
      "{{tail}} drew storyboards for {{head}}",
      "{{head}} was storyboarded by {{tail}}",
    ]
  negated: ["{{tail}} was not a storyboard artist on {{head}}"]

creator of dish:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was created by {{tail}}", "{{tail}} created {{head}}"]
  negated: ["{{head}} was not created by {{tail}}"]

serving size:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a serving size of {{tail}}", "the serving size of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a serving size of {{tail}}", "the serving size of {{head}} is not {{tail}}"]

course:
  head: any
  tail: any
  tense: present
  forms: ["the course of {{head}} is {{tail}}", "{{head}} has the course {{tail}}"]
  negated: ["the course of {{head}} is not {{tail}}", "{{head}} does not have the course {{tail}}"]
  byType:
    - head: [dish, food, recipe]
      forms: ["{{head}} is served as a {{tail}}", "{{head}} is eaten as a {{tail}}"]
      negated: ["{{head}} is not served as a {{tail}}"]

former broadcast network:
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} was formerly broadcast by {{tail}}",
      "{{head}} used to be broadcast by {{tail}}",
      "{{head}} previously aired on {{tail}}",
    ]
  negated: ["{{head}} was not formerly broadcast by {{tail}}"]
