-- Handling items, and trade.
help "get" [=[
get ITEM
get ITEM [from] CONTAINER
get all [[from] CONTAINER]
get [AMOUNT] gold [[from] CONTAINER]

Picks something up, or takes it from a container or corpse. `2.sword` is the second sword, and
`all.sword` is every one. Your strength limits the weight that you can carry.

In a fight each item waits in your queue and costs a turn.
]=]

help "loot" [[
loot [CORPSE]

Takes everything from each corpse here that you may loot, or from the one that you name.

A monster's corpse is for whoever earned most points on it, and their party, until that player
leaves, starts another fight or lets a minute pass. A player's corpse opens only to that player.
]]

help "drop" [[
drop ITEM
drop all
drop AMOUNT gold

Puts something on the floor, where anyone can take it. `drop all` leaves on what you wear and
wield. In a fight each item costs a turn.
]]

help "put" [[
put ITEM [in] CONTAINER
put all [in] CONTAINER
put AMOUNT gold [in] CONTAINER

Puts something in an open container that you hold or that is here. You still bear the weight
of a bag that you carry. In a fight each item costs a turn.
]]

help "give" [[
give ITEM [to] NAME
give all [to] NAME
give AMOUNT gold [to] NAME

Hands something to another player. Your pet takes items too, and puts on what it can. In a
fight each item costs a turn.
]]

help "wield" [[
wield WEAPON [main|off]

Takes a weapon in hand. A second one-handed weapon goes in your off hand if that is free; add
`main` to have it replace the first. Whatever is in the way is put away. In a fight this costs
your turn.
]]

help "wear" [[
wear ITEM
wear all

Puts on armour or takes up a shield, in place of whatever was there. `wear all` fills only the
places that are empty. In a fight each item costs a turn.
]]

help "remove" [[
remove ITEM
remove all

Takes off what you wear, or puts away what you wield. In a fight each item costs a turn.
]]

help "list" [[
list

Shows what the shopkeepers, healers and trainers here offer, and their prices. `look` takes the
name or number of a ware, and tells more of it.
]]

help "buy" [[
buy [COUNT] WARE

Buys an item or a pet, by its name or its number in `list`. `buy 3 bandage` buys three.
]]

help "sell" [[
sell ITEM
sell all

Sells to a shop, for good: you cannot buy it back. `sell all` sells whatever the shop wants,
except what you are using and bags with something in them. `value` shows the price first.
]]

help "value" [[
value ITEM
value all

Asks what the shop here would pay.
]]

help "heal" [[
heal
heal ALLY

Pays the healer here to cure your ailments and restore your health, as far as your gold goes.
`list` shows the price.

If you know the healing spell, this casts it instead, on yourself or an ally. At a healer's,
`heal me` casts it.
]]

help "train" [[
train
train SKILL

Shows what the trainer here teaches, or pays for one lesson. Lessons cost more as the skill
rises, and each trainer can take you only so far. Skills also grow with use.
]]
