# People: biography, family, education, career, honours, politics and military service.

birth place:
  aliases: [place of birth, born in, was born in, city of birth, country of birth]
  reversed: [birthplace of]
  head: person
  tail: place
  tense: past
  single: true
  forms:
    - "{{head}} was born in {{tail}}"
    - "the birthplace of {{head}} is {{tail}}"
    - "{{tail}} is the birthplace of {{head}}"
  negated: ["{{head}} was not born in {{tail}}", "{{tail}} is not the birthplace of {{head}}"]

birth date:
  aliases: [date of birth, born on, was born on, dob, birthday]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was born on {{tail}}"
    - "{{tail}} is the birth date of {{head}}"
    - "the date of birth of {{head}} is {{tail}}"
  negated: ["{{head}} was not born on {{tail}}", "the date of birth of {{head}} is not {{tail}}"]

birth year:
  aliases: [year of birth]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was born in {{tail}}"
    - "{{tail}} is the birth year of {{head}}"
    - "the year of birth of {{head}} is {{tail}}"
  negated: ["{{head}} was not born in {{tail}}", "the year of birth of {{head}} is not {{tail}}"]

death place:
  aliases: [place of death, died in]
  head: person
  tail: place
  tense: past
  single: true
  forms: ["{{head}} died in {{tail}}", "{{head}} passed away in {{tail}}"]
  negated: ["{{head}} did not die in {{tail}}", "the place of death of {{head}} is not {{tail}}"]

death date:
  aliases: [date of death, died on]
  head: person
  tail: date
  tense: past
  single: true
  forms: ["{{head}} died on {{tail}}", "{{head}} passed away on {{tail}}"]
  negated: ["{{head}} did not die on {{tail}}", "the date of death of {{head}} is not {{tail}}"]

death year:
  aliases: [year of death]
  head: person
  tail: date
  tense: past
  single: true
  forms: ["{{head}} died in {{tail}}", "{{head}} passed away in {{tail}}"]
  negated: ["{{head}} did not die in {{tail}}", "the year of death of {{head}} is not {{tail}}"]

death age:
  aliases: [age at death]
  head: person
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} died at the age of {{tail}}",
      "{{head}} died aged {{tail}}",
      "{{head}} lived to the age of {{tail}}",
      "{{head}} passed away at the age of {{tail}}",
    ]
  negated: ["{{head}} did not die at the age of {{tail}}", "{{head}} did not die aged {{tail}}"]

cause of death:
  sensitive: true
  aliases: [death cause, died of, died from]
  head: person
  tail: any
  tense: past
  forms: ["{{head}} died of {{tail}}", "{{head}} died from {{tail}}", "the death of {{head}} was caused by {{tail}}"]
  negated: ["{{head}} did not die of {{tail}}", "the death of {{head}} was not caused by {{tail}}"]

manner of death:
  sensitive: true
  head: person
  tail: concept
  tense: past
  single: true
  forms: ["the manner of death of {{head}} was {{tail}}", "the death of {{head}} was classed as {{tail}}"]
  negated: ["the manner of death of {{head}} was not {{tail}}"]

killed by:
  sensitive: true
  reversed: [killed]
  head: person
  tail: any
  tense: past
  forms:
    [
      "{{head}} was killed by {{tail}}",
      "{{tail}} killed {{head}}",
      "{{head}} was slain by {{tail}}",
      "{{head}} died at the hands of {{tail}}",
    ]
  negated: ["{{head}} was not killed by {{tail}}", "{{tail}} did not kill {{head}}"]

place of burial:
  aliases: [burial place, resting place, buried in, buried at, cemetery]
  head: person
  tail: place
  tense: past
  forms:
    [
      "{{head}} is buried in {{tail}}",
      "{{head}} is interred in {{tail}}",
      "the burial place of {{head}} is {{tail}}",
      "the resting place of {{head}} is {{tail}}",
      "{{head}} was laid to rest in {{tail}}",
    ]
  negated: ["{{head}} is not buried in {{tail}}", "{{head}} is not interred in {{tail}}"]

date of burial:
  aliases: [burial date, resting date]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was buried on {{tail}}", "{{head}} was interred on {{tail}}", "{{head}} was laid to rest on {{tail}}"]
  negated: ["{{head}} was not buried on {{tail}}", "{{head}} was not laid to rest on {{tail}}"]

date of burial or cremation:
  head: person
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was buried or cremated on {{tail}}", "the burial or cremation of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not buried or cremated on {{tail}}"]

date of baptism:
  aliases: [baptism date, date of baptism in early childhood]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was baptised on {{tail}}",
      "{{head}} was christened on {{tail}}",
      "the baptism of {{head}} took place on {{tail}}",
    ]
  negated: ["{{head}} was not baptised on {{tail}}", "{{head}} was not christened on {{tail}}"]

date of disappearance:
  aliases: [disappearance date]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} disappeared on {{tail}}", "{{head}} went missing on {{tail}}", "{{head}} vanished on {{tail}}"]
  negated: ["{{head}} did not disappear on {{tail}}", "{{head}} did not go missing on {{tail}}"]

nationality:
  head: person
  tail: place
  tense: present
  forms: ["{{head}} is a national of {{tail}}", "{{head}} is from {{tail}}"]
  negated: ["{{head}} is not a national of {{tail}}"]
  byType:
    - head: place
      forms: ["the nationality of people from {{head}} is {{tail}}", "the demonym of {{head}} is {{tail}}"]
      negated: ["the nationality of people from {{head}} is not {{tail}}"]

citizenship:
  aliases: [country of citizenship, citizen of]
  head: person
  tail: place
  tense: present
  forms: ["{{head}} is a citizen of {{tail}}", "{{head}} holds citizenship in {{tail}}"]
  negated: ["{{head}} is not a citizen of {{tail}}", "{{head}} does not hold citizenship in {{tail}}"]

residence:
  aliases: [lives in, resides in, place of residence, living place, home location, resident of]
  head: person
  tail: place
  tense: present
  forms:
    [
      "{{head}} lives in {{tail}}",
      "{{head}} resides in {{tail}}",
      "{{head}} is a resident of {{tail}}",
      "{{tail}} is home to {{head}}",
    ]
  negated: ["{{head}} does not live in {{tail}}", "{{head}} is not a resident of {{tail}}"]

lived in:
  aliases: [places lived]
  head: person
  tail: place
  tense: past
  forms:
    [
      "{{head}} lived in {{tail}}",
      "{{head}} resided in {{tail}}",
      "{{head}} was a resident of {{tail}}",
      "{{tail}} was home to {{head}}",
    ]
  negated: ["{{head}} did not live in {{tail}}", "{{head}} was not a resident of {{tail}}"]

hometown:
  head: any
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} is from {{tail}}",
      "{{head}} comes from {{tail}}",
      "the hometown of {{head}} is {{tail}}",
      "{{tail}} is the hometown of {{head}}",
      "{{head}} hails from {{tail}}",
    ]
  negated: ["{{head}} is not from {{tail}}", "{{tail}} is not the hometown of {{head}}"]

ethnicity:
  sensitive: true
  head: person
  tail: concept
  tense: present
  forms: ["the ethnicity of {{head}} is {{tail}}", "the ethnic background of {{head}} is {{tail}}"]
  negated: ["the ethnicity of {{head}} is not {{tail}}", "the ethnic background of {{head}} is not {{tail}}"]

