# Biology, medicine and chemistry: relations of diseases, drugs, genes, anatomy, taxa and substances.

causes:
  aliases: [causes condition, causative agent of]
  reversed: [causative agent, due to, etiology]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} causes {{tail}}",
      "{{head}} gives rise to {{tail}}",
      "{{head}} brings about {{tail}}",
      "{{tail}} is caused by {{head}}",
    ]
  negated: ["{{head}} does not cause {{tail}}", "{{tail}} is not caused by {{head}}"]

treats:
  reversed: [treated by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} treats {{tail}}", "{{tail}} is treated by {{head}}"]
  negated: ["{{head}} does not treat {{tail}}", "{{tail}} is not treated by {{head}}"]
  byType:
    - head: [substance, drug, compound]
      forms:
        [
          "{{head}} treats {{tail}}",
          "{{head}} is used to treat {{tail}}",
          "{{head}} is a treatment for {{tail}}",
          "{{tail}} is treated with {{head}}",
        ]
      negated: ["{{head}} does not treat {{tail}}", "{{head}} is not used to treat {{tail}}"]

medical condition treated:
  aliases: [used to treat, treatment for, substance that treats, compound treats disease]
  reversed: [treatment, drug or therapy used for treatment, drug used for treatment, treated by substance]
  head: any
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is used to treat {{tail}}",
      "{{head}} is a treatment for {{tail}}",
      "{{tail}} is treated with {{head}}",
      "{{head}} is a therapy for {{tail}}",
    ]
  negated: ["{{head}} is not used to treat {{tail}}", "{{head}} is not a treatment for {{tail}}"]

may treat:
  reversed: [possible treatment, may be treated by]
  head: any
  tail: disease
  tense: present
  symmetric: false
  forms:
    - "{{head}} may be used to treat {{tail}}"
    - "{{head}} is a possible treatment for {{tail}}"
    - "{{tail}} may be treated with {{head}}"
    - "{{head}} is a potential therapy for {{tail}}"
  negated: ["{{head}} cannot be used to treat {{tail}}"]

affects:
  aliases: [has effect on]
  reversed: [affected by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} affects {{tail}}",
      "{{head}} has an effect on {{tail}}",
      "{{head}} influences {{tail}}",
      "{{head}} has an impact on {{tail}}",
      "{{tail}} is affected by {{head}}",
    ]
  negated: ["{{head}} does not affect {{tail}}", "{{head}} has no effect on {{tail}}"]

interacts with:
  aliases: [interaction, interacts, gene interacts gene]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} interacts with {{tail}}",
      "{{head}} and {{tail}} interact",
      "there is an interaction between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} does not interact with {{tail}}", "there is no interaction between {{head}} and {{tail}}"]

regulates:
  aliases: [regulates (molecular biology), regulator of, gene regulates gene]
  reversed: [regulated by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} regulates {{tail}}", "{{head}} is a regulator of {{tail}}", "{{tail}} is regulated by {{head}}"]
  negated: ["{{head}} does not regulate {{tail}}", "{{tail}} is not regulated by {{head}}"]

positively regulates:
  reversed: [positively regulated by]
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} positively regulates {{tail}}"
    - "{{head}} is a positive regulator of {{tail}}"
    - "{{tail}} is positively regulated by {{head}}"
  negated: ["{{head}} does not positively regulate {{tail}}", "{{head}} is not a positive regulator of {{tail}}"]

negatively regulates:
  reversed: [negatively regulated by]
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} negatively regulates {{tail}}"
    - "{{head}} is a negative regulator of {{tail}}"
    - "{{tail}} is negatively regulated by {{head}}"
  negated: ["{{head}} does not negatively regulate {{tail}}", "{{head}} is not a negative regulator of {{tail}}"]

upregulates:
  aliases: [compound upregulates gene]
  reversed: [upregulated by]
  head: any
  tail: gene
  tense: present
  forms:
    [
      "{{head}} upregulates {{tail}}",
      "{{head}} increases the expression of {{tail}}",
      "{{head}} raises the expression of {{tail}}",
      "{{tail}} is upregulated by {{head}}",
    ]
  negated: ["{{head}} does not upregulate {{tail}}", "{{tail}} is not upregulated by {{head}}"]

downregulates:
  aliases: [compound downregulates gene]
  reversed: [downregulated by]
  head: any
  tail: gene
  tense: present
  forms:
    [
      "{{head}} downregulates {{tail}}",
      "{{head}} decreases the expression of {{tail}}",
      "{{head}} lowers the expression of {{tail}}",
      "{{tail}} is downregulated by {{head}}",
    ]
  negated: ["{{head}} does not downregulate {{tail}}", "{{tail}} is not downregulated by {{head}}"]

inhibits:
  aliases: [inhibitor of, small molecule inhibitor of]
  reversed: [inhibited by, inhibitor, small molecule inhibitor]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} inhibits {{tail}}",
      "{{head}} is an inhibitor of {{tail}}",
      "{{tail}} is inhibited by {{head}}",
      "{{head}} has an inhibitory effect on {{tail}}",
    ]
  negated: ["{{head}} does not inhibit {{tail}}", "{{tail}} is not inhibited by {{head}}"]

activates:
  aliases: [activator of, small molecule activator of]
  reversed: [activated by, activator, small molecule activator]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} activates {{tail}}", "{{tail}} is activated by {{head}}", "{{head}} is an activator of {{tail}}"]
  negated: ["{{head}} does not activate {{tail}}", "{{tail}} is not activated by {{head}}"]

stimulates:
  reversed: [stimulated by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} stimulates {{tail}}",
      "{{tail}} is stimulated by {{head}}",
      "{{head}} has a stimulating effect on {{tail}}",
    ]
  negated: ["{{head}} does not stimulate {{tail}}", "{{tail}} is not stimulated by {{head}}"]

induces:
  reversed: [induced by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} induces {{tail}}",
      "{{head}} triggers {{tail}}",
      "{{head}} brings about {{tail}}",
      "{{tail}} is induced by {{head}}",
    ]
  negated: ["{{head}} does not induce {{tail}}", "{{tail}} is not induced by {{head}}"]

binds:
  aliases: [binds to, binds with, compound binds gene]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} binds to {{tail}}", "{{head}} binds {{tail}}", "{{head}} attaches to {{tail}}"]
  negated: ["{{head}} does not bind to {{tail}}", "{{head}} does not attach to {{tail}}"]

symptom:
  aliases: [symptoms, symptoms and signs, signs and symptoms, sign or symptom, disease presents symptom]
  reversed: [symptom of, sign or symptom of]
  head: any
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "the symptoms of {{head}} include {{tail}}",
      "{{head}} can present with {{tail}}",
      "{{tail}} is a symptom of {{head}}",
    ]
  negated: ["{{tail}} is not a symptom of {{head}}", "the symptoms of {{head}} do not include {{tail}}"]

presents with:
  head: any
  tail: disease
  tense: present
  forms: ["{{head}} presents with {{tail}}", "{{head}} manifests with {{tail}}"]
  negated: ["{{head}} does not present with {{tail}}"]

side effect:
  aliases: [side effects, causes side effect, compound causes side effect]
  reversed: [side effect of]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    - "{{head}} can cause {{tail}} as a side effect"
    - "the side effects of {{head}} include {{tail}}"
    - "{{tail}} is a side effect of {{head}}"
  negated: ["{{tail}} is not a side effect of {{head}}", "the side effects of {{head}} do not include {{tail}}"]

adverse event:
  aliases: [adverse events]
  reversed: [adverse event of]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is an adverse event reported with {{head}}",
      "the adverse events reported with {{head}} include {{tail}}",
    ]
  negated: ["{{tail}} is not an adverse event reported with {{head}}"]

adverse effect:
  aliases: [adverse reaction, adverse drug reaction]
  reversed: [adverse effect of]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    - "{{head}} can cause {{tail}} as an adverse effect"
    - "{{tail}} is an adverse effect of {{head}}"
    - "the adverse effects of {{head}} include {{tail}}"
    - "{{tail}} is an adverse reaction to {{head}}"
  negated: ["{{tail}} is not an adverse effect of {{head}}", "{{tail}} is not an adverse reaction to {{head}}"]

prevents:
  aliases: [preventative for condition]
  reversed: [prevented by, prevention, preventative intervention]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} prevents {{tail}}", "{{head}} protects against {{tail}}", "{{tail}} is prevented by {{head}}"]
  negated: ["{{head}} does not prevent {{tail}}", "{{tail}} is not prevented by {{head}}"]

may prevent:
  aliases: [may prevent disease]
  reversed: [may be prevented by]
  head: any
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} may prevent {{tail}}",
      "{{tail}} may be prevented by {{head}}",
      "{{head}} may stop {{tail}} from occurring",
    ]
  negated: ["{{head}} cannot prevent {{tail}}"]

parent taxon:
  aliases: [higher taxon]
  reversed: [child taxon, parent taxon of]
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    - "the parent taxon of {{head}} is {{tail}}"
    - "{{head}} is classified directly under {{tail}}"
    - "{{tail}} is the parent taxon of {{head}}"
  negated: ["the parent taxon of {{head}} is not {{tail}}", "{{head}} is not classified directly under {{tail}}"]

taxon rank:
  aliases: [taxonomic rank]
  head: organism
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} is ranked as a {{tail}}",
      "{{head}} has the rank of {{tail}}",
      "the taxonomic rank of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have the rank of {{tail}}", "{{head}} is not ranked as a {{tail}}"]

taxon name:
  aliases: [scientific name]
  head: organism
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the scientific name {{tail}}",
      "{{head}} is known scientifically as {{tail}}",
      "the scientific name of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have the scientific name {{tail}}", "the scientific name of {{head}} is not {{tail}}"]

found in taxon:
  aliases: [in taxon, found in organism, found in species]
  reversed: [taxon of]
  head: any
  tail: organism
  tense: present
  symmetric: false
  forms: ["{{head}} is found in {{tail}}", "{{head}} occurs in {{tail}}", "{{head}} is present in {{tail}}"]
  negated: ["{{head}} is not found in {{tail}}", "{{head}} does not occur in {{tail}}"]

only in taxon:
  head: any
  tail: organism
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is found only in {{tail}}",
      "{{head}} occurs only in {{tail}}",
      "{{head}} is restricted to {{tail}}",
      "{{head}} is exclusive to {{tail}}",
      "{{head}} is confined to {{tail}}",
    ]
  negated: ["{{head}} is not restricted to {{tail}}"]

encodes:
  aliases: [codes for]
  reversed: [encoded by]
  head: gene
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} encodes {{tail}}", "{{head}} codes for {{tail}}", "{{tail}} is encoded by {{head}}"]
  negated: ["{{head}} does not encode {{tail}}", "{{head}} does not code for {{tail}}"]

gene product:
  reversed: [gene product of]
  head: gene
  tail: substance
  tense: present
  symmetric: false
  forms:
    - "the gene products of {{head}} include {{tail}}"
    - "{{tail}} is a gene product of {{head}}"
    - "{{head}} has the gene product {{tail}}"
  negated: ["{{tail}} is not a gene product of {{head}}"]

expressed in:
  reversed: [anatomy expresses gene]
  head: gene
  tail: anatomy
  tense: present
  symmetric: false
  forms: ["{{head}} is expressed in {{tail}}", "{{tail}} expresses {{head}}"]
  negated: ["{{head}} is not expressed in {{tail}}", "{{tail}} does not express {{head}}"]

expresses:
  aliases: [cell expresses]
  reversed: [expressed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} expresses {{tail}}", "{{tail}} is expressed by {{head}}"]
  negated: ["{{head}} does not express {{tail}}", "{{tail}} is not expressed by {{head}}"]

genetic association:
  aliases: [genetically associated with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is genetically associated with {{tail}}",
      "{{head}} has a genetic link to {{tail}}",
      "there is a genetic association between {{head}} and {{tail}}",
    ]
  negated:
    [
      "{{head}} is not genetically associated with {{tail}}",
      "there is no genetic association between {{head}} and {{tail}}",
    ]

gene associated with condition:
  aliases: [associated disease, associated with disease]
  reversed: [condition associated with gene, associated gene, disease associates gene]
  head: any
  tail: disease
  tense: present
  forms:
    [
      "{{head}} is associated with {{tail}}",
      "{{head}} is linked to {{tail}}",
      "there is a link between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} is not associated with {{tail}}", "{{head}} is not linked to {{tail}}"]

