# Vehicles, ships, aircraft, spaceflight and celestial bodies.

vehicle engine:
  aliases: [engine type]
  head: vehicle
  tail: product
  tense: present
  forms:
    ["{{head}} is powered by a {{tail}}", "{{head}} is driven by a {{tail}}", "{{head}} gets its power from a {{tail}}"]
  negated: ["{{head}} is not powered by a {{tail}}", "{{head}} is not fitted with a {{tail}}"]

powered by:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is powered by {{tail}}", "{{tail}} powers {{head}}", "{{head}} gets its power from {{tail}}"]
  negated: ["{{head}} is not powered by {{tail}}", "{{tail}} does not power {{head}}"]

fuel type:
  aliases: [fuel, primary fuel type]
  head: any
  tail: substance
  tense: present
  forms: ["{{head}} runs on {{tail}}", "{{head}} is fuelled by {{tail}}", "{{head}} uses {{tail}} as fuel"]
  negated: ["{{head}} does not run on {{tail}}", "{{head}} is not fuelled by {{tail}}"]

vehicle transmission:
  aliases: [gearbox]
  head: vehicle
  tail: product
  tense: present
  forms: ["{{head}} is available with {{tail}} transmission", "{{head}} is offered with {{tail}} transmission"]
  negated:
    ["{{head}} is not available with {{tail}} transmission", "{{head}} is not offered with {{tail}} transmission"]

body style:
  head: vehicle
  tail: concept
  tense: present
  forms: ["{{head}} is available as a {{tail}}", "{{head}} comes as a {{tail}}", "{{head}} is sold as a {{tail}}"]
  negated: ["{{head}} is not available as a {{tail}}", "{{head}} does not come as a {{tail}}"]

assembly location:
  aliases: [assembled in, assembly plant, assembly]
  head: vehicle
  tail: place
  tense: present
  forms: ["{{head}} is assembled in {{tail}}", "{{head}} is built in {{tail}}"]
  negated: ["{{head}} is not assembled in {{tail}}"]

wheelbase:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a wheelbase of {{tail}}",
      "the wheelbase of {{head}} is {{tail}}",
      "{{head}} measures {{tail}} between the axles",
    ]
  negated: ["the wheelbase of {{head}} is not {{tail}}", "{{head}} does not have a wheelbase of {{tail}}"]

number of doors:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} doors", "{{head}} comes with {{tail}} doors"]
  negated: ["{{head}} does not have {{tail}} doors"]

number of cylinders:
  aliases: [cylinder count]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} cylinders", "the number of cylinders in {{head}} is {{tail}}"]
  negated: ["{{head}} does not have {{tail}} cylinders", "the number of cylinders in {{head}} is not {{tail}}"]

engine power:
  aliases: [power output]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a power output of {{tail}}",
      "{{head}} delivers {{tail}} of power",
      "the power output of {{head}} is {{tail}}",
    ]
  negated: ["the power output of {{head}} is not {{tail}}", "{{head}} does not have a power output of {{tail}}"]

engine displacement:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an engine displacement of {{tail}}",
      "{{head}} has an engine capacity of {{tail}}",
      "the engine displacement of {{head}} is {{tail}}",
      "the engine size of {{head}} is {{tail}}",
    ]
  negated:
    ["the engine displacement of {{head}} is not {{tail}}", "{{head}} does not have an engine displacement of {{tail}}"]

fuel capacity:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a fuel capacity of {{tail}}",
      "the fuel capacity of {{head}} is {{tail}}",
      "{{head}} holds {{tail}} of fuel",
      "{{head}} can carry up to {{tail}} of fuel",
    ]
  negated: ["the fuel capacity of {{head}} is not {{tail}}", "{{head}} does not have a fuel capacity of {{tail}}"]

fuel consumption:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a fuel consumption of {{tail}}",
      "the fuel consumption of {{head}} is {{tail}}",
      "{{head}} uses fuel at a rate of {{tail}}",
    ]
  negated: ["the fuel consumption of {{head}} is not {{tail}}", "{{head}} does not have a fuel consumption of {{tail}}"]