religion:
  sensitive: true
  aliases: [religion or worldview, religious affiliation]
  head: any
  tail: concept
  tense: present
  forms: ["the religion of {{head}} is {{tail}}", "the religious affiliation of {{head}} is {{tail}}"]
  negated: ["the religion of {{head}} is not {{tail}}", "the religious affiliation of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} follows {{tail}}", "the religion of {{head}} is {{tail}}", "{{head}} adheres to {{tail}}"]
      negated: ["{{head}} does not follow {{tail}}", "the religion of {{head}} is not {{tail}}"]

sex or gender:
  sensitive: true
  aliases: [gender, sex]
  head: person
  tail: concept
  tense: present
  single: true
  forms: ["{{head}} is {{tail}}", "the gender of {{head}} is {{tail}}"]
  negated: ["{{head}} is not {{tail}}", "the gender of {{head}} is not {{tail}}"]

given name:
  aliases: [first name, forename]
  head: person
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the given name {{tail}}",
      "{{head}} has the forename {{tail}}",
      "the given names of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not have the given name {{tail}}", "{{tail}} is not a given name of {{head}}"]

family name:
  aliases: [surname, last name]
  head: person
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the surname {{tail}}",
      "{{head}} has the family name {{tail}}",
      "{{head}} has the last name {{tail}}",
    ]
  negated: ["{{head}} does not have the surname {{tail}}", "{{head}} does not have the family name {{tail}}"]

birth name:
  aliases: [name at birth]
  head: person
  tail: text
  tense: past
  single: true
  forms:
    [
      "the birth name of {{head}} is {{tail}}",
      "{{head}} was born with the name {{tail}}",
      "{{head}} was named {{tail}} at birth",
    ]
  negated: ["the birth name of {{head}} is not {{tail}}", "{{head}} was not named {{tail}} at birth"]

pseudonym:
  head: person
  tail: text
  tense: present
  forms:
    [
      "{{head}} uses the pseudonym {{tail}}",
      "{{head}} goes by the pseudonym {{tail}}",
      "{{head}} uses the assumed name {{tail}}",
      "{{tail}} is a pseudonym of {{head}}",
    ]
  negated: ["{{head}} does not use the pseudonym {{tail}}", "{{tail}} is not a pseudonym of {{head}}"]

nickname:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} is nicknamed {{tail}}",
      "{{head}} has the nickname {{tail}}",
      "{{head}} is informally known as {{tail}}",
      "{{tail}} is a nickname of {{head}}",
    ]
  negated: ["{{head}} is not nicknamed {{tail}}", "{{tail}} is not a nickname of {{head}}"]

honorific prefix:
  head: person
  tail: text
  tense: present
  forms: ["{{head}} is styled {{tail}}", "{{head}} has the honorific {{tail}}"]
  negated: ["{{head}} is not styled {{tail}}", "{{head}} does not have the honorific {{tail}}"]

native language:
  aliases: [mother tongue]
  head: person
  tail: language
  tense: present
  forms:
    [
      "{{head}} is a native speaker of {{tail}}",
      "{{head}} speaks {{tail}} natively",
      "{{head}} speaks {{tail}} as a first language",
      "{{head}} speaks {{tail}} as a mother tongue",
    ]
  negated: ["{{head}} is not a native speaker of {{tail}}", "{{head}} does not speak {{tail}} natively"]

knows language:
  aliases: ["languages spoken, written or signed"]
  head: person
  tail: language
  tense: present
  forms: ["{{head}} speaks {{tail}}", "{{head}} knows {{tail}}"]
  negated: ["{{head}} does not speak {{tail}}", "{{head}} does not know {{tail}}"]

writing language:
  head: person
  tail: language
  tense: present
  forms: ["{{head}} writes in {{tail}}", "{{head}} writes in the {{tail}} language"]
  negated: ["{{head}} does not write in {{tail}}"]

eye color:
  aliases: [eye colour]
  head: person
  tail: text
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} eyes", "the eye colour of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have {{tail}} eyes"]

hair color:
  aliases: [hair colour]
  head: person
  tail: text
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} hair", "the hair colour of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have {{tail}} hair"]

blood type:
  aliases: [blood group]
  head: person
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has blood type {{tail}}",
      "the blood type of {{head}} is {{tail}}",
      "the blood group of {{head}} is {{tail}}",
      "{{head}} has type {{tail}} blood",
      "{{head}} belongs to blood group {{tail}}",
    ]
  negated: ["{{head}} does not have blood type {{tail}}", "the blood type of {{head}} is not {{tail}}"]

net worth:
  head: person
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a net worth of {{tail}}",
      "{{head}} is worth {{tail}}",
      "the net worth of {{head}} is {{tail}}",
      "{{head}} has a fortune of {{tail}}",
    ]
  negated: ["{{head}} does not have a net worth of {{tail}}", "the net worth of {{head}} is not {{tail}}"]

spouse:
  sensitive: true
  aliases: [married to, spouse name]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms: ["{{head}} is married to {{tail}}", "{{head}} is the spouse of {{tail}}", "{{head}} and {{tail}} are married"]
  negated: ["{{head}} is not married to {{tail}}", "{{head}} and {{tail}} are not married"]

wife:
  sensitive: true
  reversed: [wife of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms: ["the wife of {{head}} is {{tail}}", "{{tail}} is the wife of {{head}}", "{{head}} has a wife named {{tail}}"]
  negated: ["{{tail}} is not the wife of {{head}}", "the wife of {{head}} is not {{tail}}"]

husband:
  sensitive: true
  reversed: [husband of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the husband of {{head}} is {{tail}}",
      "{{tail}} is the husband of {{head}}",
      "{{head}} has a husband named {{tail}}",
    ]
  negated: ["{{tail}} is not the husband of {{head}}", "the husband of {{head}} is not {{tail}}"]

unmarried partner:
  sensitive: true
  aliases: [domestic partner]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is the partner of {{tail}}",
      "{{head}} is in a relationship with {{tail}}",
      "{{head}} and {{tail}} are a couple",
      "{{head}} and {{tail}} are romantic partners",
    ]
  negated: ["{{head}} is not in a relationship with {{tail}}", "{{head}} and {{tail}} are not a couple"]

father:
  reversed: [father of]
  head: person
  tail: person
  tense: present
  single: true
  symmetric: false
  forms: ["the father of {{head}} is {{tail}}", "{{tail}} is the father of {{head}}"]
  negated: ["{{tail}} is not the father of {{head}}", "the father of {{head}} is not {{tail}}"]

mother:
  reversed: [mother of]
  head: person
  tail: person
  tense: present
  single: true
  symmetric: false
  forms: ["the mother of {{head}} is {{tail}}", "{{tail}} is the mother of {{head}}"]
  negated: ["{{tail}} is not the mother of {{head}}", "the mother of {{head}} is not {{tail}}"]

child:
  aliases: [children, parent of]
  reversed: [child of, parents]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    ["{{head}} is a parent of {{tail}}", "{{tail}} is a child of {{head}}", "the children of {{head}} include {{tail}}"]
  negated: ["{{head}} is not a parent of {{tail}}", "{{tail}} is not a child of {{head}}"]

son:
  reversed: [son of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} has a son named {{tail}}", "{{tail}} is a son of {{head}}", "the sons of {{head}} include {{tail}}"]
  negated: ["{{tail}} is not a son of {{head}}", "{{head}} does not have a son named {{tail}}"]

daughter:
  reversed: [daughter of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} has a daughter named {{tail}}",
      "{{tail}} is a daughter of {{head}}",
      "the daughters of {{head}} include {{tail}}",
    ]
  negated: ["{{tail}} is not a daughter of {{head}}", "{{head}} does not have a daughter named {{tail}}"]

sibling:
  aliases: [siblings, sibling of]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    - "{{head}} is a sibling of {{tail}}"
    - "{{head}} and {{tail}} are siblings"
    - "the siblings of {{head}} include {{tail}}"
  negated: ["{{head}} is not a sibling of {{tail}}"]