phenotype:
  reversed: [phenotype of]
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} has the phenotype {{tail}}",
      "{{head}} shows the phenotype {{tail}}",
      "{{tail}} is a phenotype of {{head}}",
    ]
  negated: ["{{head}} does not have the phenotype {{tail}}"]
  byType:
    - head: disease
      forms:
        [
          "{{head}} presents with {{tail}}",
          "{{head}} is characterised by {{tail}}",
          "{{head}} is marked by {{tail}}",
          "{{tail}} is a feature of {{head}}",
        ]
      negated: ["{{head}} does not present with {{tail}}"]

molecular function:
  aliases: [gene participates molecular function]
  head: gene
  tail: process
  tense: present
  forms:
    - "{{head}} has the molecular function {{tail}}"
    - "{{tail}} is a molecular function of {{head}}"
    - "the molecular functions of {{head}} include {{tail}}"
    - "{{head}} performs the molecular function {{tail}}"
  negated: ["{{head}} does not have the molecular function {{tail}}"]

biological process:
  aliases: [gene participates biological process]
  head: gene
  tail: process
  tense: present
  forms:
    [
      "{{head}} is involved in {{tail}}",
      "{{head}} takes part in {{tail}}",
      "{{head}} participates in {{tail}}",
      "{{head}} plays a role in {{tail}}",
    ]
  negated: ["{{head}} is not involved in {{tail}}", "{{head}} plays no part in {{tail}}"]

cell component:
  aliases: [cellular component, subcellular location, gene participates cellular component]
  head: gene
  tail: anatomy
  tense: present
  forms:
    [
      "{{head}} is found in the {{tail}}",
      "{{head}} localises to the {{tail}}",
      "{{head}} is present in the {{tail}}",
      "{{head}} resides in the {{tail}}",
    ]
  negated: ["{{head}} is not found in the {{tail}}", "{{head}} does not localise to the {{tail}}"]

pathway:
  aliases: [in pathway, gene participates pathway]
  head: any
  tail: process
  tense: present
  forms:
    [
      "{{head}} takes part in the pathway {{tail}}",
      "{{head}} is involved in the pathway {{tail}}",
      "{{head}} participates in the pathway {{tail}}",
      "{{head}} plays a role in the pathway {{tail}}",
    ]
  negated: ["{{head}} does not take part in the pathway {{tail}}", "{{head}} is not involved in the pathway {{tail}}"]

ortholog:
  aliases: [orthologue, orthologous to, ortholog of, orthologous gene]
  head: gene
  tail: gene
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is an ortholog of {{tail}}",
      "{{head}} is orthologous to {{tail}}",
      "{{head}} and {{tail}} are orthologs",
    ]
  negated: ["{{head}} is not an ortholog of {{tail}}", "{{head}} and {{tail}} are not orthologs"]

paralog:
  aliases: [paralogue, paralogous to, paralog of]
  head: gene
  tail: gene
  tense: present
  symmetric: true
  forms:
    ["{{head}} is a paralog of {{tail}}", "{{head}} is paralogous to {{tail}}", "{{head}} and {{tail}} are paralogs"]
  negated: ["{{head}} is not a paralog of {{tail}}", "{{head}} and {{tail}} are not paralogs"]

homolog:
  aliases: [homologue, homologous to, homolog of]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    ["{{head}} is homologous to {{tail}}", "{{head}} is a homolog of {{tail}}", "{{head}} and {{tail}} are homologous"]
  negated: ["{{head}} is not homologous to {{tail}}", "{{head}} and {{tail}} are not homologous"]

chromosome:
  aliases: [on chromosome, located on chromosome]
  head: gene
  tail: any
  tense: present
  forms:
    [
      "{{head}} is located on {{tail}}",
      "{{head}} lies on {{tail}}",
      "{{head}} maps to {{tail}}",
      "{{head}} is found on {{tail}}",
      "{{tail}} carries {{head}}",
    ]
  negated: ["{{head}} is not located on {{tail}}", "{{head}} does not lie on {{tail}}"]

cytogenetic location:
  aliases: [cytogenetic band, cytoband]
  head: gene
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} maps to band {{tail}}",
      "{{head}} lies in band {{tail}}",
      "the cytogenetic location of {{head}} is {{tail}}",
      "{{head}} is found at cytoband {{tail}}",
    ]
  negated: ["{{head}} does not map to band {{tail}}"]

genomic start:
  head: gene
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} starts at genomic position {{tail}}"
    - "the genomic start position of {{head}} is {{tail}}"
    - "{{head}} begins at position {{tail}} in the genome"
  negated: ["{{head}} does not start at genomic position {{tail}}"]

genomic end:
  head: gene
  tail: number
  tense: present
  single: true
  forms: ["{{head}} ends at genomic position {{tail}}", "the genomic end position of {{head}} is {{tail}}"]
  negated: ["{{head}} does not end at genomic position {{tail}}"]

strand orientation:
  head: gene
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} lies on the {{tail}}",
      "{{head}} is located on the {{tail}}",
      "{{head}} is found on the {{tail}}",
      "{{head}} sits on the {{tail}}",
    ]
  negated: ["{{head}} does not lie on the {{tail}}"]

gene symbol:
  aliases: [hgnc gene symbol]
  head: gene
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} has the gene symbol {{tail}}"
    - "the gene symbol of {{head}} is {{tail}}"
    - "{{tail}} is the gene symbol for {{head}}"
    - "{{head}} goes by the gene symbol {{tail}}"
  negated: ["{{head}} does not have the gene symbol {{tail}}"]

chemical formula:
  aliases: [molecular formula]
  head: substance
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the chemical formula {{tail}}",
      "{{head}} has the formula {{tail}}",
      "the chemical formula of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have the chemical formula {{tail}}", "the chemical formula of {{head}} is not {{tail}}"]

indication:
  aliases: [indications, indicated for]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    - "{{head}} is indicated for {{tail}}"
    - "{{head}} is indicated in {{tail}}"
    - "the indications for {{head}} include {{tail}}"
  negated: ["{{head}} is not indicated for {{tail}}", "{{tail}} is not an indication for {{head}}"]

contraindicated in:
  aliases: [contraindicated for]
  reversed: [has contraindication]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is contraindicated in {{tail}}",
      "{{tail}} is a contraindication to {{head}}",
      "the contraindications to {{head}} include {{tail}}",
    ]
  negated: ["{{head}} is not contraindicated in {{tail}}", "{{tail}} is not a contraindication to {{head}}"]

off-label use:
  aliases: [used off-label for]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is used off-label for {{tail}}",
      "{{head}} is given off-label for {{tail}}",
      "{{head}} is prescribed off-label for {{tail}}",
      "{{tail}} is an off-label use of {{head}}",
    ]
  negated: ["{{head}} is not used off-label for {{tail}}"]

significant drug interaction:
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} interacts significantly with {{tail}}",
      "{{head}} has a significant interaction with {{tail}}",
      "there is a significant drug interaction between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} has no significant interaction with {{tail}}"]

drug interaction:
  aliases: [drug-drug interaction, pharmacologically interacts with, interacts with drug]
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} has a drug interaction with {{tail}}",
      "{{head}} interacts pharmacologically with {{tail}}",
      "there is a drug interaction between {{head}} and {{tail}}",
    ]
  negated:
    ["{{head}} has no drug interaction with {{tail}}", "there is no drug interaction between {{head}} and {{tail}}"]

physically interacts with:
  aliases: [molecularly interacts with, protein-protein interaction]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    - "{{head}} physically interacts with {{tail}}"
    - "{{head}} and {{tail}} interact physically"
    - "there is a physical interaction between {{head}} and {{tail}}"
  negated:
    [
      "{{head}} does not physically interact with {{tail}}",
      "there is no physical interaction between {{head}} and {{tail}}",
    ]

genetically interacts with:
  aliases: [genetic interaction]
  head: gene
  tail: gene
  tense: present
  symmetric: true
  forms:
    - "{{head}} interacts genetically with {{tail}}"
    - "there is a genetic interaction between {{head}} and {{tail}}"
  negated: ["{{head}} does not interact genetically with {{tail}}"]

drug target:
  aliases: [molecular target, biological target, target protein]
  head: substance
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} targets {{tail}}", "{{tail}} is a target of {{head}}", "the targets of {{head}} include {{tail}}"]
  negated: ["{{head}} does not target {{tail}}", "{{tail}} is not a target of {{head}}"]

mechanism of action:
  aliases: [mode of action]
  head: substance
  tail: any
  tense: present
  forms:
    - "the mechanisms of action of {{head}} include {{tail}}"
    - "{{tail}} is a mechanism of action of {{head}}"
    - "{{tail}} is a mode of action of {{head}}"
    - "{{head}} works by the mechanism of {{tail}}"
    - "{{head}} acts through the mechanism of {{tail}}"
  negated: ["{{tail}} is not a mechanism of action of {{head}}"]

active ingredient:
  aliases: [active substance, active ingredients]
  reversed: [active ingredient in, active ingredient of]
  head: product
  tail: substance
  tense: present
  symmetric: false
  forms:
    - "{{head}} contains the active ingredient {{tail}}"
    - "{{head}} contains {{tail}} as an active ingredient"
    - "{{tail}} is an active ingredient of {{head}}"
    - "the active ingredients of {{head}} include {{tail}}"
    - "{{head}} contains the active substance {{tail}}"
  negated:
    ["{{head}} does not contain the active ingredient {{tail}}", "{{tail}} is not an active ingredient of {{head}}"]

excipient:
  aliases: [inactive ingredient]
  reversed: [excipient of]
  head: product
  tail: substance
  tense: present
  symmetric: false
  forms:
    - "{{head}} contains the excipient {{tail}}"
    - "{{tail}} is an inactive ingredient of {{head}}"
    - "{{head}} is formulated with {{tail}} as an excipient"
    - "{{head}} contains the inactive ingredient {{tail}}"
  negated: ["{{head}} does not contain the excipient {{tail}}", "{{tail}} is not an inactive ingredient of {{head}}"]

dose:
  aliases: [dosage]
  head: substance
  tail: number
  tense: present
  forms:
    [
      "{{head}} is given at a dose of {{tail}}",
      "{{head}} is dosed at {{tail}}",
      "{{head}} is administered at a dose of {{tail}}",
    ]
  negated: ["{{head}} is not given at a dose of {{tail}}"]

defined daily dose:
  head: substance
  tail: number
  tense: present
  forms:
    - "{{head}} has a defined daily dose of {{tail}}"
    - "the defined daily dose of {{head}} is {{tail}}"
    - "{{head}} has a DDD of {{tail}}"
  negated: ["{{head}} does not have a defined daily dose of {{tail}}"]

dosage form:
  aliases: [dose form]
  head: substance
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is available in {{tail}} form",
      "{{head}} comes in {{tail}} form",
      "{{tail}} is a dosage form of {{head}}",
      "{{head}} is supplied in {{tail}} form",
    ]
  negated: ["{{head}} is not available in {{tail}} form", "{{head}} does not come in {{tail}} form"]

route of administration:
  aliases: [administration route, routes of administration]
  head: substance
  tail: concept
  tense: present
  forms:
    ["the routes of administration for {{head}} include {{tail}}", "{{tail}} is a route of administration for {{head}}"]
  negated: ["{{tail}} is not a route of administration for {{head}}"]

drug class:
  aliases: [pharmacologic class, pharmacological class]
  head: substance
  tail: concept
  tense: present
  forms:
    [
      "{{head}} belongs to the drug class {{tail}}",
      "{{head}} is in the drug class {{tail}}",
      "the drug class {{tail}} includes {{head}}",
      "{{head}} is a member of the pharmacological class {{tail}}",
    ]
  negated: ["{{head}} does not belong to the drug class {{tail}}"]

agonist of:
  reversed: [agonist]
  head: substance
  tail: gene
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is an agonist of {{tail}}",
      "{{head}} acts as an agonist at {{tail}}",
      "{{head}} has agonist activity at {{tail}}",
    ]
  negated: ["{{head}} is not an agonist of {{tail}}", "{{head}} has no agonist activity at {{tail}}"]

antagonist of:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is an antagonist of {{tail}}",
      "{{head}} acts as an antagonist of {{tail}}",
      "{{head}} antagonises {{tail}}",
    ]
  negated: ["{{head}} is not an antagonist of {{tail}}"]

