# Location, countries, settlements, administration, population and physical geography.

location:
  aliases: [located in, situated in, contained in place, located in area, lies in]
  reversed: [location of, contains place]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is situated in {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]
  byType:
    - head: event
      forms: ["{{head}} took place in {{tail}}", "{{head}} happened in {{tail}}", "{{head}} occurred in {{tail}}"]
      negated: ["{{head}} did not take place in {{tail}}"]
    - head: organisation
      forms: ["{{head}} is located in {{tail}}", "{{head}} is based in {{tail}}", "{{head}} is in {{tail}}"]
      negated: ["{{head}} is not located in {{tail}}", "{{head}} is not based in {{tail}}"]
    - head: person
      forms: ["{{head}} is based in {{tail}}", "{{head}} is located in {{tail}}"]
      negated: ["{{head}} is not based in {{tail}}"]

country:
  aliases: [sovereign country, sovereign state]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["the country of {{head}} is {{tail}}", "{{tail}} is the country of {{head}}"]
  negated: ["the country of {{head}} is not {{tail}}"]
  byType:
    - head: [place, building]
      forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is situated in {{tail}}"]
      negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]
    - head: person
      forms: ["{{head}} is from {{tail}}", "{{head}} comes from {{tail}}"]
      negated: ["{{head}} is not from {{tail}}", "{{head}} does not come from {{tail}}"]
    - head: organisation
      forms: ["{{head}} is based in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is in {{tail}}"]
      negated: ["{{head}} is not based in {{tail}}", "{{head}} is not in {{tail}}"]
    - head: [work, product, vehicle]
      forms: ["{{head}} is from {{tail}}", "{{head}} comes from {{tail}}", "{{head}} originates from {{tail}}"]
      negated: ["{{head}} is not from {{tail}}", "{{head}} does not come from {{tail}}"]
    - head: event
      forms: ["{{head}} took place in {{tail}}", "{{head}} happened in {{tail}}", "{{head}} occurred in {{tail}}"]
      negated: ["{{head}} did not take place in {{tail}}"]
    - head: language
      forms: ["{{head}} is spoken in {{tail}}", "{{head}} is a language of {{tail}}"]
      negated: ["{{head}} is not spoken in {{tail}}"]

located in country:
  aliases: [in country, address country, location country]
  head: any
  tail: place
  tense: present
  single: true
  symmetric: false
  forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is situated in {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]
  byType:
    - head: event
      forms: ["{{head}} took place in {{tail}}", "{{head}} happened in {{tail}}"]
      negated: ["{{head}} did not take place in {{tail}}"]
    - head: organisation
      forms: ["{{head}} is based in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is in {{tail}}"]
      negated: ["{{head}} is not based in {{tail}}", "{{head}} is not in {{tail}}"]

located in the administrative territorial entity:
  aliases:
    [administrative territorial entity, located in administrative entity, in administrative unit, administrative parent]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} is located in {{tail}}",
      "{{head}} lies in {{tail}}",
      "{{head}} is situated in {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]

contains administrative territorial entity:
  aliases: [administrative divisions, contains administrative division]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} includes {{tail}}",
      "{{head}} contains {{tail}}",
      "{{tail}} is a subdivision of {{head}}",
      "{{tail}} is an administrative division of {{head}}",
    ]
  negated: ["{{head}} does not include {{tail}}", "{{tail}} is not a subdivision of {{head}}"]

located in present-day administrative territorial entity:
  aliases: [today part of]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} lies in present-day {{tail}}",
      "{{head}} is in modern-day {{tail}}",
      "{{head}} is located in what is now {{tail}}",
      "{{head}} falls within the present borders of {{tail}}",
    ]
  negated: ["{{head}} does not lie in present-day {{tail}}", "{{head}} is not in modern-day {{tail}}"]

contains settlement:
  aliases: [frazioni]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} includes the settlement of {{tail}}",
      "{{head}} contains the settlement of {{tail}}",
      "{{tail}} is a settlement in {{head}}",
      "the settlement of {{tail}} lies within {{head}}",
      "{{head}} takes in the settlement of {{tail}}",
    ]
  negated: ["{{tail}} is not a settlement in {{head}}", "{{head}} does not include the settlement of {{tail}}"]

continent:
  aliases: [located in continent]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is in {{tail}}", "{{head}} lies in {{tail}}", "{{head}} is located in {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} does not lie in {{tail}}"]

city:
  aliases: [town, address locality, locality, located in city, in city, location city]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is situated in {{tail}}"]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]
  byType:
    - head: event
      forms: ["{{head}} took place in {{tail}}", "{{head}} happened in {{tail}}"]
      negated: ["{{head}} did not take place in {{tail}}"]
    - head: organisation
      forms: ["{{head}} is based in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} is in {{tail}}"]
      negated: ["{{head}} is not based in {{tail}}", "{{head}} is not in {{tail}}"]
    - head: person
      forms: ["{{head}} is based in {{tail}}", "{{head}} is located in {{tail}}"]
      negated: ["{{head}} is not based in {{tail}}"]
    - head: [place, building]
      forms:
        - "{{head}} is in {{tail}}"
        - "{{head}} is located in the city of {{tail}}"
        - "{{head}} is situated in the city of {{tail}}"
      negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in the city of {{tail}}"]

federal state:
  aliases: [located in state, us state]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the state of {{tail}}",
      "{{head}} is located in the state of {{tail}}",
      "{{head}} lies in the state of {{tail}}",
      "{{head}} is situated in the state of {{tail}}",
    ]
  negated: ["{{head}} is not in the state of {{tail}}", "{{head}} does not lie in the state of {{tail}}"]

province:
  aliases: [located in province]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the province of {{tail}}",
      "{{head}} is located in the province of {{tail}}",
      "{{head}} lies in the province of {{tail}}",
      "{{head}} is situated in the province of {{tail}}",
    ]
  negated: ["{{head}} is not in the province of {{tail}}", "{{head}} does not lie in the province of {{tail}}"]

address region:
  aliases: [located in region, in region, administrative region]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} is located in {{tail}}",
      "{{head}} lies in {{tail}}",
      "{{head}} is situated in {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]

county:
  aliases: [ceremonial county, shire county, located in county]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} is located in {{tail}}",
      "{{head}} lies in {{tail}}",
      "{{head}} is situated in {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not located in {{tail}}"]

historic county:
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the historic county of {{tail}}",
      "{{head}} lies in the historic county of {{tail}}",
      "{{head}} falls within the historic boundaries of {{tail}}",
    ]
  negated:
    [
      "{{head}} is not in the historic county of {{tail}}",
      "{{head}} does not lie within the historic county of {{tail}}",
    ]

