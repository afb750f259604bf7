# Sport: players, teams, coaches, competitions and results.

sport:
  aliases: [sports]
  head: any
  tail: concept
  tense: present
  forms: ["the sport of {{head}} is {{tail}}", "{{head}} is associated with the sport of {{tail}}"]
  negated: ["the sport of {{head}} is not {{tail}}", "{{tail}} is not the sport of {{head}}"]
  byType:
    - head: person
      forms: ["{{head}} competes in {{tail}}", "the sport of {{head}} is {{tail}}"]
      negated: ["{{head}} does not compete in {{tail}}", "the sport of {{head}} is not {{tail}}"]

plays sport:
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} plays {{tail}}", "{{head}} is a {{tail}} player"]
  negated: ["{{head}} does not play {{tail}}", "{{head}} is not a {{tail}} player"]

sports discipline competed in:
  aliases: [sport discipline]
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} competes in {{tail}}", "{{head}} takes part in {{tail}} competitions"]
  negated: ["{{head}} does not compete in {{tail}}"]

member of sports team:
  aliases: [played for]
  head: person
  tail: organisation
  tense: past
  forms: ["{{head}} played for {{tail}}", "{{head}} was a player for {{tail}}", "{{head}} turned out for {{tail}}"]
  negated: ["{{head}} did not play for {{tail}}", "{{head}} was not a player for {{tail}}"]

plays for:
  aliases: [current team, current club]
  head: person
  tail: organisation
  tense: present
  forms: ["{{head}} plays for {{tail}}", "{{head}} is a player for {{tail}}", "{{head}} is on the roster of {{tail}}"]
  negated: ["{{head}} does not play for {{tail}}", "{{head}} is not a player for {{tail}}"]

former team:
  aliases: [former teams, former club]
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} used to play for {{tail}}",
      "{{head}} formerly played for {{tail}}",
      "{{head}} is a former player of {{tail}}",
      "{{head}} once played for {{tail}}",
    ]
  negated: ["{{head}} did not formerly play for {{tail}}"]

youth club:
  aliases: [youth clubs, junior team]
  head: person
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} played for {{tail}} at youth level",
      "{{head}} was a youth player at {{tail}}",
      "{{head}} was in the youth ranks of {{tail}}",
    ]
  negated: ["{{head}} did not play for {{tail}} at youth level", "{{head}} was not a youth player at {{tail}}"]

debut team:
  head: person
  tail: organisation
  tense: past
  single: true
  forms:
    [
      "{{head}} debuted for {{tail}}",
      "{{head}} first played for {{tail}}",
      "{{head}} first appeared for {{tail}}",
      "{{head}} made a first appearance for {{tail}}",
    ]
  negated: ["{{head}} did not debut for {{tail}}"]

national team:
  head: person
  tail: organisation
  tense: past
  forms: ["{{head}} played for {{tail}}", "{{head}} represented {{tail}}", "{{head}} appeared for {{tail}}"]
  negated: ["{{head}} did not play for {{tail}}", "{{head}} did not represent {{tail}}"]

country for sport:
  aliases: [sport country]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} represents {{tail}}", "{{head}} competes for {{tail}}"]
  negated: ["{{head}} does not represent {{tail}}", "{{head}} does not compete for {{tail}}"]

position played on team / speciality:
  aliases: [playing position, position played, plays position]
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} plays as a {{tail}}", "{{head}} is a {{tail}}", "{{head}} plays in the {{tail}} position"]
  negated: ["{{head}} does not play as a {{tail}}", "{{head}} does not play in the {{tail}} position"]

sport number:
  aliases: [squad number, shirt number, jersey number, player number]
  head: person
  tail: number
  tense: present
  forms:
    [
      "{{head}} wears number {{tail}}",
      "{{head}} wears the number {{tail}} shirt",
      "{{head}} has the squad number {{tail}}",
    ]
  negated: ["{{head}} does not wear number {{tail}}", "{{head}} does not have the squad number {{tail}}"]

league:
  aliases: [current league, plays in league, league or competition]
  head: any
  tail: organisation
  tense: present
  forms: ["{{head}} plays in {{tail}}", "{{head}} competes in {{tail}}", "{{head}} takes part in {{tail}}"]
  negated: ["{{head}} does not play in {{tail}}", "{{head}} does not compete in {{tail}}"]