top speed:
  aliases: [maximum speed, max speed]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a top speed of {{tail}}",
      "{{head}} has a maximum speed of {{tail}}",
      "{{head}} tops out at {{tail}}",
      "the top speed of {{head}} is {{tail}}",
    ]
  negated: ["the top speed of {{head}} is not {{tail}}", "{{head}} does not have a top speed of {{tail}}"]

cruise speed:
  aliases: [cruising speed]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} cruises at {{tail}}",
      "{{head}} has a cruising speed of {{tail}}",
      "the cruising speed of {{head}} is {{tail}}",
    ]
  negated: ["the cruising speed of {{head}} is not {{tail}}", "{{head}} does not cruise at {{tail}}"]

total produced:
  aliases: [number built, units built]
  head: vehicle
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{tail}} units of {{head}} were built",
      "{{tail}} units of {{head}} were made",
      "production of {{head}} totalled {{tail}}",
      "{{head}} had a total production run of {{tail}}",
    ]
  negated: ["production of {{head}} did not total {{tail}}"]

production start year:
  aliases: [model start year, production start date, model start date]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} went into production on {{tail}}",
      "{{head}} entered production on {{tail}}",
      "{{head}} was first produced on {{tail}}",
      "production of {{head}} began on {{tail}}",
    ]
  negated: ["{{head}} did not go into production on {{tail}}", "production of {{head}} did not begin on {{tail}}"]

production end year:
  aliases: [model end year, production end date, model end date]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} went out of production on {{tail}}",
      "production of {{head}} ended on {{tail}}",
      "{{head}} was last produced on {{tail}}",
    ]
  negated: ["{{head}} did not go out of production on {{tail}}", "production of {{head}} did not end on {{tail}}"]

service entry:
  aliases: [entered service, in service date]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} entered service on {{tail}}",
      "{{head}} went into service on {{tail}}",
      "{{head}} was put into service on {{tail}}",
    ]
  negated: ["{{head}} did not enter service on {{tail}}", "{{head}} did not go into service on {{tail}}"]

service retirement:
  aliases: [out of service date]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was retired on {{tail}}",
      "{{head}} was withdrawn from service on {{tail}}",
      "{{head}} was taken out of service on {{tail}}",
      "{{head}} left service on {{tail}}",
    ]
  negated: ["{{head}} was not retired on {{tail}}", "{{head}} was not withdrawn from service on {{tail}}"]

related mean of transportation:
  aliases: [related vehicle]
  head: vehicle
  tail: vehicle
  tense: present
  symmetric: true
  forms: ["{{head}} is related to {{tail}}", "{{head}} and {{tail}} are related"]
  negated: ["{{head}} is not related to {{tail}}", "{{head}} and {{tail}} are not related"]

wheel arrangement:
  head: vehicle
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the wheel arrangement {{tail}}",
      "the wheel arrangement of {{head}} is {{tail}}",
      "{{head}} has a {{tail}} wheel configuration",
    ]
  negated:
    ["the wheel arrangement of {{head}} is not {{tail}}", "{{head}} does not have the wheel arrangement {{tail}}"]

item operated:
  reversed: [aircraft user]
  head: organisation
  tail: vehicle
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} operates {{tail}}",
      "{{tail}} is operated by {{head}}",
      "{{tail}} is in service with {{head}}",
      "{{head}} is an operator of {{tail}}",
    ]
  negated: ["{{head}} does not operate {{tail}}", "{{tail}} is not in service with {{head}}"]

armament:
  head: vehicle
  tail: product
  tense: present
  forms:
    [
      "{{head}} is armed with {{tail}}",
      "the armament of {{head}} includes {{tail}}",
      "the weapons of {{head}} include {{tail}}",
    ]
  negated: ["{{head}} is not armed with {{tail}}", "the armament of {{head}} does not include {{tail}}"]

crew size:
  aliases: [number of crew]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a crew of {{tail}}",
      "{{head}} is crewed by {{tail}} people",
      "there are {{tail}} crew members on {{head}}",
      "{{head}} carries a crew of {{tail}}",
    ]
  negated: ["{{head}} does not have a crew of {{tail}}", "{{head}} is not crewed by {{tail}} people"]

passenger capacity:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} can carry {{tail}} passengers",
      "{{head}} has room for {{tail}} passengers",
      "{{head}} has a passenger capacity of {{tail}}",
      "the passenger capacity of {{head}} is {{tail}}",
      "{{head}} accommodates up to {{tail}} passengers",
    ]
  negated:
    ["the passenger capacity of {{head}} is not {{tail}}", "{{head}} does not have a passenger capacity of {{tail}}"]

