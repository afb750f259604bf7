# Buildings, monuments, airports, stations, railways, roads, bridges and power stations.

architect:
  aliases: [architects]
  reversed: [architect of]
  head: building
  tail: person
  tense: past
  symmetric: false
  forms:
    ["{{head}} was designed by {{tail}}", "{{tail}} designed {{head}}", "{{head}} was built to a design by {{tail}}"]
  negated: ["{{head}} was not designed by {{tail}}", "{{tail}} did not design {{head}}"]

architectural style:
  aliases: [architecture style]
  head: building
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is in the {{tail}} style",
      "{{head}} is built in the {{tail}} style",
      "{{head}} is an example of {{tail}} architecture",
      "{{head}} is designed in the {{tail}} style",
    ]
  negated: ["{{head}} is not in the {{tail}} style", "{{head}} is not an example of {{tail}} architecture"]

main building contractor:
  aliases: [main contractor, general contractor]
  head: building
  tail: organisation
  tense: past
  forms:
    [
      "{{tail}} was a main contractor for {{head}}",
      "{{tail}} served as a main contractor on {{head}}",
      "{{tail}} acted as a general contractor for {{head}}",
    ]
  negated:
    ["{{tail}} was not a main contractor for {{head}}", "{{tail}} did not serve as a main contractor on {{head}}"]

structural engineer:
  head: building
  tail: person
  tense: past
  forms:
    [
      "{{tail}} was a structural engineer for {{head}}",
      "{{tail}} worked on {{head}} as a structural engineer",
      "{{tail}} did structural engineering work on {{head}}",
    ]
  negated:
    [
      "{{tail}} was not a structural engineer for {{head}}",
      "{{tail}} did not work on {{head}} as a structural engineer",
    ]

building start date:
  aliases: [construction start date, building start year, construction started, groundbreaking date]
  head: building
  tail: date
  tense: past
  single: true
  forms:
    [
      "construction of {{head}} began on {{tail}}",
      "construction of {{head}} started on {{tail}}",
      "building work on {{head}} began on {{tail}}",
    ]
  negated: ["construction of {{head}} did not begin on {{tail}}", "building work on {{head}} did not start on {{tail}}"]

building end date:
  aliases: [building end year, construction end date, construction completed]
  head: building
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was completed on {{tail}}"
    - "construction of {{head}} was finished on {{tail}}"
    - "construction of {{head}} ended on {{tail}}"
  negated: ["{{head}} was not completed on {{tail}}", "construction of {{head}} did not end on {{tail}}"]

year built:
  aliases: [year of construction, built in year, construction year]
  head: building
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was built in {{tail}}", "{{head}} was constructed in {{tail}}"]
  negated: ["{{head}} was not built in {{tail}}", "{{head}} was not constructed in {{tail}}"]

date of official opening:
  aliases: [opening date, opening year, date opened]
  head: building
  tail: date
  tense: past
  single: true
  forms: ["{{head}} opened on {{tail}}", "{{head}} was opened on {{tail}}", "the opening date of {{head}} is {{tail}}"]
  negated: ["{{head}} did not open on {{tail}}", "{{head}} was not opened on {{tail}}"]

inauguration date:
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was inaugurated on {{tail}}", "the inauguration of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not inaugurated on {{tail}}"]

date of official closure:
  aliases: [closing year, closure date]
  head: building
  tail: date
  tense: past
  single: true
  forms: ["{{head}} closed on {{tail}}", "{{head}} was closed on {{tail}}", "{{head}} shut down on {{tail}}"]
  negated: ["{{head}} did not close on {{tail}}", "{{head}} was not closed on {{tail}}"]

reopening date:
  aliases: [reopening year]
  head: building
  tail: date
  tense: past
  forms: ["{{head}} reopened on {{tail}}", "{{head}} was reopened on {{tail}}", "{{head}} opened again on {{tail}}"]
  negated: ["{{head}} did not reopen on {{tail}}", "{{head}} did not open again on {{tail}}"]

