-- A command's page begins with its usage, one form a line, and then a blank line.
help "look" [[
  look
  look [at] THING
  look in CONTAINER
  look DIRECTION

  Shows the room: its exits, what lies in it, who is there and who fights whom. Name a creature,
  an item, a door or something that the description mentions to see it closely. Look in a
  direction to see who is in the next room.
]]

help "examine" [[
  examine THING

  Shows a creature's wounds and gear, or an item's damage, armour, weight and contents.
]]

help "exits" [[
  exits

  Lists the ways out of the room, and where each leads.
]]

help "map" [[
  map

  Draws the rooms around you on this level, as far as open doors let you see. With `screenreader`
  on, it names the rooms within two steps instead.
]]

help "help" [[
  help
  help TOPIC

  Lists the commands and topics, or shows the page on one of them. In a usage line, you fill in
  the words in CAPITALS and may leave out what is in [brackets].
]]

help "score" [[
  score

  Shows your level, health, fatigue, exp, gold, load, stats and timed effects. The number in
  brackets after a stat is what it adds to your rolls.
]]

help "inventory" [[
  inventory

  Lists what you carry, and your gold. What you wear and wield is under `equipment`.
]]

help "equipment" [[
  equipment

  Lists what you wear and wield.
]]

help "stats" [[
  stats [fight|party|lifetime]

  Shows exp gained, damage dealt and taken, kills and time spent fighting: for this fight or your
  last one, for your party since it formed, and for your whole life.
]]

help "who" [[
  who
  who NAME|CLASS

  Lists the players in the game, or those of a class or whose names begin as you typed. With more
  than 40 it gives only names, and it stops at 200.
]]

help "save" [[
  save

  Answers once your character is safely on disk. The game also saves you by itself.
]]

help "quit" [[
  quit

  Saves your character and leaves the game. You keep everything. You cannot quit in a fight or
  for a short time after fleeing one, and dropping the link is no escape: your body fights on.
]]

help "password" [[
  password

  Asks for your password and then for a new one. Neither is shown as you type.
]]