vessel class:
  aliases: [ship class]
  head: vehicle
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} belongs to the class {{tail}}",
      "{{head}} is a vessel of the class {{tail}}",
      "the class of {{head}} is {{tail}}",
    ]
  negated: ["the class of {{head}} is not {{tail}}", "{{head}} does not belong to the class {{tail}}"]

shipbuilder:
  aliases: [shipyard]
  head: vehicle
  tail: organisation
  tense: past
  forms: ["{{head}} was built by {{tail}}", "{{tail}} built {{head}}", "{{head}} was constructed by {{tail}}"]
  negated: ["{{head}} was not built by {{tail}}", "{{tail}} did not build {{head}}"]

country of registry:
  aliases: [flag state]
  head: vehicle
  tail: place
  tense: present
  forms: ["{{head}} is registered in {{tail}}", "{{head}} is on the register of {{tail}}"]
  negated: ["{{head}} is not registered in {{tail}}", "{{head}} is not on the register of {{tail}}"]

port of registry:
  head: vehicle
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} is registered at {{tail}}",
      "the port of registry of {{head}} is {{tail}}",
      "{{head}} has its port of registry at {{tail}}",
    ]
  negated: ["the port of registry of {{head}} is not {{tail}}", "{{head}} is not registered at {{tail}}"]

home port:
  aliases: [ship homeport]
  head: vehicle
  tail: place
  tense: present
  single: true
  forms:
    [
      "the home port of {{head}} is {{tail}}",
      "{{head}} is based at {{tail}}",
      "{{head}} is homeported in {{tail}}",
      "{{tail}} is the home port of {{head}}",
    ]
  negated: ["the home port of {{head}} is not {{tail}}", "{{tail}} is not the home port of {{head}}"]

laying down:
  aliases: [laid down, ship laid down]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was laid down on {{tail}}",
      "the keel of {{head}} was laid on {{tail}}",
      "{{head}} had its keel laid on {{tail}}",
    ]
  negated: ["{{head}} was not laid down on {{tail}}", "the keel of {{head}} was not laid on {{tail}}"]

ship launch:
  aliases: [ship launched]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was launched on {{tail}}", "the launch date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not launched on {{tail}}"]

christening date:
  aliases: [ship christened]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was christened on {{tail}}", "{{head}} was formally named on {{tail}}"]
  negated: ["{{head}} was not christened on {{tail}}"]

commissioning date:
  aliases: [ship commissioned]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was commissioned on {{tail}}", "{{head}} was put into commission on {{tail}}"]
  negated: ["{{head}} was not commissioned on {{tail}}", "{{head}} was not put into commission on {{tail}}"]

decommissioning date:
  aliases: [ship decommissioned]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was decommissioned on {{tail}}", "{{head}} was taken out of commission on {{tail}}"]
  negated: ["{{head}} was not decommissioned on {{tail}}", "{{head}} was not taken out of commission on {{tail}}"]

maiden voyage:
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} made its maiden voyage on {{tail}}",
      "{{head}} made its first voyage on {{tail}}",
      "the maiden voyage of {{head}} was on {{tail}}",
    ]
  negated: ["{{head}} did not make its maiden voyage on {{tail}}", "the maiden voyage of {{head}} was not on {{tail}}"]

gross tonnage:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a gross tonnage of {{tail}}", "the gross tonnage of {{head}} is {{tail}}"]
  negated: ["the gross tonnage of {{head}} is not {{tail}}", "{{head}} does not have a gross tonnage of {{tail}}"]

ship displacement:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a displacement of {{tail}}",
      "the displacement of {{head}} is {{tail}}",
      "{{head}} displaces {{tail}}",
    ]
  negated: ["{{head}} does not have a displacement of {{tail}}"]

ship beam:
  aliases: [beam]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has a beam of {{tail}}", "the beam of {{head}} is {{tail}}", "{{head}} is {{tail}} wide at its widest"]
  negated: ["the beam of {{head}} is not {{tail}}", "{{head}} does not have a beam of {{tail}}"]