rebuilding date:
  aliases: [rebuilding year, rebuild date]
  head: building
  tail: date
  tense: past
  forms: ["{{head}} was rebuilt on {{tail}}", "{{head}} was reconstructed on {{tail}}"]
  negated: ["{{head}} was not rebuilt on {{tail}}", "{{head}} was not reconstructed on {{tail}}"]

renovation date:
  head: building
  tail: date
  tense: past
  forms:
    [
      "{{head}} was renovated on {{tail}}",
      "{{head}} was refurbished on {{tail}}",
      "{{head}} underwent renovation on {{tail}}",
    ]
  negated: ["{{head}} was not renovated on {{tail}}", "{{head}} did not undergo renovation on {{tail}}"]

demolition date:
  aliases: [demolition year]
  head: building
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was demolished on {{tail}}",
      "{{head}} was torn down on {{tail}}",
      "{{head}} was pulled down on {{tail}}",
      "{{head}} was knocked down on {{tail}}",
    ]
  negated: ["{{head}} was not demolished on {{tail}}", "{{head}} was not torn down on {{tail}}"]

construction cost:
  aliases: [building cost]
  head: building
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} cost {{tail}} to build",
      "{{head}} was built at a cost of {{tail}}",
      "the construction of {{head}} cost {{tail}}",
      "the construction cost of {{head}} was {{tail}}",
    ]
  negated: ["{{head}} did not cost {{tail}} to build", "{{head}} was not built at a cost of {{tail}}"]

floor count:
  aliases: [number of floors, floors, storeys]
  head: building
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} floors", "{{head}} has {{tail}} storeys", "there are {{tail}} floors in {{head}}"]
  negated: ["{{head}} does not have {{tail}} floors", "{{head}} does not have {{tail}} storeys"]

floors above ground:
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} floors above ground",
      "{{head}} has {{tail}} storeys above ground",
      "{{head}} rises {{tail}} storeys above ground",
    ]
  negated:
    ["{{head}} does not have {{tail}} floors above ground", "{{head}} does not rise {{tail}} storeys above ground"]

floors below ground:
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} floors below ground",
      "{{head}} has {{tail}} underground floors",
      "{{head}} has {{tail}} basement levels",
    ]
  negated: ["{{head}} does not have {{tail}} floors below ground", "{{head}} does not have {{tail}} underground floors"]

floor area:
  aliases: [floor size, floor space]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a floor area of {{tail}}",
      "the floor area of {{head}} is {{tail}}",
      "{{head}} has {{tail}} of floor space",
    ]
  negated: ["the floor area of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} of floor space"]

number of elevators:
  aliases: [elevator count]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} lifts",
      "{{head}} has {{tail}} elevators",
      "there are {{tail}} lifts in {{head}}",
      "{{head}} is served by {{tail}} lifts",
    ]
  negated: ["{{head}} does not have {{tail}} lifts", "{{head}} does not have {{tail}} elevators"]

number of rooms:
  aliases: [room count]
  head: building
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} rooms", "there are {{tail}} rooms in {{head}}", "{{head}} contains {{tail}} rooms"]
  negated: ["{{head}} does not have {{tail}} rooms", "{{head}} does not contain {{tail}} rooms"]

number of bedrooms:
  aliases: [bedrooms]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} bedrooms", "there are {{tail}} bedrooms in {{head}}", "{{head}} contains {{tail}} bedrooms"]
  negated: ["{{head}} does not have {{tail}} bedrooms"]

number of bathrooms total:
  aliases: [number of bathrooms, bathrooms]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} bathrooms",
      "there are {{tail}} bathrooms in {{head}}",
      "{{head}} contains {{tail}} bathrooms",
    ]
  negated: ["{{head}} does not have {{tail}} bathrooms"]

number of hospital beds:
  aliases: [bed count, number of beds]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} beds", "there are {{tail}} beds at {{head}}", "{{head}} is equipped with {{tail}} beds"]
  negated: ["{{head}} does not have {{tail}} beds"]

seating capacity:
  aliases: [vehicle seating capacity]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a seating capacity of {{tail}}",
      "{{head}} seats {{tail}}",
      "the seating capacity of {{head}} is {{tail}}",
      "{{head}} has seating for {{tail}}",
    ]
  negated: ["the seating capacity of {{head}} is not {{tail}}", "{{head}} does not have a seating capacity of {{tail}}"]