blocker of:
  head: substance
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} blocks {{tail}}", "{{head}} is a blocker of {{tail}}", "{{tail}} is blocked by {{head}}"]
  negated: ["{{head}} is not a blocker of {{tail}}", "{{head}} does not block {{tail}}"]

modulates:
  aliases: [modulator of]
  reversed: [modulated by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} modulates {{tail}}", "{{head}} is a modulator of {{tail}}", "{{tail}} is modulated by {{head}}"]
  negated: ["{{head}} does not modulate {{tail}}", "{{tail}} is not modulated by {{head}}"]

risk factor:
  aliases: [risk factors]
  reversed: [risk factor for, risk factor of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "the risk factors for {{head}} include {{tail}}",
      "{{tail}} is a risk factor for {{head}}",
      "{{tail}} raises the risk of {{head}}",
    ]
  negated: ["{{tail}} is not a risk factor for {{head}}", "the risk factors for {{head}} do not include {{tail}}"]

predisposes:
  aliases: [predisposes to, predisposes to condition]
  reversed: [condition predisposed by]
  head: any
  tail: disease
  tense: present
  forms:
    [
      "{{head}} predisposes to {{tail}}",
      "{{head}} increases susceptibility to {{tail}}",
      "{{head}} is a predisposing factor for {{tail}}",
    ]
  negated: ["{{head}} does not predispose to {{tail}}"]

increases risk of:
  aliases: [raises risk of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} increases the risk of {{tail}}",
      "{{head}} raises the risk of {{tail}}",
      "{{head}} makes {{tail}} more likely",
      "{{head}} increases the likelihood of {{tail}}",
    ]
  negated: ["{{head}} does not increase the risk of {{tail}}", "{{head}} does not make {{tail}} more likely"]

reduces risk of:
  aliases: [decreases risk of, lowers risk of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} reduces the risk of {{tail}}",
      "{{head}} lowers the risk of {{tail}}",
      "{{head}} makes {{tail}} less likely",
      "{{head}} decreases the likelihood of {{tail}}",
    ]
  negated: ["{{head}} does not reduce the risk of {{tail}}", "{{head}} does not make {{tail}} less likely"]

ameliorates:
  aliases: [ameliorates condition, alleviates, relieves, palliates, compound palliates disease]
  reversed: [condition ameliorated by, relieved by]
  head: any
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} relieves {{tail}}",
      "{{head}} alleviates {{tail}}",
      "{{head}} eases {{tail}}",
      "{{head}} provides relief from {{tail}}",
      "{{tail}} is relieved by {{head}}",
    ]
  negated: ["{{head}} does not relieve {{tail}}", "{{head}} does not ease {{tail}}"]

exacerbates:
  aliases: [exacerbates condition, worsens, aggravates]
  reversed: [condition exacerbated by, exacerbated by, aggravated by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} worsens {{tail}}",
      "{{head}} aggravates {{tail}}",
      "{{head}} exacerbates {{tail}}",
      "{{head}} makes {{tail}} worse",
      "{{tail}} is aggravated by {{head}}",
    ]
  negated: ["{{head}} does not exacerbate {{tail}}", "{{head}} does not make {{tail}} worse"]

complicates:
  reversed: [complicated by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} complicates {{tail}}",
      "{{tail}} is complicated by {{head}}",
      "{{head}} is a complicating factor in {{tail}}",
    ]
  negated: ["{{head}} does not complicate {{tail}}", "{{tail}} is not complicated by {{head}}"]

complication:
  aliases: [complications]
  reversed: [complication of]
  head: disease
  tail: disease
  tense: present
  forms:
    [
      "{{head}} can be complicated by {{tail}}",
      "the complications of {{head}} include {{tail}}",
      "{{tail}} is a complication of {{head}}",
    ]
  negated: ["{{tail}} is not a complication of {{head}}"]

disrupts:
  aliases: [disrupting agent for]
  reversed: [disrupted by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} disrupts {{tail}}", "{{tail}} is disrupted by {{head}}", "{{head}} interferes with {{tail}}"]
  negated: ["{{head}} does not disrupt {{tail}}", "{{tail}} is not disrupted by {{head}}"]

diagnoses:
  reversed: [diagnosed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} diagnoses {{tail}}", "{{tail}} is diagnosed by {{head}}"]
  negated: ["{{head}} does not diagnose {{tail}}", "{{tail}} is not diagnosed by {{head}}"]
  byType:
    - head: [process, substance, product]
      forms:
        [
          "{{head}} is used to diagnose {{tail}}",
          "{{head}} is used in the diagnosis of {{tail}}",
          "{{tail}} is diagnosed with {{head}}",
        ]
      negated: ["{{head}} is not used to diagnose {{tail}}"]

medical examination:
  aliases: [medical examinations, diagnostic test, diagnostic method]
  head: disease
  tail: process
  tense: present
  forms:
    [
      "{{head}} is diagnosed using {{tail}}",
      "{{head}} is diagnosed by means of {{tail}}",
      "{{tail}} is used to diagnose {{head}}",
    ]
  negated: ["{{head}} is not diagnosed using {{tail}}", "{{tail}} is not used to diagnose {{head}}"]

diagnosed with:
  sensitive: true
  head: person
  tail: disease
  tense: past
  forms: ["{{head}} was diagnosed with {{tail}}", "{{head}} received a diagnosis of {{tail}}"]
  negated: ["{{head}} was not diagnosed with {{tail}}", "{{head}} did not receive a diagnosis of {{tail}}"]

differential diagnosis:
  head: disease
  tail: disease
  tense: present
  forms:
    - "{{tail}} is a differential diagnosis for {{head}}"
    - "the differential diagnosis of {{head}} includes {{tail}}"
    - "{{head}} must be distinguished from {{tail}} in diagnosis"
  negated: ["{{tail}} is not a differential diagnosis for {{head}}"]

health specialty:
  aliases: [medical specialty, medical speciality]
  head: any
  tail: concept
  tense: present
  forms: ["{{head}} falls under the specialty of {{tail}}", "{{head}} belongs to the field of {{tail}}"]
  negated: ["{{head}} does not fall under the specialty of {{tail}}"]

anatomical location:
  aliases: [finding site, body site, disease has location, disease localizes anatomy, located in tissue]
  reversed: [location of disease]
  head: any
  tail: anatomy
  tense: present
  symmetric: false
  forms: ["{{head}} is located in the {{tail}}", "{{head}} is found in the {{tail}}"]
  negated: ["{{head}} is not located in the {{tail}}", "{{head}} is not found in the {{tail}}"]
  byType:
    - head: disease
      forms: ["{{head}} occurs in the {{tail}}", "{{head}} affects the {{tail}}", "{{head}} is found in the {{tail}}"]
      negated: ["{{head}} does not occur in the {{tail}}", "{{head}} does not affect the {{tail}}"]

afflicts:
  reversed: [afflicted by]
  head: disease
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} afflicts {{tail}}", "{{tail}} is afflicted by {{head}}", "{{tail}} suffers from {{head}}"]
  negated: ["{{head}} does not afflict {{tail}}", "{{tail}} does not suffer from {{head}}"]

manifestation of:
  reversed: [manifestation, manifests as]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    ["{{head}} is a manifestation of {{tail}}", "{{tail}} manifests as {{head}}", "{{tail}} shows itself as {{head}}"]
  negated: ["{{head}} is not a manifestation of {{tail}}", "{{tail}} does not manifest as {{head}}"]

biomarker for:
  aliases: [marker for, biomarker of]
  reversed: [biomarker]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a marker for {{tail}}",
      "{{head}} serves as a marker of {{tail}}",
      "the markers of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a marker for {{tail}}"]

mode of inheritance:
  aliases: [inheritance pattern]
  reversed: [mode of inheritance of]
  head: disease
  tail: concept
  tense: present
  forms:
    - "the inheritance patterns of {{head}} include {{tail}}"
    - "{{tail}} is a mode of inheritance of {{head}}"
    - "{{head}} can follow the inheritance pattern {{tail}}"
  negated: ["{{tail}} is not a mode of inheritance of {{head}}"]

disease transmission process:
  aliases: [mode of transmission, pathogen transmission process, transmission route]
  head: disease
  tail: process
  tense: present
  forms:
    [
      "{{head}} is spread by {{tail}}",
      "{{head}} is transmitted through {{tail}}",
      "{{head}} spreads through {{tail}}",
      "{{head}} is passed on through {{tail}}",
    ]
  negated: ["{{head}} is not spread by {{tail}}", "{{head}} is not transmitted through {{tail}}"]

vector for:
  aliases: [vector of, disease vector for]
  reversed: [disease vector]
  head: organism
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a vector of {{tail}}", "{{head}} transmits {{tail}}", "{{tail}} is transmitted by {{head}}"]
  negated: ["{{head}} is not a vector of {{tail}}", "{{head}} does not transmit {{tail}}"]

infects:
  reversed: [infected by]
  head: organism
  tail: organism
  tense: present
  symmetric: false
  forms: ["{{head}} infects {{tail}}", "{{tail}} is infected by {{head}}", "{{head}} causes infection in {{tail}}"]
  negated: ["{{head}} does not infect {{tail}}", "{{tail}} is not infected by {{head}}"]

natural reservoir:
  aliases: [reservoir host]
  reversed: [natural reservoir of, reservoir host of]
  head: organism
  tail: organism
  tense: present
  symmetric: false
  forms:
    - "the natural reservoirs of {{head}} include {{tail}}"
    - "{{tail}} is a natural reservoir of {{head}}"
    - "{{tail}} serves as a reservoir host for {{head}}"
    - "{{head}} has a natural reservoir in {{tail}}"
  negated: ["{{tail}} is not a natural reservoir of {{head}}"]

vaccine for:
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a vaccine against {{tail}}",
      "{{head}} is used to vaccinate against {{tail}}",
      "{{head}} immunises against {{tail}}",
    ]
  negated: ["{{head}} is not a vaccine against {{tail}}", "{{head}} is not used to vaccinate against {{tail}}"]

prevalence:
  head: disease
  tail: number
  tense: present
  forms: ["{{head}} has a prevalence of {{tail}}", "the prevalence of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a prevalence of {{tail}}", "the prevalence of {{head}} is not {{tail}}"]

incidence:
  head: disease
  tail: number
  tense: present
  forms: ["{{head}} has an incidence of {{tail}}", "the incidence of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an incidence of {{tail}}"]

incubation period:
  head: any
  tail: number
  tense: present
  forms:
    [
      "{{head}} has an incubation period of {{tail}}",
      "the incubation period of {{head}} is {{tail}}",
      "{{head}} takes {{tail}} to incubate",
    ]
  negated: ["{{head}} does not have an incubation period of {{tail}}"]

age of onset:
  head: disease
  tail: any
  tense: present
  forms: ["the age of onset of {{head}} is {{tail}}", "{{head}} has an age of onset of {{tail}}"]
  negated: ["the age of onset of {{head}} is not {{tail}}"]

comorbid with:
  aliases: [comorbidity]
  head: disease
  tail: disease
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is comorbid with {{tail}}",
      "{{head}} and {{tail}} are comorbid",
      "{{head}} is a comorbidity of {{tail}}",
    ]
  negated: ["{{head}} is not comorbid with {{tail}}"]

co-occurs with:
  aliases: [occurs with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} occurs together with {{tail}}",
      "{{head}} co-occurs with {{tail}}",
      "{{head}} and {{tail}} occur together",
      "{{head}} occurs alongside {{tail}}",
    ]
  negated: ["{{head}} does not co-occur with {{tail}}", "{{head}} and {{tail}} do not occur together"]

coexists with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} coexists with {{tail}}",
      "{{head}} exists alongside {{tail}}",
      "{{head}} and {{tail}} coexist",
      "{{head}} and {{tail}} exist side by side",
    ]
  negated: ["{{head}} does not coexist with {{tail}}", "{{head}} and {{tail}} do not coexist"]

correlated with:
  aliases: [correlates with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is correlated with {{tail}}",
      "{{head}} correlates with {{tail}}",
      "there is a correlation between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} is not correlated with {{tail}}", "there is no correlation between {{head}} and {{tail}}"]

positively correlated with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is positively correlated with {{tail}}",
      "{{head}} correlates positively with {{tail}}",
      "there is a positive correlation between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} is not positively correlated with {{tail}}"]

negatively correlated with:
  aliases: [inversely correlated with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is negatively correlated with {{tail}}",
      "{{head}} correlates inversely with {{tail}}",
      "there is a negative correlation between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} is not negatively correlated with {{tail}}"]