home venue:
  aliases: [ground, home ground, home stadium, home arena, stadium]
  head: organisation
  tail: building
  tense: present
  forms:
    [
      "{{head}} plays its home games at {{tail}}",
      "{{head}} plays at home at {{tail}}",
      "{{tail}} is a home ground of {{head}}",
      "{{head}} hosts its home matches at {{tail}}",
    ]
  negated: ["{{head}} does not play its home games at {{tail}}", "{{tail}} is not a home ground of {{head}}"]

head coach:
  head: organisation
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the head coach of {{head}} is {{tail}}",
      "{{tail}} is the head coach of {{head}}",
      "{{tail}} serves as head coach of {{head}}",
    ]
  negated: ["{{tail}} is not the head coach of {{head}}", "the head coach of {{head}} is not {{tail}}"]

coach:
  aliases: [coached by]
  reversed: [coaches]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms: ["{{head}} is coached by {{tail}}", "the coach of {{head}} is {{tail}}", "{{tail}} coaches {{head}}"]
  negated: ["{{head}} is not coached by {{tail}}", "{{tail}} does not coach {{head}}"]

former coach:
  head: any
  tail: person
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} used to be coached by {{tail}}",
      "{{head}} was formerly coached by {{tail}}",
      "{{tail}} used to coach {{head}}",
      "{{tail}} once coached {{head}}",
    ]
  negated: ["{{head}} was not formerly coached by {{tail}}"]

coach of sports team:
  aliases: [coached team, team coached, coach club]
  head: person
  tail: organisation
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} coached {{tail}}",
      "{{head}} worked as coach of {{tail}}",
      "{{tail}} was coached by {{head}}",
      "{{head}} served as coach of {{tail}}",
    ]
  negated: ["{{head}} did not coach {{tail}}", "{{tail}} was not coached by {{head}}"]

manager club:
  aliases: [managed club, teams managed]
  head: person
  tail: organisation
  tense: past
  symmetric: false
  forms: ["{{head}} managed {{tail}}", "{{head}} served as manager of {{tail}}", "{{tail}} was managed by {{head}}"]
  negated: ["{{head}} did not manage {{tail}}", "{{tail}} was not managed by {{head}}"]

team captain:
  aliases: [captain]
  reversed: [captain of]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is captained by {{tail}}",
      "the captain of {{head}} is {{tail}}",
      "{{tail}} is the captain of {{head}}",
      "{{tail}} captains {{head}}",
      "{{head}} is skippered by {{tail}}",
    ]
  negated: ["{{head}} is not captained by {{tail}}", "{{tail}} does not captain {{head}}"]

parent club:
  reversed: [farm team]
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms: ["the parent club of {{head}} is {{tail}}", "{{tail}} is the parent club of {{head}}"]
  negated: ["{{tail}} is not the parent club of {{head}}", "the parent club of {{head}} is not {{tail}}"]

drafted by:
  aliases: [draft team]
  head: any
  tail: organisation
  tense: past
  forms:
    [
      "{{head}} was drafted by {{tail}}",
      "{{tail}} drafted {{head}}",
      "{{head}} was a draft pick of {{tail}}",
      "{{tail}} selected {{head}} in the draft",
    ]
  negated: ["{{head}} was not drafted by {{tail}}", "{{tail}} did not draft {{head}}"]

draft year:
  head: person
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was drafted in {{tail}}",
      "{{head}} was picked in the {{tail}} draft",
      "the draft year of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not drafted in {{tail}}", "{{head}} was not picked in the {{tail}} draft"]

draft round:
  head: person
  tail: number
  tense: past
  single: true
  forms: ["{{head}} was drafted in round {{tail}}", "{{head}} was picked in round {{tail}} of the draft"]
  negated: ["{{head}} was not drafted in round {{tail}}", "{{head}} was not picked in round {{tail}} of the draft"]

draft pick:
  aliases: [draft pick number]
  head: person
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} was drafted with pick number {{tail}}",
      "{{head}} was pick number {{tail}} in the draft",
      "{{head}} was selected at number {{tail}} in the draft",
    ]
  negated: ["{{head}} was not drafted with pick number {{tail}}", "{{head}} was not pick number {{tail}} in the draft"]

