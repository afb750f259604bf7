# Organisations: companies, schools, parties and governments.

founder:
  aliases: [founded by, founders]
  reversed: [founder of, founded organization]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was founded by {{tail}}",
      "{{head}} was established by {{tail}}",
      "{{head}} was set up by {{tail}}",
      "{{head}} was started by {{tail}}",
      "{{tail}} founded {{head}}",
    ]
  negated: ["{{head}} was not founded by {{tail}}", "{{tail}} did not found {{head}}"]
  byType:
    - head: place
      forms: ["{{head}} was founded by {{tail}}", "{{head}} was established by {{tail}}", "{{tail}} founded {{head}}"]
      negated: ["{{head}} was not founded by {{tail}}", "{{tail}} did not found {{head}}"]

co-founder:
  aliases: [co-founded by]
  reversed: [co-founder of]
  head: organisation
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was co-founded by {{tail}}",
      "{{tail}} co-founded {{head}}",
      "{{tail}} was a co-founder of {{head}}",
      "{{tail}} was one of the founders of {{head}}",
    ]
  negated: ["{{head}} was not co-founded by {{tail}}", "{{tail}} was not a co-founder of {{head}}"]

founding date:
  aliases: [date founded, founded on, foundation date, established date, date of establishment]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was founded on {{tail}}", "{{head}} was established on {{tail}}", "{{head}} was set up on {{tail}}"]
  negated: ["{{head}} was not founded on {{tail}}", "{{head}} was not established on {{tail}}"]
  byType:
    - head: place
      forms: ["{{head}} was founded on {{tail}}", "{{head}} was established on {{tail}}"]
      negated: ["{{head}} was not founded on {{tail}}"]

founding year:
  aliases: [year founded, year established, foundation year, established year]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was founded in {{tail}}", "{{head}} was established in {{tail}}", "{{head}} was set up in {{tail}}"]
  negated: ["{{head}} was not founded in {{tail}}", "{{head}} was not established in {{tail}}"]
  byType:
    - head: place
      forms: ["{{head}} was founded in {{tail}}", "{{head}} was established in {{tail}}"]
      negated: ["{{head}} was not founded in {{tail}}"]

formation date:
  aliases: [formation year]
  head: organisation
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was formed on {{tail}}", "{{head}} was created on {{tail}}", "{{head}} came into existence on {{tail}}"]
  negated: ["{{head}} was not formed on {{tail}}", "{{head}} did not come into being on {{tail}}"]

location of formation:
  aliases: [foundation place, founding location, place founded]
  head: organisation
  tail: place
  tense: past
  single: true
  forms:
    [
      "{{head}} was founded in {{tail}}",
      "{{head}} was formed in {{tail}}",
      "{{head}} was established in {{tail}}",
      "{{head}} was set up in {{tail}}",
    ]
  negated: ["{{head}} was not founded in {{tail}}", "{{head}} was not formed in {{tail}}"]

dissolution date:
  aliases: [dissolved, dissolution year, date dissolved, disbanded]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was dissolved on {{tail}}", "{{head}} ceased to exist on {{tail}}"]
  negated: ["{{head}} was not dissolved on {{tail}}", "{{head}} did not cease to exist on {{tail}}"]
  byType:
    - head: organisation
      forms:
        [
          "{{head}} was dissolved on {{tail}}",
          "{{head}} was disbanded on {{tail}}",
          "{{head}} ceased to exist on {{tail}}",
        ]
      negated: ["{{head}} was not dissolved on {{tail}}"]

headquarters location:
  aliases: [headquarters, headquarter, headquartered in, hq location]
  head: organisation
  tail: place
  tense: present
  forms:
    [
      "{{head}} is headquartered in {{tail}}",
      "{{head}} is based in {{tail}}",
      "{{head}} has its headquarters in {{tail}}",
      "{{head}} has its head office in {{tail}}",
      "the headquarters of {{head}} are in {{tail}}",
    ]
  negated: ["{{head}} is not headquartered in {{tail}}", "the headquarters of {{head}} are not in {{tail}}"]

parent organization:
  aliases: [parent organisation]
  reversed: [sub organization, child organisation]
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "the parent organisation of {{head}} is {{tail}}",
      "{{tail}} is the parent organisation of {{head}}",
      "{{tail}} is the parent body of {{head}}",
    ]
  negated:
    ["{{tail}} is not the parent organisation of {{head}}", "the parent organisation of {{head}} is not {{tail}}"]

business division:
  reversed: [division of]
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "the divisions of {{head}} include {{tail}}",
      "{{tail}} is a division of {{head}}",
      "{{tail}} is a business unit of {{head}}",
      "{{head}} has a division called {{tail}}",
    ]
  negated: ["{{tail}} is not a division of {{head}}"]

acquired by:
  reversed: [acquired]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was acquired by {{tail}}", "{{tail}} acquired {{head}}", "{{head}} was taken over by {{tail}}"]
  negated: ["{{head}} was not acquired by {{tail}}", "{{tail}} did not acquire {{head}}"]
  byType:
    - head: organisation
      forms:
        [
          "{{head}} was acquired by {{tail}}",
          "{{head}} was taken over by {{tail}}",
          "{{head}} was bought by {{tail}}",
          "{{tail}} acquired {{head}}",
        ]
      negated: ["{{head}} was not acquired by {{tail}}", "{{tail}} did not acquire {{head}}"]

merged with:
  head: organisation
  tail: organisation
  tense: past
  symmetric: true
  forms:
    [
      "{{head}} merged with {{tail}}",
      "{{head}} and {{tail}} merged",
      "{{head}} amalgamated with {{tail}}",
      "{{head}} completed a merger with {{tail}}",
    ]
  negated: ["{{head}} did not merge with {{tail}}", "{{head}} and {{tail}} did not merge"]