maximum capacity:
  aliases: [maximum attendee capacity]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a capacity of {{tail}}",
      "{{head}} holds up to {{tail}}",
      "{{head}} has a maximum capacity of {{tail}}",
      "the maximum capacity of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a capacity of {{tail}}", "the maximum capacity of {{head}} is not {{tail}}"]

occupant:
  aliases: [tenant, tenants, current tenants]
  head: building
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is home to {{tail}}",
      "{{head}} houses {{tail}}",
      "{{head}} is occupied by {{tail}}",
      "{{tail}} occupies {{head}}",
    ]
  negated: ["{{head}} is not home to {{tail}}", "{{head}} is not occupied by {{tail}}"]

building type:
  head: building
  tail: concept
  tense: present
  forms: ["{{head}} is a {{tail}}", "{{head}} is classed as a {{tail}}"]
  negated: ["{{head}} is not a {{tail}}", "{{head}} is not classed as a {{tail}}"]

has facility:
  aliases: [amenity feature, amenities]
  head: building
  tail: concept
  tense: present
  forms:
    [
      "the facilities at {{head}} include {{tail}}",
      "{{tail}} is one of the facilities at {{head}}",
      "the amenities of {{head}} include {{tail}}",
    ]
  negated: ["the facilities at {{head}} do not include {{tail}}", "{{tail}} is not one of the facilities at {{head}}"]

heritage designation:
  aliases: [heritage status]
  head: building
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is designated as {{tail}}",
      "{{head}} is listed as {{tail}}",
      "{{head}} has the heritage designation {{tail}}",
    ]
  negated: ["{{head}} is not designated as {{tail}}", "{{head}} is not listed as {{tail}}"]

added to the national register of historic places:
  aliases: [nrhp date]
  head: building
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was added to the National Register of Historic Places on {{tail}}",
      "{{head}} was listed on the National Register of Historic Places on {{tail}}",
      "{{head}} was placed on the National Register of Historic Places on {{tail}}",
      "{{head}} entered the National Register of Historic Places on {{tail}}",
    ]
  negated:
    [
      "{{head}} was not added to the National Register of Historic Places on {{tail}}",
      "{{head}} was not listed on the National Register of Historic Places on {{tail}}",
    ]

state of conservation:
  head: building
  tail: concept
  tense: present
  single: true
  forms: ["the condition of {{head}} is {{tail}}", "the state of conservation of {{head}} is {{tail}}"]
  negated: ["the condition of {{head}} is not {{tail}}", "the state of conservation of {{head}} is not {{tail}}"]

visitors per year:
  aliases: [annual visitors]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} receives {{tail}} visitors each year",
      "{{head}} has {{tail}} visitors a year",
      "{{head}} attracts {{tail}} visitors annually",
      "{{head}} draws {{tail}} visitors a year",
    ]
  negated: ["{{head}} does not have {{tail}} visitors a year", "{{head}} does not receive {{tail}} visitors each year"]

opening hours:
  aliases: [opening hours specification]
  head: building
  tail: text
  tense: present
  forms:
    [
      "{{head}} is open {{tail}}",
      "the opening hours of {{head}} are {{tail}}",
      "the opening times of {{head}} are {{tail}}",
    ]
  negated: ["{{head}} is not open {{tail}}", "the opening hours of {{head}} are not {{tail}}"]

adjacent building:
  head: building
  tail: building
  tense: present
  symmetric: true
  forms: ["{{head}} is next to {{tail}}", "{{head}} is adjacent to {{tail}}", "{{head}} stands beside {{tail}}"]
  negated: ["{{head}} is not next to {{tail}}", "{{head}} is not adjacent to {{tail}}"]

place served by transport hub:
  aliases: [city served]
  head: building
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} serves {{tail}}", "{{tail}} is served by {{head}}"]
  negated: ["{{head}} does not serve {{tail}}", "{{tail}} is not served by {{head}}"]

runway length:
  head: building
  tail: number
  tense: present
  forms:
    [
      "{{head}} has a runway length of {{tail}}",
      "the runway length of {{head}} is {{tail}}",
      "{{head}} has a runway measuring {{tail}}",
    ]
  negated: ["{{head}} does not have a runway length of {{tail}}"]