increases:
  reversed: [increased by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} increases {{tail}}", "{{head}} raises {{tail}}", "{{tail}} is increased by {{head}}"]
  negated: ["{{head}} does not increase {{tail}}", "{{head}} does not raise {{tail}}"]

decreases:
  aliases: [reduces, lowers]
  reversed: [decreased by, reduced by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} reduces {{tail}}",
      "{{head}} lowers {{tail}}",
      "{{head}} decreases {{tail}}",
      "{{tail}} is reduced by {{head}}",
    ]
  negated: ["{{head}} does not reduce {{tail}}", "{{head}} does not lower {{tail}}"]

result of:
  aliases: [results from]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} results from {{tail}}",
      "{{head}} is a result of {{tail}}",
      "{{head}} is a consequence of {{tail}}",
      "{{head}} stems from {{tail}}",
      "{{tail}} results in {{head}}",
    ]
  negated: ["{{head}} is not a result of {{tail}}", "{{head}} does not result from {{tail}}"]

process of:
  head: process
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a process of {{tail}}", "{{head}} is a process in {{tail}}"]
  negated: ["{{head}} is not a process of {{tail}}"]

occurs in:
  reversed: [contains process]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} occurs in {{tail}}", "{{head}} arises in {{tail}}", "{{head}} is found in {{tail}}"]
  negated: ["{{head}} does not occur in {{tail}}", "{{head}} is not found in {{tail}}"]

measures:
  reversed: [measured by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} measures {{tail}}", "{{tail}} is measured by {{head}}"]
  negated: ["{{head}} does not measure {{tail}}", "{{tail}} is not measured by {{head}}"]

measurement of:
  reversed: [measurement]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is a measurement of {{tail}}", "{{head}} is a measure of {{tail}}"]
  negated: ["{{head}} is not a measurement of {{tail}}", "{{head}} is not a measure of {{tail}}"]

assesses effect of:
  reversed: [assessed for effect by]
  head: process
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} assesses the effect of {{tail}}",
      "{{head}} evaluates the effect of {{tail}}",
      "the effect of {{tail}} is assessed by {{head}}",
    ]
  negated: ["{{head}} does not assess the effect of {{tail}}"]

analyzes:
  aliases: [analyses]
  reversed: [analyzed by, analysed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} analyses {{tail}}", "{{tail}} is analysed by {{head}}"]
  negated: ["{{head}} does not analyse {{tail}}", "{{tail}} is not analysed by {{head}}"]
  byType:
    - head: process
      forms: ["{{head}} is used to analyse {{tail}}", "{{head}} analyses {{tail}}", "{{tail}} is analysed by {{head}}"]
      negated: ["{{head}} is not used to analyse {{tail}}"]

evaluation of:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is an evaluation of {{tail}}",
      "{{head}} is an assessment of {{tail}}",
      "{{head}} is an appraisal of {{tail}}",
    ]
  negated: ["{{head}} is not an evaluation of {{tail}}"]

indicates:
  aliases: [indicative of]
  reversed: [indicated by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} indicates {{tail}}", "{{head}} points to {{tail}}", "{{head}} is indicative of {{tail}}"]
  negated: ["{{head}} does not indicate {{tail}}", "{{head}} does not point to {{tail}}"]

exhibits:
  reversed: [exhibited by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} exhibits {{tail}}",
      "{{head}} displays {{tail}}",
      "{{tail}} is exhibited by {{head}}",
      "{{head}} shows {{tail}}",
    ]
  negated: ["{{head}} does not exhibit {{tail}}", "{{head}} does not display {{tail}}"]

issue in:
  head: any
  tail: concept
  tense: present
  symmetric: false
  forms: ["{{head}} is an issue in {{tail}}", "{{head}} is a topic of concern in {{tail}}"]
  negated: ["{{head}} is not an issue in {{tail}}"]

method of:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a method of {{tail}}",
      "{{head}} is a technique of {{tail}}",
      "the methods of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a method of {{tail}}"]

degree of:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is a degree of {{tail}}", "{{head}} is a level of {{tail}}"]
  negated: ["{{head}} is not a degree of {{tail}}"]

carries out:
  reversed: [carried out by]
  head: any
  tail: process
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} carries out {{tail}}",
      "{{head}} performs {{tail}}",
      "{{tail}} is carried out by {{head}}",
      "{{head}} conducts {{tail}}",
    ]
  negated: ["{{head}} does not carry out {{tail}}", "{{head}} does not perform {{tail}}"]

surrounds:
  reversed: [surrounded by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} surrounds {{tail}}", "{{tail}} is surrounded by {{head}}", "{{head}} encloses {{tail}}"]
  negated: ["{{head}} does not surround {{tail}}", "{{tail}} is not surrounded by {{head}}"]

enables:
  reversed: [enabled by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} enables {{tail}}", "{{head}} makes {{tail}} possible", "{{tail}} is enabled by {{head}}"]
  negated: ["{{head}} does not enable {{tail}}", "{{head}} does not make {{tail}} possible"]

acts upstream of:
  reversed: [upstream actor]
  head: gene
  tail: process
  tense: present
  forms:
    [
      "{{head}} acts upstream of {{tail}}",
      "{{head}} functions upstream of {{tail}}",
      "{{head}} operates upstream of {{tail}}",
    ]
  negated: ["{{head}} does not act upstream of {{tail}}"]

catalyzes:
  aliases: [catalyses]
  reversed: [catalyzed by, catalysed by, catalyst]
  head: substance
  tail: process
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} catalyses {{tail}}",
      "{{head}} is a catalyst for {{tail}}",
      "{{tail}} is catalysed by {{head}}",
      "{{head}} acts as a catalyst in {{tail}}",
    ]
  negated: ["{{head}} does not catalyse {{tail}}", "{{tail}} is not catalysed by {{head}}"]

substrate of:
  reversed: [substrate]
  head: substance
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a substrate of {{tail}}",
      "{{head}} serves as a substrate for {{tail}}",
      "the substrates of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a substrate of {{tail}}"]

metabolite of:
  reversed: [metabolite, metabolized to]
  head: substance
  tail: substance
  tense: present
  forms:
    [
      "{{head}} is a metabolite of {{tail}}",
      "{{tail}} is metabolised to {{head}}",
      "{{head}} is a metabolic product of {{tail}}",
    ]
  negated: ["{{head}} is not a metabolite of {{tail}}", "{{tail}} is not metabolised to {{head}}"]

metabolized by:
  aliases: [metabolised by]
  reversed: [metabolizes, metabolises]
  head: substance
  tail: any
  tense: present
  symmetric: false
  forms:
    - "{{head}} is metabolised by {{tail}}"
    - "{{tail}} metabolises {{head}}"
  negated: ["{{head}} is not metabolised by {{tail}}", "{{tail}} does not metabolise {{head}}"]

phosphorylates:
  reversed: [phosphorylated by]
  head: gene
  tail: gene
  tense: present
  forms:
    [
      "{{head}} phosphorylates {{tail}}",
      "{{tail}} is phosphorylated by {{head}}",
      "{{head}} adds a phosphate group to {{tail}}",
    ]
  negated: ["{{head}} does not phosphorylate {{tail}}", "{{tail}} is not phosphorylated by {{head}}"]

secretes:
  reversed: [secreted by]
  head: any
  tail: substance
  tense: present
  symmetric: false
  forms: ["{{head}} secretes {{tail}}", "{{tail}} is secreted by {{head}}"]
  negated: ["{{head}} does not secrete {{tail}}", "{{tail}} is not secreted by {{head}}"]

transcribed to:
  reversed: [transcribed from]
  head: gene
  tail: gene
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is transcribed into {{tail}}",
      "{{tail}} is transcribed from {{head}}",
      "{{tail}} is a transcript of {{head}}",
    ]
  negated: ["{{head}} is not transcribed into {{tail}}"]

coexpressed with:
  head: gene
  tail: gene
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is coexpressed with {{tail}}",
      "{{head}} is expressed together with {{tail}}",
      "{{head}} and {{tail}} are coexpressed",
    ]
  negated: ["{{head}} is not coexpressed with {{tail}}"]

colocalizes with:
  aliases: [colocalises with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    - "{{head}} colocalises with {{tail}}"
    - "{{head}} and {{tail}} colocalise"
  negated: ["{{head}} does not colocalise with {{tail}}"]

increased expression in:
  aliases: [over-expressed in, upregulated in]
  reversed: [disease upregulates gene, anatomy upregulates gene]
  head: gene
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is upregulated in {{tail}}",
      "{{head}} shows increased expression in {{tail}}",
      "{{head}} is expressed at a higher level in {{tail}}",
    ]
  negated: ["{{head}} does not show increased expression in {{tail}}", "{{head}} is not upregulated in {{tail}}"]

decreased expression in:
  aliases: [under-expressed in, downregulated in]
  reversed: [disease downregulates gene, anatomy downregulates gene]
  head: gene
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is downregulated in {{tail}}",
      "{{head}} shows decreased expression in {{tail}}",
      "{{head}} is expressed at a lower level in {{tail}}",
    ]
  negated: ["{{head}} does not show decreased expression in {{tail}}", "{{head}} is not downregulated in {{tail}}"]

sequence variant of:
  aliases: [biological variant of]
  reversed: [sequence variant]
  head: gene
  tail: gene
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a variant of {{tail}}",
      "{{head}} is a variant form of {{tail}}",
      "the variants of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a variant of {{tail}}"]

in clinical trials for:
  reversed: [tested by clinical trials of]
  head: substance
  tail: disease
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in clinical trials for {{tail}}",
      "{{head}} is being tested in clinical trials for {{tail}}",
      "{{head}} is undergoing clinical testing for {{tail}}",
    ]
  negated: ["{{head}} is not in clinical trials for {{tail}}"]

resistant to:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is resistant to {{tail}}",
      "{{head}} shows resistance to {{tail}}",
      "{{head}} has resistance to {{tail}}",
    ]
  negated: ["{{head}} is not resistant to {{tail}}", "{{head}} shows no resistance to {{tail}}"]

allergic to:
  sensitive: true
  aliases: [allergy]
  head: person
  tail: any
  tense: present
  forms:
    - "{{head}} is allergic to {{tail}}"
    - "{{head}} has an allergy to {{tail}}"
  negated: ["{{head}} is not allergic to {{tail}}", "{{head}} has no allergy to {{tail}}"]

develops from:
  reversed: [develops into]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} develops from {{tail}}",
      "{{tail}} develops into {{head}}",
      "{{head}} arises from {{tail}}",
      "{{tail}} gives rise to {{head}}",
    ]
  negated: ["{{head}} does not develop from {{tail}}", "{{tail}} does not develop into {{head}}"]

innervates:
  reversed: [innervated by]
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms: ["{{head}} innervates {{tail}}", "{{head}} supplies nerves to {{tail}}", "{{tail}} is innervated by {{head}}"]
  negated: ["{{head}} does not innervate {{tail}}", "{{tail}} is not innervated by {{head}}"]

arterial supply:
  aliases: [blood supply, artery]
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} receives blood from {{tail}}",
      "{{head}} is supplied with blood by {{tail}}",
      "{{tail}} supplies blood to {{head}}",
    ]
  negated: ["{{head}} does not receive blood from {{tail}}", "{{tail}} does not supply blood to {{head}}"]

venous drainage:
  aliases: [vein]
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is drained by {{tail}}",
      "{{tail}} drains blood from {{head}}",
      "{{tail}} carries blood away from {{head}}",
      "blood leaves {{head}} through {{tail}}",
    ]
  negated: ["{{head}} is not drained by {{tail}}"]

muscle origin:
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms: ["{{head}} originates from {{tail}}", "{{head}} arises from {{tail}}", "{{head}} has its origin on {{tail}}"]
  negated: ["{{head}} does not originate from {{tail}}"]

muscle insertion:
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} inserts into {{tail}}",
      "{{head}} has its insertion on {{tail}}",
      "{{tail}} is an insertion site of {{head}}",
    ]
  negated: ["{{head}} does not insert into {{tail}}"]

anatomical branch of:
  reversed: [anatomical branch]
  head: anatomy
  tail: anatomy
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a branch of {{tail}}",
      "{{head}} branches off {{tail}}",
      "{{tail}} gives off {{head}}",
      "the branches of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a branch of {{tail}}", "{{head}} does not branch off {{tail}}"]