merged into:
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} was merged into {{tail}}",
      "{{head}} merged into {{tail}}",
      "{{head}} was absorbed into {{tail}}",
      "{{head}} was folded into {{tail}}",
      "{{head}} was incorporated into {{tail}}",
    ]
  negated: ["{{head}} was not merged into {{tail}}", "{{head}} was not absorbed into {{tail}}"]

separated from:
  aliases: [split from, split from party]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} split from {{tail}}", "{{head}} separated from {{tail}}", "{{head}} broke away from {{tail}}"]
  negated: ["{{head}} did not split from {{tail}}", "{{head}} did not break away from {{tail}}"]

industry:
  aliases: [industries, sector, business sector]
  head: organisation
  tail: concept
  tense: present
  forms:
    [
      "{{head}} operates in the {{tail}} sector",
      "{{head}} is in the {{tail}} business",
      "{{head}} is active in the {{tail}} sector",
      "{{head}} does business in the {{tail}} industry",
    ]
  negated: ["{{head}} does not operate in the {{tail}} sector", "{{head}} is not active in the {{tail}} sector"]

legal form:
  aliases: [company type]
  head: organisation
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} is organised as a {{tail}}",
      "{{head}} is structured as a {{tail}}",
      "{{head}} is constituted as a {{tail}}",
      "the legal form of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not organised as a {{tail}}", "the legal form of {{head}} is not {{tail}}"]

legal name:
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "the legal name of {{head}} is {{tail}}",
      "{{head}} is legally named {{tail}}",
      "{{head}} is legally known as {{tail}}",
    ]
  negated: ["the legal name of {{head}} is not {{tail}}", "{{head}} is not legally named {{tail}}"]

product or material produced:
  aliases: [products]
  head: organisation
  tail: product
  tense: present
  forms: ["{{head}} produces {{tail}}", "{{head}} makes {{tail}}", "the products of {{head}} include {{tail}}"]
  negated: ["{{head}} does not produce {{tail}}", "{{head}} does not make {{tail}}"]

area served:
  aliases: [region served, service area]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} serves {{tail}}", "{{tail}} is served by {{head}}", "{{head}} provides services in {{tail}}"]
  negated: ["{{head}} does not serve {{tail}}", "{{tail}} is not served by {{head}}"]

chief executive officer:
  aliases: [ceo]
  reversed: [ceo of]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the CEO of {{head}} is {{tail}}",
      "the chief executive of {{head}} is {{tail}}",
      "{{tail}} is the CEO of {{head}}",
      "{{tail}} is the chief executive of {{head}}",
      "{{head}} is led by chief executive {{tail}}",
      "{{head}} is headed by CEO {{tail}}",
    ]
  negated: ["{{tail}} is not the chief executive of {{head}}", "{{tail}} is not the CEO of {{head}}"]

chief operating officer:
  aliases: [coo]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the chief operating officer of {{head}} is {{tail}}",
      "{{tail}} is the chief operating officer of {{head}}",
      "{{tail}} serves as COO of {{head}}",
    ]
  negated: ["{{tail}} is not the chief operating officer of {{head}}", "{{tail}} is not the COO of {{head}}"]

chief financial officer:
  aliases: [cfo]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the chief financial officer of {{head}} is {{tail}}",
      "{{tail}} is the CFO of {{head}}",
      "{{tail}} is the finance chief of {{head}}",
      "{{tail}} serves as chief financial officer at {{head}}",
    ]
  negated: ["{{tail}} is not the chief financial officer of {{head}}", "{{tail}} is not the CFO of {{head}}"]

chairperson:
  aliases: [chairman, chair, chairwoman, chaired by]
  reversed: [chairman of, chair of]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is chaired by {{tail}}",
      "the chair of {{head}} is {{tail}}",
      "{{tail}} chairs {{head}}",
      "{{tail}} is the chair of {{head}}",
      "{{head}} is under the chairmanship of {{tail}}",
    ]
  negated: ["{{head}} is not chaired by {{tail}}", "{{tail}} does not chair {{head}}"]

board member:
  aliases: [board members]
  reversed: [board member of]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the board of {{head}} includes {{tail}}",
      "{{tail}} sits on the board of {{head}}",
      "{{tail}} is a board member of {{head}}",
      "{{tail}} has a seat on the board of {{head}}",
      "{{tail}} serves on the board of {{head}}",
    ]
  negated: ["{{tail}} is not on the board of {{head}}", "{{tail}} is not a board member of {{head}}"]

key person:
  aliases: [key people]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms: ["the key people at {{head}} include {{tail}}", "{{tail}} is a key figure at {{head}}"]
  negated: ["{{tail}} is not a key figure at {{head}}", "the key people at {{head}} do not include {{tail}}"]

director / manager:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is managed by {{tail}}",
      "{{head}} is run by {{tail}}",
      "{{tail}} runs {{head}}",
      "{{tail}} is in charge of {{head}}",
    ]
  negated: ["{{head}} is not managed by {{tail}}", "{{tail}} does not run {{head}}"]

general manager:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the general manager of {{head}} is {{tail}}",
      "{{tail}} is the general manager of {{head}}",
      "{{tail}} serves as general manager of {{head}}",
    ]
  negated: ["{{tail}} is not the general manager of {{head}}", "the general manager of {{head}} is not {{tail}}"]

secretary general:
  aliases: [general secretary]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the secretary general of {{head}} is {{tail}}",
      "{{tail}} is the secretary general of {{head}}",
      "{{tail}} serves as secretary general of {{head}}",
    ]
  negated: ["{{tail}} is not the secretary general of {{head}}", "the secretary general of {{head}} is not {{tail}}"]

leader:
  aliases: [leader name, led by]
  reversed: [leader of, leads, heads]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is led by {{tail}}",
      "{{head}} is headed by {{tail}}",
      "the leader of {{head}} is {{tail}}",
      "{{tail}} leads {{head}}",
    ]
  negated: ["{{head}} is not led by {{tail}}", "{{tail}} does not lead {{head}}"]