ship draft:
  aliases: [draught, ship draught]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a draught of {{tail}}", "the draught of {{head}} is {{tail}}", "{{head}} draws {{tail}}"]
  negated: ["the draught of {{head}} is not {{tail}}", "{{head}} does not have a draught of {{tail}}"]

first flight:
  aliases: [maiden flight]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} first flew on {{tail}}",
      "{{head}} made its maiden flight on {{tail}}",
      "{{head}} made its first flight on {{tail}}",
      "{{head}} was first flown on {{tail}}",
    ]
  negated: ["{{head}} did not make its first flight on {{tail}}"]

final flight:
  aliases: [last flight]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} last flew on {{tail}}",
      "{{head}} made its final flight on {{tail}}",
      "{{head}} made its last flight on {{tail}}",
      "{{head}} was last flown on {{tail}}",
    ]
  negated: ["{{head}} did not make its last flight on {{tail}}"]

wingspan:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a wingspan of {{tail}}",
      "the wingspan of {{head}} is {{tail}}",
      "{{head}} measures {{tail}} from wingtip to wingtip",
      "the wings of {{head}} span {{tail}}",
    ]
  negated: ["the wingspan of {{head}} is not {{tail}}", "{{head}} does not have a wingspan of {{tail}}"]

wing area:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a wing area of {{tail}}", "the wing area of {{head}} is {{tail}}"]
  negated: ["the wing area of {{head}} is not {{tail}}", "{{head}} does not have a wing area of {{tail}}"]

service ceiling:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a service ceiling of {{tail}}", "the service ceiling of {{head}} is {{tail}}"]
  negated: ["the service ceiling of {{head}} is not {{tail}}", "{{head}} does not have a service ceiling of {{tail}}"]

payload mass:
  aliases: [payload capacity]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a payload of {{tail}}", "the payload of {{head}} is {{tail}}"]
  negated: ["the payload of {{head}} is not {{tail}}", "{{head}} does not have a payload of {{tail}}"]

utc date of spacecraft launch:
  aliases: [spacecraft launch date]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was launched on {{tail}}", "{{head}} lifted off on {{tail}}", "the launch date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not launched on {{tail}}", "{{head}} did not lift off on {{tail}}"]

landing date:
  aliases: [utc date of spacecraft landing]
  head: vehicle
  tail: date
  tense: past
  single: true
  forms: ["{{head}} landed on {{tail}}", "{{head}} touched down on {{tail}}"]
  negated: ["{{head}} did not land on {{tail}}", "{{head}} did not touch down on {{tail}}"]

launch site:
  aliases: [launch pad]
  head: vehicle
  tail: place
  tense: past
  forms: ["{{head}} was launched from {{tail}}", "{{head}} lifted off from {{tail}}"]
  negated: ["{{head}} was not launched from {{tail}}", "{{head}} did not lift off from {{tail}}"]

landing site:
  aliases: [location of landing, lunar landing site]
  head: vehicle
  tail: place
  tense: past
  forms: ["{{head}} landed at {{tail}}", "{{head}} touched down at {{tail}}"]
  negated: ["{{head}} did not land at {{tail}}", "{{head}} did not touch down at {{tail}}"]

space launch vehicle:
  aliases: [launch vehicle, carrier rocket]
  head: vehicle
  tail: vehicle
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was launched aboard {{tail}}",
      "{{head}} was launched on {{tail}}",
      "{{head}} lifted off aboard {{tail}}",
      "{{tail}} launched {{head}}",
    ]
  negated: ["{{head}} was not launched on {{tail}}", "{{head}} was not launched aboard {{tail}}"]

rocket stages:
  head: vehicle
  tail: number
  tense: present
  single: true
  forms:
    ["{{head}} has {{tail}} stages", "{{head}} consists of {{tail}} stages", "{{head}} is made up of {{tail}} stages"]
  negated: ["{{head}} does not have {{tail}} stages", "{{head}} does not consist of {{tail}} stages"]

crew member:
  aliases: [crew member(s)]
  reversed: [crew member of]
  head: vehicle
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "the crew of {{head}} included {{tail}}",
      "{{tail}} was a crew member of {{head}}",
      "{{tail}} served on the crew of {{head}}",
    ]
  negated: ["{{tail}} was not a crew member of {{head}}", "the crew of {{head}} did not include {{tail}}"]

