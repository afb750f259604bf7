# Trade and office life: reporting lines, customers, orders, products, accounts, contracts, projects, tickets and software.

reports to:
  aliases: [reports directly to, line manager]
  reversed: [direct report, direct reports]
  head: person
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} reports to {{tail}}", "{{head}} answers to {{tail}}"]
  negated: ["{{head}} does not report to {{tail}}", "{{head}} does not answer to {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} reports to {{tail}}", "{{head}} answers to {{tail}}", "{{head}} works under {{tail}}"]
      negated: ["{{head}} does not report to {{tail}}", "{{head}} does not answer to {{tail}}"]

manages:
  aliases: [manager of]
  reversed: [managed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} manages {{tail}}", "{{tail}} is managed by {{head}}"]
  negated: ["{{head}} does not manage {{tail}}", "{{tail}} is not managed by {{head}}"]
  byType:
    - tail: [organisation, building, project]
      forms:
        [
          "{{head}} manages {{tail}}",
          "{{head}} runs {{tail}}",
          "{{head}} is in charge of {{tail}}",
          "{{tail}} is managed by {{head}}",
        ]
      negated: ["{{head}} does not manage {{tail}}", "{{tail}} is not managed by {{head}}"]

supervises:
  aliases: [supervisor of, oversees]
  reversed: [supervised by, supervisor, overseen by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} supervises {{tail}}", "{{head}} oversees {{tail}}", "{{tail}} is supervised by {{head}}"]
  negated: ["{{head}} does not supervise {{tail}}", "{{head}} does not oversee {{tail}}"]

responsible for:
  reversed: [responsible party, person responsible]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is responsible for {{tail}}",
      "{{head}} has responsibility for {{tail}}",
      "responsibility for {{tail}} lies with {{head}}",
    ]
  negated: ["{{head}} is not responsible for {{tail}}", "{{head}} has no responsibility for {{tail}}"]

works on:
  aliases: [working on]
  head: person
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} works on {{tail}}", "{{head}} is working on {{tail}}"]
  negated: ["{{head}} does not work on {{tail}}", "{{head}} is not working on {{tail}}"]

assigned to:
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} is assigned to {{tail}}", "{{head}} has been assigned to {{tail}}", "{{head}} is allocated to {{tail}}"]
  negated: ["{{head}} is not assigned to {{tail}}", "{{head}} has not been assigned to {{tail}}"]

assignee:
  reversed: [assignee of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is assigned to {{tail}}", "the assignee of {{head}} is {{tail}}"]
  negated: ["{{head}} is not assigned to {{tail}}"]

works in department:
  aliases: [in department, belongs to department]
  head: any
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is in the department {{tail}}",
      "{{head}} belongs to the department {{tail}}",
      "{{head}} is part of the department {{tail}}",
      "the department {{tail}} includes {{head}}",
    ]
  negated: ["{{head}} is not in the department {{tail}}", "{{head}} does not belong to the department {{tail}}"]
  byType:
    - head: person
      forms:
        [
          "{{head}} works in the department {{tail}}",
          "{{head}} is in the department {{tail}}",
          "{{head}} belongs to the department {{tail}}",
        ]
      negated: ["{{head}} does not work in the department {{tail}}"]

skill:
  aliases: [skills, skilled in, proficient in]
  head: person
  tail: concept
  tense: present
  forms:
    - "{{head}} is skilled in {{tail}}"
    - "{{head}} is proficient in {{tail}}"
    - "the skills of {{head}} include {{tail}}"
  negated: ["{{head}} is not skilled in {{tail}}", "{{head}} is not proficient in {{tail}}"]

salary:
  aliases: [base salary]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a salary of {{tail}}",
      "the salary of {{head}} is {{tail}}",
      "{{head}} is paid a salary of {{tail}}",
      "{{head}} earns a salary of {{tail}}",
    ]
  negated: ["{{head}} does not have a salary of {{tail}}", "the salary of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms:
        [
          "{{head}} earns a salary of {{tail}}",
          "{{head}} is paid a salary of {{tail}}",
          "the salary of {{head}} is {{tail}}",
        ]
      negated: ["{{head}} does not earn a salary of {{tail}}"]

hire date:
  aliases: [date hired, hired on, date of hire]
  head: person
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was hired on {{tail}}"
    - "{{head}} joined the staff on {{tail}}"
    - "the hire date of {{head}} was {{tail}}"
  negated: ["{{head}} was not hired on {{tail}}"]

supplies:
  reversed: [supplied by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} supplies {{tail}}", "{{tail}} is supplied by {{head}}"]
  negated: ["{{head}} does not supply {{tail}}", "{{tail}} is not supplied by {{head}}"]

supplier:
  aliases: [suppliers, vendor]
  reversed: [supplier of, vendor of]
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is supplied by {{tail}}",
      "the suppliers of {{head}} include {{tail}}",
      "{{tail}} is a supplier of {{head}}",
    ]
  negated: ["{{head}} is not supplied by {{tail}}", "{{tail}} is not a supplier of {{head}}"]

supplies to:
  aliases: [supplier to, supplier for]
  head: organisation
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} supplies {{tail}}",
      "{{head}} is a supplier to {{tail}}",
      "{{tail}} is supplied by {{head}}",
      "{{tail}} gets supplies from {{head}}",
    ]
  negated: ["{{head}} is not a supplier to {{tail}}", "{{head}} does not supply {{tail}}"]

customer of:
  reversed: [customer, customers]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is a customer of {{tail}}", "the customers of {{tail}} include {{head}}"]
  negated: ["{{head}} is not a customer of {{tail}}", "the customers of {{tail}} do not include {{head}}"]
  byType:
    - tail: [invoice, bill, receipt]
      forms:
        - "{{tail}} was issued to {{head}}"
        - "{{tail}} is made out to {{head}}"
        - "{{head}} is the customer on {{tail}}"
      negated: ["{{tail}} was not issued to {{head}}", "{{head}} is not the customer on {{tail}}"]
    - tail: order
      forms: ["{{tail}} was placed by {{head}}", "{{head}} placed {{tail}}", "{{tail}} came from {{head}}"]
      negated: ["{{tail}} was not placed by {{head}}", "{{head}} did not place {{tail}}"]
    - tail: [sale, booking, payment, purchase, transaction]
      forms: ["{{tail}} was made by {{head}}", "{{head}} is the customer for {{tail}}"]
      negated: ["{{tail}} was not made by {{head}}", "{{head}} is not the customer for {{tail}}"]

client of:
  reversed: [client, clients]
  head: any
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is a client of {{tail}}",
      "the clients of {{tail}} include {{head}}",
      "{{head}} uses the services of {{tail}}",
    ]
  negated: ["{{head}} is not a client of {{tail}}"]

sells:
  reversed: [sold by, seller]
  head: any
  tail: product
  tense: present
  symmetric: false
  forms: ["{{head}} sells {{tail}}", "{{head}} offers {{tail}} for sale", "{{tail}} is sold by {{head}}"]
  negated: ["{{head}} does not sell {{tail}}", "{{tail}} is not sold by {{head}}"]

sells to:
  reversed: [buys from, purchases from]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} sells to {{tail}}", "{{tail}} buys from {{head}}"]
  negated: ["{{head}} does not sell to {{tail}}", "{{tail}} does not buy from {{head}}"]

purchased:
  aliases: [bought]
  reversed: [purchased by, buyer, purchaser]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms:
    [
      "{{head}} bought {{tail}}",
      "{{head}} purchased {{tail}}",
      "{{tail}} was bought by {{head}}",
      "{{tail}} was sold to {{head}}",
    ]
  negated: ["{{head}} did not buy {{tail}}", "{{head}} did not purchase {{tail}}"]

buys:
  aliases: [purchases]
  head: any
  tail: product
  tense: present
  symmetric: false
  forms: ["{{head}} buys {{tail}}", "{{head}} purchases {{tail}}", "{{tail}} is bought by {{head}}"]
  negated: ["{{head}} does not buy {{tail}}", "{{head}} does not purchase {{tail}}"]

ordered:
  reversed: [ordered by]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} ordered {{tail}}", "{{tail}} was ordered by {{head}}", "{{head}} placed an order for {{tail}}"]
  negated: ["{{head}} did not order {{tail}}", "{{tail}} was not ordered by {{head}}"]

placed order:
  aliases: [places order]
  reversed: [placed by, order placed by]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} placed {{tail}}", "{{tail}} was placed by {{head}}"]
  negated: ["{{head}} did not place {{tail}}", "{{tail}} was not placed by {{head}}"]

ordered item:
  aliases: [order item, line item, contains product, includes product, contains item]
  head: any
  tail: product
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} includes {{tail}}",
      "{{head}} contains {{tail}}",
      "{{tail}} is an item in {{head}}",
      "the items in {{head}} include {{tail}}",
    ]
  negated: ["{{head}} does not include {{tail}}", "{{head}} does not contain {{tail}}"]

order date:
  aliases: [ordered on, date ordered]
  head: any
  tail: date
  tense: present
  single: true
  forms: ["{{head}} was ordered on {{tail}}", "the order date of {{head}} is {{tail}}"]
  negated: ["{{head}} was not ordered on {{tail}}", "the order date of {{head}} is not {{tail}}"]