leader title:
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} is led by a {{tail}}"
    - "the leader of {{head}} has the title of {{tail}}"
    - "the leader of {{head}} is called the {{tail}}"
    - "{{head}} is headed by a {{tail}}"
  negated: ["{{head}} is not led by a {{tail}}", "the leader of {{head}} does not have the title {{tail}}"]

spokesperson:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a spokesperson for {{head}}",
      "{{tail}} acts as a spokesperson for {{head}}",
      "{{tail}} speaks for {{head}}",
      "{{tail}} speaks on behalf of {{head}}",
    ]
  negated: ["{{tail}} is not a spokesperson for {{head}}", "{{tail}} does not speak for {{head}}"]

number of employees:
  aliases: [employee count, num employees]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} employees",
      "{{head}} employs {{tail}} people",
      "{{head}} has a workforce of {{tail}}",
      "{{tail}} people work for {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} employees", "{{head}} does not employ {{tail}} people"]

number of staff:
  aliases: [staff count]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} staff",
      "{{head}} has a staff of {{tail}}",
      "{{head}} has {{tail}} staff members",
      "{{head}} is staffed by {{tail}} people",
    ]
  negated: ["{{head}} does not have {{tail}} staff", "{{head}} does not have a staff of {{tail}}"]

number of volunteers:
  head: organisation
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} volunteers", "{{tail}} people volunteer for {{head}}"]
  negated: ["{{head}} does not have {{tail}} volunteers", "the number of volunteers at {{head}} is not {{tail}}"]

member count:
  aliases: [number of members]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} members",
      "{{head}} has a membership of {{tail}}",
      "the membership of {{head}} stands at {{tail}}",
    ]
  negated: ["{{head}} does not have {{tail}} members", "{{head}} does not have a membership of {{tail}}"]

number of locations:
  head: organisation
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} locations", "{{head}} operates at {{tail}} locations", "{{head}} has {{tail}} sites"]
  negated: ["{{head}} does not have {{tail}} locations", "{{head}} does not operate at {{tail}} locations"]

revenue:
  aliases: [total revenue, annual revenue]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has revenue of {{tail}}",
      "{{head}} generates revenue of {{tail}}",
      "{{head}} has a turnover of {{tail}}",
      "{{head}} brings in {{tail}} in revenue",
      "the revenue of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have revenue of {{tail}}", "the revenue of {{head}} is not {{tail}}"]

net income:
  aliases: [net profit]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a net income of {{tail}}",
      "the net income of {{head}} is {{tail}}",
      "{{head}} makes a net profit of {{tail}}",
      "{{head}} has net earnings of {{tail}}",
    ]
  negated: ["{{head}} does not have a net income of {{tail}}", "the net income of {{head}} is not {{tail}}"]

operating income:
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an operating income of {{tail}}",
      "the operating income of {{head}} is {{tail}}",
      "{{head}} makes an operating profit of {{tail}}",
    ]
  negated:
    ["{{head}} does not have an operating income of {{tail}}", "the operating income of {{head}} is not {{tail}}"]

total assets:
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has assets of {{tail}}",
      "{{head}} holds {{tail}} in assets",
      "the assets of {{head}} total {{tail}}",
      "{{head}} owns assets worth {{tail}}",
    ]
  negated: ["{{head}} does not have assets of {{tail}}", "the assets of {{head}} do not total {{tail}}"]

total equity:
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has total equity of {{tail}}",
      "{{head}} has net assets of {{tail}}",
      "the total equity of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have total equity of {{tail}}"]

total liabilities:
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has liabilities of {{tail}}",
      "the liabilities of {{head}} total {{tail}}",
      "{{head}} carries {{tail}} in liabilities",
    ]
  negated: ["{{head}} does not have liabilities of {{tail}}", "the liabilities of {{head}} do not total {{tail}}"]

market capitalization:
  aliases: [market capitalisation, market cap]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a market capitalisation of {{tail}}",
      "the market capitalisation of {{head}} is {{tail}}",
      "{{head}} has a stock market value of {{tail}}",
      "{{head}} is valued at {{tail}} on the stock market",
    ]
  negated:
    [
      "{{head}} does not have a market capitalisation of {{tail}}",
      "the market capitalisation of {{head}} is not {{tail}}",
    ]

assets under management:
  aliases: [asset under management]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} manages assets of {{tail}}",
      "{{head}} has {{tail}} under management",
      "the assets managed by {{head}} total {{tail}}",
    ]
  negated: ["{{head}} does not manage assets of {{tail}}", "{{head}} does not have {{tail}} under management"]

endowment:
  head: organisation
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an endowment of {{tail}}", "the endowment of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an endowment of {{tail}}", "the endowment of {{head}} is not {{tail}}"]

stock exchange:
  aliases: [listed on exchange]
  head: organisation
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is listed on {{tail}}",
      "{{head}} has a listing on {{tail}}",
      "{{head}} is quoted on {{tail}}",
      "shares in {{head}} trade on {{tail}}",
      "{{head}} is traded on {{tail}}",
    ]
  negated: ["{{head}} is not listed on {{tail}}", "{{head}} has no listing on {{tail}}"]

investor:
  aliases: [investors]
  reversed: [invested in]
  head: organisation
  tail: any
  tense: past
  forms:
    [
      "{{head}} received investment from {{tail}}",
      "{{head}} raised capital from {{tail}}",
      "{{tail}} invested in {{head}}",
      "{{tail}} put money into {{head}}",
    ]
  negated: ["{{tail}} did not invest in {{head}}", "{{head}} did not receive investment from {{tail}}"]

sponsor:
  aliases: [sponsored by]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is sponsored by {{tail}}", "{{head}} receives sponsorship from {{tail}}", "{{tail}} sponsors {{head}}"]
  negated: ["{{head}} is not sponsored by {{tail}}", "{{tail}} does not sponsor {{head}}"]