runway designation:
  aliases: [runway name]
  head: building
  tail: text
  tense: present
  forms:
    [
      "{{head}} has a runway named {{tail}}",
      "{{head}} has a runway designated {{tail}}",
      "{{head}} has a runway called {{tail}}",
      "the runways of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not have a runway named {{tail}}", "{{tail}} is not a runway at {{head}}"]

runway surface:
  aliases: [runway surface type]
  head: building
  tail: substance
  tense: present
  forms: ["{{head}} has a runway made of {{tail}}", "{{head}} has a runway surfaced with {{tail}}"]
  negated:
    ["{{head}} does not have a runway made of {{tail}}", "{{head}} does not have a runway surfaced with {{tail}}"]

airline hub:
  aliases: [hub airport]
  reversed: [hub for]
  head: organisation
  tail: building
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} has a hub at {{tail}}",
      "{{head}} operates a hub at {{tail}}",
      "{{head}} uses {{tail}} as a hub",
      "{{tail}} is a hub for {{head}}",
    ]
  negated: ["{{head}} does not have a hub at {{tail}}", "{{tail}} is not a hub for {{head}}"]

passengers per year:
  aliases: [annual passengers]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} handles {{tail}} passengers a year",
      "{{tail}} passengers use {{head}} each year",
      "{{head}} serves {{tail}} passengers annually",
      "annual passenger traffic at {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not handle {{tail}} passengers a year", "{{head}} is not used by {{tail}} passengers a year"]

daily patronage:
  aliases: [passengers per day, daily ridership]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} serves {{tail}} passengers daily",
      "{{head}} is used by {{tail}} passengers a day",
      "{{head}} has a daily ridership of {{tail}}",
      "the daily ridership of {{head}} is {{tail}}",
    ]
  negated: ["the daily ridership of {{head}} is not {{tail}}", "{{head}} is not used by {{tail}} passengers a day"]

adjacent station:
  head: building
  tail: building
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is one stop from {{tail}}",
      "{{head}} and {{tail}} are one stop apart",
      "{{head}} and {{tail}} are neighbouring stations",
      "{{head}} and {{tail}} are consecutive stops",
    ]
  negated: ["{{head}} is not one stop from {{tail}}", "{{head}} and {{tail}} are not neighbouring stations"]

interchange station:
  head: building
  tail: building
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} has an interchange with {{tail}}",
      "{{head}} and {{tail}} form an interchange",
      "passengers can change between {{head}} and {{tail}}",
    ]
  negated:
    ["{{head}} does not have an interchange with {{tail}}", "passengers cannot change between {{head}} and {{tail}}"]

connecting line:
  aliases: [serving railway line, railway line]
  head: building
  tail: building
  tense: present
  symmetric: false
  forms: ["{{head}} is on {{tail}}", "{{head}} is served by {{tail}}", "{{tail}} serves {{head}}"]
  negated: ["{{head}} is not on {{tail}}", "{{head}} is not served by {{tail}}"]

connecting service:
  head: building
  tail: any
  tense: present
  forms:
    [
      "{{head}} is served by {{tail}}",
      "{{head}} is a stop on {{tail}}",
      "{{tail}} stops at {{head}}",
      "{{tail}} calls at {{head}}",
    ]
  negated: ["{{head}} is not served by {{tail}}", "{{tail}} does not stop at {{head}}"]

transport network:
  head: building
  tail: any
  tense: present
  forms:
    [
      "{{head}} is part of the network {{tail}}",
      "{{head}} is on the network {{tail}}",
      "{{head}} belongs to the network {{tail}}",
    ]
  negated: ["{{head}} is not part of the network {{tail}}", "{{head}} does not belong to the network {{tail}}"]

number of platform tracks:
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} platform tracks",
      "there are {{tail}} platform tracks at {{head}}",
      "{{head}} has {{tail}} tracks with platforms",
    ]
  negated: ["{{head}} does not have {{tail}} platform tracks"]