order status:
  head: any
  tail: concept
  tense: present
  single: true
  forms: ["{{head}} has the order status {{tail}}", "the order status of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the order status {{tail}}", "the order status of {{head}} is not {{tail}}"]

quantity:
  aliases: [qty]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a quantity of {{tail}}", "the quantity of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a quantity of {{tail}}", "the quantity of {{head}} is not {{tail}}"]

price:
  aliases: [priced at, selling price]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} costs {{tail}}",
      "{{head}} is priced at {{tail}}",
      "{{head}} sells for {{tail}}",
      "the price of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not cost {{tail}}", "{{head}} is not priced at {{tail}}"]

unit price:
  aliases: [price per unit]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a unit price of {{tail}}"
    - "{{head}} costs {{tail}} per unit"
    - "the unit price of {{head}} is {{tail}}"
    - "{{head}} is priced at {{tail}} each"
  negated: ["{{head}} does not cost {{tail}} per unit", "the unit price of {{head}} is not {{tail}}"]

list price:
  aliases: [msrp, recommended retail price]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a list price of {{tail}}",
      "{{head}} is listed at {{tail}}",
      "the list price of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a list price of {{tail}}", "the list price of {{head}} is not {{tail}}"]

price range:
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} is in the price range {{tail}}",
      "the price range of {{head}} is {{tail}}",
      "{{head}} falls in the price bracket {{tail}}",
    ]
  negated: ["{{head}} is not in the price range {{tail}}"]

price currency:
  head: any
  tail: concept
  tense: present
  single: true
  forms:
    [
      "{{head}} is priced in {{tail}}",
      "the price of {{head}} is given in {{tail}}",
      "the price of {{head}} is quoted in {{tail}}",
      "the pricing currency for {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not priced in {{tail}}"]

total amount:
  aliases: [total price, order total, grand total, invoice total, total]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} comes to {{tail}}"
    - "{{head}} totals {{tail}}"
    - "{{head}} has a total of {{tail}}"
    - "the total for {{head}} is {{tail}}"
  negated: ["{{head}} does not come to {{tail}}", "the total for {{head}} is not {{tail}}"]
  byType:
    - head: [person, place, organisation]
      forms: ["{{head}} has a total of {{tail}}", "the total for {{head}} is {{tail}}"]
      negated: ["{{head}} does not have a total of {{tail}}"]

discount:
  head: any
  tail: number
  tense: present
  forms:
    - "{{head}} has a discount of {{tail}}"
    - "{{head}} carries a discount of {{tail}}"
    - "the discount on {{head}} is {{tail}}"
  negated: ["{{head}} does not carry a discount of {{tail}}", "{{head}} is not discounted by {{tail}}"]

tax rate:
  aliases: [vat rate]
  head: any
  tail: number
  tense: present
  forms:
    - "{{head}} is taxed at {{tail}}"
    - "{{head}} has a tax rate of {{tail}}"
    - "the tax rate for {{head}} is {{tail}}"
    - "{{head}} is subject to tax at a rate of {{tail}}"
  negated: ["{{head}} does not have a tax rate of {{tail}}", "{{head}} is not taxed at {{tail}}"]

brand:
  head: product
  tail: any
  tense: present
  forms:
    [
      "{{head}} is sold under the brand {{tail}}",
      "{{head}} is marketed under the brand {{tail}}",
      "{{head}} is branded {{tail}}",
      "the brand of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not sold under the brand {{tail}}", "{{head}} does not carry the brand {{tail}}"]

product category:
  head: product
  tail: concept
  tense: present
  forms:
    - "{{head}} is in the product category {{tail}}"
    - "the product category {{tail}} includes {{head}}"
    - "{{head}} falls under the product category {{tail}}"
    - "{{head}} belongs to the product category {{tail}}"
  negated: ["{{head}} is not in the product category {{tail}}"]

offers:
  aliases: [makes offer]
  reversed: [offered by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} offers {{tail}}", "{{tail}} is offered by {{head}}", "{{tail}} is on offer from {{head}}"]
  negated: ["{{head}} does not offer {{tail}}", "{{tail}} is not offered by {{head}}"]

provides:
  reversed: [provided by, provider]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} provides {{tail}}", "{{head}} supplies {{tail}}", "{{tail}} is provided by {{head}}"]
  negated: ["{{head}} does not provide {{tail}}", "{{tail}} is not provided by {{head}}"]

item offered:
  head: any
  tail: product
  tense: present
  symmetric: false
  forms: ["{{head}} is an offer for {{tail}}", "{{tail}} is on offer in {{head}}"]
  negated: ["{{head}} is not an offer for {{tail}}"]

units in stock:
  aliases: [inventory level, stock level, quantity in stock]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has {{tail}} units in stock"
    - "there are {{tail}} units of {{head}} in stock"
    - "the stock level of {{head}} is {{tail}}"
    - "{{head}} has {{tail}} units on hand"
  negated: ["{{head}} does not have {{tail}} units in stock", "the stock level of {{head}} is not {{tail}}"]

available at:
  aliases: [available at or from]
  head: product
  tail: any
  tense: present
  symmetric: false
  forms:
    ["{{head}} is available at {{tail}}", "{{head}} can be obtained at {{tail}}", "{{head}} is on offer at {{tail}}"]
  negated: ["{{head}} is not available at {{tail}}", "{{head}} cannot be obtained at {{tail}}"]

stored in:
  aliases: [stored at]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is stored in {{tail}}", "{{head}} is kept in {{tail}}", "{{head}} is held in {{tail}}"]
  negated: ["{{head}} is not stored in {{tail}}", "{{head}} is not kept in {{tail}}"]

warranty:
  aliases: [warranty period]
  head: product
  tail: any
  tense: present
  forms:
    [
      "{{head}} has a warranty of {{tail}}",
      "the warranty on {{head}} is {{tail}}",
      "{{head}} is covered by a warranty of {{tail}}",
      "{{head}} comes with a warranty of {{tail}}",
    ]
  negated: ["{{head}} does not have a warranty of {{tail}}"]

accessory or spare part for:
  head: product
  tail: product
  tense: present
  symmetric: false
  forms:
    ["{{head}} is an accessory or spare part for {{tail}}", "{{head}} is an add-on or replacement part for {{tail}}"]
  negated: ["{{head}} is not an accessory or spare part for {{tail}}"]

compatible with:
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    ["{{head}} is compatible with {{tail}}", "{{head}} and {{tail}} are compatible", "{{head}} works with {{tail}}"]
  negated: ["{{head}} is not compatible with {{tail}}", "{{head}} and {{tail}} are not compatible"]
  byType:
    - head: product
      forms:
        ["{{head}} is compatible with {{tail}}", "{{head}} works with {{tail}}", "{{head}} and {{tail}} are compatible"]
      negated: ["{{head}} is not compatible with {{tail}}", "{{head}} does not work with {{tail}}"]

aggregate rating:
  aliases: [average rating]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has an average rating of {{tail}}"
    - "{{head}} is rated {{tail}} on average"
    - "the average rating of {{head}} is {{tail}}"
    - "{{head}} averages a rating of {{tail}}"
  negated: ["{{head}} does not have an average rating of {{tail}}", "the average rating of {{head}} is not {{tail}}"]

review count:
  aliases: [number of reviews]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has {{tail}} reviews",
      "{{head}} has been reviewed {{tail}} times",
      "{{head}} has received {{tail}} reviews",
      "there are {{tail}} reviews of {{head}}",
    ]
  negated: ["{{head}} does not have {{tail}} reviews"]

accepted payment method:
  aliases: [payment accepted, accepts payment by]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} accepts payment by {{tail}}",
      "{{head}} takes payment by {{tail}}",
      "{{tail}} is accepted as payment by {{head}}",
    ]
  negated: ["{{head}} does not accept payment by {{tail}}", "{{head}} does not take payment by {{tail}}"]

payment method:
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is paid for by {{tail}}",
      "payment for {{head}} is made by {{tail}}",
      "the payment method for {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not paid for by {{tail}}"]

shipped to:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was shipped to {{tail}}", "{{head}} was dispatched to {{tail}}", "{{head}} was sent to {{tail}}"]
  negated: ["{{head}} was not shipped to {{tail}}", "{{head}} was not dispatched to {{tail}}"]

shipping address:
  aliases: [delivery address, ship to]
  head: any
  tail: place
  tense: present
  forms:
    - "the shipping address for {{head}} is {{tail}}"
    - "the delivery address for {{head}} is {{tail}}"
    - "shipments for {{head}} go to {{tail}}"
    - "{{head}} has the shipping address {{tail}}"
    - "{{head}} has the delivery address {{tail}}"
  negated: ["the shipping address for {{head}} is not {{tail}}"]

ships to:
  head: organisation
  tail: any
  tense: present
  forms:
    [
      "{{head}} ships to {{tail}}",
      "{{head}} sends goods to {{tail}}",
      "{{head}} dispatches orders to {{tail}}",
      "{{head}} delivers to {{tail}}",
    ]
  negated: ["{{head}} does not ship to {{tail}}"]

shipped from:
  aliases: [ship from]
  head: any
  tail: place
  tense: past
  forms:
    [
      "{{head}} was shipped from {{tail}}",
      "{{head}} was dispatched from {{tail}}",
      "{{head}} was sent out from {{tail}}",
    ]
  negated: ["{{head}} was not shipped from {{tail}}", "{{head}} was not dispatched from {{tail}}"]