funder:
  aliases: [funded by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is funded by {{tail}}",
      "{{head}} is financed by {{tail}}",
      "{{head}} receives funding from {{tail}}",
      "{{tail}} funds {{head}}",
    ]
  negated: ["{{head}} is not funded by {{tail}}", "{{tail}} does not fund {{head}}"]

partnership with:
  head: organisation
  tail: organisation
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} partners with {{tail}}",
      "{{head}} has a partnership with {{tail}}",
      "{{head}} and {{tail}} are partners",
      "{{head}} is a partner of {{tail}}",
      "{{head}} works in partnership with {{tail}}",
    ]
  negated: ["{{head}} does not have a partnership with {{tail}}", "{{head}} and {{tail}} are not partners"]

affiliation:
  aliases: [affiliated with, affiliations, affiliated to]
  head: any
  tail: organisation
  tense: present
  forms: ["{{head}} is affiliated with {{tail}}", "{{head}} is affiliated to {{tail}}"]
  negated: ["{{head}} is not affiliated with {{tail}}", "{{head}} has no affiliation with {{tail}}"]

accredited by:
  aliases: [accreditation]
  head: organisation
  tail: organisation
  tense: present
  forms:
    ["{{head}} is accredited by {{tail}}", "{{head}} holds accreditation from {{tail}}", "{{tail}} accredits {{head}}"]
  negated: ["{{head}} is not accredited by {{tail}}", "{{tail}} does not accredit {{head}}"]

motto:
  aliases: [motto text]
  head: any
  tail: text
  tense: present
  forms: ["the motto of {{head}} is {{tail}}", "{{head}} has the motto {{tail}}", "{{head}} uses the motto {{tail}}"]
  negated: ["the motto of {{head}} is not {{tail}}", "{{head}} does not have the motto {{tail}}"]

slogan:
  head: any
  tail: text
  tense: present
  forms: ["{{head}} uses the slogan {{tail}}", "{{tail}} is a slogan of {{head}}", "{{head}} has the tagline {{tail}}"]
  negated: ["{{head}} does not use the slogan {{tail}}", "{{tail}} is not a slogan of {{head}}"]

mascot:
  head: organisation
  tail: any
  tense: present
  forms:
    ["the mascot of {{head}} is {{tail}}", "{{tail}} is the mascot of {{head}}", "{{head}} has {{tail}} as its mascot"]
  negated: ["{{tail}} is not the mascot of {{head}}", "the mascot of {{head}} is not {{tail}}"]

official color:
  aliases: [official colour, official color(s), official school colour, school colors]
  head: organisation
  tail: text
  tense: present
  forms:
    [
      "the official colours of {{head}} include {{tail}}",
      "{{tail}} is an official colour of {{head}}",
      "{{head}} uses {{tail}} as an official colour",
    ]
  negated:
    ["{{tail}} is not an official colour of {{head}}", "the official colours of {{head}} do not include {{tail}}"]

number of students:
  aliases: [students count, student count, enrollment, enrolment]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} students",
      "there are {{tail}} students at {{head}}",
      "{{tail}} students attend {{head}}",
      "{{head}} has an enrolment of {{tail}}",
    ]
  negated: ["{{head}} does not have {{tail}} students", "{{head}} does not have an enrolment of {{tail}}"]

number of undergraduate students:
  aliases: [undergraduates, undergrad]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} undergraduates",
      "{{head}} has {{tail}} undergraduate students",
      "there are {{tail}} undergraduates at {{head}}",
      "{{head}} has an undergraduate enrolment of {{tail}}",
      "{{tail}} undergraduates attend {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} undergraduates"]

number of postgraduate students:
  aliases: [number of graduate students, postgraduates, postgrad]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} postgraduate students",
      "{{head}} has {{tail}} postgraduates",
      "there are {{tail}} postgraduates at {{head}}",
      "{{head}} has a postgraduate enrolment of {{tail}}",
      "{{tail}} graduate students attend {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} postgraduate students", "{{head}} does not have {{tail}} postgraduates"]

number of doctoral students:
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} doctoral students",
      "there are {{tail}} doctoral students at {{head}}",
      "{{head}} has {{tail}} doctoral candidates",
    ]
  negated: ["{{head}} does not have {{tail}} doctoral students", "{{head}} does not have {{tail}} doctoral candidates"]

number of academic staff:
  aliases: [faculty size, academic staff size, academic staff]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} academic staff",
      "{{head}} has an academic staff of {{tail}}",
      "there are {{tail}} faculty members at {{head}}",
      "{{head}} employs {{tail}} academics",
    ]
  negated: ["{{head}} does not have {{tail}} academic staff", "{{head}} does not have an academic staff of {{tail}}"]

dean:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms: ["the dean of {{head}} is {{tail}}", "{{tail}} is the dean of {{head}}", "{{tail}} serves as dean of {{head}}"]
  negated: ["{{tail}} is not the dean of {{head}}", "the dean of {{head}} is not {{tail}}"]

rector:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the rector of {{head}} is {{tail}}",
      "{{tail}} is the rector of {{head}}",
      "{{tail}} serves as rector of {{head}}",
    ]
  negated: ["{{tail}} is not the rector of {{head}}", "the rector of {{head}} is not {{tail}}"]

chancellor:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "the chancellor of {{head}} is {{tail}}",
      "{{tail}} is the chancellor of {{head}}",
      "{{tail}} serves as chancellor of {{head}}",
    ]
  negated: ["{{tail}} is not the chancellor of {{head}}", "the chancellor of {{head}} is not {{tail}}"]

vice chancellor:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the vice-chancellor of {{head}} is {{tail}}",
      "{{tail}} is the vice-chancellor of {{head}}",
      "{{tail}} serves as vice-chancellor of {{head}}",
    ]
  negated: ["{{tail}} is not the vice-chancellor of {{head}}", "the vice-chancellor of {{head}} is not {{tail}}"]