mission duration:
  head: any
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} lasted {{tail}}",
      "the duration of {{head}} was {{tail}}",
      "{{head}} went on for {{tail}}",
      "{{head}} ran for {{tail}}",
    ]
  negated: ["{{head}} did not last {{tail}}", "the duration of {{head}} was not {{tail}}"]

constellation:
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} is in the constellation {{tail}}",
      "{{head}} lies in the constellation {{tail}}",
      "{{head}} is located in the constellation {{tail}}",
      "{{head}} can be found in the constellation {{tail}}",
    ]
  negated: ["{{head}} is not in the constellation {{tail}}", "{{head}} does not lie in the constellation {{tail}}"]

parent astronomical body:
  aliases: [orbits, satellite of, moon of]
  reversed: [child astronomical body, natural satellite, orbited by]
  head: any
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} orbits {{tail}}",
      "{{head}} is in orbit around {{tail}}",
      "{{head}} revolves around {{tail}}",
      "{{head}} circles {{tail}}",
      "{{tail}} is orbited by {{head}}",
    ]
  negated: ["{{head}} does not orbit {{tail}}", "{{head}} is not in orbit around {{tail}}"]

located on astronomical body:
  aliases: [located on astronomical location]
  head: place
  tail: place
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} is on {{tail}}",
      "{{head}} is located on {{tail}}",
      "{{head}} lies on {{tail}}",
      "{{head}} is situated on {{tail}}",
      "{{head}} can be found on {{tail}}",
    ]
  negated: ["{{head}} is not on {{tail}}", "{{head}} is not located on {{tail}}"]

minor planet group:
  head: place
  tail: concept
  tense: present
  forms:
    [
      "{{head}} belongs to the minor planet group {{tail}}",
      "{{head}} is a member of the minor planet group {{tail}}",
      "the minor planet group {{tail}} includes {{head}}",
    ]
  negated:
    [
      "{{head}} does not belong to the minor planet group {{tail}}",
      "{{head}} is not a member of the minor planet group {{tail}}",
    ]

site of astronomical discovery:
  aliases: [discovery site]
  head: place
  tail: place
  tense: past
  single: true
  forms: ["{{head}} was discovered at {{tail}}", "the discovery site of {{head}} is {{tail}}"]
  negated: ["{{head}} was not discovered at {{tail}}"]

apparent magnitude:
  head: place
  tail: number
  tense: present
  forms: ["{{head}} has an apparent magnitude of {{tail}}", "the apparent magnitude of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an apparent magnitude of {{tail}}"]

absolute magnitude:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an absolute magnitude of {{tail}}", "the absolute magnitude of {{head}} is {{tail}}"]
  negated:
    ["the absolute magnitude of {{head}} is not {{tail}}", "{{head}} does not have an absolute magnitude of {{tail}}"]

right ascension:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a right ascension of {{tail}}",
      "the right ascension of {{head}} is {{tail}}",
      "{{head}} lies at right ascension {{tail}}",
    ]
  negated: ["the right ascension of {{head}} is not {{tail}}", "{{head}} does not lie at right ascension {{tail}}"]

declination:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a declination of {{tail}}",
      "the declination of {{head}} is {{tail}}",
      "{{head}} lies at declination {{tail}}",
    ]
  negated: ["the declination of {{head}} is not {{tail}}", "{{head}} does not lie at declination {{tail}}"]

distance from earth:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} is {{tail}} from Earth",
      "{{head}} lies {{tail}} away from Earth",
      "the distance from Earth to {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not {{tail}} from Earth", "the distance from Earth to {{head}} is not {{tail}}"]

parallax:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a parallax of {{tail}}", "the parallax of {{head}} is {{tail}}"]
  negated: ["the parallax of {{head}} is not {{tail}}", "{{head}} does not have a parallax of {{tail}}"]

proper motion:
  head: place
  tail: number
  tense: present
  forms: ["{{head}} has a proper motion of {{tail}}", "the proper motion of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a proper motion of {{tail}}"]

radial velocity:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a radial velocity of {{tail}}",
      "the radial velocity of {{head}} is {{tail}}",
      "the line-of-sight velocity of {{head}} is {{tail}}",
      "{{head}} has a line-of-sight velocity of {{tail}}",
    ]
  negated: ["the radial velocity of {{head}} is not {{tail}}", "{{head}} does not have a radial velocity of {{tail}}"]