shipped by:
  aliases: [shipper, ship via, shipped via]
  head: any
  tail: organisation
  tense: past
  symmetric: false
  forms: ["{{head}} was shipped by {{tail}}", "{{tail}} shipped {{head}}", "{{head}} was transported by {{tail}}"]
  negated: ["{{head}} was not shipped by {{tail}}", "{{tail}} did not ship {{head}}"]

shipped date:
  aliases: [ship date, shipped on, shipping date]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was shipped on {{tail}}",
      "{{head}} was dispatched on {{tail}}",
      "the shipping date of {{head}} was {{tail}}",
      "{{head}} was sent out on {{tail}}",
    ]
  negated: ["{{head}} was not shipped on {{tail}}", "{{head}} was not dispatched on {{tail}}"]

delivered to:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was delivered to {{tail}}", "{{tail}} took delivery of {{head}}"]
  negated: ["{{head}} was not delivered to {{tail}}", "{{tail}} did not take delivery of {{head}}"]

delivery date:
  head: any
  tail: date
  tense: present
  single: true
  forms: ["the delivery date of {{head}} is {{tail}}", "{{head}} has a delivery date of {{tail}}"]
  negated: ["{{head}} does not have a delivery date of {{tail}}", "the delivery date of {{head}} is not {{tail}}"]

lead time:
  aliases: [delivery lead time]
  head: product
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a lead time of {{tail}}", "the lead time for {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a lead time of {{tail}}", "the lead time for {{head}} is not {{tail}}"]

billed to:
  aliases: [bill to, invoiced to]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was billed to {{tail}}", "{{head}} was invoiced to {{tail}}", "{{tail}} was billed for {{head}}"]
  negated: ["{{head}} was not billed to {{tail}}", "{{tail}} was not billed for {{head}}"]

billing address:
  head: any
  tail: place
  tense: present
  single: true
  forms:
    - "the billing address for {{head}} is {{tail}}"
    - "bills for {{head}} go to {{tail}}"
    - "invoices for {{head}} are sent to {{tail}}"
    - "{{head}} has the billing address {{tail}}"
  negated: ["the billing address for {{head}} is not {{tail}}"]

invoice for:
  reversed: [invoice]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is an invoice for {{tail}}", "{{head}} is a bill for {{tail}}"]
  negated: ["{{head}} is not an invoice for {{tail}}"]

invoice date:
  head: any
  tail: date
  tense: present
  single: true
  forms: ["the invoice date of {{head}} is {{tail}}", "{{head}} has an invoice date of {{tail}}"]
  negated: ["{{head}} does not have an invoice date of {{tail}}"]

due date:
  aliases: [due on, deadline]
  head: any
  tail: date
  tense: present
  single: true
  forms:
    [
      "{{head}} is due on {{tail}}",
      "{{head}} has a deadline of {{tail}}",
      "the due date for {{head}} is {{tail}}",
      "{{head}} falls due on {{tail}}",
    ]
  negated: ["{{head}} is not due on {{tail}}", "the due date for {{head}} is not {{tail}}"]

payment due date:
  head: any
  tail: date
  tense: present
  single: true
  forms:
    - "{{head}} is due for payment on {{tail}}"
    - "payment for {{head}} is due on {{tail}}"
    - "the payment due date for {{head}} is {{tail}}"
    - "the deadline for paying {{head}} is {{tail}}"
    - "{{head}} falls due for payment on {{tail}}"
  negated: ["{{head}} is not due for payment on {{tail}}"]

amount due:
  aliases: [total payment due]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "the amount due on {{head}} is {{tail}}"
    - "the amount payable on {{head}} is {{tail}}"
    - "the sum owed on {{head}} is {{tail}}"
  negated: ["the amount due on {{head}} is not {{tail}}"]

paid:
  reversed: [paid by]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} paid {{tail}}", "{{tail}} was paid by {{head}}"]
  negated: ["{{head}} did not pay {{tail}}", "{{tail}} was not paid by {{head}}"]

paid to:
  aliases: [payee]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was paid to {{tail}}", "{{head}} was paid out to {{tail}}"]
  negated: ["{{head}} was not paid to {{tail}}"]

payment date:
  aliases: [paid on]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was paid on {{tail}}", "payment of {{head}} was made on {{tail}}"]
  negated: ["{{head}} was not paid on {{tail}}"]

owes money to:
  aliases: [debtor of]
  reversed: [creditor of]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} owes money to {{tail}}", "{{head}} is in debt to {{tail}}", "{{tail}} is a creditor of {{head}}"]
  negated: ["{{head}} does not owe money to {{tail}}", "{{head}} is not in debt to {{tail}}"]

account holder:
  aliases: [account held by]
  reversed: [holds account, account holder of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is held by {{tail}}", "{{head}} is in the name of {{tail}}", "the holder of {{head}} is {{tail}}"]
  negated: ["{{head}} is not held by {{tail}}"]

account manager:
  aliases: [account executive]
  reversed: [account manager of, account manager for]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the account manager for {{head}} is {{tail}}",
      "{{tail}} manages the account of {{head}}",
      "{{tail}} handles the account of {{head}}",
    ]
  negated: ["{{tail}} is not the account manager for {{head}}", "{{tail}} does not manage the account of {{head}}"]

sales representative:
  aliases: [sales rep]
  reversed: [sales representative for]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "{{tail}} is a sales representative for {{head}}",
      "{{tail}} acts as a sales representative for {{head}}",
      "{{tail}} is a sales rep for {{head}}",
    ]
  negated: ["{{tail}} is not a sales representative for {{head}}"]

contact person:
  aliases: [point of contact]
  reversed: [contact person for, contact for]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the contacts for {{head}} include {{tail}}",
      "{{tail}} is a contact for {{head}}",
      "{{tail}} is a point of contact for {{head}}",
    ]
  negated: ["{{tail}} is not a contact for {{head}}"]

account balance:
  aliases: [balance]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a balance of {{tail}}",
      "the balance of {{head}} is {{tail}}",
      "the balance on {{head}} stands at {{tail}}",
    ]
  negated: ["{{head}} does not have a balance of {{tail}}", "the balance of {{head}} is not {{tail}}"]

credit limit:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a credit limit of {{tail}}"
    - "the credit limit of {{head}} is {{tail}}"
    - "credit for {{head}} is capped at {{tail}}"
    - "{{head}} is allowed credit of up to {{tail}}"
  negated: ["{{head}} does not have a credit limit of {{tail}}"]

interest rate:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has an interest rate of {{tail}}",
      "the interest rate on {{head}} is {{tail}}",
      "{{head}} bears interest at {{tail}}",
    ]
  negated: ["{{head}} does not have an interest rate of {{tail}}", "{{head}} does not bear interest at {{tail}}"]

subscribes to:
  aliases: [subscribed to, subscriber of]
  reversed: [subscriber]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} subscribes to {{tail}}",
      "{{head}} has a subscription to {{tail}}",
      "{{head}} is a subscriber to {{tail}}",
    ]
  negated: ["{{head}} does not subscribe to {{tail}}", "{{head}} has no subscription to {{tail}}"]

insured by:
  aliases: [insurer]
  reversed: [insures]
  head: any
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is insured by {{tail}}",
      "{{head}} is insured with {{tail}}",
      "{{head}} has insurance with {{tail}}",
      "{{tail}} insures {{head}}",
    ]
  negated: ["{{head}} is not insured by {{tail}}", "{{tail}} does not insure {{head}}"]

audited by:
  aliases: [auditor]
  reversed: [audits]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is audited by {{tail}}", "the auditor of {{head}} is {{tail}}", "{{tail}} audits {{head}}"]
  negated: ["{{head}} is not audited by {{tail}}", "{{tail}} does not audit {{head}}"]

contract with:
  aliases: [contracts with]
  head: any
  tail: any
  tense: present
  symmetric: true
  forms:
    - "{{head}} has a contract with {{tail}}"
    - "there is a contract between {{head}} and {{tail}}"
    - "{{head}} and {{tail}} have a contract"
  negated: ["{{head}} has no contract with {{tail}}", "there is no contract between {{head}} and {{tail}}"]

contractor for:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} is a contractor for {{tail}}",
      "{{head}} works under contract for {{tail}}",
      "{{head}} does contract work for {{tail}}",
    ]
  negated: ["{{head}} is not a contractor for {{tail}}"]

outsources to:
  head: organisation
  tail: organisation
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} outsources to {{tail}}",
      "{{head}} contracts work out to {{tail}}",
      "{{tail}} does outsourced work for {{head}}",
    ]
  negated: ["{{head}} does not outsource to {{tail}}"]

contract value:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a contract value of {{tail}}", "the contract value of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a contract value of {{tail}}", "the contract value of {{head}} is not {{tail}}"]

effective from:
  aliases: [valid from]
  head: any
  tail: date
  tense: present
  single: true
  forms:
    [
      "{{head}} takes effect on {{tail}}",
      "{{head}} comes into force on {{tail}}",
      "the effective date of {{head}} is {{tail}}",
      "{{head}} is valid from {{tail}}",
    ]
  negated: ["{{head}} does not take effect on {{tail}}", "{{head}} does not come into force on {{tail}}"]