turned pro:
  head: person
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} turned professional on {{tail}}",
      "{{head}} turned pro on {{tail}}",
      "{{head}} became a professional on {{tail}}",
      "{{head}} joined the professional ranks on {{tail}}",
    ]
  negated: ["{{head}} did not turn professional on {{tail}}", "{{head}} did not turn pro on {{tail}}"]

number of matches played/races/starts:
  head: any
  tail: number
  tense: past
  forms: ["{{head}} made {{tail}} appearances", "{{head}} competed {{tail}} times"]
  negated: ["{{head}} did not make {{tail}} appearances", "{{head}} did not compete {{tail}} times"]

caps:
  aliases: [national caps, appearances in national team]
  head: person
  tail: number
  tense: past
  forms:
    [
      "{{head}} won {{tail}} caps",
      "{{head}} made {{tail}} international appearances",
      "{{head}} was capped {{tail}} times",
      "{{head}} played {{tail}} times for the national team",
      "{{head}} appeared in {{tail}} internationals",
    ]
  negated: ["{{head}} did not win {{tail}} caps", "{{head}} was not capped {{tail}} times"]

total goals in career:
  aliases: [career goals]
  head: person
  tail: number
  tense: past
  single: true
  forms: ["{{head}} scored {{tail}} career goals", "{{head}} had a career total of {{tail}} goals"]
  negated: ["{{head}} did not score {{tail}} career goals", "{{head}} did not have a career total of {{tail}} goals"]

number of goals:
  aliases: [goals scored]
  head: any
  tail: number
  tense: past
  forms: ["{{head}} scored {{tail}} goals", "{{head}} had a tally of {{tail}} goals"]
  negated: ["{{head}} did not score {{tail}} goals"]

total points in career:
  aliases: [career points]
  head: person
  tail: number
  tense: past
  single: true
  forms: ["{{head}} scored {{tail}} career points", "{{head}} had a career total of {{tail}} points"]
  negated: ["{{head}} did not score {{tail}} career points", "{{head}} did not have a career total of {{tail}} points"]

total assists in career:
  head: person
  tail: number
  tense: past
  single: true
  forms: ["{{head}} recorded {{tail}} career assists", "{{head}} had a career total of {{tail}} assists"]
  negated:
    ["{{head}} did not record {{tail}} career assists", "{{head}} did not have a career total of {{tail}} assists"]

number of wins:
  aliases: [race wins]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} wins", "{{head}} has won {{tail}} times", "{{head}} has {{tail}} victories"]
  negated: ["{{head}} does not have {{tail}} wins", "{{head}} has not won {{tail}} times"]

number of losses:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} losses",
      "{{head}} has {{tail}} defeats",
      "{{head}} has lost {{tail}} times",
      "{{head}} has been beaten {{tail}} times",
    ]
  negated: ["{{head}} does not have {{tail}} losses", "{{head}} has not lost {{tail}} times"]

number of draws/ties:
  aliases: [number of draws]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} draws", "{{head}} has drawn {{tail}} times"]
  negated: ["{{head}} does not have {{tail}} draws", "{{head}} has not drawn {{tail}} times"]

podiums:
  head: person
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} podium finishes",
      "{{head}} has {{tail}} podiums",
      "{{head}} has finished in the top three {{tail}} times",
    ]
  negated: ["{{head}} does not have {{tail}} podium finishes", "{{head}} does not have {{tail}} podiums"]

career prize money:
  head: person
  tail: number
  tense: past
  single: true
  forms:
    [
      "{{head}} earned {{tail}} in career prize money",
      "the career winnings of {{head}} totalled {{tail}}",
      "{{head}} won {{tail}} in career prize money",
    ]
  negated:
    [
      "{{head}} did not earn {{tail}} in career prize money",
      "the career prize money of {{head}} did not come to {{tail}}",
    ]

elo rating:
  aliases: [elo]
  head: person
  tail: number
  tense: present
  forms:
    [
      "{{head}} has an Elo rating of {{tail}}",
      "the Elo rating of {{head}} is {{tail}}",
      "{{head}} is rated {{tail}} on the Elo scale",
    ]
  negated: ["{{head}} does not have an Elo rating of {{tail}}", "{{head}} is not rated {{tail}} on the Elo scale"]