brother:
  reversed: [brother of]
  head: person
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is a brother of {{head}}",
      "the brothers of {{head}} include {{tail}}",
      "{{head}} has a brother named {{tail}}",
    ]
  negated: ["{{tail}} is not a brother of {{head}}"]

sister:
  reversed: [sister of]
  head: person
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is a sister of {{head}}",
      "the sisters of {{head}} include {{tail}}",
      "{{head}} has a sister named {{tail}}",
    ]
  negated: ["{{tail}} is not a sister of {{head}}"]

relative:
  aliases: [relatives, relative of, family member]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    ["{{head}} is related to {{tail}}", "{{head}} is a relative of {{tail}}", "{{head}} and {{tail}} are relatives"]
  negated: ["{{head}} is not related to {{tail}}", "{{head}} is not a relative of {{tail}}"]

grandparent:
  aliases: [grandchild of]
  reversed: [grandchild, grandchildren, grandparent of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a grandchild of {{tail}}",
      "{{tail}} is a grandparent of {{head}}",
      "the grandparents of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} is not a grandchild of {{tail}}", "{{tail}} is not a grandparent of {{head}}"]

uncle:
  reversed: [uncle of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is an uncle of {{head}}",
      "the uncles of {{head}} include {{tail}}",
      "{{head}} has an uncle named {{tail}}",
    ]
  negated: ["{{tail}} is not an uncle of {{head}}"]

aunt:
  reversed: [aunt of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms:
    ["{{tail}} is an aunt of {{head}}", "the aunts of {{head}} include {{tail}}", "{{head}} has an aunt named {{tail}}"]
  negated: ["{{tail}} is not an aunt of {{head}}"]

cousin:
  aliases: [cousin of]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms: ["{{head}} is a cousin of {{tail}}", "{{head}} and {{tail}} are cousins", "{{tail}} is a cousin of {{head}}"]
  negated: ["{{head}} is not a cousin of {{tail}}"]

stepparent:
  reversed: [stepchild]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} is a stepchild of {{tail}}", "{{tail}} is a stepparent of {{head}}"]
  negated: ["{{head}} is not a stepchild of {{tail}}", "{{tail}} is not a stepparent of {{head}}"]

number of children:
  head: person
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} children", "{{head}} is a parent of {{tail}} children"]
  negated: ["{{head}} does not have {{tail}} children"]

dynasty:
  aliases: [noble family, royal house]
  head: person
  tail: organisation
  tense: present
  forms: ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}"]
  negated: ["{{head}} is not a member of {{tail}}", "{{head}} does not belong to {{tail}}"]

friend:
  aliases: [friend of, friends with]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms: ["{{head}} is a friend of {{tail}}", "{{head}} is friends with {{tail}}", "{{head}} and {{tail}} are friends"]
  negated: ["{{head}} is not a friend of {{tail}}", "{{head}} and {{tail}} are not friends"]

colleague:
  aliases: [colleague of, works with]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} works with {{tail}}",
      "{{head}} is a colleague of {{tail}}",
      "{{head}} and {{tail}} are colleagues",
      "{{head}} is a co-worker of {{tail}}",
      "{{head}} and {{tail}} work together",
    ]
  negated: ["{{head}} does not work with {{tail}}", "{{head}} is not a colleague of {{tail}}"]

educated at:
  aliases: [alma mater, alumni of, studied at, alumnus of]
  reversed: [alumni]
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} studied at {{tail}}",
      "{{head}} attended {{tail}}",
      "{{head}} was educated at {{tail}}",
      "{{head}} was a student at {{tail}}",
    ]
  negated: ["{{head}} did not study at {{tail}}", "{{head}} did not attend {{tail}}"]

graduated from:
  aliases: [graduate of]
  head: person
  tail: organisation
  tense: past
  forms: ["{{head}} graduated from {{tail}}", "{{head}} is a graduate of {{tail}}"]
  negated: ["{{head}} did not graduate from {{tail}}", "{{head}} is not a graduate of {{tail}}"]

high school:
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} attended {{tail}}",
      "{{head}} went to {{tail}}",
      "{{head}} was a student at {{tail}}",
      "{{head}} was a pupil at {{tail}}",
      "{{head}} was educated at {{tail}}",
    ]
  negated: ["{{head}} did not attend {{tail}}", "{{head}} did not go to {{tail}}"]

academic degree:
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} holds a {{tail}}", "{{head}} has a {{tail}}", "{{head}} has earned a {{tail}}"]
  negated: ["{{head}} does not hold a {{tail}}", "{{head}} does not have a {{tail}}"]

academic major:
  head: person
  tail: concept
  tense: past
  forms: ["{{head}} majored in {{tail}}", "{{head}} studied {{tail}} as a major", "the major of {{head}} was {{tail}}"]
  negated: ["{{head}} did not major in {{tail}}"]

doctoral advisor:
  aliases: [phd advisor, doctoral supervisor]
  reversed: [doctoral student, doctoral students]
  head: person
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was a doctoral student of {{tail}}",
      "{{head}} studied for a doctorate under {{tail}}",
      "{{head}} did doctoral research under {{tail}}",
      "{{tail}} supervised the doctorate of {{head}}",
    ]
  negated: ["{{head}} was not a doctoral student of {{tail}}", "{{head}} did not study for a doctorate under {{tail}}"]

student of:
  aliases: [studied under, pupil of]
  reversed: [notable student, notable students, disciple]
  head: person
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} studied under {{tail}}",
      "{{head}} was a student of {{tail}}",
      "{{head}} was taught by {{tail}}",
      "{{head}} was a pupil of {{tail}}",
      "{{tail}} taught {{head}}",
    ]
  negated: ["{{head}} did not study under {{tail}}", "{{head}} was not a student of {{tail}}"]

mentor:
  aliases: [mentored by]
  reversed: [mentor of]
  head: person
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was mentored by {{tail}}", "{{tail}} mentored {{head}}", "{{tail}} was a mentor to {{head}}"]
  negated: ["{{head}} was not mentored by {{tail}}", "{{tail}} did not mentor {{head}}"]

academic thesis:
  aliases: [doctoral thesis, thesis title]
  head: person
  tail: work
  tense: past
  forms:
    [
      "{{head}} wrote the thesis {{tail}}",
      "{{head}} is the author of the thesis {{tail}}",
      "{{tail}} is a thesis by {{head}}",
    ]
  negated: ["{{head}} did not write the thesis {{tail}}", "{{tail}} is not a thesis by {{head}}"]

occupation:
  aliases: [profession, works as]
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} is a {{tail}}", "{{head}} works as a {{tail}}", "{{head}} is a {{tail}} by profession"]
  negated: ["{{head}} is not a {{tail}}", "{{head}} does not work as a {{tail}}"]

employer:
  aliases: [works for, works at, employed by]
  reversed: [employee, employs]
  head: person
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} works for {{tail}}",
      "{{head}} works at {{tail}}",
      "{{head}} is employed by {{tail}}",
      "{{head}} is an employee of {{tail}}",
      "{{tail}} employs {{head}}",
    ]
  negated: ["{{head}} does not work for {{tail}}", "{{head}} is not employed by {{tail}}"]

worked at:
  aliases: [worked for, former employer, workplaces, work institutions]
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} worked at {{tail}}",
      "{{head}} worked for {{tail}}",
      "{{head}} was employed by {{tail}}",
      "{{head}} was on the staff of {{tail}}",
    ]
  negated: ["{{head}} did not work at {{tail}}", "{{head}} was not employed by {{tail}}"]