kingdom:
  aliases: [regnum]
  head: any
  tail: any
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} belongs to the kingdom {{tail}}",
      "{{head}} is in the kingdom {{tail}}",
      "the kingdom {{tail}} includes {{head}}",
      "{{head}} is part of the kingdom {{tail}}",
    ]
  negated: ["{{head}} does not belong to the kingdom {{tail}}", "{{head}} is not in the kingdom {{tail}}"]

phylum:
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} belongs to the phylum {{tail}}",
      "{{head}} is classified in the phylum {{tail}}",
      "the phylum {{tail}} includes {{head}}",
      "{{head}} is a member of the phylum {{tail}}",
    ]
  negated: ["{{head}} does not belong to the phylum {{tail}}", "{{head}} is not in the phylum {{tail}}"]

taxonomic class:
  aliases: [classis]
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} belongs to the class {{tail}}",
      "{{head}} is classified in the class {{tail}}",
      "the class {{tail}} includes {{head}}",
      "{{head}} is a member of the class {{tail}}",
    ]
  negated: ["{{head}} does not belong to the class {{tail}}", "{{head}} is not in the class {{tail}}"]

taxonomic order:
  aliases: [ordo]
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} belongs to the order {{tail}}",
      "{{head}} is classified in the order {{tail}}",
      "the order {{tail}} includes {{head}}",
      "{{head}} is a member of the order {{tail}}",
    ]
  negated: ["{{head}} does not belong to the order {{tail}}", "{{head}} is not in the order {{tail}}"]

family:
  aliases: [taxonomic family, familia]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} belongs to the family {{tail}}",
      "{{head}} is a member of the family {{tail}}",
      "the family {{tail}} includes {{head}}",
      "{{head}} is part of the family {{tail}}",
      "{{head}} is in the family {{tail}}",
    ]
  negated: ["{{head}} does not belong to the family {{tail}}", "{{head}} is not a member of the family {{tail}}"]

genus:
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    [
      "{{head}} belongs to the genus {{tail}}",
      "{{head}} is placed in the genus {{tail}}",
      "the genus {{tail}} includes {{head}}",
      "{{head}} is a member of the genus {{tail}}",
    ]
  negated: ["{{head}} does not belong to the genus {{tail}}", "{{head}} is not in the genus {{tail}}"]

taxon author:
  aliases: [binomial authority]
  head: organism
  tail: person
  tense: past
  forms:
    ["{{head}} was named by {{tail}}", "{{head}} was given its scientific name by {{tail}}", "{{tail}} named {{head}}"]
  negated: ["{{head}} was not named by {{tail}}", "{{tail}} did not name {{head}}"]

taxon common name:
  aliases: [vernacular name]
  head: organism
  tail: text
  tense: present
  forms:
    [
      "{{head}} is commonly called {{tail}}",
      "{{head}} is commonly known as {{tail}}",
      "{{head}} has the common name {{tail}}",
      "{{tail}} is a common name for {{head}}",
    ]
  negated: ["{{head}} is not commonly called {{tail}}", "{{tail}} is not a common name for {{head}}"]

taxon synonym:
  reversed: [taxon synonym of]
  head: organism
  tail: organism
  tense: present
  forms:
    - "{{head}} has the taxonomic synonym {{tail}}"
    - "{{tail}} is a taxonomic synonym of {{head}}"
    - "{{head}} is also known by the taxonomic synonym {{tail}}"
  negated: ["{{tail}} is not a taxonomic synonym of {{head}}"]

basionym:
  reversed: [basionym of]
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms:
    - "{{head}} has the basionym {{tail}}"
    - "the basionym of {{head}} is {{tail}}"
    - "{{tail}} is the basionym of {{head}}"
    - "{{head}} is based on the basionym {{tail}}"
  negated: ["{{tail}} is not the basionym of {{head}}"]

taxonomic type:
  reversed: [taxonomic type of]
  head: organism
  tail: organism
  tense: present
  single: true
  symmetric: false
  forms: ["{{head}} is typified by {{tail}}", "the taxonomic type of {{head}} is {{tail}}"]
  negated: ["{{tail}} is not the taxonomic type of {{head}}"]

conservation status:
  aliases: [iucn conservation status, iucn status]
  head: organism
  tail: concept
  tense: present
  single: true
  forms:
    - "{{head}} has the conservation status {{tail}}"
    - "the conservation status of {{head}} is {{tail}}"
    - "{{head}} is classed as {{tail}} for conservation purposes"
  negated:
    ["{{head}} does not have the conservation status {{tail}}", "the conservation status of {{head}} is not {{tail}}"]

endemic to:
  head: organism
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is endemic to {{tail}}",
      "{{head}} is native only to {{tail}}",
      "{{head}} occurs naturally only in {{tail}}",
    ]
  negated: ["{{head}} is not endemic to {{tail}}"]

invasive to:
  aliases: [invasive in]
  head: organism
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} is invasive in {{tail}}", "{{head}} is an invasive species in {{tail}}"]
  negated: ["{{head}} is not invasive in {{tail}}", "{{head}} is not an invasive species in {{tail}}"]

habitat:
  reversed: [habitat of]
  head: organism
  tail: place
  tense: present
  symmetric: false
  forms: ["{{head}} lives in {{tail}}", "{{head}} inhabits {{tail}}", "{{tail}} is home to {{head}}"]
  negated: ["{{head}} does not live in {{tail}}", "{{head}} does not inhabit {{tail}}"]

taxon range:
  head: organism
  tail: place
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is found in {{tail}}",
      "{{head}} occurs in {{tail}}",
      "the range of {{head}} includes {{tail}}",
      "{{head}} is present in {{tail}}",
    ]
  negated: ["{{head}} is not found in {{tail}}", "{{head}} does not occur in {{tail}}"]

eats:
  aliases: [feeds on]
  reversed: [eaten by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} eats {{tail}}",
      "{{head}} feeds on {{tail}}",
      "{{tail}} is eaten by {{head}}",
      "the diet of {{head}} includes {{tail}}",
    ]
  negated: ["{{head}} does not eat {{tail}}", "{{head}} does not feed on {{tail}}"]

main food source:
  head: organism
  tail: any
  tense: present
  forms:
    [
      "{{head}} feeds mainly on {{tail}}",
      "{{head}} mostly eats {{tail}}",
      "{{head}} lives chiefly on {{tail}}",
      "the main food of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not feed mainly on {{tail}}"]

preys on:
  aliases: [prey, predator of]
  reversed: [preyed upon by, predator, prey of]
  head: organism
  tail: organism
  tense: present
  forms: ["{{head}} preys on {{tail}}", "{{head}} is a predator of {{tail}}", "{{tail}} is preyed on by {{head}}"]
  negated: ["{{head}} does not prey on {{tail}}", "{{head}} is not a predator of {{tail}}"]

parasite of:
  aliases: [parasitizes]
  reversed: [parasitized by, parasite]
  head: organism
  tail: organism
  tense: present
  symmetric: false
  forms: ["{{head}} is a parasite of {{tail}}", "{{head}} parasitises {{tail}}", "{{tail}} is parasitised by {{head}}"]
  negated: ["{{head}} is not a parasite of {{tail}}", "{{head}} does not parasitise {{tail}}"]

pollinates:
  aliases: [pollinator of]
  reversed: [pollinated by, pollinator]
  head: organism
  tail: organism
  tense: present
  symmetric: false
  forms: ["{{head}} pollinates {{tail}}", "{{head}} is a pollinator of {{tail}}", "{{tail}} is pollinated by {{head}}"]
  negated: ["{{head}} does not pollinate {{tail}}", "{{tail}} is not pollinated by {{head}}"]

natural product of taxon:
  reversed: [this taxon is source of]
  head: any
  tail: organism
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is obtained from {{tail}}",
      "{{head}} comes from {{tail}}",
      "{{head}} is derived from {{tail}}",
      "{{tail}} yields {{head}}",
    ]
  negated: ["{{head}} is not obtained from {{tail}}", "{{head}} does not come from {{tail}}"]

gestation period:
  head: organism
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a gestation period of {{tail}}"
    - "the gestation period of {{head}} is {{tail}}"
    - "gestation in {{head}} lasts {{tail}}"
    - "{{head}} has a gestation length of {{tail}}"
  negated: ["{{head}} does not have a gestation period of {{tail}}"]

melting point:
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a melting point of {{tail}}"
    - "{{head}} melts at {{tail}}"
    - "the melting point of {{head}} is {{tail}}"
  negated: ["{{head}} does not melt at {{tail}}", "the melting point of {{head}} is not {{tail}}"]

boiling point:
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a boiling point of {{tail}}"
    - "{{head}} boils at {{tail}}"
    - "the boiling point of {{head}} is {{tail}}"
  negated: ["{{head}} does not boil at {{tail}}", "the boiling point of {{head}} is not {{tail}}"]

molar mass:
  head: substance
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a molar mass of {{tail}}", "the molar mass of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a molar mass of {{tail}}"]

molecular weight:
  aliases: [molecular mass]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a molecular weight of {{tail}}"
    - "the molecular weight of {{head}} is {{tail}}"
    - "the molecular mass of {{head}} is {{tail}}"
    - "{{head}} has a molecular mass of {{tail}}"
  negated: ["{{head}} does not have a molecular weight of {{tail}}", "the molecular weight of {{head}} is not {{tail}}"]

density:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a density of {{tail}}", "the density of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a density of {{tail}}", "the density of {{head}} is not {{tail}}"]

half-life:
  head: substance
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a half-life of {{tail}}", "the half-life of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a half-life of {{tail}}", "the half-life of {{head}} is not {{tail}}"]

atomic number:
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has atomic number {{tail}}",
      "{{head}} is element number {{tail}}",
      "the atomic number of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have atomic number {{tail}}"]

element symbol:
  aliases: [chemical symbol]
  head: substance
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} has the chemical symbol {{tail}}"
    - "the chemical symbol for {{head}} is {{tail}}"
    - "{{tail}} is the symbol for {{head}}"
    - "{{head}} is denoted by the chemical symbol {{tail}}"
  negated: ["{{head}} does not have the chemical symbol {{tail}}"]

soluble in:
  aliases: [dissolves in]
  head: substance
  tail: substance
  tense: present
  forms: ["{{head}} is soluble in {{tail}}", "{{head}} dissolves in {{tail}}", "{{tail}} dissolves {{head}}"]
  negated: ["{{head}} is not soluble in {{tail}}", "{{head}} does not dissolve in {{tail}}"]

reacts with:
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    - "{{head}} reacts with {{tail}}"
    - "{{head}} and {{tail}} react with each other"
  negated: ["{{head}} does not react with {{tail}}", "{{head}} and {{tail}} do not react with each other"]

conjugate acid:
  aliases: [conjugate base of]
  reversed: [conjugate base, conjugate acid of]
  head: substance
  tail: substance
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a conjugate base of {{tail}}",
      "{{tail}} is a conjugate acid of {{head}}",
      "{{head}} is a deprotonated form of {{tail}}",
    ]
  negated: ["{{head}} is not a conjugate base of {{tail}}"]

stereoisomer of:
  aliases: [stereoisomer]
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    - "{{head}} is a stereoisomer of {{tail}}"
    - "{{head}} and {{tail}} are stereoisomers"
  negated: ["{{head}} is not a stereoisomer of {{tail}}"]

chemically similar to:
  aliases: [compound resembles compound]
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is chemically similar to {{tail}}",
      "{{head}} resembles {{tail}} chemically",
      "{{head}} and {{tail}} are chemically alike",
    ]
  negated: ["{{head}} is not chemically similar to {{tail}}"]

crystal system:
  head: substance
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} crystallises in the {{tail}}",
      "{{head}} belongs to the {{tail}}",
      "{{head}} forms crystals in the {{tail}}",
    ]
  negated: ["{{head}} does not crystallise in the {{tail}}"]

associated with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is associated with {{tail}}",
      "{{head}} is linked to {{tail}}",
      "{{head}} is connected with {{tail}}",
      "there is an association between {{head}} and {{tail}}",
    ]
  negated: ["{{head}} is not associated with {{tail}}", "there is no association between {{head}} and {{tail}}"]

contributes to:
  aliases: [contributes to condition]
  reversed: [contribution from]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} contributes to {{tail}}",
      "{{head}} makes a contribution to {{tail}}",
      "{{head}} plays a part in {{tail}}",
    ]
  negated: ["{{head}} does not contribute to {{tail}}"]