expiry date:
  aliases: [expiration date, expires, expires on]
  head: any
  tail: date
  tense: present
  single: true
  forms:
    [
      "{{head}} expires on {{tail}}",
      "{{head}} runs out on {{tail}}",
      "the expiry date of {{head}} is {{tail}}",
      "{{head}} has an expiration date of {{tail}}",
    ]
  negated: ["{{head}} does not expire on {{tail}}", "{{head}} does not run out on {{tail}}"]

valid until:
  aliases: [valid through]
  head: any
  tail: date
  tense: present
  single: true
  forms:
    ["{{head}} is valid until {{tail}}", "{{head}} remains valid until {{tail}}", "{{head}} is good until {{tail}}"]
  negated: ["{{head}} is not valid until {{tail}}"]

renewal date:
  aliases: [renews on]
  head: any
  tail: date
  tense: present
  single: true
  forms:
    [
      "{{head}} is due for renewal on {{tail}}",
      "{{head}} comes up for renewal on {{tail}}",
      "the renewal date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} is not due for renewal on {{tail}}"]

requested by:
  aliases: [requester]
  reversed: [requested]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was requested by {{tail}}", "{{tail}} requested {{head}}", "{{tail}} asked for {{head}}"]
  negated: ["{{head}} was not requested by {{tail}}", "{{tail}} did not ask for {{head}}"]

submitted by:
  aliases: [submitter]
  reversed: [submitted]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was submitted by {{tail}}", "{{tail}} submitted {{head}}", "{{head}} was sent in by {{tail}}"]
  negated: ["{{head}} was not submitted by {{tail}}", "{{tail}} did not submit {{head}}"]

project manager:
  reversed: [project manager of, manages project]
  head: any
  tail: person
  tense: present
  symmetric: false
  forms:
    [
      "the project manager for {{head}} is {{tail}}",
      "{{tail}} is the project manager for {{head}}",
      "{{tail}} manages the project {{head}}",
    ]
  negated: ["{{tail}} is not the project manager for {{head}}"]

stakeholder:
  reversed: [stakeholder in, stakeholder of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["the stakeholders in {{head}} include {{tail}}", "{{tail}} is a stakeholder in {{head}}"]
  negated: ["{{tail}} is not a stakeholder in {{head}}"]

deliverable:
  reversed: [deliverable of]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["the deliverables of {{head}} include {{tail}}", "{{tail}} is a deliverable of {{head}}"]
  negated: ["{{tail}} is not a deliverable of {{head}}"]

subtask of:
  aliases: [parent task]
  reversed: [subtask]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    - "{{head}} is a subtask of {{tail}}"
    - "the subtasks of {{tail}} include {{head}}"
    - "{{head}} is a child task of {{tail}}"
  negated: ["{{head}} is not a subtask of {{tail}}"]

priority:
  aliases: [priority level]
  head: any
  tail: any
  tense: present
  single: true
  forms:
    [
      "{{head}} has priority {{tail}}",
      "the priority of {{head}} is {{tail}}",
      "{{head}} has a priority level of {{tail}}",
    ]
  negated: ["{{head}} does not have priority {{tail}}", "the priority of {{head}} is not {{tail}}"]

severity:
  head: any
  tail: any
  tense: present
  single: true
  forms:
    - "{{head}} has severity {{tail}}"
    - "the severity of {{head}} is {{tail}}"
    - "{{head}} has a severity level of {{tail}}"
    - "{{head}} is rated {{tail}} for severity"
  negated: ["{{head}} does not have severity {{tail}}", "the severity of {{head}} is not {{tail}}"]

blocks:
  reversed: [blocked by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} blocks {{tail}}", "{{tail}} is blocked by {{head}}"]
  negated: ["{{head}} does not block {{tail}}", "{{tail}} is not blocked by {{head}}"]

reported by:
  reversed: [reported]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was reported by {{tail}}", "{{tail}} reported {{head}}"]
  negated: ["{{head}} was not reported by {{tail}}", "{{tail}} did not report {{head}}"]

resolved by:
  reversed: [resolved, resolves]
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was resolved by {{tail}}", "{{tail}} resolved {{head}}"]
  negated: ["{{head}} was not resolved by {{tail}}", "{{tail}} did not resolve {{head}}"]

fixes:
  reversed: [fixed by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    [
      "{{head}} fixes {{tail}}",
      "{{head}} is a fix for {{tail}}",
      "{{tail}} is fixed by {{head}}",
      "{{head}} corrects {{tail}}",
    ]
  negated: ["{{head}} does not fix {{tail}}", "{{tail}} is not fixed by {{head}}"]

fixed in:
  aliases: [fix version]
  head: any
  tail: product
  tense: past
  forms: ["{{head}} was fixed in {{tail}}", "{{head}} was corrected in {{tail}}", "{{head}} was resolved in {{tail}}"]
  negated: ["{{head}} was not fixed in {{tail}}", "{{head}} was not corrected in {{tail}}"]

duplicate of:
  aliases: [duplicates]
  reversed: [duplicated by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is a duplicate of {{tail}}", "{{head}} duplicates {{tail}}"]
  negated: ["{{head}} is not a duplicate of {{tail}}", "{{head}} does not duplicate {{tail}}"]

escalated to:
  head: any
  tail: any
  tense: past
  symmetric: false
  forms: ["{{head}} was escalated to {{tail}}", "{{head}} was passed up to {{tail}}"]
  negated: ["{{head}} was not escalated to {{tail}}", "{{head}} was not passed up to {{tail}}"]

depends on:
  aliases: [dependency, dependencies, depends on software, dependent on, relies on]
  reversed: [dependency of]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} depends on {{tail}}",
      "{{head}} relies on {{tail}}",
      "{{head}} is dependent on {{tail}}",
      "{{head}} is reliant on {{tail}}",
    ]
  negated: ["{{head}} does not depend on {{tail}}", "{{head}} does not rely on {{tail}}"]

dev dependency:
  aliases: [development dependency, dev dependencies]
  head: product
  tail: product
  tense: present
  forms:
    [
      "{{head}} depends on {{tail}} for development",
      "{{tail}} is a development dependency of {{head}}",
      "{{head}} needs {{tail}} during development",
    ]
  negated: ["{{tail}} is not a development dependency of {{head}}"]

imports:
  reversed: [imported by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} imports {{tail}}", "{{tail}} is imported by {{head}}"]
  negated: ["{{head}} does not import {{tail}}", "{{tail}} is not imported by {{head}}"]

calls:
  reversed: [called by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} calls {{tail}}", "{{tail}} is called by {{head}}"]
  negated: ["{{head}} does not call {{tail}}", "{{tail}} is not called by {{head}}"]

implements:
  reversed: [implemented by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms:
    ["{{head}} implements {{tail}}", "{{tail}} is implemented by {{head}}", "{{head}} is an implementation of {{tail}}"]
  negated: ["{{head}} does not implement {{tail}}", "{{tail}} is not implemented by {{head}}"]

extends:
  reversed: [extended by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} extends {{tail}}", "{{head}} is an extension of {{tail}}", "{{tail}} is extended by {{head}}"]
  negated: ["{{head}} does not extend {{tail}}", "{{head}} is not an extension of {{tail}}"]

defined in:
  reversed: [defines]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is defined in {{tail}}", "{{tail}} defines {{head}}"]
  negated: ["{{head}} is not defined in {{tail}}", "{{tail}} does not define {{head}}"]

runs on:
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} runs on {{tail}}", "{{head}} is run on {{tail}}"]
  negated: ["{{head}} does not run on {{tail}}"]

deployed on:
  aliases: [deployed to]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is deployed to {{tail}}", "{{head}} has been deployed to {{tail}}"]
  negated: ["{{head}} is not deployed to {{tail}}", "{{head}} has not been deployed to {{tail}}"]

hosted on:
  head: product
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is hosted on {{tail}}", "{{tail}} hosts {{head}}"]
  negated: ["{{head}} is not hosted on {{tail}}", "{{tail}} does not host {{head}}"]

integrates with:
  aliases: [integrated with]
  head: product
  tail: product
  tense: present
  forms:
    [
      "{{head}} integrates with {{tail}}",
      "{{head}} is integrated with {{tail}}",
      "{{head}} has an integration with {{tail}}",
    ]
  negated: ["{{head}} does not integrate with {{tail}}", "{{head}} has no integration with {{tail}}"]

reads from:
  head: product
  tail: any
  tense: present
  forms:
    [
      "{{head}} reads from {{tail}}",
      "{{head}} reads data from {{tail}}",
      "{{tail}} is read by {{head}}",
      "{{head}} retrieves data from {{tail}}",
    ]
  negated: ["{{head}} does not read from {{tail}}", "{{tail}} is not read by {{head}}"]

writes to:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} writes to {{tail}}", "{{head}} writes data to {{tail}}"]
  negated: ["{{head}} does not write to {{tail}}"]

access to:
  aliases: [can access]
  reversed: [accessible by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} has access to {{tail}}", "{{head}} can access {{tail}}", "{{tail}} is accessible to {{head}}"]
  negated: ["{{head}} does not have access to {{tail}}", "{{head}} cannot access {{tail}}"]

monitors:
  reversed: [monitored by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} monitors {{tail}}", "{{tail}} is monitored by {{head}}", "{{head}} keeps watch on {{tail}}"]
  negated: ["{{head}} does not monitor {{tail}}", "{{tail}} is not monitored by {{head}}"]