historical region:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the historical region of {{tail}}",
      "{{head}} lies in the historical region of {{tail}}",
      "{{head}} is part of the historical region of {{tail}}",
    ]
  negated:
    [
      "{{head}} is not in the historical region of {{tail}}",
      "{{head}} does not lie in the historical region of {{tail}}",
    ]

administrative district:
  aliases: [located in district, shire district]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the district of {{tail}}",
      "{{head}} is located in the district of {{tail}}",
      "{{head}} lies in the district of {{tail}}",
      "{{head}} is part of the district of {{tail}}",
    ]
  negated: ["{{head}} is not in the district of {{tail}}", "{{head}} does not lie in the district of {{tail}}"]

municipality:
  aliases: [commune]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the municipality of {{tail}}",
      "{{head}} is located in the municipality of {{tail}}",
      "{{head}} is part of the municipality of {{tail}}",
      "{{head}} lies in the municipality of {{tail}}",
      "{{head}} belongs to the municipality of {{tail}}",
    ]
  negated:
    ["{{head}} is not in the municipality of {{tail}}", "{{head}} does not belong to the municipality of {{tail}}"]

borough:
  aliases: [metropolitan borough]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the borough of {{tail}}",
      "{{head}} is located in the borough of {{tail}}",
      "{{head}} lies in the borough of {{tail}}",
      "{{head}} is part of the borough of {{tail}}",
    ]
  negated: ["{{head}} is not in the borough of {{tail}}", "{{head}} does not lie in the borough of {{tail}}"]

canton:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the canton of {{tail}}",
      "{{head}} is located in the canton of {{tail}}",
      "{{head}} is part of the canton of {{tail}}",
      "{{head}} lies in the canton of {{tail}}",
      "{{head}} belongs to the canton of {{tail}}",
    ]
  negated: ["{{head}} is not in the canton of {{tail}}", "{{head}} does not belong to the canton of {{tail}}"]

arrondissement:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the arrondissement of {{tail}}",
      "{{head}} is part of the arrondissement of {{tail}}",
      "{{head}} lies in the arrondissement of {{tail}}",
      "{{head}} belongs to the arrondissement of {{tail}}",
    ]
  negated:
    ["{{head}} is not in the arrondissement of {{tail}}", "{{head}} does not belong to the arrondissement of {{tail}}"]

civil parish:
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the civil parish of {{tail}}",
      "{{head}} lies in the civil parish of {{tail}}",
      "{{head}} is located in the civil parish of {{tail}}",
    ]
  negated: ["{{head}} is not in the civil parish of {{tail}}", "{{head}} does not lie in the civil parish of {{tail}}"]

council area:
  aliases: [unitary authority, principal area, local government area]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the local government area of {{tail}}",
      "{{head}} falls within the local government area of {{tail}}",
      "{{head}} belongs to the local government area of {{tail}}",
    ]
  negated:
    [
      "{{head}} is not in the local government area of {{tail}}",
      "{{head}} does not fall within the local government area of {{tail}}",
    ]

located in protected area:
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} is located in {{tail}}",
      "{{head}} lies within {{tail}}",
      "{{head}} is inside {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} does not lie within {{tail}}"]

located in/on physical feature:
  aliases: [located on terrain feature, located in or on physical feature]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is located in or on {{tail}}", "{{head}} lies in or on {{tail}}"]
  negated: ["{{head}} is not located in or on {{tail}}", "{{head}} does not lie in or on {{tail}}"]

located in or next to body of water:
  aliases: [located next to body of water]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in or beside {{tail}}",
      "{{head}} lies in or next to {{tail}}",
      "{{head}} is situated in or by {{tail}}",
    ]
  negated: ["{{head}} is not in or beside {{tail}}", "{{head}} does not lie in or next to {{tail}}"]

located on street:
  aliases: [street]
  head: building
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is on {{tail}}", "{{head}} is located on {{tail}}", "{{head}} stands on {{tail}}"]
  negated: ["{{head}} is not on {{tail}}", "{{head}} is not located on {{tail}}"]

street address:
  aliases: [postal address, located at street address]
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} is located at {{tail}}", "the address of {{head}} is {{tail}}", "{{head}} is at {{tail}}"]
  negated: ["the address of {{head}} is not {{tail}}", "{{head}} is not located at {{tail}}"]

coordinate location:
  aliases: [coordinates, geo, geo coordinates, geographic coordinates]
  head: any
  tail: text
  tense: present
  single: true
  forms: ["the coordinates of {{head}} are {{tail}}", "{{head}} is located at {{tail}}", "{{head}} lies at {{tail}}"]
  negated: ["the coordinates of {{head}} are not {{tail}}", "{{head}} is not located at {{tail}}"]

coordinates of geographic center:
  head: place
  tail: text
  tense: present
  single: true
  forms:
    [
      "the geographic centre of {{head}} is {{tail}}",
      "{{head}} is centred on {{tail}}",
      "the geographic midpoint of {{head}} lies at {{tail}}",
    ]
  negated: ["the geographic centre of {{head}} is not {{tail}}", "{{head}} is not centred on {{tail}}"]

latitude:
  aliases: [lat]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} lies at latitude {{tail}}"
    - "{{head}} has a latitude of {{tail}}"
    - "the latitude of {{head}} is {{tail}}"
  negated: ["the latitude of {{head}} is not {{tail}}", "{{head}} does not lie at latitude {{tail}}"]

longitude:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} lies at longitude {{tail}}"
    - "{{head}} has a longitude of {{tail}}"
    - "the longitude of {{head}} is {{tail}}"
  negated: ["the longitude of {{head}} is not {{tail}}", "{{head}} does not lie at longitude {{tail}}"]

postal code:
  aliases: [postcode, zip code, zip]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the postal code {{tail}}",
      "{{head}} has the postcode {{tail}}",
      "{{head}} uses the postal code {{tail}}",
    ]
  negated: ["{{head}} does not have the postal code {{tail}}", "{{head}} does not use the postal code {{tail}}"]

area code:
  aliases: [local dialing code, dialling code, dialing code, local phone prefix, phone prefix]
  head: place
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the area code {{tail}}",
      "{{head}} has the dialling code {{tail}}",
      "{{head}} uses the area code {{tail}}",
    ]
  negated: ["{{head}} does not have the area code {{tail}}", "{{head}} does not use the dialling code {{tail}}"]

country calling code:
  aliases: [calling code, international phone prefix]
  head: place
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the calling code {{tail}}",
      "{{head}} has the international dialling code {{tail}}",
      "{{head}} uses the country code {{tail}}",
    ]
  negated:
    [
      "{{head}} does not have the calling code {{tail}}",
      "{{head}} does not use the international dialling code {{tail}}",
    ]

time zone:
  aliases: [located in time zone]
  head: any
  tail: concept
  tense: present
  forms: ["{{head}} is in the time zone {{tail}}", "{{head}} uses the time zone {{tail}}", "{{head}} observes {{tail}}"]
  negated: ["{{head}} is not in the time zone {{tail}}", "{{head}} does not observe {{tail}}"]

