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