redshift:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a redshift of {{tail}}",
      "the redshift of {{head}} is {{tail}}",
      "{{head}} lies at a redshift of {{tail}}",
    ]
  negated: ["the redshift of {{head}} is not {{tail}}", "{{head}} does not have a redshift of {{tail}}"]

spectral class:
  aliases: [stellar classification, spectral type]
  head: place
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} is of spectral type {{tail}}",
      "the spectral class of {{head}} is {{tail}}",
      "{{head}} belongs to spectral class {{tail}}",
    ]
  negated: ["the spectral class of {{head}} is not {{tail}}", "{{head}} is not of spectral type {{tail}}"]

type of variable star:
  head: place
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is a variable star of type {{tail}}",
      "{{head}} is classed as a variable star of type {{tail}}",
      "{{head}} belongs to the variable star class {{tail}}",
    ]
  negated:
    ["{{head}} is not a variable star of type {{tail}}", "{{head}} is not classed as a variable star of type {{tail}}"]

effective temperature:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an effective temperature of {{tail}}", "the effective temperature of {{head}} is {{tail}}"]
  negated:
    [
      "the effective temperature of {{head}} is not {{tail}}",
      "{{head}} does not have an effective temperature of {{tail}}",
    ]

metallicity:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a metallicity of {{tail}}", "the metallicity of {{head}} is {{tail}}"]
  negated: ["the metallicity of {{head}} is not {{tail}}", "{{head}} does not have a metallicity of {{tail}}"]

luminosity:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a luminosity of {{tail}}", "the luminosity of {{head}} is {{tail}}"]
  negated: ["the luminosity of {{head}} is not {{tail}}", "{{head}} does not have a luminosity of {{tail}}"]

surface gravity:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a surface gravity of {{tail}}",
      "the surface gravity of {{head}} is {{tail}}",
      "gravity at the surface of {{head}} is {{tail}}",
    ]
  negated: ["the surface gravity of {{head}} is not {{tail}}", "{{head}} does not have a surface gravity of {{tail}}"]

escape velocity:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an escape velocity of {{tail}}", "the escape velocity of {{head}} is {{tail}}"]
  negated: ["the escape velocity of {{head}} is not {{tail}}", "{{head}} does not have an escape velocity of {{tail}}"]

albedo:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an albedo of {{tail}}", "the albedo of {{head}} is {{tail}}"]
  negated: ["the albedo of {{head}} is not {{tail}}", "{{head}} does not have an albedo of {{tail}}"]

mean radius:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a mean radius of {{tail}}",
      "{{head}} has an average radius of {{tail}}",
      "the mean radius of {{head}} is {{tail}}",
    ]
  negated: ["the mean radius of {{head}} is not {{tail}}", "{{head}} does not have a mean radius of {{tail}}"]

epoch:
  head: any
  tail: any
  tense: present
  single: true
  forms: ["the epoch of {{head}} is {{tail}}", "{{head}} has an epoch of {{tail}}"]
  negated: ["the epoch of {{head}} is not {{tail}}"]

orbital period:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an orbital period of {{tail}}",
      "the orbital period of {{head}} is {{tail}}",
      "{{head}} completes an orbit in {{tail}}",
      "{{head}} takes {{tail}} to complete one orbit",
    ]
  negated: ["the orbital period of {{head}} is not {{tail}}", "{{head}} does not have an orbital period of {{tail}}"]

rotation period:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a rotation period of {{tail}}",
      "the rotation period of {{head}} is {{tail}}",
      "{{head}} completes a rotation in {{tail}}",
      "{{head}} turns on its axis once every {{tail}}",
    ]
  negated: ["the rotation period of {{head}} is not {{tail}}", "{{head}} does not rotate once every {{tail}}"]

orbital eccentricity:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an orbital eccentricity of {{tail}}",
      "the orbital eccentricity of {{head}} is {{tail}}",
      "the orbit of {{head}} has an eccentricity of {{tail}}",
      "{{head}} orbits with an eccentricity of {{tail}}",
    ]
  negated:
    [
      "the orbital eccentricity of {{head}} is not {{tail}}",
      "{{head}} does not have an orbital eccentricity of {{tail}}",
    ]