utc offset:
  aliases: [utc timezone offset]
  head: place
  tail: text
  tense: present
  forms: ["{{head}} has a UTC offset of {{tail}}", "{{head}} is offset from UTC by {{tail}}"]
  negated: ["{{head}} does not have a UTC offset of {{tail}}", "{{head}} is not offset from UTC by {{tail}}"]

capital:
  aliases: [capital city]
  reversed: [capital of]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    - "the capital of {{head}} is {{tail}}"
    - "the capital city of {{head}} is {{tail}}"
    - "{{tail}} is the capital of {{head}}"
  negated: ["the capital of {{head}} is not {{tail}}", "{{tail}} is not the capital of {{head}}"]

county seat:
  reversed: [county seat of]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the county seat of {{head}} is {{tail}}",
      "{{tail}} is the county seat of {{head}}",
      "{{head}} has its county seat at {{tail}}",
    ]
  negated: ["the county seat of {{head}} is not {{tail}}", "{{tail}} is not the county seat of {{head}}"]

administrative centre:
  aliases: [administrative center, administrative head city, seat of government, admin center]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the administrative centre of {{head}} is {{tail}}",
      "{{tail}} is the administrative centre of {{head}}",
      "{{head}} is administered from {{tail}}",
      "the administrative seat of {{head}} is {{tail}}",
      "{{head}} has its administrative seat in {{tail}}",
    ]
  negated: ["the administrative centre of {{head}} is not {{tail}}", "{{head}} is not administered from {{tail}}"]

largest city:
  aliases: [biggest city]
  reversed: [largest city of]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the largest city in {{head}} is {{tail}}",
      "the largest city of {{head}} is {{tail}}",
      "the biggest city in {{head}} is {{tail}}",
      "{{tail}} is the largest city in {{head}}",
    ]
  negated: ["the largest city in {{head}} is not {{tail}}", "{{tail}} is not the biggest city in {{head}}"]

largest settlement:
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the largest settlement in {{head}} is {{tail}}",
      "the largest settlement of {{head}} is {{tail}}",
      "the biggest settlement in {{head}} is {{tail}}",
      "{{tail}} is the largest settlement in {{head}}",
    ]
  negated: ["the largest settlement in {{head}} is not {{tail}}", "{{tail}} is not the biggest settlement in {{head}}"]

nearest city:
  head: any
  tail: place
  tense: present
  single: true
  forms:
    [
      "the nearest city to {{head}} is {{tail}}",
      "the closest city to {{head}} is {{tail}}",
      "{{tail}} is the nearest city to {{head}}",
      "{{tail}} is the closest city to {{head}}",
    ]
  negated: ["{{tail}} is not the nearest city to {{head}}", "the closest city to {{head}} is not {{tail}}"]

near:
  aliases: [close to, nearby, located near]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is near {{tail}}",
      "{{head}} is close to {{tail}}",
      "{{head}} lies near {{tail}}",
      "{{head}} is not far from {{tail}}",
    ]
  negated: ["{{head}} is not near {{tail}}", "{{head}} is not close to {{tail}}"]

shares border with:
  aliases:
    [
      borders,
      borders on,
      bordering,
      shares a land border with,
      neighboring municipality,
      neighbouring municipalities,
      neighboring country,
      neighbour region,
      adjacent settlement,
      geo touches,
    ]
  head: place
  tail: place
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} borders {{tail}}",
      "{{head}} shares a border with {{tail}}",
      "{{head}} is bordered by {{tail}}",
      "{{head}} adjoins {{tail}}",
    ]
  negated: ["{{head}} does not border {{tail}}", "{{head}} does not share a border with {{tail}}"]

territory overlaps:
  aliases: [geo overlaps]
  head: place
  tail: place
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} overlaps {{tail}}",
      "{{head}} overlaps with {{tail}}",
      "{{head}} shares territory with {{tail}}",
      "{{head}} and {{tail}} have territory in common",
    ]
  negated: ["{{head}} does not overlap {{tail}}", "{{head}} does not share territory with {{tail}}"]

coextensive with:
  aliases: [geo equals]
  head: place
  tail: place
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} covers the same area as {{tail}}",
      "{{head}} is coextensive with {{tail}}",
      "{{head}} has the same boundaries as {{tail}}",
      "{{head}} is coterminous with {{tail}}",
      "{{head}} and {{tail}} occupy the same territory",
    ]
  negated: ["{{head}} is not coextensive with {{tail}}", "{{head}} does not cover the same area as {{tail}}"]

enclave within:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is an enclave within {{tail}}",
      "{{head}} forms an enclave within {{tail}}",
      "{{head}} is an enclave in {{tail}}",
    ]
  negated: ["{{head}} is not an enclave within {{tail}}", "{{head}} does not form an enclave within {{tail}}"]

exclave of:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is an exclave of {{tail}}", "{{head}} forms an exclave of {{tail}}"]
  negated: ["{{head}} is not an exclave of {{tail}}", "{{head}} does not form an exclave of {{tail}}"]

territory claimed by:
  head: place
  tail: place
  tense: present
  forms:
    [
      "{{head}} is claimed by {{tail}}",
      "{{tail}} claims {{head}}",
      "{{tail}} lays claim to {{head}}",
      "{{head}} is subject to a territorial claim by {{tail}}",
    ]
  negated: ["{{head}} is not claimed by {{tail}}", "{{tail}} does not lay claim to {{head}}"]

twinned administrative body:
  aliases: [twin town, twin city, sister city, twinned with, twin towns, sister cities]
  head: place
  tail: place
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is twinned with {{tail}}",
      "{{head}} has a twinning agreement with {{tail}}",
      "{{head}} and {{tail}} are twinned",
    ]
  negated: ["{{head}} is not twinned with {{tail}}"]

population:
  aliases: [population total, total population, inhabitants, number of inhabitants]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a population of {{tail}}"
    - "{{head}} has {{tail}} inhabitants"
    - "the population of {{head}} is {{tail}}"
    - "{{head}} is home to {{tail}} people"
  negated: ["the population of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} inhabitants"]

population density:
  aliases: [density of population]
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a population density of {{tail}}", "the population density of {{head}} is {{tail}}"]
  negated:
    ["the population density of {{head}} is not {{tail}}", "{{head}} does not have a population density of {{tail}}"]

population as of:
  aliases: [population year, population date]
  head: place
  tail: date
  tense: present
  single: true
  forms:
    [
      "the population figure for {{head}} dates from {{tail}}",
      "the population of {{head}} is given as of {{tail}}",
      "{{head}} has a population figure dating from {{tail}}",
    ]
  negated: ["the population figure for {{head}} does not date from {{tail}}"]

