-- Talking, parties and pets.
help "say" [[
say TEXT

Speaks to everyone who is awake in the room. Talking never costs a turn.
]]

help "emote" [[
emote TEXT

Shows the room your name and then the text: `emote waves.`
]]

help "tell" [[
tell NAME TEXT

Speaks to one player, anywhere in the game. They can answer with `reply`.
]]

help "reply" [[
reply TEXT

Answers the last player who told you something.
]]

help "chat" [[
chat TEXT
chat on|off

Speaks to everyone in the game. `chat off` silences the channel until you turn it on or speak
on it. `ignore NAME` silences one speaker.
]]

help "ptell" [[
ptell TEXT

Speaks to your party, wherever they are.
]]

help "party" [[
party
party invite|kick NAME
party accept|decline|leave
party chat TEXT
party assist on|off

Alone, it shows your party's health, whereabouts and record. Only the leader invites and kicks.
If the leader leaves, the longest-standing member takes over.

A party pools its points from a kill and shares the exp equally among the members who took part,
and any member may loot the corpse. Members cannot attack each other. Use `follow` to travel
together and `assist` to join a member's fight; with `party assist on` you join unasked.
]]

help "follow" [[
follow [NAME]

Walks wherever someone walks, as long as you are on your feet and not fighting. `unfollow` or
`follow me` stops it. Alone, it shows whom you follow.
]]

help "unfollow" [[
unfollow

Stops following.
]]

help "lose" [[
lose NAME

Stops a player from following you.
]]

help "pets" [[
pets

Lists your pets. A pet follows you and joins your fights, and its damage counts as yours. It
leaves and returns to the game with you, but one that dies is gone. See `help order`.
]]

help "order" [[
order [PET] attack [TARGET]
order [PET] stay|follow|return

Orders one pet in the room, or all of them if you name none.

  attack  sets it on the target, or on whoever you are fighting
  stay    has it wait here until you come back and order it to follow
  return  has it hand back all that you gave it
]]

help "dismiss" [[
dismiss PET

Sends a pet away for good, from wherever it is. You get back what it carried.
]]