number of platforms:
  aliases: [railway platforms]
  head: building
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} platforms", "there are {{tail}} platforms at {{head}}"]
  negated: ["{{head}} does not have {{tail}} platforms"]

number of railway tracks:
  head: building
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} tracks", "there are {{tail}} tracks on {{head}}"]
  negated: ["{{head}} does not have {{tail}} tracks"]

number of stations:
  head: building
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} stations", "{{head}} serves {{tail}} stations", "there are {{tail}} stations on {{head}}"]
  negated: ["{{head}} does not have {{tail}} stations"]

fare zone:
  head: building
  tail: text
  tense: present
  forms:
    [
      "{{head}} is in fare zone {{tail}}",
      "{{head}} lies in fare zone {{tail}}",
      "{{head}} falls within fare zone {{tail}}",
    ]
  negated: ["{{head}} is not in fare zone {{tail}}", "{{head}} does not lie in fare zone {{tail}}"]

track gauge:
  aliases: [rail gauge]
  head: any
  tail: number
  tense: present
  forms:
    [
      "{{head}} has a track gauge of {{tail}}",
      "{{head}} is built to a gauge of {{tail}}",
      "the track gauge of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a track gauge of {{tail}}", "{{head}} is not built to a gauge of {{tail}}"]

type of electrification:
  aliases: [electrification]
  head: building
  tail: concept
  tense: present
  forms: ["{{head}} is electrified with {{tail}}", "{{head}} uses {{tail}} electrification"]
  negated: ["{{head}} is not electrified with {{tail}}", "{{head}} does not use {{tail}} electrification"]

terminus:
  aliases: [termini, terminus location]
  head: building
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} terminates at {{tail}}",
      "{{head}} has a terminus at {{tail}}",
      "{{tail}} is a terminus of {{head}}",
      "one end of {{head}} is at {{tail}}",
    ]
  negated: ["{{head}} does not terminate at {{tail}}", "{{tail}} is not a terminus of {{head}}"]

route start:
  aliases: [start point, route start location]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} starts at {{tail}}",
      "{{head}} begins at {{tail}}",
      "the starting point of {{head}} is {{tail}}",
      "{{tail}} is the starting point of {{head}}",
    ]
  negated: ["{{head}} does not start at {{tail}}", "{{head}} does not begin at {{tail}}"]

route end:
  aliases: [destination point, route end location]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} ends at {{tail}}",
      "{{head}} finishes at {{tail}}",
      "the end point of {{head}} is {{tail}}",
      "{{tail}} is the end point of {{head}}",
    ]
  negated: ["{{head}} does not end at {{tail}}", "{{head}} does not finish at {{tail}}"]

route junction:
  head: building
  tail: building
  tense: present
  forms:
    [
      "{{head}} has a junction at {{tail}}",
      "{{tail}} is a junction on {{head}}",
      "the junctions along {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not have a junction at {{tail}}", "{{tail}} is not a junction on {{head}}"]

line length:
  aliases: [route length]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} is {{tail}} long",
      "{{head}} has a length of {{tail}}",
      "the length of {{head}} is {{tail}}",
      "{{head}} runs for {{tail}}",
    ]
  negated: ["the length of {{head}} is not {{tail}}", "{{head}} is not {{tail}} long"]

number of lanes:
  aliases: [lanes]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} lanes", "{{head}} is {{tail}} lanes wide", "{{head}} carries {{tail}} lanes of traffic"]
  negated: ["{{head}} does not have {{tail}} lanes", "{{head}} is not {{tail}} lanes wide"]

speed limit:
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a speed limit of {{tail}}",
      "the speed limit of {{head}} is {{tail}}",
      "speed on {{head}} is limited to {{tail}}",
      "the maximum permitted speed on {{head}} is {{tail}}",
      "{{head}} has a maximum permitted speed of {{tail}}",
    ]
  negated: ["the speed limit of {{head}} is not {{tail}}", "speed on {{head}} is not limited to {{tail}}"]

crosses:
  head: building
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} crosses {{tail}}", "{{head}} runs across {{tail}}", "{{tail}} is crossed by {{head}}"]
  negated: ["{{head}} does not cross {{tail}}", "{{tail}} is not crossed by {{head}}"]