urban population:
  aliases: [population urban]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an urban population of {{tail}}",
      "the urban population of {{head}} is {{tail}}",
      "{{head}} has {{tail}} urban residents",
    ]
  negated:
    ["the urban population of {{head}} is not {{tail}}", "{{head}} does not have an urban population of {{tail}}"]

rural population:
  aliases: [population rural]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a rural population of {{tail}}",
      "the rural population of {{head}} is {{tail}}",
      "{{head}} has {{tail}} rural residents",
      "{{tail}} people live in the rural parts of {{head}}",
    ]
  negated: ["the rural population of {{head}} is not {{tail}}", "{{head}} does not have a rural population of {{tail}}"]

population metro:
  aliases: [metro population, metropolitan population]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a metropolitan population of {{tail}}",
      "the metropolitan population of {{head}} is {{tail}}",
      "the metropolitan area of {{head}} has {{tail}} inhabitants",
      "{{tail}} people live in the metropolitan area of {{head}}",
      "{{head}} has {{tail}} residents in its metro area",
    ]
  negated:
    [
      "the metropolitan population of {{head}} is not {{tail}}",
      "{{head}} does not have a metropolitan population of {{tail}}",
    ]

male population:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a male population of {{tail}}",
      "the male population of {{head}} is {{tail}}",
      "{{head}} has {{tail}} male inhabitants",
      "{{head}} is home to {{tail}} male residents",
    ]
  negated: ["the male population of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} male inhabitants"]

female population:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a female population of {{tail}}",
      "the female population of {{head}} is {{tail}}",
      "{{head}} has {{tail}} female inhabitants",
      "{{head}} is home to {{tail}} female residents",
    ]
  negated: ["the female population of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} female inhabitants"]

literate population:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} literate inhabitants",
      "the literate population of {{head}} is {{tail}}",
      "{{tail}} people in {{head}} can read and write",
      "{{head}} has {{tail}} residents who can read and write",
    ]
  negated:
    ["the literate population of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} literate inhabitants"]

illiterate population:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} illiterate inhabitants",
      "the illiterate population of {{head}} is {{tail}}",
      "{{tail}} people in {{head}} cannot read or write",
      "{{head}} has {{tail}} residents who cannot read or write",
    ]
  negated:
    ["the illiterate population of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} illiterate inhabitants"]

literacy rate:
  aliases: [percentage literate]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a literacy rate of {{tail}}",
      "the literacy rate of {{head}} is {{tail}}",
      "literacy in {{head}} stands at {{tail}}",
    ]
  negated: ["the literacy rate of {{head}} is not {{tail}}", "{{head}} does not have a literacy rate of {{tail}}"]

number of households:
  aliases: [households]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} households",
      "there are {{tail}} households in {{head}}",
      "the number of households in {{head}} is {{tail}}",
      "{{head}} is home to {{tail}} households",
    ]
  negated: ["{{head}} does not have {{tail}} households", "the number of households in {{head}} is not {{tail}}"]

number of houses:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} houses",
      "there are {{tail}} houses in {{head}}",
      "the number of houses in {{head}} is {{tail}}",
      "{{head}} contains {{tail}} houses",
    ]
  negated: ["{{head}} does not have {{tail}} houses", "the number of houses in {{head}} is not {{tail}}"]

demonym:
  aliases: [population demonym, people name]
  head: place
  tail: text
  tense: present
  forms:
    - "people from {{head}} are called {{tail}}"
    - "the demonym of {{head}} is {{tail}}"
    - "the inhabitants of {{head}} are known as {{tail}}"
  negated: ["people from {{head}} are not called {{tail}}", "{{tail}} is not a demonym for {{head}}"]

ethnic groups:
  head: place
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is home to {{tail}}",
      "the ethnic groups of {{head}} include {{tail}}",
      "{{tail}} is an ethnic group in {{head}}",
    ]
  negated: ["{{head}} is not home to {{tail}}", "{{tail}} is not an ethnic group in {{head}}"]

life expectancy:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a life expectancy of {{tail}}",
      "life expectancy in {{head}} is {{tail}}",
      "the life expectancy of {{head}} is {{tail}}",
    ]
  negated: ["the life expectancy of {{head}} is not {{tail}}", "{{head}} does not have a life expectancy of {{tail}}"]

total fertility rate:
  aliases: [fertility rate]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a fertility rate of {{tail}}",
      "the fertility rate of {{head}} is {{tail}}",
      "{{head}} has a total fertility rate of {{tail}}",
    ]
  negated: ["the fertility rate of {{head}} is not {{tail}}", "{{head}} does not have a fertility rate of {{tail}}"]

unemployment rate:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an unemployment rate of {{tail}}",
      "the unemployment rate of {{head}} is {{tail}}",
      "unemployment in {{head}} stands at {{tail}}",
      "the jobless rate in {{head}} is {{tail}}",
      "{{head}} has a jobless rate of {{tail}}",
    ]
  negated:
    ["the unemployment rate of {{head}} is not {{tail}}", "{{head}} does not have an unemployment rate of {{tail}}"]

poverty incidence:
  aliases: [poverty rate]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a poverty rate of {{tail}}",
      "the poverty rate of {{head}} is {{tail}}",
      "the incidence of poverty in {{head}} is {{tail}}",
      "{{head}} has a poverty incidence of {{tail}}",
    ]
  negated: ["the poverty rate of {{head}} is not {{tail}}", "{{head}} does not have a poverty rate of {{tail}}"]

inflation rate:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an inflation rate of {{tail}}",
      "the inflation rate of {{head}} is {{tail}}",
      "inflation in {{head}} stands at {{tail}}",
    ]
  negated: ["the inflation rate of {{head}} is not {{tail}}", "{{head}} does not have an inflation rate of {{tail}}"]

human development index:
  aliases: [hdi]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a Human Development Index of {{tail}}",
      "the Human Development Index of {{head}} is {{tail}}",
      "{{head}} scores {{tail}} on the Human Development Index",
      "{{head}} has an HDI of {{tail}}",
    ]
  negated:
    [
      "the Human Development Index of {{head}} is not {{tail}}",
      "{{head}} does not have a Human Development Index of {{tail}}",
    ]

gini coefficient:
  aliases: [gini]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a Gini coefficient of {{tail}}",
      "the Gini coefficient of {{head}} is {{tail}}",
      "{{head}} has a Gini index of {{tail}}",
    ]
  negated: ["the Gini coefficient of {{head}} is not {{tail}}", "{{head}} does not have a Gini coefficient of {{tail}}"]

gross domestic product:
  aliases: [gdp]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a GDP of {{tail}}"
    - "{{head}} has a gross domestic product of {{tail}}"
    - "the GDP of {{head}} is {{tail}}"
  negated: ["the GDP of {{head}} is not {{tail}}", "{{head}} does not have a GDP of {{tail}}"]

