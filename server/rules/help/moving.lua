-- Walking, resting, hiding and doors.
local WALKING = [[
Walks that way, if the room has such an exit. Your pets and followers come too. In a fight it
is an attempt to flee that way.
]]

for _, direction in ipairs {
  "north", "east", "south", "west", "up", "down", "northeast", "northwest",
  "southeast", "southwest",
} do
  help(direction)(direction .. "\n\n" .. WALKING)
end

help "go" ("go DIRECTION\n\n" .. WALKING)

help "recall" [[
recall

Takes you and the pets at your heel back to the room where you began. It does not work in a
fight, or soon after you have fled from one.
]]

help "rest" [[
rest

Sits you down, so that you recover faster. Walking or fighting gets you up again.
]]

help "sleep" [[
sleep

You recover fastest asleep, but you see nothing of the room, and an attacker takes you by
surprise. Tells, chat and your party still reach you. `stand` gets you up.
]]

help "stand" [[
stand

Gets you on your feet after resting or sleeping.
]]

help "wake" [[
wake
wake NAME

Wakes you, or shakes someone else awake.
]]

help "hide" [[
hide

Hides you from those who are not sharp enough to notice. Attack one of them and you strike
first, by surprise. Rogues and the nimble hide best, and trying again within a minute hides
you no better. Moving, speaking aloud or handling something gives you away.
]]

help "open" [[
open DOOR
open DIRECTION
open CONTAINER

Opens a door or a lid. If it is locked and you carry the key, you unlock it first. In a fight
this costs your turn.
]]

help "close" [[
close DOOR
close DIRECTION
close CONTAINER

Closes a door or a lid. Monsters do not open doors, so this stops one that is hunting you. In
a fight it costs your turn.
]]

help "lock" [[
lock DOOR
lock DIRECTION
lock CONTAINER

Closes and locks a door or a lid. You need its key, in your hands or in an open bag.
]]

help "unlock" [[
unlock DOOR
unlock DIRECTION
unlock CONTAINER

Unlocks a door or a lid and leaves it closed. You need its key, in your hands or in an open bag.
]]