vulnerable to:
  aliases: [vulnerability]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} is vulnerable to {{tail}}", "{{head}} is susceptible to {{tail}}"]
  negated: ["{{head}} is not vulnerable to {{tail}}", "{{head}} is not susceptible to {{tail}}"]

mitigates:
  reversed: [mitigated by]
  head: any
  tail: any
  tense: present
  symmetric: false
  forms: ["{{head}} mitigates {{tail}}", "{{head}} lessens the impact of {{tail}}", "{{tail}} is mitigated by {{head}}"]
  negated: ["{{head}} does not mitigate {{tail}}", "{{tail}} is not mitigated by {{head}}"]

status:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} has the status {{tail}}", "the status of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the status {{tail}}", "the status of {{head}} is not {{tail}}"]

cost:
  aliases: [costs]
  head: any
  tail: number
  tense: present
  forms: ["{{head}} costs {{tail}}", "{{head}} has a cost of {{tail}}", "the cost of {{head}} is {{tail}}"]
  negated: ["{{head}} does not cost {{tail}}"]

manufacturer:
  aliases: [manufactured by]
  reversed: [manufactures, manufacturer of]
  head: product
  tail: organisation
  tense: present
  forms:
    [
      "{{head}} is made by {{tail}}",
      "{{head}} is manufactured by {{tail}}",
      "{{head}} is a product of {{tail}}",
      "{{head}} is produced by {{tail}}",
      "{{tail}} makes {{head}}",
      "{{tail}} manufactures {{head}}",
    ]
  negated: ["{{head}} is not made by {{tail}}"]

developer:
  aliases: [developed by]
  reversed: [developer of, developed, develops]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was developed by {{tail}}", "{{tail}} developed {{head}}"]
  negated: ["{{head}} was not developed by {{tail}}"]

designer:
  aliases: [designed by, design company]
  reversed: [designer of, designed]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was designed by {{tail}}", "{{tail}} designed {{head}}"]
  negated: ["{{head}} was not designed by {{tail}}"]

inventor:
  aliases: [invented by]
  reversed: [inventor of, invented]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was invented by {{tail}}",
      "{{head}} is an invention of {{tail}}",
      "{{head}} was devised by {{tail}}",
      "{{tail}} invented {{head}}",
    ]
  negated: ["{{head}} was not invented by {{tail}}"]

discoverer:
  aliases: [discovered by]
  reversed: [discoverer of]
  head: any
  tail: any
  tense: past
  forms:
    - "{{head}} was discovered by {{tail}}"
    - "{{tail}} discovered {{head}}"
    - "the discoverer of {{head}} was {{tail}}"
  negated: ["{{head}} was not discovered by {{tail}}"]

discoverer or inventor:
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was discovered or invented by {{tail}}",
      "the discovery or invention of {{head}} is credited to {{tail}}",
      "{{tail}} discovered or invented {{head}}",
    ]
  negated: ["{{head}} was not discovered or invented by {{tail}}"]

time of discovery or invention:
  head: any
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} was discovered or invented on {{tail}}", "the discovery or invention of {{head}} dates from {{tail}}"]
  negated: ["{{head}} was not discovered or invented on {{tail}}"]

discovery date:
  aliases: [date discovered, date of discovery, discovery year, discovered]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was discovered on {{tail}}"
    - "{{head}} was first identified on {{tail}}"
    - "the discovery of {{head}} dates from {{tail}}"
  negated: ["{{head}} was not discovered on {{tail}}"]

location of discovery:
  aliases: [discovery place, discovered in, discovery location]
  head: any
  tail: place
  tense: past
  single: true
  forms: ["{{head}} was discovered in {{tail}}", "{{head}} was found in {{tail}}"]
  negated: ["{{head}} was not discovered in {{tail}}"]

production date:
  aliases: [date of manufacture, manufacturing date, manufactured on]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was produced on {{tail}}",
      "{{head}} was made on {{tail}}",
      "the production date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not produced on {{tail}}"]

currency:
  aliases: [currency used, currency name]
  head: any
  tail: any
  tense: present
  forms: ["the currency of {{head}} is {{tail}}", "{{head}} uses {{tail}} as its currency"]
  negated: ["the currency of {{head}} is not {{tail}}"]
  byType:
    - head: place
      forms:
        - "the currency of {{head}} is the {{tail}}"
        - "{{head}} uses the {{tail}}"
        - "{{head}} has the {{tail}} as its currency"
        - "the {{tail}} is the currency of {{head}}"
      negated: ["the currency of {{head}} is not the {{tail}}", "{{head}} does not use the {{tail}}"]

email address:
  aliases: [email, mbox, contact email]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the email address {{tail}}",
      "{{head}} can be emailed at {{tail}}",
      "{{head}} can be reached by email at {{tail}}",
    ]
  negated: ["{{head}} does not have the email address {{tail}}"]

phone number:
  aliases: [telephone, phone, telephone number, contact number]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the phone number {{tail}}",
      "{{head}} can be phoned on {{tail}}",
      "{{head}} can be reached by phone on {{tail}}",
    ]
  negated: ["{{head}} does not have the phone number {{tail}}"]

mobile number:
  aliases: [mobile phone, cell phone, mobile phone number]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the mobile number {{tail}}",
      "{{head}} can be reached by mobile on {{tail}}",
      "{{head}} can be called on the mobile number {{tail}}",
    ]
  negated: ["{{head}} does not have the mobile number {{tail}}"]

fax number:
  aliases: [fax]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the fax number {{tail}}",
      "{{head}} can be faxed on {{tail}}",
      "{{head}} can be reached by fax on {{tail}}",
    ]
  negated: ["{{head}} does not have the fax number {{tail}}"]

website:
  aliases: [homepage, website url]
  head: any
  tail: text
  tense: present
  forms:
    ["{{head}} has a website at {{tail}}", "{{head}} has the website {{tail}}", "{{head}} is on the web at {{tail}}"]
  negated: ["{{head}} does not have a website at {{tail}}"]

official website:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has an official website at {{tail}}",
      "{{head}} keeps an official site at {{tail}}",
      "the official website of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have an official website at {{tail}}"]

url:
  aliases: [web address]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the URL {{tail}}", "{{head}} is online at {{tail}}", "{{head}} has the web address {{tail}}"]
  negated: ["{{head}} does not have the URL {{tail}}"]

full work available at URL:
  head: work
  tail: text
  tense: present
  forms:
    [
      "{{head}} is available in full at {{tail}}",
      "{{head}} can be accessed in full at {{tail}}",
      "the complete version of {{head}} is at {{tail}}",
    ]
  negated: ["{{head}} is not available in full at {{tail}}"]

described at URL:
  head: any
  tail: text
  tense: present
  forms: ["{{head}} is described at {{tail}}", "a description of {{head}} can be found at {{tail}}"]
  negated: ["{{head}} is not described at {{tail}}"]

download link:
  aliases: [download url]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} can be downloaded from {{tail}}",
      "{{head}} is available for download at {{tail}}",
      "{{head}} has the download link {{tail}}",
    ]
  negated: ["{{head}} cannot be downloaded from {{tail}}"]

source code repository:
  aliases: [code repository]
  head: product
  tail: text
  tense: present
  forms:
    [
      "{{head}} has a source code repository at {{tail}}",
      "{{head}} keeps its source code at {{tail}}",
      "the source code of {{head}} is hosted at {{tail}}",
    ]
  negated: ["{{head}} does not have a source code repository at {{tail}}"]

address:
  head: any
  tail: text
  tense: present
  forms: ["{{head}} is located at {{tail}}", "{{head}} has the address {{tail}}", "the address of {{head}} is {{tail}}"]
  negated: ["{{head}} is not located at {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} has the address {{tail}}", "the address of {{head}} is {{tail}}"]
      negated: ["{{head}} does not have the address {{tail}}"]

sku:
  aliases: [stock keeping unit]
  head: product
  tail: text
  tense: present
  single: true
  forms:
    ["{{head}} has the SKU {{tail}}", "{{head}} is stocked under the code {{tail}}", "the SKU of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the SKU {{tail}}"]

serial number:
  aliases: [serial no]
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the serial number {{tail}}",
      "{{head}} bears the serial number {{tail}}",
      "the serial number of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have the serial number {{tail}}"]

inventory number:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the inventory number {{tail}}",
      "{{head}} is inventoried as {{tail}}",
      "{{head}} is listed in the inventory under {{tail}}",
    ]
  negated: ["{{head}} does not have the inventory number {{tail}}"]

catalog code:
  aliases: [catalogue number, catalog number]
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} has the catalogue number {{tail}}",
      "{{head}} is catalogued as {{tail}}",
      "{{head}} is listed in a catalogue as {{tail}}",
    ]
  negated: ["{{head}} does not have the catalogue number {{tail}}"]

tracking number:
  head: any
  tail: text
  tense: present
  single: true
  forms:
    [
      "{{head}} has the tracking number {{tail}}",
      "{{head}} can be tracked with the number {{tail}}",
      "the tracking number of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have the tracking number {{tail}}"]

license:
  aliases: [licence, copyright license, licensed under]
  head: any
  tail: any
  tense: present
  forms:
    [
      "{{head}} is licensed under {{tail}}",
      "{{head}} is released under {{tail}}",
      "{{head}} is available under {{tail}}",
    ]
  negated: ["{{head}} is not licensed under {{tail}}"]