title of chess person:
  aliases: [chess title]
  head: person
  tail: concept
  tense: present
  forms: ["{{head}} holds the chess title of {{tail}}", "{{head}} has the chess title of {{tail}}"]
  negated: ["{{head}} does not hold the chess title of {{tail}}"]

highest rank:
  aliases: [highest ranking]
  head: any
  tail: number
  tense: past
  single: true
  forms:
    [
      "the highest ranking of {{head}} is {{tail}}",
      "{{head}} peaked at number {{tail}} in the rankings",
      "{{head}} reached a best ranking of {{tail}}",
    ]
  negated: ["the highest ranking of {{head}} is not {{tail}}"]

personal best:
  head: person
  tail: number
  tense: present
  forms:
    [
      "{{head}} has a personal best of {{tail}}",
      "{{head}} has a personal record of {{tail}}",
      "{{head}} has a lifetime best of {{tail}}",
    ]
  negated: ["{{head}} does not have a personal best of {{tail}}"]

batting side:
  aliases: [bats]
  head: person
  tail: text
  tense: present
  single: true
  forms: ["{{head}} bats {{tail}}", "the batting side of {{head}} is {{tail}}"]
  negated: ["{{head}} does not bat {{tail}}", "the batting side of {{head}} is not {{tail}}"]

competition class:
  aliases: [weight class]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is in the {{tail}} class",
      "{{head}} competes in the {{tail}} class",
      "{{head}} competes in the {{tail}} category",
    ]
  negated: ["{{head}} is not in the {{tail}} class"]

champions:
  head: event
  tail: any
  tense: past
  forms: ["{{head}} was won by {{tail}}", "{{tail}} won {{head}}", "{{tail}} took the title in {{head}}"]
  negated: ["{{head}} was not won by {{tail}}", "{{tail}} did not win {{head}}"]

runner-up:
  aliases: [runners-up]
  head: event
  tail: any
  tense: past
  forms:
    [
      "{{tail}} finished second in {{head}}",
      "{{tail}} was runner-up in {{head}}",
      "the runner-up in {{head}} was {{tail}}",
      "{{tail}} came second in {{head}}",
    ]
  negated: ["{{tail}} was not runner-up in {{head}}", "{{tail}} did not finish second in {{head}}"]

gold medalist:
  aliases: [gold medallist]
  head: event
  tail: any
  tense: past
  forms:
    ["{{tail}} won gold in {{head}}", "{{tail}} took the gold medal in {{head}}", "gold in {{head}} went to {{tail}}"]
  negated: ["{{tail}} did not win gold in {{head}}", "gold in {{head}} did not go to {{tail}}"]

silver medalist:
  aliases: [silver medallist]
  head: event
  tail: any
  tense: past
  forms:
    [
      "{{tail}} won silver in {{head}}",
      "{{tail}} took the silver medal in {{head}}",
      "silver in {{head}} went to {{tail}}",
    ]
  negated: ["{{tail}} did not win silver in {{head}}", "silver in {{head}} did not go to {{tail}}"]

bronze medalist:
  aliases: [bronze medallist]
  head: event
  tail: any
  tense: past
  forms:
    [
      "{{tail}} won bronze in {{head}}",
      "{{tail}} took the bronze medal in {{head}}",
      "bronze in {{head}} went to {{tail}}",
    ]
  negated: ["{{tail}} did not win bronze in {{head}}", "bronze in {{head}} did not go to {{tail}}"]

participating team:
  aliases: [participating teams]
  head: event
  tail: organisation
  tense: past
  forms:
    [
      "{{tail}} competed in {{head}}",
      "{{tail}} took part in {{head}}",
      "{{tail}} participated in {{head}}",
      "the teams in {{head}} included {{tail}}",
    ]
  negated: ["{{tail}} did not compete in {{head}}", "{{tail}} did not take part in {{head}}"]

number of teams:
  aliases: [number of clubs]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} teams",
      "there are {{tail}} teams in {{head}}",
      "{{head}} is made up of {{tail}} teams",
      "{{head}} consists of {{tail}} teams",
    ]
  negated: ["{{head}} does not have {{tail}} teams", "the number of teams in {{head}} is not {{tail}}"]

home team:
  head: event
  tail: organisation
  tense: past
  single: true
  forms:
    [
      "the home team in {{head}} was {{tail}}",
      "{{tail}} was the home team in {{head}}",
      "the home side in {{head}} was {{tail}}",
    ]
  negated: ["{{tail}} was not the home team in {{head}}", "the home team in {{head}} was not {{tail}}"]