involved in:
  aliases: [actively involved in]
  reversed: [actively involves]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is involved in {{tail}}",
      "{{head}} plays a part in {{tail}}",
      "{{head}} has a role in {{tail}}",
      "{{tail}} involves {{head}}",
    ]
  negated: ["{{head}} is not involved in {{tail}}", "{{head}} plays no part in {{tail}}"]

targets:
  aliases: [target]
  reversed: [target for, target of, targeted by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} targets {{tail}}", "{{tail}} is targeted by {{head}}", "{{tail}} is a target of {{head}}"]
  negated: ["{{head}} does not target {{tail}}", "{{tail}} is not a target of {{head}}"]

consumes:
  reversed: [consumed by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} consumes {{tail}}", "{{tail}} is consumed by {{head}}"]
  negated: ["{{head}} does not consume {{tail}}", "{{tail}} is not consumed by {{head}}"]

species:
  head: any
  tail: organism
  tense: present
  single: true
  forms:
    - "{{head}} belongs to the species {{tail}}"
    - "the species of {{head}} is {{tail}}"
    - "{{head}} is a member of the species {{tail}}"
  negated: ["{{head}} does not belong to the species {{tail}}"]
  byType:
    - head: [work, film, movie, episode, book]
      forms: ["{{head}} features the species {{tail}}", "{{tail}} appears in {{head}}"]
      negated: ["{{head}} does not feature the species {{tail}}"]

flash point:
  head: substance
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a flash point of {{tail}}", "the flash point of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a flash point of {{tail}}"]

bioavailability:
  head: substance
  tail: number
  tense: present
  forms: ["{{head}} has a bioavailability of {{tail}}", "the bioavailability of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a bioavailability of {{tail}}"]

median lethal dose:
  aliases: [ld50]
  head: substance
  tail: number
  tense: present
  forms:
    - "{{head}} has a median lethal dose of {{tail}}"
    - "the median lethal dose of {{head}} is {{tail}}"
    - "the LD50 of {{head}} is {{tail}}"
    - "{{head}} has an LD50 of {{tail}}"
  negated: ["{{head}} does not have a median lethal dose of {{tail}}"]

case fatality rate:
  head: disease
  tail: number
  tense: present
  forms:
    - "{{head}} has a case fatality rate of {{tail}}"
    - "the case fatality rate of {{head}} is {{tail}}"
    - "{{head}} has a case fatality ratio of {{tail}}"
  negated: ["{{head}} does not have a case fatality rate of {{tail}}"]

produces:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} produces {{tail}}", "{{tail}} is produced by {{head}}"]
  negated: ["{{head}} does not produce {{tail}}"]
  byType:
    - head: [organisation, person, place]
      forms: ["{{head}} produces {{tail}}", "{{head}} makes {{tail}}", "{{tail}} is produced by {{head}}"]
      negated: ["{{head}} does not produce {{tail}}", "{{head}} does not make {{tail}}"]

derivative of:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a derivative of {{tail}}",
      "{{head}} is derived from {{tail}}",
      "the derivatives of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a derivative of {{tail}}"]

developmental form of:
  reversed: [developmental form]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a developmental form of {{tail}}",
      "{{head}} is a developmental stage of {{tail}}",
      "{{head}} is a stage in the development of {{tail}}",
    ]
  negated: ["{{head}} is not a developmental form of {{tail}}"]

participates in:
  reversed: [has participant]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} participates in {{tail}}", "{{head}} takes part in {{tail}}", "{{head}} is a participant in {{tail}}"]
  negated: ["{{head}} does not participate in {{tail}}"]

has input:
  reversed: [input of, is input of]
  head: process
  tail: any
  tense: present
  forms: ["{{head}} takes {{tail}} as input", "{{head}} has {{tail}} as an input", "{{tail}} is an input to {{head}}"]
  negated: ["{{head}} does not take {{tail}} as input"]

has output:
  reversed: [output of, is output of]
  head: process
  tail: any
  tense: present
  forms: ["{{head}} yields {{tail}}", "{{head}} has {{tail}} as an output", "{{tail}} is an output of {{head}}"]
  negated: ["{{head}} does not yield {{tail}}"]

active in:
  aliases: [is active in]
  reversed: [has active component]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is active in {{tail}}", "{{head}} acts in {{tail}}", "{{head}} carries out its function in {{tail}}"]
  negated: ["{{head}} is not active in {{tail}}"]

acts upstream of or within:
  reversed: [has upstream or within actor]
  head: gene
  tail: process
  tense: present
  forms:
    [
      "{{head}} acts upstream of or within {{tail}}",
      "{{head}} functions upstream of or within {{tail}}",
      "{{head}} operates either before or during {{tail}}",
    ]
  negated: ["{{head}} does not act upstream of or within {{tail}}"]

causally upstream of:
  reversed: [causally downstream of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is causally upstream of {{tail}}",
      "{{head}} lies upstream of {{tail}} in a causal chain",
      "{{tail}} is causally downstream of {{head}}",
    ]
  negated: ["{{head}} is not causally upstream of {{tail}}"]

directly regulates:
  reversed: [directly regulated by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} directly regulates {{tail}}",
      "{{head}} is a direct regulator of {{tail}}",
      "{{tail}} is directly regulated by {{head}}",
    ]
  negated: ["{{head}} does not directly regulate {{tail}}"]

directly positively regulates:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} directly upregulates {{tail}}",
      "{{head}} is a direct positive regulator of {{tail}}",
      "{{tail}} is directly upregulated by {{head}}",
    ]
  negated: ["{{head}} does not directly upregulate {{tail}}"]

directly negatively regulates:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} directly downregulates {{tail}}",
      "{{head}} is a direct negative regulator of {{tail}}",
      "{{tail}} is directly downregulated by {{head}}",
    ]
  negated: ["{{head}} does not directly downregulate {{tail}}"]

increases expression of:
  head: any
  tail: gene
  tense: present
  forms:
    [
      "{{head}} increases the expression of {{tail}}",
      "{{head}} raises the expression of {{tail}}",
      "{{head}} boosts the expression of {{tail}}",
    ]
  negated: ["{{head}} does not increase the expression of {{tail}}"]

decreases expression of:
  aliases: [represses expression of]
  head: any
  tail: gene
  tense: present
  forms:
    [
      "{{head}} decreases the expression of {{tail}}",
      "{{head}} lowers the expression of {{tail}}",
      "{{head}} reduces the expression of {{tail}}",
    ]
  negated: ["{{head}} does not decrease the expression of {{tail}}"]

increases activity of:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} increases the activity of {{tail}}",
      "{{head}} makes {{tail}} more active",
      "{{head}} enhances the activity of {{tail}}",
    ]
  negated: ["{{head}} does not increase the activity of {{tail}}"]

decreases activity of:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} decreases the activity of {{tail}}",
      "{{head}} makes {{tail}} less active",
      "{{head}} reduces the activity of {{tail}}",
    ]
  negated: ["{{head}} does not decrease the activity of {{tail}}"]

directly physically interacts with:
  aliases: [directly interacts with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} interacts directly with {{tail}}",
      "{{head}} makes direct physical contact with {{tail}}",
      "{{head}} and {{tail}} interact directly",
    ]
  negated: ["{{head}} does not interact directly with {{tail}}"]

in complex with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} forms a complex with {{tail}}",
      "{{head}} is found in a complex with {{tail}}",
      "{{head}} and {{tail}} are part of the same complex",
    ]
  negated: ["{{head}} does not form a complex with {{tail}}"]

in pathway with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} shares a pathway with {{tail}}",
      "{{head}} is in the same pathway as {{tail}}",
      "{{head}} and {{tail}} act in the same pathway",
    ]
  negated: ["{{head}} does not share a pathway with {{tail}}"]

gene fusion with:
  head: gene
  tail: gene
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} forms a gene fusion with {{tail}}",
      "{{head}} is a fusion partner of {{tail}}",
      "{{head}} and {{tail}} form a fusion gene",
    ]
  negated: ["{{head}} does not form a gene fusion with {{tail}}"]

in linkage disequilibrium with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is in linkage disequilibrium with {{tail}}",
      "{{head}} shows linkage disequilibrium with {{tail}}",
      "{{head}} and {{tail}} are in linkage disequilibrium",
    ]
  negated: ["{{head}} is not in linkage disequilibrium with {{tail}}"]

translates to:
  aliases: [ribosomally translates to]
  reversed: [ribosomal translation of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is translated into {{tail}}",
      "{{head}} yields {{tail}} on translation",
      "{{tail}} is translated from {{head}}",
    ]
  negated: ["{{head}} is not translated into {{tail}}"]

transports:
  reversed: [transported by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} transports {{tail}}", "{{head}} carries {{tail}}", "{{tail}} is transported by {{head}}"]
  negated: ["{{head}} does not transport {{tail}}"]

ubiquitinates:
  reversed: [ubiquitinated by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} ubiquitinates {{tail}}",
      "{{head}} attaches ubiquitin to {{tail}}",
      "{{tail}} is ubiquitinated by {{head}}",
    ]
  negated: ["{{head}} does not ubiquitinate {{tail}}"]

has ligand:
  aliases: [ligand]
  reversed: [ligand of]
  head: any
  tail: substance
  tense: present
  forms: ["{{head}} binds the ligand {{tail}}", "{{head}} has {{tail}} as a ligand", "{{tail}} is a ligand of {{head}}"]
  negated: ["{{head}} does not bind the ligand {{tail}}"]

affects likelihood of:
  reversed: [likelihood affected by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} affects the likelihood of {{tail}}",
      "{{head}} changes the chance of {{tail}}",
      "{{head}} alters the probability of {{tail}}",
    ]
  negated: ["{{head}} does not affect the likelihood of {{tail}}"]

associated with increased likelihood of:
  reversed: [increased likelihood associated with]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is associated with a higher likelihood of {{tail}}",
      "{{head}} is linked to a greater chance of {{tail}}",
    ]
  negated: ["{{head}} is not associated with a higher likelihood of {{tail}}"]

associated with decreased likelihood of:
  reversed: [decreased likelihood associated with]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is associated with a lower likelihood of {{tail}}", "{{head}} is linked to a smaller chance of {{tail}}"]
  negated: ["{{head}} is not associated with a lower likelihood of {{tail}}"]

associated with resistance to:
  reversed: [resistance associated with]
  head: any
  tail: substance
  tense: present
  forms:
    [
      "{{head}} is associated with resistance to {{tail}}",
      "{{head}} is linked to resistance to {{tail}}",
      "resistance to {{tail}} is associated with {{head}}",
    ]
  negated: ["{{head}} is not associated with resistance to {{tail}}"]

associated with sensitivity to:
  reversed: [sensitivity associated with]
  head: any
  tail: substance
  tense: present
  forms:
    [
      "{{head}} is associated with sensitivity to {{tail}}",
      "{{head}} is linked to sensitivity to {{tail}}",
      "sensitivity to {{tail}} is associated with {{head}}",
    ]
  negated: ["{{head}} is not associated with sensitivity to {{tail}}"]

associated with response to:
  reversed: [response associated with]
  head: any
  tail: substance
  tense: present
  forms:
    [
      "{{head}} is associated with the response to {{tail}}",
      "{{head}} is linked to the response to {{tail}}",
      "the response to {{tail}} is associated with {{head}}",
    ]
  negated: ["{{head}} is not associated with the response to {{tail}}"]

increases sensitivity to:
  reversed: [sensitivity increased by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} increases sensitivity to {{tail}}",
      "{{head}} heightens sensitivity to {{tail}}",
      "{{head}} raises sensitivity to {{tail}}",
    ]
  negated: ["{{head}} does not increase sensitivity to {{tail}}"]

decreases sensitivity to:
  reversed: [sensitivity decreased by]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} decreases sensitivity to {{tail}}",
      "{{head}} lowers sensitivity to {{tail}}",
      "{{head}} reduces sensitivity to {{tail}}",
    ]
  negated: ["{{head}} does not decrease sensitivity to {{tail}}"]

promotes condition:
  reversed: [condition promoted by]
  head: any
  tail: disease
  tense: present
  forms:
    [
      "{{head}} promotes {{tail}}",
      "{{head}} encourages the development of {{tail}}",
      "{{tail}} is promoted by {{head}}",
    ]
  negated: ["{{head}} does not promote {{tail}}"]