programming language:
  aliases: [programmed in, implemented in]
  head: product
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is written in {{tail}}",
      "{{head}} is programmed in {{tail}}",
      "{{head}} is implemented in {{tail}}",
      "{{head}} is coded in {{tail}}",
    ]
  negated: ["{{head}} is not written in {{tail}}"]

operating system:
  head: any
  tail: product
  tense: present
  forms:
    [
      "{{head}} runs on the operating system {{tail}}",
      "{{head}} works with the operating system {{tail}}",
      "{{head}} uses the operating system {{tail}}",
    ]
  negated: ["{{head}} does not run on the operating system {{tail}}"]

computing platform:
  head: product
  tail: product
  tense: present
  forms: ["{{head}} runs on {{tail}}", "{{head}} is available for {{tail}}", "{{head}} works on {{tail}}"]
  negated: ["{{head}} does not run on {{tail}}"]

file extension:
  head: any
  tail: text
  tense: present
  forms:
    [
      "{{head}} uses the file extension {{tail}}",
      "{{head}} has the filename extension {{tail}}",
      "{{head}} goes by the file extension {{tail}}",
    ]
  negated: ["{{head}} does not use the file extension {{tail}}"]

file format:
  aliases: [encoding format]
  head: any
  tail: concept
  tense: present
  forms:
    [
      "{{head}} is in {{tail}} format",
      "{{head}} is stored in {{tail}} format",
      "{{head}} uses the file format {{tail}}",
    ]
  negated: ["{{head}} is not in {{tail}} format"]

file size:
  aliases: [content size]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a file size of {{tail}}", "the file size of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a file size of {{tail}}"]

input method:
  aliases: [computing input, input device]
  head: product
  tail: product
  tense: present
  forms:
    [
      "{{head}} takes input from a {{tail}}",
      "{{head}} is controlled with a {{tail}}",
      "{{head}} uses a {{tail}} for input",
    ]
  negated: ["{{head}} does not take input from a {{tail}}"]

cpu:
  aliases: [processor]
  head: product
  tail: product
  tense: present
  forms:
    [
      "{{head}} uses the processor {{tail}}",
      "{{head}} runs on the processor {{tail}}",
      "{{head}} is built around the processor {{tail}}",
    ]
  negated: ["{{head}} does not use the processor {{tail}}"]

game engine:
  aliases: [software engine]
  head: work
  tail: product
  tense: present
  forms: ["{{head}} was built with {{tail}}", "{{head}} runs on {{tail}}", "{{head}} uses {{tail}} as its engine"]
  negated: ["{{head}} was not built with {{tail}}"]

forked from:
  aliases: [fork of]
  head: product
  tail: product
  tense: past
  forms: ["{{head}} is a fork of {{tail}}", "{{head}} was forked from {{tail}}", "{{head}} began as a fork of {{tail}}"]
  negated: ["{{head}} is not a fork of {{tail}}"]

supports:
  reversed: [supported by]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} supports {{tail}}", "{{head}} provides support for {{tail}}", "{{tail}} is supported by {{head}}"]
  negated: ["{{head}} does not support {{tail}}"]

updated at:
  aliases: [updated on, date updated, last updated]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    - "{{head}} was updated on {{tail}}"
    - "{{head}} received an update on {{tail}}"
  negated: ["{{head}} was not updated on {{tail}}"]

updated by:
  aliases: [last updated by]
  head: any
  tail: any
  tense: past
  forms:
    - "{{head}} was updated by {{tail}}"
    - "{{tail}} updated {{head}}"
  negated: ["{{head}} was not updated by {{tail}}"]

modified by:
  aliases: [last modified by, changed by]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was modified by {{tail}}", "{{head}} was changed by {{tail}}", "{{tail}} made changes to {{head}}"]
  negated: ["{{head}} was not modified by {{tail}}"]

closed at:
  aliases: [closed on, date closed, close date]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was closed on {{tail}}", "the closing date of {{head}} is {{tail}}"]
  negated: ["{{head}} was not closed on {{tail}}"]

completed on:
  aliases: [completed at, completion date, date completed]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was completed on {{tail}}",
      "{{head}} was finished on {{tail}}",
      "the completion date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not completed on {{tail}}"]

cancelled on:
  aliases: [cancelled at, canceled at, cancellation date]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was cancelled on {{tail}}",
      "{{head}} was called off on {{tail}}",
      "the cancellation date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not cancelled on {{tail}}"]

registered on:
  aliases: [registration date, date registered, signup date]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was registered on {{tail}}",
      "the registration of {{head}} dates from {{tail}}",
      "the registration date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not registered on {{tail}}"]

joined on:
  aliases: [join date, date joined]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    ["{{head}} joined on {{tail}}", "{{head}} became a member on {{tail}}", "the joining date of {{head}} is {{tail}}"]
  negated: ["{{head}} did not join on {{tail}}"]

purchase date:
  aliases: [purchased on, date purchased]
  head: any
  tail: date
  tense: past
  single: true
  forms:
    [
      "{{head}} was purchased on {{tail}}",
      "{{head}} was bought on {{tail}}",
      "the purchase date of {{head}} is {{tail}}",
    ]
  negated: ["{{head}} was not purchased on {{tail}}"]

reviewer:
  aliases: [reviewed by]
  reversed: [reviewed, reviewer of]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was reviewed by {{tail}}", "{{tail}} reviewed {{head}}"]
  negated: ["{{head}} was not reviewed by {{tail}}"]

rated by:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was rated by {{tail}}", "{{head}} received a rating from {{tail}}", "{{tail}} rated {{head}}"]
  negated: ["{{head}} was not rated by {{tail}}"]

posted by:
  reversed: [posted]
  head: work
  tail: any
  tense: past
  forms: ["{{head}} was posted by {{tail}}", "{{head}} is a post by {{tail}}", "{{tail}} posted {{head}}"]
  negated: ["{{head}} was not posted by {{tail}}"]

reply to:
  aliases: [reply of, in reply to, replies to]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is a reply to {{tail}}", "{{head}} responds to {{tail}}", "{{head}} is a response to {{tail}}"]
  negated: ["{{head}} is not a reply to {{tail}}"]

commented on:
  aliases: [comments on]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} commented on {{tail}}",
      "{{head}} made a comment on {{tail}}",
      "{{tail}} received a comment from {{head}}",
    ]
  negated: ["{{head}} did not comment on {{tail}}"]

viewed by:
  reversed: [viewed]
  head: any
  tail: any
  tense: past
  forms:
    [
      "{{head}} was viewed by {{tail}}",
      "{{head}} was seen by {{tail}}",
      "{{tail}} viewed {{head}}",
      "{{tail}} looked at {{head}}",
    ]
  negated: ["{{head}} was not viewed by {{tail}}"]

recommends:
  reversed: [recommended by]
  head: any
  tail: any
  tense: present
  forms:
    ["{{head}} recommends {{tail}}", "{{tail}} is recommended by {{head}}", "{{tail}} comes recommended by {{head}}"]
  negated: ["{{head}} does not recommend {{tail}}"]

sender:
  aliases: [sent by]
  reversed: [sender of]
  head: any
  tail: any
  tense: past
  single: true
  forms: ["{{head}} was sent by {{tail}}", "{{head}} came from {{tail}}", "{{tail}} sent {{head}}"]
  negated: ["{{head}} was not sent by {{tail}}"]

recipient:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was received by {{tail}}", "{{head}} went to {{tail}}", "{{tail}} received {{head}}"]
  negated: ["{{head}} was not received by {{tail}}"]

issued by:
  aliases: [issuer]
  reversed: [issuer of]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was issued by {{tail}}", "{{tail}} issued {{head}}"]
  negated: ["{{head}} was not issued by {{tail}}"]

verified by:
  aliases: [validated by]
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was verified by {{tail}}", "{{head}} was confirmed by {{tail}}", "{{tail}} verified {{head}}"]
  negated: ["{{head}} was not verified by {{tail}}"]

tested by:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was tested by {{tail}}", "{{tail}} tested {{head}}"]
  negated: ["{{head}} was not tested by {{tail}}"]

handled by:
  reversed: [handles]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is handled by {{tail}}", "{{head}} is dealt with by {{tail}}", "{{tail}} handles {{head}}"]
  negated: ["{{head}} is not handled by {{tail}}"]

referred by:
  head: any
  tail: any
  tense: past
  forms: ["{{head}} was referred by {{tail}}", "{{tail}} referred {{head}}"]
  negated: ["{{head}} was not referred by {{tail}}"]

warehouse:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is stored at {{tail}}", "{{head}} is kept at {{tail}}", "{{head}} is warehoused at {{tail}}"]
  negated: ["{{head}} is not stored at {{tail}}"]

exports to:
  head: any
  tail: place
  tense: present
  forms: ["{{head}} exports to {{tail}}", "{{tail}} imports from {{head}}"]
  negated: ["{{head}} does not export to {{tail}}"]

imports from:
  head: any
  tail: place
  tense: present
  forms: ["{{head}} imports from {{tail}}", "{{tail}} exports to {{head}}"]
  negated: ["{{head}} does not import from {{tail}}"]

sold in:
  head: product
  tail: place
  tense: present
  forms: ["{{head}} is sold in {{tail}}", "{{head}} is on sale in {{tail}}", "{{head}} is on the market in {{tail}}"]
  negated: ["{{head}} is not sold in {{tail}}"]