orbital inclination:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an orbital inclination of {{tail}}",
      "the orbital inclination of {{head}} is {{tail}}",
      "the orbit of {{head}} is inclined at {{tail}}",
      "{{head}} orbits at an inclination of {{tail}}",
    ]
  negated: ["the orbital inclination of {{head}} is not {{tail}}", "the orbit of {{head}} is not inclined at {{tail}}"]

semi-major axis of an orbit:
  aliases: [semi-major axis]
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a semi-major axis of {{tail}}",
      "the semi-major axis of {{head}} is {{tail}}",
      "{{head}} orbits with a semi-major axis of {{tail}}",
    ]
  negated: ["the semi-major axis of {{head}} is not {{tail}}", "{{head}} does not have a semi-major axis of {{tail}}"]

apoapsis:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an apoapsis of {{tail}}", "the apoapsis of {{head}} is {{tail}}"]
  negated: ["the apoapsis of {{head}} is not {{tail}}", "{{head}} does not have an apoapsis of {{tail}}"]

periapsis:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a periapsis of {{tail}}", "the periapsis of {{head}} is {{tail}}"]
  negated: ["the periapsis of {{head}} is not {{tail}}", "{{head}} does not have a periapsis of {{tail}}"]

argument of periapsis:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an argument of periapsis of {{tail}}", "the argument of periapsis of {{head}} is {{tail}}"]
  negated:
    [
      "the argument of periapsis of {{head}} is not {{tail}}",
      "{{head}} does not have an argument of periapsis of {{tail}}",
    ]

longitude of ascending node:
  head: place
  tail: number
  tense: present
  single: true
  forms:
    [
      "the longitude of the ascending node of {{head}} is {{tail}}",
      "{{head}} has its ascending node at longitude {{tail}}",
      "the ascending node of {{head}} lies at a longitude of {{tail}}",
    ]
  negated:
    [
      "{{head}} does not have its ascending node at longitude {{tail}}",
      "the longitude of the ascending node of {{head}} is not {{tail}}",
    ]

mean anomaly:
  head: place
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a mean anomaly of {{tail}}", "the mean anomaly of {{head}} is {{tail}}"]
  negated: ["the mean anomaly of {{head}} is not {{tail}}", "{{head}} does not have a mean anomaly of {{tail}}"]

route:
  aliases: [route to]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} has the route {{tail}}", "the routes of {{head}} include {{tail}}"]
  negated: ["{{head}} does not have the route {{tail}}"]
  byType:
    - head: airport
      tail: airport
      forms:
        [
          "{{head}} has flights to {{tail}}",
          "{{head}} offers flights to {{tail}}",
          "there are flights from {{head}} to {{tail}}",
        ]
      negated: ["{{head}} does not have flights to {{tail}}"]
    - head: [place, building]
      tail: [place, building]
      forms:
        [
          "{{head}} has a route to {{tail}}",
          "there is a route from {{head}} to {{tail}}",
          "a route leads from {{head}} to {{tail}}",
        ]
      negated: ["{{head}} does not have a route to {{tail}}"]

flies to:
  aliases: [flight to]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} flies to {{tail}}", "{{head}} has flights to {{tail}}", "{{head}} offers flights to {{tail}}"]
  negated: ["{{head}} does not fly to {{tail}}"]

destination:
  aliases: [bound for]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} goes to {{tail}}", "{{head}} travels to {{tail}}", "{{tail}} is a destination of {{head}}"]
  negated: ["{{head}} does not go to {{tail}}"]

departs from:
  aliases: [departure airport, departure station, origin airport]
  head: any
  tail: place
  tense: present
  single: true
  forms: ["{{head}} departs from {{tail}}", "{{head}} leaves from {{tail}}", "{{head}} sets off from {{tail}}"]
  negated: ["{{head}} does not depart from {{tail}}"]

arrives at:
  aliases: [arrival airport, arrival station, destination airport]
  head: any
  tail: place
  tense: present
  single: true
  forms: ["{{head}} arrives at {{tail}}", "{{head}} gets in at {{tail}}", "{{head}} ends its journey at {{tail}}"]
  negated: ["{{head}} does not arrive at {{tail}}"]