away team:
  head: event
  tail: organisation
  tense: past
  single: true
  forms:
    [
      "the away team in {{head}} was {{tail}}",
      "{{tail}} was the away team in {{head}}",
      "the visiting team in {{head}} was {{tail}}",
    ]
  negated: ["{{tail}} was not the away team in {{head}}", "the away team in {{head}} was not {{tail}}"]

referee:
  head: event
  tail: person
  tense: past
  forms: ["{{head}} was refereed by {{tail}}", "{{tail}} refereed {{head}}"]
  negated: ["{{head}} was not refereed by {{tail}}", "{{tail}} did not referee {{head}}"]

top scorer:
  aliases: [top goalscorer]
  head: any
  tail: person
  tense: past
  forms:
    [
      "the top scorer of {{head}} was {{tail}}",
      "{{tail}} was the top scorer of {{head}}",
      "{{tail}} was the leading scorer of {{head}}",
    ]
  negated: ["{{tail}} was not the top scorer of {{head}}", "the top scorer of {{head}} was not {{tail}}"]

pole position:
  aliases: [pole driver]
  head: event
  tail: person
  tense: past
  single: true
  forms:
    [
      "{{tail}} took pole position in {{head}}",
      "pole position in {{head}} went to {{tail}}",
      "{{tail}} was the polesitter in {{head}}",
    ]
  negated: ["{{tail}} did not take pole position in {{head}}", "pole position in {{head}} did not go to {{tail}}"]

season of club or team:
  head: event
  tail: organisation
  tense: present
  single: true
  forms: ["{{head}} is a season of {{tail}}", "the seasons of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a season of {{tail}}"]

sports season of league or competition:
  head: event
  tail: any
  tense: present
  single: true
  forms:
    [
      "{{head}} is a season of {{tail}}",
      "{{head}} is an edition of {{tail}}",
      "the seasons of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a season of {{tail}}", "{{head}} is not an edition of {{tail}}"]

league level above:
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is one level below {{tail}}",
      "{{head}} is one tier below {{tail}}",
      "{{tail}} is one tier above {{head}}",
      "{{head}} sits one division below {{tail}}",
    ]
  negated: ["{{head}} is not one level below {{tail}}", "{{tail}} is not one tier above {{head}}"]

league level below:
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is one level above {{tail}}",
      "{{head}} is one tier above {{tail}}",
      "{{tail}} is one tier below {{head}}",
      "{{head}} sits one division above {{tail}}",
    ]
  negated: ["{{head}} is not one level above {{tail}}", "{{tail}} is not one tier below {{head}}"]

relegated:
  head: event
  tail: organisation
  tense: past
  forms:
    [
      "{{tail}} was relegated at the end of {{head}}",
      "{{head}} ended in relegation for {{tail}}",
      "{{tail}} went down at the end of {{head}}",
    ]
  negated: ["{{tail}} was not relegated at the end of {{head}}"]

promoted team:
  head: event
  tail: organisation
  tense: past
  forms:
    [
      "{{tail}} was promoted at the end of {{head}}",
      "{{head}} ended in promotion for {{tail}}",
      "{{tail}} went up at the end of {{head}}",
    ]
  negated: ["{{tail}} was not promoted at the end of {{head}}"]

team:
  head: any
  tail: organisation
  tense: present
  forms: ["the team of {{head}} is {{tail}}", "{{tail}} is the team of {{head}}"]
  negated: ["{{tail}} is not the team of {{head}}", "the team of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} is on the team {{tail}}", "{{head}} is a member of {{tail}}"]
      negated: ["{{head}} is not a member of {{tail}}"]

winner:
  aliases: [won by]
  reversed: [winner of, victory]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was won by {{tail}}", "{{tail}} won {{head}}", "{{tail}} came first in {{head}}"]
  negated: ["{{head}} was not won by {{tail}}"]

defeated:
  reversed: [defeated by, lost to, beaten by]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} defeated {{tail}}",
      "{{head}} beat {{tail}}",
      "{{head}} won against {{tail}}",
      "{{tail}} lost to {{head}}",
    ]
  negated: ["{{head}} did not defeat {{tail}}"]