minimum age:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a minimum age of {{tail}}",
      "{{head}} has a lower age limit of {{tail}}",
      "the minimum age for {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a minimum age of {{tail}}"]

maximum age:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    [
      "{{head}} has a maximum age of {{tail}}",
      "{{head}} has an upper age limit of {{tail}}",
      "the maximum age for {{head}} is {{tail}}",
    ]
  negated: ["{{head}} does not have a maximum age of {{tail}}"]

storage temperature:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} is stored at {{tail}}"
    - "{{head}} is kept at {{tail}}"
    - "{{head}} has a storage temperature of {{tail}}"
  negated: ["{{head}} is not stored at {{tail}}", "{{head}} is not kept at {{tail}}"]

shelf life:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a shelf life of {{tail}}"
    - "{{head}} keeps for {{tail}}"
    - "the shelf life of {{head}} is {{tail}}"
  negated: ["{{head}} does not have a shelf life of {{tail}}", "the shelf life of {{head}} is not {{tail}}"]

billing city:
  aliases: [bill to city]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    - "{{head}} is billed in the city of {{tail}}"
    - "the billing city of {{head}} is {{tail}}"
    - "{{head}} has a billing address in the city of {{tail}}"
  negated: ["the billing city of {{head}} is not {{tail}}"]

billing state:
  aliases: [bill to state, billing province]
  head: any
  tail: any
  tense: present
  single: true
  forms:
    - "{{head}} is billed in the state of {{tail}}"
    - "the billing state of {{head}} is {{tail}}"
    - "{{head}} has a billing address in the state of {{tail}}"
  negated: ["the billing state of {{head}} is not {{tail}}"]

billing country:
  aliases: [bill to country]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    - "{{head}} is billed to an address in {{tail}}"
    - "the billing country of {{head}} is {{tail}}"
    - "{{head}} has a billing address in {{tail}}"
  negated: ["the billing country of {{head}} is not {{tail}}"]
  questions: ["Which country is {{head}} billed to?"]

shipping city:
  aliases: [ship city, ship to city, delivery city]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    - "{{head}} ships to the city of {{tail}}"
    - "{{head}} has a shipping address in the city of {{tail}}"
    - "the shipping city of {{head}} is {{tail}}"
  negated: ["{{head}} does not ship to the city of {{tail}}"]

shipping state:
  aliases: [ship state, ship to state]
  head: any
  tail: any
  tense: present
  single: true
  forms:
    - "{{head}} ships to the state of {{tail}}"
    - "{{head}} has a shipping address in the state of {{tail}}"
    - "the shipping state of {{head}} is {{tail}}"
  negated: ["{{head}} does not ship to the state of {{tail}}"]

shipping region:
  aliases: [ship region, ship to region, delivery region]
  head: any
  tail: any
  tense: present
  single: true
  forms:
    - "{{head}} ships to the {{tail}} region"
    - "the shipping region of {{head}} is {{tail}}"
    - "{{head}} has a delivery address in the {{tail}} region"
  negated: ["{{head}} does not ship to the {{tail}} region"]

shipping name:
  aliases: [ship to name, consignee]
  head: any
  tail: any
  tense: present
  single: true
  forms: ["{{head}} is addressed to {{tail}}", "the consignee of {{head}} is {{tail}}"]
  negated: ["{{head}} is not addressed to {{tail}}"]

ship name:
  head: any
  tail: any
  tense: present
  single: true
  forms: ["the ship name of {{head}} is {{tail}}", "{{head}} has the ship name {{tail}}"]
  negated: ["the ship name of {{head}} is not {{tail}}"]
  byType:
    - head: [order, invoice, shipment, delivery]
      forms: ["{{head}} is shipped in the name of {{tail}}", "the recipient of {{head}} is {{tail}}"]
      negated: ["{{head}} is not shipped in the name of {{tail}}"]

contact name:
  head: any
  tail: person
  tense: present
  single: true
  forms:
    - "the contact person of {{head}} is {{tail}}"
    - "{{head}} can be contacted through {{tail}}"
    - "{{head}} lists {{tail}} as the contact person"
  negated: ["the contact person of {{head}} is not {{tail}}"]

contact title:
  head: any
  tail: any
  tense: present
  single: true
  forms: ["{{head}} has a contact with the title {{tail}}", "the contact at {{head}} holds the title {{tail}}"]
  negated: ["the contact at {{head}} does not hold the title {{tail}}"]

shipping country:
  aliases: [ship country, ship to country, delivery country]
  head: any
  tail: place
  tense: present
  single: true
  forms:
    - "{{head}} ships to an address in {{tail}}"
    - "{{head}} has a shipping address in {{tail}}"
    - "the shipping country of {{head}} is {{tail}}"
  negated: ["{{head}} does not ship to an address in {{tail}}"]
  questions: ["Which country does {{head}} ship to?"]

shipping cost:
  aliases: [freight, freight cost, shipping fee, delivery fee]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} costs {{tail}} to ship"
    - "{{head}} has a shipping cost of {{tail}}"
    - "the shipping cost of {{head}} is {{tail}}"
    - "{{head}} carries a delivery charge of {{tail}}"
  negated: ["{{head}} does not have a shipping cost of {{tail}}", "the shipping cost of {{head}} is not {{tail}}"]

shipping method:
  aliases: [ship mode, shipping mode, delivery method]
  head: any
  tail: any
  tense: present
  single: true
  forms: ["{{head}} ships by {{tail}}", "{{head}} is sent by {{tail}}", "the shipping method for {{head}} is {{tail}}"]
  negated: ["{{head}} is not sent by {{tail}}", "the shipping method for {{head}} is not {{tail}}"]

required date:
  aliases: [required by date, need by date]
  head: any
  tail: date
  tense: present
  single: true
  forms: ["{{head}} is required by {{tail}}", "{{head}} is needed by {{tail}}"]
  negated: ["{{head}} is not required by {{tail}}", "{{head}} is not needed by {{tail}}"]

subtotal:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a subtotal of {{tail}}"
    - "the subtotal of {{head}} is {{tail}}"
    - "{{head}} comes to a subtotal of {{tail}}"
  negated: ["{{head}} does not have a subtotal of {{tail}}", "the subtotal of {{head}} is not {{tail}}"]

tax amount:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} carries {{tail}} in tax", "{{head}} incurs tax of {{tail}}", "the tax on {{head}} is {{tail}}"]
  negated: ["the tax on {{head}} is not {{tail}}"]

support representative:
  aliases: [support rep, support agent]
  head: any
  tail: person
  tense: present
  single: true
  forms:
    - "{{head}} gets support from {{tail}}"
    - "the support rep of {{head}} is {{tail}}"
    - "{{tail}} is the support rep for {{head}}"
  negated: ["{{head}} does not get support from {{tail}}", "{{tail}} is not the support rep for {{head}}"]

hourly rate:
  aliases: [hourly wage, hourly pay]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has an hourly rate of {{tail}}"
    - "the hourly rate of {{head}} is {{tail}}"
    - "{{head}} has a rate of {{tail}} per hour"
  negated: ["{{head}} does not have an hourly rate of {{tail}}", "the hourly rate of {{head}} is not {{tail}}"]
  byType:
    - head: person
      forms:
        - "{{head}} earns {{tail}} an hour"
        - "{{head}} is paid {{tail}} an hour"
        - "{{head}} has an hourly rate of {{tail}}"
      negated: ["{{head}} does not earn {{tail}} an hour"]

bonus:
  aliases: [bonus amount]
  head: any
  tail: number
  tense: present
  forms:
    - "{{head}} has a bonus of {{tail}}"
    - "{{head}} gets a bonus of {{tail}}"
    - "the bonus of {{head}} is {{tail}}"
    - "{{head}} receives a bonus of {{tail}}"
  negated: ["{{head}} does not have a bonus of {{tail}}", "the bonus of {{head}} is not {{tail}}"]

termination date:
  aliases: [date of termination]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was terminated on {{tail}}", "the termination date of {{head}} was {{tail}}"]
  negated: ["{{head}} was not terminated on {{tail}}", "the termination date of {{head}} was not {{tail}}"]
  byType:
    - head: person
      forms: ["the employment of {{head}} ended on {{tail}}", "{{head}} was employed until {{tail}}"]
      negated: ["the employment of {{head}} did not end on {{tail}}"]

years of experience:
  aliases: [experience years]
  head: person
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} years of experience", "{{head}} brings {{tail}} years of experience"]
  negated: ["{{head}} does not have {{tail}} years of experience"]

reorder level:
  aliases: [reorder point]
  head: product
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a reorder level of {{tail}}"
    - "{{head}} is reordered when stock falls to {{tail}}"
    - "the reorder level of {{head}} is {{tail}}"
    - "{{head}} has a reorder point of {{tail}}"
  negated:
    - "{{head}} does not have a reorder level of {{tail}}"
    - "{{head}} is not reordered when stock falls to {{tail}}"

units on order:
  aliases: [quantity on order]
  head: product
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has {{tail}} units on order", "there are {{tail}} units of {{head}} on order"]
  negated: ["{{head}} does not have {{tail}} units on order"]

units sold:
  aliases: [quantity sold, copies sold]
  head: any
  tail: number
  tense: past
  single: true
  forms: ["{{head}} sold {{tail}} units", "{{head}} had sales of {{tail}} units"]
  negated: ["{{head}} did not sell {{tail}} units"]

