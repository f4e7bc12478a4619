help "kill" [[
  kill TARGET

  Attacks, and goes on attacking each round until one of you dies or flees. If the target is
  already in a fight, you join it. In a fight, it turns you on another foe. With several of a
  kind, `kill 2.rat` picks the second.
]]

help "assist" [[
  assist [NAME]

  Attacks whoever that person is fighting. With no name, it helps a member of your party or a pet.
]]

help "flee" [[
  flee [DIRECTION]

  Tries to leave the fight, by any open exit unless you name one. You get one try a round, your
  chance is better the quicker you are than your foes, and failure costs your turn. It goes ahead
  of your queue and empties it. If you meet your foe again within a few minutes, the fight resumes.
]]

help "wimpy" [[
  wimpy [HEALTH|on|off]

  Has you flee by yourself when an enemy's blow leaves you below this health. `wimpy on` sets it
  to a quarter of your full health.
]]

help "queue" [[
  queue
  queue clear

  In a fight, specials and the handling of items wait for your turn, and one runs each round. This
  lists what is waiting, or cancels it all. Talking and looking never wait.
]]

help "watch" [[
  watch NAME
  watch NUMBER
  watch off

  Shows you each blow of someone else's fight until it ends. Name anyone in the room, a player
  anywhere in the game, or the number of a fight. It stops when you enter a fight yourself.
]]

help "consider" [[
  consider TARGET

  Guesses how you would fare alone against the target, as you both are now. It weighs health,
  weapons, armour and skill, and leaves out specials, which can tip a close fight.
]]
