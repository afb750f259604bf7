import { wordSet } from "../base/text.js";

/** Nouns that have no common uncountable use, though WordNet's categories do not show it. Model-labelled, from no graph. */
export const COUNTED_WORDS = wordSet(`
  absorber accelerator accomplishment account accountant accusation acronym activist actor additive address adjective
  admiral adolescent adult advertisement advisor affair agenda agent agonist airline airplane airport album algorithm
  allegation allele allergen alliance allowance amendment amphibian amplifier analgesic analyst angel animal ankle
  anniversary announcement answer antagonist antenna antibiotic antibody antidepressant antioxidant apartment apology
  app appliance appointment approach aquifer architect arena arm army array arrow artery arthropod article artifact
  artist aspect asset assignment assistant assumption asteroid athlete atom attempt attendant attorney attribute
  audience author award axiom axon baby bacterium bag ballot ban band bank bargain barn barrel barrier basin basket
  bat bathroom battery bay beach beam bear beard bedroom bee bell belly belt bench benchmark beneficiary beverage bid
  bill biomarker biome bird birthday bishop blade blanket blog boiler bolt bomb bond bonus book boom boost boot
  borrower boson boss bottle boundary bowl box boycott brake branch breeze bridge broker browser bubble bucket budget
  bug builder bulb bull bullet businessman butterfly button buyer cage calendar camera campaign canal candidate candle
  cap capacitor capsule car carcinogen card caregiver carnivore carrier cartoon casino cat catalog catalyst category
  catheter cave cell cent century certificate chair chamber champion championship channel chapter characteristic chart
  charter cheek chemical chest chief child chin chip chloroplast chromosome chunk circle circuit citizen city civilian
  claim clause client cliff clinic clip clock clot clue cluster coalition coast coat codon coefficient coin collar
  collector colony column combatant comet commandment committee commodity company competitor compiler complaint
  component compound compressor computer concept concert conductor conference connector consequence consortium
  constant constellation constitution consultant consumer container contaminant contest continent contractor
  controller converter cookie corner corporation correspondent counterpart county coup couple cow crash creditor
  criterion crop cruise crustacean cue cup curtain curve customer cycle cyclone cylinder cyst cytokine dam database
  dataset deadline deal debtor decade decision declaration defendant deficit department deposit depressant derivative
  descendant descendent designer destination detector determinant developer device diagram diary dictionary digit
  dilemma diode directive director directory dish dispute distributor district dividend dock doctor doctorate document
  documentary dog dollar domain donor door dot driver drug drum ear earthquake ecosystem edition editor effect elbow
  election electron element elephant embryo emergency employee employer endpoint engine engineer entity entrepreneur
  envelope enzyme epidemic episode equalizer equation era essay estate estimate estimator estuary event exam example
  exception excuse exhibit expedition experiment expert explorer explosion eye eyebrow facility fact factor factory
  farm farmer feature fee fence festival fetus figure finger firewall firm fist flag fleet floor flower forecast
  forehead fork founder fraction fragment frame framework franchise friend frontier fund galaxy gap garden gate gene
  generator genome genus ghost gift glacier glance gland glimpse globe goal governor grant graph grave grin group
  guarantee guess guide guideline gun hand handful hat hazard headline heel helmet herbivore hero highway hill hint
  hip hobby hole hook horizon hormone horn horse hotel hour house hug hunter hurricane icon idea identifier immigrant
  implant incentive incident index indicator individual infant ingredient inhibitor injunction insect installment
  instance institute institution instrument insulator insurer integer interface interpreter interval interview
  invertebrate investor invitation invoice ion island isotope issue item jacket jar jaw job joint joke journal
  journalist journey judge kernel keyboard kid killer kinase kingdom kiss kitchen knee knife label laboratory lake
  lamp landlord landmark landslide lane laptop larva lawsuit lawyer layer leader league lease lecture leg legislature
  lender lens lesion lesson letter levy library lid limb limit link lion lip list liter loan logo loop lymphocyte
  machine macrophage magazine magnet mammal manager mandate manual manufacturer map margin marker market marketplace
  mask mayor meal mechanic mechanism medal member memorial merger message metabolite meter method metric microbe
  microorganism microprocessor microscope milestone mill minister minute mirror missile mission missionary mistake
  mitochondrion mixture model modifier module molecule mollusc moment monitor monkey monster month monument moon
  mortgage mother motive motor mountain mouth movie municipality museum musician nation navy neck needle neighbor
  neighborhood nest network neuron neurotransmitter neutron newspaper nightmare nod node norm nose notebook notion
  noun novel nucleotide nucleus numeral nurse nutrient objective obstacle occasion ocean offender offer officer
  operator opponent option organ organelle organism ounce outbreak outcome outlet outlier outline oven owner package
  packet pact pad page painter pair pan pandemic parade paradigm paradox paragraph parameter parasite parent park
  participant particle partner passage passenger passport password pastor patch patent path pathogen pathway patient
  pattern peak pen penalty pencil peninsula pension period periodical permit person pet petition phenomenon photograph
  photon phrase physician picture pig pile pill pilot pin pit pitcher pixel plaintiff plan planet platelet platform
  player plea plugin pocket podcast poem pole politician poll pollutant polynomial pond portfolio portion portrait
  poster pound practitioner precursor predator predictor prefix premise president primate printer prisoner prize
  problem procedure processor producer product professor profile program project pronoun proposal prosecutor proton
  prototype provider province psychologist publisher pump puzzle quark quarterback queen quest question questionnaire
  quota rack radiator rally rat rate ratio reactor reader reagent realm receiver receptor recipe recipient referendum
  refrigerator refugee regime region regulator relationship reminder report repository representative reptile republic
  request requirement researcher reservoir resident resistor resource respondent restaurant result retailer retainer
  rib ribosome rider ridge riot river road robot rocket rod rodent role roof router rule runner sack salesman sample
  sandwich satellite scan scanner scenario scene scheme scientist screw sector segment seller semiconductor seminar
  senator sensor servant server session shareholder sheet ship shirt shoe shop shortage shoulder shrug sibling sigh
  signal signature simulator singer site situation skirt skull slice slot smartphone smile snack snake sock soldier
  source specialist specification specimen sphere spill spoon spoonful spouse spreadsheet stabilizer stack stadium
  stakeholder stance standard star startup statement station statistic stent stereotype stimulant stomach store storm
  stream street stressor student subset subsidiary subsystem suburb suffix suite summit supermarket supervisor
  supplement supplier surface surgeon survey survivor suspect switch symbol symptom synapse synonym system table
  tablespoon tablespoonful tablet tactic tag tail takeover tale tank target tariff task taxpayer teacher team teaspoon
  teaspoonful technicality teen teenager telescope template temple tenant tendency tent test testimonial textbook
  theme theorem therapist thermometer thigh threshold throat thumb ticket tip toe toilet toll ton tool topic tornado
  tour tourist tournament tower toxin toy trademark trailer trait transaction transformer transistor translator
  transmitter trap treaty tree trend triangle tribe tribunal trick trigger trip truck trunk tsunami tube tumor tunnel
  turbine ulcer unit update user vaccine valley valve variable vector vehicle vein vendor venture verb verdict version
  vertebra vertebrate vessel veteran victim village virus visa visit visitor vitamin volcano volunteer voter wagon
  waist wall wanderer warehouse warrant wave weapon website week weekend whale wheel window wish woman word worker
  workshop wound wrist writer yard year zone`);