nominal gdp:
  aliases: [gdp nominal]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a nominal GDP of {{tail}}",
      "the nominal GDP of {{head}} is {{tail}}",
      "{{head}} has a GDP of {{tail}} at current prices",
      "{{head}} has a nominal gross domestic product of {{tail}}",
    ]
  negated: ["the nominal GDP of {{head}} is not {{tail}}", "{{head}} does not have a nominal GDP of {{tail}}"]

gdp per capita:
  aliases: [nominal gdp per capita, gross domestic product nominal per capita]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a GDP per capita of {{tail}}",
      "the GDP per capita of {{head}} is {{tail}}",
      "GDP per head in {{head}} is {{tail}}",
      "{{head}} has a GDP of {{tail}} per person",
    ]
  negated: ["the GDP per capita of {{head}} is not {{tail}}", "{{head}} does not have a GDP per capita of {{tail}}"]

gdp (ppp):
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a GDP of {{tail}} at purchasing power parity",
      "the GDP of {{head}} at purchasing power parity is {{tail}}",
      "{{head}} has a PPP-adjusted GDP of {{tail}}",
    ]
  negated:
    [
      "{{head}} does not have a GDP of {{tail}} at purchasing power parity",
      "the GDP of {{head}} is not {{tail}} at purchasing power parity",
    ]

per capita income:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a per capita income of {{tail}}",
      "the per capita income of {{head}} is {{tail}}",
      "income per head in {{head}} is {{tail}}",
      "{{head}} has an income of {{tail}} per person",
    ]
  negated:
    ["the per capita income of {{head}} is not {{tail}}", "{{head}} does not have a per capita income of {{tail}}"]

official language:
  aliases: [official languages]
  reversed: [official language of]
  head: place
  tail: language
  tense: present
  forms:
    - "{{tail}} is an official language of {{head}}"
    - "the official languages of {{head}} include {{tail}}"
    - "{{head}} has {{tail}} as an official language"
  negated: ["{{tail}} is not an official language of {{head}}", "{{tail}} does not have official status in {{head}}"]

regional language:
  aliases: [regional languages]
  head: place
  tail: language
  tense: present
  forms:
    [
      "{{tail}} is a regional language of {{head}}",
      "the regional languages of {{head}} include {{tail}}",
      "{{tail}} is spoken as a regional language in {{head}}",
    ]
  negated:
    ["{{tail}} is not a regional language of {{head}}", "the regional languages of {{head}} do not include {{tail}}"]

anthem:
  aliases: [national anthem]
  head: place
  tail: work
  tense: present
  single: true
  forms:
    ["the anthem of {{head}} is {{tail}}", "{{tail}} is the anthem of {{head}}", "{{head}} uses {{tail}} as its anthem"]
  negated: ["the anthem of {{head}} is not {{tail}}", "{{tail}} is not the anthem of {{head}}"]

mayor:
  reversed: [mayor of]
  head: place
  tail: person
  tense: present
  single: true
  symmetric: false
  forms:
    ["the mayor of {{head}} is {{tail}}", "{{tail}} is the mayor of {{head}}", "{{tail}} serves as mayor of {{head}}"]
  negated: ["the mayor of {{head}} is not {{tail}}", "{{tail}} is not the mayor of {{head}}"]

patron saint:
  head: any
  tail: person
  tense: always
  forms: ["{{tail}} is a patron saint of {{head}}", "the patron saints of {{head}} include {{tail}}"]
  negated: ["{{tail}} is not a patron saint of {{head}}", "the patron saints of {{head}} do not include {{tail}}"]

driving side:
  aliases: [drives on]
  head: place
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} drives on the {{tail}}",
      "traffic in {{head}} drives on the {{tail}}",
      "vehicles in {{head}} keep to the {{tail}}",
      "people drive on the {{tail}} in {{head}}",
    ]
  negated: ["{{head}} does not drive on the {{tail}}", "traffic in {{head}} does not drive on the {{tail}}"]

time of earliest written record:
  aliases: [first mention, first mentioned]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was first mentioned on {{tail}}",
      "{{head}} was first documented on {{tail}}",
      "{{head}} was first recorded in writing on {{tail}}",
      "{{head}} first appeared in written records on {{tail}}",
    ]
  negated:
    ["{{head}} was not first mentioned on {{tail}}", "{{head}} did not first appear in written records on {{tail}}"]

area total:
  aliases: [total area, whole area]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a total area of {{tail}}",
      "{{head}} covers an area of {{tail}}",
      "the total area of {{head}} is {{tail}}",
      "{{head}} covers {{tail}}",
    ]
  negated: ["the total area of {{head}} is not {{tail}}", "{{head}} does not cover an area of {{tail}}"]

area:
  head: any
  tail: any
  tense: present
  forms: ["the area of {{head}} is {{tail}}", "{{tail}} is the area of {{head}}"]
  negated: ["the area of {{head}} is not {{tail}}"]
  byType:
    - tail: number
      forms:
        - "{{head}} has an area of {{tail}}"
        - "{{head}} covers an area of {{tail}}"
        - "the area of {{head}} is {{tail}}"
      negated: ["{{head}} does not have an area of {{tail}}", "the area of {{head}} is not {{tail}}"]

area land:
  aliases: [land area, area of land]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a land area of {{tail}}",
      "the land area of {{head}} is {{tail}}",
      "{{head}} has {{tail}} of land",
      "{{head}} covers a land area of {{tail}}",
    ]
  negated: ["the land area of {{head}} is not {{tail}}", "{{head}} does not have a land area of {{tail}}"]

area water:
  aliases: [water area, area of water]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a water area of {{tail}}",
      "the water area of {{head}} is {{tail}}",
      "water covers {{tail}} of {{head}}",
    ]
  negated: ["the water area of {{head}} is not {{tail}}", "{{head}} does not have a water area of {{tail}}"]

water as percent of area:
  aliases: [percentage of area water, water percentage]
  head: place
  tail: number
  tense: present
  single: true
  forms: ["the percentage of {{head}} covered by water is {{tail}}", "the water percentage of {{head}} is {{tail}}"]
  negated: ["the percentage of {{head}} covered by water is not {{tail}}"]

area metro:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a metropolitan area of {{tail}}",
      "the metropolitan area of {{head}} covers {{tail}}",
      "the metro area of {{head}} extends over {{tail}}",
      "{{head}} has a metro area covering {{tail}}",
    ]
  negated:
    [
      "the metropolitan area of {{head}} does not cover {{tail}}",
      "{{head}} does not have a metropolitan area of {{tail}}",
    ]

perimeter:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a perimeter of {{tail}}",
      "the perimeter of {{head}} is {{tail}}",
      "{{head}} measures {{tail}} around its edge",
    ]
  negated: ["the perimeter of {{head}} is not {{tail}}", "{{head}} does not have a perimeter of {{tail}}"]

