-- A controller's own commands have their pages under "CONTROLLER COMMAND".
help "d20" [[
In a room with d20 rules, whoever starts a fight acts first in every round. An attack hits if a d20
is above the target's armour class, which is 10 plus their DEX modifier. A 20 always hits, and rolls
the damage dice twice. Specials and armour count for nothing, and no player dies: the beaten wake
on the spot with 1 HP. The commands there are fight, run, health, rest and look.
]]

help "d20 fight" [[
fight NUMBER
fight NAME

Attacks whoever has that number or name in the list that `look` shows. You go on attacking each
round until you `run`.
]]

help "d20 f" [[
f [NUMBER]

Short for `fight`. Alone in a fight, or with a direction, it is short for `flee`.
]]

help "d20 consider" [[
consider NUMBER
consider NAME

Shows their stats, armour class and health beside yours.
]]

help "d20 kill" [[
kill [TARGET]

Attacks someone by name. `attack` alone takes back a `run` that is waiting for the next round.
]]

help "d20 run" [[
run [DIRECTION]

Rolls three d20 and drops the highest. You get away if the best that is left is above 10 plus the
DEX modifier of your quickest pursuer. If not, you lose your next attack. `flee` does the same.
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
`fight` takes.
]]

help "journey" [[
In a room with journey rules, each player can play a short game with no dice: one hero against two
monsters, with no risk and no reward. Type `help journey` there for its commands. Ordinary fights in
that room follow the usual rules.
]]

help "journey journey" [[
journey hero [CLASS]
journey monster CLASS
journey begin
journey fight
journey finish
journey status
journey new

A game with no dice. Make one hero and two monsters, begin, and fight. The hero duels each monster
in the order that you added them, strikes first and never heals. Your real health and gear play no
part, and there is no reward. `journey new` clears it all away.

  Heroes, by life and damage: Warrior 30/4, Rogue 25/3, Sorcerer 20/5
  Monsters: Zombie 8/4, Skeleton 10/6, Holem 15/6
]]

help "hex" [[
In a room with hex rules, fights are fought on a map, one turn at a time. A turn has 3 action
points, or 2 if you are laden. A hex costs 1 to enter unless it is rough, and stepping away from
an enemy costs 1 more. An attack, special or item costs 1 and ends the turn. If you do not finish
in time, the turn is played for you.

Walls stop movement and sight. A hex with two or more walls gives cover, and an ally straight across
your target gives you a flank. Swords reach 1 hex, polearms 2, and bows and spells 8.

The commands there are move, attack, end, moves and map. A plain `n` or `s` is still a try at
fleeing the room.
]]

help "hex move" [[
move HEX
move n|ne|se|s|sw|nw

Goes to a hex by the cheapest way, or one step across a side. The map shows the name of each hex
that you can reach. You may pass through allies, but not enemies. Out of turn, the move is queued.
]]

help "hex kill" [[
attack [NUMBER|HEX|NAME]

Attacks your target, or whoever has that number or hex on the map, and ends your turn. If they are
out of reach you first move towards them, unless `automove` is off. `kill` does the same.
]]

help "hex end" [[
end

Ends your turn, and gives up any points that are left.
]]

help "hex moves" [[
moves

Shows each hex that you can reach, what it costs, and its score from 0 to 9. The score weighs the
way to your target, the points left for an attack, flanks and cover, as monsters do.
]]

help "hex map" [[
map

Draws the battle map around you. With a screen reader, it tells where everyone is and which sides of
your hex are walled.
]]