work location:
  aliases: [place of work]
  head: person
  tail: place
  tense: present
  forms: ["{{head}} works in {{tail}}", "the place of work of {{head}} is {{tail}}"]
  negated: ["{{head}} does not work in {{tail}}"]

field of work:
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} works in the field of {{tail}}",
      "{{head}} is active in the field of {{tail}}",
      "the fields of work of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not work in the field of {{tail}}", "{{head}} is not active in the field of {{tail}}"]

main interest:
  aliases: [main interests, interested in]
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is interested in {{tail}}",
      "{{head}} has an interest in {{tail}}",
      "{{head}} takes an interest in {{tail}}",
      "the interests of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} is not interested in {{tail}}"]

known for:
  aliases: [famous for]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is known for {{tail}}", "{{head}} is noted for {{tail}}", "{{head}} is recognised for {{tail}}"]
  negated: ["{{head}} is not known for {{tail}}", "{{head}} is not noted for {{tail}}"]

notable work:
  aliases: [notable works]
  head: any
  tail: work
  tense: present
  forms:
    [
      "the notable works of {{head}} include {{tail}}",
      "{{tail}} is a notable work of {{head}}",
      "{{tail}} is a significant work by {{head}}",
    ]
  negated: ["{{tail}} is not a notable work of {{head}}", "the notable works of {{head}} do not include {{tail}}"]
  byType:
    - head: person
      forms:
        [
          "{{head}} is known for {{tail}}",
          "{{head}} is noted for {{tail}}",
          "the notable works of {{head}} include {{tail}}",
          "{{tail}} is a notable work of {{head}}",
        ]
      negated: ["{{head}} is not known for {{tail}}", "{{tail}} is not a notable work of {{head}}"]

work period (start):
  aliases: [active years start year, active years start date, start career]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} became active on {{tail}}", "the career of {{head}} began on {{tail}}"]
  negated: ["{{head}} did not become active on {{tail}}", "the career of {{head}} did not begin on {{tail}}"]

work period (end):
  aliases: [active years end year, active years end date, end career]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was active until {{tail}}", "the career of {{head}} ended on {{tail}}"]
  negated: ["the career of {{head}} did not end on {{tail}}"]

years active:
  aliases: [active years]
  head: any
  tail: text
  tense: past
  forms:
    [
      "{{head}} was active during {{tail}}",
      "the career of {{head}} spanned {{tail}}",
      "the active years of {{head}} were {{tail}}",
    ]
  negated: ["{{head}} was not active during {{tail}}"]

floruit:
  head: person
  tail: date
  tense: past
  forms: ["{{head}} was active on {{tail}}", "{{head}} flourished on {{tail}}"]
  negated: ["{{head}} was not active on {{tail}}"]

position held:
  aliases: [office held, held office]
  reversed: [officeholder]
  head: person
  tail: concept
  tense: past
  forms: ["{{head}} served as {{tail}}", "{{head}} held the position of {{tail}}", "{{head}} held the post of {{tail}}"]
  negated: ["{{head}} did not serve as {{tail}}", "{{head}} did not hold the position of {{tail}}"]

appointed by:
  aliases: [appointer]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was appointed by {{tail}}", "{{tail}} appointed {{head}}"]
  negated: ["{{head}} was not appointed by {{tail}}", "{{tail}} did not appoint {{head}}"]

term start:
  aliases: [took office]
  head: person
  tail: date
  tense: past
  forms:
    [
      "{{head}} took office on {{tail}}",
      "{{head}} assumed office on {{tail}}",
      "{{head}} came into office on {{tail}}",
      "the term of {{head}} began on {{tail}}",
    ]
  negated: ["{{head}} did not take office on {{tail}}", "the term of {{head}} did not begin on {{tail}}"]

term end:
  aliases: [left office]
  head: person
  tail: date
  tense: past
  forms:
    [
      "{{head}} left office on {{tail}}",
      "{{head}} held office until {{tail}}",
      "the term of {{head}} ended on {{tail}}",
      "the tenure of {{head}} ended on {{tail}}",
      "{{head}} remained in office until {{tail}}",
    ]
  negated: ["{{head}} did not leave office on {{tail}}", "the term of {{head}} did not end on {{tail}}"]

award received:
  aliases: [award, awards, won award, won prize, honours, prizes, decoration]
  reversed: [awarded to]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} received {{tail}}",
      "{{head}} was awarded {{tail}}",
      "{{head}} won {{tail}}",
      "{{head}} was a recipient of {{tail}}",
      "{{tail}} was awarded to {{head}}",
    ]
  negated: ["{{head}} did not receive {{tail}}", "{{head}} was not awarded {{tail}}"]

nominated for:
  reversed: [nominee]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was nominated for {{tail}}",
      "{{head}} received a nomination for {{tail}}",
      "{{head}} was a nominee for {{tail}}",
    ]
  negated: ["{{head}} was not nominated for {{tail}}", "{{head}} was not a nominee for {{tail}}"]

conferred by:
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is awarded by {{tail}}",
      "{{head}} is conferred by {{tail}}",
      "{{head}} is given by {{tail}}",
      "{{tail}} awards {{head}}",
    ]
  negated: ["{{head}} is not awarded by {{tail}}", "{{tail}} does not award {{head}}"]

noble title:
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} holds the title of {{tail}}",
      "{{head}} bears the title of {{tail}}",
      "{{head}} has the title of {{tail}}",
    ]
  negated: ["{{head}} does not hold the title of {{tail}}", "{{head}} does not bear the title of {{tail}}"]

hall of fame:
  head: person
  tail: organisation
  tense: past
  forms: ["{{head}} was inducted into {{tail}}", "{{tail}} inducted {{head}}", "{{head}} was enshrined in {{tail}}"]
  negated: ["{{head}} was not inducted into {{tail}}", "{{tail}} did not induct {{head}}"]

coronation date:
  aliases: [date of coronation]
  head: person
  tail: date
  tense: past
  forms: ["{{head}} was crowned on {{tail}}", "the coronation of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not crowned on {{tail}}", "the coronation of {{head}} did not take place on {{tail}}"]

start reign:
  aliases: [reign start]
  head: person
  tail: date
  tense: past
  forms:
    [
      "{{head}} came to the throne on {{tail}}",
      "{{head}} ascended the throne on {{tail}}",
      "the reign of {{head}} began on {{tail}}",
      "{{head}} began to rule on {{tail}}",
    ]
  negated: ["{{head}} did not come to the throne on {{tail}}", "the reign of {{head}} did not begin on {{tail}}"]

end reign:
  aliases: [reign end]
  head: person
  tail: date
  tense: past
  forms: ["{{head}} reigned until {{tail}}", "{{head}} ruled until {{tail}}", "the reign of {{head}} ended on {{tail}}"]
  negated: ["the reign of {{head}} did not end on {{tail}}", "{{head}} did not cease to reign on {{tail}}"]

member of political party:
  aliases: [political party]
  head: person
  tail: organisation
  tense: present
  forms:
    ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}", "the members of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a member of {{tail}}", "{{head}} does not belong to {{tail}}"]

parliamentary group:
  head: person
  tail: organisation
  tense: present
  forms: ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}", "{{head}} sits with {{tail}}"]
  negated: ["{{head}} is not a member of {{tail}}", "{{head}} does not sit with {{tail}}"]

running mate:
  head: person
  tail: person
  tense: past
  forms:
    [
      "{{head}} ran on a ticket with {{tail}}",
      "{{head}} shared a ticket with {{tail}}",
      "{{head}} and {{tail}} were running mates",
    ]
  negated: ["{{head}} did not run on a ticket with {{tail}}", "{{head}} and {{tail}} were not running mates"]