elevation above sea level:
  aliases: [elevation, height above sea level]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has an elevation of {{tail}}"
    - "{{head}} is at an elevation of {{tail}}"
    - "the elevation of {{head}} is {{tail}}"
  negated: ["{{head}} is not at an elevation of {{tail}}", "the elevation of {{head}} is not {{tail}}"]

altitude:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} is at an altitude of {{tail}}",
      "the altitude of {{head}} is {{tail}}",
      "{{head}} has an altitude of {{tail}}",
    ]
  negated: ["the altitude of {{head}} is not {{tail}}", "{{head}} is not at an altitude of {{tail}}"]

maximum elevation:
  aliases: [highest elevation, elevation max, highest altitude]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a maximum elevation of {{tail}}",
      "the maximum elevation of {{head}} is {{tail}}",
      "{{head}} rises to {{tail}} at its highest",
      "the highest elevation of {{head}} is {{tail}}",
    ]
  negated:
    ["the maximum elevation of {{head}} is not {{tail}}", "{{head}} does not have a maximum elevation of {{tail}}"]

minimum elevation:
  aliases: [lowest elevation, elevation min, lowest altitude]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a minimum elevation of {{tail}}",
      "the minimum elevation of {{head}} is {{tail}}",
      "the lowest elevation of {{head}} is {{tail}}",
    ]
  negated:
    ["the minimum elevation of {{head}} is not {{tail}}", "{{head}} does not have a minimum elevation of {{tail}}"]

highest point:
  aliases: [highest place]
  reversed: [highest point of]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the highest point of {{head}} is {{tail}}",
      "{{tail}} is the highest point in {{head}}",
      "{{head}} reaches its highest point at {{tail}}",
    ]
  negated: ["the highest point of {{head}} is not {{tail}}", "{{tail}} is not the highest point in {{head}}"]

lowest point:
  aliases: [lowest place]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "the lowest point of {{head}} is {{tail}}",
      "{{tail}} is the lowest point in {{head}}",
      "{{head}} reaches its lowest elevation at {{tail}}",
    ]
  negated: ["the lowest point of {{head}} is not {{tail}}", "{{tail}} is not the lowest point in {{head}}"]

climate:
  aliases: [köppen climate classification, climate type]
  head: place
  tail: concept
  tense: present
  forms:
    [
      "the climate of {{head}} is {{tail}}",
      "the climate of {{head}} is classed as {{tail}}",
      "{{head}} has a climate classified as {{tail}}",
    ]
  negated: ["the climate of {{head}} is not {{tail}}"]

mountain range:
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} is part of {{tail}}",
      "{{head}} lies in {{tail}}",
      "{{head}} is located in {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not part of {{tail}}"]

parent peak:
  aliases: [parent mountain peak]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms: ["the parent peak of {{head}} is {{tail}}", "{{tail}} is the parent peak of {{head}}"]
  negated: ["the parent peak of {{head}} is not {{tail}}", "{{tail}} is not the parent peak of {{head}}"]

topographic prominence:
  aliases: [prominence]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a prominence of {{tail}}",
      "the prominence of {{head}} is {{tail}}",
      "the topographic prominence of {{head}} is {{tail}}",
      "{{head}} has a topographic prominence of {{tail}}",
    ]
  negated: ["the prominence of {{head}} is not {{tail}}", "{{head}} does not have a prominence of {{tail}}"]

topographic isolation:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a topographic isolation of {{tail}}",
      "the topographic isolation of {{head}} is {{tail}}",
      "{{head}} is {{tail}} from the nearest higher ground",
    ]
  negated:
    [
      "the topographic isolation of {{head}} is not {{tail}}",
      "{{head}} does not have a topographic isolation of {{tail}}",
    ]

first ascent year:
  aliases: [first ascent date]
  head: place
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was first climbed on {{tail}}",
      "the first ascent of {{head}} was made on {{tail}}",
      "{{head}} was scaled for the first time on {{tail}}",
    ]
  negated: ["{{head}} was not first climbed on {{tail}}", "the first ascent of {{head}} was not made on {{tail}}"]

first ascent person:
  aliases: [first climbed by]
  head: place
  tail: person
  tense: past
  forms:
    [
      "{{head}} was first climbed by {{tail}}",
      "{{tail}} made the first ascent of {{head}}",
      "{{head}} was first scaled by {{tail}}",
    ]
  negated: ["{{head}} was not first climbed by {{tail}}", "{{tail}} did not make the first ascent of {{head}}"]

last eruption:
  head: place
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} last erupted on {{tail}}",
      "the most recent eruption of {{head}} was on {{tail}}",
      "the last eruption of {{head}} was on {{tail}}",
      "{{head}} had its most recent eruption on {{tail}}",
    ]
  negated: ["{{head}} did not last erupt on {{tail}}", "the most recent eruption of {{head}} was not on {{tail}}"]

archipelago:
  aliases: [island group]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is part of {{tail}}",
      "{{head}} is in {{tail}}",
      "{{head}} belongs to {{tail}}",
      "{{head}} lies in {{tail}}",
    ]
  negated: ["{{head}} is not part of {{tail}}", "{{head}} is not in {{tail}}"]

located on island:
  aliases: [island]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is on {{tail}}",
      "{{head}} is located on {{tail}}",
      "{{head}} is on the island of {{tail}}",
      "{{head}} lies on {{tail}}",
    ]
  negated: ["{{head}} is not on {{tail}}", "{{head}} is not located on {{tail}}"]

mouth of the watercourse:
  aliases: [river mouth, flows into, empties into, discharges into]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} flows into {{tail}}",
      "{{head}} empties into {{tail}}",
      "{{head}} drains into {{tail}}",
      "{{head}} discharges into {{tail}}",
    ]
  negated: ["{{head}} does not flow into {{tail}}", "{{head}} does not empty into {{tail}}"]

origin of the watercourse:
  aliases: [river source, rises in]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} rises in {{tail}}",
      "{{head}} has its source in {{tail}}",
      "{{head}} originates in {{tail}}",
      "the headwaters of {{head}} are in {{tail}}",
    ]
  negated: ["{{head}} does not rise in {{tail}}", "{{head}} does not have its source in {{tail}}"]

tributary:
  aliases: [tributaries]
  reversed: [tributary of]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a tributary of {{head}}",
      "the tributaries of {{head}} include {{tail}}",
      "{{head}} is fed by the tributary {{tail}}",
      "{{head}} receives the tributary {{tail}}",
    ]
  negated: ["{{tail}} is not a tributary of {{head}}", "the tributaries of {{head}} do not include {{tail}}"]