departure time:
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} departs at {{tail}}", "{{head}} leaves at {{tail}}", "the departure time of {{head}} is {{tail}}"]
  negated: ["{{head}} does not depart at {{tail}}"]

arrival time:
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} arrives at {{tail}}", "{{head}} gets in at {{tail}}", "the arrival time of {{head}} is {{tail}}"]
  negated: ["{{head}} does not arrive at {{tail}}"]

stops at:
  aliases: [calls at, route stop]
  reversed: [is route stop]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} stops at {{tail}}", "{{head}} calls at {{tail}}", "{{head}} makes a stop at {{tail}}"]
  negated: ["{{head}} does not stop at {{tail}}"]

pilot:
  aliases: [piloted by]
  reversed: [pilot of]
  head: vehicle
  tail: person
  tense: present
  forms:
    [
      "{{head}} is piloted by {{tail}}",
      "{{head}} is flown by {{tail}}",
      "{{tail}} pilots {{head}}",
      "{{tail}} flies {{head}}",
    ]
  negated: ["{{head}} is not piloted by {{tail}}"]

power type:
  aliases: [power source]
  head: any
  tail: concept
  tense: present
  forms: ["{{head}} runs on {{tail}}", "{{head}} is powered by {{tail}}", "{{head}} uses {{tail}} for power"]
  negated: ["{{head}} does not run on {{tail}}"]

engine:
  head: any
  tail: any
  tense: present
  forms: ["the engine of {{head}} is {{tail}}", "{{head}} has {{tail}} as its engine"]
  negated: ["the engine of {{head}} is not {{tail}}"]

IATA airport code:
  aliases: [iata code, iata location identifier]
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the IATA code {{tail}}",
      "the IATA code of {{head}} is {{tail}}",
      "{{head}} goes by the IATA designator {{tail}}",
    ]
  negated: ["{{head}} does not have the IATA code {{tail}}"]

ICAO airport code:
  aliases: [icao code, icao location identifier]
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the ICAO code {{tail}}",
      "the ICAO code of {{head}} is {{tail}}",
      "{{head}} goes by the ICAO designator {{tail}}",
    ]
  negated: ["{{head}} does not have the ICAO code {{tail}}"]

station code:
  head: building
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the station code {{tail}}",
      "{{head}} goes by the station code {{tail}}",
      "{{head}} is identified by the station code {{tail}}",
    ]
  negated: ["{{head}} does not have the station code {{tail}}"]

call sign:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the call sign {{tail}}",
      "{{head}} uses the call sign {{tail}}",
      "{{head}} goes by the call sign {{tail}}",
    ]
  negated: ["{{head}} does not have the call sign {{tail}}"]

road number:
  aliases: [route number]
  head: any
  tail: text
  tense: present
  forms:
    ["{{head}} is numbered {{tail}}", "{{head}} has the route number {{tail}}", "{{head}} carries the number {{tail}}"]
  negated: ["{{head}} is not numbered {{tail}}"]

yard number:
  head: vehicle
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} was built as yard number {{tail}}",
      "{{head}} has the yard number {{tail}}",
      "the yard number of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not built as yard number {{tail}}"]

used in war:
  head: any
  tail: event
  tense: past
  forms: ["{{head}} was used in {{tail}}", "{{head}} saw service in {{tail}}", "{{head}} was deployed in {{tail}}"]
  negated: ["{{head}} was not used in {{tail}}"]

transmission:
  head: any
  tail: any
  tense: present
  forms: ["the transmission of {{head}} is {{tail}}", "{{head}} has {{tail}} transmission"]
  negated: ["the transmission of {{head}} is not {{tail}}", "{{head}} does not have {{tail}} transmission"]

model year:
  aliases: [model years]
  head: any
  tail: date
  tense: present
  forms: ["{{head}} was made for the {{tail}} model year", "{{head}} was sold in the {{tail}} model year"]
  negated: ["{{head}} was not made for the {{tail}} model year", "{{head}} was not sold in the {{tail}} model year"]

miles per gallon:
  aliases: [mpg]
  head: vehicle
  tail: number
  tense: present
  single: true
  forms: ["{{head}} gets {{tail}} miles per gallon", "{{head}} does {{tail}} miles to the gallon"]
  negated: ["{{head}} does not get {{tail}} miles per gallon"]