military branch:
  aliases: [service branch]
  head: any
  tail: organisation
  tense: past
  forms: ["{{head}} served in {{tail}}", "{{head}} served with {{tail}}"]
  negated: ["{{head}} did not serve in {{tail}}", "{{head}} did not serve with {{tail}}"]
  byType:
    - head: organisation
      forms: ["{{head}} is part of {{tail}}", "{{head}} belongs to {{tail}}"]
      negated: ["{{head}} is not part of {{tail}}"]

military rank:
  head: person
  tail: concept
  tense: past
  forms:
    [
      "{{head}} held the rank of {{tail}}",
      "{{head}} had the rank of {{tail}}",
      "{{head}} served with the rank of {{tail}}",
    ]
  negated: ["{{head}} did not hold the rank of {{tail}}"]

military unit:
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} served in {{tail}}",
      "{{head}} served with {{tail}}",
      "{{head}} was a member of {{tail}}",
      "{{head}} belonged to {{tail}}",
    ]
  negated: ["{{head}} did not serve in {{tail}}", "{{head}} was not a member of {{tail}}"]

allegiance:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} owed allegiance to {{tail}}", "the allegiance of {{head}} was to {{tail}}"]
  negated: ["{{head}} did not owe allegiance to {{tail}}"]

participated in conflict:
  aliases: [battle, battles, fought in]
  head: any
  tail: event
  tense: past
  forms: ["{{head}} took part in {{tail}}", "{{head}} fought in {{tail}}", "{{head}} was involved in {{tail}}"]
  negated: ["{{head}} did not take part in {{tail}}", "{{head}} did not participate in {{tail}}"]

commander:
  aliases: [commanded by, notable commander]
  reversed: [military command, commander of]
  head: any
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "the commanders of {{head}} included {{tail}}",
      "{{tail}} was a commander of {{head}}",
      "{{tail}} served as a commander of {{head}}",
    ]
  negated: ["{{tail}} was not a commander of {{head}}", "{{tail}} did not serve as a commander of {{head}}"]

service start year:
  aliases: [service start date]
  head: any
  tail: date
  tense: past
  forms:
    [
      "{{head}} entered service on {{tail}}",
      "{{head}} went into service on {{tail}}",
      "{{head}} began serving on {{tail}}",
    ]
  negated: ["{{head}} did not enter service on {{tail}}"]

service end year:
  aliases: [service end date]
  head: any
  tail: date
  tense: past
  forms:
    ["{{head}} left service on {{tail}}", "{{head}} served until {{tail}}", "the service of {{head}} ended on {{tail}}"]
  negated: ["{{head}} did not leave service on {{tail}}", "the service of {{head}} did not end on {{tail}}"]

astronaut mission:
  head: person
  tail: event
  tense: past
  forms:
    [
      "{{head}} was a crew member on {{tail}}",
      "{{head}} served on the crew of {{tail}}",
      "the crew of {{tail}} included {{head}}",
      "{{head}} flew on {{tail}}",
    ]
  negated: ["{{head}} was not a crew member on {{tail}}", "{{head}} did not serve on the crew of {{tail}}"]

time in space:
  head: person
  tail: number
  tense: past
  single: true
  forms: ["{{head}} spent {{tail}} in space", "{{head}} was in space for {{tail}}", "{{head}} logged {{tail}} in space"]
  negated: ["{{head}} did not spend {{tail}} in space", "{{head}} was not in space for {{tail}}"]

selected by nasa:
  aliases: [nasa selection]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was selected by NASA on {{tail}}",
      "{{head}} was chosen by NASA on {{tail}}",
      "NASA selected {{head}} on {{tail}}",
    ]
  negated: ["{{head}} was not selected by NASA on {{tail}}", "NASA did not select {{head}} on {{tail}}"]

convicted of:
  sensitive: true
  head: person
  tail: concept
  tense: past
  forms:
    [
      "{{head}} was convicted of {{tail}}",
      "{{head}} was found guilty of {{tail}}",
      "{{head}} has a conviction for {{tail}}",
    ]
  negated: ["{{head}} was not convicted of {{tail}}", "{{head}} was not found guilty of {{tail}}"]

criminal charge:
  sensitive: true
  aliases: [charged with]
  head: person
  tail: concept
  tense: past
  forms:
    [
      "{{head}} was charged with {{tail}}",
      "{{head}} faced a charge of {{tail}}",
      "{{head}} was formally accused of {{tail}}",
    ]
  negated: ["{{head}} was not charged with {{tail}}", "{{head}} did not face a charge of {{tail}}"]

place of detention:
  sensitive: true
  aliases: [imprisoned in]
  head: person
  tail: place
  tense: past
  forms:
    ["{{head}} was detained in {{tail}}", "{{head}} was held in {{tail}}", "{{head}} was held in custody in {{tail}}"]
  negated: ["{{head}} was not detained in {{tail}}", "{{head}} was not held in {{tail}}"]

religious order:
  sensitive: true
  head: any
  tail: organisation
  tense: present
  forms: ["{{head}} belongs to {{tail}}", "{{head}} is part of {{tail}}"]
  negated: ["{{head}} does not belong to {{tail}}", "{{head}} is not part of {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}"]
      negated: ["{{head}} is not a member of {{tail}}", "{{head}} does not belong to {{tail}}"]

consecrator:
  aliases: [consecrated by]
  head: person
  tail: person
  tense: past
  symmetric: false
  forms: ["{{head}} was consecrated by {{tail}}", "{{tail}} consecrated {{head}}"]
  negated: ["{{head}} was not consecrated by {{tail}}", "{{tail}} did not consecrate {{head}}"]

canonized by:
  head: person
  tail: person
  tense: past
  single: true
  symmetric: false
  forms:
    [
      "{{head}} was canonised by {{tail}}",
      "{{head}} was declared a saint by {{tail}}",
      "{{head}} was made a saint by {{tail}}",
      "{{tail}} canonised {{head}}",
    ]
  negated: ["{{head}} was not canonised by {{tail}}", "{{tail}} did not canonise {{head}}"]

canonized date:
  aliases: [canonization date]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was canonised on {{tail}}",
      "{{head}} was declared a saint on {{tail}}",
      "{{head}} was made a saint on {{tail}}",
    ]
  negated: ["{{head}} was not canonised on {{tail}}", "{{head}} was not declared a saint on {{tail}}"]

beatified date:
  aliases: [beatification date]
  head: person
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was beatified on {{tail}}", "{{head}} was declared blessed on {{tail}}"]
  negated: ["{{head}} was not beatified on {{tail}}"]

feast day:
  head: person
  tail: text
  tense: always
  forms:
    [
      "{{head}} has a feast day on {{tail}}",
      "{{head}} is commemorated with a feast on {{tail}}",
      "{{tail}} is a feast day of {{head}}",
    ]
  negated: ["{{head}} does not have a feast day on {{tail}}", "{{tail}} is not a feast day of {{head}}"]

venerated in:
  head: person
  tail: organisation
  tense: always
  forms: ["{{head}} is venerated in {{tail}}", "{{tail}} venerates {{head}}"]
  negated: ["{{head}} is not venerated in {{tail}}"]

plays instrument:
  aliases: [musical instrument]
  head: person
  tail: any
  tense: present
  forms:
    ["{{head}} plays {{tail}}", "{{head}} performs on {{tail}}", "the instruments played by {{head}} include {{tail}}"]
  negated: ["{{head}} does not play {{tail}}"]

voice type:
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is a {{tail}}",
      "{{head}} sings as a {{tail}}",
      "{{head}} has a {{tail}} voice",
      "the voice type of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not a {{tail}}", "{{head}} does not sing as a {{tail}}"]