left tributary:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a left tributary of {{head}}",
      "{{head}} is joined from the left by {{tail}}",
      "{{tail}} joins {{head}} from the left",
      "{{tail}} flows into {{head}} on the left bank",
      "{{head}} receives the left-bank tributary {{tail}}",
    ]
  negated: ["{{tail}} is not a left tributary of {{head}}", "{{tail}} does not join {{head}} from the left"]

right tributary:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a right tributary of {{head}}",
      "{{head}} is joined from the right by {{tail}}",
      "{{tail}} joins {{head}} from the right",
      "{{tail}} flows into {{head}} on the right bank",
      "{{head}} receives the right-bank tributary {{tail}}",
    ]
  negated: ["{{tail}} is not a right tributary of {{head}}", "{{tail}} does not join {{head}} from the right"]

flows through:
  head: place
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} flows through {{tail}}", "{{head}} runs through {{tail}}", "{{head}} passes through {{tail}}"]
  negated: ["{{head}} does not flow through {{tail}}", "{{head}} does not run through {{tail}}"]

inflows:
  aliases: [inflow, lake inflows]
  head: place
  tail: place
  tense: present
  forms:
    [
      "{{head}} is fed by {{tail}}",
      "{{tail}} flows into {{head}}",
      "{{tail}} feeds {{head}}",
      "{{head}} receives water from {{tail}}",
    ]
  negated: ["{{head}} is not fed by {{tail}}", "{{tail}} does not flow into {{head}}"]

lake outflow:
  aliases: [outflow, outflows]
  head: place
  tail: place
  tense: present
  forms:
    [
      "{{head}} is drained by {{tail}}",
      "{{tail}} flows out of {{head}}",
      "{{tail}} drains {{head}}",
      "{{tail}} is an outlet of {{head}}",
    ]
  negated: ["{{head}} is not drained by {{tail}}", "{{tail}} does not flow out of {{head}}"]

lakes on river:
  aliases: [lake on watercourse]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms: ["{{tail}} is a lake on {{head}}", "the lakes on {{head}} include {{tail}}"]
  negated: ["{{tail}} is not a lake on {{head}}", "the lakes on {{head}} do not include {{tail}}"]

drainage basin:
  aliases: [river basin, river system]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the drainage basin of {{tail}}",
      "{{head}} is part of the basin of {{tail}}",
      "{{head}} lies in the catchment of {{tail}}",
    ]
  negated: ["{{head}} is not in the drainage basin of {{tail}}"]

watershed area:
  aliases: [area of catchment, basin size]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} drains an area of {{tail}}",
      "{{head}} has a catchment area of {{tail}}",
      "the catchment area of {{head}} is {{tail}}",
      "the drainage basin of {{head}} covers {{tail}}",
      "the basin of {{head}} extends over {{tail}}",
    ]
  negated: ["the catchment area of {{head}} is not {{tail}}", "{{head}} does not drain an area of {{tail}}"]

basin country:
  aliases: [basin countries]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "the basin of {{head}} extends into {{tail}}",
      "{{head}} drains land in {{tail}}",
      "the catchment of {{head}} includes land in {{tail}}",
    ]
  negated: ["the basin of {{head}} does not extend into {{tail}}", "{{head}} does not drain land in {{tail}}"]

discharge average:
  aliases: [average discharge]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a mean discharge of {{tail}}",
      "the mean discharge of {{head}} is {{tail}}",
      "the average flow of {{head}} is {{tail}}",
      "{{head}} discharges {{tail}} on average",
      "the flow of {{head}} averages {{tail}}",
    ]
  negated: ["the mean discharge of {{head}} is not {{tail}}", "{{head}} does not have a mean discharge of {{tail}}"]

maximum depth:
  aliases: [max depth]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a maximum depth of {{tail}}",
      "the maximum depth of {{head}} is {{tail}}",
      "{{head}} reaches a maximum depth of {{tail}}",
      "{{head}} is {{tail}} deep at its deepest",
      "the greatest depth of {{head}} is {{tail}}",
    ]
  negated: ["the maximum depth of {{head}} is not {{tail}}", "{{head}} does not have a maximum depth of {{tail}}"]

average depth:
  aliases: [mean depth]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an average depth of {{tail}}",
      "the average depth of {{head}} is {{tail}}",
      "{{head}} is {{tail}} deep on average",
      "{{head}} averages {{tail}} in depth",
      "the mean depth of {{head}} is {{tail}}",
    ]
  negated: ["the average depth of {{head}} is not {{tail}}", "{{head}} is not {{tail}} deep on average"]

vertical depth:
  aliases: [depth]
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a depth of {{tail}}", "{{head}} is {{tail}} deep", "the depth of {{head}} is {{tail}}"]
  negated: ["the depth of {{head}} is not {{tail}}", "{{head}} is not {{tail}} deep"]

shore length:
  aliases: [coast length, coastline length]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} of shoreline",
      "the shoreline of {{head}} is {{tail}} long",
      "the shore of {{head}} stretches for {{tail}}",
    ]
  negated: ["{{head}} does not have {{tail}} of shoreline", "the shoreline of {{head}} is not {{tail}} long"]

north of:
  aliases: [located north of]
  reversed: [north place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is north of {{tail}}",
      "{{head}} lies to the north of {{tail}}",
      "{{head}} is located north of {{tail}}",
      "{{tail}} lies south of {{head}}",
    ]
  negated: ["{{head}} is not north of {{tail}}", "{{head}} does not lie to the north of {{tail}}"]

south of:
  aliases: [located south of]
  reversed: [south place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is south of {{tail}}",
      "{{head}} lies to the south of {{tail}}",
      "{{head}} is located south of {{tail}}",
      "{{tail}} lies north of {{head}}",
    ]
  negated: ["{{head}} is not south of {{tail}}", "{{head}} does not lie to the south of {{tail}}"]

east of:
  aliases: [located east of]
  reversed: [east place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is east of {{tail}}",
      "{{head}} lies to the east of {{tail}}",
      "{{head}} is located east of {{tail}}",
      "{{tail}} lies west of {{head}}",
    ]
  negated: ["{{head}} is not east of {{tail}}", "{{head}} does not lie to the east of {{tail}}"]

west of:
  aliases: [located west of]
  reversed: [west place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is west of {{tail}}",
      "{{head}} lies to the west of {{tail}}",
      "{{head}} is located west of {{tail}}",
      "{{tail}} lies east of {{head}}",
    ]
  negated: ["{{head}} is not west of {{tail}}", "{{head}} does not lie to the west of {{tail}}"]

northeast of:
  reversed: [north east place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is northeast of {{tail}}",
      "{{head}} lies to the northeast of {{tail}}",
      "{{head}} is located northeast of {{tail}}",
      "{{tail}} lies southwest of {{head}}",
    ]
  negated: ["{{head}} is not northeast of {{tail}}", "{{head}} does not lie to the northeast of {{tail}}"]