studied to treat:
  reversed: [treated in studies by]
  head: substance
  tail: disease
  tense: present
  forms:
    [
      "{{head}} has been studied as a treatment for {{tail}}",
      "{{head}} has been investigated for treating {{tail}}",
      "{{head}} has been researched as a therapy for {{tail}}",
    ]
  negated: ["{{head}} has not been studied as a treatment for {{tail}}"]

applied to treat:
  reversed: [treatment applications from]
  head: substance
  tail: disease
  tense: present
  forms:
    [
      "{{head}} has been used to treat {{tail}}",
      "{{head}} has been given as a treatment for {{tail}}",
      "{{tail}} has been treated with {{head}}",
    ]
  negated: ["{{head}} has not been used to treat {{tail}}"]

in preclinical trials for:
  reversed: [tested by preclinical trials of]
  head: substance
  tail: disease
  tense: present
  forms:
    [
      "{{head}} is in preclinical trials for {{tail}}",
      "{{head}} is being tested preclinically against {{tail}}",
      "{{head}} is undergoing preclinical testing for {{tail}}",
    ]
  negated: ["{{head}} is not in preclinical trials for {{tail}}"]

model of:
  reversed: [has model]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is a model of {{tail}}", "{{head}} serves as a model of {{tail}}", "{{tail}} is modelled by {{head}}"]
  negated: ["{{head}} is not a model of {{tail}}"]

disease has basis in:
  head: disease
  tail: any
  tense: present
  forms: ["{{head}} has its basis in {{tail}}", "{{head}} is rooted in {{tail}}", "{{tail}} underlies {{head}}"]
  negated: ["{{head}} does not have its basis in {{tail}}"]

disease has feature:
  head: disease
  tail: any
  tense: present
  forms:
    ["{{head}} is characterised by {{tail}}", "{{head}} is marked by {{tail}}", "{{tail}} is a feature of {{head}}"]
  negated: ["{{head}} is not characterised by {{tail}}"]

prognostic for:
  head: any
  tail: disease
  tense: present
  forms:
    [
      "{{head}} is prognostic for {{tail}}",
      "{{head}} helps to predict the course of {{tail}}",
      "{{head}} has prognostic value in {{tail}}",
    ]
  negated: ["{{head}} is not prognostic for {{tail}}"]

diagnostic for:
  head: any
  tail: disease
  tense: present
  forms:
    [
      "{{head}} is diagnostic for {{tail}}",
      "{{head}} serves to diagnose {{tail}}",
      "{{head}} has diagnostic value for {{tail}}",
    ]
  negated: ["{{head}} is not diagnostic for {{tail}}"]

occurs together in literature with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} appears together with {{tail}} in the literature",
      "{{head}} is mentioned alongside {{tail}} in the literature",
      "{{head}} and {{tail}} co-occur in the literature",
    ]
  negated: ["{{head}} does not appear together with {{tail}} in the literature"]

is missense variant of:
  reversed: [has missense variant]
  head: any
  tail: gene
  tense: present
  forms:
    [
      "{{head}} is a missense variant of {{tail}}",
      "{{head}} is a missense change in {{tail}}",
      "the missense variants of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a missense variant of {{tail}}"]

has nutrient:
  reversed: [nutrient of]
  head: any
  tail: substance
  tense: present
  forms:
    [
      "{{head}} contains the nutrient {{tail}}",
      "{{head}} provides the nutrient {{tail}}",
      "{{tail}} is a nutrient in {{head}}",
    ]
  negated: ["{{head}} does not contain the nutrient {{tail}}"]

derives into:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} gives rise to {{tail}}", "{{tail}} derives from {{head}}", "{{tail}} originates from {{head}}"]
  negated: ["{{head}} does not give rise to {{tail}}"]

develops in:
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} develops in {{tail}}"
    - "{{tail}} is where {{head}} develops"
  negated: ["{{head}} does not develop in {{tail}}"]

transformation of:
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is a transformation of {{tail}}", "{{head}} is a later form of {{tail}}", "{{tail}} turns into {{head}}"]
  negated: ["{{head}} is not a transformation of {{tail}}"]

has host:
  reversed: [host of]
  head: organism
  tail: organism
  tense: present
  forms: ["{{head}} has {{tail}} as a host", "{{head}} is hosted by {{tail}}", "{{tail}} is a host of {{head}}"]
  negated: ["{{head}} does not have {{tail}} as a host"]

pathogen of:
  reversed: [has pathogen]
  head: organism
  tail: organism
  tense: present
  forms:
    ["{{head}} is a pathogen of {{tail}}", "{{head}} causes disease in {{tail}}", "{{head}} is pathogenic to {{tail}}"]
  negated: ["{{head}} is not a pathogen of {{tail}}"]

parasitoid of:
  reversed: [has parasitoid]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} is a parasitoid of {{tail}}",
      "{{head}} develops as a parasitoid of {{tail}}",
      "the parasitoids of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not a parasitoid of {{tail}}"]

ectoparasite of:
  reversed: [has ectoparasite]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} is an ectoparasite of {{tail}}",
      "{{head}} is an external parasite of {{tail}}",
      "{{head}} lives as a parasite on the outside of {{tail}}",
    ]
  negated: ["{{head}} is not an ectoparasite of {{tail}}"]

endoparasite of:
  reversed: [has endoparasite]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} is an endoparasite of {{tail}}",
      "{{head}} is an internal parasite of {{tail}}",
      "{{head}} lives as a parasite inside {{tail}}",
    ]
  negated: ["{{head}} is not an endoparasite of {{tail}}"]

epiphyte of:
  reversed: [has epiphyte]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} is an epiphyte of {{tail}}",
      "{{head}} grows as an epiphyte on {{tail}}",
      "the epiphytes of {{tail}} include {{head}}",
    ]
  negated: ["{{head}} is not an epiphyte of {{tail}}"]

symbiotically interacts with:
  aliases: [symbiont of]
  head: organism
  tail: organism
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} lives in symbiosis with {{tail}}",
      "{{head}} has a symbiotic relationship with {{tail}}",
      "{{head}} is a symbiont of {{tail}}",
    ]
  negated: ["{{head}} does not live in symbiosis with {{tail}}"]

mutualistically interacts with:
  aliases: [mutualist of]
  head: organism
  tail: organism
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} has a mutualistic relationship with {{tail}}",
      "{{head}} is a mutualist of {{tail}}",
      "{{head}} and {{tail}} benefit each other",
    ]
  negated: ["{{head}} does not have a mutualistic relationship with {{tail}}"]

visits flowers of:
  reversed: [has flowers visited by]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} visits the flowers of {{tail}}",
      "{{head}} is a flower visitor of {{tail}}",
      "the flowers of {{tail}} are visited by {{head}}",
    ]
  negated: ["{{head}} does not visit the flowers of {{tail}}"]

lays eggs in:
  head: organism
  tail: any
  tense: present
  forms: ["{{head}} lays eggs in {{tail}}", "{{head}} deposits eggs in {{tail}}", "{{head}} oviposits in {{tail}}"]
  negated: ["{{head}} does not lay eggs in {{tail}}"]

lays eggs on:
  head: organism
  tail: any
  tense: present
  forms: ["{{head}} lays eggs on {{tail}}", "{{head}} deposits eggs on {{tail}}", "{{head}} oviposits on {{tail}}"]
  negated: ["{{head}} does not lay eggs on {{tail}}"]

acquires nutrients from:
  reversed: [provides nutrients for]
  head: organism
  tail: organism
  tense: present
  forms:
    [
      "{{head}} gets nutrients from {{tail}}",
      "{{head}} draws nutrients from {{tail}}",
      "{{tail}} provides nutrients for {{head}}",
    ]
  negated: ["{{head}} does not get nutrients from {{tail}}"]

transmitted by:
  aliases: [has vector]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is transmitted by {{tail}}", "{{head}} is spread by {{tail}}", "{{tail}} transmits {{head}}"]
  negated: ["{{head}} is not transmitted by {{tail}}"]

indigenous to:
  aliases: [native to]
  head: any
  tail: place
  tense: present
  forms: ["{{head}} is native to {{tail}}", "{{head}} is indigenous to {{tail}}"]
  negated: ["{{head}} is not native to {{tail}}"]

is tautomer of:
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is a tautomer of {{tail}}",
      "{{head}} is a tautomeric form of {{tail}}",
      "{{head}} and {{tail}} are tautomers",
    ]
  negated: ["{{head}} is not a tautomer of {{tail}}"]

is enantiomer of:
  head: substance
  tail: substance
  tense: present
  symmetric: true
  forms:
    [
      "{{head}} is the enantiomer of {{tail}}",
      "{{head}} is the mirror-image form of {{tail}}",
      "{{head}} and {{tail}} are enantiomers",
    ]
  negated: ["{{head}} is not the enantiomer of {{tail}}"]

has functional parent:
  head: substance
  tail: substance
  tense: present
  forms:
    [
      "{{head}} is functionally derived from {{tail}}",
      "{{head}} has the functional parent {{tail}}",
      "{{tail}} is a functional parent of {{head}}",
    ]
  negated: ["{{head}} is not functionally derived from {{tail}}"]

not soluble in:
  aliases: [insoluble in]
  head: substance
  tail: substance
  tense: present
  forms: ["{{head}} is insoluble in {{tail}}", "{{tail}} cannot dissolve {{head}}"]
  negated: ["{{head}} is not insoluble in {{tail}}"]

canonical SMILES:
  aliases: [SMILES]
  head: substance
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the SMILES string {{tail}}",
      "{{head}} is written in SMILES as {{tail}}",
      "{{head}} is represented in SMILES by {{tail}}",
    ]
  negated: ["{{head}} does not have the SMILES string {{tail}}"]

research site:
  head: event
  tail: any
  tense: past
  forms:
    [
      "{{head}} was conducted at {{tail}}",
      "{{head}} was carried out at {{tail}}",
      "{{tail}} was a research site for {{head}}",
    ]
  negated: ["{{head}} was not conducted at {{tail}}"]

number of cases:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} recorded cases",
      "{{head}} has a case count of {{tail}}",
      "the number of cases of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have {{tail}} recorded cases"]

parent cell line:
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is derived from the cell line {{tail}}",
      "{{head}} descends from the cell line {{tail}}",
      "{{tail}} is a parent cell line of {{head}}",
    ]
  negated: ["{{head}} is not derived from the cell line {{tail}}"]

subfamily:
  head: organism
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} belongs to the subfamily {{tail}}",
      "{{head}} is placed in the subfamily {{tail}}",
      "{{head}} is a member of the subfamily {{tail}}",
    ]
  negated: ["{{head}} does not belong to the subfamily {{tail}}"]

superfamily:
  head: organism
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} belongs to the superfamily {{tail}}",
      "{{head}} is placed in the superfamily {{tail}}",
      "{{head}} is a member of the superfamily {{tail}}",
    ]
  negated: ["{{head}} does not belong to the superfamily {{tail}}"]

suborder:
  head: organism
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} belongs to the suborder {{tail}}",
      "{{head}} is placed in the suborder {{tail}}",
      "{{head}} is a member of the suborder {{tail}}",
    ]
  negated: ["{{head}} does not belong to the suborder {{tail}}"]

clade:
  head: organism
  tail: concept
  tense: present
  forms:
    [
      "{{head}} belongs to the clade {{tail}}",
      "{{head}} is placed in the clade {{tail}}",
      "{{head}} is a member of the clade {{tail}}",
    ]
  negated: ["{{head}} does not belong to the clade {{tail}}"]

sire:
  head: organism
  tail: organism
  tense: past
  single: true
  forms:
    - "{{head}} was sired by {{tail}}"
    - "the sire of {{head}} is {{tail}}"
    - "{{tail}} sired {{head}}"
    - "{{head}} was fathered by {{tail}}"
  negated: ["{{head}} was not sired by {{tail}}"]

breeder:
  aliases: [bred by]
  head: organism
  tail: any
  tense: past
  forms: ["{{head}} was bred by {{tail}}", "{{tail}} bred {{head}}"]
  negated: ["{{head}} was not bred by {{tail}}"]

usual dose:
  aliases: [usual dosage, typical dose, standard dose]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a usual dose of {{tail}}"
    - "{{head}} is usually given at a dose of {{tail}}"
    - "the usual dose of {{head}} is {{tail}}"
    - "{{head}} is normally dosed at {{tail}}"
  negated: ["{{head}} does not have a usual dose of {{tail}}", "{{head}} is not usually given at a dose of {{tail}}"]