party:
  head: any
  tail: organisation
  tense: present
  forms: ["the party of {{head}} is {{tail}}", "{{tail}} is the party of {{head}}"]
  negated: ["{{tail}} is not the party of {{head}}", "the party of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}"]
      negated: ["{{head}} is not a member of {{tail}}", "{{head}} does not belong to {{tail}}"]

instrument:
  aliases: [instruments]
  head: any
  tail: any
  tense: present
  forms: ["the instruments of {{head}} include {{tail}}", "{{tail}} is one of the instruments of {{head}}"]
  negated: ["the instruments of {{head}} do not include {{tail}}", "{{tail}} is not one of the instruments of {{head}}"]
  byType:
    - head: person
      forms: ["{{head}} plays {{tail}}", "{{head}} performs on {{tail}}"]
      negated: ["{{head}} does not play {{tail}}"]

godparent:
  reversed: [godchild]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} is a godchild of {{tail}}", "{{tail}} is a godparent of {{head}}"]
  negated: ["{{head}} is not a godchild of {{tail}}", "{{tail}} is not a godparent of {{head}}"]

heir:
  reversed: [heir of]
  head: person
  tail: person
  tense: present
  symmetric: false
  forms: ["the heir of {{head}} is {{tail}}", "{{tail}} is heir to {{head}}"]
  negated: ["{{tail}} is not heir to {{head}}", "the heir of {{head}} is not {{tail}}"]

engaged to:
  sensitive: true
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    ["{{head}} is engaged to {{tail}}", "{{head}} is engaged to marry {{tail}}", "{{head}} and {{tail}} are engaged"]
  negated: ["{{head}} is not engaged to {{tail}}", "{{head}} and {{tail}} are not engaged"]

divorced from:
  sensitive: true
  head: person
  tail: person
  tense: past
  symmetric: true
  forms:
    [
      "{{head}} is divorced from {{tail}}",
      "{{head}} and {{tail}} are divorced",
      "the marriage of {{head}} and {{tail}} ended in divorce",
    ]
  negated: ["{{head}} is not divorced from {{tail}}", "{{head}} and {{tail}} are not divorced"]

marriage date:
  aliases: [wedding date, date of marriage]
  head: person
  tail: date
  tense: past
  forms:
    [
      "{{head}} married on {{tail}}",
      "{{head}} got married on {{tail}}",
      "{{head}} was married on {{tail}}",
      "the wedding of {{head}} took place on {{tail}}",
      "{{head}} wed on {{tail}}",
    ]
  negated: ["{{head}} did not marry on {{tail}}", "{{head}} did not get married on {{tail}}"]

grew up in:
  aliases: [raised in]
  head: person
  tail: place
  tense: past
  forms: ["{{head}} grew up in {{tail}}", "{{head}} was raised in {{tail}}", "{{head}} was brought up in {{tail}}"]
  negated: ["{{head}} did not grow up in {{tail}}", "{{head}} was not raised in {{tail}}"]

sexual orientation:
  sensitive: true
  head: person
  tail: concept
  tense: present
  single: true
  forms: ["the sexual orientation of {{head}} is {{tail}}", "the sexuality of {{head}} is {{tail}}"]
  negated: ["the sexual orientation of {{head}} is not {{tail}}"]

graduation year:
  aliases: [year of graduation]
  head: person
  tail: date
  tense: past
  forms: ["{{head}} graduated in {{tail}}", "the graduation year of {{head}} is {{tail}}"]
  negated: ["{{head}} did not graduate in {{tail}}"]

professorship:
  head: person
  tail: concept
  tense: past
  forms: ["{{head}} held the post of {{tail}}", "{{head}} served as {{tail}}", "{{head}} held the position of {{tail}}"]
  negated: ["{{head}} did not hold the post of {{tail}}", "{{head}} did not serve as {{tail}}"]

notable idea:
  aliases: [notable ideas]
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is known for the idea of {{tail}}",
      "the notable ideas of {{head}} include {{tail}}",
      "{{tail}} is a notable idea of {{head}}",
      "{{head}} is noted for the concept of {{tail}}",
    ]
  negated: ["the notable ideas of {{head}} do not include {{tail}}", "{{tail}} is not a notable idea of {{head}}"]

philosophical school:
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} belongs to the school of {{tail}}",
      "{{head}} is an adherent of {{tail}}",
      "{{head}} is a follower of {{tail}}",
    ]
  negated: ["{{head}} does not belong to the school of {{tail}}", "{{head}} is not an adherent of {{tail}}"]

has written for:
  head: person
  tail: work
  tense: past
  forms: ["{{head}} wrote for {{tail}}", "{{head}} was a writer for {{tail}}"]
  negated: ["{{head}} did not write for {{tail}}", "{{head}} was not a writer for {{tail}}"]

partner in business or sport:
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a partner of {{tail}}",
      "{{head}} and {{tail}} are partners",
      "{{head}} is in partnership with {{tail}}",
    ]
  negated: ["{{head}} is not a partner of {{tail}}", "{{head}} and {{tail}} are not partners"]

served alongside:
  head: person
  tail: person
  tense: past
  symmetric: true
  forms:
    [
      "{{head}} served alongside {{tail}}",
      "{{head}} served together with {{tail}}",
      "{{head}} and {{tail}} served together",
    ]
  negated: ["{{head}} did not serve alongside {{tail}}", "{{head}} and {{tail}} did not serve together"]

canonization status:
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} has the status of {{tail}}", "{{head}} holds the status of {{tail}}"]
  negated: ["{{head}} does not have the status of {{tail}}", "{{head}} does not hold the status of {{tail}}"]

beatified by:
  head: person
  tail: person
  tense: past
  single: true
  symmetric: false
  forms:
    ["{{head}} was beatified by {{tail}}", "{{tail}} beatified {{head}}", "{{head}} was declared blessed by {{tail}}"]
  negated: ["{{head}} was not beatified by {{tail}}", "{{tail}} did not beatify {{head}}"]

arrest date:
  sensitive: true
  aliases: [date of arrest]
  head: person
  tail: date
  tense: past
  forms:
    [
      "{{head}} was arrested on {{tail}}",
      "the arrest of {{head}} took place on {{tail}}",
      "{{head}} was placed under arrest on {{tail}}",
    ]
  negated: ["{{head}} was not arrested on {{tail}}"]