northwest of:
  reversed: [north west place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is northwest of {{tail}}",
      "{{head}} lies to the northwest of {{tail}}",
      "{{head}} is located northwest of {{tail}}",
      "{{tail}} lies southeast of {{head}}",
    ]
  negated: ["{{head}} is not northwest of {{tail}}", "{{head}} does not lie to the northwest of {{tail}}"]

southeast of:
  reversed: [south east place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is southeast of {{tail}}",
      "{{head}} lies to the southeast of {{tail}}",
      "{{head}} is located southeast of {{tail}}",
      "{{tail}} lies northwest of {{head}}",
    ]
  negated: ["{{head}} is not southeast of {{tail}}", "{{head}} does not lie to the southeast of {{tail}}"]

southwest of:
  reversed: [south west place]
  head: place
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is southwest of {{tail}}",
      "{{head}} lies to the southwest of {{tail}}",
      "{{head}} is located southwest of {{tail}}",
      "{{tail}} lies northeast of {{head}}",
    ]
  negated: ["{{head}} is not southwest of {{tail}}", "{{head}} does not lie to the southwest of {{tail}}"]

iucn protected areas category:
  aliases: [iucn category]
  head: place
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} is a protected area of IUCN category {{tail}}",
      "the IUCN category of {{head}} is {{tail}}",
      "{{head}} is in IUCN protected area category {{tail}}",
    ]
  negated: ["the IUCN category of {{head}} is not {{tail}}"]

state:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is in the state of {{tail}}", "the state of {{head}} is {{tail}}"]
  negated: ["{{head}} is not in the state of {{tail}}"]
  byType:
    - tail: place
      forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} lies in {{tail}}"]
      negated: ["{{head}} is not in {{tail}}"]
    - head: person
      tail: place
      forms: ["{{head}} is from {{tail}}", "{{head}} comes from {{tail}}"]
      negated: ["{{head}} is not from {{tail}}"]

region:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is in the {{tail}} region", "{{head}} lies in the {{tail}} region"]
  negated: ["{{head}} is not in the {{tail}} region"]
  byType:
    - head: [place, building]
      forms: ["{{head}} is in {{tail}}", "{{head}} is located in {{tail}}", "{{head}} lies in {{tail}}"]
      negated: ["{{head}} is not in {{tail}}"]

district:
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} is in the district of {{tail}}",
      "{{head}} is located in the district of {{tail}}",
      "{{head}} lies in the district of {{tail}}",
    ]
  negated: ["{{head}} is not in the district of {{tail}}"]

prefecture:
  head: place
  tail: place
  tense: present
  forms:
    [
      "{{head}} is in the prefecture of {{tail}}",
      "{{head}} is located in the prefecture of {{tail}}",
      "{{head}} lies in the prefecture of {{tail}}",
    ]
  negated: ["{{head}} is not in the prefecture of {{tail}}"]

parish:
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} is in the parish of {{tail}}",
      "{{head}} belongs to the parish of {{tail}}",
      "{{head}} is part of the parish of {{tail}}",
    ]
  negated: ["{{head}} is not in the parish of {{tail}}"]

diocese:
  aliases: [bishopric, eparchy, located in the ecclesiastical territorial entity]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} belongs to {{tail}}", "{{head}} is part of {{tail}}", "{{head}} comes under {{tail}}"]
  negated: ["{{head}} does not belong to {{tail}}"]

neighbourhood:
  aliases: [neighborhood]
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} is in the neighbourhood {{tail}}",
      "{{head}} is located in the neighbourhood {{tail}}",
      "{{head}} lies in the neighbourhood {{tail}}",
    ]
  negated: ["{{head}} is not in the neighbourhood {{tail}}"]

located in the statistical territorial entity:
  head: place
  tail: place
  tense: present
  forms:
    [
      "{{head}} is counted within {{tail}} for statistical purposes",
      "{{head}} lies in the statistical area {{tail}}",
      "{{head}} belongs to the statistical area {{tail}}",
    ]
  negated: ["{{head}} is not counted within {{tail}} for statistical purposes"]

local authority:
  head: place
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} comes under the local authority {{tail}}",
      "{{head}} is administered locally by {{tail}}",
      "{{tail}} is the local authority for {{head}}",
    ]
  negated: ["{{head}} does not come under the local authority {{tail}}"]

resident:
  aliases: [inhabitant]
  head: place
  tail: person
  tense: present
  forms: ["{{head}} is home to {{tail}}", "{{tail}} lives in {{head}}", "{{tail}} is a resident of {{head}}"]
  negated: ["{{head}} is not home to {{tail}}"]

licence plate code:
  aliases: [license plate code, vehicle code]
  head: place
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the licence plate code {{tail}}",
      "{{head}} uses the code {{tail}} on number plates",
      "vehicles from {{head}} carry the code {{tail}}",
    ]
  negated: ["{{head}} does not have the licence plate code {{tail}}"]

top level domain:
  aliases: [top-level Internet domain]
  head: place
  tail: text
  tense: present
  forms:
    [
      "{{head}} uses the top-level domain {{tail}}",
      "{{head}} has the internet domain {{tail}}",
      "{{tail}} is a top-level domain of {{head}}",
    ]
  negated: ["{{head}} does not use the top-level domain {{tail}}"]

mouth country:
  head: place
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} has its mouth in {{tail}}",
      "{{head}} ends its course in {{tail}}",
      "the mouth of {{head}} is in {{tail}}",
    ]
  negated: ["{{head}} does not have its mouth in {{tail}}"]

distributary of:
  head: place
  tail: place
  tense: present
  forms: ["{{head}} is a distributary of {{tail}}", "{{head}} branches off from {{tail}}"]
  negated: ["{{head}} is not a distributary of {{tail}}"]

tourist attraction:
  aliases: [touristic site]
  head: place
  tail: any
  tense: present
  forms: ["the attractions of {{head}} include {{tail}}", "{{tail}} is a tourist attraction in {{head}}"]
  negated: ["the attractions of {{head}} do not include {{tail}}"]

subregion:
  head: any
  tail: place
  tense: present
  forms: ["{{head}} is part of {{tail}}", "{{head}} lies within {{tail}}"]
  negated: ["{{head}} is not part of {{tail}}"]

urban area:
  aliases: [area urban]
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an urban area of {{tail}}", "the urban area of {{head}} covers {{tail}}"]
  negated: ["{{head}} does not have an urban area of {{tail}}"]

mean temperature:
  aliases: [average temperature]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a mean temperature of {{tail}}"
    - "{{head}} has an average temperature of {{tail}}"
    - "the mean temperature of {{head}} is {{tail}}"
  negated:
    - "{{head}} does not have a mean temperature of {{tail}}"
    - "{{head}} does not have an average temperature of {{tail}}"
