help "settings" [[
  settings

  Shows how the game is displayed for you. Your choices are saved with your character.
]]

help "brief" [[
  brief [on|off]

  Shortens combat text to the blows that you land or take, each in a few words. Deaths, flights
  and effects are still shown. Typed alone, it switches over.
]]

help "colour" [[
  colour [on|off|auto]

  With `auto`, you get colour if your client says that it can show it. Typed alone, it switches
  over.
]]

help "width" [[
  width [COLUMNS|auto|off]

  Sets where lines are broken, from 20 to 1000 columns. With `auto` it follows your window, or is
  80 if your client does not say. With `off` your client breaks them.
]]

help "screenreader" [[
  screenreader [on|off|auto]

  Tells maps and tables in words, shortens the prompt, and leaves out colour and line breaks
  unless you have chosen them. With `auto` it is on if your client asks for it. Typed alone, it
  switches over. You may also like `brief`.
]]

help "alias" [[
  alias
  alias NAME
  alias NAME COMMAND[; COMMAND...]

  Lists your aliases, shows one, or makes a word stand for up to 10 commands. In them, $1 to $9
  are the words that you type after the name and $* is all of them. With none of those, the words
  go on the end.

    alias loot get all corpse
    alias ambush hide; stab $1

  You can have 50, of 250 bytes each. An alias cannot call another. It stops at an unknown
  command, and after `save`, `quit`, `password` or an @ command.
]]

help "unalias" [[
  unalias NAME

  Removes one of your aliases.
]]

help "ignore" [[
  ignore
  ignore NAME

  Hides whatever that player says, tells, emotes or chats. They are not told. Type it again to
  hear them, or alone to list whom you ignore. You can ignore up to 100 players.
]]

help "unignore" [[
  unignore NAME

  Lets you hear a player whom you were ignoring.
]]