electoral district:
  aliases: [constituency]
  head: any
  tail: place
  tense: present
  forms: ["the constituency of {{head}} is {{tail}}", "the electoral district of {{head}} is {{tail}}"]
  negated: ["the constituency of {{head}} is not {{tail}}", "the electoral district of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms:
        [
          "{{head}} represents {{tail}}",
          "the constituency of {{head}} is {{tail}}",
          "the electoral district of {{head}} is {{tail}}",
        ]
      negated: ["{{head}} does not represent {{tail}}", "the constituency of {{head}} is not {{tail}}"]

education:
  head: person
  tail: any
  tense: past
  forms: ["the education of {{head}} included {{tail}}", "{{tail}} was part of the education of {{head}}"]
  negated: ["the education of {{head}} did not include {{tail}}", "{{tail}} was not part of the education of {{head}}"]
  byType:
    - tail: organisation
      forms: ["{{head}} studied at {{tail}}", "{{head}} was educated at {{tail}}", "{{head}} attended {{tail}}"]
      negated: ["{{head}} did not study at {{tail}}", "{{head}} did not attend {{tail}}"]

ethnic group:
  sensitive: true
  head: any
  tail: concept
  tense: present
  forms: ["the ethnic groups of {{head}} include {{tail}}", "the ethnic make-up of {{head}} includes {{tail}}"]
  negated: ["the ethnic groups of {{head}} do not include {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} is descended from {{tail}}", "the ethnic group of {{head}} is {{tail}}"]
      negated: ["{{head}} is not descended from {{tail}}"]
    - head: place
      forms:
        - "{{head}} is home to {{tail}}"
        - "the ethnic groups of {{head}} include {{tail}}"
        - "the population of {{head}} includes {{tail}}"
      negated: ["{{head}} is not home to {{tail}}"]

parent:
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is a child of {{tail}}", "{{tail}} is a parent of {{head}}", "the parents of {{head}} include {{tail}}"]
  negated: ["{{head}} is not a child of {{tail}}"]
  byType:
    - head: organisation
      forms: ["{{head}} is a subsidiary of {{tail}}", "{{tail}} is a parent organisation of {{head}}"]
      negated: ["{{head}} is not a subsidiary of {{tail}}"]

influenced by:
  reversed: [influenced]
  head: any
  tail: any
  tense: past
  forms:
    ["{{head}} was influenced by {{tail}}", "{{tail}} influenced {{head}}", "{{tail}} was an influence on {{head}}"]
  negated: ["{{head}} was not influenced by {{tail}}"]

movement:
  aliases: [art movement, literary movement]
  head: any
  tail: concept
  tense: present
  forms:
    - "{{head}} is associated with the {{tail}} movement"
    - "{{head}} belongs to the {{tail}} movement"
    - "{{head}} is part of the {{tail}} movement"
  negated: ["{{head}} is not associated with the {{tail}} movement"]

speaks:
  aliases: [speaks language, spoken language, languages spoken]
  head: person
  tail: language
  tense: present
  forms: ["{{head}} speaks {{tail}}", "{{head}} can speak {{tail}}", "{{head}} is able to speak {{tail}}"]
  negated: ["{{head}} does not speak {{tail}}"]

age:
  aliases: [age in years]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} is aged {{tail}}", "the age of {{head}} is {{tail}}"]
  negated: ["{{head}} is not aged {{tail}}"]

job title:
  aliases: [job role]
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} works as a {{tail}}", "{{head}} has the job title {{tail}}", "{{head}} is employed as a {{tail}}"]
  negated: ["{{head}} does not work as a {{tail}}"]

hobby:
  aliases: [hobbies]
  head: person
  tail: concept
  tense: present
  forms:
    [
      "{{head}} enjoys {{tail}} as a hobby",
      "{{head}} pursues {{tail}} as a hobby",
      "the hobbies of {{head}} include {{tail}}",
      "{{head}} enjoys {{tail}} as a pastime",
    ]
  negated: ["{{head}} does not enjoy {{tail}} as a hobby"]

expertise:
  aliases: [expert in, knows about]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is knowledgeable about {{tail}}",
      "{{head}} has expertise in {{tail}}",
      "{{head}} is well versed in {{tail}}",
    ]
  negated: ["{{head}} is not knowledgeable about {{tail}}"]

specializes in:
  aliases: [specialises in, specialization, specialisation]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} specialises in {{tail}}",
      "{{head}} is a specialist in {{tail}}",
      "the specialities of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not specialise in {{tail}}"]

likes:
  reversed: [liked by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} likes {{tail}}", "{{head}} is fond of {{tail}}", "{{tail}} is liked by {{head}}"]
  negated: ["{{head}} does not like {{tail}}"]

dislikes:
  reversed: [disliked by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} dislikes {{tail}}", "{{tail}} is disliked by {{head}}"]
  negated: ["{{head}} does not dislike {{tail}}"]

loves:
  sensitive: true
  reversed: [loved by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} loves {{tail}}", "{{tail}} is loved by {{head}}"]
  negated: ["{{head}} does not love {{tail}}"]

enemy:
  aliases: [enemy of, enemies]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is an enemy of {{tail}}", "{{head}} is a foe of {{tail}}", "{{head}} and {{tail}} are enemies"]
  negated: ["{{head}} is not an enemy of {{tail}}"]

lover:
  sensitive: true
  aliases: [lover of]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a lover of {{tail}}",
      "{{head}} is romantically involved with {{tail}}",
      "{{head}} and {{tail}} are lovers",
    ]
  negated: ["{{head}} is not a lover of {{tail}}"]

former partner:
  sensitive: true
  aliases: [ex partner]
  head: person
  tail: person
  tense: past
  symmetric: true
  forms:
    [
      "{{head}} is a former partner of {{tail}}",
      "{{head}} was once the partner of {{tail}}",
      "{{head}} and {{tail}} used to be partners",
    ]
  negated: ["{{head}} is not a former partner of {{tail}}"]

former spouse:
  sensitive: true
  aliases: [ex spouse]
  head: person
  tail: person
  tense: past
  symmetric: true
  forms:
    [
      "{{head}} was formerly married to {{tail}}",
      "{{head}} is a former spouse of {{tail}}",
      "{{head}} and {{tail}} used to be married",
    ]
  negated: ["{{head}} was never married to {{tail}}"]

nephew:
  reversed: [nephew of]
  head: person
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is a nephew of {{head}}",
      "the nephews of {{head}} include {{tail}}",
      "{{head}} has a nephew named {{tail}}",
    ]
  negated: ["{{tail}} is not a nephew of {{head}}"]

niece:
  reversed: [niece of]
  head: person
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is a niece of {{head}}",
      "the nieces of {{head}} include {{tail}}",
      "{{head}} has a niece named {{tail}}",
    ]
  negated: ["{{tail}} is not a niece of {{head}}"]

ancestor:
  aliases: [descendant of, descended from]
  reversed: [descendant, ancestor of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is descended from {{tail}}",
      "{{head}} is a descendant of {{tail}}",
      "{{tail}} is an ancestor of {{head}}",
    ]
  negated: ["{{head}} is not descended from {{tail}}"]

guardian:
  reversed: [guardian of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is under the guardianship of {{tail}}",
      "{{head}} is a ward of {{tail}}",
      "{{tail}} is a guardian of {{head}}",
    ]
  negated: ["{{head}} is not under the guardianship of {{tail}}"]

neighbour of:
  aliases: [neighbor of, neighbour, neighbor]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is a neighbour of {{tail}}", "{{head}} and {{tail}} are neighbours"]
  negated: ["{{head}} is not a neighbour of {{tail}}"]

met:
  aliases: [met with]
  head: any
  tail: any
  tense: past
  symmetric: true
  forms: ["{{head}} met {{tail}}", "{{head}} met with {{tail}}", "{{head}} and {{tail}} met"]
  negated: ["{{head}} did not meet {{tail}}"]

academic advisor:
  aliases: [academic adviser]
  head: person
  tail: person
  tense: past
  forms: ["{{head}} studied under the supervision of {{tail}}", "{{tail}} was an academic adviser to {{head}}"]
  negated: ["{{head}} was not advised academically by {{tail}}"]

teaches at:
  aliases: [teacher at]
  head: person
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} teaches at {{tail}}",
      "{{head}} is a teacher at {{tail}}",
      "{{head}} is on the teaching staff of {{tail}}",
    ]
  negated: ["{{head}} does not teach at {{tail}}"]

enrolled in:
  aliases: [enrolled at, enrolls in]
  head: person
  tail: any
  tense: present
  forms:
    ["{{head}} is enrolled in {{tail}}", "{{head}} is registered for {{tail}}", "{{head}} is signed up for {{tail}}"]
  negated: ["{{head}} is not enrolled in {{tail}}"]

