-- Pages about no one command. A world adds its own, or replaces these, in ZONE/help/TOPIC.txt.
help "start" [[
  These will see you through your first fights:

    look            see the room; north, east, south, west, up and down walk
    consider rat    size it up
    kill rat        attack, and keep at it until one of you falls
    flee            run, if it goes badly
    get all corpse  take the spoils
    inventory       see what you carry; `wield` or `wear` what is better
    rest            heal faster; `stand` when you are done
    score           see your health and exp

  The prompt shows your health, and in a fight your opponent's. Next, try `help names`,
  `help tactics` and `help death`.
]]

help "names" [[
  Commands and names work in any case, and the first few letters are enough: `k ra` is `kill rat`.

    rusty sword  any words of its name, or their beginnings
    2.rat        the second rat; `rat 2` does the same
    all          everything, as in `get all`
    all.dagger   every dagger
    me           yourself
]]

help "combat" [[
  A fight runs in rounds. Each round, everyone rolls for who goes first, and then takes one turn:
  a queued command, or else a plain attack. A blow must be on target, and then beat a parry, a
  dodge or a block. Armour takes some of what is left, and every swing tires you a little.

  Attack someone in a fight to join it. If you flee, your foe remembers you for a few minutes, and
  the fight resumes when you meet.

  See `help kill`, `help flee`, `help queue`, `help defend`, `help why` and `help tactics`.
]]

help "tactics" [[
  A fight runs in rounds, and you attack in each without being told. You can do better:

    specials  list your class's moves; type one by name to use it
    defend    choose between parrying, dodging and blocking
    wimpy     flee by yourself when you are badly hurt
    why       see the rolls behind your last blows
    party     share a hard fight, and its exp, with friends

  Exp goes by the damage that each did, with a bonus for the killing blow. Whoever earns most has
  the corpse to themselves for a while.
]]

help "death" [[
  Dying never ends a character. You wake where you started, with a little health. Your gold stays
  on your corpse, and after your first few levels so does your gear. Only you can open the corpse,
  and it lasts until you have emptied it.
]]