provost:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the provost of {{head}} is {{tail}}",
      "{{tail}} is the provost of {{head}}",
      "{{tail}} serves as provost of {{head}}",
    ]
  negated: ["{{tail}} is not the provost of {{head}}", "the provost of {{head}} is not {{tail}}"]

headteacher:
  aliases: [headmaster, school principal]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the head teacher of {{head}} is {{tail}}",
      "{{tail}} is the head teacher of {{head}}",
      "{{tail}} is the principal of {{head}}",
    ]
  negated: ["{{tail}} is not the head teacher of {{head}}", "the head teacher of {{head}} is not {{tail}}"]

school district:
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is in {{tail}}",
      "{{head}} belongs to {{tail}}",
      "{{head}} is part of {{tail}}",
      "{{head}} falls within {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}}", "{{head}} is not part of {{tail}}"]

tuition:
  aliases: [tuition fee]
  head: organisation
  tail: number
  tense: present
  forms:
    [
      "{{head}} charges {{tail}} for tuition",
      "tuition at {{head}} costs {{tail}}",
      "{{head}} has tuition fees of {{tail}}",
      "the cost of tuition at {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not charge {{tail}} for tuition", "tuition at {{head}} does not cost {{tail}}"]

political ideology:
  aliases: [ideology]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} espouses {{tail}}",
      "{{head}} stands for {{tail}}",
      "{{head}} subscribes to {{tail}}",
      "{{head}} adheres to {{tail}}",
    ]
  negated: ["{{head}} does not espouse {{tail}}", "{{head}} does not stand for {{tail}}"]

political alignment:
  head: any
  tail: concept
  tense: present
  forms:
    [
      "the political alignment of {{head}} is {{tail}}",
      "the political position of {{head}} is {{tail}}",
      "the political orientation of {{head}} is {{tail}}",
      "the political leaning of {{head}} is {{tail}}",
    ]
  negated: ["the political alignment of {{head}} is not {{tail}}", "the political position of {{head}} is not {{tail}}"]

youth wing:
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "the youth wing of {{head}} is {{tail}}",
      "{{tail}} is the youth wing of {{head}}",
      "{{tail}} is the youth organisation of {{head}}",
    ]
  negated: ["{{tail}} is not the youth wing of {{head}}", "the youth wing of {{head}} is not {{tail}}"]

number of seats in legislature:
  aliases: [number of seats in parliament]
  head: organisation
  tail: number
  tense: present
  forms: ["{{head}} has {{tail}} seats in the legislature", "{{head}} holds {{tail}} seats in the legislature"]
  negated:
    [
      "{{head}} does not have {{tail}} seats in the legislature",
      "{{head}} does not hold {{tail}} seats in the legislature",
    ]

head of government:
  head: place
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the head of government of {{head}} is {{tail}}",
      "the government of {{head}} is led by {{tail}}",
      "{{tail}} heads the government of {{head}}",
    ]
  negated: ["{{tail}} is not the head of government of {{head}}", "{{tail}} does not head the government of {{head}}"]

head of state:
  head: place
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the head of state of {{head}} is {{tail}}",
      "{{tail}} is the head of state of {{head}}",
      "{{tail}} serves as head of state of {{head}}",
    ]
  negated: ["{{tail}} is not the head of state of {{head}}", "the head of state of {{head}} is not {{tail}}"]

office held by head of government:
  head: place
  tail: concept
  tense: present
  forms:
    [
      "the government of {{head}} is headed by the {{tail}}",
      "the head of government of {{head}} holds the office of {{tail}}",
      "the {{tail}} leads the government of {{head}}",
    ]
  negated:
    [
      "the government of {{head}} is not headed by the {{tail}}",
      "the head of government of {{head}} does not hold the office of {{tail}}",
    ]

basic form of government:
  aliases: [government type, form of government]
  head: place
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is governed as a {{tail}}",
      "the form of government of {{head}} is {{tail}}",
      "the system of government in {{head}} is {{tail}}",
    ]
  negated: ["the form of government of {{head}} is not {{tail}}", "{{head}} is not governed as a {{tail}}"]

legislative body:
  aliases: [legislature]
  head: place
  tail: organisation
  tense: present
  forms:
    [
      "the legislature of {{head}} is {{tail}}",
      "{{tail}} is the legislative body of {{head}}",
      "{{tail}} is the law-making body of {{head}}",
    ]
  negated: ["{{tail}} is not the legislature of {{head}}", "the legislature of {{head}} is not {{tail}}"]

executive body:
  head: place
  tail: organisation
  tense: present
  forms: ["the executive body of {{head}} is {{tail}}", "{{tail}} is the executive body of {{head}}"]
  negated: ["{{tail}} is not the executive body of {{head}}", "the executive body of {{head}} is not {{tail}}"]

highest judicial authority:
  head: place
  tail: organisation
  tense: present
  single: true
  forms:
    [
      "the highest court of {{head}} is {{tail}}",
      "{{tail}} is the highest judicial authority of {{head}}",
      "{{tail}} is the top court in {{head}}",
    ]
  negated: ["{{tail}} is not the highest court of {{head}}", "the highest court of {{head}} is not {{tail}}"]

diplomatic relation:
  aliases: [diplomatic relations with]
  head: place
  tail: place
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} has diplomatic relations with {{tail}}",
      "{{head}} maintains diplomatic relations with {{tail}}",
      "{{head}} and {{tail}} have diplomatic relations",
      "{{head}} has diplomatic ties with {{tail}}",
      "there are diplomatic links between {{head}} and {{tail}}",
    ]
  negated:
    ["{{head}} does not have diplomatic relations with {{tail}}", "{{head}} has no diplomatic ties with {{tail}}"]