played against:
  head: any
  tail: any
  tense: past
  symmetric: true
  forms: ["{{head}} played against {{tail}}", "{{head}} faced {{tail}}", "{{head}} took on {{tail}}"]
  negated: ["{{head}} did not play against {{tail}}"]

opponent:
  aliases: [opponents, opponent of]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is an opponent of {{tail}}",
      "{{head}} is an adversary of {{tail}}",
      "{{head}} and {{tail}} are opponents",
    ]
  negated: ["{{head}} is not an opponent of {{tail}}"]

teammate:
  aliases: [teammate of]
  head: person
  tail: person
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a teammate of {{tail}}",
      "{{head}} is on the same team as {{tail}}",
      "{{head}} and {{tail}} are teammates",
    ]
  negated: ["{{head}} is not a teammate of {{tail}}"]

trainer:
  aliases: [trained by]
  reversed: [trainer of]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is trained by {{tail}}", "{{head}} trains under {{tail}}", "{{tail}} trains {{head}}"]
  negated: ["{{head}} is not trained by {{tail}}"]

competed in:
  head: any
  tail: event
  tense: past
  forms:
    ["{{head}} competed in {{tail}}", "{{head}} was a competitor in {{tail}}", "{{head}} was a contestant in {{tail}}"]
  negated: ["{{head}} did not compete in {{tail}}"]

event distance:
  head: event
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} covers a distance of {{tail}}"
    - "{{head}} is contested over a distance of {{tail}}"
    - "the distance of {{head}} is {{tail}}"
  negated: ["{{head}} does not cover a distance of {{tail}}"]

flag bearer:
  head: any
  tail: person
  tense: past
  forms:
    [
      "{{tail}} carried the flag for {{head}}",
      "{{tail}} was a flag bearer for {{head}}",
      "{{tail}} bore the flag for {{head}}",
    ]
  negated: ["{{tail}} did not carry the flag for {{head}}"]

club:
  head: any
  tail: organisation
  tense: present
  forms: ["{{head}} plays for {{tail}}", "{{head}} is a member of {{tail}}", "the clubs of {{head}} include {{tail}}"]
  negated: ["{{head}} does not play for {{tail}}", "{{head}} is not a member of {{tail}}"]

prize money:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has prize money of {{tail}}", "the prize money for {{head}} is {{tail}}"]
  negated: ["the prize money for {{head}} is not {{tail}}"]

fastest lap:
  head: event
  tail: person
  tense: past
  single: true
  forms: ["{{tail}} set the fastest lap in {{head}}", "the fastest lap in {{head}} was set by {{tail}}"]
  negated: ["{{tail}} did not set the fastest lap in {{head}}"]

points for:
  aliases: [points scored]
  head: any
  tail: number
  tense: past
  single: true
  forms: ["{{head}} scored {{tail}} points", "{{head}} had a tally of {{tail}} points"]
  negated: ["{{head}} did not score {{tail}} points"]

points/goal scored by:
  aliases: [goal scored by, goalscorer]
  head: event
  tail: person
  tense: past
  forms: ["{{tail}} scored in {{head}}", "the scorers in {{head}} included {{tail}}"]
  negated: ["{{tail}} did not score in {{head}}"]

sports competition competed at:
  head: any
  tail: event
  tense: past
  forms: ["{{head}} competed at {{tail}}", "{{head}} took part in {{tail}}"]
  negated: ["{{head}} did not compete at {{tail}}"]

record held:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} holds a record in {{tail}}", "{{head}} is a record holder in {{tail}}"]
  negated: ["{{head}} is not a record holder in {{tail}}"]

tournament format:
  head: event
  tail: concept
  tense: present
  forms: ["{{head}} is played as a {{tail}}", "the format of {{head}} is {{tail}}"]
  negated: ["{{head}} is not played as a {{tail}}", "the format of {{head}} is not {{tail}}"]

world champion title year:
  head: any
  tail: date
  tense: past
  forms:
    [
      "{{head}} won the world title on {{tail}}",
      "{{head}} became world champion on {{tail}}",
      "{{head}} was crowned world champion on {{tail}}",
    ]
  negated: ["{{head}} did not win the world title on {{tail}}"]

track length:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a track length of {{tail}}", "the track length of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a track length of {{tail}}", "the track length of {{head}} is not {{tail}}"]