sales:
  aliases: [total sales, sales amount]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has sales of {{tail}}"
    - "{{head}} brings in {{tail}} in sales"
    - "the sales of {{head}} total {{tail}}"
    - "{{head}} generates sales of {{tail}}"
  negated: ["{{head}} does not have sales of {{tail}}"]

profit:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a profit of {{tail}}"
    - "{{head}} makes a profit of {{tail}}"
    - "the profit of {{head}} is {{tail}}"
    - "{{head}} earns a profit of {{tail}}"
    - "{{head}} turns a profit of {{tail}}"
  negated: ["{{head}} does not have a profit of {{tail}}", "the profit of {{head}} is not {{tail}}"]

customer segment:
  aliases: [market segment]
  head: any
  tail: any
  tense: present
  forms:
    - "{{head}} is in the {{tail}} segment"
    - "{{head}} belongs to the {{tail}} segment"
    - "{{head}} falls into the {{tail}} segment"
  negated: ["{{head}} is not in the {{tail}} segment"]

sales channel:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} is sold through the {{tail}} channel", "{{head}} goes through the {{tail}} channel"]
  negated: ["{{head}} is not sold through the {{tail}} channel"]

subscription plan:
  aliases: [pricing plan]
  head: any
  tail: any
  tense: present
  single: true
  forms: ["{{head}} is on the {{tail}} plan", "{{head}} subscribes to the {{tail}} plan"]
  negated: ["{{head}} is not on the {{tail}} plan"]

currency code:
  head: any
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} uses the currency code {{tail}}"
    - "the currency code of {{head}} is {{tail}}"
    - "{{head}} has the currency code {{tail}}"
  negated: ["the currency code of {{head}} is not {{tail}}"]

currency symbol:
  head: any
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} uses the currency symbol {{tail}}"
    - "the currency symbol of {{head}} is {{tail}}"
    - "{{head}} has the currency sign {{tail}}"
  negated: ["the currency symbol of {{head}} is not {{tail}}"]

company:
  aliases: [company name]
  head: any
  tail: organisation
  tense: present
  forms: ["the company of {{head}} is {{tail}}", "{{tail}} is the company of {{head}}"]
  negated: ["the company of {{head}} is not {{tail}}", "{{tail}} is not the company of {{head}}"]
  byType:
    - head: person
      forms: ["{{head}} works for {{tail}}", "{{head}} is with {{tail}}", "{{head}} works at {{tail}}"]
      negated: ["{{head}} does not work for {{tail}}", "{{head}} is not with {{tail}}"]

department:
  aliases: [dept, department name]
  head: any
  tail: any
  tense: present
  forms: ["{{head}} belongs to the department {{tail}}", "{{head}} is in the department {{tail}}"]
  negated: ["{{head}} is not in the department {{tail}}"]
  byType:
    - head: person
      forms: ["{{head}} works in {{tail}}", "{{head}} is part of {{tail}}"]
      negated: ["{{head}} does not work in {{tail}}"]
    - head: place
      forms: ["{{head}} is in the department of {{tail}}", "{{head}} lies in the department of {{tail}}"]
      negated: ["{{head}} is not in the department of {{tail}}"]

instructor:
  aliases: [lecturer]
  head: any
  tail: person
  tense: present
  forms: ["{{head}} is taught by {{tail}}", "{{tail}} teaches {{head}}"]
  negated: ["{{head}} is not taught by {{tail}}"]

payment types accepted:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} accepts {{tail}}", "{{head}} takes payment by {{tail}}"]
  negated: ["{{head}} does not accept {{tail}}"]

typically sells:
  head: any
  tail: product
  tense: present
  forms: ["{{head}} typically sells {{tail}}", "{{head}} usually sells {{tail}}"]
  negated: ["{{head}} does not typically sell {{tail}}"]

emulates:
  head: product
  tail: product
  tense: present
  forms: ["{{head}} emulates {{tail}}", "{{head}} is an emulator of {{tail}}"]
  negated: ["{{head}} is not an emulator of {{tail}}"]

supports programming language:
  head: product
  tail: any
  tense: present
  forms:
    - "{{head}} supports the programming language {{tail}}"
    - "{{head}} works with the programming language {{tail}}"
  negated: ["{{head}} does not support the programming language {{tail}}"]

pack size:
  aliases: [package size]
  head: any
  tail: number
  tense: present
  forms:
    - "{{head}} has a pack size of {{tail}}"
    - "{{head}} comes in packs of {{tail}}"
    - "{{head}} is supplied in packs of {{tail}}"
  negated: ["{{head}} does not come in packs of {{tail}}"]

batch number:
  aliases: [batch no]
  head: any
  tail: text
  tense: present
  forms:
    - "{{head}} has the batch number {{tail}}"
    - "{{head}} comes from batch {{tail}}"
    - "{{head}} belongs to batch {{tail}}"
  negated: ["{{head}} does not have the batch number {{tail}}"]

unit cost:
  aliases: [cost per unit]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a unit cost of {{tail}}"
    - "{{head}} has a cost per unit of {{tail}}"
    - "the unit cost of {{head}} is {{tail}}"
  negated: ["{{head}} does not have a unit cost of {{tail}}"]

wholesale price:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a wholesale price of {{tail}}"
    - "{{head}} sells wholesale for {{tail}}"
    - "{{head}} costs {{tail}} wholesale"
  negated: ["{{head}} does not have a wholesale price of {{tail}}"]

quantity ordered:
  aliases: [order quantity, ordered quantity, units ordered]
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has an order quantity of {{tail}}", "the quantity ordered for {{head}} is {{tail}}"]
  negated: ["{{head}} does not have an order quantity of {{tail}}"]

minimum order quantity:
  aliases: [moq, min order quantity]
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a minimum order quantity of {{tail}}"
    - "the minimum quantity per order for {{head}} is {{tail}}"
  negated: ["{{head}} does not have a minimum order quantity of {{tail}}"]

purchase order number:
  aliases: [po number]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the purchase order number {{tail}}", "{{head}} carries the PO number {{tail}}"]
  negated: ["{{head}} does not have the purchase order number {{tail}}"]

coupon code:
  aliases: [promo code, discount code, voucher code]
  head: any
  tail: text
  tense: present
  forms: ["{{head}} has the coupon code {{tail}}", "{{head}} carries the promo code {{tail}}"]
  negated: ["{{head}} does not have the coupon code {{tail}}"]

payment status:
  head: any
  tail: text
  tense: present
  single: true
  forms: ["{{head}} has the payment status {{tail}}", "the payment status of {{head}} is {{tail}}"]
  negated: ["{{head}} does not have the payment status {{tail}}"]

payment terms:
  aliases: [terms of payment]
  head: any
  tail: text
  tense: present
  single: true
  forms:
    - "{{head}} has payment terms of {{tail}}"
    - "{{head}} is subject to payment terms of {{tail}}"
    - "the terms of payment for {{head}} are {{tail}}"
  negated: ["{{head}} does not have payment terms of {{tail}}"]

refund amount:
  aliases: [amount refunded, refunded amount]
  head: any
  tail: number
  tense: past
  single: true
  forms:
    - "{{head}} had a refund of {{tail}}"
    - "{{head}} was refunded {{tail}}"
    - "the refund for {{head}} came to {{tail}}"
  negated: ["{{head}} did not have a refund of {{tail}}"]

refund date:
  aliases: [refunded on, date refunded]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was refunded on {{tail}}", "the refund for {{head}} was issued on {{tail}}"]
  negated: ["{{head}} was not refunded on {{tail}}"]

return reason:
  aliases: [reason for return]
  head: any
  tail: text
  tense: past
  forms:
    - "{{head}} was returned with the reason {{tail}}"
    - "{{head}} was sent back with the reason {{tail}}"
    - "the reason for the return of {{head}} was {{tail}}"
  negated: ["{{head}} was not returned with the reason {{tail}}"]

estimated delivery date:
  aliases: [expected delivery date]
  head: any
  tail: date
  tense: present
  single: true
  forms: ["{{head}} has an estimated delivery date of {{tail}}", "{{head}} is expected to be delivered on {{tail}}"]
  negated: ["{{head}} does not have an estimated delivery date of {{tail}}"]

delivered on:
  aliases: [date delivered, delivered date, actual delivery date]
  head: any
  tail: date
  tense: past
  single: true
  forms: ["{{head}} was delivered on {{tail}}", "delivery of {{head}} took place on {{tail}}"]
  negated: ["{{head}} was not delivered on {{tail}}"]

profit margin:
  head: any
  tail: number
  tense: present
  single: true
  forms:
    - "{{head}} has a profit margin of {{tail}}"
    - "{{head}} earns a profit margin of {{tail}}"
    - "the profit margin on {{head}} is {{tail}}"
  negated: ["{{head}} does not have a profit margin of {{tail}}"]

commission rate:
  head: any
  tail: number
  tense: present
  single: true
  forms: ["{{head}} has a commission rate of {{tail}}", "the rate of commission for {{head}} is {{tail}}"]
  negated: ["{{head}} does not have a commission rate of {{tail}}"]

sales territory:
  head: any
  tail: any
  tense: present
  forms: ["{{head}} has the sales territory {{tail}}", "{{head}} is assigned to the sales territory {{tail}}"]
  negated: ["{{head}} does not have the sales territory {{tail}}"]