garrison:
  head: organisation
  tail: place
  tense: present
  forms:
    ["{{head}} is garrisoned at {{tail}}", "{{head}} is stationed at {{tail}}", "{{head}} has its garrison at {{tail}}"]
  negated: ["{{head}} is not garrisoned at {{tail}}", "{{head}} is not stationed at {{tail}}"]

command structure:
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} comes under {{tail}}",
      "{{head}} is subordinate to {{tail}}",
      "{{head}} is under the command of {{tail}}",
    ]
  negated: ["{{head}} does not come under {{tail}}", "{{head}} is not subordinate to {{tail}}"]

parent company:
  aliases: [subsidiary of]
  reversed: [subsidiary, subsidiaries]
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a subsidiary of {{tail}}",
      "the parent company of {{head}} is {{tail}}",
      "{{tail}} is the parent company of {{head}}",
    ]
  negated: ["{{head}} is not a subsidiary of {{tail}}", "{{tail}} is not the parent company of {{head}}"]

vice president:
  head: any
  tail: person
  tense: present
  symmetric: false
  forms: ["{{tail}} is a vice president of {{head}}", "{{tail}} serves as vice president of {{head}}"]
  negated: ["{{tail}} is not a vice president of {{head}}", "{{tail}} does not serve as vice president of {{head}}"]

treasurer:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the treasurer of {{head}} is {{tail}}",
      "{{tail}} is the treasurer of {{head}}",
      "{{tail}} serves as treasurer of {{head}}",
    ]
  negated: ["{{tail}} is not the treasurer of {{head}}", "the treasurer of {{head}} is not {{tail}}"]

trustee:
  aliases: [trustees]
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the trustees of {{head}} include {{tail}}",
      "{{tail}} is a trustee of {{head}}",
      "{{tail}} serves as a trustee of {{head}}",
    ]
  negated: ["{{tail}} is not a trustee of {{head}}", "the trustees of {{head}} do not include {{tail}}"]

shareholder:
  aliases: [shareholders]
  reversed: [shareholder of]
  head: organisation
  tail: any
  tense: present
  forms:
    [
      "the shareholders of {{head}} include {{tail}}",
      "{{tail}} holds shares in {{head}}",
      "{{tail}} is a shareholder in {{head}}",
      "{{tail}} owns stock in {{head}}",
    ]
  negated: ["{{tail}} does not hold shares in {{head}}", "{{tail}} is not a shareholder in {{head}}"]

student teacher ratio:
  aliases: [student faculty ratio]
  head: organisation
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a student-teacher ratio of {{tail}}", "the student-teacher ratio at {{head}} is {{tail}}"]
  negated:
    [
      "{{head}} does not have a student-teacher ratio of {{tail}}",
      "the student-teacher ratio at {{head}} is not {{tail}}",
    ]

acceptance rate:
  aliases: [admission rate]
  head: organisation
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an acceptance rate of {{tail}}",
      "{{head}} has an admission rate of {{tail}}",
      "the acceptance rate of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have an acceptance rate of {{tail}}", "the acceptance rate of {{head}} is not {{tail}}"]

president:
  reversed: [president of]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the president of {{head}} is {{tail}}",
      "{{tail}} is the president of {{head}}",
      "{{tail}} serves as president of {{head}}",
    ]
  negated: ["{{tail}} is not the president of {{head}}", "the president of {{head}} is not {{tail}}"]

prime minister:
  reversed: [prime minister of]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the prime minister of {{head}} is {{tail}}",
      "{{tail}} is the prime minister of {{head}}",
      "{{tail}} serves as prime minister of {{head}}",
    ]
  negated: ["{{tail}} is not the prime minister of {{head}}", "the prime minister of {{head}} is not {{tail}}"]

monarch:
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the monarch of {{head}} is {{tail}}",
      "the sovereign of {{head}} is {{tail}}",
      "{{tail}} is the monarch of {{head}}",
      "{{tail}} reigns over {{head}}",
    ]
  negated: ["{{tail}} is not the monarch of {{head}}", "the monarch of {{head}} is not {{tail}}"]

owner:
  aliases: [owned by, owning company, owning organisation, owning organization]
  reversed: [owns, owner of]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is owned by {{tail}}", "the owner of {{head}} is {{tail}}", "{{tail}} owns {{head}}"]
  negated: ["{{head}} is not owned by {{tail}}"]

operator:
  aliases: [operated by, operating organisation, operating organization]
  reversed: [operates, operator of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is operated by {{tail}}",
      "{{head}} is run by {{tail}}",
      "{{tail}} operates {{head}}",
      "{{tail}} runs {{head}}",
    ]
  negated: ["{{head}} is not operated by {{tail}}"]

member of:
  aliases: [is member of]
  reversed: [has member, members, organisation member]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}", "the members of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a member of {{tail}}"]

former member:
  aliases: [past member]
  reversed: [former member of]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{tail}} was once a member of {{head}}",
      "{{tail}} used to belong to {{head}}",
      "{{tail}} is a former member of {{head}}",
    ]
  negated: ["{{tail}} was never a member of {{head}}"]

maintained by:
  aliases: [maintainer]
  reversed: [maintains, maintainer of]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is maintained by {{tail}}", "{{head}} is looked after by {{tail}}", "{{tail}} maintains {{head}}"]
  negated: ["{{head}} is not maintained by {{tail}}"]

administrator:
  aliases: [administered by]
  reversed: [administers]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is administered by {{tail}}",
      "{{head}} is under the administration of {{tail}}",
      "{{tail}} administers {{head}}",
    ]
  negated: ["{{head}} is not administered by {{tail}}"]

governing body:
  aliases: [sport governing body, governed by]
  reversed: [governs]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is governed by {{tail}}", "{{tail}} governs {{head}}"]
  negated: ["{{head}} is not governed by {{tail}}"]

competitor:
  aliases: [competes with, competitor of, competes against]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} competes with {{tail}}",
      "{{head}} is a competitor of {{tail}}",
      "{{head}} is in competition with {{tail}}",
      "{{head}} and {{tail}} are competitors",
    ]
  negated: ["{{head}} does not compete with {{tail}}"]

