-- A controller's own commands have their pages under "CONTROLLER COMMAND".
help "d20" [[
In a room with d20 rules, whoever starts a fight acts first in every round. An attack hits if a d20
is above the target's armour class, which is 10 plus their DEX modifier. A 20 always hits, and rolls
the damage dice twice. Specials and armour count for nothing, and no player dies: the beaten wake
on the spot with 1 HP. The commands there are fight, run, health, rest and look.
]]

help "d20 fight" [[
fight NUMBER

Attacks whoever has that number in the list that 'look' shows. You go on attacking each round until
you 'run'.
]]

help "d20 kill" [[
kill [TARGET]

Attacks someone by name. 'attack' alone takes back a 'run' that is waiting for the next round.
]]

help "d20 run" [[
run [DIRECTION]

Rolls three d20 and drops the highest. You get away if the best that is left is above 10 plus the
DEX modifier of your quickest pursuer. If not, you lose your next attack. 'flee' does the same.
]]

help "d20 health" [[
health

Shows your current and maximum health.
]]

help "d20 rest" [[
rest

Sits you down for a round, and then heals 1d8 plus your CON modifier.
]]

help "d20 look" [[
look [THING]

Shows the room, and then everyone's stats, modifiers, armour class and health, with the numbers that
'fight' takes.
]]

help "journey journey" [[
journey hero [CLASS]
journey monster CLASS
journey begin
journey fight
journey finish
journey status
journey new

A game with no dice. Make one hero and two monsters, begin, and fight. The hero duels each monster in
the order that you added them, strikes first and never heals. Your real health and gear play no part,
and there is no reward. 'journey new' clears it all away.

  Heroes, by life and damage: Warrior 30/4, Rogue 25/3, Sorcerer 20/5
  Monsters: Zombie 8/4, Skeleton 10/6, Holem 15/6
]]