maximum dose:
  aliases: [max dose]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a maximum dose of {{tail}}"
    - "{{head}} can be given in doses of up to {{tail}}"
    - "the maximum dose of {{head}} is {{tail}}"
    - "{{head}} has an upper dose limit of {{tail}}"
  negated: ["{{head}} does not have a maximum dose of {{tail}}", "the maximum dose of {{head}} is not {{tail}}"]

maximum daily dose:
  aliases: [max daily dose]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a maximum daily dose of {{tail}}"
    - "{{head}} is limited to {{tail}} a day"
    - "the maximum daily dose of {{head}} is {{tail}}"
    - "{{head}} can be given in doses totalling up to {{tail}} a day"
  negated: ["{{head}} does not have a maximum daily dose of {{tail}}", "{{head}} is not limited to {{tail}} a day"]

starting dose:
  aliases: [initial dose]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a starting dose of {{tail}}"
    - "{{head}} is started at {{tail}}"
    - "the starting dose of {{head}} is {{tail}}"
    - "{{head}} is given at an initial dose of {{tail}}"
  negated: ["{{head}} does not have a starting dose of {{tail}}", "{{head}} is not started at {{tail}}"]

approval date:
  aliases: [approval year, approved on, date approved, year approved]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was approved on {{tail}}"
    - "{{head}} received approval on {{tail}}"
    - "{{head}} gained approval on {{tail}}"
  negated: ["{{head}} was not approved on {{tail}}"]

eliminated by:
  aliases: [excreted by]
  head: substance
  tail: any
  tense: present
  forms:
    - "{{head}} is eliminated by {{tail}}"
    - "{{head}} is removed from the body by {{tail}}"
    - "{{tail}} eliminates {{head}}"
  negated: ["{{head}} is not eliminated by {{tail}}", "{{head}} is not removed from the body by {{tail}}"]

brand name:
  aliases: [trade name, sold as]
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} is sold as {{tail}}"
    - "{{head}} is marketed as {{tail}}"
    - "{{head}} is sold under the name {{tail}}"
  negated: ["{{head}} is not sold as {{tail}}", "{{head}} is not marketed as {{tail}}"]

generic name:
  aliases: [nonproprietary name]
  head: substance
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} has the generic name {{tail}}"
    - "{{head}} is known generically as {{tail}}"
    - "the generic name of {{head}} is {{tail}}"
    - "{{head}} goes by the non-proprietary name {{tail}}"
  negated: ["{{head}} does not have the generic name {{tail}}", "{{head}} is not known generically as {{tail}}"]

therapeutic class:
  aliases: [therapeutic category]
  head: substance
  tail: concept
  tense: present
  forms:
    - "{{head}} belongs to the therapeutic class {{tail}}"
    - "{{head}} is in the therapeutic class {{tail}}"
    - "{{head}} falls into the therapeutic category {{tail}}"
  negated: ["{{head}} is not in the therapeutic class {{tail}}"]

prescribed for:
  head: substance
  tail: any
  tense: present
  forms: ["{{head}} is prescribed for {{tail}}", "{{head}} is given on prescription for {{tail}}"]
  negated: ["{{head}} is not prescribed for {{tail}}", "{{head}} is not given on prescription for {{tail}}"]

prescribed by:
  aliases: [prescriber]
  head: any
  tail: person
  tense: past
  forms: ["{{head}} was prescribed by {{tail}}", "{{tail}} prescribed {{head}}"]
  negated: ["{{head}} was not prescribed by {{tail}}"]

pregnancy category:
  head: substance
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} is in pregnancy category {{tail}}"
    - "{{head}} falls into pregnancy category {{tail}}"
    - "the pregnancy category of {{head}} is {{tail}}"
  negated: ["{{head}} is not in pregnancy category {{tail}}", "the pregnancy category of {{head}} is not {{tail}}"]

onset of action:
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has an onset of action of {{tail}}"
    - "the onset of action of {{head}} is {{tail}}"
    - "{{head}} has a time to onset of {{tail}}"
  negated: ["{{head}} does not have an onset of action of {{tail}}", "the onset of action of {{head}} is not {{tail}}"]

admission date:
  aliases: [date of admission, admitted on]
  head: person
  tail: date
  tense: past
  forms: ["{{head}} was admitted on {{tail}}", "the admission date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not admitted on {{tail}}", "the admission date of {{head}} was not {{tail}}"]

discharge date:
  aliases: [date of discharge, discharged on]
  head: person
  tail: date
  tense: past
  forms: ["{{head}} was discharged on {{tail}}", "the discharge date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not discharged on {{tail}}", "the discharge date of {{head}} was not {{tail}}"]

attending physician:
  aliases: [physician, treating physician]
  head: person
  tail: person
  tense: present
  forms:
    - "{{head}} is under the care of {{tail}}"
    - "{{head}} is a patient of {{tail}}"
    - "the physician of {{head}} is {{tail}}"
  negated: ["{{head}} is not under the care of {{tail}}", "{{head}} is not a patient of {{tail}}"]

atomic weight:
  aliases: [relative atomic mass]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has an atomic weight of {{tail}}"
    - "the atomic weight of {{head}} is {{tail}}"
    - "{{head}} has a relative atomic mass of {{tail}}"
  negated: ["{{head}} does not have an atomic weight of {{tail}}", "the atomic weight of {{head}} is not {{tail}}"]

decays to:
  head: substance
  tail: substance
  tense: present
  forms: ["{{head}} decays to {{tail}}", "{{head}} decays into {{tail}}"]
  negated: ["{{head}} does not decay to {{tail}}"]

overlies:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} overlies {{tail}}", "{{head}} lies on top of {{tail}}", "{{tail}} lies under {{head}}"]
  negated: ["{{head}} does not overlie {{tail}}"]

discovery method:
  head: any
  tail: concept
  tense: past
  forms: ["{{head}} was discovered by means of {{tail}}", "{{head}} was discovered using {{tail}}"]
  negated: ["{{head}} was not discovered by means of {{tail}}", "{{head}} was not discovered using {{tail}}"]

determination method:
  head: any
  tail: concept
  tense: past
  forms: ["{{head}} was determined by {{tail}}", "{{head}} was determined using {{tail}}"]
  negated: ["{{head}} was not determined by {{tail}}", "{{head}} was not determined using {{tail}}"]

principal investigator:
  head: any
  tail: person
  tense: present
  forms:
    - "the principal investigator of {{head}} is {{tail}}"
    - "{{tail}} is the principal investigator of {{head}}"
    - "{{head}} is led by principal investigator {{tail}}"
  negated:
    - "the principal investigator of {{head}} is not {{tail}}"
    - "{{tail}} is not the principal investigator of {{head}}"

litter size:
  head: organism
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a litter size of {{tail}}"
    - "the litter size of {{head}} is {{tail}}"
    - "{{head}} produces litters of {{tail}}"
  negated: ["{{head}} does not have a litter size of {{tail}}", "the litter size of {{head}} is not {{tail}}"]

atc code:
  aliases: [atc, atc classification]
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} has the ATC code {{tail}}"
    - "{{head}} is classified in the ATC system as {{tail}}"
    - "{{head}} is listed under ATC code {{tail}}"
  negated: ["{{head}} does not have the ATC code {{tail}}"]

national drug code:
  aliases: [ndc, ndc code]
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} has the National Drug Code {{tail}}"
    - "{{head}} is listed under NDC {{tail}}"
    - "{{head}} carries the NDC {{tail}}"
  negated: ["{{head}} does not have the National Drug Code {{tail}}"]

drug identification number:
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} has the Drug Identification Number {{tail}}"
    - "{{head}} is listed under DIN {{tail}}"
    - "{{head}} carries the DIN {{tail}}"
  negated: ["{{head}} does not have the Drug Identification Number {{tail}}"]

dosage strength:
  aliases: [drug strength, dose strength, product strength]
  head: any
  tail: number
  tense: present
  forms:
    - "{{head}} comes in a strength of {{tail}}"
    - "{{head}} is available in a strength of {{tail}}"
    - "{{head}} is supplied at a strength of {{tail}}"
  negated: ["{{head}} does not come in a strength of {{tail}}"]

marketing authorisation holder:
  aliases: [marketing authorization holder, ma holder]
  head: any
  tail: organisation
  tense: present
  forms:
    - "the marketing authorisation for {{head}} is held by {{tail}}"
    - "{{tail}} holds the marketing authorisation for {{head}}"
  negated: ["{{tail}} does not hold the marketing authorisation for {{head}}"]

marketing authorisation date:
  aliases: [marketing authorization date, date of marketing authorisation]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was authorised for marketing on {{tail}}"
    - "{{head}} received marketing authorisation on {{tail}}"
    - "{{head}} was granted a marketing authorisation on {{tail}}"
  negated: ["{{head}} was not authorised for marketing on {{tail}}"]

authorisation number:
  aliases: [authorization number]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the authorisation number {{tail}}", "{{head}} is authorised under the number {{tail}}"]
  negated: ["{{head}} does not have the authorisation number {{tail}}"]

application number:
  aliases: [application no]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the application number {{tail}}", "{{head}} is filed under application number {{tail}}"]
  negated: ["{{head}} does not have the application number {{tail}}"]

marketing status:
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} has the marketing status {{tail}}", "the marketing status of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the marketing status {{tail}}"]

marketing start date:
  aliases: [start marketing date]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} went on the market on {{tail}}"
    - "{{head}} was first marketed on {{tail}}"
    - "marketing of {{head}} began on {{tail}}"
  negated: ["{{head}} did not go on the market on {{tail}}"]

withdrawal date:
  aliases: [date withdrawn, withdrawn on]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was withdrawn on {{tail}}", "the withdrawal of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not withdrawn on {{tail}}"]

recall date:
  aliases: [date recalled, recalled on]
  head: any
  tail: date
  tense: past
  forms: ["{{head}} was recalled on {{tail}}", "{{head}} was subject to a recall on {{tail}}"]
  negated: ["{{head}} was not recalled on {{tail}}"]

patent expiry date:
  aliases: [patent expiry, patent expiration, patent expiration date]
  head: any
  tail: date
  tense: present
  forms: ["{{head}} has a patent expiry date of {{tail}}", "the patent expiration date for {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a patent expiry date of {{tail}}"]

therapeutic area:
  aliases: [therapy area]
  head: any
  tail: concept
  tense: present
  forms: ["{{head}} belongs to the therapeutic area {{tail}}", "{{head}} falls within the therapy area {{tail}}"]
  negated: ["{{head}} does not belong to the therapeutic area {{tail}}"]

formulary tier:
  aliases: [drug tier]
  head: any
  tail: any
  tense: present
  single: true
  forms: ["{{head}} is in formulary tier {{tail}}", "{{head}} is placed in tier {{tail}} of the formulary"]
  negated: ["{{head}} is not in formulary tier {{tail}}"]

formulary status:
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} has the formulary status {{tail}}", "{{head}} is listed as {{tail}} in the formulary"]
  negated: ["{{head}} does not have the formulary status {{tail}}"]

copay:
  aliases: [copayment]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a copay of {{tail}}"
    - "{{head}} carries a copayment of {{tail}}"
    - "the copay for {{head}} is {{tail}}"
  negated: ["{{head}} does not have a copay of {{tail}}"]

quantity limit:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a quantity limit of {{tail}}", "{{head}} is restricted to a maximum quantity of {{tail}}"]
  negated: ["{{head}} does not have a quantity limit of {{tail}}"]

dosing frequency:
  aliases: [dose frequency, dosage frequency]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has a dosing frequency of {{tail}}", "the dosing frequency for {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a dosing frequency of {{tail}}"]

minimum dose:
  aliases: [min dose]
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a minimum dose of {{tail}}"
    - "{{head}} is given in doses of at least {{tail}}"
    - "the minimum dose of {{head}} is {{tail}}"
  negated: ["{{head}} does not have a minimum dose of {{tail}}"]

maintenance dose:
  head: substance
  tail: number
  tense: present
  forms:
    - "{{head}} has a maintenance dose of {{tail}}"
    - "{{head}} is given at {{tail}} for maintenance"
    - "the maintenance dose of {{head}} is {{tail}}"
  negated: ["{{head}} does not have a maintenance dose of {{tail}}"]

duration of action:
  head: substance
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a duration of action of {{tail}}"
    - "the duration of action of {{head}} is {{tail}}"
  negated: ["{{head}} does not have a duration of action of {{tail}}"]