rival:
  aliases: [rival of, rival school]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is a rival of {{tail}}", "{{head}} has a rivalry with {{tail}}", "{{head}} and {{tail}} are rivals"]
  negated: ["{{head}} is not a rival of {{tail}}"]

collaborates with:
  aliases: [collaborator]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} works with {{tail}}", "{{head}} collaborates with {{tail}}", "{{head}} and {{tail}} work together"]
  negated: ["{{head}} does not work with {{tail}}"]

collaborated with:
  aliases: [worked with]
  head: any
  tail: any
  tense: past
  symmetric: true
  forms:
    ["{{head}} worked with {{tail}}", "{{head}} collaborated with {{tail}}", "{{head}} and {{tail}} worked together"]
  negated: ["{{head}} did not work with {{tail}}"]

ally:
  aliases: [allied with, ally of, allied to]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms: ["{{head}} is an ally of {{tail}}", "{{head}} is allied with {{tail}}", "{{head}} and {{tail}} are allies"]
  negated: ["{{head}} is not an ally of {{tail}}"]

alliance:
  head: any
  tail: organisation
  tense: present
  forms: ["{{head}} is a member of {{tail}}", "{{head}} belongs to {{tail}}", "{{head}} is part of {{tail}}"]
  negated: ["{{head}} is not a member of {{tail}}"]

inception:
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} dates from {{tail}}", "{{head}} dates back to {{tail}}", "{{head}} came into existence on {{tail}}"]
  negated: ["{{head}} does not date from {{tail}}"]

dissolved, abolished or demolished date:
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} ceased to exist on {{tail}}", "{{head}} came to an end on {{tail}}"]
  negated: ["{{head}} did not cease to exist on {{tail}}"]

operating area:
  aliases: [operates in]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} operates in {{tail}}", "{{head}} is active in {{tail}}", "{{head}} has operations in {{tail}}"]
  negated: ["{{head}} does not operate in {{tail}}"]

ticker symbol:
  aliases: [ticker, stock symbol, stock ticker]
  head: organisation
  tail: text
  tense: present
  forms:
    [
      "{{head}} trades under the symbol {{tail}}",
      "{{head}} is listed under the ticker {{tail}}",
      "{{head}} has the ticker symbol {{tail}}",
    ]
  negated: ["{{head}} does not trade under the symbol {{tail}}"]

budget:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a budget of {{tail}}", "{{head}} is budgeted at {{tail}}", "the budget of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a budget of {{tail}}"]

governor:
  reversed: [governor of]
  head: any
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is governor of {{head}}",
      "{{tail}} serves as governor of {{head}}",
      "{{tail}} holds the governorship of {{head}}",
    ]
  negated: ["{{tail}} is not governor of {{head}}"]

senator:
  head: place
  tail: person
  tense: present
  forms:
    [
      "{{head}} is represented in the senate by {{tail}}",
      "{{tail}} is a senator for {{head}}",
      "{{tail}} represents {{head}} in the senate",
    ]
  negated: ["{{head}} is not represented in the senate by {{tail}}"]

member of parliament:
  head: place
  tail: person
  tense: present
  forms:
    [
      "{{head}} is represented in parliament by {{tail}}",
      "{{tail}} is a member of parliament for {{head}}",
      "{{tail}} sits in parliament for {{head}}",
    ]
  negated: ["{{head}} is not represented in parliament by {{tail}}"]

deputy:
  reversed: [deputy of, deputy to]
  head: any
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is a deputy to {{head}}",
      "{{tail}} serves as a deputy to {{head}}",
      "{{tail}} acts as a deputy to {{head}}",
    ]
  negated: ["{{tail}} is not a deputy to {{head}}"]

incumbent:
  head: concept
  tail: person
  tense: present
  single: true
  forms:
    [
      "{{head}} is currently held by {{tail}}",
      "the current holder of {{head}} is {{tail}}",
      "{{tail}} currently holds {{head}}",
    ]
  negated: ["{{head}} is not currently held by {{tail}}"]

curator:
  aliases: [curated by]
  head: any
  tail: person
  tense: present
  forms: ["{{head}} is curated by {{tail}}", "{{tail}} curates {{head}}", "{{tail}} is a curator of {{head}}"]
  negated: ["{{head}} is not curated by {{tail}}"]

chef:
  head: organisation
  tail: person
  tense: present
  forms: ["{{tail}} is a chef at {{head}}", "{{tail}} works as a chef at {{head}}", "{{tail}} cooks at {{head}}"]
  negated: ["{{tail}} is not a chef at {{head}}"]

creative director:
  head: any
  tail: person
  tense: present
  forms:
    [
      "{{tail}} is creative director of {{head}}",
      "{{tail}} leads the creative direction of {{head}}",
      "{{tail}} serves as creative director of {{head}}",
    ]
  negated: ["{{tail}} is not creative director of {{head}}"]

superintendent:
  head: organisation
  tail: person
  tense: present
  single: true
  forms:
    [
      "the superintendent of {{head}} is {{tail}}",
      "{{tail}} serves as superintendent of {{head}}",
      "{{tail}} is superintendent of {{head}}",
    ]
  negated: ["the superintendent of {{head}} is not {{tail}}"]

campus:
  head: organisation
  tail: any
  tense: present
  forms:
    [
      "{{head}} has the campus {{tail}}",
      "the campuses of {{head}} include {{tail}}",
      "{{tail}} is a campus of {{head}}",
    ]
  negated: ["{{head}} does not have the campus {{tail}}"]

office held by head of the organization:
  head: organisation
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} is headed by the {{tail}}",
      "{{head}} is led by the {{tail}}",
      "the head of {{head}} holds the office of {{tail}}",
    ]
  negated: ["{{head}} is not headed by the {{tail}}"]