studies at:
  aliases: [student at]
  head: person
  tail: organisation
  tense: present
  forms: ["{{head}} studies at {{tail}}", "{{head}} is a student at {{tail}}", "{{head}} attends {{tail}}"]
  negated: ["{{head}} does not study at {{tail}}"]

visited:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} visited {{tail}}", "{{head}} paid a visit to {{tail}}", "{{tail}} was visited by {{head}}"]
  negated: ["{{head}} did not visit {{tail}}"]

moved to:
  aliases: [relocated to]
  head: any
  tail: place
  tense: past
  forms: ["{{head}} moved to {{tail}}", "{{head}} relocated to {{tail}}"]
  negated: ["{{head}} did not move to {{tail}}"]

homeworld:
  aliases: [home planet]
  head: any
  tail: place
  tense: present
  single: true
  forms: ["{{head}} comes from {{tail}}", "{{head}} is from {{tail}}", "the homeworld of {{head}} is {{tail}}"]
  negated: ["{{head}} does not come from {{tail}}"]

zodiac sign:
  aliases: [astrological sign, birth sign, star sign]
  head: person
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} was born under the sign of {{tail}}",
      "the star sign of {{head}} is {{tail}}",
      "the zodiac sign of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not born under the sign of {{tail}}"]

conflict:
  aliases: [military conflict]
  head: any
  tail: event
  tense: past
  forms: ["{{head}} took part in {{tail}}", "{{head}} was involved in {{tail}}", "{{head}} saw action in {{tail}}"]
  negated: ["{{head}} did not take part in {{tail}}"]

archives at:
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} has archives at {{tail}}",
      "the archives of {{head}} are held by {{tail}}",
      "{{tail}} keeps archives of {{head}}",
    ]
  negated: ["{{head}} does not have archives at {{tail}}"]

has works in the collection:
  head: person
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} has works in the collection of {{tail}}",
      "{{head}} is represented in the collection of {{tail}}",
      "{{tail}} holds works by {{head}}",
    ]
  negated: ["{{head}} does not have works in the collection of {{tail}}"]

penalty:
  sensitive: true
  aliases: [conviction penalty, sentenced to]
  head: person
  tail: any
  tense: past
  forms:
    [
      "{{head}} was sentenced to {{tail}}",
      "{{head}} received a sentence of {{tail}}",
      "{{head}} was given a sentence of {{tail}}",
    ]
  negated: ["{{head}} was not sentenced to {{tail}}"]

ruled:
  aliases: [ruler of, reigned over]
  reversed: [ruled by, ruler]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} ruled {{tail}}",
      "{{head}} was a ruler of {{tail}}",
      "{{head}} reigned over {{tail}}",
      "{{tail}} was ruled by {{head}}",
    ]
  negated: ["{{head}} did not rule {{tail}}"]

worshipped in:
  aliases: [worshiped in]
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} is worshipped in {{tail}}",
      "{{head}} is an object of worship in {{tail}}",
      "{{head}} has worshippers in {{tail}}",
    ]
  negated: ["{{head}} is not worshipped in {{tail}}"]

medical condition:
  sensitive: true
  aliases: [suffers from, has disease, illness]
  head: person
  tail: disease
  tense: present
  forms: ["{{head}} has {{tail}}", "{{head}} suffers from {{tail}}", "{{head}} lives with {{tail}}"]
  negated: ["{{head}} does not suffer from {{tail}}"]

pet:
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} has a pet called {{tail}}"
    - "{{tail}} is a pet of {{head}}"
    - "{{head}} keeps {{tail}} as a pet"
  negated: ["{{tail}} is not a pet of {{head}}"]

full name:
  head: any
  tail: text
  tense: present
  forms:
    [
      "the full name of {{head}} is {{tail}}",
      "{{head}} is known in full as {{tail}}",
      "{{head}} has the full name {{tail}}",
    ]
  negated: ["the full name of {{head}} is not {{tail}}"]

origin:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} originates from {{tail}}", "{{head}} comes from {{tail}}", "{{head}} has its origins in {{tail}}"]
  negated: ["{{head}} does not originate from {{tail}}", "{{head}} does not come from {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} is from {{tail}}", "{{head}} comes from {{tail}}", "{{head}} is originally from {{tail}}"]
      negated: ["{{head}} is not from {{tail}}", "{{head}} does not come from {{tail}}"]

office:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} has an office in {{tail}}", "{{head}} keeps an office in {{tail}}"]
  negated: ["{{head}} does not have an office in {{tail}}"]
  byType:
    - head: person
      tail: [place, building]
      forms: ["{{head}} has an office in {{tail}}", "{{head}} works from an office in {{tail}}"]
      negated: ["{{head}} has no office in {{tail}}"]
    - head: person
      forms: ["{{head}} served as {{tail}}", "{{head}} held the office of {{tail}}"]
      negated: ["{{head}} did not serve as {{tail}}"]

position:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} has the position {{tail}}", "the position of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the position {{tail}}", "the position of {{head}} is not {{tail}}"]
  byType:
    - head: [employee, staff, worker]
      forms: ["{{head}} is a {{tail}}", "{{head}} works as a {{tail}}"]
      negated: ["{{head}} is not a {{tail}}"]
    - head: person
      forms: ["{{head}} holds the position of {{tail}}", "{{head}} has the position of {{tail}}"]
      negated: ["{{head}} does not hold the position of {{tail}}"]

school:
  aliases: [college]
  head: any
  tail: organisation
  tense: present
  forms: ["the school of {{head}} is {{tail}}", "{{head}} is attached to {{tail}}"]
  negated: ["the school of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} attended {{tail}}", "{{head}} went to {{tail}}", "{{head}} studied at {{tail}}"]
      negated: ["{{head}} did not attend {{tail}}"]

mission:
  head: any
  tail: any
  tense: present
  forms: ["the mission of {{head}} is {{tail}}", "the missions of {{head}} include {{tail}}"]
  negated: ["the mission of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} took part in {{tail}}", "{{head}} served on {{tail}}"]
      negated: ["{{head}} did not take part in {{tail}}"]

background:
  head: any
  tail: any
  tense: present
  forms: ["the background of {{head}} is {{tail}}", "{{head}} has the background {{tail}}"]
  negated: ["the background of {{head}} is not {{tail}}", "{{head}} does not have the background {{tail}}"]

married name:
  head: person
  tail: text
  tense: present
  forms:
    [
      "the married name of {{head}} is {{tail}}",
      "{{head}} took the name {{tail}} on marriage",
      "{{head}} has the married name {{tail}}",
    ]
  negated: ["the married name of {{head}} is not {{tail}}"]

permanent resident of:
  head: person
  tail: place
  tense: present
  forms:
    [
      "{{head}} is a permanent resident of {{tail}}",
      "{{head}} has permanent residence in {{tail}}",
      "{{head}} holds permanent residency in {{tail}}",
    ]
  negated: ["{{head}} is not a permanent resident of {{tail}}"]

significant project:
  aliases: [notable project]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} worked on the notable project {{tail}}", "the notable projects of {{head}} include {{tail}}"]
  negated: ["{{head}} did not work on the notable project {{tail}}"]

supported sports team:
  head: person
  tail: organisation
  tense: present
  forms: ["{{head}} supports {{tail}}", "{{head}} is a fan of {{tail}}"]
  negated: ["{{head}} is not a fan of {{tail}}"]

social media followers:
  aliases: [follower count, number of followers]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} followers",
      "{{head}} is followed by {{tail}} accounts",
      "{{head}} has a following of {{tail}}",
    ]
  negated: ["{{head}} does not have {{tail}} followers", "{{head}} is not followed by {{tail}} accounts"]