bridge carries:
  aliases: [carries]
  head: building
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} carries {{tail}}", "{{tail}} is carried by {{head}}"]
  negated: ["{{head}} does not carry {{tail}}", "{{tail}} is not carried by {{head}}"]

main span:
  aliases: [longest span]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a main span of {{tail}}",
      "the main span of {{head}} is {{tail}}",
      "the longest span of {{head}} is {{tail}}",
      "{{head}} measures {{tail}} across its longest span",
    ]
  negated: ["the main span of {{head}} is not {{tail}}", "{{head}} does not have a main span of {{tail}}"]

number of spans:
  head: building
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} spans", "{{head}} consists of {{tail}} spans", "{{head}} is made up of {{tail}} spans"]
  negated: ["{{head}} does not have {{tail}} spans", "{{head}} does not consist of {{tail}} spans"]

reservoir created:
  head: building
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} impounds {{tail}}", "{{head}} holds back {{tail}}", "{{head}} forms the reservoir {{tail}}"]
  negated: ["{{head}} does not impound {{tail}}", "{{head}} does not hold back {{tail}}"]

installed capacity:
  aliases: [nameplate capacity]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an installed capacity of {{tail}}",
      "the installed capacity of {{head}} is {{tail}}",
      "{{head}} has a nameplate capacity of {{tail}}",
    ]
  negated:
    ["the installed capacity of {{head}} is not {{tail}}", "{{head}} does not have an installed capacity of {{tail}}"]

annual energy output:
  aliases: [average annual generation]
  head: building
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} generates {{tail}} a year",
      "{{head}} has an annual energy output of {{tail}}",
      "the annual energy output of {{head}} is {{tail}}",
      "{{head}} produces {{tail}} of energy annually",
    ]
  negated: ["the annual energy output of {{head}} is not {{tail}}", "{{head}} does not generate {{tail}} a year"]

builder:
  aliases: [built by, constructed by]
  reversed: [builder of]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was built by {{tail}}", "{{head}} was constructed by {{tail}}", "{{tail}} built {{head}}"]
  negated: ["{{head}} was not built by {{tail}}"]

rebuilder:
  aliases: [rebuilt by]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was rebuilt by {{tail}}", "{{head}} was reconstructed by {{tail}}", "{{tail}} rebuilt {{head}}"]
  negated: ["{{head}} was not rebuilt by {{tail}}"]

officially opened by:
  aliases: [official opened by]
  head: any
  tail: person
  tense: past
  forms:
    [
      "{{head}} was officially opened by {{tail}}",
      "{{head}} was inaugurated by {{tail}}",
      "{{tail}} formally opened {{head}}",
    ]
  negated: ["{{head}} was not officially opened by {{tail}}"]

construction material:
  aliases: [building material]
  head: any
  tail: substance
  tense: present
  forms: ["{{head}} is built of {{tail}}", "{{head}} is constructed from {{tail}}", "{{head}} is made of {{tail}}"]
  negated: ["{{head}} is not built of {{tail}}"]

currently used for:
  aliases: [current use]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is currently used for {{tail}}", "{{head}} is now used for {{tail}}"]
  negated: ["{{head}} is not currently used for {{tail}}", "{{head}} is not now used for {{tail}}"]

originally used for:
  aliases: [original use]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was originally used for {{tail}}", "{{head}} was first used for {{tail}}"]
  negated: ["{{head}} was not originally used for {{tail}}", "{{head}} was not first used for {{tail}}"]

structure replaces:
  head: building
  tail: building
  tense: past
  forms: ["{{head}} replaced {{tail}}", "{{head}} was built in place of {{tail}}"]
  negated: ["{{head}} did not replace {{tail}}"]

scheduled service destination:
  head: building
  tail: any
  tense: present
  forms: ["{{head}} has scheduled services to {{tail}}", "{{head}} offers scheduled services to {{tail}}"]
  negated: ["{{head}} has no scheduled services to {{tail}}"]

offers view on:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} offers a view of {{tail}}", "{{head}} looks out on {{tail}}"]
  negated: ["{{head}} offers no view of {{tail}}"]