regulator:
  aliases: [regulatory authority, language regulator]
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is regulated by {{tail}}",
      "{{head}} is subject to regulation by {{tail}}",
      "{{tail}} regulates {{head}}",
    ]
  negated: ["{{head}} is not regulated by {{tail}}"]

lender:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is financed by a loan from {{tail}}",
      "{{head}} has a loan from {{tail}}",
      "{{tail}} is a lender for {{head}}",
    ]
  negated: ["{{head}} is not financed by a loan from {{tail}}"]

borrower:
  aliases: [borrowed by]
  reversed: [borrowed]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was borrowed by {{tail}}",
      "{{head}} was lent to {{tail}}",
      "{{tail}} borrowed {{head}}",
      "{{head}} was loaned to {{tail}}",
    ]
  negated: ["{{head}} was not borrowed by {{tail}}"]

guarantor:
  aliases: [guaranteed by]
  reversed: [guarantees]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is guaranteed by {{tail}}",
      "{{head}} is backed by a guarantee from {{tail}}",
      "{{tail}} acts as guarantor for {{head}}",
    ]
  negated: ["{{head}} is not guaranteed by {{tail}}"]

beneficiary:
  reversed: [beneficiary of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} benefits {{tail}}",
      "the beneficiaries of {{head}} include {{tail}}",
      "{{tail}} is a beneficiary of {{head}}",
    ]
  negated: ["{{head}} does not benefit {{tail}}"]

donated to:
  aliases: [donates to]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} donated to {{tail}}",
      "{{head}} made a donation to {{tail}}",
      "{{tail}} received a donation from {{head}}",
    ]
  negated: ["{{head}} did not donate to {{tail}}"]

advises:
  aliases: [advisor to, adviser to, advisor of]
  reversed: [advised by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} advises {{tail}}",
      "{{head}} is an adviser to {{tail}}",
      "{{head}} gives advice to {{tail}}",
      "{{tail}} is advised by {{head}}",
    ]
  negated: ["{{head}} does not advise {{tail}}"]

controls:
  reversed: [controlled by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} controls {{tail}}", "{{head}} has control over {{tail}}", "{{tail}} is controlled by {{head}}"]
  negated: ["{{head}} does not control {{tail}}"]

licensed to:
  aliases: [licensee]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is licensed to {{tail}}", "{{tail}} holds a licence for {{head}}", "{{tail}} is a licensee of {{head}}"]
  negated: ["{{head}} is not licensed to {{tail}}"]

certified by:
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is certified by {{tail}}",
      "{{head}} holds certification from {{tail}}",
      "{{tail}} has certified {{head}}",
    ]
  negated: ["{{head}} is not certified by {{tail}}"]

certification:
  aliases: [certifications]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} holds the certification {{tail}}",
      "{{head}} has the certification {{tail}}",
      "{{head}} has earned the certification {{tail}}",
    ]
  negated: ["{{head}} does not hold the certification {{tail}}"]

incorporated in:
  aliases: [jurisdiction of incorporation, state of incorporation, place of incorporation]
  head: organisation
  tail: place
  tense: present
  single: true
  forms:
    [
      "{{head}} is incorporated in {{tail}}",
      "{{head}} is legally constituted in {{tail}}",
      "the place of incorporation of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not incorporated in {{tail}}"]

has office in:
  aliases: [office location, offices in]
  head: any
  tail: place
  tense: present
  forms:
    [
      "{{head}} has an office in {{tail}}",
      "{{head}} keeps an office in {{tail}}",
      "{{head}} maintains an office in {{tail}}",
    ]
  negated: ["{{head}} does not have an office in {{tail}}"]

leader party:
  aliases: [governing party, ruling party]
  head: place
  tail: organisation
  tense: present
  forms: ["{{head}} is governed by {{tail}}", "the ruling party in {{head}} is {{tail}}"]
  negated: ["{{head}} is not governed by {{tail}}", "the ruling party in {{head}} is not {{tail}}"]

denomination:
  head: any
  tail: any
  tense: present
  forms: ["the denomination of {{head}} is {{tail}}", "{{head}} has the denomination {{tail}}"]
  negated: ["the denomination of {{head}} is not {{tail}}", "{{head}} does not have the denomination {{tail}}"]
  byType:
    - head: [organisation, building, person]
      forms: ["{{head}} belongs to {{tail}}", "{{head}} is affiliated with {{tail}}"]
      negated: ["{{head}} does not belong to {{tail}}"]

official religion:
  aliases: [state religion]
  head: place
  tail: concept
  tense: present
  forms:
    [
      "the official religion of {{head}} is {{tail}}",
      "{{head}} has {{tail}} as its official religion",
      "{{head}} recognises {{tail}} as its state religion",
    ]
  negated:
    - "the official religion of {{head}} is not {{tail}}"
    - "{{head}} does not have {{tail}} as its official religion"

source of income:
  head: any
  tail: concept
  tense: present
  forms:
    - "{{head}} gets income from {{tail}}"
    - "{{head}} draws income from {{tail}}"
    - "the sources of income of {{head}} include {{tail}}"
    - "{{head}} earns money from {{tail}}"
  negated: ["{{head}} gets no income from {{tail}}"]

office held by head of state:
  head: place
  tail: any
  tense: present
  forms: ["the head of state of {{head}} is the {{tail}}", "{{head}} has the {{tail}} as its head of state"]
  negated:
    - "the head of state of {{head}} is not the {{tail}}"
    - "{{head}} does not have the {{tail}} as its head of state"

number of seats:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} seats", "there are {{tail}} seats in {{head}}"]
  negated: ["{{head}} does not have {{tail}} seats"]

nominated by:
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was nominated by {{tail}}",
      "{{tail}} nominated {{head}}",
      "{{head}} was put forward by {{tail}}",
      "{{head}} received a nomination from {{tail}}",
    ]
  negated: ["{{head}} was not nominated by {{tail}}"]
