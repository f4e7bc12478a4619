help "specials" [[
specials

Lists the specials and spells of your class, with what each costs and does. Type one by name, with
or without a target: 'stab rat'. In a fight it is queued for your next turn. Outside one, it is
your opening attack.
]]

help "cast" [[
cast SPELL [TARGET]

The same as typing the spell's name. A helpful spell with no target is cast on you.
]]

help "use" [[
use ITEM [on TARGET]

Uses up a potion, bandage, bomb or the like. In a fight it is queued, and costs your turn. A helpful
item with no target is used on you. A harmful one goes at your opponent, or waits for you to 'aim'.
]]

help "aim" [[
aim TARGET

Names the target of the special or item that you have just readied. 'cancel' puts it away unspent.
]]

help "cancel" [[
cancel

Puts away whatever you are aiming, or else takes the newest command out of your queue.
]]

help "defend" [[
defend [auto|parry|dodge|block]

Chooses how you defend. It changes at once, and costs nothing.

Parry needs a weapon, and is no use against arrows or spells. It is best with a second weapon,
which then stops attacking. Dodge always works, but suffers most from what you carry. Block needs
armour and is best with a shield; a narrow block lets some damage through. Auto picks the best
against each blow.
]]

help "advance" [[
advance

On your next turn, steps closer to your target and attacks: from ranged distance to polearm, or from
polearm to melee. Closing in may give your opponent a free attack.
]]

help "retreat" [[
retreat

On your next turn, steps away from your target and attacks if you still reach. After a few steps
your back is to the wall. To leave a fight, 'flee'.
]]

help "shoot" [[
shoot TARGET [DIRECTION]

Attacks with a ranged weapon. With a direction, shoots through an open exit into the next room, at
a penalty. A monster that you shoot comes for you.
]]

help "skills" [[
skills

Shows your skills and your fatigue. Skills grow as you use them, up to a limit that rises with your
level. Past half of your fatigue limit you hit and defend worse. Effort raises that limit, and
idleness in play lowers it again.
]]

help "why" [[
why

Shows every term of the last blow that you gave and the last that you took. A blow must first be on
target (to hit), and then its attack must beat the defence.
]]

help "autoattack" [[
autoattack [on|off]

While it is on and you have no target, you turn on whoever has hurt you most of late. While it is
off, you only defend until you name a target.
]]

help "automove" [[
automove [on|off]

While it is on, you take a step each turn towards the distance that suits your longest weapon.
While it is off, you move only on 'advance' and 'retreat'.
]]

help "conceal" [[
conceal [on|off]

Hides from your opponents that you are tired. Each effort then costs a little more fatigue.
]]
